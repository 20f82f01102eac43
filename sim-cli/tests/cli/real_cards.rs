//! Weiss Schwarz with a card database and deck lists. The cards are the invented ones of `examples/`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, repository};

const SMALL: &str = "--games 20 --seed 1 --set database=database";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy(&repository().join("examples/weiss"), ".");
    desk
}

/// Changes the card with this number in the database.
fn edit_card(desk: &Desk, number: usize, changes: Value) {
    let mut cards: Value = serde_json::from_str(&desk.read("database/BKR_W01.json")).unwrap();
    for (key, value) in changes.as_object().unwrap() {
        cards[number - 1][key] = value.clone();
    }
    desk.write("database/BKR_W01.json", cards.to_string());
}

/// The counts and lengths of the games of a deck against a built-in one, which tell decks apart.
/// Bots sit in the order of their names, so that one is named last.
fn games_of(desk: &Desk, bot: &str, options: &str) -> Vec<[String; 3]> {
    desk.ok(&format!(
        "run weiss {bot} big-money:name=zz {SMALL} {options} --log-games --out out --force"
    ));
    let rows = desk.csv("out/games.csv").into_iter();
    rows.map(|row| ["result", "points", "turns"].map(|column| row[column].clone())).collect()
}

#[test]
fn a_list_in_any_layout_and_order_plays_the_same_games() {
    let desk = desk();
    let clean = games_of(&desk, "bakery.txt", "");
    let list = desk.read("bakery.txt");
    let rows = list.lines().rev().map(|row| row.replace('\t', ";").to_lowercase());
    desk.write(
        "saved.csv",
        format!("\u{feff}My 2 decks\r\n\r\n{}\r\n", rows.collect::<Vec<_>>().join("\r\n")),
    );
    assert_eq!(games_of(&desk, "saved.csv", ""), clean);
    assert_ne!(games_of(&desk, "sourdough.txt", "--set unknown-abilities=ignore"), clean);
}

#[test]
fn a_deck_goes_with_a_bot_by_parameter_by_file_or_by_default() {
    let desk = desk();
    let by_parameter = games_of(&desk, "random:deck=./bakery.txt", "");
    assert!(desk.read("out/standings.csv").contains(",random:deck=bakery,"));
    desk.write("bots/mine.toml", "game = 'weiss'\nextends = 'random'\ndeck = '../bakery.txt'");
    assert_eq!(games_of(&desk, "bots/mine.toml", ""), by_parameter);
    assert_ne!(games_of(&desk, "random", ""), by_parameter);

    let both = "random:deck=bakery.txt,name=a random:deck=bakery.txt,name=b";
    desk.ok(&format!("run weiss {both} {SMALL} --out each"));
    desk.ok(&format!(
        "run weiss random:name=a random:name=b {SMALL} --set deck=bakery.txt --out all"
    ));
    assert_eq!(desk.read("each/matchups.csv"), desk.read("all/matchups.csv"));
}

#[test]
fn a_folder_keeps_only_the_cards_that_it_uses_and_needs_no_file() {
    let desk = desk();
    desk.ok(&format!("run weiss bakery.txt big-money {SMALL} --out out"));
    let record = desk.read("out/run.json");
    assert!(record.contains("Oven Tender") && !record.contains("Sourdough Keeper"));

    // The same contents at another path are the same experiment.
    fs::rename(desk.path("database"), desk.path("moved")).unwrap();
    let again = "run weiss bakery.txt big-money --games 20 --seed 1 --out out --set database=moved";
    desk.ok(again);
    desk.refuses(&format!("{again} --set cards.BKR/W01-E003.power=1"), &["--force"]);

    fs::remove_dir_all(desk.path("moved")).unwrap();
    fs::remove_file(desk.path("bakery.txt")).unwrap();
    assert!(desk.ok("replay out --game 1").stdout.contains("Rye"));
    desk.ok("resume out --games 40");
}

