//! Makes up a position that fits what one seat knows.
//!
//! Of an opponent, a seat knows the cards owned, the size of each pile, all that lies face up, and
//! the cards that it saw go to the discard pile or on the deck.

use arrayvec::ArrayVec;

use super::View;
use super::state::{Board, MAX_CARDS_IN_GAME, Totals};
use crate::deckbuilding::{CardCounts, Deck};
use crate::{BySeat, Card, CardSet, Rng, Seat};

type Heap = ArrayVec<Card, MAX_CARDS_IN_GAME>;

fn shuffle(cards: &mut [Card], rng: &mut Rng) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, rng.below(last + 1));
    }
}

impl View<'_> {
    /// Deals afresh, in a copy of the position, all that the seat cannot know.
    pub(crate) fn sample(&self, world: &mut Board, rng: &mut Rng) {
        world.loose.retain(|bunch| self.sees(bunch));
        let mut unseen = BySeat::<CardCounts>::default();
        for owner in self.opponents() {
            unseen[owner].clone_from(&self.state.players[owner].totals.owned);
            self.each_seen(owner, |card| unseen[owner].remove(card));
        }
        if self.state.apparent.is_some() {
            self.guess_the_passes(&mut unseen, world, rng);
        }
        for owner in self.opponents() {
            self.sample_opponent(owner, &unseen[owner], world, rng);
        }
        self.sample_own(world, rng);
        if !world.stock.is_empty() {
            world.stock.luck = rng.fork();
        }
        world.options = world.options_of(world.question);
    }

    /// The Treasures that an opponent has played, and that still lie in their hand's array.
    fn cash(&self, owner: Seat) -> CardCounts {
        let played = self.state.played_treasures(owner, self.cards);
        self.state.players[owner].deck.hand().filter(|&card| played.contains(card)).collect()
    }

    /// Goes through an opponent's cards whose place the seat knows.
    fn each_seen(&self, owner: Seat, take: impl FnMut(Card)) {
        let state = self.state;
        let in_play = state.in_play.iter().filter(|_| owner == state.turn.seat);
        let loose = state.loose.all().iter().filter(|it| it.owner == owner && it.is_open);
        let placed = self.placed(owner).filter_map(|(card, _)| card);
        let ((covered, top), cash) = (self.placed_discards(owner), self.cash(owner));
        let in_deck = placed.chain(covered.iter()).chain(top).chain(cash.iter());
        in_play.chain(loose.flat_map(|it| it.cards())).chain(in_deck).for_each(take);
    }

    /// Shares out the opponents' unseen cards, of which only the sum is known. Each gets what they
    /// seem to own as far as that goes, and the rest by chance.
    fn guess_the_passes(&self, unseen: &mut BySeat<CardCounts>, world: &mut Board, rng: &mut Rng) {
        let mut pool: CardCounts =
            self.opponents().flat_map(|owner| unseen[owner].iter()).collect();
        let mut room = BySeat::from_fn(|seat| unseen[seat].total());
        for owner in self.opponents() {
            let mut seeming = self.totals(owner).owned.clone();
            self.each_seen(owner, |card| {
                seeming.set(card, seeming.of(card).saturating_sub(1) as u16)
            });
            let mut seeming: Heap = seeming.iter().collect();
            shuffle(&mut seeming, rng);
            unseen[owner].clear();
            for card in seeming {
                if room[owner] > 0 && pool.of(card) > 0 {
                    pool.remove(card);
                    unseen[owner].add(card);
                    room[owner] -= 1;
                }
            }
        }
        let mut rest: Heap = pool.iter().collect();
        shuffle(&mut rest, rng);
        for owner in self.opponents() {
            rest.drain(..room[owner] as usize).for_each(|card| unseen[owner].add(card));
            let mut totals = Totals::default();
            totals.add_tokens(self.victory_tokens(owner));
            unseen[owner].iter().for_each(|card| totals.add(card, self.cards));
            self.each_seen(owner, |card| totals.add(card, self.cards));
            world.players[owner].totals = totals;
        }
    }

    fn sample_opponent(&self, owner: Seat, unseen: &CardCounts, world: &mut Board, rng: &mut Rng) {
        let deck = &self.state.players[owner].deck;
        let mut unseen: Heap = unseen.iter().collect();
        shuffle(&mut unseen, rng);

        // What is left in a hand after the Treasures are played holds none.
        let played = self.state.played_treasures(owner, self.cards);
        let mut hand: Heap = self.cash(owner).iter().collect();
        for _ in 0..self.hand_size(owner) {
            let fitting = unseen.iter().rposition(|&card| !played.contains(card));
            hand.push(
                unseen.swap_remove(fitting.expect("the true hand is among the unseen cards")),
            );
        }
        if played != CardSet::NONE {
            // Picking those out has left Treasures at the end.
            shuffle(&mut unseen, rng);
        }
        let (covered, top) = self.placed_discards(owner);
        let (pile, rest) = unseen.split_at(deck.pile().len() - deck.placed().len());
        let (discards, rest) =
            rest.split_at(deck.discards().len() - covered.total() as usize - top.iter().len());
        let discards = covered.iter().chain(discards.iter().copied()).chain(top);
        let sampled =
            Deck::arranged(hand, pile.iter().copied(), discards, deck.shuffles(), rng.fork());
        let mut rest = rest.iter().copied();
        self.refill(owner, sampled, &mut rest, world);
        for bunch in self.state.loose.all().iter().filter(|it| it.owner == owner && !it.is_open) {
            for card in rest.by_ref().take(bunch.copies.into()) {
                world.has_overflowed |= !world.loose.add(owner, bunch.spot, card, false);
            }
        }
    }

    fn sample_own(&self, world: &mut Board, rng: &mut Rng) {
        let own = &self.state.players[self.seat].deck;
        let mut unseen: CardCounts = own.pile().collect();
        self.placed(self.seat).filter_map(|(card, _)| card).for_each(|card| unseen.remove(card));
        let mut unseen: Heap = unseen.iter().collect();
        let free = own.pile().len() - own.placed().len();
        if unseen.len() > free {
            shuffle(&mut unseen, rng);
        }
        let (pile, rest) = unseen.split_at(free);
        let sampled = Deck::arranged(
            own.hand(),
            pile.iter().copied(),
            own.discards(),
            own.shuffles(),
            rng.fork(),
        );
        self.refill(self.seat, sampled, &mut rest.iter().copied(), world);
    }

    /// Gives a player a deck, and puts on it the cards of fixed place, the unknown ones from `rest`.
    fn refill(
        &self,
        owner: Seat,
        deck: Deck<MAX_CARDS_IN_GAME>,
        rest: &mut impl Iterator<Item = Card>,
        world: &mut Board,
    ) {
        let player = &mut world.players[owner];
        player.rearrange(deck, &self.seen_discards(owner), self.cards);
        let mut fill =
            |card: Option<Card>| card.or_else(|| rest.next()).expect("every place has its card");
        player.stack(self.placed(owner).map(|(card, known_to)| (fill(card), known_to)));
    }
}
