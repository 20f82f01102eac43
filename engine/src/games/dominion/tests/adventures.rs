//! A scenario for each card and Event of Adventures.

use super::expect::{beside, holding, with_on_tavern};

#[test]
fn amulet_has_a_choice_in_both_turns() {
    holding("Amulet")
        .after("play Amulet, choose 3, pass, pass, choose 1", "coins 1; discards Silver");
}

#[test]
fn artificer_gains_by_the_cards_discarded() {
    holding("Artificer, Duchy")
        .after("play Artificer, discard Duchy, discard Estate", "refuses gain Copper")
        .then("gain Moat", "top Moat; coins 1");
}

#[test]
fn bridge_troll_lowers_costs_twice_and_takes_a_coin() {
    holding("Bridge Troll")
        .seat(2)
        .hand("2 Silver")
        .after("play Bridge Troll", "cost Gold 5; buys 2")
        .then("pass", "coins 3; cost Gold 6")
        .then("pass", "cost Gold 5; buys 2");
}

#[test]
fn caravan_guard_can_be_played_in_answer_to_an_attack() {
    holding("Witch")
        .seat(2)
        .hand("Caravan Guard")
        .after("play Witch, reveal Caravan Guard, pass", "coins 1; actions 1; seat 2 hand Estate");
}

#[test]
fn coin_of_the_realm_is_called_for_actions() {
    holding("Coin of the Realm").after("play Coin of the Realm", "coins 1; mat Coin of the Realm");
    with_on_tavern("Coin of the Realm", "Smithy")
        .after("play Smithy, choose 1", "actions 2; in_play Smithy, Coin of the Realm");
}

#[test]
fn distant_lands_scores_only_on_the_mat() {
    holding("Distant Lands").deck("").after("", "points 0").then("play Distant Lands", "points 4");
}

#[test]
fn dungeon_sifts_in_both_turns() {
    holding("Dungeon")
        .after("play Dungeon", "discards 2 Estate; actions 1")
        .then("pass, pass", "hand 5 Estate; discards 4 Estate");
}

#[test]
fn duplicate_copies_a_gain_of_up_to_six() {
    with_on_tavern("Duplicate", "3 Gold").after("buy Gold, choose 1", "supply Gold 28; mat");
    with_on_tavern("Duplicate", "3 Gold").after("buy Province", "mat Duplicate; active 2");
    holding("Duplicate").after("play Duplicate", "mat Duplicate");
}

#[test]
fn gear_keeps_up_to_two_cards() {
    holding("Gear").after("play Gear, set aside Estate, pass, pass, pass", "hand 6 Estate");
    holding("Gear").after("play Gear, pass, pass", "discards Gear, 2 Estate");
}

#[test]
fn giant_attacks_every_second_time() {
    holding("Throne Room, Giant")
        .after("play Throne Room, play Giant", "coins 6; seat 2 discards Estate, Curse");
    holding("Throne Room, Giant")
        .seat(2)
        .deck("Gold")
        .after("play Throne Room, play Giant", "trash Gold; supply Curse 10");
}

#[test]
fn guide_is_called_for_a_new_hand() {
    holding("Guide")
        .deck("Estate, 5 Curse, 5 Duchy")
        .after("play Guide, pass, pass, choose 1", "hand 5 Duchy; in_play Guide");
}

#[test]
fn haunted_woods_sends_a_buyers_hand_to_the_deck() {
    holding("Haunted Woods").after(
        "play Haunted Woods, pass, buy Copper",
        "seat 2 hand 5 Duchy; seat 2 discards Copper; hand 8 Estate",
    );
}

#[test]
fn hireling_draws_every_turn() {
    holding("Hireling")
        .after("play Hireling, pass, pass", "hand 6 Estate")
        .then("pass, pass", "hand 6 Estate; in_play Hireling");
}

#[test]
fn lost_city_lets_the_others_draw_when_gained() {
    holding("Lost City, 2 Gold")
        .after("play Lost City", "actions 2; hand 2 Estate")
        .then("buy Lost City", "seat 2 hand 5 Duchy, Estate");
}

#[test]
fn magpie_takes_a_treasure_or_multiplies() {
    holding("Magpie").deck("Estate, Farm").after("play Magpie", "coins 2; discards Magpie");
    holding("Magpie").deck("Estate, Curse").after("play Magpie", "discards; top Curse");
}

#[test]
fn messenger_shares_a_gain_if_it_is_the_first() {
    holding("2 Gold").with("Messenger").after("buy Messenger, gain Silver", "supply Silver 38");
    holding("Messenger, Gold").after("play Messenger, pass, buy Copper, buy Messenger", "active 2");
}

#[test]
fn miser_stores_coppers_and_pays_for_them() {
    holding("Throne Room, Miser, Copper")
        .after("play Throne Room, play Miser, choose 1, choose 2", "mat Copper; coins 1");
}

