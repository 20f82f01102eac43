//! What a card gives, in a few numbers.

use super::effect::{
    Act, Amount, Counter, Effect, Filter, Heap, Label, Occasion, Operator, Price, Quantity,
    Selection, Source, Term, Verb, Whom,
};
use super::kinds::{Id, Kind, Type};
use crate::games::dominion::Decision;

/// What a card gives the one who plays it, summed over its effects. Of a choice, each number is
/// the most that a branch gives, and an amount that varies counts as a usual one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gist {
    /// +Cards.
    pub cards: u32,
    /// +Actions.
    pub actions: u32,
    /// +Buys.
    pub buys: u32,
    /// +Coins.
    pub coins: u32,
    /// +Potions.
    pub potions: u32,
    /// Victory tokens.
    pub points: u32,
    /// What it gives in the next turn.
    pub later: Later,
    /// How much cheaper it makes cards.
    pub discount: u32,
    /// The hand size that it draws up to.
    pub draws_to: u32,
    /// How often it plays another card from hand.
    pub repeats: u32,
    /// The most that a card may cost which the player chooses to gain.
    pub gain: Option<u32>,
    /// How much more than a trashed card that may be.
    pub upgrade: Option<u32>,
    /// Whether it trashes a card from hand for a reward.
    pub cashes_in: bool,
    /// A card that it makes the others gain.
    pub inflicts: Option<Id>,
    /// Whether it is an Attack.
    pub attacks: bool,
    /// A card that it gains without a choice.
    pub gains: Option<Id>,
    /// Whether it may trash cards from hand, for nothing in return.
    pub thins: bool,
}

/// +Cards, +Actions, +Buys and +Coins in the next turn.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Later {
    pub cards: u32,
    pub actions: u32,
    pub buys: u32,
    pub coins: u32,
}

/// A usual value of an amount.
fn usual(amount: &Amount) -> u32 {
    let value = amount.value(&|leaf| match leaf {
        Amount::Counter(Counter::Hand) => 4,
        Amount::Counter(Counter::Cost | Counter::ThisCost | Counter::TotalCost) => 3,
        Amount::Cards(Heap::Hand | Heap::Play, ..) => 2,
        Amount::Cards(Heap::Played | Heap::Aside, ..) | Amount::Counter(Counter::TheirTurn) => 1,
        _ => 0,
    });
    value.max(0) as u32
}

fn named(filter: &Filter) -> Option<Id> {
    match (&filter.among[..], &filter.price) {
        ([Term::Kind(Kind::Card(id) | Kind::Pile(id))], None) => Some(*id),
        _ => None,
    }
}

impl Gist {
    /// That of an effect, which is part of an Attack if it `attacks`.
    pub fn of(effect: &Effect, attacks: bool) -> Gist {
        let mut gist = Gist { attacks, ..Gist::default() };
        gist.add(effect);
        gist
    }

    fn add(&mut self, effect: &Effect) {
        match effect {
            Effect::Act(act) => self.add_act(act),
            Effect::Select(selection) => self.add_selection(selection),
            Effect::All(parts) => self.add_all(parts),
            Effect::If(condition, parts) => self.add(&parts[usize::from(usual(condition) == 0)]),
            Effect::Then(parts) => {
                self.add(&parts[0]);
                // What must be paid for is no part of what it gives.
                let mut paid = Gist::default();
                paid.add(&parts[1]);
                self.upgrade = self.upgrade.or(paid.upgrade);
                (self.gain, self.gains) = (self.gain.or(paid.gain), self.gains.or(paid.gains));
            }
            Effect::Choose(menu) => {
                let before = *self;
                for branch in &menu.branches {
                    let mut taken = before;
                    taken.add(branch);
                    self.raise_to(taken);
                }
            }
            Effect::For(Whom::Everyone, inner) | Effect::Repeat(_, inner) => self.add(inner),
            Effect::For(_, inner) => self.inflict(inner),
            Effect::Later(_, trigger, inner) if trigger.occasion == Occasion::TurnStarts => {
                let Gist { cards, actions, buys, coins, .. } = Gist::of(inner, false);
                self.later = Later { cards, actions, buys, coins };
            }
            Effect::WithNumber(_, inner) => self.add(inner),
            Effect::Later(..) | Effect::Instead(_) => {}
        }
    }

