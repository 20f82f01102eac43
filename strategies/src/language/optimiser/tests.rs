//! Holds the optimiser equal to a plain interpreter, on random lists in random positions.

use std::collections::BTreeSet;

use winrate_engine::Rng;

use super::Program;
use crate::language::expression::{Expression, Operator, is_true};
use crate::language::rule::{Action, Rule};
use crate::language::{Fact, Facts, Foreknowledge, Options, Pick, Purse};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    /// The first is the purse.
    Kept(usize),
    Counted(usize),
    /// The first never falls below the option's [`least`], the second is [`fixed`] for some,
    /// and the third is a truth.
    OfOption(usize),
}

impl Fact for Word {
    type Kept = usize;

    const SORTS: usize = 2;

    fn sort(at: usize) -> usize {
        at % 2
    }

    fn as_kept(self) -> Option<usize> {
        if let Word::Kept(at) = self { Some(at) } else { None }
    }
}

/// More than a decision has notes or gates for.
const COUNTED: usize = 100;
const NUMBERS: [f64; 14] =
    [0.0, 0.0, 1.0, 1.0, 2.0, 3.0, 0.1, 2.5, -1.0, -0.0, 62.0, 63.0, 64.0, 90.0];

fn cost(option: usize) -> u32 {
    [0, 1, 2, 3, 64][option % 5]
}

fn least(option: usize) -> f64 {
    (option % 3) as f64 - 1.0
}

fn fixed(word: Word, option: usize) -> Option<f64> {
    (word == Word::OfOption(1) && option % 4 < 2).then(|| NUMBERS[option % NUMBERS.len()])
}

struct Position {
    has_purse: bool,
    kept: [u32; 3],
    counted: [f64; COUNTED],
    of_options: [[f64; 128]; 2],
}

impl Facts<Word> for Position {
    fn value(&self, word: Word, option: usize) -> f64 {
        match word {
            Word::Kept(at) => self.kept[at].into(),
            Word::Counted(at) => self.counted[at],
            Word::OfOption(0) => self.of_options[0][option].max(least(option)),
            Word::OfOption(2) => (self.of_options[0][option] > 1.0).into(),
            Word::OfOption(at) => fixed(word, option).unwrap_or(self.of_options[at][option]),
        }
    }

    fn kept(&self, at: usize) -> u32 {
        self.kept[at]
    }

    fn truths(&self, word: Word) -> Option<Options> {
        (word == Word::OfOption(2)).then(|| Options::ALL.retain(|it| self.value(word, it) == 1.0))
    }

    fn candidates(&self, word: Word) -> Options {
        Options::ALL.retain(|option| option % 2 == 0 || self.value(word, option) > 0.0)
    }

    fn purse(&self) -> Option<u32> {
        self.has_purse.then_some(self.kept[0])
    }
}

impl Position {
    fn of(&self, expression: &Expression<Word>, option: usize, rng: &mut Rng) -> f64 {
        match expression {
            Expression::Number(number) => *number,
            Expression::Table(table) => table[option],
            Expression::Random => rng.fraction(),
            Expression::Fact { fact, .. } => self.value(*fact, option),
            Expression::Binary(operator, sides) => {
                match (operator, self.of(&sides[0], option, rng)) {
                    (Operator::And, left) if !is_true(left) => 0.0,
                    (Operator::Or, left) if is_true(left) => 1.0,
                    (_, left) => operator.apply(left, self.of(&sides[1], option, rng)),
                }
            }
        }
    }

