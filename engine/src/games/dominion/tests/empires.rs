//! A scenario for each card, Event and Landmark of Empires.

use super::expect::{beside, holding};

#[test]
fn archive_gives_a_card_in_each_of_three_turns() {
    holding("Archive")
        .deck("Curse, Duchy, Province, 20 Estate")
        .after("play Archive, take Duchy, pass, pass, take Curse", "hand 5 Estate, Curse")
        .then("pass, pass", "hand 5 Estate, Province; in_play Archive")
        .then("pass", "in_play");
}

#[test]
fn capital_leaves_debt_that_spare_coins_repay() {
    holding("Capital").after("play Capital", "coins 6; buys 2").then("buy Smithy, pass", "debt 4");
}

#[test]
fn catapult_attacks_by_what_it_trashes() {
    holding("Catapult, Silver").after("play Catapult", "coins 1; seat 2 discards Curse, 2 Duchy");
    holding("Catapult, Estate").after("play Catapult", "seat 2 discards");
}

#[test]
fn rocks_bring_a_silver_coming_and_going() {
    holding("Chapel, Rocks").after("play Chapel, trash Rocks", "coins 2");
    holding("Rocks, Gold").after("buy Rocks", "hand Silver, 4 Estate");
}

#[test]
fn chariot_race_pays_for_the_dearer_card() {
    holding("Chariot Race")
        .deck("Duchy")
        .after("play Chariot Race", "coins 1; tokens 1; hand Duchy");
    holding("Chariot Race").after("play Chariot Race", "coins 0");
}

#[test]
fn charm_adds_another_card_of_the_same_cost_once() {
    holding("Charm, Market, 2 Gold")
        .after("play Market, play Charm, choose 2, buy Silver", "refuses gain Silver")
        .then("gain Village, buy Silver", "active 2");
    holding("Charm").after("play Charm, choose 1", "coins 2; buys 2");
}

#[test]
fn city_quarter_draws_for_actions_in_hand() {
    holding("City Quarter, 2 Moat").after("play City Quarter", "hand 2 Moat, 2 Estate; actions 2");
}

#[test]
fn crown_plays_an_action_in_the_action_phase_and_a_treasure_in_the_buy_phase() {
    let game = holding("Crown, Smithy, Gold");
    game.after("play Crown, play Smithy", "hand 6 Estate; actions 0; coins 3");
    game.after("pass, play Crown, play Gold", "coins 6; actions 1");
}

#[test]
fn encampment_returns_to_its_pile_without_gold() {
    holding("Encampment")
        .after("play Encampment", "actions 2; hand 2 Estate")
        .then("pass", "owned 20 Estate");
    holding("Encampment, Gold").after("play Encampment, reveal Gold", "in_play Encampment, Gold");
    holding("Plunder").after("play Plunder", "coins 2; tokens 1");
}

#[test]
fn enchantress_turns_the_first_action_into_a_cantrip() {
    holding("Enchantress")
        .seat(2)
        .hand("2 Smithy")
        .after("play Enchantress, pass, play Smithy", "seat 2 hand Smithy, Estate; actions 1")
        .then("play Smithy", "seat 2 hand 4 Estate")
        .then("pass", "hand 7 Estate");
}

#[test]
fn engineer_gains_again_if_trashed() {
    holding("Engineer").after(
        "play Engineer, gain Silver, choose 1, gain Silver",
        "discards 2 Silver; trash Engineer",
    );
}

#[test]
fn farmers_market_piles_up_points_and_then_takes_them() {
    holding("Farmers' Market").after("play Farmers' Market", "coins 1; pool Farmers' Market 1");
    holding("Farmers' Market")
        .set("position.pile_tokens.Farmers' Market.victory=4")
        .after("play Farmers' Market", "tokens 4; trash Farmers' Market");
}

#[test]
fn forum_sifts_and_returns_its_buy() {
    holding("Forum, 2 Gold")
        .after("play Forum, discard Estate, discard Estate, buy Forum", "buys 1; coins 1");
}

#[test]
fn gladiator_pays_more_if_its_card_is_not_matched() {
    holding("Gladiator, Curse")
        .supply("Gladiator", 5)
        .after("play Gladiator", "coins 3; trash Gladiator");
    holding("Gladiator, Duchy").after("play Gladiator, reveal Duchy", "coins 2");
}

#[test]
fn fortune_doubles_once_a_turn() {
    holding("2 Fortune, Gold").after("play all, play Fortune, play Fortune", "coins 6; buys 3");
    holding("Gladiator, 2 Gold")
        .set("position.trash=4 Gladiator")
        .seat(2)
        .hand("Gold")
        .after("play Gladiator, reveal Gold, play all, buy Fortune", "supply Gold 29; debt 8");
}

#[test]
fn groundskeeper_scores_for_victory_cards_gained() {
    holding("Groundskeeper, Silver").after("play Groundskeeper, buy Estate", "tokens 1");
}

