//! What it is worth to part with cards in hand: to trash, return, reveal or discard them.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{
    Act, Effect, Home, Occasion, Quantity, Selection, Verb,
};
use winrate_engine::internal::dominion::{CardsExt, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::appraisal::{ANY_PRICE, Appraisal};
use super::shapes::{
    answer_to_trashing, draws_more_if, first_gain, is_dross, is_nothing, is_of_whole_hand,
    on_trash, pays_coins, thins_several,
};
use super::{JUNK_TRASHED, LOSS, RUIN};
use crate::deckbuilding::DeckView;
use crate::games::dominion::position::Supposition;
use crate::games::dominion::words::Printed;

const UPGRADE: f64 = 2.0;
/// What a new hand would be worth more if every card of the deck could replace it again.
const REDRAWS: f64 = 10.0;
const NEW_HAND: u32 = 4;
/// No more of a hand's cards are looked at.
const MOST_WEIGHED: usize = 16;

/// A selection of cards to part with, as it would find the hand.
#[derive(Clone, Copy)]
struct Parting<'a> {
    selection: &'a Selection,
    decision: Decision,
    most: u32,
    reward: Option<&'a Effect>,
    held: CardSet,
    is_forced: bool,
}

impl<'a> Appraisal<'a> {
    /// Trashes, returns or reveals cards from the hand, as the strategy's own list for that would.
    pub(super) fn part_with(
        &mut self,
        selection: &'a Selection,
        most: u32,
        reward: Option<&'a Effect>,
    ) -> f64 {
        let held = self.hand_kinds() & self.outlook.matching(&selection.filter);
        let is_forced = !selection.may_decline() && !held.is_empty();
        let decision = selection.decision(false);
        let parting = Parting { selection, decision, most, reward, held, is_forced };
        self.is_done = false;
        match decision {
            Decision::Trash => self.thin(&parting),
            Decision::Upgrade => self.upgrade(&parting),
            Decision::Show => self.show(&parting),
            Decision::CashIn if is_forced => self.cash_in_by_force(&parting),
            _ => self.give_up(&parting),
        }
    }

    #[inline]
    fn would_pick(&self, parting: &Parting<'a>, cards: CardSet) -> Option<Card> {
        let Parting { decision, reward, most: picks, .. } = *parting;
        let supposed = Supposition { asker: Some(self.outlook.this()), reward, picks, coins: 0 };
        self.position.foresee(decision, cards, supposed, false)
    }

    /// The reward for so many picks, of which this was the last.
    fn rewarded(&mut self, parting: &Parting<'a>, count: u32, last: Option<Card>) -> f64 {
        self.outlook = self.outlook.after_picking(count, last);
        parting.reward.map_or(0.0, |reward| self.effect(reward))
    }

    fn thin(&mut self, parting: &Parting<'a>) -> f64 {
        let Parting { selection, reward, held, is_forced, .. } = *parting;
        let is_junk = |&card: &Card| self.would_pick(parting, CardSet::of(card)).is_some();
        let junk: CardSet = held.iter().filter(is_junk).collect();
        // Where it only orders a hand's Actions, all the junk counts: the more, the sooner. Stored
        // runs repeat only while that is so.
        let is_rough = !self.is_choice && !is_forced && reward.is_none();
        let most = if is_rough { u32::MAX } else { parting.most };
        let (mut count, mut worth, mut last) = (0, 0.0, None);
        let played = self.view().cards().actions() | self.view().cards().of(Type::Treasure);
        for kinds in [junk - played, junk & played].into_iter().filter(|it| !it.is_empty()) {
            for card in self.hand().filter(|&it| kinds.contains(it)).take((most - count) as usize) {
                (count, worth, last) = (count + 1, worth + self.relief(card), Some(card));
            }
        }
        let eligible = || self.hand().filter(|&it| held.contains(it)).count() as u32;
        let least = if selection.quantity.may_stop() { count.max(1) } else { most };
        let wanted = if is_forced { least.min(eligible()) } else { count };
        let returns = |it| on_trash(it, self.view().cards()) > 1;
        let spared =
            if wanted > count { self.hand().filter(|&it| returns(it)).count() as u32 } else { 0 };
        worth -= LOSS * f64::from((wanted - count).saturating_sub(spared));
        self.drawn -= wanted as i32;
        let is_done = selection.quantity.amount().is_none() || wanted == most;
        if is_done {
            // One piece of junk may come back for several, as with Forge.
            let least = if count > 1 { -JUNK_TRASHED } else { RUIN };
            worth += self.rewarded(parting, wanted, last).max(least);
        }
        self.is_done = is_done;
        worth
    }

