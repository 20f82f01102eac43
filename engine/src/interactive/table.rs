//! One game in progress, with every step asked, at which people and bots sit.

use serde::{Deserialize, Serialize};

use crate::core::game::still_in;
use crate::extras::Extras;
use crate::scene::{Opening, Scene};
use crate::{
    Asking, Bot, BySeat, Deal, Ending, Entrant, Fault, Game, InputError, Narration, Next, Outcome,
    Rng, Rules, Seat, Seating,
};

/// No game numbers a source of luck this high.
const OPENING_STREAM: u8 = u8::MAX;

/// Which game of a seed a table plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    /// One between people, who find the first player as the game has them do.
    Friendly {
        /// How many games came before it.
        deal: u64,
        /// The player whose turn it would be, counted from 0.
        due: usize,
    },
    /// The game of a tournament's match-up that has this number, counted from 1.
    Tournament(u64),
}

/// Why a table has not moved on. It is as it was.
#[derive(Clone, Debug, thiserror::Error)]
pub enum TableError {
    /// The move is not legal.
    #[error(transparent)]
    Refused(#[from] InputError),
    /// A card or a bot has failed.
    #[error("the game cannot go on: {0}")]
    Fatal(String),
}

/// A table of any game. Its players are counted from 0, in the order given; each has a seat.
pub trait AnyTable {
    /// What the players should hear before the first move.
    fn warnings(&self) -> Vec<String>;

    /// The player in a seat.
    fn player(&self, seat: Seat) -> usize;

    /// The name that the rules give to whoever sits in a seat.
    fn seat_name(&self, seat: Seat) -> Option<&str>;

    /// Who must decide, or how the game ended.
    fn next(&self) -> Next;

    /// What a seat sees.
    fn scene(&self, seat: Seat) -> Scene;

    /// A seat's score, hidden parts included.
    fn points(&self, seat: Seat) -> i32;

    /// What the bot did, if one has forfeited.
    fn forfeit(&self) -> Option<&str>;

    /// How many things have happened.
    fn events(&self) -> usize;

    /// What has happened since the first `skipped` events: as a seat saw it, or else all of it.
    fn log(&self, watcher: Option<Seat>, skipped: usize) -> Vec<Narration>;

    /// The moves so far, in words, each with the seat that made it.
    fn moves(&self) -> &[(Seat, String)];

    /// The move that a tournament would make here without asking.
    fn routine_move(&self) -> Option<String>;

    /// What the bot of the seat that must decide would do.
    fn hint(&mut self) -> Result<String, String>;

    /// Makes a move for the seat that must decide.
    fn play(&mut self, words: &str) -> Result<(), TableError>;

    /// Has the bot of the seat that must decide make its move, or forfeit.
    fn ask_bot(&mut self) -> Result<(), TableError>;

    /// Takes back all but the first `kept` moves.
    fn rewind(&mut self, kept: usize);

