//! An optimised list, and how it picks an option.

use winrate_engine::Rng;

use super::bounds::Bounds;
use super::cases::{self, Case};
use super::formula::{Formula, Reader, Test, Translator};
use super::ranking::Ranking;
use super::sieve::{Cases, Sieve, those};
use crate::language::expression::Expression;
use crate::language::facts::{Fact, Facts, Foreknowledge};
use crate::language::options::Options;
use crate::language::rule::{Action, Pick, Rule};

const STRETCH: usize = Cases::BITS as usize;

/// The rules of one decision, optimised.
#[derive(Debug)]
pub struct Program<F: Fact> {
    /// No rule applies unless one of these is legal.
    relevant: Options,
    /// The options that are never declined, whatever the position.
    pub always_taken: Options,
    head: Stretch<F>,
    /// For each case of the head that the sieve may leave first. The last place is for no case.
    outright: [Outright; STRETCH + 1],
    /// Whether the sieve of the head has the last word where it leaves no case.
    is_whole: bool,
    rest: Box<[Stretch<F>]>,
}

/// When a case takes an option with no more ado.
#[derive(Clone, Copy, Debug, Default)]
struct Outright {
    /// It must have just one legal option among these.
    rivals: Options,
    taken: Options,
}

/// As many cases as a mask has bits, or fewer.
#[derive(Debug)]
struct Stretch<F: Fact> {
    sieve: Sieve<F>,
    steps: Box<[Step<F>]>,
    gates: Box<[Gate<F>]>,
}

/// What is left of a case once the sieve has let it through.
#[derive(Debug)]
struct Step<F> {
    options: Options,
    /// The cases that fail if its guards do.
    siblings: Cases,
    /// A bit for each gate that it asks.
    gates: u64,
    guards: Box<[Test<F>]>,
    /// Whether it has any of those.
    has_conditions: bool,
    ranking: Option<Ranking<F>>,
    action: Action,
    rule: usize,
}

/// A word that takes some work, and all the checks of it.
#[derive(Debug)]
struct Gate<F> {
    word: Formula<F>,
    checks: Vec<(Bounds, Cases)>,
}

impl<F: Fact> Program<F> {
    pub fn new(rules: &[Rule<F>], known: &Foreknowledge<'_, F>) -> Program<F> {
        let rules: &Vec<_> = &rules.iter().map(|rule| rule.clone().narrowed(known)).collect();
        let (mut cases, translator) = (cases::of(rules), &mut Translator::new());
        let relevant = cases.iter().fold(Options::default(), |all, case| all | case.options);
        let first = cases.len().min(STRETCH);
        let (first, later) = cases.split_at_mut(first);
        let head = Stretch::new(first, known, translator);
        let rest =
            later.chunks_mut(STRETCH).map(|cases| Stretch::new(cases, known, translator)).collect();
        // An inevitable option is taken wherever no other is legal.
        let fallback = Outright { rivals: Options::ALL, taken: cases::inevitable(rules) };
        let mut outright = [fallback; STRETCH + 1];
        for (outright, step) in outright.iter_mut().zip(&head.steps) {
            match &step.ranking {
                _ if step.action != Action::Take || step.has_conditions => {}
                None => *outright = Outright { rivals: Options::default(), taken: step.options },
                Some(ranking) => {
                    let taken = ranking.sure;
                    *outright = Outright { rivals: step.options, taken };
                }
            }
        }
        let taking = rules.iter().take_while(|rule| rule.action == Action::Take);
        let certain = taking.filter(|rule| rule.always_takes());
        let always_taken = certain.fold(Options::default(), |taken, rule| taken | rule.options);
        Program { relevant, always_taken, head, outright, is_whole: later.is_empty(), rest }
    }

    /// Leaves every question to [`pick`](Program::pick), for a caller that counts them.
    pub fn forget_short_cuts(&mut self) {
        (self.relevant, self.always_taken, self.is_whole) =
            (Options::ALL, Options::default(), false);
        self.outright.fill(Default::default());
    }

    /// Whether no rule can apply with these options, whatever the position.
    #[inline(always)]
    pub fn ignores(&self, legal: Options) -> bool {
        (legal & self.relevant).is_empty()
    }

    /// The cases to try first. It reads only kept words.
    #[inline(always)]
    pub fn sift(&self, legal: Options, facts: &impl Facts<F>) -> Cases {
        self.head.sieve.sift(legal, facts)
    }

    /// The option that the first of the sifted `cases` takes, if nothing more need be asked.
    #[inline(always)]
    pub fn outright(&self, cases: Cases, legal: Options) -> Option<usize> {
        let Outright { rivals, taken } = self.outright[cases.trailing_zeros() as usize];
        (taken & legal).first().filter(|_| !(rivals & legal).has_several())
    }

    /// Whether no rule can apply, given the sifted `cases`.
    #[inline(always)]
    pub fn is_exhausted(&self, cases: Cases) -> bool {
        cases == 0 && self.is_whole
    }

