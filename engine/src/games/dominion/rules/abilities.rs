//! What each effect does. One that asks is called again with each reply, until it is done.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::{Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{Effect, Gain};
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{Frame, Question, Zone};
use crate::games::dominion::{Decision, Destination, Dominion};
use crate::{Card, CardSet, Observer, Seat};

const ANY: CardSet = CardSet::ALL;

#[inline]
fn may(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Flow {
    Flow::Ask(Question::may(seat, decision, zone, among))
}

#[inline]
fn must(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Flow {
    Flow::Ask(Question::must(seat, decision, zone, among))
}

/// Asks one question, and hands the chosen card to `then`.
fn once(reply: Reply, question: Flow, then: impl FnOnce(Card)) -> Flow {
    match reply {
        Reply::NotAsked => return question,
        Reply::Card(card) => then(card),
        Reply::Pass => {}
    }
    Flow::Done
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Does one effect to the frame's target.
    #[inline(always)]
    pub(super) fn carry_out(&mut self, effect: &Effect, frame: &mut Frame, reply: Reply) -> Flow {
        let (seat, active) = (frame.target, self.state.turn.seat);
        match *effect {
            Effect::Cards(count) => self.draw(seat, count.into()),
            Effect::Actions(count) => self.state.turn.actions += u32::from(count),
            Effect::Buys(count) => self.state.turn.buys += u32::from(count),
            Effect::Coins(count) => self.state.turn.coins += u32::from(count),
            Effect::BonusOnFirst(coins, treasure) => {
                self.state.bonuses.on |= CardSet::of(treasure);
                self.state.bonuses.coins[treasure] += u32::from(coins);
            }
            Effect::Gain(card, to) => self.gain(seat, card, to),
            Effect::Dig(count, wanted) => self.dig(seat, count, wanted),
            Effect::TrashSelf if self.leave_play(frame) => self.trash(seat, frame.card),
            Effect::ReturnSelf if self.leave_play(frame) => self.take_in_hand(seat, frame.card),
            Effect::TrashSelf | Effect::ReturnSelf => {}

            Effect::OfferReaction => return self.offer_reaction(frame, reply),
            Effect::GainUpTo(gain) => return self.gain_up_to(seat, gain, 0, reply),
            Effect::Upgrade { gain, is_optional } => {
                return self.upgrade(frame, gain, is_optional, reply);
            }
            Effect::GainTrashed => return self.gain_trashed(seat, reply),
            Effect::TrashUpTo(most) => return self.trash_up_to(frame, most, reply),
            Effect::TrashForCoins(coins, among) => {
                return self.trash_for_coins(seat, coins, among, reply);
            }
            Effect::TrashRevealed(count, among) => {
                let question = must(seat, Decision::Surrender, Zone::Aside, among);
                return self.trash_revealed(seat, count, question, reply);
            }
            Effect::Raid(count, among) => {
                let question = must(active, Decision::Raid, Zone::Aside, among);
                return self.trash_revealed(seat, count, question, reply);
            }
            Effect::Discard(count) => return self.discard_some(frame, count.into(), reply),
            Effect::DiscardTo(kept) => {
                let excess = self.deck(seat).hand().len().saturating_sub(kept.into());
                return self.discard_some(frame, excess as u16, reply);
            }
            Effect::DiscardPerEmptyPile => {
                return self.discard_some(frame, self.state.empty_piles as u16, reply);
            }
            Effect::DiscardThenDraw => return self.discard_then_draw(frame, reply),
            Effect::MayDiscardDeck => return self.may_discard_deck(frame, reply),
            Effect::Topdeck(among) => return self.topdeck_from_hand(seat, among, reply),
            Effect::TopdeckFromDiscard => return self.topdeck_from_discard(seat, reply),
            Effect::DrawTo(size) => return self.draw_to(seat, size, reply),
            Effect::Sift(count) => return self.sift(frame, count, reply),
            Effect::Spy => return self.spy(seat, reply),
            Effect::PlayFromHand(times) => return self.play_from_hand(seat, times, reply),
            Effect::PlayFromTop => return self.play_from_top(seat, reply),
        }
        Flow::Done
    }

    /// Does all the effects of a [plain](crate::games::dominion::Cards::plain) card at once.
    #[inline(always)]
    pub(super) fn carry_out_plain(&mut self, seat: Seat, card: Card) {
        let (gist, turn) = (self.cards.gist(card), &mut self.state.turn);
        turn.actions += gist.actions;
        turn.buys += gist.buys;
        turn.coins += gist.coins;
        self.draw(seat, gist.cards as usize);
    }

    /// Takes the frame's card out of play, unless an earlier play of it already has.
    fn leave_play(&mut self, frame: &mut Frame) -> bool {
        let was_in_play = std::mem::take(&mut frame.is_in_play);
        if was_in_play {
            self.state.in_play.remove(frame.card);
        }
        was_in_play
    }

    fn offer_reaction(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        let seat = frame.target;
        // Only a card in the game can be in a hand, so not asking about others hides nothing.
        let starting = self.game.starting_totals.owned.kinds();
        let possible = self.cards.reactions & (self.state.piles | starting);
        if possible.is_empty() {
            return Flow::Done;
        }
        once(reply, may(seat, Decision::React, Zone::Hand, possible), |card| {
            frame.blocked = frame.blocked.with(seat);
            self.tell(seat, Deed::Block, card);
        })
    }

    fn gain_up_to(&mut self, seat: Seat, gain: Gain, base_cost: u32, reply: Reply) -> Flow {
        let among = gain.among & self.cards.costing_up_to(base_cost + u32::from(gain.cost));
        once(reply, must(seat, Decision::Gain, Zone::Supply, among), |card| {
            self.gain(seat, card, gain.to)
        })
    }

    fn upgrade(&mut self, frame: &mut Frame, gain: Gain, is_optional: bool, reply: Reply) -> Flow {
        const TRASHING: u8 = 0;
        const GAINING: u8 = 1;
        let seat = frame.target;
        match (frame.stage, reply) {
            (TRASHING, Reply::NotAsked) if is_optional => {
                may(seat, Decision::Upgrade, Zone::Hand, gain.among)
            }
            (TRASHING, Reply::NotAsked) => must(seat, Decision::Upgrade, Zone::Hand, gain.among),
            (TRASHING, Reply::Pass) => Flow::Done,
            (TRASHING, Reply::Card(card)) => {
                self.trash_from_hand(seat, card);
                (frame.stage, frame.count) = (GAINING, self.cards.cost(card) as u16);
                self.gain_up_to(seat, gain, self.cards.cost(card), Reply::NotAsked)
            }
            _ => self.gain_up_to(seat, gain, 0, reply),
        }
    }

    fn gain_trashed(&mut self, seat: Seat, reply: Reply) -> Flow {
        match reply {
            Reply::Pass => return Flow::Done,
            Reply::NotAsked => {}
            Reply::Card(card) => {
                self.state.just_trashed.remove(card);
                self.state.trash.remove(card);
                self.receive(seat, card, Destination::Discards);
                self.tell(seat, Deed::Gain(Destination::Discards), card);
            }
        }
        may(seat, Decision::Loot, Zone::JustTrashed, ANY)
    }

    fn trash_up_to(&mut self, frame: &mut Frame, most: u8, reply: Reply) -> Flow {
        if let Reply::Card(card) = reply {
            self.trash_from_hand(frame.target, card);
            frame.count += 1;
        }
        if reply == Reply::Pass || frame.count == u16::from(most) {
            return Flow::Done;
        }
        may(frame.target, Decision::Trash, Zone::Hand, ANY)
    }

    fn trash_for_coins(&mut self, seat: Seat, coins: u8, among: CardSet, reply: Reply) -> Flow {
        once(reply, may(seat, Decision::CashIn, Zone::Hand, among), |card| {
            self.trash_from_hand(seat, card);
            self.state.turn.coins += u32::from(coins);
        })
    }

    fn trash_revealed(&mut self, seat: Seat, count: u8, question: Flow, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => {
                (0..count).for_each(|_| _ = self.turn_up(seat, Public));
                return question;
            }
            Reply::Card(card) => {
                self.state.aside.remove(card);
                self.trash(seat, card);
            }
            Reply::Pass => {}
        }
        self.discard_aside(seat);
        Flow::Done
    }

    /// `count` is read only at the start.
    fn discard_some(&mut self, frame: &mut Frame, count: u16, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => frame.count = count,
            Reply::Pass => frame.count = 0,
            Reply::Card(card) => {
                self.discard_from_hand(frame.target, card);
                frame.count -= 1;
            }
        }
        if frame.count == 0 {
            Flow::Done
        } else {
            must(frame.target, Decision::Discard, Zone::Hand, ANY)
        }
    }

    fn discard_then_draw(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => {}
            Reply::Card(card) => {
                self.discard_from_hand(frame.target, card);
                frame.count += 1;
            }
            Reply::Pass => {
                self.draw(frame.target, frame.count.into());
                return Flow::Done;
            }
        }
        may(frame.target, Decision::Cycle, Zone::Hand, ANY)
    }

    fn may_discard_deck(&mut self, frame: &Frame, reply: Reply) -> Flow {
        let seat = frame.target;
        once(reply, may(seat, Decision::DiscardDeck, Zone::Given, CardSet::of(frame.card)), |_| {
            self.deck(seat).discard_pile();
            self.announce(Happening::DiscardedDeck(seat));
        })
    }

    fn topdeck_from_hand(&mut self, seat: Seat, among: CardSet, reply: Reply) -> Flow {
        // A card that must be of a kind is shown as proof; so is a hand that has none.
        let visibility = if among == ANY { Private } else { Public };
        if reply == Reply::Pass {
            self.tell_of_hand(seat, Deed::Show(Public), |_| true);
        }
        once(reply, must(seat, Decision::Topdeck, Zone::Hand, among), |card| {
            self.take_from_hand(seat, card);
            self.topdeck(seat, card, visibility);
        })
    }

    fn topdeck_from_discard(&mut self, seat: Seat, reply: Reply) -> Flow {
        once(reply, may(seat, Decision::Recover, Zone::Discards, ANY), |card| {
            self.deck(seat).take_from_discards(card);
            self.topdeck(seat, card, Private);
        })
    }

    fn draw_to(&mut self, seat: Seat, size: u8, reply: Reply) -> Flow {
        if let Reply::Card(card) = reply {
            self.take_from_hand(seat, card);
            self.state.aside.add(card);
            self.state.aside_visibility = Public;
            self.tell(seat, Deed::SetAside, card);
        }
        let held = self.deck(seat).hand().len();
        if held < size.into() {
            self.draw(seat, 1);
            if self.deck(seat).hand().len() > held {
                return may(seat, Decision::SetAside, Zone::LastDrawn, self.cards.actions);
            }
        }
        self.discard_aside(seat);
        Flow::Done
    }

    fn dig(&mut self, seat: Seat, count: u8, wanted: CardSet) {
        while self.state.aside.among(wanted) < count.into() && self.turn_up(seat, Public).is_some()
        {
        }
        while let Some(card) = (self.state.aside.kinds() & wanted).first() {
            self.state.aside.remove(card);
            self.take_in_hand(seat, card);
        }
        self.discard_aside(seat);
    }

    fn sift(&mut self, frame: &mut Frame, count: u8, reply: Reply) -> Flow {
        const TRASHING: u8 = 0;
        const DISCARDING: u8 = 1;
        let seat = frame.target;
        match reply {
            Reply::NotAsked => (0..count).for_each(|_| _ = self.turn_up(seat, Private)),
            Reply::Pass => frame.stage += 1,
            Reply::Card(card) => {
                self.state.aside.remove(card);
                match frame.stage {
                    TRASHING => self.trash(seat, card),
                    DISCARDING => self.discard(seat, card, Private),
                    _ => self.topdeck(seat, card, Private),
                }
            }
        }
        match frame.stage {
            _ if self.state.aside.kinds().is_empty() => Flow::Done,
            TRASHING => may(seat, Decision::Trash, Zone::Aside, ANY),
            DISCARDING => may(seat, Decision::Sift, Zone::Aside, ANY),
            _ => must(seat, Decision::PutBack, Zone::Aside, ANY),
        }
    }

    fn spy(&mut self, seat: Seat, reply: Reply) -> Flow {
        let active = self.state.turn.seat;
        match (reply, self.state.aside.kinds().first()) {
            (Reply::NotAsked, _) if self.turn_up(seat, Public).is_some() => {
                let decision = if seat == active { Decision::Sift } else { Decision::Spy };
                return may(active, decision, Zone::Aside, ANY);
            }
            (Reply::Pass, Some(card)) => {
                self.state.aside.remove(card);
                self.topdeck(seat, card, Public);
            }
            _ => self.discard_aside(seat),
        }
        Flow::Done
    }

    fn play_from_hand(&mut self, seat: Seat, times: u8, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => may(seat, Decision::Repeat, Zone::Hand, self.cards.actions),
            Reply::Pass => Flow::Done,
            Reply::Card(card) => {
                self.take_from_hand(seat, card);
                Flow::Play(card, times)
            }
        }
    }

    fn play_from_top(&mut self, seat: Seat, reply: Reply) -> Flow {
        match reply {
            Reply::NotAsked => self.take_top(seat).map_or(Flow::Done, |card| {
                self.discard(seat, card, Public);
                may(seat, Decision::PlayTop, Zone::Given, CardSet::of(card) & self.cards.actions)
            }),
            Reply::Pass => Flow::Done,
            Reply::Card(card) => {
                self.deck(seat).take_from_discards(card);
                Flow::Play(card, 1)
            }
        }
    }
}
