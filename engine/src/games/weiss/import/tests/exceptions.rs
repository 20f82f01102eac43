//! Cards that make exceptions to the rules, played from their English text.

use super::playing::{using, x_reads};
use crate::games::weiss::Decision;
use crate::games::weiss::cards::{Phase, Slot::*, Zone};
use crate::games::weiss::tests::scenario::{A, B, Playing, Scenario, scenario};

const REST: &str = "【ACT】 [【REST】 this card]";

fn with_y(cards: Scenario, text: &str) -> Scenario {
    cards.card("Y", &format!("text = ['''{text}''']"))
}

fn hand(game: &Playing) -> usize {
    game.size(A, Zone::Hand)
}

#[test]
fn placed_by_an_effect_wants_that_card_and_that_kind_of_ability() {
    let fetch = "Choose 1 \"X\" in your waiting room, and put it on the left position of your center stage.";
    let draws = |means: &str| {
        let text =
            format!("【AUTO】 When this card is placed on the stage by the {means}, draw 3 cards.");
        let cards = with_y(x_reads(&text), &format!("{REST} {fetch}"));
        let game = cards.start("middle: Y; wr: X; hand: X", "");
        [hand(&game.after("use middle")) - 1, hand(&game.after("play X on left"))]
    };
    assert_eq!(draws("【ACT】 effect of \"Y\""), [3, 0]);
    assert_eq!(draws("effect of \"Y\""), [3, 0]);
    assert_eq!(draws("【AUTO】 effect of \"Y\""), [0, 0]);
    assert_eq!(draws("【ACT】 effect of \"Z\""), [0, 0]);
}

#[test]
fn what_effects_cannot_reverse_a_battle_still_can() {
    let cards = x_reads("【CONT】 This card cannot become 【REVERSE】 by 【AUTO】 effects of your opponent's characters.").from(Phase::Attack);
    let mut bombed = cards.start("middle: X", "middle: Bomb");
    bombed.play("attack frontal with middle; accept");
    assert_eq!(bombed.size(A, Zone::Stage), 1);
    let beaten = cards.start("middle: X", "middle: Big").after("attack frontal with middle");
    assert_eq!(beaten.wr(A), "X");
}

#[test]
fn damage_from_auto_effects_is_prevented_and_that_of_attacks_is_not() {
    let cards = x_reads(
        "【CONT】 You cannot receive damage by 【AUTO】 effects of your opponent's characters.",
    )
    .character("Y", ["auto(attacks(this)) do damage(3)"]);
    let game = cards.from(Phase::Attack).start("middle: Y", "back-left: X");
    assert_eq!(game.after("attack direct with middle").at(B), "0-2");
}

#[test]
fn a_card_gains_an_icon_even_in_the_deck() {
    let cards = x_reads(
        "【CONT】 If you have a \"Big\", this card in all of your zones gets 【SOUL】 in the trigger icon.",
    );
    let cards = cards.from(Phase::Attack);
    let at = |a: &str| {
        cards
            .start(&format!("middle: c; deck: X; {a}"), "")
            .after("attack direct with middle")
            .at(B)
    };
    assert_eq!([at("back-left: Big"), at("")], ["0-3", "0-2"]);
}

#[test]
fn a_second_name_or_colour_counts_where_the_text_gives_it() {
    let count = |text: &str, which: &str| {
        let tally = format!("cont(this, soul(count(all_mine({which}))))");
        x_reads(text)
            .character("Y", [&tally])
            .start("middle: Y; left: X; wr: X", "")
            .soul(A, Middle)
            - 1
    };
    let named = "【CONT】 If this card is on the stage, this card's card name will also be regarded as \"Rye\".";
    assert_eq!([count(named, "named(Rye)"), count(named, "named(X)")], [1, 2]);
    assert_eq!(count("【CONT】 This card gains the color blue.", "color(blue)"), 1);
}

#[test]
fn names_and_colours_are_counted_once_each() {
    let at = |x: &str| {
        let effect = format!("Deal X damage to your opponent. X is equal to the number of {x}.");
        using(&effect, "left: Red; right: c; memory: 2 d, e", "").at(B)
    };
    assert_eq!(at("colors of your characters on the stage"), "0-2");
    assert_eq!(at("cards with different card names in your memory"), "0-2");
    let effect = "Choose 1 card in your waiting room with the same card name as a character on your stage, and return it to your hand.";
    assert_eq!(using(effect, "left: d; wr: c, d, e", "").hand(A), "d");
}

