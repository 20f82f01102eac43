//! Fuzzes a parser: damages valid inputs, and reports each input that panics or hangs.

mod dice;
mod json;
mod text;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io, process, thread};

use dice::Dice;
use text::Corpus;

/// Set to N, it makes each fuzzer try new cases for N seconds, in the place of its few fixed ones.
const SECONDS_VARIABLE: &str = "WINRATE_FUZZ_SECONDS";
/// A case that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(60);
/// Accepted inputs are damaged further, so that several odd things meet in one.
const MOST_KEPT: usize = 500;

/// Gives damaged inputs.
pub struct Fuzzer {
    name: String,
    corpus: Corpus,
    kept: Vec<String>,
    dice: Dice,
    input: String,
    /// The file that holds the input, since a stack overflow leaves no chance to print it.
    note: PathBuf,
}

impl Fuzzer {
    /// A fuzzer of the parser `name`, to which all of `corpus` is valid.
    pub fn new(name: &str, corpus: impl IntoIterator<Item = impl Into<String>>) -> Fuzzer {
        Fuzzer {
            name: name.to_owned(),
            corpus: Corpus::new(corpus.into_iter().map(Into::into).collect()),
            kept: Vec::new(),
            dice: Dice::new(1),
            input: String::new(),
            note: env::temp_dir().join(format!("winrate-fuzz-{name}-{}", process::id())),
        }
    }

    /// Adds texts that are no inputs, but whose words and phrases may be put into one.
    pub fn borrowing(mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Fuzzer {
        texts.into_iter().for_each(|text| self.corpus.learn(text.as_ref()));
        self
    }

    /// One of some things, at random.
    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        self.dice.pick(things)
    }

    /// A damaged copy of a text of the corpus, or of an input that was accepted.
    pub fn input(&mut self) -> String {
        let is_fresh = self.kept.is_empty() || self.dice.one_in(2);
        let texts = if is_fresh { &self.corpus.inputs } else { &self.kept };
        let text = self.dice.pick(texts).clone();
        self.damaged(&text)
    }

    /// A damaged copy of `text`.
    pub fn damaged(&mut self, text: &str) -> String {
        let Fuzzer { corpus, dice, .. } = self;
        let (sound, mut text) = (text, text.to_owned());
        while text == sound || dice.one_in(6) {
            let as_json = (!dice.one_in(8)).then(|| json::damaged(&text, corpus, dice));
            text = as_json.flatten().unwrap_or_else(|| corpus.damaged(&text, dice));
        }
        fs::write(&self.note, &text).expect("the temporary folder can be written to");
        self.input.clone_from(&text);
        text
    }

    /// Runs `case`, which takes an input and says whether the parser accepted it, until the parser
    /// has accepted so many.
    ///
    /// # Panics
    /// If a case panics, or if so few are accepted that little but the first check was tested.
    pub fn run(mut self, wanted: u64, mut case: impl FnMut(&mut Fuzzer) -> bool) {
        let seconds = env::var(SECONDS_VARIABLE).ok();
        let time = seconds.map(|it| Duration::from_secs(it.parse().expect(SECONDS_VARIABLE)));
        if time.is_some() {
            self.dice = Dice::new(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
        }
        let (start, pulse) = (Instant::now(), watch(&self.name, &self.note));
        let (mut tried, mut accepted, mut slowest) = (0, 0, Duration::ZERO);
        let mut failures = Failures::default();
        while time.map_or(accepted < wanted, |time| start.elapsed() < time)
            && !is_futile(tried, accepted)
        {
            let began = Instant::now();
            match catch_unwind(AssertUnwindSafe(|| case(&mut self))) {
                Ok(false) => {}
                Ok(true) => {
                    accepted += 1;
                    self.keep_input();
                }
                Err(panic) => {
                    let message = panic.downcast_ref::<String>().map(String::as_str);
                    let message = message.or(panic.downcast_ref::<&str>().copied());
                    failures.add(message.unwrap_or_default(), &self.input);
                }
            }
            (tried, slowest) = (tried + 1, slowest.max(began.elapsed()));
            pulse.send(()).expect("the watch lasts as long as its pulse");
        }
        let _ = fs::remove_file(&self.note);
        let (name, share) = (&self.name, 100 * accepted / tried.max(1));
        println!("{name}: {tried} cases, {share}% accepted, the slowest in {slowest:.1?}");
        assert!(failures.0.is_empty(), "{name} fails on these inputs:\n{}", failures.listed());
        assert!(!is_futile(tried, accepted), "{name} accepts too few inputs");
    }

    fn keep_input(&mut self) {
        if self.input.len() > 2 * self.corpus.longest {
            return;
        }
        if self.kept.len() == MOST_KEPT {
            self.kept.swap_remove(self.dice.below(MOST_KEPT));
        }
        self.kept.push(self.input.clone());
    }
}

/// Whether less than about 2% of the inputs get through.
fn is_futile(tried: u64, accepted: u64) -> bool {
    tried > 50 * (accepted + 4)
}

/// What the parser made of an input, if it accepted it.
///
/// # Panics
/// If it was refused without words, or with some that a terminal would obey.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| {
        let is_plain = !message.contains(|c: char| c.is_control() && c != '\n');
        assert!(is_plain && !message.is_empty(), "a refusal cannot be shown: {message:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}

/// The shortest input for each kind of panic, so that one run finds several faults.
#[derive(Default)]
struct Failures(BTreeMap<String, [String; 2]>);

impl Failures {
    fn add(&mut self, message: &str, input: &str) {
        let kind = message.chars().filter(|c| !c.is_ascii_digit()).take(40).collect();
        if self.0.get(&kind).is_none_or(|[_, known]| known.len() > input.len()) {
            self.0.insert(kind, [message, input].map(str::to_owned));
        }
    }

    fn listed(&self) -> String {
        self.0.values().map(|[message, input]| format!("\n{input:?}\n  => {message}\n")).collect()
    }
}

/// Ends the process if the pulse stops, since nothing can end a thread that hangs.
fn watch(name: &str, note: &Path) -> Sender<()> {
    let ((pulse, beats), name, note) = (mpsc::channel(), name.to_owned(), note.to_owned());
    thread::spawn(move || {
        let silence = std::iter::repeat_with(|| beats.recv_timeout(PATIENCE)).find_map(Result::err);
        if silence == Some(RecvTimeoutError::Timeout) {
            let input = fs::read_to_string(note).unwrap_or_default();
            // Past the test harness, which would hold it back.
            let _ = writeln!(io::stderr(), "{name} hangs on this input:\n{input:?}");
            process::exit(1);
        }
    });
    pulse
}
