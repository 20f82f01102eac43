//! What a game can tell the searches that serve every game. Both work without it, but worse.

use std::ops::RangeInclusive;

use winrate_engine::{Game, Seat};

use crate::language::as_written;

/// A game's hints for `mcts` and `tune`.
pub struct Advice<G: Game> {
    /// Its strongest built-in strategy file. Without one, its defaults stand in.
    pub best_bot: Option<&'static str>,
    /// The iterations of `mcts` that take well under a second a game.
    pub iterations: u32,
    /// How well a seat stands at the end of a game.
    pub standing: fn(&G, &G::State, Seat) -> f64,
    /// The lead in that by which a game is commonly won.
    pub clear_lead: f64,
    /// Whether a search should try the second move, where the rollout bot would make the first.
    pub is_worth_trying: fn(&G::View<'_>, G::Move, G::Move) -> bool,
    /// What evolution may write into the lists of a strategy that brings this entry.
    pub ideas: fn(&G::Settings, &G::Entry) -> Vec<Ideas>,
}

impl<G: Game> Advice<G> {
    /// For a game that gives none.
    pub const NONE: Advice<G> = Advice {
        best_bot: None,
        iterations: 200,
        standing: |game, state, seat| game.points(state, seat).into(),
        clear_lead: 5.0,
        is_worth_trying: |_, _, _| true,
        ideas: |_, _| Vec::new(),
    };
}

/// What the rules of one decision can be made of.
#[derive(Clone, Debug)]
pub struct Ideas {
    /// The decision's name.
    pub decision: &'static str,
    /// What a rule may take.
    pub subjects: Vec<Subject>,
}

/// The start of a rule, and the conditions that suit it.
#[derive(Clone, Debug)]
pub struct Subject {
    /// `WHAT`, perhaps with `by` and its values.
    pub what: String,
    /// Each has `@` for `what`, and `#` for a number in its range.
    pub conditions: &'static [Condition],
}

/// A comparison such as `owned(@) < #`, and the numbers that make sense in it.
pub type Condition = (&'static str, RangeInclusive<i32>);

impl Subject {
    /// A `WHAT by VALUE`.
    pub fn ranked(what: &str, conditions: &'static [Condition]) -> Subject {
        Subject { what: what.to_owned(), conditions }
    }

    /// An option or a kind, by its name.
    pub fn named(name: &str, conditions: &'static [Condition]) -> Subject {
        Subject { what: as_written(name), conditions }
    }
}
