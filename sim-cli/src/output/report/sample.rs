//! Watches a bounded sample of a run's games again.

use std::collections::BTreeSet;

use anyhow::Result;
use winrate_engine::internal::Profile;

use crate::context::{Context, Interrupted};
use crate::output::findings::Findings;
use crate::output::spreadsheet::{Cell, Spreadsheet};
use crate::run::plan::{Trust, sample_size};
use crate::run::store::Checkpoint;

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
    let games = sample_size(game, experiment).div_ceil(checkpoint.points.len() as u64);
    let profiles = checkpoint.parts().map(|(point, tally)| {
        let profile =
            point.tournament(context)?.profile(&point.sample(tally.blocks, games), &context.stop);
        Ok(point.locate(profile)?.ok_or(Interrupted)?)
    });
    Ok(Watched::Profiles(profiles.collect::<Result<_>>()?))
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
