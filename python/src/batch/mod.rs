//! Many games that are stepped at once: what Gymnasium's environments are made of.

mod row;

use std::sync::{Arc, Mutex, PoisonError};

use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::prelude::*;
use winrate_engine::internal::MAX_THREADS;
use winrate_engine::{Ending, Seat};

use crate::crew::Crew;
use crate::errors::refusal;
use crate::senses::{Shape, matrix};
use crate::stage::{Lineup, Seated};
use crate::table::{Player, Table, ask_policies, reward};
use row::{End, Row, Terms};

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Matrix<'py, T> = Bound<'py, PyArray2<T>>;

/// The observations, the masks and the seats that they are of.
type Sight<'py> = (Matrix<'py, f32>, Matrix<'py, bool>, Vector<'py, i64>);
/// For each game: the reward of the seat that has acted, that of every seat, and whether it has
/// terminated or is truncated.
type Fates<'py> = (Vector<'py, f32>, Matrix<'py, f32>, Vector<'py, bool>, Vector<'py, bool>);
/// The last observation of each game that has made room for the next, by its row.
type Farewells<'py> = Vec<(usize, Vector<'py, f32>)>;
/// Of one game: the observation, the mask, the seat, the reward, terminated and truncated.
type Single<'py> = (Vector<'py, f32>, Vector<'py, bool>, usize, f32, bool, bool);

/// Whether a game has ended by the rules, and whether by a limit.
fn ends(end: Option<&End>) -> (bool, bool) {
    end.map_or((false, false), |End { outcome, seat, .. }| {
        let is_cut = outcome.ending() == Ending::Unfinished && outcome.winners().contains(*seat);
        (!is_cut, is_cut)
    })
}

fn own_reward(end: Option<&End>) -> f32 {
    end.map_or(0.0, |end| reward(end.outcome, end.seat).into())
}

/// Games in which Python plays the same entries.
#[pyclass(module = "winrate._native")]
pub struct Batch {
    lineup: Arc<Lineup>,
    terms: Terms,
    /// The first of those entries.
    learner: usize,
    size: usize,
    /// None until the first reset, and after a failure. Never locked, as a position's table.
    rows: Mutex<Vec<Row>>,
    crew: Crew,
}

