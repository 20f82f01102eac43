//! Runs that are played by calling the library, as a binding would, and not through the command.

use std::fs;
use std::sync::mpsc;
use std::thread;

use winrate::Registry;
use winrate::internal::{
    Checkpoint, Context, Destination, Event, Executor, Request, Resizing, StoredRun, Trust,
    write_tables,
};

use crate::support::{Desk, repository};

fn executor<'a>(context: &'a Context, listener: impl FnMut(Event<'_>) + 'a) -> Executor<'a> {
    Executor {
        context,
        threads: 1,
        checkpoint_interval: None,
        write_tables,
        listener: Box::new(listener),
    }
}

/// Plays the run of the folder `like` in the folder `out`.
fn start(desk: &Desk, like: &str, out: &str, executor: Executor<'_>) -> StoredRun {
    let Checkpoint { run, typed, .. } = Checkpoint::read(&desk.path(like)).unwrap();
    let new = Request { asked: run, typed, has_chosen_seed: true, inputs: Vec::new() };
    executor.start(new, &Destination { folder: Some(desk.path(out)), replaces: false }).unwrap()
}

#[test]
fn of_two_runs_at_once_only_the_one_that_is_stopped_stops() {
    let desk = Desk::new();
    let run = "run dominion smithy witch --seed 1 --log-games";
    desk.ok(&format!("{run} --games 1e12 --plan --out endless"));
    desk.ok(&format!("{run} --games 40k --out whole"));
    let [stopped, spared] = [(); 2].map(|()| Context::new(Registry::built_in()));
    let ((has_begun, begun), (has_ended, ended)) = (mpsc::channel(), mpsc::channel::<()>());

    // The spared run is held after its first games, until the other has been stopped and stored.
    let mut counts = Vec::new();
    let (first, second) = thread::scope(|scope| {
        let (desk, stopped) = (&desk, &stopped);
        let first = scope.spawn(move || {
            let _until_it_returns = has_ended;
            let listener = |event: Event<'_>| {
                if matches!(event, Event::RunAdvanced { .. }) && stopped.check().is_ok() {
                    begun.recv().unwrap();
                    stopped.interrupt();
                }
            };
            start(desk, "endless", "stopped", executor(stopped, listener))
        });
        let (mut has_begun, counts) = (Some(has_begun), &mut counts);
        let listener = move |event: Event<'_>| {
            let Event::RunAdvanced { checkpoint, .. } = event else { return };
            counts.push(checkpoint.games_played());
            if let Some(has_begun) = has_begun.take() {
                has_begun.send(()).unwrap();
                ended.recv().unwrap_err();
            }
        };
        let second = start(desk, "whole", "spared", executor(&spared, listener));
        (first.join().unwrap(), second)
    });

    assert!(!first.checkpoint.complete && first.checkpoint.games_played() > 0);
    assert!(second.checkpoint.complete && counts[0] < 40_000 && counts.last() == Some(&40_000));
    desk.assert_same("whole", "spared");

    let played = first.checkpoint.games_played();
    drop(first);
    let resizing = Resizing { games: Some(played + 100), ..Resizing::default() };
    executor(&spared, |_| {}).resume(&desk.path("stopped"), resizing, Trust::TYPED).unwrap();
    desk.ok(&format!("{run} --games {} --out unbroken", played + 100));
    desk.assert_same("unbroken", "stopped");
}

#[test]
fn an_alarm_goes_to_the_listener() {
    let desk = Desk::new();
    desk.ok("run dominion smithy witch --set max_turns=3 --games 10 --plan --out plan");
    let (context, mut alarms) = (Context::new(Registry::built_in()), Vec::new());
    let listener = |event: Event<'_>| {
        if let Event::Alarm(text) = event {
            alarms.push(text.to_owned());
        }
    };
    start(&desk, "plan", "out", executor(&context, listener));
    assert!(matches!(&alarms[..], [alarm] if alarm.contains("reached the limit")), "{alarms:?}");
}

#[test]
fn the_library_names_nothing_of_the_command_or_the_process() {
    let of_the_command = [
        "print!",
        "println!",
        "stdout",
        "stderr",
        "log::info",
        "log::warn",
        "clap",
        "indicatif",
        "signals",
        "signal_hook",
        "std::env",
        " static ",
        "\nstatic ",
        "crate::output",
        "crate::arguments",
    ];
    let files = walkdir::WalkDir::new(repository().join("sim-cli/src/run")).into_iter();
    let files: Vec<_> =
        files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()).collect();
    assert!(!files.is_empty());
    for path in files {
        let source = fs::read_to_string(&path).unwrap();
        let found = of_the_command.iter().find(|word| source.contains(*word));
        assert_eq!(found, None, "{}", path.display());
    }
}
