//! What a player with a good memory knows of the hidden cards.
//!
//! Both deck lists are known. A card is either known where it lies, or is one of a group whose
//! cards could be in each other's places: those of the first deal, or of a refresh or a search.

use super::State;
use crate::games::weiss::cards::Zone;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::compile::table::CardTable;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Knowledge {
    pub(crate) known: Pieces,
    /// The two newest groups of each owner. All of that owner's other unknown cards are a third.
    pub(crate) groups: [Pieces; 2],
}

impl Knowledge {
    /// Learns which cards lie in some places, but not which is where.
    pub(crate) fn learn_contents(&mut self, owner: Player, cards: Pieces) {
        let own = owner.pieces();
        let [newer, older] = self.groups.map(|group| group & (own - cards - self.known));
        self.groups[0] = (self.groups[0] - own) | cards;
        self.groups[1] = (self.groups[1] - own) | if newer.is_empty() { older } else { newer };
    }

    /// Can no longer tell which of these cards is which.
    #[inline(never)]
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
    #[inline(never)]
    fn see_in_hand(&mut self, owner: Player, hand: Pieces, copies: Pieces) {
        let (unknown, [newer, older]) =
            (!self.known.half(owner), self.groups.map(|it| it.half(owner)));
        let (hand, copies) = (hand.half(owner) & unknown, copies.half(owner) & unknown);
        let held = |group: u64| if group & copies == 0 { 0 } else { group & hand };
        let (newer, older, rest) = (held(newer), held(older), held(!(newer | older)));
        if u8::from(newer != 0) + u8::from(older != 0) + u8::from(rest != 0) > 1 {
            self.lose_track(owner, Pieces::from_half(owner, newer | older | rest));
        }
    }

    /// The groups of an owner's cards that the player cannot place.
    pub(crate) fn groups(&self, cards: Pieces) -> [Pieces; 3] {
        let unknown = cards - self.known;
        let [newer, older] = self.groups.map(|group| group & unknown);
        [newer, older, unknown - newer - older]
    }
}

impl State {
    /// The viewer can no longer tell which of these cards, all of one owner, is which.
    #[inline]
    pub(crate) fn lose_track(&mut self, table: &CardTable, viewer: Player, cards: Pieces) {
        let Some(owner) = cards.first().map(Piece::owner) else { return };
        let knowledge = &mut self.knowledge[viewer];
        let forgotten = cards & knowledge.known;
        knowledge.lose_track(owner, cards);
        self.numbering.mix(table, viewer, owner, forgotten, !knowledge.known);
    }

    /// Comes before a card of a hand is shown to the other player, or leaves it.
    #[inline(always)]
    pub(crate) fn single_out(&mut self, table: &CardTable, card: Piece) {
        let (owner, hand) = (card.owner(), self.all_in(Zone::Hand) | card);
        let knowledge = &mut self.knowledge[owner.other()];
        let is_in_groups = (hand & (knowledge.groups[0] | knowledge.groups[1])).half(owner) != 0;
        if is_in_groups && !knowledge.known.contains(card) {
            knowledge.see_in_hand(owner, hand, table.faces[card].copies);
        }
    }

    /// How many climaxes the viewer expects in a zone.
    pub(crate) fn expected_climaxes(&self, viewer: Player, owner: Player, zone: Zone) -> f64 {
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
