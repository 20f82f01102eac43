//! What a game declares so that strategy files can play it.

use std::sync::Arc;

use winrate_engine::internal::Amendment;
use winrate_engine::{Game, InputError, Rng, Source, Table};

use super::facts::{Fact, Foreknowledge};
use super::grammar::{DecisionInfo, EntryFile, Grammar};
use super::options::Options;
use super::rule::Lists;
use super::strategy::Strategy;
use super::word::Word;
use crate::manual::Section;

/// What a name stands for in a game whose options the settings do not number.
pub enum Late {
    /// Options that have the same numbers in every game.
    Known(Options),
    /// One option, by a key that is the same in every game. The strategy gives it a number of its own.
    Keyed(usize),
    /// Those for which the word `is` holds.
    Live,
}

/// A game's side of strategy files: its decisions, its words, and its built-in bots.
pub trait Vocabulary: Game {
    /// A word whose value depends on the position, with its argument resolved.
    type Fact: Fact;

    /// The lists of `[rules]`. A decision's number is its position here.
    const DECISIONS: &'static [DecisionInfo];
    /// What values and conditions can ask.
    const WORDS: &'static [Word<Self::Settings, Self::Fact>];
    /// Where a game may number its options otherwise than the settings do, the words that must then
    /// stand in for those of the same name. With any, each strategy has a [late](Strategy::late) twin.
    const LATE_WORDS: &'static [Word<Self::Settings, Self::Fact>] = &[];
    /// The game's own keys at the top of a strategy file.
    const KEYS: &'static [&'static str] = &[];
    /// The keys of `[options]` that are true or false, each with its meaning.
    const SWITCHES: &'static [(&'static str, &'static str)] = &[];
    /// Where a turn's moves come in any order, the decisions that `order` under `[options]` sorts,
    /// as they are tried by default.
    const ORDER: &'static [usize] = &[];
    /// The strategy file that all others extend. It sets every decision.
    const DEFAULTS: &'static str;
    /// The built-in strategy files, by name. Each starts with a one-line comment that describes it.
    const STRATEGIES: &'static [(&'static str, &'static str)];
    /// The file that says what a bot brings to the table, if bots have one.
    const ENTRY_FILE: Option<EntryFile> = None;

    /// The words that describe a turn, and change as it ends. When a goal is tested at the end of a
    /// turn, they keep the values of its last decision.
    const PASSING_WORDS: &'static [&'static str];

    /// The value of a fact that is about no option, for a goal.
    fn value(strategy: &Strategy<Self::Fact>, view: &Self::View<'_>, fact: Self::Fact) -> f64;

    /// The turns that the view's seat has begun.
    fn own_turns(view: &Self::View<'_>) -> u32;

    /// The options of a decision that a name stands for: one, a kind, or `any`.
    fn options(
        settings: &Self::Settings,
        decision: usize,
        name: &str,
    ) -> Result<Options, InputError>;

    /// The same for a late twin.
    fn late_options(_settings: &Self::Settings, _decision: usize, _name: &str) -> Late {
        Late::Live
    }

    /// Whether a game under these settings can need the late twin, which takes time to make.
    fn may_be_late(_settings: &Self::Settings) -> bool {
        !Self::LATE_WORDS.is_empty()
    }

    /// Refuses, all at once, those of these names that are of things which the game lacks.
    fn refuse_missing(_settings: &Self::Settings, _names: &[&str]) -> Result<(), InputError> {
        Ok(())
    }

    /// What the optimiser may take for granted in a decision.
    fn foreknowledge<'a>(
        _settings: &'a Self::Settings,
        _lists: &Lists<'_, Self::Fact>,
        _decision: usize,
    ) -> Foreknowledge<'a, Self::Fact> {
        Foreknowledge::default()
    }

    /// The same for a late twin, with these keys.
    fn late_foreknowledge(
        _settings: &Self::Settings,
        _keys: &[usize],
    ) -> impl Fn(usize) -> Foreknowledge<'static, Self::Fact> {
        |_decision| Foreknowledge::default()
    }

    /// What a strategy brings to the table.
    fn entry(_settings: &Self::Settings, _strategy: &Strategy<Self::Fact>) -> Self::Entry {
        Self::Entry::default()
    }

    /// What it needs of a match-up's settings beyond that. Each of its `files` extends the one before.
    fn amendment(
        _settings: &Self::Settings,
        _strategy: &Strategy<Self::Fact>,
        _files: &[Table],
    ) -> Result<Option<Amendment<Self>>, InputError> {
        Ok(None)
    }

    /// What a bot with this [`EntryFile`] brings. The file may hold just the name of a known entry.
    fn read_entry(
        _settings: &Self::Settings,
        _file: &Arc<Source>,
    ) -> Result<Self::Entry, InputError> {
        Ok(Self::Entry::default())
    }

    /// Another built-in bot that is the same as this one under these settings, and stands for it
    /// among the default bots.
    fn twin(_settings: &Self::Settings, _bot: &str) -> Option<&'static str> {
        None
    }

    /// What `winrate check` says of an [`EntryFile`], whether or not it can be played.
    fn inspect(
        _settings: &Self::Settings,
        _file: &Arc<Source>,
    ) -> Result<Vec<Section>, InputError> {
        Ok(Vec::new())
    }

    /// What `winrate show` prints for an [`EntryFile`].
    fn show_entry(_settings: &Self::Settings, file: &Arc<Source>) -> Result<String, InputError> {
        Ok(file.text().to_owned())
    }

    /// The strategy's move, or `None` where it leaves the choice to the Rust bot that it extends.
    fn choose(
        strategy: &Strategy<Self::Fact>,
        view: &Self::View<'_>,
        rng: &mut Rng,
    ) -> Option<Self::Move>;

    /// The equal strategy file for each bot of a file in a foreign format, or `None` if it is a
    /// strategy file. An error should point into `file`, which is what the user wrote.
    fn import(
        _settings: &Self::Settings,
        _file: &Arc<Source>,
    ) -> Result<Option<Vec<String>>, InputError> {
        Ok(None)
    }

    /// What else `winrate list` should say about the game, such as its cards.
    fn glossary(_settings: &Self::Settings) -> Vec<Section> {
        Vec::new()
    }
}

impl Grammar {
    /// That of a game with strategy files.
    pub fn of<G: Vocabulary>() -> Grammar {
        Grammar {
            game: G::NAME,
            settings: G::SETTINGS,
            decisions: G::DECISIONS,
            words: G::WORDS.iter().map(|word| (word.usage, word.about)).collect(),
            keys: G::KEYS,
            switches: G::SWITCHES,
            order: G::ORDER,
            defaults: G::DEFAULTS,
            strategies: G::STRATEGIES,
            entry_file: G::ENTRY_FILE,
        }
    }
}
