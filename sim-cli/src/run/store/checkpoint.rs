//! `run.json`: what was asked, and all that has been counted so far.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize, Serializer, ser::Error};
use winrate_engine::InputError;
use winrate_engine::internal::{MAX_PLAYERS, Playable, Tally, Verdict, judge};

use super::folder::Folder;
use super::names::{ASSAY_CHECKPOINT, CHECKPOINT, TRAIN_CHECKPOINT, TUNE_CHECKPOINT};
use super::uptake::Uptake;
use super::versioned::{damaged, read_versioned};
use crate::context::Context;
use crate::run::plan::{Axis, Point, Question, Run, Trust, Typed, at_points};
use crate::shell;

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;

/// How far a run has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    format: u32,
    version: String,
    /// Whether there is nothing left to play.
    pub complete: bool,
    /// The line-up as it was typed.
    pub typed: Typed,
    /// What was asked.
    #[serde(rename = "study")]
    pub run: Run,
    /// Whatever was known before the first game to change what the results mean.
    #[serde(rename = "caveats")]
    pub notices: Vec<String>,
    /// The game's words for its endings.
    pub endings: Vec<String>,
    /// The counts of each point.
    #[serde(serialize_with = "one_to_a_line")]
    pub tallies: Vec<Tally>,
    /// The rows of `games.csv` that those counts cover.
    pub log: Vec<Segment>,
    /// For each point of a complete run that has cards of the user's, how the bots took to them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uptake: Vec<Uptake>,
    /// The run's points.
    #[serde(skip)]
    pub points: Vec<Point>,
}

/// Consecutive rows of `games.csv` that belong to one point.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Segment {
    /// The point's position.
    pub point: usize,
    /// The rows' length.
    pub bytes: u64,
}

/// Indented, a tally would take a hundred lines for each match-up.
fn one_to_a_line<S: Serializer>(tallies: &[Tally], serializer: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = tallies.iter().map(serde_json::value::to_raw_value).collect();
    lines.map_err(S::Error::custom)?.serialize(serializer)
}

impl Checkpoint {
    /// A run with no games played.
    pub fn new(run: Run, typed: Typed, context: &Context) -> Result<Checkpoint, InputError> {
        let endings = context.games.find(&run.experiment.game)?.facts().endings;
        let points = run.points()?;
        Ok(Checkpoint {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            complete: false,
            typed,
            run,
            notices: Vec::new(),
            endings: endings.iter().map(|&word| word.to_owned()).collect(),
            tallies: points.iter().map(|p| Tally::empty(&p.schedule, endings.len())).collect(),
            log: Vec::new(),
            uptake: Vec::new(),
            points,
        })
    }

    /// Checks and compiles every point, and keeps their notices.
    pub fn prepare(&mut self, context: &Context) -> Result<Vec<Box<dyn Playable>>> {
        let mut tournaments = Vec::new();
        for point in &self.points {
            tournaments.push(point.tournament(context)?);
            context.check()?;
        }
        self.notices = at_points(&self.points, tournaments.iter().map(|it| it.notices()));
        Ok(tournaments)
    }

    /// The winrate that began it.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The same run with no games played, under whatever rules revision it has.
    pub fn unplayed_copy(&self) -> Result<Checkpoint, InputError> {
        let points = self.run.points()?;
        let tallies =
            points.iter().map(|p| Tally::empty(&p.schedule, self.endings.len())).collect();
        let (log, uptake) = Default::default();
        Ok(Checkpoint { complete: false, tallies, log, uptake, points, ..self.clone() })
    }

