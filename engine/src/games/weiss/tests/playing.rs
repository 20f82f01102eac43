//! The set-up, and playing cards.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*, Zone};
use super::scenario::{A, B, attacking, doing, scenario};

use super::super::Weiss;
use crate::{Asking, Deal, Game, Seating, Setup};

fn faults(changes: &[&str]) -> Vec<String> {
    let setup = changes.iter().fold(Setup::default(), |setup, change| setup.set(change));
    setup.rules::<Weiss>().unwrap().settings().deck("ember").unwrap().faults()
}

#[test]
fn w1_a_deck_has_fifty_cards_eight_climaxes_and_four_of_a_name() {
    assert_eq!(faults(&["decks.ember.EMB-01=3"]), ["has 49 cards, not 50"]);
    assert_eq!(faults(&["decks.ember.EMB-04=3"]), ["has 51 cards, not 50"]);
    assert_eq!(
        faults(&["decks.ember={ EMB-01 = 3, GRV-13 = 1 }"]),
        ["has 9 climaxes, past the limit of 8"]
    );
    assert_eq!(
        faults(&["decks.ember={ EMB-01 = 3, EMB-05 = 3 }", "cards.EMB-04.name=Spark Runner"]),
        ["has 5 cards named `Spark Runner`, past the limit of 4"]
    );
    assert!(faults(&["decks.ember={ EMB-14 = 3, EMB-04 = 3 }"]).is_empty());
    assert!(
        faults(&["decks.ember={ EMB-14 = 0, EMB-15 = 0, EMB-03 = 12 }", "cards.EMB-03.copies=50"])
            .is_empty()
    );
}

#[test]
fn an_illegal_deck_is_refused() {
    let rules = Setup::default().set("decks.ember.EMB-01=3").rules::<Weiss>().unwrap();
    let error = Weiss::new(rules.settings(), &[&None, &None], Asking::RealChoices).unwrap_err();
    assert!(error.to_string().contains("49 cards"), "{error}");
}

#[test]
fn w2_a_mulligan_goes_to_the_waiting_room_where_the_second_player_sees_it() {
    let rules = Setup::default().rules::<Weiss>().unwrap();
    let weiss = Weiss::new(rules.settings(), &[&None, &None], Asking::Everything).unwrap();
    let state = weiss.start(Deal::new(1, 0), Seating::default(), &mut ());
    let mut game = super::scenario::Playing { game: weiss, state, events: Vec::new() };
    for _ in 0..3 {
        game.play(&game.moves()[0].clone());
    }
    game.play("pass");
    assert_eq!(
        [Zone::Hand, Zone::WaitingRoom, Zone::Deck].map(|zone| game.size(A, zone)),
        [5, 3, 42]
    );
    assert_eq!((game.asked(), game.decision()), (Some(B), Some(Decision::Mulligan)));
    assert_eq!(game.view().cards(A, Zone::WaitingRoom).flatten().count(), 3);
}

#[test]
fn w3_the_first_turn_has_a_draw_a_clock_and_a_climax_but_one_attack() {
    let three = "middle: c; left: c; right: c";
    let mut game = scenario()
        .on_turn(1)
        .lasting(2)
        .from(Phase::Stand)
        .start(&format!("{three}; deck: d, CX"), three);
    game.play("clock d; pass; play CX; attack side with left");
    assert_eq!((game.asked(), game.decision()), (Some(B), Some(Decision::Clock)));
    game.play("pass; pass; attack side with left; attack side with middle; attack side with right");
    assert_eq!(game.damages().len(), 4);
}

#[test]
fn w4_level_0_needs_no_colour_but_a_climax_does() {
    let mut game = scenario().start("hand: Bomb, CX", "");
    assert!(game.can("play Bomb on middle"));
    game.play("pass");
    assert_eq!((game.decision(), game.hand(A)), (None, "Bomb, CX".into()));
    assert!(scenario().from(Phase::Climax).start("hand: CX; clock: c", "").can("play CX"));
}

#[test]
fn w5_a_card_needs_its_level_and_its_colour_in_level_or_clock() {
    let can = |side| scenario().start(&format!("hand: Red; {side}"), "").can("play Red on left");
    assert!(can("level: Bomb") && can("level: c; clock: Bomb"));
    assert!(!can("clock: Bomb") && !can("level: c; middle: Bomb; stock: Bomb; memory: Bomb"));
    let game =
        doing("send(top(me, clock, 1), waiting_room)", "level: c; clock: Bomb; left: Red", "");
    assert_eq!(game.slot(A, Left), "Red");
}

