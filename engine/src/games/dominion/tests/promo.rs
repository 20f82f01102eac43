//! A scenario for each promotional card.

use super::expect::{beside, holding};
use super::scenario::seat;

#[test]
fn black_market_sells_one_of_three_cards_without_a_buy() {
    holding("Black Market, Gold")
        .set("black_market=Baron,Wharf,Goons")
        .after("play Black Market, play Gold", "moves buy Baron, buy Wharf, pass")
        .then("buy Baron, topdeck Wharf", "discards Baron; coins 1; buys 1");
}

#[test]
fn captain_plays_a_card_from_the_supply_twice_over() {
    holding("Captain")
        .after("play Captain, play Smithy, pass, pass, play Village", "hand 6 Estate; actions 3");
}

#[test]
fn church_keeps_cards_for_next_turn() {
    holding("Church, Curse, Gold").after(
        "play Church, set aside Curse, set aside Gold, pass, pass, trash Curse",
        "trash Curse; coins 3",
    );
}

#[test]
fn dismantle_makes_a_gold_and_a_cheaper_card() {
    holding("Dismantle, Estate").after("play Dismantle, gain Copper", "discards Copper, Gold");
    holding("Dismantle, Curse").after("play Dismantle", "discards");
}

#[test]
fn envoy_loses_the_card_that_the_next_player_picks() {
    holding("Envoy").deck("Gold, 4 Estate").after("play Envoy, discard Gold", "hand 4 Estate");
}

#[test]
fn governor_gives_the_others_a_lesser_share() {
    holding("Governor")
        .after("play Governor, choose 1", "hand 3 Estate; seat 2 hand 5 Duchy, Estate");
    holding("Governor").after("play Governor, choose 2", "discards Gold; seat 2 discards Silver");
    holding("Governor, Gold").after(
        "play Governor, choose 3, trash Gold, trash Duchy, gain Gold",
        "discards Province; seat 2 discards Gold",
    );
}

#[test]
fn marchland_comes_with_a_buy_and_coins_for_discards() {
    holding("2 Gold, 2 Duchy").with("Marchland").after(
        "play all, buy Marchland, discard Duchy, discard Duchy",
        "coins 3; buys 1; points 33",
    );
}

#[test]
fn prince_plays_a_card_every_turn() {
    holding("Prince, Smithy")
        .deck("40 Estate")
        .after("play Prince, set aside Smithy, pass, pass", "hand 8 Estate")
        .then("pass, pass", "hand 8 Estate; in_play Prince; aside Smithy");
}

#[test]
fn sauna_and_avanto_play_each_other() {
    holding("2 Sauna, Avanto, Silver").after(
        "play Sauna, play Avanto, play Sauna, play all, trash Estate, trash Estate",
        "hand 3 Estate; actions 2",
    );
}

#[test]
fn each_stash_goes_where_its_owner_likes_in_a_shuffle() {
    let game = holding("Smithy").deck("Gold").discards("2 Stash, 30 Estate");
    game.after("play Smithy", "hand Gold; asks 1 choose; allows choose 31; refuses choose 32")
        .then("choose 1, choose 1", "in_play Smithy, 2 Stash, Gold; coins 7");
    let game =
        game.after("play Smithy, choose 31, choose 3", "hand 2 Estate; top Stash; bottom Stash");
    let seen = game.view(2).top_of_draw_pile(seat(1));
    assert_eq!((seen.len(), seen.iter().flatten().count()), (30, 2));
}

#[test]
fn an_effect_goes_on_after_a_stash_is_placed() {
    for (hand, moves, expected) in [
        ("Moat", "play Moat, choose 1", "in_play Moat, Stash"),
        ("Library", "play Library, choose 7", "hand 7 Estate; top Stash"),
        ("Adventurer", "play Adventurer, choose 4", "coins 2; discards 10 Estate"),
        ("Envoy", "play Envoy, choose 4, discard Estate", "hand 3 Estate; coins 2"),
        ("Harvest", "play Harvest, choose 3", "discards Stash, 3 Estate; coins 2"),
        ("", "pass, choose 4", "hand Stash, 4 Estate; active 2"),
    ] {
        holding(hand).deck("Estate").discards("Stash, 9 Estate").after(moves, expected);
    }
    let empty = |hand| holding(hand).deck("").discards("Stash, 9 Estate");
    empty("Vassal").after("play Vassal, choose 1", "discards Stash");
    empty("Chariot Race").after("play Chariot Race, choose 1", "tokens 1");
    empty("Smithy")
        .set("kingdom=Pathfinding")
        .set("position.seat.1.placed.plus_card=Smithy")
        .after("play Smithy, choose 5", "hand 4 Estate; top Stash");
}

#[test]
fn a_stash_is_placed_in_anothers_turn_and_when_the_draw_pile_is_shuffled() {
    holding("Council Room")
        .seat(2)
        .deck("")
        .discards("Stash, 9 Estate")
        .after("play Council Room", "asks 2 choose")
        .then("choose 1", "seat 2 hand 5 Duchy, Stash; asks 1 buy");
    holding("2 Gold")
        .with("Inn")
        .deck("Stash, 9 Estate")
        .after("buy Inn, pass, choose 10", "bottom Stash");
}

#[test]
fn walled_village_returns_with_few_actions_in_play() {
    holding("Walled Village")
        .after("play Walled Village, pass, choose 1", "hand Walled Village, 4 Estate");
    holding("Walled Village, 2 Village")
        .after("play Walled Village, play Village, play Village, pass", "hand 5 Estate");
}

#[test]
fn summon_plays_its_gain_next_turn() {
    beside("Summon", "2 Gold")
        .after("buy Summon, gain Smithy, pass", "hand 8 Estate; in_play Smithy");
}
