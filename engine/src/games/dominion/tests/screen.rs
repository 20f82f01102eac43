//! What people and programs are told of the later sets.

use serde_json::{Value, json};

use super::super::Dominion;
use super::super::cards::wording::Wording;
use super::expect::{beside, holding, with_on_tavern};
use super::scenario::{Play, Scenario};
use crate::core::encoding::{Encode, Encoder};
use crate::{CardSet, Presentation};

fn after(game: Scenario, moves: &str) -> Play {
    let mut game = game.start();
    game.play(moves);
    game
}

#[test]
fn a_question_says_what_it_asks_and_what_a_pass_means() {
    let market = holding("Black Market").set("black_market=Pawn");
    let cases = [
        (
            market,
            "play Black Market",
            "Black Market: buy one of the cards on offer, with your $2?",
            "Buy none",
        ),
        (holding("Baker"), "play Baker", "Buy a card of $1 or less, with your Coffers", "End turn"),
        (
            holding("Potion").with("Familiar"),
            "play Potion",
            "Buy a card of $0 and 1 Potion or less",
            "End turn",
        ),
        (
            holding("Market").with("Engineer"),
            "play Market, buy Engineer, repay debt",
            "You cannot buy with 3 Debt",
            "End turn",
        ),
        (
            beside("Mission", "2 Gold").deck("5 Silver"),
            "buy Mission",
            "Buy an Event of $10 or less",
            "End turn",
        ),
        (holding("2 Gold").with("Herald"), "buy Herald", "Herald: overpay for it?", "Pay no more"),
        (
            beside("Mountain Pass", "3 Gold"),
            "buy Province, choose 9",
            "Mountain Pass: bid more than 9? Each player bids once",
            "Make no bid",
        ),
        (
            with_on_tavern("Duplicate", "Gold"),
            "buy Silver",
            "Duplicate: call this, to gain one Silver?",
            "Decline",
        ),
        (
            holding("Possession"),
            "play Possession, pass",
            "For seat 2. Buy a card of $0 or less",
            "End turn",
        ),
    ];
    for (game, moves, prompt, pass) in cases {
        let game = after(game, moves);
        let scene = game.game.scene(&game.view(game.asked()));
        assert_eq!([&scene.prompt, &scene.moves.last().unwrap().label], [prompt, pass]);
    }
}

#[test]
fn tokens_go_by_their_printed_names() {
    let game = after(
        beside("Ferry", "Baker, Ranger, Silver"),
        "play Baker, play Ranger, buy Ferry, name Moat",
    );
    for line in ["1 spends 1 Coffers token", "1 moves the −$2 cost token to Moat"] {
        assert!(game.saw(2, line), "{:?}", game.seen_by(2));
    }
    let scene = format!("{:?}", game.game.scene(&game.view(2)));
    for words in ["Face down: journey token", "On this pile: seat 1's −$2 cost token"] {
        assert!(scene.contains(words), "{words}");
    }
}

#[test]
fn a_program_and_a_network_are_told_of_tokens_and_landmarks() {
    let game = beside("Arena,Training", "Baker")
        .set("position.seat.1.placed.plus_coin=Moat")
        .set("position.seat.2.debt=3")
        .zone("mats.tavern", "Guide");
    let game = after(game, "play Baker");
    let data: Value = serde_json::to_value(game.view(1)).unwrap();
    assert_eq!([&data["events"], &data["landmarks"]], [&json!(["Training"]), &json!(["Arena"])]);
    assert_eq!(data["pile_tokens"], json!({ "Arena": { "victory": 12 } }));
    assert_eq!(data["players"][0]["placed"], json!({ "plus coin": "Moat" }));
    assert_eq!(data["players"][0]["tokens"], json!({ "coffers": 1 }));

    let encoder = <Dominion as Encode>::Encoder::new(&game.game.settings, &CardSet::NONE).unwrap();
    let names = &encoder.layout().inputs;
    let mut inputs = vec![0; names.len()];
    encoder.observe(&game.view(1), &mut inputs);
    let input = |name: &str| inputs[names.iter().position(|it| it.name.ends_with(name)).unwrap()];
    let meant = [
        "Coffers",
        "beside the supply Arena",
        "tokens on Arena",
        "on mats Guide",
        "own tokens on Moat",
    ];
    assert_eq!(meant.map(input), [1, 1, 12, 1, 1]);
}

#[test]
fn a_cards_text_is_in_words_and_shows_how_far_each_part_reaches() {
    let game = holding("Copper").start();
    let library = game.game.settings.library();
    let text = |id| Wording::new(library).card(id).join(" ");
    for id in library.ids() {
        assert!(
            !text(id).contains(['_', '*', '|', '{']) && !text(id).contains("= 0"),
            "{}",
            text(id)
        );
    }
    let text = |name| text(library.names.card(name).unwrap());
    assert_eq!(
        text("Ranger"),
        "+1 Buy Turn the journey token over; if it is now face up, +5 Cards."
    );
    assert!(text("Taxman").contains("discard one card of that name), gain one Treasure"));
}

#[test]
fn all_are_told_what_a_shuffled_pile_turns_up() {
    let game = after(holding("Marauder"), "play Marauder");
    assert!(game.seen_by(2).iter().any(|line| line.starts_with("The Ruins pile now shows")));
}
