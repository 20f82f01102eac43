//! For tests of a game's rules: plays moves by their words, and writes heaps of cards as
//! `2 Scout, Viper`.

use super::{Card, Catalogue};
use crate::conformance::positions::sketch;
use crate::core::setup::SetupExt;
use crate::{Asking, Deal, Game, Moves, Narration, Next, Seat, Seating, Setup};

/// Seats are numbered from 1.
pub(crate) fn seat(number: usize) -> Seat {
    Seat::all(4).nth(number - 1).unwrap()
}

/// In table order.
pub(crate) fn write_cards(catalogue: &Catalogue, cards: impl Iterator<Item = Card>) -> String {
    super::zones::write_heap(catalogue, cards)
}

/// The message with which `--set` refuses these settings.
#[track_caller]
pub(crate) fn refusal<G: Game>(settings: &[&str]) -> String {
    let setup = settings.iter().fold(Setup::default(), |setup, setting| setup.set(setting));
    setup.rules::<G>().err().expect("the settings are accepted").to_string()
}

/// A position in which seats own only the cards that a test gives them, with the keys of a file.
#[derive(Clone)]
pub(crate) struct Sketch {
    pub(crate) setup: Setup,
    /// The seat whose keys are being given.
    pub(crate) seat: usize,
}

impl Sketch {
    pub(crate) fn new() -> Sketch {
        Sketch { setup: sketch(), seat: 1 }
    }

    pub(crate) fn set(self, assignment: &str) -> Sketch {
        Sketch { setup: self.setup.set(assignment), ..self }
    }

    pub(crate) fn of_seat(self, key: &str, value: &str) -> Sketch {
        let assignment = format!("position.seat.{}.{key}={value}", self.seat);
        self.set(&assignment)
    }

    /// With every step asked.
    pub(crate) fn start<G: Game>(self) -> Play<G> {
        let seats = 1..=self.setup.players_or(G::DEFAULT_PLAYERS);
        let setup =
            seats.fold(self.setup, |it, seat| it.set(&format!("position.seat.{seat}.cards=")));
        Play::dealt(&setup, Asking::Everything, 0)
    }
}

/// A game in progress.
pub(crate) struct Play<G: Game> {
    pub(crate) game: G,
    pub(crate) state: G::State,
    pub(crate) events: Vec<G::Event>,
}

impl<G: Game> Play<G> {
    /// The first position of a deal.
    pub(crate) fn dealt(setup: &Setup, asking: Asking, block: u64) -> Play<G> {
        let (rules, entry) = (setup.rules::<G>().unwrap(), G::Entry::default());
        let game = G::new(rules.settings(), &vec![&entry; rules.players()], asking).unwrap();
        let mut events = Vec::new();
        let state = game.start(Deal::new(1, block), Seating::default(), &mut events);
        Play { game, state, events }
    }

    /// Makes the moves of a list with commas, each for whoever is asked.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) -> &mut Play<G> {
        for words in moves.split(", ") {
            let chosen = self.game.parse_move(&self.view(self.asked()), words).unwrap();
            self.game.apply(&mut self.state, chosen, &mut self.events).unwrap();
        }
        self
    }

    pub(crate) fn view(&self, number: usize) -> G::View<'_> {
        self.game.view(&self.state, seat(number))
    }

    #[track_caller]
    pub(crate) fn asked(&self) -> usize {
        match self.game.next(&self.state) {
            Next::Decide(seat) => seat.index() + 1,
            Next::Over(_) => panic!("the game is over"),
        }
    }

    /// The legal moves whose words start so.
    #[track_caller]
    pub(crate) fn moves(&self, start: &str) -> Vec<String> {
        let (view, mut moves) = (self.view(self.asked()), Moves::new());
        self.game.moves(&view, &mut moves);
        let written = moves.iter().map(|&legal| self.game.write_move(&view, legal));
        written.filter(|words| words.starts_with(start)).collect()
    }

    /// Whether some legal move starts with these words.
    #[track_caller]
    pub(crate) fn allows(&self, start: &str) -> bool {
        !self.moves(start).is_empty()
    }

    pub(crate) fn points(&self, number: usize) -> i32 {
        self.game.points(&self.state, seat(number))
    }

    pub(crate) fn turns(&self) -> u32 {
        self.game.turns(&self.state)
    }

    /// How the game ended, and who won.
    pub(crate) fn outcome(&self) -> Option<(&'static str, Vec<usize>)> {
        let Next::Over(outcome) = self.game.next(&self.state) else { return None };
        let winners = outcome.winners().iter().map(|seat| seat.index() + 1);
        Some((outcome.ending().word(G::ENDINGS), winners.collect()))
    }

    /// Whether a seat has seen a line such as `2 draws a card ×5`.
    pub(crate) fn saw(&self, number: usize, wanted: &str) -> bool {
        let seen = self.events.iter().filter_map(|event| self.game.seen_by(event, seat(number)));
        let lines = Narration::condense(seen.map(|event| self.game.narrate(&event)));
        lines.iter().any(|line| line.seat.is_some_and(|seat| format!("{seat} {line}") == wanted))
    }
}
