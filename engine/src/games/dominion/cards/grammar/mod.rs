//! Reads effects and abilities.

mod acts;
mod amounts;
mod selections;
mod shorthands;

use super::effect::{
    Act, Amount, Effect, Filter, Home, Menu, Occasion, Term, Trigger, Until, Whom, Whose,
};
use super::names::Names;
use crate::deckbuilding::{EffectWords, Keyword};
use crate::{InputError, Value};
use amounts::{COUNTERS, HEAPS, amount, condition, filter, is_at_amount};

type Words<'a, 'b> = &'a mut EffectWords<'b, Names>;
type Read<T> = Result<T, InputError>;
type Table<T> = &'static [Keyword<T, Names>];

const MAX_BRANCHES: usize = 8;
const ONLY_THE_DISCARD: &str = "only the discarded card can answer a discard";

/// Reads all of `value` with one of the functions here.
fn whole<T>(value: &Value, names: &Names, read: fn(Words<'_, '_>) -> Read<T>) -> Read<T> {
    let mut words = EffectWords::new(value, names)?;
    let result = read(&mut words)?;
    words.finish().map(|()| result)
}

pub(super) fn read_effect(value: &Value, names: &Names) -> Read<Effect> {
    whole(value, names, steps)
}

pub(super) fn read_amount(value: &Value, names: &Names) -> Read<Amount> {
    whole(value, names, condition)
}

pub(super) fn read_filter(value: &Value, names: &Names) -> Read<Filter> {
    whole(value, names, filter)
}

/// `HOME TRIGGER: EFFECT`
pub(super) fn read_ability(value: &Value, names: &Names) -> Read<(Home, Trigger, Effect)> {
    whole(value, names, |words| {
        let is_a_call = words.is_at("call");
        let home = one_of(words, "start of an ability", HOMES)?;
        let trigger = trigger(words)?;
        let is_about_this = trigger.filter.among == [Term::This];
        if home == Home::This && !is_about_this {
            return Err(words
                .here(InputError::new("`on` is for what happens to the card itself"))
                .with_help("write `on gains this`, or start with `in_play` or `always`"));
        }
        if trigger.occasion == Occasion::Discards && !(home == Home::Hand && is_about_this) {
            return Err(words
                .here(InputError::new(ONLY_THE_DISCARD))
                .with_help("write `react discards this`"));
        }
        let effect = steps(words)?;
        let effect = if is_a_call { optional(Effect::Act(Act::Call).then(effect)) } else { effect };
        Ok((home, trigger, effect))
    })
}

fn one_of<T>(words: Words<'_, '_>, kind: &str, table: Table<T>) -> Read<T> {
    let found = words.keyword(table);
    found.unwrap_or_else(|| {
        Err(words.unknown(kind, &Vec::from_iter(table.iter().map(Keyword::name))))
    })
}

/// Reads the name of one of these, if one comes next.
fn word_for<T: Copy>(words: Words<'_, '_>, known: &[(&str, T)]) -> Option<T> {
    words.one_of(known, |it| it.0).map(|it| it.1)
}

fn expect(words: Words<'_, '_>, word: &str) -> Read<()> {
    words.expect(word)
}

/// `STEP; STEP`
fn steps(words: Words<'_, '_>) -> Read<Effect> {
    let mut all = vec![step(words)?];
    while words.take(";") {
        all.push(step(words)?);
    }
    Ok(if all.len() == 1 { all.swap_remove(0) } else { Effect::All(all) })
}

/// `UNIT [then UNIT] [else UNIT]`
fn step(words: Words<'_, '_>) -> Read<Effect> {
    let first = unit(words)?;
    if !words.is_at("then") && !words.is_at("else") {
        return Ok(first);
    }
    Ok(Effect::Then(Box::new([first, unit_after(words, "then")?, unit_after(words, "else")?])))
}

fn unit_after(words: Words<'_, '_>, word: &str) -> Read<Effect> {
    if words.take(word) { unit(words) } else { Ok(Effect::NOTHING) }
}

/// In the order in which they are tried: a shorthand may start with another keyword.
const EFFECTS: [Table<Effect>; 4] =
    [shorthands::SHORTHANDS, acts::ACTS, selections::VERBS, CONTROLS];

fn unit(words: Words<'_, '_>) -> Read<Effect> {
    if words.take("(") {
        let inner = steps(words)?;
        return expect(words, ")").map(|()| inner);
    }
    EFFECTS.iter().find_map(|table| words.keyword(table)).unwrap_or_else(|| {
        let known = EFFECTS.iter().flat_map(|table| table.iter().map(Keyword::name));
        Err(words.unknown("effect", &Vec::from_iter(known)))
    })
}

