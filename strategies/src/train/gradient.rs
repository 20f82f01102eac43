//! What one game teaches: actor-critic, with each game used once.

use crate::bots::learned::mind::Notes;
use crate::bots::learned::row::{Row, WIDTH, ZEROS, add};
use crate::bots::learned::shape::{BIAS, VALUE};

/// How games are learnt from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    /// How far a decision is judged by what came after the next one: GAE's lambda.
    pub(super) foresight: f32,
    /// The weight of the policy's loss, beside the value's. With 0, only the value's row learns.
    pub(super) policy: f32,
    /// The bonus for the entropy of the odds.
    pub(super) entropy: f32,
    /// The bonus for the sum of their logarithms. Unlike entropy it does not fade as odds near 0,
    /// so a card that was bad for a young policy is tried again.
    pub(super) floor: f32,
}

/// The rows of a gradient that are not 0.
pub(super) type Changes = Vec<(usize, Row)>;

/// The gradient of a table, summed over some games.
pub(super) struct Gradient {
    rows: Vec<Row>,
    is_touched: Vec<bool>,
    /// The error of each output in one decision, and the rows that have one.
    errors: Vec<f32>,
    outputs: Vec<usize>,
}

impl Gradient {
    pub(super) fn new(rows: usize) -> Gradient {
        let (is_touched, errors) = (vec![false; rows], vec![0.0; rows]);
        Gradient { rows: vec![ZEROS; rows], is_touched, errors, outputs: Vec::new() }
    }

    #[inline(always)]
    fn add(&mut self, row: usize, amounts: &Row, times: f32) {
        self.is_touched[row] = true;
        add(&mut self.rows[row], amounts, times);
    }

    #[inline(always)]
    fn blame(&mut self, row: usize, error: f32) {
        if self.errors[row] == 0.0 {
            self.outputs.push(row);
        }
        self.errors[row] += error;
    }

    /// Hands over the sum, and starts again.
    pub(super) fn take(&mut self, changes: &mut Changes) {
        changes.clear();
        for (row, is_touched) in self.is_touched.iter_mut().enumerate().filter(|(_, it)| **it) {
            *is_touched = false;
            changes.push((row, std::mem::replace(&mut self.rows[row], ZEROS)));
        }
    }

    /// Adds one seat's game, from its end backwards. An input's row gets the sum over the steps for
    /// which it was in use. That is a difference of two running sums, so it costs only the swaps.
    pub(super) fn learn(&mut self, table: &[Row], notes: &Notes, reward: f32, lesson: &Lesson) {
        let (mut running, mut target) = (ZEROS, reward);
        for (at, step) in notes.steps.iter().enumerate().rev() {
            let advantage = target - step.value;
            target = step.value + lesson.foresight * advantage;
            if lesson.policy == 0.0 {
                self.add(VALUE, &step.units, -advantage);
                continue;
            }
            let before = at.checked_sub(1).map(|at| &notes.steps[at]);
            let offers = &notes.offers[before.map_or(0, |it| it.offers)..step.offers];
            let entropy: f32 = offers.iter().map(|offer| -offer.odds * offer.logit).sum();
            self.blame(VALUE, -advantage);
            for (place, offer) in offers.iter().enumerate() {
                let bonus = lesson.entropy * offer.odds * (offer.logit + entropy)
                    + lesson.floor * (offer.odds * offers.len() as f32 - 1.0);
                let surprise = f32::from(place == step.chosen) - offer.odds;
                let error = lesson.policy * (bonus - surprise * advantage);
                self.blame(offer.head as usize, error);
                let end = offers.get(place + 1).map_or(step.details, |next| next.details as usize);
                for &(row, amount) in &notes.details[offer.details as usize..end] {
                    self.blame(row as usize, error * amount);
                }
            }
            let mut back = ZEROS;
            while let Some(row) = self.outputs.pop() {
                let error = std::mem::take(&mut self.errors[row]);
                self.add(row, &step.units, error);
                add(&mut back, &table[row], error);
            }
            for unit in 0..WIDTH {
                running[unit] += if step.units[unit] > 0.0 { back[unit] } else { 0.0 };
            }
            for &(old, new) in &notes.swaps[before.map_or(0, |it| it.swaps)..step.swaps] {
                self.add(new as usize, &running, 1.0);
                self.add(old as usize, &running, -1.0);
            }
        }
        self.add(BIAS, &running, 1.0);
    }
}
