//! One game in progress, with every step asked, at which people and bots sit.

use serde::{Deserialize, Serialize};

use super::position::{Attempt, Position, PositionOf};
use crate::core::outset::Outset;
use crate::core::rules::RulesExt;
use crate::extras::Extras;
use crate::scene::{FirstPlayer, Scene};
use crate::wording::counted;
use crate::{
    Asking, Deal, Ending, Entrant, Fault, Game, InputError, Narration, Next, Outcome, PositionFile,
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
    /// The same where the seats do not rotate, as from a position.
    Seated(u64),
}

impl Round {
    /// Its deal's number, who sits where, and how the first player was found.
    fn open(self, players: usize, seed: u64, first: FirstPlayer) -> (u64, Seating, Vec<Narration>) {
        match self {
            Round::Friendly { deal, due } => {
                let mut rng = Deal::new(seed, deal).shared(OPENING_STREAM);
                let (first, preface) = first.find(players, due % players, &mut rng);
                (deal, Seating::in_block(players, 0, first), preface)
            }
            Round::Seated(number) => (number.saturating_sub(1), Seating::default(), Vec::new()),
            Round::Tournament(number) => {
                let (before, players) = (number.saturating_sub(1), players as u64);
                let (block, rotation) = (before / players, (before % players) as usize);
                (block, Seating::in_block(players as usize, block, rotation), Vec::new())
            }
        }
    }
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
pub struct GameTable {
    position: Box<dyn Position>,
    /// Of the players.
    names: Vec<String>,
    warnings: Vec<String>,
    max_moves: u64,
    block: u64,
    is_seated: bool,
    deal: Deal,
    seating: Seating,
    /// How the first player was found.
    preface: Vec<Narration>,
    moves: Vec<(Seat, String)>,
    forfeit: Option<(Seat, String)>,
}

impl GameTable {
    /// Deals a game to one entrant for each player. A person's entrant gives their hints.
    pub fn new<G: Game>(
        extras: Extras<G>,
        rules: &Rules<G>,
        entrants: Vec<Entrant<G>>,
        seed: u64,
        round: Round,
    ) -> Result<GameTable, InputError> {
        let (players, settings) = (rules.players(), rules.settings());
        if entrants.len() != players {
            let given = counted(entrants.len() as i64, "player");
            return Err(InputError::new(format!("{players} seats have {given}")));
        }
        let game = rules.game(&Vec::from_iter(&entrants), Asking::Everything)?;
        let (mut names, mut warnings) = (Vec::new(), game.warnings());
        for entrant in &entrants {
            names.push(entrant.name().to_owned());
            if let Some(lack) = rules.shortfall(entrant) {
                warnings.push(format!("{} {lack}", entrant.name()));
            }
        }
        let (block, seating, preface) = round.open(players, seed, extras.opening(settings).first);
        let deal = Deal::new(seed, block);
        Ok(GameTable {
            position: Box::new(PositionOf::new(
                game,
                extras,
                entrants,
                deal,
                seating,
                rules.known(),
            )),
            names,
            warnings,
            max_moves: rules.max_moves(),
            block,
            is_seated: matches!(round, Round::Seated(_)),
            deal,
            seating,
            preface,
            moves: Vec::new(),
            forfeit: None,
        })
    }

    fn deciding(&self) -> Result<Seat, InputError> {
        match self.next() {
            Next::Decide(seat) => Ok(seat),
            Next::Over(_) => Err(InputError::new("the game is over")),
        }
    }

    /// A stream for each move, so that a hint, an undo or a load changes no later choice.
    fn bot_rng(&self, seat: Seat) -> Rng {
        Rng::new(self.deal.bot(seat).word().wrapping_add(self.moves.len() as u64))
    }

    fn settle(&mut self, seat: Seat, (words, made): Attempt) -> Result<(), TableError> {
        match made {
            Ok(()) => {
                self.moves.push((seat, words));
                self.dismiss_bots_if_over();
                Ok(())
            }
            Err(Fault::Illegal) => {
                Err(InputError::new(format!("`{words}` is not a legal move")).into())
            }
            Err(Fault::Fatal(cause)) => {
                self.rewind(self.moves.len());
                Err(TableError::Fatal(cause.into()))
            }
        }
    }

    fn dismiss_bots_if_over(&mut self) {
        if let Next::Over(outcome) = self.next() {
            self.position.dismiss_bots(outcome);
        }
    }

    /// What the players should hear before the first move.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> usize {
        self.seating.entry(seat)
    }

    /// The name that the rules give to whoever sits in a seat.
    pub fn seat_name(&self, seat: Seat) -> Option<&str> {
        self.position.seat_name(seat)
    }

    /// Who must decide, or how the game ended.
    pub fn next(&self) -> Next {
        let left = || self.position.still_in();
        match (&self.forfeit, self.position.next()) {
            (&Some((seat, _)), _) => {
                Next::Over(Outcome::new(left().without(seat), Ending::Forfeit(seat)))
            }
            (_, Next::Decide(_)) if self.moves.len() as u64 >= self.max_moves => {
                Next::Over(Outcome::new(left(), Ending::Unfinished))
            }
            (_, next) => next,
        }
    }

