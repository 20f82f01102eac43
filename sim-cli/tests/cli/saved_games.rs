//! A game is saved after every move, replaces nothing, and loads whatever has changed since.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::play::{assert_says, last_screen, saved, start, typing};
use crate::released::for_each_release;
use crate::support::{Desk, games};

fn moves(game: &Value) -> &[Value] {
    game["moves"].as_array().unwrap()
}

/// Starts a game, and types these lines. It is still running when `meanwhile` is called, and is then
/// typed `more`; with none, it is killed.
fn interrupted(desk: &Desk, arguments: &str, lines: &str, meanwhile: impl FnOnce(), more: &str) {
    let mut child = start(desk, arguments);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{lines}help").unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(output.any(|line| line == "> help"));
    meanwhile();
    if more.is_empty() {
        child.kill().unwrap();
    } else {
        input.write_all(more.as_bytes()).unwrap();
    }
    drop(input);
    output.for_each(drop);
    child.wait().unwrap();
}

#[test]
fn a_killed_game_has_lost_no_move() {
    for game in games() {
        let (desk, arguments) = (Desk::new(), format!("{game} --seed 2"));
        let lines = "1\n".repeat(6) + "undo\nname Ann\n";
        interrupted(&desk, &arguments, &lines, || {}, "");
        let [file] = &desk.names_in("")[..] else { panic!("one game has one file") };
        typing(&desk, &format!("{arguments} --save quit.json"), &lines);
        assert!(moves(&saved(&desk, file)).len() >= 5, "{game}");
        assert_eq!(desk.read(file), desk.read("quit.json"), "{game}");
    }
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_game() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let too_long = "x".repeat(300);
    for path in ["nowhere/g.json", "notes.txt/g.json", "absent/", &too_long] {
        for front_end in ["", "--web"] {
            let ran =
                desk.refuses(&format!("play duel --save {path} {front_end}"), &["cannot save"]);
            assert_eq!(ran.stdout, "");
        }
    }
    desk.refuses("play duel --save .", &["is no saved game"]);
    assert_eq!(desk.names_in(""), ["notes.txt"]);
}

#[test]
fn the_next_game_has_a_file_of_its_own() {
    let two_games = "play all\nattack\nyes\nplay all\n";
    let arguments = "duel human human --set health=2 --seed 1";
    let desk = Desk::new();
    desk.write("g-2.json", "mine");
    let ran = typing(&desk, &format!("{arguments} --save g.json"), two_games);
    assert_says(&ran, &["Each move is saved in g-3.json", "--load g-3.json"]);
    assert_eq!(saved(&desk, "g.json")["moves"], json!(["play all", "attack"]));
    assert_eq!(saved(&desk, "g-3.json")["moves"], json!(["play all"]));
    assert_eq!(desk.read("g-2.json"), "mine");

    let desk = Desk::new();
    typing(&desk, arguments, two_games);
    assert_eq!(desk.names_in("").len(), 2);
}

#[test]
fn no_game_replaces_another() {
    let desk = Desk::new();
    typing(&desk, "duel --seed 1 --save a.json", "play all\n");
    let first = desk.read("a.json");
    desk.refuses("play duel --seed 1 --save a.json", &["another saved game", "--load a.json"]);
    let other = typing(&desk, "duel --seed 2 --save b.json", "save a.json\n");
    assert_says(&other, &["a.json holds another saved game"]);
    desk.refuses("play --load b.json --save a.json", &["another saved game"]);
    typing(&desk, "--load a.json", "attack\n");
    assert_eq!(desk.read("a.json"), first);

    typing(&desk, "--load a.json --save a.json", "attack\n");
    assert_eq!(saved(&desk, "a.json")["moves"], json!(["play all", "attack"]));
    desk.write("empty.json", "");
    typing(&desk, "duel --save empty.json", "play all\n");
    assert_eq!(saved(&desk, "empty.json")["moves"], json!(["play all"]));
}

#[test]
fn a_file_that_is_put_in_a_games_place_stays() {
    let desk = Desk::new();
    let replace = || _ = desk.write("a.json", "mine");
    interrupted(&desk, "duel --save a.json", "play all\n", replace, "attack\n");
    assert_eq!(desk.read("a.json"), "mine");
    assert_eq!(saved(&desk, "a-2.json")["moves"], json!(["play all", "attack"]));
}

#[test]
fn a_game_goes_on_when_its_folder_has_gone() {
    let desk = Desk::new();
    desk.write("gone/x", "");
    let remove = || std::fs::remove_dir_all(desk.path("gone")).unwrap();
    interrupted(&desk, "duel --save gone/a.json", "play all\n", remove, "attack\nsave b.json\n");
    assert_eq!(saved(&desk, "b.json")["moves"], json!(["play all", "attack"]));
}

