//! The keywords of which every card is made.

use crate::deckbuilding::{Catalogue, EffectWords, Keyword};
use crate::{Card, CardSet, InputError, Value};

/// Where a gained card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Discards,
    Hand,
    Deck,
}

/// The largest number in an effect. With the limits on effects and plays, no counter can overflow.
pub(crate) const MAX_AMOUNT: u8 = 100;

/// One instruction of a card. [`KEYWORDS`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Goes before the effects of every Attack.
    OfferReaction,
    Cards(u8),
    Actions(u8),
    Buys(u8),
    Coins(u8),
    BonusOnFirst(u8, Card),
    Gain(Card, Destination),
    GainUpTo(Gain),
    Upgrade {
        gain: Gain,
        is_optional: bool,
    },
    GainTrashed,
    TrashUpTo(u8),
    TrashForCoins(u8, CardSet),
    TrashRevealed(u8, CardSet),
    Raid(u8, CardSet),
    TrashSelf,
    ReturnSelf,
    Discard(u8),
    DiscardTo(u8),
    DiscardPerEmptyPile,
    DiscardThenDraw,
    MayDiscardDeck,
    Topdeck(CardSet),
    TopdeckFromDiscard,
    DrawTo(u8),
    Dig(u8, CardSet),
    Sift(u8),
    Spy,
    PlayFromHand(u8),
    PlayFromTop,
}

/// A gain of the player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    /// The most that the card may cost; in an upgrade, the most above the trashed card.
    pub cost: u8,
    /// The cards that qualify.
    pub among: CardSet,
    pub(crate) to: Destination,
}

/// An effect, and whom it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) effect: Effect,
    /// For each other player in turn, instead of the one who played the card.
    pub(crate) is_for_others: bool,
}

impl Step {
    pub(crate) fn read(value: &Value, catalogue: &Catalogue) -> Result<Step, InputError> {
        let mut words = EffectWords::new(value, catalogue)?;
        let is_for_others = words.take("others");
        let effect = words.effect(KEYWORDS)?;
        if is_for_others && effect.needs_the_turn() {
            return Err(value
                .error("this effect works only for the player whose turn it is")
                .with_help("leave out `others`"));
        }
        Ok(Step { effect, is_for_others })
    }

    pub(super) fn is_plain(&self) -> bool {
        use Effect::*;
        !self.is_for_others && matches!(self.effect, Cards(_) | Actions(_) | Buys(_) | Coins(_))
    }
}

impl Effect {
    fn needs_the_turn(self) -> bool {
        use Effect::*;
        matches!(self, Actions(_) | Buys(_) | Coins(_) | BonusOnFirst(..) | TrashForCoins(..))
            || matches!(self, TrashSelf | ReturnSelf | PlayFromHand(_) | PlayFromTop)
    }
}

type Words<'a, 'b> = &'a mut EffectWords<'b>;

fn amount(words: Words<'_, '_>) -> Result<u8, InputError> {
    words.number(0..=MAX_AMOUNT)
}

/// `[KIND [except KIND]]`
fn kind(words: Words<'_, '_>) -> Result<CardSet, InputError> {
    if words.is_done() || words.is_at("to") {
        return Ok(CardSet::ALL);
    }
    let cards = words.cards()?;
    Ok(if words.take("except") { cards - words.cards()? } else { cards })
}

/// `[to hand|deck]`
fn destination(words: Words<'_, '_>) -> Result<Destination, InputError> {
    if !words.take("to") || words.take("discard") {
        Ok(Destination::Discards)
    } else if words.take("hand") {
        Ok(Destination::Hand)
    } else if words.take("deck") {
        Ok(Destination::Deck)
    } else {
        Err(words.expected("`hand` or `deck`"))
    }
}

fn gain(words: Words<'_, '_>) -> Result<Gain, InputError> {
    Ok(Gain { cost: amount(words)?, among: kind(words)?, to: destination(words)? })
}

