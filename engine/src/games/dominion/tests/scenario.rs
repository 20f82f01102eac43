//! Sets up a position, and plays moves by their words. Cards are written as in `2 Copper, Gold`.

use super::super::cards::CardsExt;
use super::super::state::Spot;
use super::super::{Dominion, Event, State, View};
use crate::conformance::positions::sketch;
use crate::core::setup::SetupExt;
use crate::deckbuilding::{CardCounts, split_count};
use crate::{
    Asking, Card, CardSet, Deal, Fault, Game, Moves, Narration, Next, Seat, Seating, Setup,
};

pub(crate) use crate::deckbuilding::scenario::seat;

/// Two players who own nothing, and full piles of the base set and of every card that is named. It
/// is seat 1's first turn.
pub fn scenario() -> Scenario {
    Scenario {
        setup: sketch(),
        asking: Asking::RealChoices,
        described: 1,
        with_hands: Vec::new(),
        named: Vec::new(),
        supply: Vec::new(),
    }
}

#[derive(Clone)]
pub struct Scenario {
    setup: Setup,
    asking: Asking,
    described: usize,
    with_hands: Vec<usize>,
    named: Vec<&'static str>,
    supply: Vec<(&'static str, u16)>,
}

impl Scenario {
    pub fn players(self, players: usize) -> Scenario {
        Scenario { setup: self.setup.players(players), ..self }
    }

    pub fn set(self, assignment: &str) -> Scenario {
        Scenario { setup: self.setup.set(assignment), ..self }
    }

    pub fn rules(self, text: &str) -> Scenario {
        Scenario { setup: self.setup.rules_file("rules.toml", text), ..self }
    }

    pub fn asking_everything(self) -> Scenario {
        Scenario { asking: Asking::Everything, ..self }
    }

    /// The zones that follow are this seat's.
    pub fn seat(self, number: usize) -> Scenario {
        Scenario { described: number, ..self }
    }

    /// The seats before this one have had their first turn.
    pub fn turn_of(self, number: usize) -> Scenario {
        self.set(&format!("position.to_move={number}"))
    }

    /// Sets a key of the seat's that lists cards.
    pub fn zone(mut self, key: &str, cards: &'static str) -> Scenario {
        let names =
            cards.split(", ").map(|item| split_count(item).map_or(item, |counted| counted.1));
        self.named.extend(names.filter(|name| !name.is_empty()));
        let seat = self.described;
        self.set(&format!("position.seat.{seat}.{key}=\"{cards}\""))
    }

    pub fn hand(mut self, cards: &'static str) -> Scenario {
        self.with_hands.push(self.described);
        self.zone("hand", cards)
    }

    /// The draw pile, top first.
    pub fn deck(self, cards: &'static str) -> Scenario {
        self.zone("top", cards)
    }

    /// Cards of the draw pile in an order that nobody knows.
    pub fn shuffled_deck(self, cards: &'static str) -> Scenario {
        self.zone("draw_pile", cards)
    }

    pub fn discards(self, cards: &'static str) -> Scenario {
        self.zone("discard_pile", cards)
    }

    /// Adds full piles.
    pub fn with(mut self, cards: &'static str) -> Scenario {
        self.named.extend(cards.split(", "));
        self
    }

    pub fn supply(mut self, card: &'static str, left: u16) -> Scenario {
        self.supply.push((card, left));
        self
    }

    pub fn start(self) -> Play {
        let mut setup = self.setup.clone();
        for seat in Seat::all(setup.players_or(2)) {
            setup = setup.set(&format!("position.seat.{seat}.cards=\"\""));
            setup = setup.set(&format!("position.seat.{seat}.top_is_secret=true"));
        }
        for seat in Seat::all(setup.players_or(2))
            .filter(|seat| !self.with_hands.contains(&(seat.index() + 1)))
        {
            setup = setup.set(&format!("position.seat.{seat}.hand=\"\""));
        }
        let first = setup.rules::<Dominion>().unwrap();
        let library = first.settings().library();
        let full =
            self.named.iter().map(|&name| (name, &library[library.names.card(name).unwrap()]));
        let full = full.filter(|(_, card)| card.pile > 1).map(|(name, card)| (name, card.pile));
        for (name, left) in full.chain(self.supply.iter().copied()) {
            setup = setup.set(&format!("position.supply.{name}={left}"));
        }
        let rules = setup.rules::<Dominion>().unwrap();
        let game = Dominion::new(rules.settings(), &[&rules.settings().cards().all()], self.asking)
            .unwrap();
        let state = game.start(Deal::new(1, 0), Seating::default(), &mut ());
        Play { game, state, events: Vec::new() }
    }
}

/// A game in progress. Zones are given in table order.
#[derive(Clone)]
pub struct Play {
    pub game: Dominion,
    pub state: State,
    events: Vec<Event>,
}

impl Play {
    /// Makes the moves of a list with commas, each for whoever is asked.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Play {
        for words in moves.split(", ") {
            self.try_move(words).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn try_move(&mut self, words: &str) -> Result<(), Fault> {
        let chosen = self.game.parse_move(&self.view(self.asked()), words).unwrap();
        self.game.apply(&mut self.state, chosen, &mut self.events)
    }

    pub fn view(&self, number: usize) -> View<'_> {
        self.game.view(&self.state, seat(number))
    }

