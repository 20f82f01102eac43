//! The decisions of bots, as arrays.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;
use winrate::internal::{Host, read_experiment};
use winrate_engine::internal::{MAX_THREADS, seating_of};
use winrate_engine::{Deal, Ending, Next, Seat};
use winrate_strategies::internal::Experiment;

use crate::errors::{exception, failure, refusal};
use crate::host::{Caller, Handed};
use crate::senses::{Described, Shape, mark, matrix};
use crate::table::{Matchup, Player, Table, matchup, reward};
use crate::visit::Visit;

/// The pieces of work for each thread. Each makes its bots anew.
const PIECES_PER_THREAD: u64 = 16;
/// Progress is shown at most this often in all.
const REPORTS: u64 = 100;

/// A row for each decision.
#[derive(Default)]
struct Rows {
    observations: Vec<i16>,
    masks: Vec<bool>,
    actions: Vec<i64>,
    seats: Vec<i64>,
    bots: Vec<i64>,
    games: Vec<i64>,
    results: Vec<f32>,
    forfeits: u64,
    unfinished: u64,
}

impl Rows {
    fn append(&mut self, other: Rows) {
        self.observations.extend(other.observations);
        self.masks.extend(other.masks);
        self.actions.extend(other.actions);
        self.seats.extend(other.seats);
        self.bots.extend(other.bots);
        self.games.extend(other.games);
        self.results.extend(other.results);
        self.forfeits += other.forfeits;
        self.unfinished += other.unfinished;
    }
}

struct Recorder {
    matchup: Arc<dyn Matchup>,
    /// For each entry, the position of its bot, if that is recorded.
    recorded: Vec<Option<usize>>,
    /// An entry that is.
    first: usize,
    is_seated: bool,
    seed: u64,
}

impl Recorder {
    fn new(
        experiment: &Experiment,
        only: Option<usize>,
        seed: u64,
        visit: &Visit,
    ) -> PyResult<Recorder> {
        let (count, players) = (experiment.bots.len(), experiment.players);
        if count > players {
            return Err(refusal(format!("{count} bots do not fit at one table of {players}")));
        }
        let bots = (0..players).map(|entry| experiment.bots[entry % count].clone()).collect();
        let seated = Experiment { bots, ..experiment.clone() };
        let matchup =
            matchup(&seated, &vec![Player::Bot; players], &visit.stop).map_err(refusal)?;
        let is_wanted = |bot: &usize| only.is_none_or(|only| only == *bot);
        let recorded =
            Vec::from_iter((0..players).map(|entry| Some(entry % count).filter(is_wanted)));
        let Some(first) = recorded.iter().position(Option::is_some) else {
            return Err(refusal(format!("`only` is the position of a bot: 0 to {}", count - 1)));
        };
        let differs = |entry| matchup.shape(entry).meaning != matchup.shape(first).meaning;
        if (0..players).any(|entry| recorded[entry].is_some() && differs(entry)) {
            let cause = "the bots bring different cards, and so have different layouts";
            return Err(refusal(format!("{cause}\nhelp: record one of them, with only=0")));
        }
        Ok(Recorder { matchup, recorded, first, is_seated: experiment.is_seated, seed })
    }

    fn shape(&self) -> &Shape {
        self.matchup.shape(self.first)
    }

