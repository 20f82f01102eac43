//! The cards of later sets that are built in.

use super::expect::holding;

#[test]
fn crown_plays_an_action_in_the_action_phase_and_a_treasure_in_the_buy_phase() {
    let game = holding("Crown, Smithy, Gold");
    game.after("play Crown, play Smithy", "hand 6 Estate; actions 0; coins 3");
    game.after("pass, play Crown, play Gold", "coins 6; actions 1");
}

#[test]
fn knights_trash_a_card_of_three_to_six_coins_and_fall_to_each_other() {
    holding("Dame Sylvia")
        .seat(2)
        .deck("Gold, Silver")
        .after("play Dame Sylvia, trash Silver", "coins 2; trash Silver; seat 2 discards Gold");
    holding("Dame Molly").seat(2).deck("Sir Vander, Province").after(
        "play Dame Molly",
        "actions 2; trash Dame Molly, Sir Vander; seat 2 discards Province, Gold",
    );
    holding("Dame Anna, Sir Martin")
        .after("play Dame Anna, trash Sir Martin", "trash Sir Martin; in_play Dame Anna");
}

#[test]
fn each_knight_has_its_own_gift() {
    holding("Dame Josephine").deck("").after("", "points 2");
    holding("Dame Natalie").after("play Dame Natalie, gain Silver", "discards Silver");
    holding("Sir Bailey").after("play Sir Bailey", "hand Estate; actions 1");
    holding("Sir Destry").after("play Sir Destry", "hand 2 Estate");
    holding("Sir Martin").after("play Sir Martin", "buys 3; cost Sir Martin 4");
    holding("Sir Michael").after("play Sir Michael", "seat 2 hand 3 Duchy");
}

#[test]
fn expedition_draws_more_in_clean_up() {
    holding("Festival, 2 Silver")
        .set("kingdom=Expedition")
        .after("play Festival, buy Expedition, buy Expedition", "hand 9 Estate");
}

#[test]
fn delve_gains_a_silver_and_returns_its_buy() {
    holding("2 Gold")
        .set("kingdom=Delve")
        .after("buy Delve, buy Delve, buy Delve", "discards 3 Silver; buys 1; coins 0");
}
