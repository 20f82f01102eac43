//! Reads amounts, conditions, and the filters that say which cards qualify.

use super::{Read, Table, Words, expect, one_of, word_for};
use crate::deckbuilding::Keyword;
use crate::games::dominion::cards::effect::{
    Amount, Counter, Filter, Heap, Label, Operator, Pile, Price, Tally, Term,
};
use crate::games::dominion::cards::kinds::Id;
use crate::input::check_name;
use crate::input::names::same_name;

/// The largest number in an effect.
pub(super) const MAX_NUMBER: u8 = 100;

/// From the loosest to the tightest.
#[rustfmt::skip]
const OPERATORS: [&[(&str, Operator)]; 4] = [
    &[("and", Operator::And)],
    &[("<", Operator::Less), ("<=", Operator::AtMost), ("==", Operator::Equal), (">=", Operator::AtLeast), (">", Operator::More)],
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[("*", Operator::Times), ("/", Operator::Over)],
];

pub(super) fn number(words: Words<'_, '_>) -> Read<u8> {
    words.number(0..=MAX_NUMBER)
}

pub(super) fn condition(words: Words<'_, '_>) -> Read<Amount> {
    operation(words, &OPERATORS)
}

pub(super) fn amount(words: Words<'_, '_>) -> Read<Amount> {
    operation(words, &OPERATORS[2..])
}

fn operation(words: Words<'_, '_>, levels: &[&[(&str, Operator)]]) -> Read<Amount> {
    let Some((signs, tighter)) = levels.split_first() else { return operand(words) };
    let mut left = operation(words, tighter)?;
    while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| words.take(sign)) {
        left = left.binary(operator, operation(words, tighter)?);
    }
    Ok(left)
}

/// How many of the next words may be a name.
fn name_length(words: Words<'_, '_>) -> usize {
    words.peek(1).map_or(0, |word| words.catalogue.words_from(word))
}

/// Whether a card's name comes next. It hides a keyword that it starts with.
pub(super) fn is_at_card(words: Words<'_, '_>) -> bool {
    (1..=name_length(words))
        .any(|count| words.peek(count).is_some_and(|it| words.catalogue.find(it).is_some()))
}

pub(super) fn is_at_amount(words: Words<'_, '_>) -> bool {
    let Some(word) = words.peek(1) else { return false };
    let is_a_count = words.peek(2).is_some_and(|it| it.ends_with('(')) && word != "(";
    let is_a_word = || {
        let mut names = COUNTERS.iter().map(Keyword::name).chain(TALLIES.iter().map(Keyword::name));
        names.any(|name| same_name(name, word))
    };
    let is_a_heap = || HEAPS.iter().any(|heap| same_name(heap.name(), word));
    // Only its capital tells the card Count from the amount.
    word == "count"
        || (word.parse::<i64>().is_ok() || is_a_count && is_a_heap() || is_a_word())
            && !is_at_card(words)
}

fn operand(words: Words<'_, '_>) -> Read<Amount> {
    if words.is_at("(") {
        return enclosed(words, condition);
    } else if let Some(counter) = words.keyword(COUNTERS) {
        return counter.map(Amount::Counter);
    }
    let tally = words.keyword(TALLIES).transpose()?;
    match if tally.is_some() { Some(one_of(words, "count", HEAPS)) } else { words.keyword(HEAPS) } {
        Some(heap) => {
            let tally = tally.unwrap_or(Tally::Copies);
            Ok(Amount::Cards(heap?, tally, Box::new(enclosed(words, filter)?)))
        }
        None => number(words).map(|number| Amount::Number(number.into())),
    }
}

fn enclosed<T>(words: Words<'_, '_>, read: fn(Words<'_, '_>) -> Read<T>) -> Read<T> {
    expect(words, "(")?;
    let inner = read(words)?;
    expect(words, ")").map(|()| inner)
}

pub(super) fn card(words: Words<'_, '_>) -> Read<Id> {
    let (names, most) = (words.catalogue, name_length(words));
    let card = words.longest(most, |name| names.find(name).and_then(|_| names.card(name).ok()));
    card.map_or_else(|| words.name(|name| names.card(name)), Ok)
}

/// The name of a mat or of a kind of token, which is one word.
pub(super) fn label(words: Words<'_, '_>) -> Read<Label> {
    let word = words.peek(1).filter(|word| word.starts_with(char::is_alphabetic));
    let word = word.ok_or_else(|| words.expected("a name of one word"))?;
    let label = check_name(word).and_then(|()| words.catalogue.label(word));
    let label = label.map_err(|error| words.here(error))?;
    words.take(word);
    Ok(label)
}

