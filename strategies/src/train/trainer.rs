//! A checked training, and the steps from its first round to its last.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use winrate_engine::internal::sorting;
use winrate_engine::{Deal, RunError};

use super::gym::Gym;
use super::league::{League, Line};
use super::round::Hall;
use super::schedule::{Bout, Opponent, Stage};
use super::weights::Weights;
use crate::bots::learned::mind::Notes;
use crate::bots::learned::{BotFile, Course, Pedigree};
use crate::experiment::Experiment;
use crate::tune::Setback;

/// The most games in a training.
pub const MAX_TRAINING_GAMES: u64 = 1_000_000_000_000;

/// So often in a training, a copy is frozen and the learning curve gets a point.
const MILESTONES: u64 = 24;
/// Handing work to the pool wakes a thread, so it gets this many rounds at a time.
const STINT: usize = 16;
const MOST_FROZEN: usize = 16;
/// The things that each new line is banned from, besides those of the one before.
const NEW_BANS: usize = 2;
/// The first of the games that teach nothing. They come after all that do.
pub(super) const WATCHED: u64 = 2 * MAX_TRAINING_GAMES;

/// Everything that decides a training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// The rules, the seed, one bot that says what the learner brings, and the field.
    pub experiment: Experiment,
    /// The games to learn from.
    pub games: u64,
}

/// A checked [`Training`] of any game.
pub struct Trainer {
    pub(crate) training: Training,
    pub(crate) course: &'static Course,
    pub(crate) pedigree: Pedigree,
    pub(crate) gym: Box<dyn Gym>,
    /// The bots of the gym's pool. The field comes first.
    pub(crate) rivals: usize,
}

impl Trainer {
    /// Has the files that it writes name the command that makes them again.
    pub fn made_by(mut self, command: String) -> Trainer {
        self.pedigree.command = command;
        self
    }

    /// Whether training could have left this league. One read from a file may be damaged.
    pub fn could_leave(&self, league: &League) -> bool {
        let (lines, mut ranked) = (league.lines.len(), league.ranked());
        ranked.sort_unstable();
        league.played <= self.training.games
            && lines <= self.course.lines
            && (league.played == 0 || lines > 0)
            && (league.ranking.is_empty() || lines == self.course.lines)
            && ranked.into_iter().eq(0..lines)
            && league.lines.iter().all(|line| line.weights.fit(self.gym.shape()))
            && (lines == 0 || league.threats.len() == self.rivals + league.frozen.len())
            && league.threats.iter().all(|threats| threats.len() == self.course.lines)
    }

    /// A hall, and the threads that work in it.
    pub(super) fn in_hall(
        &self,
        league: &League,
        threads: usize,
    ) -> Result<(rayon::ThreadPool, Hall<'_>), RunError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| RunError::Threads(error.to_string()))?;
        let Experiment { players, seed, .. } = self.training.experiment;
        Ok((pool, Hall::new(&*self.gym, self.course, league, (players, seed), threads)?))
    }

    /// Trains until the budget is spent. The league can be stored whenever `watch` sees it, and as
    /// it is left by a setback.
    pub fn train(
        &self,
        league: &mut League,
        threads: usize,
        stop: &AtomicBool,
        watch: &mut dyn FnMut(&League),
    ) -> Result<(), Setback> {
        let (pool, mut hall) = self.in_hall(league, threads)?;
        let budget = self.training.games;
        let is_over = |league: &League| league.played >= budget && league.leader().is_some();
        while !is_over(league) {
            pool.install(|| {
                for _ in 0..STINT {
                    if is_over(league) {
                        break;
                    } else if stop.load(Ordering::Relaxed) {
                        return Err(Setback::Stopped);
                    }
                    self.advance(league, &mut hall)?;
                }
                Ok(())
            })?;
            watch(league);
        }
        Ok(())
    }

    /// Does the one thing that is due.
    fn advance(&self, league: &mut League, hall: &mut Hall<'_>) -> Result<(), RunError> {
        let budget = self.training.games;
        let stage = Stage::new(self.course, self.rivals, league.played, budget);
        if league.lines.len() < stage.lines_due() {
            self.found_line(league, hall)
        } else if league.leader().is_none() && stage.is_race_due() {
            self.race(league, hall)
        } else if league.played >= league.next_milestone {
            self.mark_milestone(league, hall)
        } else {
            hall.round(league, stage, budget)
        }
    }

