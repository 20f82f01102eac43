//! The corner cases of the expansions.

use super::expect::{among, holding};

#[test]
fn a_duration_stays_in_play_until_the_last_turn_in_which_it_acts_and_is_then_not_played() {
    holding("Wharf")
        .deck("2 Estate, Village, Conspirator, 20 Estate")
        .after("play Wharf, pass", "in_play Wharf; discards 2 Estate")
        .then(
            "pass, play Village, play Conspirator",
            "actions 1; in_play Wharf, Village, Conspirator",
        )
        .then("pass", "in_play");
}

#[test]
fn the_start_of_a_turn_comes_after_the_attacks_of_the_turn_before() {
    holding("Wharf")
        .seat(2)
        .hand("Militia")
        .after("play Wharf, pass, play Militia", "hand 3 Estate")
        .then("pass", "hand 5 Estate");
}

#[test]
fn the_owner_orders_what_is_due_as_a_turn_starts() {
    holding("Tide Pools, Wharf").after(
        "play Tide Pools, play Wharf, pass, pass",
        "asks 1 resolve; moves use Tide Pools, use Wharf",
    );
}

#[test]
fn the_card_that_repeats_a_duration_stays_with_it_and_no_other_does() {
    holding("Throne Room, Wharf")
        .after("play Throne Room, play Wharf, pass", "in_play Throne Room, Wharf")
        .then("pass", "hand 9 Estate; buys 3");
    holding("2 Throne Room, 2 Wharf").after(
        "play Throne Room, play Throne Room, play Wharf, play Wharf, pass",
        "in_play Throne Room, 2 Wharf",
    );
    holding("Vassal")
        .deck("Wharf, 20 Estate")
        .after("play Vassal, play Wharf, pass", "in_play Wharf");
}

#[test]
fn a_duration_that_sets_nothing_up_is_discarded_at_once() {
    holding("Tactician").after("play Tactician, pass", "in_play; discards Tactician");
    holding("Haven").deck("").after("play Haven, pass", "in_play");
    holding("Throne Room, Tactician, Duchy")
        .after("play Throne Room, play Tactician, pass, pass", "hand 10 Estate");
}

#[test]
fn immunity_is_settled_when_the_attack_is_played() {
    let game = holding("Corsair").seat(2).hand("Moat, Gold");
    game.after("play Corsair, reveal Moat, pass, pass, play all", "trash");
    game.after("play Corsair, pass, pass, pass, play all", "trash Gold");
}

#[test]
fn the_active_player_answers_a_gain_first() {
    holding("Pirate, Gold")
        .seat(2)
        .hand("Pirate")
        .after("pass, buy Silver", "asks 1 react")
        .then("pass", "asks 2 react");
}

#[test]
fn buying_sets_off_what_waits_for_a_buy_and_then_what_waits_for_a_gain() {
    holding("Talisman, Royal Seal").supply("Silver", 1).after(
        "play Talisman, play Royal Seal, buy Silver, choose 1",
        "hand Silver, 4 Estate; discards Talisman, Royal Seal; supply Silver 0",
    );
    holding("Hoard, Workshop").after("play Workshop, gain Estate, play Hoard", "discards Estate");
}

#[test]
fn an_empty_pile_gives_no_gain_and_a_gain_from_the_trash_is_one() {
    holding("Witch")
        .supply("Curse", 0)
        .seat(2)
        .hand("Watchtower")
        .after("play Witch", "asks 1 buy");
    holding("Lurker")
        .set("position.trash=Embassy")
        .with("Embassy")
        .after("play Lurker, choose 2", "seat 2 discards Silver");
}

#[test]
fn what_a_gain_does_is_no_attack_and_goes_on_though_the_card_is_trashed() {
    holding("2 Gold")
        .with("Ill-Gotten Gains")
        .seat(2)
        .hand("Moat")
        .after("buy Ill-Gotten Gains", "seat 2 discards Curse");
    holding("2 Gold, Watchtower").with("Cache").after(
        "pass, buy Cache, reveal Watchtower, choose 1, reveal Watchtower, choose 1, pass",
        "trash Cache, Copper; supply Copper 44",
    );
}

#[test]
fn cards_trashed_together_all_move_before_any_answers_that() {
    holding("Steward, Trail, Curse")
        .after("play Steward, choose 3, trash Trail", "trash Trail, Curse; asks 1 choose");
    holding("Lurker").with("Nomads").after("play Lurker, choose 1, trash Nomads", "coins 2");
}

#[test]
fn a_card_that_one_ability_has_moved_is_lost_to_the_next() {
    holding("Royal Seal, Watchtower, Copper").after(
        "pass, play Royal Seal, buy Silver, reveal Watchtower, choose 1",
        "trash Silver; asks 2 buy",
    );
    holding("Replace, Watchtower, Silver").after(
        "play Replace, trash Silver, gain Market, reveal Watchtower, choose 1",
        "trash Silver, Market; top Estate",
    );
}

