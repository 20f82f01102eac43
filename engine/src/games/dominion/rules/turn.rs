//! The phases of a plain turn, and the end of the game.

use super::dealer::Dealer;
use super::resolve::Reply;
use crate::deckbuilding::Visibility::Public;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::Occasion;
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Board, HAND_SIZE, Phase, Player, Question, Turn, Zone};
use crate::games::dominion::{Cards, Decision, Dominion, Move};
use crate::{Asking, BySeat, Card, Ending, Fault, Observer, Outcome, Seat, Seats};

pub(crate) const ENDINGS: &[&str] = &["provinces", "piles"];
const BY_PROVINCES: Ending = Ending::ByRule(0);
const BY_PILES: Ending = Ending::ByRule(1);
pub(crate) const EMPTY_PILES_TO_END: u32 = 3;

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Answers a question in a game that is not lively. All but the effects of cards is done here,
    /// in the caller's registers.
    #[inline(always)]
    pub(crate) fn answer_plainly(&mut self, chosen: Move) -> Result<(), Fault> {
        let (mut seat, options) = (self.state.turn.seat, self.state.options);
        match (self.state.question.decision, chosen) {
            (Decision::Buy, _) => {
                match chosen {
                    Move::Buy(card) if options.admits(card) => self.buy(seat, card),
                    Move::Pass => self.state.turn.buys = 0,
                    _ => return Err(Fault::Illegal),
                }
                if self.state.turn.buys > 0 {
                    self.offer_buys(seat);
                    return Ok(());
                }
                self.clean_up(seat);
                if self.has_ended() {
                    return Ok(());
                }
                seat = seat.next(self.players());
                self.begin_turn(seat);
            }
            (Decision::Play, Move::Play(card))
                if (options & self.cards.with(Trait::Plain)).admits(card) =>
            {
                self.state.turn.actions -= 1;
                self.lay_down(seat, card);
                self.tell(seat, Deed::Play, card);
                self.count_play(card)?;
                let gift = self.cards.facts[card].gift;
                self.state.turn.receive(gift);
                self.draw_plainly(seat, gift.cards.into());
            }
            (Decision::Play, _) => return self.aside().answer_play(chosen),
            _ => return self.aside().answer_a_card(chosen),
        }
        self.offer_actions(seat);
        Ok(())
    }

    #[inline(always)]
    fn clean_up(&mut self, seat: Seat) {
        self.tell_of_score(seat);
        self.state.players[seat].discard_hand();
        self.discard_what_is_in_play(seat);
        self.draw_plainly(seat, HAND_SIZE);
    }

    #[inline(always)]
    fn lay_down(&mut self, seat: Seat, card: Card) {
        self.take_from_hand(seat, card);
        self.state.in_play.add(card);
    }

    /// Answers the question of the Action phase.
    #[inline(never)]
    pub(crate) fn answer_play(&mut self, chosen: Move) -> Result<(), Fault> {
        let seat = self.state.turn.seat;
        match chosen {
            Move::Play(card) if self.state.options.admits(card) => {
                self.state.turn.actions -= 1;
                if self.play_from_hand(seat, card)? {
                    return Ok(());
                }
            }
            Move::Pass if self.state.pace.is_lively => self.stop_playing(),
            Move::Pass => {
                self.begin_buying(seat);
                return Ok(());
            }
            _ => return Err(Fault::Illegal),
        }
        self.go_on()
    }

    /// Gives whether a player must be waited for.
    #[inline(always)]
    pub(super) fn play_from_hand(&mut self, seat: Seat, card: Card) -> Result<bool, Fault> {
        self.lay_down(seat, card);
        let is_awaited =
            self.state.pace.is_intricate && self.is_awaited(Occasion::Begins, Some(card));
        if !self.cards.with(Trait::Plain).contains(card) || is_awaited {
            let this = self.track(seat, card, Zone::Play);
            return self.play(this);
        }
        self.note_play(seat, card, Deed::Play)?;
        let gift = self.cards.facts[card].gift;
        self.state.turn.receive(gift);
        self.draw(seat, gift.cards.into());
        if self.state.pace.is_careful {
            self.note_earnings(gift.coins.into());
            if self.is_awaited(Occasion::Plays, Some(card)) {
                let it = self.track(seat, card, Zone::Play);
                self.raise_about(Occasion::Plays, seat, Some(it));
            }
        }
        Ok(false)
    }

    /// Answers the question of a card or an ability.
    #[inline(never)]
    pub(crate) fn answer_a_card(&mut self, chosen: Move) -> Result<(), Fault> {
        let (question, options) = (self.state.question, self.state.options);
        let reply = match chosen.option_in(question.decision) {
            Some(card) if options.admits(card) => Reply::Card(card),
            None if chosen == Move::Pass && self.state.may_pass() => Reply::Pass,
            _ => return Err(Fault::Illegal),
        };
        let mut frame = *self.state.stack.last().expect("a card has asked");
        self.state.stack.pop();
        if self.resolve(&mut frame, reply)? { Ok(()) } else { self.go_on() }
    }

    /// Goes on with the turn, when the stack is empty.
    #[inline(always)]
    fn go_on(&mut self) -> Result<(), Fault> {
        if self.state.pace.is_lively {
            return self.go_on_lively();
        }
        self.offer_actions(self.state.turn.seat);
        Ok(())
    }

    /// Comes to a game's first question. Custom cards that loop before it leave the game unfinished.
    #[inline]
    pub(crate) fn take_up_turn(&mut self) {
        if self.state.turn.phase == Phase::Buys && !self.state.pace.is_lively {
            self.offer_buys(self.state.turn.seat);
        } else if self.go_on().is_err() {
            self.state.give_up(self.game.settings.players);
        }
    }

    /// Asks for an Action if the player may have one to play.
    #[inline(always)]
    pub(super) fn asks_for_action(&mut self, seat: Seat) -> bool {
        let held = self.state.kinds_in(seat, Zone::Hand) & self.cards.actions();
        let may_have_one = !held.is_empty() || self.game.asking == Asking::Everything;
        let asks = may_have_one && self.state.turn.actions > 0;
        if asks {
            self.put(Question::may(seat, Decision::Play, Zone::Hand, self.cards.actions()));
        }
        asks
    }

    #[inline(always)]
    fn offer_actions(&mut self, seat: Seat) {
        if !self.asks_for_action(seat) {
            self.begin_buying(seat);
        }
    }

    #[inline(always)]
    fn begin_buying(&mut self, seat: Seat) {
        self.play_hand_as_cash(seat);
        self.open_the_market(seat);
        self.offer_buys(seat);
    }

    /// Plays all Treasures, in a game where holding one back never gains anything but secrecy.
    #[inline(always)]
    pub(crate) fn play_hand_as_cash(&mut self, seat: Seat) {
        let (cards, turn) = (self.cards, &mut self.state.turn);
        turn.coins = turn.coins.saturating_add(self.state.players[seat].hand_value.money);
        if !(self.state.bonuses.on | cards.with(Trait::CashWithBuys)).is_empty() {
            self.state.add_treasure_extras(cards);
        }
        self.tell_of_hand(seat, Deed::Play, |card| cards.of(Type::Treasure).contains(card));
    }

    #[inline(always)]
    pub(crate) fn open_the_market(&mut self, seat: Seat) {
        self.state.turn.phase = Phase::Buys;
        let Turn { coins, buys, .. } = self.state.turn;
        self.announce(Happening::BuyingBegan { seat, coins, buys });
    }

    /// Asks for a card to buy. It is asked even if none is affordable, which takes an empty Copper
    /// pile, so that no call plays more than one turn.
    #[inline(always)]
    fn offer_buys(&mut self, seat: Seat) {
        let affordable = self.cards.costing_up_to(self.state.turn.coins);
        self.put(Question::may(seat, Decision::Buy, Zone::Supply, affordable));
    }

    #[inline(always)]
    fn buy(&mut self, seat: Seat, card: Card) {
        let (state, cards) = (&mut *self.state, self.cards);
        state.turn.buys -= 1;
        state.turn.coins -= cards.cost(card);
        state.turn.gained += 1;
        state.take_from_plain_pile(card, cards);
        state.players[seat].totals.add(card, cards);
        state.players[seat].discard(card, Public, cards);
        self.tell(seat, Deed::Buy, card);
    }

    /// The hand has been discarded.
    #[inline(always)]
    pub(super) fn discard_what_is_in_play(&mut self, seat: Seat) {
        let (player, cards) = (&mut self.state.players[seat], self.cards);
        self.state.in_play.drain(|card, copies| player.discard_openly(card, copies, cards));
        // The new hand's Treasures are not in play.
        self.state.turn.phase = Phase::CleanUp;
    }

    /// Ends the game if the turn that is just over was the last.
    #[inline(always)]
    pub(super) fn has_ended(&mut self) -> bool {
        if self.state.empty_piles > 0 || self.state.turns >= self.game.settings.max_turns {
            self.state.outcome = self.state.outcome_now(self.game, self.cards);
        }
        self.state.outcome.is_some()
    }

    #[inline]
    pub(crate) fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn::of(seat);
        self.state.turns += 1;
        self.state.players[seat].turns += 1;
        self.announce(Happening::TurnBegan { seat, turn: Some(self.state.players[seat].turns) });
    }
}

