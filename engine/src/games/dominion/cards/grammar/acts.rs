//! The effects that pick no cards from a zone.

use super::amounts::{amount, any_filter, card, filter, label, number};
use super::{Read, Table};
use crate::deckbuilding::Keyword;
use crate::games::dominion::cards::effect::{Act, Effect, Naming};

#[allow(clippy::unnecessary_wraps, reason = "it ends a keyword's reading")]
fn act(act: Act) -> Read<Effect> {
    Ok(Effect::Act(act))
}

#[rustfmt::skip]
pub(super) const ACTS: Table<Effect> = &[
    Keyword::new("cards N", "draw N cards", |w| act(Act::Cards(amount(w)?))),
    Keyword::new("actions N", "N more Actions this turn", |w| act(Act::Actions(amount(w)?))),
    Keyword::new("buys N", "N more Buys this turn", |w| act(Act::Buys(amount(w)?))),
    Keyword::new("coins N", "N more coins this turn; below 0, fewer", |w| act(Act::Coins(amount(w)?))),
    Keyword::new("potions N", "N more Potions this turn", |w| act(Act::Potions(amount(w)?))),
    Keyword::new("points N", "N victory tokens", |w| act(Act::Points(amount(w)?))),
    Keyword::new("add N NAME", "N tokens of that name, which last", |w| act(Act::Tokens(amount(w)?, label(w)?))),
    Keyword::new("cheaper N [KIND]", "cards cost N coins less this turn",
        |w| act(Act::Cheaper(amount(w)?, any_filter(w)?))),
    Keyword::new("bonus_on_first N CARD", "N coins with the first such Treasure played this turn",
        |w| act(Act::BonusOnFirst(number(w)?, card(w)?))),
    Keyword::new("reveal_top N", "reveal the deck's top N; those not moved go back at the end",
        |w| act(Act::RevealTop(amount(w)?))),
    Keyword::new("look N", "the same, but only their owner sees them", |w| act(Act::LookAtTop(amount(w)?))),
    Keyword::new("look_at_bottom", "the same for the deck's bottom card", |_| act(Act::LookAtBottom)),
    Keyword::new("reveal_until N KIND", "reveal cards from the deck until N of that kind show",
        |w| act(Act::RevealUntil(amount(w)?, filter(w)?))),
    Keyword::new("put_back", "the revealed cards go back on the deck now", |_| act(Act::PutBack)),
    Keyword::new("shuffle", "shuffle the draw pile", |_| act(Act::Shuffle)),
    Keyword::new("show_hand", "reveal the hand", |_| act(Act::ShowHand)),
    Keyword::new("may_discard_deck", "may move the whole draw pile to the discard pile",
        |_| act(Act::MayDiscardDeck)),
    Keyword::new("wish", "name a card, which `same` then means", |_| act(Act::Name(Naming::Wish))),
    Keyword::new("bar", "name a card, which cannot be bought this turn", |_| act(Act::Name(Naming::Bar))),
    Keyword::new("note", "name a card, which is `named` for this turn", |_| act(Act::Name(Naming::Note))),
    Keyword::new("exchange CARD", "put `it` back on its pile, for that card", |w| act(Act::Exchange(card(w)?))),
    Keyword::new("pass_aside", "each who has set a card aside passes it to the next who has",
        |_| act(Act::PassAside)),
    Keyword::new("block", "be spared the Attack that set this off", |_| act(Act::Block)),
    Keyword::new("expire", "end the `this_turn` or `until_next_turn` that this is part of", |_| act(Act::Expire)),
    Keyword::new("extra_turn", "another turn after this one, but never a third in a row", |_| act(Act::ExtraTurn)),
    Keyword::new("next_hand N", "Clean-up draws N cards, and not 5", |w| act(Act::NextHand(number(w)?))),
    Keyword::new("extra_cards N", "Clean-up draws N cards more", |w| act(Act::ExtraCards(number(w)?))),
];
