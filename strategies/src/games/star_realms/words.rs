//! The words of Star Realms' rules, and their values in a position.

use winrate_engine::internal::Catalogued;
use winrate_engine::internal::star_realms::{CardsExt, Gist};
use winrate_engine::star_realms::{Piece, Settings, Timing, View};
use winrate_engine::{Card, CardSet, InputError, Seat};

use super::decisions::{PLAYER, PREVIOUS};
use crate::deckbuilding::{
    DeckFact, DeckView, Size, Sizes, card_of, count, is_second, with_deck_words,
};
use crate::language::{self, Facts, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Kept(Kept),
    Deck(DeckFact),
    InDiscards(CardSet),
    Played(CardSet),
    OpponentInPlay(CardSet),
    Resolving(CardSet),
    Authority,
    OpponentAuthority,
    Lead,
    Opponents,
    CardAllies,
    SeatAuthority,
    SeatBases,
    SeatIsShielded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    Size(Size),
    Owned(Card),
    TradeDeck,
    Trade,
    Combat,
}

impl language::Fact for Fact {
    type Kept = Kept;

    fn as_kept(self) -> Option<Kept> {
        match self {
            Fact::Kept(count) => Some(count),
            Fact::Deck(DeckFact::Size(size)) => Some(Kept::Size(size)),
            Fact::Deck(DeckFact::Owned(cards)) => cards.single().map(Kept::Owned),
            _ => None,
        }
    }
}

fn gist(settings: &Settings, option: usize, timing: Timing) -> Gist {
    settings.cards().gist(card_of(option), timing)
}

fn cards_named(settings: &Settings, name: &str) -> Result<CardSet, InputError> {
    settings.cards().catalogue().cards(name)
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::Deck, cards_named, [
    Word::live_of("in_discard_pile(X)", "in your discard pile", |s, x| cards_named(s, x).map(Fact::InDiscards)),
    Word::live_of("played(X)", "that you have played this turn", |s, x| cards_named(s, x).map(Fact::Played)),
    Word::live_of("opponent_in_play(X)", "bases of the chosen opponent", |s, x| cards_named(s, x).map(Fact::OpponentInPlay)),
    Word::live_of("resolving(X)", "1 if the card that asks this question is X", |s, x| cards_named(s, x).map(Fact::Resolving)),
    Word::live("trade", "left this turn", Fact::Kept(Kept::Trade)),
    Word::live("combat", "left this turn", Fact::Kept(Kept::Combat)),
    Word::live("authority", "yours", Fact::Authority),
    Word::live("opponent_authority", "of the chosen opponent; outside `attack` and `destroy_base`, of the next", Fact::OpponentAuthority),
    Word::live("lead", "your authority less the best opponent's", Fact::Lead),
    Word::live("opponents", "who are still in", Fact::Opponents),
    Word::constant("players", "at the table", |s| s.players() as f64),
    Word::live("trade_deck", "cards left to refill the row", Fact::Kept(Kept::TradeDeck)),
    Word::live("seat.authority", "in `opponent`, that player's authority", Fact::SeatAuthority),
    Word::live("seat.bases", "their bases in play", Fact::SeatBases),
    Word::live("seat.has_outpost", "1 if one of those is an outpost", Fact::SeatIsShielded),
    Word::printed("card.defense", "of a base", |s, c| if c == PLAYER { 0.0 } else { s.cards().defense(card_of(c)).into() }),
    Word::printed("card.trade", "of its primary ability; both sides of a choice count", |s, c| gist(s, c, Timing::Primary).trade.into()),
    Word::printed("card.combat", "likewise", |s, c| gist(s, c, Timing::Primary).combat.into()),
    Word::printed("card.authority", "likewise", |s, c| gist(s, c, Timing::Primary).authority.into()),
    Word::printed("card.draws", "cards that its primary ability can draw", |s, c| gist(s, c, Timing::Primary).draws.into()),
    Word::printed("card.scraps", "of your cards that its primary ability can scrap", |s, c| gist(s, c, Timing::Primary).scraps.into()),
    Word::printed("card.discards", "that its primary ability forces on an opponent", |s, c| gist(s, c, Timing::Primary).discards.into()),
    Word::printed("card.destroys", "bases that its primary ability can destroy", |s, c| gist(s, c, Timing::Primary).destroys.into()),
    Word::printed("card.scrap_trade", "the trade of its scrap ability", |s, c| gist(s, c, Timing::Scrap).trade.into()),
    Word::printed("card.scrap_combat", "the combat of its scrap ability", |s, c| gist(s, c, Timing::Scrap).combat.into()),
    Word::printed("card.from_hand", "in `scrap_own`, 1 if it would come from your hand", |_, c| is_second(c).into()),
    Word::live("card.allies", "your cards of its faction, wherever they are", Fact::CardAllies),
]);

