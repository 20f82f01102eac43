//! Reads an ability, such as `combat 4; scrap_row 1` or `trade 3 | combat 5`.

use super::Cards;
use super::ability::{Destination, Side};
use super::effect::{ANY, Branch, Count, Effect, Kind, Pick, Right, Sequel, Test, Verb};
use crate::deckbuilding::{EffectWords, Keyword, Named, PriceList};
use crate::input::names::{listed, same_name};
use crate::{InputError, Value, WideSet};

type Words<'a, 'b> = &'a mut EffectWords<'b, Cards>;
type Read<T> = Result<T, InputError>;
type Table<T> = &'static [Keyword<T, Cards>];

const MAX_EFFECTS: usize = 8;
const MAX_AMOUNT: u8 = 100;
const MAX_WORDS_OF_A_NAME: usize = 32;
/// The most cards that are drawn to pick among.
pub(crate) const MAX_LOOK: usize = 8;

/// The `cards` must have their names, kinds and costs.
pub(super) fn read_ability(value: &Value, cards: &Cards) -> Read<Branch> {
    let mut words = EffectWords::new(value, cards)?;
    if words.is_done() {
        return Ok(Branch::default());
    }
    let ability = choice(&mut words)?;
    words.finish().map(|()| ability)
}

/// `SIDE [| SIDE [| SIDE]]`
fn choice(words: Words<'_, '_>) -> Read<Branch> {
    let mut sides = vec![side(words)?];
    while words.take("|") {
        let next = side(words)?;
        if sides.len() == Side::ALL.len() || sides.iter().any(|it| it.effects == next.effects) {
            let cause = "`|` is a choice between two different things, or three";
            return Err(words.here(InputError::new(cause)));
        }
        sides.push(next);
    }
    let text = Vec::from_iter(sides.iter().map(|side| &*side.text)).join(" | ");
    Ok(if sides.len() == 1 {
        sides.remove(0)
    } else {
        Branch { text, effects: vec![Effect::Choice(sides)] }
    })
}

/// `UNIT; UNIT`
fn side(words: Words<'_, '_>) -> Read<Branch> {
    let (mut texts, mut effects) = (Vec::new(), Vec::new());
    while !is_over(words) {
        if !words.take(";") {
            let unit = quoted_unit(words)?;
            texts.push(unit.text);
            effects.extend(unit.effects);
            if !is_over(words) && !words.is_at(";") {
                return Err(words.expected("the end of the effect"));
            }
        }
    }
    if !(1..=MAX_EFFECTS).contains(&effects.len()) {
        let cause = format!("an ability, or a side of `|`, has 1 to {MAX_EFFECTS} effects");
        return Err(words.here(InputError::new(cause)));
    }
    Ok(Branch { text: texts.join("; "), effects })
}

fn quoted_unit(words: Words<'_, '_>) -> Read<Branch> {
    let (text, effects) = words.quoting(unit)?;
    Ok(Branch { text: Vec::from_iter(text.split_whitespace()).join(" "), effects })
}

/// One effect, or several in parentheses.
fn unit(words: Words<'_, '_>) -> Read<Vec<Effect>> {
    if words.take("(") {
        let inner = choice(words)?;
        return words.expect(")").map(|()| inner.effects);
    }
    // In this order, since `draw if two bases` starts as `draw` does.
    let tables = [PROPERTIES, CONTROLS, PICKS, ACTS];
    let effect = tables.iter().find_map(|table| words.keyword(table)).unwrap_or_else(|| {
        let known = tables.iter().flat_map(|table| table.iter().map(Keyword::name));
        Err(words.unknown("effect", &Vec::from_iter(known)))
    });
    effect.map(|effect| vec![effect])
}

fn count(words: Words<'_, '_>) -> Read<Count> {
    words.keyword(COUNTS).unwrap_or_else(|| {
        Err(words.unknown("count", &Vec::from_iter(COUNTS.iter().map(Keyword::name))))
    })
}

fn amount(words: Words<'_, '_>) -> Read<u8> {
    words.number(1..=MAX_AMOUNT)
}

fn amount_or_any(words: Words<'_, '_>) -> Read<u8> {
    if words.take("any") { Ok(ANY) } else { amount(words) }
}

