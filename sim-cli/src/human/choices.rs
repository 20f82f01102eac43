//! What the first person may still choose at the table, before anyone has moved.

use serde::Serialize;
use winrate_engine::InputError;
use winrate_engine::internal::same_name;
use winrate_engine::scene::{Choice, Pick};

use super::party::Party;
use crate::context::Context;

const PLAYERS: &str = "players";

/// A setting, and what it may be.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenChoice {
    /// Its key.
    pub key: &'static str,
    /// What it is now.
    pub value: String,
    /// Its usual values. The first is the default.
    pub values: Vec<String>,
    /// The cards that it may list instead.
    pub pick: Option<Pick>,
}

impl From<Choice> for OpenChoice {
    fn from(Choice { key, values, pick, .. }: Choice) -> OpenChoice {
        let values: Vec<String> = values.into_iter().map(str::to_owned).collect();
        OpenChoice { key, value: values[0].clone(), values, pick }
    }
}

impl OpenChoice {
    /// The cards that it lists now.
    pub fn ticked(&self) -> Vec<&str> {
        self.value.split(", ").filter(|_| !self.values.contains(&self.value)).collect()
    }

    /// The cards of a list with commas, as the game spells them.
    pub fn cards(&self, list: &str) -> Result<Vec<&str>, InputError> {
        let cards = self.pick.iter().flat_map(|pick| &pick.cards);
        let known: Vec<&str> = cards.map(|card| card.item.as_str()).collect();
        let find = |name| {
            let found = known.iter().copied().find(|item| same_name(item, name));
            found.ok_or_else(|| {
                let slip = InputError::unknown(&format!("card for the {}", self.key), name, &known);
                match winrate_engine::internal::nearest(name, &known) {
                    Some(_) => slip,
                    None => slip.with_help("`cards` lists those that there are"),
                }
            })
        };
        list.split(',').filter(|name| !name.trim().is_empty()).map(find).collect()
    }

    fn read(&self, typed: &str) -> Result<String, InputError> {
        if let Some(usual) = self.values.iter().find(|known| same_name(known, typed)) {
            return Ok(usual.clone());
        }
        match self.cards(typed) {
            Ok(cards) if !cards.is_empty() => Ok(cards.join(", ")),
            Err(unknown) if self.pick.is_some() && typed.contains(',') => Err(unknown),
            _ => Err(InputError::unknown("value", typed, &self.values)),
        }
    }
}

/// A party as it was named, and what has been chosen for it since.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    /// Every deal starts from this, so that a smaller table in between forgets no bot.
    named: Party,
    pub(super) open: Vec<OpenChoice>,
}

impl Choices {
    /// The size of the table, and the game's choices that the party's settings leave open.
    pub(super) fn of(named: Party, context: &Context) -> Result<Choices, InputError> {
        let (game, setup) = (named.game(context)?, &named.experiment.setup);
        let sizes = game.facts().players.filter(|&size| named.people.iter().all(|&own| own < size));
        let sizes = OpenChoice {
            key: PLAYERS,
            value: named.experiment.players.to_string(),
            values: sizes.map(|size| size.to_string()).collect(),
            pick: None,
        };
        let settings = game.settings(setup)?;
        let is_unset = |choice: &OpenChoice| {
            settings.iter().any(|(it, value)| it.key == choice.key && *value == choice.value)
        };
        let unset = game.opening(setup)?.choices.into_iter().map(OpenChoice::from).filter(is_unset);
        let open = [sizes].into_iter().chain(unset).filter(|it| it.values.len() > 1).collect();
        Ok(Choices { named, open })
    }

    /// The same, with one more choice made.
    pub(super) fn with(&self, key: &str, value: &str) -> Result<Choices, InputError> {
        let keys: Vec<&str> = self.open.iter().map(|choice| choice.key).collect();
        let index = keys.iter().position(|known| same_name(known, key));
        let index = index.ok_or_else(|| InputError::unknown("setting", key, &keys))?;
        let mut chosen = self.clone();
        chosen.open[index].value = self.open[index].read(value)?;
        Ok(chosen)
    }

    /// The party that they make.
    pub(super) fn party(&self, context: &Context) -> Result<Party, InputError> {
        let (game, mut party) = (self.named.game(context)?, self.named.clone());
        for OpenChoice { key, value, .. } in &self.open {
            match value.parse() {
                Ok(players) if *key == PLAYERS => party = party.seating(game, players)?,
                _ => party.experiment.setup = party.experiment.setup.set(&format!("{key}={value}")),
            }
        }
        Ok(party)
    }
}
