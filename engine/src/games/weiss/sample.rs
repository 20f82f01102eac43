//! Makes up a position that fits what one seat knows.

use arrayvec::ArrayVec;

use super::cards::piece::{PIECES, Piece, Pieces, Player};
use super::compile::program::Op;
use super::compile::table::CardTable;
use super::moves::Decision;
use super::rules::position::Position;
use super::state::knowledge::Knowledge;
use super::state::task::Origin;
use super::state::{State, Status};
use crate::Rng;

impl State {
    /// A position that the viewer cannot tell from this one, with new luck.
    pub(crate) fn sample(&self, table: &CardTable, viewer: Player, rng: &mut Rng) -> State {
        let mut world = self.clone();
        world.rngs = [rng.fork(), rng.fork()];
        let hidden = table.prints.all - self.knowledge[viewer].known;
        world.numbering = self.numbering.imagined(table, viewer, hidden, &world.rngs[0]);
        if self.has_options_by_identity(table) {
            world.question.cards = Pieces::NONE;
        }
        let unknown = world.forget_for(viewer, table.prints.all);
        let places = world.places(viewer, unknown);

        let mut stand_in = Piece::ALL;
        let groups =
            Player::BOTH.map(|owner| self.knowledge[viewer].groups(unknown & owner.pieces()));
        for group in groups.as_flattened() {
            let mut cards: ArrayVec<Piece, PIECES> = group.iter().collect();
            let mut by_place = cards.clone();
            by_place.sort_unstable_by_key(|&card| places[card]);
            for place in by_place {
                stand_in[place] = cards.swap_remove(rng.below(cards.len()));
            }
        }
        let replaced =
            |set: Pieces| (set & unknown).iter().map(|card| stand_in[card]).collect::<Pieces>();
        world.each_set(viewer, |set| *set = (*set - unknown) | replaced(*set));
        world
            .piles
            .as_flattened_mut()
            .iter_mut()
            .flatten()
            .for_each(|card| *card = stand_in[*card]);
        if world.status == Status::Asking {
            world.ask_again(table);
        }
        world
    }

    fn origins(&mut self) -> impl Iterator<Item = &mut Origin> {
        let frames = self.frames.iter_mut().map(|frame| &mut frame.origin);
        let delayed = self.delayed.iter_mut().map(|delayed| &mut delayed.origin);
        frames.chain(delayed).chain(&mut self.waiting)
    }

    /// Calls `visit` with each set of cards that says something of their places.
    fn each_set(&mut self, viewer: Player, mut visit: impl FnMut(&mut Pieces)) {
        self.zones.iter_mut().chain(self.markers.as_flattened_mut()).for_each(&mut visit);
        let Knowledge { known, groups } = &mut self.knowledge[viewer.other()];
        groups.iter_mut().chain([known]).for_each(&mut visit);
        let loose = [&mut self.face_down, &mut self.displaced, &mut self.question.cards];
        loose.into_iter().for_each(&mut visit);
        self.frames.iter_mut().flat_map(|frame| &mut frame.registers).for_each(&mut visit);
        self.origins().for_each(|origin| visit(&mut origin.chosen));
    }

    /// Drops what is left over about cards that the viewer cannot place, and gives those cards.
    fn forget_for(&mut self, viewer: Player, all: Pieces) -> Pieces {
        let mut unknown = all - self.knowledge[viewer].known;
        for origin in self.origins() {
            unknown -= Pieces::from(origin.this).when(!origin.is_this_gone);
            for card in [origin.that, origin.rival] {
                unknown -= Pieces::from(card.piece).when(!card.is_gone);
            }
        }
        for frame in self.frames.iter_mut() {
            let stale = frame.lost & unknown;
            frame.registers.iter_mut().for_each(|register| *register -= stale);
            frame.lost -= stale;
        }
        let other = &mut self.knowledge[viewer.other()];
        other.groups = other.groups.map(|group| group - other.known);
        unknown
    }

    /// For each card, a key that depends on its place alone. Cards with equal keys lie alike.
    fn places(&mut self, viewer: Player, cards: Pieces) -> [(u8, u64); PIECES] {
        let mut places = [(0, 0_u64); PIECES];
        for pile in self.piles.as_flattened() {
            pile.iter().enumerate().for_each(|(depth, &card)| places[card].0 = depth as u8);
        }
        let mut weight = 1_u64;
        self.each_set(viewer, |set| {
            weight = weight.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
            (*set & cards)
                .iter()
                .for_each(|card| places[card].1 = places[card].1.wrapping_add(weight));
        });
        places
    }

    /// Whether the question's cards depend on what is printed on them, and so are no fact of places.
    fn has_options_by_identity(&self, table: &CardTable) -> bool {
        let decision = self.question.decision;
        let instruction = Position { table, state: self }.instruction();
        self.status != Status::Asking
            || matches!(decision, Decision::Main | Decision::Climax | Decision::Counter)
            || decision.is_choice() && matches!(instruction, Some((_, Op::Choose(_))))
    }

    /// Works out anew what the player who is asked can answer, whose cards may now be others.
    fn ask_again(&mut self, table: &CardTable) {
        let (position, asked) = (Position { table, state: self }, self.question);
        self.question = match (asked.decision, position.instruction()) {
            (Decision::Main | Decision::Climax | Decision::Counter, _) => {
                position.question(asked.player, asked.decision)
            }
            (Decision::Encore | Decision::Pay, Some((frame, Op::Offer { price, .. }))) => {
                position.offer_question(frame, price.as_deref())
            }
            (decision, Some((frame, Op::Choose(choice)))) if decision.is_choice() => {
                position.choice_question(frame, choice)
            }
            _ => asked,
        };
    }
}
