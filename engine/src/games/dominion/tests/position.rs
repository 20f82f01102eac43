use super::super::{Dominion, State};
use super::conformance::{crowded, invariants};
use super::expect::{beside, holding};
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz, sketch};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Positions, Setup};

fn dealt(text: &str, block: u64) -> Play<Dominion> {
    Play::dealt(&Setup::default().rules_file("position.toml", text), Asking::RealChoices, block)
}

fn supply(game: &Play<Dominion>, name: &str) -> u32 {
    game.view(1).supply(game.game.cards().named(name).unwrap())
}

#[test]
fn the_example_is_a_buy_with_8_coins_and_two_provinces_left() {
    let game = dealt(Dominion::EXAMPLE, 0);
    assert_eq!((game.view(1).coins(), game.turns(), game.asked()), (8, 29, 1));
    assert_eq!(["Province", "Gold", "Copper"].map(|name| supply(&game, name)), [2, 25, 46]);
    assert_eq!((game.points(1), game.points(2), game.view(1).hand_size(seat(2))), (21, 21, 5));
    invariants(&game.game, &game.state);
}

#[test]
fn a_hand_that_is_left_out_is_dealt_afresh_for_each_game() {
    let hand = |block| Vec::from_iter(dealt(Dominion::EXAMPLE, block).view(2).hand());
    assert!(hand(0) == hand(0) && hand(0) != hand(1));
}

#[test]
fn a_seat_keeps_the_starters_that_are_not_listed() {
    let game = dealt("position.seat.1.hand = 'Smithy, 4 Copper'", 0);
    assert_eq!([1, 2].map(|number| game.view(1).deck_size(seat(number))), [11, 10]);
    assert_eq!((supply(&game, "Smithy"), game.view(1).draw_pile_size(seat(1))), (9, 6));
}

#[test]
fn the_counters_follow_from_the_cards_in_play() {
    let played = "[position.seat.1]\nin_play = 'Village, Market, Merchant'\nhand = 'Silver'";
    let game = dealt(played, 0);
    assert_eq!((game.view(1).actions(), game.view(1).buys(), game.view(1).coins()), (2, 2, 4));
}

#[test]
fn a_sketch_can_fix_hidden_cards_and_their_order() {
    let keys = ["hand=Smithy", "top=Gold, Estate, Silver, Copper", "cards=", "top_is_secret=true"];
    let setup =
        keys.iter().fold(sketch(), |setup, key| setup.set(&format!("position.seat.1.{key}")));
    let mut game = Play::<Dominion>::dealt(&setup, Asking::RealChoices, 0);
    assert_eq!(game.view(2).placed(seat(1)).filter_map(|it| it.0).count(), 0);
    assert_eq!(game.play("play Smithy").view(1).coins(), 5);
}

#[test]
fn an_impossible_position_is_refused_at_its_line() {
    assert_refused::<Dominion>(&[
        ("seat.1.hand = '2 Gould'", "did you mean `Gold`?"),
        ("seat.1.cards = '5 Province'\nseat.2.cards = '4 Province'", "9 of Province"),
        ("seat.1.hand = '3 Province'\nsupply.Province = 6", "cannot hold 6"),
        ("supply.Province = 0", "the game is over"),
        ("seat.1.turns = 5\nseat.2.turns = 5", "must have begun 4 turns"),
        ("seat.1.turns = 900", "max_turns"),
        ("seat.2.in_play = 'Smithy'", "only seat 1"),
        ("seat.1.in_play = 'Gold'", "Buy phase"),
        ("seat.1.hand_size = 11", "needs 11 cards"),
        ("seat.1 = { draw_pile_size = 1, discard_pile_size = 1 }", "no room for 3 cards"),
        ("players = 2\nto_move = 3", "there is no seat 3"),
        ("hand = 'Gold'", "belongs to a seat"),
        ("seat.1.discard = 'Gold'", "did you mean `discard_pile`?"),
        ("phase = 'by'", "did you mean `buy`?"),
    ]);
    let outside = Setup::default().set("kingdom=first-game").set("position.seat.1.hand=Witch");
    assert!(outside.rules::<Dominion>().err().unwrap().to_string().contains("not among"));
}

fn written(setup: &Setup, games: u64) -> Vec<String> {
    let is_plain =
        |state: &State| state.board.stack.is_empty() && state.board.bonuses.on.is_empty();
    check_round_trips::<Dominion>(setup, (games, 15), &["hand"], invariants, is_plain)
}

#[test]
fn a_written_position_reads_back_to_the_same_view() {
    let cheap = Setup::default().set("kingdom=deck-top").set("cards.Sentry.cost=1");
    for setup in
        [Setup::default().players(1), Setup::default().set("seat.2.opening=5/2"), cheap.players(3)]
    {
        written(&setup, 4);
    }
}

/// Gives the files.
fn written_with_expansions(setup: &Setup) -> Vec<String> {
    let is_plain = |State { board, .. }: &State| {
        let is_at_rest = board.stack.is_empty() && board.waiting.is_empty();
        is_at_rest
            && board.ledger.played.total() == 0
            && board.ledger.next_possessor.is_none()
            && board.apparent.is_none()
            && board.stock.covered.is_empty()
    };
    // A hand is listed as it was drawn, which a file does not keep.
    check_round_trips::<Dominion>(setup, (1, 5), &["hand"], invariants, is_plain)
}

