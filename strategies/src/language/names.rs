//! Gives the names in a rule their meaning in one game.

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Value};

use super::expression::{Expression, Operator};
use super::facts::Fact;
use super::options::Options;
use super::parameters::CardParameter;
use super::parser::parse_rule;
use super::rule::Rule;
use super::scanner::Mistake;
use super::syntax::{Name, RuleTree, Term};
use super::word::{Meaning, Word};

/// What the names in the rules of one decision can mean.
pub(super) struct Names<'a, S, F> {
    pub(super) settings: &'a S,
    pub(super) words: &'a [Word<S, F>],
    /// These hide those of the same name.
    pub(super) late_words: &'a [Word<S, F>],
    /// The strategy's parameters, which hide words of the same name.
    pub(super) parameters: &'a [(String, f64)],
    /// The prefixes of the words that describe this decision's options.
    pub(super) parts: &'a [&'a str],
    /// The options that a name stands for.
    pub(super) options: &'a dyn Fn(&str) -> Result<Options, InputError>,
}

/// The options that a rule may take, and a condition that narrows them.
type Subject<F> = (Options, Option<Expression<F>>);
type Compiled<F> = Result<Expression<F>, Mistake>;

fn at(name: &Name) -> impl FnOnce(InputError) -> Mistake {
    |error| Mistake(name.span.clone(), error)
}

