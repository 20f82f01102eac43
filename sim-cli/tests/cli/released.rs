//! Files that have been released: they must always open, and published results must be current.

use std::fs;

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
                let (released, today) = (parse_csv(&released), desk.csv(table));
                assert_eq!(released.len(), today.len(), "{table}");
                for (released, today) in released.iter().zip(today) {
                    assert!(
                        released.iter().all(|(column, cell)| today[column] == *cell),
                        "{table}"
                    );
                }
            }
        }
    });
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
