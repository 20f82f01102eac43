//! Each kind of trigger, condition, amount, change, cost and step.

use super::super::cards::{Phase, Slot::*, Zone};
use super::scenario::{A, B, doing, scenario};

/// A's `X` is in the middle and attacks, with 3000 power against 3000, into a cancel or not.
fn firings(trigger: &str, b: &str) -> usize {
    let cards =
        scenario().x([&format!("auto({trigger}) do give(this, level(1))")]).from(Phase::Attack);
    let mut game = cards.start("middle: X; deck: Lucky", &format!("middle: c; {b}"));
    game.play("attack frontal with middle").told("ability").len()
}

#[test]
fn each_trigger_of_an_attack_fires_once_and_only_for_its_event() {
    let once = [
        "begins(me, attack)",
        "begins(anyone, encore)",
        "attacks(this)",
        "attacks(my(stage), frontal)",
        "attacked(their(stage))",
        "rested(this)",
        "checked(my(resolution, icon(soul)))",
        "hits(this)",
        "damaged(opponent)",
        "reversed(this)",
        "reversed(battle_opponent)",
        "attack_ends(this)",
        "leaves(this, waiting_room)",
        "provided(leaves(this), any(this, reversed))",
        "either(attacks(this), attacks(my(stage)))",
    ];
    let never = [
        "begins(opponent, attack)",
        "attacks(this, side)",
        "attacks(my(stage, other))",
        "attacked(this)",
        "checked(my(resolution, climax))",
        "cancelled(this)",
        "damaged(me)",
        "leaves(this, hand)",
        "stood(this)",
        "uses(anyone)",
        "provided(attacks(this), turn(opponent))",
    ];
    once.iter().for_each(|trigger| assert_eq!(firings(trigger, ""), 1, "{trigger}"));
    never.iter().for_each(|trigger| assert_eq!(firings(trigger, ""), 0, "{trigger}"));
    for (trigger, b) in [
        ("cancelled(this)", "deck: CX"),
        ("cancels(opponent)", "deck: CX"),
        ("levels_up(opponent)", "at: 0-6"),
        ("refreshes(opponent)", "only: c; wr: 9 c"),
    ] {
        assert_eq!((firings(trigger, b), firings(trigger, "")), (1, 0), "{trigger}");
    }
}

#[test]
fn playing_and_placing_are_told_apart() {
    let cards = scenario()
        .x([
            "auto(played(my(resolution, event))) do damage(1)",
            "auto(placed(my(stage), waiting_room)) do damage(2)",
        ])
        .card(
            "E",
            "type = 'event'\nabilities = ['effect do send(my(waiting_room), stage(at(left)))']",
        );
    let mut game = cards.start("middle: X; hand: E, d; wr: f", "");
    assert_eq!(game.play("play d on right; play E; resolve X").damages(), [1, 2]);
}

/// What an amount comes to for A's `X`, in one position.
fn value(amount: &str) -> i32 {
    let a = "left: Boxer rested; back-left: Bomb; under left: d, e; level: Big; clock: d, CX; hand: 2 c; deck: Feast";
    doing(&format!("give(this, soul({amount}))"), a, "middle: Red; left: c reversed")
        .soul(A, Middle)
        - 1
}

#[test]
fn search_criteria_find_their_cards() {
    for (cards, count) in [
        ("my(stage)", 3),
        ("their(stage)", 2),
        ("my(stage, other)", 2),
        ("my(stage, center)", 2),
        ("my(stage, back)", 1),
        ("my(stage, behind)", 1),
        ("my(stage, at(left), rested)", 1),
        ("my(stage, standing)", 2),
        ("their(stage, reversed)", 1),
        ("my(stage, faced)", 1),
        ("my(stage, trait(Pal, Odd))", 2),
        ("my(stage, color(red), level <= 1)", 1),
        ("my(stage, cost == 1 or power < 2000)", 2),
        ("my(stage, any(markers(it)))", 1),
        ("my(stage, level > count(my(level)))", 1),
        ("my(clock, not climax)", 1),
        ("my(stage, fresh)", 0),
        ("my(stage, in_battle)", 0),
        ("markers(my(stage))", 2),
        ("only(facing, named(Red))", 1),
        ("only(top(me, clock, 1), climax)", 1),
        ("only(bottom(me, clock, 1), climax)", 0),
        ("top(me, clock, 9)", 2),
        ("both(this, my(stage), my(hand))", 5),
        ("only(this, in_zone(hand))", 0),
        ("only(this, every(my(stage, other), color(red)))", 1),
        ("only(this, every(my(stage), color(red)))", 0),
        ("only(this, during(main) and turn(me))", 1),
        ("attacker", 0),
    ] {
        assert_eq!(value(&format!("count({cards})")), count, "{cards}");
    }
}

