//! What it is worth to pick cards in one zone and move them.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{Destination, Effect, Selection, Source, Verb};
use winrate_engine::internal::dominion::{CardsExt, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::appraisal::Appraisal;
use super::shapes::{is_dross, is_of_whole_hand, trashes_from_hand};
use super::{JUNK_GIVEN, JUNK_TRASHED, LOSS, PER_COST_GAINED, PLAYABLE_ACTION, RUIN};

/// A Curse stays for the rest of the game, and so weighs more than most of one turn.
const CURSED: f64 = 5.5;
/// The least that a play must be worth for a card to be spent on repeating it.
const WORTH_REPEATING: f64 = 1.2;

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
            (Verb::Topdeck, Source::Hand) if self.is_choice => {
                match self.uses(self.outlook.matching(&selection.filter)) {
                    (_, 0) => 0.0,
                    ([least, ..], _) => -least.max(0.8),
                }
            }
            (Verb::Stow(..), Source::Hand) => self.stow(selection),
            (Verb::Stow(..), Source::Top) | (Verb::Trash | Verb::Mark(..), Source::Supply) => 1.0,
            (Verb::Stow(..), Source::This) => self.waiting(self.outlook.this()),
            (Verb::Place(_), _) => {
                let piles = self.outlook.matching(&selection.filter) & self.view().in_stock();
                piles
                    .iter()
                    .map(|it| self.position.worth_of_placing(it, selection.verb))
                    .fold(0.0, f64::max)
            }
            (Verb::Command, _) => PLAYABLE_ACTION,
            (Verb::Replay, _) => self.outlook.it().map_or(0.0, |it| self.play_again(it)),
            (Verb::Trash, Source::This) if !self.is_choice => {
                let gain = reward.map_or(0.0, |reward| self.effect(reward));
                return if reward.is_some() && gain <= 0.0 { RUIN } else { gain };
            }
            // A card that is good for one play waits until that is worth some cards.
            (Verb::Return, Source::This) if let Some(reward) = reward => {
                let gain = self.effect(reward);
                return if gain > 3.5 * self.per_card() { gain } else { RUIN };
            }
            (Verb::Take, Source::Revealed)
                if self.unseen > 0 && selection.filter.among.is_empty() =>
            {
                self.draw(self.unseen.min(most) as i32)
            }
            (Verb::Trash, Source::Revealed)
                if self.unseen > 0
                    && !selection.may_decline()
                    && selection.filter.among.is_empty() =>
            {
                self.trash_unseen()
            }
            (_, Source::Hand | Source::Top) => 0.0,
            _ => self.move_seen(selection, most),
        };
        let worth =
            worth + reward.filter(|_| self.is_done).map_or(0.0, |reward| self.effect(reward));
        if worth < 0.0 && selection.may_decline() {
            *self = Appraisal { is_done: false, ..before };
            return 0.0;
        }
        worth
    }

    fn gain(&mut self, selection: &Selection, to: Destination, copies: u32) -> f64 {
        let (view, cards, position) = (self.view(), self.view().cards(), self.position);
        let (is_asked, this) = (selection.is_asked(), self.outlook.this());
        let card = match is_asked {
            true => position.would_gain(&self.outlook, selection, true),
            false => (self.outlook.matching(&selection.filter) & view.on_piles()).first(),
        };
        let Some(card) = card.filter(|_| selection.source != Source::Trashed) else {
            self.is_done = false;
            return 0.0;
        };
        let is_a_burden = view.cost(card) == 0 || !is_asked && is_dross(card, cards);
        // Rats and their like give more of themselves.
        let is_a_plague = !is_asked && card == this;
        let each = match () {
            () if cards.is_outside(card) => 1.0 + PER_COST_GAINED * f64::from(cards.value(card)),
            () if is_a_plague && trashes_from_hand(card, cards) => -0.2 - JUNK_TRASHED,
            () if !(is_a_burden || is_a_plague || self.is_choice) || position.wants(card, this) => {
                PER_COST_GAINED * f64::from(view.cost(card))
            }
            () if is_a_plague => -0.2 - JUNK_TRASHED,
            () if !is_a_burden => 0.05 * f64::from(view.cost(card)),
            () if is_asked => RUIN,
            () if view.points_of(card) < 0 => -CURSED,
            () if view.cost(card) == 0 => -0.5,
            () => -JUNK_TRASHED,
        };
        let copies = copies.min(view.supply(card).max(1));
        let is_felt = to == Destination::Hand && (self.is_choice || !is_asked);
        let at_once = if is_felt { self.coins((copies * cards.money(card)) as i32) } else { 0.0 };
        // Further copies of a good card crowd the deck too.
        let further = if self.is_choice && each > 0.0 { 0.3 } else { 1.0 };
        each * (1.0 + further * f64::from(copies - 1)) + at_once
    }

    /// Trashes one of the cards that would have been turned up, even if none is junk.
    fn trash_unseen(&self) -> f64 {
        let (view, me) = (self.view(), self.view().seat());
        let junk: CardSet =
            view.owned_kinds(me).iter().filter(|&it| self.position.is_junk(it)).collect();
        let (mut good, mut all) = (0, 0);
        let mut count = |card| (good, all) = (good + u32::from(!junk.contains(card)), all + 1);
        view.next_draws(&mut count);
        if (1..self.unseen).contains(&view.draw_pile_size(me)) {
            self.outlook.each_in(Source::Discards, |card, _| count(card));
        }
        let all_good = |taken| f64::from(good.saturating_sub(taken)) / f64::from(all - taken);
        let risk: f64 = (0..self.unseen.min(all)).map(all_good).product();
        JUNK_TRASHED * (1.0 - 2.0 * risk)
    }

    /// Puts a card from hand on a mat.
    fn stow(&mut self, selection: &Selection) -> f64 {
        let (view, position) = (self.view(), self.position);
        let among = self.outlook.matching(&selection.filter);
        let is_cheap = |it| view.cost(it) == 0 && position.is_spare(it);
        let mut held = self.hand().filter(|&it| among.contains(it));
        if selection.filter.among.is_empty() {
            let can_spare = held.any(|it| is_dross(it, view.cards()) || is_cheap(it));
            return if can_spare { JUNK_TRASHED } else { RUIN };
        }
        // What a card asks for by name, it has a use for there.
        let first = held.next().filter(|_| view.gains_to_end() > 4);
        first.map_or(0.0, |it| 2.0 * JUNK_TRASHED + f64::from(u8::from(is_cheap(it))))
    }

    /// What a card is worth on a mat, where it waits to be called or to score.
    fn waiting(&self, card: Card) -> f64 {
        let cards = self.view().cards();
        if cards.of(Type::Reserve).contains(card) {
            0.4 * f64::from(cards.value(card))
        } else {
            0.0
        }
    }

    fn play_again(&self, card: Card) -> f64 {
        let (view, cards) = (self.view(), self.view().cards());
        let replays = cards.effect(card).selects(|it| it.verb == Verb::Replay);
        let mut again = Appraisal { outlook: view.outlook_of(card), is_choice: false, ..*self };
        let worth = if replays { 0.0 } else { again.effect(cards.effect(card)) };
        worth + self.position.worth_of_attack(card) / 2.0 - WORTH_REPEATING
    }

    /// What is lost when a card trashes itself.
    fn loss_of_itself(&self, card: Card) -> f64 {
        let (view, cards, me) = (self.view(), self.view().cards(), self.view().seat());
        let is_idle_village =
            cards.gist(card).actions > 1 && view.owned_among(me, cards.terminals()) < 3;
        let is_in_the_way = |it| is_dross(it, cards) && self.position.is_junk(it);
        match view.owned(me, card) {
            _ if self.position.is_junk(card) => -JUNK_TRASHED,
            _ if view.gains_to_end() <= 3 && self.position.is_own_turn() => 0.0,
            _ if is_idle_village => 2.1,
            _ if trashes_from_hand(card, cards)
                && !view.owned_kinds(me).iter().any(is_in_the_way) =>
            {
                0.5
            }
            1 if cards.of(Type::Treasure).contains(card) => 1.0,
            copies => LOSS + f64::from(copies > 2),
        }
    }

    /// Moves cards that lie open outside the hand.
    fn move_seen(&mut self, selection: &Selection, most: u32) -> f64 {
        let (position, cards) = (self.position, self.view().cards());
        let among = self.outlook.matching(&selection.filter);
        let (mut worth, mut best, mut money, mut count) = (0.0, f64::NEG_INFINITY, 0, 0);
        let above_average = |card| {
            let worth = if cards.actions().contains(card) {
                PER_COST_GAINED * f64::from(cards.value(card))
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
            let each = match (selection.verb, selection.source) {
                (Verb::Trash, Source::This) => -self.loss_of_itself(card),
                (Verb::Trash, Source::It) if self.is_unwanted(card) => JUNK_GIVEN,
                (Verb::Trash, Source::Revealed | Source::Discards | Source::Play)
                    if position.is_junk(card) =>
                {
                    JUNK_GIVEN
                }
                (Verb::Trash, _) => -2.0 * LOSS,
                (Verb::Topdeck, Source::This | Source::Leaving) => 1.0,
                (Verb::Topdeck, _) => above_average(card),
                (Verb::Discard, Source::This) if cards.of(Type::Reserve).contains(card) => {
                    self.waiting(card)
                }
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
            worth += f64::from(copies) * each;
            best = if copies > 0 { best.max(each) } else { best };
        });
        // Of more than it takes, the best is picked first.
        if count > most && selection.is_asked() {
            worth = if best > 0.0 { best * f64::from(most).sqrt() } else { best * f64::from(most) };
        }
        self.is_done = count > 0 || selection.quantity.amount().is_none();
        match selection.verb {
            Verb::Take => worth + self.coins(money as i32),
            _ if !self.is_choice && !matches!(selection.source, Source::This | Source::It) => 0.0,
            _ => worth,
        }
    }
}
