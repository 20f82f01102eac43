//! One game that is stepped from outside, in terms that name no game.

mod of_game;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{Finish, listed};
use winrate_engine::scene::Scene;
use winrate_engine::{
    Deal, Ending, InputError, Next, Outcome, PositionFile, Rng, Seat, Seating, Seats,
};
use winrate_strategies::internal::Experiment;

use crate::games::{for_its_game, games};
use crate::guest::Function;
use crate::senses::{Shape, mark, position_of};
use of_game::matchup_of;

/// Who makes the moves of an entry.
#[derive(Clone)]
pub enum Player {
    /// Its entrant's bot, inside [`Table::advance`].
    Bot,
    /// A policy, in [`ask_policies`].
    Policy(Function),
    /// Whoever has the table.
    Owner,
}

impl Player {
    /// The one of a bot that is perhaps a function.
    pub fn of(function: Option<&Function>) -> Player {
        function.filter(|it| it.batch.is_some()).cloned().map_or(Player::Bot, Player::Policy)
    }
}

/// Some rules, and a player for each entry.
pub trait Matchup: Send + Sync {
    fn players(&self) -> &[Player];

    fn shape(&self, entry: usize) -> &Shape;

    /// Whatever about its rules and entries may not be as the user expects.
    fn warnings(&self) -> Vec<String>;

    /// Deals a game. With `keeps_moves`, the table can tell them afterwards.
    fn table(
        self: Arc<Self>,
        deal: Deal,
        seating: Seating,
        keeps_moves: bool,
    ) -> Result<Box<dyn Table>, String>;
}

/// The match-up of an experiment that has a bot for each of the `players`.
pub fn matchup(
    experiment: &Experiment,
    players: &[Player],
    stop: &Arc<AtomicBool>,
) -> Result<Arc<dyn Matchup>, InputError> {
    let mut cast = Some(games().find(&experiment.game)?.cast(experiment, stop)?);
    let matchup = for_its_game!(matchup_of(&mut cast, players, experiment.has_outset(), stop))?;
    for (entry, player) in players.iter().enumerate() {
        if let Player::Policy(policy) = player {
            policy.show(matchup.shape(entry))?;
        }
    }
    Ok(matchup)
}

/// Tells of the cards that a bot brings into everybody's game, and that the layout of a player in
/// Python does not have.
pub fn blind_spots(matchup: &dyn Matchup, experiment: &Experiment) -> Vec<String> {
    if games().find(&experiment.game).is_ok_and(|game| game.facts().entry_key.is_some()) {
        return Vec::new();
    }
    let cards = |entry| matchup.shape(entry).layout.cards.iter().map(|card| &*card.name);
    let of_all = BTreeSet::from_iter((0..experiment.players).flat_map(cards));
    let players = matchup.players().iter().enumerate().filter(|it| !matches!(it.1, Player::Bot));
    let blind_spot = |(entry, _)| {
        let unseen = &of_all - &BTreeSet::from_iter(cards(entry));
        let (name, cards) = (&experiment.bots[entry].name, listed(&unseen, "or"));
        let help = "name what another bot brings in the settings too";
        (!unseen.is_empty()).then(|| format!("{name} can neither see nor choose {cards}; {help}"))
    };
    players.filter_map(blind_spot).collect()
}

/// Hears of each real choice that a bot makes: the table before it, the seat, and the action.
pub type Watch<'a> = &'a mut dyn FnMut(&dyn Table, Seat, u32);

/// One game after another. Its errors are why a game cannot go on.
pub trait Table: Send {
    /// Drops the game in progress for a new one, in which no move has been made.
    fn deal(&mut self, deal: Deal, seating: Seating) -> Result<(), String>;

    /// Lets the bots move, and makes forced moves, until another player has a choice or the game
    /// is over.
    fn advance(&mut self, watch: Option<Watch<'_>>) -> Result<(), String>;

    fn next(&self) -> Next;

    /// The entry that sits in a seat.
    fn entry(&self, seat: Seat) -> usize;

    fn shape(&self, seat: Seat) -> &Shape;

    /// The action of each legal move, in the game's order.
    fn actions(&self) -> &[u32];

    /// Makes the legal move at this position. [`advance`](Table::advance) must follow.
    fn make(&mut self, legal: usize) -> Result<(), String>;

    /// Ends the game in a loss for the seat that must decide. `advance` must follow.
    fn forfeit(&mut self, cause: String);

    /// What a seat knows, as inputs that may be out of their ranges.
    fn look<'a>(&self, seat: Seat, room: &'a mut Vec<i16>) -> &'a [i16];

