//! What the seat to move has done with its cards in this turn.

use crate::deckbuilding::stall::of_mover;
use crate::games::star_realms::state::fleet::{Fleet, Newcomer, Slot};
use crate::games::star_realms::{Cards, Piece, Timing, View};
use crate::{Card, Description, InputError};

/// In the order of [`Played`].
pub(super) const PLAYED: [&str; 6] = [
    "in_play",
    "played_and_scrapped",
    "used",
    "allies_used",
    "second_allies_used",
    "double_allies_used",
];
const TIMINGS: [Timing; 4] =
    [Timing::Primary, Timing::Ally, Timing::SecondAlly, Timing::DoubleAlly];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Played {
    pub(super) in_play: Vec<Card>,
    pub(super) departed: Vec<Card>,
    /// The cards whose ability of each of the [`TIMINGS`] waits no longer.
    used: [Vec<Card>; 4],
}

impl Played {
    pub(super) fn read(described: &Description, cards: &Cards) -> Result<Played, InputError> {
        let [in_play, departed, used, allies, second, double] =
            PLAYED.map(|key| of_mover(described, key, &cards.catalogue));
        let played = Played {
            in_play: in_play?,
            departed: departed?,
            used: [used?, allies?, second?, double?],
        };
        let is_unfit = |&&card: &&Card| {
            let facts = cards.facts[card];
            facts.waiting & Timing::Scrap.bit() == 0 || !facts.kind.is_shuffled()
        };
        if let Some(&card) = played.departed.iter().find(is_unfit) {
            let cause = format!("{} cannot be scrapped from play", cards.name(card));
            return Err(described.error_of(described.to_move(), &[PLAYED[1]], cause));
        }
        Ok(played)
    }

    /// By [`PLAYED`].
    pub(super) fn lists(&self) -> impl Iterator<Item = &Vec<Card>> {
        [&self.in_play, &self.departed].into_iter().chain(&self.used)
    }

    /// The fleet that it makes of these `fixtures` from earlier turns, given the cards whose test
    /// `holds`; or else the key of an ability that did not wait.
    pub(super) fn fleet(
        &self,
        fixtures: &[Card],
        cards: &Cards,
        holds: &dyn Fn(Card) -> bool,
    ) -> Result<Fleet, (&'static str, Card)> {
        let (mut fleet, new) = (Fleet::default(), self.in_play.iter().chain(&self.departed));
        let holds = |card| holds(card) || self.used[0].contains(&card);
        for (&card, is_new) in fixtures.iter().map(|it| (it, false)).chain(new.map(|it| (it, true)))
        {
            if cards.idle_ships.contains(card) {
                fleet.idle_ships.add(card);
                continue;
            }
            let ripe = fleet.add(&Newcomer::new(Piece::of(card), cards), is_new);
            fleet.unlock(ripe, cards, drop);
            while let Some(ripe) = fleet.next_ripe(cards, holds) {
                fleet.release(ripe, cards);
            }
        }
        self.departed.iter().for_each(|&card| fleet.remove(|piece| piece.card == card, cards));
        for ((timing, used), key) in TIMINGS.into_iter().zip(&self.used).zip(&PLAYED[2..]) {
            for &card in used {
                fleet.spend(|piece| piece.card == card, timing).ok_or((*key, card))?;
            }
        }
        Ok(fleet)
    }
}

impl View<'_> {
    pub(super) fn passes_its_test(&self, card: Card) -> bool {
        self.holds(&self.cards().details(card).test)
    }

    /// This turn so far, and the fixtures from earlier ones, unless a file cannot tell them.
    pub(super) fn played_so_far(&self) -> Option<(Played, Vec<Card>)> {
        let (fleet, cards) = (&self.state.fleet, self.cards());
        let of = |is_meant: &dyn Fn(&Slot) -> bool| {
            Vec::from_iter(fleet.slots().filter(is_meant).map(|it| it.piece.card))
        };
        let is_used = |slot: &Slot, timing| {
            let is_at_once = timing == Timing::Primary && cards.ships.contains(slot.piece.card);
            cards.ability(slot.piece.role, timing).waits
                && !(is_at_once || slot.offers(timing) || slot.is_locked(timing))
        };
        let used = TIMINGS.map(|timing| of(&|slot| is_used(slot, timing)));
        let played = Played {
            in_play: of(&|it| it.is_new),
            departed: fleet.departed.iter().collect(),
            used,
        };
        let fixtures = of(&|it| !it.is_new);
        let sorted = |fleet: &Fleet| {
            let mut slots = Vec::from_iter(fleet.slots().map(|it| Slot { is_new: false, ..it }));
            slots.sort_unstable();
            (slots, fleet.departed.clone(), fleet.granted)
        };
        let size = played.in_play.len() + played.departed.len() + fixtures.len();
        let again = || played.fleet(&fixtures, cards, &|card| self.passes_its_test(card)).ok();
        (size <= crate::deckbuilding::MAX_OWNED && sorted(&again()?) == sorted(fleet))
            .then_some((played, fixtures))
    }
}