/// `[WHO] OCCASION [KIND] [if CONDITION]:`
fn trigger(words: Words<'_, '_>) -> Read<Trigger> {
    let whose = [("other", Whose::Other), ("anyone", Whose::Anyone), ("right", Whose::Right)];
    let whose = word_for(words, &whose);
    let mut trigger = one_of(words, "occasion", OCCASIONS)?;
    trigger.whose = whose.unwrap_or(trigger.whose);
    trigger.condition = words.take("if").then(|| condition(words)).transpose()?;
    expect(words, ":").map(|()| trigger)
}

fn about_a_card(words: Words<'_, '_>, occasion: Occasion) -> Read<Trigger> {
    Ok(Trigger { filter: filter(words)?, ..Trigger::at(occasion) })
}

/// Reads the inside of an effect that can hold none that `is_alike`, since a card keeps one count.
fn unnested(words: Words<'_, '_>, what: &str, is_alike: fn(&Effect) -> bool) -> Read<Box<Effect>> {
    let inner = unit(words)?;
    if inner.has(&is_alike) {
        let error = InputError::new(format!("one {what} cannot hold another"));
        return Err(words.here(error).with_help("write them one after the other"));
    }
    Ok(Box::new(inner))
}

fn aimed(words: Words<'_, '_>, whom: Whom) -> Read<Effect> {
    let inner = unnested(words, "choice of players", |it| matches!(it, Effect::For(..)))?;
    let needs_the_turn = |part: &Effect| {
        use Act::*;
        matches!(
            part,
            Effect::Act(Actions(_) | Buys(_) | Coins(_) | BonusOnFirst(..) | ExtraTurn(_))
        )
    };
    if whom == Whom::Others && inner.has(&needs_the_turn) {
        let error = InputError::new("this effect works only for the player whose turn it is");
        return Err(words.here(error).with_help("leave out `others`"));
    }
    Ok(Effect::For(whom, inner))
}

fn optional(effect: Effect) -> Effect {
    match effect {
        Effect::Select(mut selection) if selection.is_asked() => {
            selection.is_optional = true;
            Effect::Select(selection)
        }
        Effect::Choose(menu) => Effect::Choose(Menu { is_optional: true, ..menu }),
        other => {
            let (picks, branches) = (Amount::Number(1), vec![other]);
            Effect::Choose(Menu { picks, is_optional: true, is_by_owner: false, branches })
        }
    }
}

fn choose(words: Words<'_, '_>) -> Read<Effect> {
    let picks = if is_at_amount(words) { amount(words)? } else { Amount::Number(1) };
    let is_by_owner = words.take("by_me");
    expect(words, "(")?;
    let mut branches = vec![steps(words)?];
    while branches.len() < MAX_BRANCHES && words.take("|") {
        branches.push(steps(words)?);
    }
    let holds_a_choice = |branch: &Effect| branch.has(&|it| matches!(it, Effect::Choose(_)));
    if picks != Amount::Number(1) && branches.iter().any(holds_a_choice) {
        return Err(words.here(InputError::new("a choice of several cannot hold another choice")));
    }
    expect(words, ")")?;
    Ok(Effect::Choose(Menu { picks, is_optional: false, is_by_owner, branches }))
}

fn conditional(words: Words<'_, '_>) -> Read<Effect> {
    let condition = condition(words)?;
    expect(words, ":")?;
    Ok(Effect::If(condition, Box::new([unit(words)?, unit_after(words, "else")?])))
}

fn later(words: Words<'_, '_>, until: Until, is_once: bool) -> Read<Effect> {
    match trigger(words)? {
        trigger if trigger.occasion == Occasion::Discards => {
            Err(words.here(InputError::new(ONLY_THE_DISCARD)))
        }
        trigger => Ok(Effect::Later(until, Trigger { is_once, ..trigger }, Box::new(unit(words)?))),
    }
}

fn at_a_turns_start(words: Words<'_, '_>, until: Until) -> Read<Effect> {
    let trigger = Trigger { is_first: words.take("first"), ..Trigger::at(Occasion::TurnStarts) };
    Ok(Effect::Later(until, trigger, Box::new(unit(words)?)))
}

fn with_number(words: Words<'_, '_>) -> Read<Effect> {
    let most = amount(words)?;
    expect(words, ":")?;
    Ok(Effect::WithNumber(most, Box::new(unit(words)?)))
}

