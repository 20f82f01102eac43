//! Dominion's hints for `mcts` and `tune`.

use std::cmp::Reverse;

use winrate_engine::dominion::{Decision, Dominion, Move, Settings, View};
use winrate_engine::internal::dominion::SettingsExt;
use winrate_engine::internal::sorting;
use winrate_engine::{Card, CardSet};

use crate::hints::{Condition, Ideas, SearchHints, Subject, TuneHints};

pub(super) const SEARCH: SearchHints<Dominion> = SearchHints {
    revision: 1,
    best_bots: &["engine", "witch", "smithy"],
    iterations: 300,
    clear_lead: 8.0,
    is_worth_trying,
    ..SearchHints::NONE
};

pub(super) const TUNE: TuneHints<Dominion> =
    TuneHints { ideas, sketches: super::sketches::sketches, ..TuneHints::NONE };

/// A card that costs nothing is worth buying only when the piles are running out. A sure loss is
/// never worth it, though it may be by fewer points than the likely one.
fn is_worth_trying(view: &View<'_>, _advised: Move, other: Move) -> bool {
    let (Some(card), Some(decision)) = (other.card(), view.decision()) else { return true };
    let is_junk = view.cards().cost(card) == 0 && view.supply(card) > 2;
    match decision {
        Decision::Buy => !is_junk && !view.would_end_in_loss(card),
        Decision::Gain => !view.would_end_in_loss(card),
        _ => true,
    }
}

const FOR_POINTS: &[Condition] = &[
    ("supply(Province) <= #", 1..=7),
    ("supply(Province) <= #", 2..=5),
    ("gains_to_end <= #", 1..=7),
    ("money_in_deck > #", 10..=22),
    ("owned(Gold) > #", 0..=2),
    ("turn > #", 4..=18),
    ("lead > #", -6..=6),
    ("lead < #", -6..=6),
    // The last Province but one hands the game to an opponent who is ahead.
    ("supply(@) != 2 or lead > #", -4..=0),
];

const FOR_OTHERS: &[Condition] = &[
    ("owned(@) < #", 1..=1),
    ("owned(@) < #", 1..=2),
    ("owned(@) < #", 1..=6),
    ("owned(@) < deck_size / #", 5..=20),
    ("owned(Terminal) < #", 1..=4),
    ("owned(@) < owned(Terminal) - #", 0..=2),
    ("turn <= #", 2..=12),
    ("turn > #", 2..=8),
    ("supply(Province) > #", 2..=7),
    ("coins <= #", 2..=7),
];

/// The buy list, of the piles that are in every deal.
fn ideas(settings: &Settings, wanted: &CardSet) -> Vec<Ideas> {
    let cards = settings.cards();
    let scores = |card: Card| cards.of_type("Victory").contains(card);
    let is_junk = |card: Card| cards.cost(card) == 0 && !cards.of_type("Action").contains(card);
    let mut piles: Vec<Card> = settings.certain_piles(*wanted).iter().collect();
    piles.retain(|&card| !is_junk(card));
    sorting::by_key(&mut piles, |&card| (!scores(card), Reverse(cards.cost(card))));
    let subject = |card| match scores(card) {
        true => Subject::named(cards.name(card), FOR_POINTS).weighing(2),
        false => Subject::named(cards.name(card), FOR_OTHERS),
    };
    vec![Ideas { decision: "buy", subjects: piles.into_iter().map(subject).collect() }]
}