impl Board {
    /// Leaves the game unfinished.
    #[cold]
    pub(crate) fn give_up(&mut self, players: usize) {
        self.outcome = Some(Outcome::new(Seat::all(players).collect(), Ending::Unfinished));
    }

    #[inline(never)]
    fn add_treasure_extras(&mut self, cards: &Cards) {
        let (Player { deck, hand_value, .. }, turn) =
            (&self.players[self.turn.seat], &mut self.turn);
        for card in (self.bonuses.on & hand_value.kinds).iter() {
            turn.coins = turn.coins.saturating_add(self.bonuses.coins[card]);
        }
        for card in deck.hand().filter(|&card| cards.with(Trait::CashWithBuys).contains(card)) {
            turn.buys = turn.buys.saturating_add(cards.facts[card].gift.buys.into());
        }
        self.bonuses.clear();
    }

    /// The outcome, if the turn that has just ended was the last.
    #[inline(never)]
    fn outcome_now(&self, game: &Dominion, cards: &Cards) -> Option<Outcome> {
        let emptied = self.piles - self.supply.kinds();
        let ending = if !(emptied & cards.game_enders()).is_empty() {
            BY_PROVINCES
        } else if self.empty_piles >= EMPTY_PILES_TO_END {
            BY_PILES
        } else if self.turns >= game.settings.max_turns {
            let everyone = Seat::all(game.settings.players).collect();
            return Some(Outcome::new(everyone, Ending::Unfinished));
        } else {
            return None;
        };
        Some(Outcome::new(self.winners(game, cards), ending))
    }

    /// Most points wins, and then fewest turns.
    fn winners(&self, game: &Dominion, cards: &Cards) -> Seats {
        let seats = Seat::all(game.settings.players);
        let mut merits = BySeat::<i64>::default();
        for seat in seats.clone() {
            let points = i64::from(self.points(seat, game.settings.players, cards));
            merits[seat] = (points << 32) - i64::from(self.players[seat].turns);
        }
        let best = seats.clone().map(|seat| merits[seat]).max();
        seats.filter(|&seat| Some(merits[seat]) == best).collect()
    }
}
