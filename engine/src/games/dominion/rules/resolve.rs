//! Works through the cards being played: step by step, and target by target.

use std::fmt;

use super::dealer::Dealer;
use crate::games::dominion::Dominion;
use crate::games::dominion::event::Deed;
use crate::games::dominion::state::{Frame, MAX_NESTING, Question};
use crate::{Card, Fault, Observer, Seats};

/// The most cards that one turn may play. No turn of printed cards comes near it.
const MAX_PLAYS: u32 = 10_000;

/// What an effect hears when it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// The effect is just starting with this target.
    NotAsked,
    Card(Card),
    Pass,
}

/// What an effect needs next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Flow {
    /// It is done with this target.
    Done,
    /// It is called again with the reply.
    Ask(Question),
    /// It is done, and this card, taken from where it was, is played so many times.
    Play(Card, u8),
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Puts a card in play, and gives the start of its first play.
    #[inline(always)]
    pub(super) fn put_in_play(&mut self, card: Card, times: u8) -> Result<Frame, Fault> {
        let seat = self.state.turn.seat;
        self.state.in_play.add(card);
        self.tell(seat, Deed::Play, card);
        if self.state.stack.is_full() {
            return Err(self.runaway(card, format_args!("is nested over {MAX_NESTING} cards deep")));
        }
        self.count_play(card)?;
        Ok(Frame {
            card,
            repeats: times - 1,
            is_in_play: true,
            blocked: Seats::default(),
            step: 0,
            target: seat,
            stage: 0,
            count: 0,
        })
    }

    #[inline(always)]
    fn count_play(&mut self, card: Card) -> Result<(), Fault> {
        self.state.just_trashed.clear();
        self.state.turn.plays += 1;
        if self.state.turn.plays > MAX_PLAYS {
            return Err(self.runaway(
                card,
                format_args!("is still being played after {MAX_PLAYS} plays in one turn"),
            ));
        }
        Ok(())
    }

    #[cold]
    fn runaway(&self, card: Card, how: fmt::Arguments<'_>) -> Fault {
        let name = self.cards.name(card);
        let fix = "change the custom cards that return to the hand or play other cards";
        Fault::Fatal(format!("the cards loop: {name} {how}; {fix}").into())
    }

    /// Gives `reply` to the innermost card, whose `frame` is off the stack, and goes on until a
    /// player must be asked.
    #[inline(never)]
    pub(crate) fn resolve(&mut self, mut frame: Frame, mut reply: Reply) -> Result<(), Fault> {
        loop {
            frame = match self.follow_steps(&mut frame, reply) {
                Flow::Ask(_) => {
                    self.state.stack.push(frame);
                    return Ok(());
                }
                Flow::Play(card, times) => {
                    self.state.stack.push(frame);
                    self.put_in_play(card, times)?
                }
                Flow::Done if frame.repeats > 0 => self.play_again(frame)?,
                Flow::Done => match self.state.stack.pop() {
                    Some(outer) => outer,
                    None => {
                        self.offer_actions(self.state.turn.seat);
                        return Ok(());
                    }
                },
            };
            reply = Reply::NotAsked;
        }
    }

    /// Carries out a card until it is done, must wait for a player, or plays another.
    #[inline(always)]
    fn follow_steps(&mut self, frame: &mut Frame, mut reply: Reply) -> Flow {
        let (active, players) = (self.state.turn.seat, self.game.settings.players);
        while let Some(step) = self.cards.steps[frame.card].get(usize::from(frame.step)) {
            let is_spared = step.is_for_others
                && (frame.target == active || frame.blocked.contains(frame.target));
            let flow =
                if is_spared { Flow::Done } else { self.carry_out(&step.effect, frame, reply) };
            if let Flow::Ask(question) = flow {
                if self.ask(question) {
                    return flow;
                }
                reply = self.state.forced_answer().flatten().map_or(Reply::Pass, Reply::Card);
                continue;
            }

            reply = Reply::NotAsked;
            (frame.stage, frame.count) = (0, 0);
            if step.is_for_others {
                frame.target = frame.target.next(players);
            }
            frame.step += u8::from(frame.target == active);
            if let Flow::Play(..) = flow {
                return flow;
            }
        }
        Flow::Done
    }

    /// Starts a finished card over.
    fn play_again(&mut self, frame: Frame) -> Result<Frame, Fault> {
        self.tell(frame.target, Deed::PlayAgain, frame.card);
        self.count_play(frame.card)?;
        Ok(Frame { repeats: frame.repeats - 1, step: 0, blocked: Seats::default(), ..frame })
    }
}
