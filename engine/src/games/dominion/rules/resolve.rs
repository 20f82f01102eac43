//! Works through the stack: op by op, and frame by frame.

use std::fmt;

use super::dealer::Dealer;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::{Fork, Op, Place};
use crate::games::dominion::cards::effect::{Act, Amount, Home, Occasion, Source, Whom};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Frame, MAX_NESTING, Question, Raised, Task, Tracked, Zone};
use crate::games::dominion::{Cards, Decision, Dominion};
use crate::{Asking, Card, CardSet, Fault, Observer, Seat};

/// The most plays and abilities in one turn. No turn of printed cards comes near it.
const MAX_PLAYS: u32 = 10_000;

/// What an op hears when it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    /// It is just starting, or going on after a pause.
    NotAsked,
    Card(Card),
    Pass,
}

/// What an op or a frame needs next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flow {
    Done,
    /// It has put a question, and is called again with the reply.
    Ask,
    /// It is called again at once.
    Again,
    /// It is called again when abilities have answered what it did.
    Pause,
    /// It is called again when this card, which is now in play, has been played so many times.
    Play(Tracked, u8),
    /// The same for a card that has been played already.
    Replay(Tracked),
    /// It is called again when this card, which has been paid for, has been gained.
    Buy(Card),
    /// It is called again when the waiting ability at this place is done.
    Call(usize),
}

/// Whether a player must be waited for.
pub(crate) type Waits = Result<bool, Fault>;

