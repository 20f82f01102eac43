//! Watches a sample of a finished run for the cards that the user has added, changed or varied.
//! Counting them in every game would slow every run.

use anyhow::Result;
use winrate_engine::internal::{Profile, same_name};

use crate::context::{Context, Interrupted};
use crate::run::plan::{Point, sample_size, varied_cards};
use crate::run::store::{Checkpoint, Uptake};

/// So many games show most cards, and give a mean to a few hundredths.
const GLANCE: u64 = 2000;
/// A sweep may watch as many games as this many reports.
const REPORTS: u64 = 4;

/// One for each point, or none if there is no such card, or the games cannot be played again.
pub(super) fn uptake(
    checkpoint: &Checkpoint,
    context: &Context,
) -> Result<Vec<Uptake>, Interrupted> {
    let run = &checkpoint.run;
    if run.shard.is_some() || run.experiment.runs_program() {
        return Ok(Vec::new());
    }
    let Ok(game) = context.games.find(&run.experiment.game) else { return Ok(Vec::new()) };
    let varied = varied_cards(game, run.question.axes(), &checkpoint.points);
    let size = sample_size(game, &run.experiment);
    let most = size.min((REPORTS * size).div_ceil(checkpoint.points.len() as u64));
    let points =
        checkpoint.parts().map(|(point, tally)| watch(point, tally.blocks, most, &varied, context));
    match points.collect::<Result<Vec<_>>>() {
        Ok(found) if found.iter().any(|it| !it.games.is_empty()) => Ok(found),
        Ok(_) => Ok(Vec::new()),
        // The results stand without it, as when shards of an earlier revision are merged.
        Err(_) => context.check().map(|()| Vec::new()),
    }
}

/// Watches at most about `most` games of a point that has had so many deals.
fn watch(
    point: &Point,
    deals: u64,
    most: u64,
    varied: &[String],
    context: &Context,
) -> Result<Uptake> {
    let (experiment, game) = (&point.experiment, context.games.find(&point.experiment.game)?);
    let own = Vec::from_iter(game.own_cards(&point.setup())?.into_iter().map(|card| card.name));
    let cards = game.specimens(experiment, &[&own, varied].concat())?;
    if cards.is_empty() {
        return Ok(Uptake::default());
    }
    let is_among = |names: &[String], card: &str| names.iter().any(|name| same_name(name, card));
    // A position may hand a card out, and a starter need not be acquired.
    let doubtful = cards
        .iter()
        .filter(|it| !experiment.has_outset() && !it.is_starter && is_among(&own, &it.name));
    let shunned = |profile: &Profile| {
        let is_shunned =
            |name: &&String| profile.bots.iter().all(|bot| !bot.acquired.contains_key(*name));
        Vec::from_iter(doubtful.clone().map(|it| &it.name).filter(is_shunned).cloned())
    };
    let tournament = point.tournament(context)?;
    let look = |games| {
        Ok::<_, anyhow::Error>(
            tournament.profile(&point.sample(deals, games), &context.stop)?.ok_or(Interrupted)?,
        )
    };
    let mut profile = look(most.min(GLANCE))?;
    if most > GLANCE && !shunned(&profile).is_empty() {
        profile = look(most)?;
    }
    let copies = |name: &String| {
        let of_bots = profile
            .bots
            .iter()
            .map(|bot| bot.acquired.get(name).map_or(0, |it| it.bought + it.gained));
        (name.clone(), of_bots.collect())
    };
    Ok(Uptake {
        games: profile.bots.iter().map(|bot| bot.games).collect(),
        varied: cards
            .iter()
            .map(|it| &it.name)
            .filter(|name| is_among(varied, name))
            .map(copies)
            .collect(),
        shunned: shunned(&profile),
    })
}
