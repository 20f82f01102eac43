//! Star Realms' hints for `mcts` and `tune`.

use std::cmp::Reverse;

use winrate_engine::internal::{Catalogued, sorting};
use winrate_engine::star_realms::{Move, Settings, StarRealms, View};
use winrate_engine::{Card, Game};

use crate::hints::{Condition, Ideas, SearchHints, Subject, TuneHints};

pub(super) const SEARCH: SearchHints<StarRealms> = SearchHints {
    best_bots: &["tiered"],
    iterations: 500,
    clear_lead: 20.0,
    is_worth_trying,
    ..SearchHints::NONE
};

pub(super) const TUNE: TuneHints<StarRealms> = TuneHints { ideas, ..TuneHints::NONE };

/// The order in which a hand is played seldom matters. What is bought, scrapped and hit does.
fn is_worth_trying(view: &View<'_>, advised: Move, other: Move) -> bool {
    use Move::*;
    let buys = |it: Move| matches!(it, Buy(_) | BuyToTop(_) | BuyTo(..));
    match (advised, other) {
        (Attack(_) | AttackBase(..) | EndTurn, _) if buys(other) => true,
        _ if buys(advised) => buys(other) || other == EndTurn && view.combat() == 0,
        (Attack(_) | AttackBase(..) | EndTurn, Attack(_) | AttackBase(..) | Scrap(_)) => true,
        (_, Choose(_) | Destroy(..) | Take(_) | Copy(_) | Target(_)) => true,
        (_, TakeTo(..) | Recall(_) | Return(..) | GiveUp(_) | Join(_) | Keep(_)) => true,
        _ => false,
    }
}

const FOR_A_CARD: &[Condition] =
    &[("turn <= #", 2..=9), ("turn > #", 2..=9), ("owned(@) < #", 1..=3)];

const FOR_ANY: &[Condition] = &[
    ("card.cost >= #", 2..=7),
    ("card.trade >= #", 1..=3),
    ("card.combat >= #", 2..=6),
    ("card.draws > #", 0..=0),
    ("card.scraps > #", 0..=0),
    ("card.allies > #", 0..=3),
    ("turn <= #", 2..=9),
    ("turn > #", 2..=9),
];

const TO_SCRAP: &[Condition] = &[("turn > #", 2..=10), ("opponent_authority < #", 5..=30)];

fn ideas(settings: &Settings, _: &<StarRealms as Game>::Entry) -> Vec<Ideas> {
    let cards = settings.cards();
    let mut for_sale: Vec<Card> = cards.catalogue().every().iter().collect();
    for_sale.retain(|&card| cards.cost(card) > 0);
    sorting::by_key(&mut for_sale, |&card| Reverse(cards.cost(card)));
    let ranked = ["any by card.cost", "any by card.cost + 0.5 * card.allies"];
    let ranked = ranked.map(|what| Subject::ranked(what, FOR_ANY).weighing(8));
    let named = for_sale.into_iter().map(|card| Subject::named(cards.name(card), FOR_A_CARD));
    let to_scrap = ["Explorer", "any"].map(|name| Subject::named(name, TO_SCRAP));
    vec![
        Ideas { decision: "buy", subjects: named.chain(ranked).collect() },
        Ideas { decision: "scrap", subjects: to_scrap.into() },
    ]
}
