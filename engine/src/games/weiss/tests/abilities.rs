//! The timing, costs and reach of abilities.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*, Zone};
use super::scenario::{A, B, doing, scenario};

use crate::Fault;

#[test]
fn w57_waiting_abilities_are_a_pool_that_the_turn_player_empties_first() {
    let cards = scenario()
        .x(["act do damage(1)", "auto(damaged(me)) do draw(1)"])
        .character("Y", ["auto(damaged(me)) do damage(1)"])
        .character("Z", ["auto(damaged(me)) do mill(1)"]);
    let mut game = cards.start("middle: X", "middle: Y; left: Z");
    game.play("use middle; resolve Y");
    let order =
        ["1 X", "2 Y", "1 X", "2 Z"].map(|told| told.replace(' ', " resolves the ability of "));
    assert_eq!(game.told("ability"), order);
}

#[test]
fn w58_a_condition_is_tested_on_resolution() {
    let ability = "auto(placed(this)) if count(my(stock)) >= 5 cost stock(1) do draw(1)";
    let mut game = scenario().x([ability, ability]).start("hand: X; stock: 5 c", "");
    game.play("play X on middle; resolve X; accept");
    assert_eq!((game.decision(), game.hand(A)), (Some(Decision::Main), "c".into()));
}

#[test]
fn w59_a_cost_is_paid_whole_or_not_at_all() {
    let can = |side| scenario().start(side, "").can("use middle");
    assert!(
        can("middle: Plush; stock: c")
            && !can("middle: Plush")
            && !can("middle: Plush rested; stock: c")
    );
}

#[test]
fn one_card_cannot_pay_two_parts_of_a_cost() {
    let cards = scenario().x(["act cost discard(1), discard(1, climax)"]);
    assert!(!cards.start("middle: X; hand: CX", "").can("use middle"));
    assert_eq!(
        cards.start("middle: X; hand: CX, d, e", "").after("use middle").moves(),
        ["choose d", "choose e"]
    );
}

#[test]
fn w60_a_cont_climax_reaches_latecomers_and_an_auto_does_not() {
    let souls = |climax| {
        let cards = scenario().from(Phase::Climax);
        let mut game = cards.start(
            &format!("clock: Red; hand: {climax}; middle: c; left: c; deck: Standby; wr: d"),
            "",
        );
        game.play(&format!("play {climax}; attack direct with middle; choose d; to right"));
        [Left, Right].map(|slot| game.soul(A, slot))
    };
    assert_eq!((souls("Door"), souls("Staff")), ([2, 2], [2, 1]));
}

#[test]
fn w61_each_duration_ends_with_its_turn() {
    for (duration, turns) in
        [("turn", 1), ("next_turn", 2), ("their_next_turn", 2), ("my_next_turn", 3), ("game", 4)]
    {
        let cards = scenario()
            .x([&format!("act do give_until(end_of_{duration}, this, power(500))")])
            .lasting(4);
        let mut game = cards.start("middle: X; climax: Door", "").after("use middle");
        assert_eq!(game.power(A, Middle), 4500);
        for turn in 2..=4 {
            assert_eq!(
                game.next_turn().power(A, Middle),
                if turn <= turns { 3500 } else { 3000 },
                "{duration}"
            );
        }
    }
}

#[test]
fn w62_an_alarm_works_only_on_top_of_the_clock() {
    let cards = scenario()
        .x(["act do send(top(me, deck, 1), clock)", "act do send(top(me, clock, 1), waiting_room)"])
        .character("Y", ["cont(my(stage), power(1000)) label alarm"]);
    let mut game = cards.start("middle: X; clock: Y", "");
    assert_eq!(game.power(A, Middle), 4000);
    assert_eq!(game.play("use middle").power(A, Middle), 3000);
    assert_eq!(game.play("use middle #2").power(A, Middle), 4000);
}

