//! Writes a list of rules that strays as little from a network as it can. A move costs what its logit
//! lies below the best, so the list need not agree where the network hardly cares. Each step puts in
//! the rule that saves most, wherever in the list that is.

use std::sync::Arc;

use super::samples::Sample;
use crate::bots::learned::Phrasebook;
use crate::bots::learned::mind::{Guide, Offer};
use crate::bots::learned::shape::{Head, Shape};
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

#[derive(Clone)]
struct Rule {
    head: u32,
    clauses: Vec<Clause>,
}

impl Rule {
    fn holds(&self, inputs: &[i16]) -> bool {
        self.clauses.iter().all(|it| (it.word.read(inputs) < it.bound) == it.is_below)
    }

    fn text(&self, shape: &Shape) -> String {
        let clause = |Clause { word, is_below, bound }: &Clause| {
            format!("{} {} {bound}", word.text, if *is_below { "<" } else { ">=" })
        };
        let card = as_written(&shape.head_at(self.head as usize).subject);
        match Vec::from_iter(self.clauses.iter().map(clause)).join(" and ") {
            condition if condition.is_empty() => card,
            condition => format!("{card} if {condition}"),
        }
    }
}

/// One decision, as a list has it.
struct Question<'a> {
    inputs: &'a [i16],
    /// The cost of each head that is on offer, and of taking none.
    costs: Vec<(u32, i32)>,
    passing: i32,
}

impl<'a> Question<'a> {
    /// `None` unless the network would take something of the topic, or else pass.
    fn of(shape: &Shape, topic: &str, sample: &'a Sample) -> Option<Question<'a>> {
        let of = |topic| sample.offers.iter().filter(move |it| topic_of(shape, it) == topic);
        let best = sample.offers.iter().max_by(|a, b| a.logit.total_cmp(&b.logit))?;
        let cost = |it: &Offer| {
            (((best.logit - it.logit) / BLUNDER_GAP).min(1.0) * BLUNDER as f32).ceil() as i32
        };
        let costs = Vec::from_iter(of(topic).map(|it| (it.head, cost(it))));
        let passing = of("pass").map(cost).min().unwrap_or(BLUNDER);
        let is_asked = !costs.is_empty() && [topic, "pass"].contains(&topic_of(shape, best));
        is_asked.then_some(Question { inputs: &sample.inputs, costs, passing })
    }

    fn cost(&self, head: u32) -> Option<i32> {
        self.costs.iter().find(|it| it.0 == head).map(|it| it.1)
    }

    /// The place of the rule that answers it, and the cost of that answer.
    fn answer(&self, rules: &[Rule]) -> (usize, i32) {
        let answer = |(place, rule): (usize, &Rule)| {
            Some((place, self.cost(rule.head).filter(|_| rule.holds(self.inputs))?))
        };
        rules.iter().enumerate().find_map(answer).unwrap_or((rules.len(), self.passing))
    }
}

fn topic_of(shape: &Shape, offer: &Offer) -> &'static str {
    shape.topics[shape.head_at(offer.head as usize).topic]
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
    /// Each head that is ever best, with the words for its rules.
    heads: Vec<(u32, Vec<Word>)>,
    price: i32,
}

