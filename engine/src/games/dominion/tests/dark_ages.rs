//! A scenario for each card of Dark Ages.

use super::expect::holding;

#[test]
fn altar_gains_even_with_nothing_to_trash() {
    holding("Altar").after("play Altar, gain Duchy", "discards Duchy");
    holding("Altar, Curse").after("play Altar", "trash Curse; refuses gain Gold");
}

#[test]
fn armory_gains_onto_the_deck() {
    holding("Armory").after("play Armory, gain Smithy", "top Smithy");
}

#[test]
fn band_of_misfits_plays_a_cheaper_card_from_the_supply() {
    holding("Band of Misfits")
        .with("Caravan")
        .after("play Band of Misfits", "refuses play Market; refuses play Caravan")
        .then("play Smithy", "hand 3 Estate; supply Smithy 10; in_play Band of Misfits");
}

#[test]
fn bandit_camp_gains_spoils() {
    holding("Bandit Camp").after("play Bandit Camp", "discards Spoils; actions 2; hand Estate");
}

#[test]
fn beggar_gains_coppers_and_answers_an_attack_with_silvers() {
    holding("Beggar").after("play Beggar", "coins 3");
    holding("Witch").seat(2).hand("Beggar").after(
        "play Witch, reveal Beggar",
        "seat 2 top Silver; seat 2 discards Beggar, Silver, Curse",
    );
}

#[test]
fn catacombs_takes_three_or_three_others() {
    holding("Catacombs")
        .deck("3 Curse, 3 Duchy")
        .after("play Catacombs, choose 2", "hand 3 Duchy; discards 3 Curse");
    holding("Catacombs").after("play Catacombs, choose 1", "hand 3 Estate");
    holding("Chapel, Catacombs")
        .after("play Chapel, trash Catacombs", "allows gain Smithy; refuses gain Duchy");
}

#[test]
fn count_has_two_choices() {
    holding("Count, 2 Curse")
        .after("play Count, choose 3, choose 2", "discards Copper; trash 2 Curse");
    holding("Count, Curse").after("play Count, choose 2, choose 1", "top Curse; coins 3");
}

#[test]
fn counterfeit_plays_a_treasure_twice_and_trashes_it() {
    holding("Counterfeit, Gold")
        .after("play Counterfeit, play Gold", "coins 7; buys 2; trash Gold");
}

#[test]
fn cultist_hands_out_ruins_and_chains() {
    holding("2 Cultist")
        .after("play Cultist, play Cultist", "hand 4 Estate; seat 2 size 27; pile Ruins 8");
    holding("Chapel, Cultist").after("play Chapel, trash Cultist", "hand 3 Estate");
}

#[test]
fn death_cart_trashes_an_action_or_itself_for_coins() {
    holding("Death Cart, Moat").after("play Death Cart, choose 2", "coins 5; trash Moat");
    holding("Death Cart").after("play Death Cart, choose 1", "coins 5; trash Death Cart");
    holding("Death Cart").after("play Death Cart, choose 2", "coins 0");
    holding("2 Gold").with("Death Cart").after("buy Death Cart", "pile Ruins 8");
}

#[test]
fn feodum_scores_for_silvers_and_leaves_three() {
    holding("Chapel, Feodum")
        .deck("7 Silver")
        .after("", "points 2")
        .then("play Chapel, trash Feodum", "discards 3 Silver");
}

#[test]
fn forager_counts_the_treasures_in_the_trash() {
    holding("Forager, Copper")
        .set("position.trash=Silver,Silver,Moat")
        .after("play Forager", "coins 2; buys 2; actions 1");
}

#[test]
fn fortress_returns_from_the_trash() {
    holding("Remodel, Fortress").after("play Remodel, gain Gold", "hand Fortress; trash");
    holding("Fortress").after("play Fortress", "actions 2; hand Estate");
}

#[test]
fn graverobber_gains_from_the_trash_or_upgrades_an_action() {
    holding("Graverobber")
        .set("position.trash=Gold,Province")
        .after("play Graverobber, choose 1", "top Gold; trash Province");
    holding("Graverobber, Market")
        .after("play Graverobber, choose 2, gain Province", "trash Market");
}

