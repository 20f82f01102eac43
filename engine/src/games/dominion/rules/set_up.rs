//! Lays out the supply, and deals the decks.

use arrayvec::ArrayVec;

use super::dealer::Dealer;
use crate::deckbuilding::MAX_CARDS;
use crate::deckbuilding::Visibility::Public;
use crate::games::dominion::Dominion;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::Occasion;
use crate::games::dominion::cards::kinds::Id;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::Happening;
use crate::games::dominion::settings::Inclusion;
use crate::games::dominion::settings::drawing::{Drawn, Extra};
use crate::games::dominion::state::{Board, HAND_SIZE, Pace, State, Zone};
use crate::{BySeat, CardSet, Deal, Observer, Rng, Seat, Seating, Seats};

const KINGDOM_STREAM: u8 = 0;
const COLONY_STREAM: u8 = 1;
const PILE_STREAM: u8 = 2;
const SHELTER_STREAM: u8 = 3;

impl Dominion {
    /// Draws a deal's own piles, and gives it a table of cards if it needs its own.
    #[inline]
    pub(crate) fn draw_kingdom(&self, state: &mut State, deal: Deal) -> Drawn {
        let library = &self.cards().library;
        let drawn = self.kingdom.draw(library, deal.shared(KINGDOM_STREAM));
        if self.deals_cards {
            let cards = state.cards.insert(self.cards().clone());
            let mut all: ArrayVec<Id, MAX_CARDS> = drawn.all().collect();
            all.sort_unstable();
            let ids = || all.iter().flat_map(|&pile| &library[pile].brings).copied();
            ids().for_each(|id| cards.add(id));
            ids().for_each(|id| cards.change_for(id));
        } else {
            state.cards = None;
        }
        drawn
    }

    /// The set of one of a deal's kingdom piles, taken at random.
    fn some_set(&self, drawn: &Drawn, mut rng: Rng) -> Option<usize> {
        let piles = || self.kingdom.piles.iter().chain(&drawn.piles);
        let taken = piles().nth(rng.below(piles().count().max(1)))?;
        self.cards().library[*taken].set
    }
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline]
    pub(crate) fn set_up(&mut self, drawn: &Drawn, deal: Deal, seating: Seating) {
        self.clear_table(drawn, deal);
        for seat in Seat::all(self.players()) {
            let start = self.game.start_of(seating.entry(seat), self.state.has_shelters);
            self.state.players[seat].reset(&start.totals, &start.deck, deal.seat(seat));
            let hand = self.game.openings[seat].as_ref().unwrap_or(&start.hand);
            hand.iter().for_each(|&card| self.draw_exactly(seat, card));
            if !start.top.is_empty() || !start.discards.is_empty() {
                start
                    .discards
                    .iter()
                    .for_each(|&card| _ = self.deposit(seat, card, Zone::Discards, Public));
                start
                    .top
                    .iter()
                    .rev()
                    .for_each(|&card| _ = self.deposit(seat, card, Zone::Deck, Public));
            }
            if hand.is_empty() {
                self.draw(seat, HAND_SIZE);
            }
        }
        self.note_appearances();
        self.begin_turn(Seat::FIRST);
        if self.state.pace.is_lively {
            self.raise_about(Occasion::SetUp, Seat::FIRST, None);
            self.raise_about(Occasion::TurnStarts, Seat::FIRST, None);
        }
        self.take_up_turn();
    }

    /// Lays out the supply, and leaves nothing else of an earlier game but the players' cards.
    #[inline]
    pub(crate) fn clear_table(&mut self, drawn: &Drawn, deal: Deal) {
        let (game, cards, state) = (self.game, self.cards, &mut *self.state);
        state.supply.clone_from(&game.plain_supply);
        state.tokens.clear();
        state.has_shelters = match game.kingdom.shelters {
            Inclusion::ByChance => {
                let set = game.some_set(drawn, deal.shared(SHELTER_STREAM));
                game.kingdom.shelter_sets.contains(&set)
            }
            settled => settled == Inclusion::Yes,
        };
        let mut is_plain = game.other_piles.is_empty()
            && game.kingdom.by_chance.is_empty()
            && drawn.extras.is_empty();
        for card in drawn.piles.iter().filter_map(|&id| cards.find(id)) {
            state.supply.set(card, cards.facts[card].pile);
            is_plain &= !cards.with(Trait::Accompanied).contains(card);
        }
        if !is_plain || !state.stock.is_empty() {
            self.lay_out_other_piles(drawn, deal);
        }
        let state = &mut *self.state;
        let stock = &mut state.stock;
        state.in_game =
            state.supply.kinds() | stock.kinds() | game.starting[usize::from(state.has_shelters)];
        (state.piles, stock.tapped) = (state.supply.kinds(), CardSet::NONE);
        state.size_up_piles(cards);
        state.pace = Pace::of(state.in_game, cards);
        (state.outcome, state.turns, state.serial, state.has_overflowed) = (None, 0, 0, false);
        state.stack.clear();
        state.raised.clear();
        state.waiting.clear();
        state.loose.clear();
        for zone in [&mut state.in_play, &mut state.trash, &mut state.just_trashed] {
            zone.clear();
        }
        state.bonuses.clear();
        state.ledger.reset();
        (state.steering, state.lending) = (Seats::default(), CardSet::NONE);
        if self.is_heard() {
            for card in self.state.notable(cards).iter() {
                self.announce(Happening::Pile(cards.definition(card).head));
            }
        }
    }

    /// Those that are mixed, lie outside the supply, or come with another.
    #[inline(never)]
    fn lay_out_other_piles(&mut self, drawn: &Drawn, deal: Deal) {
        let (kingdom, cards, state) = (&self.game.kingdom, self.cards, &mut *self.state);
        state.stock.reset(deal.shared(PILE_STREAM));
        let library = &cards.library;
        drawn
            .piles
            .iter()
            .filter_map(|&id| cards.find(id))
            .for_each(|card| state.supply.set(card, 0));
        for &(id, extra) in &drawn.extras {
            let card = cards.find(id).expect("a game's table has all its cards");
            match extra {
                Extra::Landscape => {}
                Extra::Pile(token) => state.add_tokens(Board::pile_holder(card, cards), token, 1),
                Extra::Apart(token) => {
                    state.stock.put_apart(card, library[id].pile);
                    state.add_tokens(Board::pile_holder(card, cards), token, 1);
                }
                Extra::InMarket => state.stock.market |= CardSet::of(card),
            }
        }
        let set = self.game.some_set(drawn, deal.shared(COLONY_STREAM));
        let by_chance = kingdom.by_chance.iter().copied().filter(|&id| library[id].set == set);
        let others = drawn.all().chain(by_chance).flat_map(|id| &library[id].brings);
        self.game.other_piles.iter().chain(others).for_each(|&id| state.lay_out(id, cards));
        state.turn_up_mixed_piles(CardSet::NONE, cards);
    }

    pub(crate) fn note_appearances(&mut self) {
        let passes = !(self.state.in_game & self.cards.with(Trait::Passes)).is_empty();
        if passes && self.players() > 2 {
            self.state.apparent =
                Some(BySeat::from_fn(|seat| self.state.players[seat].totals.clone()));
        } else {
            self.state.apparent = None;
        }
    }
}
