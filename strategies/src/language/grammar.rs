//! What the strategy files of one game may say, as plain data.

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Setting, Table};

/// The keys at the top of a strategy file.
const FILE_KEYS: [&str; 7] = ["game", "name", "extends", "notices", "params", "rules", "options"];

/// The parts of an option that is a card.
pub const CARD: &[&str] = &["card"];

/// One kind of decision.
#[derive(Clone, Copy, Debug)]
pub struct DecisionInfo {
    /// Its key under `[rules]`.
    pub name: &'static str,
    /// What is being chosen.
    pub about: &'static str,
    /// The prefixes of the words that describe its options, such as `card`.
    pub parts: &'static [&'static str],
    /// An earlier decision whose list it uses, unless a strategy gives it one.
    pub follows: Option<usize>,
}

/// Declares a game's `DECISIONS`, and a constant with the number of each. A line is
/// `CONSTANT "name" PARTS, "about"`, perhaps with `, follows CONSTANT`.
macro_rules! decisions {
    ($($number:ident $name:literal $parts:expr, $about:literal $(, follows $followed:ident)?;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Numbered { $($number),* }
        $(#[allow(dead_code)] pub(super) const $number: usize = Numbered::$number as usize;)*

        pub(super) const DECISIONS: &[$crate::language::DecisionInfo] = &[$(
            $crate::language::DecisionInfo {
                name: $name,
                about: $about,
                parts: $parts,
                follows: [$(Some($followed),)? None][0],
            }
        ),*];
    };
}
pub(crate) use decisions;

/// In a game where each bot brings something of its own to the table, the file that says what.
/// Such a file is a bot, too.
#[derive(Clone, Copy, Debug)]
pub struct EntryFile {
    /// The key of a strategy file, and the parameter of any bot, that names one.
    pub key: &'static str,
    /// What messages call it.
    pub noun: &'static str,
}

/// A [`Vocabulary`](super::Vocabulary) without its types.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub game: &'static str,
    pub settings: &'static [Setting],
    /// There are none if the game has no strategy files.
    pub decisions: &'static [DecisionInfo],
    /// How each word is written, and what it means.
    pub words: Vec<(&'static str, &'static str)>,
    pub keys: &'static [&'static str],
    pub switches: &'static [(&'static str, &'static str)],
    pub order: &'static [usize],
    pub defaults: &'static str,
    pub strategies: &'static [(&'static str, &'static str)],
    pub entry_file: Option<EntryFile>,
}

impl Grammar {
    /// Refuses a file that is for another game, or has keys that no strategy file has.
    pub fn check(&self, file: &Table, name: &str) -> Result<(), InputError> {
        if let Some(game) = file.get("game")
            && !same_name(game.text()?, self.game)
        {
            return Err(game.error(format!(
                "this strategy is for {}, not {}",
                game.text()?,
                self.game
            )));
        }
        if self.decisions.is_empty() {
            return Err(InputError::new(format!("{} has no strategy files", self.game))
                .with_help("give a built-in bot, or a program: exec:\"python3 bot.py\""));
        }
        let keys: Vec<&str> =
            FILE_KEYS.iter().chain(self.keys).copied().chain(self.entry_key()).collect();
        for (key, _) in file.iter().filter(|(key, _)| key.among("key", &keys).is_err()) {
            let is_key = |name: &str| same_name(name, key.name());
            let help = if self.decisions.iter().any(|decision| is_key(decision.name)) {
                "put a `[rules]` line above it"
            } else if self.option_keys().into_iter().any(is_key) {
                "put an `[options]` line above it"
            } else if self.settings.iter().any(|setting| is_key(setting.key)) {
                "that is a setting of the game: give it with --set, or its file with --rules"
            } else {
                continue;
            };
            return Err(key
                .place()
                .error(format!("`{}` does not belong here", key.name()))
                .with_help(help));
        }
        file.allow_only("key", &keys)?;
        if file.get("game").is_none() {
            return Err(InputError::new(format!("{name} does not say which game it is for"))
                .with_help(format!("start it with `game = \"{}\"`", self.game)));
        }
        Ok(())
    }

    /// The key of its [`EntryFile`].
    pub fn entry_key(&self) -> Option<&'static str> {
        self.entry_file.map(|file| file.key)
    }

    /// The keys of `[options]`: the game's switches, and then `order` if it has one.
    pub(super) fn option_keys(&self) -> Vec<&'static str> {
        let order = (!self.order.is_empty()).then_some("order");
        self.switches.iter().map(|&(name, _)| name).chain(order).collect()
    }

    /// The names of the decisions of a turn, as they are tried by default.
    pub fn usual_order(&self) -> impl Iterator<Item = &'static str> {
        self.order.iter().map(|&decision| self.decisions[decision].name)
    }
}