#[test]
fn x_may_differ_by_case() {
    let effect = "Deal X damage to your opponent. If your memory has 3 or more cards, X is equal to 5, if there are 2 or less, X is equal to the number of cards in your memory +1.";
    assert_eq!(
        ["memory: 3 c", "memory: 2 c", ""].map(|a| using(effect, a, "").at(B)),
        ["0-5", "0-3", "0-1"]
    );
}

#[test]
fn a_character_may_attack_one_of_the_back_stage() {
    let text = "【CONT】 If this card would attack, you may choose 1 character in your opponent's back stage, and this card frontal attacks that character as the defending character instead.";
    let mut game =
        x_reads(text).from(Phase::Attack).start("middle: X", "middle: Big; back-left: Plush");
    game.play("attack frontal with middle");
    assert_eq!(game.after("pass").wr(A), "X");
    let game = game.after(&game.moves()[0]);
    assert_eq!([game.wr(A), game.wr(B), game.at(B)], ["", "Plush", "0-1"]);
}

#[test]
fn a_character_put_in_as_the_defender_fights() {
    let text = "【AUTO】 [Return this card to your hand] When this card is frontal attacked, you may pay the cost. If you do, choose 1 \"Big\" in your hand, and put it on the stage position that this card was on as the defending character.";
    let game = x_reads(text).from(Phase::Attack).start("middle: Red", "middle: X; hand: Big");
    let game = game.after("attack frontal with middle; accept");
    assert_eq!([game.wr(A), game.slot(B, Middle), game.hand(B)], ["Red", "Big", "X"]);
}

#[test]
fn what_follows_two_trigger_checks_comes_after_both() {
    let text = "【AUTO】 When this card attacks, during that attack, perform a trigger check 2 times on the trigger step. If performed 2 times, put the top card of your stock into your waiting room.";
    let game = x_reads(text).from(Phase::Attack).start("middle: X; deck: d, e", "");
    let game = game.after("attack direct with middle");
    assert_eq!([game.stock(A), game.wr(A)], ["d", "e"]);
}

#[test]
fn a_declared_number_is_the_opponents_and_is_remembered() {
    let effect = "Your opponent declares 0 or 1 or 2. Put the top card of your deck into your waiting room, and if that card's level is the number your opponent declared, draw X cards. X is equal to the number your opponent declared +1.";
    let game = using(effect, "deck: Big", "");
    assert_eq!(game.asked(), Some(B));
    assert_eq!(game.moves().iter().map(|it| hand(&game.after(it))).collect::<Vec<_>>(), [0, 0, 3]);
}

#[test]
fn a_card_is_turned_face_down_once_and_then_has_no_colour() {
    let text =
        "【ACT】 [Put 1 face up card in your level face down] Deal 3 damage to your opponent.";
    let mut game = x_reads(text).start("middle: X; level: Red; hand: Red", "");
    assert!(game.can("play Red on left"));
    game.play("use middle");
    assert_eq!([game.at(A), game.at(B)], ["1-0", "0-3"]);
    assert!(!game.can("use middle") && !game.can("play Red on left"));
}

#[test]
fn a_card_played_without_its_cost_still_needs_its_level_and_colour() {
    let effect = "Choose 1 \"Big\" in your hand, and if the level and color requirements are fulfilled, play it without paying the cost.";
    assert_eq!(using(effect, "hand: Big; level: 2 c", "").hand(A), "Big");
    let mut game = using(effect, "hand: Big; level: c, Big", "");
    game.play("to left");
    assert_eq!((hand(&game), game.size(A, Zone::Stage)), (0, 2));
}

#[test]
fn another_way_to_play_a_card_is_offered_beside_the_usual() {
    let text = "【CONT】 When this card is played from your hand, you may choose 1 of your \"Red\", and put it into your waiting room. If you do, you may play this card with 0 cost.";
    let cards = scenario().card("Y", &format!("cost = 2\ntext = ['''{text}''']"));
    assert_eq!(cards.start("hand: Y; left: c", "").moves(), ["pass"]);
    let mut game = cards.start("hand: Y; left: Red", "");
    while hand(&game) > 0 {
        game.play(&game.moves()[0]);
    }
    assert_eq!([game.wr(A), game.cards(A, Zone::Stage)], ["Red", "Y"]);
}

#[test]
fn a_replaced_character_takes_its_markers_under_the_new_one() {
    let effect = "Choose 1 \"Big\" in your waiting room, put it on this card's stage position, and put this card and all markers underneath this card face up in any order underneath that character as markers.";
    let game = using(effect, "under middle: d; wr: Big", "");
    assert_eq!(
        [game.slot(A, Middle), game.cards(A, Zone::Markers), game.wr(A)],
        ["Big", "X, d", ""]
    );
}

