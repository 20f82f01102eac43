//! Purchases in a game whose cards can change them.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply, Waits, numbers};
use crate::deckbuilding::Visibility::Public;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::DELIVERY;
use crate::games::dominion::cards::cost::Cost;
use crate::games::dominion::cards::effect::{Destination, LARGEST, Label, Occasion};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Board, Cause, Frame, Holder, Question, Task, Tracked, Zone};
use crate::games::dominion::{Cards, Decision, Dominion};
use crate::{Card, CardSet, Fault, Observer, Seat};

impl Board {
    /// The coins that the active player can spend, Coffers included, unless Debt takes more.
    #[inline(always)]
    pub(crate) fn means(&self) -> Option<u32> {
        if !self.pace.is_intricate {
            return Some(self.turn.coins);
        }
        self.turn
            .coins
            .saturating_add(self.savings())
            .checked_sub(self.players[self.turn.seat].debt)
    }

    /// Whether the player who is asked may spend a Coffers token in place of an answer.
    pub(crate) fn may_spend(&self) -> bool {
        self.stack.is_empty() && self.tokens.of(Holder::Seat(self.turn.seat), Label::COFFERS) > 0
    }

    /// Whether they may repay a Debt token in place of an answer.
    pub(crate) fn may_repay(&self) -> bool {
        self.stack.is_empty() && self.turn.coins.min(self.players[self.turn.seat].debt) > 0
    }

    /// The top cards of the supply, and the Events.
    #[inline(always)]
    pub(crate) fn for_sale(&self, cards: &Cards) -> CardSet {
        self.supply.kinds() | (self.stock.landscapes & cards.of(Type::Event))
    }

    /// Those of these that the active player may buy and can pay for.
    #[inline(always)]
    fn affordable(&self, for_sale: CardSet, cards: &Cards, players: usize) -> CardSet {
        let Some(coins) = self.means() else { return CardSet::NONE };
        let open = if self.ledger.bars_cards { cards.of(Type::Event) } else { CardSet::ALL };
        let for_sale = (for_sale & open) - self.ledger.barred;
        let unusual = for_sale & (cards.with(Trait::Irregular) | self.ledger.discounts.kinds());
        let usual = (for_sale - unusual) & cards.costing_up_to(coins);
        usual | unusual.iter().filter(|&it| self.can_buy(it, coins, cards, players)).collect()
    }

    #[inline(never)]
    fn can_buy(&self, card: Card, coins: u32, cards: &Cards, players: usize) -> bool {
        let (coins, potions) =
            (coins.min(LARGEST as u32) as i32, self.ledger.potions.min(255) as u8);
        let definition = cards.definition(card);
        let is_barred = || {
            self.as_played(card, cards, players, |now| {
                let barring = definition.barred_by.as_ref().map(|it| now.matching(it));
                barring.is_some_and(|it| !(it & self.in_play.kinds()).is_empty())
                    || definition.barred_if.as_ref().is_some_and(|it| now.amount(it) != 0)
            })
        };
        self.cost(card, cards, players).is_up_to(Cost { coins, potions, debt: u8::MAX })
            && !is_barred()
    }
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Asks for a card or an Event if a Buy is left.
    #[inline(always)]
    pub(super) fn offer_lively_buys(&mut self, seat: Seat) -> bool {
        if self.state.turn.buys == 0 {
            return false;
        }
        let (state, cards) = (&*self.state, self.cards);
        let affordable = state.affordable(state.for_sale(cards), cards, self.players());
        self.put(Question::may(seat, Decision::Buy, Zone::Nowhere, affordable));
        true
    }

    /// Repays as much Debt as the coins allow, up to `most`.
    #[inline(always)]
    pub(super) fn repay(&mut self, most: u32) {
        let seat = self.state.turn.seat;
        let repaid = self.state.turn.coins.min(self.state.players[seat].debt).min(most);
        if repaid > 0 {
            self.state.turn.coins -= repaid;
            self.state.players[seat].debt -= repaid;
            self.announce(Happening::Tokens { seat, label: Label::DEBT, count: -(repaid as i32) });
        }
    }

    /// Pays coins that are within the player's means, after any Debt.
    #[inline(always)]
    fn pay(&mut self, coins: u32) {
        if self.state.pace.is_intricate {
            while self.state.turn.coins < coins + self.state.players[self.state.turn.seat].debt {
                self.spend_a_token();
            }
            self.repay(u32::MAX);
        }
        self.state.turn.coins -= coins;
    }

