//! English text, played. These are the places where the grammar relies on how the engine keeps
//! track of cards.

use crate::games::weiss::model::{Phase, Slot::*, Zone};
use crate::games::weiss::tests::scenario::{A, B, Playing, Scenario, scenario};

fn x_reads(text: &str) -> Scenario {
    scenario().card("X", &format!("text = ['''{text}''']"))
}

/// A has just used `X`, whose ACT has this effect.
fn using(effect: &str, a: &str, b: &str) -> Playing {
    let text = format!("【ACT】 [【REST】 this card] {effect}");
    x_reads(&text).start(&format!("middle: X; {a}"), b).after("use middle")
}

#[test]
fn those_cards_are_the_ones_milled_from_the_opponents_deck() {
    let effect = "Put the bottom 3 cards of your opponent's deck into their waiting room, and deal X \
                  damage to your opponent. X is equal to the number of climax among those cards.";
    assert_eq!(using(effect, "", "only: 9 c, CX, CX, d, CX").at(B), "0-2");
}

#[test]
fn if_you_do_wants_the_whole_of_what_came_before() {
    let effect = "You may choose 2 cards in your hand, and put them into your waiting room. If you \
                  do, deal 3 damage to your opponent.";
    let damage = |hand| using(effect, hand, "").after("accept").size(B, Zone::Clock);
    assert_eq!(["hand: 2 d", "hand: d"].map(damage), [3, 0]);
}

#[test]
fn their_zones_are_the_opponents_when_the_opponent_acts() {
    let effect = "Your opponent puts all of their stock into their waiting room, and puts the same \
                  number of cards from the top of their deck into their stock.";
    let game = using(effect, "stock: f", "stock: 2 d; deck: 3 e");
    assert_eq!([game.stock(A), game.stock(B), game.wr(B)], ["f", "2 e", "2 d"]);
}

#[test]
fn what_follows_the_opponents_choice_is_the_masters_again() {
    let effect = "Your opponent may draw 1 card. If they do, draw 3 cards.";
    let hands = |game: Playing| [A, B].map(|seat| game.size(seat, Zone::Hand));
    let game = using(effect, "", "");
    assert_eq!(
        (game.asked(), hands(game.after("accept")), hands(game.after("pass"))),
        (Some(B), [3, 1], [0, 0])
    );
}

#[test]
fn two_chosen_cards_are_exchanged_only_if_both_are_there() {
    let effect = "Choose 1 card in your clock and 1 card in your waiting room, and exchange them.";
    let game = using(effect, "clock: d; wr: e", "");
    assert_eq!([game.clock(A), game.wr(A)], ["e", "d"]);
    assert_eq!(using(effect, "wr: e", "").wr(A), "e");
}

#[test]
fn a_delayed_effect_remembers_that_character() {
    let effect = "Choose 1 \"Big\" in your waiting room, and put it on the left position of your \
                  center stage. At the end of the turn, put that character into your memory.";
    let mut game = using(effect, "wr: Big", "");
    assert_eq!(game.slot(A, Left), "Big");
    while game.decision().is_some() {
        game.play("pass");
    }
    assert_eq!(game.cards(A, Zone::Memory), "Big");
}

#[test]
fn a_battle_won_by_another_character_is_told_from_ones_own() {
    let text =
        "【AUTO】 When your other character's battle opponent becomes 【REVERSE】, draw 3 cards.";
    let game =
        x_reads(text).from(Phase::Attack).start("middle: X; left: Big", "middle: c; right: c");
    assert_eq!(game.after("attack frontal with left").size(A, Zone::Hand), 3);
    assert_eq!(game.after("attack frontal with middle").size(A, Zone::Hand), 0);
}

#[test]
fn playing_an_event_triggers_and_playing_a_character_does_not() {
    let rules = x_reads("【AUTO】 When you play an event, deal 3 damage to your opponent.");
    let game = rules
        .card("Y", "type = 'event'\ntext = ['Draw 1 card.']")
        .start("middle: X; hand: Y, d", "");
    assert_eq!([game.after("play Y").at(B), game.after("play d on left").at(B)], ["0-3", "0-0"]);
}
