//! The keywords that no corner case shows whole.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*, Zone};
use super::scenario::{A, B, doing, scenario};

#[test]
fn bond_needs_its_card_to_be_played() {
    let game = doing("send(my(hand), stage(at(left)))", "hand: Friend; stock: c; wr: Heroine", "");
    assert_eq!(game.decision(), Some(Decision::Main));
}

#[test]
fn memory_abilities_count_it_or_work_from_it() {
    let cards = scenario()
        .x(["cont(this, power(500)) label memory if any(my(memory))"])
        .character("Y", ["cont(my(stage), soul(1)) label memory in memory"]);
    let stats =
        |side| cards.start(side, "").power(A, Middle) + cards.start(side, "").soul(A, Middle);
    assert_eq!((stats("middle: X; left: Y"), stats("middle: X; memory: Y")), (3001, 3502));
}

#[test]
fn experience_adds_up_the_levels_in_the_level_zone() {
    let cards = scenario().x(["cont(this, power(500)) label experience if level(my(level)) >= 3"]);
    assert_eq!(cards.start("middle: X; level: Big, CX", "").power(A, Middle), 3000);
    assert_eq!(cards.start("middle: X; level: Big, Red", "").power(A, Middle), 3500);
}

#[test]
fn resonate_reveals_a_card_that_stays_in_hand() {
    let cards =
        scenario().x(["act label resonate cost reveal(1, my(hand, named(d))) do damage(1)"]);
    assert!(!cards.start("middle: X; hand: e", "").can("use middle"));
    let game = cards.start("middle: X; hand: d, e", "").after("use middle");
    assert_eq!((game.hand(A), game.told("reveal")), ("d, e".into(), vec!["1 reveals d".into()]));
}

#[test]
fn accelerate_is_used_only_if_it_is_paid_for() {
    let cards = scenario().x([
        "auto(begins(me, climax)) label accelerate cost send(1, top(me, deck, 1), clock) do give(this, soul(1))",
        "auto(uses(me, accelerate)) do draw(1)",
    ]);
    let game = cards.from(Phase::Climax).start("middle: X; deck: d, e", "");
    let paid = game.after("accept");
    assert_eq!((paid.clock(A), paid.hand(A), paid.soul(A, Middle)), ("d".into(), "e".into(), 2));
    assert_eq!(game.after("pass").hand(A), "");
}

#[test]
fn shift_takes_the_place_of_a_hand_card_of_its_colour() {
    let cards = scenario().x(["shift(1)"]);
    assert_eq!(cards.start("clock: X; hand: d", "").decision(), Some(Decision::Main));
    let mut game = cards.start("level: c; clock: e, X, f; hand: d, Red", "");
    assert_eq!(game.moves(), ["choose d", "pass"]);
    game.play("choose d");
    assert_eq!((game.clock(A), game.hand(A)), ("e, d, f".into(), "Red, X".into()));
}

#[test]
fn link_and_replay_are_labels_that_other_cards_see() {
    let cards = scenario()
        .x(["cont(my(stage, has(link)), power(500))", "auto(uses(me, replay)) do draw(1)"])
        .character("Y", ["cont(this) label link", "act label replay do damage(1)"]);
    let game = cards.start("middle: X; left: Y", "").after("use left");
    assert_eq!(
        (game.power(A, Left), game.power(A, Middle), game.hand(A)),
        (3500, 3000, "c".into())
    );
}

#[test]
fn fusion_stacks_cards_under_a_character_from_the_deck() {
    let cards = scenario().x([
        "act label fusion do choose(1, my(deck, named(Big))), send(chosen, stage(at(left))), \
         shuffle, send(my(stage, not among(chosen)), under(chosen))",
    ]);
    let game = cards.start("middle: X; right: d; deck: Big", "").after("use middle; choose Big");
    assert_eq!(
        (game.cards(A, Zone::Stage), game.cards(A, Zone::Markers)),
        ("Big".into(), "X, d".into())
    );
}

#[test]
fn a_change_and_a_backup_are_seen_by_abilities_that_wait_for_them() {
    let cards = scenario().x(["auto(placed_by(my(stage), change)) do draw(1)"]).from(Phase::Encore);
    assert_eq!(
        cards.start("middle: X; left: Larva rested; stock: Bee, c", "").after("accept").hand(A),
        "c"
    );

    let cards = scenario()
        .x(["backup(500, 0)", "auto(used(backup)) do send(this, memory)"])
        .from(Phase::Attack);
    let game =
        cards.start("middle: c", "middle: c; hand: X").after("attack frontal with middle; use X");
    assert_eq!((game.cards(B, Zone::Memory), game.wr(A)), ("X".into(), "c".into()));
}
