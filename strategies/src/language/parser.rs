//! Reads the text of a rule, by precedence climbing.

use winrate_engine::InputError;
use winrate_engine::internal::same_name;

use super::expression::Operator;
use super::scanner::{Mistake, Scanner};
use super::syntax::{LEVELS, Name, RuleTree, Term};

/// The most characters in one rule.
pub const MAX_RULE_LENGTH: usize = 1000;
const MAX_NESTING: usize = 32;

/// The language's own words, which no parameter may be called.
pub(super) const KEYWORDS: [&str; 5] = ["and", "or", "not", "by", "if"];
/// The place of the comparisons among the [`LEVELS`].
const COMPARISONS: usize = 2;

/// Reads one rule.
pub fn parse_rule(text: &str) -> Result<RuleTree, Mistake> {
    if text.chars().count() > MAX_RULE_LENGTH {
        let error = InputError::new(format!("a rule has at most {MAX_RULE_LENGTH} characters"));
        return Err(Mistake(0..text.len(), error.with_help("split it into several rules")));
    }
    Parser { text: Scanner::new(text), depth: 0 }.rule()
}

/// Reads what may follow an `if`.
pub fn parse_condition(text: &str) -> Result<Term, Mistake> {
    let mut parser = Parser { text: Scanner::new(text), depth: 0 };
    let condition = parser.level(0)?;
    parser.end("the end of the condition").map(|()| condition)
}

struct Parser<'a> {
    text: Scanner<'a>,
    depth: usize,
}

type Parsed = Result<Term, Mistake>;

impl Parser<'_> {
    fn rule(&mut self) -> Result<RuleTree, Mistake> {
        let (what, mut values, mut clauses) = (self.name()?, Vec::new(), Vec::new());
        if !same_name(what.text(), "pass") && self.text.take("by") {
            while values.is_empty() || self.text.take(",") {
                values.push(self.level(0)?);
            }
        }
        if self.text.take("if") {
            self.level(0)?.split_into(&mut clauses);
        }
        self.end(if clauses.is_empty() { "`if`" } else { "the end of the rule" })?;
        Ok(RuleTree { what, values, clauses })
    }

    fn end(&mut self, wanted: &str) -> Result<(), Mistake> {
        if self.text.rest().is_empty() { Ok(()) } else { Err(self.text.expected(wanted)) }
    }

    fn name(&mut self) -> Result<Name, Mistake> {
        self.text.name().map(|(written, span)| Name { written: written.to_owned(), span })
    }

    fn level(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        if level == COMPARISONS && self.text.take("not") {
            return self.nested(Some(level)).map(Term::Not);
        }
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.text.take(sign)) {
            let start = self.text.position();
            let right = self.level(level + 1)?;
            if operator == Operator::Over && matches!(right, Term::Number(0.0)) {
                return Err(self.text.since(start, InputError::new("this divides by zero")));
            }
            left = Term::Binary(operator, Box::new([left, right]));
            if level == COMPARISONS {
                break;
            }
        }
        Ok(left)
    }

    /// A term of this level inside another. With no level, an operand.
    fn nested(&mut self, level: Option<usize>) -> Result<Box<Term>, Mistake> {
        if self.depth == MAX_NESTING {
            let at = self.text.position();
            let error = InputError::new(format!("this is nested more than {MAX_NESTING} deep"));
            return Err(Mistake(at..at, error.with_help("split it into several rules")));
        }
        self.depth += 1;
        let inner = self.level(level.unwrap_or(LEVELS.len()));
        self.depth -= 1;
        inner.map(Box::new)
    }

    fn operand(&mut self) -> Parsed {
        if self.text.take("-") {
            return self.nested(None).map(|inner| match *inner {
                Term::Number(number) if number > 0.0 => Term::Number(-number),
                _ => Term::Negated(inner),
            });
        }
        if self.text.take("(") {
            let inner = self.nested(Some(0))?;
            return self.close().map(|()| Term::Parenthesised(inner));
        }
        let (start, word) = (self.text.position(), self.text.peek_word());
        if word.is_empty() || KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) {
            return Err(self.text.expected("a number or a word"));
        }
        self.text.word();
        if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            let number = word.parse().ok().filter(|number: &f64| number.is_finite());
            let error = || InputError::new(format!("`{word}` is not a number"));
            return number.map(Term::Number).ok_or_else(|| self.text.since(start, error()));
        }
        let word = Name { written: word.to_owned(), span: start..start + word.len() };
        if !self.text.take("(") {
            return Ok(Term::Word(word, None));
        }
        let argument = self.name()?;
        self.close().map(|()| Term::Word(word, Some(argument)))
    }

    fn close(&mut self) -> Result<(), Mistake> {
        if self.text.take(")") { Ok(()) } else { Err(self.text.expected("`)`")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_splits_at_its_own_keywords_only_and_prints_as_it_reads() {
        let text = "'Now and If' by a, 2 * -b if owned('x if y') < -2.5 and not (c and d or e)";
        let rule = parse_rule(text).unwrap();
        assert_eq!((rule.what.text(), rule.values.len(), rule.clauses.len()), ("Now and If", 2, 2));
        assert_eq!(rule.to_string(), text);
        assert_eq!(parse_rule("King's Court IF a<1").unwrap().to_string(), "King's Court if a < 1");
    }

    #[test]
    fn a_clause_added_to_an_or_binds_all_of_it() {
        let mut rule = parse_rule("Gold if a and b or c").unwrap();
        rule.clauses.push(parse_condition("d").unwrap());
        assert_eq!(rule.to_string(), "Gold if (a and b or c) and d");
    }

    #[test]
    fn numbers_keep_their_sign_and_are_not_found_in_names() {
        let mut rule =
            parse_rule("any by 4 if lead > -3 and x2 -1 < .5 * owned('7 é') + inf").unwrap();
        let mut found = Vec::new();
        rule.visit(&mut |leaf, is_clause, is_subtracted| {
            if let Term::Number(number) = leaf {
                found.push((*number, is_clause, is_subtracted));
            }
        });
        assert_eq!(
            found,
            [(4.0, false, false), (-3.0, true, false), (1.0, true, true), (0.5, true, false)]
        );
    }
}
