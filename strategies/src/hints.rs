//! What a game can tell the searches that serve every game. Both work without it, but worse.

use std::collections::BTreeMap;
use std::sync::Arc;

use std::ops::RangeInclusive;
use winrate_engine::{InputError, Source};

use winrate_engine::{Game, Seat};

use crate::language::as_written;

/// A game's hints for `mcts`.
pub struct SearchHints<G: Game> {
    /// Rises whenever these hints, or the bots that they name, make `mcts` play other games.
    pub revision: u32,
    /// Its built-in strategy files from the strongest down. The first that the rules suit is used,
    /// so the last must play well under any. Without one, its defaults stand in.
    pub best_bots: &'static [&'static str],
    /// The iterations of `mcts` that take well under a second a game.
    pub iterations: u32,
    /// The turns of all players that a rollout lasts, unless it goes on to the end of the game.
    pub horizon: Option<u32>,
    /// Whether a rollout is judged there by its bot's own chance to win, and not by `standing`.
    pub trusts_rollout: bool,
    /// How well a seat stands at the end of a rollout.
    pub standing: fn(&G, &G::State, Seat) -> f64,
    /// The lead in that by which a game is commonly won.
    pub clear_lead: f64,
    /// Whether a search should try the second move, where the rollout bot would make the first.
    pub is_worth_trying: fn(&G::View<'_>, G::Move, G::Move) -> bool,
}

/// A game's hints for `tune`.
pub struct TuneHints<G: Game> {
    /// What evolution may write into the lists of a strategy that brings this entry.
    pub ideas: fn(&G::Settings, &G::Entry) -> Vec<Ideas>,
    /// Whole lists that a search from scratch tries besides.
    pub sketches: fn(&G::Settings, &G::Entry) -> Vec<Sketch>,
    /// For a game in which each bot brings a deck.
    pub swaps: Option<SwapHints<G>>,
}

/// A game's hints for `tune --swaps`.
pub struct SwapHints<G: Game> {
    /// The pool of a deck for which the user gives none.
    pub usual_pool: fn(&G::Settings, &G::Entry) -> Arc<Source>,
    /// What can be made of a deck and a pool.
    pub collection: Collect<G>,
}

type Collect<G> =
    fn(&<G as Game>::Settings, &<G as Game>::Entry, &Arc<Source>) -> Result<Collection, InputError>;

/// The copies of each card in a deck, by code.
pub type Copies = BTreeMap<String, usize>;

/// A deck, and the cards that it may be made of.
pub struct Collection {
    /// The deck as it is.
    pub start: Copies,
    /// Its cards and those of the pool, by code.
    pub cards: BTreeMap<String, Collected>,
    /// How many cards of the pool cannot be played.
    pub left_out: usize,
    /// Whether a deck is legal, and the pool has its cards.
    pub allows: Box<dyn Fn(&Copies) -> bool>,
}

/// A card of a [`Collection`].
pub struct Collected {
    /// Its name.
    pub name: String,
    /// Cards with the same number do much the same job in a deck.
    pub role: i32,
}

impl<G: Game> SearchHints<G> {
    /// For a game that gives none.
    pub const NONE: SearchHints<G> = SearchHints {
        revision: 0,
        best_bots: &[],
        iterations: 200,
        horizon: None,
        trusts_rollout: false,
        standing: |game, state, seat| game.points(state, seat).into(),
        clear_lead: 5.0,
        is_worth_trying: |_, _, _| true,
    };
}

impl<G: Game> Clone for SearchHints<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for SearchHints<G> {}

impl<G: Game> TuneHints<G> {
    /// For a game that gives none.
    pub const NONE: TuneHints<G> =
        TuneHints { ideas: |_, _| Vec::new(), sketches: |_, _| Vec::new(), swaps: None };
}

/// What the rules of one decision can be made of.
#[derive(Clone, Debug)]
pub struct Ideas {
    /// The decision's name.
    pub decision: &'static str,
    /// What a rule may take, in the order that a plain list would have them.
    pub subjects: Vec<Subject>,
}

/// A rough list, for evolution to refine.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// The decision's name.
    pub decision: &'static str,
    /// Its rules.
    pub rules: Vec<String>,
    /// Whether it is a simple plan. The others evolve apart from those.
    pub is_plain: bool,
}

/// The start of a rule, and the conditions that suit it.
#[derive(Clone, Debug)]
pub struct Subject {
    /// `WHAT`, perhaps with `by` and its values.
    pub what: String,
    /// Each has `@` for `what`, and `#` for a number in its range.
    pub conditions: &'static [Condition],
    /// How often it is tried, beside the others.
    pub weight: usize,
}

/// A comparison such as `owned(@) < #`, and the numbers that make sense in it.
pub type Condition = (&'static str, RangeInclusive<i32>);

impl Subject {
    /// A `WHAT by VALUE`.
    pub fn ranked(what: &str, conditions: &'static [Condition]) -> Subject {
        Subject { what: what.to_owned(), conditions, weight: 1 }
    }

    /// Has it tried this many times as often.
    pub fn weighing(self, weight: usize) -> Subject {
        Subject { weight, ..self }
    }

    /// An option or a kind, by its name.
    pub fn named(name: &str, conditions: &'static [Condition]) -> Subject {
        Subject::ranked(&as_written(name), conditions)
    }
}
