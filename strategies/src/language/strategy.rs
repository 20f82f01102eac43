//! A strategy file, with all that it extends, compiled.

use std::sync::Arc;

use winrate_engine::Rng;

use super::coverage::Coverage;
use super::facts::{Fact, Facts};
use super::optimiser::{Cases, Program};
use super::options::Options;
use super::rule::{Action, Pick, Rule};

/// The rules of every decision, over facts `F`.
#[derive(Debug)]
pub struct Strategy<F: Fact> {
    pub(super) lists: Vec<Vec<Rule<F>>>,
    pub(super) programs: Box<[Program<F>]>,
    /// The game's defaults, for where no rule applies and something must be chosen. There is none
    /// where the strategy's own list is the default one.
    pub(super) fallbacks: Box<[Option<Program<F>>]>,
    pub(super) switches: Vec<bool>,
    pub(super) order: Vec<usize>,
    pub(super) has_usual_order: bool,
    pub(super) coverage: Option<Arc<Coverage>>,
    pub(super) late: Option<Box<Strategy<F>>>,
    pub(super) keys: Vec<usize>,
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

/// What is left of a list once its tables have been asked.
#[derive(Clone, Copy)]
pub struct Sifted(Cases);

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

impl<F: Fact> Strategy<F> {
    /// Its twin for games that number their options otherwise than the settings, or else itself.
    /// That takes nothing about an option for granted unless a rule names it.
    #[inline]
    pub fn late(&self) -> &Strategy<F> {
        self.late.as_deref().unwrap_or(self)
    }

    /// In a late twin, the keys of the options from [`FIRST_KEYED`](super::FIRST_KEYED) on.
    #[inline]
    pub fn keys(&self) -> &[usize] {
        &self.keys
    }

    /// Whether a decision's list starts by leaving the choice to the Rust bot.
    pub fn defers(&self, decision: usize) -> bool {
        self.lists[decision].first().is_some_and(|rule| rule.action == Action::Defer)
    }

    /// The options that a decision's rules name one by one.
    pub fn named(&self, decision: usize) -> Options {
        self.lists[decision].iter().flat_map(|rule| rule.named.iter()).collect()
    }

    /// The options of a decision that are never declined, whatever the position. There are none
    /// while the rules' uses are counted, so that a game which skips such questions asks them all.
    #[inline]
    pub fn always_taken(&self, decision: usize) -> Options {
        self.programs[decision].always_taken
    }

    /// Whether a switch of `[options]` is on, by its position among the game's.
    #[inline]
    pub fn is_on(&self, switch: usize) -> bool {
        self.switches[switch]
    }

    /// The decisions of a turn whose moves come in any order, the one to try first, first.
    #[inline]
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Whether that is the game's own order.
    #[inline]
    pub fn has_usual_order(&self) -> bool {
        self.has_usual_order
    }

    /// Whether it is not worth asking about options that may be declined.
    #[inline(always)]
    pub fn ignores(&self, decision: usize, options: Options) -> bool {
        self.programs[decision].ignores(options)
    }

    /// Decides by the first rule that applies. With none it declines, or if it must choose, takes
    /// the defaults' choice.
    ///
    /// It takes a way to make the `facts`, so that they stay in registers unless a call needs them.
    #[inline(always)]
    pub fn decide<P: Facts<F>>(
        &self,
        choice: Choice,
        facts: impl Fn() -> P,
        rng: &mut Rng,
    ) -> Pick {
        let sifted = self.sift(choice.decision, choice.options, &facts());
        self.decide_sifted(choice, sifted, facts, rng)
    }

    /// The first step of [`decide`](Strategy::decide). It holds for fewer options too.
    #[inline(always)]
    pub fn sift(&self, decision: usize, options: Options, facts: &impl Facts<F>) -> Sifted {
        Sifted(self.programs[decision].sift(options, facts))
    }

    /// The rest of [`decide`](Strategy::decide).
    #[inline(always)]
    pub fn decide_sifted<P: Facts<F>>(
        &self,
        choice: Choice,
        sifted: Sifted,
        facts: impl Fn() -> P,
        rng: &mut Rng,
    ) -> Pick {
        self.answer(choice, sifted, facts, rng, true)
    }

    #[inline(always)]
    fn answer<P: Facts<F>>(
        &self,
        Choice { decision, options, forced_among }: Choice,
        Sifted(cases): Sifted,
        facts: impl Fn() -> P,
        rng: &mut Rng,
        is_a_use: bool,
    ) -> Pick {
        let program = &self.programs[decision];
        if let Some(option) = program.outright(cases, options) {
            return Pick::Take(option);
        }
        if program.is_exhausted(cases) && forced_among.is_none() {
            return Pick::Pass;
        }
        let fired = program.pick(cases, options, forced_among.is_none(), &facts(), rng);
        if is_a_use && let Some(coverage) = &self.coverage {
            coverage.count(decision, fired.map(|(_, rule)| rule));
        }
        match (fired, forced_among) {
            (Some((pick, _)), _) => pick,
            (None, Some(legal)) => self.fall_back(decision, options, legal, &facts(), rng),
            (None, None) => Pick::Pass,
        }
    }

    /// What [`decide`](Strategy::decide) would do if it may pass, if the tables alone tell. It calls no
    /// function, so a game that asks this first saves no registers for most of its moves.
    #[inline(always)]
    pub fn decide_outright(
        &self,
        decision: usize,
        options: Options,
        Sifted(cases): Sifted,
    ) -> Option<Pick> {
        let program = &self.programs[decision];
        let taken = program.outright(cases, options).map(Pick::Take);
        taken.or_else(|| program.is_exhausted(cases).then_some(Pick::Pass))
    }

    /// The option that [`decide`](Strategy::decide) would take, for a word that looks ahead. It
    /// uses up no luck, and counts as no use of a rule.
    #[inline(never)]
    pub fn foresee<P: Facts<F>>(&self, choice: Choice, facts: impl Fn() -> P) -> Option<usize> {
        let sifted = self.sift(choice.decision, choice.options, &facts());
        match self.answer(choice, sifted, facts, &mut Rng::new(0), false) {
            Pick::Take(option) => Some(option),
            Pick::Pass | Pick::Defer => None,
        }
    }

    #[inline(never)]
    fn fall_back(
        &self,
        decision: usize,
        options: Options,
        legal: Options,
        facts: &impl Facts<F>,
        rng: &mut Rng,
    ) -> Pick {
        let options = if options.is_empty() { legal } else { options };
        let program = self.fallbacks[decision].as_ref().unwrap_or(&self.programs[decision]);
        match program.pick(program.sift(options, facts), options, false, facts, rng) {
            Some((pick, _)) => pick,
            None => options.first().map_or(Pick::Pass, Pick::Take),
        }
    }
}