fn one_kind(words: Words<'_, '_>) -> Read<Kind> {
    let (cards, written) = (words.catalogue, words.peek(1));
    let find = |name: &str| cards.catalogue.find_named(name);
    let (name, named) = words.quoting(|words| match words.longest(MAX_WORDS_OF_A_NAME, find) {
        Some(named) => Ok(named),
        None => {
            let name = written.ok_or_else(|| words.expected("a card"))?;
            cards.catalogue.named(name).map_err(|error| words.here(error))
        }
    })?;
    let name = match named {
        Named::Any => "card",
        Named::Card(card) => cards.name(card),
        _ => cards.catalogue.kind_names().find(|it| same_name(it, name)).unwrap_or(name),
    };
    let factions = cards.factions.iter().position(|&it| it == name).map_or(0, |bit| 1 << bit);
    Ok(Kind { cards: cards.catalogue.members(named), factions, name: name.to_owned() })
}

/// `NAME [or NAME]`
fn kind(words: Words<'_, '_>) -> Read<Kind> {
    let mut all = vec![one_kind(words)?];
    while words.take("or") {
        all.push(one_kind(words)?);
    }
    Ok(Kind {
        cards: all.iter().fold(WideSet::NONE, |cards, kind| cards | kind.cards),
        factions: all.iter().fold(0, |factions, kind| factions | kind.factions),
        name: listed(all.iter().map(|kind| &kind.name), "or"),
    })
}

fn faction(words: Words<'_, '_>) -> Read<Kind> {
    let at_fault = words.expected("a faction");
    let kind = one_kind(words)?;
    let is_faction = kind.factions != 0 || super::FACTIONS.contains(&kind.name.as_str());
    if is_faction { Ok(kind) } else { Err(at_fault) }
}

fn bracketed(words: Words<'_, '_>, read: fn(Words<'_, '_>) -> Read<Kind>) -> Read<Kind> {
    words.expect("(")?;
    let kind = read(words)?;
    words.expect(")").map(|()| kind)
}

fn bases(words: Words<'_, '_>) -> Kind {
    Kind { cards: words.catalogue.bases, factions: 0, name: "Base".to_owned() }
}

fn destination(words: Words<'_, '_>, allowed: &[Destination]) -> Read<Destination> {
    let found = allowed.iter().copied().find(|it| words.take(it.name()));
    let names = || listed(allowed.iter().map(|it| format!("`{}`", it.name())), "or");
    found.ok_or_else(|| words.expected(&names()))
}

/// Only a base can go straight into play.
fn fit_for(words: Words<'_, '_>, kind: &Kind, to: Destination) -> Read<()> {
    if to == Destination::Play && !(kind.cards - words.catalogue.bases).is_empty() {
        let error = words.here(InputError::new("only a base can go straight into play"));
        return Err(error.with_help("name `Base`, or another destination"));
    }
    Ok(())
}

fn next(words: Words<'_, '_>) -> Read<Effect> {
    let (kind, to) = (kind(words)?, destination(words, &Destination::ALL[1..])?);
    fit_for(words, &kind, to)?;
    Ok(Effect::Next(Right { kind, to }))
}

/// `next Ship top` is spelt as this is, and has no number.
fn next_ship_top(words: Words<'_, '_>) -> Read<Effect> {
    Ok(Effect::NextShipTop(if is_over(words) || words.is_at(";") { 1 } else { amount(words)? }))
}

fn is_over(words: Words<'_, '_>) -> bool {
    words.is_done() || words.is_at("|") || words.is_at(")")
}

/// `KIND MAX TO`
fn fetch(words: Words<'_, '_>, verb: fn(Destination) -> Verb, to: &[Destination]) -> Read<Effect> {
    let (kind, cards) = (kind(words)?, words.catalogue);
    let most = (!words.take("any")).then(|| words.number(0..=PriceList::MAX_COST as u8));
    let (most, to) = (most.transpose()?, destination(words, to)?);
    fit_for(words, &kind, to)?;
    let among = kind.cards & cards.prices.up_to(most.map_or(u32::MAX, u32::from));
    let cost = most.map(|most| format!(" of cost {most} or less")).unwrap_or_default();
    let limit = Some(kind.name + &cost);
    Ok(Effect::Pick(Pick { among, limit, ..Pick::must(verb(to), 1) }))
}

