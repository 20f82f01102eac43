//! A game's rules and bots as Python has given them, and positions that Python steps by itself.

use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use winrate::internal;
use winrate_engine::internal::SetupExt;
use winrate_engine::{Deal, Next, Rng, Seat, Seating};
use winrate_strategies::internal::{BotSpec, Experiment};

use crate::errors::{exception, failure, refusal};
use crate::games::games;
use crate::host::{Caller, Handed};
use crate::senses::{Described, NO_ACTION, mark, position_of};
use crate::table::{Matchup, Player, Table, blind_spots, matchup, reward};

/// Rules and bots, with all their files read.
#[pyclass(frozen, module = "winrate._native")]
pub struct Stage {
    experiment: Experiment,
    caller: Arc<Caller>,
}

#[pymethods]
impl Stage {
    /// That of the words which follow a command's name.
    #[new]
    fn new(words: Vec<OsString>, bots: Vec<Handed>, console: Py<PyAny>) -> PyResult<Stage> {
        let caller = Caller::new(&Arc::default(), console, bots);
        let experiment = internal::read_experiment(words, &caller.context()).map_err(exception)?;
        Ok(Stage { experiment, caller })
    }

    /// The one that has been saved as `text`.
    #[staticmethod]
    fn load(text: &str, console: Py<PyAny>) -> PyResult<Stage> {
        let experiment: Experiment = serde_json::from_str(text).map_err(refusal)?;
        if let Some(cause) = games().find(&experiment.game).map_err(refusal)?.outdated(&experiment)
        {
            return Err(refusal(cause));
        }
        Ok(Stage { experiment, caller: Caller::new(&Arc::default(), console, Vec::new()) })
    }

    /// The bot that people meet in a game unless they name another.
    #[staticmethod]
    fn usual_opponent(game: &str) -> PyResult<&'static str> {
        Ok(games().find(game).map_err(refusal)?.opponent())
    }

    /// All of it but Python's own bots, as text.
    fn save(&self) -> PyResult<String> {
        serde_json::to_string(&self.experiment).map_err(failure)
    }

    #[getter]
    fn game(&self) -> &str {
        &self.experiment.game
    }

    #[getter]
    fn players(&self) -> usize {
        self.experiment.players
    }

    #[getter]
    fn names(&self) -> Vec<String> {
        self.experiment.bots.iter().map(|bot| bot.name.clone()).collect()
    }

    /// Whether its games start from a position, in which the seats are fixed.
    #[getter]
    fn is_seated(&self) -> bool {
        self.experiment.is_seated
    }

    /// Gives each entry one of the bots, by position, and says whether Python makes its moves.
    fn seat(&self, entries: Vec<(usize, bool)>) -> PyResult<Seated> {
        let bot = |&(at, _): &(usize, bool)| self.experiment.bots.get(at).cloned();
        let bots: Option<Vec<BotSpec>> = entries.iter().map(bot).collect();
        let bots = bots.filter(|bots| bots.len() == self.experiment.players);
        let bots = bots.ok_or_else(|| refusal("each seat needs one of the bots"))?;
        let player = |(bot, &(_, is_open)): (&BotSpec, &(usize, bool))| match is_open {
            true => Player::Owner,
            false => Player::of(self.caller.function(bot)),
        };
        let players = Vec::from_iter(bots.iter().zip(&entries).map(player));
        let (experiment, caller) =
            (Experiment { bots, ..self.experiment.clone() }, Arc::clone(&self.caller));
        let matchup = matchup(&experiment, &players, &caller.visit.stop);
        let matchup =
            matchup.map_err(|it| caller.visit.take_raised().unwrap_or_else(|| refusal(it)))?;
        Ok(Seated(Arc::new(Lineup { experiment, matchup, caller })))
    }
}

/// A match-up, with what it was made from.
pub struct Lineup {
    /// Its bots are in the order of the entries.
    pub experiment: Experiment,
    pub matchup: Arc<dyn Matchup>,
    pub caller: Arc<Caller>,
}

impl Lineup {
    pub fn seat(&self, index: i64) -> PyResult<Seat> {
        let players = self.experiment.players;
        let seat = usize::try_from(index).ok().and_then(|index| Seat::all(players).nth(index));
        seat.ok_or_else(|| {
            refusal(format!("there is no seat {index}: they are 0 to {}", players - 1))
        })
    }

    /// Why a game cannot go on: a bot's own exception, if it has raised one.
    pub fn failure(&self, cause: &str) -> PyErr {
        let raised = self.caller.visit.take_raised();
        raised.unwrap_or_else(|| failure(format!("the game cannot go on: {cause}")))
    }

    /// What a seat sees, for people.
    pub fn draw(&self, table: &dyn Table, seat: Seat) -> String {
        let seats = Seat::all(self.experiment.players);
        let bots = seats.map(|seat| self.experiment.bots[table.entry(seat)].clone()).collect();
        internal::draw(&table.scene(seat), &Experiment { bots, ..self.experiment.clone() }, seat)
    }
}

/// A stage with a bot for each entry.
#[pyclass(frozen, module = "winrate._native")]
pub struct Seated(pub Arc<Lineup>);

#[pymethods]
impl Seated {
    fn layout(&self, entry: i64) -> PyResult<Described> {
        Ok(self.0.matchup.shape(self.0.seat(entry)?.index()).describe())
    }

