//! A scenario for each card of Hinterlands.

use super::expect::{among, holding};

#[test]
fn berserker_gains_a_cheaper_card_and_plays_itself_if_gained_with_an_action_in_play() {
    holding("Berserker")
        .after("play Berserker", "refuses gain Duchy")
        .then("gain Smithy", "seat 2 hand 3 Duchy");
    holding("Village, 2 Gold")
        .with("Berserker")
        .after("play Village, buy Berserker, gain Silver", "seat 2 hand 3 Duchy");
    holding("2 Gold").with("Berserker").after("buy Berserker", "seat 2 hand 5 Duchy");
}

#[test]
fn border_village_comes_with_a_cheaper_card() {
    holding("Border Village, 2 Gold")
        .after("play Border Village", "actions 2; hand Estate")
        .then("buy Border Village", "allows gain Duchy; refuses gain Gold");
}

#[test]
fn cache_comes_with_two_coppers() {
    holding("2 Cache").after("", "coins 6").then("buy Cache", "supply Copper 44");
}

#[test]
fn cartographer_discards_any_of_four_and_orders_the_rest() {
    holding("Cartographer").deck("Estate, Curse, Gold, Duchy, Silver").after(
        "play Cartographer, discard Curse, discard Duchy, pass, topdeck Silver",
        "top Gold, Silver; discards Curse, Duchy",
    );
}

#[test]
fn cauldron_curses_at_the_third_action_gained() {
    holding("2 Cauldron, 2 Silver")
        .after("play Cauldron, play Cauldron, buy Moat, buy Moat", "supply Curse 10")
        .then("buy Moat", "supply Curse 8");
}

#[test]
fn crossroads_draws_for_victory_cards_and_gives_actions_once() {
    holding("2 Crossroads, Duchy")
        .after("play Crossroads", "hand Crossroads, Duchy, Estate; actions 3")
        .then("play Crossroads", "hand Duchy, 3 Estate; actions 2");
}

#[test]
fn develop_gains_a_dearer_and_a_cheaper_card_onto_the_deck_in_either_order() {
    let game = holding("Develop, Smithy");
    game.after("play Develop, choose 1, gain Market, gain Silver", "top Silver, Market");
    game.after("play Develop, choose 2, gain Silver, gain Market", "top Market, Silver");
}

#[test]
fn duchess_lets_all_sift_and_comes_with_a_duchy() {
    holding("Duchess, Gold")
        .after("play Duchess, discard Estate, pass", "coins 5; discards Estate; seat 2 discards")
        .then("buy Duchy, choose 1", "supply Duchess 9");
}

#[test]
fn embassy_draws_five_and_gives_the_others_a_silver_when_gained() {
    holding("Embassy, 2 Gold").after(
        "play Embassy, discard Estate, discard Estate, discard Estate, buy Embassy",
        "seat 2 discards Silver",
    );
}

#[test]
fn farmland_upgrades_a_card_by_exactly_two_when_gained() {
    holding("2 Gold, Smithy")
        .with("Farmland")
        .after("pass, play all, buy Farmland", "refuses gain Farmland; refuses gain Duchy")
        .then("gain Gold", "trash Smithy; points 22");
}

#[test]
fn fools_gold_pays_four_after_the_first_and_turns_to_gold_when_another_gains_a_province() {
    holding("3 Fool's Gold")
        .seat(2)
        .hand("Fool's Gold")
        .after("play Fool's Gold, play Fool's Gold, play Fool's Gold", "coins 9")
        .then("buy Province, reveal Fool's Gold", "seat 2 top Gold; trash Fool's Gold");
}

#[test]
fn guard_dog_draws_more_to_a_small_hand_and_plays_itself_before_an_attack() {
    holding("Guard Dog, 4 Duchy").after("play Guard Dog", "hand 4 Duchy, 2 Estate");
    holding("Witch").seat(2).hand("Guard Dog, 3 Duchy").after(
        "play Witch, reveal Guard Dog",
        "seat 2 hand 3 Duchy, 4 Estate; seat 2 discards Curse",
    );
}

