//! What a user can get wrong is refused by name, before any game.

use crate::support::{Desk, games};

#[test]
fn a_wrong_argument_is_refused_with_a_likely_fix_and_leaves_no_folder() {
    let desk = Desk::new();
    desk.write(
        "typo.toml",
        "game = 'dominion'\n[rules]\nbuy = ['Duchy if suply(Province) <= 4']\n",
    );
    desk.write("broken.toml", "[rules\n").write("binary.toml", b"\x89PNG\0\0");
    desk.write("huge.toml", "#".repeat(300_000));
    let eleven = "Cellar,Chapel,Moat,Village,Workshop,Militia,Smithy,Market,Mine,Witch,Library";
    let cases: &[(&str, &[&str])] = &[
        ("run dominoin", &["unknown game", "`dominion`"]),
        ("run dominion smity", &["unknown bot", "`smithy`"]),
        ("run dominion smithy:copy=1", &["unknown parameter", "`copies`"]),
        ("run dominion absent.toml", &["no strategy file absent.toml"]),
        ("run dominion typo.toml", &["typo.toml:3:", "`supply`"]),
        ("run dominion broken.toml", &["broken.toml:1:", "not valid TOML"]),
        ("run dominion binary.toml", &["binary.toml is not a text file"]),
        ("run dominion huge.toml", &["huge.toml", "256"]),
        ("run dominion --rules absent.toml", &["no rules file absent.toml"]),
        ("run dominion --set kingdon=first-game", &["unknown setting", "`kingdom`"]),
        ("run dominion --set kingdom=Smthy,Witch", &["Smthy", "`Smithy`"]),
        (&format!("run dominion --set kingdom={eleven}"), &["11"]),
        ("run dominion --games 0", &["--games", "at least 1"]),
        ("run dominion --games -5", &["--games", "whole number"]),
        ("run dominion --games 1e15", &["limit"]),
        ("run dominion --players 5", &["1 to 4 players, not 5"]),
        ("run dominion --players 0", &["1 to 4 players, not 0"]),
        ("run dominion --threads 0", &["--threads"]),
        ("run dominion 'smithy:name=a;b'", &["`;`"]),
        (&format!("run dominion {}", "random ".repeat(201)), &["20,000 match-ups", "--against"]),
        ("run dominion --shard 1/2", &["--seed"]),
        ("run dominion --shard 3/2 --seed 1", &["from 1 to 2"]),
        ("compare dominion smithy", &["two bots"]),
        ("compare dominion smithy witch --margin 5", &["--margin", "0.01"]),
        ("compare dominion smithy witch --shard 1/2", &["cannot be played in shards"]),
        ("sweep dominion smithy witch", &["--vary"]),
        ("sweep dominion smithy witch --vary smithy.copys=1,2", &["`copies`"]),
        ("sweep dominion smithy witch --vary smithy.name=a,b", &["cannot be varied"]),
        ("sweep dominion smithy witch --vary cards.smithy.cost=4,-1", &["at cards.smithy.cost=-1"]),
        ("sweep dominion smithy witch --vary max_turns=1..5000", &["1,000 points"]),
        ("sweep dominion smithy witch --vary players=2,9", &["9 players"]),
        ("sweep dominion smithy:copies=1 witch --vary smithy.copies=2,3", &["given and varied"]),
        ("sweep dominion smithy:copies=1 smithy:copies=2 --vary smithy.x=1", &["several bots"]),
        ("check dominion", &["no bot to check"]),
        ("check dominion typo.toml", &["typo.toml:3:"]),
        ("show dominion random", &["no strategy file"]),
        ("list chess", &["unknown game"]),
        ("list --set sets=all", &["<GAME>"]),
        ("list star-realms --set sets=colony-war", &["colony-wars"]),
        ("report absent", &["absent is no result folder"]),
        ("resume absent", &["absent is no result folder"]),
    ];
    let before = desk.names_in(".");
    for (arguments, words) in cases {
        assert_eq!(desk.refuses(arguments, words).stdout, "", "{arguments}");
        assert_eq!(desk.names_in("."), before, "{arguments}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_before_any_game() {
    let desk = Desk::new();
    desk.write("file", "").write("results", "");
    desk.refuses("run dominion --games 1e12 --out file/r", &["cannot write", "file/r", "--out"]);
    desk.refuses("run dominion --games 1e12", &["cannot write", "results", "--out"]);
}

#[test]
fn every_game_refuses_an_unknown_setting_and_a_strategy_for_another() {
    let desk = Desk::new();
    desk.write("other.toml", "game = 'chess'\n");
    for game in games() {
        desk.refuses(&format!("run {game} --set colour=red"), &["unknown setting `colour`"]);
        desk.refuses(&format!("run {game} other.toml"), &["chess"]);
    }
}

#[test]
fn an_escape_sequence_in_a_mistake_does_not_reach_the_terminal() {
    let desk = Desk::new();
    for arguments in ["run '\x1b[2J'", "run dominion '\x1b[2J'", "report '\x1b[2J'"] {
        let output = desk.command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.contains("\\u{1b}[2J") && !stderr.contains("\x1b[2J"), "{stderr:?}");
    }
}
