//! Every command that the README and the manual show works, and every link leads somewhere.

use std::fs;
use std::path::PathBuf;

use crate::support::{Desk, repository};

/// The commands that take `--games`, and would otherwise take long.
const BUDGETED: [&str; 6] = ["run", "compare", "sweep", "tune", "check", "resume"];

fn pages() -> Vec<PathBuf> {
    let manual =
        fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let manual = manual.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    manual.chain([repository().join("README.md")]).collect()
}

/// The arguments of each `$ winrate` line in the page's `console` blocks.
fn commands(page: &str) -> Vec<String> {
    let page = page.replace("\\\n", " ");
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let lines = blocks.flat_map(str::lines).filter_map(|line| line.strip_prefix("$ winrate "));
    lines.map(str::to_owned).collect()
}

/// Sets an option, in the place of the value that it has.
fn set(words: &mut Vec<String>, option: &str, value: &str) {
    match words.iter().position(|word| word == option) {
        Some(place) => words[place + 1] = value.to_owned(),
        None => words.extend([option.to_owned(), value.to_owned()]),
    }
}

fn with_a_small_budget(mut words: Vec<String>) -> Vec<String> {
    let has = |part: &str| words.iter().any(|word| word.contains(part));
    let games = if has("mcts") || has("exec:") { "2" } else { "24" };
    if BUDGETED.contains(&&*words[0]) && (words[0] != "resume" || has("--games")) {
        let games = if words[0] == "resume" { "48" } else { games };
        set(&mut words, "--games", games);
    }
    if words[0] == "tune" || words.iter().any(|word| word == "--rounds") {
        let rounds = if words[0] == "tune" { "1" } else { "2" };
        set(&mut words, "--rounds", rounds);
    }
    words
}

/// Runs the pages' commands that need Python, or those that do not.
fn run_commands(needs_python: bool) {
    let mut count = 0;
    for page in pages() {
        let desk = Desk::new();
        desk.copy(&repository().join("examples"), "examples");
        let commands = commands(&fs::read_to_string(&page).unwrap());
        if commands.iter().any(|line| line.contains("python")) != needs_python {
            continue;
        }
        for line in commands {
            let (line, file) = line.split_once(" > ").unwrap_or((&line, "standard-output"));
            let words = with_a_small_budget(shlex::split(line).unwrap());
            let ran = desk.run(&shlex::try_join(words.iter().map(String::as_str)).unwrap());
            assert_eq!(ran.status, Some(0), "{}: {line}\n{}", page.display(), ran.stderr);
            desk.write(file.trim(), ran.stdout);
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn every_command_shown_works() {
    run_commands(false);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn every_command_shown_with_python_works() {
    run_commands(true);
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.with_file_name("").join(target).exists(), "{}: {target}", page.display());
        }
    }
}