/// The options of a question for a number from 1 to `most`, as far as there is room.
pub(super) fn numbers(most: u32) -> CardSet {
    CardSet::from_bits(!u64::MAX.unbounded_shl(most))
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Plays a card that has been put in play.
    #[inline(always)]
    pub(super) fn play(&mut self, this: Tracked) -> Waits {
        let frame = &mut Frame::new(Task::first_play(1), 0, this.holder, this);
        self.begin(frame, Deed::Play)?;
        self.resolve(frame, Reply::NotAsked)
    }

    /// Makes `frame` that of a card's play.
    #[inline(never)]
    fn begin_anew(
        &mut self,
        frame: &mut Frame,
        this: Tracked,
        deed: Deed,
        task: Task,
    ) -> Result<(), Fault> {
        *frame = Frame::new(task, 0, this.holder, this);
        self.begin(frame, deed)
    }

    /// What comes first in a play. A frame is changed where it lies, since a copy must wait for
    /// its small fields to be written.
    #[inline(always)]
    fn begin(&mut self, frame: &mut Frame, deed: Deed) -> Result<(), Fault> {
        let Tracked { card, holder, .. } = frame.this;
        if self.state.stack.len() >= MAX_NESTING {
            let how = format_args!("is nested over {MAX_NESTING} cards deep");
            return Err(runaway(self.cards, card, how));
        }
        self.note_play(holder, card, deed)?;
        (frame.place, frame.aside) = (self.cards.facts[card].start, self.state.new_serial());
        if self.state.pace.is_intricate { self.let_abilities_go_first(frame) } else { Ok(()) }
    }

    #[inline(never)]
    fn let_abilities_go_first(&mut self, frame: &mut Frame) -> Result<(), Fault> {
        self.raise_about(Occasion::Begins, frame.owner, Some(frame.this));
        self.push(frame)?;
        self.pop(frame).map(drop)
    }

    #[inline(always)]
    pub(super) fn note_play(&mut self, seat: Seat, card: Card, deed: Deed) -> Result<(), Fault> {
        self.tell(seat, deed, card);
        if self.state.pace.is_lively {
            self.note_lively_play(seat, card);
        }
        self.count_play(card)
    }

    #[inline]
    fn note_lively_play(&mut self, seat: Seat, card: Card) {
        if self.state.pace.is_intricate && !self.state.tokens.all().is_empty() {
            self.honour_tokens(seat, card);
        }
        let state = &mut *self.state;
        if seat == state.turn.seat {
            let bonus = state.bonuses.coins[card] * u32::from(state.ledger.played.of(card) == 0);
            state.turn.coins = state.turn.coins.saturating_add(bonus);
            state.ledger.played.add(card);
            self.note_earnings(bonus);
        }
    }

    #[inline(always)]
    pub(super) fn count_play(&mut self, card: Card) -> Result<(), Fault> {
        self.state.turn.plays += 1;
        if self.state.turn.plays > MAX_PLAYS {
            let how = format_args!("is still being played after {MAX_PLAYS} plays in one turn");
            return Err(runaway(self.cards, card, how));
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, frame: &Frame) -> Result<(), Fault> {
        if self.state.stack.is_full() || self.state.has_overflowed {
            let how =
                format_args!("leaves more cards and abilities waiting than a game has room for");
            return Err(runaway(self.cards, frame.this.card, how));
        }
        self.state.stack.push(*frame);
        Ok(())
    }

    /// Makes `next` the frame to go on with, if there is one: that of what was raised first, or
    /// else the innermost.
    fn pop(&mut self, next: &mut Frame) -> Result<bool, Fault> {
        while let Some(Raised { occasion, actor, it, cause }) = self.state.raised.pop() {
            let this = it.unwrap_or(Tracked::nowhere(Card::default()));
            let frame = Frame::new(Task::Occasion(occasion), 0, self.state.turn.seat, this);
            self.push(&Frame { actor, it, cause, ..frame })?;
        }
        Ok(self.state.stack.pop().map(|innermost| *next = innermost).is_some())
    }

    /// Resolves what has been raised outside any frame.
    #[inline(always)]
    pub(crate) fn settle(&mut self) -> Waits {
        if self.state.raised.is_empty() { Ok(false) } else { self.settle_some() }
    }

    #[inline(never)]
    fn settle_some(&mut self) -> Waits {
        let frame =
            &mut Frame::new(Task::Ability, 0, Seat::FIRST, Tracked::nowhere(Card::default()));
        self.pop(frame)?;
        self.resolve(frame, Reply::NotAsked)
    }

    /// Gives `reply` to the innermost `frame`, which is off the stack, and goes on until a player
    /// must be asked or the stack is empty.
    #[inline(never)]
    pub(super) fn resolve(&mut self, frame: &mut Frame, mut reply: Reply) -> Waits {
        loop {
            let flow = match frame.task {
                Task::Occasion(occasion) => self.answer_occasion(occasion, frame, reply),
                _ => self.follow_code(frame, reply),
            };
            reply = Reply::NotAsked;
            match (flow, frame.task) {
                (Flow::Ask, _) if self.must_wait() => return self.push(frame).map(|()| true),
                (Flow::Ask, _) => {
                    reply = self.state.forced_answer().flatten().map_or(Reply::Pass, Reply::Card);
                }
                (Flow::Again, _) => {}
                (Flow::Play(this, times), _) => {
                    self.push(frame)?;
                    self.begin_anew(frame, this, Deed::Play, Task::first_play(times))?;
                }
                (Flow::Replay(this), _) => {
                    self.push(frame)?;
                    self.begin_anew(frame, this, Deed::PlayAgain, Task::later_play(0))?;
                }
                (Flow::Buy(card), _) => {
                    self.push(frame)?;
                    *frame = self.purchase_frame(card)?;
                }
                (Flow::Call(place), _) => {
                    self.push(frame)?;
                    let due = self.state.waiting.remove(place);
                    *frame = self.ability_frame(&due, frame);
                    self.count_play(frame.this.card)?;
                }
                (Flow::Done, Task::Play { repeats: repeats @ 1.., .. }) => {
                    let this = Tracked { holder: frame.owner, ..frame.this };
                    self.begin_anew(frame, this, Deed::PlayAgain, Task::later_play(repeats - 1))?;
                }
                (Flow::Done | Flow::Pause, _) => {
                    if matches!(flow, Flow::Pause) || self.state.has_overflowed {
                        self.push(frame)?;
                    }
                    let is_over = self.state.raised.is_empty() && self.state.stack.is_empty();
                    if is_over || !self.pop(frame)? {
                        return Ok(false);
                    }
                }
            }
        }
    }

    /// Whether the question that has been put is worth a player's time.
    #[inline(always)]
    pub(super) fn must_wait(&self) -> bool {
        self.state.forced_answer().is_none() || self.game.asking == Asking::Everything
    }

    #[inline(always)]
    pub(super) fn ask(&mut self, question: Question) -> Flow {
        self.put(question);
        Flow::Ask
    }

    #[inline(always)]
    pub(super) fn put(&mut self, question: Question) {
        self.state.question = question;
        self.state.options = self.state.options_of(question);
    }

    /// Carries out a frame's ops until it is done, or needs something.
    #[inline(always)]
    fn follow_code(&mut self, frame: &mut Frame, mut reply: Reply) -> Flow {
        let ops = &self.cards.library.code.ops;
        loop {
            let next = frame.place + 1;
            let (flow, place) = match &ops[usize::from(frame.place)] {
                Op::Act(act) => (self.act(act, frame, reply), next),
                Op::Select(selection) => (self.select(selection, frame, reply), next),
                Op::Choose(fork) => match self.choose(fork, frame, reply) {
                    Flow::Done => (Flow::Done, next_branch(fork, frame)),
                    asking => (asking, next),
                },
                Op::PickNumber(it) => (self.pick_number(&it.0, frame, reply), next),
                Op::Overpay(is_in_potions) => (self.overpay(*is_in_potions, frame, reply), next),
                Op::End => return self.end(frame),
                op => (Flow::Done, self.steer(op, frame)),
            };
            if !matches!(flow, Flow::Done) {
                return flow;
            }
            (frame.place, frame.stage, reply) = (place, 0, Reply::NotAsked);
            if !self.state.raised.is_empty() {
                return Flow::Pause;
            }
        }
    }

    /// Does an op that asks nothing, and gives the place of the next.
    #[inline(always)]
    fn steer(&mut self, op: &Op, frame: &mut Frame) -> Place {
        let next = frame.place + 1;
        let unless = |holds: bool, place: &Place| if holds { next } else { *place };
        match op {
            Op::Give(gift) => {
                self.give(frame.target, *gift);
                frame.is_done = true;
                next
            }
            Op::Jump(place) => *place,
            Op::JumpUnless(condition, place) => {
                frame.is_done = self.reckon(frame).amount(condition) != 0;
                unless(frame.is_done, place)
            }
            Op::JumpUnlessDone(place) => unless(frame.is_done, place),
            Op::NextBranch(fork) => match &self.cards.library.code.ops[usize::from(*fork)] {
                Op::Choose(fork) => next_branch(fork, frame),
                _ => next,
            },
            Op::Aim(whom, end) => unless(self.aim(*whom, frame), end),
            Op::AimOn(whom, start) => unless(!self.aim_on(*whom, frame), start),
            Op::Repeat(times, end) => {
                frame.rounds = self.reckon(frame).count(times) as u16;
                unless(frame.rounds > 0, end)
            }
            Op::Again(start) => {
                frame.rounds -= 1;
                unless(frame.rounds == 0, start)
            }
            Op::Later(until, ability) => {
                self.set_up_ability(*until, *ability, frame);
                next
            }
            Op::Announce => {
                self.announce_attack(frame);
                next
            }
            Op::NoteTrashed => {
                self.state.just_trashed.clear();
                frame.notes_trashed = true;
                next
            }
            Op::Instead(ability) => {
                self.divert_play(*ability);
                next
            }
            Op::Bought => {
                self.raise_about(Occasion::Buys, frame.owner, Some(frame.this));
                next
            }
            Op::Deliver => {
                self.deliver(frame.this.card);
                next
            }
            Op::Act(_)
            | Op::Select(_)
            | Op::Choose(_)
            | Op::PickNumber(_)
            | Op::Overpay(_)
            | Op::End => next,
        }
    }

    #[inline]
    fn announce_attack(&mut self, frame: &Frame) {
        // In a game that is not lively only Reactions answer, and a tournament asks for none in vain.
        let may_react = |seat| {
            let reactions = self.cards.hearing(Home::Hand, Occasion::Attack);
            !(self.state.kinds_in(seat, Zone::Hand) & reactions).is_empty()
        };
        let is_ever_asked = self.state.pace.is_lively || self.game.asking == Asking::Everything;
        let is_an_attack = self.cards.of(Type::Attack).contains(frame.this.card);
        if is_an_attack && (is_ever_asked || Seat::all(self.players()).any(may_react)) {
            self.raise_about(Occasion::Attack, frame.owner, Some(frame.this));
        }
    }

    /// Gives whether there is anybody to turn to.
    fn aim(&self, whom: Whom, frame: &mut Frame) -> bool {
        match whom {
            Whom::Others => return self.aim_on(whom, frame),
            Whom::Everyone => {}
            Whom::Left => frame.target = frame.owner.next(self.players()),
            Whom::They => frame.target = frame.actor,
        }
        true
    }

    fn aim_on(&self, whom: Whom, frame: &mut Frame) -> bool {
        if matches!(whom, Whom::Left | Whom::They) {
            frame.target = frame.owner;
            return false;
        }
        loop {
            frame.target = frame.target.next(self.players());
            if frame.target == frame.owner || !frame.blocked.contains(frame.target) {
                return frame.target != frame.owner;
            }
        }
    }

    fn choose(&mut self, fork: &Fork, frame: &mut Frame, reply: Reply) -> Flow {
        let (menu, all) = (&fork.menu, (1u16 << fork.starts.len()) - 1);
        let seat = if menu.is_by_owner { frame.owner } else { frame.target };
        match reply {
            Reply::NotAsked => {
                let is_pointless =
                    menu.is_optional && fork.starts.iter().all(|&it| self.is_pointless(it, frame));
                frame.picks = if is_pointless {
                    0
                } else {
                    self.reckon(frame).count(&menu.picks).min(8) as u8
                };
                (frame.branches, frame.is_done) = (0, false);
            }
            Reply::Pass => frame.picks = 0,
            Reply::Card(number) => {
                frame.branches |= 1 << number.index();
                frame.picks -= 1;
                if fork.starts.len() > 1 {
                    self.announce(Happening::Chose {
                        seat,
                        fork: frame.place,
                        branch: number.index() as u8,
                    });
                }
            }
        }
        let open = CardSet::from_bits((all & !u16::from(frame.branches)).into());
        if frame.picks == 0 || open.is_empty() {
            return Flow::Done;
        }
        let is_optional = menu.is_optional && frame.branches == 0;
        self.ask(Question {
            is_optional,
            ..Question::must(seat, Decision::Choose, Zone::Nowhere, open)
        })
    }

    fn pick_number(&mut self, most: &Amount, frame: &mut Frame, reply: Reply) -> Flow {
        frame.number = match reply {
            Reply::NotAsked => {
                let options = numbers(self.reckon(frame).count(most));
                return self.ask(Question::may(
                    frame.target,
                    Decision::Choose,
                    Zone::Nowhere,
                    options,
                ));
            }
            Reply::Pass => 0,
            Reply::Card(number) => number.index() as u16 + 1,
        };
        Flow::Done
    }

    /// Whether the op at `place` would move a card that has been lost track of, or that cannot go.
    fn is_pointless(&self, place: Place, frame: &Frame) -> bool {
        match &self.cards.library.code.ops[usize::from(place)] {
            Op::Act(Act::Expire) => self.is_pointless(place + 1, frame),
            Op::Act(Act::Call) => !self.state.still_has(frame.this),
            Op::Act(Act::Exchange(Source::This, other)) => {
                self.exchanged(Source::This, *other, frame).is_none()
            }
            Op::Select(picking) => frame
                .tracked(picking.selection.source)
                .is_some_and(|it| it.is_none_or(|it| !self.state.still_has(it))),
            _ => false,
        }
    }

    fn end(&mut self, frame: &mut Frame) -> Flow {
        if !self.state.loose.all().is_empty() {
            Seat::all(self.players()).for_each(|seat| self.put_back(seat));
        }
        if self.state.pace.is_careful && matches!(frame.task, Task::Play { .. }) && frame.stage == 0
        {
            frame.stage = 1;
            self.raise_about(Occasion::Plays, frame.owner, Some(frame.this));
            if !self.state.raised.is_empty() {
                return Flow::Pause;
            }
        }
        Flow::Done
    }
}

#[cold]
fn runaway(cards: &Cards, card: Card, how: fmt::Arguments<'_>) -> Fault {
    let name = cards.name(card);
    let fix =
        "change the custom cards that return to the hand, play other cards or set each other off";
    Fault::Fatal(format!("the cards loop: {name} {how}; {fix}").into())
}

/// The start of the first branch that is picked and not yet done, or else the choice's end.
fn next_branch(fork: &Fork, frame: &mut Frame) -> Place {
    let first = frame.branches.trailing_zeros() as usize;
    frame.branches &= frame.branches.wrapping_sub(1);
    fork.starts.get(first).copied().unwrap_or(fork.end)
}