#[test]
fn an_ability_that_is_not_understood_is_refused_or_named_in_the_results() {
    let desk = desk();
    let run = format!("run weiss sourdough.txt bakery.txt {SMALL} --out out");
    desk.refuses(&run, &["BKR/W01-E014", "feed the starter", "unknown-abilities=ignore"]);
    let ran = desk.ok(&format!("{run} --set unknown-abilities=ignore --report"));
    for told in [ran.stdout, desk.read("out/run.json"), desk.read("out/report.html")] {
        assert!(told.contains("sourdough plays BKR/W01-E014"), "{told}");
    }
}

#[test]
fn a_rules_file_corrects_or_supplies_a_card_by_its_code() {
    let desk = desk();
    let in_english = games_of(&desk, "sourdough.txt", "--rules corrections.toml");
    let card = "[cards.'bkr/w01-e014']\nabilities = ['auto(attacks(this)) do draw(1)']\n";
    desk.write("data.toml", card);
    assert_eq!(games_of(&desk, "sourdough.txt", "--rules data.toml"), in_english);

    edit_card(&desk, 14, json!({"code": "BKR/W01-E099"}));
    desk.refuses(&format!("run weiss sourdough.txt {SMALL}"), &["unknown card `BKR/W01-E014`"]);
    let face =
        "color = 'red'\nlevel = 2\ncost = 1\npower = 7500\ntriggers = ['soul']\ntraits = ['Baker']";
    desk.write("whole.toml", format!("{}{face}", card.replace("bkr/w01-e", "BKR/W01-E")));
    assert_eq!(games_of(&desk, "sourdough.txt", "--rules whole.toml"), in_english);
}

#[test]
fn check_tells_of_each_card_and_of_what_is_illegal() {
    let desk = desk();
    let told = desk.ok("check weiss bakery.txt --set database=database --games 2").stdout;
    assert!(
        told.contains("13 of 13 different cards") && !told.contains("NOT UNDERSTOOD"),
        "{told}"
    );

    desk.write("large.txt", desk.read("sourdough.txt") + "1 BKR/W01-E013");
    let told = desk.refuses("check weiss large.txt --set database=database", &["51 cards"]).stdout;
    for words in ["9 climaxes", "5 cards named `Market Day`", "NOT UNDERSTOOD: 1 of 1", "▶feed"] {
        assert!(told.contains(words), "{told}");
    }
    assert!(desk.ok("check weiss --set database=database").stdout.contains("13 of 14 cards"));
}

#[test]
fn a_substitute_is_named_and_a_japanese_code_is_only_hinted_at() {
    let desk = desk();
    desk.write("foil.txt", desk.read("bakery.txt").replace("E001", "E001SP"));
    assert_eq!(games_of(&desk, "bakery.txt", ""), games_of(&desk, "foil.txt", ""));
    assert!(desk.read("out/run.json").contains("foil plays BKR/W01-E001 for BKR/W01-E001SP"));
    desk.write("japanese.txt", desk.read("bakery.txt").replace("-E002", "-002"));
    let words = ["unknown card `BKR/W01-002`", "japanese.txt:4", "BKR/W01-E002 (Oven Tender)"];
    desk.refuses(&format!("run weiss japanese.txt {SMALL}"), &words);
}

