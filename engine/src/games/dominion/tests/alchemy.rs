//! A scenario for each card of Alchemy.

use super::expect::holding;

#[test]
fn potion_pays_a_potion_and_no_coins() {
    holding("Potion, Gold")
        .with("Familiar")
        .after("play Potion", "potions 1; coins 3; allows buy Familiar")
        .then("buy Familiar", "discards Familiar, Potion, Gold");
}

#[test]
fn alchemist_returns_to_the_deck_with_a_potion_in_play() {
    holding("Alchemist, Potion")
        .after("play Alchemist, play Potion, pass, choose 1", "hand Alchemist, 4 Estate");
    holding("Alchemist").after("play Alchemist, pass", "hand 5 Estate");
}

#[test]
fn apothecary_takes_coppers_and_potions() {
    holding("Apothecary, Moat")
        .deck("Estate, Copper, Potion, Gold, Gold")
        .after("play Apothecary", "hand Moat, Estate, Copper, Potion; top Gold, Gold");
}

#[test]
fn apprentice_draws_for_coins_and_two_for_a_potion() {
    holding("Apprentice, Familiar").after("play Apprentice", "hand 5 Estate");
    holding("Apprentice, Gold").after("play Apprentice", "hand 6 Estate");
}

#[test]
fn familiar_curses() {
    holding("Familiar").after("play Familiar", "hand Estate; actions 1; seat 2 discards Curse");
}

#[test]
fn golem_plays_two_actions_in_any_order() {
    holding("Golem")
        .deck("Golem, Smithy, Copper, Festival, 3 Estate")
        .after("play Golem", "discards Golem, Copper; moves play Smithy, play Festival")
        .then("play Festival", "hand 3 Estate; coins 2; actions 2");
}

#[test]
fn herbalist_saves_a_treasure() {
    holding("Herbalist, Gold")
        .after("play Herbalist, play all", "coins 4; buys 2")
        .then("pass, topdeck Gold", "hand Gold, 4 Estate");
}

#[test]
fn philosophers_stone_counts_deck_and_discards() {
    holding("Philosopher's Stone").discards("9 Duchy").after("play Philosopher's Stone", "coins 5");
}

#[test]
fn possession_steers_the_next_players_extra_turn() {
    holding("Possession")
        .seat(2)
        .hand("3 Gold")
        .after("play Possession, pass", "active 2; asks 1 buy; coins 9")
        .then(
            "buy Province",
            "discards Possession, Province; active 2; asks 2 buy; seat 2 turns 1; seat 2 points 20",
        );
}

#[test]
fn scrying_pool_spies_and_draws_actions() {
    holding("Scrying Pool").deck("Estate, Moat, Smithy, Gold, Duchy").after(
        "play Scrying Pool, discard Estate, discard Estate",
        "hand Moat, Smithy, Gold; seat 2 discards Estate",
    );
}

#[test]
fn transmute_gains_by_each_type() {
    holding("Transmute, Great Hall").after("play Transmute", "discards Duchy, Gold");
    holding("Transmute, Copper").after("play Transmute", "discards Transmute");
}

#[test]
fn university_may_gain_an_action() {
    holding("University")
        .after("play University", "refuses gain University; refuses gain Silver; allows pass")
        .then("gain Market", "actions 2");
}

#[test]
fn vineyard_scores_for_three_actions() {
    holding("Vineyard").deck("8 Moat").after("", "points 2");
}
