//! Compiles the text of a rule, by precedence climbing.

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Value};

use super::expression::{Expression, Operator};
use super::scanner::Scanner;
use super::word::Meaning;
use super::{Options, Rule, Word};

/// The most characters in one rule.
pub const MAX_RULE_LENGTH: usize = 1000;
const MAX_NESTING: usize = 32;

/// The language's own words, which no parameter may be called.
pub const KEYWORDS: [&str; 5] = ["and", "or", "not", "by", "if"];

/// The operators, loosest first. Of two signs that start alike, the longer comes first.
const LEVELS: [&[(&str, Operator)]; 5] = [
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
const COMPARISONS: usize = 2;

/// What the names in the rules of one decision can mean.
pub struct Scope<'a, S, F> {
    /// The game's settings.
    pub settings: &'a S,
    /// The game's words.
    pub words: &'a [Word<S, F>],
    /// The strategy's parameters, which hide words of the same name.
    pub parameters: &'a [(String, f64)],
    /// The prefixes of the words that describe this decision's options.
    pub parts: &'a [&'a str],
    /// The options that a name stands for.
    pub options: &'a dyn Fn(&str) -> Result<Options, InputError>,
}

impl<S, F: Copy> Scope<'_, S, F> {
    /// Compiles one rule.
    pub fn rule(&self, value: &Value) -> Result<Rule<F>, InputError> {
        if value.text()?.chars().count() > MAX_RULE_LENGTH {
            return Err(value
                .error(format!("a rule has at most {MAX_RULE_LENGTH} characters"))
                .with_help("split it into several rules"));
        }
        Parser { scope: self, text: Scanner::new(value)?, depth: 0, has_option: true }.rule()
    }
}

struct Parser<'a, S, F> {
    scope: &'a Scope<'a, S, F>,
    text: Scanner<'a>,
    depth: usize,
    has_option: bool,
}

/// The options that a rule may take, and a condition that narrows them.
type Subject<F> = (Option<Options>, Option<Expression<F>>);
type Parsed<F> = Result<Expression<F>, InputError>;

