//! What the lobby offers of a game, and how an order from its page becomes a party.
//!
//! Whoever holds the lobby's link is not the owner of this machine. So an order only picks from
//! lists, and fills in plain settings; nothing in it reaches a reader of files.

use std::collections::BTreeMap;

use serde::Serialize;
use winrate_engine::internal::Round;
use winrate_engine::scene::Opening;
use winrate_engine::{InputError, Seat, Setting, Setup};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment};

use crate::human::choices::OpenChoice;
use crate::human::party::Party;
use crate::human::web::order::{Order, Player};
use crate::run::plan::random_seed;

/// The parameter that names a player's deck, and the setting that stands in for it.
const DECK: &str = "deck";

/// All that can be chosen for one game.
#[derive(Serialize)]
pub(super) struct Menu {
    #[serde(skip)]
    game: &'static dyn AnyGame,
    /// What the owner's rules files say, with the files that they name read already.
    #[serde(skip)]
    setup: Setup,
    pub(super) name: &'static str,
    about: &'static str,
    sizes: Vec<usize>,
    players: usize,
    /// Each with the line that describes it.
    bots: Vec<(&'static str, &'static str)>,
    opponent: &'static str,
    decks: Vec<String>,
    settings: Vec<Field>,
}

#[derive(Serialize)]
struct Field {
    #[serde(flatten)]
    choice: OpenChoice,
    about: &'static str,
    is_per_seat: bool,
    /// Whether every table is asked about it.
    is_main: bool,
}

fn among<'a>(kind: &str, name: &'a str, known: &[impl AsRef<str>]) -> Result<&'a str, InputError> {
    let is_known = known.iter().any(|own| own.as_ref() == name);
    is_known.then_some(name).ok_or_else(|| InputError::unknown(kind, name, known))
}

impl Menu {
    pub(super) fn new(game: &'static dyn AnyGame, setup: Setup) -> Result<Menu, InputError> {
        let Opening { choices, variants, decks, .. } = game.opening(&setup)?;
        let field = |(Setting { key, about, is_per_seat, .. }, value): (Setting, String)| {
            let listed = choices.iter().chain(&variants).find(|choice| choice.key == key);
            let choice = match listed {
                Some(listed) => OpenChoice { value, ..listed.clone().into() },
                None => {
                    let flags = ["true", "false"].map(str::to_owned);
                    let values = if flags.contains(&value) { flags.into() } else { Vec::new() };
                    OpenChoice { key, value, values, pick: None }
                }
            };
            Field { choice, about, is_per_seat, is_main: choices.iter().any(|it| it.key == key) }
        };
        // Players have names and decks of their own here.
        let settings = game.settings(&setup)?.into_iter().filter(|(setting, _)| {
            setting.key != "name" && (setting.key != DECK || decks.is_empty())
        });
        let (settings, facts) = (settings.map(field).collect(), game.facts());
        Ok(Menu {
            game,
            setup,
            name: facts.name,
            about: facts.about,
            sizes: facts.players.collect(),
            players: facts.default_players,
            bots: game.bots(),
            opponent: game.opponent(),
            decks,
            settings,
        })
    }

    /// The party of an order, with a seed that nobody is told.
    pub(super) fn party(&self, order: &Order) -> Result<Party, InputError> {
        let players = order.players.len();
        let people: Vec<usize> =
            (0..players).filter(|&it| order.players[it].bot.is_none()).collect();
        if !self.sizes.contains(&players) || people.is_empty() {
            let (name, first, last) = (self.name, self.sizes[0], self.sizes[self.sizes.len() - 1]);
            let size = if first == last { first.to_string() } else { format!("{first} to {last}") };
            return Err(InputError::new(format!("{name} takes {size} players, one a person")));
        }
        let setup = self.setup(players, &order.settings)?;
        let bots = order.players.iter().map(|player| self.spec(player, &setup));
        let mut bots: Vec<BotSpec> = bots.collect::<Result<_, _>>()?;
        for (number, &person) in (1..).zip(&people) {
            bots[person].name = format!("Player {number}");
        }
        let experiment = Experiment::new(&self.game.facts(), players, setup, bots);
        let experiment = Experiment { seed: random_seed(), ..experiment };
        Ok(Party { experiment, people, round: Round::Friendly { deal: 0, due: 0 } })
    }

    fn setup(&self, players: usize, given: &BTreeMap<String, String>) -> Result<Setup, InputError> {
        let mut keys = Vec::new();
        for Field { choice: OpenChoice { key, .. }, is_per_seat, .. } in &self.settings {
            keys.push(key.to_string());
            let seats = Seat::all(players).filter(|_| *is_per_seat);
            keys.extend(seats.map(|seat| format!("seat.{seat}.{key}")));
        }
        let plain = self.setup.clone().players(players);
        let mut setup = plain.clone();
        for (key, value) in given {
            setup = setup.set(&format!("{}={value}", among("setting", key, &keys)?));
        }
        let Err(fault) = self.game.opening(&setup) else { return Ok(setup) };
        // The page has no lines to point at, so the setting is named.
        let own_fault = given.iter().find_map(|(key, value)| {
            let fault = self.game.opening(&plain.clone().set(&format!("{key}={value}"))).err()?;
            let cause = fault.unplaced().to_string().replace("\nhelp: ", "; ");
            Some(InputError::new(format!("{key}: {cause}")))
        });
        Err(own_fault.unwrap_or(fault))
    }

    fn spec(&self, player: &Player, setup: &Setup) -> Result<BotSpec, InputError> {
        let bots: Vec<&str> = self.bots.iter().map(|&(name, _)| name).collect();
        let bot = among("bot", player.bot.as_deref().unwrap_or(self.opponent), &bots)?;
        let argument = match &player.deck {
            Some(deck) => format!("{bot}:{DECK}='{}'", among(DECK, deck, &self.decks)?),
            None => bot.to_owned(),
        };
        let spec = self.game.specs(&argument, setup, &|_| Ok(None))?.remove(0);
        Ok(BotSpec { name: bot.to_owned(), ..spec })
    }
}
