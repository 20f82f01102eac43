//! The points that hang on other cards, or on the whole game.

use super::{Board, Spot, Totals};
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{Amount, Filter, Heap, Label, Term};
use crate::games::dominion::cards::kinds::{Kind, Type};
use crate::games::dominion::cards::traits::Trait;
use crate::{Card, CardSet, Seat};

/// The cards that a filter means at the end of a game. `other` knows the terms that are no kinds.
fn meant(filter: &Filter, cards: &Cards, other: &dyn Fn(Term) -> CardSet) -> CardSet {
    let of_term = |term| match term {
        // What a card is only in some turns does not score.
        Term::Kind(kind @ Kind::Type(Type::Action | Type::Command)) => {
            cards.of_kind(kind) - cards.with(Trait::Borrows)
        }
        Term::Kind(kind) => cards.of_kind(kind),
        _ => other(term),
    };
    let union = |terms: &[Term]| terms.iter().fold(CardSet::NONE, |set, &it| set | of_term(it));
    (if filter.among.is_empty() { cards.all() } else { union(&filter.among) })
        - union(&filter.except)
}

impl Totals {
    /// The points of one copy that depend on other cards.
    #[inline(never)]
    pub(crate) fn score(&self, card: Card, cards: &Cards) -> i32 {
        let definition = cards.definition(card);
        let count = |leaf: &Amount| {
            let Amount::Cards(_, tally, filter) = leaf else { return 0 };
            let meant = meant(filter, cards, &|_| CardSet::NONE);
            tally.of(meant.iter().map(|card| (self.owned.of(card), 0))) as i32
        };
        let by_size = self.size.checked_div(definition.cards_per_point.into()).unwrap_or(0);
        by_size as i32 + definition.scores.as_ref().map_or(0, |amount| amount.value(&count))
    }
}

/// What the players own, as one seat knows it or as it would be.
pub(crate) struct Standings<'a> {
    pub(crate) players: usize,
    pub(crate) totals: &'a dyn Fn(Seat) -> &'a Totals,
    /// The piles that would be empty besides.
    pub(crate) emptied: CardSet,
}

impl Board {
    /// A player's true points.
    #[inline]
    pub(crate) fn points(&self, seat: Seat, players: usize, cards: &Cards) -> i32 {
        let totals = &|seat| &self.players[seat].totals;
        self.points_by(seat, &Standings { players, totals, emptied: CardSet::NONE }, cards)
    }

    #[inline(always)]
    pub(crate) fn points_by(&self, seat: Seat, standings: &Standings<'_>, cards: &Cards) -> i32 {
        let scoring = self.in_game & cards.with(Trait::ScoresForAll);
        let of_game = scoring.iter().map(|card| self.game_score(card, seat, standings, cards));
        (standings.totals)(seat).points(cards) + of_game.sum::<i32>()
    }

    #[inline(never)]
    fn game_score(&self, card: Card, seat: Seat, standings: &Standings<'_>, cards: &Cards) -> i32 {
        let other = |term| match term {
            Term::Marked(label) => self.marked_with(label, cards),
            Term::Emptied => self.emptied(standings.emptied, cards),
            _ => CardSet::of(card),
        };
        let owned = |seat, card| (standings.totals)(seat).owned.of(card);
        let count = |leaf: &Amount| {
            let Amount::Cards(heap, tally, filter) = leaf else { return 0 };
            let copies = |card| match heap {
                Heap::Tavern => {
                    (self.loose.count(seat, Spot::Mat(Label::TAVERN), CardSet::of(card)), 0)
                }
                _ => {
                    let most = seat.others(standings.players).map(|it| owned(it, card)).max();
                    (owned(seat, card), most.unwrap_or(0))
                }
            };
            tally.of((meant(filter, cards, &other) & self.in_game).iter().map(copies)) as i32
        };
        cards.definition(card).game_scores.as_ref().map_or(0, |amount| amount.value(&count))
    }
}
