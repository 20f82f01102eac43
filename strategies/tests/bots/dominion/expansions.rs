//! Bots on the cards of the expansions.

use winrate_engine::Setup;
use winrate_engine::dominion::Dominion;
use winrate_engine::internal::dominion::SettingsExt;

use super::agreement::{GAMES, assert_score};
use crate::support::Contest;

/// The games of the independent simulator that gave the figures here.
const REFERENCE_GAMES: u64 = 200_000;
const GREENING: &str = r#""Duchy if supply(Province) <= 4", "Estate if supply(Province) <= 2""#;

fn buying(contest: Contest, name: &str, rules: &str) -> Contest {
    let rules = rules.replace("GREENING", GREENING);
    contest.lists(name, &format!("buy = [{rules}]\n[options]\navoid_losing_end = true"))
}

/// Money, with these rules just ahead of Silver.
fn money_and(rules: &str) -> String {
    format!(
        r#""Province if total_money > 18", GREENING, "Gold", "Duchy if supply(Province) <= 6", {rules} "Silver""#
    )
}

fn against_money(rules: &str) -> Contest {
    buying(buying(Contest::of("dominion"), "mine", rules), "money", &money_and(""))
}

#[test]
fn match_ups_with_no_real_choice_agree_with_an_independent_simulator() {
    let late_duchy =
        r#""Province if owned(Gold) > 0", GREENING, "Gold", "Duchy if supply(Province) <= 6""#;
    #[rustfmt::skip]
    let references = [
        (r#""Duchy if total_money >= 14", "Province if supply(Duchy) == 0 and owned(Duchy) < 7",
            "Duke if supply(Duchy) == 0", "Estate if supply(Duke) <= 3", "Gold", "Silver", "Copper""#.to_owned(),
            [0.7440, 0.0130, 0.2430], 60.031, 7.95),
        (r#""Gold if in_play(Wharf) > 0 and coins == 9 and supply(Province) >= 6", "Province if owned(Gold) > 0",
            GREENING, "Gold", "Wharf if owned(Wharf) < owned(Treasure) / 4", "Silver""#.to_owned(),
            [0.8275, 0.0331, 0.1394], 36.414, 7.60),
        (format!(r#"{late_duchy}, "Caravan if total_money >= 12", "Silver""#), [0.4931, 0.0825, 0.4244], 40.244, 8.86),
        (r#""Province if coins >= 13", "Province if owned(Province) >= 1", "Duchy if supply(Province) <= 3",
            "Estate if supply(Province) <= 2", "Gold if total_money < 10",
            "Fishing Village if owned(Fishing Village) < owned(Wharf) - 1", "Wharf", "Fishing Village", "Silver""#.to_owned(),
            [0.9637, 0.0106, 0.0257], 30.802, 2.00),
        (format!(r#"{late_duchy}, "Monument if owned(Monument) <= owned(Treasure) / 5", "Silver""#),
            [0.8074, 0.0207, 0.1719], 42.842, 9.66),
        (r#""Province if owned(Gold) > 0", "Duchy if supply(Province) <= 5", "Estate if supply(Province) <= 2",
            "Goons if owned(Goons) <= owned(Gold) + 2", "Gold", "Duchy if supply(Province) <= 6", "Silver",
            "Copper if in_play(Goons) > 0 and supply(Province) <= 6""#.to_owned(),
            [0.8788, 0.0089, 0.1123], 54.914, 12.00),
        (money_and(r#""Margrave if owned(Margrave) < 1","#), [0.7751, 0.0456, 0.1792], 39.428, 8.18),
        (r#""Province", "Duchy if supply(Province) <= 5", "Estate if supply(Province) <= 2", "Gold", "Familiar",
            "Potion if owned(Potion) < 1", "Silver""#.to_owned(), [0.6642, 0.0263, 0.3094], 51.201, 8.03),
        (r#""Province if owned(Gold) > 0", "Duchy if gains_to_end <= 2", "Estate if gains_to_end <= 2",
            "Gold if owned(Gold) == 0", "Hunting Party", "Estate if gains_to_end <= 3", "Silver""#.to_owned(),
            [0.6653, 0.0546, 0.2801], 36.155, 8.04),
    ];
    for (rules, [wins, ties, losses], turns, deviation) in references {
        println!("{rules}");
        let played = against_money(&rules).play(GAMES);
        assert_score(&played, "mine", [wins, ties, losses, wins + ties / 2.0], REFERENCE_GAMES);
        played.assert_turns(turns, deviation, REFERENCE_GAMES);
    }
}

#[test]
fn a_card_plays_the_same_whether_the_kingdom_or_a_bot_brings_it() {
    for card in ["Wharf", "Steward", "Watchtower", "Bank", "Knights", "Charlatan"] {
        let contest =
            || against_money(&format!(r#""{card} if owned({card}) < 2", {}"#, money_and("")));
        let listed = contest().set(&format!("kingdom={card}"));
        assert_eq!(contest().play(200), listed.play(200), "{card}");
        assert!(contest().fired("buy", 20)[0] > 0, "{card}");
    }
}

/// A card that the defaults misplay, by trashing good cards or feeding an opponent, does worse than
/// one that does nothing.
#[test]
fn the_defaults_play_one_copy_of_any_card_without_ruin() {
    let with_one = |name: &str, setting: &str| {
        let is_untouched = "supply(X) == 10 or is(Victory) and supply(X) == 8";
        // A card that costs Debt is bought with about the coins that it is worth.
        let rule = format!(r#""X if turn <= 8 and coins >= card.value - 1 and ({is_untouched})","#);
        let rule = rule.replace('X', &format!(r#"\"{name}\""#));
        let played = against_money(&money_and(&rule)).set(setting).play(400);
        played.ended_by("unfinished").assert_near(0.0);
        played.win_rate("mine").mean
    };
    let blank = with_one("Blank", "cards.Blank={cost=2,types=['Victory']}");
    let rules = Setup::default().rules::<Dominion>().unwrap();
    let names = rules.settings().card_names();
    let rates = names[39..].iter().map(|&name| (name, with_one(name, "sets=base")));
    let poor = Vec::from_iter(rates.filter(|it| it.1 < blank - 0.05));
    assert_eq!(poor, []);
}

#[test]
fn the_built_in_bots_buy_colonies_where_there_are_any_and_bring_none() {
    for bot in ["big-money", "smithy", "witch", "militia", "scrap-starters", "engine"] {
        let contest = || buying(Contest::of("dominion").bot(bot), "money", &money_and(""));
        assert!(contest().set("colonies=yes").fired("buy", 50)[0] > 0, "{bot}");
        assert_eq!(contest().fired("buy", 50)[..2], [0, 0], "{bot}");
    }
}

#[test]
fn random_kingdoms_of_all_sets_are_played_to_their_end() {
    for players in 2..=4 {
        let contest = Contest::of("dominion").players(players).set("sets=all");
        let bots = ["buy-most-expensive", "engine", "random", "big-money"][..players].iter();
        let played = bots.fold(contest, |contest, bot| contest.bot(bot)).play(480);
        played.ended_by("forfeit").assert_near(0.0);
        assert!(played.ended_by("unfinished").mean < 0.01);
    }
}

#[test]
fn all_the_cards_of_missing_sets_are_refused_at_once() {
    against_money(r#""Werewolf if owned(Bat) > 0", "Lackeys", "Wharf""#).assert_refused(&[
        "does not have the set of Werewolf and Bat (Nocturne); Lackeys (Renaissance)",
    ]);
    against_money(r#""Gold""#)
        .set("kingdom=Wharf,Seer,Barge")
        .assert_refused(&["Seer (Renaissance); Barge (Menagerie)"]);
    against_money(r#""Gold""#)
        .set("sets=base,rising sun")
        .assert_refused(&["does not have the set rising sun"]);
}

#[test]
fn a_complete_card_under_a_printed_name_stays_the_users_own() {
    let own = "cards.Wharf = { cost = 2, types = ['Treasure'], effects = ['coins 9'] }";
    let rules =
        r#""Province if in_play(Wharf) > 0 and coins >= 9", "Wharf if owned(Duration) == 0""#;
    assert!(against_money(rules).rules(own).fired("buy", 10)[0] > 0);
    let cheaper = against_money(r#""Wharf if coins == 2 and owned(Duration) == owned(Wharf)""#);
    assert!(cheaper.set("cards.Wharf.cost=2").fired("buy", 10)[0] > 0);
}

/// Each of these takes one thing that the defaults must know: what to play first, keep or hold back.
#[test]
fn decks_that_hang_on_how_a_card_is_played_beat_money() {
    #[rustfmt::skip]
    let decks = [
        (r#""Province if owned(Tactician) >= 2", "Duchy if supply(Province) <= 3", "Estate if supply(Province) <= 1",
            "Tactician if owned(Tactician) <= owned(Vault)", "Vault", "Silver if owned(Tactician) < 2""#, 0.6),
        (r#""Province if owned(Grand Market) > 2", GREENING, "Grand Market", "Vault if owned(Vault) < 1", "Laboratory", "Silver""#, 0.65),
        (r#""Province", GREENING, "Gold if owned(Gold) > 0", "Treasure Map if owned(Gold) == 0",
            "Warehouse if owned(Warehouse) <= owned(Province)", "Silver if owned(Gold) > 0", "Warehouse""#, 0.6),
        (r#""Province if owned(Minion) > 5", GREENING, "Minion", "Chapel if owned(Chapel) < 1", "Silver if owned(Minion) < 1""#, 0.6),
    ];
    for (rules, least) in decks {
        let rate = against_money(rules).play(1000).win_rate("mine").mean;
        assert!(rate > least, "{rate}: {rules}");
    }
}

#[test]
fn the_defaults_play_cards_whose_worth_is_not_in_coins() {
    for card in ["Embargo", "Forge", "Tactician", "Island"] {
        let contest = Contest::of("dominion").lists("mine", "play = ['any if card.worth > 0']");
        let contest = contest.bot("big-money").set(&format!("cards.{card}.start=2"));
        assert!(contest.fired("play", 10).iter().sum::<u64>() >= 10, "{card}");
    }
}

#[test]
fn a_card_that_is_known_to_be_harmless_is_worth_playing() {
    let settings = Setup::default().rules::<Dominion>().unwrap();
    let names = settings.settings().card_names();
    // The optimiser cannot see through a sum, and so works every worth out.
    let played = |cards: &[&str], worth: &str| {
        let buy = cards.iter().map(|card| format!(r#""\"{card}\" if card.owned < 2", "#));
        let lists = format!(
            "buy = [{} 'Province', 'Gold', 'Silver']\nplay = ['any if {worth} > 0']",
            String::from_iter(buy)
        );
        Contest::of("dominion").lists("mine", &lists).bot("big-money").play(12)
    };
    for cards in names.chunks(6) {
        assert_eq!(
            played(cards, "card.worth"),
            played(cards, "card.worth + 0 * turn"),
            "{cards:?}"
        );
    }
}
