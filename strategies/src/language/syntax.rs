//! A rule as it is written. It knows no game, and prints as a text that reads the same.

use std::fmt;
use std::ops::Range;

use super::expression::Operator;
use super::scanner::QUOTES;

/// The operators, loosest first. Of two signs that start alike, the longer comes first.
pub(super) const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        (">", Operator::More),
    ],
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[("*", Operator::Times), ("/", Operator::Over)],
];

/// Whether an item of a list stands for the inherited list.
pub fn is_inherited(item: &str) -> bool {
    matches!(item, "..." | "…")
}

/// `WHAT [by VALUE, ...] [if CONDITION]`.
#[derive(Clone, Debug)]
pub struct RuleTree {
    pub what: Name,
    pub values: Vec<Term>,
    /// The parts of its condition that `and` joins.
    pub clauses: Vec<Term>,
}

/// A name or a word, and where it stands in its rule.
#[derive(Clone, Debug)]
pub struct Name {
    /// With its quotes, if it has any.
    pub written: String,
    pub(super) span: Range<usize>,
}

/// A value or a condition.
#[derive(Clone, Debug)]
pub enum Term {
    Number(f64),
    /// A word or a parameter, and what is in its parentheses.
    Word(Name, Option<Name>),
    Negated(Box<Term>),
    Not(Box<Term>),
    Parenthesised(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
}

impl Name {
    pub fn text(&self) -> &str {
        let inner = QUOTES.iter().find_map(|&it| self.written.strip_prefix(it)?.strip_suffix(it));
        inner.unwrap_or(&self.written)
    }
}

impl RuleTree {
    /// Hands `visit` each number, word and parameter from left to right, with whether it is part of
    /// a clause, and whether a minus stands before it.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Term, bool, bool)) {
        for (terms, is_clause) in [(&mut self.values, false), (&mut self.clauses, true)] {
            let visit = &mut |leaf: &mut Term, is_subtracted| visit(leaf, is_clause, is_subtracted);
            terms.iter_mut().for_each(|term| term.visit(false, visit));
        }
    }
}

impl Term {
    pub(super) fn visit(&mut self, is_subtracted: bool, visit: &mut dyn FnMut(&mut Term, bool)) {
        match self {
            Term::Number(_) | Term::Word(..) => visit(self, is_subtracted),
            Term::Negated(inner) => inner.visit(true, visit),
            Term::Not(inner) | Term::Parenthesised(inner) => inner.visit(false, visit),
            Term::Binary(operator, sides) => {
                sides[0].visit(is_subtracted, visit);
                sides[1].visit(*operator == Operator::Minus, visit);
            }
        }
    }

    /// Adds the conditions that `and` joins here.
    pub(super) fn split_into(self, clauses: &mut Vec<Term>) {
        match self {
            Term::Binary(Operator::And, sides) => {
                (*sides).into_iter().for_each(|side| side.split_into(clauses));
            }
            single => clauses.push(single),
        }
    }
}

impl fmt::Display for RuleTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what.written)?;
        for (place, value) in self.values.iter().enumerate() {
            write!(f, "{} {value}", if place == 0 { " by" } else { "," })?;
        }
        for (place, clause) in self.clauses.iter().enumerate() {
            let joint = if place == 0 { "if" } else { "and" };
            match clause {
                Term::Binary(Operator::Or, _) if self.clauses.len() > 1 => {
                    write!(f, " {joint} ({clause})")?
                }
                _ => write!(f, " {joint} {clause}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::Number(number) => write!(f, "{number}"),
            Term::Word(word, None) => f.write_str(&word.written),
            Term::Word(word, Some(name)) => write!(f, "{}({})", word.written, name.written),
            Term::Negated(inner) => write!(f, "-{inner}"),
            Term::Not(inner) => write!(f, "not {inner}"),
            Term::Parenthesised(inner) => write!(f, "({inner})"),
            Term::Binary(operator, sides) => {
                let mut signs = LEVELS.iter().copied().flatten();
                let (sign, _) =
                    signs.find(|(_, own)| own == operator).expect("every operator has a sign");
                write!(f, "{} {sign} {}", sides[0], sides[1])
            }
        }
    }
}