    /// What a seat sees.
    pub fn scene(&self, seat: Seat) -> Scene {
        self.position.scene(seat)
    }

    /// A seat's score, hidden parts included.
    pub fn points(&self, seat: Seat) -> i32 {
        self.position.points(seat)
    }

    /// The turns of all players together, the one in progress included.
    pub fn turns(&self) -> u32 {
        self.position.turns()
    }

    /// What the seat that must decide knows, as a position file.
    pub fn write_position(&self) -> Result<PositionFile, InputError> {
        self.position.write(self.deciding()?)
    }

    /// What the bot did, if one has forfeited.
    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_ref().map(|(_, cause)| cause.as_str())
    }

    /// How many things have happened.
    pub fn events(&self) -> usize {
        self.preface.len() + self.position.events()
    }

    /// What has happened since the first `skipped` events: as a seat saw it, or else all of it.
    pub fn log(&self, watcher: Option<Seat>, skipped: usize) -> Vec<Narration> {
        let events = skipped.saturating_sub(self.preface.len())..self.position.events();
        let told = events.filter_map(|event| self.position.narrate(event, watcher));
        Narration::condense(self.preface.iter().skip(skipped).cloned().chain(told))
    }

    /// The moves so far, in words, each with the seat that made it.
    pub fn moves(&self) -> &[(Seat, String)] {
        &self.moves
    }

    /// The move that a tournament would make here without asking.
    pub fn routine_move(&self) -> Option<String> {
        self.position.routine_move(self.deciding().ok()?)
    }

    /// What the bot of the seat that must decide would do.
    pub fn hint(&mut self) -> Result<String, String> {
        let seat = self.deciding().map_err(|over| over.to_string())?;
        let hint = self.position.hint(seat, &mut self.bot_rng(seat));
        hint.map_err(|fault| format!("the bot has no move: {fault}"))
    }

    /// Makes a move for the seat that must decide.
    pub fn play(&mut self, words: &str) -> Result<(), TableError> {
        let seat = self.deciding()?;
        let attempt = self.position.play(seat, words)?;
        self.settle(seat, attempt)
    }

    /// Has the bot of the seat that must decide make its move, or forfeit.
    pub fn ask_bot(&mut self) -> Result<(), TableError> {
        let seat = self.deciding()?;
        let cause = match self.position.ask_bot(seat, &mut self.bot_rng(seat)) {
            Ok(attempt) => match self.settle(seat, attempt) {
                Err(TableError::Refused(illegal)) => illegal.to_string(),
                made => return made,
            },
            Err(fault) if fault.is_fatal => {
                let name = &self.names[self.player(seat)];
                return Err(TableError::Fatal(format!("{name} failed: {fault}")));
            }
            Err(fault) => fault.to_string(),
        };
        self.forfeit = Some((seat, cause));
        self.dismiss_bots_if_over();
        Ok(())
    }

    /// Takes back all but the first `kept` moves.
    pub fn rewind(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.forfeit = None;
        self.position.rewind(kept);
    }

    /// The game that follows this one.
    pub fn next_round(&self) -> Round {
        if self.is_seated {
            return Round::Seated(self.block.wrapping_add(2));
        }
        let last = self.scene(Seat::FIRST).active.unwrap_or_default();
        let due = self.player(last.next(self.names.len()));
        Round::Friendly { deal: self.block.wrapping_add(1), due }
    }
}

/// The rules whose games go on from where these `moves` leave a table, as the seat that must then
/// decide knows it. No bot is made.
pub fn resumed<G: Game>(
    extras: Extras<G>,
    rules: &Rules<G>,
    entrants: Vec<Entrant<G>>,
    (seed, round): (u64, Round),
    moves: &[String],
) -> Result<Rules<G>, InputError> {
    let (players, first) = (rules.players(), extras.opening(rules.settings()).first);
    if entrants.len() != players {
        return Err(InputError::new("the saved game's players do not fit its seats"));
    }
    let entries: Vec<&G::Entry> = entrants.iter().map(Entrant::entry).collect();
    let game = rules.game(&Vec::from_iter(&entrants), Asking::Everything)?;
    let rules = &rules.amended_by(&Vec::from_iter(&entrants));
    let entries = rules.entries(&entries).into_iter().cloned().collect();
    let (block, seating, _) = round.open(players, seed, first);
    let deal = Deal::new(seed, block);
    let mut position = PositionOf::new(game, extras, entrants, deal, seating, rules.known());
    let seat = replay(&mut position, moves)?;
    Ok(rules.going_on_from(Outset::new(entries, position.state, seat)))
}

/// Gives the seat that must decide after the moves.
fn replay(position: &mut dyn Position, moves: &[String]) -> Result<Seat, InputError> {
    for (number, words) in (1..).zip(moves) {
        let is_made = matches!(position.next(), Next::Decide(seat)
            if matches!(position.play(seat, words), Ok((_, Ok(())))));
        if !is_made {
            let cause = format!("move {number} of the saved game, `{words}`, does not fit it");
            return Err(InputError::new(cause));
        }
    }
    match position.next() {
        Next::Decide(seat) => Ok(seat),
        Next::Over(_) => Err(InputError::new("the saved game is over")
            .with_help("analyse with --review goes through its decisions")),
    }
}
