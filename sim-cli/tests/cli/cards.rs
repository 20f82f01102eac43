//! `winrate cards`.

use crate::support::{Desk, Row, games, number, parse_csv, repository};

/// A card that does nothing, and a Knight under another name.
const ODDITIES: &str = "game = 'duel'
cards.Pebble = { cost = 1, attack = 0, money = 0, copies = 2 }
cards.Paladin = { cost = 5, attack = 6, money = 0, copies = 2 }";

fn table(desk: &Desk, command: &str) -> Vec<Row> {
    parse_csv(&desk.ok(&format!("cards {command} --seed 1 --format csv")).stdout)
}

#[track_caller]
fn row<'a>(rows: &'a [Row], card: &str) -> &'a Row {
    rows.iter().find(|row| row["card"] == card).unwrap_or_else(|| panic!("no {card} in {rows:?}"))
}

#[test]
fn in_every_game_a_learned_bot_gives_every_card_a_row() {
    let desk = Desk::new();
    let basics = [
        ("dominion", "Curse"),
        ("star-realms", "Viper"),
        ("duel", "Serf"),
        ("catan", "ore"),
        ("weiss", "Slag Hauler"),
    ];
    assert!(games().all(|game| basics.iter().any(|it| it.0 == game)));
    for (game, basic) in basics {
        let ran = desk.ok(&format!("cards {game} --train 8 --games 4 --seed 1 --out {game}"));
        assert!(ran.stdout.contains("learnt these rules from 8 games"), "{}", ran.stdout);
        assert!(!ran.stdout.contains("forfeit"), "{}", ran.stdout);
        let header = "card,cost,games,gift,gift_low,gift_high,ban,ban_low,ban_high,fair_cost,";
        assert!(desk.read(&format!("{game}/cards.csv")).starts_with(header));
        assert_eq!(row(&desk.csv(&format!("{game}/cards.csv")), basic)["games"], "4");
        assert!(desk.read(&format!("{game}/cards.html")).contains("bot/bot.json"));
        desk.ok(&format!("run {game} {game}/bot/bot.json --games 2"));
    }
}

#[test]
fn the_expert_plays_only_under_the_rules_that_it_has_learnt() {
    let desk = Desk::new();
    let json = desk.ok("cards duel --games 4 --format json --out e").json();
    assert_eq!(json["lines"][0]["bot"], "expert");
    desk.write(
        "e/cards.json",
        desk.read("e/cards.json").replace("winrate train", "winrate  train"),
    );
    desk.refuses("cards duel --games 4 --out e", &["earlier `expert`"]);
    // The folder is taken, so that the training is refused and need not be played.
    desk.ok("train duel --games 8 --out o/bot");
    for change in ["health=20", "cards.Thug.copies=1"] {
        desk.refuses(
            &format!("cards duel --set {change} --out o --games 4"),
            &["another training"],
        );
        std::fs::remove_file(desk.path("o/cards.json")).unwrap();
    }
}

#[test]
fn a_gift_is_what_one_more_card_in_a_seats_deck_gives() {
    let desk = Desk::new();
    let rules = "duel attack-only --set shuffle_starters=true --games 20k";
    let gift = number(row(&table(&desk, rules), "Archer"), "gift");
    let rate = |seat: usize| {
        let deck = format!("--set 'seat.{seat}.deck=8 Serf, 2 Squire, Archer'");
        let json = desk.ok(&format!("run {rules} {deck} --seed 2 --format json")).json();
        json["seats"][seat - 1]["win_rate"].as_f64().unwrap()
    };
    let by_hand = (rate(1) + rate(2)) / 2.0 - 0.5;
    assert!(gift > 0.05 && (gift - by_hand).abs() < 0.02, "{gift} and {by_hand}");
}

