//! Writes a list of rules that strays as little from a network as it can. A move costs what its logit
//! lies below the best, so the list need not agree where the network hardly cares. Each step puts in
//! the rule that saves most, wherever in the list that is.

use std::sync::Arc;

use super::samples::Sample;
use crate::bots::learned::mind::{Guide, Offer};
use crate::bots::learned::shape::Shape;
use crate::bots::learned::{Phrase, Phrasebook};
use crate::language::as_written;

/// The cost of a move that the network would never make, and the gap in logits that makes it one.
const BLUNDER: i32 = 16;
const BLUNDER_GAP: f32 = 4.0;
/// What a rule or a clause must save, as a share of blundering in every decision.
const PRICE: f64 = 0.001;
const MOST_CLAUSES: i32 = 2;
/// No word reads a number this far from 0.
const REACH: i16 = 128;

/// A word, with the inputs that it adds and takes away.
#[derive(Clone)]
struct Word {
    text: String,
    inputs: (usize, Option<usize>),
}

impl Word {
    fn read(&self, inputs: &[i16]) -> i16 {
        let (plus, minus) = self.inputs;
        inputs[plus].saturating_sub(minus.map_or(0, |at| inputs[at])).clamp(-REACH, REACH - 1)
    }
}

#[derive(Clone)]
struct Clause {
    word: Word,
    is_below: bool,
    bound: i16,
}

/// What a rule can take.
struct Item {
    text: String,
    /// The words for its conditions.
    words: Vec<Word>,
}

/// The items of a list, and the heads that stand for them.
struct Menu {
    items: Vec<Item>,
    /// By the row of a head.
    item_of: Vec<Option<usize>>,
    /// The heads that decline, and whether the list is asked only where one is on offer.
    passes: Vec<u32>,
    needs_a_pass: bool,
}

impl Menu {
    fn new(shape: &Shape, phrasebook: &Phrasebook, phrase: &Phrase) -> Menu {
        let (mut items, mut passes) = (Vec::<Item>::new(), Vec::new());
        let (mut item_of, needs_a_pass) = (vec![None; shape.rows], !phrase.decision.is_empty());
        for head in &shape.heads {
            let topic = shape.topics[head.topic];
            if topic == "pass" && (!needs_a_pass || head.subject == phrase.decision) {
                passes.push(head.row as u32);
            }
            let Some((_, pattern)) = phrase.items.iter().find(|it| it.0 == topic) else { continue };
            let text = pattern.replace('@', &as_written((phrasebook.name_of)(&head.subject)));
            let known = items.iter().position(|item| item.text == text);
            item_of[head.row] = known.or(Some(items.len()));
            let card = if pattern.contains('@') { &head.subject } else { "" };
            items.extend(
                known.is_none().then(|| Item { text, words: words_for(shape, phrasebook, card) }),
            );
        }
        Menu { items, item_of, passes, needs_a_pass }
    }

    fn item(&self, offer: &Offer) -> Option<usize> {
        self.item_of[offer.head as usize]
    }

    fn declines(&self, offer: &Offer) -> bool {
        self.passes.contains(&offer.head)
    }

    fn is_asked(&self, offers: &[Offer]) -> bool {
        offers.iter().any(|offer| self.item(offer).is_some())
            && (!self.needs_a_pass || offers.iter().any(|offer| self.declines(offer)))
    }
}

#[derive(Clone)]
struct Rule {
    item: usize,
    clauses: Vec<Clause>,
}

impl Rule {
    fn holds(&self, inputs: &[i16]) -> bool {
        self.clauses.iter().all(|it| (it.word.read(inputs) < it.bound) == it.is_below)
    }

    fn text(&self, menu: &Menu) -> String {
        let clause = |Clause { word, is_below, bound }: &Clause| {
            format!("{} {} {bound}", word.text, if *is_below { "<" } else { ">=" })
        };
        let item = &menu.items[self.item].text;
        match Vec::from_iter(self.clauses.iter().map(clause)).join(" and ") {
            condition if condition.is_empty() => item.clone(),
            condition => format!("{item} if {condition}"),
        }
    }
}

/// One decision, as a list has it.
struct Question<'a> {
    inputs: &'a [i16],
    /// The cost of each item that is on offer, at its best, and of taking none.
    costs: Vec<(usize, i32)>,
    passing: i32,
}