#[test]
fn reactions_come_first_and_one_may_find_another() {
    holding("Minion")
        .seat(2)
        .hand("Secret Chamber, 2 Duchy")
        .deck("Moat, 9 Estate")
        .after("play Minion", "asks 2 react")
        .then(
            "reveal Secret Chamber, topdeck Duchy, topdeck Duchy, reveal Moat",
            "moves reveal Secret Chamber, pass",
        )
        .then("pass", "asks 1 choose");
}

#[test]
fn a_discard_is_answered_before_the_draw_and_a_moved_deck_is_no_discard() {
    holding("Cellar, Tunnel").deck("").after(
        "play Cellar, discard Tunnel, reveal Tunnel",
        "owned Cellar, Tunnel, Gold; discards",
    );
    holding("Chancellor")
        .deck("Tunnel")
        .after("play Chancellor, use Chancellor", "asks 1 buy; discards Tunnel");
}

#[test]
fn an_exchange_is_no_gain_and_a_returned_card_refills_a_pile() {
    holding("2 Gold, Trader")
        .with("Embassy")
        .after("pass, buy Embassy, reveal Trader", "supply Embassy 10; seat 2 discards Silver");
    holding("Ambassador, 2 Curse")
        .supply("Curse", 0)
        .after("play Ambassador, give Curse, give Curse", "supply Curse 1; empty_piles 0");
}

#[test]
fn throne_room_repeats_what_a_play_does_and_not_what_being_in_play_does() {
    holding("Throne Room, Highway").after("play Throne Room, play Highway", "cost Gold 4");
    holding("2 King's Court, 3 Bridge").after(
        "play King's Court, play King's Court, play Bridge, play Bridge, play Bridge",
        "coins 9; buys 10; cost Province 0",
    );
    holding("Throne Room, Goons")
        .after("play Throne Room, play Goons", "coins 4; buys 3")
        .then("buy Copper", "tokens 1");
    holding("Village, 2 Goons").after(
        "play Village, play Goons, play Goons, buy Copper, buy Copper, buy Copper",
        "tokens 6",
    );
    holding("Throne Room, Conspirator")
        .after("play Throne Room, play Conspirator", "hand Estate; actions 1; coins 4");
    holding("Throne Room, Mining Village").after(
        "play Throne Room, play Mining Village, choose 1",
        "hand 2 Estate; actions 4; coins 2",
    );
    holding("Throne Room, Island, 2 Duchy")
        .after("play Throne Room, play Island", "mat Island, 2 Duchy");
    holding("Throne Room, Embargo")
        .after("play Throne Room, play Embargo, name Silver", "coins 4; asks 1 buy");
    holding("Throne Room, 3 Treasure Map")
        .after("play Throne Room, play Treasure Map", "trash 3 Treasure Map; supply Gold 26");
    holding("Tiara, Fool's Gold").after("play Tiara, play Fool's Gold", "coins 5");
}

#[test]
fn a_cost_has_three_parts() {
    const BREW: &str = "cards.Flask = { cost = 4, types = ['Treasure'], effects = ['potions 1'] }\ncards.Imp = { cost = 3, potions = 1, types = ['Action'] }\ncards.Hulk = { cost = 4, potions = 1, types = ['Action'] }\ncards.Crane = { cost = 0, debt = 8, types = ['Action'] }";
    holding("Workshop").rules(BREW).after("play Workshop", "refuses gain Imp; refuses gain Crane");
    holding("Remodel, Imp")
        .rules(BREW)
        .after("play Remodel", "allows gain Hulk; allows gain Duchy");
    holding("Upgrade").deck("Imp").rules(BREW).after("play Upgrade", "discards Hulk");
    holding("Dame Sylvia")
        .rules(BREW)
        .seat(2)
        .deck("Imp, Copper")
        .after("play Dame Sylvia", "trash");
    holding("Saboteur").rules(BREW).seat(2).deck("Imp").after("play Saboteur", "trash Imp");
    holding("Market, 2 Gold, Flask")
        .rules(BREW)
        .after("play Market, play Flask, buy Imp", "coins 4; refuses buy Imp");
    holding("2 Silver")
        .rules(BREW)
        .deck("3 Silver, 9 Estate")
        .after("buy Crane", "debt 4")
        .then("pass", "allows buy Estate; refuses buy Silver")
        .then("pass", "debt 0");
}

#[test]
fn reductions_add_up_and_stop_at_nothing_and_spare_events() {
    holding("Highway, Workshop")
        .set("kingdom=Delve")
        .after("play Highway, play Workshop", "allows gain Duchy; cost Delve 2");
    holding("Highway, Salvager").deck("Province").after("play Highway, play Salvager", "coins 7");
    holding("Highway, Upgrade")
        .deck("2 Copper")
        .after("play Highway, play Upgrade", "allows gain Estate");
    holding("2 Highway, Dame Sylvia")
        .seat(2)
        .deck("Province, Silver")
        .after("play Highway, play Highway, play Dame Sylvia", "trash Province");
    holding("Village, Remodel, Peddler")
        .deck("")
        .after("play Village, play Remodel", "allows gain Province");
}