/// `KIND [or KIND] [except KIND [or KIND]] [costing PRICE]`
pub(super) fn filter(words: Words<'_, '_>) -> Read<Filter> {
    let among = terms(words)?;
    let except = if words.take("except") { terms(words)? } else { Vec::new() };
    let price = words.take("costing").then(|| one_of(words, "price", PRICES)).transpose()?;
    Ok(Filter { among, except, price: price.map(Box::new) })
}

/// A filter, or every card where the words go on to something else.
pub(super) fn any_filter(words: Words<'_, '_>) -> Read<Filter> {
    #[rustfmt::skip]
    const ENDS: [&str; 17] = [
        ";", ")", "|", "then", "else", "to", "from", "on", "with", "times", "as", "by_me", "by_left", "for_me",
        "distinct", "shown", "face_down",
    ];
    let ends = words.is_done() || ENDS.iter().any(|word| words.is_at(word));
    if ends { Ok(Filter::default()) } else { filter(words) }
}

fn terms(words: Words<'_, '_>) -> Read<Vec<Term>> {
    let mut terms = vec![term(words)?];
    while words.take("or") {
        terms.push(term(words)?);
    }
    Ok(terms)
}

fn term(words: Words<'_, '_>) -> Read<Term> {
    const RELATIVE: [(&str, Term); 7] = [
        ("same", Term::Same),
        ("this", Term::This),
        ("named", Term::Named),
        ("in_play", Term::InPlay),
        ("right_gained", Term::RightGained),
        ("placed", Term::Placed),
        ("emptied", Term::Emptied),
    ];
    let (names, most) = (words.catalogue, name_length(words));
    let kind = words.longest(most, |name| names.find_kind(name)).map(Term::Kind);
    match kind.or_else(|| word_for(words, &RELATIVE)) {
        Some(term) => Ok(term),
        None if words.take("marked") => label(words).map(Term::Marked),
        None if words.peek(1).is_some_and(|word| same_name(word, "it")) => {
            Err(words.expected("a kind of card; `same` is that of `it`"))
        }
        None => words.name(|name| names.kind(name)).map(Term::Kind),
    }
}

#[rustfmt::skip]
const PRICES: Table<Price> = &[
    Keyword::new("up_to N", "", |w| amount(w).map(Price::UpTo)),
    Keyword::new("below N", "", |w| amount(w).map(Price::Below)),
    Keyword::new("exactly N", "", |w| amount(w).map(Price::Exactly)),
    Keyword::new("at_least N", "", |w| amount(w).map(Price::AtLeast)),
    Keyword::new("between N and N", "",
        |w| Ok(Price::Between(amount(w)?, expect(w, "and").and_then(|()| amount(w))?))),
];

#[rustfmt::skip]
pub(super) const COUNTERS: Table<Counter> = &[
    Keyword::new("hand", "the cards in hand", |_| Ok(Counter::Hand)),
    Keyword::new("count", "how many cards were picked last", |_| Ok(Counter::Count)),
    Keyword::new("cost", "of the card that `same` means; as a price, with its Potions and Debt", |_| Ok(Counter::Cost)),
    Keyword::new("total_cost", "the coins that the cards picked last cost together", |_| Ok(Counter::TotalCost)),
    Keyword::new("this_cost", "of this card", |_| Ok(Counter::ThisCost)),
    Keyword::new("types", "how many the card has that `same` means", |_| Ok(Counter::Types)),
    Keyword::new("empty_piles", "in the supply", |_| Ok(Counter::EmptyPiles)),
    Keyword::new("buying", "1 in a Buy phase", |_| Ok(Counter::Buying)),
    Keyword::new("bought", "1 if the card that set an ability off was bought", |_| Ok(Counter::Bought)),
    Keyword::new("their_turn", "1 if it is the turn of whoever played this or set it off", |_| Ok(Counter::TheirTurn)),
    Keyword::new("tokens(NAME)", "the player's tokens of that name", |w| enclosed(w, label).map(Counter::Tokens)),
    Keyword::new("pile_tokens(NAME)", "those on the pile of the card that `same` means",
        |w| Ok(Counter::PileTokens(enclosed(w, label)?, Pile::Same))),
    Keyword::new("this_tokens(NAME)", "those on this card's pile",
        |w| Ok(Counter::PileTokens(enclosed(w, label)?, Pile::This))),
    Keyword::new("placed(NAME)", "1 if the player's own such token is on the pile of `same`",
        |w| enclosed(w, label).map(Counter::Placed)),
    Keyword::new("number", "the one remembered, picked or bid; at first 0", |_| Ok(Counter::Number)),
    Keyword::new("overpaid", "the coins paid beyond the cost; as a price, with the Potions", |_| Ok(Counter::Overpaid)),
    Keyword::new("overpaid_potions", "those Potions", |_| Ok(Counter::OverpaidPotions)),
    Keyword::new("potion_cost", "the Potions in the cost of `same`", |_| Ok(Counter::PotionCost)),
    Keyword::new("coins_left", "in the player's own turn", |_| Ok(Counter::CoinsLeft)),
    Keyword::new("actions_left", "likewise", |_| Ok(Counter::ActionsLeft)),
    Keyword::new("undrawn", "the cards in the draw pile and the discard pile", |_| Ok(Counter::Undrawn)),
    Keyword::new("action_phase", "1 in an Action phase", |_| Ok(Counter::ActionPhase)),
    Keyword::new("from_supply", "1 if the card that set an ability off was trashed from its pile", |_| Ok(Counter::FromSupply)),
    Keyword::new("echoed", "1 if it was gained by an ability of a card of its name", |_| Ok(Counter::Echoed)),
    Keyword::new("there", "1 if `it` is still where it was", |_| Ok(Counter::There)),
];

