//! What an analysis tells a person at the table: a hint, and afterwards a review.

use anyhow::Result;
use serde::Serialize;
use winrate_engine::internal::{RatedMove, all_cores};

use crate::context::Context;
use crate::output::numbers::Estimate;
use crate::run::analysis::{Inquiry, quick_margin};
use winrate_strategies::internal::Past;

/// A hint shows this many of the best moves.
const MOST_SHOWN: usize = 3;
/// By default it plays this part of the games of a default run.
const SHARE_OF_A_RUN: u64 = 20;

/// What to do now.
#[derive(Debug)]
pub struct Hint {
    /// What a bot would do.
    pub of_bot: String,
    /// The same, unless another move is shown to be better.
    pub advised: String,
    /// The best moves and the bot's, best first. A routine step has none.
    pub odds: Vec<Odds>,
    /// The bot that played them out.
    pub played_by: String,
}

/// How often the seat wins after a move.
#[derive(Clone, Debug, Serialize)]
pub struct Odds {
    /// The move.
    pub words: String,
    /// As in `61%`.
    pub rate: String,
    /// With its interval.
    pub in_full: String,
}

impl Odds {
    fn of(rated: &RatedMove) -> Option<Odds> {
        let estimate = Estimate::of(rated.score)?;
        let in_full = format!("{} ({})", estimate.percent(0), estimate.range(0));
        Some(Odds { words: rated.words.clone(), rate: estimate.percent(0), in_full })
    }
}

impl Hint {
    /// One that only says what a bot would do.
    pub(super) fn plain(of_bot: String) -> Hint {
        Hint { advised: of_bot.clone(), of_bot, odds: Vec::new(), played_by: String::new() }
    }

    /// Plays the moves out, in about so many `games`.
    pub(super) fn with_odds(
        of_bot: String,
        past: Past,
        games: Option<u64>,
        context: &Context,
    ) -> Result<Hint> {
        let game = context.games.find(&past.experiment.game)?;
        let games = games.unwrap_or(game.facts().default_games / SHARE_OF_A_RUN);
        // Ten moves are usual, and a race and its figures each take their share.
        let mut inquiry =
            Inquiry::about(past, (quick_margin(game), Some(games / 10), all_cores()), context)?;
        inquiry.effort.games_in_race = games / 2;
        let moves = inquiry.rank()?.moves;
        let is_worse = |it: &RatedMove| it.words == of_bot && it.behind.interval.low > 0.0;
        let advised = if moves.iter().any(is_worse) { &moves[0].words } else { &of_bot }.clone();
        let shown = moves
            .iter()
            .enumerate()
            .filter(|(place, it)| *place < MOST_SHOWN || it.words == of_bot);
        let odds = shown.filter_map(|(_, rated)| Odds::of(rated)).collect();
        Ok(Hint { of_bot, advised, odds, played_by: inquiry.experiment.bots[0].name.clone() })
    }
}

/// The inquiry for a review of a game.
pub(super) fn review(past: Past, context: &Context) -> Result<Inquiry<'_>> {
    let margin = quick_margin(context.games.find(&past.experiment.game)?);
    Ok(Inquiry::about(past, (margin, None, all_cores()), context)?)
}
