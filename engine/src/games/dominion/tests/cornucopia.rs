//! A scenario for each card of Cornucopia.

use super::expect::holding;

#[test]
fn carnival_takes_one_of_each_name() {
    holding("Carnival")
        .deck("Duchy, Estate, Duchy, Curse")
        .after("play Carnival", "hand Duchy, Estate, Curse; discards Duchy");
}

#[test]
fn fairgrounds_scores_for_five_names() {
    holding("Fairgrounds, Copper, Silver, Gold").deck("Moat, Moat").after("", "points 2");
    holding("Fairgrounds, Copper").deck("").after("", "points 0");
}

#[test]
fn farmhands_comes_with_a_play_for_next_turn() {
    holding("2 Silver, Smithy").with("Farmhands").after(
        "pass, play all, buy Farmhands, set aside Smithy, pass",
        "hand 8 Estate; in_play Smithy; actions 1",
    );
    holding("Farmhands").after("play Farmhands", "actions 2; hand Estate");
}

#[test]
fn farming_village_digs_past_victory_cards() {
    holding("Farming Village")
        .deck("Curse, Estate, Moat")
        .after("play Farming Village", "hand Moat; discards Curse, Estate; actions 2");
}

#[test]
fn ferryman_comes_with_a_card_from_a_pile_outside() {
    holding("2 Gold")
        .set("ferryman=Baron")
        .after("", "refuses buy Baron")
        .then("buy Ferryman", "discards Ferryman, Baron, 2 Gold");
    holding("Ferryman, Workshop")
        .set("ferryman=Baron")
        .after("play Ferryman, discard Estate, play Workshop", "refuses gain Baron; hand Estate");
}

#[test]
fn fortune_teller_leaves_a_victory_card_on_top() {
    holding("Fortune Teller")
        .seat(2)
        .deck("Gold, Curse, Silver")
        .after("play Fortune Teller", "coins 2; seat 2 top Curse; seat 2 discards Gold");
}

#[test]
fn hamlet_discards_for_an_action_and_a_buy() {
    holding("Hamlet, Duchy")
        .after("play Hamlet, discard Duchy, discard Estate", "actions 2; buys 2");
    holding("Hamlet").after("play Hamlet, pass, discard Estate", "actions 1; buys 2");
}

#[test]
fn harvest_pays_for_different_names() {
    holding("Harvest")
        .deck("Gold, Estate, Gold, Curse")
        .after("play Harvest", "coins 3; discards 2 Gold, Estate, Curse");
}

#[test]
fn horn_of_plenty_gains_by_names_in_play_and_falls_for_victory() {
    holding("Horn of Plenty, Copper, Copper")
        .after("play all, play Horn of Plenty", "refuses gain Silver")
        .then("gain Estate", "trash Horn of Plenty");
    holding("Horn of Plenty, Copper").after("play all, play Horn of Plenty, gain Moat", "trash");
}

#[test]
fn horse_traders_waits_out_an_attack() {
    holding("Militia").seat(2).hand("Horse Traders, 4 Duchy").after(
        "play Militia, reveal Horse Traders, pass",
        "seat 2 hand Horse Traders, 3 Duchy, Estate",
    );
    holding("Horse Traders, 2 Duchy").after("play Horse Traders", "coins 3; buys 2; hand");
}

#[test]
fn hunting_party_digs_for_a_new_name() {
    holding("Hunting Party, Duchy")
        .deck("Estate, Duchy, Estate, Curse, Gold")
        .after("play Hunting Party", "hand Duchy, Estate, Curse; discards Duchy, Estate");
}

#[test]
fn jester_curses_or_copies() {
    holding("Jester").after("play Jester", "coins 2; seat 2 discards Estate, Curse");
    holding("Jester")
        .seat(2)
        .deck("Gold")
        .after("play Jester, choose 2", "discards Gold; seat 2 discards Gold");
    holding("Jester")
        .seat(2)
        .deck("Copper")
        .after("play Jester, choose 1", "seat 2 discards 2 Copper");
}

#[test]
fn joust_lends_a_province_for_a_reward() {
    holding("Joust, Province")
        .after(
            "play Joust, set aside Province, gain Renown",
            "hand Estate, Renown; aside Province; coins 1",
        )
        .then("pass, pass", "discards Estate, Renown, Joust, Province");
}

#[test]
fn menagerie_draws_three_for_a_hand_without_pairs() {
    holding("Menagerie, Duchy, Curse").after("play Menagerie", "hand Duchy, Curse, 3 Estate");
    holding("Menagerie, 2 Duchy").after("play Menagerie", "hand 2 Duchy, Estate");
}

#[test]
fn remake_upgrades_twice() {
    holding("Remake, Estate, Curse")
        .after("play Remake, trash Estate, gain Silver", "trash Estate, Curse; discards Silver");
}

#[test]
fn shop_plays_an_action_that_is_not_in_play() {
    holding("2 Shop, Smithy")
        .after("play Shop", "moves play Smithy, pass")
        .then("play Smithy", "hand Shop, 4 Estate; coins 1");
}

#[test]
fn tournament_pays_a_prize_and_is_spoilt_by_anothers_province() {
    holding("Tournament, Province").after(
        "play Tournament, reveal Province, choose 1, gain Princess",
        "hand Princess; discards Province",
    );
    holding("Tournament")
        .seat(2)
        .hand("Province")
        .after("play Tournament, reveal Province", "hand; coins 0");
    holding("Tournament, Province")
        .after("play Tournament, reveal Province, choose 2", "hand Duchy; coins 1");
}

#[test]
fn young_witch_is_stopped_by_the_bane() {
    holding("Young Witch")
        .set("bane=Pawn")
        .after("play Young Witch", "seat 2 discards Curse; hand; supply Pawn 10");
    holding("Young Witch")
        .set("bane=Pawn")
        .seat(2)
        .hand("Pawn")
        .after("play Young Witch, reveal Pawn", "supply Curse 10");
}

#[test]
fn the_prizes_do_what_they_say() {
    holding("Bag of Gold").after("play Bag of Gold", "top Gold; actions 1");
    holding("Village, Diadem").after("play Village, play Diadem", "coins 4");
    holding("Followers").after("play Followers", "discards Estate; seat 2 discards Curse, 2 Duchy");
    holding("Princess").after("play Princess", "buys 2; cost Province 6");
    holding("Trusty Steed").after(
        "play Trusty Steed, choose 4, choose 1",
        "hand 2 Estate; discards 4 Silver, 18 Estate",
    );
}

#[test]
fn the_rewards_do_what_they_say() {
    holding("Coronet, Smithy, Gold, Renown")
        .after("play Coronet", "moves play Smithy, pass")
        .then("play Smithy, play Gold", "hand Renown, 6 Estate; coins 6");
    holding("Courser").after("play Courser, choose 3, choose 4", "coins 2; discards 4 Silver");
    holding("Demesne").deck("Gold").after("play Demesne", "actions 2; buys 3; points 2");
    holding("Village, Housecarl").after("play Village, play Housecarl", "hand 3 Estate");
    holding("Huge Turnip").after("play Huge Turnip", "coins 2; coffers 2");
    holding("Renown").after("play Renown", "buys 2; cost Gold 4");
}
