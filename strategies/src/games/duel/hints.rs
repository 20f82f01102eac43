//! The duel's hints for `mcts` and `tune`.

use winrate_engine::duel::{Duel, Settings};
use winrate_engine::internal::Catalogued;
use winrate_engine::internal::duel::Need;

use crate::hints::{Condition, Ideas, SearchHints, Subject, TuneHints};

pub(super) const SEARCH: SearchHints<Duel> = SearchHints {
    best_bots: &["attack-only"],
    iterations: 2000,
    clear_lead: 6.0,
    ..SearchHints::NONE
};

pub(super) const TUNE: TuneHints<Duel> = TuneHints { ideas, ..TuneHints::NONE };

const FOR_A_CARD: &[Condition] = &[
    ("owned(@) < #", 1..=3),
    ("turn <= #", 1..=6),
    ("money <= #", 1..=6),
    ("money >= #", 2..=6),
    ("opponent_health > #", 5..=25),
];

const FOR_ANY: &[Condition] = &[
    ("card.attack > #", 0..=4),
    ("card.money < #", 1..=4),
    ("turn <= #", 1..=6),
    ("opponent_health > #", 5..=25),
];

fn ideas(settings: &Settings, _: &Need) -> Vec<Ideas> {
    let cards = settings.cards();
    let for_sale = cards.catalogue().all().iter().filter(|&card| cards.cost(card) > 0);
    let named = for_sale.map(|card| Subject::named(cards.name(card), FOR_A_CARD));
    let ranked =
        ["any by card.attack", "any by card.money", "any by card.attack + 0.5 * card.money"];
    let ranked = ranked.map(|what| Subject::ranked(what, FOR_ANY));
    vec![Ideas { decision: "buy", subjects: named.chain(ranked).collect() }]
}
