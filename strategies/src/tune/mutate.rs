//! Makes new candidates by small changes to old ones.

use winrate_engine::Rng;
use winrate_engine::internal::same_name;

use super::blueprint::{Blueprint, Bounds};
use super::genome::{Genome, tree_of};
use crate::hints::Subject;
use crate::language::{RuleTree, Term, parse_condition};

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
                // Cards that are listed side by side are no more alike than any others.
                *value = match self.blueprint.cards.get(name) {
                    Some(among) => rng.below(among.len()) as f64,
                    None => within(bounds, *value, rng),
                };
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
        match draft.rng.below(22) {
            0..6 => draft.add_rule(),
            6..11 => draft.change_rule(Draft::nudge_number),
            11..13 => relocate(draft.rules, draft.rng),
            13..15 => draft.change_rule(Draft::add_clause),
            15 => draft.change_rule(Draft::drop_clause),
            16 => draft.change_rule(Draft::swap_subject),
            17..20 => draft.borrow_rule(donor),
            _ => draft.drop_rule(),
        }
    }
}

impl Draft<'_> {
    fn any_subject(&mut self) -> Option<RuleTree> {
        let subjects = self.subjects.iter();
        let mut tickets =
            subjects.flat_map(|subject| std::iter::repeat_n(&subject.what, subject.weight));
        tree_of(tickets.nth(self.rng.below(tickets.clone().count()))?)
    }

    /// The place among the subjects of what a rule takes.
    fn rank(&self, rule: &RuleTree) -> Option<usize> {
        let takes_it = |own: RuleTree| same_name(&own.what.written, &rule.what.written);
        self.subjects.iter().position(|subject| tree_of(&subject.what).is_some_and(takes_it))
    }

    fn add_rule(&mut self) -> Option<()> {
        let mut rule = self.any_subject()?;
        if self.rng.below(6) > 0 {
            self.add_clause(&mut rule);
        }
        // Half go where a plain list would have them: after the last rule that ranks above.
        let rank = self.rank(&rule);
        let is_above = |text: &String| tree_of(text).is_some_and(|r| self.rank(&r) < rank);
        let usual = self.rules.iter().rposition(is_above).map_or(0, |above| above + 1);
        let place = [usual, self.rng.below(self.rules.len() + 1)][self.rng.below(2)];
        self.rules.insert(place, rule.to_string());
        Some(())
    }

    /// Takes a rule that this list lacks, and puts it after the one that it followed.
    fn borrow_rule(&mut self, donor: &[String]) -> Option<()> {
        let lacking = (0..donor.len()).filter(|&place| !self.rules.contains(&donor[place]));
        let place = *one_of(&lacking.collect::<Vec<_>>(), self.rng)?;
        let own_place = |rule: &String| self.rules.iter().position(|own| own == rule);
        let above = donor[..place].iter().rev().find_map(own_place);
        self.rules.insert(above.map_or(0, |above| above + 1), donor[place].clone());
        Some(())
    }

    fn drop_rule(&mut self) -> Option<()> {
        let place = self.rng.below(self.rules.len());
        tree_of(self.rules.get(place)?)?;
        self.rules.remove(place);
        Some(())
    }

    fn change_rule(&mut self, change: fn(&mut Self, &mut RuleTree) -> Option<()>) -> Option<()> {
        let place = self.rng.below(self.rules.len());
        let mut rule = tree_of(self.rules.get(place)?)?;
        change(self, &mut rule)?;
        self.rules[place] = rule.to_string();
        Some(())
    }

    fn add_clause(&mut self, rule: &mut RuleTree) -> Option<()> {
        let conditions = self.subjects[self.rank(rule)?].conditions;
        let (template, range) = one_of(conditions, self.rng)?;
        let number = range.clone().nth(self.rng.below(range.clone().count()))?;
        let clause = template.replace('#', &number.to_string()).replace('@', &rule.what.written);
        let clause = parse_condition(&clause).ok()?;
        if rule.clauses.len() >= MAX_CLAUSES || self.rng.below(3) == 0 {
            self.drop_clause(rule);
        }
        rule.clauses.push(clause);
        Some(())
    }

    fn drop_clause(&mut self, rule: &mut RuleTree) -> Option<()> {
        let place = self.rng.below(rule.clauses.len());
        (place < rule.clauses.len()).then(|| drop(rule.clauses.remove(place)))
    }

    fn swap_subject(&mut self, rule: &mut RuleTree) -> Option<()> {
        let RuleTree { what, values, .. } = self.any_subject()?;
        let old = std::mem::replace(&mut rule.what, what.clone());
        rule.values = values;
        rule.visit(&mut |leaf, is_clause, _| match leaf {
            Term::Word(_, Some(name)) if is_clause && name.written == old.written => {
                *name = what.clone()
            }
            _ => {}
        });
        Some(())
    }

    /// A threshold moves by a step or a few. A weight after `by`, or a fraction, is scaled.
    fn nudge_number(&mut self, rule: &mut RuleTree) -> Option<()> {
        let mut all = Vec::new();
        rule.visit(&mut |leaf, is_clause, is_subtracted| {
            if let Term::Number(number) = leaf {
                all.push((*number, is_clause, is_subtracted));
            }
        });
        let place = self.rng.below(all.len());
        let (&(old, is_threshold, is_subtracted), is_up) =
            (all.get(place)?, self.rng.below(2) == 0);
        let new = if is_threshold && old.fract() == 0.0 || old == 0.0 {
            let luck = self.rng.fraction();
            let step = 1.0 + (luck * luck * (1.5 + old.abs() / 4.0)).floor();
            if is_up { old + step } else { old - step }
        } else {
            let factor = 1.1 + self.rng.fraction();
            rounded(if is_up { old * factor } else { old / factor }, 2)
        };
        // After a minus, a number's own sign would only be harder to read.
        all[place].0 = Some(new).filter(|&new| new >= 0.0 || !is_subtracted)?;
        let mut numbers = all.iter();
        rule.visit(&mut |leaf, _, _| {
            if let Term::Number(number) = leaf {
                *number = numbers.next().map_or(*number, |it| it.0);
            }
        });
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