    /// The game that follows this one.
    fn next_round(&self) -> Round;
}

/// A table of one game.
pub struct GameTable<G: Game> {
    game: G,
    extras: Extras<G>,
    entrants: Vec<Entrant<G>>,
    shortfalls: Vec<String>,
    max_moves: u64,
    block: u64,
    deal: Deal,
    seating: Seating,
    /// How the first player was found.
    preface: Vec<Narration>,
    /// Made when first asked, so that looking at a stored game starts no program.
    bots: BySeat<Option<Box<dyn Bot<G>>>>,
    state: G::State,
    events: Vec<G::Event>,
    chosen: Vec<G::Move>,
    written: Vec<(Seat, String)>,
    forfeit: Option<(Seat, String)>,
}

impl<G: Game> GameTable<G> {
    /// Deals a game to one entrant for each player. A person's entrant gives their hints.
    pub fn new(
        extras: Extras<G>,
        rules: &Rules<G>,
        entrants: Vec<Entrant<G>>,
        seed: u64,
        round: Round,
    ) -> Result<GameTable<G>, InputError> {
        let players = rules.players();
        if entrants.len() != players {
            return Err(InputError::new(format!(
                "{players} seats have {}",
                crate::wording::counted(entrants.len() as i64, "player")
            )));
        }
        let entries: Vec<&G::Entry> = entrants.iter().map(Entrant::entry).collect();
        let game = G::new(rules.settings(), &entries, Asking::Everything)?;
        let shortfalls = entrants.iter().filter_map(|entrant| {
            let lack = G::shortfall(rules.settings(), entrant.entry())?;
            Some(format!("{} {lack}", entrant.name()))
        });
        let (block, seating, preface) = match round {
            Round::Friendly { deal, due } => {
                let mut rng = Deal::new(seed, deal).shared(OPENING_STREAM);
                let Opening { first, .. } = extras.opening(rules.settings());
                let (first, preface) = first.find(players, due % players, &mut rng);
                (deal, Seating::in_block(players, 0, first), preface)
            }
            Round::Tournament(number) => {
                let (before, players) = (number.saturating_sub(1), players as u64);
                let (block, rotation) = (before / players, (before % players) as usize);
                (block, Seating::in_block(players as usize, block, rotation), Vec::new())
            }
        };
        let (deal, mut events) = (Deal::new(seed, block), Vec::new());
        Ok(GameTable {
            shortfalls: shortfalls.collect(),
            state: game.start(deal, seating, &mut events),
            game,
            extras,
            entrants,
            max_moves: rules.max_moves(),
            block,
            deal,
            seating,
            preface,
            bots: BySeat::default(),
            events,
            chosen: Vec::new(),
            written: Vec::new(),
            forfeit: None,
        })
    }

    fn deciding(&self) -> Result<Seat, InputError> {
        match self.next() {
            Next::Decide(seat) => Ok(seat),
            Next::Over(_) => Err(InputError::new("the game is over")),
        }
    }

    fn bot_move(&mut self, seat: Seat) -> Result<G::Move, crate::BotFault> {
        let view = self.game.view(&self.state, seat);
        if let Some(routine) = self.game.routine_move(&view) {
            return Ok(routine);
        }
        let bot = self.bots[seat].get_or_insert_with(|| {
            let mut bot = self.entrants[self.seating.entry(seat)].bot();
            bot.begin(&self.game, seat);
            bot
        });
        // A stream for each move, so that a hint, an undo or a load changes no later choice.
        let mut rng = Rng::new(self.deal.bot(seat).word().wrapping_add(self.chosen.len() as u64));
        bot.choose(&self.game, &view, &mut rng)
    }

    fn apply(&mut self, seat: Seat, chosen: G::Move) -> Result<(), TableError> {
        let words = self.game.write_move(&self.game.view(&self.state, seat), chosen);
        match self.game.apply(&mut self.state, chosen, &mut self.events) {
            Ok(()) => {}
            Err(Fault::Illegal) => {
                return Err(InputError::new(format!("`{words}` is not a legal move")).into());
            }
            Err(Fault::Fatal(cause)) => {
                self.rewind(self.chosen.len());
                return Err(TableError::Fatal(cause.into()));
            }
        }
        self.chosen.push(chosen);
        self.written.push((seat, words));
        self.dismiss_bots_if_over();
        Ok(())
    }

    fn dismiss_bots_if_over(&mut self) {
        let Next::Over(outcome) = self.next() else { return };
        for seat in Seat::all(self.entrants.len()) {
            if let Some(mut bot) = self.bots[seat].take() {
                bot.end(&self.game, &self.game.view(&self.state, seat), outcome);
            }
        }
    }
}

impl<G: Game> AnyTable for GameTable<G> {
    fn warnings(&self) -> Vec<String> {
        [self.game.warnings(), self.shortfalls.clone()].concat()
    }

