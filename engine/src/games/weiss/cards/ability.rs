//! One ability: `KIND [label ...] [in ZONE] [limit N] [if CONDITION] [cost ...] [do STEP, ...]`.

use std::fmt;
use std::str::FromStr;

use super::notation::{Argument, Form, Mistake, Notation, Term, joined, none_left};
use super::{Condition, Cost, Kind, Label, Step, Zone, parser};
use crate::input::{Place, Source};
use crate::{InputError, Value};

pub(super) const CLAUSES: [&str; 6] = ["label", "in", "limit", "if", "cost", "do"];

/// An ability of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ability {
    /// How it comes into effect.
    pub kind: Kind,
    /// Its keywords. With `alarm`, it works on top of the clock.
    pub labels: Vec<Label>,
    /// Where it works, if not where its kind and its card's type suggest.
    pub zone: Option<Zone>,
    /// How often it activates in a turn at most.
    pub limit: Option<i32>,
    /// An AUTO tests it on resolution, before the cost. An ACT or an event needs it to be played.
    pub condition: Option<Condition>,
    /// An AUTO does its steps only if its master chooses to pay this.
    pub cost: Vec<Cost>,
    /// What it does.
    pub steps: Vec<Step>,
}

impl Ability {
    /// An ability of this kind that has nothing else yet.
    pub fn new(kind: Kind) -> Ability {
        let (labels, cost, steps) = Default::default();
        Ability { kind, labels, zone: None, limit: None, condition: None, cost, steps }
    }

    /// Reads an ability from a rules file.
    pub fn from_value(value: &Value) -> Result<Ability, InputError> {
        Ability::parse(value.text()?, |span| value.place_of(span))
    }

    fn parse(
        text: &str,
        place: impl Fn(std::ops::Range<usize>) -> Place,
    ) -> Result<Ability, InputError> {
        let read = |term: Term| {
            let ability = Ability::read(&term)?;
            if ability.nests_too_deep() {
                Err(term.mistake(parser::too_deep()))
            } else {
                Ok(ability)
            }
        };
        parser::ability(text).and_then(read).map_err(|mistake| {
            let error = place(mistake.span).error(mistake.message);
            mistake.help.into_iter().fold(error, InputError::with_help)
        })
    }

    /// Whether its printed form, which may have more brackets, nests too deep to be read back.
    pub fn nests_too_deep(&self) -> bool {
        parser::ability(&self.to_string()).is_err_and(|it| it.message == parser::too_deep())
    }

    /// Its labels, that of its kind included.
    pub fn all_labels(&self) -> impl Iterator<Item = Label> {
        self.labels.iter().copied().chain(match self.kind {
            Kind::Encore => Some(Label::Encore),
            Kind::Backup(..) => Some(Label::Backup),
            Kind::Bond(_) => Some(Label::Bond),
            Kind::Shift(_) => Some(Label::Shift),
            _ => None,
        })
    }

    /// The clauses that would mean nothing for its kind.
    fn useless_clauses(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Cont(..) => &["limit", "cost", "do"],
            Kind::Effect => &["limit", "in"],
            Kind::Instead(_) => &["cost"],
            _ => &[],
        }
    }
}

impl Notation for Ability {
    const NOUN: &'static str = "ability";

    fn read(term: &Term) -> Result<Ability, Mistake> {
        let mut clauses = match &term.form {
            Form::Word(word, clauses) if word == "ability" => &clauses[..],
            _ => return Err(term.mistake("expected an ability").with_help("put it in braces")),
        };
        let mut ability = Ability::new(Kind::taken(&mut clauses, term)?);
        let mut given = Vec::new();
        for clause in clauses {
            let Form::Word(word, terms) = &clause.form else {
                return Err(clause.mistake("expected a clause"));
            };
            if given.contains(&word) {
                return Err(clause.mistake(format!("`{word}` is given twice")));
            }
            if ability.useless_clauses().contains(&word.as_str()) {
                return Err(clause.mistake(format!("this kind of ability takes no `{word}`")));
            }
            given.push(word);
            let terms = &mut &terms[..];
            match word.as_str() {
                "label" => ability.labels = Vec::taken(terms, clause)?,
                "in" => ability.zone = Some(Zone::taken(terms, clause)?),
                "limit" => ability.limit = Some(i32::taken(terms, clause)?),
                "if" => ability.condition = Some(Condition::taken(terms, clause)?),
                "cost" => ability.cost = Vec::taken(terms, clause)?,
                "do" => ability.steps = Vec::taken(terms, clause)?,
                _ => return Err(clause.mistake(format!("unknown clause `{word}`"))),
            }
            none_left(terms, word)?;
        }
        Ok(ability)
    }

    fn write(&self) -> Term {
        let mut parts: [Vec<Term>; CLAUSES.len()] = Default::default();
        let [labels, zone, limit, condition, cost, steps] = &mut parts;
        self.labels.put(labels);
        self.zone.put(zone);
        self.limit.put(limit);
        self.condition.put(condition);
        self.cost.put(cost);
        self.steps.put(steps);
        let clauses = CLAUSES.into_iter().zip(parts).filter(|(_, terms)| !terms.is_empty());
        let clauses = clauses.map(|(word, terms)| Term::word(word, terms));
        Term::word("ability", std::iter::once(self.kind.write()).chain(clauses).collect())
    }
}

pub(super) fn clauses_in_words(clauses: &[Term]) -> String {
    let in_words = clauses.iter().enumerate().map(|(index, clause)| match &clause.form {
        Form::Word(word, terms) if index > 0 => format!("{word} {}", joined(terms, ", ")),
        _ => clause.to_string(),
    });
    in_words.collect::<Vec<_>>().join(" ")
}

/// As a rules file has it.
impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_braces = self.write().to_string();
        f.write_str(&in_braces[1..in_braces.len() - 1])
    }
}

impl FromStr for Ability {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Ability, InputError> {
        let source = Source::new("the ability", text);
        Ability::parse(source.text(), |span| Place::new(&source, span))
    }
}
