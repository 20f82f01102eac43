//! Plays a position on from one choice to the next.

mod answers;
mod attack;
mod boosts;
mod choosing;
mod damage;
mod effects;
mod sending;
mod timing;
mod turn;
mod zones;

use super::position::Position;
use super::script;
use crate::games::weiss::cards::piece::{Piece, Player};
use crate::games::weiss::compile::table::CardTable;
use crate::games::weiss::moves::{Decision, Move};
use crate::games::weiss::state::task::{Frame, Origin, Task};
use crate::games::weiss::state::{Question, State, Status};
use crate::games::weiss::{Event, Told, Weiss};
use crate::{Asking, Ending, Fault, Observer, Outcome, Seat};

pub(crate) const ENDINGS: &[&str] = &["level", "out-of-cards", "effect", "loop"];

/// Why a game ends, in the order of [`ENDINGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Level,
    OutOfCards,
    Effect,
    Loop,
}

pub(crate) struct Dealer<'a, O> {
    game: &'a Weiss,
    table: &'a CardTable,
    state: &'a mut State,
    observer: &'a mut O,
    fault: Option<Box<str>>,
}

impl<'a, O: Observer<Weiss>> Dealer<'a, O> {
    #[inline]
    pub(crate) fn new(game: &'a Weiss, state: &'a mut State, observer: &'a mut O) -> Self {
        Dealer { game, table: &game.table, state, observer, fault: None }
    }

