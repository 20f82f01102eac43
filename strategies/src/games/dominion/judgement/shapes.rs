//! What can be told of a card from its effects alone.

use winrate_engine::Card;
use winrate_engine::dominion::{Cards, Decision};
use winrate_engine::internal::dominion::effect::{
    Act, Amount, Counter, Effect, Heap, Home, Occasion, Quantity, Selection, Source, Verb,
};
use winrate_engine::internal::dominion::{CardsExt, Type};

/// Whether a part that is done to the card's own player `is_meant`.
pub(super) fn own_part_has(effect: &Effect, is_meant: &dyn Fn(&Effect) -> bool) -> bool {
    !matches!(effect, Effect::For(..))
        && (is_meant(effect) || effect.parts().iter().any(|it| own_part_has(it, is_meant)))
}

/// Whether playing a card is sure to discard the rest of the hand.
pub(super) fn spends_the_hand(effect: &Effect) -> bool {
    match effect {
        Effect::Select(it) => is_of_whole_hand(it),
        Effect::All(_) | Effect::If(..) => effect.parts().iter().any(spends_the_hand),
        _ => false,
    }
}

pub(super) fn is_of_whole_hand(it: &Selection) -> bool {
    (it.verb, it.source, &it.quantity) == (Verb::Discard, Source::Hand, &Quantity::All)
        && it.filter.among.is_empty()
}

/// Whether a card does nothing in a hand.
pub(super) fn is_dross(card: Card, cards: &Cards) -> bool {
    !(cards.actions() | cards.of(Type::Treasure)).contains(card)
}

pub(super) fn first_gain(effect: &Effect) -> Option<&Selection> {
    match effect {
        Effect::Select(it) if matches!(it.verb, Verb::Gain(_)) && it.quantity != Quantity::All => {
            Some(it)
        }
        Effect::For(..) => None,
        _ => effect.parts().iter().find_map(first_gain),
    }
}

pub(super) fn pays_coins(reward: Option<&Effect>) -> bool {
    matches!(reward, Some(Effect::Act(Act::Coins(_))))
}

pub(super) fn is_nothing(effect: &Effect) -> bool {
    matches!(effect, Effect::All(parts) if parts.is_empty())
}

pub(super) fn counts_play(amount: &Amount) -> bool {
    amount.has(&|it| matches!(it, Amount::Cards(Heap::Play, ..)))
}

/// Whether a Treasure is gone once it is played, or must be paid for.
pub(super) fn has_a_price(card: Card, cards: &Cards) -> bool {
    let at_clean_up = cards.ability_of(card, Home::Play, Occasion::CleansUp);
    matches!(at_clean_up, Some(Effect::Act(Act::Tokens(..))))
        || cards.effect(card).selects(|it| (it.verb, it.source) == (Verb::Return, Source::This))
}

/// `card.timing`: first the Treasures that need others in hand, and last those that count them.
pub fn timing(card: Card, cards: &Cards) -> u32 {
    let effect = cards.effect(card);
    let pays = |by: fn(&Amount) -> bool| {
        effect.has(&|part| matches!(part, Effect::Act(Act::Coins(it)) if by(it)))
    };
    let gains_by_play =
        |it: &Selection| it.filter.price.as_ref().is_some_and(|it| counts_play(it.limit()));
    let looks_further =
        |part: &Effect| matches!(part, Effect::Choose(_) | Effect::Act(Act::RevealUntil(..)));
    match () {
        () if cards.cash().contains(card) => 2,
        () if effect.selects(|it| it.source == Source::Hand) => 0,
        () if pays(|it| it.reads(Counter::CoinsLeft)) || effect.selects(gains_by_play) => 5,
        () if pays(counts_play) => 4,
        () if effect.has(&looks_further) || has_a_price(card, cards) => 3,
        () => 1,
    }
}

/// `card.on_trash`: 1 if trashing it does something, and 2 if it then comes back.
pub fn on_trash(card: Card, cards: &Cards) -> u32 {
    let comes_back = |it: &Selection| (it.verb, it.source) == (Verb::Take, Source::This);
    let ability = cards.ability_of(card, Home::This, Occasion::Trashes);
    ability.map_or(0, |effect| 1 + u32::from(effect.selects(comes_back)))
}

/// `card.junk`: 2 for a Ruins, and 1 for a Shelter or a card that turns others into copies of itself.
pub fn junk(card: Card, cards: &Cards) -> u32 {
    let (gist, is) = (cards.gist(card), |kind| cards.of(kind).contains(card));
    let spreads = gist.thins && gist.gains == Some(cards.id(card));
    2 * u32::from(is(Type::Ruins)) + u32::from(is(Type::Shelter) || spreads)
}

pub(super) fn trashes_anything(card: Card, cards: &Cards) -> bool {
    cards.effect(card).selects(|it| it.verb == Verb::Trash)
}

pub(super) fn trashes_from_hand(card: Card, cards: &Cards) -> bool {
    let gist = cards.gist(card);
    gist.thins || gist.cashes_in || gist.upgrade.is_some()
}

/// Whether a card lets its player trash several cards from hand, or none, as Chapel does.
pub(super) fn thins_several(card: Card, cards: &Cards) -> bool {
    cards.effect(card).selects(|it| {
        (it.decision(false), it.source) == (Decision::Trash, Source::Hand)
            && it.may_decline()
            && matches!(it.quantity, Quantity::AtMost(Amount::Number(2..)))
    })
}

/// The condition on the rest of the hand under which a card draws more.
pub(super) fn draws_more_if(effect: &Effect) -> Option<&Amount> {
    let is_of_hand = |it: &Amount| matches!(it, Amount::Cards(Heap::Hand, ..));
    match effect {
        Effect::If(condition, parts) if condition.has(&is_of_hand) => {
            matches!(parts[0], Effect::Act(Act::Cards(_))).then_some(condition)
        }
        Effect::All(parts) => parts.iter().find_map(draws_more_if),
        _ => None,
    }
}

/// What a card in hand does when another of its owner's is trashed.
pub(super) fn answer_to_trashing(card: Card, cards: &Cards) -> Option<&Effect> {
    let is_a_reaction = cards.of(Type::Reaction).contains(card);
    is_a_reaction.then(|| cards.ability_of(card, Home::Hand, Occasion::Trashes))?
}
