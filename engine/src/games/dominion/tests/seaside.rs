//! A scenario for each card of Seaside.

use super::expect::{among, holding};

#[test]
fn ambassador_returns_copies_and_hands_one_out() {
    let game = holding("Ambassador, 3 Curse");
    game.after(
        "play Ambassador, give Curse, give Curse",
        "hand Curse; supply Curse 11; seat 2 discards Curse",
    );
    game.after("play Ambassador, pass", "hand 3 Curse; supply Curse 9");
}

#[test]
fn astrolabe_pays_now_and_next_turn() {
    holding("Astrolabe")
        .after("play Astrolabe", "coins 1; buys 2")
        .then("pass, pass", "coins 1; buys 2; in_play Astrolabe");
}

#[test]
fn bazaar_is_a_village_that_pays() {
    holding("Bazaar").after("play Bazaar", "hand Estate; actions 2; coins 1");
}

#[test]
fn blockade_curses_those_who_gain_its_card_and_then_hands_that_over() {
    holding("Blockade")
        .seat(2)
        .hand("3 Copper")
        .after("play Blockade, gain Silver, pass", "aside Silver; in_play Blockade")
        .then("buy Silver", "seat 2 discards Silver, Curse, 3 Copper; aside; coins 2");
}

#[test]
fn caravan_draws_now_and_next_turn() {
    holding("Caravan")
        .after("play Caravan", "hand Estate; actions 1")
        .then("pass, pass", "hand 6 Estate");
}

#[test]
fn corsair_trashes_the_first_silver_or_gold_of_a_turn_after_it_pays() {
    holding("Corsair")
        .seat(2)
        .hand("Gold, 2 Silver")
        .after("play Corsair", "coins 2")
        .then("pass, play Silver, play all", "coins 7; trash Silver")
        .then("pass", "hand 6 Estate");
}

#[test]
fn cutpurse_takes_a_copper() {
    among(3, "Cutpurse")
        .seat(2)
        .hand("2 Copper, Gold")
        .after("play Cutpurse", "coins 2; seat 2 hand Copper, Gold; seat 3 hand 5 Duchy");
}

#[test]
fn embargo_curses_each_buy_from_its_pile() {
    holding("Embargo, Copper")
        .after("play Embargo, name Silver", "trash Embargo; coins 3")
        .then("buy Silver", "discards Curse, Silver, Copper");
}

#[test]
fn explorer_gains_gold_for_a_province_and_else_silver() {
    let game = holding("Explorer, Province");
    game.after("play Explorer, reveal Province", "hand Province, Gold");
    game.after("play Explorer, pass", "hand Province, Silver");
}

#[test]
fn fishing_village_gives_actions_and_coins_twice() {
    holding("Fishing Village")
        .after("play Fishing Village", "actions 2; coins 1")
        .then("pass, pass", "actions 2; coins 1");
}

#[test]
fn ghost_ship_leaves_three_cards_in_hand() {
    holding("Ghost Ship").after(
        "play Ghost Ship",
        "hand 2 Estate; seat 2 hand 3 Duchy; seat 2 top Duchy, Duchy, Estate",
    );
}

#[test]
fn haven_keeps_a_card_for_the_next_turn() {
    holding("Haven, Duchy")
        .after("play Haven, set aside Duchy, pass", "aside Duchy; in_play Haven")
        .then("pass", "hand Duchy, 5 Estate");
}

#[test]
fn island_takes_itself_and_a_card_out_of_the_deck() {
    holding("Island, Province")
        .deck("")
        .after("play Island, pass", "mat Island, Province; hand; points 8");
}

#[test]
fn lighthouse_blocks_until_its_owners_next_turn() {
    holding("Lighthouse")
        .seat(2)
        .hand("Witch")
        .after("play Lighthouse", "actions 1; coins 1")
        .then("pass, play Witch, pass", "discards; coins 1");
}

#[test]
fn lookout_trashes_one_and_discards_one_of_three() {
    holding("Lookout").deck("Gold, Curse, Duchy").after(
        "play Lookout, trash Curse, discard Duchy",
        "trash Curse; discards Duchy; deck Gold; actions 1",
    );
}

#[test]
fn merchant_ship_pays_twice() {
    holding("Merchant Ship").after("play Merchant Ship", "coins 2").then("pass, pass", "coins 2");
}

#[test]
fn monkey_draws_when_the_previous_player_gains() {
    holding("Monkey").after("play Monkey, pass, buy Copper", "hand 7 Estate");
    among(3, "Monkey").after("play Monkey, pass, buy Copper", "hand 5 Estate");
}

#[test]
fn native_village_stores_cards_and_takes_them_all_back() {
    holding("3 Native Village")
        .deck("Duchy, Curse")
        .after(
            "play Native Village, choose 1, play Native Village, choose 1",
            "mat Duchy, Curse; actions 3",
        )
        .then("play Native Village, choose 2", "mat; hand Duchy, Curse");
}

#[test]
fn navigator_discards_five_or_orders_them() {
    let game = holding("Navigator").deck("4 Estate, Gold, Duchy");
    game.after("play Navigator, choose 1", "coins 2; discards 4 Estate, Gold; deck Duchy");
    game.after(
        "play Navigator, choose 2, topdeck Gold",
        "top Estate, Estate, Estate, Estate, Gold",
    );
}

