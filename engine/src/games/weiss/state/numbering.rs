//! The numbers by which each player knows the copies of a card.
//!
//! The rules give a copy one number for the whole game. A bot that saw those could follow a card
//! through a shuffle as if it were marked, so a player's [`View`](crate::games::weiss::View) has numbers of its
//! own. They are dealt anew among the copies that the player loses track of, and sway no game.

use crate::Rng;
use crate::core::random::take_below;
use crate::games::weiss::cards::piece::{PIECES, Piece, Pieces, Player};
use crate::games::weiss::compile::table::CardTable;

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

    /// Deals the numbers anew among the `hidden` copies of each of the `cards`.
    pub(super) fn mix(&mut self, table: &CardTable, viewer: Player, cards: Pieces, hidden: Pieces) {
        let numbers = &mut self.numbers[viewer];
        for copies in kinds(table, cards).map(|copies| copies & hidden) {
            let mut bits = 0;
            for (earlier, copy) in copies.iter().enumerate().skip(1) {
                // One word serves six copies, as in a shuffle.
                bits = if earlier % 6 == 1 { self.rng.word() } else { bits };
                let other = copies.iter().nth(take_below(&mut bits, earlier + 1));
                numbers.swap(copy.index(), other.unwrap_or(copy).index());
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
        imagined.mix(table, viewer, hidden, hidden);
        imagined.numbers[viewer.other()] = imagined.numbers[viewer];
        imagined
    }
}

/// All the copies of each card of which `cards` has one.
fn kinds(table: &CardTable, mut cards: Pieces) -> impl Iterator<Item = Pieces> {
    std::iter::from_fn(move || {
        let copies = table.faces[cards.first()?].copies;
        cards -= copies;
        Some(copies)
    })
}
