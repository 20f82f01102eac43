//! Draws and shuffles in a game where a token or a card can change them.

use super::dealer::Dealer;
use crate::deckbuilding::CardCounts;
use crate::deckbuilding::Visibility::Public;
use crate::games::dominion::Dominion;
use crate::games::dominion::cards::effect::Label;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::Zone;
use crate::{Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline(never)]
    pub(super) fn draw_with_care(&mut self, seat: Seat, mut count: usize) {
        count -= usize::from(count > 0 && self.give_up_token(seat, Label::MINUS_CARD));
        let has_stashes = !(self.state.in_game & self.cards.with(Trait::Stashed)).is_empty();
        while count > 0 {
            self.shuffle_if_due(seat);
            let in_pile = self.deck(seat).pile().len();
            let now = if has_stashes && in_pile > 0 { count.min(in_pile) } else { count };
            self.draw_plainly(seat, now);
            count -= now;
        }
    }

    /// Draws until the hand has so many cards.
    pub(super) fn fill(&mut self, seat: Seat, size: usize) {
        let missing = size.saturating_sub(self.deck(seat).hand().len());
        if missing > 0 {
            self.give_up_token(seat, Label::MINUS_CARD);
            self.draw_some(seat, missing);
        }
    }

    /// Shuffles ahead of a draw, if the draw pile is empty and some cards must end on top.
    pub(super) fn shuffle_if_due(&mut self, seat: Seat) {
        let stashed = self.cards.with(Trait::Stashed) & self.state.in_game;
        let deck = self.deck(seat);
        if !stashed.is_empty()
            && deck.pile().len() == 0
            && deck.discards().any(|it| stashed.contains(it))
        {
            deck.shuffle_discards();
            self.announce(Happening::Shuffled(seat));
            self.shuffle(seat);
        }
    }

    /// Shuffles the draw pile.
    pub(super) fn shuffle(&mut self, seat: Seat) {
        self.deck(seat).shuffle_pile();
        let stashed = self.cards.with(Trait::Stashed);
        let on_top: CardCounts =
            self.deck(seat).pile().filter(|&it| stashed.contains(it)).collect();
        on_top.iter().for_each(|card| self.deck(seat).take_from_pile(card));
        for card in on_top.iter() {
            self.deposit(seat, card, Zone::Deck, Public);
            self.tell(seat, Deed::Topdeck(Public), card);
        }
    }
}
