//! Each card and each corner of the rules.

use super::scenario::{dealt, scenario};
use crate::Asking::{Everything, RealChoices};
use crate::deckbuilding::scenario::seat;
use crate::duel::Move;
use crate::{Card, Fault, Game, Rng};

#[test]
fn each_card_has_its_copies_its_cost_and_its_attack_and_money() {
    let standard = dealt(&["row_size=1"], Everything, 0);
    for (name, copies, cost, attack, money) in [
        ("Serf", 0, 0, 0, 1),
        ("Squire", 0, 0, 1, 0),
        ("Levy", 10, 2, 1, 2),
        ("Archer", 4, 2, 3, 0),
        ("Baker", 4, 2, 0, 3),
        ("Swordsman", 3, 3, 4, 0),
        ("Knight", 2, 5, 6, 0),
        ("Tailor", 3, 3, 0, 4),
        ("Crossbowman", 3, 3, 4, 0),
        ("Merchant", 3, 4, 0, 5),
        ("Thug", 4, 1, 2, 0),
        ("Thief", 4, 1, 1, 1),
        ("Catapult", 2, 6, 7, 0),
        ("Caravan", 2, 5, 1, 5),
        ("Assassin", 2, 4, 5, 0),
    ] {
        let card = standard.game.cards().named(name).unwrap();
        assert_eq!(standard.state.stock.cards().filter(|&c| c == card).count(), copies);
        let mut game = scenario().hand(name).start();
        assert_eq!(
            game.play(&format!("play {name}")).money_and_attack(),
            (money, attack),
            "{name}"
        );
        let mut game = scenario().hand("6 Serf").market(name, "").start();
        game.play(&format!("play all, buy {name}"));
        assert_eq!((game.money_and_attack().0, game.discards()), (6 - cost, name.to_owned()));
    }
}

#[test]
fn a_buy_may_spend_the_last_coin_unless_a_setting_forbids_it() {
    let position = scenario().hand("3 Serf");
    assert_eq!(position.clone().start().play("play all, buy Swordsman").money_and_attack(), (0, 0));
    let mut game = position.set("spend_last_coin=false").start();
    assert!(!game.play("play all").allows("buy Swordsman") && game.allows("buy Archer"));
}

#[test]
fn there_is_no_limit_on_buys() {
    let mut game = scenario().hand("5 Serf").start();
    assert_eq!(
        game.play("play all, buy Archer, buy Levy, buy Thug").discards(),
        "Levy, Archer, Thug"
    );
}

#[test]
fn the_card_that_refills_the_row_can_be_bought_at_once() {
    let mut game = scenario().hand("7 Serf").start();
    assert!(!game.play("play all").allows("buy Catapult"));
    assert_eq!(game.play("buy Thug, buy Catapult").discards(), "Thug, Catapult");
}

#[test]
fn the_left_copy_is_bought_and_the_row_closes_up() {
    let mut game =
        scenario().hand("2 Serf").market("Thug, Archer, Baker, Archer, Thief", "Knight").start();
    assert_eq!(
        game.play("play all, buy Archer").row(),
        ["Thug", "Baker", "Archer", "Thief", "Knight"]
    );
}

#[test]
fn without_a_central_deck_the_row_shrinks_and_the_game_goes_on() {
    let mut game = scenario().hand("Serf").market("Thug, Thief", "").start();
    assert_eq!(game.play("play Serf, buy Thug, end turn").row(), ["Thief"]);
    assert_eq!(game.asked(), 2);
}

#[test]
fn the_levies_run_out_and_that_ends_nothing() {
    let mut game = scenario().hand("5 Merchant").start();
    game.play("play all").play(&["buy Levy"; 10].join(", "));
    assert!(!game.allows("buy Levy") && game.allows("buy Archer"));
    assert_eq!(game.play("end turn").asked(), 2);
}

#[test]
fn a_bought_card_gives_nothing_now_but_can_be_in_the_next_hand() {
    let mut game = scenario().hand("2 Serf").start();
    assert_eq!(game.play("play all, buy Archer").money_and_attack(), (0, 0));
    assert_eq!(game.play("end turn").hand(1), "2 Serf, Archer");
}

#[test]
fn a_short_deck_is_drawn_before_the_discards_are_shuffled() {
    let mut game = scenario().hand("6 Serf").deck("2 Knight").start();
    assert_eq!(game.play("play all, end turn").hand(1), "3 Serf, 2 Knight");
    assert_eq!(game.shuffles(), 1);
}

