//! The cards that touch only the one who plays them.

use super::scenario::{scenario, seat};

#[test]
fn every_card_has_its_printed_cost_and_types() {
    let game = scenario().start();
    let cards = game.game.cards();
    let names = |set: crate::CardSet| cards.catalogue().names(set.iter()).join(", ");
    let costing =
        |cost| names(cards.catalogue().all().iter().filter(|&c| cards.cost(c) == cost).collect());
    assert_eq!(costing(0), "Copper, Curse");
    assert_eq!(costing(2), "Estate, Cellar, Chapel, Moat");
    assert_eq!(
        costing(3),
        "Silver, Harbinger, Merchant, Vassal, Village, Workshop, Chancellor, Woodcutter"
    );
    assert_eq!(
        costing(4),
        "Bureaucrat, Gardens, Militia, Moneylender, Poacher, Remodel, Smithy, Throne Room, Feast, Spy, Thief"
    );
    assert_eq!(
        costing(5),
        "Duchy, Bandit, Council Room, Festival, Laboratory, Library, Market, Mine, Sentry, Witch"
    );
    assert_eq!([costing(6), costing(8)], ["Gold, Artisan, Adventurer", "Province"]);
    assert_eq!(names(cards.of_type("Attack")), "Bureaucrat, Militia, Bandit, Witch, Spy, Thief");
    assert_eq!(names(cards.of_type("Victory")), "Estate, Duchy, Province, Gardens");
    assert_eq!(
        (names(cards.of_type("Reaction")).as_str(), cards.of_type("Action").len()),
        ("Moat", 31)
    );
}

#[test]
fn the_plain_cards_give_what_they_say() {
    for (card, drawn, counters) in [
        ("Moat", 2, (0, 1, 0)),
        ("Village", 1, (2, 1, 0)),
        ("Woodcutter", 0, (0, 2, 2)),
        ("Smithy", 3, (0, 1, 0)),
        ("Poacher", 1, (1, 1, 1)),
        ("Festival", 0, (2, 2, 2)),
        ("Laboratory", 2, (1, 1, 0)),
        ("Market", 1, (1, 2, 1)),
    ] {
        let mut game = scenario().hand(card).deck("9 Estate").start();
        game.play(&format!("play {card}"));
        assert_eq!((game.view(1).hand_size(seat(1)), game.counters()), (drawn, counters), "{card}");
    }
}

#[test]
fn cellar_discards_everything_before_it_draws() {
    let mut game = scenario().hand("Cellar, 2 Estate, Copper").deck("Gold").start();
    game.play("play Cellar, discard Estate, discard Estate");
    assert_eq!(game.hand(1), "Copper");
    game.play("pass");
    assert_eq!([game.hand(1), game.deck(1)], ["Copper, Gold, Estate", "Estate"]);
}

#[test]
fn cellar_gives_its_action_even_if_nothing_is_discarded() {
    let mut game = scenario().hand("Cellar, Smithy").deck("Gold").start();
    assert_eq!(game.play("play Cellar, pass").moves(), ["play Smithy", "pass"]);
}

#[test]
fn chapel_trashes_up_to_four_but_not_itself() {
    let mut game = scenario().hand("Chapel, Copper").start();
    assert_eq!(game.play("play Chapel").moves(), ["trash Copper", "pass"]);
    assert_eq!(game.play("pass").trash(), "");

    let mut game = scenario().hand("2 Chapel, 5 Copper").start();
    game.play("play Chapel, trash Chapel, trash Copper, trash Copper, trash Copper");
    assert_eq!((game.decision(), game.owned(1).as_str()), ("buy", "2 Copper, Chapel"));
}

#[test]
fn harbinger_has_nothing_to_choose_if_its_draw_shuffles() {
    let mut game = scenario().hand("Harbinger").discards("3 Gold").start();
    assert_eq!((game.play("play Harbinger").decision(), game.counters()), ("buy", (1, 1, 3)));
}

