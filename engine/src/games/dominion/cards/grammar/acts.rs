//! The effects that pick no cards from a zone.

use super::amounts::{amount, any_filter, card, filter, label, number};
use super::{Read, Table, Words, expect, word_for};
use crate::deckbuilding::Keyword;
use crate::games::dominion::cards::effect::{Act, Effect, Naming, Pile, Source};

/// A question has no more options.
const MAX_BID: u8 = 64;

#[allow(clippy::unnecessary_wraps, reason = "it ends a keyword's reading")]
fn act(act: Act) -> Read<Effect> {
    Ok(Effect::Act(act))
}

fn pile(words: Words<'_, '_>, preposition: &str) -> Read<Pile> {
    expect(words, preposition)?;
    word_for(words, &[("this", Pile::This), ("same", Pile::Same)])
        .ok_or_else(|| words.expected("`this` or `same`"))
}

fn exchange(words: Words<'_, '_>) -> Read<Effect> {
    let is_this = words.take("this");
    if is_this {
        expect(words, "for")?;
    }
    act(Act::Exchange(if is_this { Source::This } else { Source::It }, card(words)?))
}

#[rustfmt::skip]
pub(super) const ACTS: Table<Effect> = &[
    Keyword::new("cards N", "draw N cards", |w| act(Act::Cards(amount(w)?))),
    Keyword::new("actions N", "N more Actions this turn", |w| act(Act::Actions(amount(w)?))),
    Keyword::new("buys N", "N more Buys this turn", |w| act(Act::Buys(amount(w)?))),
    Keyword::new("coins N", "N more coins this turn; below 0, fewer", |w| act(Act::Coins(amount(w)?))),
    Keyword::new("potions N", "N more Potions this turn", |w| act(Act::Potions(amount(w)?))),
    Keyword::new("points N", "N victory tokens", |w| act(Act::Points(amount(w)?))),
    Keyword::new("add N NAME", "N tokens of that name, which last; below 0, fewer", |w| act(Act::Tokens(amount(w)?, label(w)?))),
    Keyword::new("take_token NAME", "take one, unless the player has it", |w| act(Act::TakeToken(label(w)?))),
    Keyword::new("flip NAME", "turn a token over; that is done in full if it ends face up, as it starts",
        |w| act(Act::Flip(label(w)?))),
    Keyword::new("put N NAME on this|same", "put tokens on that card's pile; below 0, take them off",
        |w| act(Act::PileTokens(amount(w)?, label(w)?, pile(w, "on")?))),
    Keyword::new("collect N|all NAME from this|same", "take tokens off that pile, and keep them",
        |w| act(Act::Collect((!w.take("all")).then(|| amount(w)).transpose()?, label(w)?, pile(w, "from")?))),
    Keyword::new("mark_at_random KIND with NAME", "put a token on one such supply pile",
        |w| act(Act::MarkAtRandom(filter(w)?, expect(w, "with").and_then(|()| label(w))?))),
    Keyword::new("auction N", "one round of bids up to N, ending with the player; what follows is done \
        by the winner, whose bid is `number`", |w| act(Act::Auction(w.number(1..=MAX_BID)?))),
    Keyword::new("remember N", "N is `number` from now on", |w| act(Act::Remember(amount(w)?))),
    Keyword::new("focus", "`same` means `it` from now on, even if that was gained", |_| act(Act::Focus)),
    Keyword::new("fill N", "draw until the hand has N cards", |w| act(Act::Fill(number(w)?))),
    Keyword::new("draw_shown", "draw a card that all see, which `same` then means", |_| act(Act::DrawShown)),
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
    Keyword::new("discard_deck", "move the whole draw pile to the discard pile", |_| act(Act::DiscardDeck)),
    Keyword::new("may_discard_deck", "the same, if the player likes", |_| act(Act::MayDiscardDeck)),
    Keyword::new("wish", "name a card, which `same` then means", |_| act(Act::Name(Naming::Wish))),
    Keyword::new("shun", "the same, for a card that is not wanted", |_| act(Act::Name(Naming::Shun))),
    Keyword::new("spare", "the same, for a card that is to be kept", |_| act(Act::Name(Naming::Spare))),
    Keyword::new("bar", "name a card, which cannot be bought this turn", |_| act(Act::Name(Naming::Bar))),
    Keyword::new("note", "name a card, which is `named` for this turn", |_| act(Act::Name(Naming::Note))),
    Keyword::new("exchange [this for] CARD", "put `it`, or this, back on its pile, for that card", exchange),
    Keyword::new("pass_aside", "each who has set a card aside passes it to the next who has",
        |_| act(Act::PassAside)),
    Keyword::new("block", "be spared the Attack that set this off", |_| act(Act::Block)),
    Keyword::new("expire", "end the `this_turn` or `until_next_turn` that this is part of", |_| act(Act::Expire)),
    Keyword::new("extra_turn [without_buying]", "another turn after this one, but never a third in a row",
        |w| act(Act::ExtraTurn(!w.take("without_buying")))),
    Keyword::new("possess", "the next player takes an extra turn, in which this one decides and gains",
        |_| act(Act::Possess)),
    Keyword::new("back_to_actions", "the player's Buy phase gives way to an Action phase", |_| act(Act::BackToActions)),
    Keyword::new("open_market N", "reveal the top N of the deck that the key `market` makes",
        |w| act(Act::OpenMarket(number(w)?))),
    Keyword::new("buy_from_market", "may buy one of them, which uses no Buy", |_| act(Act::BuyFromMarket)),
    Keyword::new("close_market", "put the rest under that deck", |_| act(Act::CloseMarket)),
    Keyword::new("next_hand N", "Clean-up draws N cards, and not 5", |w| act(Act::NextHand(number(w)?))),
    Keyword::new("extra_cards N", "Clean-up draws N cards more", |w| act(Act::ExtraCards(amount(w)?))),
];
