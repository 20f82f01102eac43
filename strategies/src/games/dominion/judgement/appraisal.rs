//! Goes through an effect as it would happen, and adds up what each part is worth in coins.

use winrate_engine::dominion::View;
use winrate_engine::internal::dominion::effect::{
    Act, Amount, Counter, Effect, Heap, Label, Menu, Selection, Source, Tally, Verb, Whom,
};
use winrate_engine::internal::dominion::{CardsExt, Gist, Id, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet, Seat};

use super::{ATTACK, HARM, JUNK_TRASHED, PLAYABLE_ACTION, RUIN};
use crate::games::dominion::position::Position;

/// What is given next turn is worth so much of what is given now.
const PATIENCE: f64 = 0.9;
const BLOCK: f64 = 3.0;
/// An ability that may or may not be set off.
const CHANCE: f64 = 0.5;
/// What the others get of a card that is no Attack.
const FAVOUR: f64 = -0.7;
/// A card that is called from its mat must be drawn and played again.
const CALL: f64 = -0.3;
/// With so many coins a strategy buys what it likes best.
pub(super) const ANY_PRICE: u32 = 12;
const COFFER: f64 = 1.2;

/// What the average card of a seat's deck pays, with so many coins `more` than its Treasures'.
#[inline]
pub(super) fn money_per_card(view: &View<'_>, seat: Seat, more: u32) -> f64 {
    f64::from(view.money_in_deck(seat) + more) / f64::from(view.deck_size(seat).max(1))
}

#[derive(Clone, Copy)]
pub(super) struct Appraisal<'a> {
    pub(super) position: &'a Position<'a>,
    pub(super) outlook: Outlook<'a>,
    /// Branches of one card are weighed more finely than the cards of a hand are put in order.
    pub(super) is_choice: bool,
    /// Whether it is what a card is given up for, so that what it does to the others counts.
    pub(super) is_reward: bool,
    /// The card that is about to leave the hand.
    pub(super) played: Option<Card>,
    /// The cards drawn so far, less those that have left the hand.
    pub(super) drawn: i32,
    /// The cards that would have been turned up by then.
    pub(super) unseen: u32,
    pub(super) has_lost_hand: bool,
    /// Whether the latest selection would be done in full.
    pub(super) is_done: bool,
}