#[test]
fn w63_change_can_find_a_card_that_paid_for_it() {
    let mut game = scenario().from(Phase::Encore).start("left: Larva rested; stock: Bee, c", "");
    assert_eq!(game.play("accept").slot(A, Left), "Bee");
}

#[test]
fn w64_bond_can_be_paid_for_nothing() {
    let game = scenario().start("hand: Friend; stock: d", "").after("play Friend on left; accept");
    assert_eq!((game.hand(A), game.wr(A)), (String::new(), "d".into()));
}

#[test]
fn w65_markers_follow_their_character_off_the_stage_and_cannot_encore() {
    let game = doing("send(this, hand)", "under middle: d, e; stock: 3 c", "");
    assert_eq!((game.wr(A), game.decision()), ("d, e".into(), Some(Decision::Main)));
}

#[test]
fn w66_a_limit_counts_for_each_card_and_afresh_after_it_left() {
    let cards = scenario().x(["act limit 1 do draw(1)", "act do send(this, hand)"]);
    let mut game = cards.start("middle: X; left: X", "");
    game.play("use middle");
    assert!(!game.can("use middle #2") && game.can("use left #2"));
    assert!(game.play("use middle; play X on middle").can("use middle #2"));
}

#[test]
fn w67_a_character_that_cannot_be_chosen_is_still_one_of_all() {
    let cards = || scenario().character("Y", ["cont(this, cannot(be_chosen))"]);
    let game = cards().from(Phase::Attack).start("middle: c; deck: Wind", "left: Y; right: d");
    assert_eq!(game.after("attack direct with middle").moves(), ["choose opposing right", "pass"]);
    let game = cards().x(["act do send(their(stage), hand)"]).start("middle: X", "left: Y");
    assert_eq!(game.after("use middle").hand(B), "Y");
}

#[test]
fn w68_a_search_shows_the_deck_and_shuffles_even_if_it_takes_nothing() {
    let mut game = doing(
        "choose(1, my(deck, climax)), send(chosen, hand), shuffle",
        "deck: CX; stock: 2 Bar, d",
        "",
    );
    game.play("pass");
    assert_eq!(
        (game.told("shuffle").len(), game.view().expected_climaxes(A, Zone::Stock)),
        (1, 2.0)
    );
    assert_eq!(game.view().cards(A, Zone::Stock).flatten().count(), 0);
}

#[test]
fn an_endless_chain_of_abilities_stops_the_run_or_is_a_draw() {
    let chains = [
        [
            "auto(rested(this)) do stand(this)",
            "auto(stood(this)) do rest(this)",
            "act do rest(this)",
        ],
        [
            "auto(rested(this)) do stand(this), rest(this), stand(this), rest(this)",
            "act do rest(this)",
            "act",
        ],
        ["act do repeated(9999, repeated(9999, give(this, power(1))))", "act", "act"],
        ["instead(leave(this))", "act do give(this, power(-9000))", "act"],
    ];
    for chain in chains {
        let game = scenario().x(chain).start("middle: X", "");
        let Err(Fault::Fatal(cause)) = game.clone().try_play("use middle") else {
            panic!("{chain:?} ends")
        };
        assert!(cause.contains("the abilities of X (X) form an endless chain"), "{cause}");

        let mut lenient = game;
        lenient.game.loops_are_draws = true;
        assert_eq!(lenient.play("use middle").losers(), [A, B]);
    }
}

#[test]
fn continuous_effects_that_depend_on_each_other_settle() {
    let cards = scenario().x(["cont(my(stage), level(1), trait(Tall))"]).character(
        "Y",
        [
            "cont(my(stage, trait(Tall)), power(1000 * level))",
            "cont(this, soul(1)) if soul(this) > 0",
        ],
    );
    let game = cards.start("middle: X; left: Y", "");
    assert_eq!((game.power(A, Middle), game.soul(A, Left)), (4000, 2));
}