#[test]
fn harbinger_may_put_back_any_discard_even_one_just_gained() {
    let game = scenario().hand("Festival, Workshop, Harbinger").deck("2 Estate").discards("Gold");
    let mut game = game.start();
    game.play("play Festival, play Workshop, gain Smithy, play Harbinger");
    assert_eq!(game.moves(), ["topdeck Gold", "topdeck Smithy", "pass"]);
    assert_eq!(game.play("topdeck Smithy").top(1), ["Smithy", "Estate"]);
    assert_eq!(game.discards(1), "Gold");
}

#[test]
fn each_merchant_pays_one_with_the_first_silver_only() {
    let coins = |hand, moves| scenario().hand(hand).start().play(moves).coins();
    assert_eq!(coins("Merchant, 2 Silver", "play Merchant"), 5);
    assert_eq!(coins("2 Merchant, Silver", "play Merchant, play Merchant"), 4);
    assert_eq!(coins("Merchant, Gold", "play Merchant"), 3);
    assert_eq!(
        coins("Merchant, Mine, Copper", "play Merchant, play Mine, trash Copper, gain Silver"),
        3
    );
    assert_eq!(scenario().hand("Merchant").deck("Silver").start().play("play Merchant").coins(), 3);
}

#[test]
fn merchants_bonus_does_not_outlast_the_turn() {
    let game = scenario().hand("Merchant").deck("Estate, Silver, 4 Estate");
    let mut game = game.seat(2).hand("Silver").start();
    assert_eq!(game.play("play Merchant, pass").coins(), 2);
    assert_eq!(game.play("pass").coins(), 2);
}

#[test]
fn vassal_plays_the_discarded_action_without_spending_one() {
    let mut game = scenario().hand("Vassal").deck("Village, Estate").start();
    assert_eq!(game.play("play Vassal, play Village").counters(), (2, 1, 2));
    assert_eq!([game.actions_in_play(), game.discards(1)], ["Vassal, Village", ""]);
}

#[test]
fn vassals_card_stays_discarded_if_declined_or_no_action() {
    let mut game = scenario().hand("Vassal").deck("Village").start();
    assert_eq!(game.play("play Vassal, pass").discards(1), "Village");
    let mut game = scenario().hand("Vassal").discards("2 Gold").start();
    game.play("play Vassal");
    assert_eq!((game.discards(1).as_str(), game.shuffles(1), game.coins()), ("Gold", 1, 2));
    assert_eq!(scenario().hand("Vassal").start().play("play Vassal").counters(), (0, 1, 2));
}

#[test]
fn vassal_chains_into_vassal_and_into_throne_room() {
    let mut game = scenario().hand("Vassal, Woodcutter").deck("Vassal, Throne Room").start();
    game.play("play Vassal, play Vassal, play Throne Room, play Woodcutter");
    assert_eq!(game.counters(), (0, 3, 8));
}

#[test]
fn the_smithy_that_vassal_plays_is_not_in_its_own_shuffle() {
    let mut game = scenario().hand("Vassal").deck("Smithy").discards("2 Gold").start();
    assert_eq!(game.play("play Vassal, play Smithy").hand(1), "2 Gold");
}

#[test]
fn a_gain_is_compulsory_and_neither_uses_a_buy_nor_grows_with_coins() {
    for (hand, moves, dearest, too_dear) in [
        ("Festival, Workshop", "play Workshop", "gain Smithy", "gain Duchy"),
        ("Festival, Feast", "play Feast", "gain Duchy", "gain Gold"),
        ("Festival, Artisan", "play Artisan", "gain Duchy", "gain Gold"),
        ("Festival, Remodel, Estate", "play Remodel", "gain Smithy", "gain Duchy"),
    ] {
        let mut game = scenario().hand(hand).start();
        game.play("play Festival").play(moves);
        assert!(!game.allows("pass") && !game.allows(too_dear), "{moves}");
        assert_eq!(game.play(dearest).counters(), (1, 2, 2), "{moves}");
    }
}

#[test]
fn a_gain_takes_a_curse_if_nothing_else_qualifies_and_nothing_if_none_does() {
    let cheap = ["Copper", "Estate", "Cellar", "Chapel", "Moat"];
    let bare =
        cheap.iter().fold(scenario(), |game, pile| game.supply(pile, 0)).hand("Remodel, Copper");
    assert_eq!(bare.clone().start().play("play Remodel").owned(1), "Curse, Remodel");
    assert_eq!(bare.supply("Curse", 0).start().play("play Remodel").owned(1), "Remodel");
}

