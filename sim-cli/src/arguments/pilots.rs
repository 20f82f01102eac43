//! Learns to play a deck: for `train`, and for each deck of `compare --train`.

use std::sync::Arc;

use anyhow::Result;
use winrate_engine::internal::SetupExt;
use winrate_engine::{InputError, Source};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Training};

use super::delivery::Delivery;
use super::lineup::Lineup;
use crate::context::Context;
use crate::run::execute::NewTraining;
use crate::run::plan::random_seed;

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

/// Learns a pilot for the deck of each of two bots, and gives the bots to play in their place. Each
/// practises against the field, or else against the other deck.
pub(super) fn learn(
    lineup: &Lineup,
    games: Option<u64>,
    seed: Option<u64>,
    delivery: &mut Delivery,
    context: &Context,
) -> Result<Vec<String>> {
    let (game, both) = lineup.experiment(context)?;
    if lineup.bots.len() != 2
        || both.bots.len() != 2
        || both.bots.iter().any(|it| it.entry.is_none())
    {
        let help =
            "give two deck lists, or two bots with `deck=`; `train` learns a game without decks";
        return Err(InputError::new("--train takes two decks").with_help(help).into());
    }
    let mut lessons = Vec::new();
    for (own, other) in [(0, 1), (1, 0)] {
        let against =
            if lineup.against.is_empty() { &lineup.bots[other..=other] } else { &lineup.against };
        let (bots, against) = (vec![lineup.bots[own].clone()], against.to_vec());
        let lineup = Lineup { bots, against, ..lineup.clone() };
        let (_, experiment) = lineup.experiment(context)?;
        let (typed, inputs) = (lineup.typed(), lineup.inputs(&experiment));
        // The comparison must not be played on deals that a pilot has learnt from.
        let seed = seed.map(|seed| seed ^ (1 << own));
        let training = training_for(game, experiment, both.bots[own].entry.clone(), games, seed)?;
        game.trainer(&training)?;
        lessons.push(NewTraining { training, typed, has_chosen_seed: seed.is_some(), inputs });
    }
    let learnt = lessons.into_iter().zip(&both.bots).zip(1..).map(|((new, bot), number)| {
        let file = delivery.train(new, &format!("pilot-{number}"), context)?;
        Ok(format!("{}:name={}", file.display(), bot.name.replace([',', ':', '='], "-")))
    });
    learnt.collect()
}
