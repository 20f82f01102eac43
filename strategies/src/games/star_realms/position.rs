//! A position as a strategy sees it, and the value of each word in it.

use winrate_engine::internal::star_realms::{CardsExt, ViewExt};
use winrate_engine::internal::{Catalogued, MAX_CARDS, Named};
use winrate_engine::star_realms::{Piece, Side, View};
use winrate_engine::{Card, CardSet, Seat, WideSet};

use super::decisions::PREVIOUS;
use super::words::{Fact, Kept, Zone};
use crate::deckbuilding::{DeckView, Sizes, card_of, count};
use crate::language::{Facts, Options};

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

/// A card on offer. Where it counts twice, such as in two places, its side tells which is meant.
pub(super) type Offered = (Card, Side);

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) view: &'a View<'a>,
    /// The opponent whom the strategy has chosen, if it has.
    pub(super) target: Option<Seat>,
    /// In a late twin, what the options from 64 on stand for in this decision.
    pub(super) listed: &'a [Offered],
}

impl Position<'_> {
    /// What an option of a late twin stands for, unless that is no card.
    #[inline]
    pub(super) fn offered(&self, option: usize) -> Option<Offered> {
        match option.checked_sub(MAX_CARDS) {
            None => Some((Card::at(option), Side::First)),
            Some(place) => self.listed.get(place).copied(),
        }
    }

    fn target(&self) -> Seat {
        self.target.or(self.view.only_opponent()).unwrap_or_else(|| seat_of(self.view, 0))
    }

    fn count(&self, zone: Zone, cards: WideSet) -> u32 {
        fn among(heap: impl Iterator<Item = Card>, cards: WideSet) -> u32 {
            heap.map(|card| u32::from(cards.contains(card))).sum()
        }
        let (view, own) = (self.view, self.view.possessions(self.view.seat()));
        match zone {
            Zone::Owned => own.owned_of(cards),
            Zone::OpponentOwned => {
                view.opponents().map(|it| view.possessions(it).owned_of(cards)).sum()
            }
            Zone::Hand => view.all_in_hand(cards),
            Zone::InPlay => among(view.in_play().map(Piece::card), cards),
            Zone::Supply => view.market().supply_of(cards),
            Zone::Discards => among(own.discard_pile(), cards),
            Zone::Played => among(view.played(), cards),
            Zone::OpponentInPlay => {
                among(view.bases(self.target()).chain(view.heroes(self.target())), cards)
            }
            Zone::Resolving => among(view.resolving().into_iter(), cards),
        }
    }

    fn members(&self, named: Named) -> WideSet {
        self.view.cards().catalogue().members(named)
    }

    #[inline(never)]
    fn work_out(&self, fact: Fact, option: usize) -> f64 {
        let (view, me) = (self.view, self.view.seat());
        let amount = match fact {
            Fact::Deck(fact) => fact.value(view, option),
            Fact::Kept(count) => self.kept(count),
            Fact::Count(zone, named) => self.count(zone, self.members(named)),
            Fact::HandOnly => view.scraps_from_hand_only().into(),
            Fact::Opponents => view.opponents().count() as u32,
            Fact::CardAllies => self.count(Zone::Owned, view.cards().fellows(card_of(option))),
            Fact::OfFaction(zone) => self.count(zone, view.cards().of_faction(option)),
            Fact::SeatBases => view.bases(seat_of(view, option)).count() as u32,
            Fact::SeatIsShielded => view.is_shielded(seat_of(view, option)).into(),
            Fact::SeatAuthority => return view.authority(seat_of(view, option)).into(),
            Fact::Authority => return view.authority(me).into(),
            Fact::OpponentAuthority => {
                let target = self.target();
                return (view.authority(target) + view.shield(target) as i32).into();
            }
            Fact::Lead => {
                let best = view.opponents().map(|seat| view.authority(seat)).max().unwrap_or(0);
                return (view.authority(me) - best).into();
            }
            Fact::Printed(_) | Fact::Is(_) | Fact::IsSide(_) | Fact::Copies(_) | Fact::Fellows => {
                return self.offered(option).map_or(0.0, |offered| self.of_option(fact, offered));
            }
        };
        amount.into()
    }

    /// The value of a word that only a late twin has.
    #[inline]
    fn of_option(&self, fact: Fact, (card, side): Offered) -> f64 {
        let cards = self.view.cards();
        match fact {
            Fact::Printed(number) => number.of(cards, (card, side == Side::Second)),
            Fact::Is(named) => self.members(named).contains(card).into(),
            Fact::IsSide(name) => name.fits(cards, card, side).into(),
            Fact::Copies(zone) => self.count(zone, WideSet::of(card)).into(),
            _ => self.count(Zone::Owned, cards.fellows(card)).into(),
        }
    }
}

impl Facts<Fact> for Position<'_> {
    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        let view = self.view;
        match count {
            Kept::Turn => view.possessions(view.seat()).turns(),
            Kept::Size(size) => size.of(&view.sizes()),
            Kept::Owned(card) => view.possessions(view.seat()).owned(card),
            Kept::HandSize => view.possessions(view.seat()).hand_size(),
            Kept::TradeDeck => view.market().deck_size(),
            Kept::Trade => view.trade(),
            Kept::Combat => view.combat(),
        }
    }

    /// The commonest words take a few loads, and are spared the registers that the others save.
    #[inline(never)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        let view = self.view;
        match fact {
            Fact::Kept(Kept::Combat) => view.combat().into(),
            Fact::Kept(Kept::Trade) => view.trade().into(),
            Fact::OpponentAuthority
                if let Some(target) = view.only_opponent()
                    && view.cards().is_plain() =>
            {
                view.authority(target).into()
            }
            _ => self.work_out(fact, option),
        }
    }

    #[inline(always)]
    fn has_scattered_options(&self) -> bool {
        true
    }

    #[inline(always)]
    fn truths(&self, fact: Fact) -> Option<Options> {
        let Fact::Is(named) = fact else { return None };
        let cards = self.members(named);
        let listed = (MAX_CARDS..).zip(self.listed).filter(|(_, it)| cards.contains(it.0));
        Some(Options::from(cards.narrow()) | listed.map(|it| it.0).collect())
    }
}
