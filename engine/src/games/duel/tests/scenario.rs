//! Sets up a position of the duel, at the start of seat 1's turn.

use super::super::Duel;
use crate::deckbuilding::scenario::{Play, Sketch, seat, write_cards};
use crate::{Asking, Setup};

/// Two players who own nothing, and who are asked about every step.
pub fn scenario() -> Scenario {
    Scenario(Sketch::new()).market("Archer, Baker, Swordsman, Knight, Thug", "20 Catapult")
}

/// The first position of a deal under these settings.
pub fn dealt(settings: &[&str], asking: Asking, block: u64) -> Play<Duel> {
    Play::dealt(&settings.iter().fold(Setup::default(), |setup, s| setup.set(s)), asking, block)
}

#[derive(Clone)]
pub struct Scenario(Sketch);

impl Scenario {
    pub fn set(self, assignment: &str) -> Self {
        Scenario(self.0.set(assignment))
    }

    pub fn hand(self, cards: &str) -> Self {
        Scenario(self.0.of_seat("hand", cards))
    }

    /// The draw pile, from the top.
    pub fn deck(self, cards: &str) -> Self {
        Scenario(self.0.of_seat("top", cards))
    }

    pub fn discards(self, cards: &str) -> Self {
        Scenario(self.0.of_seat("discard_pile", cards))
    }

    pub fn their_hand(self, cards: &str) -> Self {
        self.set(&format!("position.seat.2.hand={cards}"))
    }

    pub fn market(self, row: &str, central_deck: &str) -> Self {
        self.set(&format!("position.row={row}"))
            .set(&format!("position.central_deck={central_deck}"))
    }

    pub fn start(self) -> Play<Duel> {
        self.0.start()
    }
}

impl Play<Duel> {
    pub fn money_and_attack(&self) -> (u32, u32) {
        (self.view(1).money(), self.view(1).attack())
    }

    pub fn hand(&self, number: usize) -> String {
        write_cards(&self.game.cards().catalogue, self.view(number).hand())
    }

    pub fn discards(&self) -> String {
        write_cards(&self.game.cards().catalogue, self.view(1).possessions(seat(1)).discard_pile())
    }

    pub fn row(&self) -> Vec<&str> {
        self.game.cards().catalogue.names(self.view(1).market().row())
    }

    pub fn shuffles(&self) -> u32 {
        self.view(1).possessions(seat(1)).shuffles()
    }

    /// Ends every turn without a buy.
    pub fn play_out(&mut self) -> &mut Self {
        while self.outcome().is_none() {
            self.play("end turn");
        }
        self
    }
}