    fn warnings(&self) -> Vec<String> {
        let Lineup { matchup, experiment, .. } = &*self.0;
        [matchup.warnings(), blind_spots(&**matchup, experiment)].concat()
    }

    /// Deals the game of a seed that has this number, with the entries in their order.
    fn start(&self, seed: u64, number: u64) -> PyResult<Position> {
        let table =
            Arc::clone(&self.0.matchup).table(Deal::new(seed, number), Seating::default(), false);
        let table = table.and_then(|mut table| table.advance(None).map(|()| table));
        let table = Mutex::new(table.map_err(|cause| self.0.failure(&cause))?);
        Ok(Position { lineup: Arc::clone(&self.0), table })
    }
}

/// One game in progress.
#[pyclass(module = "winrate._native")]
pub struct Position {
    lineup: Arc<Lineup>,
    /// Never locked: Python lends a position to one call at a time.
    table: Mutex<Box<dyn Table>>,
}

/// The seats that share the win, the ending's word, and each seat's reward.
type Ended = (Vec<usize>, &'static str, Vec<i8>);

impl Position {
    fn table(&mut self) -> &mut dyn Table {
        &mut **self.table.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn deciding(&mut self) -> PyResult<Seat> {
        self.table().seat().ok_or_else(|| refusal("the game is over"))
    }

    fn go_on(&mut self, made: Result<(), String>) -> PyResult<()> {
        made.and_then(|()| self.table().advance(None)).map_err(|cause| self.lineup.failure(&cause))
    }
}

#[pymethods]
impl Position {
    fn seat(&mut self) -> Option<usize> {
        self.table().seat().map(Seat::index)
    }

    fn outcome(&mut self) -> PyResult<Option<Ended>> {
        let Next::Over(outcome) = self.table().next() else { return Ok(None) };
        let Experiment { game, players, .. } = &self.lineup.experiment;
        let ending = outcome.ending().word(games().find(game).map_err(refusal)?.facts().endings);
        let rewards = Seat::all(*players).map(|seat| reward(outcome, seat)).collect();
        Ok(Some((outcome.winners().iter().map(Seat::index).collect(), ending, rewards)))
    }

    fn still_in(&mut self) -> Vec<usize> {
        self.table().still_in().iter().map(Seat::index).collect()
    }

    fn points(&mut self) -> Vec<i32> {
        Seat::all(self.lineup.experiment.players).map(|seat| self.table().points(seat)).collect()
    }

    fn turns(&mut self) -> u32 {
        self.table().turns()
    }

    fn moves(&mut self) -> Vec<String> {
        let table = self.table();
        (0..table.actions().len()).map(|legal| table.words(legal)).collect()
    }

    fn actions(&mut self) -> Vec<Option<u32>> {
        self.table().actions().iter().map(|&it| Some(it).filter(|&it| it != NO_ACTION)).collect()
    }

    /// Where the move with these words is among the legal ones.
    fn find_words(&mut self, words: &str) -> PyResult<usize> {
        self.table().parse(words).map_err(refusal)
    }

    /// The same for an action.
    fn find_action(&mut self, action: i64) -> PyResult<usize> {
        let (seat, table) = (self.deciding()?, self.table());
        position_of(action, table.actions())
            .ok_or_else(|| refusal(table.shape(seat).illegal(action)))
    }

    /// Makes the legal move at this position.
    fn make(&mut self, legal: usize) -> PyResult<()> {
        if legal >= self.table().actions().len() {
            return Err(refusal("the move does not fit the game"));
        }
        let made = self.table().make(legal);
        self.go_on(made)
    }

    fn forfeit(&mut self) -> PyResult<()> {
        self.deciding()?;
        self.table().forfeit(String::new());
        self.go_on(Ok(()))
    }

    fn observe<'py>(&mut self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let (seat, table) = (self.lineup.seat(seat)?, self.table());
        let mut observation = vec![0.0; table.shape(seat).inputs()];
        table.observe(seat, &mut Vec::new(), &mut observation);
        Ok(observation.into_pyarray(py))
    }

    fn mask<'py>(&mut self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let (seat, table) = (self.lineup.seat(seat)?, self.table());
        let mut mask = vec![false; table.shape(seat).actions()];
        if table.seat() == Some(seat) {
            mark(table.actions(), &mut mask);
        }
        Ok(mask.into_pyarray(py))
    }

    /// As JSON.
    fn view(&mut self, seat: i64) -> PyResult<String> {
        let seat = self.lineup.seat(seat)?;
        Ok(self.table().json(seat))
    }

    fn draw(&mut self, seat: i64) -> PyResult<String> {
        let (seat, lineup) = (self.lineup.seat(seat)?, Arc::clone(&self.lineup));
        Ok(lineup.draw(self.table(), seat))
    }

    /// As a position file.
    fn write(&mut self) -> PyResult<String> {
        let seat = self.deciding()?;
        let file = self.table().write_position(seat).map_err(refusal)?;
        let Experiment { game, players, setup, .. } = &self.lineup.experiment;
        Ok(setup.position_text(game, *players, &file))
    }

    fn copy(&mut self) -> Position {
        Position { lineup: Arc::clone(&self.lineup), table: Mutex::new(self.table().copy()) }
    }

    /// Deals afresh all that a seat cannot know.
    fn sample(&mut self, seat: i64, seed: u64) -> PyResult<()> {
        let (seat, _) = (self.lineup.seat(seat)?, self.deciding()?);
        self.table().sample(seat, &mut Rng::new(seed));
        Ok(())
    }
}
