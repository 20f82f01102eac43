//! English text, played. These are the places where the grammar relies on how the engine keeps
//! track of cards.

use crate::games::weiss::cards::{Phase, Slot::*, Zone};
use crate::games::weiss::tests::scenario::{A, B, Playing, Scenario, scenario};

pub(super) fn x_reads(text: &str) -> Scenario {
    scenario().card("X", &format!("text = ['''{text}''']"))
}

/// A has just used `X`, whose ACT has this effect.
pub(super) fn using(effect: &str, a: &str, b: &str) -> Playing {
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

#[test]
fn all_of_no_characters_are_not_anything() {
    let effect =
        "If all of your opponent's characters are 《Pal》, deal 3 damage to your opponent.";
    let clock = |b| using(effect, "", b).size(B, Zone::Clock);
    assert_eq!(["left: c", "left: c; right: Bee", ""].map(clock), [3, 0, 0]);
}

#[test]
fn a_card_was_put_into_the_clock_though_a_level_up_has_taken_it() {
    let effect = "Choose 1 card in your waiting room, and put it into your clock. If you put 1 card \
                  into your clock, draw 3 cards.";
    let game = using(effect, "at: 0-6; wr: d", "").after("level c");
    assert_eq!((game.at(A), game.hand(A)), ("1-0".into(), "3 c".into()));
}

#[test]
fn two_picks_from_the_revealed_cards_are_different_ones_of_those_revealed() {
    let effect = "Look at the top 4 cards of your deck, choose up to 2 level 1 or higher cards from \
                  among them, reveal them to your opponent, choose 1 card from the revealed cards, \
                  put it into your hand, choose 1 card from the revealed cards, put it into your \
                  stock, and put the rest into your waiting room.";
    let mut game = using(effect, "deck: Red, CX, Big, d", "").after("choose Red; choose Big");
    assert_eq!(game.moves(), ["choose Big", "choose Red"]);
    game.play("choose Big");
    assert_eq!([game.hand(A), game.stock(A), game.wr(A)], ["Big", "Red", "CX, d"]);
}

#[test]
fn a_marker_goes_under_the_character_that_was_chosen_before_it() {
    let effect = "Choose 1 of your other characters, choose 1 character in your waiting room, and \
                  put it face up underneath that character as a marker.";
    let game = using(effect, "left: d; wr: e", "");
    assert_eq!((game.view().markers(A, Left).count(), game.wr(A)), (1, String::new()));
}

#[test]
fn a_character_on_the_stage_frees_the_cards_in_hand_of_their_colour() {
    let text = "【CONT】 Your \"Red\" can be played from your hand without fulfilling color \
                requirements.";
    let can_play = |a| x_reads(text).start(a, "").can("play Red on left");
    let sides = ["at: 1-0; middle: X; hand: Red", "at: 1-0; hand: X, Red"];
    assert_eq!(sides.map(can_play), [true, false]);
}

#[test]
fn a_backup_that_is_gained_in_hand_can_be_used() {
    let text = "【CONT】 All characters in your hand get \"【ACT】 【COUNTER】 Backup 700, Level 0 \
                [Put this card from your hand into your waiting room]\".";
    let game = x_reads(text).from(Phase::Attack).start("middle: c", "middle: X; hand: d");
    let game = game.after("attack frontal with middle; use d");
    assert_eq!([game.slot(B, Middle), game.wr(B)], ["X", "d"]);
}

#[test]
fn a_part_of_a_name_is_a_whole_word() {
    let is_boosted = |part: &str, name: &str| {
        let text = format!(
            "【CONT】 All of your characters with \"{part}\" in their card names get +500 power."
        );
        let rules = x_reads(&text).card("Y", &format!("name = '''{name}'''"));
        rules.start("middle: X; left: Y", "").power(A, Left) == 3500
    };
    for name in ["Rye", "Sleepy, Rye", "Rye's Oven", "\"Rye\" & Spelt", "Two Ryes"] {
        assert!(is_boosted("Rye(ライ)", name), "{name}");
    }
    for name in ["A Day of Ryegrass, Spelt", "McRye", "Ryesa", "Ryeé"] {
        assert!(!is_boosted("Rye(ライ)", name), "{name}");
    }
    assert!(is_boosted("ライ", "眠いライ麦") && is_boosted("Pito", "Sleepy Pitohui"));
}
