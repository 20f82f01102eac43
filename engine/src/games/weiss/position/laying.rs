//! From a checked position to the state of one game.

use arrayvec::ArrayVec;

use super::Layout;
use super::side::{Filling, REST, Side, ZONES};
use crate::Rng;
use crate::games::weiss::cards::piece::{PIECES_PER_PLAYER, Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Slot, Zone};
use crate::games::weiss::state::State;

type Heap = ArrayVec<Piece, PIECES_PER_PLAYER>;

fn shuffled(cards: impl Iterator<Item = Piece>, rng: &mut Rng) -> Heap {
    let mut heap: Heap = cards.collect();
    for last in (1..heap.len()).rev() {
        heap.swap(last, rng.below(last + 1));
    }
    heap
}

impl Layout {
    /// Puts the cards on an empty table, whose first player has the first deck.
    pub(crate) fn lay_out(&self, state: &mut State, rng: &mut Rng) {
        state.turn = self.turn;
        for (player, side) in Player::BOTH.into_iter().zip(&self.sides) {
            side.lay_out(state, player, rng);
        }
    }
}

impl Side {
    /// The cards for the places of each pool and of the rest, and last for the rest's in the deck.
    fn deal(&self, rng: &mut Rng) -> [Heap; 4] {
        let places = self.of(Zone::Deck).iter().filter(|&&it| it == Filling::Unknown(REST)).count();
        let mut pick = |cards: Pieces, count| {
            shuffled(cards.iter(), rng).into_iter().take(count).collect::<Pieces>()
        };
        let rest = self.pools[REST];
        let in_deck = match self.climaxes_in_deck {
            Some(count) => {
                pick(rest & Pieces::CLIMAXES, count) | pick(rest - Pieces::CLIMAXES, places - count)
            }
            None => pick(rest, places),
        };
        [self.pools[0], self.pools[1], rest - in_deck, in_deck]
            .map(|cards| shuffled(cards.iter(), rng))
    }

    fn lay_out(&self, state: &mut State, owner: Player, rng: &mut Rng) {
        let (mut heaps, mut groups) = (self.deal(rng), [self.pools[0], self.pools[1]]);
        // Whoever knows how many climaxes a deck holds tells its cards from the other hidden ones.
        if let Some(free) =
            groups.iter_mut().find(|it| it.is_empty() && self.climaxes_in_deck.is_some())
        {
            *free = heaps[REST + 1].iter().copied().collect();
        }
        let mut put = |state: &mut State, filling: Filling, zone: Zone| {
            let card = match filling {
                Filling::Card(card) => card,
                Filling::Unknown(pool) => {
                    let heap = pool + usize::from(pool == REST && zone == Zone::Deck);
                    heaps[heap].pop().expect("every place has its card")
                }
            };
            state.zones[zone as usize] |= card;
            if zone.is_ordered() {
                state.piles[owner][zone as usize].push(card);
            }
            let is_told = filling == Filling::Card(card) && !self.is_secret;
            for viewer in Player::BOTH {
                let sees = match zone {
                    Zone::Hand => viewer == owner || is_told && viewer == state.turn.player,
                    _ => zone.is_public() || is_told,
                };
                state.knowledge[viewer].known |= Pieces::from(card).when(sees);
            }
            card
        };
        for ((_, zone), cards) in ZONES.into_iter().zip(&self.zones) {
            cards.iter().for_each(|&filling| _ = put(state, filling, zone));
        }
        state.piles[owner][Zone::Deck as usize].reverse();
        for (slot, character) in Slot::ALL.into_iter().zip(&self.stage) {
            let Some(character) = character else { continue };
            let card = put(state, Filling::Card(character.card), Zone::Stage);
            state.fill(owner, slot, card.into());
            state.slot_of[card] = slot;
            (state.extra_power[card], state.extra_soul[card]) = (character.power, character.soul);
            let only_if = |holds| Pieces::from(card).when(holds);
            state.rested |= only_if(character.posture == Posture::Rested);
            state.reversed |= only_if(character.posture == Posture::Reversed);
            state.fresh |= only_if(character.is_new);
            state.weakened |= only_if(character.power < 0);
            for &filling in &character.markers {
                let marker = put(state, filling, Zone::Markers);
                state.markers[owner][slot as usize] |= marker;
                state.face_down |= marker;
            }
        }
        for knowledge in &mut state.knowledge {
            knowledge.groups.iter_mut().zip(groups).for_each(|(known, own)| *known |= own);
        }
    }
}
