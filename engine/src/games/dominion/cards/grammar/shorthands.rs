//! Keywords that stand for several effects.

use super::amounts::{MAX_NUMBER, any_filter, number};
use super::selections::{ONE, destination};
use super::{Read, Table, Words};
use crate::deckbuilding::Keyword;
use crate::games::dominion::Decision;
use crate::games::dominion::cards::effect::Quantity::{All, AnyNumber, AtMost, Exactly};
use crate::games::dominion::cards::effect::Source::{
    Discards, Hand, It, Revealed, Supply, This, Top, Trashed,
};
use crate::games::dominion::cards::effect::{
    Act, Amount, Chooser, Counter, Destination, Effect, Filter, Heap, Operator, Price, Quantity,
    Selection, Source, Tally, Term, Verb,
};
use crate::games::dominion::cards::kinds::{Kind, Type};

const MAYBE_ONE: Quantity = AtMost(Amount::Number(1));

fn amount(words: Words<'_, '_>) -> Read<Amount> {
    number(words).map(|number| Amount::Number(number.into()))
}

fn pick(verb: Verb, quantity: Quantity, source: Source) -> Effect {
    Effect::Select(Selection::new(verb, quantity, Filter::default(), source))
}

fn pick_for(purpose: Decision, selection: Selection) -> Effect {
    Effect::Select(Selection { purpose: Some(purpose), ..selection })
}

fn gain_up_to(most: Amount, among: Filter, to: Destination) -> Effect {
    Effect::Select(Selection::new(Verb::Gain(to), ONE, among.costing(Price::UpTo(most)), Supply))
}

fn upgrade(words: Words<'_, '_>, quantity: Quantity) -> Read<Effect> {
    let most = Amount::Counter(Counter::Cost).binary(Operator::Plus, amount(words)?);
    let among = any_filter(words)?;
    let trash = Selection::new(Verb::Trash, quantity, among.clone(), Hand);
    Ok(pick_for(Decision::Upgrade, trash).then(gain_up_to(most, among, destination(words)?)))
}

fn trash_for_coins(words: Words<'_, '_>) -> Read<Effect> {
    let coins = Effect::Act(Act::Coins(amount(words)?));
    let trash = Selection::new(Verb::Trash, MAYBE_ONE, any_filter(words)?, Hand);
    Ok(pick_for(Decision::CashIn, trash).then(coins))
}

fn trash_revealed(words: Words<'_, '_>, purpose: Decision) -> Read<Effect> {
    let reveal = Effect::Act(Act::RevealTop(amount(words)?));
    let trash = Selection::new(Verb::Trash, ONE, any_filter(words)?, Revealed);
    let chooser = if purpose == Decision::Raid { Chooser::Owner } else { Chooser::Holder };
    let trash = pick_for(purpose, Selection { chooser, ..trash });
    Ok(Effect::All(vec![reveal, trash, pick(Verb::Discard, All, Revealed)]))
}

fn discard_to(words: Words<'_, '_>) -> Read<Effect> {
    let excess = Amount::Counter(Counter::Hand).binary(Operator::Minus, amount(words)?);
    Ok(pick(Verb::Discard, Exactly(excess), Hand))
}

fn discard_then_draw() -> Effect {
    let discard = Selection::new(Verb::Discard, AnyNumber, Filter::default(), Hand);
    pick_for(Decision::Cycle, discard)
        .then(Effect::Act(Act::Cards(Amount::Counter(Counter::Count))))
}

fn dig(count: Amount, wanted: Filter) -> Effect {
    let take = Effect::Select(Selection::new(Verb::Take, All, wanted.clone(), Revealed));
    let reveal = Effect::Act(Act::RevealUntil(count, wanted));
    Effect::All(vec![reveal, take, pick(Verb::Discard, All, Revealed)])
}

fn sift(words: Words<'_, '_>) -> Read<Effect> {
    Ok(Effect::All(vec![
        Effect::Act(Act::LookAtTop(amount(words)?)),
        pick(Verb::Trash, AnyNumber, Revealed),
        pick(Verb::Discard, AnyNumber, Revealed),
        pick(Verb::Topdeck, All, Revealed),
    ]))
}

