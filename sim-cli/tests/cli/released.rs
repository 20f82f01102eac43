//! Files that have been released: they must always open, and published results must be current.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, parse_csv, repository};

/// Runs `check` on a copy of the fixtures of each release. They are never changed or removed.
pub fn for_each_release(check: impl Fn(&Desk)) {
    let fixtures = repository().join("sim-cli/tests/fixtures");
    for release in fs::read_dir(fixtures).unwrap() {
        let desk = Desk::new();
        desk.copy(&release.unwrap().path(), ".");
        check(&desk);
    }
}

#[test]
fn a_released_strategy_file_plays_under_a_released_rules_file() {
    for_each_release(|desk| {
        let told = desk.ok("check dominion strategy.toml --rules rules.toml --games 20").stdout;
        let bought = told.lines().find(|line| line.contains("Tinker if")).unwrap();
        assert!(bought.contains('%'), "{told}");
    });
}

/// `commands.txt` gives each of a release's `inputs` to a command.
#[test]
fn every_kind_of_released_input_is_played_with_no_forfeit() {
    for_each_release(|desk| {
        for line in desk.read("commands.txt").lines() {
            // A build without Lua refuses a script.
            if line.contains("slayer") && !cfg!(feature = "lua") {
                continue;
            }
            let found = desk.ok(&format!("{line} --games 2 --seed 1 --format json")).json();
            assert!(found["games"].as_u64() > Some(0) && found["forfeits"] == 0, "{line}: {found}");
        }
    });
}

/// Panics unless a table of today has all the rows and cells of the one that was `released`.
#[track_caller]
fn assert_holds(desk: &Desk, table: &str, released: &str) {
    let (released, today) = (parse_csv(released), desk.csv(table));
    assert_eq!(released.len(), today.len(), "{table}");
    for (released, today) in released.iter().zip(today) {
        assert!(released.iter().all(|(column, cell)| today[column] == *cell), "{table}");
    }
}

#[test]
fn a_released_result_folder_gives_the_tables_that_it_always_gave() {
    for_each_release(|desk| {
        let folders = desk.names_in("folders");
        assert!(!folders.is_empty());
        for folder in folders.iter().map(|name| format!("folders/{name}")) {
            let tables = desk.names_in(&folder).into_iter().filter(|name| name.ends_with(".csv"));
            let tables: Vec<String> = tables.map(|name| format!("{folder}/{name}")).collect();
            let released: Vec<String> = tables.iter().map(|table| desk.read(table)).collect();
            desk.ok(&format!("resume {folder}"));
            desk.ok(&format!("report {folder}"));
            for (table, released) in tables.iter().zip(released) {
                assert_holds(desk, table, &released);
            }
        }
    });
}

#[test]
fn a_released_run_plays_the_same_games_again_or_is_refused_for_its_revision() {
    let outdated = std::cell::RefCell::new(Vec::new());
    for_each_release(|desk| {
        for name in desk.names_in("folders") {
            let (folder, again) = (format!("folders/{name}"), format!("again/{name}"));
            let repeated = desk.run(&format!("repeat {folder} --out {again}"));
            if repeated.status == Some(0) {
                let released = desk.read(&format!("{folder}/matchups.csv"));
                assert_holds(desk, &format!("{again}/matchups.csv"), &released);
                desk.ok(&format!("replay {folder} --game 1"));
                continue;
            }
            assert!(repeated.stderr.contains("another revision"), "{name}: {}", repeated.stderr);
            desk.refuses(&format!("replay {folder} --game 1"), &["another revision"]);
            desk.refuses(&format!("resume {folder} --games 1e7"), &["another revision"]);
            let version = desk.record(&folder)["version"].as_str().unwrap().to_owned();
            outdated.borrow_mut().push(format!("{version}/{name}"));
        }
    });
    // CHANGELOG.md tells of each.
    assert_eq!(outdated.into_inner(), ["0.1.0/weiss"]);
}

#[test]
fn a_released_table_of_cards_and_a_released_training_are_written_again_and_go_on() {
    let desk = Desk::new();
    desk.copy(&repository().join("sim-cli/tests/fixtures/0.2.0"), ".");
    let files = ["cards/cards.csv", "training/train.csv", "training/bot.json"];
    let [cards, scores, bot] = files.map(|file| desk.read(file));
    files.iter().for_each(|file| fs::remove_file(desk.path(file)).unwrap());
    desk.ok("resume cards");
    desk.ok("resume training");
    assert_holds(&desk, files[0], &cards);
    assert_holds(&desk, files[1], &scores);
    assert_eq!(desk.read(files[2]), bot);

    desk.ok("resume cards --games 40");
    assert!(desk.csv(files[0]).iter().all(|row| row["games"] == "40"));
    assert_eq!(desk.ok("resume training --games 40 --format json").json()["games"], 40);
}

#[test]
fn a_released_analysis_is_kept_until_it_is_replaced_by_one_with_all_its_keys() {
    let desk = Desk::new();
    desk.copy(&repository().join("sim-cli/tests/fixtures/0.2.0"), ".");
    let keys = || {
        let found: Value = serde_json::from_str(&desk.read("analysis/analysis.json")).unwrap();
        let columns = desk.csv("analysis/moves.csv").remove(0).into_keys();
        Vec::from_iter(found.as_object().unwrap().keys().cloned().chain(columns))
    };
    let (released, analyse) =
        (keys(), "analyse duel --from inputs/duel.toml --games 8 --out analysis");
    desk.refuses(analyse, &["holds a moves.csv already"]);
    desk.ok(&format!("{analyse} --force"));
    let today = keys();
    assert!(released.iter().all(|key| today.contains(key)), "{released:?}");
}

#[test]
fn a_released_search_gives_the_winner_that_it_always_gave() {
    for_each_release(|desk| {
        let released = desk.read("search/best.toml");
        fs::remove_file(desk.path("search/best.toml")).unwrap();
        desk.ok("resume search");
        assert_eq!(desk.read("search/best.toml"), released);
    });
}

/// Playing them all again would take minutes. But a command refuses a folder whose rules or bots
/// have changed, and its report plays a sample of the games again.
#[test]
fn the_published_results_are_of_todays_rules_and_bots() {
    let desk = Desk::new();
    let index = fs::read_to_string(repository().join("results/README.md")).unwrap();
    let commands: Vec<&str> = index.lines().filter_map(|l| l.strip_prefix("winrate ")).collect();
    assert!(!commands.is_empty());
    for command in commands {
        let folder = command.rsplit_once("--out ").unwrap().1;
        let published = format!("published/{folder}");
        for copy in [folder, &published] {
            desk.copy(&repository().join(folder), copy);
        }
        assert!(desk.ok(command).stderr.contains("complete already"), "{command}");
        desk.assert_same(&published, folder);
    }
}
