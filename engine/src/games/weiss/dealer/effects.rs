//! Runs the code of abilities. An instruction that asks a question is run again after the answer.

use super::super::decision::Decision;
use super::super::model::{Ban, Duration, Zone};
use super::super::piece::{Piece, Pieces};
use super::super::position::Scope;
use super::super::program::{Choice, Continuous, End, Number, Op, Query, Register, Topic};
use super::super::stage::Posture;
use super::super::state::{Boost, Delayed, Expiry, Frame, Happening, Origin, Question, Scripted};
use super::super::state::{Status, Task};
use super::super::{Event, Gift, Weiss, script};
use super::{Cause, Dealer};
use crate::Observer;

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
    #[inline]
    fn with_code(&mut self, act: impl FnOnce(&mut Self, &[Op])) {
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

    pub(super) fn run_effect(&mut self) {
        let tasks = self.state.tasks.len();
        self.with_code(|dealer, code| {
            loop {
                let Some(op) = code.get(dealer.frame().at) else { return dealer.end_effect() };
                dealer.execute(op);
                dealer.count_work(1);
                let state = &*dealer.state;
                if state.status != Status::Running
                    || state.tasks.len() != tasks
                    || state.is_unsettled
                {
                    return;
                }
            }
        });
    }

    fn end_effect(&mut self) {
        self.state.tasks.pop();
        let Some(ended) = self.state.frames.pop() else { return };
        // A script's steps take the place of the step that called it.
        if ended.scripted.is_some() {
            let Frame { origin, registers, lost, did, was_cancelled, .. } = ended;
            let caller = self.frame();
            *caller = Frame { origin, registers, lost, did, was_cancelled, ..caller.clone() };
        }
    }

    #[inline]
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
            Op::Branch(branches) => {
                let numbers = (1 << branches.len()) - 1;
                return self.ask(Question { numbers, ..Question::new(master, Decision::Branch) });
            }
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
            Op::SetDid => self.frame().did = true,
            _ => self.act(op),
        }
        self.go_on();
    }

    /// The instructions that change the game and ask nothing.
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
                self.show(cards);
                cards
                    .iter()
                    .for_each(|card| self.tell(card.owner(), |seat| Event::Reveal { seat, card }));
                if *become_seen { self.note_seen(cards) } else { !cards.is_empty() }
            }
            Op::Shuffle => return self.shuffle(master),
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

    fn turn_by_effect(&mut self, mut cards: Pieces, posture: Posture) -> bool {
        if posture == Posture::Reversed {
            cards = self.position().free_to(Ban::BeReversedByEffects, cards);
        }
        let turned = self.turn_to(cards, posture);
        for card in turned.when(posture != Posture::Reversed).iter() {
            self.tell(card.owner(), |seat| Event::Turned { seat, card, posture });
        }
        !turned.is_empty()
    }

    pub(super) fn note_seen(&mut self, cards: Pieces) -> bool {
        let frame = self.frame();
        (frame[Register::Seen], frame[Register::Rest]) = (cards, cards);
        frame.lost -= cards;
        !cards.is_empty()
    }

    fn look_at(&mut self, cards: Pieces) {
        let master = self.frame().origin.master;
        self.state.knowledge[master].known |= cards;
        for card in cards.iter() {
            self.tell(master, |seat| Event::Look { seat, card: Some(card) });
        }
    }

    /// Makes cards that have been looked at `seen`. What the player then does with those in a deck,
    /// the other cannot follow.
    fn note_looked_at(&mut self, cards: Pieces) -> bool {
        let other = self.frame().origin.master.other();
        for owner in [other, other.other()] {
            let in_deck = cards & self.state.zone(owner, Zone::Deck);
            if in_deck.has_several() {
                self.state.knowledge[other].lose_track(owner, in_deck);
            }
        }
        self.note_seen(cards)
    }

    fn look_further(&mut self, end: &End) {
        if !self.frame().has_begun {
            let left = self.count(&end.count);
            self.note_seen(Pieces::NONE);
            let frame = self.frame();
            (frame.has_begun, frame.left, frame.is_agreed) = (true, left, false);
        }
        let (seen, left) = (self.frame()[Register::Seen], self.frame().left);
        let further = self.position().end(end, seen.len() + 1, &self.scope());
        if left == 0 || further == seen {
            return self.finish_step(!seen.is_empty());
        }
        if self.is_agreed() {
            self.frame().left -= 1;
            self.look_at(further - seen);
            self.note_looked_at(further);
        }
    }

    /// Whether the player wants the next card of an "up to". If not yet, asks.
    pub(super) fn is_agreed(&mut self) -> bool {
        let is_agreed = std::mem::take(&mut self.frame().is_agreed);
        if !is_agreed {
            let question = Question::new(self.frame().origin.master, Decision::May);
            self.ask(Question { can_act: true, may_pass: true, ..question });
        }
        is_agreed
    }

    fn offer_choice(&mut self, choice: &Choice) {
        if !self.frame().has_begun {
            let left = self.count(&choice.count);
            let frame = self.frame();
            (frame.has_begun, frame.left) = (true, left);
            if choice.looks && left > 0 {
                self.search(choice);
            }
        }
        let frame = self.state.frames.last().expect("an effect is being resolved");
        if frame.left == 0 {
            return self.finish_choice(choice);
        }
        let question = self.position().choice_question(frame, choice);
        // Not to be asked would show that a hidden zone holds nothing that fits.
        let is_secret = choice.looks && choice.may_stop;
        if question.cards.is_empty() && !is_secret {
            self.finish_choice(choice);
        } else if !choice.may_stop
            && question.cards.len() <= frame.left.into()
            && choice.later.is_empty()
        {
            self.frame()[Register::Pending] |= question.cards;
            self.finish_choice(choice);
        } else {
            self.ask(question);
        }
    }

    /// A player who searches a deck learns what it holds, but not in what order.
    fn search(&mut self, choice: &Choice) {
        let master = self.frame().origin.master;
        let searched = self.position().searched(&choice.from, &self.scope().acting());
        let deck = searched & self.state.all_in(Zone::Deck);
        self.state.knowledge[master].known |= searched - deck;
        for owner in [master, master.other()].into_iter().filter(|owner| deck.meets(owner.pieces()))
        {
            self.state.knowledge[master].learn_contents(owner, deck & owner.pieces());
            self.state.knowledge[master.other()].lose_track(owner, deck & owner.pieces());
        }
    }

    fn finish_choice(&mut self, choice: &Choice) {
        let frame = self.frame();
        let (master, picked) = (frame.origin.master, std::mem::take(&mut frame[Register::Pending]));
        if choice.into == Register::Chosen {
            frame[Register::Earlier] = frame[Register::Chosen];
        }
        frame[choice.into] = picked;
        frame.lost -= picked;
        self.state.knowledge[master].known |= picked.when(choice.looks);
        self.finish_step(!picked.is_empty());
    }

    pub(super) fn choose(&mut self, card: Piece) {
        self.with_instruction(|dealer, op| match op {
            Op::Send(sending) => dealer.deliver(card, &sending.1, None),
            _ => {
                let master = dealer.frame().origin.master;
                let looks = matches!(op, Op::Choose(choice) if choice.looks);
                dealer.state.knowledge[master].known |= Pieces::from(card).when(looks);
                dealer.frame()[Register::Pending] |= card;
                dealer.frame().left -= 1;
            }
        });
    }

    pub(super) fn accept(&mut self) {
        self.with_instruction(|dealer, op| match op {
            Op::Offer { price, .. } => {
                let origin = dealer.frame().origin;
                let is_own_cost = dealer.table.program(origin.ability).needs_payment;
                if is_own_cost && price.is_some() && dealer.frame()[Register::Paid].is_empty() {
                    dealer.tell_of_ability(&origin);
                }
                dealer.finish_step(true);
            }
            _ => dealer.frame().is_agreed = true,
        });
    }

    pub(super) fn decline(&mut self) {
        self.with_instruction(|dealer, op| match op {
            Op::Offer { otherwise, .. } => {
                dealer.frame().did = false;
                dealer.frame().jump(*otherwise);
            }
            _ => dealer.frame().left = 0,
        });
    }

    pub(super) fn branch(&mut self, number: usize) {
        self.with_instruction(|dealer, op| {
            if let Op::Branch(branches) = op {
                dealer.frame().jump(branches[number].start);
            }
        });
    }

    fn expiry(&self, duration: Duration) -> Expiry {
        let now = self.state.turn.number;
        let is_my_turn = self.scope().master == self.state.turn.player;
        match duration {
            Duration::Attack => 0,
            Duration::Turn => now,
            Duration::NextTurn => now + 1,
            Duration::MyNextTurn => now + 1 + u32::from(is_my_turn),
            Duration::TheirNextTurn => now + 2 - u32::from(is_my_turn),
            Duration::Game => Expiry::MAX,
        }
    }

    fn give(&mut self, given: &Continuous, duration: Duration) -> bool {
        let (cards, until) = (self.targets(&given.cards), self.expiry(duration));
        for alteration in &given.alterations {
            // Every amount is worked out before any card is changed.
            let amount = |it| {
                (it, self.position().number(&alteration.amount, &Scope { it, ..self.scope() }))
            };
            let mut amounts = arrayvec::ArrayVec::<_, 128>::new();
            cards.iter().for_each(|card| amounts.push(amount(card)));
            for &(piece, amount) in &amounts {
                self.boost(Boost { piece, topic: alteration.topic, amount, until });
            }
        }
        !cards.is_empty()
    }

    fn boost(&mut self, boost: Boost) {
        let Boost { piece, topic, amount, until } = boost;
        let zone =
            if self.state.slot(piece).is_some() { Zone::Stage } else { self.state.zone_of(piece) };
        let is_statistic = matches!(topic, Topic::POWER | Topic::SOUL);
        // Power and soul mean nothing off the stage, and nothing follows a card into a pile.
        if zone != Zone::Stage && (is_statistic || zone.is_ordered()) {
            return;
        }
        if zone == Zone::Stage && topic != Topic::SHOT {
            let change = Gift::of(topic, amount);
            self.tell(piece.owner(), |seat| Event::Boost { seat, card: piece, change });
        }
        self.state.weakened |= Pieces::from(piece).when(topic == Topic::POWER && amount < 0);
        if is_statistic && until == self.state.turn.number {
            let power = &mut self.state.extra_power[piece];
            match topic {
                Topic::POWER => *power = power.saturating_add(amount),
                _ => self.add_soul(piece, amount),
            }
            return;
        }
        self.state.topics |= self.table.topics_of(topic, amount);
        let adds_up = !matches!(topic, Topic::GAINS | Topic::TRAIT);
        let is_alike =
            |other: &&mut Boost| adds_up && **other == Boost { amount: other.amount, ..boost };
        if let Some(alike) = self.state.boosts.iter_mut().find(is_alike) {
            alike.amount = alike.amount.saturating_add(amount);
        } else if self.state.boosts.try_push(boost).is_err() {
            self.overflow("lasting effects");
        }
    }

    fn call_script(&mut self, home: Piece, function: &str) {
        self.count_work(10);
        let code = match script::steps(self.position(), &self.scope(), home, function) {
            Ok(code) => code,
            Err(cause) => return self.fail(cause),
        };
        self.go_on();
        let caller = self.frame().clone();
        if self
            .state
            .frames
            .try_push(Frame { scripted: Some(Scripted(code.into())), at: 0, ..caller })
            .is_err()
        {
            return self.overflow("scripts inside each other");
        }
        self.push(Task::Effect);
    }
}