#[test]
fn a_character_that_leaves_is_seen_with_its_markers() {
    let text = "【AUTO】 When this card is put into your waiting room from the stage with a marker underneath it, draw 3 cards.";
    let cards = x_reads(text)
        .character("Y", ["act cost rest(1, this) do send(my(stage, other), waiting_room)"]);
    let draws =
        |a: &str| hand(&cards.start(&format!("middle: Y; left: X; {a}"), "").after("use middle"));
    assert_eq!([draws("under left: d"), draws("")], [3, 0]);
}

#[test]
fn a_replacement_goes_where_the_removed_character_was() {
    let effect = "Choose 1 of your opponent's characters, put it into their memory, your opponent chooses 1 character in their waiting room, and puts it on the stage position that that character was on.";
    assert_eq!(using(effect, "", "right: Big; wr: d").slot(B, Right), "d");
    let effect = "Choose 1 character in your waiting room, return it to your hand, choose 1 of your opponent's characters, put it into their memory, and your opponent puts that character from their memory on the stage position that character was on.";
    assert_eq!(using(effect, "wr: d", "right: Big rested").slot(B, Right), "Big");
}

#[test]
fn all_players_act_from_the_turn_player_on_and_their_cards_can_be_compared() {
    let effect = "All players put the top card of their deck into their waiting room. If the level of the card put into your waiting room by this effect is higher than your opponent's, draw 3 cards.";
    let draws = |a, b| hand(&using(effect, a, b));
    assert_eq!(
        [draws("deck: Big", "deck: Red"), draws("deck: Red", "deck: Red"), draws("", "deck: Red")],
        [3, 0, 0]
    );
}

#[test]
fn moves_between_zones_and_slots_trigger() {
    let draws = |trigger: &str, steps: &str| {
        let cards = x_reads(&format!("【AUTO】 When {trigger}, deal 3 damage to your opponent."));
        let cards = cards.character("Y", [&format!("act cost rest(1, this) do {steps}")]);
        cards.start("middle: Y; left: X; hand: d", "").after("use middle").size(B, Zone::Clock)
    };
    let discarded = "your character is put into the waiting room from your hand";
    assert_eq!([draws(discarded, "discard(1)"), draws(discarded, "mill(1)")], [3, 0]);
    let moved = "your character moves to another stage position";
    assert_eq!([draws(moved, "move(this, at(right))"), draws(moved, "mill(1)")], [3, 0]);
}

#[test]
fn a_cost_may_be_paid_several_times_and_is_counted() {
    let text = "【AUTO】 [(1)] When this card is placed on the stage from your hand, you may pay the cost up to 3 times. Draw X cards. X is equal to the number of times you paid the cost for this ability.";
    let mut game = x_reads(text).start("hand: X; stock: 2 d", "");
    assert_eq!(hand(game.play("play X on left; accept; accept")), 2);
}

#[test]
fn permits_make_their_exception_and_no_other() {
    let permitted = |permit: &str| {
        scenario().character("Y", [&format!("cont(this, can({permit}))")]).from(Phase::Attack)
    };
    let game =
        permitted("back_attack").start("back-left: Y; back-right: c; middle: c", "middle: Big");
    assert!(game.can("attack direct with back-left") && !game.can("attack direct with back-right"));
    assert_eq!(game.after("attack direct with back-left").at(B), "0-2");

    let game = permitted("damage_from_bottom").start("middle: Y", "only: CX, 5 c, 2 d");
    assert_eq!(game.after("attack direct with middle").clock(B), "2 d");

    let is_asked = |a: &str| {
        permitted("bigger_hand").from(Phase::End).start(a, "").decision()
            == Some(Decision::HandLimit)
    };
    assert!(!is_asked("back-left: Y; hand: 4 c, 4 d") && is_asked("back-left: Y; hand: 5 c, 4 d"));
}

#[test]
fn a_chosen_trait_is_lost_for_its_time() {
    let steps = "choose_trait(their(stage)), give(their(stage), loses_trait)";
    let tally = "cont(this, soul(count(their(stage, trait(Pal)))))";
    let cards = scenario().character("Y", [tally, &format!("act cost rest(1, this) do {steps}")]);
    let mut game = cards.lasting(2).start("middle: Y", "left: c; right: d");
    assert_eq!(game.soul(A, Middle), 3);
    assert_eq!(game.play("use middle").soul(A, Middle), 1);
    assert_eq!(game.next_turn().soul(A, Middle), 3);
}

#[test]
fn a_shuffled_stock_keeps_its_cards() {
    let game = using("Shuffle your stock.", "stock: 4 d, 4 e", "");
    assert_ne!(game.stock(A), "4 d, 4 e");
    assert_eq!(game.size(A, Zone::Stock), 8);
}
