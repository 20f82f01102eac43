//! `games.csv`, after a user has opened it and saved it again.

use crate::support::Desk;

const COMMANDS: [&str; 2] = [
    "run duel aggressive acquisitive:name=a\\ b --seed 1 --log-games",
    "sweep dominion smithy witch big-money --vary players=2,3 --seed 1 --log-games",
];

const SAVERS: [fn(&str) -> String; 5] = [
    |log| log.replace('\n', "\r\n"),
    |log| format!("\u{feff}{}", log.trim_end()),
    |log| log.replace(',', ";"),
    |log| log.lines().map(|row| format!("\"{}\"\n", row.replace(',', "\",\""))).collect(),
    |log| log.replacen('\n', "\n\n,,,,,,,\n", 3) + "\n",
];

const EDITORS: [fn(&str) -> String; 4] = [
    |log| log.replace('\n', ",my note\n"),
    |log| format!("{log}total,,,,,,,\n"),
    |log| log.replacen("loss", "lost badly", 1),
    |log| {
        let mut rows: Vec<&str> = log.lines().collect();
        rows[1..].reverse();
        rows.join("\n") + "\n"
    },
];

#[test]
fn a_log_that_was_saved_in_another_form_is_extended_and_merged_whole() {
    for command in COMMANDS {
        let desk = Desk::new();
        desk.ok(&format!("{command} --games 48 --out whole"));
        for (form, save) in SAVERS.iter().enumerate() {
            let [grown, one, two, joined] = ["g", "a", "b", "j"].map(|it| format!("{it}{form}"));
            desk.ok(&format!("{command} --games 24 --out {grown}"));
            desk.ok(&format!("{command} --games 48 --shard 1/2 --out {one}"));
            desk.ok(&format!("{command} --games 48 --shard 2/2 --out {two}"));
            for log in [&grown, &one].map(|folder| format!("{folder}/games.csv")) {
                desk.write(&log, save(&desk.read(&log)));
            }
            desk.ok(&format!("resume {grown} --games 48"));
            desk.assert_same(&grown, "whole");
            desk.ok(&format!("merge {one} {two} --out {joined}"));
            desk.assert_same(&joined, "whole");
        }
    }
}

#[test]
fn a_log_that_was_edited_is_refused_and_left_as_it_is() {
    let desk = Desk::new();
    desk.ok(&format!("{} --games 24 --out r", COMMANDS[0]));
    desk.ok(&format!("{} --games 24 --shard 1/1 --out part", COMMANDS[0]));
    let sound = desk.read("r/games.csv");
    for edit in EDITORS {
        desk.write("r/games.csv", edit(&sound)).write("part/games.csv", edit(&sound));
        desk.copy(&desk.path("r"), "before");
        for command in ["resume r --games 48", "merge part --out joined"] {
            desk.refuses(command, &["games.csv has been changed", "line"]);
        }
        desk.assert_same("r", "before");
    }
}
