//! The rulings on how the cards from Alchemy on meet others.

use super::expect::{among, beside, holding, with_on_tavern};
use super::scenario::{Play, Scenario};

#[test]
fn a_card_that_plays_a_duration_again_stays_with_it() {
    with_on_tavern("Royal Carriage", "Wharf")
        .deck("40 Estate")
        .after("play Wharf, choose 1, pass", "in_play Wharf, Royal Carriage")
        .then("pass", "hand 9 Estate");
    holding("Disciple, Wharf")
        .with("Peasant")
        .after("play Disciple, play Wharf, pass", "in_play Disciple, Wharf");
    holding("Herald").deck("Estate, Wharf, 9 Estate").after("play Herald, pass", "in_play Wharf");
}

#[test]
fn a_moat_covers_what_an_attack_does_later() {
    holding("Swamp Hag")
        .seat(2)
        .hand("Moat")
        .after("play Swamp Hag, reveal Moat, pass, pass, buy Copper", "supply Curse 10");
    holding("Enchantress")
        .seat(2)
        .hand("Moat")
        .after("play Enchantress, reveal Moat, pass, play Moat", "seat 2 hand 2 Estate");
}

#[test]
fn cards_that_are_trashed_together_all_move_first() {
    holding("Chapel, Rats, Curse")
        .after("play Chapel, trash Rats", "moves trash Curse, pass")
        .then("trash Curse", "hand Estate");
    holding("Upgrade, Rats").after("play Upgrade, trash Rats", "hand 2 Estate; asks 1 gain");
}

#[test]
fn trashing_from_the_supply_sets_off_only_the_cards_own_ability() {
    holding("Lurker, Market Square")
        .with("Cultist")
        .after("play Lurker, choose 1, trash Cultist", "hand Market Square, 3 Estate; asks 1 play");
}

#[test]
fn procession_gains_even_if_it_has_lost_track() {
    holding("Procession, Fortress")
        .after("play Procession, play Fortress, gain Market", "hand Fortress, 2 Estate");
    holding("Procession, Island")
        .after("play Procession, play Island, gain Market", "mat Island; trash");
}

#[test]
fn what_moves_itself_does_so_once() {
    holding("Throne Room, Madman, Duchy")
        .after("play Throne Room, play Madman", "actions 4; hand Duchy, Estate");
    holding("Counterfeit, Spoils").after("play Counterfeit, play Spoils", "coins 7; trash");
    holding("Counterfeit, Fool's Gold").after("play Counterfeit, play Fool's Gold", "coins 6");
    holding("Throne Room, Guide")
        .after("play Throne Room, play Guide", "hand 2 Estate; actions 2; mat Guide");
}

#[test]
fn costs_have_three_parts() {
    holding("Workshop")
        .with("Vineyard, Engineer")
        .after("play Workshop", "refuses gain Vineyard; refuses gain Engineer");
    holding("Remodel, Familiar")
        .with("Golem")
        .after("play Remodel", "allows gain Golem; allows gain Duchy; refuses gain Gold");
    holding("Upgrade, Familiar")
        .with("Golem")
        .after("play Upgrade, trash Familiar", "discards Golem");
    holding("Sage").deck("Familiar").after("play Sage", "hand Familiar");
    holding("Rogue").seat(2).deck("Familiar, Estate").after("play Rogue", "trash");
}

#[test]
fn two_potions_buy_two_cards() {
    holding("2 Potion, 2 Gold, Woodcutter").with("Familiar").after(
        "play Woodcutter, play Potion, play Potion, buy Familiar, buy Familiar",
        "supply Familiar 8",
    );
    holding("Potion, 2 Gold, Woodcutter")
        .with("Familiar")
        .after("play Woodcutter, play Potion, buy Familiar", "refuses buy Familiar");
}

#[test]
fn only_a_card_that_names_a_pile_outside_the_supply_gets_from_it() {
    holding("Workshop").with("Bandit Camp").after("play Workshop", "refuses gain Spoils");
    holding("Mint, Spoils").after("play Mint, gain Spoils", "discards");
    holding("Hero").with("Bandit Camp").after("play Hero", "refuses gain Spoils");
}

#[test]
fn coffers_can_be_spent_ahead_of_a_purchase() {
    holding("Baker, Fortune")
        .after("play Baker, spend coffers, play Fortune", "coins 2; coffers 0");
}

#[test]
fn an_overpayment_can_hold_a_potion() {
    holding("Gold, Silver, Potion")
        .with("Stonemason, Familiar")
        .after("play Potion, buy Stonemason, choose 3, choose 1", "supply Familiar 8");
}

