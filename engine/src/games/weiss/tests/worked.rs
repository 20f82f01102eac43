//! Longer positions that were worked out from the rules, with stand-ins for real cards.

use super::super::Decision;
use super::super::cards::{Phase, Slot::*, Zone};
use super::scenario::{A, B, attacking, doing, scenario};

#[test]
fn s1_three_kinds_of_attack() {
    let mut game = attacking(
        "left: Heroine; middle: Heroine; right: Heroine; climax: Door; deck: Boxer, Sprinter, Feast",
        "at: 1-3; middle: Boxer; left: Sprinter; only: 5 c, Door, 10 c",
    );
    game.play("attack direct with left; attack side with middle; attack frontal with right");
    assert_eq!(
        (game.damages(), game.told("battle")),
        (vec![4, -4], vec!["1 battles with 6500 power against 3500".into()])
    );
    assert_eq!(
        (game.at(B), game.size(B, Zone::WaitingRoom), game.deck(B)),
        ("2-0".into(), 9, "10 c".into())
    );
    assert_eq!(game.stock(A), "Boxer, Sprinter, Feast");
}

#[test]
fn s2_refresh_and_level_up_inside_a_damage() {
    let game = doing("damage(3)", "", "at: 1-6; only: c; wr: 10 c");
    assert_eq!((game.at(B), game.deck(B), game.wr(B)), ("2-3".into(), "7 c".into(), "6 c".into()));
    assert_eq!(game.story().split("reaches level").next().unwrap().matches("flips").count(), 1);
}

#[test]
fn s3_a_cancel_on_the_last_card() {
    let game = doing("damage(3)", "", "at: 1-0; only: c, Door; wr: 10 c");
    assert_eq!(
        (game.at(B), game.deck(B), game.wr(B)),
        ("1-1".into(), "9 c".into(), "Door, c".into())
    );
}

#[test]
fn s4_brainstorm_through_a_refresh() {
    let game = scenario()
        .start("at: 0-2; middle: Plush; stock: c; only: Door, c; wr: 8 c", "")
        .after("use middle; accept");
    assert_eq!(
        (game.at(A), game.hand(A), game.stock(A)),
        ("0-3".into(), "c".into(), String::new())
    );
    assert_eq!(
        (game.deck(A), game.wr(A), game.slot(A, Middle)),
        ("5 c".into(), "Door, 3 c".into(), "Plush rested".into())
    );
}

#[test]
fn s5_an_encore_refreshed_away() {
    let encore = |deck| {
        let side = format!("at: 1-2; middle: Dreamer reversed; only: {deck}; wr: 9 c");
        let game = scenario().from(Phase::Encore).start(&side, "").after("accept");
        (
            game.slot(A, Middle),
            game.at(A),
            game.size(A, Zone::Deck),
            game.size(A, Zone::WaitingRoom),
        )
    };
    assert_eq!(encore("c"), (String::new(), "1-4".into(), 9, 0));
    assert_eq!(encore("2 c"), ("Dreamer rested".into(), "1-3".into(), 1, 9));
}

#[test]
fn s6_level_on_the_stage() {
    let game =
        attacking("middle: Rookie", "middle: Bomb").after("attack frontal with middle; accept");
    let gone = |told: &str| format!("{told} go from the stage to the waiting room");
    assert_eq!(game.told("move"), [gone("1 has Rookie"), gone("2 has Bomb")]);
    let game = attacking("middle: Heroine", "middle: Bomb").after("attack frontal with middle");
    assert_eq!((game.decision(), game.told("reverse")), (None, vec!["2 has Bomb reversed".into()]));
}

#[test]
fn s7_continuous_power() {
    let side = "left: Dreamer; middle: Heroine; right: Boxer; back-left: Mentor; back-right: Friend; climax: Door";
    let mut game = scenario().lasting(2).start(side, "");
    assert_eq!(
        [Left, Middle, Right, BackLeft, BackRight].map(|slot| game.power(A, slot)),
        [9000, 8000, 10500, 5500, 1500]
    );
    game.play("swap back-left and back-right");
    assert_eq!([Left, Middle, Right].map(|slot| game.power(A, slot)), [8500, 8000, 11500]);
    game.next_turn();
    assert_eq!([Left, Middle, Right].map(|slot| game.power(A, slot)), [7500, 7000, 10500]);
}

