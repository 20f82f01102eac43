//! The cards that touch other players, and Moat.

use super::scenario::{Scenario, scenario};

/// Seat 1 holds `hand`, and the zones that follow are seat 2's.
fn against(hand: &'static str) -> Scenario {
    scenario().hand(hand).seat(2)
}

#[test]
fn moat_blocks_any_number_of_attacks_and_can_still_be_played() {
    let mut game =
        against("Festival, Witch, Militia").hand("Moat, 4 Estate").deck("2 Gold").start();
    game.play("play Festival, play Witch, reveal Moat, play Militia, reveal Moat, pass");
    assert_eq!((game.discards(2).as_str(), game.counters()), ("", (1, 1, 0)));
    assert_eq!(game.play("play Moat").hand(2), "2 Gold, 4 Estate");
}

#[test]
fn moat_protects_only_its_owner_only_from_the_hand_and_only_if_revealed() {
    let game = against("Witch").players(4).hand("Moat").seat(3).hand("Moat");
    let mut game = game.seat(4).deck("Moat").start();
    game.play("play Witch, reveal Moat, pass");
    assert_eq!([2, 3, 4].map(|seat| game.discards(seat)), ["", "Curse", "Curse"]);
}

#[test]
fn moat_blocks_every_attack_but_never_the_attackers_own_benefit() {
    let blocked = |attack| {
        let game = scenario().hand(attack).deck("3 Estate").seat(2).hand("Moat, 4 Duchy");
        let mut game = game.deck("2 Gold").start();
        let before = game.state.board.players[super::scenario::seat(2)].clone();
        game.play(&format!("play {attack}, reveal Moat"));
        assert_eq!(game.state.board.players[super::scenario::seat(2)], before, "{attack}");
        game
    };
    assert_eq!(blocked("Witch").hand(1), "2 Estate");
    assert_eq!(blocked("Militia").coins(), 2);
    assert_eq!(blocked("Bandit").discards(1), "Gold");
    assert_eq!(blocked("Bureaucrat").top(1)[0], "Silver");
    assert_eq!(blocked("Thief").decision(), "buy");
    let mut spy = blocked("Spy");
    spy.play("discard Estate");
    assert_eq!((spy.hand(1).as_str(), spy.counters().0, spy.decision()), ("Estate", 1, "buy"));
}

#[test]
fn moat_is_revealed_before_any_effect_of_the_attack() {
    let mut game = scenario().hand("Witch").deck("2 Gold").seat(2).hand("Moat").start();
    game.play("play Witch");
    assert_eq!((game.asked(), game.hand(1).as_str()), (2, ""));
}

#[test]
fn council_room_makes_the_others_draw_moat_or_not() {
    let game = scenario().hand("Council Room").deck("5 Estate");
    let mut game = game.seat(2).hand("Moat, 4 Estate").discards("Gold").start();
    game.play("play Council Room");
    assert_eq!((game.hand(1).as_str(), game.counters()), ("4 Estate", (0, 2, 0)));
    assert_eq!((game.play("pass").hand(2).as_str(), game.shuffles(2)), ("Gold, 4 Estate, Moat", 1));
}

#[test]
fn the_last_curses_go_round_from_the_witchs_left() {
    let table = scenario().players(4).turn_of(3).supply("Curse", 2).seat(3).hand("Witch");
    let mut game = table.clone().start();
    game.play("play Witch");
    assert_eq!([4, 1, 2].map(|seat| game.discards(seat)), ["Curse", "Curse", ""]);
    let mut game = table.seat(4).hand("Moat").start();
    game.play("play Witch, reveal Moat");
    assert_eq!([4, 1, 2].map(|seat| game.discards(seat)), ["", "Curse", "Curse"]);
}

#[test]
fn witch_still_draws_when_the_curses_are_gone() {
    let mut game = scenario().hand("Witch").deck("3 Estate").supply("Curse", 0).start();
    game.play("play Witch");
    assert_eq!([game.hand(1), game.owned(2)], ["2 Estate", ""]);
}

#[test]
fn militia_brings_each_hand_down_to_three() {
    let game = against("Militia").players(4).hand("6 Copper").seat(3).hand("4 Copper");
    let mut game = game.seat(4).hand("2 Copper").start();
    game.play("play Militia");
    assert_eq!([2, 3, 4].map(|seat| game.discards(seat)), ["3 Copper", "Copper", ""]);
}

#[test]
fn militias_victim_chooses_and_does_not_draw_back_up() {
    let mut game = against("Militia").hand("2 Gold, 3 Estate").deck("5 Copper").start();
    assert_eq!(game.play("play Militia").asked(), 2);
    assert_eq!(game.moves(), ["discard Gold", "discard Estate"]);
    game.play("discard Estate, discard Gold, pass");
    assert_eq!((game.asked(), game.hand(2).as_str()), (2, "Gold, 2 Estate"));
}