impl<'a> Question<'a> {
    /// `None` unless the network would take something of the menu, or else pass.
    fn of(menu: &Menu, sample: &'a Sample) -> Option<Question<'a>> {
        let offers = Some(&sample.offers).filter(|offers| menu.is_asked(offers))?;
        let best = offers.iter().max_by(|a, b| a.logit.total_cmp(&b.logit))?;
        let cost = |it: &Offer| {
            (((best.logit - it.logit) / BLUNDER_GAP).min(1.0) * BLUNDER as f32).ceil() as i32
        };
        let mut costs =
            Vec::from_iter(offers.iter().filter_map(|it| Some((menu.item(it)?, cost(it)))));
        costs.sort_unstable();
        costs.dedup_by_key(|it| it.0);
        let passing =
            offers.iter().filter(|it| menu.declines(it)).map(cost).min().unwrap_or(BLUNDER);
        let is_listed = menu.item(best).is_some() || menu.declines(best);
        is_listed.then_some(Question { inputs: &sample.inputs, costs, passing })
    }

    fn cost(&self, item: usize) -> Option<i32> {
        self.costs.iter().find(|it| it.0 == item).map(|it| it.1)
    }

    /// The place of the rule that answers it, and the cost of that answer.
    fn answer(&self, rules: &[Rule]) -> (usize, i32) {
        let answer = |(place, rule): (usize, &Rule)| {
            Some((place, self.cost(rule.item).filter(|_| rule.holds(self.inputs))?))
        };
        rules.iter().enumerate().find_map(answer).unwrap_or((rules.len(), self.passing))
    }
}

/// A question that a new rule applies to: its inputs, the place of the rule that answers it now, and
/// what the new one would save.
type Stake<'a> = (&'a [i16], usize, i32);

/// The most that a rule can save and the place for that, given what it saves on each rule's answers.
fn best_place(savings: &[i32]) -> (i32, usize) {
    let (mut sum, mut best) = (0, (0, savings.len() - 1));
    for (place, saving) in savings.iter().enumerate().rev() {
        sum += saving;
        best = if sum > best.0 { (sum, place) } else { best };
    }
    best
}

/// The clause that would make most of some stakes, with its saving and the rule's place.
fn best_clause(
    words: &[Word],
    stakes: &[Stake<'_>],
    places: usize,
) -> Option<(i32, usize, Clause)> {
    let mut best = None::<(i32, usize, Clause)>;
    for word in words {
        let mut by_value = vec![Vec::new(); 2 * REACH as usize];
        let (mut below, mut above) = (vec![0; places], vec![0; places]);
        for &(inputs, place, saving) in stakes {
            let savings: &mut Vec<i32> = &mut by_value[(word.read(inputs) + REACH) as usize];
            savings.resize(places, 0);
            savings[place] += saving;
            above[place] += saving;
        }
        for (savings, bound) in by_value.iter().zip(1 - REACH..).filter(|it| !it.0.is_empty()) {
            for (place, saving) in savings.iter().enumerate() {
                (below[place], above[place]) = (below[place] + saving, above[place] - saving);
            }
            for (savings, is_below) in [(&below, true), (&above, false)] {
                let (saving, place) = best_place(savings);
                if best.as_ref().is_none_or(|best| saving > best.0) {
                    best = Some((saving, place, Clause { word: word.clone(), is_below, bound }));
                }
            }
        }
    }
    best
}

struct Imitator<'a> {
    questions: Vec<Question<'a>>,
    /// Each item that is ever best, with the words for its rules.
    items: Vec<(usize, &'a [Word])>,
    price: i32,
}

impl Imitator<'_> {
    /// The cost of a list's answers, and the price of its length.
    fn cost(&self, rules: &[Rule]) -> i32 {
        let length: usize = rules.iter().map(|rule| 1 + rule.clauses.len()).sum();
        self.questions.iter().map(|it| it.answer(rules).1).sum::<i32>() + self.price * length as i32
    }

    /// The best new rule for an item, with what it saves beyond its price, and its place.
    fn best_rule(
        &self,
        (item, words): (usize, &[Word]),
        answers: &[(usize, i32)],
        places: usize,
    ) -> (i32, usize, Rule) {
        let mut rule = Rule { item, clauses: Vec::new() };
        let stakes = self.questions.iter().zip(answers).filter_map(|(question, &(place, cost))| {
            Some((question.inputs, place, cost - question.cost(item)?)).filter(|it| it.2 != 0)
        });
        let (mut stakes, mut savings) = (Vec::from_iter(stakes), vec![0; places]);
        stakes.iter().for_each(|&(_, place, saving)| savings[place] += saving);
        let (mut saving, mut place) = best_place(&savings);
        for price in (1..=MOST_CLAUSES).map(|count| count * self.price) {
            let better = best_clause(words, &stakes, places).filter(|it| it.0 - price > saving);
            let Some(better) = better else { break };
            (saving, place) = (better.0 - price, better.1);
            rule.clauses.push(better.2);
            stakes.retain(|stake| rule.holds(stake.0));
        }
        (saving - self.price, place, rule)
    }

    /// Puts in the best rule for one item or for any, if it pays. Says whether it has.
    fn grow(&self, rules: &mut Vec<Rule>, only: Option<usize>) -> bool {
        let answers = Vec::from_iter(self.questions.iter().map(|it| it.answer(rules)));
        let items = self.items.iter().filter(|it| only.is_none_or(|only| only == it.0));
        let best = items.map(|&item| self.best_rule(item, &answers, rules.len() + 1));
        let best = best.max_by_key(|it| it.0).filter(|it| it.0 > 0);
        best.map(|(_, place, rule)| rules.insert(place, rule)).is_some()
    }

    /// Writes each rule again, or leaves it out, now that the others are there.
    fn revise(&self, rules: &mut Vec<Rule>) {
        let mut cost = self.cost(rules);
        for place in (0..rules.len()).rev() {
            let mut other = rules.clone();
            let item = other.remove(place).item;
            self.grow(&mut other, Some(item));
            let other_cost = self.cost(&other);
            if other_cost < cost {
                (*rules, cost) = (other, other_cost);
            }
        }
    }
}

