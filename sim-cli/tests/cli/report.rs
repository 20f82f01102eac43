//! `winrate report`. The page itself is opened in Chromium by `browser-tests/`.

use crate::support::{BUYS_NOTHING, Desk, games, number};

#[test]
fn every_game_has_every_part_of_the_report() {
    let desk = Desk::new();
    let parts = [
        "Standings",
        "Head to head",
        "Seat advantage",
        "How games ended",
        "Game length",
        "Why a bot won",
        "Turn by turn",
        "What each bot bought or gained, and when",
        "Repeat this run",
    ];
    for game in games() {
        let ran = desk.ok(&format!("run {game} big-money random --games 24 --out {game}"));
        assert_eq!(desk.ok(&format!("report {game}")).stdout, ran.stdout);
        let page = desk.read(&format!("{game}/report.html"));
        for part in parts {
            assert!(page.contains(&format!("<h2>{part}</h2>")), "{game} lacks {part}");
        }
        assert!(!page.contains("NaN") && !page.contains("http://") && !page.contains("https://"));
        assert!(desk.csv(&format!("{game}/stats.csv")).iter().any(|row| number(row, "mean") > 0.0));
    }
}

#[test]
fn the_counters_are_those_of_the_games() {
    let desk = Desk::new();
    desk.write("money.toml", "game = 'dominion'\n[rules]\nbuy = ['Province', 'Gold', 'Silver']\n");
    desk.ok("run dominion money.toml money.toml --games 100 --log-games --report --out r");
    let games = desk.csv("r/games.csv");
    let points = games.iter().filter(|row| row["bot"] == "money").map(|row| number(row, "points"));
    let provinces = points.map(|points| (points - 3.0) / 6.0).sum::<f64>() / 100.0;
    let row = &desk.csv("r/stats.csv")[0];
    assert_eq!([&row["bot"], &row["stat"], &row["games"]], ["money", "Provinces gained", "100"]);
    assert!((number(row, "mean") - provinces).abs() < 1e-3);
}

#[test]
fn the_command_in_the_report_repeats_the_run_after_its_files_have_changed() {
    let desk = Desk::new();
    let commands = [
        "run dominion mine.toml:copies=1 --against witch --rules rules.toml --players 3 --games 9",
        "compare dominion mine.toml big-money --margin 0.02 --log-games",
        "sweep dominion mine.toml witch --vary mine.copies=0..1 --games 8 --seed 4 --shard 1/2",
    ];
    for (number, command) in commands.iter().enumerate() {
        desk.write("mine.toml", desk.ok("show dominion smithy").stdout);
        desk.write("rules.toml", "kingdom = 'Moat, Mine'");
        let (first, again) = (format!("first{number}"), format!("again{number}"));
        desk.ok(&format!("{command} --report --out {first}"));
        desk.write("mine.toml", BUYS_NOTHING).write("rules.toml", "max_turns = 2");
        let page = desk.read(&format!("{first}/report.html"));
        let repeat = page.rsplit("<pre>winrate ").next().unwrap().split("</pre>").next().unwrap();
        let mut repeat = desk.command(&format!("{repeat} --report --out ../{again}"));
        assert!(repeat.current_dir(desk.path(&first)).output().unwrap().status.success());
        desk.assert_same(&first, &again);
    }
}

/// The sum of a column of `acquired.csv`, over a bot's rows for some cards.
fn acquired(desk: &Desk, bot: &str, column: &str, is_wanted: impl Fn(&str) -> bool) -> f64 {
    let rows = desk.csv("r/acquired.csv");
    let rows = rows.iter().filter(|row| row["bot"] == bot && is_wanted(&row["card"]));
    rows.map(|row| number(row, column)).sum()
}

#[test]
fn gains_are_counted_beside_purchases_for_every_card() {
    let desk = Desk::new();
    let rush = "buy = ['Workshop if owned(Workshop) < 3', 'Silver']\ngain = ['Gardens', 'Estate']";
    desk.write("rush.toml", format!("game = 'dominion'\n[rules]\n{rush}"));
    desk.ok("run dominion rush.toml big-money random --games 100 --seed 1 --report --out r");
    assert!(desk.read("r/acquired.csv").starts_with("bot,card,bought,gained,first_turn,games\n"));
    let of_rush = |card: &str, column| acquired(&desk, "rush", column, |name| name == card);
    assert!(of_rush("Gardens", "bought") == 0.0 && of_rush("Gardens", "gained") > 5.0);
    assert_eq!([of_rush("Workshop", "bought"), of_rush("Workshop", "games")], [3.0, 200.0]);
    assert!((1.0..1.2).contains(&of_rush("Workshop", "first_turn")));

    let rows = desk.csv("r/acquired.csv");
    let of_random = rows.iter().filter(|row| row["bot"] == "random" && number(row, "bought") > 0.0);
    let page = desk.read("r/report.html");
    let shown =
        of_random.map(|row| assert!(page.contains(&format!(">{}</span></th>", row["card"]))));
    assert!(shown.count() > 20);
}

#[test]
fn what_is_free_is_gained_in_the_other_games_too() {
    let desk = Desk::new();
    let run = |line: &str| desk.ok(&format!("run {line} --seed 1 --report --out r --force"));
    run("catan builder --games 8");
    assert_eq!(acquired(&desk, "builder", "gained", |piece| piece == "settlement"), 2.0);
    assert!(acquired(&desk, "builder", "gained", |piece| piece == "road") >= 2.0);
    for (line, bot) in
        [("star-realms blob --games 200", "blob"), ("weiss gears --games 99", "gears")]
    {
        run(line);
        let [bought, gained] = ["bought", "gained"].map(|it| acquired(&desk, bot, it, |_| true));
        assert!(0.0 < gained && gained < bought / 2.0, "{line}: {bought} and {gained}");
    }
}

#[test]
fn a_character_that_xml_forbids_is_spelled_out_in_a_plot() {
    let desk = Desk::new();
    desk.ok("sweep duel aggressive:name=a\u{ffff} random --vary health=9,10 --games 2 --out r");
    let plot = desk.read("r/sweep.svg");
    assert!(plot.contains("a\\u{ffff}") && !plot.contains('\u{ffff}'));
}

#[test]
fn a_name_stays_text_everywhere() {
    let desk = Desk::new();
    let bots = "'smithy:name=<script>' 'witch:name==1+1'";
    let sweep = format!("sweep dominion {bots} --vary max_turns=500,600 --games 8");
    let ran = desk.ok(&format!("{sweep} --log-games --report --out r"));
    assert!(ran.stdout.contains("<script>") && ran.stdout.contains("=1+1"));
    for name in desk.names_in("r") {
        let text = desk.read(&format!("r/{name}"));
        if name.ends_with(".csv") {
            assert!(text.contains("'=1+1"), "{name}");
            assert_eq!(text.matches("=1+1").count(), text.matches("'=1+1").count(), "{name}");
        } else if name != "run.json" {
            assert!(text.contains("&#60;script&#62;") && !text.contains("<script"), "{name}");
        }
    }
}