#[test]
fn a_steered_player_loses_nothing_trashed_and_takes_no_debt() {
    holding("Possession")
        .with("Engineer")
        .seat(2)
        .hand("Chapel, Curse")
        .after("play Possession, pass, play Chapel, trash Curse", "trash")
        .then("buy Engineer", "debt 4; seat 2 debt 0; seat 2 discards Chapel, Curse");
}

#[test]
fn a_steered_player_keeps_tokens_gains_nothing_and_attacks_the_possessor() {
    holding("Possession").seat(2).hand("Village, Monument, Ironworks").after(
        "play Possession, pass, play Village, play Monument, play Ironworks, gain Silver",
        "seat 2 tokens 1; coins 2; discards Possession, Silver",
    );
    holding("Possession")
        .seat(2)
        .hand("Witch")
        .after("play Possession, pass, play Witch", "discards Possession, Curse");
}

#[test]
fn two_possessions_give_one_turn() {
    holding("Throne Room, Possession")
        .after("play Throne Room, play Possession, pass, pass", "asks 2 buy")
        .then("pass", "active 1");
}

#[test]
fn a_purchase_at_the_black_market_is_no_buy_phase() {
    holding("Village, Goons, Black Market, Gold")
        .set("black_market=Peddler")
        .after("play Village, play Goons, play Black Market, play Gold", "refuses buy Peddler");
    holding("Village, Goons, Black Market")
        .set("black_market=Baron")
        .after("play Village, play Goons, play Black Market, buy Baron", "tokens 1");
}

#[test]
fn a_commanded_card_cannot_move_itself() {
    holding("Band of Misfits")
        .with("Mining Village")
        .after("play Band of Misfits, play Mining Village", "coins 0; asks 1 buy");
    holding("Band of Misfits").after("play Band of Misfits, play Feast, gain Duchy", "trash");
    holding("Band of Misfits").with("Guide").after("play Band of Misfits, play Guide", "mat");
    holding("Village, Band of Misfits")
        .with("Conspirator")
        .after("play Village, play Band of Misfits, play Conspirator", "actions 2");
}

#[test]
fn an_event_is_no_card() {
    beside("Delve", "Goons, Highway")
        .after("play Highway, play Goons, buy Delve", "tokens 0; coins 0");
}

#[test]
fn the_card_token_takes_the_next_card_drawn_but_spares_a_fill() {
    holding("Relic")
        .seat(2)
        .hand("Sage, Smithy")
        .deck("Duchy, 9 Estate")
        .after("play Relic, pass, play Sage", "seat 2 hand Smithy, Duchy")
        .then("play Smithy", "seat 2 hand Duchy, 2 Estate");
    holding("Relic")
        .seat(2)
        .hand("Watchtower")
        .after("play Relic, pass, play Watchtower", "seat 2 hand 6 Estate")
        .then("pass", "seat 2 hand 5 Estate");
}

#[test]
fn a_token_on_a_pile_serves_each_play_of_its_owner() {
    holding("Throne Room, Moat")
        .set("kingdom=Training")
        .set("position.seat.1.placed.plus_coin=Moat")
        .seat(2)
        .hand("Moat")
        .after("play Throne Room, play Moat", "coins 2")
        .then("pass, play Moat", "coins 0");
}

#[test]
fn inherited_estates_are_actions_only_in_their_heirs_turns() {
    beside("Inheritance", "3 Gold")
        .deck("Vineyard, 9 Estate")
        .seat(2)
        .hand("Estate")
        .after("buy Inheritance, name Village", "asks 2 buy; points 9")
        .then("pass", "asks 1 play; points 9")
        .then("pass", "refuses buy Inheritance");
}

#[test]
fn debt_bars_all_purchases_until_it_is_repaid() {
    holding("2 Silver")
        .with("City Quarter")
        .deck("2 Gold, 9 Estate")
        .after("buy City Quarter", "debt 4")
        .then("pass", "coins 6; debt 4; allows buy Estate; refuses buy Silver")
        .then("buy Estate", "debt 0");
    holding("Market")
        .with("Engineer")
        .after("play Market, buy Engineer", "moves repay debt, pass")
        .then("repay debt", "debt 3; moves pass");
}

#[test]
fn debt_is_repaid_when_its_owner_likes() {
    let indebted = |game: Scenario| game.set("kingdom=Engineer").set("position.seat.1.debt=3");
    let merchant = indebted(with_on_tavern("Wine Merchant", "Silver"));
    merchant.after("pass, choose 1", "mat; debt 1");
    merchant.after("repay debt, pass", "mat Wine Merchant; debt 1; active 2");
    indebted(holding("Festival, Storyteller"))
        .after("play Festival, repay debt, play Storyteller", "debt 2; hand 2 Estate");
}

