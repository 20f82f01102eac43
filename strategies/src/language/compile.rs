//! Compiles a chain of strategy files, from the game's defaults up.

use std::cell::RefCell;
use std::sync::Arc;

use winrate_engine::{InputError, Table, Value};

use super::coverage::{Coverage, Label};
use super::facts::Fact;
use super::grammar::Grammar;
use super::names::Names;
use super::optimiser::Program;
use super::options::{FIRST_KEYED, MAX_OPTIONS, Options};
use super::parameters::Parameters;
use super::parser::parse_rule;
use super::rule::{Lists, Rule};
use super::strategy::{Stance, Strategy};
use super::syntax::{Name, Term, is_inherited};
use super::vocabulary::{Late, Vocabulary};

/// The most rules for one decision, inherited ones included.
pub const MAX_RULES: usize = 300;

/// The texts that a strategy is made from, parsed.
pub struct Sources {
    pub defaults: Table,
    /// The Rust bot that its files extend.
    pub rust_bot: Option<&'static str>,
    /// Each extends the one before.
    pub files: Vec<Table>,
    /// Those that it was given.
    pub parameters: Table,
    /// Those that it takes besides the ones that its files declare.
    pub other_parameters: Vec<&'static str>,
}

/// Each decision's rules by their numbers, and what each is called.
type Numbering = (Vec<Vec<usize>>, Vec<Label>);

/// A place in a list, while the files are being laid over each other.
#[derive(Clone, Copy)]
enum Item {
    /// The rule with this number.
    Rule(usize),
    /// The final list of this decision, which the list follows.
    ListOf(usize),
}

/// Compiles the next rule, for a decision and with some parameters. With no text, it is the one
/// that leaves the choice to a Rust bot.
type AddRule<'a> = &'a mut dyn FnMut(usize, Option<&Value>, &Parameters) -> Result<(), InputError>;

/// Lays files over each other. It knows rules only by their numbers, and so serves every game.
struct Layout<'a> {
    grammar: &'a Grammar,
    add_rule: AddRule<'a>,
    lists: Vec<Vec<Item>>,
    /// The lists as the defaults alone leave them.
    fallbacks: Vec<Vec<usize>>,
    switches: Vec<bool>,
    order: Vec<usize>,
    labels: Vec<Label>,
}