    fn still_in(&self) -> Seats;

    /// How the game has gone, once it is over.
    fn finish(&self, outcome: Outcome) -> Finish;

    fn points(&self, seat: Seat) -> i32;

    fn turns(&self) -> u32;

    /// The words of the legal move at this position.
    fn words(&self, legal: usize) -> String;

    /// The position of the legal move with these words.
    fn parse(&self, words: &str) -> Result<usize, InputError>;

    /// The moves so far in words, if it keeps them.
    fn moves_made(&self) -> Vec<String>;

    fn json(&self, seat: Seat) -> String;

    fn scene(&self, seat: Seat) -> Scene;

    fn write_position(&self, seat: Seat) -> Result<PositionFile, InputError>;

    /// The same game, with no bots yet.
    fn copy(&self) -> Box<dyn Table>;

    /// Deals afresh all that a seat cannot know.
    fn sample(&mut self, seat: Seat, rng: &mut Rng);
}

impl dyn Table + '_ {
    /// The seat that must decide.
    pub fn seat(&self) -> Option<Seat> {
        match self.next() {
            Next::Decide(seat) => Some(seat),
            Next::Over(_) => None,
        }
    }

    /// Writes what a seat knows. `room` is for the work.
    pub fn observe<T: From<i16>>(&self, seat: Seat, room: &mut Vec<i16>, observation: &mut [T]) {
        self.shape(seat).clamp(self.look(seat, room), observation);
    }

    /// Takes an action for `seat`, which must decide. An illegal one forfeits the game.
    pub fn act(&mut self, seat: Seat, action: i64) -> Result<(), String> {
        match position_of(action, self.actions()) {
            Some(legal) => self.make(legal)?,
            None => self.forfeit(self.shape(seat).illegal(action)),
        }
        Ok(())
    }
}

/// 1 for a win, 0 for a share of one, and -1 for a loss. Those still in an unfinished game get 0.
pub fn reward(outcome: Outcome, seat: Seat) -> i8 {
    match outcome.winners() {
        winners if !winners.contains(seat) => -1,
        winners => i8::from(winners.count() == 1 && outcome.ending() != Ending::Unfinished),
    }
}

/// Has each policy make one move at all the tables that wait for it. Fails with the position of a
/// table whose game cannot go on.
pub fn ask_policies(
    matchup: &dyn Matchup,
    tables: &mut [&mut dyn Table],
) -> Result<(), (usize, String)> {
    // The copies of a policy share a batch, if they have one layout.
    let mut batches: Vec<(&Function, u64, Vec<_>)> = Vec::new();
    for (at, table) in tables.iter().enumerate() {
        let Some(seat) = table.seat() else { continue };
        let Player::Policy(policy) = &matchup.players()[table.entry(seat)] else { continue };
        let meaning = table.shape(seat).meaning;
        match batches.iter_mut().find(|it| Arc::ptr_eq(&it.0.bot, &policy.bot) && it.1 == meaning) {
            Some((.., waiting)) => waiting.push((at, seat)),
            None => batches.push((policy, meaning, vec![(at, seat)])),
        }
    }
    let mut room = Vec::new();
    for (policy, _, waiting) in batches {
        let shape = tables[waiting[0].0].shape(waiting[0].1);
        let mut observations = vec![0.0; waiting.len() * shape.inputs()];
        let mut masks = vec![false; waiting.len() * shape.actions()];
        let rows = observations.chunks_mut(shape.inputs()).zip(masks.chunks_mut(shape.actions()));
        for (&(at, seat), (observation, mask)) in waiting.iter().zip(rows) {
            tables[at].observe(seat, &mut room, observation);
            mark(tables[at].actions(), mask);
        }
        let actions =
            policy.actions(shape, observations, masks).map_err(|it| (waiting[0].0, it))?;
        for (&(at, seat), action) in waiting.iter().zip(actions) {
            tables[at].act(seat, action).map_err(|cause| (at, cause))?;
        }
    }
    Ok(())
}