#[test]
fn a_replacement_takes_the_place_of_the_event_and_applies_once() {
    let cards =
        scenario().x(["act do damage(2)", "instead(damage(opponent)) do damage(damage + 1)"]);
    assert_eq!(cards.start("middle: X", "").after("use middle").damages(), [3]);

    let cards = scenario().x([
        "instead(leave(this, waiting_room)) do send(this, memory)",
        "auto(leaves(this, waiting_room)) do draw(1)",
    ]);
    let game = cards.from(Phase::Encore).start("middle: X reversed; stock: 3 c", "");
    assert_eq!(
        (game.cards(A, Zone::Memory), game.hand(A), game.decision()),
        ("X".into(), String::new(), None)
    );

    let cards = scenario().x(["instead(reverse(this)) do rest(this)"]).from(Phase::Attack);
    assert_eq!(
        cards.start("middle: Red", "middle: X").after("attack frontal with middle").slot(B, Middle),
        "X rested"
    );
}

#[test]
fn the_affected_player_orders_replacements() {
    let cards = scenario()
        .x(["act do damage(2)", "instead(damage(opponent)) do damage(damage * 2)"])
        .character("Y", ["instead(damage(me)) do damage(damage - 1, me)"]);
    let game = cards.start("middle: X", "middle: Y").after("use middle");
    assert_eq!(game.asked(), Some(B));
    assert_eq!(
        (game.after("resolve X").damages(), game.after("resolve Y").damages()),
        (vec![3], vec![2])
    );
}

#[test]
fn an_effect_names_a_card_in_either_language() {
    for condition in ["named('ALICE!')", "named('アリス')", "name_has('リス')", "name_has(Ali)"]
    {
        let cards = scenario().card("Y", "name = 'Alice'\nname_ja = 'アリス'");
        let cards = cards.x([&format!("act do send(my(waiting_room, {condition}), hand)")]);
        assert_eq!(
            cards.start("middle: X; wr: Y, d", "").after("use middle").hand(A),
            "Y",
            "{condition}"
        );
    }
}

#[test]
fn an_ability_that_triggers_on_leaving_sees_the_card_as_it_last_was() {
    let cards = scenario().x([
        "act cost rest(1, this) do give(this, level(2)), send(this, waiting_room)",
        "auto(leaves(this)) if any(this, center, rested, level == 2) do damage(count(markers(this)) + power(this) / 4000)",
    ]);
    let game = cards.start("middle: X; under middle: d, e; climax: Door", "");
    assert_eq!(game.after("use middle").damages(), [3]);
}

#[test]
fn a_replacement_inside_a_cost_can_refresh() {
    let cards =
        scenario().x(["act cost send(1, this, waiting_room)", "instead(leave(this)) do damage(2)"]);
    assert_eq!(cards.start("middle: X", "only: c; wr: 5 c").after("use middle").at(B), "0-3");
}

#[test]
fn a_loop_that_a_player_can_stop_only_runs_out_of_repeats() {
    for steps in ["shuffle", "later(end_of_turn, {auto(levels_up(me))})", "give(this, trait(Tall))"]
    {
        let mut game = scenario()
            .x([&format!("act do {steps}")])
            .start("middle: X", "middle: c; at: 1-0; hand: Tailor");
        let repeats =
            (0..100).take_while(|_| game.can("use middle") && game.try_play("use middle").is_ok());
        assert!((10..=60).contains(&repeats.count()), "{steps}");
        assert!(game.play("pass; attack frontal with middle").can("use Tailor"));
    }
}

#[test]
fn a_card_that_lies_face_down_in_memory_is_only_a_card() {
    let cards = scenario()
        .x(["act do send(my(hand), memory_face_down), damage(count(my(memory)) + count(my(memory, character)))"])
        .character("Y", ["cont(my(stage), power(500)) in memory"]);
    let game = cards.start("middle: X; hand: Y", "").after("use middle");
    assert_eq!((game.damages(), game.power(A, Middle)), (vec![1], 3000));
}
