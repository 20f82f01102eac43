//! `winrate sweep`.

use crate::support::{Desk, Row, games, number, parse_csv};

fn score(row: &Row) -> [String; 5] {
    ["games", "wins", "ties", "ci_low", "ci_high"].map(|column| row[column].clone())
}

#[test]
fn each_point_of_a_grid_equals_the_run_with_those_values() {
    let desk = Desk::new();
    let vary = "--vary smithy.copies=0..1 --vary cards.smithy.cost=3,5";
    desk.ok(&format!("sweep dominion smithy big-money {vary} --games 200 --seed 1 --out s"));
    let header = "smithy.copies,cards.smithy.cost,bot,seat,games,wins,ties,losses,win_rate,";
    assert!(desk.read("s/sweep.csv").starts_with(header));
    let rows = desk.csv("s/sweep.csv");
    assert_eq!(rows.len(), 4 * 4);
    for point in rows.chunks(4) {
        let who: Vec<String> =
            point.iter().map(|row| [&*row["bot"], &row["seat"]].concat()).collect();
        assert_eq!(who, ["smithy", "big-money", "1", "2"]);
        let (copies, cost) = (&point[0]["smithy.copies"], &point[0]["cards.smithy.cost"]);
        let run = desk.ok(&format!(
            "run dominion smithy:copies={copies},name=smithy big-money \
             --set cards.smithy.cost={cost} --games 200 --seed 1 --format csv"
        ));
        let standings = parse_csv(&run.stdout);
        let smithy = standings.iter().find(|row| row["bot"] == "smithy").unwrap();
        assert_eq!(score(&point[0]), score(smithy));
    }
    let plot = desk.read("s/sweep.svg");
    assert_eq!(plot.matches("<polyline").count(), 2 * 3);
    assert!(plot.contains("Win rate by seat, cards.smithy.cost=5"));
}

#[test]
fn the_best_value_comes_with_a_command_that_confirms_it() {
    let desk = Desk::new();
    let sweep = "sweep dominion smithy big-money --vary smithy.copies=0,1 --games 400 --seed 1";
    let told = desk.ok(sweep).stdout;
    let command = "compare dominion smithy:copies=1 smithy --against big-money";
    assert!(told.ends_with(&format!("\n  winrate {command}\n")), "{told}");
    desk.ok(&format!("{command} --games 12"));
}

#[test]
fn the_number_of_players_can_be_varied() {
    let desk = Desk::new();
    desk.ok("sweep dominion smithy witch --vary players=2..4 --games 24 --out s --report");
    let seats = desk.csv("s/sweep.csv").into_iter().filter(|row| row["bot"].is_empty());
    let seats: Vec<String> = seats.map(|row| [&*row["players"], &row["seat"]].concat()).collect();
    assert_eq!(seats, ["21", "22", "31", "32", "33", "41", "42", "43", "44"]);
    assert_eq!(desk.csv("s/matchups.csv").last().unwrap()["matchup"], "6");
}

#[test]
fn every_game_sweeps_a_setting() {
    for game in games() {
        let desk = Desk::new();
        desk.ok(&format!("sweep {game} big-money --vary max_turns=1,1000 --games 4 --out s"));
        let rows = desk.csv("s/matchups.csv");
        assert_eq!([&rows[0]["unfinished"], &rows[1]["max_turns"]], ["4", "1000"], "{game}");
    }
}

/// The text of the first chart's elements of a class.
fn lettering(plot: &str, class: &str) -> Vec<String> {
    let chart = plot.split("<g class=\"chart\">").nth(1).unwrap();
    let lines = chart.lines().filter(|line| line.starts_with(&format!("<text class=\"{class}\"")));
    lines.map(|line| line.split(['>', '<']).nth(2).unwrap().replace("&#39;", "'")).collect()
}

