//! `winrate analyse`, and the hints and reviews of `play`. exact.rs holds its figures to the truth.

use serde_json::json;

use crate::play::{assert_says, typing};
use crate::support::{Desk, games, number, parse_csv, wait_until};
use crate::web::Server;

/// The next hand is all of seat 1's cards, and just the Knight makes it enough. Seat 2's first hand
/// is harmless, and its second is not.
const KNIGHT_WINS: &str = "game = 'duel'
[position]
phase = 'buy'
row = 'Knight, Archer, Thug, Baker, Catapult'
money = 5
[position.seat.1]
turns = 6
health = 2
in_play = '4 Serf'
cards = ''
[position.seat.2]
health = 6
hand = '5 Serf'
cards = '2 Squire, 3 Serf'
";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("here.toml", KNIGHT_WINS);
    desk.write("thrifty.toml", "game = 'duel'\nrules.buy = []");
    desk
}

#[test]
fn every_game_is_analysed_from_its_deal_and_its_example() {
    for game in games() {
        let desk = Desk::new();
        desk.write("example.toml", desk.ok(&format!("show {game} --position")).stdout);
        for from in ["", "--from example.toml"] {
            let found = desk.ok(&format!("analyse {game} {from} --games 2 --format json")).json();
            assert!(found["moves"].as_array().unwrap().len() > 1, "{found}");
            assert_eq!(
                (&found["best"], &found["forfeits"]),
                (&found["moves"][0]["move"], &json!(0))
            );
        }
    }
}

#[test]
fn the_files_hold_what_is_printed_on_any_number_of_threads() {
    let desk = desk();
    let analyse = "analyse duel thrifty.toml --from here.toml --seed 1 --margin 5%";
    let printed = desk.ok(&format!("{analyse} --format csv --threads 1 --out a")).stdout;
    let header = "rank,move,games,win_rate,ci_low,ci_high,behind,behind_low,behind_high\n";
    assert!(printed.starts_with(header), "{printed}");
    let rows = parse_csv(&printed);
    assert_eq!((&*rows[0]["move"], number(&rows[0], "win_rate")), ("buy Knight", 1.0));
    assert!(rows[1..].iter().all(|row| number(row, "behind") == 1.0), "{printed}");
    assert_eq!(desk.read("a/moves.csv"), printed);

    let table = desk.ok(&format!("{analyse} --threads 3 --out b"));
    assert_says(&table, &["played out by thrifty", "`buy Knight` is best"]);
    desk.assert_same("a", "b");
    desk.refuses(&format!("{analyse} --out a"), &["--force"]);
}

#[test]
fn a_turn_of_several_moves_shows_its_line() {
    let desk = desk();
    let two_buys = "--set 'position.row=Archer, Archer, Thug, Baker, Catapult' \
                    --set 'position.seat.1.in_play=3 Serf' --set position.money=4";
    let analyse = format!("analyse duel aggressive thrifty.toml --from here.toml {two_buys}");
    let found = desk.ok(&format!("{analyse} --seed 1 --margin 5% --format json")).json();
    assert_eq!(found["line"]["moves"], json!(["buy Archer", "buy Archer"]), "{found}");
}

/// A game that starts from a written position has all that its seat sees fixed, and the rest dealt
/// by its seed.
#[test]
fn saved_games_that_differ_only_in_hidden_cards_give_the_same_analysis() {
    for game in games() {
        let desk = Desk::new();
        desk.ok(&format!("run {game} random --games 2 --seed 1 --out o"));
        desk.write("turn.toml", desk.ok("replay o --game 1 --position 9").stdout);
        let [first, second] = [1, 2].map(|seed| {
            let file = format!("{seed}.json");
            typing(
                &desk,
                &format!("{game} --from turn.toml --seed {seed} --save {file}"),
                "save\n",
            );
            let found = desk.ok(&format!("analyse {game} --from {file} --games 6 --seed 7")).stdout;
            let future =
                typing(&desk, &format!("--load {file} --save on-{file}"), "1\n".repeat(30));
            (found, future.stdout.replace(&file, ""))
        });
        assert_eq!(first.0, second.0);
        assert_ne!(first.1, second.1, "{game}");
    }
}

#[test]
fn a_hint_has_odds_and_the_review_finds_the_mistake() {
    let desk = desk();
    let lines = "hint\nbuy baker\nend turn\nend turn\nreview\n";
    let ran =
        typing(&desk, "duel thrifty.toml --from here.toml --save a.json --hint-games 800", lines);
    assert_says(&ran, &["Your chance to win", "100% (", "Game over. ", "clearly cost something"]);

    let review = "analyse duel thrifty.toml --from a.json --review --seed 1 --format csv";
    let rows = parse_csv(&desk.ok(review).stdout);
    let worst = ["move_number", "played", "best", "loss"].map(|column| &*rows[0][column]);
    assert_eq!(worst, ["1", "buy Baker", "buy Knight", "1.000000"]);
    assert!(rows.len() > 1 && rows[1..].iter().all(|row| number(row, "loss") == 0.0), "{rows:?}");
    desk.refuses("analyse duel --from here.toml --review", &["saved game"]);
    desk.refuses("analyse duel --from a.json --review --seat 3", &["no seat 3"]);
    desk.refuses("analyse duel --from a.json", &["over"]);
}

#[test]
fn the_page_gets_odds_and_a_review_once_the_game_is_over() {
    let desk = desk();
    let server =
        Server::start(&desk, "play duel thrifty.toml --from here.toml --pace 0 --hint-games 800");
    let (_, hint) = server.ask(0, json!({"do": "hint"}));
    assert_eq!((&hint["hint"], &hint["odds"][0]["rate"]), (&json!("buy Knight"), &json!("100%")));
    let review = json!({"do": "review", "decision": 0});
    assert_ne!(server.act(0, review.clone()), 200);
    for words in ["buy Baker", "end turn", "end turn"] {
        wait_until(|| server.play(0, words) == 200);
    }
    wait_until(|| server.act(0, review.clone()) == 200);
    let (_, step) = server.ask(0, review);
    assert_eq!(
        (&step["review"]["is_mistake"], &step["review"]["loss"]),
        (&json!(true), &json!(1.0))
    );
}

#[test]
fn what_cannot_be_analysed_is_refused() {
    let desk = desk();
    desk.refuses("analyse dominion --players 1", &["solitaire"]);
    desk.refuses("analyse duel --games 0", &["--games"]);
    desk.refuses("analyse duel --margin 0", &["--games"]);
    desk.refuses("analyse duel --from nowhere.toml", &["nowhere.toml"]);
    desk.refuses("analyse dominion --from here.toml", &["duel"]);
}

#[test]
fn at_a_horizon_a_learned_bot_gives_the_rates_of_whole_games_from_fewer() {
    let desk = desk();
    let analyse = "analyse duel --seed 1 --margin 2%";
    let [whole, short] =
        [0, 2].map(|turns| desk.ok(&format!("{analyse} --horizon {turns} --format json")).json());
    assert_eq!((&whole["horizon"], &short["horizon"]), (&json!(null), &json!(2)));
    let best = |found: &serde_json::Value, key: &str| found["moves"][0][key].as_f64().unwrap();
    assert!((best(&whole, "win_rate") - best(&short, "win_rate")).abs() < 0.05, "{whole} {short}");
    assert!(best(&short, "games") < best(&whole, "games") && short["unfinished"] == 0, "{short}");
    assert_says(&desk.ok(&format!("{analyse} --horizon 2")), &["for 2 turns, and then judged"]);
    desk.refuses("analyse duel thrifty.toml --horizon 2", &["thrifty cannot tell its chance"]);
}