    fn upgrade(&self, parting: &Parting<'a>) -> f64 {
        let vanishes = |card| {
            let outlook = self.outlook.after_picking(1, Some(card));
            let gain = parting.reward.and_then(first_gain).map(|it| outlook.matching(&it.filter));
            gain.is_some_and(|gain| (gain & self.view().in_stock()).is_empty())
                && self.position.is_junk(card)
        };
        let pays = self.view().cards().gist(self.outlook.this()).coins > 0;
        match self.would_pick(parting, parting.held) {
            Some(_) => UPGRADE,
            None if parting.held.iter().any(vanishes) => JUNK_TRASHED,
            // A card that does more than this is played for the rest.
            None if !parting.is_forced && (self.is_choice || pays) => 0.0,
            None => RUIN,
        }
    }

    fn show(&mut self, parting: &Parting<'a>) -> f64 {
        let each = parting.held.iter().map(|it| { *self }.rewarded(parting, 1, Some(it)));
        let best = each.fold(0.0, f64::max);
        self.is_done = best > 0.0;
        best
    }

    fn cash_in_by_force(&mut self, parting: &Parting<'a>) -> f64 {
        let Parting { selection, reward, held, .. } = *parting;
        if self.wastes_a_thinning() {
            return RUIN;
        }
        let is_fit = |&card: &Card| {
            self.view().cost(card) > 0 || !pays_coins(reward) || self.position.is_spare(card)
        };
        let listed = self.would_pick(parting, held).filter(is_fit);
        let listed = listed.map(|it| (self.relief(it), { *self }.rewarded(parting, 1, Some(it))));
        // Junk is not worth trading for other junk.
        let listed = listed.filter(|it| it.1 >= 0.0).map(|(relief, reward)| relief + reward);
        let each = held.iter().filter_map(|it| Some(self.weigh(selection, reward?, it, [0, 1])));
        let best = each.filter(|&worth| worth > 0.0).fold(RUIN, f64::max);
        self.is_done = true;
        listed.map_or(best, |worth| best.max(worth.max(0.0)))
    }

    /// Whether it takes the last Action from a card that would trash more junk.
    fn wastes_a_thinning(&self) -> bool {
        let (position, cards) = (self.position, self.view().cards());
        position.decision == Decision::Play
            && self.actions_left() + cards.gist(self.outlook.this()).actions == 0
            && self.hand_kinds().iter().any(|it| thins_several(it, cards))
            && self.hand().filter(|&it| position.is_junk(it)).count() > 1
    }

    fn give_up(&mut self, parting: &Parting<'a>) -> f64 {
        let Some(card) = self.would_pick(parting, parting.held) else {
            return if parting.is_forced { RUIN } else { 0.0 };
        };
        let relief = if parting.selection.verb == Verb::Reveal { 0.0 } else { self.relief(card) };
        let worth = relief + self.rewarded(parting, 1, Some(card));
        self.is_done = true;
        worth
    }

    /// What it is worth to be rid of junk that is in hand.
    fn relief(&self, card: Card) -> f64 {
        let bonus = if self.is_choice && is_dross(card, self.view().cards()) { 1.0 } else { 0.0 };
        JUNK_TRASHED + bonus - f64::from(self.view().cards().money(card))
    }

    /// What each of these cards in hand is worth there, the least first. Those that are yet to be
    /// drawn are a little worse than the average, since the worst of them can be picked.
    pub(super) fn uses(&self, among: CardSet) -> ([f64; MOST_WEIGHED], usize) {
        let known = self.hand().filter(|&it| among.contains(it)).map(|it| self.position.use_of(it));
        let unknown =
            (0..self.drawn).map(|_| self.per_card() / 2.0).filter(|_| among.bits() == u64::MAX);
        let (mut uses, mut size) = ([0.0; MOST_WEIGHED], 0);
        for (place, worth) in uses.iter_mut().zip(known.chain(unknown)) {
            (*place, size) = (worth, size + 1);
        }
        uses[..size].sort_unstable_by(f64::total_cmp);
        (uses, size)
    }

