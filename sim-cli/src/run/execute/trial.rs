//! Whether an experiment can be played at all, which only playing it shows.

use anyhow::{Context as _, Result, bail};
use winrate_engine::internal::{Detail, Playable, Schedule, Tally};
use winrate_strategies::internal::{BotSpec, Experiment};

use crate::context::{Context, Interrupted};

/// A program gets this many deals to finish one game in.
const TRIES: u64 = 5;

/// Plays a deal that counts for nothing, before other results make room for these.
pub(super) fn try_out(
    experiment: &Experiment,
    tournament: &dyn Playable,
    context: &Context,
) -> Result<()> {
    // A search cannot fail, and would keep the user waiting.
    if !experiment.runs_program() && experiment.specs().any(BotSpec::is_slow) {
        return Ok(());
    }
    let (mut player, mut tally) = (tournament.chunk_player(), tournament.empty_tally());
    let mut play = || loop {
        let deal = tally.blocks..tally.blocks + 1;
        let chunk = player.play_chunk(deal, Detail::Counts, &context.stop);
        context.check()?;
        tally.merge(&chunk?.ok_or(Interrupted)?.tally);
        let checked = check_programs(experiment, &[(tournament.schedule(), &tally)]);
        if checked.is_ok() || tally.blocks == TRIES {
            return checked;
        }
    };
    play().context("nothing was replaced")
}

/// Fails if a program has forfeited every game of these tournaments.
pub fn check_programs(experiment: &Experiment, played: &[(&Schedule, &Tally)]) -> Result<()> {
    for (bot, spec) in experiment.specs().enumerate().filter(|(_, it)| it.runs_program()) {
        let (mut games, mut forfeits, mut first) = (0, 0, None);
        for (schedule, tally) in played {
            for (matchup, counts) in schedule.matchups().iter().zip(&tally.matchups) {
                let Some(member) = matchup.bots().iter().position(|&b| b == bot) else { continue };
                games += tally.blocks * schedule.players() as u64;
                forfeits += counts.members[member].forfeits;
                first = first.or(counts.members[member].first_forfeit.as_ref());
            }
        }
        if let Some(first) = first.filter(|_| forfeits == games) {
            bail!("{} forfeited every game: {}", spec.name, first.cause);
        }
    }
    Ok(())
}
