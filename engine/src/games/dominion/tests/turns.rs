//! Shuffling, the phases of a turn, and the end of the game.

use super::scenario::{dealt, scenario, seat};
use crate::{Card, Fault, Game, Setup};

#[test]
fn a_draw_takes_the_rest_of_the_deck_before_it_shuffles() {
    let mut game = scenario().hand("Smithy").deck("2 Gold").discards("6 Copper").start();
    game.play("play Smithy");
    assert_eq!([game.hand(1), game.deck(1), game.discards(1)], ["Copper, 2 Gold", "5 Copper", ""]);
}

#[test]
fn drawing_the_last_card_of_the_deck_does_not_shuffle() {
    let mut game = scenario().hand("Smithy").shuffled_deck("3 Copper").discards("Estate").start();
    assert_eq!(game.play("play Smithy").shuffles(1), 0);
    game.play("buy Silver");
    assert_eq!((game.shuffles(1), game.discards(1).as_str()), (1, ""));
}

#[test]
fn a_curse_gained_after_a_clean_up_that_empties_the_deck_is_in_the_next_shuffle() {
    let game = scenario().hand("Estate").shuffled_deck("5 Copper");
    let mut game = game.seat(2).hand("Witch").start();
    game.play("pass, play Witch");
    assert_eq!((game.shuffles(1), game.discards(1).as_str()), (0, "Estate, Curse"));
    game.play("pass, pass");
    assert_eq!((game.shuffles(1), game.discards(1).as_str()), (1, ""));
}

#[test]
fn cards_in_hand_and_in_play_are_never_shuffled_in() {
    let mut game = scenario().hand("Smithy, Estate").deck("Gold").start();
    game.play("play Smithy");
    assert_eq!([game.hand(1), game.actions_in_play()], ["Gold, Estate", "Smithy"]);
    assert_eq!(game.shuffles(1), 0);
}

#[test]
fn clean_up_discards_before_it_draws() {
    let mut game = scenario().hand("Woodcutter").deck("3 Gold").start();
    game.play("play Woodcutter, buy Estate, pass");
    assert_eq!(game.hand(1), "3 Gold, Estate, Woodcutter");
}

#[test]
fn a_player_with_four_cards_draws_four_and_one_with_none_still_buys() {
    let mut game = scenario().hand("4 Copper").start();
    assert_eq!(game.play("pass").hand(1), "4 Copper");
    assert_eq!(
        (game.asked(), game.moves().join(", ").as_str()),
        (2, "buy Copper, buy Curse, pass")
    );
}

#[test]
fn a_card_put_on_an_empty_deck_is_drawn_first_without_a_shuffle() {
    let mut game = scenario().hand("Festival, Bureaucrat, Village").discards("9 Estate").start();
    assert_eq!(game.play("play Festival, play Bureaucrat").deck(1), "Silver");
    assert_eq!(game.play("play Village").hand(1), "Silver");
    assert_eq!(game.shuffles(1), 0);
}

#[test]
fn the_first_two_hands_split_seven_coins_and_one_in_six_is_five_and_two() {
    const GAMES: u64 = 60_000;
    let (mut game, mut lopsided) = (dealt(&Setup::default(), "", 0), 0);
    for block in 0..GAMES {
        let first = game.redeal(block).coins();
        let second = game.view(1).money_in_deck(seat(1)) - first;
        assert!((2..=5).contains(&first));
        if block < 100 {
            assert_eq!(game.play("pass, pass").coins(), second);
        }
        lopsided += u64::from(first == 2 || first == 5);
    }
    let error = (GAMES as f64 * 5.0 / 36.0).sqrt();
    assert!((lopsided.abs_diff(GAMES / 6) as f64) < 4.0 * error, "{lopsided}");
}

#[test]
fn a_turn_starts_with_one_action_one_buy_and_no_coins() {
    let mut game = scenario().hand("Festival, Gold").seat(2).hand("Village").start();
    assert_eq!(game.counters(), (1, 1, 0));
    game.play("play Festival, pass");
    assert_eq!((game.asked(), game.counters()), (2, (1, 1, 0)));
}

#[test]
fn the_action_phase_ends_with_the_actions_or_the_action_cards_or_by_choice() {
    let after = |hand, moves| scenario().hand(hand).start().play(moves).decision();
    assert_eq!(after("2 Smithy", "play Smithy"), "buy");
    assert_eq!(after("Village, Copper", "play Village"), "buy");
    assert_eq!(after("2 Village", "play Village"), "play");
    assert_eq!(after("2 Village", "play Village, pass"), "buy");
}

#[test]
fn no_action_is_played_in_the_buy_phase() {
    let mut game = scenario().hand("Market, Village").start();
    game.play("play Market, pass, buy Copper");
    assert_eq!((game.asked(), game.decision()), (1, "buy"));
    assert!(!game.allows("play Village"));
}

