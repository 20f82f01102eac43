//! All that a search can change in a strategy file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use winrate_engine::internal::sorting;

use super::swaps::swapped;
use crate::hints::{Copies, Sketch};
use crate::language::{RuleTree, Term, is_inherited, parse_rule};

/// `None` for what stands for the inherited list.
pub(super) fn tree_of(item: &str) -> Option<RuleTree> {
    parse_rule(item).ok().filter(|_| !is_inherited(item))
}

/// One candidate. A [`Blueprint`](super::blueprint::Blueprint) makes a file of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Genome {
    pub(super) params: BTreeMap<String, f64>,
    pub(super) lists: BTreeMap<String, Vec<String>>,
    pub(super) switches: BTreeMap<String, bool>,
    pub(super) order: Vec<String>,
    pub(super) line: Line,
    /// Empty unless the search is for swaps.
    #[serde(default, skip_serializing_if = "Copies::is_empty")]
    pub(super) deck: Copies,
}

/// Whom a candidate descends from. Each line races by itself, so that a rough engine gets the
/// rounds that it needs to overtake polished money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    /// The starting bot, a plain sketch, or an imitation.
    #[default]
    Plain,
    /// Another sketch.
    Elaborate,
}

impl Line {
    pub(super) const ALL: [Line; 2] = [Line::Plain, Line::Elaborate];
}

/// What a simplification does, in terms that other simplifications do not change.
#[derive(PartialEq)]
pub(super) struct Cut {
    decision: String,
    rule: String,
    is_repeated: bool,
    with: Option<String>,
}

impl Genome {
    /// The same, with a sketch in place of one list.
    pub(super) fn with(&self, sketch: Sketch) -> Genome {
        let line = if sketch.is_plain { Line::Plain } else { Line::Elaborate };
        let mut genome = Genome { line, ..self.clone() };
        genome.lists.insert(sketch.decision.to_owned(), sketch.rules);
        genome
    }

    /// Each rule, with its decision.
    pub(super) fn rules(&self) -> impl Iterator<Item = (&str, &str)> {
        let lists = self.lists.iter();
        lists.flat_map(|(decision, rules)| rules.iter().map(move |rule| (&**decision, &**rule)))
    }

    /// The words and parameters that its rules use.
    pub(super) fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for mut rule in self.rules().filter_map(|(_, rule)| tree_of(rule)) {
            rule.visit(&mut |leaf, _, _| {
                if let Term::Word(word, None) = leaf {
                    words.push(word.written.clone());
                }
            });
        }
        words
    }

    fn has_rule(&self, decision: &str, rule: &str) -> bool {
        self.lists.get(decision).is_some_and(|rules| rules.iter().any(|own| own == rule))
    }

    /// What its rules take: the plan that a player would know it by.
    pub(super) fn subjects(&self) -> BTreeSet<(&str, String)> {
        let what = |rule| Some(tree_of(rule)?.what.written);
        sorting::set(self.rules().filter_map(|(decision, rule)| Some((decision, what(rule)?))))
    }

    /// How much longer or shorter than `start` it has become, in rules, clauses and swaps, and a little
    /// for each other change. A change that gains nothing should not be kept.
    pub(super) fn distance(&self, start: &Genome) -> f64 {
        const SMALL_CHANGE: f64 = 0.1;
        let size = |genome: &Genome, decision: &str| -> usize {
            let clauses = |rule: &String| tree_of(rule).map_or(0, |r| r.clauses.len());
            genome.lists.get(decision).into_iter().flatten().map(|rule| 1 + clauses(rule)).sum()
        };
        let growth = self.lists.keys().map(|list| size(self, list).abs_diff(size(start, list)));
        let others = self.rules().filter(|(list, rule)| !start.has_rule(list, rule)).count()
            + self.lists.iter().filter(|&(key, list)| start.lists.get(key) != Some(list)).count()
            + self
                .params
                .iter()
                .filter(|&(key, value)| start.params.get(key) != Some(value))
                .count()
            + usize::from(self.switches != start.switches)
            + usize::from(self.order != start.order);
        (growth.sum::<usize>() + swapped(&self.deck, &start.deck)) as f64
            + SMALL_CHANGE * others as f64
    }

    /// Each way to leave out one rule or clause of a list that is no longer as in `start`. The
    /// rules of the user's `own` file stay: they may be there for opponents that the field lacks.
    pub(super) fn simplifications(
        &self,
        start: &Genome,
        own: Option<&Genome>,
    ) -> Vec<(Cut, Genome)> {
        let mut simpler = Vec::new();
        for (decision, rules) in &self.lists {
            if start.lists.get(decision) == Some(rules) {
                continue;
            }
            let mut replace = |place: usize, with: Option<String>| {
                let (rule, is_repeated) =
                    (rules[place].clone(), rules[..place].contains(&rules[place]));
                let cut = Cut { decision: decision.clone(), rule, is_repeated, with: with.clone() };
                let (mut genome, mut rules) = (self.clone(), rules.clone());
                rules.splice(place..=place, with);
                genome.lists.insert(decision.clone(), rules);
                simpler.push((cut, genome));
            };
            for (place, text) in rules.iter().enumerate() {
                let is_repeated = rules[..place].contains(text);
                let is_new = is_repeated || !own.is_some_and(|own| own.has_rule(decision, text));
                let Some(rule) = tree_of(text).filter(|_| is_new) else { continue };
                replace(place, None);
                for clause in 0..rule.clauses.len() {
                    let mut shorter = rule.clone();
                    shorter.clauses.remove(clause);
                    replace(place, Some(shorter.to_string()));
                }
            }
        }
        simpler
    }
}

/// At most `most` of the `ranked`: the first few, and then those that follow a plan of their own.
pub(super) fn varied(ranked: Vec<Genome>, of_any_plan: usize, most: usize) -> Vec<Genome> {
    let mut chosen: Vec<Genome> = Vec::new();
    for genome in ranked {
        let is_new = || chosen.iter().all(|known| known.subjects() != genome.subjects());
        if chosen.len() < of_any_plan || chosen.len() < most && is_new() {
            chosen.push(genome);
        }
    }
    chosen
}
