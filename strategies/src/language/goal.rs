//! Goals: conditions that are tested throughout a game.

use std::sync::Arc;

use winrate_engine::internal::{Goals, Judge, MAX_GOALS, Occasion, same_name};
use winrate_engine::{InputError, Place, Source};

use super::compile::Sources;
use super::expression::{Expression, is_true};
use super::facts::Fact;
use super::names::Names;
use super::parser::{MAX_RULE_LENGTH, parse_condition};
use super::scanner::Mistake;
use super::strategy::Strategy;
use super::syntax::Term;
use super::vocabulary::Vocabulary;

/// Compiles the conditions `typed`. A word that asks what a strategy would do asks the `defaults`.
pub fn goals<G: Vocabulary>(
    settings: &G::Settings,
    defaults: &Sources,
    typed: &[String],
) -> Result<Goals<G>, InputError> {
    if typed.len() > MAX_GOALS {
        return Err(InputError::new(format!("a run has at most {MAX_GOALS} goals")));
    }
    let options = &|name: &str| G::options(settings, 0, name);
    let names = Names {
        settings,
        words: G::WORDS,
        late_words: G::LATE_WORDS,
        parameters: &[],
        parts: &[],
        options,
    };
    let (mut conditions, mut facts) = (Vec::new(), Vec::new());
    for text in typed {
        let source = Source::new("--goal", text);
        let compiled = compile(&names, source.text(), G::PASSING_WORDS, &mut facts);
        conditions
            .push(compiled.map_err(|Mistake(span, error)| error.at(&Place::new(&source, span)))?);
    }
    let strategy = Strategy::compile::<G>(settings, defaults, &[], None)?;
    let shared = Arc::new((conditions, facts, strategy));
    Ok(Arc::new(move || -> Judge<G> {
        let (shared, mut turn) = (Arc::clone(&shared), 0);
        let mut values = vec![0.0; shared.1.len()];
        Box::new(move |game, state, seat, occasion| {
            let ((conditions, facts, strategy), view) = (&*shared, game.view(state, seat));
            let is_decision = occasion == Occasion::Decision;
            for (value, &(fact, is_passing)) in values.iter_mut().zip(facts) {
                if is_decision || !is_passing {
                    *value = G::value(strategy, &view, fact);
                }
            }
            turn = if is_decision { G::own_turns(&view) } else { turn };
            let holds = |condition| u8::from(is_true(evaluate(condition, facts, &values)));
            (turn, conditions.iter().rev().fold(0, |bits, condition| bits << 1 | holds(condition)))
        })
    }))
}

/// Adds the condition's facts to `facts`, each with whether its word is one of the `passing`.
fn compile<S, F: Fact>(
    names: &Names<'_, S, F>,
    text: &str,
    passing: &[&str],
    facts: &mut Vec<(F, bool)>,
) -> Result<Expression<F>, Mistake> {
    if text.chars().count() > MAX_RULE_LENGTH {
        let cause = format!("a goal has at most {MAX_RULE_LENGTH} characters");
        return Err(Mistake(0..0, InputError::new(cause)));
    }
    let (mut condition, mut leaves) = (parse_condition(text)?, Vec::new());
    condition.visit(false, &mut |leaf, _| leaves.push(leaf.clone()));
    for leaf in &leaves {
        let Term::Word(word, _) = leaf else { continue };
        let is_word = |name: &&str| same_name(name, word.text());
        if word.text().contains('.') || ["is", "random"].iter().any(is_word) {
            let error = InputError::new(format!("a goal cannot use `{}`", word.text()));
            return Err(Mistake(
                word.span.clone(),
                error.with_help("a goal is about the position alone"),
            ));
        }
        if let Expression::Fact { fact, .. } = names.term(leaf, false)?
            && facts.iter().all(|known| known.0 != fact)
        {
            facts.push((fact, passing.iter().any(is_word)));
        }
    }
    names.term(&condition, false)
}

fn evaluate<F: Copy + PartialEq>(of: &Expression<F>, facts: &[(F, bool)], values: &[f64]) -> f64 {
    match of {
        Expression::Fact { fact, .. } => {
            facts.iter().zip(values).find(|(known, _)| known.0 == *fact).map_or(0.0, |it| *it.1)
        }
        Expression::Binary(operator, sides) => {
            operator.apply(evaluate(&sides[0], facts, values), evaluate(&sides[1], facts, values))
        }
        other => other.fixed(0).unwrap_or_default(),
    }
}