fn free_ship(words: Words<'_, '_>) -> Read<Effect> {
    let pick = Pick::must(Verb::Free(Destination::Top), amount(words)?);
    Ok(Effect::Pick(Pick { among: words.catalogue.ships, limit: Some("ship".into()), ..pick }))
}

/// `N [of KIND] [together] [each E]`, so far as the verb has them.
fn picking(words: Words<'_, '_>, new: fn(Verb, u8) -> Pick, verb: Verb) -> Read<Effect> {
    let mut pick = new(verb, amount_or_any(words)?);
    match &mut pick.verb {
        Verb::ScrapOwn { .. } if pick.is_optional && words.take("of") => {
            let kind = kind(words)?;
            (pick.among, pick.limit) = (kind.cards, Some(kind.name));
        }
        Verb::ScrapRow { together } => *together = words.take("together"),
        _ => {}
    }
    if words.take("each") {
        pick.each = unit(words)?;
    }
    Ok(Effect::Pick(pick))
}

fn then(verb: Verb, most: u8, sequel: Sequel) -> Effect {
    Effect::Pick(Pick { sequel, ..Pick::may(verb, most) })
}

fn draw_put_back(words: Words<'_, '_>) -> Read<Effect> {
    let drawn = words.number(1..=MAX_LOOK as u8)?;
    Ok(Effect::DrawPutBack(drawn, words.number(1..=drawn)?))
}

/// `COUNT >= N [and COUNT >= N]:`
fn test(words: Words<'_, '_>) -> Read<Test> {
    let mut test = Vec::new();
    while test.is_empty() || words.take("and") {
        let count = count(words)?;
        words.expect(">=")?;
        test.push((count, amount(words)?));
    }
    words.expect(":").map(|()| test)
}

/// `: E`, where that only gains, or with `may_draw` draws.
fn gains(words: Words<'_, '_>, may_draw: bool) -> Read<Vec<Effect>> {
    use Effect::*;
    words.expect(":")?;
    let draws = if may_draw { ", or `draw`" } else { "" };
    let at_fault = words.expected(&format!("only `trade`, `combat` and `authority`{draws}"));
    let effects = unit(words)?;
    let fits = |it: &Effect| {
        matches!(it, Trade(_) | Combat(_) | Authority(_)) || may_draw && matches!(it, Draw(_))
    };
    if effects.iter().all(fits) { Ok(effects) } else { Err(at_fault) }
}

const OWN: Verb = Verb::ScrapOwn { hand: true, discards: true };
const HAND: Verb = Verb::ScrapOwn { hand: true, discards: false };
const DISCARDS: Verb = Verb::ScrapOwn { hand: false, discards: true };
const ROW: Verb = Verb::ScrapRow { together: false };

const EFFECTS: [(&str, Table<Effect>); 4] = [
    ("Effects", ACTS),
    ("Effects that pick cards: N may be `any`, and `each E` follows every card", PICKS),
    ("Effects made of others: E is one effect, or several in parentheses", CONTROLS),
    ("Properties of a card", PROPERTIES),
];

#[rustfmt::skip]
const ACTS: Table<Effect> = &[
    Keyword::new("trade N", "gain N trade", |w| amount(w).map(Effect::Trade)),
    Keyword::new("combat N", "gain N combat; after `each`, N may be the card's `cost`",
        |w| if w.take("cost") { Ok(Effect::CombatOfCost) } else { amount(w).map(Effect::Combat) }),
    Keyword::new("authority N", "gain N authority", |w| amount(w).map(Effect::Authority)),
    Keyword::new("lose N", "lose N authority, but never the last", |w| amount(w).map(Effect::Lose)),
    Keyword::new("draw N", "draw N cards", |w| amount(w).map(Effect::Draw)),
    Keyword::new("opponent_discard N", "an opponent of your choice discards N as their turn begins",
        |w| amount(w).map(Effect::OpponentDiscard)),
    Keyword::new("next KIND TO", "one such card acquired later this turn may go to `top`, `hand` or `play`", next),
    Keyword::new("next_ship_top N", "N ships acquired later this turn may go on top of your deck", next_ship_top),
    Keyword::new("gain_ally FACTION", "counts as an ally until the turn ends", |w| faction(w).map(Effect::GainAlly)),
    Keyword::new("choose_faction", "this ship has a faction of your choice while it is in play",
        |_| Ok(Effect::ChooseFaction)),
    Keyword::new("copy_ship", "become a copy of another ship that you have played this turn",
        |_| Ok(Effect::CopyShip)),
    Keyword::new("copy_base", "become a copy of any other base in play, until the turn ends",
        |_| Ok(Effect::CopyBase)),
    Keyword::new("clear_row", "scrap the whole trade row, and deal a new one", |_| Ok(Effect::ClearRow)),
    Keyword::new("draw_put_back N M", "draw N, and put M of those back on top unseen", draw_put_back),
    Keyword::new("split_three", "show your top three cards: keep one, discard one and put one back",
        |_| Ok(Effect::SplitThree)),
];

