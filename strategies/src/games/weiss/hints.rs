//! The hints of Weiss Schwarz for `mcts` and `tune`.

use std::sync::Arc;

use winrate_engine::internal::sorting;
use winrate_engine::internal::weiss::Pool;
use winrate_engine::weiss::{Card, CardType, Decision, Move, Settings, State, View, Weiss, Zone};
use winrate_engine::{Game, InputError, Next, Seat, Source};

use crate::hints::{
    Collected, Collection, Condition, Ideas, SearchHints, Subject, SwapHints, TuneHints,
};

pub(super) const SEARCH: SearchHints<Weiss> = SearchHints {
    best_bots: &["default"],
    iterations: 500,
    // The luck of a whole game drowns what one move is worth.
    horizon: Some(2),
    standing,
    clear_lead: 6.0,
    is_worth_trying,
    ..SearchHints::NONE
};

pub(super) const TUNE: TuneHints<Weiss> = TuneHints {
    ideas,
    swaps: Some(SwapHints { usual_pool: Pool::usual, collection }),
    ..TuneHints::NONE
};

fn collection(
    settings: &Settings,
    entry: &<Weiss as Game>::Entry,
    list: &Arc<Source>,
) -> Result<Collection, InputError> {
    let (pool, start) = Pool::read(settings, entry, list)?;
    let collected = |card: &Card| {
        let role = if card.card_type == CardType::Climax { -1 } else { card.level };
        (card.code.clone(), Collected { name: card.name.clone(), role })
    };
    let (cards, left_out) = (sorting::map(pool.cards().map(collected)), pool.left_out);
    Ok(Collection { start, cards, left_out, allows: Box::new(move |copies| pool.allows(copies)) })
}

/// Rough prices in damage, while the game goes on. Few turns can spend more stock than this.
const CARD: f64 = 0.7;
const STOCK: f64 = 0.3;
const USEFUL_STOCK: usize = 8;

fn standing(game: &Weiss, state: &State, seat: Seat) -> f64 {
    let (view, damage) = (game.view(state, seat), f64::from(game.points(state, seat)));
    if let Next::Over(_) = game.next(state) {
        return damage;
    }
    let cards = view.size(seat, Zone::Hand) + view.size(seat, Zone::Stage);
    damage + CARD * cards as f64 + STOCK * view.size(seat, Zone::Stock).min(USEFUL_STOCK) as f64
}

/// Whether to do a thing at all matters more than with which card.
fn is_worth_trying(view: &View<'_>, advised: Move, other: Move) -> bool {
    use Decision::*;
    match (view.decision(), advised, other) {
        (Some(Main), Move::Place(_, advised), Move::Place(_, other)) => other == advised,
        (Some(Main), Move::Pass, Move::Place(_, slot)) => slot.is_center(),
        (Some(Main), _, Move::Place(..) | Move::Swap(..)) => false,
        (Some(Attack), Move::Attack(advised, _), Move::Attack(other, _)) => other == advised,
        (Some(Attack), ..) => false,
        (Some(Clock), Move::Clock(_), Move::Clock(_)) => false,
        (Some(Main | Clock | Climax | Counter | Encore | Pay | Branch), ..) => true,
        _ => false,
    }
}

const BY_POSITION: &[Condition] = &[
    ("hand_size > #", 2..=7),
    ("hand_size < #", 2..=6),
    ("stock > #", 0..=6),
    ("stock < #", 1..=6),
    ("level >= #", 1..=3),
    ("level < #", 1..=3),
    ("to_lose <= #", 2..=10),
    ("to_win <= #", 3..=12),
];

fn ideas(_: &Settings, _: &<Weiss as Game>::Entry) -> Vec<Ideas> {
    let pass_or = |decision, what| {
        let subjects = ["pass", what].map(|what| Subject::ranked(what, BY_POSITION));
        Ideas { decision, subjects: subjects.into() }
    };
    vec![
        pass_or("clock", "any by -card.keep"),
        pass_or("play", "Character by card.level, card.strength"),
        pass_or("climax", "any"),
        pass_or("encore", "any"),
    ]
}