#[test]
fn legionary_attacks_with_a_gold() {
    holding("Legionary, Gold")
        .after("play Legionary, reveal Gold", "seat 2 hand 2 Duchy, Estate; coins 6");
}

#[test]
fn overlord_plays_a_card_of_up_to_five() {
    holding("Overlord")
        .after("play Overlord", "refuses play Artisan")
        .then("play Market", "coins 1; buys 2");
}

#[test]
fn patrician_takes_a_dear_card() {
    holding("Patrician").deck("Estate, Duchy").after("play Patrician", "hand Estate, Duchy");
    holding("Patrician").after("play Patrician", "hand Estate");
}

#[test]
fn emporium_scores_with_five_actions_in_play() {
    holding("Emporium, 4 Market").after(
        "play Emporium, play Market, play Market, play Market, play Market, buy Emporium",
        "tokens 2",
    );
    holding("2 Gold").with("Emporium").after("buy Emporium", "tokens 0");
}

#[test]
fn royal_blacksmith_discards_the_coppers() {
    holding("Royal Blacksmith, Copper")
        .after("play Royal Blacksmith", "hand 5 Estate; discards Copper");
}

#[test]
fn sacrifice_pays_by_each_type() {
    holding("Sacrifice, Farm").after("play Sacrifice", "coins 2; tokens 2");
    holding("Sacrifice, Moat").after("play Sacrifice", "actions 2; hand 2 Estate");
}

#[test]
fn settlers_and_bustling_village_fetch_from_the_discards() {
    holding("Bustling Village").discards("Settlers, Copper").after(
        "play Bustling Village, take Settlers, play Settlers, take Copper",
        "actions 3; coins 1",
    );
}

#[test]
fn temple_trashes_different_names_and_gathers_points() {
    holding("Temple, 2 Curse, 2 Gold")
        .after("play Temple", "refuses pass")
        .then("trash Curse", "moves trash Gold, pass")
        .then("pass, buy Temple", "tokens 2");
}

#[test]
fn villa_restarts_the_action_phase() {
    holding("2 Gold, Smithy")
        .with("Villa")
        .after("pass, play all, buy Villa", "asks 1 play; actions 2; coins 2")
        .then("play Villa, play Smithy", "buys 1; coins 3; hand 3 Estate");
}

#[test]
fn wild_hunt_gathers_points_for_an_estate() {
    holding("Throne Room, Wild Hunt").after(
        "play Throne Room, play Wild Hunt, choose 1, choose 2",
        "hand 3 Estate; tokens 1; discards Estate",
    );
}

#[test]
fn the_castles_do_what_they_say() {
    holding("Humble Castle, King's Castle").deck("").after("play all", "coins 1; points 6");
    holding("Chapel, Crumbling Castle")
        .after("play Chapel, trash Crumbling Castle", "tokens 1; coins 0; discards Silver");
    holding("Small Castle").after("play Small Castle, choose 1", "discards Humble Castle");
    holding("2 Gold")
        .supply("Haunted Castle", 1)
        .after("play all, buy Haunted Castle", "supply Gold 29; seat 2 hand 3 Duchy");
    holding("Opulent Castle, Duchy").after("play Opulent Castle, discard Duchy", "coins 2");
    holding("3 Gold")
        .supply("Sprawling Castle", 1)
        .after("play all, buy Sprawling Castle, choose 1", "supply Duchy 7");
    holding("3 Gold, Duchy")
        .supply("Grand Castle", 1)
        .after("play all, buy Grand Castle", "tokens 1");
}

#[test]
fn advance_upgrades_an_action() {
    beside("Advance", "Moat").after("pass, buy Advance, trash Moat, gain Artisan", "trash Moat");
}

#[test]
fn annex_shuffles_in_all_but_five_discards() {
    beside("Annex", "Market").discards("Curse, Gold").after(
        "play Market, buy Annex, discard Curse, pass",
        "discards Curse, Duchy; deck Gold, 19 Estate; coins 1; debt 8",
    );
}

#[test]
fn banquet_gains_coppers_and_no_victory_card() {
    beside("Banquet", "Gold")
        .after("buy Banquet", "discards 2 Copper; refuses gain Duchy; allows gain Market");
}

#[test]
fn conquest_scores_for_the_silvers_of_the_turn() {
    beside("Conquest", "Market, 3 Gold").after("play Market, buy Silver, buy Conquest", "tokens 3");
}

#[test]
fn delve_gains_a_silver_and_returns_its_buy() {
    beside("Delve", "2 Gold")
        .after("buy Delve, buy Delve, buy Delve", "discards 3 Silver; buys 1; coins 0");
}

#[test]
fn dominate_scores_with_its_province() {
    beside("Dominate", "5 Gold").after("buy Dominate", "tokens 9; supply Province 7");
}

#[test]
fn donate_trashes_from_the_whole_deck_next_turn() {
    beside("Donate", "Curse")
        .deck("9 Estate")
        .after("buy Donate, pass", "hand 9 Estate, Curse")
        .then("trash Curse, pass", "hand 5 Estate; deck 4 Estate; debt 8");
}