#[test]
fn only_the_top_card_of_a_mixed_pile_is_for_sale() {
    holding("Market, 4 Gold")
        .supply("Sir Martin", 10)
        .after("play Market", "allows buy Sir Martin; refuses buy Dame Anna")
        .then("buy Sir Martin", "refuses buy Sir Martin; empty_piles 0");
    holding("Ambassador, Dame Anna")
        .supply("Sir Martin", 9)
        .after("play Ambassador, give Dame Anna", "seat 2 discards Dame Anna; supply Sir Martin 9");
}

#[test]
fn a_card_has_all_its_types_at_once() {
    holding("Ironworks")
        .with("Great Hall")
        .after("play Ironworks, gain Great Hall", "actions 1; hand Estate; supply Great Hall 7");
}

#[test]
fn what_is_set_aside_is_owned() {
    holding("Haven, Gardens").deck("8 Copper").after("play Haven, set aside Gardens", "points 1");
    among(3, "Village, 2 Pirate Ship").seat(2).deck("Gold").seat(3).deck("Gold").after(
        "play Village, play Pirate Ship, choose 2, play Pirate Ship, choose 1",
        "coins 1; trash 2 Gold",
    );
}

#[test]
fn a_ban_on_buying_is_none_on_gaining() {
    holding("Remodel, Smithy, Copper")
        .with("Grand Market")
        .after("play Remodel, trash Smithy", "allows gain Grand Market");
    holding("Village, Embargo, Workshop").after(
        "play Village, play Embargo, name Silver, play Workshop, gain Silver",
        "discards Silver",
    );
}

#[test]
fn treasures_are_played_in_any_order_and_may_be_held_back() {
    let game = holding("Copper, Silver, 2 Bank");
    game.after("play Copper, play Silver, play Bank, play Bank", "coins 10");
    game.after("pass", "coins 0; hand Copper, Silver, 2 Bank; refuses play Bank");
    holding("Merchant, Crystal Ball, Silver")
        .deck("Estate, Merchant, Estate")
        .after("play Merchant, play Silver, play Crystal Ball, choose 3", "coins 4");
}

#[test]
fn nobody_gets_a_third_turn_in_a_row_and_extra_turns_are_not_counted() {
    holding("Village, 2 Outpost")
        .deck("Estate, Outpost, 20 Estate")
        .after("play Village, play Outpost, play Outpost, pass", "asks 1 play; turns 1")
        .then("play Outpost, pass", "asks 2 buy; hand 3 Estate; in_play Outpost")
        .then("pass", "in_play");
}

#[test]
fn the_game_ends_before_a_turn_that_is_owed() {
    let game = holding("Outpost, 3 Gold")
        .supply("Province", 1)
        .after("play Outpost, buy Province", "turns 1");
    assert_eq!(game.outcome(), Some(("provinces", vec![2])));
}

#[test]
fn a_player_without_a_card_is_left_out_of_a_pass() {
    among(3, "Masquerade, Curse").seat(2).hand("").after(
        "play Masquerade, give Curse, pass",
        "seat 2 hand; seat 3 hand Curse, 4 Duchy; hand 2 Estate, Duchy",
    );
}

#[test]
fn attacks_go_on_when_the_curses_are_gone() {
    holding("Torturer").supply("Curse", 0).after("play Torturer, choose 2", "seat 2 hand 5 Duchy");
    holding("Sea Hag").supply("Curse", 0).after("play Sea Hag", "seat 2 discards Estate");
    holding("Mountebank").supply("Curse", 0).after("play Mountebank", "seat 2 discards Copper");
    holding("Swindler")
        .seat(2)
        .deck("Province")
        .supply("Province", 0)
        .supply("Moat", 1)
        .set("position.gained=1")
        .after("play Swindler", "trash Province; seat 2 discards");
}

#[test]
fn a_card_played_in_anothers_turn_loses_its_actions_and_is_discarded_with_that_turn() {
    holding("Militia")
        .seat(2)
        .hand("Trail, 3 Duchy")
        .after(
            "play Militia, discard Trail, reveal Trail",
            "actions 0; seat 2 in_play Trail; seat 2 hand 3 Duchy, Estate",
        )
        .then("pass", "seat 2 in_play; seat 2 discards Trail; actions 1");
}

#[test]
fn an_event_is_no_card() {
    holding("Goons")
        .set("kingdom=Delve")
        .after("play Goons, buy Delve", "tokens 0; owned Goons, Silver, 20 Estate; buys 2");
}