impl Imitator<'_> {
    /// The cost of a list's answers, and the price of its length.
    fn cost(&self, rules: &[Rule]) -> i32 {
        let length: usize = rules.iter().map(|rule| 1 + rule.clauses.len()).sum();
        self.questions.iter().map(|it| it.answer(rules).1).sum::<i32>() + self.price * length as i32
    }

    /// The best new rule for a head, with what it saves beyond its price, and its place.
    fn best_rule(
        &self,
        (head, words): &(u32, Vec<Word>),
        answers: &[(usize, i32)],
        places: usize,
    ) -> (i32, usize, Rule) {
        let mut rule = Rule { head: *head, clauses: Vec::new() };
        let stakes = self.questions.iter().zip(answers).filter_map(|(question, &(place, cost))| {
            Some((question.inputs, place, cost - question.cost(*head)?)).filter(|it| it.2 != 0)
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

    /// Puts in the best rule for one head or for any, if it pays. Says whether it has.
    fn grow(&self, rules: &mut Vec<Rule>, only: Option<u32>) -> bool {
        let answers = Vec::from_iter(self.questions.iter().map(|it| it.answer(rules)));
        let heads = self.heads.iter().filter(|it| only.is_none_or(|only| only == it.0));
        let best = heads.map(|head| self.best_rule(head, &answers, rules.len() + 1));
        let best = best.max_by_key(|it| it.0).filter(|it| it.0 > 0);
        best.map(|(_, place, rule)| rules.insert(place, rule)).is_some()
    }

    /// Writes each rule again, or leaves it out, now that the others are there.
    fn revise(&self, rules: &mut Vec<Rule>) {
        let mut cost = self.cost(rules);
        for place in (0..rules.len()).rev() {
            let mut other = rules.clone();
            let head = other.remove(place).head;
            self.grow(&mut other, Some(head));
            let other_cost = self.cost(&other);
            if other_cost < cost {
                (*rules, cost) = (other, other_cost);
            }
        }
    }
}

fn words_for(shape: &Shape, phrasebook: &Phrasebook, head: &Head) -> Vec<Word> {
    let input = |name: &str| shape.input(&name.replace('@', &head.subject));
    let word = |&(text, plus, minus): &(&str, &str, &str)| {
        let minus = if minus.is_empty() { None } else { Some(input(minus)?) };
        Some(Word {
            text: text.replace('@', &as_written(&head.subject)),
            inputs: (input(plus)?, minus),
        })
    };
    phrasebook.words.iter().filter_map(word).collect()
}

/// The rules of one topic.
#[derive(Clone)]
pub(super) struct List {
    pub(super) topic: &'static str,
    rules: Vec<Rule>,
}

impl List {
    pub(super) fn new(topic: &'static str) -> List {
        List { topic, rules: Vec::new() }
    }

    /// Brings it nearer to what the network thinks of some decisions, within `size` rules.
    pub(super) fn fit(
        &mut self,
        shape: &Shape,
        phrasebook: &Phrasebook,
        samples: &[Sample],
        size: usize,
    ) {
        let questions = samples.iter().filter_map(|sample| Question::of(shape, self.topic, sample));
        let questions = Vec::from_iter(questions);
        let is_best = |head: &&Head| questions.iter().any(|it| it.cost(head.row as u32) == Some(0));
        let heads = shape.heads.iter().filter(is_best);
        let heads =
            heads.map(|head| (head.row as u32, words_for(shape, phrasebook, head))).collect();
        let price = BLUNDER + (PRICE * f64::from(BLUNDER) * questions.len() as f64) as i32;
        let imitator = Imitator { questions, heads, price };
        for _ in 0..2 {
            while self.rules.len() < size && imitator.grow(&mut self.rules, None) {}
            imitator.revise(&mut self.rules);
        }
    }

    pub(super) fn texts(&self, shape: &Shape) -> Vec<String> {
        self.rules.iter().map(|rule| rule.text(shape)).collect()
    }

    /// Makes a mind's decisions of the topic by this list.
    pub(super) fn guide(&self, shape: &Arc<Shape>) -> Guide {
        let (list, shape) = (self.clone(), Arc::clone(shape));
        Arc::new(move |inputs, offers| {
            let place = |topic| offers.iter().position(|it| topic_of(&shape, it) == topic);
            place(list.topic)?;
            let mut rules = list.rules.iter().filter(|rule| rule.holds(inputs));
            let taken = rules.find_map(|rule| offers.iter().position(|it| it.head == rule.head));
            taken.or_else(|| place("pass"))
        })
    }
}
