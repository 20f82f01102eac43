//! A child process that is spoken to in lines, and cannot block or outlive its owner.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use winrate_engine::internal::{decode, printable};

/// The longest answer.
pub(super) const MAX_LINE_BYTES: usize = 64 * 1024;
/// How much of the end of its standard error is shown.
const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 12;
/// How long a program has to leave by itself, once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);
/// How long the last words of a program that has failed may take to arrive.
const TIME_TO_DIE: Duration = Duration::from_millis(250);
const POLL: Duration = Duration::from_millis(25);

/// Why there is no answer.
#[derive(Debug)]
pub(super) enum Silence {
    /// It closed its output or its input, most likely by exiting.
    Closed,
    EndlessLine,
    /// It wrote this line without being asked.
    Unasked(String),
    TimedOut,
    Interrupted,
}

struct Letter {
    line: Vec<u8>,
    wants: Wants,
}

/// What follows a letter.
#[derive(Clone, Copy)]
enum Wants {
    Nothing,
    /// Word that it is in the pipe.
    Receipt,
    Answer,
}

pub(super) struct Process {
    child: Child,
    keeper: Option<Child>,
    /// Once it is raised, nothing is waited for.
    stop: Arc<AtomicBool>,
    /// `None` once its input is to be closed.
    letters: Option<Sender<Letter>>,
    answers: Receiver<Result<String, Silence>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: Option<JoinHandle<()>>,
}

impl Process {
    /// Starts `words[0]`, with the rest as its arguments.
    pub(super) fn start(words: &[String], stop: Arc<AtomicBool>) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut keeper = start_keeper(&mut command);
        let mut child = command.spawn().inspect_err(|_| dismiss(&mut keeper))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.expect("all three were asked for");

        let ((letters, outbox), (inbox, answers)) = (mpsc::channel(), mpsc::channel());
        let (letters, stderr) = (Some(letters), Arc::default());
        let mut process =
            Process { child, keeper, stop, letters, answers, stderr, stderr_reader: None };
        let tail = Arc::clone(&process.stderr);
        // Both threads end when the pipes close. Only they ever block on the program.
        thread::Builder::new().spawn(move || converse(input, output, &outbox, &inbox))?;
        process.stderr_reader =
            Some(thread::Builder::new().spawn(move || keep_end(errors, &tail))?);
        Ok(process)
    }

    /// Sends a line that has no answer. A failure shows at the next [`ask`](Process::ask).
    pub(super) fn tell(&self, line: Vec<u8>) {
        self.send(Letter { line, wants: Wants::Nothing });
    }

    /// Sends a line, and waits for one.
    pub(super) fn ask(&self, line: Vec<u8>, limit: Duration) -> Result<String, Silence> {
        self.send(Letter { line, wants: Wants::Answer });
        self.wait(limit)
    }

    /// Sends a line that has no answer, and waits until the pipe has had room for it. So lines do
    /// not pile up for a program that is slower than the games.
    pub(super) fn deliver(&self, line: Vec<u8>, limit: Duration) -> Result<(), Silence> {
        self.send(Letter { line, wants: Wants::Receipt });
        self.wait(limit).map(drop)
    }

    fn wait(&self, limit: Duration) -> Result<String, Silence> {
        // Counting the waits, and not the clock, leaves out any time that the run was suspended.
        let mut left = limit;
        while !self.stop.load(Ordering::Relaxed) {
            let wait = left.min(POLL);
            match self.answers.recv_timeout(wait) {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed),
                Err(RecvTimeoutError::Timeout) if wait == left => return Err(Silence::TimedOut),
                Err(RecvTimeoutError::Timeout) => left -= wait,
            }
        }
        Err(Silence::Interrupted)
    }

    fn send(&self, letter: Letter) {
        if let Some(letters) = &self.letters {
            // If nobody listens, the answers have ended too.
            let _ = letters.send(letter);
        }
    }

    /// How it exited, if it does so soon.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        wait_until(TIME_TO_DIE, || self.has_exited());
        self.child.try_wait().ok().flatten()
    }

    fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Ends it at once, and gives the last lines of its standard error.
    pub(super) fn abort(mut self) -> Vec<String> {
        self.kill();
        wait_until(TIME_TO_DIE, || self.stderr_reader.iter().all(JoinHandle::is_finished));
        let tail = self.stderr.lock().map(|tail| Vec::from(tail.clone())).unwrap_or_default();
        let tail = String::from_utf8_lossy(&tail).replace('\t', "    ");
        let lines = tail.lines().filter(|line| !line.trim().is_empty());
        let lines: Vec<String> = lines.map(printable).collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec()
    }

    fn kill(&mut self) {
        // Either fails only if the child is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        dismiss(&mut self.keeper);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.letters = None;
        let limit = if self.stop.load(Ordering::Relaxed) { TIME_TO_DIE } else { TIME_TO_EXIT };
        wait_until(limit, || self.has_exited());
        self.kill();
    }
}

fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    const STEP: Duration = Duration::from_millis(2);
    let mut waited = Duration::ZERO;
    while !is_done() && waited < limit {
        thread::sleep(STEP);
        waited += STEP;
    }
}

/// Puts `command` in a new process group, whose leader kills the whole group when its own input
/// closes. So whatever the program has started goes with it, even if winrate is killed outright,
/// and a terminal's Ctrl-C cannot look like a crash of the bot.
#[cfg(unix)]
fn start_keeper(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut keeper = Command::new("/bin/sh");
    keeper.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
    let keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let keeper = keeper.spawn().ok();
    command.process_group(keeper.as_ref().map_or(0, |keeper| keeper.id().cast_signed()));
    keeper
}

#[cfg(not(unix))]
fn start_keeper(_: &mut Command) -> Option<Child> {
    None
}

fn dismiss(keeper: &mut Option<Child>) {
    if let Some(mut keeper) = keeper.take() {
        // Waiting closes its input first.
        let _ = keeper.wait();
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    letters: &Receiver<Letter>,
    answers: &Sender<Result<String, Silence>>,
) {
    let mut output = BufReader::new(output);
    for Letter { line, wants } in letters {
        let written = input.write_all(&line);
        let reply = match wants {
            Wants::Nothing => continue,
            Wants::Receipt => written.map(|()| String::new()).map_err(|_| Silence::Closed),
            // A program may have answered and left before it is written to, so its output decides.
            Wants::Answer => read_answer(&mut output),
        };
        if answers.send(reply).is_err() {
            return;
        }
    }
    drop(input);
    // A farewell on its output must not break the pipe of a program that is saving its work.
    let _ = io::copy(&mut output, &mut io::sink());
}

fn read_answer(output: &mut BufReader<ChildStdout>) -> Result<String, Silence> {
    let as_text = |bytes: &[u8]| decode(bytes).trim().to_owned();
    loop {
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        match limited.read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return Err(Silence::Closed),
            Ok(length) if length > MAX_LINE_BYTES => return Err(Silence::EndlessLine),
            Ok(_) => {}
        }
        let (answer, more) = (as_text(&line), as_text(output.buffer()));
        match more.lines().next() {
            _ if answer.is_empty() => {}
            // It would be taken for the answer to the next question.
            Some(more) if answer.starts_with('{') => return Err(Silence::Unasked(more.to_owned())),
            _ => return Ok(answer),
        }
    }
}

fn keep_end(mut errors: ChildStderr, tail: &Mutex<VecDeque<u8>>) {
    let mut bytes = [0; 8192];
    while let Ok(length @ 1..) = errors.read(&mut bytes)
        && let Ok(mut tail) = tail.lock()
    {
        tail.extend(&bytes[..length]);
        let excess = tail.len().saturating_sub(STDERR_BYTES);
        tail.drain(..excess);
    }
}
