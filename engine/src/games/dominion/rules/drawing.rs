//! Draws and shuffles in a game where a token or a card can change them.
//!
//! A player places their Stashes in a shuffle, so that shuffle is an occasion. An effect that needs
//! the cards pauses for it, and a plain draw is finished by it.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::{self, Private, Public};
use crate::deckbuilding::{CardCounts, MAX_CARDS};
use crate::games::dominion::cards::effect::{Amount, Label, Occasion};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Cause, Frame, Question, Raised, Tracked, Zone};
use crate::games::dominion::{Decision, Dominion};
use crate::{Card, CardSet, Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline(never)]
    pub(super) fn draw_with_care(&mut self, seat: Seat, mut count: usize) {
        count -= usize::from(count > 0 && self.give_up_token(seat, Label::MINUS_CARD));
        if self.state.ledger.undrawn[seat] == 0 {
            let in_pile = self.deck(seat).pile().len();
            if count <= in_pile || self.discarded_stash(seat).is_none() {
                return self.draw_plainly(seat, count);
            }
            self.draw_plainly(seat, in_pile);
            count -= in_pile;
            self.awaits_shuffle(seat);
        }
        self.state.ledger.undrawn[seat] += count as u16;
    }

    /// Draws until the hand has so many cards.
    pub(super) fn fill(&mut self, seat: Seat, size: usize) {
        let missing = size.saturating_sub(self.deck(seat).hand().len());
        if missing > 0 {
            self.give_up_token(seat, Label::MINUS_CARD);
            self.draw_some(seat, missing);
        }
    }

    /// Turns up cards until so many of them are `wanted`.
    pub(super) fn turn_up_until(
        &mut self,
        (amount, wanted): (&Amount, CardSet),
        visibility: Visibility,
        frame: &mut Frame,
    ) -> Flow {
        if frame.stage == 0 {
            (frame.stage, frame.wanted) = (1, self.reckon(frame).count(amount) as u16);
        }
        while frame.wanted > 0 {
            if self.awaits_shuffle(frame.target) {
                return Flow::Pause;
            }
            match self.take_top(frame.target) {
                Some(card) => {
                    self.show(frame.target, card, visibility);
                    frame.wanted -= u16::from(wanted.contains(card));
                }
                // Each try at an empty deck uses luck. Stored runs repeat only while that is so.
                None if wanted == CardSet::ALL => frame.wanted -= 1,
                None => break,
            }
        }
        Flow::Done
    }

    fn discarded_stash(&self, seat: Seat) -> Option<Card> {
        let stashes = self.cards.with(Trait::Stashed) & self.state.in_game;
        if stashes.is_empty() {
            return None;
        }
        stashes.iter().find(|&it| self.state.kinds_in(seat, Zone::Discards).contains(it))
    }

    /// Whether the next card needs a shuffle in which the player has a say, which is then raised.
    #[inline(always)]
    pub(super) fn awaits_shuffle(&mut self, seat: Seat) -> bool {
        self.state.pace.is_intricate
            && self.deck(seat).pile().len() == 0
            && self.raise_shuffle(seat, self.discarded_stash(seat))
    }

    /// Gives whether there is a `stash` to place.
    #[inline(never)]
    fn raise_shuffle(&mut self, actor: Seat, stash: Option<Card>) -> bool {
        let (occasion, it) = (Occasion::Shuffles, stash.map(Tracked::nowhere));
        let raised = Raised { occasion, actor, it, cause: Cause::Other };
        self.state.has_overflowed |= it.is_some() && self.state.raised.try_push(raised).is_err();
        it.is_some()
    }

    fn stashes_in_pile(&mut self, seat: Seat) -> CardCounts {
        let stashes = self.cards.with(Trait::Stashed);
        self.deck(seat).pile().filter(|&it| stashes.contains(it)).collect()
    }

    pub(super) fn shuffle_draw_pile(&mut self, seat: Seat) {
        self.announce(Happening::ShuffledDrawPile(seat));
        self.deck(seat).shuffle_pile();
        let stash = self.stashes_in_pile(seat).kinds().first();
        self.raise_shuffle(seat, stash);
    }

    /// Their backs differ, so all see where they go.
    #[inline(never)]
    pub(super) fn place_stashes(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        let seat = frame.actor;
        if frame.stage == 0 {
            (frame.stage, frame.target) = (1, seat);
            if self.deck(seat).pile().len() == 0 {
                self.deck(seat).shuffle_discards();
                self.announce(Happening::Shuffled(seat));
            }
            for card in self.stashes_in_pile(seat).iter() {
                self.deck(seat).take_from_pile(card);
                self.show(seat, card, Public);
            }
        }
        if let Reply::Card(answer) = reply {
            self.insert_one(seat, self.depth_meant(seat, answer));
        }
        if let Some(next) = self.state.kinds_in(seat, self.revealed()).first() {
            frame.it = Some(Tracked::nowhere(next));
            return self.ask_for_depth(seat);
        }
        let undrawn = std::mem::take(&mut self.state.ledger.undrawn[seat]);
        self.draw_some(seat, undrawn.into());
        Flow::Done
    }

    /// Puts the revealed cards at one depth of the draw pile.
    pub(super) fn insert(&mut self, seat: Seat, reply: Reply) -> Flow {
        let Reply::Card(answer) = reply else { return self.ask_for_depth(seat) };
        let depth = self.depth_meant(seat, answer);
        while self.insert_one(seat, depth) {}
        Flow::Done
    }

    fn ask_for_depth(&mut self, seat: Seat) -> Flow {
        let depths = (0..=self.deck(seat).pile().len().min(MAX_CARDS - 1)).map(Card::at).collect();
        self.ask(Question::must(seat, Decision::Choose, Zone::Nowhere, depths))
    }

    /// The last option is the bottom, however deep that is.
    fn depth_meant(&self, seat: Seat, answer: Card) -> usize {
        let size = self.state.players[seat].deck.pile().len();
        if answer.index() == MAX_CARDS - 1 { size } else { answer.index() }
    }

    /// Gives whether a revealed card was left.
    fn insert_one(&mut self, seat: Seat, depth: usize) -> bool {
        let Some(card) = self.state.kinds_in(seat, self.revealed()).first() else { return false };
        let visibility = self.withdraw(seat, card, self.revealed(), Private);
        self.state.players[seat]
            .edit_draw_pile(|pile| pile.insert(depth, (card, Some(visibility))));
        self.tell(seat, Deed::Insert(depth as u16, visibility), card);
        true
    }
}