#[test]
fn amounts_are_worked_out() {
    for (amount, expected) in [
        ("level(my(stage))", 2),
        ("cost(my(level))", 2),
        ("power(facing) / 1000", 5),
        ("soul(my(stage))", 3),
        ("icons(top(me, deck, 2))", 2),
        ("icons(my(stage), gate)", 0),
        ("1 + 2 * count(my(hand)) - 7", -2),
        ("7 / count(my(stock))", 0),
    ] {
        assert_eq!(value(amount), expected, "{amount}");
    }
}

#[test]
fn each_destination_has_its_place() {
    for (to, zone, cards) in [
        ("stock", Zone::Stock, "e, d"),
        ("stock_bottom", Zone::Stock, "d, e"),
        ("clock", Zone::Clock, "f, d"),
        ("clock_bottom", Zone::Clock, "d, f"),
        ("deck_top", Zone::Deck, "d, 15 c"),
        ("deck_bottom", Zone::Deck, "15 c, d"),
        ("level", Zone::Level, "d"),
        ("memory", Zone::Memory, "d"),
        ("memory_face_down", Zone::Memory, "d"),
        ("under(this)", Zone::Markers, "d"),
        ("under(facing)", Zone::Hand, "d"),
        ("stage(faced)", Zone::Hand, "d"),
    ] {
        let game = doing(&format!("send(my(hand), {to})"), "hand: d; stock: e; clock: f", "");
        assert_eq!(game.cards(A, zone), cards, "{to}");
    }
    let game = doing("send(my(waiting_room), deck)", "wr: d, e", "");
    assert_eq!((game.size(A, Zone::Deck), game.told("shuffle").len()), (17, 1));
}

#[test]
fn the_player_orders_cards_that_go_to_the_deck_and_gives_each_character_a_slot() {
    let game = doing("look(top(me, deck, 3)), send(seen, deck_top)", "deck: d, e, f", "");
    assert_eq!(game.after("choose e; choose d").deck(A), "f, d, e, 15 c");
    let mut game = doing("send(my(hand), stage_rested(back))", "hand: d, e", "");
    game.play("to back-right");
    assert_eq!(
        (game.slot(A, BackRight), game.slot(A, BackLeft)),
        ("d rested".into(), "e rested".into())
    );
}

#[test]
fn a_choice_takes_as_many_as_there_are_and_up_to_may_stop() {
    assert_eq!(
        doing("choose(3, my(waiting_room)), send(chosen, hand)", "wr: d, e", "").hand(A),
        "d, e"
    );
    assert!(!doing("choose(1, my(waiting_room))", "wr: d, e", "").can("pass"));
    let game = doing("choose_up_to(2, my(waiting_room)), send(chosen, hand)", "wr: d, e, f", "");
    assert_eq!(game.after("choose f; pass").hand(A), "f");
    assert_eq!(doing("draw_up_to(3)", "", "").after("accept; accept; pass").hand(A), "2 c");
    assert_eq!(doing("repeated_up_to(3, damage(1))", "", "").after("accept; pass").damages(), [1]);
}

