//! What strategy files do in every game: extending, parameters, mistakes and limits. Dominion is
//! the example.

use std::time::Duration;

use crate::support::{Contest, Played};

const CLEAN: &str = r#"game = "dominion"
name = "mine"
extends = "big-money"

[params]
copies = { value = 1, min = 0, max = 4 }

[rules]
buy = [
  "Council Room if owned(Council Room) < copies and coins == 5",
  "...",
]

[options]
avoid_losing_end = true
"#;

fn dominion() -> Contest {
    Contest::of("dominion")
}

fn file(text: &str) -> Contest {
    dominion().file("mine", text)
}

fn after_game(text: &str) -> Contest {
    file(&format!("game = 'dominion'\n{text}"))
}

/// Whether the bots of two contests play the same games against `militia`.
#[track_caller]
fn play_alike(one: Contest, other: Contest) -> bool {
    // Bots are seated in the order of their names, so this one's must come last.
    let games = |contest: Contest| contest.bot("militia:name=zed").play(100).records;
    games(one) == games(other)
}

#[test]
fn a_file_as_people_save_it_plays_like_a_clean_one() {
    for saved in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n\t "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("= \"", "= \"  ").replace("\",", " \", \"\","),
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase().replace("council room", "council_room"),
        CLEAN.replace("true", "True").replace("avoid_losing_end", "Avoid-Losing-End"),
        CLEAN.replace("...", "…"),
        CLEAN.trim_end().to_owned(),
    ] {
        assert!(play_alike(file(&saved), file(CLEAN)), "{saved}");
    }
    assert!(!play_alike(file(&CLEAN.replace("== 5", "== 6")), file(CLEAN)));
}

#[test]
fn a_rules_file_as_people_save_it_gives_the_same_games() {
    let clean =
        "kingdom = 'first-game'\n[cards.Smithy]\ncost = 3\neffects = ['cards 3', 'buys 1']\n";
    let under = |rules: &str| dominion().rules(rules).bot("smithy");
    let untidy =
        format!("\u{feff}{}", clean.to_uppercase().replace('\n', " \r\n").replace(" '", " ' "));
    assert!(play_alike(under(&untidy), under(clean)));
    assert!(!play_alike(under("kingdom = 'first-game'"), under(clean)));
}

#[test]
fn a_decision_that_is_left_out_is_inherited() {
    assert!(play_alike(after_game("extends = 'witch'"), dominion().bot("witch")));
    assert!(play_alike(
        after_game(""),
        dominion().lists("money", "buy = ['Province', 'Gold', 'Silver']")
    ));
}

#[test]
fn dots_stand_for_the_inherited_list_wherever_they_are() {
    let spliced = dominion().lists("spliced", "buy = ['Duchy if turn > 9', '...', 'Estate']");
    let whole = "buy = ['Duchy if turn > 9', 'Province', 'Gold', 'Silver', 'Estate']";
    assert!(play_alike(spliced, dominion().lists("whole", whole)));
}

#[test]
fn a_file_extends_another_from_its_own_folder() {
    let base = "game = 'dominion'\nextends = 'smithy'\nparams.copies = 1";
    let chain = dominion().store("bots/base.toml", base);
    let chain = chain.file("bots/top", "game = 'dominion'\nextends = 'base.toml'");
    assert!(play_alike(chain.clone(), dominion().bot("smithy:copies=1")));
    assert!(!play_alike(chain.clone(), dominion().bot("smithy")));
    assert_eq!(chain.bot("witch").play(2).names()[0], "top");
}

#[test]
fn a_file_may_extend_a_rust_bot() {
    let played = after_game("extends = 'random'\nrules.buy = ['Province', 'Gold', 'Silver']");
    played.bot("random").play(200).win_rate("mine").assert_above(0.9);
}

#[test]
fn where_no_rule_applies_it_declines_or_takes_the_defaults_choice() {
    let idle = dominion().lists("idle", "buy = []").lists("other", "buy = ['Gold if 0']");
    idle.set("max_turns=20").play(10).ended_by("unfinished").assert_near(1.0);
    assert!(play_alike(after_game("rules.discard = ['Curse', 'pass']"), after_game("")));
}

#[test]
fn parameters_are_set_with_the_bot_and_show_in_its_name() {
    let with = |argument| dominion().store("mine.toml", CLEAN).bot(argument);
    assert!(play_alike(with("mine.toml:copies=0"), file(&CLEAN.replace("value = 1", "value = 0"))));
    let names = with("mine.toml:COPIES=2, money_first=9").bot("mine.toml:name=other").play(2);
    assert_eq!(names.names(), ["mine:COPIES=2, money_first=9", "other"]);
    with("mine.toml:copy=2")
        .assert_refused(&["unknown parameter `copy`", "did you mean `copies`?"]);
    with("mine.toml:copies=two").assert_refused(&["expected a number, found `two`"]);
}

