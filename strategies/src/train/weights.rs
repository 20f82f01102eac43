//! The numbers that are learnt, and the table that they make.
//!
//! A count's row is the sum of the steps from its usual value. Each step is a slope that all share,
//! which is kept in the usual value's place, plus a weight of its own. So what is learnt of one
//! count carries over to the next.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winrate_engine::Rng;

use crate::bots::learned::Course;
use crate::bots::learned::network::{Network, Term};
use crate::bots::learned::row::{Row, WIDTH, ZEROS, add};
use crate::bots::learned::shape::{BIAS, Shape, VALUE};

/// The spread of the first weights.
const SPREAD: f32 = 0.1;
/// How much a step's own weight counts, beside the slope.
const OWN_STEP: f32 = 0.3;
const DECAY: f32 = 0.01;

/// Rows that are stored bit for bit.
#[derive(Clone, Debug)]
struct Rows(Vec<Row>);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        STANDARD.encode(Vec::from_iter(bytes)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rows, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?);
        let bytes = bytes.map_err(serde::de::Error::custom)?;
        let weights = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        Ok(Rows(weights.as_chunks().0.to_vec()))
    }
}

/// One network's weights, with the moments of AdamW.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Weights {
    weights: Rows,
    means: Rows,
    squares: Rows,
    steps: u64,
}

/// The rows that heads share, each with what makes `sharing` of its largest amount.
pub(super) fn share_units(shape: &Shape, sharing: f32) -> Vec<(usize, f32)> {
    let mut most = std::collections::BTreeMap::new();
    for &(row, amount) in shape.heads.iter().flat_map(|head| &head.shares) {
        most.entry(row).and_modify(|most| *most = amount.abs().max(*most)).or_insert(amount.abs());
    }
    most.into_iter().map(|(row, most)| (row, sharing / most)).collect()
}

/// Each input's rows, the one of its usual value, and its scale.
fn inputs(shape: &Shape) -> impl Iterator<Item = (Range<usize>, usize, f32)> {
    let inputs = shape.inputs.iter().zip(&shape.spans);
    inputs.map(|(input, span)| (span.rows(), span.row(input.usual), input.scale))
}

impl Weights {
    pub(super) fn new(shape: &Shape, course: &Course, rng: &mut Rng) -> Weights {
        let zeros = Rows(vec![ZEROS; shape.rows]);
        let mut weights = zeros.clone();
        // Four uniform numbers are near enough to a normal one.
        let mut normal = || (0..4).map(|_| rng.fraction() as f32 - 0.5).sum::<f32>() * 3f32.sqrt();
        for row in inputs(shape).map(|(_, usual, _)| usual).chain([BIAS, VALUE]) {
            weights.0[row].fill_with(|| SPREAD * normal());
        }
        for outlet in shape.outlets.iter().flatten() {
            weights.0[outlet.advised as usize][0] = course.trust;
        }
        Weights { weights, means: zeros.clone(), squares: zeros, steps: 0 }
    }

    /// Whether they are numbers for a table of this shape. Those of a file may be damaged.
    pub(super) fn fit(&self, shape: &Shape) -> bool {
        let all = [&self.weights, &self.means, &self.squares];
        let is_sound = |rows: &&Rows| rows.0.as_flattened().iter().all(|it| it.abs() < 1e12);
        all.iter().all(|rows| rows.0.len() == shape.rows && is_sound(rows))
            && self.squares.0.as_flattened().iter().all(|&square| square >= 0.0)
            && self.steps < u64::MAX / 2
    }

