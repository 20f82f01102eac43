//! The effects that pick cards in one zone, and move them to another.

use super::amounts::{MAX_NUMBER, amount, any_filter, is_at_amount, is_at_card, label};
use super::{Read, Table, Words, expect, word_for};
use crate::InputError;
use crate::deckbuilding::Keyword;
use crate::games::dominion::Decision;
use crate::games::dominion::cards::effect::{
    Amount, Chooser, Destination, Effect, Filter, Quantity, Selection, Source, Term, Verb,
};
use crate::games::dominion::cards::kinds::{Kind, Type};

pub(super) const ONE: Quantity = Quantity::Exactly(Amount::Number(1));

const ONE_CARD: [(&str, Source); 3] =
    [("it", Source::It), ("this", Source::This), ("top", Source::Top)];
const ZONES: [(&str, Source); 10] = [
    ("hand", Source::Hand),
    ("discards", Source::Discards),
    ("revealed", Source::Revealed),
    ("aside", Source::Aside),
    ("play", Source::Play),
    ("leaving", Source::Leaving),
    ("supply", Source::Supply),
    ("trash", Source::Trash),
    ("trashed", Source::Trashed),
    ("it", Source::It),
];

/// The decisions that `as` may name. They all take cards, and none belongs to a phase.
fn purposes() -> Vec<(&'static str, Decision)> {
    use Decision::*;
    let all =
        Decision::ALL.iter().filter(|it| !matches!(it, Buy | Play | Treasure | Resolve | Choose));
    all.map(|&decision| (decision.name(), decision)).collect()
}

/// `CARDS`, and then what `rest` reads, which gives the verb.
fn select(
    words: Words<'_, '_>,
    usual: Source,
    rest: fn(Words<'_, '_>) -> Read<Verb>,
) -> Read<Effect> {
    let needs_one = words.take("one_to");
    let (quantity, filter, source) =
        match if needs_one || is_at_card(words) { None } else { word_for(words, &ONE_CARD) } {
            Some(source) => (ONE, Filter::default(), source),
            None => {
                (quantity(words, needs_one)?, any_filter(words)?, source(words)?.unwrap_or(usual))
            }
        };
    let mut selection = Selection::new(rest(words)?, quantity, filter, source);
    let choosers = [("by_me", Chooser::Owner), ("by_left", Chooser::Left)];
    selection.needs_one = needs_one;
    selection.is_distinct = words.take("distinct");
    selection.chooser = word_for(words, &choosers).unwrap_or(Chooser::Holder);
    selection.is_for_owner = matches!(selection.verb, Verb::Gain(_)) && words.take("for_me");
    selection.is_shown = words.take("shown");
    if words.take("as") {
        let purpose = word_for(words, &purposes());
        let known = || Vec::from_iter(purposes().into_iter().map(|it| it.0));
        selection.purpose = Some(purpose.ok_or_else(|| words.unknown("decision", &known()))?);
    }
    let is_common = matches!(source, Source::Supply | Source::Trash | Source::Trashed);
    let is_possible = match selection.verb {
        Verb::Gain(_) => is_common,
        Verb::Mark(..) | Verb::Place(_) => source == Source::Supply,
        Verb::Command => matches!(source, Source::Supply | Source::Aside | Source::Mat(_)),
        Verb::Replay => source == Source::It,
        Verb::Trash | Verb::Stow(..) => !is_common || source == Source::Supply,
        _ => !is_common,
    };
    let is_hidden = matches!(source, Source::Hand | Source::Discards);
    if !is_possible || selection.chooser != Chooser::Holder && is_hidden {
        return Err(words
            .here(InputError::new("that cannot be done with cards from there"))
            .with_help(
                "only `gain` takes from the supply or the trash, though `trash`, `stow` and \
                 `command` reach the supply; another player can pick only cards that all see",
            ));
    }
    if let Verb::Gain(_) = selection.verb {
        prefer_the_card(&mut selection.filter, words);
    }
    Ok(Effect::Select(selection))
}

/// `Curse` is a card and a type, and it is the card that is gained.
fn prefer_the_card(filter: &mut Filter, words: Words<'_, '_>) {
    if let [only @ Term::Kind(Kind::Type(Type::Curse))] = &mut filter.among[..]
        && let Some(card) = words.catalogue.find(Type::Curse.name())
    {
        *only = Term::Kind(card);
    }
}

fn quantity(words: Words<'_, '_>, needs_one: bool) -> Read<Quantity> {
    if needs_one {
        return amount(words).map(Quantity::AtMost);
    }
    Ok(match word_for(words, &[("all", 0), ("any_number", 1), ("at_most", 2)]) {
        Some(0) => Quantity::All,
        Some(1) => Quantity::AnyNumber,
        Some(_) => Quantity::AtMost(amount(words)?),
        None if is_at_amount(words) => Quantity::Exactly(amount(words)?),
        None => ONE,
    })
}

fn source(words: Words<'_, '_>) -> Read<Option<Source>> {
    if !words.take("from") {
        Ok(None)
    } else if words.take("mat") {
        Ok(Some(Source::Mat(label(words)?)))
    } else {
        let zone = word_for(words, &ZONES);
        zone.map(Some).ok_or_else(|| words.unknown("zone", &ZONES.map(|it| it.0)))
    }
}