impl<'a> Appraisal<'a> {
    #[inline]
    pub(super) fn of_a_play(position: &'a Position<'a>, card: Card) -> Appraisal<'a> {
        let played = position.view.options_are_in_hand().then_some(card);
        Appraisal {
            is_choice: false,
            played,
            ..Appraisal::of_a_choice(
                position,
                position.view.outlook_of(position.view.stands_for(card)),
            )
        }
    }

    #[inline]
    pub(super) fn of_a_choice(position: &'a Position<'a>, outlook: Outlook<'a>) -> Appraisal<'a> {
        Appraisal {
            position,
            outlook,
            is_choice: true,
            is_reward: false,
            played: None,
            drawn: 0,
            unseen: 0,
            has_lost_hand: false,
            is_done: true,
        }
    }

    #[inline]
    pub(super) fn view(&self) -> &'a View<'a> {
        self.position.view
    }

    /// The cards that are known to be in hand by then.
    #[inline]
    pub(super) fn hand(&self) -> impl Iterator<Item = Card> + use<'a> {
        let (mut played, has_hand) = (self.played, !self.has_lost_hand);
        self.view()
            .hand()
            .filter(move |&held| has_hand && played.take_if(|played| *played == held).is_none())
    }

    #[inline]
    pub(super) fn hand_kinds(&self) -> CardSet {
        self.hand().collect()
    }

    #[inline]
    pub(super) fn amount(&self, amount: &Amount) -> i32 {
        amount.value(&|leaf| match leaf {
            Amount::Counter(Counter::Hand) => self.hand().count() as i32 + self.drawn,
            Amount::Cards(Heap::Hand, Tally::Copies, filter) => {
                let among = self.outlook.matching(filter);
                self.hand().filter(|&held| among.contains(held)).count() as i32
            }
            Amount::Cards(Heap::Hand, Tally::Names, filter) => {
                (self.hand_kinds() & self.outlook.matching(filter)).len() as i32
            }
            Amount::Cards(Heap::Play | Heap::Played, _, filter) if !self.is_choice => {
                self.outlook.leaf(leaf)
                    + i32::from(self.outlook.matching(filter).contains(self.outlook.this()))
            }
            Amount::Cards(Heap::Aside, ..) => 1,
            _ => self.outlook.leaf(leaf),
        })
    }

    /// The Actions that would be left to play others with.
    pub(super) fn actions_left(&self) -> u32 {
        let has_actions = self.position.is_own_turn() && !self.view().is_buying();
        if has_actions {
            self.view().actions().saturating_sub(self.played.is_some().into())
        } else {
            0
        }
    }

    /// What the average card of the deck is worth when it is drawn.
    #[inline]
    pub(super) fn per_card(&self) -> f64 {
        let (view, me) = (self.view(), self.view().seat());
        let can_play = self.is_choice && (self.actions_left() > 0 || !self.position.is_own_turn());
        let actions = if can_play { view.owned_among(me, view.cards().actions()) } else { 0 };
        money_per_card(view, me, 2 * actions)
    }

    /// What so many coins more are worth. In a choice, that is more if they change what is bought.
    pub(super) fn coins(&self, coins: i32) -> f64 {
        if self.is_choice && !self.position.is_own_turn() {
            return 0.0;
        }
        if !self.is_choice || coins <= 0 {
            return f64::from(coins);
        }
        let (position, means) = (self.position, self.position.means());
        let has_more_to_come =
            self.view().buys() > 1 || self.actions_left() > 0 && self.playable() > 0;
        // Other copies of a Treasure will offer as much.
        let is_alike = |&it: &Card| it == self.outlook.this() && self.view().is_buying();
        let in_all = coins as u32 * (1 + self.hand().filter(is_alike).count() as u32);
        let (with, without) = (position.would_buy(means + in_all), position.would_buy(means));
        let leap = || match with {
            _ if with == position.would_buy(ANY_PRICE) => 2.5,
            Some(dear) if self.view().cost(dear) >= 5 => 0.6,
            _ => 0.0,
        };
        f64::from(coins)
            * match () {
                () if with != without => 1.3 + leap() / f64::from(in_all),
                () if has_more_to_come => 1.0,
                () => 0.35,
            }
    }

    pub(super) fn playable(&self) -> u32 {
        self.hand().filter(|&held| self.view().cards().actions().contains(held)).count() as u32
    }

    pub(super) fn effect(&mut self, effect: &'a Effect) -> f64 {
        match effect {
            Effect::Act(act) => self.act(act),
            Effect::Select(selection) => self.selection(selection, None),
            Effect::All(parts) => parts.iter().map(|part| self.effect(part)).sum(),
            Effect::If(condition, parts) => {
                self.effect(&parts[usize::from(self.amount(condition) == 0)])
            }
            Effect::Then(parts) => {
                let first = match &parts[0] {
                    Effect::Select(selection) => self.selection(selection, Some(&parts[1])),
                    Effect::Choose(menu) => self.menu(menu, Some(&parts[1])),
                    first => self.effect_then(first, &parts[1]),
                };
                first + if self.is_done { 0.0 } else { self.effect(&parts[2]) }
            }
            Effect::Choose(menu) => self.menu(menu, None),
            Effect::For(Whom::Others, inner) if self.is_choice || self.is_reward => {
                self.for_others(inner)
            }
            Effect::For(..) => 0.0,
            Effect::Repeat(times, inner) => self.repeat(self.amount(times).max(0) as u32, inner),
            Effect::Later(_, trigger, inner) if trigger.is_next_turn() => {
                let gist = Gist::of(inner, false);
                PATIENCE * (f64::from(gist.cards) * self.per_card() + f64::from(gist.coins))
                    + CHANCE
            }
            Effect::Later(..) | Effect::Instead(_) => CHANCE,
            Effect::WithNumber(_, inner) => self.effect(inner),
        }
    }

    fn effect_then(&mut self, first: &'a Effect, reward: &'a Effect) -> f64 {
        let worth = self.effect(first);
        if self.is_done { worth + self.effect(reward) } else { worth }
    }

    fn for_others(&self, effect: &Effect) -> f64 {
        let (this, gives) =
            (self.outlook.this(), effect.selects(|it| matches!(it.verb, Verb::Gain(_))));
        match self.view().cards().gist(this).attacks {
            true if gives => self.position.worth_of_attack(this),
            true => ATTACK,
            false => FAVOUR,
        }
    }

    fn repeat(&mut self, times: u32, effect: &'a Effect) -> f64 {
        let is_forced = |it: &Selection| {
            (it.verb, it.source) == (Verb::Trash, Source::Hand) && !it.may_decline()
        };
        let is_expendable = |&it: &Card| self.view().cost(it) == 0 || self.position.is_junk(it);
        let runs_short = effect.selects(is_forced)
            && self.hand().filter(is_expendable).count() < self.hand().count().min(times as usize);
        let each = self.effect(effect);
        if runs_short { RUIN } else { f64::from(times) * each }
    }

    /// The best branch, or so many of the best.
    fn menu(&mut self, menu: &'a Menu, reward: Option<&'a Effect>) -> f64 {
        let mut worths = [f64::NEG_INFINITY; 8];
        for (worth, branch) in worths.iter_mut().zip(&menu.branches) {
            let mut then = Appraisal { is_choice: true, ..*self };
            *worth = match reward {
                Some(reward) => then.effect_then(branch, reward),
                None => then.effect(branch),
            };
        }
        worths.sort_unstable_by(|a, b| b.total_cmp(a));
        let best: f64 = worths
            .iter()
            .take(menu.branches.len().min(self.amount(&menu.picks).max(0) as usize))
            .sum();
        self.is_done = !menu.is_optional || best > 0.0;
        if self.is_done { best } else { 0.0 }
    }

    #[inline]
    fn act(&mut self, act: &Act) -> f64 {
        let view = self.view();
        self.is_done = true;
        match act {
            Act::Cards(count) | Act::RevealUntil(count, _) => self.draw(self.amount(count)),
            Act::RevealTop(count) | Act::LookAtTop(count) => {
                self.unseen = self.amount(count).max(0) as u32;
                0.0
            }
            Act::DrawShown => self.draw(1),
            Act::DrawTo(size) | Act::Fill(size) => {
                self.draw(i32::from(*size) - self.amount(&Amount::Counter(Counter::Hand)))
            }
            Act::Coins(count) => self.coins(self.amount(count)),
            Act::Actions(count)
                if self.is_choice && self.position.is_own_turn() && !view.is_buying() =>
            {
                let (count, wanted) = (
                    self.amount(count).max(0) as u32,
                    self.playable().saturating_sub(self.actions_left()),
                );
                let draws =
                    |it| view.cards().terminals().contains(it) && view.cards().gist(it).cards > 1;
                let would_draw_dead = self.actions_left() == 1 && self.hand().any(draws);
                PLAYABLE_ACTION * f64::from(count.min(wanted))
                    + f64::from(u8::from(would_draw_dead)) * 1.1
                    + 0.05 * f64::from(count)
            }
            Act::Buys(count) if self.is_choice => {
                let means = self.position.means();
                let has_a_use = || self.position.would_buy_next(means).is_some();
                let is_wanted = view.buys() == 1 && (means >= 11 || has_a_use());
                f64::from(self.amount(count)) * if is_wanted { 1.5 } else { 0.1 }
            }
            Act::Points(count) => self.points(self.amount(count)),
            Act::Collect(most, label, pile) => {
                let there = self.amount(&Amount::Counter(Counter::PileTokens(*label, *pile)));
                let taken = most.as_ref().map_or(there, |most| self.amount(most).min(there));
                1.5 * self.points(taken)
            }
            Act::Tokens(count, Label::COFFERS) => COFFER * f64::from(self.amount(count)),
            Act::Potions(count) | Act::Tokens(count, _) => self.amount(count).into(),
            Act::ExtraCards(count) => PATIENCE * f64::from(self.amount(count)) * self.per_card(),
            Act::Flip(label) => {
                self.is_done = view.tokens_of(*label) > 0;
                CHANCE
            }
            Act::Remember(amount) => {
                self.outlook = self.outlook.with_number(self.amount(amount).max(0) as u32);
                // Only a card that wants to be told asks for a fixed number.
                if matches!(amount, Amount::Number(_)) { CHANCE } else { 0.0 }
            }
            Act::Call => CALL,
            Act::Possess => 5.0 * PLAYABLE_ACTION,
            Act::Cheaper(count, _) => f64::from(self.amount(count)) * f64::from(view.buys()),
            Act::Block => BLOCK,
            Act::ExtraTurn(_) if view.has_extra_turn() => RUIN,
            Act::ExtraTurn(_) => 3.0 * self.per_card(),
            Act::Exchange(Source::This, other) => self.promote(*other),
            Act::Exchange(_, other) => {
                let (it, other) = (self.outlook.it(), view.cards().find(*other));
                let is_better = it != other && it.is_some_and(|it| self.is_unwanted(it));
                if is_better && other.is_some_and(|it| view.on_piles().contains(it)) {
                    1.0 + JUNK_TRASHED
                } else {
                    -1.0
                }
            }
            _ => 0.0,
        }
    }

    fn points(&self, count: i32) -> f64 {
        f64::from(count) * if self.view().gains_to_end() <= 4 { 1.5 } else { 0.5 }
    }

    /// A Traveller goes as far as the buy list says, or with no word on that to the end of its line.
    fn promote(&self, successor: Id) -> f64 {
        let (view, cards, position) = (self.view(), self.view().cards(), self.position);
        let Some(next) = cards.find(successor) else { return HARM };
        let travellers = cards.of(Type::Traveller);
        let line = travellers.iter().filter(|&it| cards.is_outside(it)).chain([next]).collect();
        let is_wanted = match position.names_any(line) {
            true => position.wants(next, self.outlook.this()),
            false => travellers.contains(next) || view.owned(view.seat(), next) == 0,
        };
        if is_wanted { 1.0 } else { HARM }
    }

    /// Whether a card that has just been gained would better not have been.
    pub(super) fn is_unwanted(&self, card: Card) -> bool {
        let (view, position) = (self.view(), self.position);
        view.points_of(card) < 0
            || !position.would_buy_alone(card) && (view.cost(card) == 0 || position.is_junk(card))
    }

    #[inline]
    pub(super) fn draw(&mut self, count: i32) -> f64 {
        let (view, me) = (self.view(), self.view().seat());
        let left =
            (view.draw_pile_size(me) + view.discard_pile_size(me)) as i32 - self.drawn.max(0);
        let drawn = count.min(left).max(0);
        self.drawn += drawn;
        f64::from(drawn) * self.per_card()
    }
}
