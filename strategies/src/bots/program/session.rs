//! One life of a program, from its handshake to its first fault.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use winrate_engine::internal::{did_you_mean, listed, nearest};
use winrate_engine::{Game, Moves, Outcome, Seat};

use super::guest::PYTHON;
use super::process::{MAX_LINE_BYTES, Process, Silence};
use super::protocol::{self, Answer, Message, VERSION, Wishes, quoted};

/// A program may take this long to start, or as long as for a move if that is more.
const TIME_TO_START: Duration = Duration::from_secs(5);
const MOST_MOVES_SHOWN: usize = 8;
const INTERRUPTED: &str = "the run was interrupted";

/// How a program is run, and what it is told first.
pub(super) struct Terms {
    pub(super) words: Vec<String>,
    pub(super) move_time: Duration,
    pub(super) game: &'static str,
    pub(super) revision: u32,
    pub(super) players: usize,
    pub(super) decisions: Vec<&'static str>,
    pub(super) stop: Arc<AtomicBool>,
}

pub(super) struct Session {
    process: Process,
    move_time: Duration,
    /// The decisions that it makes, unless it makes all.
    pub(super) decisions: Option<Vec<usize>>,
    /// Whether it is told the moves that are made for it.
    pub(super) watches: bool,
}

impl Session {
    /// Starts a program and shakes hands. An error is the whole cause.
    pub(super) fn open(terms: &Terms) -> Result<Session, String> {
        let Terms { ref words, move_time, game, revision, players, ref decisions, ref stop } =
            *terms;
        let process = Process::start(words, Arc::clone(stop));
        let process = process.map_err(|error| cannot_start(&words[0], &error))?;
        let mut session = Session { process, move_time, decisions: None, watches: false };
        let hello: Message<'_, ()> =
            Message::Hello { protocol: VERSION, game, revision, players, decisions };
        let greeting = session.ask(hello.line(), move_time.max(TIME_TO_START));
        match greeting.and_then(|line| protocol::read_greeting(&line, decisions)) {
            Ok(Wishes { decisions, watches }) => Ok(Session { decisions, watches, ..session }),
            Err(cause) => Err(session.close(&format!("the handshake broke down: {cause}"))),
        }
    }

    pub(super) fn begin(&self, seat: Seat) {
        let begin: Message<'_, ()> = Message::Begin { seat };
        self.process.tell(begin.line());
    }

    /// After an error, the session must be [closed](Session::close).
    pub(super) fn decide<G: Game>(
        &mut self,
        game: &G,
        view: &G::View<'_>,
        decision: Option<&str>,
        seed: u64,
    ) -> Result<Answer<G::Move>, String> {
        let (legal, moves) = legal_moves(game, view);
        let question = Message::Decide { decision, moves: &moves, seed, view }.line();
        match protocol::read_answer(&self.ask(question, self.move_time)?)? {
            Answer::Decline => Ok(Answer::Decline),
            Answer::Inherit => Ok(Answer::Inherit),
            Answer::Move(words) => match moves.iter().position(|listed| *listed == words) {
                Some(index) => Ok(Answer::Move(legal[index])),
                None => (game.parse_move(view, &words).map(Answer::Move))
                    .map_err(|_| illegal(&words, &moves)),
            },
        }
    }

    /// Tells of a move that is about to be made for it. After an error, as for `decide`.
    pub(super) fn tell_move<G: Game>(
        &mut self,
        game: &G,
        view: &G::View<'_>,
        chosen: G::Move,
    ) -> Result<(), String> {
        let (words, (_, moves)) = (game.write_move(view, chosen), legal_moves(game, view));
        self.deliver(Message::Moved { r#move: &words, moves: &moves, view }.line())
    }

    fn deliver(&mut self, line: Vec<u8>) -> Result<(), String> {
        self.process.deliver(line, self.move_time).map_err(|silence| match silence {
            Silence::TimedOut => format!(
                "it read nothing for {} s; read every line, or raise --move-time",
                self.move_time.as_secs_f64()
            ),
            Silence::Interrupted => INTERRUPTED.to_owned(),
            _ => "it stopped reading the moves that it asked to be told".to_owned(),
        })
    }

    pub(super) fn end<G: Game>(&self, seat: Seat, view: &G::View<'_>, outcome: Outcome) {
        let (result, ending) = (outcome.result(seat), outcome.ending().word(G::ENDINGS));
        let winners = outcome.winners().iter().collect();
        self.process.tell(Message::End { result, winners, ending, view }.line());
    }

    /// Ends the program, and adds the end of its standard error to `cause`.
    pub(super) fn close(self, cause: &str) -> String {
        match &self.process.abort()[..] {
            [] => cause.to_owned(),
            lines => format!("{cause}\nits standard error ends:\n  | {}", lines.join("\n  | ")),
        }
    }

    fn ask(&mut self, line: Vec<u8>, limit: Duration) -> Result<String, String> {
        self.process.ask(line, limit).map_err(|silence| match silence {
            Silence::Closed => match self.process.exit_status() {
                Some(status) => format!("it exited without an answer ({status})"),
                None => "it closed its standard output".to_owned(),
            },
            Silence::EndlessLine => {
                format!("it wrote a line of more than {} KiB", MAX_LINE_BYTES / 1024)
            }
            Silence::Unasked(line) => format!("it wrote {} after its answer", quoted(&line)),
            Silence::TimedOut => format!(
                "it gave no answer in {} s; flush after each line, or raise --move-time",
                limit.as_secs_f64()
            ),
            Silence::Interrupted => INTERRUPTED.to_owned(),
        })
    }
}

/// The legal moves, and their words.
fn legal_moves<G: Game>(game: &G, view: &G::View<'_>) -> (Moves<G::Move>, Vec<String>) {
    let mut legal = Moves::new();
    game.moves(view, &mut legal);
    let words = legal.iter().map(|&one| game.write_move(view, one)).collect();
    (legal, words)
}

/// `EMFILE`, on every Unix.
const TOO_MANY_FILES: i32 = 24;

fn cannot_start(program: &str, error: &io::Error) -> String {
    let is_here = !program.contains(['/', '\\']) && Path::new(program).is_file();
    let help = match error.kind() {
        io::ErrorKind::NotFound if program.starts_with(PYTHON) => {
            "; it was a function in Python, and plays only in the call that is given it".to_owned()
        }
        io::ErrorKind::NotFound if is_here => {
            format!("; for the file in this folder, write {}", quoted(&format!("exec:./{program}")))
        }
        io::ErrorKind::PermissionDenied => {
            "; make it executable, or put its interpreter before it".to_owned()
        }
        _ if error.raw_os_error() == Some(TOO_MANY_FILES) => {
            "; use fewer --threads, or raise the limit with `ulimit -n`".to_owned()
        }
        _ => String::new(),
    };
    format!("cannot start {}: {error}{help}", quoted(program))
}

/// Says that `words` are none of the legal `moves`.
pub fn illegal(words: &str, moves: &[String]) -> String {
    let help = match moves.len() {
        ..=MOST_MOVES_SHOWN => {
            format!("expected {}", listed(moves.iter().map(|legal| quoted(legal)), "or"))
        }
        count => match nearest(words, moves) {
            Some(_) => did_you_mean(words, moves),
            None => format!("there are {count}, such as {}", quoted(&moves[0])),
        },
    };
    format!("{} is not a legal move; {help}", quoted(words))
}
