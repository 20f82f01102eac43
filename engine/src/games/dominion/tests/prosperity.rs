//! A scenario for each card of Prosperity.

use super::expect::{among, holding};

#[test]
fn platinum_pays_five_and_the_last_colony_ends_the_game() {
    holding("3 Platinum").supply("Colony", 1).after("", "coins 15; supply Platinum 12");
    assert_eq!(
        holding("3 Platinum").supply("Colony", 1).after("buy Colony", "points 30").outcome(),
        Some(("provinces", vec![2]))
    );
}

#[test]
fn anvil_turns_a_treasure_into_a_gain() {
    holding("Anvil, Copper")
        .after("play Anvil, discard Copper, gain Smithy", "coins 1; discards Copper, Smithy");
}

#[test]
fn bank_pays_for_each_treasure_in_play() {
    let game = holding("Bank, 2 Copper");
    game.after("play all, play Bank", "coins 5");
    game.after("play Bank", "coins 3");
}

#[test]
fn bishop_scores_half_the_cost_of_what_it_trashes() {
    holding("Bishop, Duchy")
        .after("play Bishop, trash Duchy", "coins 1; tokens 3; trash 2 Duchy; seat 2 tokens 0");
}

#[test]
fn charlatan_curses_and_makes_curses_pay() {
    holding("Charlatan, 2 Curse").after("play Charlatan", "coins 5; seat 2 discards Curse");
}

#[test]
fn city_grows_with_the_empty_piles() {
    holding("City").after("play City", "hand Estate; actions 2; coins 0");
    holding("City").supply("Moat", 0).after("play City", "hand 2 Estate; buys 1");
    holding("City")
        .supply("Moat", 0)
        .supply("Curse", 0)
        .after("play City", "hand 2 Estate; buys 2; coins 1");
}

#[test]
fn clerk_can_be_played_as_the_turn_starts() {
    holding("Clerk")
        .turn_of(2)
        .after("pass, reveal Clerk", "coins 2; actions 1; seat 2 hand 4 Estate");
}

#[test]
fn collection_scores_for_each_action_gained() {
    holding("Collection, 2 Gold").after("play Collection, buy Village, buy Silver", "tokens 1");
}

#[test]
fn contraband_cannot_buy_what_the_next_player_names() {
    holding("Contraband, Gold")
        .after("play Contraband, name Gold", "coins 6; buys 2; refuses buy Gold; allows buy Duchy");
}

#[test]
fn counting_house_takes_coppers_from_the_discard_pile() {
    holding("Counting House").discards("3 Copper, Silver").after(
        "play Counting House, take Copper, take Copper, pass",
        "coins 2; discards Copper, Silver",
    );
}

#[test]
fn crystal_ball_trashes_or_discards_or_plays_the_top_card() {
    let game = holding("Crystal Ball").deck("Smithy, 3 Estate");
    game.after("play Crystal Ball, choose 1", "trash Smithy; coins 1");
    game.after("play Crystal Ball, choose 2", "discards Smithy");
    game.after("play Crystal Ball, choose 3", "hand 3 Estate; in_play Smithy, Crystal Ball");
    game.after("play Crystal Ball, pass", "top Smithy");
}

#[test]
fn expand_gains_up_to_three_coins_more() {
    holding("Expand, Estate").after("play Expand", "allows gain Duchy; refuses gain Gold");
}

#[test]
fn forge_gains_exactly_the_sum() {
    let game = holding("Forge, Duchy, Silver");
    game.after("play Forge, trash Duchy, trash Silver", "discards Province");
    game.after("play Forge, pass", "moves gain Copper, gain Curse");
}

#[test]
fn goons_scores_for_each_buy() {
    holding("Goons")
        .after("play Goons", "coins 2; seat 2 hand 3 Duchy")
        .then("buy Copper, buy Estate", "tokens 2");
}

#[test]
fn grand_market_cannot_be_bought_with_a_copper_in_play() {
    let game = holding("Grand Market, Gold, Silver, Copper");
    game.after("play Grand Market, play all", "coins 8; buys 2; refuses buy Grand Market");
    game.after("play Grand Market, play Gold, play Silver, pass", "allows buy Grand Market");
}

#[test]
fn hoard_gains_a_gold_with_each_victory_card_bought() {
    holding("Hoard").after("play Hoard, buy Estate", "discards Estate, Gold, Hoard");
}

#[test]
fn investment_trashes_and_may_be_traded_for_tokens() {
    let game = holding("Investment, Curse, Gold, 2 Silver");
    game.after("play Investment, trash Curse, choose 1", "coins 8");
    game.after("play Investment, trash Curse, choose 2", "tokens 2; trash Curse, Investment");
}

