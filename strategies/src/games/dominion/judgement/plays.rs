//! What it is worth to play a card, to reveal it, or to keep it for later.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{Effect, Home, Occasion, Source};
use winrate_engine::internal::dominion::{CardsExt, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::appraisal::Appraisal;
use super::shapes::{
    answer_to_trashing, counts_play, draws_more_if, first_gain, has_a_price, is_dross, is_nothing,
    on_trash, spends_the_hand, trashes_anything, trashes_from_hand,
};
use super::{ANY_PLAY, ATTACK, HARM, JUNK_GIVEN, JUNK_TRASHED, PLAYABLE_ACTION};
use crate::games::dominion::position::Position;

/// A deck with so much money has no need of more.
const RICH: u32 = 36;

impl<'a> Position<'a> {
    /// What a card's Attack is worth, if it is one.
    #[inline]
    pub(super) fn worth_of_attack(&self, card: Card) -> f64 {
        let (cards, gist) = (self.view.cards(), self.view.cards().gist(card));
        let is_left = |junk| self.view.supply(junk) > 0 || self.view.left_in_pile(junk) > 0;
        match gist.inflicts {
            Some(junk) if cards.find(junk).is_some_and(is_left) => JUNK_GIVEN,
            None if gist.attacks => ATTACK,
            _ => 0.0,
        }
    }

    pub(super) fn worth_of_playing(&self, card: Card) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let others = || {
            let actions = view.hand().filter(|&it| cards.actions().contains(it));
            actions.filter(|&it| it != card && !spends_the_hand(cards.effect(it))).count()
        };
        let is_in_action_phase = self.decision == Decision::Play;
        if is_in_action_phase && cards.of(Type::Treasure).contains(card) && others() == 0 {
            return HARM;
        }
        if is_in_action_phase
            && view.actions() > 1
            && spends_the_hand(cards.effect(card))
            && others() > 0
        {
            return ANY_PLAY / 2.0;
        }
        if is_in_action_phase && self.is_better_later(card) {
            return HARM;
        }
        let acting = view.stands_for(card);
        ANY_PLAY
            + self.worth_of_attack(acting)
            + Appraisal::of_a_play(self, card).effect(cards.effect(acting))
    }

    /// Whether a card should wait for another in hand: to answer its trashing, or to draw more.
    fn is_better_later(&self, card: Card) -> bool {
        let (view, cards) = (self.view, self.view.cards());
        let waits = |it| {
            answer_to_trashing(it, cards).is_some() || draws_more_if(cards.effect(it)).is_some()
        };
        if !waits(card) {
            return false;
        }
        let is_played = |it| !waits(it) && self.worth_of_playing(it) > 0.0;
        let mut others = (view.hand_kinds() & cards.actions()).iter();
        match draws_more_if(cards.effect(card)) {
            Some(condition) => {
                let leaves_an_action = |it| view.actions() > 1 || cards.gist(it).actions > 0;
                Appraisal::of_a_play(self, card).amount(condition) == 0
                    && others.any(|it| leaves_an_action(it) && is_played(it))
            }
            None => {
                view.total_money() < RICH
                    && others.any(|it| trashes_from_hand(it, cards) && is_played(it))
            }
        }
    }

    /// A play that uses no Action can let those in hand be played.
    pub(super) fn worth_of_a_free_play(&self, card: Card) -> f64 {
        let (view, cards, worth) = (self.view, self.view.cards(), self.worth_of_playing(card));
        let held = view.hand().filter(|&it| cards.actions().contains(it)).count() as u32;
        let freed = cards.gist(card).actions.min(held.saturating_sub(view.actions()));
        if worth > 0.0 { worth + PLAYABLE_ACTION * f64::from(freed) } else { worth }
    }

    /// Of playing a card twice, for a `reward` that trashes it.
    pub(super) fn worth_of_using_up(
        &self,
        card: Card,
        reward: &Effect,
        outlook: Outlook<'_>,
    ) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let (money, means) = (cards.money(card), self.means());
        let gain = first_gain(reward);
        let heir =
            gain.and_then(|it| self.would_gain(&outlook.after_picking(1, Some(card)), it, false));
        let wins_an_ender =
            !self.would_buy_an_ender(means) && self.would_buy_an_ender(means + money);
        match () {
            () if self.is_junk(card) => JUNK_TRASHED + self.worth_of_playing(card),
            () if heir.is_some()
                || has_a_price(card, cards)
                || on_trash(card, cards) > 1
                || view.gains_to_end() <= if wins_an_ender { 5 } else { 1 } =>
            {
                self.worth_of_playing(card)
            }
            () => HARM,
        }
    }

    /// A Treasure is held back if it would bar, or spoil, what the strategy likes best.
    pub(super) fn worth_of_cash(&self, card: Card) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let barred = cards.barred_by(card) & view.in_stock();
        if !barred.is_empty() && view.in_play_of(view.seat(), CardSet::of(card)) == 0 {
            let held = view.hand().filter(|&it| it == card).count() as u32 * cards.money(card);
            let with = self.would_buy_among(self.means(), cards.all() - barred);
            let without = self.would_buy(self.means() - held).filter(|&it| barred.contains(it));
            if without.is_some()
                && self.would_buy_among(self.means(), with.into_iter().chain(without).collect())
                    == without
            {
                return HARM;
            }
        }
        if self.needs_an_empty_table() { HARM } else { ANY_PLAY + f64::from(cards.money(card)) }
    }

    /// Whether the turn is best spent on a free Event that works only with no Treasure in play.
    fn needs_an_empty_table(&self) -> bool {
        let (view, cards) = (self.view, self.view.cards());
        let is_such = |&event: &Card| {
            let is_conditional = |it: &Effect| matches!(it, Effect::If(it, _) if counts_play(it));
            view.cost(event) == 0 && cards.effect(event).has(&is_conditional)
        };
        let events: CardSet =
            (view.for_sale() & cards.of(Type::Event)).iter().filter(is_such).collect();
        !events.is_empty()
            && view.in_play_of(view.seat(), cards.of(Type::Treasure)) == 0
            && self.would_buy(self.means()).is_some_and(|it| events.contains(it))
    }

    /// A Treasure that has a price is played only if that changes what is bought.
    pub(super) fn is_better_kept(&self, card: Card) -> bool {
        let has_a_second_use = || {
            self.view.buys() + self.view.cards().gist(card).buys > 1
                && self.would_buy_next(self.means()).is_some_and(|it| self.view.cost(it) > 4)
        };
        has_a_price(card, self.view.cards()) && self.is_spare(card) && !has_a_second_use()
    }

    pub(super) fn worth_of_reacting(
        &self,
        card: Card,
        occasion: Occasion,
        outlook: Outlook<'a>,
    ) -> f64 {
        let Some(effect) = self.view.cards().ability_of(card, Home::Hand, occasion) else {
            return 0.0;
        };
        if self.view.reacted().contains(card) && !effect.selects(|it| it.source == Source::This) {
            return 0.0;
        }
        let it =
            outlook.it().filter(|_| !matches!(occasion, Occasion::Attack | Occasion::Discards));
        Appraisal::of_a_choice(self, self.view.outlook_of(card).after_picking(1, it)).effect(effect)
    }

    /// A card is worth setting aside for a `reward`, or as junk to trash when it comes back.
    pub(super) fn worth_of_stowing(
        &self,
        card: Card,
        reward: &Effect,
        outlook: Outlook<'_>,
    ) -> f64 {
        let cards = self.view.cards();
        let trashes = || trashes_anything(outlook.this(), cards);
        match () {
            () if !is_nothing(reward) => f64::from(cards.value(card)),
            () if is_dross(card, cards) && trashes() && self.is_junk(card) => JUNK_TRASHED,
            // It then misses the shuffle.
            () if is_dross(card, cards) && self.view.draw_pile_size(self.view.seat()) < 5 => {
                ANY_PLAY
            }
            () => 0.0,
        }
    }

    /// What another player would lose with a card that they are about to hold.
    pub(super) fn worth_to_its_holder(&self, card: Card) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let can_play = view.target() != view.active_seat() || view.actions() > 0;
        let as_action =
            if can_play && cards.actions().contains(card) { cards.value(card) } else { 0 };
        let is_of_use = f64::from(u8::from(cards.of(Type::Treasure).contains(card)));
        f64::from(cards.money(card)).max(0.6 * f64::from(as_action)) + ANY_PLAY * is_of_use
    }
}
