//! Sets up a position of the duel, at the start of seat 1's turn.

use super::super::Duel;
use crate::deckbuilding::scenario::{Play, Zones, read_cards, seat, write_cards};
use crate::{Asking, Setup};

/// Two players who own nothing, and who are asked about every step.
pub fn scenario() -> Scenario<'static> {
    let market = ["Archer, Baker, Swordsman, Knight, Thug", "20 Catapult"];
    Scenario { setup: Setup::default(), zones: Default::default(), market }
}

/// The first position of a deal under these settings.
pub fn dealt(settings: &[&str], asking: Asking, block: u64) -> Play<Duel> {
    Play::dealt(&settings.iter().fold(Setup::default(), |setup, s| setup.set(s)), asking, block)
}

#[derive(Clone)]
pub struct Scenario<'a> {
    setup: Setup,
    zones: [Zones<'a>; 2],
    market: [&'a str; 2],
}

impl<'a> Scenario<'a> {
    pub fn set(self, assignment: &str) -> Self {
        Scenario { setup: self.setup.set(assignment), ..self }
    }

    pub fn hand(mut self, cards: &'a str) -> Self {
        self.zones[0].hand = cards;
        self
    }

    pub fn deck(mut self, cards: &'a str) -> Self {
        self.zones[0].deck = cards;
        self
    }

    pub fn discards(mut self, cards: &'a str) -> Self {
        self.zones[0].discards = cards;
        self
    }

    pub fn their_hand(mut self, cards: &'a str) -> Self {
        self.zones[1].hand = cards;
        self
    }

    pub fn market(self, row: &'a str, central_deck: &'a str) -> Self {
        Scenario { market: [row, central_deck], ..self }
    }

    pub fn start(self) -> Play<Duel> {
        let mut play = Play::<Duel>::dealt(&self.setup, Asking::Everything, 0);
        let catalogue = &play.game.cards().catalogue;
        for (number, zones) in (1..).zip(self.zones) {
            play.state.player_mut(seat(number)).cards = zones.holdings(catalogue);
        }
        let [row, deck] = self.market.map(|cards| read_cards(catalogue, cards));
        play.state.stock.arrange(&row, &deck);
        play.state.affordable = play.game.prices.up_to(0) & play.view(1).market().for_sale();
        play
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