#[test]
fn remodel_must_trash_and_gains_up_to_two_more() {
    let remodel = || {
        scenario()
            .hand("Remodel, Copper, Gold, Estate, Province")
            .start()
            .play("play Remodel")
            .clone()
    };
    assert!(!remodel().allows("pass"));
    assert!(remodel().play("trash Gold").allows("gain Province"));
    assert!(remodel().play("trash Estate").allows("gain Smithy"));
    assert!(remodel().play("trash Copper").allows("gain Estate"));
    assert!(!remodel().play("trash Copper").allows("gain Silver"));
    assert!(remodel().play("trash Province").allows("gain Copper"));
    assert_eq!(remodel().play("trash Province, gain Province").supply("Province"), 7);
}

#[test]
fn remodel_with_an_empty_hand_gains_nothing() {
    assert_eq!(scenario().hand("Remodel").start().play("play Remodel").decision(), "buy");
}

#[test]
fn moneylender_pays_three_only_for_a_trashed_copper() {
    let coins =
        |hand, moves| scenario().hand(hand).start().play("play Moneylender").play(moves).coins();
    assert_eq!(coins("Moneylender, 4 Copper", "trash Copper"), 6);
    assert_eq!(coins("Moneylender, 4 Copper", "pass"), 4);
    assert_eq!(scenario().hand("Moneylender, Silver").start().play("play Moneylender").coins(), 2);
}

#[test]
fn mine_trades_a_treasure_for_one_up_to_three_dearer_which_pays_this_turn() {
    let mine =
        || scenario().hand("Mine, Copper, Silver, Gold, Estate").start().play("play Mine").clone();
    assert_eq!(mine().moves(), ["trash Copper", "trash Silver", "trash Gold", "pass"]);
    assert_eq!(mine().play("trash Copper").moves(), ["gain Copper", "gain Silver"]);
    for trashed in ["trash Silver", "trash Gold"] {
        assert_eq!(mine().play(trashed).moves(), ["gain Copper", "gain Silver", "gain Gold"]);
    }
    assert_eq!(mine().play("trash Silver, gain Gold").coins(), 7);
    assert_eq!(mine().play("pass").decision(), "buy");
}

#[test]
fn poacher_draws_and_then_discards_one_for_each_empty_pile() {
    let two_empty = scenario().supply("Curse", 0).supply("Moat", 0).deck("Gold");
    let mut game = two_empty.clone().hand("Poacher, Estate, Copper").start();
    game.play("play Poacher, discard Gold, discard Estate");
    assert_eq!((game.decision(), game.hand(1).as_str()), ("buy", "Copper"));
    assert_eq!(two_empty.hand("Poacher").start().play("play Poacher").discards(1), "Gold");
}

#[test]
fn library_draws_to_seven_not_counting_itself() {
    let after = |hand| scenario().hand(hand).deck("9 Gold").start().play("play Library").hand(1);
    assert_eq!(after("Library, 4 Estate"), "3 Gold, 4 Estate");
    assert_eq!(after("Library, 7 Estate"), "7 Estate");
}

#[test]
fn library_asks_about_each_action_as_it_appears_and_about_no_other_card() {
    let game = scenario().hand("Library, Village, 3 Copper").deck("Moat, Curse, Moat, 5 Gold");
    let mut game = game.start();
    assert_eq!(game.play("play Library").moves(), ["set aside Moat", "pass"]);
    game.play("set aside Moat, pass");
    assert_eq!([game.hand(1), game.discards(1)], ["3 Copper, Gold, Curse, Moat, Village", "Moat"]);
}

#[test]
fn what_library_sets_aside_is_not_in_its_shuffle() {
    let mut game = scenario().hand("Library").deck("Moat").discards("2 Gold").start();
    game.play("play Library, set aside Moat");
    assert_eq!([game.hand(1), game.deck(1), game.discards(1)], ["2 Gold", "", "Moat"]);
}

