//! A scenario for each promotional card.

use super::expect::{beside, holding};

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
fn stash_ends_on_top_of_a_shuffle() {
    holding("Moat")
        .deck("")
        .discards("2 Stash, 30 Estate")
        .after("play Moat", "in_play Moat, 2 Stash; coins 4");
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
