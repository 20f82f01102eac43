use super::super::Duel;
use crate::Setup;
use crate::conformance::Suite;
use crate::conformance::recount::Recount;

const RECOUNTS: &[Recount<Duel>] = &[
    ("damage dealt", |step| step.own(&["attack"])?.number_after("for ").filter(|&n| n > 0.0)),
    ("cards bought", |step| step.once("buy")),
    ("money left unspent", |step| {
        Some(step.own(&["end_turn"])?.before.money().into()).filter(|&n| n > 0.0)
    }),
    ("cards scrapped", |step| step.once("scrap")),
    ("shuffles", |step| step.once("shuffle")),
    ("health", |step| step.own(&["turn"])?.number_before(" health")),
    ("money to spend", |step| step.own(&["totals"])?.number_before(" money")),
    ("attack", |step| step.own(&["totals"])?.number_before(" attack")),
];

#[test]
fn counters_and_curves_agree_with_a_recount() {
    let setup = Setup::default().set("cards.Thug.scrap=1");
    Suite::new().setup(setup).check_measures(RECOUNTS, &[]);
}
