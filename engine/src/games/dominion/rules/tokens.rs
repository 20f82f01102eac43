//! What tokens do, and how they move.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply, numbers};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::Gift;
use crate::games::dominion::cards::effect::{Amount, Filter, Label, Pile};
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Board, Frame, Holder, Question, Zone};
use crate::games::dominion::{Cards, Decision, Dominion};
use crate::{Card, CardSet, Observer, Seat};

/// The coins that the token `minus_cost` takes off.
const DISCOUNT: u32 = 2;

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Gives a player tokens, or below 0 takes them.
    pub(crate) fn hand_out(&mut self, seat: Seat, label: Label, count: i32) {
        let seat = if label == Label::DEBT { self.state.gainer(seat) } else { seat };
        let (state, gained) = (&mut *self.state, count.max(0) as u32);
        match label {
            Label::VICTORY => {
                state.players[seat].totals.add_tokens(gained);
                state.apparent.iter_mut().for_each(|apparent| apparent[seat].add_tokens(gained));
            }
            Label::DEBT => {
                state.players[seat].debt = state.players[seat].debt.saturating_add_signed(count);
            }
            _ => state.add_tokens(Holder::Seat(seat), label, count),
        }
        if count > 0 || count < 0 && label != Label::VICTORY {
            self.announce(Happening::Tokens { seat, label, count });
        }
    }

    pub(super) fn holds_token(&self, seat: Seat, label: Label) -> bool {
        self.state.tokens.of(Holder::Seat(seat), label) > 0
    }

    /// Gives whether the player had one.
    pub(super) fn give_up_token(&mut self, seat: Seat, label: Label) -> bool {
        let had_one = self.holds_token(seat, label);
        self.hand_out(seat, label, -i32::from(had_one));
        had_one
    }

    /// Notes that the active player has just got so many coins, of which a token may take one.
    #[inline(always)]
    pub(super) fn note_earnings(&mut self, coins: u32) {
        if self.state.pace.is_intricate && coins > 0 {
            self.pay_toll();
        }
    }

    #[inline(never)]
    fn pay_toll(&mut self) {
        let is_due = self.give_up_token(self.state.turn.seat, Label::MINUS_COIN);
        self.state.turn.coins -= u32::from(is_due);
    }

    /// Turns one of the active player's Coffers into a coin.
    pub(super) fn spend_a_token(&mut self) {
        self.hand_out(self.state.turn.seat, Label::COFFERS, -1);
        self.state.turn.coins = self.state.turn.coins.saturating_add(1);
        self.pay_toll();
    }

    /// Gives what a player's tokens on a pile give, before a card of it acts.
    #[inline(never)]
    pub(super) fn honour_tokens(&mut self, seat: Seat, card: Card) {
        let pile = Holder::Placed(seat, Board::head_of(card, self.cards));
        let [cards, actions, buys, coins] =
            [Label::PLUS_CARD, Label::PLUS_ACTION, Label::PLUS_BUY, Label::PLUS_COIN]
                .map(|label| self.state.tokens.of(pile, label) as u16);
        self.give(seat, Gift { cards, actions, buys, coins });
    }

    /// Moves a player's own token to the pile of a card.
    pub(super) fn place_token(&mut self, seat: Seat, label: Label, card: Card) {
        let is_felt = label == Label::MINUS_COST && seat == self.state.turn.seat;
        if is_felt {
            self.state.discount_by_token(false, self.cards);
        }
        let is_it =
            |holder, it| it == label && matches!(holder, Holder::Placed(owner, _) if owner == seat);
        self.state.tokens.retain(|holder, it| !is_it(holder, it));
        self.state.add_tokens(Holder::Placed(seat, Board::head_of(card, self.cards)), label, 1);
        if is_felt {
            self.state.discount_by_token(true, self.cards);
        }
        self.tell(seat, Deed::Place(label), card);
    }

    /// Gives whether that could be done in full.
    pub(super) fn put_on_pile(
        &mut self,
        amount: &Amount,
        label: Label,
        pile: Pile,
        frame: &Frame,
    ) -> bool {
        let now = self.reckon(frame);
        let (change, Some(pile)) = (now.amount(amount), now.pile(pile)) else { return false };
        let has_enough = self.state.tokens.of(pile, label) as i32 + change >= 0;
        self.state.add_tokens(pile, label, change);
        has_enough
    }

    pub(super) fn collect(
        &mut self,
        most: Option<&Amount>,
        label: Label,
        pile: Pile,
        frame: &Frame,
    ) {
        let now = self.reckon(frame);
        let Some(pile) = now.pile(pile) else { return };
        let there = self.state.tokens.of(pile, label);
        let count = most.map_or(there, |most| now.count(most).min(there)) as i32;
        self.state.add_tokens(pile, label, -count);
        self.hand_out(frame.target, label, count);
    }

    pub(super) fn mark_at_random(&mut self, filter: &Filter, label: Label, frame: &Frame) {
        let piles = self.piles_among(self.reckon(frame).matching(filter));
        let chosen = self.game.kingdom.chosen_for(label).and_then(|id| self.cards.find(id));
        let by_luck = piles.iter().nth(self.state.stock.luck.below(piles.len().max(1)));
        if let Some(card) = chosen.or(by_luck) {
            self.state.add_tokens(Board::pile_holder(card, self.cards), label, 1);
            self.tell(frame.target, Deed::Mark(label, 1), card);
        }
    }

    /// The supply piles whose first card is among these, each by its top card.
    pub(super) fn piles_among(&self, among: CardSet) -> CardSet {
        let is_meant = |&top: &Card| among.contains(Board::head_of(top, self.cards));
        self.state.piles.iter().filter(is_meant).collect()
    }

    /// `count` is how many have bid or passed, and `wanted` which of them bid most.
    pub(super) fn auction(&mut self, most: u8, frame: &mut Frame, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => (frame.count, frame.number) = (0, 0),
            Reply::Pass => {}
            Reply::Card(bid) => {
                (frame.number, frame.wanted) = (bid.index() as u16 + 1, frame.count);
                self.announce(Happening::Bid { seat: frame.target, bid: frame.number });
            }
        }
        if usize::from(frame.count) < self.players() {
            (frame.count, frame.target) = (frame.count + 1, frame.target.next(self.players()));
            let bids = numbers(most.into()) - numbers(frame.number.into());
            return self.ask(Question::may(frame.target, Decision::Choose, Zone::Nowhere, bids));
        }
        frame.is_done = frame.number > 0;
        for _ in 0..frame.wanted * u16::from(frame.is_done) {
            frame.target = frame.target.next(self.players());
        }
        Flow::Done
    }
}

impl Board {
    /// Lets the active player's token lower the costs of its pile, or stop doing so.
    pub(crate) fn discount_by_token(&mut self, is_on: bool, cards: &Cards) {
        let Some(head) = self.tokens.placed(self.turn.seat, Label::MINUS_COST) else { return };
        for card in self.pile_of(head, cards).iter() {
            let off = self.ledger.discounts.of(card);
            let off = if is_on { off + DISCOUNT } else { off.saturating_sub(DISCOUNT) };
            self.ledger.discounts.set(card, off as u16);
        }
    }
}
