//! The places along a sweep's axes. A run that varies nothing has one.

use std::ops::Range;

use anyhow::Context as _;
use winrate_engine::internal::{LogPart, Playable, Schedule, same_name};
use winrate_engine::{InputError, Setup};
use winrate_strategies::internal::{AnyGame, Experiment};

use super::axis::Axis;
use crate::context::Context;
use crate::shell;

/// One value of each axis, and what is played there.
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

impl Point {
    /// Checks and compiles its rules and bots.
    pub fn tournament(&self, context: &Context) -> anyhow::Result<Box<dyn Playable>> {
        let game = context.games.find(&self.experiment.game)?;
        if let Some(cause) = game.outdated(&self.experiment) {
            let report = shell::command(["report"]);
            let help = format!("`{report}` still shows the results; new games need a new run");
            return Err(InputError::new(cause).with_help(help).into());
        }
        let tournament = self.locate(game.tournament(&self.experiment, None, &context.stop))?;
        match &context.host {
            Some(host) => self.locate(host.adapt(tournament, &self.experiment)),
            None => Ok(tournament),
        }
    }

    /// In a sweep, says of a failure at which point it happened.
    pub fn locate<T, E: Into<anyhow::Error>>(&self, result: Result<T, E>) -> anyhow::Result<T> {
        let result = result.map_err(Into::into);
        if self.label.is_empty() { result } else { result.context(format!("at {}", self.label)) }
    }

    /// Its rows of `games.csv`.
    pub fn log_part(&self) -> LogPart<'_> {
        let Point { schedule, first_matchup, blocks, .. } = self;
        LogPart { schedule, first_matchup: *first_matchup, first_block: blocks.start }
    }

    /// Its rules, with its number of players.
    pub fn setup(&self) -> Setup {
        self.experiment.setup.clone().players(self.experiment.players)
    }

    /// Whether a program plays in the match-up at this position.
    pub fn runs_program_in(&self, matchup: usize) -> bool {
        let bots = self.schedule.matchups()[matchup].bots();
        let mut specs = self.experiment.specs().enumerate();
        specs.any(|(bot, spec)| spec.runs_program() && bots.contains(&bot))
    }

    /// The names of the bots of the match-up at this position.
    pub fn bots_of(&self, matchup: usize) -> impl Iterator<Item = &str> {
        self.schedule.matchups()[matchup].bots().iter().map(|&bot| &*self.schedule.names()[bot])
    }
}

/// The names of the cards that some `axes` vary over these points.
pub fn varied_cards(game: &dyn AnyGame, axes: &[Axis], points: &[Point]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for key in axes.iter().filter_map(Axis::card) {
        let mut own =
            points.iter().flat_map(|point| game.own_cards(&point.setup()).unwrap_or_default());
        let name = own.find(|card| same_name(&card.key, key)).map_or(key.to_owned(), |it| it.name);
        names.extend((!names.contains(&name)).then_some(name));
    }
    names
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
