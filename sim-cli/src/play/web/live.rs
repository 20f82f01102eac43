//! A game in progress, with a link for each person.

use std::time::{Duration, Instant};

use anyhow::Result;
use log::info;
use winrate_engine::internal::play::Scene;
use winrate_engine::{Next, Seat};

use super::frame::{Action, Frame, Line, Refusal, Reply};
use super::{Host, Tick};
use crate::play::Session;

#[derive(Default)]
struct Guest {
    step: u64,
    /// What that step showed of the game.
    seen: Option<(Scene, Next, usize)>,
    is_ready: bool,
    has_quit: bool,
}

pub(super) struct Live {
    session: Session,
    guests: Vec<Guest>,
    pace: Duration,
    /// When a bot may move next.
    due: Instant,
    /// The options with which a saved game goes on.
    flags: Vec<String>,
}

impl Live {
    pub(super) fn new(session: Session, pace: Duration, flags: Vec<String>) -> Live {
        let guests = session.party().people.iter().map(|_| Guest::default()).collect();
        Live { session, guests, pace, due: Instant::now(), flags }
    }

    fn player(&self, viewer: usize) -> usize {
        self.session.party().people[viewer]
    }

    fn seat(&self, viewer: usize) -> Seat {
        self.session.seat_of(self.player(viewer))
    }

    fn seats_of(&self, is_meant: fn(&Guest) -> bool) -> Vec<Seat> {
        let meant = (0..self.guests.len()).filter(|&viewer| is_meant(&self.guests[viewer]));
        meant.map(|viewer| self.seat(viewer)).collect()
    }

    fn check_turn(&self, viewer: usize) -> Result<(), Refusal> {
        let is_asked = self.session.asked() == Some(self.seat(viewer));
        is_asked.then_some(()).ok_or(Refusal::untimely("It is not your move."))
    }

    fn check_step(&self, viewer: usize, step: u64) -> Result<(), Refusal> {
        let is_fresh = step == self.guests[viewer].step;
        is_fresh.then_some(()).ok_or(Refusal::untimely("The game has moved on since."))
    }

    /// Starts a new step for one who has acted, however little their table has changed.
    fn acknowledge(&mut self, viewer: usize) -> Reply {
        self.guests[viewer].seen = None;
        self.due = Instant::now() + self.pace;
        Reply::default()
    }

    fn vote_for_another(&mut self, viewer: usize) -> Result<Reply, Refusal> {
        if let Next::Decide(_) = self.session.table().next() {
            return Err(Refusal::untimely("This game is not over."));
        }
        self.guests[viewer].is_ready = true;
        if self.guests.iter().all(|guest| guest.is_ready) {
            self.session.play_again()?;
            self.guests.iter_mut().for_each(|guest| guest.is_ready = false);
        }
        Ok(self.acknowledge(viewer))
    }

    fn quit(&mut self, viewer: usize) -> Result<Reply, Refusal> {
        let is_last = (0..self.guests.len()).all(|own| own == viewer || self.guests[own].has_quit);
        let words = match is_last {
            true => self.session.leave(&self.flags)?,
            false => "You have left the table. This link takes you back.".to_owned(),
        };
        self.guests[viewer].has_quit = true;
        Ok(Reply::saying(words))
    }
}

impl Host for Live {
    fn viewers(&self) -> Vec<String> {
        let names = self.session.names();
        self.seats_of(|_| true).into_iter().map(|seat| names.of(seat).to_owned()).collect()
    }

    fn show(&mut self, viewer: usize) -> (Frame, Vec<Line>) {
        let (seat, session) = (self.seat(viewer), &self.session);
        let (table, names) = (session.table(), session.names());
        let (scene, log) = (table.scene(seat), Line::all(table, Some(seat), &names));
        let (guest, seen) =
            (&mut self.guests[viewer], Some((scene.clone(), table.next(), log.len())));
        if guest.seen != seen {
            (guest.step, guest.seen) = (guest.step + 1, seen);
        }
        let frame = Frame {
            step: guest.step,
            you: seat,
            choices: session.choices(self.player(viewer)).to_vec(),
            can_undo: session.is_solo().then(|| session.can_undo()),
            ready: self.seats_of(|guest| guest.is_ready),
            gone: self.seats_of(|guest| guest.has_quit),
            warnings: session.warnings(),
            ..Frame::new(&session.party().experiment.game, table, &names, scene)
        };
        (frame, log)
    }

    fn act(&mut self, viewer: usize, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move { step, words } => {
                self.check_turn(viewer)?;
                self.check_step(viewer, step)?;
                self.session.play(&words)?;
            }
            Action::Undo { step } => {
                // While the bots move, the steps pass faster than anyone could name them.
                if !self.session.awaits_bot() {
                    self.check_step(viewer, step)?;
                }
                self.session.undo()?;
            }
            Action::Choose { key, value } => {
                self.session.choose(self.player(viewer), &key, &value)?
            }
            Action::Rename { name } => self.session.rename(self.player(viewer), &name)?,
            Action::Hint => {
                self.check_turn(viewer)?;
                return Ok(Reply { hint: Some(self.session.hint()?), message: None });
            }
            Action::Save => return Ok(Reply::saying(self.session.save(None, &self.flags)?)),
            Action::Again => return self.vote_for_another(viewer),
            Action::Quit => return self.quit(viewer),
            Action::Join => {
                info!("seat {} has connected", self.seat(viewer));
                self.guests[viewer].has_quit = false;
                return Ok(Reply::default());
            }
            Action::Seek { .. } => return Err(Refusal::untimely("This is no replay.")),
        }
        Ok(self.acknowledge(viewer))
    }

    fn tick(&mut self) -> Result<Tick> {
        if self.guests.iter().all(|guest| guest.has_quit) {
            return Ok(Tick::Deserted);
        }
        let wait = self.due.saturating_duration_since(Instant::now());
        if !self.session.awaits_bot() {
            return Ok(Tick::Idle(Duration::MAX));
        } else if !wait.is_zero() {
            return Ok(Tick::Idle(wait));
        }
        let events = self.session.table().events();
        self.session.move_bot()?;
        let is_worth_a_look = self.session.table().events() > events && !self.pace.is_zero();
        if !is_worth_a_look && self.session.awaits_bot() {
            return Ok(Tick::Idle(Duration::ZERO));
        }
        self.due = Instant::now() + self.pace;
        Ok(Tick::Moved)
    }

    fn close(&mut self) -> Result<String> {
        Ok(self.session.leave(&self.flags)?)
    }
}