#[test]
fn w6_a_cost_takes_the_newest_stock() {
    let mut game = scenario().start("level: 2 Big; hand: Big; stock: d, e, f", "");
    game.play("play Big on middle");
    assert_eq!(
        (game.stock(A), game.told("pay")),
        ("d".into(), vec!["1 pays f".into(), "1 pays e".into()])
    );
    assert!(!scenario().start("level: 2 Big; hand: Big; stock: d", "").can("play Big on middle"));
}

#[test]
fn w7_clocking_the_seventh_card_levels_up_before_the_draws() {
    let mut game = scenario().from(Phase::Clock).start("at: 0-6; hand: d", "");
    game.play("clock d");
    assert_eq!((game.decision(), game.hand(A)), (Some(Decision::LevelUp), String::new()));
    game.play("level d");
    assert_eq!((game.at(A), game.hand(A)), ("1-0".into(), "2 c".into()));
}

#[test]
fn w8_a_level_less_in_hand_is_not_a_level_less_on_the_stage() {
    let early = scenario()
        .card("Early", "level = 2\ncost = 1\nabilities = ['cont(this, level(-1)) in hand']");
    assert!(!early.start("at: 1-0; hand: Early", "").can("play Early on middle"));
    let mut game = early.start("at: 1-0; hand: Early; stock: c", "");
    game.play("play Early on middle");
    assert_eq!(game.view().level(game.view().character(A, Middle).unwrap()), 2);
    assert_eq!(doing("send(my(hand), stage(at(left)))", "hand: Big", "").slot(A, Left), "Big");
}

#[test]
fn w9_a_swap_keeps_posture_changes_and_markers_and_places_nothing() {
    let cards = scenario()
        .x(["auto(placed(this)) do draw(1)", "act cost rest(1, this) do give(this, power(500))"]);
    let mut game = cards.start("back-left: X; under back-left: d", "");
    game.play("use back-left; swap middle and back-left");
    assert_eq!((game.slot(A, Middle), game.power(A, Middle)), ("X rested".into(), 3500));
    assert_eq!((game.view().markers(A, Middle).count(), game.hand(A)), (1, String::new()));
    assert_eq!(game.play("pass").decision(), None);
}

#[test]
fn a_main_phase_has_eight_swaps_at_most() {
    let mut game = scenario().start("middle: c", "");
    game.play(&["swap middle and left"; 8].join(";"));
    assert!(!game.can("swap middle and left"));
}

#[test]
fn w10_an_event_is_in_the_resolution_zone_while_it_resolves() {
    let event = |steps| {
        scenario()
            .card("E", &format!("type = 'event'\ncost = 1\nabilities = ['effect do {steps}']"))
    };
    let mut game = event("send(my(waiting_room), hand)").start("hand: E; stock: d", "");
    game.play("play E");
    assert_eq!((game.hand(A), game.wr(A)), ("d".into(), "E".into()));
    let mut game = event("draw(1)").start("hand: E; stock: c; only: d; wr: 3 c", "");
    game.play("play E");
    assert_eq!((game.deck(A), game.wr(A)), ("3 c".into(), "E".into()));
}

#[test]
fn w11_only_the_turn_player_discards_down_to_seven() {
    let mut game = scenario().from(Phase::End).start("hand: 8 c, d", "hand: 9 c");
    game.play("discard d");
    assert_eq!((game.hand(A), game.hand(B)), ("7 c".into(), "9 c".into()));
}

#[test]
fn the_end_phase_repeats_while_the_hand_is_over_seven() {
    let cards = scenario()
        .x(["auto(leaves(my(climax_area))) do draw(1)", "auto(begins(me, end)) do damage(1)"]);
    let game = cards.from(Phase::End).start("middle: X; climax: CX; hand: 7 c", "");
    assert_eq!((game.hand(A), game.wr(A), game.damages()), ("7 c".into(), "CX, c".into(), vec![1]));
}

#[test]
fn a_game_past_its_turns_is_unfinished() {
    let game = attacking("", "");
    let crate::Next::Over(outcome) = game.game.next(&game.state) else { panic!("it goes on") };
    assert_eq!((outcome.ending(), outcome.winners().count()), (crate::Ending::Unfinished, 2));
}
