//! What a training is asked.

use std::sync::Arc;

use winrate_engine::internal::SetupExt;
use winrate_engine::{InputError, Source};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Training};

use super::seed::random_seed;

/// The training of a bot with this deck, against the experiment's field and the game's own bots.
pub fn training_for(
    game: &dyn AnyGame,
    mut experiment: Experiment,
    entry: Option<Arc<Source>>,
    games: Option<u64>,
    seed: Option<u64>,
) -> Result<Training, InputError> {
    if experiment.setup.has_position() {
        let help = "leave out the `[position]`; the bot can then play on from it";
        return Err(InputError::new("train learns whole games").with_help(help));
    }
    let learner = BotSpec { entry, ..BotSpec::of_defaults() };
    let mut partners = game.sparring_partners(&experiment.setup)?;
    if learner.entry.is_some() {
        partners.insert(0, BotSpec { name: "default pilot".to_owned(), ..learner.clone() });
    }
    partners.retain(|bot| experiment.field.iter().all(|given| given.name != bot.name));
    experiment.field.extend(partners);
    (experiment.bots, experiment.seed) = (vec![learner], seed.unwrap_or_else(random_seed));
    Ok(Training { experiment, games: games.or(game.training_games()).unwrap_or(1) })
}