#[test]
fn hermit_becomes_a_madman_if_nothing_is_bought() {
    holding("Hermit")
        .discards("Curse")
        .after("play Hermit, choose 1, gain Silver, pass", "trash Curse; discards Silver, Madman");
    holding("Hermit")
        .after("play Hermit, pass, gain Silver, buy Copper", "discards Silver, Copper, Hermit");
}

#[test]
fn hunting_grounds_leaves_victory_cards() {
    holding("Hunting Grounds").after("play Hunting Grounds", "hand 4 Estate");
    holding("Chapel, Hunting Grounds")
        .after("play Chapel, trash Hunting Grounds, choose 2", "discards 3 Estate");
}

#[test]
fn ironmonger_pays_by_each_type() {
    holding("Ironmonger")
        .deck("Estate, Great Hall, Duchy")
        .after("play Ironmonger, discard Great Hall", "actions 2; hand Estate, Duchy");
    holding("Ironmonger").deck("Estate, Gold").after("play Ironmonger, pass", "coins 1; top Gold");
}

#[test]
fn junk_dealer_must_trash() {
    holding("Junk Dealer").after("play Junk Dealer", "trash Estate; coins 1; actions 1");
}

#[test]
fn marauder_gains_spoils_and_hands_out_ruins() {
    holding("Marauder").after("play Marauder", "discards Spoils; pile Ruins 9");
}

#[test]
fn market_square_turns_a_trashed_card_into_gold() {
    holding("Chapel, Curse, Market Square").after(
        "play Chapel, trash Curse, pass, reveal Market Square",
        "discards Market Square, Gold",
    );
    holding("Market Square").after("play Market Square", "buys 2; actions 1; hand Estate");
}

#[test]
fn mystic_takes_the_card_that_it_names() {
    holding("Mystic").after("play Mystic, name Estate", "hand Estate; coins 2");
    holding("Mystic").after("play Mystic, name Gold", "hand");
}

#[test]
fn pillage_picks_the_victims_discard() {
    holding("Pillage")
        .seat(2)
        .hand("Gold, 4 Duchy")
        .after("play Pillage", "asks 1 spy")
        .then("discard Gold", "seat 2 hand 4 Duchy; trash Pillage; discards 2 Spoils");
}

#[test]
fn pillages_victim_has_a_hand_to_react_with() {
    holding("Pillage")
        .seat(2)
        .hand("Tunnel, Watchtower, 3 Duchy")
        .after("play Pillage, discard Tunnel, reveal Tunnel, reveal Watchtower", "asks 2 choose")
        .then(
            "choose 2",
            "seat 2 top Gold; seat 2 discards Tunnel; seat 2 hand Watchtower, 3 Duchy",
        );
}

#[test]
fn poor_house_pays_less_for_each_treasure() {
    holding("Poor House, Copper, Copper").after("play Poor House", "coins 4");
    holding("Poor House, 5 Copper").after("play Poor House", "coins 5");
}

#[test]
fn procession_plays_twice_and_upgrades() {
    holding("Procession, Smithy").after(
        "play Procession, play Smithy",
        "hand 6 Estate; trash Smithy; allows gain Market; refuses gain Duchy",
    );
}

#[test]
fn rats_multiply_and_eat() {
    holding("Rats").after("play Rats", "discards Rats; trash Estate");
    holding("2 Rats").deck("Rats").after("play Rats", "trash");
    holding("Chapel, Rats").after("play Chapel, trash Rats", "hand Estate");
}

#[test]
fn rebuild_upgrades_a_victory_card_that_is_not_named() {
    holding("Rebuild").deck("Estate, Gold, Duchy, Curse").after(
        "play Rebuild, name Estate, gain Province",
        "trash Duchy; discards Estate, Gold, Province",
    );
    holding("Rebuild").deck("Gold").after("play Rebuild, name Estate", "discards Gold; asks 1 buy");
}

#[test]
fn rogue_gains_from_the_trash_or_attacks() {
    holding("Rogue").set("position.trash=Silver").after("play Rogue", "discards Silver; coins 2");
    holding("Rogue").seat(2).deck("Gold, Estate").after("play Rogue", "trash Gold");
}

#[test]
fn sage_digs_for_a_card_of_three_coins() {
    holding("Sage")
        .deck("Estate, Copper, Duchy")
        .after("play Sage", "hand Duchy; discards Estate, Copper");
}

#[test]
fn scavenger_picks_a_card_from_the_discarded_deck() {
    holding("Scavenger")
        .deck("Estate, Gold")
        .after("play Scavenger, use Scavenger, topdeck Gold", "top Gold; discards Estate; coins 2");
}

