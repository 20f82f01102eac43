//! Runs the code of abilities. An instruction that asks a question is run again after the answer.

use super::super::position::Scope;
use super::super::script;
use super::{Cause, Dealer};
use crate::Observer;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Ban, Zone};
use crate::games::weiss::compile::program::{Number, Op, Query, Register, Topic};
use crate::games::weiss::state::task::{Frame, Happening, Origin, Scripted, Task};
use crate::games::weiss::state::{Delayed, Status};
use crate::games::weiss::{Told, Weiss};

/// The instructions of one turn. A busy turn runs a few hundred.
const MAX_WORK: u32 = 20_000;

impl<'a, O: Observer<Weiss>> Dealer<'a, O> {
    #[inline]
    pub(super) fn frame(&mut self) -> &mut Frame {
        self.state.frames.last_mut().expect("an effect is being resolved")
    }

    #[inline]
    pub(super) fn scope(&self) -> Scope<'_> {
        Scope::of_frame(self.state.frames.last().expect("an effect is being resolved"))
    }

    /// The cards that a step acts on.
    #[inline]
    pub(super) fn targets(&self, query: &Query) -> Pieces {
        self.position().select(query, &self.scope().acting())
    }

    #[inline]
    pub(super) fn count(&self, number: &Number) -> u8 {
        self.position().count(number, &self.scope()).min(u8::MAX.into()) as u8
    }

    #[inline]
    pub(super) fn go_on(&mut self) {
        let frame = self.frame();
        frame.jump(frame.at + 1);
    }

    #[inline]
    pub(super) fn finish_step(&mut self, did: bool) {
        self.frame().did = did;
        self.go_on();
    }

    #[inline]
    pub(super) fn count_work(&mut self, work: u32) {
        self.state.turn.work += work;
        if self.state.turn.work > MAX_WORK {
            self.overflow("steps in one turn");
        }
    }

    /// Calls `act` with the code of the innermost effect.
    #[inline(always)]
    pub(super) fn with_code(&mut self, act: impl FnOnce(&mut Self, &[Op])) {
        let table = self.table;
        let frame = self.frame();
        let scripted = frame.scripted.clone();
        let program = table.program(frame.origin.ability);
        act(self, scripted.as_ref().map_or(&program.code, |code| &code.0));
    }

    #[inline]
    pub(super) fn with_instruction(&mut self, act: impl FnOnce(&mut Self, &Op)) {
        self.with_code(|dealer, code| {
            let at = dealer.frame().at;
            act(dealer, &code[at]);
        });
    }

    #[inline(never)]
    pub(super) fn run_effect(&mut self) {
        let tasks = self.state.tasks.len();
        self.with_code(
            #[inline(always)]
            |dealer, code| {
                loop {
                    let Some(op) = code.get(dealer.frame().at) else { return dealer.end_effect() };
                    dealer.execute(op);
                    dealer.count_work(1);
                    let state = &*dealer.state;
                    if !matches!(state.status, Status::Running)
                        || state.tasks.len() != tasks
                        || state.is_unsettled
                    {
                        return;
                    }
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn end_effect(&mut self) {
        self.state.tasks.pop();
        match self.frame().scripted {
            None => self.state.frames.drop_last(),
            Some(_) => self.end_script(),
        }
    }

    /// A script's steps take the place of the step that called it.
    #[cold]
    fn end_script(&mut self) {
        let Frame { origin, registers, lost, noted, did, was_cancelled, .. } = *self.frame();
        self.state.frames.drop_last();
        let caller = self.frame();
        *caller = Frame { origin, registers, lost, noted, did, was_cancelled, ..caller.clone() };
    }

    #[inline(always)]
    fn execute(&mut self, op: &Op) {
        let master = self.frame().origin.master;
        match op {
            Op::Choose(choice) => return self.offer_choice(choice),
            Op::Send(sending) => return self.send_together(&sending.0, &sending.1),
            Op::Deal { from, to, may_stop, .. } => {
                return self.send_one_by_one(from, to, *may_stop);
            }
            Op::Move(cards, slots) => return self.move_on_stage(cards, slots),
            Op::Exchange(pair) => return self.exchange(pair),
            Op::LookUpTo(end) => return self.look_further(end),
            Op::Offer { price, .. } => {
                let frame = self.state.frames.last().expect("an effect is being resolved");
                return self.ask(self.position().offer_question(frame, price.as_deref()));
            }
            Op::Branch(branches) => return self.offer_branches(branches),
            Op::Play(cards) => return self.play_for_nothing(cards),
            Op::Jump(to) => return self.frame().jump(*to),
            Op::JumpUnless(test, to) if !self.position().holds(test, &self.scope()) => {
                return self.frame().jump(*to);
            }
            Op::JumpUnless(..) => {}
            Op::Count(depth, times) => {
                let times = self.position().count(times, &self.scope());
                self.frame().rounds[*depth] = times.min(u16::MAX.into()) as u16;
            }
            Op::Round(depth, end) => match self.frame().rounds[*depth].checked_sub(1) {
                Some(left) => self.frame().rounds[*depth] = left,
                None => return self.frame().jump(*end),
            },
            Op::Script(home, function) => return self.call_script(*home, function),
            Op::Switch => self.frame().origin.master = master.other(),
            Op::BeginPayment => {
                self.frame().is_paying = true;
                self.frame()[Register::Paid] = Pieces::NONE;
            }
            Op::PayStock(count) => self.pay_stock(master, *count),
            Op::Note(cards) => {
                let paid = self.targets(cards);
                self.frame()[Register::Paid] |= paid;
            }
            Op::EndPayment => self.frame().is_paying = false,
            Op::Remember(number) => {
                self.frame().noted = self.position().number(number, &self.scope())
            }
            Op::SetDid => self.frame().did = true,
            _ => self.act(op),
        }
        self.go_on();
    }

    /// The instructions that change the game and ask nothing.
    #[inline(never)]
    fn act(&mut self, op: &Op) {
        let Origin { master, this, ability, .. } = self.frame().origin;
        self.frame().did = match op {
            Op::Announce => {
                let labels = self.table.program(ability).labels;
                self.trigger(Happening {
                    player: master,
                    ..Happening::to_card(Topic::USES, this).with(labels)
                });
                true
            }
            Op::Look(cards) => {
                let cards = self.targets(cards);
                self.look_at(cards);
                self.note_looked_at(cards)
            }
            Op::Reveal { cards, become_seen } => {
                let cards = self.targets(cards);
                self.reveal(cards);
                cards
                    .iter()
                    .for_each(|card| self.tell(card.owner(), |seat| Told::Reveal { seat, card }));
                if *become_seen { self.note_seen(cards) } else { !cards.is_empty() }
            }
            Op::Shuffle => return self.shuffle(master),
            Op::ShuffleStock => return self.shuffle_stock(master),
            Op::ChooseAtRandom(cards) => {
                let card = self.any_of(self.targets(cards));
                self.frame().lost -= card;
                self.keep(card.into(), Register::Chosen)
            }
            Op::Keep(cards, register) => {
                // Those that are gone can still be counted, but not acted on.
                let all = self.position().select(cards, &self.scope());
                let gone = all - self.targets(cards);
                self.frame().lost |= gone;
                self.keep(all, *register)
            }
            Op::TurnOver { cards, is_face_up } => self.turn_over(self.targets(cards), *is_face_up),
            Op::Defend(cards) => self.defend(self.targets(cards)),
            Op::Played => {
                let card = self.frame()[Register::Moved].first();
                card.inspect(|&card| self.trigger(Happening::to_card(Topic::PLAYED, card)))
                    .is_some()
            }
            Op::Damage(amount, who) => {
                let amount = self.position().number(amount, &self.scope());
                self.frame().was_cancelled = false;
                self.deal_damage(master.meaning(*who), amount, this);
                amount > 0
            }
            Op::Give(given, duration) => self.give(given, *duration),
            Op::Turn(cards, posture) => self.turn_by_effect(self.targets(cards), *posture),
            Op::Delay { ability, duration, is_once } => {
                let frame = self.frame();
                let chosen = frame[Register::Chosen] - frame.lost;
                let origin = Origin { ability: *ability, chosen, ..frame.origin };
                let delayed = Delayed { origin, until: self.expiry(*duration), is_once: *is_once };
                self.state.topics |= self.table.topics_of(Topic::GAINS, (*ability).into());
                if self.state.delayed.try_push(delayed).is_err() {
                    self.overflow("delayed abilities");
                }
                true
            }
            Op::Lose(who) => {
                return self.end(|player| master.includes(*who, player), Cause::Effect);
            }
            _ => unreachable!("`execute` runs the others"),
        };
    }

    fn play_for_nothing(&mut self, cards: &Query) {
        let in_hand = self.targets(cards) & (self.state.all_in(Zone::Hand) - Pieces::CLIMAXES);
        let card = in_hand.first().filter(|&card| self.position().is_allowed(card));
        self.frame()[Register::Picked] = self.table.characters & card;
        self.go_on();
        if let Some(event) = card.filter(|&card| !self.table.characters.contains(card)) {
            self.play_for(0, event, None);
        }
    }

    fn turn_by_effect(&mut self, mut cards: Pieces, posture: Posture) -> bool {
        if posture == Posture::Reversed {
            cards = self.position().free_to(Ban::BeReversedByEffects, cards);
        }
        let turned = self.turn_to(cards, posture);
        for card in turned.when(posture != Posture::Reversed).iter() {
            self.tell(card.owner(), |seat| Told::Turned { seat, card, posture });
        }
        !turned.is_empty()
    }

    fn call_script(&mut self, home: Piece, function: &str) {
        self.count_work(10);
        let code = match script::steps(self.position(), &self.scope(), home, function) {
            Ok(code) => code,
            Err(cause) => return self.fail(cause),
        };
        self.go_on();
        let caller = self.frame().clone();
        if self.state.frames.is_full() {
            return self.overflow("scripts inside each other");
        }
        let frame = Frame { scripted: Some(Scripted(code.into())), at: 0, ..caller };
        self.state.frames.push(|| frame);
        self.push(Task::Effect);
    }
}
