//! A bot as data: all the text that it is made from, so that it can be made again anywhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::{Source, Table};

use crate::bots::mcts;
use crate::bots::program::{self, Program};
use crate::language::declared_cards;

/// What a bot is made from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BotSpec {
    /// Its name in the results.
    pub name: String,
    /// The Rust bot that it is, or that its files extend.
    pub rust_bot: Option<String>,
    /// The revision of that bot.
    #[serde(default, skip_serializing_if = "is_first")]
    pub revision: u32,
    /// Its strategy files. Each extends the one before.
    pub files: Vec<Arc<Source>>,
    /// The file that says what it brings to the table, in a game that has such files.
    #[serde(default, rename = "deck", skip_serializing_if = "Option::is_none")]
    pub entry: Option<Arc<Source>>,
    /// The `bot.json` that it plays by, or that its files extend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learned: Option<Arc<Source>>,
    /// The program that it runs, if it is `exec`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<Program>,
    /// The bot that it was given to lean on: a search's rollout bot, a program's defaults, or a
    /// learned bot's habits.
    #[serde(default, rename = "helper", skip_serializing_if = "Option::is_none")]
    pub inner: Option<Box<BotSpec>>,
    /// The parameters that it was given, as typed, but for its entry, command and inner bot.
    pub parameters: String,
    /// What its files say belongs beside its results.
    #[serde(default, rename = "warnings", skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
}

fn is_first(revision: &u32) -> bool {
    *revision == 0
}

impl BotSpec {
    /// The bot that plays by the game's defaults alone.
    pub fn of_defaults() -> BotSpec {
        BotSpec { name: "defaults".to_owned(), ..BotSpec::default() }
    }

    /// Itself, and the bot that it leans on.
    pub(crate) fn with_inner(&self) -> impl Iterator<Item = &BotSpec> {
        std::iter::successors(Some(self), |spec| spec.inner.as_deref())
    }

    /// The bot that it leans on. A network must know what it plays with, so it brings the same.
    pub(crate) fn leaned_on(&self) -> Option<BotSpec> {
        let inner = self.inner.as_deref()?.clone();
        Some(BotSpec { entry: inner.learned.as_ref().and(self.entry.clone()), ..inner })
    }

    /// The list of what it brings to the table, unless it brings nothing, or only names it.
    pub fn entry_text(&self) -> Option<&str> {
        self.entry.as_ref().filter(|file| file.text() != file.name()).map(|file| file.text())
    }

    /// Whether it was given no deck, and no parameter but `name`.
    pub fn has_only_a_name(&self) -> bool {
        self.entry.is_none() && super::without("name", &self.parameters).is_empty()
    }

    /// The same under no name, so that two which play alike are equal.
    pub fn nameless(&self) -> BotSpec {
        BotSpec {
            name: String::new(),
            parameters: super::without("name", &self.parameters),
            ..self.clone()
        }
    }

    /// Whether making its bot starts a program.
    pub fn runs_program(&self) -> bool {
        self.with_inner()
            .any(|it| it.rust_bot.as_deref() == Some(program::NAME) || it.program.is_some())
    }

    /// Whether it is a search whose rollout bot is left to the game.
    pub fn needs_rollout_bot(&self) -> bool {
        self.searches() && self.files.is_empty() && self.inner.is_none()
    }

    /// Whether it is `mcts`, or extends that.
    pub(crate) fn searches(&self) -> bool {
        self.rust_bot.as_deref() == Some(mcts::NAME)
    }

    /// Whether its games take milliseconds or more, not microseconds.
    pub fn is_slow(&self) -> bool {
        self.runs_program() || self.searches()
    }

    /// Its own notices and its inner bot's, under the `name` that the results give it.
    pub fn notices_as(&self, name: &str) -> Vec<String> {
        let (all, label) = (self.with_inner().flat_map(|it| &it.notices), format!("{name}: "));
        all.map(|notice| format!("{label}{}", notice.trim_start_matches(&label))).collect()
    }

    /// The cards that its files list for a parameter that is a card.
    pub fn cards_of(&self, parameter: &str) -> Option<Vec<String>> {
        self.files.iter().rev().find_map(|file| {
            let keys = Table::parse(file).ok()?;
            let choices =
                declared_cards(keys.get("params")?.table().ok()?.get(parameter)?).ok()??;
            choices[1..].iter().map(|card| card.text().ok().map(str::to_owned)).collect()
        })
    }

    /// The paths that it was read from, and the words of its command, which may be some.
    pub fn paths(&self) -> Vec<String> {
        let sources =
            self.with_inner().flat_map(|it| it.files.iter().chain(&it.entry).chain(&it.learned));
        let words = self.program.iter().flat_map(|program| program.words().unwrap_or_default());
        sources.map(|source| source.name().to_owned()).chain(words).collect()
    }
}