    /// Whether `folder` has a checkpoint, sound or not.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(CHECKPOINT).exists()
    }

    /// Reads and checks the checkpoint in `folder`.
    pub fn read(folder: &Path) -> Result<Checkpoint, InputError> {
        let path = folder.join(CHECKPOINT);
        let others = [
            (TUNE_CHECKPOINT, "search"),
            (TRAIN_CHECKPOINT, "training"),
            (ASSAY_CHECKPOINT, "table of cards"),
        ];
        if let Some((_, other)) = others.iter().find(|(name, _)| folder.join(name).exists()) {
            let resume = shell::command(["resume", &folder.to_string_lossy()]);
            return Err(InputError::new(format!(
                "{} holds a {other}, not a run",
                folder.display()
            ))
            .with_help(format!("`{resume}` shows what it found")));
        }
        if matches!(path.try_exists(), Ok(false)) || folder.is_file() {
            let cause = format!("{} is no result folder: it has no {CHECKPOINT}", folder.display());
            let help = "give the folder that run, compare or sweep wrote";
            return Err(InputError::new(cause).with_help(help));
        }
        let damaged = |cause: &dyn std::fmt::Display| damaged(&path, cause);
        let mut checkpoint: Checkpoint = read_versioned(&path, FORMAT)?;
        let Run { question, experiment, .. } = &checkpoint.run;
        if !(1..=MAX_PLAYERS).contains(&experiment.players)
            || experiment.compares != matches!(question, Question::Compare { .. })
        {
            return Err(damaged(&"its experiment is impossible"));
        }
        checkpoint.points = checkpoint.run.points().map_err(|error| damaged(&error))?;
        if !checkpoint.adds_up() {
            return Err(damaged(&"its counts do not add up"));
        }
        checkpoint.complete &= checkpoint.is_played_out();
        Ok(checkpoint)
    }

    fn adds_up(&self) -> bool {
        let fits = |(point, tally): (&Point, &Tally)| {
            tally.fits(&point.schedule, self.endings.len())
                && tally.blocks <= point.blocks.end - point.blocks.start
        };
        let logged = self.log.iter().map(|segment| u128::from(segment.bytes)).sum::<u128>();
        self.tallies.len() == self.points.len()
            && self.parts().all(fits)
            // 0.1.0 stopped at verdicts that unfinished games could overturn.
            && (!self.complete || self.is_played_out() || self.has_unfinished_comparison())
            && self.log.iter().all(|segment| segment.point < self.points.len())
            && logged <= i64::MAX as u128
    }

    fn has_unfinished_comparison(&self) -> bool {
        self.run.experiment.compares && self.tallies[0].unfinished() > 0
    }

    /// Replaces the folder's checkpoint.
    pub fn write(&self, folder: &Folder) -> Result<()> {
        folder.write(CHECKPOINT, |file| {
            serde_json::to_writer_pretty(&mut *file, self)?;
            Ok(writeln!(file)?)
        })
    }

    /// Each point, with its counts.
    pub fn parts(&self) -> impl Iterator<Item = (&Point, &Tally)> + Clone {
        self.points.iter().zip(&self.tallies)
    }

    /// The games played so far.
    pub fn games_played(&self) -> u64 {
        self.parts().map(|(point, tally)| tally.blocks * point.schedule.games_per_deal()).sum()
    }

    /// The games of the whole run. A comparison may stop sooner.
    pub fn games_planned(&self) -> u64 {
        let games = |p: &Point| (p.blocks.end - p.blocks.start) * p.schedule.games_per_deal();
        self.points.iter().map(games).sum()
    }

    /// The deals that the point at this position has still to play.
    pub fn unplayed(&self, point: usize) -> Range<u64> {
        let Range { start, end } = self.points[point].blocks;
        if self.verdict().is_some() { end..end } else { start + self.tallies[point].blocks..end }
    }

    /// Whether no point has a deal left.
    pub fn is_played_out(&self) -> bool {
        (0..self.points.len()).all(|point| self.unplayed(point).is_empty())
    }

    /// What a comparison has shown, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        let Question::Compare { margin } = self.run.question else { return None };
        judge(&self.points[0].schedule, &self.tallies[0], margin)
    }

    /// Refuses to go on with a stored program unless the user allows it.
    pub fn check_trust(&self, trust: Trust) -> Result<(), InputError> {
        trust.check(&self.run.experiment)
    }

    /// The command that began it. The files that it names may have changed since.
    pub fn command(&self) -> String {
        let Run { question, games, shard, logs_games, experiment } = &self.run;
        let mut words = vec![question.verb().to_owned(), experiment.game.clone()];
        words.extend(self.typed.words());
        words.extend(question.axes().iter().flat_map(Axis::words));
        let mut add = |option: &str, value: String| words.extend([option.to_owned(), value]);
        if let Question::Compare { margin } = question {
            add("--margin", margin.to_string());
        }
        experiment.goals.iter().for_each(|goal| add("--goal", goal.clone()));
        add("--games", games.to_string());
        add("--seed", experiment.seed.to_string());
        shard.iter().for_each(|shard| add("--shard", shard.to_string()));
        words.extend(logs_games.then(|| "--log-games".to_owned()));
        shell::command(words)
    }
}