#[test]
fn haggler_adds_a_cheaper_card_that_is_no_victory_card_to_each_buy() {
    holding("Haggler, 2 Gold")
        .after("play Haggler, buy Province", "refuses gain Duchy; allows gain Gold")
        .then("gain Gold", "asks 2 buy");
}

#[test]
fn highway_makes_cards_cheaper() {
    holding("Highway").after("play Highway", "cost Gold 5; actions 1; hand Estate");
}

#[test]
fn ill_gotten_gains_may_gain_a_copper_and_curses_when_gained() {
    holding("Ill-Gotten Gains, Gold")
        .after("play Ill-Gotten Gains, choose 1", "coins 5")
        .then("buy Ill-Gotten Gains", "seat 2 discards Curse");
}

#[test]
fn inn_shuffles_discarded_actions_into_the_deck_when_gained() {
    holding("Inn").after("play Inn", "actions 2; hand; discards 2 Estate");
    holding("Market, 2 Gold")
        .with("Inn")
        .deck("Estate")
        .discards("Smithy, Silver")
        .after("play Market, buy Inn", "moves topdeck Smithy, topdeck Inn, pass")
        .then("topdeck Smithy, topdeck Inn", "deck Smithy, Inn; top; discards Silver");
}

#[test]
fn jack_of_all_trades_does_four_things() {
    holding("Jack of All Trades, Copper")
        .after("play Jack of All Trades, discard Estate", "moves trash Estate, pass")
        .then("trash Estate", "hand Copper, 3 Estate; discards Silver, Estate");
}

#[test]
fn mandarin_puts_a_card_back_and_the_treasures_in_play_when_gained() {
    holding("Mandarin, Duchy").after("play Mandarin", "coins 3; top Duchy");
    holding("2 Gold").with("Mandarin").after("play all, buy Mandarin", "hand 2 Gold, 3 Estate");
}

#[test]
fn margrave_has_the_others_draw_and_then_discard_to_three() {
    holding("Margrave").after(
        "play Margrave, discard Duchy, discard Duchy, discard Duchy",
        "buys 2; seat 2 hand 2 Duchy, Estate",
    );
}

#[test]
fn noble_brigand_robs_silver_and_gold_when_played_or_bought() {
    among(3, "Noble Brigand").seat(2).deck("Gold, Silver").after(
        "play Noble Brigand, trash Gold",
        "coins 1; discards Gold; seat 2 discards Silver; seat 3 discards 2 Estate, Copper",
    );
    holding("2 Silver").with("Noble Brigand").seat(2).deck("Copper, Silver").after(
        "buy Noble Brigand",
        "owned 3 Silver, Noble Brigand, 20 Estate; seat 2 discards Copper",
    );
}

#[test]
fn nomad_camp_is_gained_onto_the_deck() {
    holding("Nomad Camp, Silver")
        .after("play Nomad Camp, buy Nomad Camp", "top Nomad Camp; buys 1");
}

#[test]
fn nomads_pays_when_gained_or_trashed() {
    holding("Nomads, Silver").after("play Nomads, buy Nomads", "coins 2; buys 1");
    holding("Chapel, Nomads").after("play Chapel, trash Nomads", "coins 2");
}

#[test]
fn oasis_pays_for_a_discard() {
    holding("Oasis").after("play Oasis", "coins 1; actions 1; discards Estate");
}

#[test]
fn oracle_decides_on_the_top_two_cards_of_everyone() {
    holding("Oracle")
        .deck("2 Curse, 2 Duchy")
        .after("play Oracle, choose 1", "asks 1 choose")
        .then("choose 2", "hand 2 Duchy; seat 2 discards");
}

#[test]
fn scheme_keeps_an_action_that_is_discarded_from_play() {
    holding("Scheme, Wharf")
        .after("play Scheme, play Wharf, pass", "moves topdeck Scheme, pass")
        .then("topdeck Scheme", "hand Scheme, 4 Estate");
}

