//! The stage, and encore.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*};
use super::scenario::{A, B, attacking, doing, scenario};

#[test]
fn w33_a_character_that_is_played_over_leaves_before_any_ability_and_may_encore() {
    let cards = scenario().x(["auto(placed(this, hand)) do damage(count(my(waiting_room)))"]);
    let mut game = cards.start("middle: d; hand: X; stock: 3 c", "");
    game.play("play X on middle; resolve X");
    assert_eq!(game.damages(), [1]);
    game.play("accept");
    assert_eq!((game.slot(A, Middle), game.wr(A)), ("d rested".into(), "X, 3 c".into()));
}

#[test]
fn w34_no_power_leaves_unreversed_and_comes_back_without_the_change() {
    let mut game = doing("give(their(stage), power(-3000))", "", "left: d; stock: 3 c");
    assert!(game.told("reverse").is_empty());
    assert_eq!(game.play("accept").power(B, Left), 3000);

    let mut game =
        scenario().x(["cont(their(stage), power(-3000))"]).start("hand: X", "left: d; stock: 3 c");
    game.play("play X on middle; accept");
    assert_eq!(game.wr(B), "3 c, d");
}

#[test]
fn w35_encore_follows_any_move_to_the_waiting_room_and_no_other() {
    let mut game =
        scenario().x(["act cost send(1, this, waiting_room)"]).start("left: X; stock: 3 c", "");
    assert_eq!(game.play("use left; accept").slot(A, Left), "X rested");
    for zone in ["hand", "clock", "stock", "deck_top", "memory"] {
        let game = doing(&format!("send(their(stage), {zone})"), "", "left: d; stock: 3 c");
        assert_eq!((game.decision(), game.slot(B, Left)), (Some(Decision::Main), String::new()));
    }
}

#[test]
fn w36_an_encored_character_is_rested_has_no_markers_and_no_bond() {
    let side = "left: Friend; under left: d; stock: 4 c; wr: Heroine";
    let mut game = doing("send(my(stage, other), waiting_room)", side, "");
    game.play("accept");
    assert_eq!(
        (game.slot(A, Left), game.decision()),
        ("Friend rested".into(), Some(Decision::Main))
    );
    assert_eq!(game.wr(A), "Heroine, 3 c, d");
}

#[test]
fn w37_of_two_encores_the_second_moves_nothing() {
    let mut game = scenario().from(Phase::Encore).start("left: Dreamer reversed; stock: 3 c", "");
    assert_eq!(
        game.moves(),
        ["resolve the encore of Dreamer", "resolve the standard encore of Dreamer"]
    );
    game.play("resolve the encore of Dreamer; accept; accept");
    assert_eq!((game.slot(A, Left), game.told("place").len()), ("Dreamer rested".into(), 1));
}

#[test]
fn w38_a_character_that_left_the_waiting_room_does_not_encore() {
    let cards = scenario().x(["auto(leaves(my(stage, other), waiting_room)) do send(that, hand)"]);
    let mut game = cards.from(Phase::Encore).start("left: d reversed; right: X; stock: 3 c", "");
    game.play("resolve X; accept");
    assert_eq!((game.slot(A, Left), game.hand(A)), (String::new(), "d".into()));
}

#[test]
fn a_retired_character_counts_as_sent_whether_or_not_it_could_encore() {
    for stock in ["", "; stock: 3 c"] {
        let cards =
            scenario().x(["auto(sent(my(waiting_room), waiting_room, stage)) do damage(1)"]);
        let mut game =
            cards.from(Phase::Encore).start(&format!("left: d reversed; right: X{stock}"), "");
        if !stock.is_empty() {
            game.play("resolve X");
        }
        assert_eq!(game.damages(), [1], "{stock}");
    }
}

#[test]
fn w39_the_turn_player_retires_first_one_character_at_a_time() {
    let side = "left: d reversed; right: e reversed; stock: 3 c";
    let mut game = scenario().from(Phase::Encore).start(side, side);
    game.play("retire right");
    assert_eq!(
        (game.asked(), game.decision(), game.slot(A, Left)),
        (Some(A), Some(Decision::Encore), "d reversed".into())
    );
    game.play("accept");
    assert_eq!(
        (game.asked(), game.decision(), game.slot(A, Left)),
        (Some(B), Some(Decision::Retire), String::new())
    );
}

#[test]
fn w40_a_reversed_character_keeps_its_slot_and_its_abilities() {
    let game = attacking("middle: c", "middle: Friend reversed; left: Heroine");
    assert_eq!(game.moves(), ["attack frontal with middle", "attack side with middle", "pass"]);
    assert_eq!(game.power(B, Left), 6500);
}

#[test]
fn w41_assist_reaches_the_two_slots_in_front() {
    let powers = |back| {
        let game = scenario().start(&format!("left: Red; middle: Red; {back}"), "");
        [Left, Middle, Right].map(|slot| game.power(A, slot))
    };
    assert_eq!(powers("right: Red; back-left: Mentor"), [5500, 5500, 5000]);
    assert_eq!(powers("right: Red; back-left: Mentor; back-right: Mentor"), [5500, 6000, 5500]);
    assert_eq!(powers("right: Mentor"), [5000, 5000, 4500]);
    assert_eq!(scenario().start("middle: Plush; back-left: c", "").power(A, BackLeft), 3500);
}

#[test]
fn a_card_of_the_wrong_type_and_an_older_climax_go_to_the_waiting_room() {
    assert_eq!(doing("send(my(hand), stage(at(left)))", "hand: CX; stock: 3 c", "").wr(A), "CX");
    assert_eq!(doing("send(my(hand), climax_area)", "hand: Bar; climax: CX", "").wr(A), "CX");
}
