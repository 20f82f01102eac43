//! The strategy that answers what a program leaves to it.
//!
//! A program takes the place of some of the strategy's lists. So it is asked exactly when those
//! would be, also in a game whose turn offers several kinds of move at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use winrate_engine::{Entrant, InputError, Rng, Rules};

use crate::playbook::Playbook;
use crate::recipe::Ingredients;
use crate::strategy::{Coverage, Stance, Strategy};

/// What all the stand-ins of one entrant are made from.
pub(super) struct Script<G: Playbook> {
    pub(super) rules: Rules<G>,
    pub(super) ingredients: Ingredients<G>,
    /// The strategy as it is, for all that is not a matter of lists.
    pub(super) whole: Entrant<G>,
}

struct Variant<G: Playbook> {
    strategy: Strategy<G::Fact>,
    plan: G::Plan,
    coverage: Arc<Coverage>,
}

/// How far a strategy got with a position.
pub(super) enum Progress<M> {
    Chose(M),
    /// It came to this decision, which is the program's.
    Reached(usize),
    /// It came to a decision of the Rust bot that it extends.
    Deferred,
}

pub(super) struct StandIn<G: Playbook> {
    script: Arc<Script<G>>,
    variants: BTreeMap<Vec<Stance>, Variant<G>>,
}

impl<G: Playbook> StandIn<G> {
    pub(super) fn new(script: Arc<Script<G>>) -> StandIn<G> {
        StandIn { script, variants: BTreeMap::new() }
    }

    /// Plays by the strategy, with one stance for each decision. Only a move uses up luck.
    pub(super) fn consult(
        &mut self,
        stances: &[Stance],
        view: &G::View<'_>,
        rng: &mut Rng,
    ) -> Result<Progress<G::Move>, InputError> {
        if !self.variants.contains_key(stances) {
            self.variants.insert(stances.to_vec(), self.compile(stances)?);
        }
        let Variant { strategy, plan, coverage } = &self.variants[stances];
        let mut luck = rng.clone();
        Ok(match (G::choose(strategy, plan, view, &mut luck), coverage.last_asked()) {
            (Some(chosen), _) => {
                *rng = luck;
                Progress::Chose(chosen)
            }
            (None, decision) if stances[decision] == Stance::Defer => Progress::Reached(decision),
            (None, _) => Progress::Deferred,
        })
    }

    fn compile(&self, stances: &[Stance]) -> Result<Variant<G>, InputError> {
        let (settings, mut coverage) = (self.script.rules.settings(), Vec::new());
        let strategy = Strategy::compile(settings, &self.script.ingredients, Some(&mut coverage))?;
        let strategy = strategy.taking(stances);
        Ok(Variant { plan: G::plan(settings, &strategy), strategy, coverage: coverage.remove(0) })
    }
}