impl<S, F: Copy> Parser<'_, S, F> {
    fn rule(&mut self) -> Result<Rule<F>, InputError> {
        let (what, span) = self.text.name()?;
        self.has_option = !same_name(what, "pass");
        let options = self.has_option.then(|| (self.scope.options)(what)).transpose();
        let (options, identity) = match options {
            Ok(options) => Ok((options, None)),
            Err(error) => self.told_in_play(what).unwrap_or(Err(error)),
        }
        .map_err(|error| self.text.mark(span, error))?;

        let mut values = Vec::new();
        if self.has_option && self.text.take("by") {
            while values.is_empty() || self.text.take(",") {
                values.push(self.level(0)?);
            }
        }
        let condition = if self.text.take("if") { Some(self.level(0)?) } else { None };
        if !self.text.rest().is_empty() {
            let wanted = if condition.is_some() { "the end of the rule" } else { "`if`" };
            return Err(self.text.expected(wanted));
        }
        let both = |a, b| Expression::binary(Operator::And, a, b);
        Ok(Rule::new(options, values, identity.into_iter().chain(condition).reduce(both)))
    }

    /// Where only the match-up says which card an option is, `is` is a live word, and the rule
    /// `NAME` means `any if is(NAME)`.
    fn told_in_play(&self, name: &str) -> Option<Result<Subject<F>, InputError>> {
        let Scope { settings, words, parts, options, .. } = *self.scope;
        let is = words.iter().find(|word| word.name() == "is" && parts.first() == Some(&"card"))?;
        let Meaning::LiveOf(fact) = is.meaning else { return None };
        let identity = |fact| Expression::Fact { fact, is_about_an_option: true };
        Some(
            fact(settings, name).and_then(|fact| Ok((Some(options("any")?), Some(identity(fact))))),
        )
    }

    fn level(&mut self, level: usize) -> Parsed<F> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        if level == COMPARISONS && self.text.take("not") {
            return self.nested(|parser| parser.level(level)).map(Expression::denied);
        }
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.text.take(sign)) {
            let (start, is_literal) =
                (self.text.position(), self.text.peek_word().parse() == Ok(0.0));
            let right = self.level(level + 1)?;
            if operator == Operator::Over && is_literal {
                return Err(self.text.since(start, InputError::new("this divides by zero")));
            }
            left = Expression::binary(operator, left, right);
            if level == COMPARISONS {
                break;
            }
        }
        Ok(left)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<F>) -> Parsed<F> {
        if self.depth == MAX_NESTING {
            let at = self.text.position();
            let error = InputError::new(format!("this is nested more than {MAX_NESTING} deep"));
            return Err(self.text.mark(at..at, error.with_help("split it into several rules")));
        }
        self.depth += 1;
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    fn operand(&mut self) -> Parsed<F> {
        if self.text.take("-") {
            return self.nested(Self::operand).map(Expression::negated);
        }
        if self.text.take("(") {
            let inner = self.nested(|parser| parser.level(0))?;
            return self.close().map(|()| inner);
        }
        let (start, word) = (self.text.position(), self.text.peek_word());
        if word.is_empty() || KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) {
            return Err(self.text.expected("a number or a word"));
        }
        self.text.word();
        self.meaning(word).map_err(|error| self.text.since(start, error))
    }

    fn close(&mut self) -> Result<(), InputError> {
        if self.text.take(")") { Ok(()) } else { Err(self.text.expected("`)`")) }
    }

    fn meaning(&mut self, name: &str) -> Parsed<F> {
        if name.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            let number = name.parse().ok().filter(|number: &f64| number.is_finite());
            let error = || InputError::new(format!("`{name}` is not a number"));
            return number.map(Expression::Number).ok_or_else(error);
        }
        let Scope { words, parameters, .. } = *self.scope;
        if let Some(&(_, value)) = parameters.iter().find(|(known, _)| same_name(known, name))
            && !self.text.rest().starts_with('(')
        {
            return Ok(Expression::Number(value));
        }
        if same_name(name, "random") {
            return Ok(Expression::Random);
        }
        match words.iter().find(|word| same_name(word.name(), name)) {
            Some(word) => self.word(word),
            None if (self.scope.options)(name).is_ok() => {
                Err(InputError::new(format!("`{name}` is a name, not a number"))
                    .with_help(format!("give it to a word, as in `owned({name})` or `is({name})`")))
            }
            None => {
                let own = parameters.iter().map(|(name, _)| name.as_str());
                let known: Vec<&str> =
                    own.chain(words.iter().map(|word| word.name())).chain(["random"]).collect();
                Err(InputError::unknown("word", name, &known))
            }
        }
    }

    fn word(&mut self, word: &Word<S, F>) -> Parsed<F> {
        let is_about_an_option = word.is_about_an_option();
        if is_about_an_option && !self.has_option {
            return Err(InputError::new(format!(
                "`pass` has no option for `{}` to describe",
                word.usage
            )));
        }
        if let Some(part) = word.part().filter(|part| !self.scope.parts.contains(part)) {
            return Err(InputError::new(format!("the options of this decision have no `{part}`"))
                .with_help("`winrate list GAME` shows the decisions and their words"));
        }
        if self.text.take("(") != word.takes_argument() {
            let what = if word.takes_argument() { "needs a name" } else { "takes nothing" };
            return Err(InputError::new(format!("`{}` {what} in parentheses", word.name()))
                .with_help(format!("write `{}`", word.usage)));
        }
        let settings = self.scope.settings;
        Ok(match word.meaning {
            Meaning::Live(fact) => Expression::Fact { fact, is_about_an_option },
            Meaning::LiveOf(fact) => Expression::Fact {
                fact: self.argument(|name| fact(settings, name))?,
                is_about_an_option,
            },
            Meaning::Constant(value) => Expression::Number(value(settings)),
            Meaning::Printed(value) => {
                let any = (self.scope.options)("any")?;
                Expression::table(
                    |option| if any.contains(option) { value(settings, option) } else { 0.0 },
                )
            }
            Meaning::Membership(options) => {
                let members = self.argument(|name| options(settings, name))?;
                Expression::table(|option| f64::from(u8::from(members.contains(option))))
            }
        })
    }

    fn argument<T>(
        &mut self,
        read: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let (name, span) = self.text.name()?;
        self.close()?;
        read(name).map_err(|error| self.text.mark(span, error))
    }
}