/// `[to hand|deck|aside]`
pub(super) fn destination(words: Words<'_, '_>) -> Read<Destination> {
    let places = [
        ("discard", Destination::Discards),
        ("hand", Destination::Hand),
        ("deck", Destination::Deck),
        ("aside", Destination::Aside),
    ];
    if !words.take("to") {
        return Ok(Destination::Discards);
    }
    word_for(words, &places).ok_or_else(|| words.expected("`hand` or `deck`"))
}

fn mark(words: Words<'_, '_>) -> Read<Verb> {
    expect(words, "with")?;
    let is_counted = words.peek(1).is_some_and(|word| word.parse::<i64>().is_ok());
    let count = if is_counted { words.number(1..=MAX_NUMBER)? } else { 1 };
    Ok(Verb::Mark(label(words)?, count))
}

fn shown(effect: Effect) -> Effect {
    match effect {
        Effect::Select(it) => Effect::Select(Selection { is_shown: true, ..it }),
        other => other,
    }
}

#[rustfmt::skip]
pub(super) const VERBS: Table<Effect> = &[
    Keyword::new("trash CARDS", "", |w| select(w, Source::Hand, |_| Ok(Verb::Trash))),
    Keyword::new("discard CARDS", "a card of a kind is shown, or else the hand",
        |w| select(w, Source::Hand, |_| Ok(Verb::Discard))),
    Keyword::new("topdeck CARDS", "put them on the deck; shown likewise",
        |w| select(w, Source::Hand, |_| Ok(Verb::Topdeck))),
    Keyword::new("bottom CARDS", "put them under the deck", |w| select(w, Source::Hand, |_| Ok(Verb::Bottom))),
    Keyword::new("take CARDS", "put them in hand", |w| select(w, Source::Revealed, |_| Ok(Verb::Take))),
    Keyword::new("set_aside CARDS", "face down, until this card moves them `from aside`",
        |w| select(w, Source::Hand, |_| Ok(Verb::SetAside))),
    Keyword::new("stow CARDS on MAT [face_down]", "put them on the mat of that name",
        |w| select(w, Source::Hand, |w| Ok(Verb::Stow(expect(w, "on").and_then(|()| label(w))?, !w.take("face_down"))))),
    Keyword::new("reveal CARDS", "show them; they stay where they are",
        |w| select(w, Source::Hand, |_| Ok(Verb::Reveal))),
    Keyword::new("return CARDS", "put them back on their piles", |w| select(w, Source::Hand, |_| Ok(Verb::Return))),
    Keyword::new("gain CARDS [to hand|deck|aside]", "from the supply, unless it says",
        |w| select(w, Source::Supply, |w| destination(w).map(Verb::Gain))),
    Keyword::new("play CARDS [times N]", "this uses no Action",
        |w| select(w, Source::Hand, |w| if w.take("times") { w.number(1..=MAX_NUMBER) } else { Ok(1) }.map(Verb::Play))),
    Keyword::new("command CARDS", "play them, and leave them in the supply, aside or on their mat",
        |w| select(w, Source::Supply, |_| Ok(Verb::Command))),
    Keyword::new("replay it", "play a card that is in play once more", |w| select(w, Source::It, |_| Ok(Verb::Replay))),
    Keyword::new("turn_up CARDS", "lay them among the revealed cards",
        |w| select(w, Source::Hand, |_| Ok(Verb::Hold)).map(shown)),
    Keyword::new("shuffle_in CARDS", "put them in the draw pile, for a `shuffle`",
        |w| select(w, Source::Hand, |_| Ok(Verb::ShuffleIn))),
    Keyword::new("leave CARDS", "put them in the discard pile, which is no discarding",
        |w| select(w, Source::Hand, |_| Ok(Verb::Leave))),
    Keyword::new("mark CARDS with [N] NAME", "put tokens of that name on their supply piles",
        |w| select(w, Source::Supply, mark)),
    Keyword::new("place CARDS with NAME", "move the player's own token of that name to that supply pile",
        |w| select(w, Source::Supply, |w| expect(w, "with").and_then(|()| label(w)).map(Verb::Place))),
];

/// What the usages mean by their capitals.
#[rustfmt::skip]
pub(super) const PARTS: [(&str, &str); 12] = [
    ("CARDS", "`this`, `it` (moved last, or that set an ability off), `top`, or `[HOW_MANY] [KIND] [from ZONE]`"),
    ("HOW_MANY", "N, `at_most N`, `one_to N`, `any_number` or `all`; by default 1"),
    ("KIND", "cards or types with `or`, then perhaps `except` others, then `costing PRICE`"),
    ("same, named, in_play, right_gained", "kinds: the name last picked or wished; those noted; those in play; \
      those that the previous player gained in their last turn"),
    ("marked NAME, placed, emptied", "kinds: those of a pile with that token; with one of the player's own; with no card"),
    ("PRICE", "`up_to N`, `below N`, `exactly N`, `at_least N` or `between N and N`"),
    ("ZONE", "`hand` (the default), `discards`, `revealed`, `aside`, `mat MAT`, `play`, `leaving` (play at Clean-up), \
      `supply`, `trash`, `trashed` (by this play)"),
    ("... distinct", "no two share a name"),
    ("... by_me, by_left", "the card's owner picks, whoever it is done to; or the next player"),
    ("... for_me", "the card's owner gains them"),
    ("... shown", "all see the cards"),
    ("... as DECISION", "the list of a strategy that answers"),
];
