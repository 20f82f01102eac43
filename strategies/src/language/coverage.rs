//! Counts how often each rule of a strategy fires.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::grammar::DecisionInfo;

/// Where a rule came from.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) text: String,
    pub(super) line: String,
    /// Whether it is one of the game's defaults, or stands for a Rust bot.
    pub(super) is_inherited: bool,
    /// The decision that it was written for. Another may follow that one.
    pub(super) decision: usize,
}

/// The counts of one strategy, shared by all its bots.
#[derive(Debug)]
pub struct Coverage {
    decisions: &'static [DecisionInfo],
    /// The ids of each decision's rules.
    lists: Vec<Vec<usize>>,
    labels: Vec<Label>,
    asked: Vec<AtomicU64>,
    unanswered: Vec<AtomicU64>,
    fired: Vec<AtomicU64>,
    last_asked: AtomicUsize,
}

/// How a decision went.
#[derive(Clone, Debug)]
pub struct DecisionUse {
    /// Its name.
    pub name: &'static str,
    /// How often it came up.
    pub asked: u64,
    /// How often no rule applied.
    pub unanswered: u64,
    /// The rules that the strategy's files give for it.
    pub rules: Vec<RuleUse>,
    /// The decision whose rules it shares, if it does.
    pub follows: Option<&'static str>,
}

/// How a rule did.
#[derive(Clone, Debug)]
pub struct RuleUse {
    /// The rule as written.
    pub text: String,
    /// Its file and line.
    pub line: String,
    /// How often it chose, for its own decision and any that follows it.
    pub fired: u64,
}

impl Coverage {
    pub(super) fn new(
        decisions: &'static [DecisionInfo],
        lists: Vec<Vec<usize>>,
        labels: Vec<Label>,
    ) -> Coverage {
        let zeros = |count| std::iter::repeat_with(AtomicU64::default).take(count).collect();
        let (asked, unanswered) = (zeros(decisions.len()), zeros(decisions.len()));
        let (fired, last_asked) = (zeros(labels.len()), AtomicUsize::default());
        Coverage { decisions, lists, asked, unanswered, fired, labels, last_asked }
    }

    #[cold]
    pub(super) fn count(&self, decision: usize, rule: Option<usize>) {
        self.last_asked.store(decision, Ordering::Relaxed);
        self.asked[decision].fetch_add(1, Ordering::Relaxed);
        rule.map_or(&self.unanswered[decision], |id| &self.fired[id])
            .fetch_add(1, Ordering::Relaxed);
    }

    /// The decision that came up last.
    pub(crate) fn last_asked(&self) -> usize {
        self.last_asked.load(Ordering::Relaxed)
    }

    /// The counts so far, for every decision of the game.
    pub fn decisions(&self) -> Vec<DecisionUse> {
        let uses =
            self.decisions.iter().zip(&self.lists).enumerate().map(|(decision, (info, ids))| {
                let is_own = |id: &&usize| self.labels[**id].decision == decision;
                let written =
                    ids.iter().filter(is_own).filter(|&&id| !self.labels[id].is_inherited);
                let rules = written.map(|&id| RuleUse {
                    text: self.labels[id].text.clone(),
                    line: self.labels[id].line.clone(),
                    fired: self.fired[id].load(Ordering::Relaxed),
                });
                let follows = info.follows.filter(|_| !ids.iter().all(|id| is_own(&id)));
                DecisionUse {
                    name: info.name,
                    asked: self.asked[decision].load(Ordering::Relaxed),
                    unanswered: self.unanswered[decision].load(Ordering::Relaxed),
                    rules: rules.collect(),
                    follows: follows.map(|followed| self.decisions[followed].name),
                }
            });
        uses.collect()
    }
}