    pub(super) fn discard(
        &mut self,
        selection: &Selection,
        most: u32,
        reward: Option<&'a Effect>,
    ) -> f64 {
        let (uses, size) = self.uses(self.outlook.matching(&selection.filter));
        let count = match selection.quantity {
            Quantity::Exactly(_) | Quantity::All => size.min(most as usize),
            _ => uses[..size].iter().take(most as usize).take_while(|&&worth| worth < 0.5).count(),
        };
        let mut then = Appraisal { drawn: self.drawn - count as i32, ..*self };
        let mut loss = uses[..count].iter().sum::<f64>();
        if is_of_whole_hand(selection) {
            (then.drawn, then.has_lost_hand) = (0, true);
            loss = self.loss_of_hand(loss) - self.prospects();
        }
        let is_done = selection.quantity.amount().is_none() || count as u32 == most;
        then.outlook = then.outlook.after_picking(count as u32, self.hand().next());
        let worth = reward.filter(|_| is_done).map_or(0.0, |it| then.effect(it)) - loss;
        if worth <= 0.0 && selection.may_decline() {
            self.is_done = false;
            return 0.0;
        }
        *self = Appraisal { is_done, ..then };
        worth
    }

    /// What is lost with the whole hand, whose cards are of so much `use_now`.
    fn loss_of_hand(&self, use_now: f64) -> f64 {
        let (view, position) = (self.view(), self.position);
        let purchase = position.would_buy(position.means());
        let lost = purchase.filter(|_| position.would_buy(view.coins()) != purchase);
        let can_go_on = self.hand().any(|it| view.cards().gist(it).actions > 0);
        match lost {
            // What gives its Action back should be played first.
            _ if self.is_choice && self.actions_left() > 0 && can_go_on => -RUIN,
            Some(card) if view.cards().game_enders().contains(card) => -RUIN,
            // A card that does nothing else was bought to be played.
            _ if !self.is_choice => -3.0 * LOSS,
            Some(card) if view.cost(card) > 4 => use_now + LOSS,
            Some(_) => use_now,
            None => use_now.min(LOSS),
        }
    }

    /// What speaks for a new hand besides its coins, where a card offers that or coins of its own.
    fn prospects(&self) -> f64 {
        let (view, position, this) = (self.view(), self.position, self.outlook.this());
        let (cards, copies) = (view.cards(), CardSet::of(this));
        if !self.is_choice || !cards.effect(this).selects(is_of_whole_hand) {
            return 0.0;
        }
        let best = position.would_buy(ANY_PRICE);
        let is_sure = position.would_buy(position.means() + cards.total_money(this)) == best
            && position.would_buy(view.coins()) != best;
        let to_come = view.owned(view.seat(), this).saturating_sub(view.count_in_play(copies));
        let share = f64::from(to_come) / f64::from(view.deck_size(view.seat()).max(1));
        // The cards in play would miss that shuffle, and the junk that was got past would return.
        let shuffles = view.draw_pile_size(view.seat()) < NEW_HAND
            && view.discard_pile_size(view.seat()) >= 2 * NEW_HAND;
        REDRAWS * share - LOSS * f64::from(u8::from(is_sure) + 2 * u8::from(shuffles))
    }

    /// What it is worth to pick `card` from the hand, for the `reward` of the selection that asks.
    pub(super) fn pick(&self, selection: &Selection, reward: &'a Effect, card: Card) -> f64 {
        let is_last_spare = self.hand().count() <= 2 && self.position.will_spend_hand();
        if is_last_spare { RUIN } else { self.weigh(selection, reward, card, self.view().picks()) }
    }

