//! What it is worth to pick cards in one zone and move them.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{
    Act, Destination, Effect, Quantity, Selection, Source, Verb,
};
use winrate_engine::internal::dominion::{CardsExt, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::appraisal::Appraisal;
use super::{
    JUNK_GIVEN, JUNK_TRASHED, PER_COST_GAINED, PLAYABLE_ACTION, RUIN, first_gain, is_dross,
    is_of_whole_hand, may_decline,
};
use crate::games::dominion::position::Supposition;
use crate::games::dominion::words::Printed;

const UPGRADE: f64 = 2.0;
/// The loss of a card that the strategy would keep.
const LOSS: f64 = 3.0;
/// A Curse stays for the rest of the game, and so weighs more than most of one turn.
const CURSED: f64 = 5.5;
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
    /// With its `reward`, if that would follow.
    pub(super) fn selection(
        &mut self,
        selection: &'a Selection,
        reward: Option<&'a Effect>,
    ) -> f64 {
        let most = selection.quantity.amount().map_or(u32::MAX, |it| self.amount(it).max(0) as u32);
        let before = *self;
        self.is_done = true;
        let worth = match (selection.verb, selection.source) {
            _ if most == 0 => 0.0,
            (Verb::Gain(to), _) => self.gain(selection, to, most),
            (Verb::Trash | Verb::Return | Verb::Reveal, Source::Hand) => {
                return self.part_with(selection, most, reward);
            }
            (Verb::Discard, Source::Hand) if selection.purpose == Some(Decision::Cycle) => {
                return 0.0;
            }
            // What a card draws mostly makes up for this. Stored runs repeat only while it is free.
            (Verb::Discard, Source::Hand)
                if !self.is_choice && reward.is_none() && !is_of_whole_hand(selection) =>
            {
                0.0
            }
            (Verb::Discard, Source::Hand) => return self.discard(selection, most, reward),
            (Verb::Stow(..), Source::Hand) => {
                let is_cheap = |it| self.view().cost(it) == 0 && self.position.is_spare(it);
                let can_spare = |it| is_dross(it, self.view().cards()) || is_cheap(it);
                if self.hand().any(can_spare) { JUNK_TRASHED } else { RUIN }
            }
            (Verb::Stow(..), Source::Top) => 1.0,
            (Verb::Trash | Verb::Mark(..), Source::Supply) => 1.0,
            (Verb::Trash, Source::This) if !self.is_choice => {
                let gain = reward.map_or(0.0, |reward| self.effect(reward));
                return if reward.is_some() && gain <= 0.0 { RUIN } else { gain };
            }
            (_, Source::Hand | Source::Top) => 0.0,
            _ => self.move_seen(selection),
        };
        let worth =
            worth + reward.filter(|_| self.is_done).map_or(0.0, |reward| self.effect(reward));
        if worth < 0.0 && may_decline(selection) {
            *self = Appraisal { is_done: false, ..before };
            return 0.0;
        }
        worth
    }

    fn gain(&mut self, selection: &Selection, to: Destination, copies: u32) -> f64 {
        let (view, position) = (self.view(), self.position);
        let card = match selection.is_asked() {
            true => position.would_gain(&self.outlook, selection, true),
            false => (self.outlook.matching(&selection.filter) & view.on_piles()).first(),
        };
        let Some(card) = card.filter(|_| selection.source != Source::Trashed) else {
            self.is_done = false;
            return 0.0;
        };
        let supposed = Supposition { asker: Some(self.outlook.this()), ..Supposition::default() };
        let is_wanted =
            || position.foresee(Decision::Gain, CardSet::of(card), supposed, false).is_some();
        let is_a_burden =
            view.cost(card) == 0 || !selection.is_asked() && is_dross(card, view.cards());
        let each = match () {
            () if !is_a_burden || is_wanted() => PER_COST_GAINED * f64::from(view.cost(card)),
            () if selection.is_asked() => RUIN,
            () if view.points_of(card) < 0 => -CURSED,
            () if view.cost(card) == 0 => -0.5,
            () => -JUNK_TRASHED,
        };
        let at_once = if to == Destination::Hand && self.is_choice {
            self.coins(view.cards().money(card) as i32)
        } else {
            0.0
        };
        f64::from(copies.min(view.supply(card).max(1))) * each + at_once
    }

    /// Trashes, returns or reveals cards from the hand, as the strategy's own list for that would.
    fn part_with(
        &mut self,
        selection: &'a Selection,
        most: u32,
        reward: Option<&'a Effect>,
    ) -> f64 {
        let held = self.hand_kinds() & self.outlook.matching(&selection.filter);
        let is_forced = !may_decline(selection) && !held.is_empty();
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
        let wanted = if is_forced { most.min(eligible()) } else { count };
        worth -= LOSS * f64::from(wanted - count);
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
        match self.would_pick(parting, parting.held) {
            Some(_) => UPGRADE,
            None if parting.held.iter().any(vanishes) => JUNK_TRASHED,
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
        let is_fit = |&card: &Card| {
            self.view().cost(card) > 0 || !pays_coins(reward) || self.position.is_spare(card)
        };
        let listed = self.would_pick(parting, held).filter(is_fit);
        let listed = listed.map(|it| self.relief(it) + { *self }.rewarded(parting, 1, Some(it)));
        let each = held.iter().filter_map(|it| Some(self.weigh(selection, reward?, it, [0, 1])));
        let best = each.filter(|&worth| worth > 0.0).fold(RUIN, f64::max);
        self.is_done = true;
        listed.map_or(best, |worth| best.max(worth.max(0.0)))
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
    fn uses(&self, among: CardSet) -> ([f64; MOST_WEIGHED], usize) {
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

    fn discard(&mut self, selection: &Selection, most: u32, reward: Option<&'a Effect>) -> f64 {
        let (uses, size) = self.uses(self.outlook.matching(&selection.filter));
        let count = match selection.quantity {
            Quantity::Exactly(_) | Quantity::All => size.min(most as usize),
            _ => uses[..size].iter().take(most as usize).take_while(|&&worth| worth < 0.5).count(),
        };
        let mut then = Appraisal { drawn: self.drawn - count as i32, ..*self };
        let mut loss = uses[..count].iter().sum::<f64>();
        if is_of_whole_hand(selection) {
            (then.drawn, then.has_lost_hand) = (0, true);
            loss = self.loss_of_hand(loss);
        }
        let is_done = selection.quantity.amount().is_none() || count as u32 == most;
        then.outlook = then.outlook.after_picking(count as u32, self.hand().next());
        let worth = reward.filter(|_| is_done).map_or(0.0, |it| then.effect(it)) - loss;
        if worth <= 0.0 && may_decline(selection) {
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
                is_choice: false,
                ..*self
            }
            .effect(reward)
        };
        let loss = match selection.verb {
            Verb::Reveal => 0.0,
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
                    + f64::from(self.view().cost(card) + self.view().points_of(card).max(0) as u32)
            }
            _ => {
                position.use_of(card) - f64::from(Printed::OnDiscard.of(card, self.view().cards()))
            }
        };
        let gain = match selection.quantity {
            _ if reward.parts().is_empty() && matches!(reward, Effect::All(_)) => 0.5,
            Quantity::Exactly(_) => match self.uses(self.outlook.matching(&selection.filter)) {
                (_, size) if (size as u32) < left => 0.0,
                (uses, _) => {
                    rewarded(picked + left) - uses.iter().take(left as usize).skip(1).sum::<f64>()
                }
            },
            _ if picked == 0 => rewarded(1),
            _ => rewarded(picked + 1) - rewarded(picked),
        };
        gain - loss
    }

    /// Whether `coins` in place of a card bring a Province or the like within reach.
    fn reaches_an_end(&self, card: Card, coins: f64) -> bool {
        let (position, cards) = (self.position, self.view().cards());
        let ends =
            |means| position.would_buy(means).is_some_and(|it| cards.game_enders().contains(it));
        let means = position.means();
        !ends(means)
            && ends(means.saturating_sub(cards.money(card)) + coins as u32)
            && !cards.game_enders().contains(card)
    }

    fn spoils_a_good_buy(&self, card: Card) -> bool {
        let position = self.position;
        let is_good = |purchase| self.view().cost(purchase) > 4;
        !position.is_spare(card) && position.would_buy(position.means()).is_some_and(is_good)
    }

    /// What is lost when a card trashes itself.
    fn loss_of_itself(&self, card: Card) -> f64 {
        let (view, cards, me) = (self.view(), self.view().cards(), self.view().seat());
        let is_idle_village =
            cards.gist(card).actions > 1 && view.owned_among(me, cards.terminals()) < 3;
        match view.owned(me, card) {
            _ if view.gains_to_end() <= 3 && self.position.is_own_turn() => 0.0,
            _ if is_idle_village => 2.1,
            1 if cards.of(Type::Treasure).contains(card) => 1.0,
            copies => LOSS + f64::from(copies > 2),
        }
    }

    /// Moves cards that lie open outside the hand.
    fn move_seen(&mut self, selection: &Selection) -> f64 {
        let (position, cards) = (self.position, self.view().cards());
        let (among, mut worth, mut money, mut count) =
            (self.outlook.matching(&selection.filter), 0.0, 0, 0);
        let above_average = |card| {
            let worth = if cards.actions().contains(card) {
                PER_COST_GAINED * f64::from(cards.cost(card))
            } else {
                0.0
            };
            worth.max(cards.money(card).into())
                - Appraisal { is_choice: true, ..*self }.per_card().max(1.05)
        };
        self.outlook.each_in(selection.source, |card, copies| {
            let copies = copies * u32::from(among.contains(card));
            count += copies;
            money += copies * cards.money(card);
            worth += f64::from(copies)
                * match (selection.verb, selection.source) {
                    (Verb::Trash, Source::This) => -self.loss_of_itself(card),
                    (Verb::Trash, Source::It) if self.is_unwanted(card) => JUNK_GIVEN,
                    (Verb::Trash, Source::Revealed) if position.is_junk(card) => JUNK_GIVEN,
                    (Verb::Trash, _) => -2.0 * LOSS,
                    (Verb::Topdeck, Source::This | Source::Leaving) => 1.0,
                    (Verb::Topdeck, _) => above_average(card),
                    (Verb::Discard | Verb::Bottom, _) => -above_average(card),
                    (Verb::Play(_), _) if cards.of(Type::Treasure).contains(card) => {
                        cards.money(card).into()
                    }
                    (Verb::Play(_), _) => PLAYABLE_ACTION,
                    (Verb::Take, Source::Mat(_)) if cards.actions().contains(card) => {
                        position.use_of(card)
                    }
                    (Verb::Take, Source::Mat(_)) if is_dross(card, cards) => -0.2,
                    _ => 0.0,
                };
        });
        self.is_done = count > 0 || selection.quantity.amount().is_none();
        match selection.verb {
            Verb::Take => worth + self.coins(money as i32),
            _ if !self.is_choice && !matches!(selection.source, Source::This | Source::It) => 0.0,
            _ => worth,
        }
    }
}

fn pays_coins(reward: Option<&Effect>) -> bool {
    matches!(reward, Some(Effect::Act(Act::Coins(_))))
}
