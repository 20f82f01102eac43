//! Gambits and missions, which are dealt face down.

use arrayvec::ArrayVec;

use super::dealer::Dealer;
use super::turn::BY_MISSIONS;
use crate::deckbuilding::MAX_OWNED;
use crate::games::star_realms::cards::Type;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::ledger::strike;
use crate::games::star_realms::state::{Frame, State, Turn};
use crate::games::star_realms::{Decision, Move, Settings, StarRealms, View};
use crate::{BySeat, Card, Deal, Observer, Rng, Seat, Seats, WideSet};

pub(crate) const SECRETS_STREAM: u8 = 1;
pub(crate) const SECRET_TYPES: [Type; 2] = [Type::Gambit, Type::Mission];

impl State {
    /// Deals each seat so many more gambits, and so many more missions, from those that are nowhere.
    pub(crate) fn deal_secrets(
        &mut self,
        settings: &Settings,
        wanted: BySeat<[usize; 2]>,
        rng: &mut Rng,
    ) {
        let (cards, seats) = (settings.cards(), || Seat::all(settings.players()));
        for (pile, all) in [&cards.gambits, &cards.missions].into_iter().enumerate() {
            if seats().all(|seat| wanted[seat][pile] == 0) {
                continue;
            }
            let gifts = settings.seats.iter().filter_map(|it| it.gift);
            let gifts = gifts.filter(|&card| cards.is_a(card, SECRET_TYPES[pile]));
            let mut left: ArrayVec<Card, { MAX_OWNED + 1 }> =
                all.iter().copied().chain(gifts).collect();
            let held = seats().map(|seat| &self.players[seat]).flat_map(|player| {
                let listed = player.secrets.iter().chain(&player.missions_done).copied();
                listed.chain(player.fixtures.iter())
            });
            held.for_each(|card| strike(&mut left, card));
            for card in WideSet::from_iter(left.iter().copied()).iter() {
                (0..self.scrapped.of(card)).for_each(|_| strike(&mut left, card));
            }
            for seat in seats() {
                for _ in 0..wanted[seat][pile].min(left.len()) {
                    self.players[seat].secrets.push(left.swap_remove(rng.below(left.len())));
                }
                self.players[seat].secrets.sort_unstable();
            }
        }
    }
}

impl View<'_> {
    /// How many gambits, and how many missions, a seat has face down.
    pub(crate) fn face_down(&self, seat: Seat) -> [usize; 2] {
        let secrets = &self.state.players[seat].secrets;
        SECRET_TYPES.map(|kind| secrets.iter().filter(|&&it| self.cards().is_a(it, kind)).count())
    }

    /// The gambits and missions that this seat may reveal, if it is its main phase.
    pub fn revealable(&self) -> WideSet {
        let (cards, state) = (self.cards(), self.state);
        let may_complete = self.seat == self.active_seat()
            && !state.turn.is_opening
            && !state.ledger.has_completed_a_mission;
        let is_ready = |&card: &Card| {
            cards.is_a(card, Type::Gambit) || may_complete && self.holds(&cards.details(card).test)
        };
        self.secrets().filter(is_ready).collect()
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// Ends the set-up of a game that is not plain.
    #[inline(never)]
    pub(super) fn deal_secrets(&mut self, deal: Deal) {
        let (settings, mut wanted) = (&self.game.settings, BySeat::default());
        for (seat, start) in Seat::all(settings.players()).zip(&settings.seats) {
            wanted[seat] = start.secrets;
            if let Some(gift) = start.gift {
                self.state.players[seat].add_fixture(gift, self.cards);
                if self.cards.is_a(gift, Type::Hero) {
                    self.state.players[seat].cards.acquire(gift);
                }
            }
        }
        self.state.deal_secrets(settings, wanted, &mut deal.shared(SECRETS_STREAM));
        self.tell_of_secrets();
        self.ask_after(Seat::FIRST);
    }

    pub(crate) fn tell_of_secrets(&mut self) {
        for seat in Seat::all(self.game.settings.players()) {
            for card in self.state.players[seat].secrets.clone() {
                self.tell_of(seat, Deed::Dealt(Some(card)));
            }
        }
    }

    /// Asks the next seat for gambits before the first turn. Only a shield gains by being so early,
    /// and seat 1 has its own turn first.
    fn ask_after(&mut self, asked: Seat) {
        let matters = self.cards.gambits.iter().any(|&card| self.cards.shields.contains(card));
        let mut later = Seat::all(self.game.settings.players()).filter(|&it| matters && it > asked);
        let Some(seat) = later.find(|&seat| self.view().face_down(seat)[0] > 0) else {
            return self.begin_turn(Seat::FIRST);
        };
        self.state.turn = Turn { seat, is_opening: true, ..Turn::default() };
        self.state.fleet.clear();
        self.state.count_hand(self.cards);
        self.state.question = Decision::Reveal;
    }

    #[cold]
    pub(super) fn answer_before_the_game(&mut self, chosen: Move) {
        let seat = self.state.turn.seat;
        if let Move::Reveal(gambit) = chosen {
            self.reveal(gambit);
        }
        if chosen == Move::Pass || self.view().face_down(seat)[0] == 0 {
            self.ask_after(seat);
        }
    }

    #[cold]
    pub(super) fn reveal(&mut self, card: Card) {
        strike(&mut self.active().secrets, card);
        if self.cards.is_a(card, Type::Gambit) {
            self.tell(Deed::Reveal(card));
            return self.install(card);
        }
        let seat = self.state.turn.seat;
        self.active().missions_done.push(card);
        self.state.ledger.has_completed_a_mission = true;
        self.tell(Deed::Complete(card));
        if self.view().face_down(seat)[1] == 0 {
            return self.end_game(Seats::default().with(seat), BY_MISSIONS);
        }
        self.state.frames.push(Frame::at(card, self.cards.details(card).arrival));
        self.resolve();
    }
}
