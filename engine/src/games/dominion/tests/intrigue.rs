//! A scenario for each card of Intrigue.

use super::expect::{among, holding};

#[test]
fn baron_pays_for_an_estate_or_gains_one() {
    let game = holding("Baron, Estate");
    game.after("play Baron, discard Estate", "coins 4; buys 2; discards Estate; supply Estate 8");
    game.after("play Baron, pass", "coins 0; buys 2; supply Estate 7");
}

#[test]
fn bridge_makes_cards_cheaper_for_this_turn() {
    holding("Bridge")
        .after("play Bridge", "coins 1; buys 2; cost Silver 2; cost Copper 0; allows buy Estate")
        .then("pass", "cost Silver 3");
}

#[test]
fn conspirator_goes_on_from_the_third_action() {
    holding("2 Village, 2 Conspirator")
        .after(
            "play Village, play Conspirator",
            "coins 2; actions 1; hand Estate, Village, Conspirator",
        )
        .then("play Conspirator", "coins 4; actions 1; hand 2 Estate, Village");
}

#[test]
fn coppersmith_makes_each_copper_pay_more() {
    holding("Coppersmith, 3 Copper, Silver").after("play Coppersmith", "coins 8");
}

#[test]
fn courtier_gives_as_many_things_as_the_card_has_types() {
    let game = holding("Courtier, Nobles, Duchy");
    game.after(
        "play Courtier, reveal Nobles, choose 4, choose 3",
        "coins 3; discards Gold; asks 1 buy",
    );
    game.after("play Courtier, reveal Duchy, choose 2", "buys 2; asks 1 buy");
}

#[test]
fn courtyard_draws_three_and_puts_one_back() {
    holding("Courtyard, Duchy").after("play Courtyard, topdeck Duchy", "hand 3 Estate; top Duchy");
}

#[test]
fn diplomat_gives_actions_to_a_small_hand_and_answers_an_attack_from_a_large_one() {
    holding("Diplomat, 3 Duchy").after("play Diplomat", "actions 2");
    holding("Diplomat, 4 Duchy").after("play Diplomat", "actions 0");
    holding("Witch").seat(2).hand("Diplomat, 4 Duchy").after(
        "play Witch, reveal Diplomat, discard Estate, discard Estate, discard Duchy",
        "seat 2 hand Diplomat, 3 Duchy; seat 2 discards 2 Estate, Duchy, Curse",
    );
    holding("Witch").seat(2).hand("Diplomat, 3 Duchy").after("play Witch", "asks 1 buy");
}

#[test]
fn duke_scores_for_each_duchy() {
    holding("2 Duke, 3 Duchy").deck("").after("", "points 15");
}

#[test]
fn farm_pays_and_scores() {
    holding("Farm").deck("").after("", "coins 2; points 2; supply Farm 8");
}

#[test]
fn great_hall_replaces_itself_and_scores() {
    holding("Great Hall").deck("Curse").after("play Great Hall", "hand Curse; actions 1; points 0");
}

#[test]
fn ironworks_rewards_the_type_of_what_it_gains() {
    let game = holding("Ironworks");
    game.after("play Ironworks, gain Village", "actions 1; coins 0; hand");
    game.after("play Ironworks, gain Silver", "actions 0; coins 1");
    game.after("play Ironworks, gain Estate", "hand Estate");
}

#[test]
fn lurker_trashes_an_action_of_the_supply_or_gains_one_from_the_trash() {
    holding("2 Lurker")
        .after("play Lurker, choose 1", "refuses trash Gold")
        .then("trash Witch, play Lurker, choose 2", "trash; discards Witch; supply Witch 9");
}

#[test]
fn masquerade_passes_a_card_each_way_and_may_trash_one() {
    holding("Masquerade, Curse").after(
        "play Masquerade, give Curse, trash Duchy",
        "hand 2 Estate; seat 2 hand Curse, 4 Duchy; trash Duchy",
    );
}

#[test]
fn mill_pays_only_for_two_cards() {
    let game = holding("Mill, Duchy");
    game.after("play Mill, discard Duchy", "coins 2; hand");
    game.after("play Mill, pass", "coins 0; hand Duchy, Estate");
    holding("Mill").after("play Mill, discard Estate", "coins 0; hand");
}

#[test]
fn mining_village_may_be_trashed_for_coins() {
    let game = holding("Mining Village");
    game.after("play Mining Village, choose 1", "coins 2; actions 2; trash Mining Village");
    game.after("play Mining Village, pass", "coins 0; in_play Mining Village");
}

#[test]
fn minion_pays_or_deals_new_hands_to_those_with_five_cards() {
    let game = among(3, "Minion, Duchy").seat(3).hand("4 Duchy");
    game.after("play Minion, choose 1", "coins 2; actions 1; seat 2 hand 5 Duchy");
    game.after("play Minion, choose 2", "hand 4 Estate; seat 2 hand 4 Estate; seat 3 hand 4 Duchy");
}

#[test]
fn nobles_draws_or_gives_actions() {
    let game = holding("Nobles");
    game.after("play Nobles, choose 1", "hand 3 Estate; points 22");
    game.after("play Nobles, choose 2", "actions 2; hand");
}

