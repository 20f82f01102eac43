use super::super::Dominion;
use crate::Setup;
use crate::conformance::Suite;
use crate::conformance::recount::Recount;

const RECOUNTS: &[Recount<Dominion>] = &[
    ("Provinces gained", |step| step.once_for(&["buy", "gain"], "Province")),
    ("Curses gained", |step| step.once_for(&["buy", "gain"], "Curse")),
    ("Actions played", |step| {
        let (cards, name) = (step.game.cards(), &step.own(&["play"])?.line.items[0]);
        cards.of_type("Action").contains(cards.named(name).ok()?).then_some(1.0)
    }),
    ("cards trashed", |step| step.once("trash")),
    ("shuffles", |step| step.once("shuffle")),
    ("points", |step| step.own(&["clean_up"])?.number_before(" VP")),
    ("coins to spend", |step| step.own(&["coins"])?.number_after("$")),
    ("deck size", |step| step.own(&["clean_up"])?.number_before(" card")),
];

#[test]
fn counters_and_curves_agree_with_a_recount() {
    // Random play seldom affords a Province at its price.
    Suite::new()
        .setup(Setup::default().set("cards.Province.cost=3"))
        .games(30)
        .check_measures(RECOUNTS, &[]);
}