#[test]
fn a_ban_is_what_the_same_strategy_loses_without_the_card() {
    let desk = Desk::new();
    desk.write("all.toml", "game = 'dominion'\nrules.buy = ['Province', 'Gold', 'Smithy if owned(Smithy) < 1', 'Silver']");
    desk.write("banned.toml", "game = 'dominion'\nrules.buy = ['Province', 'Gold', 'Silver']");
    let rules = "--set kingdom=first-game --games 6k";
    let rows = table(&desk, &format!("dominion all.toml {rules}"));
    let run = desk.ok(&format!("run dominion all.toml banned.toml {rules} --seed 2 --format csv"));
    let (ban, by_hand) =
        (number(row(&rows, "Smithy"), "ban"), number(&parse_csv(&run.stdout)[0], "win_rate") - 0.5);
    assert!(ban > 0.1 && (ban - by_hand).abs() < 0.03, "{ban} and {by_hand}");
    assert_eq!([&row(&rows, "Moat")["ban"], &row(&rows, "Moat")["acquired_in"]], ["0.000000"; 2]);
    assert!(number(row(&rows, "Province"), "ban") > 0.49);
}

#[test]
fn a_card_that_does_nothing_is_a_burden_and_twins_are_not_told_apart() {
    let desk = Desk::new();
    desk.write("odd.toml", ODDITIES);
    let rows = table(&desk, "duel --rules odd.toml --train 20k --games 4k");
    assert!(number(row(&rows, "Pebble"), "gift_high") < 0.0);
    let (knight, paladin) = (row(&rows, "Knight"), row(&rows, "Paladin"));
    assert!(number(knight, "gift_low") > 0.1 && number(knight, "ban_low") > 0.0, "{knight:?}");
    for arm in ["gift", "ban"] {
        let [low, high] = ["low", "high"].map(|end| format!("{arm}_{end}"));
        assert!(number(knight, &low) < number(paladin, &high), "{knight:?} {paladin:?}");
        assert!(number(paladin, &low) < number(knight, &high), "{knight:?} {paladin:?}");
    }
}

#[test]
fn an_underpriced_ship_is_the_top_outlier_until_it_has_its_fair_cost() {
    let desk = Desk::new();
    desk.copy(&repository().join("examples/star-realms/bargain.toml"), "bargain.toml");
    let command = "cards star-realms tiered --rules bargain.toml --games 600 --seed 1";
    let json = desk.ok(&format!("{command} --format json --out o")).json();
    let top = &json["outliers"][0];
    assert_eq!([&top["card"], &top["outlier"]], ["Bargain", "cheap"]);
    assert!(desk.read("o/cards.html").contains("Too cheap: Bargain (costs 2"));
    assert!(desk.read("o/cards.html").contains(">Bargain</text>"));

    let fair = top["fair_cost"].as_f64().unwrap().round();
    let told = desk.ok(&format!("{command} --vary cards.bargain.cost=3,{fair} --out v")).stdout;
    assert!(told.contains(&format!("fair at cards.bargain.cost={fair}")), "{told}");
    let rows = desk.csv("v/cards.csv").into_iter().filter(|row| row["card"] == "Bargain");
    let marks = rows.map(|row| format!("{} {}", row["cards.bargain.cost"], row["outlier"]));
    assert_eq!(Vec::from_iter(marks), ["3 cheap".to_owned(), format!("{fair} ")]);
}

#[test]
fn catan_gives_and_bans_resources_and_development_cards() {
    let desk = Desk::new();
    let rows = table(&desk, "catan builder --games 1200 --set max_turns=300");
    assert!(number(row(&rows, "Victory Point"), "gift_low") > 0.0, "{rows:?}");
    // Without grain there is no settlement, no city and no development card.
    assert!(number(row(&rows, "grain"), "ban") > 0.24, "{rows:?}");
    for bot in ["random", "value", "mcts:iterations=2"] {
        desk.ok(&format!("cards catan {bot} --games 2 --players 2 --set max_turns=60 --seed 1"));
    }
}

#[test]
fn weiss_schwarz_measures_a_card_against_a_blank() {
    let rows = table(&Desk::new(), "weiss ember --games 600 --strict");
    let climax = row(&rows, "Open the Furnace");
    assert!(
        number(climax, "gift") > 0.0 && number(climax, "ban_low") > number(climax, "gift"),
        "{climax:?}"
    );
}

