//! Watches a bounded sample of a run's games again.

use std::collections::BTreeSet;

use anyhow::Result;
use winrate_engine::internal::{Profile, Sample, Schedule, Tally};

use crate::context::{Context, Interrupted};
use crate::output::findings::Findings;
use crate::output::spreadsheet::{Cell, Spreadsheet};
use crate::run::plan::Point;
use crate::run::plan::Trust;
use crate::run::store::Checkpoint;

/// The sample is this many times smaller than a default run.
const SAMPLE_SHARE: u64 = 20;
const MOST_GAMES: u64 = 10_000;

/// What watching gave.
pub(super) enum Watched {
    /// One for each point.
    Profiles(Vec<Profile>),
    /// The games cannot be played again, for this reason.
    Nothing(String),
}

pub(super) fn watch(checkpoint: &Checkpoint, trust: Trust, context: &Context) -> Result<Watched> {
    let experiment = &checkpoint.run.experiment;
    let Ok(game) = context.games.find(&experiment.game) else {
        return Ok(Watched::Nothing("this winrate does not have the game".to_owned()));
    };
    if let Some(why) = game.outdated(experiment) {
        return Ok(Watched::Nothing(why));
    }
    if checkpoint.check_trust(trust).is_err() {
        let why = "they take running a stored program, which --allow-exec allows";
        return Ok(Watched::Nothing(why.to_owned()));
    }
    let in_all = (experiment.default_games(&game.facts()) / SAMPLE_SHARE).clamp(1, MOST_GAMES);
    let games = in_all.div_ceil(checkpoint.points.len() as u64);
    let profiles = checkpoint.parts().map(|(point, tally)| {
        let profile =
            point.tournament(context)?.profile(&sample(point, tally, games), &context.stop);
        Ok(point.locate(profile)?.ok_or(Interrupted)?)
    });
    Ok(Watched::Profiles(profiles.collect::<Result<_>>()?))
}

/// About `games` of the first games that were played.
fn sample(point: &Point, tally: &Tally, games: u64) -> Sample {
    let schedule = &point.schedule;
    let blocks = games.div_ceil(schedule.games_per_deal()).min(tally.blocks);
    let matchups = spread(schedule, (schedule.games_per_deal() / games).max(1) as usize);
    Sample { blocks: point.blocks.start..point.blocks.start + blocks, matchups }
}

/// One match-up in every `step`, and any more that it takes to see every bot.
fn spread(schedule: &Schedule, step: usize) -> Vec<usize> {
    let mut is_seen = vec![false; schedule.names().len()];
    let chosen = schedule.matchups().iter().enumerate().filter(|(position, matchup)| {
        let is_chosen = position % step == 0 || matchup.bots().iter().any(|&bot| !is_seen[bot]);
        matchup.bots().iter().for_each(|&bot| is_seen[bot] = true);
        is_chosen
    });
    chosen.map(|(position, _)| position).collect()
}

/// `stats.csv`.
pub(super) fn stats(findings: &Findings<'_>, profiles: &[Profile]) -> Spreadsheet {
    let columns = ["bot", "stat", "mean", "games", "mean_when_won", "mean_when_lost"];
    findings.spreadsheet(&[&columns], |position, finding| {
        let profile = &profiles[position];
        let bots = finding.point.schedule.names().iter().zip(&profile.bots);
        let rows = bots.flat_map(|(name, bot)| {
            profile.counters.iter().zip(&bot.counters).map(|(stat, counted)| {
                let [all, won, lost] = [counted.all, counted.won, counted.lost]
                    .map(|mean| Cell::real(mean.value(), 3));
                vec![Cell::text(name), Cell::text(stat), all, Cell::Count(bot.games), won, lost]
            })
        });
        rows.collect()
    })
}

/// `acquired.csv`. Each bot has a row for whatever any bot came by.
pub(super) fn acquired(findings: &Findings<'_>, profiles: &[Profile]) -> Spreadsheet {
    let columns = ["bot", "card", "bought", "gained", "first_turn", "games"];
    findings.spreadsheet(&[&columns], |position, finding| {
        let bots = &profiles[position].bots;
        let cards: BTreeSet<&String> = bots.iter().flat_map(|bot| bot.acquired.keys()).collect();
        let rows = finding.point.schedule.names().iter().zip(bots).flat_map(|(name, bot)| {
            cards.iter().map(move |&card| {
                let own = bot.acquired.get(card).cloned().unwrap_or_default();
                let [bought, gained] = [own.bought, own.gained].map(|all| {
                    Cell::real((bot.games > 0).then(|| all as f64 / bot.games as f64), 3)
                });
                let first = Cell::real(own.first_turn.value(), 3);
                vec![
                    Cell::text(name),
                    Cell::text(card),
                    bought,
                    gained,
                    first,
                    Cell::Count(bot.games),
                ]
            })
        });
        rows.collect()
    })
}