impl<S, F: Fact> Names<'_, S, F> {
    /// Compiles one rule.
    pub(super) fn rule(&self, value: &Value) -> Result<Rule<F>, InputError> {
        let compiled = parse_rule(value.text()?).and_then(|tree| self.compile(&tree));
        compiled.map_err(|Mistake(span, error)| error.at(&value.place_of(span)))
    }

    /// Compiles one rule, in which these parameters stand for their cards. Each of the others that
    /// they may be must fit too.
    pub(super) fn rule_with(
        &self,
        value: &Value,
        cards: &[CardParameter],
    ) -> Result<Rule<F>, InputError> {
        let place = |Mistake(span, error): Mistake| error.at(&value.place_of(span));
        let Some(written) = parse_rule(value.text()?).ok().filter(|_| !cards.is_empty()) else {
            return self.rule(value);
        };
        let with = |varied: usize, choice: &Value| {
            let (mut tree, mut is_named) = (written.clone(), false);
            for (index, card) in cards.iter().enumerate() {
                let name = if index == varied { choice } else { &card.choices[0] }.text()?;
                is_named |= card.put_in(&mut tree, name) && index == varied;
            }
            Ok::<_, InputError>((tree, is_named))
        };
        for (index, card) in cards.iter().enumerate() {
            for choice in &card.choices {
                let (tree, true) = with(index, choice)? else { break };
                let Err(Mistake(span, error)) = self.compile(&tree) else { continue };
                if value.text()?.get(span).is_some_and(|name| card.is_called(name)) {
                    return Err(error.at(choice.place()));
                }
            }
        }
        self.compile(&with(cards.len(), value)?.0).map_err(place)
    }

    fn compile(&self, RuleTree { what, values, clauses }: &RuleTree) -> Result<Rule<F>, Mistake> {
        let has_option = !same_name(what.text(), "pass");
        let subject =
            has_option.then(|| self.subject(what.text())).transpose().map_err(at(what))?;
        let (options, mut condition) = subject.map_or((None, None), |it| (Some(it.0), it.1));
        let mut by = Vec::new();
        for value in values {
            by.push(self.term(value, has_option)?);
        }
        for clause in clauses {
            let clause = self.term(clause, has_option)?;
            condition = Some(match condition {
                Some(earlier) => Expression::binary(Operator::And, earlier, clause),
                None => clause,
            });
        }
        Ok(Rule::new(options, by, condition))
    }

    /// Where only the match-up says which card an option is, `is` is a live word, and the rule
    /// `NAME` means `any if is(NAME)`.
    fn subject(&self, name: &str) -> Result<Subject<F>, InputError> {
        let is = self.find("is").filter(|_| self.parts.first() == Some(&"card"));
        match ((self.options)(name), is.map(|word| &word.meaning)) {
            (Err(_), Some(Meaning::LiveOf(fact))) => {
                let identity =
                    Expression::Fact { fact: fact(self.settings, name)?, is_about_an_option: true };
                Ok(((self.options)("any")?, Some(identity)))
            }
            (options, _) => Ok((options?, None)),
        }
    }

    pub(super) fn term(&self, term: &Term, has_option: bool) -> Compiled<F> {
        let inner = |term| self.term(term, has_option);
        Ok(match term {
            Term::Number(number) => Expression::Number(*number),
            Term::Word(word, argument) => self.meaning(word, argument.as_ref(), has_option)?,
            Term::Negated(term) => inner(term)?.negated(),
            Term::Not(term) => inner(term)?.denied(),
            Term::Parenthesised(term) => inner(term)?,
            Term::Binary(operator, sides) => {
                Expression::binary(*operator, inner(&sides[0])?, inner(&sides[1])?)
            }
        })
    }

    fn meaning(&self, word: &Name, argument: Option<&Name>, has_option: bool) -> Compiled<F> {
        let name = word.text();
        let parameter = self.parameters.iter().find(|(known, _)| same_name(known, name));
        let own = parameter.map(|&(_, value)| Expression::Number(value));
        let own = own.or_else(|| same_name(name, "random").then_some(Expression::Random));
        let known = match (own, self.find(name)) {
            (Some(own), _) if argument.is_none() => return Ok(own),
            (_, Some(known)) => {
                check_use(known.usage, argument.is_some(), has_option, self.parts).map(|()| known)
            }
            (Some(_), None) => {
                Err(InputError::new(format!("`{name}` takes nothing in parentheses")))
            }
            (None, None) => Err(self.unknown(name)),
        };
        let (known, argument) = (known.map_err(at(word))?, argument.unwrap_or(word));
        self.word(known, argument.text()).map_err(at(argument))
    }

    fn find(&self, name: &str) -> Option<&Word<S, F>> {
        self.late_words.iter().chain(self.words).find(|known| same_name(known.name(), name))
    }

    fn unknown(&self, name: &str) -> InputError {
        if (self.options)(name).is_ok() {
            return InputError::new(format!("`{name}` is a name, not a number"))
                .with_help(format!("give it to a word, as in `owned({name})` or `is({name})`"));
        }
        let own = self.parameters.iter().map(|(name, _)| name.as_str());
        let known: Vec<&str> =
            own.chain(self.words.iter().map(|word| word.name())).chain(["random"]).collect();
        InputError::unknown("word", name, &known)
    }

    fn word(&self, word: &Word<S, F>, argument: &str) -> Result<Expression<F>, InputError> {
        let (settings, is_about_an_option) = (self.settings, is_about_an_option(word.name()));
        let table =
            |members: Options| Expression::table(&|it| f64::from(u8::from(members.contains(it))));
        if word.name() == "is"
            && !self.late_words.is_empty()
            && let Ok(members) = (self.options)(argument)
        {
            return Ok(table(members));
        }
        Ok(match word.meaning {
            Meaning::Live(fact) => Expression::Fact { fact, is_about_an_option },
            Meaning::LiveOf(fact) => match fact(settings, argument)? {
                fact if fact.is_nothing() => Expression::Number(0.0),
                fact => Expression::Fact { fact, is_about_an_option },
            },
            Meaning::Constant(value) => Expression::Number(value(settings)),
            Meaning::Printed(value) => {
                let any = (self.options)("any")?;
                Expression::table(&|option| {
                    if any.contains(option) { value(settings, option) } else { 0.0 }
                })
            }
            Meaning::Membership(options) => table(options(settings, argument)?),
        })
    }
}

/// A word such as `card.cost` describes a part of an option.
fn is_about_an_option(name: &str) -> bool {
    name.contains('.') || name == "is"
}

/// Refuses a word that is written as in `usage`, unless it fits its place.
fn check_use(
    usage: &str,
    has_argument: bool,
    has_option: bool,
    parts: &[&str],
) -> Result<(), InputError> {
    let (name, takes_argument) = usage.split_once('(').map_or((usage, false), |it| (it.0, true));
    if is_about_an_option(name) && !has_option {
        return Err(InputError::new(format!("`pass` has no option for `{usage}` to describe")));
    }
    if let Some((part, _)) = name.split_once('.').filter(|(part, _)| !parts.contains(part)) {
        return Err(InputError::new(format!("the options of this decision have no `{part}`"))
            .with_help("`winrate list GAME` shows the decisions and their words"));
    }
    if has_argument != takes_argument {
        let what = if takes_argument { "needs a name" } else { "takes nothing" };
        return Err(InputError::new(format!("`{name}` {what} in parentheses"))
            .with_help(format!("write `{usage}`")));
    }
    Ok(())
}