    fn player(&self, seat: Seat) -> usize {
        self.seating.entry(seat)
    }

    fn seat_name(&self, seat: Seat) -> Option<&str> {
        (self.extras.seat_name)(&self.game, seat)
    }

    fn next(&self) -> Next {
        let left = || still_in(&self.game, &self.state, self.entrants.len());
        match (&self.forfeit, self.game.next(&self.state)) {
            (&Some((seat, _)), _) => {
                Next::Over(Outcome::new(left().without(seat), Ending::Forfeit(seat)))
            }
            (_, Next::Decide(_)) if self.chosen.len() as u64 >= self.max_moves => {
                Next::Over(Outcome::new(left(), Ending::Unfinished))
            }
            (_, next) => next,
        }
    }

    fn scene(&self, seat: Seat) -> Scene {
        (self.extras.scene)(&self.game, &self.state, seat)
    }

    fn points(&self, seat: Seat) -> i32 {
        self.game.points(&self.state, seat)
    }

    fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_ref().map(|(_, cause)| cause.as_str())
    }

    fn events(&self) -> usize {
        self.preface.len() + self.events.len()
    }

    fn log(&self, watcher: Option<Seat>, skipped: usize) -> Vec<Narration> {
        let events = self.events.iter().skip(skipped.saturating_sub(self.preface.len()));
        let seen = events.filter_map(|event| match watcher {
            Some(seat) => self.game.seen_by(event, seat),
            None => Some(event.clone()),
        });
        let told = seen.map(|event| self.game.narrate(&event));
        Narration::condense(self.preface.iter().skip(skipped).cloned().chain(told))
    }

    fn moves(&self) -> &[(Seat, String)] {
        &self.written
    }

    fn routine_move(&self) -> Option<String> {
        let view = self.game.view(&self.state, self.deciding().ok()?);
        Some(self.game.write_move(&view, self.game.routine_move(&view)?))
    }

    fn hint(&mut self) -> Result<String, String> {
        let seat = self.deciding().map_err(|over| over.to_string())?;
        let chosen =
            self.bot_move(seat).map_err(|fault| format!("the bot has no move: {fault}"))?;
        Ok(self.game.write_move(&self.game.view(&self.state, seat), chosen))
    }

    fn play(&mut self, words: &str) -> Result<(), TableError> {
        let seat = self.deciding()?;
        let chosen = self.game.parse_move(&self.game.view(&self.state, seat), words)?;
        self.apply(seat, chosen)
    }

    fn ask_bot(&mut self) -> Result<(), TableError> {
        let seat = self.deciding()?;
        let cause = match self.bot_move(seat) {
            Ok(chosen) => match self.apply(seat, chosen) {
                Err(TableError::Refused(illegal)) => illegal.to_string(),
                made => return made,
            },
            Err(fault) if fault.is_fatal => {
                let name = self.entrants[self.player(seat)].name();
                return Err(TableError::Fatal(format!("{name} failed: {fault}")));
            }
            Err(fault) => fault.to_string(),
        };
        self.forfeit = Some((seat, cause));
        self.dismiss_bots_if_over();
        Ok(())
    }

    fn rewind(&mut self, kept: usize) {
        self.chosen.truncate(kept);
        self.written.truncate(kept);
        self.events.clear();
        self.forfeit = None;
        // A program that stayed would know what is to come.
        self.bots = BySeat::default();
        self.state = self.game.start(self.deal, self.seating, &mut self.events);
        for &chosen in &self.chosen {
            let made = self.game.apply(&mut self.state, chosen, &mut self.events);
            made.expect("the same deal takes the same moves");
        }
    }

    fn next_round(&self) -> Round {
        let last = self.scene(Seat::FIRST).active.unwrap_or_default();
        let due = self.player(last.next(self.entrants.len()));
        Round::Friendly { deal: self.block.wrapping_add(1), due }
    }
}
