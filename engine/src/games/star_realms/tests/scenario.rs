//! Sets up a position of Star Realms, at the start of seat 1's turn.

use super::super::StarRealms;
use crate::Card;
use crate::deckbuilding::scenario::{Play, Sketch, seat, write_cards};

/// Two players who own nothing, and who are asked about every step.
pub fn scenario() -> Scenario {
    Scenario(Sketch::new())
        .market("Trade Pod, Blob Wheel, Cutter, Flagship, Junkyard", "20 Ram")
        .set("position.piles.Explorer=10")
}

/// A [`scenario`] in which seat 1 holds these cards, and has Vipers to draw.
pub fn holding(hand: &str) -> Scenario {
    scenario().hand(hand).deck("9 Viper")
}

/// A [`holding`] with every set, in which nobody has been dealt a gambit or a mission.
pub fn with_all(hand: &str) -> Scenario {
    holding(hand).set("sets=all").set("gambits=0").set("missions=0")
}

#[derive(Clone)]
pub struct Scenario(Sketch);

impl Scenario {
    pub fn players(self, players: usize) -> Self {
        Scenario(Sketch { setup: self.0.setup.players(players), ..self.0 })
    }

    pub fn set(self, assignment: &str) -> Self {
        Scenario(self.0.set(assignment))
    }

    /// The zones that follow are this seat's.
    pub fn seat(self, seat: usize) -> Self {
        Scenario(Sketch { seat, ..self.0 })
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

    pub fn bases(self, cards: &str) -> Self {
        Scenario(self.0.of_seat("bases", cards))
    }

    pub fn face_down(self, cards: &str) -> Self {
        self.key("face_down", cards)
    }

    /// Any other key of the seat.
    pub fn key(self, key: &str, value: &str) -> Self {
        Scenario(self.0.of_seat(key, value))
    }

    pub fn market(self, row: &str, trade_deck: &str) -> Self {
        self.set(&format!("position.row={row}")).set(&format!("position.trade_deck={trade_deck}"))
    }

    pub fn start(self) -> Play<StarRealms> {
        self.0.start()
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

    /// Puts a new card into seat 1's hand, in its turn.
    pub fn conjure(&mut self, name: &str) {
        let (card, own) =
            (self.game.cards().named(name).unwrap(), &mut self.state.players[seat(1)]);
        own.cards.acquire(card);
        own.cards.deck.put_in_hand(card);
        self.state.hand.add(card);
    }

    pub fn heroes(&self) -> String {
        self.write(self.view(1).heroes(seat(1)))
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
