//! Set-up, the phases of a turn, and the end of the game.

use super::dealer::Dealer;
use super::resolve::Reply;
use crate::games::dominion::cards::{CardsExt, HandValue};
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{HAND_SIZE, Question, State, Turn, Zone};
use crate::games::dominion::{Cards, Decision, Destination, Dominion, Move};
use crate::{Asking, BySeat, Card, Deal, Ending, Fault, Observer, Outcome, Seat, Seats};

pub(crate) const ENDINGS: &[&str] = &["provinces", "piles"];
const BY_PROVINCES: Ending = Ending::ByRule(0);
const BY_PILES: Ending = Ending::ByRule(1);
pub(crate) const EMPTY_PILES_TO_END: u32 = 3;
const KINGDOM_STREAM: u8 = 0;

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline]
    pub(crate) fn set_up(&mut self, deal: Deal) {
        self.lay_out_supply(deal);
        let state = &mut *self.state;
        (state.outcome, state.turns) = (None, 0);
        state.stack.clear();
        for zone in
            [&mut state.in_play, &mut state.aside, &mut state.trash, &mut state.just_trashed]
        {
            zone.clear();
        }
        state.bonuses.clear();

        for seat in Seat::all(self.game.settings.players) {
            let player = &mut self.state.players[seat];
            player.totals.clone_from(&self.game.starting_totals);
            (player.hand_value, player.turns) = (HandValue::default(), 0);
            player.deck.reset(&self.cards.starting_deck, deal.seat(seat));
            match self.game.settings.first_hands[seat] {
                None => self.draw(seat, HAND_SIZE),
                Some(hand) => hand.into_iter().for_each(|card| self.draw_exactly(seat, card)),
            }
        }
        self.begin_turn(Seat::FIRST);
        self.offer_actions(Seat::FIRST);
    }

    #[inline]
    pub(crate) fn lay_out_supply(&mut self, deal: Deal) {
        let (game, cards, supply) = (self.game, self.cards, &mut self.state.supply);
        supply.clone_from(&game.fixed_supply);
        let luck = deal.shared(KINGDOM_STREAM);
        for card in game.kingdom_pool.pick(game.random_piles, supply.kinds(), luck).iter() {
            supply.set(card, cards.facts[card].pile);
        }
        (self.state.piles, self.state.empty_piles) = (supply.kinds(), 0);
        self.announce(Happening::Kingdom(self.state.piles - cards.basic));
    }

    /// Answers the question of the Buy phase.
    #[inline(always)]
    pub(crate) fn answer_buy(&mut self, chosen: Move) -> Result<(), Fault> {
        let seat = self.state.turn.seat;
        match chosen {
            Move::Buy(card) if self.state.options.contains(card) => self.buy(seat, card),
            Move::Pass => self.state.turn.buys = 0,
            _ => return Err(Fault::Illegal),
        }
        if self.state.turn.buys > 0 {
            self.offer_buys(seat);
        } else {
            self.end_turn(seat);
        }
        Ok(())
    }

    /// Answers the question of the Action phase.
    #[inline(never)]
    pub(crate) fn answer_play(&mut self, chosen: Move) -> Result<(), Fault> {
        let seat = self.state.turn.seat;
        let card = match chosen {
            Move::Play(card) if self.state.options.contains(card) => card,
            Move::Pass => {
                self.begin_buying(seat);
                return Ok(());
            }
            _ => return Err(Fault::Illegal),
        };
        self.state.turn.actions -= 1;
        self.take_from_hand(seat, card);
        let frame = self.put_in_play(card, 1)?;
        if !self.cards.plain.contains(card) {
            return self.resolve(frame, Reply::NotAsked);
        }
        self.carry_out_plain(seat, card);
        self.offer_actions(seat);
        Ok(())
    }

    /// Answers the question of a card that is being played.
    #[inline(never)]
    pub(crate) fn answer_a_card(&mut self, chosen: Move) -> Result<(), Fault> {
        let (question, options) = (self.state.question, self.state.options);
        let reply = match chosen.card() {
            Some(card) if options.contains(card) && question.decision.with(card) == chosen => {
                Reply::Card(card)
            }
            None if self.state.may_pass() => Reply::Pass,
            _ => return Err(Fault::Illegal),
        };
        let frame = self.state.stack.pop().expect("a card has asked");
        self.resolve(frame, reply)
    }

    /// Asks for an Action, or goes on to the Buy phase if none can be played.
    #[inline(always)]
    pub(crate) fn offer_actions(&mut self, seat: Seat) {
        let may_have_one = self.state.players[seat].hand_value.has_action()
            || self.game.asking == Asking::Everything;
        if may_have_one && self.state.turn.actions > 0 {
            self.put(Question::may(seat, Decision::Play, Zone::Hand, self.cards.actions));
        } else {
            self.begin_buying(seat);
        }
    }

    /// Asks for a card to buy. It is asked even if none is affordable, which takes an empty Copper
    /// pile, so that no call plays more than one turn.
    #[inline(always)]
    pub(crate) fn offer_buys(&mut self, seat: Seat) {
        let affordable = self.cards.costing_up_to(self.state.turn.coins);
        self.put(Question::may(seat, Decision::Buy, Zone::Supply, affordable));
    }

    #[inline(always)]
    fn end_turn(&mut self, seat: Seat) {
        self.clean_up(seat);
        if self.state.empty_piles > 0 || self.state.turns >= self.game.settings.max_turns {
            self.state.outcome = self.state.outcome_now(self.game);
            if self.state.outcome.is_some() {
                return;
            }
        }
        let next = seat.next(self.game.settings.players);
        self.begin_turn(next);
        self.offer_actions(next);
    }

    #[inline(always)]
    fn put(&mut self, question: Question) {
        self.state.question = question;
        self.state.options = self.state.options_of(question);
    }

    /// Puts a question, and gives whether the player must be waited for.
    #[inline(always)]
    pub(crate) fn ask(&mut self, question: Question) -> bool {
        self.put(question);
        self.state.forced_answer().is_none() || self.game.asking == Asking::Everything
    }

    #[inline]
    pub(crate) fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn::of(seat);
        self.state.turns += 1;
        self.state.players[seat].turns += 1;
        self.announce(Happening::TurnBegan { seat, turn: self.state.players[seat].turns });
    }

    /// Plays all Treasures: holding one back never gains anything but secrecy.
    #[inline(always)]
    pub(crate) fn begin_buying(&mut self, seat: Seat) {
        let cards = self.cards;
        self.state.turn.is_buying = true;
        self.state.turn.coins += self.state.players[seat].hand_value.money();
        if !(self.state.bonuses.on | cards.treasures_with_buys).is_empty() {
            self.state.add_treasure_extras(cards);
        }
        self.tell_of_hand(seat, Deed::Play, |card| cards.treasures.contains(card));
        let Turn { coins, buys, .. } = self.state.turn;
        self.announce(Happening::BuyingBegan { seat, coins, buys });
        self.offer_buys(seat);
    }

    #[inline(always)]
    fn buy(&mut self, seat: Seat, card: Card) {
        self.state.turn.buys -= 1;
        self.state.turn.coins -= self.cards.cost(card);
        self.take_from_supply(card);
        self.receive(seat, card, Destination::Discards);
        self.tell(seat, Deed::Buy, card);
    }

    #[inline(always)]
    fn clean_up(&mut self, seat: Seat) {
        self.tell_of_score(seat);
        let player = &mut self.state.players[seat];
        player.deck.discard_hand();
        player.hand_value = HandValue::default();
        self.state.in_play.drain(|card| player.deck.discard(card));
        // The new hand's Treasures are not in play.
        self.state.turn.is_buying = false;
        self.draw(seat, HAND_SIZE);
    }
}