    fn weigh(
        &self,
        selection: &Selection,
        reward: &'a Effect,
        card: Card,
        [picked, left]: [u32; 2],
    ) -> f64 {
        let position = self.position;
        let rewarded = |count| {
            Appraisal {
                outlook: self.outlook.after_picking(count, Some(card)),
                // An Action or a Buy is worth only what this hand can do with it.
                is_choice: matches!(reward, Effect::Act(Act::Actions(_) | Act::Buys(_))),
                is_reward: true,
                ..*self
            }
            .effect(reward)
        };
        let loss = match selection.verb {
            Verb::Reveal if is_nothing(reward) => self.chance_of_a_match(card),
            Verb::Reveal => 0.0,
            Verb::Trash if on_trash(card, self.view().cards()) > 1 => 0.0,
            Verb::Trash if position.is_junk(card) => -self.relief(card),
            Verb::Trash if pays_coins(Some(reward)) && self.reaches_an_end(card, rewarded(1)) => {
                position.use_of(card) + f64::from(self.view().points_of(card))
            }
            Verb::Trash if self.view().gains_to_end() <= 2 => {
                position.use_of(card) + 2.0 * f64::from(self.view().points_of(card))
            }
            Verb::Discard if first_gain(reward).is_some() && self.spoils_a_good_buy(card) => LOSS,
            Verb::Trash => {
                position.use_of(card)
                    + f64::from(
                        self.view().cards().value(card) + self.view().points_of(card).max(0) as u32,
                    )
                    - self.legacy(card)
            }
            Verb::Discard
                if matches!(reward, Effect::Act(Act::Buys(_)))
                    && position.is_spare(card)
                    && self.actions_left() > 0
                    && self.playable() == 0 =>
            {
                0.0
            }
            _ => {
                position.use_of(card) - f64::from(Printed::OnDiscard.of(card, self.view().cards()))
            }
        };
        let gain = match selection.quantity {
            _ if is_nothing(reward) => 0.5,
            Quantity::Exactly(_) => match self.uses(self.outlook.matching(&selection.filter)) {
                (_, size) if (size as u32) < left => 0.0,
                (uses, _) => {
                    rewarded(picked + left) - uses.iter().take(left as usize).skip(1).sum::<f64>()
                }
            },
            // It may take several cards before anything is gained.
            Quantity::AnyNumber if first_gain(reward).is_some() => {
                let (uses, size) = self.uses(self.outlook.matching(&selection.filter));
                let with = |more: usize| {
                    rewarded(picked + more as u32) - uses[1..more].iter().sum::<f64>()
                };
                (1..=size).map(with).fold(0.0, f64::max) - rewarded(picked)
            }
            _ if picked == 0 => rewarded(1),
            _ => rewarded(picked + 1) - rewarded(picked),
        };
        gain - loss + self.side_effect(selection.verb, card)
    }

    /// What the player's other cards make of it that this one goes.
    fn side_effect(&self, verb: Verb, card: Card) -> f64 {
        let cards = self.view().cards();
        let mut others = self.hand().filter(|&it| it != card);
        match verb {
            Verb::Trash => {
                LOSS * others.filter(|&it| answer_to_trashing(it, cards).is_some()).count() as f64
            }
            Verb::Discard if others.any(|it| draws_more_if(cards.effect(it)).is_some()) => {
                let is_doubled = self.hand().filter(|&it| it == card).count() > 1;
                if is_doubled { 1.2 } else { 0.0 }
            }
            Verb::Discard => {
                let asks_for_it = |other| {
                    let is_meant = |it: &Selection| {
                        it.decision(false) == Decision::Pay
                            && !it.filter.among.is_empty()
                            && self.outlook.matching(&it.filter).contains(card)
                    };
                    other != self.outlook.this() && cards.effect(other).selects(is_meant)
                };
                let mut owned =
                    (self.view().owned_kinds(self.view().seat()) & cards.actions()).iter();
                match () {
                    () if self.hand().any(asks_for_it) => -LOSS,
                    () if owned.any(asks_for_it) => -0.5,
                    () => 0.0,
                }
            }
            _ => 0.0,
        }
    }

    /// What a card leaves behind when it is trashed.
    fn legacy(&self, card: Card) -> f64 {
        let ability = self.view().cards().ability_of(card, Home::This, Occasion::Trashes);
        let outlook = self.view().outlook_of(card);
        ability
            .map_or(0.0, |effect| Appraisal { outlook, is_choice: false, ..*self }.effect(effect))
    }

    /// A little more for each copy that the others have of a card that is shown to them.
    fn chance_of_a_match(&self, card: Card) -> f64 {
        0.01 * f64::from(self.view().count_of_opponents(CardSet::of(card)).min(20))
    }

    /// Whether `coins` in place of a card bring a Province or the like within reach.
    fn reaches_an_end(&self, card: Card, coins: f64) -> bool {
        let (position, cards) = (self.position, self.view().cards());
        let means = position.means();
        !position.would_buy_an_ender(means)
            && position.would_buy_an_ender(means.saturating_sub(cards.money(card)) + coins as u32)
            && !cards.game_enders().contains(card)
    }

    fn spoils_a_good_buy(&self, card: Card) -> bool {
        let position = self.position;
        let is_good = |purchase| self.view().cost(purchase) > 4;
        !position.is_spare(card) && position.would_buy(position.means()).is_some_and(is_good)
    }
}