    /// What the first rule that applies does, and that rule's id, given the sifted `cases`.
    #[inline(always)]
    pub fn pick<P: Facts<F>>(
        &self,
        cases: Cases,
        legal: Options,
        may_pass: bool,
        facts: &P,
        rng: &mut Rng,
    ) -> Option<(Pick, usize)> {
        let reader = &mut Reader::new(facts, rng);
        match self.head.pick(cases, legal, may_pass, reader) {
            None if !self.rest.is_empty() => self.pick_from_the_rest(legal, may_pass, reader),
            fired => fired,
        }
    }

    #[inline(never)]
    fn pick_from_the_rest<P: Facts<F>>(
        &self,
        legal: Options,
        may_pass: bool,
        reader: &mut Reader<'_, P>,
    ) -> Option<(Pick, usize)> {
        self.rest.iter().find_map(|stretch| {
            stretch.pick(stretch.sieve.sift(legal, reader.facts), legal, may_pass, reader)
        })
    }
}

impl<F: Fact> Stretch<F> {
    fn new(
        cases: &mut [Case<'_, F>],
        known: &Foreknowledge<'_, F>,
        translator: &mut Translator<F>,
    ) -> Stretch<F> {
        let sieve = Sieve::of(cases, known.purse.as_ref());
        let (mut steps, mut gates, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        for (place, case) in cases.iter().enumerate() {
            let (mut own_gates, mut guards) = (0, Vec::new());
            for &(fact, bounds) in &case.checks {
                let word =
                    translator.formula(&Expression::Fact { fact, is_about_an_option: false });
                let gate = facts.iter().position(|&known| known == fact).unwrap_or(facts.len());
                if gate == u64::BITS as usize {
                    guards.push(Test { formula: word, bounds });
                    continue;
                } else if gate == facts.len() {
                    gates.push(Gate { word, checks: Vec::new() });
                    facts.push(fact);
                }
                gates[gate].add(bounds, 1 << place);
                own_gates |= 1 << gate;
            }
            // A check is of one way alone, and so says nothing of the rule's other cases.
            let siblings = if guards.is_empty() {
                those(cases, |other| std::ptr::eq(other.rule, case.rule))
            } else {
                0
            };
            guards.extend(case.guards.iter().map(|guard| translator.test(guard)));
            steps.push(Step {
                options: case.options,
                siblings: siblings | 1 << place,
                gates: own_gates,
                has_conditions: own_gates != 0 || !guards.is_empty(),
                guards: guards.into(),
                ranking: Ranking::of(case, known, translator),
                action: case.rule.action,
                rule: case.rule.id,
            });
        }
        Stretch { sieve, steps: steps.into(), gates: gates.into() }
    }

    #[inline(never)]
    fn pick<P: Facts<F>>(
        &self,
        mut cases: Cases,
        legal: Options,
        may_pass: bool,
        reader: &mut Reader<'_, P>,
    ) -> Option<(Pick, usize)> {
        let mut opened = 0_u64;
        while cases != 0 {
            let (step, case) =
                (&self.steps[cases.trailing_zeros() as usize], cases & cases.wrapping_neg());
            cases &= !case;
            let fitting = step.options & legal;
            if fitting.is_empty() {
                continue;
            }
            if step.has_conditions {
                let allowed = self.allowed(step, case, &mut opened, reader);
                cases &= allowed;
                if allowed & case == 0 {
                    continue;
                }
            }
            let pick = match (&step.ranking, step.action) {
                (Some(ranking), _) => ranking.pick(fitting, reader).map(Pick::Take),
                (None, Action::Take) => fitting.first().map(Pick::Take),
                (None, Action::Pass) => may_pass.then_some(Pick::Pass),
                (None, Action::Defer) => Some(Pick::Defer),
            };
            if let Some(pick) = pick {
                return Some((pick, step.rule));
            }
        }
        None
    }

    /// The cases that are left once the gates and the guards of one have been asked.
    #[inline(always)]
    fn allowed<P: Facts<F>>(
        &self,
        step: &Step<F>,
        case: Cases,
        opened: &mut u64,
        reader: &mut Reader<'_, P>,
    ) -> Cases {
        let mut allowed = Cases::MAX;
        while step.gates & !*opened != 0 {
            let place = (step.gates & !*opened).trailing_zeros();
            let gate = &self.gates[place as usize];
            allowed &= gate.allowed(reader.value(&gate.word, 0));
            *opened |= 1 << place;
            if allowed & case == 0 {
                return allowed;
            }
        }
        let holds = step.guards.iter().all(|guard| reader.holds(guard, 0));
        if holds { allowed } else { allowed & !step.siblings }
    }
}

impl<F> Gate<F> {
    fn add(&mut self, bounds: Bounds, case: Cases) {
        match self.checks.iter_mut().find(|(known, _)| *known == bounds) {
            Some((_, cases)) => *cases |= case,
            None => self.checks.push((bounds, case)),
        }
    }

    #[inline(always)]
    fn allowed(&self, value: f64) -> Cases {
        let failed =
            self.checks.iter().map(|&(bounds, cases)| cases * Cases::from(!bounds.hold(value)));
        !failed.fold(0, |all, cases| all | cases)
    }
}