#[test]
fn kings_court_plays_an_action_three_times() {
    holding("King's Court, Smithy").after("play King's Court, play Smithy", "hand 9 Estate");
}

#[test]
fn loan_digs_for_a_treasure_to_trash_or_discard() {
    let game = holding("Loan").deck("Estate, Copper, Gold");
    game.after("play Loan, trash Copper", "coins 1; trash Copper; discards Estate");
    game.after("play Loan, pass", "discards Estate, Copper");
}

#[test]
fn magnate_draws_for_each_treasure_in_hand() {
    holding("Magnate, 2 Copper, Duchy").after("play Magnate", "hand 2 Copper, Duchy, 2 Estate");
}

#[test]
fn mint_copies_a_treasure_and_trashes_those_in_play_when_gained() {
    holding("Mint, Gold").after("play Mint, gain Gold", "discards Gold");
    holding("6 Copper").with("Mint").after(
        "play Copper, play Copper, play Copper, play Copper, play Copper, pass, buy Mint",
        "trash 5 Copper",
    );
}

#[test]
fn monument_scores_a_token() {
    holding("Monument").after("play Monument", "coins 2; tokens 1; points 21");
}

#[test]
fn mountebank_is_stopped_by_a_discarded_curse() {
    among(3, "Mountebank").seat(2).hand("Curse").after(
        "play Mountebank, discard Curse",
        "coins 2; seat 2 owned Curse, 20 Estate; seat 3 discards Curse, Copper",
    );
}

#[test]
fn peddler_is_cheaper_for_the_actions_in_play_while_buying() {
    holding("Village, Peddler, Moat")
        .after("play Village, play Peddler", "cost Peddler 8; coins 1")
        .then("play Moat", "cost Peddler 2");
}

#[test]
fn quarry_makes_actions_cheaper() {
    holding("Quarry").after("play Quarry", "cost Village 1; cost Silver 3; allows buy Village");
}

#[test]
fn rabble_leaves_only_bad_cards_on_the_deck() {
    holding("Rabble").seat(2).deck("Gold, Duchy, Smithy, Copper").after(
        "play Rabble",
        "hand 3 Estate; seat 2 discards Gold, Smithy; seat 2 top Duchy, Copper",
    );
}

#[test]
fn royal_seal_may_put_a_gain_on_the_deck() {
    holding("Royal Seal, Copper")
        .after("play Royal Seal, buy Silver, choose 1", "hand Silver, 4 Estate");
}

#[test]
fn talisman_copies_a_cheap_buy_that_is_no_victory_card() {
    let game = holding("Talisman, 2 Silver");
    game.after("play Talisman, buy Silver", "supply Silver 38");
    game.after("play Talisman, buy Market", "supply Market 9");
    game.after("play Talisman, buy Estate", "supply Estate 7");
    game.after("play all, pass, buy Silver", "supply Silver 39");
}

#[test]
fn tiara_plays_a_treasure_twice_and_may_put_gains_on_the_deck() {
    holding("Tiara, Gold")
        .after("play Tiara, play Gold", "coins 6; buys 2")
        .then("buy Gold, choose 1", "top Gold");
}

#[test]
fn trade_route_pays_for_each_victory_pile_that_has_been_gained_from() {
    holding("Trade Route, Curse")
        .supply("Province", 7)
        .after("play Trade Route", "coins 1; buys 2; trash Curse");
}

#[test]
fn vault_pays_for_discards_and_lets_the_others_swap_two_for_one() {
    holding("Vault").after(
        "play Vault, discard Estate, discard Estate, discard Duchy",
        "coins 2; seat 2 hand 3 Duchy, Estate",
    );
}

#[test]
fn venture_plays_the_next_treasure() {
    holding("Venture")
        .deck("Estate, Venture, Gold, Silver")
        .after("play Venture", "coins 5; discards Estate; deck Silver");
}

#[test]
fn war_chest_cannot_gain_what_was_named_for_any() {
    holding("2 War Chest").after(
        "play War Chest, name Market, gain Witch, play War Chest, name Witch",
        "refuses gain Market; refuses gain Witch; allows gain Duchy",
    );
}

#[test]
fn watchtower_fills_the_hand_and_redirects_a_gain() {
    holding("Watchtower, Duchy").after("play Watchtower", "hand Duchy, 5 Estate");
    let game = holding("Witch").seat(2).hand("Watchtower");
    game.after("play Witch, reveal Watchtower, choose 1", "trash Curse; asks 1 buy");
    game.after("play Witch, reveal Watchtower, choose 2", "seat 2 top Curse");
}

#[test]
fn workers_village_gives_a_buy() {
    holding("Worker's Village").after("play Worker's Village", "hand Estate; actions 2; buys 2");
}
