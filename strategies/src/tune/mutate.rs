//! Makes new candidates by small changes to old ones.

use winrate_engine::Rng;
use winrate_engine::internal::same_name;

use super::blueprint::{Blueprint, Bounds};
use super::genome::Genome;
use super::rule_text::{RuleText, numbers};
use crate::advice::Subject;

/// The chance of one more change after each.
const ANOTHER_CHANGE: f64 = 0.45;
/// A list that can get new rules is changed this many times as often as another.
const WEIGHT_OF_IDEAS: usize = 4;
const MAX_CLAUSES: usize = 3;

pub(super) struct Mutator<'a> {
    pub(super) blueprint: &'a Blueprint,
    /// Whether the lists and options change, besides the parameters.
    pub(super) evolves: bool,
    /// The candidates that a rule can be borrowed from.
    pub(super) donors: &'a [Genome],
    pub(super) rng: Rng,
}

/// A rule list that is being changed. A change that does not fit it gives `None`.
struct Draft<'a> {
    rules: &'a mut Vec<String>,
    subjects: &'a [Subject],
    rng: &'a mut Rng,
}

fn one_of<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    items.get(rng.below(items.len()))
}

impl Mutator<'_> {
    /// A child of `parent`. Now and then it is the same.
    pub(super) fn child(&mut self, parent: &Genome) -> Genome {
        let mut child = parent.clone();
        loop {
            self.change(&mut child);
            if self.rng.fraction() >= ANOTHER_CHANGE {
                return child;
            }
        }
    }

    fn change(&mut self, genome: &mut Genome) -> Option<()> {
        let rng = &mut self.rng;
        match if self.evolves { rng.below(24) } else { 0 } {
            0..4 => {
                let bounds = &self.blueprint.bounds;
                let (name, &bounds) = bounds.iter().nth(rng.below(bounds.len()))?;
                let value = genome.params.get_mut(name)?;
                *value = within(bounds, *value, rng);
            }
            4 => {
                let switch = rng.below(genome.switches.len());
                *genome.switches.values_mut().nth(switch)? ^= true;
            }
            5 => relocate(&mut genome.order, rng)?,
            _ => self.change_a_list(genome)?,
        }
        Some(())
    }

    fn change_a_list(&mut self, genome: &mut Genome) -> Option<()> {
        let ideas = &self.blueprint.ideas;
        let subjects = |decision: &str| {
            let ideas = ideas.iter().find(|ideas| ideas.decision == decision);
            ideas.map_or(&[][..], |ideas| &ideas.subjects)
        };
        let weighted = genome.lists.keys().flat_map(|decision| {
            let weight = if subjects(decision).is_empty() { 1 } else { WEIGHT_OF_IDEAS };
            std::iter::repeat_n(decision.clone(), weight)
        });
        let decision = one_of(&weighted.collect::<Vec<_>>(), &mut self.rng)?.clone();
        let donor = one_of(self.donors, &mut self.rng)?.lists.get(&decision)?;
        let rules = genome.lists.get_mut(&decision)?;
        let mut draft = Draft { rules, subjects: subjects(&decision), rng: &mut self.rng };
        match draft.rng.below(20) {
            0..5 => draft.add_rule(),
            5..10 => draft.change_rule(Draft::nudge_number),
            10..13 => relocate(draft.rules, draft.rng),
            13..15 => draft.change_rule(Draft::add_clause),
            15 => draft.change_rule(Draft::drop_clause),
            16 => draft.change_rule(Draft::swap_subject),
            17 => draft.borrow_rule(donor),
            _ => draft.drop_rule(),
        }
    }
}