    /// What [`Rule`] says that a rule does.
    fn apply(
        &self,
        rule: &Rule<Word>,
        legal: Options,
        may_pass: bool,
        rng: &mut Rng,
    ) -> Option<Pick> {
        let mut all_hold = |conditions: &[_], option| {
            conditions.iter().all(|it| is_true(self.of(it, option, rng)))
        };
        let mut leaders: Vec<usize> = (rule.options & legal).iter().collect();
        if leaders.is_empty() || !all_hold(&rule.guards, 0) {
            return None;
        }
        leaders.retain(|&option| all_hold(&rule.filters, option));
        for value in &rule.values {
            if leaders.len() > 1 {
                let of = |&option: &usize| self.of(value, option, rng).max(f64::NEG_INFINITY);
                let values: Vec<f64> = leaders.iter().map(of).collect();
                let (highest, mut values) =
                    (values.iter().copied().reduce(f64::max), values.iter());
                leaders.retain(|_| values.next().copied() == highest);
            }
        }
        match rule.action {
            Action::Take => leaders.first().copied().map(Pick::Take),
            Action::Pass => may_pass.then_some(Pick::Pass),
            Action::Defer => Some(Pick::Defer),
        }
    }
}

struct Maker(Rng);

impl Maker {
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len())]
    }

    fn several<T>(&mut self, most: usize, mut make: impl FnMut(&mut Maker) -> T) -> Vec<T> {
        (0..self.0.below(most + 1)).map(|_| make(self)).collect()
    }

    fn options(&mut self) -> Options {
        let usual = [0, 1, 2, 3, 4, 9, 63, 64, 65, 127];
        match self.0.below(12) {
            0 => Options::ALL,
            1..6 => Options::of(self.one_of(&usual)),
            _ => self.several(12, |maker| maker.one_of(&usual)).into_iter().collect(),
        }
    }

    fn leaf(&mut self, has_option: bool) -> Expression<Word> {
        let word =
            |fact| Expression::Fact { fact, is_about_an_option: matches!(fact, Word::OfOption(_)) };
        match self.0.below(if has_option { 20 } else { 12 }) {
            0 => Expression::Random,
            1 => Expression::Number(self.one_of(&NUMBERS)),
            2..8 => word(Word::Kept(self.0.below(3))),
            8..10 => word(Word::Counted(self.0.below(3))),
            10..12 => word(Word::Counted(self.0.below(COUNTED))),
            12..17 => word(Word::OfOption(self.0.below(3))),
            _ => {
                let kinds = 2 + self.0.below(30);
                Expression::table(&|option| (option * 7 % kinds) as f64)
            }
        }
    }

    fn value(&mut self, has_option: bool, depth: usize) -> Expression<Word> {
        use Operator::{Minus, Over, Plus, Times};
        let inner = |maker: &mut Maker| maker.value(has_option, depth - 1);
        match self.0.below(if depth == 0 { 1 } else { 12 }) {
            0..6 => self.leaf(has_option),
            6 => inner(self).negated(),
            7 => self.condition(has_option, depth - 1),
            8 => Expression::binary(Times, Expression::Number(self.one_of(&NUMBERS)), inner(self)),
            _ => Expression::binary(
                self.one_of(&[Plus, Plus, Minus, Times, Over]),
                inner(self),
                inner(self),
            ),
        }
    }

    fn comparison(&mut self, value: Expression<Word>) -> Expression<Word> {
        use Operator::{AtLeast, AtMost, Equal, Less, More, Unequal};
        let operator = self.one_of(&[Less, AtMost, Equal, Unequal, AtLeast, More]);
        let number = Expression::Number(self.one_of(&NUMBERS));
        match self.0.below(4) {
            0 => Expression::binary(operator, number, value),
            _ => Expression::binary(operator, value, number),
        }
    }

    fn condition(&mut self, has_option: bool, depth: usize) -> Expression<Word> {
        let inner = |maker: &mut Maker| maker.condition(has_option, depth - 1);
        match self.0.below(if depth == 0 { 5 } else { 10 }) {
            0 => self.value(has_option, depth),
            1..5 => {
                let value = self.value(has_option, depth.min(1));
                self.comparison(value)
            }
            5 => inner(self).denied(),
            6..8 => Expression::binary(Operator::Or, inner(self), inner(self)),
            _ => Expression::binary(Operator::And, inner(self), inner(self)),
        }
    }

    fn rule(&mut self) -> Rule<Word> {
        let options = match self.0.below(40) {
            0 => return Rule::deferring(),
            1..4 => None,
            _ => Some(self.options()),
        };
        let values = self.several(3 * usize::from(options.is_some()), |maker| maker.value(true, 3));
        let mut conditions = self.several(3, |maker| {
            let has_option = options.is_some() && maker.0.below(3) == 0;
            maker.condition(has_option, 2)
        });
        if let Some(value) = values.first().filter(|_| self.0.below(2) == 0) {
            let unsigned = value.sides_of(Operator::Minus).map_or(value, |sides| &sides[1]);
            let tested = self.one_of(&[value, unsigned]);
            conditions.extend(self.several(2, |maker| maker.comparison(tested.clone())));
        }
        let both = |left, right| Expression::binary(Operator::And, left, right);
        Rule::new(options, values, conditions.into_iter().reduce(both))
    }

    fn position(&mut self, has_purse: bool) -> Position {
        Position {
            has_purse,
            kept: [(); 3].map(|()| self.one_of(&[0, 1, 2, 3, 62, 63, 64, 90, 500])),
            counted: [(); COUNTED].map(|()| self.one_of(&NUMBERS)),
            of_options: [(); 2].map(|()| [(); 128].map(|()| self.one_of(&NUMBERS))),
        }
    }
}