#[rustfmt::skip]
pub(crate) const KEYWORDS: &[Keyword<Effect>] = &[
    Keyword::new("cards N", "draw N cards",
        |w| amount(w).map(Effect::Cards)),
    Keyword::new("actions N", "N more Actions this turn",
        |w| amount(w).map(Effect::Actions)),
    Keyword::new("buys N", "N more Buys this turn",
        |w| amount(w).map(Effect::Buys)),
    Keyword::new("coins N", "N more coins this turn",
        |w| amount(w).map(Effect::Coins)),
    Keyword::new("bonus_on_first N CARD", "N coins with the first such Treasure played this turn",
        |w| Ok(Effect::BonusOnFirst(amount(w)?, w.card()?))),
    Keyword::new("gain CARD [to hand|deck]", "gain that card",
        |w| Ok(Effect::Gain(w.card()?, destination(w)?))),
    Keyword::new("gain_up_to N [KIND] [to hand|deck]", "must gain a card that costs N or less",
        |w| gain(w).map(Effect::GainUpTo)),
    Keyword::new("upgrade N [KIND] [to hand|deck]", "must trash one from hand, and gain one that costs up to N more",
        |w| Ok(Effect::Upgrade { gain: gain(w)?, is_optional: false })),
    Keyword::new("may_upgrade N [KIND] [to hand|deck]", "as upgrade, but the trashing is optional",
        |w| Ok(Effect::Upgrade { gain: gain(w)?, is_optional: true })),
    Keyword::new("gain_trashed", "may gain any of the cards that this play has trashed",
        |_| Ok(Effect::GainTrashed)),
    Keyword::new("trash_up_to N", "may trash up to N cards from hand",
        |w| amount(w).map(Effect::TrashUpTo)),
    Keyword::new("trash_for_coins N [KIND]", "may trash one from hand, for N coins",
        |w| Ok(Effect::TrashForCoins(amount(w)?, kind(w)?))),
    Keyword::new("trash_revealed N [KIND]", "reveal the top N, trash one of that kind, discard the rest",
        |w| Ok(Effect::TrashRevealed(amount(w)?, kind(w)?))),
    Keyword::new("raid N [KIND]", "as trash_revealed, but whoever played the card chooses",
        |w| Ok(Effect::Raid(amount(w)?, kind(w)?))),
    Keyword::new("trash_self", "trash this card",
        |_| Ok(Effect::TrashSelf)),
    Keyword::new("return_self", "put this card back in hand",
        |_| Ok(Effect::ReturnSelf)),
    Keyword::new("discard N", "must discard N cards",
        |w| amount(w).map(Effect::Discard)),
    Keyword::new("discard_to N", "must discard until N cards are left in hand",
        |w| amount(w).map(Effect::DiscardTo)),
    Keyword::new("discard_per_empty_pile", "must discard as many cards as there are empty piles",
        |_| Ok(Effect::DiscardPerEmptyPile)),
    Keyword::new("discard_then_draw", "may discard any cards, then draw as many",
        |_| Ok(Effect::DiscardThenDraw)),
    Keyword::new("may_discard_deck", "may move the whole draw pile to the discard pile",
        |_| Ok(Effect::MayDiscardDeck)),
    Keyword::new("topdeck [KIND]", "must put one from hand on the deck; a kind is shown, or the hand if it has none",
        |w| kind(w).map(Effect::Topdeck)),
    Keyword::new("topdeck_from_discard", "may put a discarded card on the deck",
        |_| Ok(Effect::TopdeckFromDiscard)),
    Keyword::new("draw_to N", "draw until the hand has N cards; Actions may be skipped",
        |w| amount(w).map(Effect::DrawTo)),
    Keyword::new("dig N [KIND]", "reveal cards until N of that kind show, take those, discard the rest",
        |w| Ok(Effect::Dig(amount(w)?, kind(w)?))),
    Keyword::new("sift N", "look at the top N; trash some, discard some, return the rest in any order",
        |w| amount(w).map(Effect::Sift)),
    Keyword::new("spy", "reveal the top card; whoever played the card may have it discarded",
        |_| Ok(Effect::Spy)),
    Keyword::new("play_from_hand N", "may play an Action from hand N times",
        |w| w.number(1..=MAX_AMOUNT).map(Effect::PlayFromHand)),
    Keyword::new("play_from_top", "discard the top card; may play it if it is an Action",
        |_| Ok(Effect::PlayFromTop)),
];