impl Batch {
    fn rows(&mut self) -> &mut Vec<Row> {
        self.rows.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn shape(&self) -> &Shape {
        self.terms.matchup.shape(self.learner)
    }

    fn check_begun(&mut self) -> PyResult<()> {
        match self.rows().is_empty() {
            true => Err(refusal("no game is in progress; call reset() first")),
            false => Ok(()),
        }
    }

    fn check(&mut self, actions: &[i64]) -> PyResult<()> {
        self.check_begun()?;
        if actions.len() != self.size {
            return Err(refusal(format!(
                "{} games were given {} actions",
                self.size,
                actions.len()
            )));
        }
        let count = self.shape().actions() as i64;
        let stray = actions.iter().find(|action| !(0..count).contains(action));
        stray.map_or(Ok(()), |&action| Err(refusal(self.shape().illegal(action))))
    }

    /// Takes the actions, if any, and plays on. Gives the observations and the masks.
    fn play(&mut self, mut actions: Option<&[i64]>) -> Result<(Vec<f32>, Vec<bool>), String> {
        let (inputs, width) = (self.shape().inputs(), self.shape().actions());
        let (mut observations, mut masks) =
            (vec![0.0; self.size * inputs], vec![false; self.size * width]);
        let (terms, share) = (&self.terms, self.size.div_ceil(self.crew.threads));
        let rows = self.rows.get_mut().unwrap_or_else(PoisonError::into_inner);
        loop {
            let sights =
                observations.chunks_mut(share * inputs).zip(masks.chunks_mut(share * width));
            let parts = rows.chunks_mut(share).zip(sights).enumerate();
            self.crew.each(parts, |(part, (rows, (observations, masks)))| {
                let sights = observations.chunks_mut(inputs).zip(masks.chunks_mut(width));
                let mut room = Vec::new();
                for (at, (row, sight)) in rows.iter_mut().zip(sights).enumerate() {
                    actions.map_or(Ok(()), |actions| row.act(terms, actions[part * share + at]))?;
                    if row.is_busy {
                        row.go_on(terms, &mut room, sight)?;
                    }
                }
                Ok(())
            })?;
            actions = None;
            let busy = rows.iter_mut().filter(|row| row.is_busy);
            let mut waiting = Vec::from_iter(busy.map(|row| &mut *row.table as &mut dyn Table));
            if waiting.is_empty() {
                return Ok((observations, masks));
            }
            ask_policies(&*terms.matchup, &mut waiting).map_err(|(_, cause)| cause)?;
        }
    }

    fn deal(&mut self, seed: Option<u64>) -> Result<(Vec<f32>, Vec<bool>), String> {
        let (mut former, mut rows) = (std::mem::take(self.rows()).into_iter(), Vec::new());
        self.terms.seed = seed.unwrap_or(self.terms.seed);
        for position in 0..self.size {
            rows.push(match former.next() {
                Some(mut row) if seed.is_none() => {
                    row.end = None;
                    row.deal_next(&self.terms).map(|()| row)?
                }
                former => Row::new(&self.terms, position, former)?,
            });
        }
        *self.rows() = rows;
        self.play(None)
    }

    /// Does some work with the interpreter released. After a failure, no game goes on.
    fn detached<T: Send>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut Batch) -> Result<T, String> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(self)).map_err(|cause| {
            self.rows().clear();
            self.lineup.failure(&cause)
        })
    }

    fn sight<'py>(&mut self, py: Python<'py>, seen: (Vec<f32>, Vec<bool>)) -> Sight<'py> {
        let seats = self.rows().iter().map(|row| row.seat.unwrap_or_default().index() as i64);
        let (seats, shape) = (Vec::from_iter(seats).into_pyarray(py), self.shape());
        (matrix(py, seen.0, shape.inputs()), matrix(py, seen.1, shape.actions()), seats)
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        seated: &Seated,
        size: usize,
        threads: usize,
        rotates: bool,
        deals_at_once: bool,
        seed: u64,
    ) -> PyResult<Batch> {
        let (lineup, matchup) = (Arc::clone(&seated.0), Arc::clone(&seated.0.matchup));
        let players = matchup.players().iter().enumerate();
        let own = Vec::from_iter(players.filter(|it| matches!(it.1, Player::Owner)).map(|it| it.0));
        let Some(&learner) = own.first().filter(|_| size > 0) else {
            return Err(refusal("an environment needs a game, and a seat in it"));
        };
        if own.iter().any(|&entry| matchup.shape(entry).meaning != matchup.shape(learner).meaning) {
            return Err(refusal("the seats have different decks, and so different layouts"));
        }
        let (terms, rows) = (Terms { matchup, rotates, deals_at_once, seed }, Mutex::default());
        let crew = Crew::new(threads.clamp(1, size.min(MAX_THREADS)));
        Ok(Batch { lineup, terms, learner, size, rows, crew })
    }

    /// Deals the first games of a seed, or without one the next games.
    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Sight<'py>> {
        let seen = self.detached(py, |batch| batch.deal(seed))?;
        Ok(self.sight(py, seen))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Sight<'py>, Fates<'py>, Farewells<'py>)> {
        let actions = actions.as_array().to_vec();
        self.check(&actions)?;
        let seen = self.detached(py, |batch| batch.play(Some(&actions)))?;
        let (sight, players) = (self.sight(py, seen), self.lineup.experiment.players);
        let rows = self.rows();
        let rewards = Vec::from_iter(rows.iter().map(|row| own_reward(row.end.as_ref())));
        let (over, cut): (Vec<_>, Vec<_>) = rows.iter().map(|row| ends(row.end.as_ref())).unzip();
        let (mut by_seat, mut farewells) = (vec![0.0; rows.len() * players], Vec::new());
        for (at, row) in rows.iter_mut().enumerate() {
            let Some(End { outcome, observation, .. }) = row.end.take() else { continue };
            for seat in Seat::all(players) {
                by_seat[at * players + seat.index()] = reward(outcome, seat).into();
            }
            farewells.extend((!observation.is_empty()).then(|| (at, observation.into_pyarray(py))));
        }
        let (by_seat, over, cut) =
            (matrix(py, by_seat, players), over.into_pyarray(py), cut.into_pyarray(py));
        Ok((sight, (rewards.into_pyarray(py), by_seat, over, cut), farewells))
    }

    /// The same for a batch of one, which only a reset takes past the end of a game.
    fn step_one<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Single<'py>> {
        self.check(&[action])?;
        if self.rows()[0].table.seat().is_none() {
            return Err(refusal("the game is over; call reset() first"));
        }
        let (observation, mask) = self.detached(py, |batch| batch.play(Some(&[action])))?;
        let Row { seat, end, .. } = &self.rows()[0];
        let (seat, (is_over, is_cut)) = (seat.unwrap_or_default().index(), ends(end.as_ref()));
        let reward = own_reward(end.as_ref());
        Ok((observation.into_pyarray(py), mask.into_pyarray(py), seat, reward, is_over, is_cut))
    }

    /// The entry and the cause of a forfeit, if there has been one since this was last asked.
    fn take_forfeit(&mut self) -> Option<(usize, String)> {
        self.rows().iter_mut().filter_map(|row| row.forfeit.take()).min()
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Vector<'py, i64>> {
        self.check_begun()?;
        Ok(Vec::from_iter(self.rows().iter_mut().map(Row::random_action)).into_pyarray(py))
    }

    /// What the learner sees in each game, for people.
    fn draw(&mut self) -> PyResult<Vec<String>> {
        self.check_begun()?;
        let lineup = Arc::clone(&self.lineup);
        let draw = |row: &Row| lineup.draw(&*row.table, row.seat.unwrap_or_default());
        Ok(self.rows().iter().map(draw).collect())
    }

    /// Ends its games, its bots and its threads.
    fn close(&mut self, py: Python<'_>) {
        py.detach(|| {
            self.rows().clear();
            self.crew = Crew::new(self.crew.threads);
        });
    }
}