fn spy() -> Effect {
    let discard = Selection::new(Verb::Discard, MAYBE_ONE, Filter::default(), Revealed);
    let discard = Effect::Select(Selection { chooser: Chooser::Owner, ..discard });
    let has_a_card = Amount::Cards(Heap::Revealed, Tally::Copies, Box::default());
    Effect::All(vec![
        Effect::Act(Act::RevealTop(Amount::Number(1))),
        Effect::If(has_a_card, Box::new([discard, Effect::NOTHING])),
        Effect::Act(Act::PutBack),
    ])
}

fn play_an_action(times: u8, source: Source) -> Effect {
    let actions = Filter::of(Kind::Type(Type::Action));
    Effect::Select(Selection::new(Verb::Play(times), MAYBE_ONE, actions, source))
}

#[rustfmt::skip]
pub(super) const SHORTHANDS: Table<Effect> = &[
    Keyword::new("gain_up_to N [KIND] [to hand|deck]", "must gain a card that costs N or less",
        |w| Ok(gain_up_to(amount(w)?, any_filter(w)?, destination(w)?))),
    Keyword::new("upgrade N [KIND] [to hand|deck]", "must trash one from hand, and gain one that costs up to N more",
        |w| upgrade(w, ONE)),
    Keyword::new("may_upgrade N [KIND] [to hand|deck]", "as upgrade, but the trashing is optional",
        |w| upgrade(w, MAYBE_ONE)),
    Keyword::new("gain_trashed", "may gain any of the cards that this play has trashed",
        |_| Ok(pick(Verb::Gain(Destination::Discards), AnyNumber, Trashed))),
    Keyword::new("trash_up_to N", "may trash up to N cards from hand",
        |w| Ok(pick(Verb::Trash, AtMost(amount(w)?), Hand))),
    Keyword::new("trash_for_coins N [KIND]", "may trash one from hand, for N coins", trash_for_coins),
    Keyword::new("trash_revealed N [KIND]", "reveal the top N, trash one of that kind, discard the rest",
        |w| trash_revealed(w, Decision::Surrender)),
    Keyword::new("raid N [KIND]", "as trash_revealed, but whoever played the card chooses",
        |w| trash_revealed(w, Decision::Raid)),
    Keyword::new("trash_self", "trash this card", |_| Ok(pick(Verb::Trash, ONE, This))),
    Keyword::new("return_self", "put this card back in hand", |_| Ok(pick(Verb::Take, ONE, This))),
    Keyword::new("discard_to N", "must discard until N cards are left in hand", discard_to),
    Keyword::new("discard_per_empty_pile", "must discard as many cards as there are empty piles",
        |_| Ok(pick(Verb::Discard, Exactly(Amount::Counter(Counter::EmptyPiles)), Hand))),
    Keyword::new("discard_then_draw", "may discard any cards, then draw as many", |_| Ok(discard_then_draw())),
    Keyword::new("topdeck_from_discard", "may put a discarded card on the deck",
        |_| Ok(pick(Verb::Topdeck, MAYBE_ONE, Discards))),
    Keyword::new("bury", "put a card from hand anywhere in the deck",
        |_| Ok(pick(Verb::Hold, ONE, Hand).then(Effect::Act(Act::Insert)))),
    Keyword::new("draw_to N", "draw until the hand has N cards; Actions may be skipped",
        |w| Ok(Effect::All(vec![Effect::Act(Act::DrawTo(number(w)?)), pick(Verb::Discard, All, Revealed)]))),
    Keyword::new("dig N [KIND]", "reveal cards until N of that kind show, take those, discard the rest",
        |w| Ok(dig(amount(w)?, any_filter(w)?))),
    Keyword::new("dig_new", "the same for one card of a name that the hand lacks",
        |_| Ok(dig(Amount::Number(1), Filter { except: vec![Term::InHand], ..Filter::default() }))),
    Keyword::new("sift N", "look at the top N; trash some, discard some, return the rest in any order", sift),
    Keyword::new("spy", "reveal the top card; whoever played the card may have it discarded", |_| Ok(spy())),
    Keyword::new("play_from_hand N", "may play an Action from hand N times",
        |w| Ok(play_an_action(w.number(1..=MAX_NUMBER)?, Hand))),
    Keyword::new("play_from_top", "discard the top card; may play it if it is an Action",
        |_| Ok(pick(Verb::Discard, ONE, Top).then(play_an_action(1, It)))),
];