/// Replaces the text at `pointer` of a.json, as if an earlier release had written it.
fn as_of_old(desk: &Desk, pointer: &str, edit: impl Fn(&str) -> String) {
    let mut game = saved(desk, "a.json");
    let text = game.pointer_mut(pointer).unwrap();
    let edited = edit(text.as_str().unwrap());
    assert_ne!(*text, edited);
    *text = edited.into();
    desk.write("a.json", game.to_string());
}

#[test]
fn the_stored_cards_decide_and_not_todays() {
    const RULES: &str = "/party/experiment/setup/defaults/text";
    let desk = Desk::new();
    typing(&desk, "duel --seed 1 --save a.json", "play all\n");
    // Then a Serf paid more, there was no Archer, and `row_size` was no setting yet.
    as_of_old(&desk, RULES, |rules| {
        let kept = rules.lines().filter(|it| !it.starts_with("Archer") && !it.contains("row_size"));
        kept.collect::<Vec<_>>()
            .join("\n")
            .replace("attack = 0, money = 1", "attack = 0, money = 7")
    });
    let loaded = typing(&desk, "--load a.json", "");
    assert_says(&loaded, &["Money 21 · Attack 2", "Central deck 27"]);
}

#[test]
fn a_search_from_a_saved_game_rolls_out_with_a_bot_whose_cards_were_dealt() {
    for rollout in ["engine", "witch"] {
        let desk = Desk::new();
        typing(&desk, &format!("dominion {rollout} --seed 1 --save a.json"), "pass\n");
        desk.ok("run dominion mcts:iterations=1 --from a.json --plan --out r");
        let run = saved(&desk, "r/run.json");
        assert_eq!(run["study"]["experiment"]["bots"][0]["helper"]["name"], rollout);
        typing(&desk, "dominion mcts:iterations=1 --from a.json --save b.json", "pass\n");
        let bots = saved(&desk, "b.json")["party"]["experiment"]["bots"].clone();
        let helpers = bots.as_array().unwrap().iter().filter_map(|bot| bot.get("helper"));
        assert_eq!(Vec::from_iter(helpers.map(|it| &it["name"])), [rollout]);
    }
}

#[test]
fn the_stored_bots_decide_the_kingdom_and_the_stored_moves_the_game() {
    let desk = Desk::new();
    let played = typing(&desk, "dominion mcts:iterations=2 --seed 1 --save a.json", "pass\npass\n");
    let mut game = saved(&desk, "a.json");
    game["party"]["experiment"]["revision"] = json!(0);
    game["party"]["experiment"]["bots"][1]["parameters"] = json!("iterations=1,prior=0");
    desk.write("a.json", game.to_string());
    let loaded = typing(&desk, "--load a.json", "");
    assert_eq!(loaded.stderr, "");
    assert!(last_screen(&played).ends_with(last_screen(&loaded)));

    game["moves"] = json!([]);
    desk.write("a.json", game.to_string());
    let rollout = "/party/experiment/bots/1/helper/files/0/text";
    as_of_old(&desk, rollout, |_| {
        "game = 'dominion'\nrules.buy = ['Spy', 'Thief', 'Feast']".into()
    });
    assert_says(&typing(&desk, "--load a.json", ""), &["Spy ×", "Thief ×", "Feast ×"]);
}

#[test]
fn a_move_that_revised_rules_forbid_ends_the_replay_and_not_the_game() {
    let desk = Desk::new();
    typing(&desk, "duel --seed 1 --save a.json", "play all\nattack\n");
    let mut game = saved(&desk, "a.json");
    game["party"]["experiment"]["revision"] = json!(0);
    game["moves"][1] = json!("parry");
    desk.write("a.json", game.to_string());
    let ran = typing(&desk, "--load a.json --save a.json", "buy levy\n");
    assert!(ran.stderr.contains("move 2 of a.json, `parry`, was made under"), "{}", ran.stderr);
    assert_eq!(saved(&desk, "a.json"), game);
    assert_eq!(saved(&desk, "a-2.json")["moves"], json!(["play all", "buy Levy"]));
}

/// Beside each game are the figures that its release showed on loading it.
#[test]
fn a_released_game_opens_whole_and_is_played_on() {
    for_each_release(|desk| {
        for game in games() {
            let file = format!("games/{game}.json");
            let (text, released) = (desk.read(&file), saved(desk, &file));
            let opened = typing(desk, &format!("--load {file} --save {game}.json"), "");
            assert_eq!(opened.stderr, "", "{game}");
            for shown in desk.read(&format!("games/{game}.txt")).lines() {
                assert!(last_screen(&opened).contains(shown), "{shown}: {}", last_screen(&opened));
            }
            assert_eq!(moves(&saved(desk, &format!("{game}.json"))).len(), moves(&released).len());

            typing(desk, &format!("--load {file} --save {game}.json"), "1\n".repeat(60));
            let longer = saved(desk, &format!("{game}.json"));
            assert!(moves(&longer).len() > moves(&released).len() + 10, "{game}");
            assert_eq!(desk.read(&file), text);
        }
    });
}
