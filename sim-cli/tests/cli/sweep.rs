//! `winrate sweep`.

use crate::support::{Desk, Row, games, parse_csv};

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
    assert_eq!(plot.matches("<polyline").count(), 2 * (2 + 2));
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