impl DeckView for View<'_> {
    #[inline]
    fn sizes(&self) -> Sizes {
        self.possessions(self.seat()).into()
    }

    #[inline]
    fn count_owned(&self, cards: CardSet) -> u32 {
        self.possessions(self.seat()).owned_among(cards)
    }

    #[inline]
    fn count_of_opponents(&self, cards: CardSet) -> u32 {
        self.opponents().map(|seat| self.possessions(seat).owned_among(cards)).sum()
    }

    #[inline]
    fn count_in_hand(&self, cards: CardSet) -> u32 {
        self.in_hand(cards)
    }

    #[inline]
    fn count_in_play(&self, cards: CardSet) -> u32 {
        count(self.in_play().map(Piece::card), cards)
    }

    #[inline]
    fn count_for_sale(&self, cards: CardSet) -> u32 {
        self.market().supply(cards)
    }
}

/// The seat that an option of `opponent` stands for.
#[inline]
pub(super) fn seat_of(view: &View<'_>, option: usize) -> Seat {
    let mut opponents = view.opponents();
    let seat = if option == PREVIOUS { opponents.last() } else { opponents.nth(option) };
    seat.unwrap_or(view.seat())
}

/// A position as a strategy sees it.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) view: &'a View<'a>,
    /// The opponent whom the strategy has chosen, if it has.
    pub(super) target: Option<Seat>,
}

impl Facts<Fact> for Position<'_> {
    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        let view = self.view;
        match count {
            Kept::Size(size) => size.of(&view.sizes()),
            Kept::Owned(card) => view.possessions(view.seat()).owned(card),
            Kept::TradeDeck => view.market().deck_size(),
            Kept::Trade => view.trade(),
            Kept::Combat => view.combat(),
        }
    }

    #[inline(never)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        let (view, me) = (self.view, self.view.seat());
        let target = || self.target.or(view.only_opponent()).unwrap_or_else(|| seat_of(view, 0));
        let amount = match fact {
            Fact::Deck(fact) => fact.value(view, option),
            Fact::InDiscards(cards) => count(view.possessions(me).discard_pile(), cards),
            Fact::Kept(count) => self.kept(count),
            Fact::Played(cards) => count(view.played(), cards),
            Fact::OpponentInPlay(cards) => count(view.bases(target()), cards),
            Fact::Resolving(cards) => count(view.resolving().into_iter(), cards),
            Fact::Opponents => view.opponents().count() as u32,
            Fact::CardAllies => view.count_owned(view.cards().fellows(card_of(option))),
            Fact::SeatBases => view.bases(seat_of(view, option)).count() as u32,
            Fact::SeatIsShielded => view.is_shielded(seat_of(view, option)).into(),
            Fact::SeatAuthority => return view.authority(seat_of(view, option)).into(),
            Fact::Authority => return view.authority(me).into(),
            Fact::OpponentAuthority => return view.authority(target()).into(),
            Fact::Lead => {
                let best = view.opponents().map(|seat| view.authority(seat)).max().unwrap_or(0);
                return (view.authority(me) - best).into();
            }
        };
        amount.into()
    }
}