    #[inline]
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        if self.table.has_scripts {
            script::begin_move();
        }
        if self.state.status != Status::Asking {
            return Err(self.refusal());
        }
        self.play_from(Some(chosen))
    }

    #[cold]
    fn refusal(&self) -> Fault {
        self.table.has_scripts.then(script::end_move);
        Fault::Illegal
    }

    /// Begins in a position that has been laid out.
    #[cold]
    #[inline(never)]
    pub(crate) fn take_up(&mut self) {
        if self.state.turn.number > 0 {
            self.tell_of_turn();
        }
        self.table.has_scripts.then(script::begin_move);
        if self.play_on().is_err() {
            self.leave_unfinished();
        }
    }

    /// Plays on to the next choice.
    pub(crate) fn play_on(&mut self) -> Result<(), Fault> {
        self.play_from(None)
    }

    /// Makes a move, if there is one, and then those that are routine.
    #[inline(never)]
    fn play_from(&mut self, mut chosen: Option<Move>) -> Result<(), Fault> {
        loop {
            if let Some(chosen) = chosen
                && self.answer(chosen).is_none()
            {
                return Err(self.refusal());
            }
            while matches!(self.state.status, Status::Running) {
                self.advance();
            }
            let is_skipping = matches!(self.state.status, Status::Asking) && self.skips_routine();
            chosen = if is_skipping { self.position().routine_move() } else { None };
            if chosen.is_none() {
                break;
            }
        }
        if self.table.has_scripts || self.fault.is_some() { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Fault> {
        let of_script = self.table.has_scripts.then(script::end_move).flatten();
        of_script.or(self.fault.take()).map_or(Ok(()), |cause| Err(Fault::Fatal(cause)))
    }

    #[inline]
    fn skips_routine(&self) -> bool {
        self.game.asking == Asking::RealChoices
    }

    #[inline(always)]
    fn advance(&mut self) {
        if self.state.is_unsettled && self.interrupt() {
            return;
        }
        match self.state.tasks.last() {
            Some(Task::Effect) => self.run_effect(),
            Some(_) => self.work_on_task(),
            None => {
                if !self.check_timing() {
                    self.go_on_with_turn();
                }
            }
        }
    }

    /// Whether [`advance`](Self::advance) would go straight on with the turn.
    #[inline(always)]
    fn is_calm(&self) -> bool {
        let state = &*self.state;
        matches!(state.status, Status::Running)
            && !state.is_unsettled
            && state.tasks.is_empty()
            && state.waiting.is_empty()
            && !self.may_be_powerless()
    }

    #[inline(never)]
    fn work_on_task(&mut self) {
        if let Some(&Task::Replace(happening)) = self.state.tasks.last() {
            return self.offer_replacements(&happening);
        }
        match self.state.tasks.pop() {
            Some(Task::Draw(player, count)) => self.draw(player, count.into()),
            Some(Task::Check(left)) => self.trigger_check(left),
            Some(Task::Icons(card)) => self.icons(card),
            Some(Task::GainedIcon(card, effect)) => self.begin_effect(Origin::new(effect, card)),
            Some(Task::Settle(card, zone)) => self.settle(card, zone),
            Some(Task::Damage(damage)) => self.flip_for(damage),
            _ => {}
        }
    }

    #[inline]
    fn position(&self) -> Position<'_> {
        Position { table: self.table, state: self.state }
    }

    #[inline]
    fn tell(&mut self, player: Player, event: impl FnOnce(Seat) -> Told) {
        self.observer.hear(Event(event(self.state.seat(player))));
    }

    #[inline(always)]
    fn ask(&mut self, question: Question) {
        if matches!(self.state.status, Status::Running) {
            (self.state.question, self.state.status) = (question, Status::Asking);
        }
    }

    #[inline(always)]
    fn ask_for(&mut self, player: Player, decision: Decision) {
        self.ask(self.position().question(player, decision));
    }

    /// The same, where a pass changes nothing and is often the only answer.
    #[inline(always)]
    fn invite(&mut self, player: Player, decision: Decision) {
        let question = self.position().question(player, decision);
        self.state.question = question;
        if question.can_act || !question.cards.is_empty() || !self.skips_routine() {
            self.state.status = Status::Asking;
        }
    }

    #[inline]
    fn push(&mut self, task: Task) {
        if self.state.tasks.try_push(task).is_err() {
            self.overflow("effects inside each other");
        }
    }

    #[inline]
    fn begin_effect(&mut self, origin: Origin) {
        if self.state.frames.is_full() || self.state.tasks.is_full() {
            return self.overflow("effects inside each other");
        }
        self.state.turn.latest = origin.this;
        self.state.frames.push(|| Frame::new(origin));
        self.state.tasks.push(Task::Effect);
    }

    /// Ends the game. If both players lose, it is a draw.
    #[cold]
    fn end(&mut self, loses: impl Fn(Player) -> bool, cause: Cause) {
        let mut winners = Player::BOTH.map(|player| !loses(player));
        for player in [self.state.first, self.state.first.other()].into_iter().filter(|&p| loses(p))
        {
            self.tell(player, |seat| Told::Lose { seat, ending: ENDINGS[cause as usize] });
        }
        if winners == [false; 2] {
            winners = [true; 2];
        }
        let seats = Player::BOTH.into_iter().filter(|&p| winners[p]).map(|p| self.state.seat(p));
        self.state.status =
            Status::Over(Outcome::new(seats.collect(), Ending::ByRule(cause as u8)));
    }

    #[cold]
    fn leave_unfinished(&mut self) {
        self.state.status = Status::Over(Outcome::new(Seat::all(2).collect(), Ending::Unfinished));
    }

    /// Stops the run.
    #[cold]
    fn fail(&mut self, cause: String) {
        self.fault.get_or_insert(cause.into());
        self.leave_unfinished();
    }

    /// The card whose ability is at work, for a message.
    fn culprit(&self) -> String {
        let origin =
            self.state.frames.last().map(|frame| &frame.origin).or(self.state.waiting.last());
        self.name_in_full(origin.map_or(self.state.turn.latest, |origin| origin.this))
    }

    fn name_in_full(&self, card: Piece) -> String {
        let card = self.table.prints.card(card);
        format!("{} ({})", card.code, card.name)
    }

    /// Only abilities that feed each other without end fill one of the state's lists.
    #[cold]
    fn overflow(&mut self, of_what: &str) {
        if matches!(self.state.status, Status::Over(_)) {
            return;
        }
        if self.game.loops_are_draws {
            return self.end(|_| true, Cause::Loop);
        }
        self.fail(format!(
            "the abilities of {} form an endless chain: too many {of_what}; correct the card, or \
             count such games as draws with `--set loops=draw`",
            self.culprit()
        ));
    }
}
