//! Set-up, the phases of a turn, and the end of the game.

use arrayvec::ArrayVec;

use super::dealer::Dealer;
use super::event::{Deed, Happening};
use super::resolve::Reply;
use super::state::{HAND_SIZE, Question, Turn, Zone};
use super::{Decision, Destination, Dominion, Move, kingdom};
use crate::deckbuilding::MAX_CARDS;
use crate::{Asking, BySeat, Card, Deal, Ending, Fault, Observer, Outcome, Seat, Seats};

pub(super) const ENDINGS: &[&str] = &["provinces", "piles"];
const BY_PROVINCES: Ending = Ending::ByRule(0);
const BY_PILES: Ending = Ending::ByRule(1);
pub(super) const EMPTY_PILES_TO_END: u32 = 3;
const KINGDOM_STREAM: u8 = 0;

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline]
    pub(super) fn set_up(&mut self, deal: Deal) {
        self.lay_out_supply(deal);
        let state = &mut *self.state;
        (state.outcome, state.turns) = (None, 0);
        state.stack.clear();
        for zone in
            [&mut state.in_play, &mut state.aside, &mut state.trash, &mut state.just_trashed]
        {
            zone.clear();
        }
        self.take_bonuses();

        for seat in Seat::all(self.game.settings.players) {
            let player = &mut self.state.players[seat];
            player.totals.clone_from(&self.game.starting_totals);
            player.turns = 0;
            player.deck.reset(&self.cards.starting_deck, deal.seat(seat));
            match self.game.settings.first_hands[seat] {
                None => self.draw(seat, HAND_SIZE),
                Some(hand) => hand.into_iter().for_each(|card| {
                    self.deck(seat).draw_exactly(card);
                    self.tell(seat, Deed::Draw, card);
                }),
            }
        }
        self.begin_turn(Seat::FIRST);
        self.play_on();
    }

    #[inline]
    fn lay_out_supply(&mut self, deal: Deal) {
        let (game, cards, supply) = (self.game, self.cards, &mut self.state.supply);
        supply.clone_from(&game.fixed_supply);
        let mut pool: ArrayVec<Card, MAX_CARDS> = game.kingdom_pool.clone();
        kingdom::fill(
            &mut pool,
            supply.kinds(),
            game.random_piles,
            deal.shared(KINGDOM_STREAM),
            |card| {
                supply.set(card, cards.facts[card].pile);
            },
        );
        (self.state.piles, self.state.empty_piles) = (supply.kinds(), 0);
        self.announce(Happening::Kingdom(self.state.piles - cards.basic));
    }

    #[inline]
    pub(super) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        let (question, options) = (self.state.question, self.state.options);
        if self.state.outcome.is_some() {
            return Err(Fault::Illegal);
        }
        match (question.decision, chosen) {
            (Decision::Buy, Move::Buy(card)) if options.contains(card) => self.buy(card),
            (Decision::Buy, Move::Pass) => self.state.turn.buys = 0,
            (Decision::Play, Move::Pass) => self.begin_buying(),
            _ => {
                if !self.answer_a_card(chosen)? {
                    return Ok(());
                }
            }
        }
        self.play_on();
        Ok(())
    }

    /// Plays an Action, or answers one. Gives whether all cards have then been resolved.
    #[inline(never)]
    fn answer_a_card(&mut self, chosen: Move) -> Result<bool, Fault> {
        let (question, options) = (self.state.question, self.state.options);
        let reply = match chosen.card() {
            Some(card) if options.contains(card) && question.decision.with(card) == chosen => {
                Reply::Card(card)
            }
            None if self.state.may_pass() => Reply::Pass,
            _ => return Err(Fault::Illegal),
        };
        if let (Decision::Play, Reply::Card(card)) = (question.decision, reply) {
            self.state.turn.actions -= 1;
            self.deck(question.seat).take_from_hand(card);
            self.put_in_play(card, 1)?;
            return self.resolve(Reply::NotAsked);
        }
        self.resolve(reply)
    }

    /// Goes through the phases until someone has a choice, or the game is over.
    #[inline]
    pub(super) fn play_on(&mut self) {
        loop {
            if self.state.turn.buys == 0 {
                self.clean_up();
                self.state.outcome = self.outcome();
                if self.state.outcome.is_some() {
                    return;
                }
                self.begin_turn(self.state.turn.seat.next(self.game.settings.players));
            }
            let seat = self.state.turn.seat;
            if !self.state.turn.is_buying {
                let play = Question::may(seat, Decision::Play, Zone::Hand, self.cards.actions);
                if self.state.turn.actions > 0 && self.ask(play) {
                    return;
                }
                self.begin_buying();
            }
            let affordable = self.cards.costing_up_to(self.state.turn.coins);
            if self.ask(Question::may(seat, Decision::Buy, Zone::Supply, affordable)) {
                return;
            }
            self.state.turn.buys = 0;
        }
    }

    /// Puts a question, and gives whether the player must be waited for.
    #[inline(always)]
    pub(super) fn ask(&mut self, question: Question) -> bool {
        self.state.question = question;
        self.state.options = self.state.options_of(question);
        self.state.forced_answer().is_none() || self.game.asking == Asking::Everything
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn::of(seat);
        self.state.turns += 1;
        self.state.players[seat].turns += 1;
        self.announce(Happening::TurnBegan { seat, turn: self.state.players[seat].turns });
    }

    /// Plays all Treasures: holding one back never gains anything but secrecy.
    #[inline]
    fn begin_buying(&mut self) {
        let (cards, seat) = (self.cards, self.state.turn.seat);
        self.state.turn.is_buying = true;
        self.state.turn.coins += self.deck(seat).hand().map(|card| cards.money(card)).sum::<u32>();
        if !(self.state.bonuses.on | cards.treasures_with_buys).is_empty() {
            self.add_treasure_extras();
        }
        self.tell_of_hand(seat, Deed::Play, |card| cards.treasures.contains(card));
        let Turn { coins, buys, .. } = self.state.turn;
        self.announce(Happening::BuyingBegan { seat, coins, buys });
    }

    #[inline(never)]
    fn add_treasure_extras(&mut self) {
        let state = &mut *self.state;
        let deck = &state.players[state.turn.seat].deck;
        for card in (state.bonuses.on & deck.hand_kinds()).iter() {
            state.turn.coins += state.bonuses.coins[card];
        }
        for card in deck.hand().filter(|&card| self.cards.treasures_with_buys.contains(card)) {
            state.turn.buys += self.cards.profile(card).buys;
        }
        self.take_bonuses();
    }

    #[inline]
    fn take_bonuses(&mut self) {
        let bonuses = &mut self.state.bonuses;
        std::mem::take(&mut bonuses.on).iter().for_each(|card| bonuses.coins[card] = 0);
    }

    #[inline]
    fn buy(&mut self, card: Card) {
        let seat = self.state.turn.seat;
        self.state.turn.buys -= 1;
        self.state.turn.coins -= self.cards.cost(card);
        self.take_from_supply(card);
        self.receive(seat, card, Destination::Discards);
        self.tell(seat, Deed::Buy, card);
    }

    #[inline]
    fn clean_up(&mut self) {
        let seat = self.state.turn.seat;
        let totals = &self.state.players[seat].totals;
        self.announce(Happening::TurnEnded {
            seat,
            points: totals.points(self.cards),
            deck_size: totals.size,
        });
        let deck = &mut self.state.players[seat].deck;
        deck.discard_hand();
        self.state.in_play.drain(|card| deck.discard(card));
        // The new hand's Treasures are not in play.
        self.state.turn.is_buying = false;
        self.draw(seat, HAND_SIZE);
    }

    /// The outcome, if the turn that has just ended was the last.
    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let state = &*self.state;
        let players = self.game.settings.players;
        let emptied = state.piles - state.supply.kinds();
        let ending = if !(emptied & self.cards.game_enders).is_empty() {
            BY_PROVINCES
        } else if state.empty_piles >= EMPTY_PILES_TO_END {
            BY_PILES
        } else if state.turns >= self.game.settings.max_turns {
            return Some(Outcome::new(Seat::all(players).collect(), Ending::Unfinished));
        } else {
            return None;
        };
        Some(Outcome::new(self.winners(), ending))
    }

    /// Most points wins, and then fewest turns.
    fn winners(&self) -> Seats {
        let seats = Seat::all(self.game.settings.players);
        let mut merits = BySeat::<(i32, i64)>::default();
        for seat in seats.clone() {
            let player = &self.state.players[seat];
            merits[seat] = (player.totals.points(self.cards), -i64::from(player.turns));
        }
        let best = seats.clone().map(|seat| merits[seat]).max();
        seats.filter(|&seat| Some(merits[seat]) == best).collect()
    }
}