#[test]
fn s8_backup_stops_a_combo() {
    let attack = |at| {
        let a = "middle: Combo; left: Sprinter; right: Sprinter; climax: Staff; wr: d";
        attacking(a, &format!("at: {at}; middle: Heroine; hand: Tailor"))
            .after("attack frontal with middle")
    };
    let backed = attack("1-0").after("use Tailor");
    assert_eq!(backed.told("battle"), ["1 battles with 6500 power against 7000"]);
    assert_eq!(
        (backed.slot(A, Middle), backed.decision()),
        ("Combo reversed".into(), Some(Decision::Attack))
    );
    let unbacked = attack("1-0").after("pass; accept");
    assert_eq!(
        (unbacked.slot(B, Middle), unbacked.hand(A)),
        ("Heroine reversed".into(), "d".into())
    );
    assert_eq!(attack("0-0").asked(), Some(A));
}

#[test]
fn s9_bond_finds_its_own_cost() {
    let game =
        scenario().start("hand: Friend; stock: Heroine", "").after("play Friend on left; accept");
    assert_eq!(
        (game.hand(A), game.stock(A), game.wr(A)),
        ("Heroine".into(), String::new(), String::new())
    );
}

#[test]
fn s10_change() {
    let change = |stock| {
        let side = format!("at: 2-0; left: Larva rested; stock: {stock} c; wr: Bee");
        scenario().from(Phase::Encore).start(&side, "").after("accept")
    };
    let game = change(2);
    assert_eq!(
        (game.slot(A, Left), game.stock(A), game.wr(A)),
        ("Bee".into(), String::new(), "Larva, 2 c".into())
    );
    let game = change(5).after("accept");
    assert_eq!((game.slot(A, Left), game.wr(A)), ("Larva rested".into(), "Bee, 5 c".into()));
}

#[test]
fn s11_the_return_icon() {
    let game = attacking("middle: Woodcutter; deck: Wind", "middle: Boxer")
        .after("attack frontal with middle; choose opposing middle");
    assert_eq!(
        (game.hand(B), game.damages(), game.stock(A)),
        ("Boxer".into(), vec![2], "Wind".into())
    );
    assert!(game.told("battle").is_empty());
}

#[test]
fn s12_treasure_and_pool() {
    let attack = |climax| {
        attacking(&format!("middle: c; deck: {climax}, c"), "")
            .after("attack direct with middle; accept")
    };
    assert_eq!((attack("Bar").hand(A), attack("Bar").stock(A)), ("Bar".into(), "c".into()));
    assert_eq!(attack("Bag").stock(A), "c, Bag");
}

#[test]
fn s13_a_win_before_the_trigger() {
    let game = attacking("middle: Finisher; hand: 2 c", "at: 3-6")
        .after("attack direct with middle; accept");
    assert_eq!(
        (game.losers(), game.deck(A), game.stock(A)),
        (vec![B], "15 c".into(), String::new())
    );
}

#[test]
fn s14_a_granted_ability() {
    let mut game = attacking("middle: Paladin; stock: c; hand: c", "at: 3-4; middle: Healer");
    game.play("attack frontal with middle; accept");
    assert_eq!(
        (game.at(B), game.told("battle")),
        ("3-6".into(), vec!["1 battles with 12000 power against 9500".into()])
    );
    assert_eq!(game.play("accept").losers(), [B]);
}

#[test]
fn s15_a_loss_by_ones_own_trigger() {
    let game = attacking("at: 3-6; middle: c; only: c; wr: 10 c", "at: 3-6")
        .after("attack direct with middle");
    assert_eq!((game.losers(), game.told("flip").len()), (vec![A], 0));
}

#[test]
fn s16_running_away() {
    let game = attacking("middle: c", "middle: Runner").after("accept; to left");
    assert_eq!(game.moves(), ["attack direct with middle", "pass"]);
}

#[test]
fn s17_durations() {
    let mut game = scenario()
        .lasting(3)
        .from(Phase::Attack)
        .start("middle: Boaster; climax: Bar; stock: c; deck: Book", "");
    assert_eq!(game.play("attack direct with middle; accept").power(A, Middle), 8500);
    assert_eq!(game.next_turn().power(A, Middle), 7500);
    assert_eq!(game.next_turn().power(A, Middle), 4500);
}

#[test]
fn s18_out_of_cards() {
    assert_eq!(doing("damage(2)", "", "only: c").told("lose"), ["2 loses (out-of-cards)"]);
}
