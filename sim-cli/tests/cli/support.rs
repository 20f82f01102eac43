//! A folder to run the binary in, and ways to read what it leaves there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use winrate_strategies::Registry;
use winrate_strategies::internal::Games;

/// A row of a CSV file, by its columns' names.
pub type Row = BTreeMap<String, String>;

/// A Dominion strategy that never ends a game.
pub const BUYS_NOTHING: &str = "game = 'dominion'\n[rules]\nbuy = []\n";

/// The names of all games.
pub fn games() -> impl Iterator<Item = &'static str> {
    let games = Games::from(Registry::built_in());
    Vec::from_iter(games.all().iter().map(|game| game.facts().name)).into_iter()
}

/// The root of the repository.
pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
}

pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is no number in {row:?}"))
}

pub fn parse_csv(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Polls until `is_done`, and fails after a minute.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Sends a signal such as `INT` to a process that the test started.
#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let line = format!("kill -s {name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Ran {
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Ran { status: status.code(), stdout, stderr }
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// An empty working folder, which is removed afterwards.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Copies a file, or a folder with all that is in it.
    pub fn copy(&self, from: &Path, name: &str) {
        if !from.is_dir() {
            self.write(name, fs::read(from).unwrap());
            return;
        }
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            self.copy(&entry.path(), &format!("{name}/{}", entry.file_name().display()));
        }
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    #[track_caller]
    pub fn csv(&self, name: &str) -> Vec<Row> {
        parse_csv(&self.read(name))
    }

    /// A folder's `run.json`.
    #[track_caller]
    pub fn record(&self, folder: &str) -> Value {
        serde_json::from_str(&self.read(&format!("{folder}/run.json"))).unwrap()
    }

    pub fn edit_record(&self, folder: &str, edit: impl FnOnce(&mut Value)) {
        let mut record = self.record(folder);
        edit(&mut record);
        self.write(&format!("{folder}/run.json"), record.to_string());
    }

    /// The names in a folder, in order, but for its lock.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.filter(|name| name != ".lock").collect();
        names.sort();
        names
    }

    /// Asserts that two folders hold the same files with the same bytes.
    #[track_caller]
    pub fn assert_same(&self, first: &str, second: &str) {
        assert_eq!(self.names_in(first), self.names_in(second));
        for name in self.names_in(first) {
            let [ours, theirs] =
                [first, second].map(|folder| self.read(&format!("{folder}/{name}")));
            assert!(ours == theirs, "{name} differs between {first} and {second}");
        }
    }

    /// `winrate` with these arguments, split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_winrate"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.status, Some(0), "winrate {arguments}\n{}", ran.stderr);
        ran
    }

    /// Runs a command that must exit with `status`, and say all of `words`.
    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, words: &[&str]) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.status, Some(status), "winrate {arguments}\n{}", ran.stderr);
        for word in words {
            assert!(
                ran.stderr.contains(word),
                "winrate {arguments} lacks `{word}`:\n{}",
                ran.stderr
            );
        }
        ran
    }

    /// Runs a command whose input must be refused with all of `words`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &[&str]) -> Ran {
        self.fails(arguments, 2, words)
    }
}
