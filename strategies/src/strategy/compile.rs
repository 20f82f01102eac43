//! Compiles a chain of strategy files, from the game's defaults up.

use std::sync::Arc;

use winrate_engine::internal::{Table, same_name};
use winrate_engine::{InputError, Value};

use super::Strategy;
use super::coverage::{Coverage, Label};
use super::parameters::Parameters;
use crate::language::{Rule, RuleList, Scope};
use crate::playbook::Playbook;
use crate::recipe::{DECK, Ingredients};

/// The most rules for one decision, inherited ones included.
pub const MAX_RULES: usize = 256;

/// The keys at the top of a strategy file.
const FILE_KEYS: [&str; 7] = ["game", "name", "extends", "notices", "params", "rules", "options"];

/// Refuses a file that is for another game, or has keys that no strategy file has.
pub fn check_game<G: Playbook>(file: &Table, name: &str) -> Result<(), InputError> {
    if let Some(game) = file.get("game")
        && !same_name(game.text()?, G::NAME)
    {
        return Err(game.error(format!("this strategy is for {}, not {}", game.text()?, G::NAME)));
    }
    let keys: Vec<&str> = FILE_KEYS.into_iter().chain(G::TAKES_DECKS.then_some(DECK)).collect();
    for (key, _) in file.iter().filter(|(key, _)| key.among("key", &keys).is_err()) {
        let is_key = |name: &str| same_name(name, key.name());
        let help = if G::DECISIONS.iter().any(|decision| is_key(decision.name)) {
            "put a `[rules]` line above it"
        } else if option_keys::<G>().into_iter().any(is_key) {
            "put an `[options]` line above it"
        } else if G::SETTINGS.iter().any(|setting| is_key(setting.key)) {
            "that is a setting of the game: give it with --set, or its file with --rules"
        } else {
            continue;
        };
        return Err(key
            .place()
            .error(format!("`{}` does not belong here", key.name()))
            .with_help(help));
    }
    file.allow_only("key", &keys)?;
    if file.get("game").is_none() {
        return Err(InputError::new(format!("{name} does not say which game it is for"))
            .with_help(format!("start it with `game = \"{}\"`", G::NAME)));
    }
    Ok(())
}

/// The keys of `[options]`: the game's switches, and then `order` if it has one.
fn option_keys<G: Playbook>() -> Vec<&'static str> {
    let order = (!G::ORDER.is_empty()).then_some("order");
    G::SWITCHES.iter().map(|&(name, _)| name).chain(order).collect()
}

/// A place in a list, while the files are being laid over each other.
#[derive(Clone)]
enum Item<F> {
    Rule(Rule<F>),
    /// The final list of this decision, which the list follows.
    ListOf(usize),
}

struct Compiler<'a, G: Playbook> {
    settings: &'a G::Settings,
    lists: Vec<Vec<Item<G::Fact>>>,
    switches: Vec<bool>,
    order: Vec<usize>,
    labels: Vec<Label>,
}

