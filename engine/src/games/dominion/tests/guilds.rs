//! A scenario for each card of Guilds.

use super::expect::holding;

#[test]
fn advisor_loses_the_card_that_the_next_player_picks() {
    holding("Advisor")
        .deck("Gold, Estate, Duchy")
        .after("play Advisor", "asks 2 spy")
        .then("discard Gold", "hand Estate, Duchy; actions 1");
}

#[test]
fn baker_gives_coffers() {
    holding("Baker")
        .after("play Baker", "coffers 1; hand Estate; allows buy Copper; refuses buy Estate");
}

#[test]
fn butcher_spends_coffers_on_an_upgrade() {
    holding("Butcher, Gold")
        .after("play Butcher, trash Gold, choose 2, gain Province", "coffers 0; coins 0");
    holding("Butcher, Gold")
        .after("play Butcher, trash Gold, pass", "refuses gain Province; coffers 2");
}

#[test]
fn candlestick_maker_gives_coffers() {
    holding("Candlestick Maker, Copper")
        .after("play Candlestick Maker", "buys 2; coins 1; coffers 1")
        .then("buy Estate", "coffers 0; coins 0");
}

#[test]
fn doctor_trashes_what_it_names_and_looks_for_each_coin_overpaid() {
    holding("Doctor")
        .deck("Curse, Gold, Curse")
        .after("play Doctor, name Curse", "trash 2 Curse; top Gold");
    holding("Gold, Silver")
        .with("Doctor")
        .deck("Curse, Duchy, 9 Estate")
        .after("buy Doctor, choose 2, choose 1, choose 2", "trash Curse; hand 5 Estate");
}

#[test]
fn farrier_draws_more_for_each_coin_overpaid() {
    holding("Gold, Silver").with("Farrier").after("buy Farrier, choose 3", "hand 8 Estate");
    holding("Farrier").after("play Farrier", "buys 2; actions 1; hand Estate");
}

#[test]
fn footpad_makes_a_gain_in_an_action_phase_draw() {
    holding("Footpad").after("play Footpad", "coffers 2; seat 2 hand 3 Duchy");
    holding("Witch")
        .with("Footpad")
        .after("play Witch", "seat 2 hand 5 Duchy, Estate")
        .then("buy Copper", "hand 5 Estate");
}

#[test]
fn herald_plays_a_revealed_action() {
    holding("Herald")
        .deck("Estate, Smithy, 3 Duchy")
        .after("play Herald", "hand Estate, 3 Duchy; actions 1");
    holding("Gold, Silver").with("Herald").after("buy Herald, choose 1", "hand Herald, 4 Estate");
}

#[test]
fn infirmary_is_played_for_each_coin_overpaid() {
    holding("Gold, Silver").with("Infirmary").after(
        "buy Infirmary, choose 2, trash Estate, trash Estate",
        "trash 2 Estate; discards Gold, Silver, Infirmary",
    );
}

#[test]
fn journeyman_skips_the_card_that_it_names() {
    holding("Journeyman")
        .deck("Estate, Curse, Duchy, Curse, Province, Gold")
        .after("play Journeyman, name Curse", "hand Estate, Duchy, Province; discards 2 Curse");
}

#[test]
fn masterpiece_comes_with_a_silver_for_each_coin_overpaid() {
    holding("2 Gold, Masterpiece").after("buy Masterpiece, choose 4", "supply Silver 36");
    holding("Workshop")
        .with("Masterpiece")
        .after("play Workshop, gain Masterpiece", "supply Silver 40");
}

#[test]
fn merchant_guild_gives_coffers_for_the_gains_of_the_buy_phase() {
    holding("Merchant Guild")
        .after("play Merchant Guild, buy Copper", "coffers 0")
        .then("buy Copper", "coffers 2");
}

#[test]
fn plaza_turns_a_treasure_into_coffers() {
    holding("Plaza, Copper").after("play Plaza, discard Copper", "coffers 1; actions 2");
}

#[test]
fn soothsayer_lets_the_cursed_draw() {
    holding("Soothsayer").after("play Soothsayer", "discards Gold; seat 2 hand 5 Duchy, Estate");
    holding("Soothsayer").supply("Curse", 0).after("play Soothsayer", "seat 2 hand 5 Duchy");
}

#[test]
fn stonemason_makes_two_cheaper_cards_and_comes_with_two_actions() {
    holding("Stonemason, Gold")
        .after("play Stonemason, gain Duchy, gain Duchy", "discards 2 Duchy");
    holding("2 Gold")
        .with("Stonemason")
        .after("buy Stonemason, choose 4", "refuses gain Village")
        .then("gain Smithy, gain Smithy", "supply Smithy 8");
}

#[test]
fn taxman_upgrades_a_treasure_and_takes_its_like() {
    holding("Taxman, Silver")
        .seat(2)
        .hand("Silver, 4 Duchy")
        .after("play Taxman, trash Silver, gain Gold", "top Gold; seat 2 discards Silver");
}
