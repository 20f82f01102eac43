//! What `run`, `compare` and `sweep` share: from arguments to a folder that is ready to play in.

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_strategies::internal::AnyGame;

use super::conclude::{announce, conclude, finish};
use crate::folder::{Folder, Record};
use crate::options::{Destination, Lineup, Pace, Presentation, Trust, parse_count, random_seed};
use crate::study::{Point, Question, Shard, Study};
use crate::{interrupt, playing, terminal};

/// The arguments of every command that starts a run.
#[derive(Args, Debug)]
pub struct Launch {
    #[command(flatten)]
    pub lineup: Lineup,
    /// The games of each match-up, such as 1M or 250k, rounded up to whole blocks. For compare,
    /// the most that it may play [default: some seconds' worth]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Also write games.csv, with a row for each seat of each game
    #[arg(long)]
    log_games: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    pace: Pace,
}

/// How a run of a fixed size is spread over machines.
#[derive(Args, Debug, Default)]
pub struct Spread {
    /// Play part I of N, counted from 1. `winrate merge` joins the parts
    #[arg(long, value_name = "I/N", requires = "seed")]
    pub shard: Option<Shard>,
    /// Check everything and write the folder, but play nothing. `winrate resume` plays it anywhere
    #[arg(long, conflicts_with = "report")]
    pub plan: bool,
}

impl Launch {
    /// Checks all that the user can have got wrong, and only then plays.
    pub fn execute(&self, question: Question, spread: &Spread) -> Result<()> {
        let (game, mut experiment) = self.lineup.experiment()?;
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        experiment.compares = matches!(question, Question::Compare { .. });

        let (shard, logs_games) = (spread.shard, self.log_games);
        let mut study = Study { question, games: 1, shard, logs_games, experiment };
        study.games = self.games.map_or_else(|| default_games(&study, game), Ok)?;
        let mut record = Record::new(study, self.lineup.typed())?;
        let mut tournaments = playing::prepare(&mut record)?;

        interrupt::flag();
        let folder = Folder::at(&self.destination, game.facts().name)?;
        if self.destination.force {
            folder.clear()?;
        } else if let Some(stored) = self.same_run_in(&folder, &record)? {
            // Without --seed, the run goes on with the folder's.
            if stored.study.experiment.seed != record.study.experiment.seed {
                tournaments = stored.points.iter().map(Point::tournament).collect::<Result<_>>()?;
            }
            record = stored;
        }
        if spread.plan && record.complete {
            return finish(&folder, &mut record, &tournaments, &self.pace).map(drop);
        }
        if spread.plan {
            record.write(&folder)?;
            announce(&record, "Planned");
            terminal::say(format!("The plan is in {}", folder.path().display()));
            return Ok(());
        }
        let findings = finish(&folder, &mut record, &tournaments, &self.pace)?;
        conclude(&folder, &findings, &self.presentation, Trust::TYPED)
    }

    /// The run that `folder` holds, if it is the one that is `wanted`. Any other is refused.
    fn same_run_in(&self, folder: &Folder, wanted: &Record) -> Result<Option<Record>> {
        let Some(file) = folder.first_result_file() else { return Ok(None) };
        let path = folder.path().to_string_lossy();
        let refusal = |cause: String, way_on: &str| Err(Folder::refusal(cause, way_on).into());
        if !Record::is_in(folder.path()) {
            return refusal(format!("{path} holds a {file} already"), "");
        }
        let stored = Record::read(folder.path())?;
        let mut study = wanted.study.clone();
        study.experiment.seed = self.seed.unwrap_or(stored.study.experiment.seed);
        let resume = folder.resume_command(&stored.study.experiment);
        match stored.study.difference(&study) {
            None if study.experiment.runs_program() => refusal(
                format!("{path} holds results of a program, which may have changed since"),
                &format!("go on with `{resume}`, "),
            ),
            None => Ok(Some(stored)),
            Some(difference) => {
                let games = study.games;
                let is_longer = games > stored.study.games
                    && study.shard.is_none()
                    && stored.study == Study { games: stored.study.games, ..study };
                let extend = format!("extend it with `{resume} --games {games}`, ");
                let cause = format!("{path} holds other results: they differ in {difference}");
                refusal(cause, if is_longer { &extend } else { "" })
            }
        }
    }
}

/// The games of each match-up that make the whole run take some seconds.
fn default_games(study: &Study, game: &dyn AnyGame) -> Result<u64, InputError> {
    let in_all = study.experiment.default_games(game);
    let points = study.points()?;
    let schedule = &points[0].schedule;
    // A comparison seldom reaches its limit.
    let share = if schedule.is_comparison() { in_all * 2 } else { in_all / points.len() as u64 };
    Ok(schedule.blocks_for_total(share) * schedule.players() as u64)
}