    /// Games that teach nothing: one for so many of the budget, within bounds.
    pub(super) fn some_games(&self, one_in: u64, most: u64) -> Range<u64> {
        let players = self.training.experiment.players as u64;
        WATCHED..WATCHED + (self.training.games / one_in).clamp(1, most).next_multiple_of(players)
    }

    fn found_line(&self, league: &mut League, hall: &mut Hall<'_>) -> Result<(), RunError> {
        let place = league.lines.len();
        let hurries = place > 0 && place + 1 == self.course.lines;
        let mut bans = Vec::new();
        if let Some(line) = place.checked_sub(1).filter(|_| !hurries) {
            let early_choices = |notes: &Notes, _| {
                let starts = std::iter::once(0).chain(notes.steps.iter().map(|step| step.offers));
                let early = starts.zip(&notes.steps).take(notes.steps.len() / 2);
                Vec::from_iter(early.map(|(start, step)| notes.offers[start + step.chosen].head))
            };
            let bout = Bout { line, opponent: Opponent::Line(line), is_steered: true };
            let chosen = hall
                .watch(league, (bout, None), self.some_games(1000, 400), early_choices)?
                .concat();
            let acquiring = hall.shape.heads.iter().filter(|head| head.topic == 0);
            let mut heads = Vec::from_iter(acquiring.map(|head| head.row as u32));
            heads.sort_by_cached_key(|head| chosen.iter().filter(|&it| it == head).count());
            bans.clone_from(&league.lines[line].bans);
            heads.retain(|head| !bans.contains(head));
            bans.extend(heads.into_iter().rev().take(NEW_BANS));
        }
        let mut rng = Deal::new(!hall.seed, WATCHED - 1).shared(place as u8);
        let weights = Weights::new(hall.shape, self.course, &mut rng);
        league.lines.push(Line { weights, bans, hurries });
        league.threats.resize(self.rivals + league.frozen.len(), vec![0.5; self.course.lines]);
        hall.admit(league);
        Ok(())
    }

    /// Ranks the lines by their worst match-ups, against each other and the pool.
    fn race(&self, league: &mut League, hall: &Hall<'_>) -> Result<(), RunError> {
        let (lines, mut worst) = (league.lines.len(), Vec::new());
        for line in 0..lines {
            let others = (0..lines).filter(|&other| other != line).map(Opponent::Line);
            let mut least = 1.0;
            for opponent in
                others.chain((0..self.rivals).map(Opponent::Rival)).filter(|_| lines > 1)
            {
                let one_in = if matches!(opponent, Opponent::Line(_)) { 1000 } else { 5000 };
                let bout = Bout { line, opponent, is_steered: false };
                least = hall.win_rate(league, bout, self.some_games(one_in, 2000))?.min(least);
            }
            worst.push(least);
        }
        league.ranking = (0..lines).collect();
        sorting::by(&mut league.ranking, |&a, &b| worst[b].total_cmp(&worst[a]));
        Ok(())
    }

    /// Measures the lines against the field, and freezes one.
    fn mark_milestone(&self, league: &mut League, hall: &mut Hall<'_>) -> Result<(), RunError> {
        let (lines, field) = (league.lines.len(), self.training.experiment.field.len());
        let (games, mut rates) =
            (self.some_games((1000 * field * self.course.lines) as u64, 500), vec![0.0; lines]);
        for (line, rate) in rates.iter_mut().enumerate() {
            for rival in 0..field {
                let shift = rival as u64 * (games.end - games.start);
                let bout = Bout { line, opponent: Opponent::Rival(rival), is_steered: false };
                *rate += hall.win_rate(league, bout, games.start + shift..games.end + shift)?
                    / field as f32;
            }
        }
        if league.played > 0 {
            let file = self.file(league, hall, league.curve.len() % lines);
            hall.frozen.push(file.network("a frozen copy", hall.shape)?);
            league.frozen.push(file);
            league.threats.push(vec![0.5; self.course.lines]);
        }
        if league.frozen.len() > MOST_FROZEN {
            hall.frozen.remove(0);
            league.frozen.remove(0);
            league.threats.remove(self.rivals);
        }
        league.curve.push((league.played, rates));
        league.next_milestone = league.played + self.training.games.div_ceil(MILESTONES);
        Ok(())
    }

    pub(super) fn file(&self, league: &League, hall: &Hall<'_>, line: usize) -> BotFile {
        let pedigree = Pedigree { command: String::new(), ..self.pedigree.clone() };
        BotFile::new(pedigree, hall.shape, &hall.unshared(league, line))
    }
}