#[test]
fn outpost_gives_an_extra_turn_with_three_cards() {
    holding("Outpost")
        .after("play Outpost, pass", "asks 1 buy; hand 3 Estate; in_play Outpost")
        .then("pass", "asks 2 buy; hand 5 Estate; discards 3 Estate, Outpost");
}

#[test]
fn pearl_diver_may_bring_the_bottom_card_to_the_top() {
    let game = holding("Pearl Diver").deck("Estate, Duchy, Curse, Gold");
    game.after("play Pearl Diver, topdeck Gold", "top Gold, Duchy, Curse");
    game.after("play Pearl Diver, pass", "top Duchy; bottom Gold");
}

#[test]
fn pirate_gains_a_treasure_next_turn_and_can_be_played_on_any_gain_of_one() {
    holding("Pirate").after("play Pirate, pass, pass, gain Gold", "coins 3");
    holding("Duchy")
        .seat(2)
        .hand("Pirate")
        .after("buy Copper, reveal Pirate, gain Gold", "seat 2 in_play Pirate, Gold; asks 2 buy");
}

#[test]
fn pirate_ship_robs_for_tokens_and_is_paid_by_them() {
    holding("Village, 2 Pirate Ship")
        .seat(2)
        .deck("Gold, Copper")
        .after(
            "play Village, play Pirate Ship, choose 2, trash Gold",
            "trash Gold; seat 2 discards Copper",
        )
        .then("play Pirate Ship, choose 1", "coins 1");
}

#[test]
fn sailor_plays_one_gained_duration_and_may_trash_next_turn() {
    holding("Sailor, Market, 4 Gold")
        .with("Caravan")
        .after(
            "play Sailor, play Market, play all, buy Caravan, choose 1, buy Caravan",
            "in_play Sailor, Caravan; asks 2 buy",
        )
        .then("pass, use Caravan, trash Estate", "coins 2; hand 5 Estate");
}

#[test]
fn salvager_pays_the_cost_of_what_it_trashes() {
    holding("Salvager, Duchy").after("play Salvager", "coins 5; buys 2; trash Duchy");
}

#[test]
fn sea_chart_draws_a_copy_of_a_card_in_play() {
    holding("Sea Chart")
        .deck("Estate, Sea Chart, Duchy, Curse")
        .after("play Sea Chart, play Sea Chart", "hand Estate, Duchy; top Curse");
}

#[test]
fn sea_hag_puts_a_curse_on_the_deck() {
    holding("Sea Hag").after("play Sea Hag", "seat 2 discards Estate; seat 2 top Curse");
}

#[test]
fn sea_witch_curses_and_sifts_next_turn() {
    holding("Sea Witch")
        .after("play Sea Witch", "hand 2 Estate; seat 2 discards Curse")
        .then("pass, pass", "hand 5 Estate; discards 4 Estate");
}

#[test]
fn smugglers_copies_a_gain_of_the_previous_player_of_up_to_six_coins() {
    holding("Smugglers")
        .turn_of(2)
        .seat(2)
        .hand("Market, 4 Gold")
        .after("play Market, buy Province, buy Smithy, play Smugglers", "discards Smithy");
}

#[test]
fn tactician_gives_up_a_hand_for_a_large_one() {
    holding("Tactician, Duchy")
        .after("play Tactician, pass, pass", "hand 10 Estate; actions 2; buys 2");
}

#[test]
fn tide_pools_draws_now_and_discards_next_turn() {
    holding("Tide Pools")
        .after("play Tide Pools", "hand 3 Estate; actions 1")
        .then("pass, pass", "hand 3 Estate");
}

#[test]
fn treasure_map_needs_a_second() {
    holding("2 Treasure Map")
        .after("play Treasure Map", "trash 2 Treasure Map; top Gold, Gold, Gold, Gold, Estate");
    holding("Treasure Map").after("play Treasure Map", "trash Treasure Map; top Estate");
}

#[test]
fn treasury_may_stay_unless_a_victory_card_was_gained_in_the_buy_phase() {
    let game = holding("Treasury, Copper");
    game.after("play Treasury", "coins 2; actions 1")
        .then("pass, choose 1", "hand Treasury, 4 Estate");
    game.after("play Treasury, buy Estate", "asks 2 buy; hand 5 Estate");
}

#[test]
fn warehouse_draws_three_and_discards_three() {
    holding("Warehouse, Duchy").after(
        "play Warehouse, discard Estate, discard Estate, discard Estate",
        "hand Duchy; actions 1",
    );
}

#[test]
fn wharf_draws_and_gives_a_buy_twice() {
    holding("Wharf")
        .after("play Wharf", "hand 2 Estate; buys 2")
        .then("pass, pass", "hand 7 Estate; buys 2");
}

#[test]
fn sailor_is_used_up_before_the_card_that_it_plays() {
    holding("Sailor, Workshop").with("Blockade").with("Caravan").after(
        "play Sailor, play Workshop, gain Blockade, choose 1, gain Caravan",
        "in_play Sailor, Workshop, Blockade; asks 1 buy",
    );
}