#[rustfmt::skip]
const PICKS: Table<Effect> = &[
    Keyword::new("scrap_own N [of KIND] [each E]", "may scrap up to N from your hand or discard pile",
        |w| picking(w, Pick::may, OWN)),
    Keyword::new("scrap_hand N [of KIND] [each E]", "the same, from your hand", |w| picking(w, Pick::may, HAND)),
    Keyword::new("scrap_discard N [of KIND] [each E]", "the same, from your discard pile",
        |w| picking(w, Pick::may, DISCARDS)),
    Keyword::new("must_scrap_own N [each E]", "must scrap N from your hand or discard pile",
        |w| picking(w, Pick::must, OWN)),
    Keyword::new("must_scrap_hand N [each E]", "must scrap N from your hand", |w| picking(w, Pick::must, HAND)),
    Keyword::new("scrap_then_draw N", "as scrap_own, and then draw as many as were scrapped",
        |w| Ok(then(OWN, amount_or_any(w)?, Sequel::DrawAsMany))),
    Keyword::new("scrap_row N [together] [each E]", "may scrap up to N in the trade row; `together` refills it only afterwards",
        |w| picking(w, Pick::may, ROW)),
    Keyword::new("must_scrap_row N [together] [each E]", "must scrap N in the trade row", |w| picking(w, Pick::must, ROW)),
    Keyword::new("discard N [each E]", "may discard up to N", |w| picking(w, Pick::may, Verb::Discard)),
    Keyword::new("must_discard N [each E]", "must discard N", |w| picking(w, Pick::must, Verb::Discard)),
    Keyword::new("discard_then_draw N", "may discard up to N, and then draw as many",
        |w| Ok(then(Verb::Discard, amount_or_any(w)?, Sequel::DrawAsMany))),
    Keyword::new("discard_or_lose N M", "may discard up to N, and lose M authority for each fewer",
        |w| Ok(then(Verb::Discard, amount(w)?, Sequel::LoseForTheRest(amount(w)?)))),
    Keyword::new("base_or_lose N", "discard one of your bases from play, or lose N authority",
        |w| Ok(then(Verb::GiveUpBase, 1, Sequel::LoseForTheRest(amount(w)?)))),
    Keyword::new("destroy_base N [each E]", "may destroy up to N of the opponents' bases, outposts first",
        |w| picking(w, Pick::may, Verb::Destroy)),
    Keyword::new("return_base N [each E]", "may return up to N bases to their owners' hands, an opponent's outposts first",
        |w| picking(w, Pick::may, Verb::ReturnBase)),
    Keyword::new("acquire KIND MAX TO", "take a card of cost MAX or less without paying, to `discard`, `top`, `hand` or `play`",
        |w| fetch(w, Verb::Free, &Destination::ALL)),
    Keyword::new("free_ship N", "take N ships without paying, and put them on top of your deck", free_ship),
    Keyword::new("recall KIND MAX TO", "move such a card from your discard pile to `top` or `hand`",
        |w| fetch(w, Verb::Recall, &[Destination::Top, Destination::Hand])),
];

