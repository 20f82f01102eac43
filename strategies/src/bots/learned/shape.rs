//! Which row of a network means what.
//!
//! A network is one table of rows. Each value of each input has one, and their sum with the bias,
//! cut off at 0, is the hidden layer. Every other row is an output, and is multiplied with that: the
//! value, a head for each move, and one for each detail that a move can have.

use std::collections::BTreeMap;
use std::ops::Range;

use winrate_engine::internal::{CardFeatures, Input, Layout, Proviso};

use super::course::Course;
use super::row::{Row, add};

pub const BIAS: usize = 0;
pub const VALUE: usize = 1;

/// The rows of one input.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// The row that 0 would have.
    zero: i32,
    low: i16,
    high: i16,
}

impl Span {
    #[inline(always)]
    pub fn row(self, value: i16) -> usize {
        (self.zero + i32::from(value.max(self.low).min(self.high))) as u32 as usize
    }

    pub fn rows(self) -> Range<usize> {
        self.row(self.low)..self.row(self.high) + 1
    }
}

/// The weights of all moves of one topic and subject.
#[derive(Debug)]
pub struct Head {
    pub row: usize,
    pub topic: usize,
    pub subject: String,
    /// The rows that it shares with other heads, and how much of each it takes. They carry what is
    /// learnt of one card over to those that do the same.
    pub shares: Vec<(usize, f32)>,
}

/// Where the moves of one action get their logits.
#[derive(Clone, Copy, Debug)]
pub struct Outlet {
    pub head: u32,
    /// The row for being the move of the habits. Those of the details follow it.
    pub advised: u32,
}

#[derive(Debug)]
pub struct Shape {
    pub inputs: Vec<Input>,
    pub spans: Vec<Span>,
    pub cards: Vec<CardFeatures>,
    pub draws_cards: bool,
    pub provisos: Vec<Proviso>,
    pub topics: Vec<&'static str>,
    pub heads: Vec<Head>,
    /// For each action of the layout, unless it is not learnt.
    pub outlets: Vec<Option<Outlet>>,
    /// The row of each output, by its name.
    pub outputs: BTreeMap<String, usize>,
    pub rows: usize,
}

impl Shape {
    pub fn new(layout: &Layout, course: &Course) -> Shape {
        let mut shape = Shape {
            inputs: layout.inputs[..layout.glanced].to_vec(),
            spans: Vec::new(),
            cards: layout.cards.clone(),
            draws_cards: layout.draws_cards,
            provisos: layout.provisos.clone(),
            topics: Vec::new(),
            heads: Vec::new(),
            outlets: vec![None; layout.actions.len()],
            outputs: BTreeMap::new(),
            rows: 0,
        };
        shape.output("bias".to_owned());
        shape.output("value".to_owned());
        for &Input { low, high, .. } in &shape.inputs {
            let span = Span { zero: shape.rows as i32 - i32::from(low), low, high };
            shape.rows = span.rows().end;
            shape.spans.push(span);
        }
        for &(kind, topic) in course.topics {
            let advised = shape.output(format!("{topic}, advised")) as u32;
            for detail in layout.details {
                shape.output(format!("{topic}, {detail}"));
            }
            for (at, action) in layout.actions.iter().enumerate().filter(|it| it.1.kind == kind) {
                let head = shape.head(topic, &action.subject) as u32;
                shape.outlets[at] = Some(Outlet { head, advised });
            }
        }
        shape
    }

    /// The row with this name, which is added if it is new.
    fn output(&mut self, name: String) -> usize {
        let row = *self.outputs.entry(name).or_insert(self.rows);
        self.rows = self.rows.max(row + 1);
        row
    }

    fn head(&mut self, name: &'static str, subject: &str) -> usize {
        let (rows, row) = (self.rows, self.output(format!("{name} {subject}").trim().to_owned()));
        if row == rows {
            if !self.topics.contains(&name) {
                self.topics.push(name);
            }
            let topic = self.topics.iter().position(|&it| it == name).unwrap_or_default();
            let card = self.cards.iter().find(|card| card.name == subject);
            let features = card.map(|card| [&card.features[..], &[("any", 1)]].concat());
            let share = |(it, amount)| (self.output(format!("{name}: {it}")), f32::from(amount));
            let shares = features.into_iter().flatten().map(share).collect();
            self.heads.push(Head { row, topic, subject: subject.to_owned(), shares });
        }
        row
    }

    pub fn head_at(&self, row: usize) -> &Head {
        &self.heads[self.heads.partition_point(|head| head.row < row)]
    }

    pub fn input(&self, name: &str) -> Option<usize> {
        self.inputs.iter().position(|input| input.name == name)
    }

    /// The input and the value that a row is for.
    pub fn meaning(&self, row: usize) -> (usize, i16) {
        let input = self.spans.partition_point(|span| span.rows().end <= row);
        (input, self.spans[input].low + (row - self.spans[input].rows().start) as i16)
    }

    /// Adds to each head its shares, which makes a table ready for play.
    pub fn share_out(&self, table: &mut [Row]) {
        for head in &self.heads {
            let mut sum = table[head.row];
            head.shares.iter().for_each(|&(row, amount)| add(&mut sum, &table[row], amount));
            table[head.row] = sum;
        }
    }
}