#[rustfmt::skip]
const CONTROLS: Table<Effect> = &[
    Keyword::new("may E", "the player may decline E", |w| unit(w).map(optional)),
    Keyword::new("choose [N] [by_me] (E | E)", "pick one, or N different ones, which are done in order", choose),
    Keyword::new("if CONDITION: E [else E]", "a condition compares amounts, and `and` joins them", conditional),
    Keyword::new("repeat N E", "do E so many times",
        |w| Ok(Effect::Repeat(amount(w)?, unnested(w, "`repeat`", |it| matches!(it, Effect::Repeat(..)))?))),
    Keyword::new("others E", "each other player does E in turn, but for those who blocked an Attack",
        |w| aimed(w, Whom::Others)),
    Keyword::new("everyone E", "the card's owner does E, and then the others", |w| aimed(w, Whom::Everyone)),
    Keyword::new("left E", "the next player does E", |w| aimed(w, Whom::Left)),
    Keyword::new("they E", "the player who set an ability off does E", |w| aimed(w, Whom::They)),
    Keyword::new("with_number N: E", "the player picks `number`, from 0 to N, for E", with_number),
    Keyword::new("next_turn [first] E", "do E as the owner's next turn starts; a Duration stays in play till then",
        |w| at_a_turns_start(w, Until::NextTurn)),
    Keyword::new("in_two_turns E", "the same for the turn after that", |w| at_a_turns_start(w, Until::SecondTurn)),
    Keyword::new("this_turn TRIGGER: E", "do E each time, for the rest of this turn",
        |w| later(w, Until::TurnEnds, false)),
    Keyword::new("next_time TRIGGER: E", "the same, but once", |w| later(w, Until::TurnEnds, true)),
    Keyword::new("until_next_turn TRIGGER: E", "each time until the owner's next turn",
        |w| later(w, Until::NextTurn, false)),
    Keyword::new("forever TRIGGER: E", "each time for the rest of the game", |w| later(w, Until::GameEnds, false)),
    Keyword::new("instead E", "the card that `begins` does E, in place of its effects",
        |w| Ok(Effect::Instead(Box::new(unit(w)?)))),
];

#[rustfmt::skip]
const HOMES: Table<Home> = &[
    Keyword::new("on TRIGGER: E", "when that happens to this card: `on gains this`", |_| Ok(Home::This)),
    Keyword::new("react TRIGGER: E", "its owner may reveal it from hand", |_| Ok(Home::Hand)),
    Keyword::new("in_play TRIGGER: E", "once for each copy in play", |_| Ok(Home::Play)),
    Keyword::new("on_tavern TRIGGER: E", "once for each copy on the Tavern mat", |_| Ok(Home::Tavern)),
    Keyword::new("call TRIGGER: E", "the same, if its owner puts it in play from there", |_| Ok(Home::Tavern)),
    Keyword::new("always TRIGGER: E", "for every player, in a game that has this card", |_| Ok(Home::Game)),
];

#[rustfmt::skip]
const OCCASIONS: Table<Trigger> = &[
    Keyword::new("attack", "another player plays an Attack, before it does anything",
        |_| Ok(Trigger::at(Occasion::Attack))),
    Keyword::new("begins KIND", "another card is played, before it does anything", |w| about_a_card(w, Occasion::Begins)),
    Keyword::new("plays KIND", "a card has been played", |w| about_a_card(w, Occasion::Plays)),
    Keyword::new("buys KIND", "a card is bought, before it is gained", |w| about_a_card(w, Occasion::Buys)),
    Keyword::new("gains KIND", "a card is gained", |w| about_a_card(w, Occasion::Gains)),
    Keyword::new("trashes KIND", "a card is trashed", |w| about_a_card(w, Occasion::Trashes)),
    Keyword::new("discards this", "this card is discarded, outside Clean-up",
        |w| about_a_card(w, Occasion::Discards)),
    Keyword::new("turn_starts", "a turn starts", |_| Ok(Trigger::at(Occasion::TurnStarts))),
    Keyword::new("buy_phase_starts", "a Buy phase starts", |_| Ok(Trigger::at(Occasion::BuyPhaseStarts))),
    Keyword::new("buy_phase_ends", "a Buy phase ends", |_| Ok(Trigger::at(Occasion::BuyPhaseEnds))),
    Keyword::new("cleans_up", "Clean-up starts", |_| Ok(Trigger::at(Occasion::CleansUp))),
    Keyword::new("turn_ends", "the next hand has been drawn", |_| Ok(Trigger::at(Occasion::TurnEnds))),
    Keyword::new("set_up", "the game is set up; it is for the first player alone", |_| Ok(Trigger::at(Occasion::SetUp))),
];

type Rows = Vec<(&'static str, &'static str)>;

/// The language's tables, each with its title.
pub(super) fn glossary() -> Vec<(&'static str, Rows)> {
    fn rows<T>(table: Table<T>) -> Rows {
        table.iter().map(|keyword| (keyword.usage, keyword.about)).collect()
    }
    let joins = vec![
        ("E; E", "one after another; parentheses make several one"),
        ("E then E [else E]", "the second if the first was done in full, and else the third"),
    ];
    vec![
        ("Effects", rows(acts::ACTS)),
        ("Effects that pick cards", [rows(selections::VERBS), selections::PARTS.to_vec()].concat()),
        ("Effects made of others", [joins, rows(CONTROLS)].concat()),
        ("Shorthands", rows(shorthands::SHORTHANDS)),
        (
            "Amounts (N), with + - * / and parentheses",
            [rows(COUNTERS), rows(HEAPS), rows(amounts::TALLIES)].concat(),
        ),
        ("Abilities", rows(HOMES)),
        ("Triggers: [other|anyone|right] OCCASION [if CONDITION]", rows(OCCASIONS)),
    ]
}
