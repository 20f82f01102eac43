//! Compiles search criteria, conditions and amounts. What is printed on cards becomes a mask.

use std::ops::RangeInclusive;

use super::program::{End, Number, Query, Register, Source, Test, Topic, detail};
use super::{Compiled, Compiler, marks};
use crate::games::weiss::cards::piece::{PIECES, Piece, Pieces};
use crate::games::weiss::cards::stage::{Posture, SlotSet};
use crate::games::weiss::cards::{
    Ability, Amount, Aspect, Card, CardType, Cards, Condition, Label, Means, Who, Zone, has_words,
    letters,
};

/// Each test that is made for every card multiplies the work of those inside it by up to a hundred.
const MAX_SWEEPS: usize = 3;

/// Rounded down, and 0 for a division by 0.
fn over(a: i32, b: i32) -> i32 {
    if b == 0 { 0 } else { (f64::from(a) / f64::from(b)).floor() as i32 }
}

pub(super) fn may_be_negative(amount: &Amount) -> bool {
    match amount {
        Amount::Number(number) => *number < 0,
        Amount::Highest(_, each) => may_be_negative(each),
        Amount::Plus(a, b) | Amount::Times(a, b) | Amount::Over(a, b) | Amount::If(_, a, b) => {
            may_be_negative(a) || may_be_negative(b)
        }
        Amount::Minus(..)
        | Amount::Noted
        | Amount::Script(_)
        | Amount::Power(_)
        | Amount::Soul(_) => true,
        _ => false,
    }
}

impl Query {
    pub(super) fn of(source: Source) -> Query {
        Query { source, mask: Pieces::ALL, excludes_this: false, tests: Vec::new() }
    }

    pub(super) fn narrowed(mut self, test: Test) -> Query {
        match test {
            Test::Printed(mask) => self.mask = self.mask & mask,
            Test::Other => self.excludes_this = true,
            Test::All(tests) => return tests.into_iter().fold(self, Query::narrowed),
            test => self.tests.push(test),
        }
        self
    }
}