#[test]
fn a_plot_names_every_value_and_marks_the_best() {
    let desk = Desk::new();
    let kingdoms =
        "first-game,size-distortion,deck-top,sleight-of-hand,improvements,silver-and-gold";
    let long = "Witch, Moat, Smithy, Village, Market";
    let vary = format!("--vary 'kingdom={kingdoms},\"{long}\"'");
    desk.ok(&format!(
        "sweep dominion buy-most-expensive big-money {vary} --games 400 --seed 1 --out s"
    ));
    let plot = desk.read("s/sweep.svg");
    assert_eq!(lettering(&plot, "tick value").join(","), format!("{kingdoms},#7"));
    let rows = desk.csv("s/sweep.csv").into_iter().filter(|row| row["bot"] == "buy-most-expensive");
    let best = rows.min_by(|a, b| b["win_rate"].cmp(&a["win_rate"])).unwrap();
    let notes = lettering(&plot, "tick").join(" ").replace("&#34;", "\"");
    for note in
        [&format!("at {}.", best["kingdom"]), long, "Left out: big-money, whose line mirrors"]
    {
        assert!(notes.contains(note), "{note} is not in {notes}");
    }
    assert_eq!(plot.matches("class=\"best\"").count(), 1);
}

#[test]
fn a_plot_is_scaled_to_the_swept_bot_and_no_title_is_cut() {
    let desk = Desk::new();
    let vary = "--vary smithy.cards_per_smithy=5..25 \
        --vary cards.smithy.cost=4 --vary max_turns=900 --vary kingdom=first-game,silver-and-gold";
    desk.ok(&format!(
        "sweep dominion smithy buy-most-expensive {vary} --games 2000 --seed 1 --out s"
    ));
    let plot = desk.read("s/sweep.svg");
    assert_eq!(lettering(&plot, "tick value").len(), 21);
    assert!(lettering(&plot, "title").join(" ").ends_with("kingdom=first-game"));
    assert!(lettering(&plot, "tick").join(" ").contains("Par, 50%, is off the scale."));
    let line = plot.split("points=\"").nth(1).unwrap().split('"').next().unwrap();
    let heights =
        line.split_whitespace().map(|dot| dot.split(',').nth(1).unwrap().parse::<f64>().unwrap());
    let span = heights.clone().fold(0.0, f64::max) - heights.fold(f64::MAX, f64::min);
    assert!(span > 40.0, "the effect has {span} px");
}

#[test]
fn a_sweep_of_equal_bots_shows_what_does_change() {
    let desk = Desk::new();
    let sweep = "sweep star-realms tiered --vary cards.cutter.cost=1,8 --games 400 --seed 1";
    let told = desk.ok(&format!("{sweep} --out s")).stdout;
    let headings = Vec::from_iter(
        told.lines().nth(2).unwrap().split("  ").map(str::trim).filter(|it| !it.is_empty()),
    );
    assert_eq!(headings, ["cards.cutter.cost", "first seat", "turns", "Cutter acquired"]);
    assert!(desk.read("s/sweep.svg").contains("Turns in a game"));

    // The report counts the same games by itself.
    desk.ok("report s");
    let rows =
        Vec::from_iter(desk.csv("s/sweep.csv").into_iter().filter(|row| row["bot"] == "tiered"));
    let cutters = desk.csv("s/acquired.csv").into_iter().filter(|row| row["card"] == "Cutter");
    for ((row, cutter), matchup) in rows.iter().zip(cutters).zip(desk.csv("s/matchups.csv")) {
        let copies = number(&cutter, "bought") + number(&cutter, "gained");
        assert!((number(row, "acquired") - copies).abs() < 0.002, "{row:?} {cutter:?}");
        assert_eq!(row["mean_turns"], matchup["mean_turns"]);
    }
    assert!(number(&rows[0], "acquired") > 2.0 * number(&rows[1], "acquired"), "{rows:?}");

    for shard in 1..=2 {
        desk.ok(&format!("{sweep} --shard {shard}/2 --out {shard}"));
    }
    desk.ok("merge 1 2 --out m --report");
    desk.assert_same("s", "m");
}