impl<F: Copy> Strategy<F> {
    /// Compiles the files of a recipe. With `Some` place for it, the rules count their uses there.
    pub fn compile<G: Playbook<Fact = F>>(
        settings: &G::Settings,
        ingredients: &Ingredients<G>,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Strategy<F>, InputError> {
        let mut compiler = Compiler::<G> {
            settings,
            lists: vec![Vec::new(); G::DECISIONS.len()],
            switches: vec![false; G::SWITCHES.len()],
            order: G::ORDER.to_vec(),
            labels: Vec::new(),
        };
        compiler.lay(&ingredients.defaults, &[])?;
        compiler.labels.iter_mut().for_each(|label| label.is_inherited = true);
        let fallbacks = compiler.finished_lists();
        compiler.choose_what_is_inherited(ingredients.rust_bot.map(|bot| bot.name));

        // A file sees only the parameters that it or the files under it declare, so that a later
        // parameter cannot hide a word from it.
        let mut parameters = Parameters::default();
        let mut seen = Vec::new();
        for file in &ingredients.files {
            parameters.declare(file)?;
            seen.push(parameters.values.len());
        }
        parameters.set(&ingredients.parameters, &ingredients.other_parameters())?;
        for (file, seen) in ingredients.files.iter().zip(seen) {
            compiler.lay(file, &parameters.values[..seen])?;
        }

        let lists = compiler.finished_lists();
        let coverage = coverage.map(|all| {
            let ids = lists.iter().map(|list| list.0.iter().map(|rule| rule.id).collect());
            let coverage = Arc::new(Coverage::new(G::DECISIONS, ids.collect(), compiler.labels));
            all.push(Arc::clone(&coverage));
            coverage
        });
        Ok(Strategy {
            lists,
            fallbacks,
            switches: compiler.switches,
            order: compiler.order,
            coverage,
        })
    }
}

impl<G: Playbook> Compiler<'_, G> {
    fn choose_what_is_inherited(&mut self, rust_bot: Option<&str>) {
        for (decision, info) in G::DECISIONS.iter().enumerate() {
            if let Some(followed) = info.follows {
                self.lists[decision] = vec![Item::ListOf(followed)];
            } else if let Some(name) = rust_bot {
                let label = Label {
                    text: name.to_owned(),
                    line: String::new(),
                    is_inherited: true,
                    decision,
                };
                self.lists[decision] = vec![self.labelled(Rule::deferring(), label)];
            }
        }
    }

    fn labelled(&mut self, mut rule: Rule<G::Fact>, label: Label) -> Item<G::Fact> {
        rule.id = self.labels.len();
        self.labels.push(label);
        Item::Rule(rule)
    }

    /// Lays one file over those before it.
    fn lay(&mut self, file: &Table, parameters: &[(String, f64)]) -> Result<(), InputError> {
        let decisions: Vec<&str> = G::DECISIONS.iter().map(|decision| decision.name).collect();
        for (key, rules) in file.read("rules", Value::table)?.into_iter().flat_map(Table::iter) {
            let decision = key.among("decision", &decisions)?;
            self.lists[decision] = self.list(decision, rules, parameters)?;
        }

        for (key, value) in file.read("options", Value::table)?.into_iter().flat_map(Table::iter) {
            match self.switches.get_mut(key.among("option", &option_keys::<G>())?) {
                Some(switch) => *switch = value.flag()?,
                None => self.reorder(value)?,
            }
        }
        Ok(())
    }

    /// Moves the listed decisions to the front. Those left out follow in the order that they had.
    fn reorder(&mut self, listed: &Value) -> Result<(), InputError> {
        let choices: Vec<_> = G::ORDER.iter().map(|&at| (G::DECISIONS[at].name, at)).collect();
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
        parameters: &[(String, f64)],
    ) -> Result<Vec<Item<G::Fact>>, InputError> {
        let settings = self.settings;
        let options = &|name: &str| G::options(settings, decision, name);
        let parts = G::DECISIONS[decision].parts;
        let scope = Scope { settings, words: G::WORDS, parameters, parts, options };
        let (mut list, mut inherits) = (Vec::new(), false);
        for rule in rules.items()? {
            let text = rule.text()?;
            if text == "..." || text == "…" {
                if std::mem::replace(&mut inherits, true) {
                    return Err(rule.error("`...` is given twice").with_help("keep the first"));
                }
                list.extend_from_slice(&self.lists[decision]);
            } else {
                let label = Label {
                    text: text.split_whitespace().collect::<Vec<_>>().join(" "),
                    line: rule.place().line(),
                    is_inherited: false,
                    decision,
                };
                list.push(self.labelled(scope.rule(&rule)?, label));
            }
            if list.len() > MAX_RULES {
                return Err(rule.error(format!(
                    "a decision has at most {MAX_RULES} rules, inherited ones included"
                )));
            }
        }
        Ok(list)
    }

    fn finished_lists(&self) -> Vec<RuleList<G::Fact>> {
        let mut finished: Vec<RuleList<G::Fact>> = Vec::new();
        for items in &self.lists {
            let rules = items.iter().flat_map(|item| match item {
                Item::Rule(rule) => std::slice::from_ref(rule),
                Item::ListOf(followed) => &finished[*followed].0,
            });
            finished.push(RuleList(rules.cloned().collect()));
        }
        finished
    }
}
