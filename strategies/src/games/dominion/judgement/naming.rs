//! What it is worth to name a card, or a pile.

use winrate_engine::internal::dominion::effect::{Act, Label, Naming, Selection, Source, Verb};
use winrate_engine::internal::dominion::{Asked, CardsExt, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::appraisal::money_per_card;
use super::shapes::{first_gain, trashes_anything};
use crate::deckbuilding::DeckView;
use crate::games::dominion::position::Position;

const FEW: u32 = 3;

impl Position<'_> {
    pub(super) fn worth_of_naming(&self, card: Card, naming: Naming, outlook: Outlook<'_>) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let trashes = || trashes_anything(outlook.this(), cards);
        match naming {
            Naming::Spare => self.worth_of_sparing(card, outlook),
            Naming::Shun => {
                let chance = self.chance_of_turning_up(card, outlook);
                let is_dead = cards.actions().contains(card) && view.actions() == 0;
                let average = money_per_card(view, view.seat(), 0);
                chance
                    * match () {
                        () if chance == 0.0 => 0.0,
                        () if trashes() && self.is_junk(card) => {
                            2.0 - 0.5 * f64::from(cards.money(card))
                        }
                        () if trashes() => -1.0,
                        () if is_dead => average,
                        () if cards.actions().contains(card) && cards.gist(card).actions > 0 => {
                            -1.0
                        }
                        () => average - self.use_of(card),
                    }
            }
            _ => self.chance_of_drawing(card) * (1.0 + self.use_of(card) / 4.0),
        }
    }

    fn chance_of_drawing(&self, card: Card) -> f64 {
        let (mut copies, mut all) = (0, 0);
        let known = self
            .view
            .next_draws(|next| (copies, all) = (copies + u32::from(next == card), all + 1));
        known.map_or(f64::from(copies) / f64::from(all.max(1)), |top| {
            f64::from(u8::from(top == card))
        })
    }

    /// Of the next few cards, which may reach past a shuffle.
    fn chance_of_turning_up(&self, card: Card, outlook: Outlook<'_>) -> f64 {
        let (view, me) = (self.view, self.view.seat());
        let beyond = f64::from(FEW.saturating_sub(view.draw_pile_size(me))) / f64::from(FEW);
        let mut discarded = 0;
        outlook.each_in(Source::Discards, |it, copies| discarded += copies * u32::from(it == card));
        (1.0 - beyond) * self.chance_of_drawing(card)
            + beyond * f64::from(discarded) / f64::from(view.discard_pile_size(me).max(1))
    }

    /// The mean worth of trading up one of the deck's other Victory cards.
    fn worth_of_sparing(&self, spared: Card, outlook: Outlook<'_>) -> f64 {
        let (view, cards, me) = (self.view, self.view.cards(), self.view.seat());
        let Some(gain) = first_gain(cards.effect(outlook.this())) else { return 0.0 };
        let victories = view.owned_kinds(me) & cards.of(Type::Victory);
        if !(victories | cards.game_enders()).contains(spared) {
            return f64::MIN;
        }
        let heir = |card| self.would_gain(&outlook.after_picking(1, Some(card)), gain, true);
        let of_trading = |card| match heir(card) {
            // That only brings the end nearer.
            Some(same) if same == card && cards.game_enders().contains(card) => match self.lead() {
                4.. if view.gains_to_end() <= 2 => 6.0,
                1.. => 0.1,
                _ => -2.0,
            },
            // A card that can be traded up again is ahead of its points.
            Some(better) if better != card && !cards.game_enders().contains(better) => {
                f64::from(view.points_of(better) - view.points_of(card) + 2)
            }
            other => f64::from(other.map_or(0, |it| view.points_of(it)) - view.points_of(card)),
        };
        let (mut sum, mut count) = (0.0, 0);
        for card in (victories - CardSet::of(spared)).iter() {
            let copies = view.owned(me, card) - view.hand().filter(|&it| it == card).count() as u32;
            (sum, count) = (sum + f64::from(copies) * of_trading(card), count + copies);
        }
        sum / f64::from(count.max(1))
    }

    /// How much the others would miss a card.
    pub(super) fn worth_of_forbidding(&self, card: Card, asked: Asked<'_>) -> f64 {
        let (view, cards, active) = (self.view, self.view.cards(), self.view.active_seat());
        let cost = f64::from(view.cost(card)) * f64::from(view.supply(card).min(1));
        let is_untimely = cards.of(Type::Victory).contains(card)
            && !cards.game_enders().contains(card)
            && view.gains_to_end() > 4;
        let per_card = money_per_card(view, active, 0);
        let reach = match asked {
            Asked::Act(Act::Name(Naming::Bar)) => {
                f64::from(view.coins()) + per_card * f64::from(view.hand_size(active)) + 0.5
            }
            Asked::Act(_) => 5.0,
            _ => {
                let copies = CardSet::of(card);
                let lead = f64::from(view.count_of_opponents(copies))
                    - f64::from(view.count_owned(copies));
                let is_needed = cards.basic().contains(card) || self.would_buy_alone(card);
                let own_loss = if is_needed { 2.0 } else { 0.0 };
                return if cost > 2.0 { 10.0 + lead - own_loss + cost / 10.0 } else { 0.0 };
            }
        };
        if cost > reach || is_untimely {
            0.0
        } else {
            cost + f64::from(view.owned(active, card).min(1)) / 2.0
        }
    }

    /// A card that can be gained from the trash is trashed from the supply to be gained.
    pub(super) fn worth_of_raiding(
        &self,
        card: Card,
        raid: &Selection,
        outlook: Outlook<'_>,
    ) -> f64 {
        let salvages =
            |it: &Selection| matches!((it.verb, it.source), (Verb::Gain(_), Source::Trash));
        let is_meant = raid.source == Source::Supply
            && self.view.cards().effect(outlook.this()).selects(salvages)
            && self.would_gain(&outlook, raid, false) == Some(card);
        is_meant.into()
    }

    /// A token goes to a pile of which the strategy has many cards, or wants them.
    pub(super) fn worth_of_placing(&self, card: Card, verb: Verb) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let (gist, value) = (cards.gist(card), f64::from(cards.value(card)));
        let is_wanted = self.would_buy_alone(card);
        let to_come =
            f64::from(2 * u8::from(is_wanted) + u8::from(self.names_any(CardSet::of(card))));
        let copies = f64::from(view.owned(view.seat(), card)) + to_come;
        let goes_on = f64::from(gist.actions.min(1));
        0.01 * value
            + match verb {
                Verb::Place(Label::PLUS_ACTION) => {
                    copies * (0.2 + (1.0 - goes_on) * (0.6 + 0.3 * f64::from(gist.cards)))
                }
                Verb::Place(Label::PLUS_CARD) => copies * (0.8 + 0.6 * goes_on),
                Verb::Place(Label::PLUS_COIN) => copies * (0.6 + 0.4 * goes_on),
                Verb::Place(Label::PLUS_BUY) => copies * 0.2,
                Verb::Place(_) => to_come * value / 4.0,
                // The Estates will play it.
                _ => value / 4.0 + to_come + 2.0 * goes_on + f64::from(gist.cards + gist.coins),
            }
    }
}