#[test]
fn page_grows_into_a_champion() {
    holding("Page")
        .after("play Page, pass, choose 1", "discards Treasure Hunter, Estate; supply Page 11");
    holding("Treasure Hunter")
        .with("Page")
        .seat(2)
        .zone("gained", "2 Copper")
        .after("play Treasure Hunter", "discards 2 Silver; coins 1")
        .then("pass, choose 1", "discards 2 Silver, Warrior");
    holding("Warrior")
        .with("Page")
        .seat(2)
        .deck("Silver")
        .after("play Warrior", "trash Silver; hand 2 Estate")
        .then("pass, choose 1", "discards 2 Estate, Hero");
    holding("Hero")
        .with("Page")
        .after("play Hero, gain Gold, pass, choose 1", "discards Gold, Champion");
}

#[test]
fn champion_gives_actions_and_immunity_for_good() {
    holding("Champion, 2 Smithy")
        .deck("40 Estate")
        .seat(2)
        .hand("Witch")
        .after("play Champion, play Smithy, play Smithy", "actions 1")
        .then("pass, play Witch, pass", "supply Curse 10; in_play Champion");
}

#[test]
fn peasant_grows_into_a_teacher() {
    holding("Peasant")
        .after("play Peasant", "coins 1; buys 2")
        .then("pass, choose 1", "discards Soldier");
    holding("Urchin, Soldier")
        .with("Peasant")
        .after("play Urchin, play Soldier, pass", "coins 3; seat 2 hand 3 Duchy");
    holding("Fugitive")
        .with("Peasant")
        .after("play Fugitive", "hand Estate")
        .then("pass, choose 1", "discards 2 Estate, Disciple");
    holding("Disciple, Smithy")
        .with("Peasant")
        .after("play Disciple, play Smithy", "hand 6 Estate; discards Smithy");
}

#[test]
fn teacher_places_a_token_on_a_pile_without_one() {
    holding("Teacher")
        .deck("Smithy, 9 Estate")
        .set("position.seat.1.placed.plus_buy=Moat")
        .after("play Teacher, pass, pass, choose 1, choose 2", "refuses name Moat")
        .then("name Smithy, play Smithy", "actions 1");
}

#[test]
fn port_comes_in_pairs() {
    holding("Port, 2 Gold").after("play Port", "actions 2").then("buy Port", "supply Port 10");
}

#[test]
fn ranger_draws_every_second_time() {
    holding("Village, 2 Ranger")
        .after("play Village, play Ranger", "hand Ranger, Estate; buys 2")
        .then("play Ranger", "hand 6 Estate");
}

#[test]
fn ratcatcher_is_called_to_trash() {
    holding("Ratcatcher").after("play Ratcatcher, pass, pass, choose 1", "trash Estate");
}

#[test]
fn raze_looks_at_a_card_for_each_coin() {
    holding("Raze")
        .deck("Curse, Duchy")
        .after("play Raze, choose 1, take Duchy", "hand Duchy; discards Curse; trash Raze");
    holding("Raze, Curse").after("play Raze, choose 2", "hand; trash Curse");
}

#[test]
fn relic_costs_the_others_a_card() {
    holding("Relic").after("play Relic", "coins 2").then("pass, pass", "seat 2 hand 4 Estate");
}

#[test]
fn royal_carriage_plays_an_action_again() {
    with_on_tavern("Royal Carriage", "Smithy").after("play Smithy, choose 1", "hand 6 Estate");
    holding("Royal Carriage")
        .after("play Royal Carriage", "actions 1; mat Royal Carriage; asks 1 buy");
}

#[test]
fn storyteller_turns_coins_into_cards() {
    holding("Storyteller, Gold, Silver")
        .after("play Storyteller, play Gold, play Silver", "hand 6 Estate; coins 0");
}

#[test]
fn swamp_hag_curses_each_purchase() {
    holding("Swamp Hag").after("play Swamp Hag, pass, buy Copper", "supply Curse 9; coins 3");
}

#[test]
fn transmogrify_is_called_to_upgrade_into_the_hand() {
    holding("Transmogrify")
        .after("play Transmogrify, pass, pass, choose 1, gain Silver", "coins 2; trash Estate");
}

#[test]
fn treasure_trove_gains_a_gold_and_a_copper() {
    holding("Treasure Trove").after("play Treasure Trove", "coins 2; discards Gold, Copper");
}

#[test]
fn wine_merchant_leaves_the_mat_for_two_coins_unspent() {
    holding("Wine Merchant")
        .after("play Wine Merchant", "coins 4; buys 2")
        .then("pass, choose 1", "discards Wine Merchant");
    holding("Wine Merchant").after("play Wine Merchant, buy Silver, pass", "mat Wine Merchant");
}