impl State {
    #[inline(never)]
    fn add_treasure_extras(&mut self, cards: &Cards) {
        let deck = &self.players[self.turn.seat].deck;
        for card in (self.bonuses.on & deck.hand_kinds()).iter() {
            self.turn.coins += self.bonuses.coins[card];
        }
        for card in deck.hand().filter(|&card| cards.treasures_with_buys.contains(card)) {
            self.turn.buys += cards.gist(card).buys;
        }
        self.bonuses.clear();
    }

    /// The outcome, if the turn that has just ended was the last.
    #[inline(never)]
    fn outcome_now(&self, game: &Dominion) -> Option<Outcome> {
        let emptied = self.piles - self.supply.kinds();
        let ending = if !(emptied & game.cards().game_enders).is_empty() {
            BY_PROVINCES
        } else if self.empty_piles >= EMPTY_PILES_TO_END {
            BY_PILES
        } else if self.turns >= game.settings.max_turns {
            let everyone = Seat::all(game.settings.players).collect();
            return Some(Outcome::new(everyone, Ending::Unfinished));
        } else {
            return None;
        };
        Some(Outcome::new(self.winners(game), ending))
    }

    /// Most points wins, and then fewest turns.
    fn winners(&self, game: &Dominion) -> Seats {
        let seats = Seat::all(game.settings.players);
        let mut merits = BySeat::<i64>::default();
        for seat in seats.clone() {
            let player = &self.players[seat];
            let points = i64::from(player.totals.points(game.cards()));
            merits[seat] = (points << 32) - i64::from(player.turns);
        }
        let best = seats.clone().map(|seat| merits[seat]).max();
        seats.filter(|&seat| Some(merits[seat]) == best).collect()
    }
}
