//! Makes up a position that fits what one seat knows.
//!
//! Of an opponent, a seat knows the cards owned, the size of each pile, the top discard, and cards
//! that were shown going on top of the deck. It does not remember the rest of their discard pile.

use arrayvec::ArrayVec;

use super::View;
use super::state::{MAX_CARDS_IN_GAME, State};
use crate::deckbuilding::{CardCounts, Deck};
use crate::{Card, Rng, Seat};

impl View<'_> {
    pub(crate) fn sample(&self, rng: &mut Rng) -> State {
        let mut world = self.state.clone();
        for owner in self.opponents() {
            self.sample_opponent(owner, &mut world, rng);
        }
        let own = &self.state.players[self.seat].deck;
        let pile: CardCounts = own.pile().skip(own.placed().len()).collect();
        let mut deck =
            Deck::arranged(own.hand(), pile.iter(), own.discards(), own.shuffles(), rng.fork());
        own.placed().rev().for_each(|(card, visibility)| deck.put_on_top(card, visibility));
        world.players[self.seat].rearrange(deck, self.cards());
        world.options = world.options_of(world.question);
        world
    }

    fn sample_opponent(&self, owner: Seat, world: &mut State, rng: &mut Rng) {
        let (state, deck) = (self.state, &self.state.players[owner].deck);
        let played = state.played_treasures(owner, self.cards());
        let treasures: CardCounts = deck.hand().filter(|&card| played.contains(card)).collect();
        let top_discard = self.top_of_discard_pile(owner);
        let has_aside = state.aside_owner() == Some(owner);

        let mut unseen = state.players[owner].totals.owned.clone();
        let in_play = state.in_play.iter().filter(|_| owner == state.turn.seat);
        let aside = state.aside.iter().filter(|_| has_aside && self.sees_aside());
        let placed = self.placed(owner).filter_map(|(card, _)| card);
        for card in in_play.chain(aside).chain(placed).chain(treasures.iter()).chain(top_discard) {
            unseen.remove(card);
        }
        let mut unseen: ArrayVec<Card, MAX_CARDS_IN_GAME> = unseen.iter().collect();
        for last in (1..unseen.len()).rev() {
            unseen.swap(last, rng.below(last + 1));
        }

        // What is left in a hand after the Treasures are played holds none.
        let mut hand: ArrayVec<Card, MAX_CARDS_IN_GAME> = treasures.iter().collect();
        for _ in 0..self.hand_size(owner) {
            let fitting = unseen.iter().rposition(|&card| !played.contains(card));
            hand.push(
                unseen.swap_remove(fitting.expect("the true hand is among the unseen cards")),
            );
        }
        if !played.is_empty() {
            // Picking those out has left Treasures at the end.
            for last in (1..unseen.len()).rev() {
                unseen.swap(last, rng.below(last + 1));
            }
        }
        let (pile, rest) = unseen.split_at(deck.pile().len() - deck.placed().len());
        let (discards, rest) = rest.split_at(deck.discards().len() - top_discard.iter().len());
        let discards = discards.iter().copied().chain(top_discard);
        let mut sampled =
            Deck::arranged(hand, pile.iter().copied(), discards, deck.shuffles(), rng.fork());
        let mut rest = rest.iter().copied();
        for (card, visibility) in self.placed(owner).rev() {
            let card = card.or_else(|| rest.next()).expect("every place has its card");
            sampled.put_on_top(card, visibility);
        }
        if has_aside && !self.sees_aside() {
            world.aside = rest.collect();
        }
        world.players[owner].rearrange(sampled, self.cards());
    }
}