    /// Cards that are turned up and then taken are as good as drawn.
    fn add_all(&mut self, parts: &[Effect]) {
        let mut turned_up = 0;
        for part in parts {
            match part {
                Effect::Act(Act::RevealTop(count) | Act::LookAtTop(count)) => {
                    turned_up = usual(count)
                }
                Effect::Select(it) if it.source == Source::Revealed && it.filter.is_any() => {
                    match it.verb {
                        Verb::Take if it.quantity == Quantity::All => {
                            self.cards += turned_up.saturating_sub(it.is_distinct.into())
                        }
                        _ => {
                            turned_up -=
                                it.quantity.amount().map_or(turned_up, usual).min(turned_up)
                        }
                    }
                }
                _ => {}
            }
            self.add(part);
        }
    }

    fn inflict(&mut self, effect: &Effect) {
        if let Effect::Select(Selection { verb: Verb::Gain(_), filter, .. }) = effect {
            self.inflicts = self.inflicts.or(named(filter));
        }
        effect.parts().iter().for_each(|part| self.inflict(part));
    }

    fn raise_to(&mut self, other: Gist) {
        *self = Gist {
            cards: self.cards.max(other.cards),
            actions: self.actions.max(other.actions),
            buys: self.buys.max(other.buys),
            coins: self.coins.max(other.coins),
            points: self.points.max(other.points),
            gain: self.gain.max(other.gain),
            upgrade: self.upgrade.max(other.upgrade),
            inflicts: self.inflicts.or(other.inflicts),
            gains: self.gains.or(other.gains),
            thins: self.thins || other.thins,
            ..other
        };
    }

    fn add_act(&mut self, act: &Act) {
        match act {
            Act::Cards(count) | Act::RevealUntil(count, _) => self.cards += usual(count),
            Act::Actions(count) => self.actions += usual(count),
            Act::Buys(count) => self.buys += usual(count),
            Act::Coins(Amount::Binary(Operator::Minus, sides)) if sides[0] == Amount::Number(0) => {
                self.coins = self.coins.saturating_sub(usual(&sides[1]));
            }
            Act::Coins(count) => self.coins += usual(count),
            Act::Potions(count) => self.potions += usual(count),
            Act::Points(count) => self.points += usual(count),
            Act::Cheaper(count, _) => self.discount += usual(count),
            Act::DrawShown => self.cards += 1,
            Act::Tokens(count, Label::COFFERS) => self.coins += usual(count),
            Act::DrawTo(size) | Act::Fill(size) => self.draws_to = (*size).into(),
            _ => {}
        }
    }

    fn add_selection(&mut self, selection: &Selection) {
        match (selection.verb, selection.source, selection.filter.price.as_deref()) {
            (Verb::Play(times), Source::Hand, _) => {
                let is_free_choice = selection.filter == Filter::of(Kind::Type(Type::Action));
                self.repeats += u32::from(times) * u32::from(times > 1 || is_free_choice);
            }
            (Verb::Gain(_), Source::Supply, Some(Price::UpTo(most) | Price::Exactly(most))) => {
                match most.reads(Counter::Cost) {
                    true => self.upgrade = Some(most.value(&|_| 0).max(0) as u32),
                    false => self.gain = Some(usual(most)),
                }
            }
            (Verb::Gain(_), Source::Supply, _) => {
                self.gains = named(&selection.filter).or(self.gains)
            }
            (Verb::Trash, Source::Hand, _) => {
                let purpose = selection.decision(false);
                self.cashes_in |= purpose == Decision::CashIn;
                self.thins |= purpose == Decision::Trash && selection.quantity != Quantity::All;
            }
            _ => {}
        }
    }
}
