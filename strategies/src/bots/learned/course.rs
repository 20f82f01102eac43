//! What a game tells the learner.

use winrate_engine::Moves;
use winrate_engine::internal::Encode;

/// A game that a bot can learn.
pub trait Learnable: Encode {
    const COURSE: &'static Course;

    /// Whether [`shortlist`](Learnable::shortlist) must be told the move of the habits.
    fn needs_advice(view: &Self::View<'_>) -> bool;

    /// Lists the moves among which the network chooses. With none, the habits decide.
    fn shortlist(
        &self,
        view: &Self::View<'_>,
        advised: Option<Self::Move>,
        moves: &mut Moves<Self::Move>,
    );
}

/// How a game is learnt.
#[derive(Debug)]
pub struct Course {
    /// Rises whenever the same `bot.json` would play other games.
    pub revision: u32,
    /// What makes the decisions that are not learnt.
    pub habits: Habits,
    /// Each kind of action that is learnt, with its topic. The kinds of one topic share their
    /// weights. The first topic is that of acquiring things.
    pub topics: &'static [(&'static str, &'static str)],
    /// The logit by which a new network prefers the move of the habits.
    pub trust: f32,
    /// The networks of the league.
    pub lines: usize,
    pub temper: Temper,
    /// The default budget.
    pub games: u64,
    /// The games that a thread plays at a time: enough to be worth handing over.
    pub bout: u64,
    /// The share of a game's reward that goes by the lead in points.
    pub margin: f32,
    /// The lead that earns three quarters of that share.
    pub clear_lead: f32,
    /// The turns of all players after which `mcts` takes the network's word. With 0 it plays to the end.
    pub horizon: u32,
    /// The same for `analyse`.
    pub outlook: u32,
    /// How a strategy file can say what it does.
    pub phrasebook: Phrasebook,
    /// The `bot.json` that comes with the game.
    pub expert: Option<&'static str>,
    /// The settings that only fix what its games have left to luck.
    pub dealt: &'static [&'static str],
}

/// What the learner weighs, where games differ.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// The policy's loss, beside the value's.
    pub policy: f32,
    /// The two bonuses for trying other moves, at the start.
    pub entropy: f32,
    pub floor: f32,
    /// How much a shared row counts for the card that has most of its feature.
    pub sharing: f32,
    /// The size of AdamW's steps, until it falls.
    pub rate: f32,
    /// The shares of a line's games against the pool, and against frozen copies.
    pub pooled: f32,
    pub frozen: f32,
    /// Of so many opponents that are drawn, the hardest is met.
    pub drawn: usize,
}

impl Temper {
    pub const USUAL: Temper = Temper {
        policy: 2.0,
        entropy: 0.01,
        floor: 0.0003,
        sharing: 0.5,
        rate: 0.003,
        pooled: 0.15,
        frozen: 0.2,
        drawn: 3,
    };
}

#[derive(Debug)]
pub enum Habits {
    /// A built-in bot.
    Bot(&'static str),
    /// A strategy file, but for its first line.
    File(&'static str),
}

/// From a network's names to those of strategy files.
#[derive(Debug)]
pub struct Phrasebook {
    /// The lists, the most important first.
    pub lists: &'static [Phrase],
    pub rankings: &'static [Ranking],
    /// Each word with the input that it reads, less another if one is named. `@` is a rule's card.
    pub words: &'static [(&'static str, &'static str, &'static str)],
    /// What a rule calls a card of the layout.
    pub name_of: fn(&str) -> &str,
    /// The input that says how much there is to spend.
    pub purse: &'static str,
    /// The file's lines before its rules.
    pub preface: &'static str,
}

/// A list whose rules say what to take, and when.
#[derive(Debug)]
pub struct Phrase {
    pub list: &'static str,
    /// The decision that it answers, as a pass names it. If empty, any that offers its topics.
    pub decision: &'static str,
    /// Each topic, with what a rule calls a move of it. `@` is the move's card.
    pub items: &'static [(&'static str, &'static str)],
    /// A rule that goes first, for moves that are each too rare to earn one of their own.
    pub lead: Option<&'static str>,
    /// How many times as long as usual it may be, for a game with many cards.
    pub stretch: usize,
}

impl Phrase {
    pub const fn new(
        list: &'static str,
        decision: &'static str,
        items: &'static [(&'static str, &'static str)],
    ) -> Phrase {
        Phrase { list, decision, items, lead: None, stretch: 1 }
    }
}

/// A list of one rule, which weighs places by their details.
#[derive(Debug)]
pub struct Ranking {
    /// The list's name, and its topic's.
    pub list: &'static str,
    /// Each word with its detail, and how much of that the word's 1 is.
    pub terms: &'static [(&'static str, &'static str, f32)],
}