fn words_for(shape: &Shape, phrasebook: &Phrasebook, card: &str) -> Vec<Word> {
    let input = |name: &str| shape.input(&name.replace('@', card));
    let word = |&(text, plus, minus): &(&str, &str, &str)| {
        let minus = if minus.is_empty() { None } else { Some(input(minus)?) };
        let text = text.replace('@', &as_written((phrasebook.name_of)(card)));
        Some(Word { text, inputs: (input(plus)?, minus) })
    };
    phrasebook.words.iter().filter_map(word).collect()
}

/// The rules of one decision.
#[derive(Clone)]
pub(super) struct List {
    pub(super) name: &'static str,
    lead: Option<&'static str>,
    stretch: usize,
    menu: Arc<Menu>,
    rules: Vec<Rule>,
}

impl List {
    pub(super) fn new(shape: &Shape, phrasebook: &Phrasebook, phrase: &Phrase) -> List {
        let menu = Arc::new(Menu::new(shape, phrasebook, phrase));
        List {
            name: phrase.list,
            lead: phrase.lead,
            stretch: phrase.stretch,
            menu,
            rules: Vec::new(),
        }
    }

    /// Brings it nearer to what the network thinks of some decisions, within `size` rules or its
    /// stretch of that.
    pub(super) fn fit(&mut self, samples: &[Sample], size: usize) {
        let questions = samples.iter().filter_map(|sample| Question::of(&self.menu, sample));
        let questions = Vec::from_iter(questions);
        let items = self.menu.items.iter().map(|item| &item.words[..]).enumerate();
        let items =
            items.filter(|it| questions.iter().any(|asked| asked.cost(it.0) == Some(0))).collect();
        let price = BLUNDER + (PRICE * f64::from(BLUNDER) * questions.len() as f64) as i32;
        let imitator = Imitator { questions, items, price };
        for _ in 0..2 {
            while self.rules.len() < size * self.stretch && imitator.grow(&mut self.rules, None) {}
            imitator.revise(&mut self.rules);
        }
    }

    pub(super) fn texts(&self) -> Vec<String> {
        let rules = self.rules.iter().map(|rule| rule.text(&self.menu));
        self.lead.map(str::to_owned).into_iter().chain(rules).collect()
    }

    /// Makes a mind's decisions by this list, as far as it goes.
    pub(super) fn guide(&self) -> Guide {
        let List { menu, rules, .. } = self.clone();
        Arc::new(move |inputs, offers| {
            let offers = Some(offers).filter(|offers| menu.is_asked(offers))?;
            let best_of = |item| {
                let places = (0..offers.len()).filter(|&at| menu.item(&offers[at]) == item);
                places.max_by(|&a, &b| offers[a].logit.total_cmp(&offers[b].logit))
            };
            let mut rules = rules.iter().filter(|rule| rule.holds(inputs));
            rules.find_map(|rule| best_of(Some(rule.item))).or_else(|| best_of(None))
        })
    }
}
