//! Attacks and trigger icons.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*};
use super::scenario::{A, B, attacking, doing, scenario};

use super::scenario::Playing;

/// A direct attack by A's middle character, while another has yet to attack.
fn triggering(a: &str, b: &str) -> Playing {
    attacking(&format!("middle: c; left: c; {a}"), b).after("attack direct with middle")
}

#[test]
fn w42_souls_add_up() {
    assert_eq!(triggering("climax: Door; deck: Luckier", "").damages(), [5]);
}

#[test]
fn w43_soul_is_not_clamped_on_the_way() {
    let game = attacking("middle: c; deck: Lucky", "middle: Big").after("attack side with middle");
    assert_eq!((game.damages(), game.stock(A)), (vec![], "Lucky".into()));
}

#[test]
fn w44_the_type_of_an_attack_is_fixed_at_its_declaration() {
    let cards = scenario().card("E", "type = 'event'\ncounter = true").from(Phase::Attack);
    let game = cards.start("middle: c; deck: Wind", "middle: Red; hand: E");
    let mut frontal = game.after("attack frontal with middle; choose opposing middle");
    assert_eq!(frontal.decision(), Some(Decision::Counter));
    frontal.play("pass");
    assert_eq!((frontal.damages(), frontal.told("battle").len()), (vec![2], 0));
    assert_eq!(game.after("attack side with middle; choose opposing middle").damages(), [1]);
}

#[test]
fn w45_an_attacker_that_leaves_deals_nothing_even_if_it_comes_back() {
    let cards =
        scenario().x(["auto(attacks(this)) do send(this, waiting_room)"]).from(Phase::Attack);
    let game = cards
        .start("middle: X; stock: 3 c; deck: d", "middle: c")
        .after("attack frontal with middle; accept");
    assert_eq!((game.damages(), game.told("battle").len(), game.stock(A)), (vec![], 0, "d".into()));
}

#[test]
fn w46_damage_comes_before_the_battle_which_a_cancel_does_not_stop() {
    let game = attacking("middle: c", "middle: Red").after("attack frontal with middle");
    assert_eq!((game.damages(), game.wr(A)), (vec![1], "c".into()));
    let game = attacking("middle: Red", "middle: d; deck: CX").after("attack frontal with middle");
    assert_eq!((game.damages(), game.wr(B)), (vec![-1], "CX, d".into()));
}

#[test]
fn w47_a_tie_reverses_both_and_the_turn_players_abilities_come_first() {
    let cards = scenario()
        .x(["auto(reversed(this)) do send(battle_opponent, hand), damage(2)"])
        .from(Phase::Attack);
    let game = cards.start("middle: X", "middle: X").after("attack frontal with middle");
    assert_eq!(game.told("damage"), ["2 takes 1 damage", "2 takes 2 damage", "1 takes 2 damage"]);
    assert_eq!((game.hand(A), game.hand(B)), ("X".into(), "X".into()));
}

#[test]
fn w48_a_character_is_reversed_once_and_one_that_cannot_be_still_wins() {
    let cards = scenario()
        .x(["auto(reversed(this)) do draw(1)"])
        .character("Y", ["cont(this, cannot(be_reversed))"]);
    let cards = cards.from(Phase::Attack);
    assert_eq!(
        cards
            .start("middle: Red", "middle: X reversed")
            .after("attack frontal with middle")
            .hand(B),
        ""
    );
    let game = cards.start("middle: Y", "middle: d").after("attack frontal with middle");
    assert_eq!(game.told("reverse"), ["2 has d reversed"]);
}

#[test]
fn w49_one_counter_against_a_frontal_attack_and_a_backup_needs_no_colour() {
    let cards =
        || scenario().card("E", "type = 'event'\ncounter = true\nlevel = 1\ncolor = 'blue'");
    let against = |b: &str| {
        cards()
            .from(Phase::Attack)
            .start("middle: c", &format!("middle: c; hand: 2 Tailor, E; {b}"))
    };
    let frontal = |b| against(b).after("attack frontal with middle");
    assert_eq!(frontal("level: c").moves(), ["use Tailor", "pass"]);
    assert_eq!(frontal("level: Big").moves(), ["play E", "use Tailor", "pass"]);
    assert_eq!(frontal("level: c").after("use Tailor").hand(B), "E, Tailor");
    assert_eq!(against("level: c").after("attack side with middle").decision(), None);
    assert!(cards().start("level: Big; hand: E", "").can("play E"));
}

#[test]
fn w50_a_backup_lasts_the_turn_and_does_not_cost_what_its_card_does() {
    let cards = scenario()
        .card("Y", "cost = 2\nabilities = ['backup(2000, 0) cost stock(1)']")
        .from(Phase::Attack);
    let mut game = cards.start("middle: c; left: c", "middle: c; hand: Y; stock: 2 d");
    game.play("attack frontal with middle; use Y");
    assert_eq!(
        (game.power(B, Middle), game.stock(B), game.wr(B)),
        (5000, "d".into(), "Y, d".into())
    );
}