#[test]
fn a_possessor_need_not_repay_the_steered_players_debt() {
    let game = holding("Possession").set("kingdom=Engineer").set("position.seat.2.debt=3");
    let game = game.seat(2).hand("Gold");
    game.after("play Possession, pass, pass", "seat 2 debt 3");
    game.after("play Possession, pass, buy Copper", "seat 2 debt 0");
}

#[test]
fn a_split_pile_shows_only_its_top_card() {
    holding("Market, 3 Gold")
        .set("kingdom=Patrician")
        .set("position.trash=4 Patrician")
        .after("play Market", "refuses buy Emporium")
        .then("buy Patrician", "allows buy Emporium; empty_piles 0");
}

#[test]
fn a_landmark_counts_in_a_losing_end() {
    let last =
        |game: Scenario| game.supply("Province", 1).seat(2).hand("Duchy").deck("Estate").start();
    let loses =
        |game: Play| game.view(1).would_end_in_loss(game.game.cards().named("Province").unwrap());
    assert!(!loses(last(holding("3 Gold").deck(""))));
    assert!(loses(last(beside("Bandit Fort", "3 Gold").deck(""))));
}

#[test]
fn an_enchanted_card_keeps_its_token_and_sets_nothing_up() {
    holding("Enchantress")
        .set("kingdom=Training")
        .seat(2)
        .hand("Wharf")
        .set("position.seat.2.placed.plus_coin=Wharf")
        .after("play Enchantress, pass, play Wharf", "coins 1; seat 2 hand Estate")
        .then("pass", "seat 2 in_play");
}

#[test]
fn a_card_does_not_answer_its_own_play() {
    holding("Throne Room, Urchin").after("play Throne Room, play Urchin", "discards; asks 1 buy");
    holding("2 Urchin").after("play Urchin, play Urchin, pass", "discards; asks 1 buy");
}

#[test]
fn what_comes_into_force_as_a_turn_starts_is_in_time_for_that_start() {
    beside("Summon", "2 Gold")
        .with("Ratcatcher")
        .after("buy Summon, gain Ratcatcher, pass, choose 1", "trash Estate; in_play Ratcatcher");
    holding("2 Silver, Hireling")
        .with("Farmhands")
        .after("pass, play all, buy Farmhands, set aside Hireling, pass", "hand 6 Estate")
        .then("pass, pass", "hand 6 Estate");
}

#[test]
fn a_soldier_that_is_not_in_play_pays_in_full() {
    holding("Prince, Soldier").after("play Prince, set aside Soldier, pass, pass", "coins 2");
}

#[test]
fn a_possessor_has_not_bought_what_the_steered_player_has() {
    holding("Possession")
        .seat(2)
        .zone("lasting", "Wharf")
        .after("play Possession, pass", "seat 2 hand 5 Duchy, 2 Estate")
        .then("pass", "seat 2 hand 5 Estate; asks 2 buy");
    among(3, "Possession")
        .seat(3)
        .zone("lasting", "Swamp Hag")
        .after("play Possession, pass, buy Copper", "discards Possession, Copper");
}

#[test]
fn a_turn_after_a_steered_one_is_the_second_in_a_row() {
    holding("Possession")
        .seat(2)
        .deck("Outpost, 9 Estate")
        .after("play Possession, pass, pass, play Outpost, pass", "active 1; seat 2 hand 3 Estate");
}

#[test]
fn a_card_that_a_steered_player_returns_is_lost() {
    holding("Possession")
        .seat(2)
        .hand("Spoils")
        .after("play Possession, pass, play Spoils, pass", "seat 2 owned 20 Estate");
}

#[test]
fn a_card_from_the_black_market_has_no_pile() {
    let market = |cards| holding("Black Market, 2 Gold").set(&format!("black_market={cards}"));
    holding("Farmers' Market")
        .set("black_market=Farmers' Market")
        .after("play Farmers' Market", "coins 0; buys 2");
    holding("Page").set("black_market=Page").after("play Page, pass", "discards Page, Estate");
    market("Masterpiece").after(
        "play Black Market, play Gold, pass, buy Masterpiece, choose 2",
        "discards Masterpiece, 2 Silver; coins 3",
    );
}