impl<F: Fact> Strategy<F> {
    /// Compiles a strategy, with a stance for each decision or for none. With `Some` place for it,
    /// the rules count their uses there.
    pub fn compile<G: Vocabulary<Fact = F>>(
        settings: &G::Settings,
        sources: &Sources,
        stances: &[Stance],
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Strategy<F>, InputError> {
        let mut strategy =
            Strategy::compile_one::<G>(settings, sources, stances, None).map_err(|error| {
                sources
                    .refuse_missing(&|names| G::refuse_missing(settings, names))
                    .err()
                    .unwrap_or(error)
            })?;
        if G::may_be_late(settings) {
            let keys = RefCell::new(Vec::new());
            let late = Strategy::compile_one::<G>(settings, sources, stances, Some(&keys))?;
            strategy.0.late = Some(Box::new(Strategy { keys: keys.into_inner(), ..late.0 }));
        }
        let (mut strategy, (lists, labels)) = strategy;
        if let Some(all) = coverage {
            let coverage = Arc::new(Coverage::new(G::DECISIONS, lists, labels));
            strategy.late.iter_mut().for_each(|late| late.count_uses(&coverage));
            strategy.count_uses(&coverage);
            all.push(coverage);
        }
        Ok(strategy)
    }

    fn count_uses(&mut self, coverage: &Arc<Coverage>) {
        self.programs.iter_mut().for_each(Program::forget_short_cuts);
        self.coverage = Some(Arc::clone(coverage));
    }

    /// With `Some` place for its keys, the late twin.
    fn compile_one<G: Vocabulary<Fact = F>>(
        settings: &G::Settings,
        sources: &Sources,
        stances: &[Stance],
        keys: Option<&RefCell<Vec<usize>>>,
    ) -> Result<(Strategy<F>, Numbering), InputError> {
        let (grammar, mut rules) = (&Grammar::of::<G>(), Vec::new());
        let late_words = if keys.is_some() { G::LATE_WORDS } else { &[] };
        let add_rule: AddRule<'_> =
            &mut |decision, text, Parameters { values: parameters, cards }| {
                let options = &|name: &str| match keys {
                    None => G::options(settings, decision, name),
                    Some(keys) => late_options(
                        G::late_options(settings, decision, name),
                        &mut keys.borrow_mut(),
                    ),
                };
                let parts = G::DECISIONS[decision].parts;
                let names =
                    Names { settings, words: G::WORDS, late_words, parameters, parts, options };
                let mut rule =
                    text.map_or(Ok(Rule::deferring()), |text| names.rule_with(text, cards))?;
                rule.id = rules.len();
                rules.push(rule);
                Ok(())
            };
        let layout = Layout::of(grammar, sources, add_rule)?;
        let (lists, Layout { fallbacks, switches, order, labels, .. }) =
            (layout.finished_lists(), layout);
        let numbering = (lists.clone(), labels);
        let list = |ids: &Vec<usize>| -> Vec<Rule<F>> {
            ids.iter().map(|&id| rules[id].clone()).collect()
        };
        let written = Vec::from_iter(lists.iter().map(list));
        let final_keys = keys.map(|keys| keys.borrow());
        let late = final_keys.as_ref().map(|keys| G::late_foreknowledge(settings, keys));
        let optimised = |decision, rules: &[Rule<F>]| match &late {
            Some(known) => Program::new(rules, &known(decision)),
            None => Program::new(rules, &G::foreknowledge(settings, &Lists(&written), decision)),
        };
        let fallback = |(decision, ids): (usize, &Vec<usize>)| {
            let is_kept = stances.get(decision).is_none_or(|&stance| stance == Stance::Keep);
            (!is_kept || *ids != lists[decision]).then(|| optimised(decision, &list(ids)))
        };
        let fallbacks = fallbacks.iter().enumerate().map(fallback).collect();
        let mut lists = written.clone();
        for (list, stance) in lists.iter_mut().zip(stances) {
            match stance {
                Stance::Keep => {}
                Stance::Defer => *list = vec![Rule::deferring()],
                Stance::Decline => list.clear(),
            }
        }
        let programs: Box<[_]> =
            (0..).zip(&lists).map(|(decision, rules)| optimised(decision, rules)).collect();
        let (has_usual_order, coverage, late, keys) = (order == G::ORDER, None, None, Vec::new());
        Ok((
            Strategy {
                lists,
                programs,
                fallbacks,
                switches,
                order,
                has_usual_order,
                coverage,
                late,
                keys,
            },
            numbering,
        ))
    }
}

/// An error makes the name a matter for the word `is`.
fn late_options(late: Late, keys: &mut Vec<usize>) -> Result<Options, InputError> {
    let number = match late {
        Late::Known(options) => return Ok(options),
        Late::Keyed(key) if keys.contains(&key) || FIRST_KEYED + keys.len() < MAX_OPTIONS => {
            keys.extend((!keys.contains(&key)).then_some(key));
            keys.iter().position(|&known| known == key)
        }
        Late::Keyed(_) | Late::Live => None,
    };
    number
        .map(|number| Options::of(FIRST_KEYED + number))
        .ok_or_else(|| InputError::new("only a game tells"))
}

impl Sources {
    /// Puts to `refuse` all the names in its files' rules. An error points at the first that it is about.
    fn refuse_missing(
        &self,
        refuse: &dyn Fn(&[&str]) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let lists = self
            .files
            .iter()
            .filter_map(|file| file.get("rules")?.table().ok())
            .flat_map(Table::iter);
        let mut names = Vec::new();
        for rule in lists.flat_map(|(_, list)| list.items().unwrap_or_default()) {
            let Some(mut tree) = rule.text().ok().and_then(|text| parse_rule(text).ok()) else {
                continue;
            };
            let mut note = |name: &Name| {
                names.push((name.text().to_owned(), rule.place_of(name.span.clone())))
            };
            note(&tree.what);
            tree.visit(&mut |leaf, _, _| {
                if let Term::Word(_, Some(argument)) = leaf {
                    note(argument);
                }
            });
        }
        let Some((_, place)) = names.iter().find(|(name, _)| refuse(&[name]).is_err()) else {
            return Ok(());
        };
        refuse(&Vec::from_iter(names.iter().map(|it| it.0.as_str())))
            .map_err(|error| error.at(place))
    }
}

impl<'a> Layout<'a> {
    fn of(
        grammar: &'a Grammar,
        sources: &Sources,
        add_rule: AddRule<'a>,
    ) -> Result<Layout<'a>, InputError> {
        let mut layout = Layout {
            grammar,
            add_rule,
            lists: vec![Vec::new(); grammar.decisions.len()],
            fallbacks: Vec::new(),
            switches: vec![false; grammar.switches.len()],
            order: grammar.order.to_vec(),
            labels: Vec::new(),
        };
        layout.lay(&sources.defaults, &Parameters::default())?;
        layout.labels.iter_mut().for_each(|label| label.is_inherited = true);
        layout.fallbacks = layout.finished_lists();
        layout.choose_what_is_inherited(sources.rust_bot)?;