#[test]
fn bureaucrat_attacks_with_no_silver_left_and_the_victim_chooses() {
    let game = against("Bureaucrat").supply("Silver", 0).hand("Estate, Gardens, Curse, 2 Copper");
    let mut game = game.start();
    assert_eq!(game.play("play Bureaucrat").moves(), ["topdeck Estate", "topdeck Gardens"]);
    game.play("topdeck Gardens, pass");
    assert_eq!([game.hand(2), game.deck(2)], ["2 Copper, Estate, Curse", "Gardens"]);
    assert_eq!(game.owned(1), "Bureaucrat");
}

#[test]
fn a_hand_with_no_victory_card_is_shown_to_bureaucrat_and_kept() {
    let mut game = against("Bureaucrat").hand("Curse, Gold").start();
    assert_eq!(game.play("play Bureaucrat").hand(2), "Gold, Curse");
    assert!(game.saw(1, "2 reveals Curse, Gold"));
}

#[test]
fn a_second_bureaucrat_takes_a_second_victory_card() {
    let mut game = against("Festival, 2 Bureaucrat").hand("Estate, Duchy").start();
    game.play("play Festival, play Bureaucrat, topdeck Estate, play Bureaucrat");
    assert_eq!([game.top(1), game.top(2)], [["Silver", "Silver"], ["Duchy", "Estate"]]);
}

#[test]
fn bandits_victim_chooses_between_two_treasures() {
    let mut game = against("Bandit").deck("Silver, Gold").start();
    assert_eq!(game.play("play Bandit").asked(), 2);
    assert_eq!(game.moves(), ["trash Silver", "trash Gold"]);
    game.play("trash Silver");
    assert_eq!([game.trash(), game.discards(2), game.discards(1)], ["Silver", "Gold", "Gold"]);
}

#[test]
fn bandit_trashes_one_treasure_but_never_a_copper() {
    for (deck, trashed, discarded) in [
        ("Copper, Gold", "Gold", "Copper"),
        ("2 Silver", "Silver", "Silver"),
        ("Copper, Estate, Gold", "", "Copper, Estate"),
    ] {
        let mut game = against("Bandit").supply("Gold", 0).deck(deck).start();
        game.play("play Bandit");
        assert_eq!([game.trash(), game.discards(2), game.owned(1)], [trashed, discarded, "Bandit"]);
    }
}

#[test]
fn a_revealed_card_is_not_in_the_shuffle_for_the_second() {
    for attack in ["Bandit", "Thief"] {
        let mut game = against(attack).deck("Estate").discards("3 Duchy").start();
        game.play(&format!("play {attack}"));
        assert_eq!([game.discards(2), game.deck(2)], ["Estate, Duchy", "2 Duchy"]);
        let mut game = against(attack).discards("Gold").start();
        assert_eq!(game.play(&format!("play {attack}")).trash(), "Gold");
    }
}

#[test]
fn thief_chooses_must_trash_and_may_gain_card_by_card() {
    let game = against("Thief").players(3).deck("Silver, Gold").seat(3).deck("Copper, Estate");
    let mut game = game.start();
    assert_eq!(game.play("play Thief").asked(), 1);
    assert_eq!(game.moves(), ["trash Silver", "trash Gold"]);
    assert_eq!(game.play("trash Gold").moves(), ["gain Copper", "gain Gold", "pass"]);
    game.play("gain Gold, pass");
    assert_eq!([1, 2, 3].map(|seat| game.discards(seat)), ["Gold", "Silver", "Estate"]);
    assert_eq!((game.trash().as_str(), game.supply("Gold")), ("Copper", 30));
}

#[test]
fn thief_gains_only_what_this_play_has_trashed() {
    let mut game = against("Throne Room, Thief").deck("Gold, Estate, Copper, Estate").start();
    game.play("play Throne Room, play Thief, pass");
    assert_eq!(game.moves(), ["gain Copper", "pass"]);
}

#[test]
fn spy_draws_and_then_decides_for_everyone_in_turn_order() {
    let game = scenario().players(4).hand("Spy").deck("Gold, Estate").seat(2).discards("Silver");
    let mut game = game.seat(4).deck("Curse").start();
    game.play("play Spy");
    for (offer, answer) in
        [("Estate", "discard Estate"), ("Silver", "discard Silver"), ("Curse", "pass")]
    {
        assert_eq!((game.asked(), &game.moves()[0]), (1, &format!("discard {offer}")));
        game.play(answer);
    }
    assert_eq!([game.hand(1), game.discards(1), game.discards(2)], ["Gold", "Estate", "Silver"]);
    assert_eq!((game.top(4), game.shuffles(2)), (vec!["Curse"], 1));
}