    #[track_caller]
    pub fn asked(&self) -> usize {
        match self.game.next(&self.state) {
            Next::Decide(seat) => seat.index() + 1,
            Next::Over(_) => panic!("the game is over"),
        }
    }

    /// The name of the decision that is being asked.
    pub fn decision(&self) -> &'static str {
        self.view(self.asked()).decision().unwrap().name()
    }

    /// The legal moves.
    pub fn moves(&self) -> Vec<String> {
        let (view, mut moves) = (self.view(self.asked()), Moves::new());
        self.game.moves(&view, &mut moves);
        moves.iter().map(|&legal| self.game.write_move(&view, legal)).collect()
    }

    pub fn allows(&self, words: &str) -> bool {
        self.moves().iter().any(|legal| legal == words)
    }

    /// The Actions, Buys and coins left.
    pub fn counters(&self) -> (u32, u32, u32) {
        let view = self.view(1);
        (view.actions(), view.buys(), view.coins())
    }

    pub fn coins(&self) -> u32 {
        self.view(1).coins()
    }

    fn write(&self, cards: impl Iterator<Item = Card>) -> String {
        let counts: CardCounts = cards.collect();
        let item = |card| match (counts.of(card), self.game.cards().name(card)) {
            (1, name) => name.to_owned(),
            (count, name) => format!("{count} {name}"),
        };
        counts.kinds().iter().map(item).collect::<Vec<_>>().join(", ")
    }

    /// A seat's hand, with the Treasures that it has played from there this turn.
    pub fn hand(&self, number: usize) -> String {
        self.write(self.state.board.players[seat(number)].deck.hand())
    }

    pub fn deck(&self, number: usize) -> String {
        self.write(self.state.board.players[seat(number)].deck.pile())
    }

    /// The cards whose place on top of a draw pile is fixed, top first.
    pub fn top(&self, number: usize) -> Vec<&str> {
        let placed = self.state.board.players[seat(number)].deck.placed();
        placed.map(|(card, _)| self.game.cards().name(card)).collect()
    }

    pub fn discards(&self, number: usize) -> String {
        self.write(self.state.board.players[seat(number)].deck.discards())
    }

    pub fn owned(&self, number: usize) -> String {
        self.write(self.state.board.players[seat(number)].totals.owned.iter())
    }

    pub fn actions_in_play(&self) -> String {
        self.write(self.state.board.in_play.iter())
    }

    /// A seat's cards in play outside its turn, on mats, or set aside.
    pub fn loose(&self, number: usize, is_meant: fn(Spot) -> bool) -> String {
        self.write(self.view(number).loose(seat(number), |it| is_meant(it.spot)).0.iter())
    }

    pub fn cost(&self, name: &str) -> u32 {
        self.view(1).cost(self.game.cards().named(name).unwrap())
    }

    pub fn trash(&self) -> String {
        self.write(self.state.board.trash.iter())
    }

    pub fn supply(&self, name: &str) -> u32 {
        self.view(1).cards().named(name).map_or(0, |card| self.view(1).supply(card))
    }

    pub fn shuffles(&self, number: usize) -> u32 {
        self.view(1).shuffles(seat(number))
    }

    pub fn points(&self, number: usize) -> i32 {
        self.game.points(&self.state, seat(number))
    }

    /// How the game ended, and who won.
    pub fn outcome(&self) -> Option<(&'static str, Vec<usize>)> {
        let Next::Over(outcome) = self.game.next(&self.state) else { return None };
        let winners = outcome.winners().iter().map(|seat| seat.index() + 1);
        Some((outcome.ending().word(Dominion::ENDINGS), winners.collect()))
    }

    /// What a seat has seen happen, a line for each event.
    pub fn seen_by(&self, number: usize) -> Vec<String> {
        let seen = self.events.iter().filter_map(|event| self.game.seen_by(event, seat(number)));
        let lines = Narration::condense(seen.map(|event| self.game.narrate(&event)));
        let who = |line: &Narration| line.seat.map(|seat| format!("{seat} ")).unwrap_or_default();
        lines.iter().map(|line| format!("{}{line}", who(line))).collect()
    }

    pub fn saw(&self, number: usize, line: &str) -> bool {
        self.seen_by(number).iter().any(|seen| seen == line)
    }
}

/// The first position of a deal, for bots that want these cards.
pub fn dealt(setup: &Setup, wanted: &str, block: u64) -> Play {
    let rules = setup.rules::<Dominion>().unwrap();
    let named = |name| rules.settings().cards().named(name).unwrap();
    let wanted: CardSet = wanted.split(", ").filter(|name| !name.is_empty()).map(named).collect();
    let game = Dominion::new(rules.settings(), &[&wanted], Asking::RealChoices).unwrap();
    let state = game.start(Deal::new(1, block), Seating::default(), &mut ());
    Play { game, state, events: Vec::new() }
}

impl Play {
    /// The first position of another deal of the same match-up.
    pub fn redeal(&mut self, block: u64) -> &mut Play {
        self.game.restart(&mut self.state, Deal::new(1, block), Seating::default(), &mut ());
        self
    }

    pub fn kingdom(&self) -> Vec<&str> {
        let cards = self.view(1).cards();
        cards.names((self.state.board.piles - cards.basic()).iter())
    }
}