#[test]
fn later_steps_know_what_earlier_ones_did() {
    let game = doing("may(discard(1)), when(did, damage(2), damage(1))", "hand: d", "");
    assert_eq!((game.after("accept").damages(), game.after("pass").damages()), (vec![2], vec![1]));
    assert_eq!(
        doing("may(discard(1)), when(did, damage(2))", "", "").after("accept").damages(),
        [0; 0]
    );
    assert_eq!(
        doing("damage(2), when(was_cancelled, damage(1))", "", "deck: CX").damages(),
        [-2, 1]
    );
    assert_eq!(doing("draw(2), damage(level(moved))", "deck: Big, Red", "").damages(), [3]);
    let game = doing("pay(discard(1)), when(did, damage(level(paid)))", "hand: Big", "");
    assert_eq!(game.after("accept").damages(), [2]);
    let game = doing(
        "choose(1, my(level)), choose(1, my(waiting_room)), exchange(earlier, chosen)",
        "level: d; wr: e",
        "",
    );
    assert_eq!((game.cards(A, Zone::Level), game.wr(A)), ("e".into(), "d".into()));
    let game = doing(
        "reveal(top(me, deck, 1)), when(any(seen, climax), send(seen, hand))",
        "deck: CX",
        "",
    );
    assert_eq!(game.hand(A), "CX");
}

#[test]
fn the_opponent_chooses_in_their_own_steps() {
    let mut game = doing("opponent(discard(1)), draw(1)", "", "hand: d, e");
    assert_eq!(game.asked(), Some(B));
    game.play("choose e");
    assert_eq!((game.wr(B), game.hand(A)), ("e".into(), "c".into()));
    assert_eq!(doing("one_of(draw(1), lose(opponent))", "", "").after("option 2").losers(), [B]);
}

#[test]
fn characters_move_and_change_places() {
    let game =
        doing("move(their(stage), facing_this)", "", "back-left: d rested; under back-left: e");
    assert_eq!(
        (game.slot(B, Middle), game.view().markers(B, Middle).count()),
        ("d rested".into(), 1)
    );
    let game = doing("exchange(this, my(stage, other))", "left: d", "");
    assert_eq!((game.slot(A, Left), game.slot(A, Middle)), ("X".into(), "d".into()));
    assert_eq!(doing("exchange(this, my(hand))", "hand: Big", "").slot(A, Middle), "Big");
}

#[test]
fn a_delayed_ability_fires_once_and_a_lasting_one_outlives_its_card() {
    let steps = "choose(1, their(stage)), send(chosen, memory), later(end_of_game, {auto(begins(anyone, draw)) do send(chosen, stage(at(left))), damage(1)})";
    let mut game =
        scenario().x([&format!("act do {steps}")]).lasting(3).start("middle: X", "middle: d");
    game.play("use middle").next_turn().next_turn();
    assert_eq!((game.slot(B, Left), game.damages()), ("d".into(), vec![1]));

    let game = doing(
        "lasting(end_of_turn, {cont(my(stage), soul(2))}), send(this, memory)",
        "left: c",
        "",
    );
    assert_eq!(game.soul(A, Left), 3);
}

#[test]
fn abilities_are_given_continuously_or_for_a_while() {
    let cards =
        scenario().x(["cont(my(stage, in_front), {encore cost discard(1)}, {act do draw(1)})"]);
    let game = cards.start("back-left: X; left: d; right: e", "");
    assert!(game.can("use left") && !game.can("use right"));
    let game = cards.from(Phase::Encore).start("back-left: X; left: d reversed; hand: c", "");
    assert_eq!(game.after("accept").slot(A, Left), "d rested");
    assert_eq!(
        doing("give(this, {cont(my(stage, other), power(500))})", "left: c", "").power(A, Left),
        3500
    );
}