#[test]
fn so_does_one_with_the_cards_of_all_sets() {
    for seed in 0..24 {
        written_with_expansions(&crowded(seed).players(2 + seed as usize % 3));
    }
}

#[test]
fn so_does_one_with_a_market_deck_or_an_unusual_turn() {
    let dealt = |card: &str, copies| format!("cards.{card}.start={copies}");
    for (players, keys, wanted) in [
        (2, vec![dealt("Black Market", 3), "kingdom=Black Market".into()], &["under_market"][..]),
        (
            2,
            vec![dealt("Black Market", 3), "black_market=Rocks,Sir Vander,Pawn".into()],
            &["Rocks"],
        ),
        (2, vec!["kingdom=Mission".into(), "cards.Mission.cost=0".into()], &["\"mission\""]),
        (2, vec!["ferryman=Castles".into(), "cards.Ferryman.cost=0".into()], &["Small Castle"]),
        (2, vec![dealt("Stash", 2), "kingdom=Stash".into()], &["?, Stash"]),
        (
            3,
            vec![dealt("Possession", 2), "kingdom=Possession".into()],
            &["\"possession\"", "resumes", "after_possession"],
        ),
    ] {
        let setup = Setup::default().players(players).set("max_turns=90");
        let files = written_with_expansions(&keys.iter().fold(setup, |setup, key| setup.set(key)));
        for words in wanted {
            assert!(files.iter().any(|it| it.contains(words)), "no file has {words}");
        }
    }
}

#[test]
fn a_steered_turn_is_answered_by_the_possessor_and_followed_by_the_ordinary_one() {
    let mut game = dealt(
        "kingdom = 'Possession'\n[position]\nto_move = 2\nextra_turn = 'possession'\nseat.1.turns = 4",
        0,
    );
    assert_eq!((game.asked(), game.view(1).turns(seat(2))), (1, 3));
    game.play("buy Copper");
    assert_eq!((game.asked(), game.view(1).turns(seat(2))), (2, 4));
    assert_eq!([1, 2].map(|number| game.view(1).deck_size(seat(number))), [11, 10]);
}

#[test]
fn the_cards_under_the_market_deck_come_last_and_in_order() {
    holding("Black Market, 2 Gold")
        .set("black_market=Baron,Pawn,Wharf,Haven")
        .set("position.under_market=Wharf,Pawn,Baron")
        .after(
            "play Black Market, play Gold, play Gold",
            "moves buy Haven, buy Wharf, buy Pawn, pass",
        );
}

#[test]
fn a_turn_or_a_market_that_the_game_cannot_have_is_refused() {
    assert_refused::<Dominion>(&[
        ("extra_turn = 'possession'", "no card of this game"),
        ("extra_turn = 'mission'", "no card of this game"),
        ("extra_turn = 'misson'", "did you mean `mission`?"),
        ("after_possession = true", "no card of this game"),
        ("extra_turn = true\nafter_possession = true", "not an extra one"),
        ("resumes = 2", "needs `extra_turn"),
        ("under_market = 'Baron'", "not left in the market deck"),
    ]);
    let twice = Setup::default().set("black_market=Baron").set("position.trash=2 Baron");
    assert!(twice.rules::<Dominion>().err().unwrap().to_string().contains("only one Baron"));
}

#[test]
fn ferrymans_empty_pile_does_not_end_the_game() {
    let empty = "supply = { Curse = 0, Estate = 0, Baron = 0 }";
    let game = dealt(&format!("ferryman = 'Baron'\n[position]\n{empty}"), 0);
    assert_eq!(game.view(1).empty_piles(), 2);
}

#[test]
fn what_a_file_cannot_hold_is_refused_by_name() {
    let game = beside("Mission", "Market, 2 Gold").after("play Market, buy Mission", "asks 1 buy");
    let error = game.game.write_position(&game.view(1)).err().unwrap();
    assert!(error.to_string().contains("a card's unfinished effect"), "{error}");
}

#[test]
fn a_pile_can_hold_the_starting_cards_that_were_returned_to_it() {
    let game = dealt("[position]\nsupply.Estate = 9\nseat.1.cards = '7 Copper, 2 Estate'", 0);
    assert_eq!(supply(&game, "Estate"), 9);
    assert_refused::<Dominion>(&[("supply.Estate = 9", "cannot hold 9")]);
}

#[test]
fn a_card_that_a_player_has_is_not_in_the_market_deck() {
    holding("Black Market, Baron")
        .set("black_market=Baron,Pawn")
        .after("play Black Market", "owned Black Market, Baron, 20 Estate; moves buy Pawn, pass");
}

#[test]
fn fuzzed_positions_never_panic() {
    let lasting = "kingdom=Wharf,Haven,Island,Native Village,Embargo,Pirate Ship,Knights,Monument";
    let mut files = written(&Setup::default(), 1);
    let setup = Setup::default().set(lasting).set("max_turns=60");
    files.extend(check_round_trips::<Dominion>(&setup, (1, 15), &["hand"], invariants, |_| false));
    fuzz::<Dominion>(files, 100);
}

#[test]
fn solitaire_has_the_supply_of_two_players() {
    let mut game = Play::<Dominion>::dealt(&Setup::default().players(1), Asking::RealChoices, 0);
    assert_eq!(["Province", "Curse", "Copper"].map(|name| supply(&game, name)), [8, 10, 46]);
    assert_eq!((game.play("pass, pass").asked(), game.turns()), (1, 3));
}