#[test]
fn wrong_data_spoils_only_the_decks_that_use_it() {
    let desk = desk();
    let clean = games_of(&desk, "bakery.txt", "");
    desk.write("database/broken.json", "[{");
    edit_card(&desk, 14, json!({"power": null, "trigger": 7}));
    edit_card(&desk, 1, json!({"level": 0, "color": "Yellow", "attributes": ["Baker・-"]}));
    edit_card(&desk, 6, json!({"trigger": ["BLUE"]}));
    edit_card(&desk, 13, json!({"type": "Character"}));
    let text = [
        "【CONT】 All of your 《Baker》 characters get +1--- power and +1 soul.",
        "(【TREASURE】: A reminder)",
    ];
    edit_card(&desk, 12, json!({"name": "FRESH LOAVES!", "trigger": [], "ability": text}));
    assert_eq!(games_of(&desk, "bakery.txt", ""), clean);
    let record = desk.read("out/run.json");
    assert!(
        record.contains("is read as a climax") && record.contains("is given the TREASURE icon")
    );

    edit_card(&desk, 3, json!({"power": "戻"}));
    desk.refuses(
        &format!("run weiss bakery.txt {SMALL}"),
        &["`戻` as its power", "cards.BKR/W01-E003.power"],
    );
    assert_eq!(games_of(&desk, "bakery.txt", "--set cards.BKR/W01-E003.power=3000"), clean);
    desk.write("other.txt", "50 BKR/W02-E001");
    desk.refuses(&format!("run weiss other.txt {SMALL}"), &["no card BKR/W02-E001", "broken.json"]);
}

#[test]
fn a_name_that_misses_its_card_by_a_slip_is_pointed_out() {
    let desk = desk();
    edit_card(&desk, 12, json!({"name": "Fresh Loafes"}));
    let told = desk.ok(&format!("run weiss bakery.txt big-money {SMALL}")).stdout;
    assert!(
        told.contains("`Fresh Loaves`, which the database lacks, and is read as `Fresh Loafes`"),
        "{told}"
    );
}

#[test]
fn what_is_missing_is_named() {
    let desk = desk();
    desk.write("empty.txt", "Characters\n").write("nothing/readme.txt", "");
    desk.refuses("run weiss bakery.txt", &["unknown card", "--set database=DIR"]);
    desk.refuses("run weiss bakery.txt --set database=absent", &["there is no folder absent"]);
    desk.refuses("run weiss bakery.txt --set database=nothing", &["nothing holds no cards"]);
    desk.refuses("run weiss empty.txt", &["empty.txt lists no card"]);
    desk.refuses("run weiss absent.txt", &["there is no deck list or strategy file absent.txt"]);
    desk.refuses("run weiss random:deck=absent.txt", &["there is no deck list absent.txt"]);
    desk.refuses("run weiss random:deck=absent", &["unknown deck `absent`"]);
    desk.refuses(
        "run weiss --set cards.EMB-01.script=absent.lua",
        &["there is no script absent.lua"],
    );
    desk.refuses("run dominion random:deck=bakery.txt", &["unknown parameter `deck`"]);
}

#[test]
#[cfg(feature = "lua")]
fn a_script_that_compares_long_texts_for_ever_runs_out_of_time() {
    let desk = Desk::new();
    let endless = r"local s = '\0' for _ = 1, 18 do s = s .. s end while s <= s do end";
    let ability = "auto(placed(this, hand)) do script(f)";
    desk.write(
        "a.lua",
        format!("return {{ abilities = {{ '{ability}' }}, f = function() {endless} end }}"),
    );
    let ran =
        desk.run("run weiss ember --set cards.EMB-01.script=a.lua --games 2 --seed 1 --threads 1");
    assert!(ran.status == Some(1) && ran.stderr.contains("limit of 1s for a call"), "{ran:?}");
}

#[test]
fn check_and_show_tell_how_each_card_was_read_and_what_is_shown_plays_the_same() {
    let desk = desk();
    let told = desk.ok("check weiss bakery.txt --set database=database --games 2").stdout;
    assert!(told.contains("As read"), "{told}");

    let shown = desk.ok("show weiss bakery.txt --set database=database").stdout;
    for words in ["# text: 【", "# read: ", "[cards.'BKR/W01-E001']"] {
        assert!(shown.contains(words), "{shown}");
    }
    desk.write("read.toml", shown);
    assert_eq!(
        games_of(&desk, "bakery.txt", "--rules read.toml"),
        games_of(&desk, "bakery.txt", "")
    );

    // What is shown of a card that is not whole must not let it play.
    desk.write("read.toml", desk.ok("show weiss sourdough.txt --set database=database").stdout);
    desk.refuses(
        &format!("run weiss sourdough.txt big-money {SMALL} --rules read.toml"),
        &["not understood"],
    );
}