#[test]
fn a_deck_of_exactly_five_is_not_reshuffled_until_the_next_draw() {
    let mut game = scenario().hand("Squire").deck("5 Serf").start();
    assert_eq!(game.play("end turn, end turn, play all, buy Knight").shuffles(), 0);
    assert_eq!(game.discards(), "Squire, Knight");
    assert_eq!((game.play("end turn").shuffles(), game.discards().as_str()), (1, ""));
}

#[test]
fn a_player_with_too_few_cards_draws_them_all() {
    assert_eq!(dealt(&["deck=2 Serf, Squire"], Everything, 0).hand(1), "2 Serf, Squire");
}

#[test]
fn the_first_two_hands_are_the_same_on_every_seed() {
    for block in 0..10 {
        let mut game = dealt(&[], Everything, block);
        for totals in [(3, 2), (3, 2), (5, 0), (5, 0)] {
            assert_eq!(game.play("play all").money_and_attack(), totals);
            game.play("end turn");
        }
    }
}

#[test]
fn unshuffled_starters_are_drawn_from_the_end_of_their_list() {
    let game = dealt(&["deck=Knight, Thug, Baker", "hand_size=2"], Everything, 0);
    assert_eq!(game.hand(1), "Baker, Thug");
    let first_hand = |block| dealt(&["shuffle_starters=true"], Everything, block).hand(1);
    assert!((0..10).any(|block| first_hand(block) == "4 Serf, Squire"));
}

#[test]
fn a_player_without_health_loses_at_once() {
    for (card, points) in [("Swordsman", 0), ("Catapult", -3)] {
        let mut game = scenario().set("health=4").hand(card).start();
        assert_eq!(game.play("play all, attack").outcome(), Some(("health", vec![1])));
        assert_eq!((game.points(2), game.turns()), (points, 1));
    }
}

#[test]
fn with_finish_round_seat_2_strikes_back_and_wins_if_both_are_down() {
    let position = scenario().set("finish_round=true").set("health=2").hand("Catapult");
    let mut game = position.their_hand("Thug").start();
    game.play("play all, attack, end turn, play all, attack, end turn");
    assert_eq!(
        (game.outcome(), game.points(1), game.points(2)),
        (Some(("health", vec![2])), 0, -5)
    );
}

#[test]
fn with_finish_round_seat_2_attacks_after_seat_1_empties_the_row() {
    let position = scenario().set("finish_round=true").hand("Serf").market("Thug", "");
    let mut game = position.their_hand("Squire").start();
    game.play("play all, buy Thug, end turn, play all, attack, end turn");
    assert_eq!(game.outcome(), Some(("cards", vec![2])));
}

#[test]
fn the_turn_that_buys_the_last_card_is_finished_and_equal_health_ties() {
    let position = scenario().set("health=12").set("seat.2.health=15").market("Thug", "");
    for (hand, winners) in
        [("Serf, Thug", vec![2]), ("Serf, Archer", vec![1, 2]), ("Serf, Knight", vec![1])]
    {
        let mut game = position.clone().hand(hand).start();
        assert_eq!(
            game.play("play all, buy Thug, attack, end turn").outcome(),
            Some(("cards", winners))
        );
    }
}

#[test]
fn with_deck_empty_the_game_ends_while_the_row_is_full() {
    let position = scenario().set("ends_when=deck-empty").hand("Serf").market("5 Thug", "Thief");
    assert_eq!(position.clone().start().play("end turn").outcome(), None);
    let mut game = position.start();
    assert_eq!(game.play("play all, buy Thug, end turn").outcome(), Some(("cards", vec![1, 2])));
    let mut game = dealt(&["ends_when=deck-empty", "central_deck=5 Knight"], RealChoices, 0);
    assert_eq!(game.play_out().turns(), 1);
}

#[test]
fn with_cleanup_to_the_deck_no_bought_card_is_ever_drawn() {
    let mut game = scenario().set("cleanup=deck").hand("4 Serf, Squire").start();
    game.play("play Serf, buy Thug");
    for _ in 0..10 {
        assert_eq!(game.play("end turn, end turn").hand(1), "4 Serf, Squire");
    }
    assert_eq!(game.discards(), "Thug");
}