#[test]
fn threads_and_sittings_change_no_byte() {
    let (desk, cards) = (Desk::new(), "cards star-realms tiered --seed 1");
    desk.ok(&format!("{cards} --games 40 --threads 1 --out one"));
    desk.ok(&format!("{cards} --games 10 --threads 3 --out three"));
    assert!(desk.ok("resume three --games 20").stderr.contains("from game 11"));
    desk.ok("cards star-realms tiered --games 40 --threads 2 --out three");
    desk.assert_same("one", "three");
    assert!(desk.ok("resume one --format json").stderr.contains("complete already"));
    desk.refuses("resume one --games 10", &["more games"]);
    desk.refuses(&format!("{cards} --set authority=9 --out one"), &["other results", "--force"]);
    desk.refuses("run duel --out one", &["cards.csv"]);
    desk.write("one/mine.txt", "kept").ok("run duel --games 2 --out one --force");
    assert!(!desk.path("one/cards.json").exists() && desk.path("one/mine.txt").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_folder_that_goes_on_to_the_same_bytes() {
    let (desk, cards) = (Desk::new(), "cards duel attack-only --seed 1");
    let mut command = desk.command(&format!("{cards} --games 1e9 --threads 2 --out cut"));
    let child = command.env("WINRATE_CHECKPOINT_MS", "1").spawn().unwrap();
    let deals = || {
        let stored: serde_json::Value =
            serde_json::from_slice(&std::fs::read(desk.path("cut/cards.json")).ok()?).ok()?;
        stored["measurements"][0]["tally"]["deals"].as_u64()
    };
    crate::support::wait_until(|| deals() > Some(0));
    crate::support::signal(&child, "INT");
    let ran = crate::support::Ran::from(child.wait_with_output().unwrap());
    assert_eq!(ran.status, Some(130));
    assert!(ran.stdout.contains("partial") && ran.stderr.contains("resume cut"), "{ran:?}");
    let games = 2 * deals().unwrap() + 10;
    desk.ok(&format!("resume cut --games {games}"));
    desk.ok(&format!("{cards} --games {games} --out whole"));
    desk.assert_same("cut", "whole");
}

#[test]
fn a_card_that_the_bot_shuns_is_noticed_and_its_name_stays_text() {
    let desk = Desk::new();
    desk.write(
        "odd.toml",
        "game = 'duel'\ncards.'=<b>' = { cost = 60, attack = 9, money = 0, copies = 1 }",
    );
    let json = desk
        .ok("cards duel attack-only --rules odd.toml --games 100 --seed 1 --format json --out o")
        .json();
    assert!(json["notices"].to_string().contains("acquired the custom or changed =<b>"), "{json}");
    assert!(
        desk.read("o/cards.csv").contains("'=<b>,60,")
            && !desk.read("o/cards.html").contains("<b>")
    );
}

#[test]
fn what_cannot_be_measured_is_refused_before_any_folder_is_made() {
    let desk = Desk::new();
    desk.write("here.toml", desk.ok("show duel --position").stdout);
    for (arguments, cause) in [
        ("duel aggressive attack-only", "one bot"),
        ("duel --against aggressive", "--against"),
        ("duel aggressive --train 100", "not trained"),
        ("duel --rules here.toml", "whole games"),
        ("duel --games 2e9", "1e9"),
        ("duel --vary cards.Knight.cost=5,99", "cards.Knight.cost=99"),
        ("dominion --players 1", "solitaire"),
        ("dominion --set opening=5/2", "opening"),
    ] {
        desk.refuses(&format!("cards {arguments} --out o"), &[cause]);
        assert!(!desk.path("o").exists(), "{arguments}");
    }
    desk.ok("cards duel attack-only --games 4 --out o");
    desk.write("o/cards.json", desk.read("o/cards.json").replace("\"deals\":2", "\"deals\":1"));
    desk.refuses("resume o", &["damaged"]);
}