        // A file sees only the parameters that it or the files under it declare, so that a later
        // parameter cannot hide a word from it.
        let mut parameters = Parameters::default();
        let mut seen = Vec::new();
        for file in &sources.files {
            parameters.declare(file)?;
            seen.push(parameters.clone());
        }
        parameters.set(&sources.parameters, &sources.other_parameters)?;
        for (file, seen) in sources.files.iter().zip(seen) {
            layout.lay(file, &parameters.as_far_as(&seen))?;
        }
        Ok(layout)
    }

    fn choose_what_is_inherited(&mut self, rust_bot: Option<&str>) -> Result<(), InputError> {
        for (decision, info) in self.grammar.decisions.iter().enumerate() {
            if let Some(followed) = info.follows {
                self.lists[decision] = vec![Item::ListOf(followed)];
            } else if let Some(name) = rust_bot {
                (self.add_rule)(decision, None, &Parameters::default())?;
                let label = Label {
                    text: name.to_owned(),
                    line: String::new(),
                    is_inherited: true,
                    decision,
                };
                self.lists[decision] = vec![self.labelled(label)];
            }
        }
        Ok(())
    }

    /// Numbers the rule that has just been added.
    fn labelled(&mut self, label: Label) -> Item {
        self.labels.push(label);
        Item::Rule(self.labels.len() - 1)
    }

    /// Lays one file over those before it.
    fn lay(&mut self, file: &Table, parameters: &Parameters) -> Result<(), InputError> {
        let decisions: Vec<&str> = self.grammar.decisions.iter().map(|it| it.name).collect();
        for (key, rules) in file.read("rules", Value::table)?.into_iter().flat_map(Table::iter) {
            let decision = key.among("decision", &decisions)?;
            self.lists[decision] = self.list(decision, rules, parameters)?;
        }

        for (key, value) in file.read("options", Value::table)?.into_iter().flat_map(Table::iter) {
            match self.switches.get_mut(key.among("option", &self.grammar.option_keys())?) {
                Some(switch) => *switch = value.flag()?,
                None => self.reorder(value)?,
            }
        }
        Ok(())
    }

    /// Moves the listed decisions to the front. Those left out follow in the order that they had.
    fn reorder(&mut self, listed: &Value) -> Result<(), InputError> {
        let choices: Vec<_> =
            self.grammar.usual_order().zip(self.grammar.order.iter().copied()).collect();
        let mut order = Vec::new();
        for item in listed.list()? {
            let decision = item.choice("decision of a turn", &choices)?;
            if order.contains(&decision) {
                return Err(item.error("this decision is listed twice").with_help("keep one"));
            }
            order.push(decision);
        }
        self.order.retain(|decision| !order.contains(decision));
        self.order.splice(..0, order);
        Ok(())
    }

    fn list(
        &mut self,
        decision: usize,
        rules: &Value,
        parameters: &Parameters,
    ) -> Result<Vec<Item>, InputError> {
        let (mut list, mut inherits) = (Vec::new(), false);
        for rule in rules.items()? {
            let text = rule.text()?;
            if is_inherited(text) {
                if std::mem::replace(&mut inherits, true) {
                    return Err(rule.error("`...` is given twice").with_help("keep the first"));
                }
                list.extend_from_slice(&self.lists[decision]);
            } else {
                (self.add_rule)(decision, Some(&rule), parameters)?;
                let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
                list.push(self.labelled(Label {
                    text,
                    line: rule.place().line(),
                    is_inherited: false,
                    decision,
                }));
            }
            if list.len() > MAX_RULES {
                return Err(rule.error(format!(
                    "a decision has at most {MAX_RULES} rules, inherited ones included"
                )));
            }
        }
        Ok(list)
    }

    fn finished_lists(&self) -> Vec<Vec<usize>> {
        let mut finished: Vec<Vec<usize>> = Vec::new();
        for items in &self.lists {
            let rules = items.iter().flat_map(|item| match item {
                Item::Rule(id) => std::slice::from_ref(id),
                Item::ListOf(followed) => &finished[*followed],
            });
            finished.push(rules.copied().collect());
        }
        finished
    }
}