#[test]
fn a_parameter_hides_no_word_from_the_file_that_it_extends() {
    let hiding = after_game("extends = 'big-money'\nparams.money_in_deck = 0");
    assert!(play_alike(hiding, dominion().bot("big-money")));
}

#[test]
fn the_uses_of_each_rule_are_counted_and_change_no_game() {
    let contest = dominion().lists("mine", "buy = ['Silver if turn == 1', 'Copper', 'Gold']");
    let contest = contest.bot("big-money").set("opening=4/3").set("max_turns=10");
    assert_eq!(contest.fired("buy", 10), [10, 40, 0]);
    let counted = contest.compile(Some(&mut Vec::new())).unwrap();
    assert_eq!(Played::new(&*counted, 10).unwrap(), contest.play(10));
}

#[test]
fn a_mistake_is_shown_with_its_line_its_column_and_the_fix() {
    let text = "game = \"dominion\"\n[rules]\nbuy = [\n  \"Duchy if suply(Province) <= 4\",\n]\n";
    let expected = "\
unknown word `suply`
 --> mine.toml:4:13
  |
4 |   \"Duchy if suply(Province) <= 4\",
  |             ^^^^^ did you mean `supply`?";
    assert_eq!(file(text).refusal(), expected);
    assert_eq!(file(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).refusal(), expected);
}

#[test]
fn each_kind_of_mistake_names_its_cause() {
    for (text, words) in [
        ("[rule]", ["mine.toml:2:2", "did you mean `rules`?"]),
        ("buy = ['Gold']", ["mine.toml:2:1", "put a `[rules]` line above it"]),
        ("avoid_losing_end = true", ["mine.toml:2:1", "`[options]`"]),
        ("kingdom = 'random'", ["mine.toml:2:1", "--set"]),
        ("rules.byu = []", ["unknown decision `byu`", "`buy`"]),
        ("rules.buy = ['Provence']", ["mine.toml:2:15", "did you mean `Province`?"]),
        ("rules.buy = [['Gold']]", ["mine.toml:2:14", "expected text, found a list"]),
        ("rules.buy = ['Gold'\n'Silver']", ["mine.toml:3:1", "not valid TOML"]),
        ("rules.buy = ['...', '...']", ["mine.toml:2:21", "given twice"]),
        ("rules.buy = []\nrules.BUY = []", ["mine.toml:3:7", "given twice"]),
        ("rules = 3", ["mine.toml:2:9", "expected a table"]),
        ("options.avoid_losing_end = 2", ["mine.toml:2:28", "`true` or `false`"]),
        ("options.order = []", ["unknown option `order`", "`avoid_losing_end`"]),
        ("params.if = 1", ["mine.toml:2:8", "cannot be called `if`"]),
        ("params.n = { value = 5, max = 4 }", ["mine.toml:2:12", "not between"]),
        ("params.n = { min = 0 }", ["has no value", "add `value"]),
        ("params.n = nan", ["mine.toml:2:12", "expected a number"]),
        ("name = 'a;b'", ["mine.toml:2:8", "holds a `;`"]),
        ("extends = 'smithey'", ["mine.toml:2:11", "did you mean `smithy`?"]),
        ("extends = 'gone.toml'", ["mine.toml:2:11", "no strategy file gone.toml"]),
        ("extends = 'mine.toml'", ["mine.toml:2:11", "in a circle"]),
    ] {
        after_game(text).assert_refused(&words);
    }
    file("").assert_refused(&["does not say which game", "game = \"dominion\""]);
    file("game = 'duel'").assert_refused(&["is for duel, not dominion"]);
    dominion().bot("big-mony").assert_refused(&["unknown bot", "did you mean `big-money`?"]);
}

#[test]
fn a_file_at_each_limit_runs_and_one_past_it_is_refused_quickly() {
    let rules = |count: usize| format!("rules.buy = [{}'...']", "'Gold',".repeat(count - 5));
    let parameters =
        |count: usize| (0..count).map(|n| format!("params.p{n} = 1\n")).collect::<String>();
    let bytes = |count: usize| "\n".repeat(count - "game = 'dominion'\n".len());
    // The time that this thread computes for, which a busy machine does not stretch.
    let start = cpu_time::ThreadTime::now();
    for ([at_limit, past_it], cause) in [
        ([300, 301].map(rules), "at most 300 rules"),
        ([100, 101].map(parameters), "more than 100 parameters"),
        ([256 * 1024, 256 * 1024 + 1].map(bytes), "limit of 256 KiB"),
    ] {
        after_game(&at_limit).bot("witch").play(2);
        after_game(&past_it).assert_refused(&[cause]);
    }
    after_game(&parameters(10_000)).assert_refused(&["more than 1000 keys"]);
    for nesting in ["[", "{a="] {
        after_game(&format!("rules = {}", nesting.repeat(50_000)))
            .assert_refused(&["not valid TOML"]);
    }
    after_game(&format!("{}b = 1", "a.".repeat(100_000))).assert_refused(&["not valid TOML"]);
    assert!(start.elapsed() < Duration::from_secs(20), "{:?}", start.elapsed());
}
