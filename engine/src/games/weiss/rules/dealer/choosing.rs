//! The instructions that look at cards or ask for a choice, and what the answers do.

use super::Dealer;
use crate::Observer;
use crate::games::weiss::cards::Zone;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::compile::program::{Branch, Choice, End, Op, Register};
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::Question;
use crate::games::weiss::{Told, Weiss};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    pub(super) fn note_seen(&mut self, cards: Pieces) -> bool {
        let frame = self.frame();
        (frame[Register::Seen], frame[Register::Rest]) = (cards, cards);
        frame.lost -= cards;
        !cards.is_empty()
    }

    pub(super) fn look_at(&mut self, cards: Pieces) {
        let master = self.frame().origin.master;
        self.single_out(cards & master.other().pieces());
        self.state.knowledge[master].known |= cards;
        for card in cards.iter() {
            self.tell(master, |seat| Told::Look { seat, card: Some(card) });
        }
    }

    /// Makes cards that have been looked at `seen`. What the player then does with those in a deck,
    /// the other cannot follow.
    pub(super) fn note_looked_at(&mut self, cards: Pieces) -> bool {
        let other = self.frame().origin.master.other();
        for owner in [other, other.other()] {
            let in_deck = cards & self.state.zone(owner, Zone::Deck);
            if in_deck.has_several() {
                self.state.lose_track(self.table, other, in_deck);
            }
        }
        self.note_seen(cards)
    }

    pub(super) fn look_further(&mut self, end: &End) {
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

    #[inline(never)]
    pub(super) fn offer_choice(&mut self, choice: &Choice) {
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
        self.single_out(searched & master.other().pieces());
        self.state.knowledge[master].known |= searched - deck;
        for owner in [master, master.other()].into_iter().filter(|owner| deck.meets(owner.pieces()))
        {
            self.state.knowledge[master].learn_contents(owner, deck & owner.pieces());
            self.state.lose_track(self.table, master.other(), deck & owner.pieces());
        }
    }

    fn finish_choice(&mut self, choice: &Choice) {
        let frame = self.frame();
        let (master, picked) = (frame.origin.master, std::mem::take(&mut frame[Register::Pending]));
        if choice.into == Register::Chosen && !choice.adds {
            frame[Register::Earlier] = frame[Register::Chosen];
        }
        frame[choice.into] = picked | frame[choice.into].when(choice.adds);
        frame.lost -= picked;
        self.state.knowledge[master].known |= picked.when(choice.looks);
        self.finish_step(!picked.is_empty());
    }

    /// Makes cards `chosen` or `seen`, with no choice and no look.
    pub(super) fn keep(&mut self, cards: Pieces, register: Register) -> bool {
        let frame = self.frame();
        match register {
            Register::Chosen => frame[Register::Earlier] = frame[Register::Chosen],
            _ => frame[Register::Rest] = cards,
        }
        frame[register] = cards;
        !cards.is_empty()
    }

    pub(super) fn offer_branches(&mut self, branches: &[Branch]) {
        let is_open = |branch: &Branch| {
            branch.test.as_ref().is_none_or(|test| self.position().holds(test, &self.scope()))
        };
        let numbers = branches.iter().rfold(0, |all, branch| all << 1 | u64::from(is_open(branch)));
        match numbers {
            0 => self.go_on(),
            _ => {
                let question = Question::new(self.frame().origin.master, Decision::Branch);
                self.ask(Question { numbers, ..question });
            }
        }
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
        self.with_code(|dealer, code| match code[dealer.frame().at] {
            Op::Offer { otherwise, .. } => {
                dealer.frame().did = false;
                dealer.frame().jump(otherwise);
                // Most offers are a whole ability, which this spares another round.
                if otherwise == code.len() && !dealer.state.is_unsettled {
                    dealer.end_effect();
                }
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
}
