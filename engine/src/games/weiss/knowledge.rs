//! What a player with a good memory knows of the hidden cards, and worlds that fit it.
//!
//! Both deck lists are known. A card is either known where it lies, or is one of a group whose
//! cards could be in each other's places: those of the first deal, or of a refresh or a search.

use arrayvec::ArrayVec;

use super::decision::Decision;
use super::model::Zone;
use super::piece::{PIECES, Piece, Pieces, Player};
use super::position::Position;
use super::program::Op;
use super::state::{State, Status};
use super::table::Table;
use super::task::Origin;
use crate::Rng;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Knowledge {
    pub(super) known: Pieces,
    /// The two newest groups of each owner. All of that owner's other unknown cards are a third.
    groups: [Pieces; 2],
}

impl Knowledge {
    /// Learns which cards lie in some places, but not which is where.
    pub(super) fn learn_contents(&mut self, owner: Player, cards: Pieces) {
        let own = owner.pieces();
        let [newer, older] = self.groups.map(|group| group & (own - cards - self.known));
        self.groups[0] = (self.groups[0] - own) | cards;
        self.groups[1] = (self.groups[1] - own) | if newer.is_empty() { older } else { newer };
    }

    /// Can no longer tell which of these cards is which.
    fn lose_track(&mut self, owner: Player, cards: Pieces) {
        let (unknown, own) = (cards - self.known, owner.pieces());
        self.known -= cards;
        if unknown.is_empty() {
            return self.learn_contents(owner, cards);
        }
        let touched = self.groups.map(|group| (group & own).when(group.meets(unknown)));
        let merged = touched[0] | touched[1] | cards;
        let joins_the_rest = !(unknown - self.groups[0] - self.groups[1]).is_empty();
        self.groups = self.groups.map(|group| group - merged);
        self.groups[usize::from(touched[0].is_empty())] |= merged.when(!joins_the_rest);
    }

    /// Sees one of the `copies` in a hand. If it could be of several groups, they become one:
    /// which it was of, the player cannot tell.
    #[inline]
    fn see_in_hand(&mut self, owner: Player, hand: Pieces, copies: Pieces) {
        if !hand.meets(self.groups[0] | self.groups[1]) {
            return;
        }
        let sources =
            self.groups(hand | copies).map(|group| (group & hand).when(group.meets(copies)));
        if sources.iter().filter(|held| !held.is_empty()).count() > 1 {
            self.lose_track(owner, sources[0] | sources[1] | sources[2]);
        }
    }

    /// The groups of an owner's cards that the player cannot place.
    pub(super) fn groups(&self, cards: Pieces) -> [Pieces; 3] {
        let unknown = cards - self.known;
        let [newer, older] = self.groups.map(|group| group & unknown);
        [newer, older, unknown - newer - older]
    }
}

impl State {
    /// The viewer can no longer tell which of these cards, all of one owner, is which.
    #[inline]
    pub(super) fn lose_track(&mut self, table: &Table, viewer: Player, cards: Pieces) {
        let Some(owner) = cards.first().map(Piece::owner) else { return };
        let knowledge = &mut self.knowledge[viewer];
        let forgotten = cards & knowledge.known;
        knowledge.lose_track(owner, cards);
        self.numbering.mix(table, viewer, forgotten, !knowledge.known);
    }

    /// Comes before a card of a hand is shown to the other player, or leaves it.
    #[inline]
    pub(super) fn single_out(&mut self, table: &Table, card: Piece) {
        let (owner, copies) = (card.owner(), table.faces[card].copies);
        let hand = self.zone(owner, Zone::Hand) | card;
        let knowledge = &mut self.knowledge[owner.other()];
        if !knowledge.known.contains(card) {
            knowledge.see_in_hand(owner, hand, copies);
        }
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
        for frame in &mut self.frames {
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

    /// A position that the viewer cannot tell from this one, with new luck.
    pub(super) fn sample(&self, table: &Table, viewer: Player, rng: &mut Rng) -> State {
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

    /// Whether the question's cards depend on what is printed on them, and so are no fact of places.
    fn has_options_by_identity(&self, table: &Table) -> bool {
        let decision = self.question.decision;
        let instruction = Position { table, state: self }.instruction();
        self.status != Status::Asking
            || matches!(decision, Decision::Main | Decision::Climax | Decision::Counter)
            || decision.is_choice() && matches!(instruction, Some((_, Op::Choose(_))))
    }

    /// Works out anew what the player who is asked can answer, whose cards may now be others.
    fn ask_again(&mut self, table: &Table) {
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

    /// How many climaxes the viewer expects in a zone.
    pub(super) fn expected_climaxes(&self, viewer: Player, owner: Player, zone: Zone) -> f64 {
        let (cards, knowledge) = (self.zone(owner, zone), &self.knowledge[viewer]);
        let hidden = [Zone::Deck, Zone::Stock, Zone::Hand, Zone::Markers, Zone::Memory];
        let all = hidden.into_iter().fold(Pieces::NONE, |all, zone| all | self.zone(owner, zone));
        let groups = knowledge.groups(all).into_iter().filter(|group| group.meets(cards));
        let share = |group: Pieces| {
            ((group & Pieces::CLIMAXES).len() * (group & cards).len()) as f64 / group.len() as f64
        };
        (cards & knowledge.known & Pieces::CLIMAXES).len() as f64 + groups.map(share).sum::<f64>()
    }
}
