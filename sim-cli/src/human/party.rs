//! Who plays what: all that a game is dealt from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::{GameTable, MAX_PLAYERS, Round, SetupExt, same_name};
use winrate_engine::{InputError, Next, Setup};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Past};

use crate::context::Context;
use crate::files;
use crate::run::analysis::suit_searches;

/// What names a person's seat among the bots.
const HUMAN: &str = "human";

/// The players of a table, its settings and its deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// It has a bot for each player. A person's bears their name and deck, and gives their hints.
    pub experiment: Experiment,
    /// The players who are people, counted from 0.
    pub people: Vec<usize>,
    /// Which game of the seed.
    pub round: Round,
}

/// The parameters of `human` or `human:name=Ann`, if the argument is one of those.
fn as_person(argument: &str) -> Option<&str> {
    let (name, parameters) = argument.split_once(':').unwrap_or((argument, ""));
    same_name(name, HUMAN).then_some(parameters)
}

fn opponent(game: &dyn AnyGame, setup: &Setup, parameters: &str) -> Result<BotSpec, InputError> {
    let name = game.opponent();
    // A file that happens to bear the bot's name is not meant.
    let read = |path: &std::path::Path| if path == name { Ok(None) } else { files::read(path) };
    Ok(game.specs(&format!("{name}:{parameters}"), setup, &read)?.remove(0))
}

impl Party {
    /// Seats those named, after one person if none is `human`. Bots fill the seats that are left.
    pub fn gather(
        game: &dyn AnyGame,
        arguments: &[String],
        setup: Setup,
        players: Option<usize>,
        seed: u64,
    ) -> Result<Party, InputError> {
        let unnamed = arguments.iter().all(|typed| as_person(typed).is_none()).then_some(HUMAN);
        let arguments: Vec<&str> =
            unnamed.into_iter().chain(arguments.iter().map(String::as_str)).collect();
        let persons = arguments.iter().filter_map(|typed| as_person(typed)).count();

        let (mut bots, mut people) = (Vec::new(), Vec::new());
        for argument in arguments {
            let Some(parameters) = as_person(argument) else {
                bots.extend(game.specs(argument, &setup, &files::read)?);
                continue;
            };
            people.push(bots.len());
            let name =
                if persons == 1 { "Player".into() } else { format!("Player {}", people.len()) };
            bots.push(opponent(game, &setup, &format!("name={name},{parameters}"))?);
        }

        let most = players.unwrap_or(*game.facts().players.end());
        let players = players.unwrap_or(game.facts().default_players.max(bots.len()));
        if bots.len() > most {
            let you = if unnamed.is_some() { ", you included," } else { "" };
            return Err(InputError::new(format!(
                "{} players{you} do not fit {most} seats",
                bots.len()
            ))
            .with_help("name fewer; `human` names a person's seat"));
        }
        let setup = game.load(setup, &bots.iter().collect::<Vec<_>>(), &files::open)?;
        let experiment =
            Experiment { seed, ..Experiment::new(&game.facts(), players, setup, bots) };
        Party { experiment, people, round: Round::Friendly { deal: 0, due: 0 } }
            .seating(game, players)
    }

    /// Seats those named for games that start in the middle, in the order given. If none is `human`,
    /// a person takes the seat that is to move.
    pub fn gather_at(
        game: &dyn AnyGame,
        arguments: &[String],
        (setup, from): (Setup, Option<Arc<Past>>),
        seed: u64,
        context: &Context,
    ) -> Result<Party, InputError> {
        let players = setup.players_or(game.facts().default_players);
        let mut party = Party::gather(game, arguments, setup, Some(players), seed)?;
        (party.experiment.from, party.round) = (from, Round::Seated(1));
        suit_searches(game, &mut party.experiment, context);
        if arguments.iter().all(|typed| as_person(typed).is_none())
            && let Next::Decide(seat) = party.table(context)?.next()
        {
            party.experiment.bots[..=seat.index()].rotate_left(1);
            party.people = vec![seat.index()];
        }
        Ok(party)
    }

    /// The same party at a table of another size. Its bots, or the default one, fill new seats.
    pub fn seating(mut self, game: &dyn AnyGame, players: usize) -> Result<Party, InputError> {
        let experiment = &mut self.experiment;
        experiment.players = players;
        experiment.setup = experiment.setup.clone().players(players);
        let seated = experiment.bots.iter().enumerate();
        let bots = seated.filter(|(player, _)| !self.people.contains(player));
        let mut bots: Vec<BotSpec> = bots.map(|(_, bot)| bot.clone()).collect();
        if bots.is_empty() {
            bots.push(opponent(game, &experiment.setup, "")?);
        }
        experiment.bots.extend(bots.into_iter().cycle().take(MAX_PLAYERS));
        experiment.bots.truncate(players);
        Ok(self)
    }

    /// The same party, with the cards and the bots that it takes from this release written out.
    pub fn pinned(self, context: &Context) -> Result<Party, InputError> {
        Ok(Party { experiment: self.game(context)?.pin(&self.experiment)?, ..self })
    }

    /// Whether both are dealt the same cards.
    pub fn has_the_deal_of(&self, other: &Party) -> bool {
        let (ours, theirs) = (&self.experiment, &other.experiment);
        (&ours.game, ours.seed, self.round) == (&theirs.game, theirs.seed, other.round)
    }

    /// Its game.
    pub fn game(&self, context: &Context) -> Result<&'static dyn AnyGame, InputError> {
        context.games.find(&self.experiment.game)
    }

    /// Deals.
    pub fn table(&self, context: &Context) -> Result<GameTable, InputError> {
        let (game, mut experiment) = (self.game(context)?, self.experiment.clone());
        // Who gives the hints changes no game, and so is not stored.
        if let Some(expert) = game.expert(&experiment.setup) {
            for (player, bot) in experiment.bots.iter_mut().enumerate() {
                if self.people.contains(&player) && bot.has_only_a_name() {
                    *bot = BotSpec { name: bot.name.clone(), ..expert.clone() };
                }
            }
        }
        game.table(&experiment, self.round, &context.stop)
    }
}