#[test]
fn w51_a_character_that_stands_again_attacks_again_with_its_soul() {
    let cards =
        scenario().x(["auto(attack_ends(this)) limit 1 do stand(this)"]).from(Phase::Attack);
    let mut game = cards.start("middle: X; deck: Lucky", "");
    game.play("attack direct with middle; attack direct with middle");
    assert_eq!((game.damages(), game.decision()), (vec![3, 4], None));
}

#[test]
fn w52_treasure_goes_to_hand_and_pool_lies_on_top() {
    let (treasure, pool) = (triggering("deck: Bar, d", ""), triggering("deck: Bag, d", ""));
    assert_eq!((treasure.hand(A), treasure.after("accept").stock(A)), ("Bar".into(), "d".into()));
    assert_eq!(treasure.after("pass").stock(A), "");
    assert_eq!(pool.after("accept").stock(A), "d, Bag");
}

#[test]
fn w53_gate_finds_only_climaxes_in_the_waiting_room() {
    let game = triggering("deck: Gate; climax: Bar; wr: CX, d", "");
    assert_eq!(game.moves(), ["choose CX", "pass"]);
    assert_eq!(game.after("choose CX").hand(A), "CX");
}

#[test]
fn w54_a_shot_follows_a_cancel_once_and_before_the_battle() {
    let shot = |b: &str| {
        attacking("middle: Red; deck: Shot", &format!("middle: c; {b}"))
            .after("attack frontal with middle")
    };
    assert_eq!(shot("deck: 2 CX").damages(), [-1, -1]);
    let story = shot("deck: CX").story();
    assert!(story.find("takes 1 damage").unwrap() < story.find("battles").unwrap());

    let cards = scenario().x(["auto(attack_ends(this)) do damage(1)"]).from(Phase::Attack);
    let game =
        cards.start("middle: X; deck: Shot", "deck: c, c, CX").after("attack direct with middle");
    assert_eq!(game.damages(), [2, -1]);
}

#[test]
fn w55_standby_brings_a_level_more_for_free_and_rested() {
    let game = triggering("deck: Standby; wr: Rookie, Big", "");
    assert_eq!(game.moves(), ["choose Rookie", "pass"]);
    let beside = game.after("choose Rookie; to right");
    assert_eq!(
        (beside.slot(A, Right), beside.power(A, Right), beside.damages()),
        ("Rookie rested".into(), 5500, vec![2])
    );
    assert_eq!(game.after("choose Rookie; to middle").damages(), [0; 0]);
}

#[test]
fn w56_great_performance_draws_every_attack_until_it_is_reversed() {
    let cards = scenario().x(["cont(this, great_performance)"]).from(Phase::Attack);
    let mut game = cards.start("left: Red; right: c", "middle: X; at: 1-0; hand: Tailor");
    assert_eq!(game.moves(), ["attack frontal with left", "attack frontal with right", "pass"]);
    game.play("attack frontal with left; use Tailor");
    assert_eq!((game.damages(), game.slot(B, Middle)), (vec![1], "X reversed".into()));
    assert_eq!(game.moves(), ["attack direct with right", "pass"]);
}

#[test]
fn comeback_draw_and_choice_are_optional() {
    assert_eq!(triggering("deck: Door; wr: d, CX", "").after("choose d").hand(A), "d");
    let book = triggering("deck: Book, d", "");
    assert_eq!(
        (book.after("accept").hand(A), book.after("pass").hand(A)),
        ("d".into(), String::new())
    );
    let choice = triggering("deck: Choice; wr: d, Lucky, Feast", "");
    assert_eq!(choice.moves(), ["choose Lucky", "pass"]);
    assert_eq!(choice.after("choose Lucky; option 1").hand(A), "Lucky");
    assert_eq!(choice.after("choose Lucky; option 2").stock(A), "Lucky, Choice");
}

#[test]
fn chance_discovery_and_focus() {
    let chance = triggering("deck: Chance, d, e", "").after("accept; accept; choose e");
    assert_eq!(
        (chance.wr(A), chance.stock(A), chance.hand(A)),
        ("Chance".into(), "e".into(), "d".into())
    );
    let discovery =
        triggering("deck: Discovery, d, CX, e", "").after("accept; accept; accept; choose e");
    assert_eq!((discovery.hand(A), discovery.wr(A)), ("e".into(), "CX, d".into()));
    assert_eq!(triggering("deck: Focus; wr: Red, Big, CX", "").moves(), ["choose Red", "pass"]);
}

#[test]
fn the_player_orders_two_icons() {
    let cards =
        scenario().card("Two", "type = 'climax'\ntriggers = ['draw', 'pool']").from(Phase::Attack);
    let game = cards.start("middle: c; deck: Two, d, e", "").after("attack direct with middle");
    assert_eq!(game.after("option 1; accept; accept").hand(A), "d");
    assert_eq!(game.after("option 2; accept; accept").hand(A), "e");
}

#[test]
fn icons_do_nothing_on_a_card_that_is_flipped_for_damage() {
    assert_eq!(doing("damage(1)", "", "deck: Door; wr: d").wr(B), "Door, d");
}