#[test]
fn sentry_draws_one_and_trashes_or_discards_the_next_two() {
    let mut game = scenario().hand("Sentry").deck("Gold, Curse").discards("2 Estate").start();
    assert_eq!(game.play("play Sentry").moves(), ["trash Estate", "trash Curse", "pass"]);
    game.play("trash Curse, pass, discard Estate");
    assert_eq!(
        [game.hand(1), game.trash(), game.deck(1), game.discards(1)],
        ["Gold", "Curse", "Estate", "Estate"]
    );
    assert_eq!(game.counters().0, 1);
}

#[test]
fn sentry_looks_at_what_there_is() {
    let mut game = scenario().hand("Sentry").deck("Gold, Silver").start();
    assert_eq!(game.play("play Sentry, pass, pass").top(1), ["Silver"]);
    assert_eq!(scenario().hand("Sentry").start().play("play Sentry").decision(), "buy");
}

#[test]
fn the_cards_that_sentry_keeps_are_drawn_next_in_the_order_chosen() {
    for (first_back, drawn) in
        [("topdeck Gold", "Silver, Estate"), ("topdeck Silver", "Gold, Estate")]
    {
        let game = scenario()
            .hand("Sentry, Village")
            .deck("Estate, Silver, Gold")
            .shuffled_deck("9 Curse");
        let mut game = game.start();
        assert_eq!(
            game.play("play Sentry, pass, pass").play(first_back).play("play Village").hand(1),
            drawn
        );
    }
}

#[test]
fn artisan_gains_to_hand_and_must_put_any_card_on_the_deck() {
    let mut game = scenario().hand("Artisan, Estate").start();
    assert_eq!(
        game.play("play Artisan, gain Market").moves(),
        ["topdeck Estate", "topdeck Market"]
    );
    game.play("topdeck Estate");
    assert_eq!(
        (game.hand(1).as_str(), game.top(1), game.decision()),
        ("Market", vec!["Estate"], "buy")
    );
    assert_eq!(
        scenario().hand("Artisan").start().play("play Artisan, gain Market").top(1),
        ["Market"]
    );
}

#[test]
fn artisan_puts_a_card_on_the_deck_even_when_it_gains_nothing() {
    let mut game = scenario().hand("Artisan, Gold").start();
    let cheap = game.game.cards().costing_up_to(5);
    cheap.iter().for_each(|card| game.state.board.supply.set(card, 0));
    assert_eq!(game.play("play Artisan").top(1), ["Gold"]);
}

#[test]
fn chancellor_may_discard_the_whole_deck_without_a_shuffle() {
    let position = scenario().hand("Chancellor").deck("Gold").shuffled_deck("2 Estate");
    let mut game = position.clone().start();
    game.play("play Chancellor, use Chancellor");
    assert_eq!(
        (game.discards(1).as_str(), game.shuffles(1), game.coins()),
        ("Gold, 2 Estate", 0, 2)
    );
    assert_eq!(game.play("buy Moat").hand(1), "Gold, 2 Estate, Moat, Chancellor");
    assert_eq!(position.start().play("play Chancellor, pass").deck(1), "Gold, 2 Estate");
}

#[test]
fn adventurer_takes_two_treasures_and_discards_the_rest() {
    let mut game = scenario().hand("Adventurer").deck("Estate, Copper, Moat, Gold, Silver").start();
    game.play("play Adventurer");
    assert_eq!(
        [game.hand(1), game.discards(1), game.deck(1)],
        ["Copper, Gold", "Estate, Moat", "Silver"]
    );
}

#[test]
fn adventurer_shuffles_once_without_what_it_has_revealed() {
    let mut game = scenario().hand("Adventurer").deck("Estate").discards("Gold, Duchy").start();
    game.play("play Adventurer");
    assert_eq!([game.hand(1), game.discards(1)], ["Gold", "Estate, Duchy"]);
    assert_eq!(game.shuffles(1), 1);
}

#[test]
fn feast_is_trashed_and_may_gain_another() {
    let mut game = scenario().hand("Feast").start();
    game.play("play Feast, gain Feast");
    assert_eq!([game.owned(1), game.trash(), game.actions_in_play()], ["Feast", "Feast", ""]);
}