#[test]
fn money_and_attack_do_not_carry_over() {
    let mut game = scenario().hand("Caravan").start();
    assert!(!game.allows("attack"));
    assert_eq!(game.play("play all, end turn, end turn").money_and_attack(), (0, 0));
    assert_eq!(game.points(2), 30);
}

#[test]
fn a_free_card_needs_no_money_unless_the_last_coin_is_kept() {
    let position = scenario().set("cards.Thug.cost=0").hand("Serf");
    assert!(position.clone().start().allows("buy Thug"));
    let mut game = position.set("spend_last_coin=false").start();
    assert!(!game.allows("buy Thug") && game.play("play all").allows("buy Thug"));
}

#[test]
fn a_small_central_deck_is_dealt_whole_and_there_may_be_no_supplement() {
    let game = dealt(&["central_deck=2 Archer", "supplements="], RealChoices, 0);
    assert_eq!(game.row(), ["Archer", "Archer"]);
    assert_eq!(game.moves(""), ["buy Archer", "end turn"]);
}

#[test]
fn without_attack_or_buys_a_game_is_an_unfinished_tie() {
    let mut game = dealt(&["deck=10 Serf", "max_turns=40"], RealChoices, 0);
    assert_eq!((game.play_out().outcome(), game.turns()), (Some(("unfinished", vec![1, 2])), 40));
}

#[test]
fn the_starters_alone_end_a_game_in_turn_57_58_or_59() {
    let mut lengths: Vec<u32> =
        (0..60).map(|b| dealt(&[], RealChoices, b).play_out().turns()).collect();
    lengths.sort_unstable();
    lengths.dedup();
    assert_eq!(lengths, [57, 58, 59]);
}

#[test]
fn every_game_starts_with_seat_1_whoever_was_due() {
    let mut game = dealt(&["health=3"], RealChoices, 0);
    game.play("end turn");
    assert_eq!(game.asked(), 2);
    game.game.restart(&mut game.state, crate::Deal::new(1, 1), Default::default(), &mut ());
    assert_eq!((game.asked(), game.turns()), (1, 1));
}

#[test]
fn a_scrapper_takes_cards_from_the_hand_or_the_discards_but_not_from_play() {
    let position = scenario().set("cards.Monk={cost=1,money=1,scrap=2}").discards("Squire");
    let mut game = position.hand("Monk, Serf, Thug").start();
    assert!(!game.allows("play all"));
    game.play("play Thug, play Monk");
    assert_eq!(game.moves(""), ["scrap Squire from discard pile", "scrap Serf from hand", "pass"]);
    game.play("scrap Serf from hand, scrap Squire from discard pile");
    assert_eq!(game.money_and_attack(), (1, 2));
    assert_eq!(game.play("end turn").hand(1), "Thug, Monk");
}

#[test]
fn scrapping_may_stop_early() {
    let mut game = scenario().set("cards.Monk={cost=1,scrap=2}").hand("Monk, 2 Serf").start();
    assert_eq!(game.play("play Monk, scrap Serf from hand, pass, end turn").hand(1), "Serf, Monk");
}

#[test]
fn the_opponent_sees_no_draw_but_knows_a_deck_that_ran_out() {
    let mut game = scenario().hand("5 Serf, 5 Squire").deck("2 Knight").start();
    game.play("end turn");
    assert!(game.saw(2, "1 draws a card ×3") && game.saw(1, "1 draws Knight ×2"));
    let (mut rng, mut hands) = (Rng::new(1), Vec::new());
    let known = game.state.clone();
    for _ in 0..60 {
        game.state = game.game.sample(&game.game.view(&known, seat(2)), &mut rng);
        hands.push(game.hand(1));
    }
    assert!(hands.iter().all(|hand| hand.ends_with("2 Knight")));
    assert!(
        ["3 Serf, 2 Knight", "3 Squire, 2 Knight"].iter().all(|h| hands.contains(&h.to_string()))
    );
}

#[test]
fn a_card_past_the_table_is_no_option() {
    let mut game = scenario().hand("5 Serf, Squire").start();
    let past = |name| Card::at(game.game.cards().named(name).unwrap().index() + 64);
    let (play, buy) = (Move::Play(past("Serf")), Move::Buy(past("Archer")));
    for (illegal, legal) in [(play, "play all"), (buy, "buy Archer")] {
        assert_eq!(game.game.apply(&mut game.state, illegal, &mut ()), Err(Fault::Illegal));
        game.play(legal);
    }
}