#[test]
fn changes_to_attacks_take_effect() {
    let attack = |change: &str, b: &str| {
        let cards = scenario().x([&format!("cont(this, {change})")]).from(Phase::Attack);
        cards.start("middle: X; deck: 2 Lucky", b)
    };
    assert_eq!(attack("checks(1)", "").after("attack direct with middle").damages(), [4]);
    assert_eq!(
        attack("no_side_penalty", "middle: Big").after("attack side with middle").damages(),
        [2]
    );
    assert_eq!(
        attack("cannot(deal_damage)", "").after("attack direct with middle").damages(),
        [0; 0]
    );
    assert_eq!(
        attack("cannot(frontal_attack)", "middle: c").moves(),
        ["attack side with middle", "pass"]
    );
    assert_eq!(
        attack("cannot(side_attack)", "middle: c").moves(),
        ["attack frontal with middle", "pass"]
    );
    assert_eq!(
        (
            attack("cannot(direct_attack)", "").decision(),
            attack("cannot(attack)", "middle: c").decision()
        ),
        (None, None)
    );

    let cards = scenario()
        .x(["auto(attacks(this)) do give_until(end_of_attack, my(stage), soul(1))"])
        .from(Phase::Attack);
    let game = cards
        .start("middle: X; left: c", "")
        .after("attack direct with middle; attack direct with left");
    assert_eq!(game.damages(), [3, 2]);
}

#[test]
fn changes_to_playing_take_effect() {
    let can_play = |ability: &str| {
        let cards = scenario()
            .card("Y", &format!("level = 1\ncost = 1\ncolor = 'red'\nabilities = ['{ability}']"));
        ["level: Red; stock: c", "level: c; stock: c", "level: Red"]
            .map(|side| cards.start(&format!("hand: Y; {side}"), "").can("play Y on left"))
    };
    assert_eq!(can_play("cont(this, no_color_needed)"), [true, true, false]);
    assert_eq!(can_play("cont(this, cost(-1))"), [true, false, true]);
    assert_eq!(can_play("cont(this, cannot(be_played))"), [false; 3]);
    let cards = scenario()
        .card("E", "type = 'event'\nabilities = ['effect if any(my(stage)) cost discard(1)']");
    let can = |side| cards.start(side, "").can("play E");
    assert!(can("hand: E, c; left: c") && !can("hand: E, c") && !can("hand: E; left: c"));
}

#[test]
fn cannot_beats_do() {
    let banned = |ban: &str| {
        scenario().character("Y", [&format!("cont(both(my(stage), my(hand)), cannot({ban}))")])
    };
    for (ban, step) in [
        ("go_to_hand", "send(their(stage), hand)"),
        ("go_to_memory", "send(their(stage), memory)"),
        ("move", "move(their(stage), at(left))"),
        ("be_reversed_by_effects", "reverse(their(stage))"),
    ] {
        let game = banned(ban).x([&format!("act do {step}")]).start("middle: X", "middle: Y");
        assert_eq!(game.after("use middle").slot(B, Middle), "Y", "{ban}");
    }
    assert!(!banned("move").start("middle: Y", "").can("swap middle and left"));
    assert!(!banned("act").start("middle: Y; left: Plush; stock: c", "").can("use left"));
    assert_eq!(
        banned("stand").from(Phase::Stand).start("middle: Y rested", "").slot(A, Middle),
        "Y rested"
    );
    let game = banned("encore")
        .from(Phase::Encore)
        .start("middle: Y; left: Dreamer reversed; stock: 3 c", "");
    assert_eq!(game.decision(), None);
    let game = banned("backup")
        .from(Phase::Attack)
        .start("middle: Red", "middle: Y; at: 1-0; hand: Tailor");
    assert_eq!(game.after("attack frontal with middle").decision(), None);
}

#[test]
fn a_cost_combines_its_parts_in_order() {
    let cost = "stock(1), discard(1, climax), mill(2), rest(2, my(stage, other)), send(1, markers(this), waiting_room), send(1, this, memory)";
    let cards = scenario().x([&format!("act cost {cost} do damage(count(paid))")]);
    let game = cards
        .start("middle: X; left: c; right: c; under middle: e; stock: d; hand: CX, c", "")
        .after("use middle");
    assert_eq!(
        (game.wr(A), game.slot(A, Right), game.damages()),
        ("CX, 2 c, d, e".into(), "c rested".into(), vec![7])
    );
}

#[test]
fn a_division_rounds_down_whatever_its_signs() {
    let power = |by| doing(&format!("give(this, power({by}))"), "", "").power(A, Middle) - 3000;
    assert_eq!(["7 / 2", "-7 / 2", "7 / -2", "-7 / -2", "7 / 0"].map(power), [3, -4, -4, 3, 0]);
}