    /// Tells each row of the table: first those that are summed, and then the outputs, whose heads
    /// have not had their shares yet.
    #[inline(always)]
    fn spell(
        &self,
        shape: &Shape,
        units: &[(usize, f32)],
        mut tell: impl FnMut(usize, &Row, bool),
    ) {
        let (weights, mut first_output) = (&self.weights.0, VALUE + 1);
        tell(BIAS, &weights[BIAS], true);
        for (rows, usual, scale) in inputs(shape) {
            first_output = rows.end;
            tell(usual, &ZEROS, true);
            let mut climb = |sum: &mut Row, row: usize, sign: f32| {
                if scale == 0.0 {
                    return tell(row, &weights[row], true);
                }
                add(sum, &weights[usual], sign * scale);
                add(sum, &weights[row], scale * OWN_STEP);
                tell(row, sum, true);
            };
            let (mut above, mut below) = (ZEROS, ZEROS);
            (usual + 1..rows.end).for_each(|row| climb(&mut above, row, 1.0));
            (rows.start..usual).rev().for_each(|row| climb(&mut below, row, -1.0));
        }
        for row in (first_output..shape.rows).chain([VALUE]) {
            tell(row, &weights[row], false);
        }
        for &(row, unit) in units {
            tell(row, &weights[row].map(|weight| weight * unit), false);
        }
    }

    /// The table as a file holds it.
    pub(super) fn table(&self, shape: &Shape, units: &[(usize, f32)]) -> Vec<Row> {
        let mut table = vec![ZEROS; shape.rows];
        self.spell(shape, units, |row, weights, _| table[row] = *weights);
        table
    }

    /// Brings a network up to date.
    pub(super) fn write(&self, shape: &Shape, units: &[(usize, f32)], network: &mut Network) {
        self.spell(shape, units, |row, weights, is_summed| match is_summed {
            true => network.terms[row] = Term::of(weights),
            false => network.outputs[row] = *weights,
        });
        shape.share_out(&mut network.outputs);
    }

    /// Takes a step for some `rows`, against the `gradient` of the table, which it leaves at 0.
    pub(super) fn step(
        &mut self,
        shape: &Shape,
        gradient: &mut [Row],
        rows: Range<usize>,
        rate: f32,
    ) {
        pass_back(shape, gradient);
        self.steps += 1;
        let faded = |share: f32| 1.0 - libm::powf(share, self.steps as f32);
        let (size, kept) = (rate * faded(0.999).sqrt() / faded(0.9), 1.0 - rate * DECAY);
        for row in rows {
            let (weights, change) = (&mut self.weights.0[row], &gradient[row]);
            let (means, squares) = (&mut self.means.0[row], &mut self.squares.0[row]);
            if squares[0] == 0.0 && change.iter().fold(0, |bits, it| bits | it.to_bits()) << 1 == 0
            {
                continue;
            }
            for unit in 0..WIDTH {
                // The tiny terms keep idle rows clear of denormal numbers, which are slow.
                means[unit] = 0.9 * means[unit] + 0.1 * change[unit] + 1e-20;
                squares[unit] = 0.999 * squares[unit] + 0.001 * change[unit] * change[unit] + 1e-20;
                weights[unit] =
                    weights[unit] * kept - size * means[unit] / (squares[unit] + 1e-3).sqrt();
            }
        }
        gradient.fill(ZEROS);
    }
}

/// Turns the gradient of a table into that of its weights, but for factors that Adam would undo.
fn pass_back(shape: &Shape, gradient: &mut [Row]) {
    for (rows, usual, scale) in inputs(shape) {
        let (mut slope, mut above, mut below) = (ZEROS, ZEROS, ZEROS);
        let mut gather = |row: usize, sum: &mut Row, sign: f32| {
            add(sum, &gradient[row], 1.0);
            gradient[row] = *sum;
            add(&mut slope, sum, sign);
        };
        if scale > 0.0 {
            (usual + 1..rows.end).rev().for_each(|row| gather(row, &mut above, 1.0));
            (rows.start..usual).for_each(|row| gather(row, &mut below, -1.0));
        }
        gradient[usual] = slope;
    }
    for head in &shape.heads {
        let of_head = gradient[head.row];
        head.shares.iter().for_each(|&(row, amount)| add(&mut gradient[row], &of_head, amount));
    }
}
