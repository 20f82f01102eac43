//! The strategy that answers what a program leaves to it.
//!
//! A program takes the place of some of the strategy's lists. So it is asked exactly when those
//! would be, also in a game whose turn offers several kinds of move at once.

use std::sync::Arc;

use winrate_engine::{Game, InputError, Rng, Rules};

use crate::language::{Coverage, Sources, Stance, Strategy, Vocabulary};

struct Variant<G: Vocabulary> {
    stances: Vec<Stance>,
    strategy: Strategy<G::Fact>,
    coverage: Arc<Coverage>,
}

/// How far a strategy got with a position.
pub enum Progress<M> {
    Chose(M),
    /// It came to this decision, which is the program's.
    Reached(usize),
    /// It came to a decision of the Rust bot that it extends.
    Deferred,
}

/// The lists of a strategy, for a bot that knows no [`Vocabulary`].
pub trait StandIn<G: Game> {
    /// Plays by the strategy, with one stance for each decision. Only a move uses up luck.
    fn consult(
        &mut self,
        stances: &[Stance],
        view: &G::View<'_>,
        rng: &mut Rng,
    ) -> Result<Progress<G::Move>, InputError>;
}

/// Makes a [`StandIn`] of a strategy.
pub type MakeStandIn<G> = fn(Rules<G>, Arc<Sources>) -> Box<dyn StandIn<G>>;

/// The [`MakeStandIn`] of a game with strategy files.
pub fn stand_in<G: Vocabulary>(rules: Rules<G>, sources: Arc<Sources>) -> Box<dyn StandIn<G>> {
    Box::new(Variants { rules, sources, variants: Vec::new() })
}

/// A strategy, compiled for each set of stances that has come up.
struct Variants<G: Vocabulary> {
    rules: Rules<G>,
    sources: Arc<Sources>,
    variants: Vec<Variant<G>>,
}

impl<G: Vocabulary> StandIn<G> for Variants<G> {
    fn consult(
        &mut self,
        stances: &[Stance],
        view: &G::View<'_>,
        rng: &mut Rng,
    ) -> Result<Progress<G::Move>, InputError> {
        let known = self.variants.iter().position(|it| it.stances == stances);
        let place = known.unwrap_or(self.variants.len());
        if known.is_none() {
            self.variants.push(self.compile(stances)?);
        }
        let Variant { strategy, coverage, .. } = &self.variants[place];
        let mut luck = rng.clone();
        Ok(match (G::choose(strategy, view, &mut luck), coverage.last_asked()) {
            (Some(chosen), _) => {
                *rng = luck;
                Progress::Chose(chosen)
            }
            (None, decision) if stances[decision] == Stance::Defer => Progress::Reached(decision),
            (None, _) => Progress::Deferred,
        })
    }
}

impl<G: Vocabulary> Variants<G> {
    fn compile(&self, stances: &[Stance]) -> Result<Variant<G>, InputError> {
        let (settings, mut coverage) = (self.rules.settings(), Vec::new());
        let strategy =
            Strategy::compile::<G>(settings, &self.sources, stances, Some(&mut coverage))?;
        Ok(Variant { stances: stances.to_vec(), strategy, coverage: coverage.remove(0) })
    }
}
