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
    /// The default budget.
    pub games: u64,
    /// The games that a thread plays at a time: enough to be worth handing over.
    pub bout: u64,
    /// The share of a game's reward that goes by the lead in points.
    pub margin: f32,
    /// The lead that earns three quarters of that share.
    pub clear_lead: f32,
    /// The turns of all players after which `mcts` takes the network's word.
    pub horizon: u32,
    /// How a strategy file can say what it does, if one can.
    pub phrasebook: Option<Phrasebook>,
    /// The `bot.json` that comes with the game.
    pub expert: Option<&'static str>,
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
    /// The topics that have a list of the same name.
    pub lists: &'static [&'static str],
    /// Each word with the input that it reads, less another if one is named. `@` is a rule's card.
    pub words: &'static [(&'static str, &'static str, &'static str)],
    /// The input that says how much there is to spend.
    pub purse: &'static str,
    /// What ends the file.
    pub options: &'static str,
}
