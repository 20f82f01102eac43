//! Position files, and `--from`.

use crate::play::{assert_says, last_screen, typing};
use crate::support::{Desk, games, number, parse_csv};

/// Seat 2 cannot survive seat 1's hand.
const WON: &str = "game = 'duel'
[position.seat.1]
hand = '2 Knight, 3 Serf'
[position.seat.2]
health = 12
";

fn win_rates(desk: &Desk, arguments: &str) -> Vec<(String, f64)> {
    let rows = parse_csv(&desk.ok(&format!("{arguments} --seed 1 --format csv")).stdout);
    rows.iter().map(|row| (row["bot"].clone(), number(row, "win_rate"))).collect()
}

#[test]
fn every_games_example_is_played_from_and_a_replay_writes_one_that_reads_back() {
    for game in games() {
        let desk = Desk::new();
        desk.write("example.toml", desk.ok(&format!("show {game} --position")).stdout);
        let ran = desk.ok(&format!("run {game} --from example.toml --games 2 --seed 1 --out a"));
        assert!(ran.stdout.contains("starts from a position"), "{}", ran.stdout);

        desk.ok(&format!("run {game} random --games 2 --seed 1 --out b"));
        let written = desk.ok("replay b --game 1 --position 5").stdout;
        desk.write("turn.toml", &written);
        typing(&desk, &format!("{game} --from turn.toml"), "position again.toml\n");
        assert_eq!(desk.read("again.toml"), written.split_once('\n').unwrap().1);
        desk.refuses("replay b --game 1 --position 100000", &["turn"]);
    }
}

#[test]
fn bots_sit_in_the_order_given_but_in_a_comparison() {
    let desk = Desk::new();
    desk.write("won.toml", WON);
    for [first, second] in [["aggressive", "acquisitive"], ["acquisitive", "aggressive"]] {
        let run = format!("run duel {first} {second} --from won.toml --games 20 --out {first}");
        assert_eq!(win_rates(&desk, &run), [(first.into(), 1.0), (second.into(), 0.0)]);
    }
    desk.ok("compare duel aggressive acquisitive --from won.toml --games 20 --out c");
    assert!(desk.csv("c/standings.csv").iter().all(|row| number(row, "win_rate") == 0.5));
    desk.refuses("run duel aggressive acquisitive random --from won.toml", &["seat"]);
}

#[test]
fn set_and_vary_reach_a_positions_keys() {
    let desk = Desk::new();
    desk.write("won.toml", WON);
    let lost = "--set position.seat.1.health=1 --set 'position.seat.2.hand=2 Squire, 3 Serf' \
                --set 'position.seat.2.cards=5 Serf' --vary position.seat.2.health=12,13";
    desk.ok(&format!("sweep duel aggressive acquisitive --from won.toml {lost} --games 8 --out s"));
    let rows = desk.csv("s/sweep.csv");
    let own = rows.iter().filter(|row| row["bot"] == "aggressive");
    assert_eq!(Vec::from_iter(own.map(|row| number(row, "win_rate"))), [1.0, 0.0]);
}

#[test]
fn a_run_from_a_saved_game_needs_the_file_no_more() {
    let desk = Desk::new();
    typing(&desk, "duel --seed 1 --save a.json", "play all\nattack\nend turn\n");
    let run = "run duel aggressive acquisitive --from a.json --seed 1";
    desk.ok(&format!("{run} --games 60 --out whole"));
    desk.ok(&format!("{run} --games 20 --out resumed"));
    desk.refuses(&format!("{run} --set health=9"), &["saved game"]);
    desk.refuses("run dominion --from a.json", &["duel"]);
    std::fs::remove_file(desk.path("a.json")).unwrap();
    desk.ok("resume resumed --games 60");
    desk.assert_same("whole", "resumed");
    assert!(desk.ok("replay whole --game 3").stdout.contains("goes on from a saved one"));
}

#[test]
fn a_game_from_a_position_is_saved_with_it() {
    let desk = Desk::new();
    desk.write("won.toml", WON);
    let played = typing(&desk, "duel --from won.toml --save a.json", "play all\n");
    assert_says(&played, &["Money 3 · Attack 12"]);
    std::fs::remove_file(desk.path("won.toml")).unwrap();
    let loaded = typing(&desk, "--load a.json", "");
    assert!(last_screen(&played).ends_with(last_screen(&loaded)));
    assert_says(&typing(&desk, "--load a.json", "attack\n"), &["Game over. "]);
}

#[test]
fn a_mistyped_or_impossible_position_names_its_line() {
    let desk = Desk::new();
    for (wrong, right, words) in [
        ("2 Knigt", "2 Knight", ["p.toml:3:", "did you mean `Knight`?"]),
        ("3 Knight", "2 Knight", ["p.toml:3:", "the game has 2"]),
        ("helth", "health", ["p.toml:5:", "did you mean `health`?"]),
        ("seat.3", "seat.2", ["p.toml:4:", "for 2 players"]),
    ] {
        desk.write("p.toml", WON.replace(right, wrong));
        for command in ["analyse", "run", "play"] {
            desk.refuses(&format!("{command} duel --from p.toml"), &words);
        }
    }
    assert_eq!(desk.names_in(""), ["p.toml"]);
}

#[test]
fn a_list_as_long_as_a_file_can_hold_is_refused_by_its_limit() {
    let desk = Desk::new();
    for game in games() {
        desk.write("long.toml", format!("[position.seat.1]\nhand = '{}'", "a,".repeat(125_000)));
        desk.refuses(&format!("run {game} --from long.toml"), &["at most 2000 items"]);
    }
    desk.write("long.toml", format!("board = '{}'", "ore 5,".repeat(40_000)));
    desk.refuses("run catan --rules long.toml", &["at most 2000 items"]);
}