impl Compiler<'_> {
    pub(crate) fn query(&mut self, cards: &Cards) -> Compiled<Query> {
        let source = match cards {
            Cards::This => Source::This,
            Cards::That => Source::That,
            Cards::It => {
                self.mentions_it = true;
                Source::It
            }
            Cards::Chosen => Source::Register(Register::Chosen),
            Cards::Earlier => Source::Register(Register::Earlier),
            Cards::Seen => Source::Register(Register::Seen),
            Cards::Rest => Source::Register(Register::Rest),
            Cards::Moved => Source::Register(Register::Moved),
            Cards::Paid => Source::Register(Register::Paid),
            Cards::BattleOpponent => Source::BattleOpponent,
            Cards::Facing => Source::Facing,
            Cards::Attacker => Source::Attacker,
            Cards::Defender => Source::Defender,
            Cards::My(zone, tests) => return self.only(Source::Zone(Who::Me, *zone).into(), tests),
            Cards::Their(zone, tests) => {
                return self.only(Source::Zone(Who::Opponent, *zone).into(), tests);
            }
            Cards::AllMine(tests) => {
                let all = Query { mask: self.prints.all, ..Source::Anywhere.into() };
                return self.only(all.narrowed(Test::Of(Who::Me)), tests);
            }
            Cards::Top(who, zone, count) | Cards::Bottom(who, zone, count) => {
                if !zone.is_ordered() || *who == Who::Anyone {
                    return Err(format!(
                        "in `{cards}`, name one player's deck, stock, clock, level or resolution"
                    ));
                }
                let (is_top, count) = (matches!(cards, Cards::Top(..)), self.number(count)?);
                Source::End(Box::new(End { who: *who, zone: *zone, is_top, count }))
            }
            Cards::Markers(hosts) => Source::Markers(Box::new(self.query(hosts)?)),
            Cards::Only(cards, tests) => {
                let all = self.query(cards)?;
                return self.only(all, tests);
            }
            Cards::Both(all) => {
                Source::Union(all.iter().map(|cards| self.query(cards)).collect::<Compiled<_>>()?)
            }
            Cards::Id(id) => {
                let piece = usize::try_from(*id).ok().filter(|&id| id < PIECES).map(Piece::at);
                let mask = self.prints.all & piece;
                if self.settled.is_none() || mask.is_empty() {
                    return Err(format!("`{cards}` is no card that `Duel.cards` gave"));
                }
                return Ok(Query { mask, ..Source::Anywhere.into() });
            }
        };
        Ok(source.into())
    }

    pub(super) fn only(&mut self, mut all: Query, conditions: &[Condition]) -> Compiled<Query> {
        // A card that lies face down counts as a card, and as nothing more.
        let may_be_face_down = match all.source {
            Source::Zone(_, Zone::Level) => self.prints.turns_cards,
            Source::Zone(_, zone) => zone == Zone::Memory,
            _ => false,
        };
        if may_be_face_down && conditions.iter().any(|test| *test != Condition::FaceDown) {
            all = all.narrowed(Test::FaceUp);
        }
        // These conditions have an `it` of their own.
        let outer = self.mentions_it;
        let narrowed = conditions.iter().try_fold(all, |all, c| Ok(all.narrowed(self.test(c)?)));
        self.mentions_it = outer;
        narrowed
    }

    pub(crate) fn test(&mut self, condition: &Condition) -> Compiled<Test> {
        let printed = |fits: &dyn Fn(&Card) -> bool| Test::Printed(self.prints.mask(fits));
        Ok(match condition {
            Condition::Character => printed(&|card| card.card_type == CardType::Character),
            Condition::Event => printed(&|card| card.card_type == CardType::Event),
            Condition::Climax => printed(&|card| card.card_type == CardType::Climax),
            Condition::Color(color) => {
                let test = printed(&|card| card.color == *color);
                self.changeable(test, Aspect::Color, [marks::of_color(*color)].into())
            }
            Condition::Icon(icon) => {
                let test = printed(&|card| card.triggers.contains(icon));
                self.changeable(test, Aspect::Icon, [marks::of_icon(*icon)].into())
            }
            Condition::Has(label) => Test::Printed(self.prints.all.filter(|piece| {
                let mut labels = self.prints.abilities(piece).flat_map(Ability::all_labels);
                labels.any(|own| own == *label)
            })),
            Condition::Named(wanted) => {
                let wanted: Vec<String> = wanted.iter().map(|name| letters(name)).collect();
                self.named(|name| wanted.contains(&letters(name)))
            }
            // In the case written, or "Rin" would be found in "Spring".
            Condition::NameHas(parts) => {
                self.named(|name| parts.iter().any(|part| name.contains(part.as_str())))
            }
            Condition::NameWord(parts) => {
                self.named(|name| parts.iter().any(|part| has_words(name, part)))
            }
            Condition::Trait(wanted) => {
                let wanted: Box<[i32]> = wanted.iter().map(|name| marks::of_trait(name)).collect();
                let has = |card: &Card| {
                    card.traits.iter().any(|own| wanted.contains(&marks::of_trait(own)))
                };
                let mask = self.prints.mask(has);
                Test::Changeable(mask, Topic::TRAIT, Box::new(Test::Marked(Aspect::Trait, wanted)))
            }
            Condition::Shares(aspect, cards) => {
                self.each(|c| Ok(Test::Shares(*aspect, Box::new(c.query(cards)?))))?
            }
            Condition::Of(who) => Test::Of(*who),
            Condition::FaceDown => Test::Not(Box::new(Test::FaceUp)),
            Condition::Playable => Test::Playable,
            Condition::Can(permit) => Test::Can(*permit),
            Condition::By(means, tests) => {
                let labels = match means {
                    Means::Effect => detail::ANY,
                    Means::Auto => detail::AUTO,
                    Means::Act => detail::ACT,
                    Means::Combo => detail::label(Label::Combo),
                    Means::Brainstorm => detail::label(Label::Brainstorm),
                };
                Test::By(labels, Box::new(self.only(Source::Anywhere.into(), tests)?))
            }
            Condition::Other => Test::Other,
            Condition::In(zone) => Test::In(*zone),
            Condition::At(slot) => Test::At([*slot].into_iter().collect()),
            Condition::Center => Test::At(SlotSet::CENTER),
            Condition::Back => Test::At(SlotSet::BACK),
            Condition::InFront => Test::InFront,
            Condition::Behind => Test::Behind,
            Condition::Faced => Test::Faced,
            Condition::Standing => Test::Posture(Posture::Standing),
            Condition::Rested => Test::Posture(Posture::Rested),
            Condition::Reversed => Test::Posture(Posture::Reversed),
            Condition::InBattle => Test::InBattle,
            Condition::Fresh => Test::Fresh,
            Condition::Turn(who) => Test::Turn(*who),
            Condition::During(phase) => Test::During(*phase),
            Condition::Attacking(way) => Test::Attacking(*way),
            Condition::Did => Test::Did,
            Condition::WasCancelled => Test::WasCancelled,
            Condition::Among(cards) => self.each(|c| Ok(Test::Among(Box::new(c.query(cards)?))))?,
            Condition::Any(cards, conditions) => self.any(cards, conditions)?,
            Condition::Every(cards, conditions) => {
                let fails = Condition::Not(Box::new(Condition::And(conditions.clone())));
                let none_fails = Test::Not(Box::new(self.any(cards, &[fails])?));
                // Cards say "if there are no characters, or all are reversed" where they mean that.
                Test::All(vec![self.any(cards, &[])?, none_fails])
            }
            Condition::AtLeast(a, b) => self.comparison(a, b, 0..=i32::MAX)?,
            Condition::AtMost(a, b) => self.comparison(a, b, i32::MIN..=0)?,
            Condition::Above(a, b) => self.comparison(a, b, 1..=i32::MAX)?,
            Condition::Below(a, b) => self.comparison(a, b, i32::MIN..=-1)?,
            Condition::Equal(a, b) => self.comparison(a, b, 0..=0)?,
            Condition::And(all) => Test::All(self.tests(all)?),
            Condition::Or(all) => Test::Either(self.tests(all)?),
            Condition::Not(denied) => match self.test(denied)? {
                Test::Printed(mask) => Test::Printed(!mask),
                test => Test::Not(Box::new(test)),
            },
            Condition::Script(name) => {
                Test::Each(Box::new(Test::Script(self.scripted(name)?, name.clone())))
            }
        })
    }

    /// A test of what is printed, which effects can overrule in a match-up that has such effects.
    fn changeable(&self, printed: Test, aspect: Aspect, wanted: Box<[i32]>) -> Test {
        match printed {
            Test::Printed(mask) if self.prints.changes_faces => {
                Test::Changeable(mask, Topic::FACE, Box::new(Test::Marked(aspect, wanted)))
            }
            test => test,
        }
    }

    fn named(&self, fits: impl Fn(&str) -> bool) -> Test {
        let mask = self.prints.mask(|card| card.both_names().any(|name| fits(name)));
        let printed = mask.iter().map(|piece| &self.prints.card(piece).name);
        let given = self.prints.given_names.iter().filter(|name| fits(name));
        let wanted = printed.chain(given).map(|name| marks::of_name(name)).collect();
        self.changeable(Test::Printed(mask), Aspect::Name, wanted)
    }

    fn tests(&mut self, conditions: &[Condition]) -> Compiled<Vec<Test>> {
        conditions.iter().map(|condition| self.test(condition)).collect()
    }

    fn any(&mut self, cards: &Cards, conditions: &[Condition]) -> Compiled<Test> {
        self.each(|compiler| {
            let all = compiler.query(cards)?;
            Ok(Test::Any(Box::new(compiler.only(all, conditions)?)))
        })
    }

    /// Compiles a test, to be made once for all cards unless it mentions `it`.
    fn each(&mut self, compile: impl FnOnce(&mut Self) -> Compiled<Test>) -> Compiled<Test> {
        self.mentions_it = false;
        let beside = std::mem::take(&mut self.sweeps);
        let test = compile(self)?;
        self.sweeps = beside.max(self.sweeps + usize::from(self.mentions_it));
        if self.sweeps > MAX_SWEEPS {
            return Err(format!("tests of each card lie at most {MAX_SWEEPS} deep in each other"));
        }
        Ok(if self.mentions_it { Test::Each(Box::new(test)) } else { test })
    }

    fn comparison(&mut self, a: &Amount, b: &Amount, range: RangeInclusive<i32>) -> Compiled<Test> {
        let test = self.each(|compiler| {
            Ok(match [compiler.number(a)?, compiler.number(b)?] {
                [Number::Count(cards), Number::Fixed(bound)]
                    if !matches!(cards.source, Source::Markers(_)) =>
                {
                    Test::Counts(cards, bound, range.clone())
                }
                sides => Test::Compare(Box::new(sides), range.clone()),
            })
        })?;
        let (topic, printed): (_, fn(&Card) -> i32) = match a {
            Amount::Level(None) => (Topic::LEVEL, |card| card.level),
            Amount::Cost(None) => (Topic::COST, |card| card.cost),
            _ => return Ok(test),
        };
        let Amount::Number(bound) = b else { return Ok(test) };
        let mask = self.prints.mask(|card| range.contains(&printed(card).saturating_sub(*bound)));
        Ok(Test::Changeable(mask, topic, Box::new(test)))
    }

    pub(crate) fn number(&mut self, amount: &Amount) -> Compiled<Number> {
        let mut arithmetic = |operator: fn(i32, i32) -> i32, a, b| {
            Ok(match [self.number(a)?, self.number(b)?] {
                [Number::Fixed(a), Number::Fixed(b)] => Number::Fixed(operator(a, b)),
                operands => Number::Arithmetic(operator, Box::new(operands)),
            })
        };
        match amount {
            Amount::Plus(a, b) => arithmetic(i32::saturating_add, a, b),
            Amount::Minus(a, b) => arithmetic(i32::saturating_sub, a, b),
            Amount::Times(a, b) => arithmetic(i32::saturating_mul, a, b),
            Amount::Over(a, b) => arithmetic(over, a, b),
            Amount::Number(number) => Ok(Number::Fixed(*number)),
            Amount::Count(cards) => Ok(Number::Count(Box::new(self.query(cards)?))),
            Amount::Level(cards) => self.statistic(Topic::LEVEL, cards.as_deref()),
            Amount::Cost(cards) => self.statistic(Topic::COST, cards.as_deref()),
            Amount::Power(cards) => self.statistic(Topic::POWER, cards.as_deref()),
            Amount::Soul(cards) => self.statistic(Topic::SOUL, cards.as_deref()),
            Amount::Icons(cards, icon) => Ok(Number::Icons(Box::new(self.query(cards)?), *icon)),
            Amount::Damage => Ok(Number::Damage),
            Amount::Noted => Ok(Number::Noted),
            Amount::TurnNumber => Ok(Number::Turn),
            Amount::Attacks => Ok(Number::Attacks),
            Amount::Different(aspect, cards) => {
                Ok(Number::Different(*aspect, Box::new(self.query(cards)?)))
            }
            Amount::Highest(cards, each) => {
                let (cards, outer) = (self.query(cards)?, self.mentions_it);
                // It is worked out for each card, as a test that mentions `it` is.
                let mut amount = Number::Fixed(0);
                self.each(|compiler| {
                    (amount, compiler.mentions_it) = (compiler.number(each)?, true);
                    Ok(Test::Other)
                })?;
                self.mentions_it = outer;
                Ok(Number::Highest(Box::new((cards, amount))))
            }
            Amount::If(test, a, b) => {
                let parts = (self.test(test)?, self.number(a)?, self.number(b)?);
                // A plain test is of `it`, and does not say so.
                self.mentions_it = true;
                Ok(Number::If(Box::new(parts)))
            }
            Amount::Script(name) => {
                self.mentions_it = true;
                Ok(Number::Script(self.scripted(name)?, name.clone()))
            }
        }
    }

    fn statistic(&mut self, topic: Topic, cards: Option<&Cards>) -> Compiled<Number> {
        let Some(cards) = cards else {
            self.mentions_it = true;
            return Ok(Number::Own(topic));
        };
        Ok(Number::Sum(topic, Box::new(self.query(cards)?)))
    }

    /// The card being compiled, if its script has this function.
    pub(super) fn scripted(&self, function: &str) -> Compiled<Piece> {
        match &self.prints.scripts[self.home] {
            Some(script) if script.functions.iter().any(|own| own == function) => Ok(self.home),
            Some(_) => Err(format!("its script has no function `{function}`")),
            None => Err(format!("it calls `{function}`, but has no `script`")),
        }
    }
}

impl From<Source> for Query {
    fn from(source: Source) -> Query {
        Query::of(source)
    }
}

impl Query {
    /// Whether it looks in this zone.
    pub(super) fn looks_in(&self, is_meant: fn(Zone) -> bool) -> bool {
        match &self.source {
            Source::Zone(_, zone) => is_meant(*zone),
            Source::Markers(_) => is_meant(Zone::Markers),
            Source::Union(all) => all.iter().any(|query| query.looks_in(is_meant)),
            _ => false,
        }
    }

    pub(crate) fn is_filtered(&self) -> bool {
        self.mask != Pieces::ALL
            || !self.tests.is_empty()
            || matches!(&self.source, Source::Union(all) if all.iter().any(Query::is_filtered))
    }
}