#[test]
fn buying_is_within_the_coins_and_the_buys() {
    let seven =
        || scenario().hand("Woodcutter, Gold, Silver").start().play("play Woodcutter").clone();
    assert_eq!(seven().play("buy Silver, buy Smithy").asked(), 2);
    assert_eq!(seven().play("buy Silver, buy Silver").asked(), 2);
    assert!(!seven().play("buy Gold").allows("buy Estate"));
    assert_eq!(scenario().hand("8 Silver").start().play("buy Province").asked(), 2);
}

#[test]
fn an_empty_pile_cannot_be_bought() {
    let game = scenario().supply("Copper", 0).supply("Curse", 0).start();
    assert_eq!(game.moves(), ["pass"]);
}

#[test]
fn taking_the_last_province_does_not_stop_the_turn() {
    let mut game = scenario().hand("Woodcutter, 4 Gold").supply("Province", 1).start();
    assert_eq!(game.play("play Woodcutter, buy Province").outcome(), None);
    assert_eq!(game.play("buy Duchy").outcome(), Some(("provinces", vec![1])));
    assert_eq!(game.points(1), 9);
}

#[test]
fn emptying_the_third_pile_in_the_action_phase_does_not_stop_the_turn() {
    let two_empty = || scenario().supply("Moat", 0).supply("Mine", 0);
    let mut game = two_empty().supply("Smithy", 1).hand("Workshop, Silver").start();
    assert_eq!(game.play("play Workshop, gain Smithy").outcome(), None);
    assert_eq!(game.play("buy Estate").outcome(), Some(("piles", vec![1])));

    let mut game = two_empty().supply("Curse", 1).hand("Witch").start();
    assert_eq!(game.play("play Witch").outcome(), None);
    assert_eq!(game.play("pass").outcome(), Some(("piles", vec![1])));
}

#[test]
fn three_or_more_empty_piles_of_any_kind_end_the_game() {
    let piles = ["Curse", "Copper", "Estate", "Village"];
    for empty in 0..=4 {
        let game = piles[..empty].iter().fold(scenario(), |game, pile| game.supply(pile, 0));
        assert_eq!(game.start().play("pass").outcome().is_some(), empty >= 3, "{empty}");
    }
}

#[test]
fn cards_outside_the_supply_are_no_empty_piles() {
    let mut game = dealt(&Setup::default().set("kingdom=first-game"), "", 0);
    assert_eq!((game.supply("Witch"), game.view(1).empty_piles()), (0, 0));
    assert_eq!(game.play("pass").outcome(), None);
}

#[test]
fn of_players_level_on_points_those_with_fewer_turns_win() {
    let winners = |players, last| {
        let game = scenario().players(players).turn_of(last).supply("Province", 0);
        game.start().play("pass").outcome().unwrap().1
    };
    assert_eq!(winners(2, 1), [2]);
    assert_eq!(winners(2, 2), [1, 2]);
    assert_eq!(winners(3, 1), [2, 3]);
}

#[test]
fn fewer_turns_do_not_make_up_for_a_point() {
    let mut game = scenario().hand("Estate").supply("Province", 0).start();
    assert_eq!(game.play("pass").outcome(), Some(("provinces", vec![1])));
}

#[test]
fn points_can_be_negative() {
    let game = scenario().hand("2 Curse").supply("Province", 0);
    let mut game = game.seat(2).deck("3 Curse").start();
    assert_eq!(game.play("pass").outcome(), Some(("provinces", vec![1])));
    assert_eq!((game.points(1), game.points(2)), (-2, -3));
}

#[test]
fn a_trashed_card_scores_nothing_and_does_not_refill_its_pile() {
    let mut game = scenario().hand("Chapel, Duchy").start();
    game.play("play Chapel, trash Duchy");
    assert_eq!((game.points(1), game.supply("Duchy")), (0, 8));
}

#[test]
fn points_count_in_every_zone() {
    let game = scenario().hand("Estate").deck("Duchy").discards("Province, Curse").start();
    assert_eq!(game.points(1), 9);
}

#[test]
fn gardens_counts_every_full_ten_cards_itself_included() {
    let points = |coppers| scenario().hand("2 Gardens").discards(coppers).start().points(1);
    assert_eq!([points("37 Copper"), points("38 Copper"), points("7 Copper")], [6, 8, 0]);
}

#[test]
fn a_game_that_reaches_max_turns_is_an_unfinished_tie() {
    let mut game = scenario().set("max_turns=3").hand("Province").start();
    assert_eq!(game.play("pass, pass").outcome(), None);
    assert_eq!(game.play("pass").outcome(), Some(("unfinished", vec![1, 2])));
}

#[test]
fn a_card_past_the_table_is_no_option() {
    for other in ["Market", "Wharf"] {
        let mut game = scenario().hand("Village, Cellar, Gold").deck("2 Gold").with(other).start();
        for answer in ["play Village", "play Cellar", "pass", "buy Gold"] {
            let view = game.view(1);
            let decision = view.decision().unwrap();
            for card in view.options().iter() {
                let past = decision.with(Card::at(card.index() + 64));
                assert_eq!(game.game.apply(&mut game.state, past, &mut ()), Err(Fault::Illegal));
            }
            game.play(answer);
        }
    }
}
