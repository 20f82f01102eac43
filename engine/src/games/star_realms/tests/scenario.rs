//! Sets up a position of Star Realms, at the start of seat 1's turn.

use super::super::StarRealms;
use super::super::rules::dealer::Dealer;
use crate::deckbuilding::scenario::{Play, Zones, read_cards, seat, write_cards};
use crate::{Asking, Card, Seat, Setup};

/// Two players who own nothing, and who are asked about every step.
pub fn scenario() -> Scenario<'static> {
    let market = ["Trade Pod, Blob Wheel, Cutter, Flagship, Junkyard", "20 Ram"];
    Scenario { setup: Setup::default(), zones: Default::default(), described: 0, market }
}

/// A [`scenario`] in which seat 1 holds these cards, and has Vipers to draw.
pub fn holding(hand: &str) -> Scenario<'_> {
    scenario().hand(hand).deck("9 Viper")
}

#[derive(Clone)]
pub struct Scenario<'a> {
    setup: Setup,
    zones: [Zones<'a>; 4],
    described: usize,
    market: [&'a str; 2],
}

impl<'a> Scenario<'a> {
    pub fn players(self, players: usize) -> Self {
        Scenario { setup: self.setup.players(players), ..self }
    }

    pub fn set(self, assignment: &str) -> Self {
        Scenario { setup: self.setup.set(assignment), ..self }
    }

    /// The zones that follow are this seat's.
    pub fn seat(self, number: usize) -> Self {
        Scenario { described: number - 1, ..self }
    }

    pub fn hand(mut self, cards: &'a str) -> Self {
        self.zones[self.described].hand = cards;
        self
    }

    pub fn deck(mut self, cards: &'a str) -> Self {
        self.zones[self.described].deck = cards;
        self
    }

    pub fn discards(mut self, cards: &'a str) -> Self {
        self.zones[self.described].discards = cards;
        self
    }

    pub fn bases(mut self, cards: &'a str) -> Self {
        self.zones[self.described].in_play = cards;
        self
    }

    pub fn market(self, row: &'a str, trade_deck: &'a str) -> Self {
        Scenario { market: [row, trade_deck], ..self }
    }

    pub fn start(self) -> Play<StarRealms> {
        let mut play = Play::<StarRealms>::dealt(&self.setup, Asking::Everything, 0);
        let catalogue = &play.game.cards().catalogue;
        for (seat, zones) in Seat::all(4).zip(self.zones) {
            play.state.players[seat].cards = zones.holdings(catalogue);
            play.state.players[seat].bases =
                read_cards(catalogue, zones.in_play).into_iter().collect();
        }
        let [row, deck] = self.market.map(|cards| read_cards(catalogue, cards));
        play.state.stock.arrange(&row, &deck);
        play.state.turns = 0;
        Dealer::new(&play.game, &mut play.state, &mut play.events).begin_turn(Seat::FIRST);
        play
    }

    /// Starts it, and makes these moves.
    #[track_caller]
    pub fn play(self, moves: &str) -> Play<StarRealms> {
        let mut game = self.start();
        game.play(moves);
        game
    }
}

impl Play<StarRealms> {
    fn write(&self, cards: impl Iterator<Item = Card>) -> String {
        write_cards(&self.game.cards().catalogue, cards)
    }

    /// The turn's trade and combat, and what seat 1's authority has risen by.
    pub fn gains(&self) -> (u32, u32, i32) {
        (self.view(1).trade(), self.view(1).combat(), self.points(1) - 50)
    }

    pub fn combat(&self) -> u32 {
        self.view(1).combat()
    }

    pub fn decision(&self) -> &'static str {
        self.view(self.asked()).decision().unwrap().name()
    }

    pub fn hand(&self, number: usize) -> String {
        self.write(self.view(number).hand())
    }

    pub fn discards(&self, number: usize) -> String {
        self.write(self.view(1).possessions(seat(number)).discard_pile())
    }

    pub fn bases(&self, number: usize) -> String {
        self.write(self.view(1).bases(seat(number)))
    }

    pub fn top_of_deck(&self) -> Vec<&str> {
        self.game.cards().catalogue.names(self.view(2).possessions(seat(1)).top_of_draw_pile())
    }

    pub fn scrapped(&self) -> String {
        self.write(self.view(1).scrapped())
    }

    pub fn row(&self) -> String {
        self.write(self.view(1).market().row())
    }

    pub fn explorers(&self) -> u32 {
        self.view(1).market().pile_size(self.game.cards().named("Explorer").unwrap())
    }

    pub fn shuffles(&self) -> u32 {
        self.view(1).possessions(seat(1)).shuffles()
    }
}