#[test]
fn a_program_picks_and_draws_luck_as_the_plain_rules_do() {
    let (mut outright, mut deciding) = (0, BTreeSet::new());
    for seed in 0..3000 {
        let maker = &mut Maker(Rng::new(seed));
        let most_rules = maker.one_of(&[1, 3, 8, 30]);
        let mut rules = maker.several(most_rules, Maker::rule);
        if seed % 100 == 0 {
            let word = |at| Expression::Fact { fact: Word::Counted(at), is_about_an_option: false };
            let is_rare =
                |at| Expression::binary(Operator::Equal, word(at), Expression::Number(1.0));
            let rule = |at| Expression::binary(Operator::And, word(at), is_rare(at + COUNTED / 2));
            rules.splice(
                ..0,
                (0..COUNTED / 2)
                    .map(|at| Rule::new(Some(maker.options()), Vec::new(), Some(rule(at)))),
            );
        }
        rules.iter_mut().enumerate().for_each(|(id, rule)| rule.id = id);
        let affords = |coins| Options::ALL.retain(|option| cost(option) <= coins);
        let known = Foreknowledge {
            options: Options::ALL,
            purse: (seed % 2 == 0)
                .then(|| Purse { fact: Word::Kept(0), affords: Box::new(affords) }),
            fixed: Box::new(fixed),
            least: Box::new(|word, option| {
                if word == Word::OfOption(0) { least(option) } else { f64::NEG_INFINITY }
            }),
        };
        let program = Program::new(&rules, &known);
        for trial in 0..20 {
            let (position, may_pass) = (maker.position(known.purse.is_some()), trial % 2 == 0);
            let legal = maker.options() & affords(position.purse().unwrap_or(64));
            let (mut plain_luck, mut luck) = (Rng::new(trial), Rng::new(trial));
            let apply = |rule: &Rule<Word>| {
                Some((position.apply(rule, legal, may_pass, &mut plain_luck)?, rule.id))
            };
            let expected = rules.iter().find_map(apply);

            let cases = program.sift(legal, &position);
            let fired = program.pick(cases, legal, may_pass, &position, &mut luck);
            assert_eq!((fired, &luck), (expected, &plain_luck), "seed {seed}, trial {trial}");
            if let Some(option) = program.outright(cases, legal) {
                assert_eq!(
                    (fired.map(|it| it.0), &luck),
                    (Some(Pick::Take(option)), &Rng::new(trial))
                );
                outright += 1;
            }
            if program.is_exhausted(cases) || program.ignores(legal) {
                assert_eq!((fired, &luck), (None, &Rng::new(trial)), "seed {seed}, trial {trial}");
            }
            deciding.extend(fired.map(|(_, rule)| rule));
        }
    }
    assert!(outright > 2000 && deciding.len() > 20, "{outright} and {deciding:?}");
}
