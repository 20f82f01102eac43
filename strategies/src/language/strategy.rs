//! A strategy file, with all that it extends, compiled.

use std::sync::Arc;

use winrate_engine::Rng;

use super::coverage::Coverage;
use super::expression::Facts;
use super::options::Options;
use super::rule::{Pick, Rule, RuleList};

/// The rules of every decision, over facts `F`.
#[derive(Debug)]
pub struct Strategy<F> {
    pub(super) lists: Vec<RuleList<F>>,
    /// The game's defaults, for where no rule applies and something must be chosen.
    pub(super) fallbacks: Vec<RuleList<F>>,
    pub(super) switches: Vec<bool>,
    pub(super) order: Vec<usize>,
    pub(super) coverage: Option<Arc<Coverage>>,
}

/// What becomes of a decision's list, where a program has a say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stance {
    /// It stays.
    Keep,
    /// It leaves the choice to another.
    Defer,
    /// No rule of it applies.
    Decline,
}

/// One decision, as it is put to a strategy.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The decision's number.
    pub decision: usize,
    /// The options that the strategy's rules may take.
    pub options: Options,
    /// If it may not pass, the legal options. They may be more than `options`.
    pub forced_among: Option<Options>,
}

impl Choice {
    /// A choice that may be declined.
    #[inline]
    pub fn may(decision: usize, options: Options) -> Choice {
        Choice { decision, options, forced_among: None }
    }

    /// A choice that must be made.
    #[inline]
    pub fn must(decision: usize, options: Options) -> Choice {
        Choice { decision, options, forced_among: Some(options) }
    }
}

impl<F: Copy> Strategy<F> {
    /// The strategy with one stance for each decision.
    pub fn taking(mut self, stances: &[Stance]) -> Strategy<F> {
        for (list, stance) in self.lists.iter_mut().zip(stances) {
            match stance {
                Stance::Keep => {}
                Stance::Defer => *list = RuleList(vec![Rule::deferring()]),
                Stance::Decline => *list = RuleList(Vec::new()),
            }
        }
        self
    }

    /// The rules of a decision.
    #[inline]
    pub fn list(&self, decision: usize) -> &RuleList<F> {
        &self.lists[decision]
    }

    /// Whether a decision is left to the defaults' rules, and nothing counts their uses.
    pub fn is_default(&self, decision: usize) -> bool {
        let ids = |list: &RuleList<F>| list.0.iter().map(|rule| rule.id).collect::<Vec<_>>();
        let own = &self.lists[decision];
        self.coverage.is_none() && !own.defers() && ids(own) == ids(&self.fallbacks[decision])
    }

    /// Whether a switch of `[options]` is on, by its position among the game's.
    pub fn is_on(&self, switch: usize) -> bool {
        self.switches[switch]
    }

    /// Whether the uses of its rules are being counted, so that no shortcut may pass them by.
    pub fn is_counted(&self) -> bool {
        self.coverage.is_some()
    }

    /// The decisions of a turn whose moves come in any order, the one to try first, first.
    #[inline]
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Decides by the first rule that applies. With none it declines, or if it must choose, takes
    /// the defaults' choice.
    #[inline]
    pub fn decide(&self, choice: Choice, facts: &impl Facts<F>, rng: &mut Rng) -> Pick {
        self.decide_by(self.list(choice.decision), choice, facts, rng)
    }

    /// As [`decide`](Strategy::decide), by a [shortlist](RuleList::shortlist) of the decision's rules.
    #[inline]
    pub fn decide_by(
        &self,
        list: &RuleList<F>,
        choice: Choice,
        facts: &impl Facts<F>,
        rng: &mut Rng,
    ) -> Pick {
        let fired = list.pick(choice.options, choice.forced_among.is_none(), facts, rng);
        if let Some(coverage) = &self.coverage {
            coverage.count(choice.decision, fired.map(|(_, rule)| rule));
        }
        fired.map_or_else(|| self.fall_back(choice, facts, rng), |(pick, _)| pick)
    }

    /// The option that [`decide`](Strategy::decide) would take, for a word that looks ahead. It
    /// uses up no luck, and counts as no use of a rule.
    pub fn foresee(&self, choice: Choice, facts: &impl Facts<F>) -> Option<usize> {
        let rng = &mut Rng::new(0);
        let fired = self.list(choice.decision).pick(
            choice.options,
            choice.forced_among.is_none(),
            facts,
            rng,
        );
        match fired.map_or_else(|| self.fall_back(choice, facts, rng), |(pick, _)| pick) {
            Pick::Take(option) => Some(option),
            Pick::Pass | Pick::Defer => None,
        }
    }

    #[inline]
    fn fall_back(&self, choice: Choice, facts: &impl Facts<F>, rng: &mut Rng) -> Pick {
        choice.forced_among.map_or(Pick::Pass, |legal| self.forced_pick(choice, legal, facts, rng))
    }

    #[inline(never)]
    fn forced_pick(
        &self,
        choice: Choice,
        legal: Options,
        facts: &impl Facts<F>,
        rng: &mut Rng,
    ) -> Pick {
        let options = if choice.options.is_empty() { legal } else { choice.options };
        match self.fallbacks[choice.decision].pick(options, false, facts, rng) {
            Some((pick, _)) => pick,
            None => options.first().map_or(Pick::Pass, Pick::Take),
        }
    }
}