#[test]
fn one_token_on_a_pile_goes_to_one_landmark() {
    beside("Aqueduct,Defiled Shrine", "2 Gold")
        .with("Crown")
        .set("position.pile_tokens.Crown.victory=1")
        .after("buy Crown, use Aqueduct", "pool Aqueduct 1; pool Defiled Shrine 0");
}

#[test]
fn inherited_estates_are_no_action_pile() {
    beside("Inheritance,Ferry", "4 Gold, Market")
        .after("play Market, buy Inheritance, name Village, buy Ferry", "refuses name Estate");
}

#[test]
fn an_inherited_estate_keeps_its_cost_and_gets_no_ability() {
    beside("Inheritance", "3 Gold, Market")
        .with("Port")
        .after("play Market, buy Inheritance, name Port", "cost Estate 2; size 25")
        .then("buy Estate", "supply Port 11");
}

#[test]
fn expeditions_add_to_the_hand_of_an_outpost() {
    beside("Expedition", "Outpost, Gold")
        .after("play Outpost, buy Expedition", "active 1; hand 5 Estate");
}

#[test]
fn a_card_can_be_gained_in_a_mission() {
    beside("Mission", "2 Gold")
        .deck("Workshop, 9 Estate")
        .after("buy Mission, play Workshop, gain Silver", "supply Silver 39");
}

#[test]
fn several_calls_answer_one_occasion_but_none_replays_a_card_that_has_left() {
    with_on_tavern("2 Duplicate", "Gold")
        .after("buy Silver, choose 1, choose 1", "supply Silver 37");
    with_on_tavern("Royal Carriage", "Feast")
        .after("play Feast, gain Duchy", "asks 1 buy; mat Royal Carriage");
}

#[test]
fn a_traveller_is_exchanged_before_the_shuffle_and_has_its_printed_cost() {
    holding("Page").deck("").after("play Page, pass, choose 1", "hand Treasure Hunter");
    holding("Page").supply("Treasure Hunter", 0).after("play Page, pass", "discards Page, Estate");
    holding("Warrior").seat(2).deck("Warrior").after("play Warrior", "trash Warrior");
}

#[test]
fn no_token_is_held_twice() {
    holding("2 Relic")
        .after("play Relic, play Relic, pass, pass", "seat 2 hand 4 Estate")
        .then("pass, pass", "seat 2 hand 5 Estate");
    beside("Pilgrimage", "Ranger, 2 Gold").after("play Ranger, buy Pilgrimage", "asks 1 gain");
}

#[test]
fn a_token_moves_when_placed_again_and_serves_an_empty_or_a_split_pile() {
    beside("Ferry", "Market, 2 Gold").after(
        "play Market, buy Ferry, name Witch, buy Ferry, name Mine, pass",
        "cost Witch 5; cost Mine 3",
    );
    let trained = |hand, pile| {
        beside("Training", hand).set(&format!("position.seat.1.placed.plus_coin={pile}"))
    };
    trained("Moat", "Moat").supply("Moat", 0).after("play Moat", "coins 1");
    trained("Avanto", "Sauna").after("play Avanto", "coins 1");
}

#[test]
fn a_gain_without_a_purchase_takes_no_debt() {
    holding("Remodel, Engineer").with("Overlord").after("play Remodel, gain Engineer", "debt 0");
}

#[test]
fn a_returned_card_covers_the_rest_of_its_split_pile() {
    holding("Encampment")
        .set("position.trash=4 Encampment")
        .after("", "supply Plunder 5")
        .then("play Encampment, pass", "supply Plunder 0; supply Encampment 6");
}

#[test]
fn a_gathering_pile_keeps_its_tokens_when_it_is_empty() {
    holding("Wild Hunt")
        .supply("Wild Hunt", 0)
        .after("play Wild Hunt, choose 1", "pool Wild Hunt 1");
}

#[test]
fn a_landmark_gives_what_is_left_of_its_stock() {
    beside("Battlefield", "Market, Gold")
        .set("position.pile_tokens.Battlefield.victory=1")
        .after("play Market, buy Estate, buy Estate", "tokens 1");
}

#[test]
fn villa_repeats_no_start_of_the_turn() {
    holding("Hireling")
        .with("Villa")
        .deck("2 Silver, 20 Estate")
        .after("play Hireling, pass, pass, play all, buy Villa", "hand 4 Estate, Villa");
}

#[test]
fn a_game_that_only_scores_stops_at_the_limit_on_turns() {
    let mut game = beside("Baths", "Copper").set("max_turns=4").start();
    assert_eq!(game.play("pass, pass, pass, pass").outcome().unwrap().0, "unfinished");
}
