//! The effects that pick no cards from a zone. One that asks is called again with the reply.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::{Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::Gift;
use crate::games::dominion::cards::effect::{Act, Amount, Filter, LARGEST, Label, Naming, Source};
use crate::games::dominion::cards::kinds::Id;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Frame, Holder, Question, Spot, Tracked, Zone};
use crate::games::dominion::{Decision, Dominion};
use crate::{BySeat, Card, CardSet, Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Outside one's turn, all but the cards are lost.
    #[inline(always)]
    pub(super) fn give(&mut self, seat: Seat, gift: Gift) {
        if seat == self.state.turn.seat {
            self.state.turn.receive(gift);
            self.note_earnings(gift.coins.into());
        }
        if gift.cards > 0 {
            self.draw_some(seat, gift.cards.into());
        }
    }

    #[inline(never)]
    pub(super) fn act(&mut self, act: &Act, frame: &mut Frame, reply: Reply) -> Flow {
        let (seat, is_active) = (frame.target, frame.target == self.state.turn.seat);
        frame.is_done = true;
        let count = |dealer: &Self, amount| dealer.reckon(frame).count(amount);
        match act {
            Act::Cards(amount) => self.draw_some(seat, count(self, amount) as usize),
            Act::Fill(size) => self.fill(seat, (*size).into()),
            Act::DrawShown => return self.draw_shown(frame),
            Act::Points(amount) => {
                self.hand_out(seat, Label::VICTORY, self.reckon(frame).amount(amount))
            }
            Act::Tokens(amount, label) => {
                self.hand_out(seat, *label, self.reckon(frame).amount(amount))
            }
            Act::TakeToken(label) => {
                frame.is_done = !self.holds_token(seat, *label);
                self.hand_out(seat, *label, frame.is_done.into());
            }
            Act::Flip(label) => {
                frame.is_done = self.holds_token(seat, *label);
                self.state.add_tokens(
                    Holder::Seat(seat),
                    *label,
                    if frame.is_done { -1 } else { 1 },
                );
                self.announce(Happening::Flipped { seat, label: *label, is_up: frame.is_done });
            }
            Act::PileTokens(amount, label, pile) => {
                frame.is_done = self.put_on_pile(amount, *label, *pile, frame)
            }
            Act::Collect(most, label, pile) => self.collect(most.as_ref(), *label, *pile, frame),
            Act::MarkAtRandom(filter, label) => self.mark_at_random(filter, *label, frame),
            Act::Auction(most) => return self.auction(*most, frame, reply),
            Act::Remember(amount) => frame.number = count(self, amount) as u16,
            Act::Focus => frame.basis = frame.it.map(|it| it.card),
            Act::Call => self.call(frame),
            Act::DiscardDeck => self.discard_deck(seat),
            Act::OpenMarket(count) => self.open_market(*count, frame),
            Act::CloseMarket => return self.close_market(frame, reply),
            Act::Cheaper(amount, filter) => self.cheapen(amount, filter, frame),
            Act::RevealTop(it) => return self.turn_up_until((it, CardSet::ALL), Public, frame),
            Act::LookAtTop(it) => return self.turn_up_until((it, CardSet::ALL), Private, frame),
            Act::LookAtBottom if self.awaits_shuffle(seat) => return Flow::Pause,
            Act::LookAtBottom => self.look_at_bottom(seat),
            Act::RevealUntil(amount, filter) => {
                let wanted = self.reckon(frame).matching(filter);
                return self.turn_up_until((amount, wanted), Public, frame);
            }
            Act::PutBack => self.put_back(seat),
            Act::Shuffle => self.shuffle_draw_pile(seat),
            Act::ShowHand => self.tell_of_hand(seat, Deed::Show(Public), |_| true),
            Act::Exchange(source, other) => self.exchange(*source, *other, frame),
            Act::PassAside => self.pass_aside(frame.aside),
            Act::Block => self.block(frame),
            Act::Expire => {
                self.state.waiting.retain(|it| it.serial != frame.origin || it.serial == 0)
            }
            Act::Insert => return self.insert(seat, reply),
            Act::DrawTo(size) => return self.draw_to(seat, *size, reply),
            Act::MayDiscardDeck => return self.may_discard_deck(frame, reply),
            Act::Name(naming) => return self.name(*naming, frame, reply),
            _ if !is_active => {}
            Act::BonusOnFirst(coins, treasure) => {
                let (bonuses, treasure) = (&mut self.state.bonuses, self.cards.find(*treasure));
                for treasure in treasure.into_iter() {
                    bonuses.on |= CardSet::of(treasure);
                    bonuses.coins[treasure] =
                        bonuses.coins[treasure].saturating_add((*coins).into());
                }
            }
            Act::Potions(amount) => {
                self.state.ledger.potions =
                    self.state.ledger.potions.saturating_add(count(self, amount))
            }
            Act::ExtraTurn(buys_cards) => self.await_extra_turn(*buys_cards, frame),
            Act::Possess => {
                self.state.ledger.next_possessor = Some(seat).filter(|_| self.players() > 1)
            }
            Act::BackToActions => {
                self.state.ledger.returns_to_actions |= self.state.turn.is_buying()
            }
            Act::BuyFromMarket => return self.buy_from_market(frame, reply),
            Act::NextHand(size) => self.state.ledger.next_hand = Some(*size),
            Act::ExtraCards(amount) => {
                self.state.ledger.extra_cards =
                    self.state.ledger.extra_cards.saturating_add(count(self, amount))
            }
            Act::Actions(amount) | Act::Buys(amount) | Act::Coins(amount) => {
                let change = self.reckon(frame).amount(amount);
                let counter = match act {
                    Act::Actions(_) => &mut self.state.turn.actions,
                    Act::Buys(_) => &mut self.state.turn.buys,
                    _ => &mut self.state.turn.coins,
                };
                *counter = counter.saturating_add_signed(change);
                self.note_earnings(if matches!(act, Act::Coins(_)) {
                    change.max(0) as u32
                } else {
                    0
                });
            }
        }
        Flow::Done
    }

    /// Does one that asks nothing.
    pub(crate) fn act_at_once(&mut self, act: &Act, frame: &mut Frame) {
        self.act(act, frame, Reply::NotAsked);
    }

    fn draw_shown(&mut self, frame: &mut Frame) -> Flow {
        let (seat, held) = (frame.target, self.deck(frame.target).hand().len());
        if !self.holds_token(seat, Label::MINUS_CARD) && self.awaits_shuffle(seat) {
            return Flow::Pause;
        }
        self.draw_some(seat, 1);
        frame.basis = self.deck(seat).hand().nth(held);
        frame.basis.into_iter().for_each(|card| self.tell(seat, Deed::Show(Public), card));
        Flow::Done
    }

    fn call(&mut self, frame: &mut Frame) {
        let this = frame.this;
        frame.is_done = self.state.still_has(this);
        if frame.is_done {
            self.withdraw(this.holder, this.card, this.zone, Public);
            self.note_moved(frame, this);
            frame.this = self.deposit(this.holder, this.card, Zone::Play, Public);
            self.tell(this.holder, Deed::Call, this.card);
        }
    }

    fn discard_deck(&mut self, seat: Seat) {
        self.state.players[seat].discard_draw_pile(self.cards);
        self.announce(Happening::DiscardedDeck(seat));
    }

    fn cheapen(&mut self, amount: &Amount, filter: &Filter, frame: &Frame) {
        let (coins, meant) =
            (self.reckon(frame).count(amount), self.reckon(frame).matching(filter));
        let discounts = &mut self.state.ledger.discounts;
        for card in ((meant & self.state.in_game) - self.cards.landscapes()).iter() {
            discounts.set(card, (discounts.of(card) + coins).min(LARGEST as u32) as u16);
        }
    }

    pub(super) fn revealed(&self) -> Zone {
        Zone::Loose(Spot::Revealed(self.depth()))
    }

    /// Returns to a deck what the frame in progress has revealed of it.
    pub(super) fn put_back(&mut self, seat: Seat) {
        self.cover_revealed(seat);
        while let Some(card) = self.state.kinds_in(seat, self.revealed()).first() {
            let visibility = self.withdraw(seat, card, self.revealed(), Private);
            self.deposit(seat, card, Zone::Deck, visibility);
            self.tell(seat, Deed::Topdeck(visibility), card);
        }
    }

    fn look_at_bottom(&mut self, seat: Seat) {
        // Taking the top card shuffles, where there is need.
        let top = if self.deck(seat).pile().len() == 0 { self.take_top(seat) } else { None };
        let bottom = self.state.players[seat].edit_draw_pile(|pile| {
            top.into_iter().for_each(|top| pile.insert(0, (top, None)));
            pile.pop()
        });
        bottom.into_iter().for_each(|(card, _)| self.show(seat, card, Private));
    }

    fn draw_to(&mut self, seat: Seat, size: u8, reply: Reply) -> Flow {
        if let Reply::Card(card) = reply {
            self.take_from_hand(seat, card);
            self.deposit(seat, card, self.revealed(), Public);
            self.tell(seat, Deed::SetAside(Public), card);
        }
        let held = self.deck(seat).hand().len();
        if held < size.into() {
            if self.awaits_shuffle(seat) {
                return Flow::Pause;
            }
            self.fill(seat, held + 1);
            if self.deck(seat).hand().len() > held {
                return self.ask(Question::may(
                    seat,
                    Decision::SetAside,
                    Zone::LastDrawn,
                    self.cards.actions(),
                ));
            }
        }
        Flow::Done
    }

    fn may_discard_deck(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        let (seat, this) = (frame.target, CardSet::of(frame.this.card));
        match reply {
            Reply::NotAsked => {
                return self.ask(Question::may(seat, Decision::DiscardDeck, Zone::Nowhere, this));
            }
            Reply::Pass => frame.is_done = false,
            Reply::Card(_) => self.discard_deck(seat),
        }
        Flow::Done
    }

    /// A pass stands for naming a card that is not in the game.
    fn name(&mut self, naming: Naming, frame: &mut Frame, reply: Reply) -> Flow {
        let card = match reply {
            Reply::NotAsked => {
                let is_for_others = matches!(naming, Naming::Bar | Naming::Note);
                let decision = if is_for_others { Decision::Forbid } else { Decision::Wish };
                let cards = self.state.in_game - self.cards.landscapes();
                return self.ask(Question::may(frame.target, decision, Zone::Nowhere, cards));
            }
            Reply::Pass => None,
            Reply::Card(card) => Some(card),
        };
        card.into_iter().for_each(|card| self.tell(frame.target, Deed::Name, card));
        match naming {
            Naming::Wish | Naming::Shun | Naming::Spare => frame.basis = card,
            Naming::Bar => self.state.ledger.barred |= card.into_iter().collect(),
            Naming::Note => self.state.ledger.named |= card.into_iter().collect(),
        }
        Flow::Done
    }

    /// The card that an exchange would return and the one that it would take, if it can be made.
    pub(super) fn exchanged(
        &self,
        source: Source,
        other: Id,
        frame: &Frame,
    ) -> Option<(Tracked, Card)> {
        let (state, cards) = (&*self.state, self.cards);
        let new = cards.find(other).filter(|&new| state.on_piles().contains(new));
        let is_owned =
            |zone| ![Zone::Trash, Zone::Loose(Spot::Mat(Label::TRASHED))].contains(&zone);
        let old = frame.tracked(source).flatten().filter(|&it| {
            state.still_has(it) && is_owned(it.zone) && state.has_pile(it.card, cards)
        });
        old.zip(new)
    }

    fn exchange(&mut self, source: Source, other: Id, frame: &mut Frame) {
        let Some((old, new)) = self.exchanged(source, other, frame) else {
            return frame.is_done = false;
        };
        self.withdraw(old.holder, old.card, old.zone, Public);
        self.disown(old.holder, old.card);
        self.withdraw(old.holder, new, Zone::Supply, Public);
        self.deposit(old.holder, old.card, Zone::Supply, Public);
        self.note_moved(frame, old);
        self.own(old.holder, new);
        frame.it = Some(self.deposit(old.holder, new, Zone::Discards, Public));
        self.tell(old.holder, Deed::Return, old.card);
        self.tell(old.holder, Deed::TakeInExchange, new);
    }

    /// What each player seems to own stays as it was.
    fn pass_aside(&mut self, serial: u16) {
        let (zone, players) = (Zone::Loose(Spot::Aside(serial)), self.players());
        let passed = BySeat::from_fn(|seat| self.state.kinds_in(seat, zone).first());
        for from in Seat::all(players) {
            let Some(card) = passed[from] else { continue };
            let to = from.others(players).find(|&other| passed[other].is_some()).unwrap_or(from);
            self.withdraw(from, card, zone, Private);
            self.state.players[from].totals.remove(card, self.cards);
            self.state.players[to].totals.add(card, self.cards);
            self.deposit(to, card, Zone::Hand, Private);
            self.announce(Happening::Passed { from, to, card: Some(self.cards.id(card)) });
        }
    }
}
