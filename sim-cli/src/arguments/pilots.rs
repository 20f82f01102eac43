//! Learns to play each deck of `compare --train`.

use anyhow::Result;
use winrate_engine::InputError;

use super::delivery::Delivery;
use super::lineup::Lineup;
use crate::context::Context;
use crate::run::plan::training_for;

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
        let request = lineup.request(&experiment, seed);
        // The comparison must not be played on deals that a pilot has learnt from.
        let seed = seed.map(|seed| seed ^ (1 << own));
        let training = training_for(game, experiment, both.bots[own].entry.clone(), games, seed)?;
        game.trainer(&training)?;
        lessons.push(request.asking(training));
    }
    let learnt = lessons.into_iter().zip(&both.bots).zip(1..).map(|((new, bot), number)| {
        let file = delivery.train(new, &format!("pilot-{number}"), context)?;
        Ok(format!("{}:name={}", file.display(), bot.name.replace([',', ':', '='], "-")))
    });
    learnt.collect()
}
