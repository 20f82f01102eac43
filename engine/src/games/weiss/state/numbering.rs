//! The numbers by which each player knows the copies of a card.
//!
//! The rules give a copy one number for the whole game. A bot that saw those could follow a card
//! through a shuffle as if it were marked, so a player's [`View`](crate::games::weiss::View) has numbers of its
//! own. They are dealt anew among the copies that the player loses track of, and sway no game.

use std::hint::select_unpredictable;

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
        let copies = kinds(table, cards).fold(Pieces::NONE, |all, copies| all | copies) & hidden;
        let (numbers, mut earlier) = (&mut self.numbers[viewer], [Piece::default(); PIECES]);
        // One pass serves all kinds, since a loop for each would end where nobody can predict.
        let (mut bits, mut kind, mut first) = (0, Piece::default(), 0);
        for (at, copy) in copies.iter().enumerate() {
            // One word serves four copies.
            bits = if at % 4 == 0 { self.rng.word() } else { bits };
            first = select_unpredictable(table.faces[copy].kind == kind, first, at);
            (kind, earlier[at % PIECES]) = (table.faces[copy].kind, copy);
            let other = earlier[(first + take_below(&mut bits, at - first + 1)) % PIECES];
            numbers.swap(copy.index(), other.index());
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
