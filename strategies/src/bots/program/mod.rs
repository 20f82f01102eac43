//! A bot that is a program in any language, spoken to in JSON lines.

mod command;
mod guest;
mod process;
mod protocol;
mod session;
mod stand_in;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use winrate_engine::internal::EntrantExt;
use winrate_engine::{Bot, BotFault, Ending, Entrant, Game, InputError, Outcome, Rng, Rules, Seat};

pub use command::{Program, no_command};
pub use guest::{Guest, PYTHON};
pub use session::illegal;
pub use stand_in::{MakeStandIn, stand_in};

use super::rust_bot::RustBot;
use crate::language::{Grammar, Sources, Stance};
use protocol::Answer;
use session::{Session, Terms};
use stand_in::{Progress, StandIn};

pub const NAME: &str = "exec";
/// The parameter that names the strategy for whatever the program leaves.
pub const DEFAULTS: &str = "defaults";
pub const COMMAND: &str = "command";
pub const PARAMETERS: &[&str] = &[COMMAND, DEFAULTS];

/// A program that forfeits this many games before it finishes one stops the run.
const HOPELESS_AFTER: u32 = 10;

pub fn bot() -> RustBot {
    RustBot::slow(NAME, "Runs a program in any language: exec:\"python3 bot.py\".", PARAMETERS)
}

/// What plays for a program where that leaves a decision.
pub struct Deputy<G: Game> {
    pub whole: Entrant<G>,
    /// What that was made from, if the game has strategy files.
    pub lists: Option<(MakeStandIn<G>, Arc<Sources>)>,
}

/// An entrant whose bots run `program`, until `stop` is raised. Nothing is started until one of
/// them begins a game.
pub fn entrant<G: Game>(
    program: &Program,
    rules: &Rules<G>,
    grammar: &Grammar,
    Deputy { whole, lists }: Deputy<G>,
    stop: Arc<AtomicBool>,
) -> Result<Entrant<G>, InputError> {
    if let Some(guest) = &program.guest {
        return guest::entrant(&**guest, rules, &whole);
    }
    let terms = Terms {
        words: program.words()?,
        move_time: program.move_time,
        game: G::NAME,
        revision: G::REVISION,
        players: rules.players(),
        decisions: grammar.decisions.iter().map(|decision| decision.name).collect(),
        stop,
    };
    let (forfeits, has_finished_a_game) = Default::default();
    let shared = Arc::new(Shared { terms, forfeits, has_finished_a_game });
    let (model, rules) = (whole.clone(), rules.clone());
    let bot = move || ProgramBot {
        shared: Arc::clone(&shared),
        session: None,
        failed_start: None,
        stand_in: lists.as_ref().map(|(make, sources)| make(rules.clone(), Arc::clone(sources))),
        whole: whole.bot(),
        seat: Seat::FIRST,
        seeds: None,
        has_answered: false,
    };
    Ok(Entrant::new(NAME, bot).bringing_as(&model).program())
}

/// What the bots of one entrant have in common.
struct Shared {
    terms: Terms,
    forfeits: AtomicU32,
    has_finished_a_game: AtomicBool,
}

struct ProgramBot<G: Game> {
    shared: Arc<Shared>,
    session: Option<Session>,
    /// Why there is no session. It is reported at the first decision.
    failed_start: Option<String>,
    stand_in: Option<Box<dyn StandIn<G>>>,
    whole: Box<dyn Bot<G>>,
    seat: Seat,
    /// The seeds of this game's decisions. A stream of their own leaves the strategy's luck alone.
    seeds: Option<Rng>,
    has_answered: bool,
}

