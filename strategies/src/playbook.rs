//! What a game declares so that strategy files can play it.

use std::sync::Arc;

use winrate_engine::internal::Extras;
use winrate_engine::internal::Source;
use winrate_engine::{Game, InputError, Rng};

use crate::advice::Advice;
use crate::bots::RustBot;
use crate::language::{Options, Word};
use crate::manual::Section;
use crate::strategy::Strategy;

/// A game's side of strategy files: its decisions, its words, and its built-in bots.
pub trait Playbook: Game {
    /// A word whose value depends on the position, with its argument resolved.
    type Fact: Copy + Send + Sync + 'static;
    /// What the game works out from a strategy before the first game, to decide faster.
    type Plan: Send + Sync;

    /// The lists of `[rules]`. A decision's number is its position here.
    const DECISIONS: &'static [DecisionInfo];
    /// What values and conditions can ask.
    const WORDS: &'static [Word<Self::Settings, Self::Fact>];
    /// The keys of `[options]` that are true or false, each with its meaning.
    const SWITCHES: &'static [(&'static str, &'static str)] = &[];
    /// Where a turn's moves come in any order, the decisions that `order` under `[options]` sorts,
    /// as they are tried by default.
    const ORDER: &'static [usize] = &[];
    /// The strategy file that all others extend. It sets every decision.
    const DEFAULTS: &'static str;
    /// The built-in strategy files, by name. Each starts with a one-line comment that describes it.
    const STRATEGIES: &'static [(&'static str, &'static str)];
    /// The built-in bot that a person meets unless they name another, and that gives their hints.
    /// By default it is the best strategy file that plays under any rules, or else the first.
    const OPPONENT: &'static str = match Self::ADVICE.best_bots.last() {
        Some(&best) => best,
        None => Self::STRATEGIES[0].0,
    };
    /// The game's own bots that are written in Rust.
    const RUST_BOTS: &'static [RustBot<Self>] = &[];
    /// Its hints for `mcts` and `tune`.
    const ADVICE: Advice<Self> = Advice::NONE;
    /// Whether each bot brings a [`deck`](Playbook::deck). A deck list is then a bot, too.
    const TAKES_DECKS: bool = false;

    /// What the game has opted into besides its rules.
    fn extras() -> Extras<Self>;

    /// The options of a decision that a name stands for: one, a kind, or `any`.
    fn options(
        settings: &Self::Settings,
        decision: usize,
        name: &str,
    ) -> Result<Options, InputError>;

    /// Prepares a compiled strategy.
    fn plan(settings: &Self::Settings, strategy: &Strategy<Self::Fact>) -> Self::Plan;

    /// What a strategy brings to the table.
    fn entry(_settings: &Self::Settings, _strategy: &Strategy<Self::Fact>) -> Self::Entry {
        Self::Entry::default()
    }

    /// What a bot with this deck list brings to the table. The list may be just a deck's name.
    fn deck(_settings: &Self::Settings, _list: &Arc<Source>) -> Result<Self::Entry, InputError> {
        Ok(Self::Entry::default())
    }

    /// Another built-in bot that is the same as this one under these settings, and stands for it
    /// among the default bots.
    fn twin(_settings: &Self::Settings, _bot: &str) -> Option<&'static str> {
        None
    }

    /// What `winrate check` says of a deck list, whether or not it can be played.
    fn inspect(
        _settings: &Self::Settings,
        _list: &Arc<Source>,
    ) -> Result<Vec<Section>, InputError> {
        Ok(Vec::new())
    }

    /// The strategy's move, or `None` where it leaves the choice to the Rust bot that it extends.
    fn choose(
        strategy: &Strategy<Self::Fact>,
        plan: &Self::Plan,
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

impl DecisionInfo {
    /// A decision whose options are cards.
    pub const fn of_cards(name: &'static str, about: &'static str) -> DecisionInfo {
        DecisionInfo { name, about, parts: &["card"], follows: None }
    }

    /// Makes it use another decision's list by default.
    pub const fn following(self, decision: usize) -> DecisionInfo {
        DecisionInfo { follows: Some(decision), ..self }
    }
}
