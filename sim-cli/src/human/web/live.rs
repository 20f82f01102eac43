//! A game in progress, with a link for each person.

use std::time::{Duration, Instant};

use anyhow::Result;
use log::info;
use winrate_engine::scene::Scene;
use winrate_engine::{InputError, Next, Seat};

use super::frame::{Action, Frame, Line, Refusal, Reply, ReviewStep};
use super::host::{Host, Tick};
use super::presence::Presence;
use crate::human::advice::Hint;
use crate::human::session::Session;
use crate::output::analysis::how_played;
use crate::output::review::{Judged, Review};
use crate::output::sentence;

/// A room closes when no page has been open on it for so long.
const EMPTY_ROOM_TIME: Duration = Duration::from_secs(30 * 60);

/// Where a table stands.
pub(super) enum Home {
    /// On a server of its own. A saved game goes on with these options.
    Own(Vec<String>),
    /// In a lobby.
    Room,
}

struct Guest {
    step: u64,
    /// What that step showed of the game.
    seen: Option<(Scene, Next, usize)>,
    is_ready: bool,
    presence: Presence,
    /// Why they are not here, as the others have been told.
    absence: Option<&'static str>,
}

pub(super) struct Live {
    session: Session,
    guests: Vec<Guest>,
    pace: Duration,
    /// When a bot may move next.
    due: Instant,
    home: Home,
}

impl Live {
    pub(super) fn new(session: Session, pace: Duration, home: Home) -> Live {
        let (presence, now) = (Presence::new(), Instant::now());
        let absence = presence.absence(now);
        let guest = |_| Guest { step: 0, seen: None, is_ready: false, presence, absence };
        let guests = session.party().people.iter().map(guest).collect();
        Live { session, guests, pace, due: now, home }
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

    fn review(&self, viewer: usize, number: usize) -> Result<ReviewStep> {
        let (inquiry, decisions) = self.session.review(self.seat(viewer))?;
        let decision =
            decisions.get(number).ok_or(InputError::new("There is no decision to review."))?;
        let answer = inquiry.judge(decision)?;
        let judged = Judged::new(decision.clone(), &answer);
        Ok(ReviewStep {
            decisions: decisions.len(),
            columns: Review::COLUMNS,
            loss: judged.played.behind.mean,
            cells: judged.cells(),
            is_mistake: judged.is_mistake(),
            notices: [how_played(&inquiry)]
                .into_iter()
                .chain(answer.notices.iter().map(|it| sentence(it)))
                .collect(),
        })
    }

    fn quit(&mut self, viewer: usize) -> Result<Reply, Refusal> {
        let before = self.guests[viewer].presence;
        self.guests[viewer].presence.quit();
        let words = match self.is_deserted() {
            true => self.leave().inspect_err(|_| self.guests[viewer].presence = before)?,
            false => "You have left the table. This link takes you back.".to_owned(),
        };
        Ok(Reply::saying(words))
    }

    fn is_deserted(&self) -> bool {
        let mut guests = self.guests.iter().map(|guest| guest.presence).enumerate();
        let Some(keys) = self.session.keys() else { return guests.all(|it| it.1.has_quit()) };
        let now = Instant::now();
        // A room does not wait for its free seats.
        let is_left = guests.clone().any(|(_, guest)| guest.has_quit())
            && guests.clone().all(|(own, guest)| guest.has_quit() || keys.tokens[own].is_none());
        is_left || guests.all(|(_, guest)| guest.is_away_for(EMPTY_ROOM_TIME, now))
    }

    /// Gives whether there is news of who is here.
    fn call_the_roll(&mut self) -> bool {
        let (now, mut is_news) = (Instant::now(), false);
        for viewer in 0..self.guests.len() {
            let absence = self.guests[viewer].presence.absence(now);
            if std::mem::replace(&mut self.guests[viewer].absence, absence) != absence {
                info!("seat {} {}", self.seat(viewer), absence.unwrap_or("has connected"));
                is_news = true;
            }
        }
        is_news
    }

    fn save(&mut self) -> Result<String, InputError> {
        match &self.home {
            Home::Own(flags) => self.session.save(None, flags),
            Home::Room => self.session.save(None, &[]).map(|_| "The game is saved.".to_owned()),
        }
    }

    fn leave(&mut self) -> Result<String, InputError> {
        let is_under_way = self.session.file().is_begun() && !self.session.is_over();
        match &self.home {
            Home::Own(flags) => self.session.leave(flags),
            Home::Room if !is_under_way => Ok("The room is closed.".to_owned()),
            Home::Room => Ok(self.save()? + " The lobby can open it again."),
        }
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
        let step = guest.step;
        let absence = |other| {
            let mut viewers = (0..self.guests.len()).filter(|&own| own != viewer);
            let guest = &self.guests[viewers.find(|&own| self.seat(own) == other)?];
            guest.presence.absence(Instant::now())
        };
        let frame = Frame {
            step,
            you: seat,
            choices: session.choices(self.player(viewer)).to_vec(),
            can_undo: session.is_solo().then(|| session.can_undo()),
            ready: self.seats_of(|guest| guest.is_ready),
            absences: names.seats().map(absence).collect(),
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
                let Hint { advised, odds, .. } = self.session.hint()?;
                return Ok(Reply { hint: Some(advised), odds, ..Reply::default() });
            }
            Action::Review { decision } => {
                let step = self.review(viewer, decision).map_err(|error| {
                    match error.downcast::<InputError>() {
                        Ok(refused) => Refusal::from(refused),
                        Err(other) => Refusal::untimely(&other.to_string()),
                    }
                })?;
                return Ok(Reply { review: Some(step), ..Reply::default() });
            }
            Action::Save => return Ok(Reply::saying(self.save()?)),
            Action::Again => return self.vote_for_another(viewer),
            Action::Quit => return self.quit(viewer),
            Action::Join => {
                self.guests[viewer].presence.join();
                return Ok(Reply::default());
            }
            Action::Leave => {
                self.guests[viewer].presence.leave();
                return Ok(Reply::default());
            }
            Action::Sit { name, keys } => {
                self.session.set_keys(keys);
                name.map(|name| self.session.rename(self.player(viewer), &name)).transpose()?;
                return Ok(Reply::default());
            }
            _ => return Err(Refusal::untimely("That cannot be done at this table.")),
        }
        Ok(self.acknowledge(viewer))
    }

    fn tick(&mut self) -> Result<Tick> {
        if self.is_deserted() {
            return Ok(Tick::Deserted);
        } else if self.call_the_roll() {
            return Ok(Tick::Moved);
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
        Ok(self.leave()?)
    }
}
