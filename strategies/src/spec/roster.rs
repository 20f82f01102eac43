//! The bots that a game has.

use std::sync::Arc;

use winrate_engine::internal::COMMON_SETTINGS;
use winrate_engine::{InputError, Source, Table};

use super::bot_spec::BotSpec;
use super::given;
use crate::bots::RustBot;
use crate::bots::learned::{Course, EXPERT};
use crate::language::{Grammar, Sources};
use crate::manual::Section;

/// A game's built-in bots, and what its strategy files may say.
#[derive(Clone, Debug)]
pub struct Roster {
    pub grammar: Grammar,
    /// The game's own, and then those of every game.
    pub rust_bots: Vec<RustBot>,
    /// How the game is learnt, if it can be, and the bot of any `bot.json`.
    pub learned: Option<(&'static Course, RustBot)>,
}

impl Roster {
    /// Each built-in bot's name, and the line that describes it.
    pub fn bots(&self) -> Vec<(&'static str, &'static str)> {
        let first_comment = |file: &'static str| {
            file.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
        };
        let files = self.grammar.strategies.iter().map(|&(name, text)| (name, first_comment(text)));
        let shipped = self.learned.iter().filter(|(course, _)| course.expert.is_some());
        let in_rust = self.rust_bots.iter().map(|bot| (bot.name, bot.about));
        files.chain(in_rust).chain(shipped.map(|(_, bot)| (EXPERT, bot.about))).collect()
    }

    /// The bots that play in a run that names none.
    pub fn fast_bots(&self) -> Vec<&'static str> {
        let in_rust = self.rust_bots.iter().filter(|bot| bot.is_default).map(|bot| bot.name);
        self.grammar.strategies.iter().map(|&(name, _)| name).chain(in_rust).collect()
    }

    pub(crate) fn unknown(&self, name: &str) -> InputError {
        InputError::unknown("bot", name, &Vec::from_iter(self.bots().into_iter().map(|bot| bot.0)))
    }

    fn rust_bot(&self, name: &str) -> Result<&RustBot, InputError> {
        self.rust_bots
            .iter()
            .chain(self.learned.iter().map(|(_, bot)| bot))
            .find(|bot| bot.name == name)
            .ok_or_else(|| self.unknown(name))
    }

    /// The Rust bot in `spec` that no longer plays as it did when that was made.
    pub fn outdated_bot<'a>(&self, spec: &'a BotSpec) -> Option<&'a str> {
        spec.with_inner().find_map(|spec| {
            let name = spec.rust_bot.as_deref()?;
            (spec.revision != self.rust_bot(name).map_or(0, |bot| bot.revision)).then_some(name)
        })
    }

    /// Parses the texts of `spec`.
    pub fn sources(&self, spec: &BotSpec, defaults: &Arc<Source>) -> Result<Sources, InputError> {
        let rust_bot = spec.rust_bot.as_deref().map(|name| self.rust_bot(name)).transpose()?;
        let own = rust_bot.iter().flat_map(|bot| bot.parameters.iter().copied());
        Ok(Sources {
            defaults: Table::parse(defaults)?,
            rust_bot: rust_bot.map(|bot| bot.name),
            files: spec.files.iter().map(Table::parse).collect::<Result<_, _>>()?,
            parameters: given::parse(&spec.parameters)?,
            other_parameters: own.chain(["name"]).chain(self.grammar.entry_key()).collect(),
        })
    }

    /// The reference tables that come from the same declarations as the error messages.
    pub fn manual(&self) -> Vec<Section> {
        let Grammar { settings, decisions, words, switches, .. } = &self.grammar;
        let settings = settings.iter().chain(COMMON_SETTINGS).map(|setting| {
            let per_seat = setting.is_per_seat.then(|| format!("; also `seat.N.{}`", setting.key));
            (setting.key, format!("{}{}", setting.about, per_seat.unwrap_or_default()))
        });
        let random =
            (!words.is_empty()).then_some(("random", "a new number from 0 to 1 each time"));
        let order = Some(self.grammar.usual_order().collect::<Vec<_>>().join(", "))
            .filter(|order| !order.is_empty())
            .map(|order| {
                ("order", format!("which decision of a turn is tried first; by default {order}"))
            });
        let switches = switches.iter().map(|&(name, about)| (name, about.to_owned()));
        vec![
            Section::new("Bots", self.bots()),
            Section::new("Settings", settings),
            Section::new("Decisions", decisions.iter().map(|it| (it.name, it.about))),
            Section::new("Words", words.iter().copied().chain(random)),
            Section::new("Options", switches.chain(order)),
        ]
    }
}