impl<G: Game> ProgramBot<G> {
    /// The move, and whether it is the program's own.
    fn find(
        &mut self,
        game: &G,
        view: &G::View<'_>,
        rng: &mut Rng,
    ) -> Result<(G::Move, bool), BotFault> {
        let Some(session) = &self.session else {
            let cause = self.failed_start.as_deref().unwrap_or("no game has begun");
            return Err(BotFault::fatal(cause));
        };
        let Some(decisions) = &session.decisions else {
            return match self.ask(game, view, None, rng)? {
                Answer::Move(chosen) => Ok((chosen, true)),
                Answer::Decline | Answer::Inherit => {
                    Ok((self.whole.choose(game, view, rng)?, false))
                }
            };
        };
        let mut stances = vec![Stance::Keep; self.shared.terms.decisions.len()];
        decisions.iter().for_each(|&decision| stances[decision] = Stance::Defer);
        loop {
            let stand_in = self.stand_in.as_mut();
            let progress =
                stand_in.map_or(Ok(Progress::Deferred), |it| it.consult(&stances, view, rng));
            match progress.map_err(|error| BotFault::fatal(error.to_string()))? {
                Progress::Chose(chosen) => return Ok((chosen, false)),
                Progress::Deferred => return Ok((self.whole.choose(game, view, rng)?, false)),
                Progress::Reached(decision) => match self.ask(game, view, Some(decision), rng)? {
                    Answer::Move(chosen) => return Ok((chosen, true)),
                    Answer::Decline => stances[decision] = Stance::Decline,
                    Answer::Inherit => stances[decision] = Stance::Keep,
                },
            }
        }
    }

    fn ask(
        &mut self,
        game: &G,
        view: &G::View<'_>,
        decision: Option<usize>,
        rng: &Rng,
    ) -> Result<Answer<G::Move>, BotFault> {
        // Below 2^53, which every JSON reader keeps exact.
        let seed = self.seeds.get_or_insert_with(|| rng.clone().fork()).word() >> 11;
        let mut session = self.session.take().expect("`find` has found a session");
        let decision = decision.map(|decision| self.shared.terms.decisions[decision]);
        match session.decide(game, view, decision, seed) {
            Ok(answer) => {
                (self.session, self.has_answered) = (Some(session), true);
                Ok(answer)
            }
            Err(cause) => Err(self.fault(session.close(&cause))),
        }
    }

    fn fault(&self, cause: String) -> BotFault {
        let forfeits = self.shared.forfeits.fetch_add(1, Ordering::Relaxed).saturating_add(1);
        if self.shared.terms.stop.load(Ordering::Relaxed) {
            // An interrupted game must not be counted.
            BotFault::fatal(cause)
        } else if forfeits >= HOPELESS_AFTER
            && !self.shared.has_finished_a_game.load(Ordering::Relaxed)
        {
            BotFault::fatal(format!("it forfeited all its first {HOPELESS_AFTER} games: {cause}"))
        } else {
            BotFault::forfeit(cause)
        }
    }
}

impl<G: Game> Bot<G> for ProgramBot<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let (chosen, is_own) = self.find(game, view, rng)?;
        if let Some(mut session) = self.session.take_if(|it| it.watches && !is_own) {
            if let Err(cause) = session.tell_move(game, view, chosen) {
                return Err(self.fault(session.close(&cause)));
            }
            (self.session, self.has_answered) = (Some(session), true);
        }
        Ok(chosen)
    }

    fn warm_up(&mut self) {
        if self.session.is_none() && self.failed_start.is_none() {
            match Session::open(&self.shared.terms) {
                Ok(session) => self.session = Some(session),
                Err(cause) => self.failed_start = Some(cause),
            }
        }
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        (self.seat, self.seeds, self.has_answered) = (seat, None, false);
        self.whole.begin(game, seat);
        self.warm_up();
        if let Some(session) = &self.session {
            session.begin(seat);
        }
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.whole.end(game, view, outcome);
        let Some(session) = &self.session else { return };
        session.end::<G>(self.seat, view, outcome);
        if self.has_answered && !matches!(outcome.ending(), Ending::Forfeit(_)) {
            self.shared.has_finished_a_game.store(true, Ordering::Relaxed);
        }
    }
}
