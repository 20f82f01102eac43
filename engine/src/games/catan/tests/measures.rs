use super::super::Catan;
use crate::Setup;
use crate::conformance::Suite;
use crate::conformance::recount::{Recount, Step};

const RECOUNTS: &[Recount<Catan>] = &[
    ("roads", |step| step.once("road")),
    ("settlements", |step| step.once("settle")),
    ("cities", |step| step.once("city")),
    ("development cards", |step| step.once("buy")),
    ("knights", |step| step.once_for(&["play"], "Knight")),
    ("longest road", |step| award(step, "Longest Road")),
    ("largest army", |step| award(step, "Largest Army")),
    ("cards collected", |step| {
        Some(step.own(&["collect"])?.line.items.len() as f64).filter(|&n| n > 0.0)
    }),
    ("cards discarded", |step| step.once("discard")),
    ("times robbed", |step| names_the_seat(step, "steal")),
    ("bank trades", |step| step.once("exchange")),
    ("player trades", |step| step.once("trade").or(names_the_seat(step, "trade"))),
    ("points", |step| step.own(&["end_turn", "win"])?.number_before(" point")),
    ("production", |step| {
        let pips = step.own(&["end_turn", "win"])?.after.production(step.seat).total();
        Some(f64::from(pips) / 36.0)
    }),
];

#[test]
fn counters_and_curves_agree_with_a_recount() {
    Suite::new().setup(Setup::default().set("offers=1")).games(4).check_measures(RECOUNTS, &[]);
}

fn award(step: &Step<'_, Catan>, name: &str) -> Option<f64> {
    step.once_for(&["award"], name).or(step.once_for(&["award_lost"], name).map(|one| -one))
}

fn names_the_seat(step: &Step<'_, Catan>, kind: &str) -> Option<f64> {
    (step.line.kind == kind && step.ends_with(&format!("seat {}", step.seat))).then_some(1.0)
}
