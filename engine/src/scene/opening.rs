//! What people settle before the first move.

use serde::Serialize;

use super::Face;
use crate::input::names::listed;
use crate::{Narration, Rng, Seat};

/// How people begin a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Opening {
    /// Who moves first.
    pub first: FirstPlayer,
    /// The settings that every table is asked about.
    pub choices: Vec<Choice>,
    /// The other settings whose values can be listed.
    pub variants: Vec<Choice>,
    /// The names of the decks that a player may bring.
    pub decks: Vec<String>,
}

/// A setting, and its usual values. The first is the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Its key in a rules file.
    pub key: &'static str,
    /// The values.
    pub values: Vec<&'static str>,
    /// The cards that it may list instead.
    pub pick: Option<Pick>,
}

impl Choice {
    /// A setting that takes no cards.
    pub fn new(key: &'static str, values: impl IntoIterator<Item = &'static str>) -> Choice {
        Choice { key, values: values.into_iter().collect(), pick: None }
    }

    /// Lets it list up to `most` of these cards.
    pub fn or_cards(self, most: usize, cards: Vec<Candidate>) -> Choice {
        Choice { pick: Some(Pick { most, cards }), ..self }
    }
}

/// Cards to tick. The setting's value is the items of those ticked, with commas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pick {
    /// How many may be ticked.
    pub most: usize,
    /// The cards.
    pub cards: Vec<Candidate>,
}

/// A card that may be ticked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// What stands for it in the setting's list, such as `Witch` or `3 Cutter`.
    pub item: String,
    /// The card.
    pub face: Face,
}

impl Candidate {
    /// A card that `item` stands for.
    pub fn new(item: impl Into<String>, face: Face) -> Candidate {
        Candidate { item: item.into(), face }
    }
}

/// How the first player is found. The others follow in the order given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstPlayer {
    /// The first one named, and in a later game whoever was next to move.
    #[default]
    InOrder,
    /// By lot.
    Random,
    /// Each rolls two dice. Those who tie for the highest roll again.
    HighestRoll,
}

impl FirstPlayer {
    /// The player who begins, counted from 0, and the story of it. `due` is whose turn it would be.
    pub(crate) fn find(self, players: usize, due: usize, rng: &mut Rng) -> (usize, Vec<Narration>) {
        let mut rolls = Vec::new();
        let first = match self {
            FirstPlayer::InOrder => return (due, Vec::new()),
            FirstPlayer::Random => rng.below(players),
            FirstPlayer::HighestRoll => roll_off(players, rng, &mut rolls),
        };
        let seats: Vec<Seat> = Seat::all(players).collect();
        let seat_of = |player: usize| seats[(player + players - first) % players];
        let told = rolls.iter().map(|round| {
            let each = round.iter().map(|&(who, sum)| format!("seat {} rolls {sum}", seat_of(who)));
            Narration::of_table("opening", format!("For first player, {}", listed(each, "and")))
        });
        let how = if rolls.is_empty() { "is drawn to go first" } else { "goes first" };
        (first, told.chain([Narration::of(Seat::FIRST, "opening", how)]).collect())
    }
}

/// Gives the winner, and adds each round's players and sums to `rolls`.
fn roll_off(players: usize, rng: &mut Rng, rolls: &mut Vec<Vec<(usize, usize)>>) -> usize {
    let mut rolling: Vec<usize> = (0..players).collect();
    while rolling.len() > 1 {
        let round: Vec<(usize, usize)> =
            rolling.iter().map(|&player| (player, 2 + rng.below(6) + rng.below(6))).collect();
        let highest = round.iter().map(|&(_, sum)| sum).max();
        rolling = round.iter().filter(|roll| Some(roll.1) == highest).map(|roll| roll.0).collect();
        rolls.push(round);
    }
    rolling[0]
}
