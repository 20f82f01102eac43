//! Draws the line between what a seat knows and what it does not: a view as data, and a sampled
//! world that fits it.
//!
//! Of an opponent, a seat knows the cards owned, the size of each pile, the top discard, and cards
//! that were shown going on top of the deck. It does not remember the rest of their discard pile.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::state::{MAX_CARDS_IN_GAME, State};
use super::{Decision, View};
use crate::deckbuilding::{CardCounts, Deck, Visibility};
use crate::{Card, Rng, Seat};

impl View<'_> {
    /// The cards placed on a seat's draw pile, from the top; `None` where this seat did not see.
    fn placed(&self, owner: Seat) -> impl DoubleEndedIterator<Item = (Option<Card>, Visibility)> {
        self.state.players[owner].deck.placed().map(move |(card, visibility)| {
            ((owner == self.seat || visibility == Visibility::Public).then_some(card), visibility)
        })
    }

    pub(super) fn sees_aside(&self) -> bool {
        self.state.aside_visibility == Visibility::Public
            || self.state.aside_owner() == Some(self.seat)
    }

    pub(super) fn sample(&self, rng: &mut Rng) -> State {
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

type Counts<'a> = BTreeMap<&'a str, u32>;

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<&'static str>,
    options: Vec<&'a str>,
    resolving: Option<&'a str>,
    active_seat: Seat,
    phase: &'static str,
    actions: u32,
    buys: u32,
    coins: u32,
    hand: Vec<&'a str>,
    discard_pile: Vec<&'a str>,
    in_play: Counts<'a>,
    aside: Counts<'a>,
    supply: Counts<'a>,
    trash: Counts<'a>,
    players: Vec<PlayerSnapshot<'a>>,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    turns: u32,
    points: i32,
    shuffles: u32,
    owned: Counts<'a>,
    hand_size: u32,
    draw_pile_size: u32,
    discard_pile_size: u32,
    top_of_draw_pile: Vec<Option<&'a str>>,
    top_of_discard_pile: Option<&'a str>,
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, catalogue) = (self.state, &self.cards().catalogue);
        let name = |card| catalogue.name(card);
        let counts =
            |heap: &CardCounts| heap.kinds().iter().map(|c| (name(c), heap.of(c))).collect();
        let players = Seat::all(self.game.settings.players).map(|seat| PlayerSnapshot {
            seat,
            turns: self.turns(seat),
            points: self.points(seat),
            shuffles: self.shuffles(seat),
            owned: counts(&state.players[seat].totals.owned),
            hand_size: self.hand_size(seat),
            draw_pile_size: self.draw_pile_size(seat),
            discard_pile_size: self.discard_pile_size(seat),
            top_of_draw_pile: self.placed(seat).map(|(card, _)| card.map(name)).collect(),
            top_of_discard_pile: self.top_of_discard_pile(seat).map(name),
        });
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision().map(Decision::name),
            options: catalogue.names(self.options().iter()),
            resolving: self.resolving().map(name),
            active_seat: self.active_seat(),
            phase: if state.turn.is_buying { "buy" } else { "action" },
            actions: self.actions(),
            buys: self.buys(),
            coins: self.coins(),
            hand: catalogue.names(self.hand()),
            discard_pile: catalogue.names(state.players[self.seat].deck.discards()),
            in_play: counts(&self.in_play().collect()),
            aside: if self.sees_aside() { counts(&state.aside) } else { Counts::new() },
            supply: state.piles.iter().map(|card| (name(card), self.supply(card))).collect(),
            trash: counts(&state.trash),
            players: players.collect(),
        };
        snapshot.serialize(serializer)
    }
}
