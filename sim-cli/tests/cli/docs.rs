//! Every command that the README and the manual show works, the output that they show is
//! true, and every link leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Desk, number, parse_csv, repository};

/// The commands that take `--games`, and would otherwise take long.
const BUDGETED: [&str; 9] =
    ["cards", "train", "run", "analyse", "compare", "sweep", "tune", "check", "resume"];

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
    // Only a bot that is not named is trained.
    if words[0] == "cards" && words.get(2).is_none_or(|word| word.starts_with("--")) {
        set(&mut words, "--train", "24");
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

fn page(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// The page's first block in this language.
fn block<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_headline_table_is_that_of_the_published_results() {
    let (desk, readme) = (Desk::new(), page("README.md"));
    desk.copy(&repository().join("results/dominion"), "published");
    let (_, command) = block(&readme, "sh").split_once(" -- ").unwrap();
    let ran = desk.ok(&format!("{command} --out published"));
    assert!(ran.stderr.contains("complete already"), "{}", ran.stderr);
    assert_eq!(ran.stdout, block(&readme, "text"));
}

#[test]
fn the_mistake_shown_for_a_strategy_file_is_told_so() {
    let (desk, page) = (Desk::new(), page("docs/strategies.md"));
    let rule = "  \"Duchy if suply(Province) <= 4\",";
    desk.write("mine.toml", format!("game = 'dominion'\n[rules]\nbuy = [\n{rule}\n]\n"));
    assert_eq!(desk.refuses("check dominion mine.toml", &[]).stderr, block(&page, "text"));
}

#[test]
fn the_win_rates_of_catans_bots_are_what_the_commands_below_them_give() {
    let page = page("docs/catan.md");
    let (_, rest) = page.split_once("| bot | against three `builder`").unwrap();
    let rows = rest.lines().skip(2).take_while(|line| line.starts_with('|'));
    let rows: Vec<Vec<&str>> = rows
        .map(|row| row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    assert!(!rows.is_empty());
    for column in 0..2 {
        let command = format!("{} --format csv", commands(rest)[column]);
        let standings = parse_csv(&Desk::new().ok(&command).stdout);
        for row in &rows {
            let found = standings.iter().find(|found| found["bot"] == row[1]);
            let rate = found.map(|found| format!("{:.1}%", 100.0 * number(found, "win_rate")));
            assert_eq!(rate.unwrap_or_default(), row[2 + column], "{} in `{command}`", row[1]);
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let others = ["CHANGELOG.md", "results/README.md"].map(|name| repository().join(name));
    for page in pages().into_iter().chain(others) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there = file.exists()
                && (heading.is_empty() || anchors(&file).iter().any(|it| it == heading));
            assert!(is_there, "{}: {target}", page.display());
        }
    }
}

/// What links call the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    fs::read_to_string(page).unwrap().lines().filter(|it| it.starts_with('#')).map(anchor).collect()
}

#[test]
fn the_tables_shown_for_an_analysis_and_for_goals_are_printed_so() {
    let (desk, page) = (Desk::new(), page("docs/analyse.md"));
    desk.copy(&repository().join("examples"), "examples");
    desk.write("province.toml", desk.ok("show dominion --position").stdout);
    let parts = Vec::from_iter(page.split("```text\n"));
    assert_eq!(parts.len(), 3);
    for pair in parts.windows(2) {
        let printed = desk.ok(commands(pair[0]).last().unwrap()).stdout;
        let shown = pair[1].split_once("```").unwrap().0;
        for line in shown.lines().filter(|line| line.trim() != "...") {
            assert!(printed.contains(line), "no `{line}` in:\n{printed}");
        }
    }
}
