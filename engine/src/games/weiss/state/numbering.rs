//! The numbers by which each player knows the copies of a card.
//!
//! The rules give a copy one number for the whole game. A bot that saw those could follow a card
//! through a shuffle as if it were marked, so a player's [`View`](crate::games::weiss::View) has numbers of its
//! own. They are dealt anew among the copies that the player loses track of, and sway no game.

use arrayvec::ArrayVec;

use crate::Rng;
use crate::core::random::take_below;
use crate::games::weiss::cards::piece::{PIECES, Piece, Pieces, Player};
use crate::games::weiss::compile::table::{CardTable, Face};

/// Few cards have more, and so many are mixed without a branch.
const USUAL_COPIES: usize = 4;

/// For each set of their places, the ways to mix those among each other, all equally often.
static ORDERS: [[[u8; USUAL_COPIES]; 24]; 1 << USUAL_COPIES] = {
    let (mut orders, mut entry) = ([[[0, 1, 2, 3]; 24]; 1 << USUAL_COPIES], 0);
    while entry < 24 << USUAL_COPIES {
        let (places, mut luck) = (entry / 24, entry % 24);
        let order = &mut orders[places][luck];
        let (mut earlier, mut count, mut place) = ([0; USUAL_COPIES], 0, 0);
        while place < USUAL_COPIES {
            if places >> place & 1 == 1 {
                earlier[count] = place;
                count += 1;
                order.swap(place, earlier[luck % count]);
                luck /= count;
            }
            place += 1;
        }
        entry += 1;
    }
    orders
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Numbering {
    numbers: [[Piece; PIECES]; 2],
    rng: Rng,
}

impl Numbering {
    /// The rules' own numbers, which the first shuffle has made meaningless. It takes nothing from
    /// the stream that seeds it.
    #[inline]
    pub(crate) fn new(seeding: &Rng) -> Numbering {
        Numbering { numbers: [Piece::ALL; 2], rng: seeding.clone().fork() }
    }

    #[inline]
    pub(crate) fn of(&self, viewer: Player) -> &[Piece; PIECES] {
        &self.numbers[viewer]
    }

    /// Deals the numbers anew among the `hidden` copies of each of an owner's `cards`.
    pub(super) fn mix(
        &mut self,
        table: &CardTable,
        viewer: Player,
        owner: Player,
        cards: Pieces,
        hidden: Pieces,
    ) {
        let (numbers, hidden) = (&mut self.numbers[viewer], hidden.half(owner));
        let (mut left, mut bits, mut draws) = (cards.half(owner), 0, 0);
        while let Some(card) = owner.cards(left).next() {
            let Face { kind, copies, .. } = table.faces[card];
            let copies = copies.half(owner);
            left &= !copies;
            if copies >> kind.number() >> USUAL_COPIES == 0 && kind.index() + USUAL_COPIES <= PIECES
            {
                let places = ((copies & hidden) >> kind.number()) as usize % ORDERS.len();
                // One word serves eight kinds.
                bits = if draws % 8 == 0 { self.rng.word() } else { bits };
                draws += 1;
                let order = ORDERS[places][take_below(&mut bits, ORDERS[places].len())];
                let run = &mut numbers[kind.index()..][..USUAL_COPIES];
                let mixed = order.map(|place| run[usize::from(place) % USUAL_COPIES]);
                run.copy_from_slice(&mixed);
            } else {
                let copies: ArrayVec<Piece, PIECES> = owner.cards(copies & hidden).collect();
                for (at, copy) in copies.iter().enumerate() {
                    numbers.swap(copy.index(), copies[self.rng.below(at + 1)].index());
                }
            }
        }
    }

    /// The numbers of a world that the viewer imagines, for both players.
    pub(crate) fn imagined(
        &self,
        table: &CardTable,
        viewer: Player,
        hidden: Pieces,
        seeding: &Rng,
    ) -> Numbering {
        let mut imagined = Numbering::new(seeding);
        let numbers = &mut imagined.numbers[viewer];
        *numbers = self.numbers[viewer];
        // Each kind's numbers are a run, so those in order go to the copies in order.
        let free: Pieces = hidden.iter().map(|copy| numbers[copy]).collect();
        hidden.iter().zip(free.iter()).for_each(|(copy, number)| numbers[copy] = number);
        for owner in Player::BOTH {
            imagined.mix(table, viewer, owner, hidden, hidden);
        }
        imagined.numbers[viewer.other()] = imagined.numbers[viewer];
        imagined
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::ORDERS;

    #[test]
    fn each_way_to_mix_some_places_is_as_likely_as_the_next() {
        for (places, orders) in ORDERS.iter().enumerate() {
            let mut counts = BTreeMap::new();
            for order in orders {
                assert!((0..4).all(|at| places >> at & 1 == 1 || order[at] == at as u8));
                *counts.entry(order).or_insert(0) += 1;
            }
            let ways: u32 = (1..=places.count_ones()).product();
            assert!(counts.values().all(|&count| count == 24 / ways), "{places:04b}");
        }
    }
}