#[test]
fn a_replay_shows_the_zones_as_each_turn_starts_and_keeps_names_apart() {
    let desk = desk();
    desk.ok(&format!("run weiss bakery.txt big-money {SMALL} --out out"));
    let told = desk.ok("replay out --game 1").stdout;
    let count = |words: &str| told.matches(words).count();
    for zone in ["on stage", "in hand", "in stock", "in clock"] {
        assert_eq!(count(&format!("has {zone}:")), 2 * count("begins turn"), "{told}");
    }
    for line in told.lines().filter(|line| line.contains("has in") && line.contains("Rye, ")) {
        let commas = line.matches(", ").count();
        assert_eq!(
            commas,
            line.matches("Rye, ").count() + line.matches("Spelt, ").count(),
            "{line}"
        );
    }
}

/// The copies of the cards of a list whose codes start so.
fn copies(list: &str, start: &str) -> usize {
    let rows = list.lines().filter_map(|line| line.split_once(' '));
    rows.filter(|(_, code)| code.starts_with(start))
        .filter_map(|(n, _)| n.parse::<usize>().ok())
        .sum()
}

#[test]
fn a_search_for_swaps_takes_blank_cards_out() {
    let desk = desk();
    desk.write(
        "blank.toml",
        "game = 'weiss'\n[cards.Blank]\ntype = 'event'\ncolor = 'red'\nlevel = 3\ncost = 9",
    );
    let copies_of_ember = [4, 4, 4, 2, 2, 0, 4, 4, 2, 4, 4, 3, 1, 4, 4];
    let ember = (1..).zip(copies_of_ember).filter(|&(_, copies)| copies > 0);
    let ember: String =
        ember.map(|(number, copies)| format!("{copies} EMB-{number:02}\n")).collect();
    desk.write("mine.txt", ember + "4 Blank");
    desk.ok("tune weiss mine.txt --swaps 4 --against tide --rules blank.toml --seed 1 --games 60000 --rounds 1 --out out");
    let best = desk.read("out/best-deck.txt");
    assert_eq!([copies(&best, "Blank"), copies(&best, "")], [0, 50], "{best}");
    desk.ok("run weiss out/best-deck.txt tide --games 20");
}

#[test]
fn swaps_keep_to_their_number_and_to_the_pool() {
    let desk = desk();
    desk.write("pool.txt", "1 EMB-11\n1 BKR/W01-E014");
    let search =
        "tune weiss bakery.txt --against ember --set database=database --seed 1 --games 2000";
    desk.ok(&format!("{search} --swaps 2 --pool pool.txt --out pooled"));
    let best = desk.read("pooled/best-deck.txt");
    assert!(copies(&best, "EMB-11") <= 1 && copies(&best, "BKR/W01-E014") == 0, "{best}");
    assert_eq!(copies(&best, "BKR") + copies(&best, "EMB-11"), 50, "{best}");

    desk.refuses(&format!("{search} --swaps 2 --pool absent.txt"), &["absent.txt"]);
    desk.refuses("tune dominion smithy --swaps 2", &["--swaps"]);
}

#[test]
fn compare_can_first_learn_a_pilot_for_each_deck() {
    let desk = desk();
    let command =
        format!("compare weiss bakery.txt tide --train=500 {SMALL} --out out --format json");
    let first = desk.ok(&command).json();
    for (folder, card) in [("pilot-1", "BKR/W01-E001"), ("pilot-2", "tide")] {
        assert!(desk.read(&format!("out/{folder}/bot.json")).contains(card));
    }
    let standings = desk.read("out/standings.csv");
    assert!(standings.contains(",bakery,") && standings.contains(",tide,"), "{standings}");
    assert!(desk.read("out/run.json").contains("\"learned\""));
    assert_eq!(desk.ok(&command).json()["standings"], first["standings"]);

    desk.refuses("compare dominion smithy big-money --train", &["--train takes two decks"]);
}