#[rustfmt::skip]
pub(super) const HEAPS: Table<Heap> = &[
    Keyword::new("in_hand(KIND)", "in hand", |_| Ok(Heap::Hand)),
    Keyword::new("in_play(KIND)", "that the player has in play", |_| Ok(Heap::Play)),
    Keyword::new("owned(KIND)", "that the player owns", |_| Ok(Heap::Owned)),
    Keyword::new("revealed(KIND)", "that this has revealed or looked at, and not yet moved", |_| Ok(Heap::Revealed)),
    Keyword::new("aside(KIND)", "that this has set aside", |_| Ok(Heap::Aside)),
    Keyword::new("played(KIND)", "the plays of this turn, this one included", |_| Ok(Heap::Played)),
    Keyword::new("gained(KIND)", "gained this turn by the player whose turn it is", |_| Ok(Heap::Gained)),
    Keyword::new("gained_buying(KIND)", "those gained in the Buy phase", |_| Ok(Heap::GainedBuying)),
    Keyword::new("moved(KIND)", "the names among the cards picked last, if all saw them", |_| Ok(Heap::Moved)),
    Keyword::new("lost(KIND)", "the names that this has made other players trash", |_| Ok(Heap::Lost)),
    Keyword::new("tapped(KIND)", "the supply piles from which anyone has gained", |_| Ok(Heap::Tapped)),
    Keyword::new("is(KIND)", "1 if `it` is of that kind", |_| Ok(Heap::It)),
    Keyword::new("was(KIND)", "1 if the card that `same` means is", |_| Ok(Heap::Was)),
    Keyword::new("in_trash(KIND)", "in the trash", |_| Ok(Heap::Trash)),
    Keyword::new("in_any_play(KIND)", "that any player has in play", |_| Ok(Heap::AnyPlay)),
    Keyword::new("other_in_play(KIND)", "that the player has in play, but for this card", |_| Ok(Heap::OtherPlay)),
    Keyword::new("leaving(KIND)", "in play, that this Clean-up is to discard", |_| Ok(Heap::Leaving)),
    Keyword::new("on_tavern(KIND)", "on the player's Tavern mat", |_| Ok(Heap::Tavern)),
    Keyword::new("right_gained(KIND)", "that the previous player gained in their last turn", |_| Ok(Heap::RightGained)),
];

#[rustfmt::skip]
pub(super) const TALLIES: Table<Tally> = &[
    Keyword::new("names in_hand(KIND)", "different names, in place of copies; so for each count of cards", |_| Ok(Tally::Names)),
    Keyword::new("singles ...", "the names with just one copy", |_| Ok(Tally::Singles)),
    Keyword::new("triples ...", "the names with three copies or more", |_| Ok(Tally::Triples)),
    Keyword::new("leading ...", "the names of which no other player has more", |_| Ok(Tally::Leading)),
    Keyword::new("fewest ...", "the copies of the rarest name", |_| Ok(Tally::Fewest)),
    Keyword::new("second_most ...", "the copies of the commonest name but one", |_| Ok(Tally::SecondMost)),
];