#[test]
fn patrol_takes_victory_cards_and_curses_and_orders_the_rest() {
    holding("Patrol")
        .deck("3 Estate, Gold, Curse, Silver, Duchy")
        .after("play Patrol, topdeck Gold", "hand 3 Estate, Curse, Duchy; top Silver, Gold");
}

#[test]
fn pawn_gives_two_different_things() {
    holding("Pawn")
        .after("play Pawn, choose 4", "refuses choose 4")
        .then("choose 1", "coins 1; hand Estate; actions 0");
}

#[test]
fn replace_puts_an_action_on_the_deck_and_curses_for_a_victory_card() {
    let game = holding("Replace, Silver");
    game.after("play Replace, gain Market", "top Market; seat 2 discards");
    game.after("play Replace, gain Duchy", "discards Duchy; seat 2 discards Curse");
    holding("Replace, Smithy")
        .with("Nobles")
        .after("play Replace, gain Nobles", "top Nobles; seat 2 discards Curse");
}

#[test]
fn saboteur_trashes_the_first_card_of_three_coins_for_a_cheaper_one() {
    holding("Saboteur")
        .seat(2)
        .deck("Copper, Estate, Gold, Silver")
        .after("play Saboteur", "asks 2 gain; allows gain Smithy; refuses gain Duchy; allows pass")
        .then(
            "gain Smithy",
            "trash Gold; seat 2 discards Smithy, Copper, Estate; seat 2 deck Silver",
        );
}

#[test]
fn scout_takes_victory_cards() {
    holding("Scout")
        .deck("Estate, Curse, Duchy, Curse")
        .after("play Scout", "hand Estate, Duchy; deck 2 Curse; actions 1");
}

#[test]
fn secret_chamber_turns_cards_to_coins_and_sifts_before_an_attack() {
    holding("Secret Chamber, 2 Duchy")
        .after("play Secret Chamber, discard Duchy, discard Duchy", "coins 2");
    holding("Witch").seat(2).hand("Secret Chamber, Duchy").after(
        "play Witch, reveal Secret Chamber, topdeck Duchy, topdeck Estate, pass",
        "seat 2 top Estate, Duchy; seat 2 discards Curse",
    );
}

#[test]
fn secret_passage_puts_a_card_anywhere_in_the_deck() {
    holding("Secret Passage, Gold")
        .deck("2 Estate, Duchy, Curse")
        .after("play Secret Passage, topdeck Gold", "moves choose 1, choose 2, choose 3")
        .then("choose 2", "top Duchy, Gold, Curse; actions 1");
}

#[test]
fn shanty_town_draws_if_the_hand_has_no_action() {
    holding("2 Shanty Town")
        .after("play Shanty Town", "hand Shanty Town; actions 2")
        .then("play Shanty Town", "hand 2 Estate; actions 3");
}

#[test]
fn steward_draws_or_pays_or_trashes_two() {
    let game = holding("Steward, Curse, 2 Duchy");
    game.after("play Steward, choose 1", "hand Curse, 2 Duchy, 2 Estate");
    game.after("play Steward, choose 2", "coins 2");
    game.after("play Steward, choose 3, trash Curse", "trash Curse, Duchy");
}

#[test]
fn swindler_picks_what_replaces_the_top_card() {
    holding("Swindler")
        .seat(2)
        .deck("Copper")
        .after("play Swindler", "asks 1 inflict; moves gain Copper, gain Curse")
        .then("gain Curse", "coins 2; trash Copper; seat 2 discards Curse");
}

#[test]
fn torturer_lets_its_victim_pick() {
    let game = holding("Torturer");
    game.after("play Torturer, choose 1", "hand 3 Estate; seat 2 hand 3 Duchy");
    game.after("play Torturer, choose 2", "seat 2 hand 5 Duchy, Curse");
}

#[test]
fn trading_post_needs_two_cards_for_its_silver() {
    holding("Trading Post, 2 Curse").after("play Trading Post", "hand Silver; trash 2 Curse");
    holding("Trading Post, Curse").after("play Trading Post", "hand; trash Curse");
}

#[test]
fn tribute_goes_by_the_different_cards_of_the_next_player() {
    holding("Tribute")
        .seat(2)
        .deck("Nobles, Gold")
        .after("play Tribute", "actions 2; coins 2; hand 2 Estate; seat 2 discards Nobles, Gold");
    holding("Tribute").seat(2).deck("2 Gold").after("play Tribute", "coins 2");
}

#[test]
fn upgrade_gains_a_card_of_exactly_one_coin_more() {
    holding("Upgrade")
        .deck("Estate")
        .after("play Upgrade", "allows gain Silver; refuses gain Moat; refuses gain Smithy");
    holding("Upgrade").deck("Copper").after("play Upgrade", "trash Copper; discards; actions 1");
}

#[test]
fn wishing_well_draws_the_card_that_was_named() {
    let game = holding("Wishing Well").deck("Estate, Duchy");
    game.after("play Wishing Well, name Duchy", "hand Estate, Duchy");
    game.after("play Wishing Well, name Gold", "hand Estate; top Duchy");
}