#[test]
fn alms_gains_with_no_treasure_in_play() {
    beside("Alms", "Copper").after("pass, buy Alms, gain Silver", "discards Silver, Copper");
    beside("Alms", "Copper").after("play all, buy Alms", "discards Copper");
}

#[test]
fn ball_gains_two_cards_and_takes_a_coin() {
    beside("Ball", "2 Gold")
        .deck("5 Copper")
        .after("buy Ball, gain Silver, gain Silver, pass", "coins 4");
}

#[test]
fn bonfire_trashes_coppers_in_play() {
    beside("Bonfire", "3 Copper")
        .after("play all, buy Bonfire, trash Copper, trash Copper", "trash 2 Copper");
}

#[test]
fn borrow_gives_a_coin_for_a_card() {
    beside("Borrow", "Copper")
        .after("buy Borrow", "coins 2; buys 1; refuses buy Borrow")
        .then("pass", "hand 4 Estate");
}

#[test]
fn expedition_draws_more_in_clean_up() {
    beside("Expedition", "Festival, 2 Silver")
        .after("play Festival, buy Expedition, buy Expedition", "hand 9 Estate");
}

#[test]
fn ferry_makes_a_pile_cheaper_in_its_owners_turns() {
    beside("Ferry", "Market, Gold")
        .after("play Market, buy Ferry, name Witch", "cost Witch 3")
        .then("pass", "cost Witch 5")
        .then("pass", "cost Witch 3");
}

#[test]
fn inheritance_makes_estates_play_a_card() {
    beside("Inheritance", "3 Gold")
        .after("buy Inheritance, name Village", "supply Village 9; mat Village")
        .then("pass, play Estate, play Estate", "actions 3; hand 5 Estate");
}

#[test]
fn lost_arts_adds_an_action() {
    beside("Lost Arts", "2 Gold")
        .deck("Smithy, 9 Estate")
        .after("buy Lost Arts, name Smithy, pass, play Smithy", "actions 1");
}

#[test]
fn mission_gives_a_turn_without_buying_cards() {
    beside("Mission", "2 Gold")
        .deck("5 Gold")
        .after("buy Mission", "active 1; moves buy Mission, pass")
        .then("buy Mission", "active 2");
}

#[test]
fn pathfinding_adds_a_card() {
    beside("Pathfinding", "3 Gold")
        .deck("Village, 9 Estate")
        .after("buy Pathfinding, name Village, pass, play Village", "hand 6 Estate");
}

#[test]
fn pilgrimage_copies_three_names_every_second_time() {
    beside("Pilgrimage", "2 Gold").after("buy Pilgrimage", "supply Gold 30");
    beside("Pilgrimage", "Ranger, 2 Gold")
        .after("play Ranger, buy Pilgrimage, gain Gold", "moves gain Ranger, pass");
}

#[test]
fn plan_trashes_on_each_gain_from_a_pile() {
    beside("Plan", "Market, 2 Gold").after(
        "play Market, play all, buy Plan, name Smithy, buy Smithy, trash Estate",
        "trash Estate",
    );
}

#[test]
fn quest_gains_a_gold_for_a_full_discard() {
    beside("Quest", "2 Curse").after("buy Quest, choose 2", "supply Gold 29");
    beside("Quest", "Curse").after("buy Quest, choose 2", "supply Gold 30");
}

#[test]
fn raid_gains_a_silver_for_each_in_play() {
    beside("Raid", "3 Silver")
        .after("play all, buy Raid", "supply Silver 37")
        .then("pass", "seat 2 hand 4 Estate");
}

#[test]
fn save_adds_a_card_to_the_next_hand() {
    beside("Save", "Copper, Duchy")
        .after("play all, buy Save", "refuses buy Save; aside Duchy")
        .then("pass", "hand 5 Estate, Duchy");
}

#[test]
fn scouting_party_discards_three_of_five() {
    beside("Scouting Party", "Silver").deck("3 Curse, 2 Gold").after(
        "buy Scouting Party, discard Curse, discard Curse, discard Curse",
        "top Gold, Gold; buys 1",
    );
}

#[test]
fn seaway_gains_an_action_and_adds_a_buy_to_it() {
    beside("Seaway", "2 Gold")
        .deck("Moat, 9 Estate")
        .after("buy Seaway, gain Moat, pass, play Moat", "buys 2");
}

#[test]
fn trade_turns_cards_into_silvers() {
    beside("Trade", "2 Gold, 2 Curse")
        .after("play all, buy Trade, trash Curse, trash Curse", "supply Silver 38");
}

#[test]
fn training_adds_a_coin() {
    beside("Training", "2 Gold")
        .deck("Moat, 9 Estate")
        .after("buy Training, name Moat, pass, play Moat", "coins 1");
}

#[test]
fn travelling_fair_puts_gains_on_the_deck() {
    beside("Travelling Fair", "2 Gold")
        .after("buy Travelling Fair, buy Silver, choose 1", "top Silver; buys 1");
}
