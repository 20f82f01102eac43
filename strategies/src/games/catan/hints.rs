//! Catan's hints for `mcts` and `tune`.

use winrate_engine::catan::{Catan, Move, Settings, State, View};
use winrate_engine::{Game, Seat};

use super::value::worth;
use crate::hints::{Condition, Ideas, SearchHints, Subject, TuneHints};

pub(super) const SEARCH: SearchHints<Catan> = SearchHints {
    best_bots: &["development"],
    iterations: 150,
    // A whole game takes too long, and its dice drown what one move is worth.
    horizon: Some(1),
    standing,
    clear_lead: 3.0,
    is_worth_trying,
    ..SearchHints::NONE
};

pub(super) const TUNE: TuneHints<Catan> = TuneHints { ideas, ..TuneHints::NONE };

/// A corner with this many pips fewer than the advised one is no place to start.
const POOR_OPENING: u32 = 4;

fn standing(game: &Catan, state: &State, seat: Seat) -> f64 {
    worth(&game.view(state, seat)).into()
}

fn is_worth_trying(view: &View<'_>, advised: Move, other: Move) -> bool {
    let pips = |corner| view.board().corner_pips(corner).total();
    let is_stuck = matches!(advised, Move::EndTurn | Move::Exchange(..) | Move::Offer(_));
    match (advised, other) {
        (Move::Settle(advised), Move::Settle(other)) => pips(other) + POOR_OPENING > pips(advised),
        (_, Move::Offer(offer)) => {
            is_stuck
                && offer.gives().total() == 1
                && view.opponents().any(|seat| view.known_cards(seat).covers(offer.wants()))
                && !view.declined_offers().contains(offer)
        }
        (_, Move::Exchange(..)) => is_stuck,
        (_, Move::Robber(hex, victim)) => victim.is_some() && view.share_of(view.seat(), hex) == 0,
        (_, Move::Discard(_)) => false,
        _ => true,
    }
}

const TO_BUILD: &[Condition] = &[
    ("points >= #", 2..=9),
    ("points < #", 3..=9),
    ("hand_size > #", 4..=8),
    ("sites < #", 1..=2),
    ("road_lead < #", -1..=3),
    ("army_lead < #", 0..=3),
    ("lacks(city) > #", 0..=3),
];

const TO_SAVE_FOR: &[Condition] = &[
    ("build.missing <= #", 0..=3),
    ("build.short <= #", 0..=2),
    ("points >= #", 2..=9),
    ("sites < #", 1..=2),
];

const TO_TRADE: &[Condition] =
    &[("trade.progress > #", 0..=1), ("give.spare >= #", 1..=3), ("take.in_hand < #", 1..=2)];

fn ideas(_: &Settings, _: &<Catan as Game>::Entry) -> Vec<Ideas> {
    let builds = |conditions| {
        ["city", "settlement", "development", "road"].map(|name| Subject::named(name, conditions))
    };
    let trade = || vec![Subject::ranked("any by trade.progress, -give.count", TO_TRADE)];
    vec![
        Ideas { decision: "build", subjects: builds(TO_BUILD).into() },
        Ideas { decision: "goal", subjects: builds(TO_SAVE_FOR).into() },
        Ideas { decision: "offer", subjects: trade() },
        Ideas { decision: "accept", subjects: trade() },
    ]
}
