//! `cards.json`: what was asked, the bots that play, and all that has been counted so far.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::{CardTally, MAX_PLAYERS, Specimen, games_for_a_point};
use winrate_strategies::internal::{BotSpec, Experiment};

use super::folder::Folder;
use super::names::ASSAY_CHECKPOINT;
use super::versioned::{damaged, read_versioned};
use crate::run::plan::{Assay, Axis, Point, Trust, Typed};
use crate::shell;

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;
/// The games of each card with search or a program, unless the user says.
const SLOW_GAMES: u64 = 100;

/// How far an assay has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AssayCheckpoint {
    format: u32,
    version: String,
    /// The line-up as it was typed.
    pub typed: Typed,
    /// What was asked.
    pub assay: Assay,
    /// The names of the cards that its axes vary.
    pub varied: Vec<String>,
    /// One for each point that has its bot.
    pub measurements: Vec<Measurement>,
    /// The assay's points.
    #[serde(skip)]
    pub points: Vec<Point>,
}

/// Where the bot of a point came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Provenance {
    /// The user named it.
    Named,
    /// It comes with the game, and has learnt these very rules.
    Expert,
    /// It has learnt them for this assay, from so many games.
    Trained(u64),
}

/// The assay of one point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measurement {
    /// Where its bot came from.
    pub provenance: Provenance,
    /// Whatever was known before the first game to change what the results mean.
    pub notices: Vec<String>,
    /// The cards.
    pub cards: Vec<Specimen>,
    /// The names of the cards that the user has added or changed.
    pub own_cards: Vec<String>,
    /// The counts.
    pub tally: CardTally,
    /// The bot in every seat.
    pub bot: BotSpec,
}

impl AssayCheckpoint {
    /// An assay with no games played, at these points of it.
    pub fn new(assay: Assay, typed: Typed, varied: Vec<String>, points: Vec<Point>) -> Self {
        let (version, measurements) = (env!("CARGO_PKG_VERSION").to_owned(), Vec::new());
        AssayCheckpoint { format: FORMAT, version, typed, assay, varied, measurements, points }
    }

    /// Whether `folder` holds an assay.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(ASSAY_CHECKPOINT).exists()
    }

    /// Reads and checks the one in `folder`.
    pub fn read(folder: &Path) -> Result<AssayCheckpoint, InputError> {
        let path = folder.join(ASSAY_CHECKPOINT);
        let mut stored: AssayCheckpoint = read_versioned(&path, FORMAT)?;
        if !(1..=MAX_PLAYERS).contains(&stored.assay.experiment.players) {
            return Err(damaged(&path, &"its experiment is impossible"));
        }
        stored.points = stored.assay.points().map_err(|error| damaged(&path, &error))?;
        if stored.measurements.len() > stored.points.len() || !stored.is_within_its_games() {
            return Err(damaged(&path, &"its counts do not add up"));
        }
        Ok(stored)
    }

    /// That the cards in `folder` are not those of its rules.
    pub fn misfit(folder: &Path) -> InputError {
        damaged(&folder.join(ASSAY_CHECKPOINT), &"its cards do not fit its rules")
    }

    fn is_within_its_games(&self) -> bool {
        self.parts().enumerate().all(|(at, (point, it))| {
            it.tally.fits(&it.cards, point.experiment.players, self.deals_of(at))
        })
    }

    /// Replaces the folder's.
    pub fn write(&self, folder: &Folder) -> Result<()> {
        folder.write(ASSAY_CHECKPOINT, |file| {
            serde_json::to_writer(&mut *file, self)?;
            Ok(writeln!(file)?)
        })
    }

    /// Gives each card another number of games.
    pub fn resize(&mut self, games: Option<u64>) -> Result<(), InputError> {
        self.assay.games = games;
        self.assay.points()?;
        if !self.is_within_its_games() {
            return Err(InputError::new("each card has had more games than that already")
                .with_help("give a larger --games, or another --out"));
        }
        Ok(())
    }

    /// Each point that has its bot, with its counts.
    pub fn parts(&self) -> impl Iterator<Item = (&Point, &Measurement)> + Clone {
        self.points.iter().zip(&self.measurements)
    }

    /// The rules of the point at this position, with the bot that plays there.
    pub fn experiment_of(&self, point: usize) -> Experiment {
        let bots = vec![self.measurements[point].bot.clone()];
        Experiment { bots, ..self.points[point].experiment.clone() }
    }

    /// The deals that the point at this position is to have.
    pub fn deals_of(&self, point: usize) -> u64 {
        let (Measurement { cards, bot, .. }, players) =
            (&self.measurements[point], self.points[point].experiment.players);
        let usual = || if bot.is_slow() { SLOW_GAMES } else { games_for_a_point(cards.len()) };
        self.assay.games.unwrap_or_else(usual).div_ceil(players as u64)
    }

    /// Whether the point at this position has all its games.
    pub fn has_finished(&self, point: usize) -> bool {
        self.measurements.get(point).is_some_and(|it| it.tally.deals == self.deals_of(point))
    }

    /// Whether there is nothing left to play.
    pub fn is_complete(&self) -> bool {
        (0..self.points.len()).all(|point| self.has_finished(point))
    }

    /// Refuses to go on with a stored program unless the user allows it.
    pub fn check_trust(&self, trust: Trust) -> Result<(), InputError> {
        trust.check(&self.assay.experiment)?;
        (0..self.measurements.len()).try_for_each(|point| trust.check(&self.experiment_of(point)))
    }

    /// The command that began it. The files that it names may have changed since.
    pub fn command(&self) -> String {
        let Assay { experiment, axes, games, training_games } = &self.assay;
        let mut words = vec!["cards".to_owned(), experiment.game.clone()];
        words.extend(self.typed.words().into_iter().chain(axes.iter().flat_map(Axis::words)));
        for (option, number) in
            [("--train", *training_games), ("--games", *games), ("--seed", Some(experiment.seed))]
        {
            words.extend(number.into_iter().flat_map(|it| [option.to_owned(), it.to_string()]));
        }
        shell::command(words)
    }
}
