//! What a run is asked to find out, and the games that this takes.

use std::ops::Range;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::{MAX_GAMES, MAX_MATCHUPS, Playable, Schedule};
use winrate_strategies::internal::{Experiment, find_game};

use super::axis::{self, Axis};
use crate::run::shard::Shard;

/// What the games are played for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// How the bots rank.
    Run,
    /// Which of two is better, or whether they are equal within the `margin`.
    Compare { margin: f64 },
    /// How win rates change along some `axes`.
    Sweep { axes: Vec<Axis> },
}

impl Question {
    /// The command that asks it.
    pub fn verb(&self) -> &'static str {
        match self {
            Question::Run => "run",
            Question::Compare { .. } => "compare",
            Question::Sweep { .. } => "sweep",
        }
    }

    /// What it varies.
    pub fn axes(&self) -> &[Axis] {
        match self {
            Question::Sweep { axes } => axes,
            _ => &[],
        }
    }
}

/// Everything that decides a result folder's contents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// What the games are played for.
    pub question: Question,
    /// The games of each match-up, before they are rounded up to whole blocks.
    pub games: u64,
    /// The part of them that this folder plays, if not all.
    pub shard: Option<Shard>,
    /// Whether it writes `games.csv`.
    pub logs_games: bool,
    /// The rules and the bots, before a sweep varies them.
    pub experiment: Experiment,
}

/// One tournament of a run. Only a sweep has several.
#[derive(Clone, Debug)]
pub struct Point {
    /// Its value on each axis.
    pub values: Vec<String>,
    /// Its values with their keys, as in `copies=2, health=40`.
    pub label: String,
    /// Its rules and bots.
    pub experiment: Experiment,
    /// Who meets whom.
    pub schedule: Schedule,
    /// The deals that this folder plays.
    pub blocks: Range<u64>,
    /// The number of its first match-up. The numbers run on through all points.
    pub first_matchup: usize,
}

impl Run {
    /// Its tournaments. This compiles nothing, and so works for results of any rules revision.
    pub fn points(&self) -> Result<Vec<Point>, InputError> {
        let axes = self.question.axes();
        let (mut points, mut matchups, mut games) = (Vec::new(), 0, 0);
        for values in axis::grid(axes)? {
            let mut experiment = self.experiment.clone();
            for (axis, value) in axes.iter().zip(&values) {
                axis.apply(value, &mut experiment)?;
            }
            let schedule = experiment.schedule()?;
            let blocks = schedule.blocks_for(self.games)?;
            let first_matchup = matchups + 1;
            matchups += schedule.matchups().len();
            games += blocks * schedule.games_per_deal();
            if matchups > MAX_MATCHUPS || games > MAX_GAMES {
                let cause = "this sweep has more than 10,000 match-ups or 1e15 games in all";
                return Err(InputError::new(cause).with_help("vary less, or use --against"));
            }
            let blocks = self.shard.map_or(0..blocks, |shard| shard.of(blocks));
            let label = axes.iter().zip(&values).map(|(axis, v)| format!("{}={v}", axis.key));
            let label = label.collect::<Vec<_>>().join(", ");
            points.push(Point { values, label, experiment, schedule, blocks, first_matchup });
        }
        Ok(points)
    }
}

impl Point {
    /// Checks and compiles its rules and bots.
    pub fn tournament(&self) -> anyhow::Result<Box<dyn Playable>> {
        let game = find_game(&self.experiment.game)?;
        if let Some(cause) = game.outdated(&self.experiment) {
            let help = "`winrate report` still shows the results; new games need a new run";
            return Err(InputError::new(cause).with_help(help).into());
        }
        self.locate(game.tournament(&self.experiment, None))
    }

    /// In a sweep, says of a failure at which point it happened.
    pub fn locate<T, E: Into<anyhow::Error>>(&self, result: Result<T, E>) -> anyhow::Result<T> {
        let result = result.map_err(Into::into);
        if self.label.is_empty() { result } else { result.context(format!("at {}", self.label)) }
    }

    /// Whether a program plays in the match-up at this position.
    pub fn runs_program_in(&self, matchup: usize) -> bool {
        let bots = self.schedule.matchups()[matchup].bots();
        let mut recipes = self.experiment.recipes().enumerate();
        recipes.any(|(bot, recipe)| recipe.runs_program() && bots.contains(&bot))
    }

    /// The names of the bots of the match-up at this position.
    pub fn bots_of(&self, matchup: usize) -> impl Iterator<Item = &str> {
        self.schedule.matchups()[matchup].bots().iter().map(|&bot| &*self.schedule.names()[bot])
    }
}

/// A notice names this many of a sweep's points, and counts the rest.
const POINTS_NAMED: usize = 3;

/// Each of the points' `lines` once. One that does not hold at all the points says where it does.
pub fn at_points(points: &[Point], lines: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    let mut found: Vec<(String, Vec<&str>)> = Vec::new();
    for (point, lines) in points.iter().zip(lines) {
        for line in lines {
            match found.iter_mut().find(|(known, _)| *known == line) {
                Some((_, labels)) => labels.push(&point.label),
                None => found.push((line, vec![&point.label])),
            }
        }
    }
    let placed = |(line, labels): (String, Vec<&str>)| match labels.len() {
        all if all >= points.len() => line,
        ..=POINTS_NAMED => format!("At {}: {line}", labels.join("; ")),
        many => {
            let named = labels[..POINTS_NAMED].join("; ");
            format!("At {named} and {} more: {line}", many - POINTS_NAMED)
        }
    };
    found.into_iter().map(placed).collect()
}