    fn play(
        &self,
        game: u64,
        table: &mut Option<Box<dyn Table>>,
        rows: &mut Rows,
    ) -> Result<(), String> {
        let (deal, shape) = (Deal::new(self.seed, game), self.shape());
        let seating = seating_of(self.recorded.len(), if self.is_seated { 0 } else { game });
        let table = match table {
            Some(table) => table.deal(deal, seating).map(|()| table)?,
            none => none.insert(Arc::clone(&self.matchup).table(deal, seating, false)?),
        };
        let (mut room, mut seats) = (Vec::new(), Vec::<Seat>::new());
        table.advance(Some(&mut |table, seat, action| {
            let Some(bot) = self.recorded[table.entry(seat)] else { return };
            let (inputs, actions) = (rows.observations.len(), rows.masks.len());
            rows.observations.resize(inputs + shape.inputs(), 0);
            table.observe(seat, &mut room, &mut rows.observations[inputs..]);
            rows.masks.resize(actions + shape.actions(), false);
            mark(table.actions(), &mut rows.masks[actions..]);
            rows.actions.push(action.into());
            rows.bots.push(bot as i64);
            seats.push(seat);
        }))?;
        let Next::Over(outcome) = table.next() else { unreachable!("bots have all the seats") };
        rows.seats.extend(seats.iter().map(|seat| seat.index() as i64));
        rows.games.extend(seats.iter().map(|_| game as i64));
        rows.results.extend(seats.iter().map(|&seat| f32::from(reward(outcome, seat))));
        rows.forfeits += u64::from(matches!(outcome.ending(), Ending::Forfeit(_)));
        rows.unfinished += u64::from(outcome.ending() == Ending::Unfinished);
        Ok(())
    }

    fn play_all(&self, games: u64, threads: usize, host: &dyn Host) -> PyResult<Rows> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(failure)?;
        let (size, played) =
            (games.div_ceil(threads as u64 * PIECES_PER_THREAD), AtomicU64::new(0));
        let piece = |piece: u64| {
            let (mut table, mut rows) = (None, Rows::default());
            for game in piece * size..games.min((piece + 1) * size) {
                let failed = |cause| failure(format!("game {game} cannot go on: {cause}"));
                self.play(game, &mut table, &mut rows).map_err(failed)?;
                let done = played.fetch_add(1, Ordering::Relaxed) + 1;
                if done.is_multiple_of(games.div_ceil(REPORTS)) {
                    host.show_progress(&format!("{done}/{games} games"));
                }
            }
            Ok(rows)
        };
        let pieces: PyResult<Vec<Rows>> =
            pool.install(|| (0..games.div_ceil(size)).into_par_iter().map(piece).collect());
        let mut all = Rows::default();
        pieces?.into_iter().for_each(|rows| all.append(rows));
        Ok(all)
    }
}

/// Plays games at one table. Gives the arrays by name, their layout, and the bots' names.
#[pyfunction]
pub fn record(
    py: Python<'_>,
    words: Vec<OsString>,
    bots: Vec<Handed>,
    console: Py<PyAny>,
    plan: (u64, u64, Option<usize>, usize),
) -> PyResult<(Bound<'_, PyDict>, Described, Vec<String>)> {
    let (games, seed, only, threads) = plan;
    let (recorder, rows, names) = Visit::patiently(py, |visit| {
        let caller = Caller::new(visit, console, bots);
        let experiment = read_experiment(words, &caller.context()).map_err(exception)?;
        let recorder = Recorder::new(&experiment, only, seed, visit)?;
        let warn = |text: String| caller.say(&format!("warning: {text}"));
        recorder.matchup.warnings().into_iter().for_each(warn);
        let rows = recorder.play_all(games.max(1), threads.clamp(1, MAX_THREADS), &*caller)?;
        for (count, how) in [(rows.forfeits, "forfeited"), (rows.unfinished, "unfinished")] {
            if count > 0 {
                warn(format!("{count} of the {games} games were {how}"));
            }
        }
        Ok((recorder, rows, experiment.bots.into_iter().map(|bot| bot.name).collect()))
    })?;
    let (arrays, shape) = (PyDict::new(py), recorder.shape());
    arrays.set_item("observations", matrix(py, rows.observations, shape.inputs()))?;
    arrays.set_item("masks", matrix(py, rows.masks, shape.actions()))?;
    let Rows { actions, seats, games, bots, results, .. } = rows;
    for (name, numbers) in
        [("actions", actions), ("seats", seats), ("games", games), ("bots", bots)]
    {
        arrays.set_item(name, numbers.into_pyarray(py))?;
    }
    arrays.set_item("results", results.into_pyarray(py))?;
    Ok((arrays, shape.describe(), names))
}
