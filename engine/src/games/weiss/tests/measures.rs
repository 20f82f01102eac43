use super::super::{CardType, Weiss};
use super::scenario::{B, scenario};
use crate::conformance::Suite;
use crate::conformance::recount::{Recount, measured};

const RECOUNTS: &[Recount<Weiss>] = &[
    ("attacks", |step| step.once("attack")),
    ("damage dealt", |step| {
        let is_the_opponents = step.line.kind == "damage" && step.line.seat != Some(step.seat);
        step.number_after("takes ").filter(|&damage| is_the_opponents && damage > 0.0)
    }),
    ("cancels", |step| step.once("cancel")),
    ("cards clocked", |step| step.once("clock")),
    ("climaxes played", |step| {
        let (table, name) = (&step.game.table, &step.own(&["play"])?.line.items[0]);
        let card = table.prints.all.iter().find(|&card| table.label(card) == name)?;
        (step.game.card(card).card_type == CardType::Climax).then_some(1.0)
    }),
    ("backups", |step| step.once("backup")),
    ("encores", |step| step.once("encore")),
    ("other abilities", |step| step.once("ability")),
    ("characters reversed", |step| step.once("reverse")),
    ("refreshes", |step| step.once("refresh")),
    ("damage taken", |step| {
        Some(7.0 * step.own(&["turn"])?.number_before("-")? + step.number_after("-")?)
    }),
];

#[test]
fn counters_and_curves_agree_with_a_recount() {
    Suite::new().games(30).check_measures(RECOUNTS, &["hand", "stock", "characters"]);
}

#[test]
fn the_curves_show_a_side_as_its_turn_begins() {
    let side = "at: 1-5; hand: 4 c; stock: 3 c; left: c; middle: c";
    let mut game = scenario().lasting(2).start("hand: c", side);
    game.next_turn();
    let mut all = game.events.iter().map(|event| measured(&game.game, event));
    let at_the_start = all.find(|values| values.contains_key(&(B, "turn"))).unwrap();
    let curves = ["damage taken", "hand", "stock", "characters"];
    assert_eq!(curves.map(|curve| at_the_start[&(B, curve)]), [12.0, 4.0, 3.0, 2.0]);
}
