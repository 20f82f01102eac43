use super::super::StarRealms;
use crate::Setup;
use crate::conformance::Suite;
use crate::conformance::recount::Recount;

const RECOUNTS: &[Recount<StarRealms>] = &[
    ("damage dealt", |step| step.own(&["attack"])?.number_after("for ")),
    ("authority gained", |step| step.own(&["gain"])?.number_before(" authority")),
    ("cards bought", |step| step.once("buy")),
    ("cards scrapped", |step| step.once("scrap")),
    ("ally abilities", |step| step.once("ally")),
    ("bases destroyed", |step| step.once("destroy")),
    ("shuffles", |step| step.once("shuffle")),
    ("authority", |step| step.own(&["turn"])?.number_before(" authority")),
    ("trade", |step| step.own(&["end_turn"])?.number_before(" trade")),
    ("combat", |step| step.own(&["end_turn"])?.number_before(" combat")),
];

#[test]
fn counters_and_curves_agree_with_a_recount() {
    Suite::new().setup(Setup::default().set("max_turns=250")).check_measures(RECOUNTS, &[]);
}