impl Draft<'_> {
    fn add_rule(&mut self) -> Option<()> {
        let head = one_of(self.subjects, self.rng)?.what.clone();
        let mut rule = RuleText { head, clauses: Vec::new() };
        if self.rng.below(6) > 0 {
            self.add_clause(&mut rule);
        }
        self.rules.insert(self.rng.below(self.rules.len() + 1), rule.to_string());
        Some(())
    }

    /// It goes about as far down this list as it was in its own.
    fn borrow_rule(&mut self, donor: &[String]) -> Option<()> {
        let place = self.rng.below(donor.len());
        let rule = donor.get(place).filter(|rule| !self.rules.contains(rule))?;
        self.rules.insert(place.min(self.rules.len()), rule.clone());
        Some(())
    }

    fn drop_rule(&mut self) -> Option<()> {
        let place = self.rng.below(self.rules.len());
        RuleText::parse(self.rules.get(place)?)?;
        self.rules.remove(place);
        Some(())
    }

    fn change_rule(&mut self, change: fn(&mut Self, &mut RuleText) -> Option<()>) -> Option<()> {
        let place = self.rng.below(self.rules.len());
        let mut rule = RuleText::parse(self.rules.get(place)?)?;
        change(self, &mut rule)?;
        self.rules[place] = rule.to_string();
        Some(())
    }

    fn add_clause(&mut self, rule: &mut RuleText) -> Option<()> {
        let takes_it = |subject: &&Subject| {
            RuleText::parse(&subject.what).is_some_and(|own| same_name(own.what(), rule.what()))
        };
        let conditions = self.subjects.iter().find(takes_it)?.conditions;
        let (template, range) = one_of(conditions, self.rng)?;
        let number = range.clone().nth(self.rng.below(range.clone().count()))?;
        let clause = template.replace('#', &number.to_string()).replace('@', rule.what());
        if rule.clauses.len() >= MAX_CLAUSES || self.rng.below(3) == 0 {
            self.drop_clause(rule);
        }
        rule.clauses.push(clause);
        Some(())
    }

    fn drop_clause(&mut self, rule: &mut RuleText) -> Option<()> {
        let place = self.rng.below(rule.clauses.len());
        (place < rule.clauses.len()).then(|| drop(rule.clauses.remove(place)))
    }

    fn swap_subject(&mut self, rule: &mut RuleText) -> Option<()> {
        let old = format!("({})", rule.what());
        rule.head = one_of(self.subjects, self.rng)?.what.clone();
        let new = format!("({})", rule.what());
        rule.clauses.iter_mut().for_each(|clause| *clause = clause.replace(&old, &new));
        Some(())
    }

    /// A threshold moves by a step or a few. A weight after `by`, or a fraction, is scaled.
    fn nudge_number(&mut self, rule: &mut RuleText) -> Option<()> {
        let what = rule.what().len();
        let weights = numbers(&rule.head).into_iter().filter(|span| span.start >= what);
        let thresholds = rule.clauses.iter().enumerate().flat_map(|(place, clause)| {
            numbers(clause).into_iter().map(move |span| (Some(place), span))
        });
        let all: Vec<_> = weights.map(|span| (None, span)).chain(thresholds).collect();
        let (clause, span) = one_of(&all, self.rng)?.clone();
        let text = clause.map_or(&mut rule.head, |place| &mut rule.clauses[place]);
        let (old, is_up) = (text[span.clone()].parse::<f64>().ok()?, self.rng.below(2) == 0);
        let new = if clause.is_some() && old.fract() == 0.0 || old == 0.0 {
            let step = 1.0 + (self.rng.fraction().powi(2) * (1.5 + old.abs() / 4.0)).floor();
            if is_up { old + step } else { old - step }
        } else {
            let factor = 1.1 + self.rng.fraction();
            rounded(if is_up { old * factor } else { old / factor }, 2)
        };
        text.replace_range(span, &new.to_string());
        Some(())
    }
}

fn relocate<T>(items: &mut Vec<T>, rng: &mut Rng) -> Option<()> {
    let others = items.len().checked_sub(1).filter(|&others| others > 0)?;
    let from = rng.below(items.len());
    let to = match rng.below(3) {
        0 => from.saturating_sub(1),
        1 => others.min(from + 1),
        _ => rng.below(items.len()),
    };
    let item = items.remove(from);
    items.insert(to, item);
    Some(())
}

/// Mostly near the old value, but anywhere in the range now and then.
fn within(Bounds { min, max, is_whole }: Bounds, old: f64, rng: &mut Rng) -> f64 {
    let share = rng.fraction();
    let step = (max / 2.0 - min / 2.0) * share * share;
    let step = if is_whole { step.floor() + 1.0 } else { step };
    let new = match rng.below(5) {
        0 => min * (1.0 - share) + max * share,
        1 | 2 => old + step,
        _ => old - step,
    };
    // Adding zero takes the sign off a zero.
    (if is_whole { new.round() } else { rounded(new, 3) }).clamp(min, max) + 0.0
}

fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}
