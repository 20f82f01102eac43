//! Whatever changes a result's meaning goes wherever the result does.

use crate::support::{Desk, number};

const UNIMITATED: &str = r#"<player name="mine"><type name="AppliesPPR"/>
    <buy name="Province"/><buy name="Gold"/><buy name="Silver"/></player>"#;

/// The notice is under the table, in the folder, in the report and in JSON.
#[track_caller]
fn assert_noticed(desk: &Desk, command: &str, notice: &str) {
    let ran = desk.ok(&format!("{command} --games 12 --seed 1 --report --out r --force"));
    let json = desk.ok("report r --format json").json()["notices"].to_string();
    let as_csv = desk.ok("report r --format csv").stderr;
    for place in [ran.stdout, desk.read("r/run.json"), desk.read("r/report.html"), json, as_csv] {
        assert!(place.contains(notice), "{command} lacks `{notice}` in:\n{place}");
    }
}

#[test]
fn a_bot_that_lacks_its_card_is_noticed() {
    let (desk, lack) = (Desk::new(), "witch wants Witch, which this kingdom lacks");
    assert_noticed(&desk, "compare dominion witch smithy --set kingdom=first-game", lack);
    assert_noticed(&desk, "run duel scrap-starters aggressive", "scrap-starters needs a card");
    let sweep = "sweep dominion witch big-money --vary kingdom=first-game,size-distortion";
    assert_noticed(&desk, sweep, &format!("At kingdom=first-game: {lack}"));

    let search = "tune dominion witch --against smithy --set kingdom=first-game";
    assert!(desk.ok(&format!("{search} --rounds 1 --games 24 --out t")).stdout.contains(lack));
    assert!(desk.ok("resume t --format json").json()["notices"].to_string().contains(lack));
}

#[test]
fn a_custom_or_changed_card_that_no_bot_acquires_is_noticed() {
    let desk = Desk::new();
    desk.write("lamp.toml", "game = 'dominion'\ncards.Lamp = { cost = 3, types = ['Action'] }");
    let changed = "--set kingdom=first-game --set cards.Moat.cost=1 --set cards.Smithy.cost=3";
    for (command, notice) in [
        ("run dominion smithy big-money --rules lamp.toml", "Lamp"),
        (&format!("compare dominion smithy big-money {changed}"), "Moat"),
        ("sweep duel aggressive --vary cards.Archer.cost=1,60", "Archer"),
    ] {
        let notice = format!("no bot acquired the custom or changed {notice}.");
        let ran = desk.ok(&format!("{command} --games 40 --seed 1 --report --out r --force"));
        let json = desk.ok("report r --format json").json()["notices"].to_string();
        let as_csv = desk.ok("report r --format csv").stderr;
        for place in [ran.stdout, desk.read("r/report.html"), json, as_csv] {
            assert_eq!(place.matches(&notice).count(), 1, "{command}:\n{place}");
        }
    }
    assert!(desk.ok("report r").stdout.contains("At cards.Archer.cost=60: "));

    // A copy of the default rules changes no card, and nobody need acquire a starter.
    desk.write("copy.toml", desk.ok("show dominion").stdout);
    let run = "run dominion big-money --rules copy.toml --set cards.Copper.cost=1 --games 40";
    assert_eq!(desk.ok(&format!("{run} --format json")).json()["notices"], serde_json::json!([]));
}

#[test]
fn a_plain_run_has_no_notice() {
    let json = Desk::new().ok("run dominion smithy witch --games 100 --format json").json();
    assert_eq!(json["notices"], serde_json::json!([]));
}

#[test]
fn what_is_not_imitated_is_noticed_also_once_the_file_is_converted() {
    let desk = Desk::new();
    desk.write("mine.xml", UNIMITATED);
    desk.write("converted.toml", desk.ok("show dominion mine.xml").stdout);
    desk.write("heir.toml", "game = 'dominion'\nname = 'mine'\nextends = 'converted.toml'");
    for file in ["mine.xml", "converted.toml", "heir.toml"] {
        assert_noticed(&desk, &format!("run dominion {file} smithy"), "mine: the type AppliesPPR");
    }
}

#[test]
fn a_rating_is_never_certain_and_says_why_it_has_no_interval() {
    let desk = Desk::new();
    let twins = "run dominion big-money big-money:name=b,money_first=17 --seed 4";
    desk.ok(&format!("{twins} --games 100 --out r"));
    let row = &desk.csv("r/standings.csv")[0];
    assert!(number(row, "elo_high") - number(row, "elo_low") > 20.0, "{row:?}");

    let lacks = [
        (format!("{twins} --games 10"), "fewer than 31 deals"),
        ("run dominion witch random --games 100 --seed 1".to_owned(), "never scored"),
        ("run dominion witch --games 100".to_owned(), "only one bot"),
        ("compare dominion witch smithy --seed 1".to_owned(), "a comparison stops"),
    ];
    for (command, why) in lacks {
        assert!(desk.ok(&format!("{command} --report --out r --force")).stdout.contains(why));
        assert!(desk.read("r/report.html").contains(why));
        assert!(desk.ok("report r --format json").json()["elo_notes"].to_string().contains(why));
    }
}
