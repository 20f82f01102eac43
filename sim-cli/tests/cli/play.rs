//! `winrate play` in the terminal, with its input piped.

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{Desk, Ran, games};

pub fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(&format!("play {arguments}")).stdin(Stdio::piped()).spawn().unwrap()
}

/// What a game prints when these lines are typed. It must end well.
#[track_caller]
pub fn typing(desk: &Desk, arguments: &str, lines: impl AsRef<[u8]>) -> Ran {
    let mut child = start(desk, arguments);
    let (mut input, lines) = (child.stdin.take().unwrap(), lines.as_ref().to_vec());
    // The game may end before it has read them all.
    std::thread::spawn(move || input.write_all(&lines));
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    ran
}

pub fn saved(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

/// The table and the moves that were printed last.
pub fn last_screen(ran: &Ran) -> &str {
    let screen = ran.stdout.rsplit("──\n").next().unwrap();
    screen.split("\n> ").next().unwrap()
}

#[track_caller]
pub fn assert_says(ran: &Ran, words: &[&str]) {
    for word in words {
        assert!(ran.stdout.contains(word), "no `{word}` in:\n{}", ran.stdout);
    }
}

#[test]
fn every_game_is_played_to_its_end_by_its_hints() {
    for game in games() {
        let desk = Desk::new();
        let mut child = start(&desk, &format!("{game} --seed 3 --hint-games 0"));
        let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answer_to = |line: &str| {
            let (mut text, mut buffer) = (Vec::new(), [0; 1 << 16]);
            input.write_all(line.as_bytes()).unwrap();
            while !text.ends_with(b"\n> ") {
                let length = output.read(&mut buffer).unwrap();
                assert!(length > 0, "{game} stopped after:\n{}", String::from_utf8_lossy(&text));
                text.extend(&buffer[..length]);
            }
            String::from_utf8(text).unwrap()
        };
        let mut screen = answer_to("");
        while !screen.contains("Play again?") {
            let hint = answer_to("hint\n");
            let (_, words) = hint.split_once("A bot would: ").unwrap();
            screen = answer_to(&format!("{}\n", words.rsplit_once(" (move ").unwrap().0));
            assert!(screen.contains("──\n"), "{game} refused its own hint:\n{screen}");
        }
        assert!(screen.contains("Game over. ") && !screen.contains("forfeit"), "{screen}");
        input.write_all(b"no\n").unwrap();
        assert!(child.wait().unwrap().success());
        let [file] = &desk.names_in("")[..] else { panic!("one game has one file") };
        assert_says(&typing(&desk, &format!("--load {file}"), ""), &["Game over. "]);
    }
}

#[test]
fn a_duel_is_played_step_by_step() {
    let lines = "play squire\nPlay All\nshop\nbuy levy\nattack\nend turn\nquit\nattack\n";
    let ran = typing(&Desk::new(), "duel human:name=Ann --seed 1", lines);
    assert_says(&ran, &["Money 0 · Attack 1", "Money 3 · Attack 2", "Shop\n", "Ann buys Levy"]);
    assert_says(&ran, &["Levy ×9", "Health 28", "Ann begins turn 2", "winrate play --load duel-"]);
    assert!(!ran.stdout.contains('\x1b') && ran.stderr.is_empty());
}

#[test]
fn a_typo_costs_nothing() {
    let desk = Desk::new();
    let typos =
        b"buy silvr\n0\n99\nbuy\n\n\xff\x1b[2J\nlook nothing\nundo\nyes\nset\nhint\nhelp\nlog\n";
    let ran = typing(&desk, "dominion --seed 1 --set kingdom=first-game --save a.json", typos);
    assert_says(&ran, &["did you mean `buy Silver`?", "numbered 1 to", "no move to take back"]);
    assert!(!ran.stdout.contains('\x1b'));
    typing(&desk, "dominion --seed 1 --set kingdom=first-game --save b.json", "");
    assert_eq!(desk.read("a.json"), desk.read("b.json"));
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_would_have() {
    for game in games() {
        let (desk, arguments) = (Desk::new(), format!("{game} random --seed 2"));
        let whole = typing(&desk, &arguments, "1\n".repeat(8) + "undo\nundo\nundo\n1\n");
        typing(&desk, &arguments, "1\n".repeat(7) + "save my game.json\n1\nundo\nquit\n");
        let text = desk.read("my game.json");
        desk.write("windows.json", "\u{feff}".to_owned() + &text.replace('\n', "\r\n"));
        let loaded = typing(&desk, "--load windows.json", "1\r\nundo\r\nundo\r\nundo\r\n1\r\n");
        assert_eq!(last_screen(&loaded), last_screen(&whole), "{game}");
        assert_says(&typing(&desk, "--load 'my game.json'", ""), &["--load 'my game.json'"]);
    }
}

#[test]
fn a_damaged_saved_game_is_refused() {
    let desk = Desk::new();
    typing(&desk, "duel --seed 1 --save good.json", "play all\n");
    let damages = [
        ("/moves/0", json!("buy Dragon"), "move 1 of bad.json, `buy Dragon`"),
        ("/saved_game", json!(2), "a newer winrate"),
        ("/party/people", json!([2]), "do not fit its seats"),
        ("/party/people", json!([]), "do not fit its seats"),
        ("/party/experiment/players", json!(9), "not 9"),
        ("/party/experiment/bots", json!([]), "2 seats have 0 players"),
        ("/party/experiment/bots/0/name", json!("\u{1b}[2J"), "a control character"),
        ("/party/experiment/bots/1/rust_bot", json!("exec"), "--allow-exec"),
        ("/party", json!(null), "is not a saved game"),
    ];
    for (pointer, value, cause) in damages {
        let mut game = saved(&desk, "good.json");
        *game.pointer_mut(pointer).unwrap() = value;
        desk.write("bad.json", game.to_string()).refuses("play --load bad.json", &[cause]);
    }
    desk.refuses("play --load absent.json", &["there is no saved game absent.json"]);
    desk.refuses("play duel --load good.json", &["cannot be used with"]);
    desk.refuses("play --load good.json --set health=3", &["cannot be used with"]);
}

#[test]
fn saving_replaces_nothing_but_a_saved_game() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let ran = typing(&desk, "duel", "save notes.txt\nsave absent/a.json\nsave a.json\nplay all\n");
    assert_says(&ran, &["notes.txt exists, and is no saved game", "cannot save to absent/a.json"]);
    assert_eq!(saved(&desk, "a.json")["moves"], json!(["play all"]));
    desk.refuses("play duel --save notes.txt", &["is no saved game"]);
    assert_eq!(desk.read("notes.txt"), "mine");
}

#[test]
#[cfg(unix)]
fn ctrl_c_saves_the_game_and_says_how_to_go_on() {
    let desk = Desk::new();
    let mut child = start(&desk, "duel --save a.json");
    let _input = child.stdin.take();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    crate::support::signal(&child, "INT");
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(ran.status, Some(130));
    assert!(ran.stdout.ends_with("To go on with it: winrate play --load a.json\n"));
    assert_eq!(saved(&desk, "a.json")["moves"], json!([]));
}

#[test]
fn the_next_duel_is_begun_by_whoever_was_next() {
    let arguments = "duel human human --set health=2 --set seat.1.name=Ann --set seat.2.name=Bo";
    let ran = typing(&Desk::new(), arguments, "play all\nundo\nattack\nmaybe\ny\n");
    assert_says(&ran, &["only when one person plays", "Ann wins", "answer `yes` or `no`"]);
    assert!(last_screen(&ran).contains("Bo's turn") && last_screen(&ran).contains("Bo (seat 1)"));
}

#[test]
fn dominions_set_up_is_chosen_before_the_first_move() {
    let lines =
        "set kingdom\nset players 5\nset players 3\nset kingdom=First Game\npass\nset players 2\n";
    let ran = typing(&Desk::new(), "dominion --seed 1", lines);
    assert_says(&ran, &["one of: random, first-game", "unknown value `5`", "no setting to choose"]);
    for shown in ["big-money (3)", "Workshop ×10", "Province ×12", "Buy phase", "Draw pile 0"] {
        assert!(last_screen(&ran).contains(shown), "{shown}: {}", last_screen(&ran));
    }
}

#[test]
fn a_smaller_table_in_between_forgets_no_bot() {
    let named = [
        ("dominion", "smithy witch random"),
        ("star-realms", "random buy-most-expensive big-money"),
        ("catan", "builder random value"),
    ];
    for (game, bots) in named {
        let (desk, arguments) = (Desk::new(), format!("{game} {bots} --seed 1"));
        let plain = typing(&desk, &arguments, "name Ann\n");
        let changed = typing(&desk, &arguments, "set players 2\nname Ann\nset players 4\n");
        assert_eq!(last_screen(&changed), last_screen(&plain), "{game}");
    }
}

#[test]
fn ten_kingdom_cards_are_picked_by_search_and_tick_or_by_a_list() {
    let ten = "Witch, Moat, Spy, Thief, Chapel, Throne Room, Gardens, Mine, Feast, Library";
    let (desk, rest) = (Desk::new(), &ten[13..]);
    let lines = format!("tick witch, Smithy, MOAT\ncards attack curse\ntick smithy, {rest}\n");
    let slips = "tick Village\ntick wich\ntick Gold\nlook\n";
    let ticked = typing(&desk, "dominion --seed 1", lines + slips);
    assert_says(&ticked, &["[x] Witch", "3 of 10 ticked", "this lists 11", "mean `Witch`?"]);
    assert_says(&ticked, &["unknown card for the kingdom `Gold`"]);
    assert!(!ticked.stdout.contains("[ ] Village"), "the search finds every card");
    let listed = typing(&desk, "dominion --seed 1", format!("set kingdom {ten}\n"));
    assert_eq!(last_screen(&ticked), last_screen(&listed));
    for card in ten.split(", ") {
        assert!(last_screen(&listed).contains(&format!("{card} ×")), "{card}");
    }
    assert_says(&typing(&desk, "dominion", "pass\ncards\n"), &["no cards to pick now"]);
}

#[test]
fn several_people_are_asked_even_where_they_have_no_choice() {
    let desk = Desk::new();
    assert_says(&typing(&desk, "dominion", ""), &["Buy phase"]);
    assert_says(&typing(&desk, "dominion human human", ""), &["Action phase", "End Action phase"]);
}

#[test]
fn the_first_player_is_drawn_or_rolled_for_where_the_game_says() {
    for game in ["catan", "weiss"] {
        let begins = |seed| {
            let ran = typing(&Desk::new(), &format!("{game} --players 2 --seed {seed}"), "");
            assert_says(&ran, &[if game == "catan" { "Player rolls" } else { "is drawn to go" }]);
            ran.stdout.contains("Player (seat 1)")
        };
        assert!((0..12).any(begins) && !(0..12).all(begins));
    }
}

#[test]
fn a_card_of_weiss_schwarz_goes_by_either_name() {
    let desk = Desk::new();
    let rules = desk.ok("show weiss").stdout;
    let codes = rules.lines().filter_map(|line| line.strip_prefix("[cards.")?.strip_suffix(']'));
    let names: String =
        codes.map(|code| format!("cards.{code}.name_ja = '火花{code}'\n")).collect();
    desk.write("names.toml", names);
    let arguments = "weiss human:deck=tide --rules names.toml --seed 1";
    let dealt = typing(&desk, arguments, "");
    let (start, end) =
        last_screen(&dealt).split_once("Hand:\n").unwrap().1.split_once(" / ").unwrap();
    let (name, other_name) = (start.trim(), end.split(' ').next().unwrap());
    let ran = typing(&desk, arguments, format!("mulligan {other_name}\n"));
    assert_says(&ran, &["Deck: tide", &format!("Player discards {name}")]);
}

#[test]
fn catans_board_is_drawn_in_play_and_in_a_replay() {
    let desk = Desk::new();
    let arguments = "catan human human --players 2 --set board=beginner";
    let ran = typing(&desk, arguments, "settle 18\nroad 18-23\n");
    for shown in ["S1:18", "/1/", "*0", "brick 6", "ROBBER", "<2:1 ore>", "<3:1>"] {
        assert!(last_screen(&ran).contains(shown), "{shown}: {}", last_screen(&ran));
    }
    desk.ok("run catan builder --games 4 --out run");
    let replay = desk.ok("replay run --game 1");
    assert_eq!(replay.stdout.matches("ROBBER").count(), 2);
}

#[test]
fn players_who_do_not_fit_are_refused() {
    let desk = Desk::new();
    desk.refuses("play duel random random", &["3 players, you included, do not fit 2 seats"]);
    desk.refuses("play dominion --players 5", &["1 to 4 players"]);
    desk.refuses("play duel human:nmae=Ann", &["did you mean `name`?"]);
    assert_says(&typing(&desk, "dominion smithy witch", ""), &["witch (seat 3)"]);
}

#[test]
fn more_is_logged_with_each_v() {
    let logged = |flag| typing(&Desk::new(), &format!("duel {flag}"), "end turn\n").stderr;
    assert!(logged("-v").contains("info: move 1 is made by seat 1"));
    assert!(!logged("-v").contains("debug:"));
    assert!(logged("-vv").contains("debug: seat 2, a bot, took"));
}
