//! The cards that can do no harm, whose worth need not be worked out just to play them.

use winrate_engine::dominion::{Cards, Decision};
use winrate_engine::internal::dominion::effect::{
    Act, Amount, Effect, Home, Occasion, Selection, Source, Term, Verb,
};
use winrate_engine::internal::dominion::{CardsExt, Kind, Type};
use winrate_engine::{Card, CardSet};

use super::shapes::{answer_to_trashing, draws_more_if, is_dross, is_of_whole_hand, own_part_has};
use super::{ANY_PLAY, JUNK_TRASHED};

/// What can make a card harmful, besides the position.
#[derive(Clone, Copy)]
pub struct Risks {
    pub has_discounts: bool,
    /// The cards that the strategy may trash of its own will, if they are known.
    pub junk: Option<CardSet>,
}

impl Risks {
    pub const ALL: Risks = Risks { has_discounts: true, junk: None };
}

/// A value that `card.worth` never falls below in a real question.
pub fn least_worth(decision: Decision, card: Card, cards: &Cards, risks: Risks) -> f64 {
    let is_poor = |it| f64::from(cards.money(it)) <= JUNK_TRASHED;
    let can_harm = |effect: &Effect| match effect {
        Effect::Select(it) => match (it.verb, it.source) {
            (Verb::Trash, Source::Hand)
                if it.may_decline() && it.decision(false) == Decision::Trash =>
            {
                !risks.junk.is_some_and(|junk| junk.iter().all(is_poor))
            }
            (Verb::Trash | Verb::Return | Verb::Reveal | Verb::Stow(..), Source::Hand)
            | (Verb::Trash, Source::This) => true,
            (Verb::Trash, Source::Revealed) => !it.may_decline(),
            (Verb::Discard, Source::Hand) => is_of_whole_hand(it),
            (Verb::Gain(_), _) => {
                !it.may_decline() && (risks.has_discounts || !is_a_sure_gift(it, card, cards))
            }
            (Verb::Command | Verb::Replay, _) => true,
            (Verb::Play(_), _) | (_, Source::Hand | Source::Top | Source::Revealed) => false,
            _ => !it.may_decline(),
        },
        // Only there is a forced discard weighed, or what the others get.
        Effect::Then(_) | Effect::Choose(_) => {
            let is_for_others = |it: &Effect| matches!(it, Effect::For(..));
            let is_in_a_menu = |it: &Effect| matches!(it, Effect::Choose(_));
            effect.has(&is_in_a_menu) && (effect.has(&is_for_others) || effect.selects(|_| true))
                || effect.selects(|it| {
                    (it.verb, it.source) == (Verb::Discard, Source::Hand) && !it.may_decline()
                })
        }
        Effect::Act(Act::ExtraTurn(_) | Act::Exchange(..) | Act::Call) => true,
        Effect::Act(
            Act::Coins(amount)
            | Act::Buys(amount)
            | Act::Points(amount)
            | Act::Potions(amount)
            | Act::Tokens(amount, _)
            | Act::ExtraCards(amount)
            | Act::Cheaper(amount, _),
        ) => !matches!(amount, Amount::Number(0..)),
        _ => false,
    };
    let is_harmless = match decision {
        Decision::Play | Decision::PlayTop => {
            !own_part_has(cards.effect(card), &can_harm)
                && answer_to_trashing(card, cards).is_none()
                && draws_more_if(cards.effect(card)).is_none()
                && !cards.of(Type::Treasure).contains(card)
        }
        Decision::React => {
            cards.ability_of(card, Home::Hand, Occasion::Attack) == Some(&Effect::Act(Act::Block))
        }
        _ => false,
    };
    if is_harmless { ANY_PLAY } else { f64::NEG_INFINITY }
}

/// Whether a gain is of one card that is no burden at its printed cost.
fn is_a_sure_gift(gain: &Selection, giver: Card, cards: &Cards) -> bool {
    let [Term::Kind(Kind::Card(id))] = gain.filter.among[..] else { return false };
    let is_sound = |it| it != giver && cards.cost(it) > 0 && !is_dross(it, cards);
    !gain.is_asked() && cards.find(id).is_some_and(is_sound)
}
