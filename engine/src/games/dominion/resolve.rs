//! Works through the cards being played: step by step, and target by target.

use super::Dominion;
use super::dealer::Dealer;
use super::event::Deed;
use super::state::{Frame, MAX_NESTING, Question};
use crate::{Card, Fault, Observer, Seats};

/// The most cards that one turn may play. No turn of printed cards comes near it.
const MAX_PLAYS: u32 = 10_000;

/// What an effect hears when it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    /// The effect is just starting with this target.
    NotAsked,
    Card(Card),
    Pass,
}

/// What an effect needs next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flow {
    /// It is done with this target.
    Done,
    /// It is called again with the reply.
    Ask(Question),
    /// It is done, and this card, taken from where it was, is played so many times.
    Play(Card, u8),
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    pub(super) fn put_in_play(&mut self, card: Card, times: u8) -> Result<(), Fault> {
        let seat = self.state.turn.seat;
        self.state.in_play.add(card);
        self.tell(seat, Deed::Play, card);
        let frame = Frame {
            card,
            repeats: times - 1,
            is_in_play: true,
            blocked: Seats::default(),
            step: 0,
            target: seat,
            stage: 0,
            count: 0,
        };
        if self.state.stack.try_push(frame).is_err() {
            return Err(self.runaway(card, &format!("is nested over {MAX_NESTING} cards deep")));
        }
        self.count_play(card)
    }

    fn count_play(&mut self, card: Card) -> Result<(), Fault> {
        self.state.just_trashed.clear();
        self.state.turn.plays += 1;
        if self.state.turn.plays > MAX_PLAYS {
            return Err(self.runaway(
                card,
                &format!("is still being played after {MAX_PLAYS} plays in one turn"),
            ));
        }
        Ok(())
    }

    #[cold]
    fn runaway(&self, card: Card, how: &str) -> Fault {
        let name = self.cards.name(card);
        let fix = "change the custom cards that return to the hand or play other cards";
        Fault::Fatal(format!("the cards loop: {name} {how}; {fix}").into())
    }

    /// Gives `reply` to the innermost card, and goes on until a player must be asked. Gives whether
    /// all cards have been resolved.
    pub(super) fn resolve(&mut self, mut reply: Reply) -> Result<bool, Fault> {
        let (active, players) = (self.state.turn.seat, self.game.settings.players);
        while let Some(mut frame) = self.state.stack.pop() {
            let Some(step) = self.cards.steps[frame.card].get(usize::from(frame.step)) else {
                self.play_again(frame)?;
                continue;
            };
            let is_spared = step.is_for_others
                && (frame.target == active || frame.blocked.contains(frame.target));
            let flow =
                if is_spared { Flow::Done } else { self.carry_out(step.effect, &mut frame, reply) };

            reply = Reply::NotAsked;
            if !matches!(flow, Flow::Ask(_)) {
                (frame.stage, frame.count) = (0, 0);
                if step.is_for_others {
                    frame.target = frame.target.next(players);
                }
                frame.step += u8::from(frame.target == active);
            }
            self.state.stack.push(frame);
            match flow {
                Flow::Done => {}
                Flow::Play(card, times) => self.put_in_play(card, times)?,
                Flow::Ask(question) if self.ask(question) => return Ok(false),
                Flow::Ask(_) => {
                    reply = self.state.forced_answer().flatten().map_or(Reply::Pass, Reply::Card)
                }
            }
        }
        Ok(true)
    }

    /// Starts a finished card over, if it is to be played more than once.
    fn play_again(&mut self, frame: Frame) -> Result<(), Fault> {
        let Some(repeats) = frame.repeats.checked_sub(1) else { return Ok(()) };
        self.tell(frame.target, Deed::PlayAgain, frame.card);
        self.state.stack.push(Frame { repeats, step: 0, blocked: Seats::default(), ..frame });
        self.count_play(frame.card)
    }
}