#[test]
fn silk_road_scores_for_every_four_victory_cards() {
    holding("2 Silk Road").deck("6 Estate").after("", "points 10");
}

#[test]
fn souk_pays_less_for_each_card_in_hand_and_trashes_when_gained() {
    holding("Souk, 2 Curse")
        .after("play Souk", "coins 5; buys 2")
        .then("buy Souk, trash Curse, trash Curse", "trash 2 Curse");
    holding("Souk, 9 Curse").after("play Souk", "coins 0");
}

#[test]
fn spice_merchant_trashes_a_treasure_for_one_of_two_rewards() {
    let game = holding("Spice Merchant, Copper");
    game.after("play Spice Merchant, trash Copper, choose 1", "hand 2 Estate; actions 1");
    game.after("play Spice Merchant, trash Copper, choose 2", "coins 2; buys 2");
}

#[test]
fn stables_draws_for_a_discarded_treasure() {
    let game = holding("Stables, Copper");
    game.after("play Stables, discard Copper", "hand 3 Estate; actions 1");
    game.after("play Stables, pass", "hand Copper; actions 0");
}

#[test]
fn trader_gains_silvers_for_a_cost_and_swaps_a_gain_for_one() {
    holding("Trader, Duchy").after("play Trader", "discards 5 Silver");
    holding("Witch")
        .seat(2)
        .hand("Trader")
        .after("play Witch, reveal Trader", "seat 2 discards Silver; supply Curse 10");
}

#[test]
fn trail_may_be_played_when_gained_or_trashed_or_discarded() {
    holding("Workshop").with("Trail").after(
        "play Workshop, gain Trail, choose 1",
        "actions 1; hand Estate; in_play Workshop, Trail",
    );
    holding("Chapel, Trail")
        .after("play Chapel, trash Trail, choose 1", "trash; in_play Chapel, Trail");
    holding("Oasis, Trail")
        .after("play Oasis, discard Trail, reveal Trail", "actions 2; hand 2 Estate");
}

#[test]
fn tunnel_gains_a_gold_when_discarded_outside_clean_up() {
    holding("Militia").seat(2).hand("2 Tunnel, 3 Duchy").after(
        "play Militia, discard Tunnel, discard Tunnel, reveal Tunnel, pass",
        "seat 2 discards 2 Tunnel, Gold",
    );
    holding("Tunnel").after("pass", "discards Tunnel; points 22");
}

#[test]
fn weaver_gains_two_silvers_or_a_cheap_card_and_may_be_played_when_discarded() {
    holding("Weaver").after("play Weaver, choose 1", "discards 2 Silver");
    holding("Oasis, Weaver").after(
        "play Oasis, discard Weaver, reveal Weaver, choose 2, gain Smithy",
        "discards Smithy; actions 1",
    );
}

#[test]
fn wheelwright_gains_an_action_up_to_the_cost_of_its_discard() {
    holding("Wheelwright, Duchy").after(
        "play Wheelwright, discard Duchy",
        "allows gain Market; refuses gain Silver; refuses gain Artisan",
    );
}

#[test]
fn witchs_hut_curses_if_it_discards_two_actions() {
    let game = holding("Witch's Hut, 2 Moat");
    game.after(
        "play Witch's Hut, discard Moat, discard Moat",
        "seat 2 discards Curse; hand 4 Estate",
    );
    game.after("play Witch's Hut, discard Moat, discard Estate", "seat 2 discards");
}

#[test]
fn noble_brigand_gains_just_what_it_trashed_whatever_the_victim_does() {
    holding("Noble Brigand")
        .seat(2)
        .deck("Gold, Trail, 5 Estate")
        .after("play Noble Brigand, reveal Trail", "discards Gold");
    holding("Noble Brigand")
        .seat(2)
        .hand("Watchtower")
        .after("play Noble Brigand, reveal Watchtower, choose 1", "discards; trash Copper");
}