#[test]
fn ritual_scores_a_trashed_card_for_a_curse() {
    beside("Ritual", "2 Gold, Duchy").after("play all, buy Ritual", "tokens 5; supply Curse 9");
}

#[test]
fn salt_the_earth_trashes_from_the_supply() {
    beside("Salt the Earth", "2 Gold")
        .after("buy Salt the Earth, trash Province", "tokens 1; supply Province 7");
}

#[test]
fn tax_puts_debt_on_the_piles() {
    beside("Tax", "Silver")
        .seat(2)
        .hand("Gold")
        .after("buy Tax, name Silver, buy Silver", "seat 2 debt 3");
}

#[test]
fn triumph_scores_for_the_gains_of_the_turn() {
    beside("Triumph", "Market").after("play Market, buy Copper, buy Triumph", "tokens 2; debt 4");
}

#[test]
fn wedding_gains_a_gold_and_a_point() {
    beside("Wedding", "2 Gold").after("buy Wedding", "tokens 1; debt 1; supply Gold 29");
}

#[test]
fn windfall_needs_an_empty_deck() {
    beside("Windfall", "2 Gold").deck("").after("buy Windfall", "supply Gold 27");
    beside("Windfall", "2 Gold").after("buy Windfall", "supply Gold 30");
}

#[test]
fn aqueduct_gathers_from_treasures_for_victory_cards() {
    beside("Aqueduct", "Market, 2 Gold")
        .after("play Market, buy Silver", "pool Silver 7; pool Aqueduct 1")
        .then("buy Estate", "tokens 1");
}

#[test]
fn arena_scores_for_a_discarded_action() {
    beside("Arena", "Moat").after("pass, discard Moat", "tokens 2; pool Arena 10");
}

#[test]
fn basilica_scores_with_two_coins_left() {
    beside("Basilica", "Market, 2 Gold")
        .after("play Market, buy Duchy", "tokens 2")
        .then("buy Estate", "tokens 2");
}

#[test]
fn baths_scores_for_a_turn_without_a_gain() {
    beside("Baths", "Copper").after("pass, buy Copper", "tokens 2; seat 2 tokens 0");
}

#[test]
fn battlefield_scores_for_victory_cards() {
    beside("Battlefield", "Gold").after("buy Estate", "tokens 2");
}

#[test]
fn colonnade_scores_for_an_action_in_play() {
    beside("Colonnade", "Market, 3 Gold")
        .after("play Market, buy Moat", "tokens 0")
        .then("buy Market", "tokens 2");
}

#[test]
fn defiled_shrine_gathers_from_actions_for_a_curse() {
    beside("Defiled Shrine", "Market, Gold")
        .after("play Market, buy Moat, buy Curse", "tokens 1; pool Moat 1");
}

#[test]
fn labyrinth_scores_for_the_second_gain() {
    beside("Labyrinth", "Market")
        .after("play Market, buy Copper", "tokens 0")
        .then("buy Copper", "tokens 2");
}

#[test]
fn mountain_pass_is_bid_for_once() {
    beside("Mountain Pass", "3 Gold")
        .seat(2)
        .hand("3 Gold")
        .after("buy Province", "asks 2 choose")
        .then("choose 10", "refuses choose 10")
        .then("choose 11", "tokens 8; debt 10")
        .then("buy Province", "active 1");
    beside("Mountain Pass", "3 Gold")
        .after("buy Province, choose 10, pass", "seat 2 tokens 8; seat 2 debt 10");
}

#[test]
fn tomb_scores_for_each_card_trashed() {
    beside("Tomb", "Chapel, 2 Curse").after("play Chapel, trash Curse, trash Curse", "tokens 2");
}

#[test]
fn the_other_landmarks_change_the_score() {
    beside("Bandit Fort", "Silver, Gold").deck("").after("", "points -4");
    beside("Fountain", "10 Copper").deck("").after("", "points 15; seat 2 points 35");
    beside("Keep", "Copper, Silver")
        .deck("")
        .seat(2)
        .hand("Copper, 2 Silver")
        .after("", "points 5; seat 2 points 30");
    beside("Museum", "2 Copper, Moat").deck("").after("", "points 4");
    holding("2 Moat, Smithy").deck("").set("obelisk=Moat").after("", "points 4");
    beside("Orchard", "3 Moat, 2 Smithy, 3 Gold").deck("").after("", "points 4");
    beside("Palace", "3 Copper, 2 Silver, 4 Gold").deck("").after("", "points 6");
    beside("Tower", "2 Moat, Estate")
        .deck("")
        .supply("Moat", 0)
        .supply("Estate", 0)
        .after("", "points 3");
    beside("Triumphal Arch", "3 Moat, 2 Smithy, Village").deck("").after("", "points 6");
    beside("Wall", "17 Copper").deck("").after("", "points -2");
    beside("Wolf Den", "2 Copper, Silver, Gold").deck("").after("", "points -6");
}