#[test]
fn squire_has_a_choice_and_leaves_an_attack() {
    holding("Squire").after("play Squire, choose 2", "buys 3; coins 1");
    holding("Chapel, Squire")
        .with("Familiar")
        .after("play Chapel, trash Squire", "allows gain Familiar; allows gain Witch");
}

#[test]
fn storeroom_discards_for_cards_and_then_for_coins() {
    holding("Storeroom, 2 Duchy").after(
        "play Storeroom, discard Duchy, discard Duchy, discard Estate, discard Estate",
        "coins 2; buys 2",
    );
}

#[test]
fn urchin_becomes_a_mercenary_for_another_attack() {
    holding("Urchin, Militia")
        .after("play Urchin", "seat 2 hand 4 Duchy; asks 1 play")
        .then("play Militia, choose 1", "trash Urchin; discards Mercenary");
    holding("2 Urchin").after(
        "play Urchin, play Urchin, choose 1",
        "in_play Urchin; discards Mercenary; asks 1 buy",
    );
}

#[test]
fn vagrant_takes_what_is_of_no_use() {
    holding("Vagrant").deck("Duchy, Hovel").after("play Vagrant", "hand Duchy, Hovel");
    holding("Vagrant").deck("Duchy, Gold").after("play Vagrant", "top Gold");
}

#[test]
fn wandering_minstrel_keeps_the_actions() {
    holding("Wandering Minstrel")
        .deck("Estate, Gold, Moat, Curse")
        .after("play Wandering Minstrel", "top Moat; discards Gold, Curse; actions 2");
}

#[test]
fn the_ruins_give_little() {
    holding("Abandoned Mine").after("play Abandoned Mine", "coins 1");
    holding("Ruined Library").after("play Ruined Library", "hand Estate");
    holding("Ruined Market").after("play Ruined Market", "buys 2");
    holding("Ruined Village").after("play Ruined Village", "actions 1");
    holding("Survivors").after("play Survivors, choose 1", "discards 2 Estate");
}

#[test]
fn the_shelters_do_what_they_say() {
    holding("Hovel, Silver").after("buy Estate, reveal Hovel", "trash Hovel");
    holding("Necropolis").after("play Necropolis", "actions 2");
    holding("Chapel, Overgrown Estate").after("play Chapel, trash Overgrown Estate", "hand Estate");
}

#[test]
fn madman_returns_to_double_the_hand() {
    holding("Madman, 3 Duchy").after("play Madman", "hand 3 Duchy, 3 Estate; actions 2; in_play");
}

#[test]
fn mercenary_needs_two_cards_trashed() {
    holding("Mercenary, 2 Curse")
        .after("play Mercenary, trash Curse", "hand 2 Estate; coins 2; seat 2 hand 3 Duchy");
    holding("Mercenary, Curse").after("play Mercenary, trash Curse", "coins 0");
}

#[test]
fn spoils_returns_when_played() {
    holding("Spoils").after("play Spoils", "coins 3; owned 20 Estate");
}

#[test]
fn knights_trash_a_card_of_three_to_six_coins_and_fall_to_each_other() {
    holding("Dame Sylvia")
        .seat(2)
        .deck("Gold, Silver")
        .after("play Dame Sylvia, trash Silver", "coins 2; trash Silver; seat 2 discards Gold");
    holding("Dame Molly").seat(2).deck("Sir Vander, Province").after(
        "play Dame Molly",
        "actions 2; trash Dame Molly, Sir Vander; seat 2 discards Province, Gold",
    );
    holding("Dame Anna, Sir Martin")
        .after("play Dame Anna, trash Sir Martin", "trash Sir Martin; in_play Dame Anna");
}

#[test]
fn each_knight_has_its_own_gift() {
    holding("Dame Josephine").deck("").after("", "points 2");
    holding("Dame Natalie").after("play Dame Natalie, gain Silver", "discards Silver");
    holding("Sir Bailey").after("play Sir Bailey", "hand Estate; actions 1");
    holding("Sir Destry").after("play Sir Destry", "hand 2 Estate");
    holding("Sir Martin").after("play Sir Martin", "buys 3; cost Sir Martin 4");
    holding("Sir Michael").after("play Sir Michael", "seat 2 hand 3 Duchy");
}