#[rustfmt::skip]
const CONTROLS: Table<Effect> = &[
    Keyword::new("may E", "E, or nothing", |w| Ok(Effect::Choice(vec![quoted_unit(w)?]))),
    Keyword::new("if COUNT >= N: E", "E if the test holds; `and` joins several", |w| Ok(Effect::If(test(w)?, unit(w)?))),
    Keyword::new("once COUNT >= N: E", "a base's ability is locked in each turn until the test holds",
        |w| Ok(Effect::Once(test(w)?, unit(w)?))),
    Keyword::new("per COUNT: E", "gain or draw so many times",
        |w| Ok(Effect::Per(count(w)?, gains(w, true)?))),
    Keyword::new("everyone E", "in an event: the active player does E, and then the others",
        |w| unit(w).map(Effect::Everyone)),
    Keyword::new("others E", "in an event: the others do E; what needs a choice, as their turn begins",
        |w| unit(w).map(Effect::Others)),
    Keyword::new("draw_if_two_bases N", "short for `if in_play(Base) >= 2: draw N`",
        |w| Ok(Effect::If(vec![(Count::InPlay(bases(w)), 2)], vec![Effect::Draw(amount(w)?)]))),
    Keyword::new("draw_per_played KIND", "short for `per played(KIND): draw 1`",
        |w| Ok(Effect::Per(Count::Played(kind(w)?), vec![Effect::Draw(1)]))),
];

#[rustfmt::skip]
const PROPERTIES: Table<Effect> = &[
    Keyword::new("ally_all", "while in play, it is an ally of every faction", |_| Ok(Effect::AllyAll)),
    Keyword::new("ship_combat N", "while in play, gain N combat whenever you play a ship",
        |w| amount(w).map(Effect::ShipCombat)),
    Keyword::new("on_ship KIND: E", "while in play, gain E whenever you play such a ship",
        |w| Ok(Effect::OnShip(kind(w)?, gains(w, false)?))),
    Keyword::new("to_hand_if_played KIND", "it may be acquired to your hand once such a card has been played this turn",
        |w| kind(w).map(Effect::ToHandIfPlayed)),
    Keyword::new("shield N", "while in play, you take N less damage in each turn", |w| amount(w).map(Effect::Shield)),
    Keyword::new("return_self", "in a scrap ability: the card joins your discard pile as the turn ends",
        |_| Ok(Effect::ReturnSelf)),
];

#[rustfmt::skip]
const COUNTS: Table<Count> = &[
    Keyword::new("in_play(KIND)", "your cards in play", |w| bracketed(w, kind).map(Count::InPlay)),
    Keyword::new("played(KIND)", "your cards played this turn, those since scrapped included",
        |w| bracketed(w, kind).map(Count::Played)),
    Keyword::new("played_with_base(FACTION)", "1 once you have played such a ship this turn with such a base in play",
        |w| bracketed(w, faction).map(Count::PlayedWithBase)),
    Keyword::new("opponent_bases", "of the opponent who has most", |_| Ok(Count::OpponentBases)),
    Keyword::new("scrapped_own", "cards scrapped from your hand and discard pile this turn", |_| Ok(Count::ScrappedOwn)),
    Keyword::new("scrapped", "the same, with your ships, bases and heroes scrapped from play", |_| Ok(Count::Scrapped)),
    Keyword::new("ally_factions", "factions whose ally abilities you have used this turn", |_| Ok(Count::AllyFactions)),
    Keyword::new("ship_factions", "ships played this turn that each have another faction", |_| Ok(Count::ShipFactions)),
    Keyword::new("base_factions", "your bases that each have another faction", |_| Ok(Count::BaseFactions)),
    Keyword::new("alike_bases", "the most bases of one faction that you have in play", |_| Ok(Count::AlikeBases)),
    Keyword::new("alike_cards", "the same, of ships and bases", |_| Ok(Count::AlikeCards)),
    Keyword::new("trade_gained", "in this turn, spent or not", |_| Ok(Count::TradeGained)),
    Keyword::new("combat_gained", "likewise", |_| Ok(Count::CombatGained)),
    Keyword::new("authority_gained", "in this turn", |_| Ok(Count::AuthorityGained)),
];

pub(super) type Rows = Vec<(&'static str, &'static str)>;

/// The language's tables, each with its title.
pub(super) fn glossary() -> Vec<(&'static str, Rows)> {
    fn rows<T>(table: Table<T>) -> Rows {
        table.iter().map(|keyword| (keyword.usage, keyword.about)).collect()
    }
    let effects = EFFECTS.iter().map(|&(title, table)| (title, rows(table)));
    effects.chain([("Counts", rows(COUNTS))]).collect()
}