    #[inline(always)]
    fn pay_for(&mut self, card: Card) {
        let (seat, cost) =
            (self.state.turn.seat, self.state.cost(card, self.cards, self.players()));
        self.pay(cost.coins as u32);
        self.state.ledger.potions -= u32::from(cost.potions);
        self.tell(seat, Deed::Buy, card);
        if cost.debt > 0 {
            self.hand_out(seat, Label::DEBT, cost.debt.into());
        }
    }

    #[inline(always)]
    pub(super) fn buy_lively(&mut self, card: Card) -> Waits {
        self.state.turn.buys -= 1;
        self.pay_for(card);
        let needs_a_frame = self.state.pace.is_careful
            && (self.cards.of(Type::Event).contains(card)
                || self.cards.definition(card).can_be_overpaid
                || self.is_awaited(Occasion::Buys, Some(card)));
        if !needs_a_frame {
            self.deliver(card);
            return Ok(false);
        }
        let mut frame = self.purchase_frame(card)?;
        self.resolve(&mut frame, Reply::NotAsked)
    }

    /// What follows once a card or an Event has been paid for.
    pub(super) fn purchase_frame(&mut self, card: Card) -> Result<Frame, Fault> {
        self.count_play(card)?;
        let is_event = self.cards.of(Type::Event).contains(card);
        if is_event {
            self.state.ledger.played.add(card);
        }
        let start = if is_event { self.cards.facts[card].start } else { DELIVERY };
        let frame = Frame::new(Task::Ability, start, self.state.turn.seat, Tracked::nowhere(card));
        Ok(Frame { aside: self.state.new_serial(), ..frame })
    }

    pub(super) fn overpay(&mut self, is_in_potions: bool, frame: &Frame, reply: Reply) -> Flow {
        let (seat, ledger) = (frame.owner, &mut self.state.ledger);
        match reply {
            _ if !self.cards.definition(frame.this.card).can_be_overpaid => {}
            Reply::NotAsked => {
                let most = if is_in_potions {
                    ledger.potions
                } else {
                    ledger.overpaid = Cost::default();
                    self.state.means().unwrap_or(0)
                };
                if most > 0 {
                    return self.ask(Question::may(
                        seat,
                        Decision::Choose,
                        Zone::Nowhere,
                        numbers(most),
                    ));
                }
            }
            Reply::Card(number) => {
                let (more, mut cost) = (number.index() as u8 + 1, Cost::default());
                if is_in_potions {
                    (ledger.overpaid.potions, cost.potions) = (more, more);
                    ledger.potions -= u32::from(more);
                } else {
                    (ledger.overpaid.coins, cost.coins) = (more.into(), more.into());
                    self.pay(more.into());
                }
                self.announce(Happening::Overpaid { seat, cost });
            }
            Reply::Pass => {}
        }
        Flow::Done
    }

    /// Gains a card that has been paid for, if it is still to be had.
    #[inline(never)]
    pub(super) fn deliver(&mut self, card: Card) {
        if self.state.supply.kinds().contains(card) {
            self.tap(card);
            self.take_from_pile(card);
        } else if self.state.stock.offered.contains(card) {
            self.state.stock.offered = self.state.stock.offered - CardSet::of(card);
        } else {
            return;
        }
        self.gain(self.state.turn.seat, card, (Destination::Discards, 0), Cause::Bought);
    }

    pub(super) fn open_market(&mut self, count: u8, frame: &Frame) {
        for _ in 0..count {
            let Some(card) = self.state.stock.offer() else { break };
            self.tell(frame.target, Deed::Show(Public), card);
        }
    }

    pub(super) fn buy_from_market(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked if frame.stage == 0 => {
                let affordable =
                    self.state.affordable(self.state.stock.offered, self.cards, self.players());
                self.ask(Question::may(frame.target, Decision::Buy, Zone::Nowhere, affordable))
            }
            Reply::Card(card) => {
                frame.stage = 1;
                self.pay_for(card);
                Flow::Buy(card)
            }
            _ => Flow::Done,
        }
    }

    pub(super) fn close_market(&mut self, frame: &Frame, reply: Reply) -> Flow {
        let stock = &mut self.state.stock;
        if let Reply::Card(card) = reply {
            stock.offered = stock.offered - CardSet::of(card);
            stock.under_market.push(card);
        }
        match stock.offered {
            CardSet::NONE => Flow::Done,
            left => self.ask(Question::must(frame.target, Decision::PutBack, Zone::Nowhere, left)),
        }
    }
}
