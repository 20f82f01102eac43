//! A table that is ready for play.

use super::row::{ROUNDER, Row, WIDTH};
use super::shape::Shape;

/// The steps of a [`Term`] in a weight of 1. A hidden unit has room for 64 either way.
pub const GRAIN: f32 = 512.0;

/// The row of an input or the bias, in whole numbers. These take half the cache that floats do, and
/// their sum stays in registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Term(pub [i16; WIDTH]);

impl Term {
    #[inline(always)]
    pub fn of(row: &Row) -> Term {
        let mut term = Term([0; WIDTH]);
        for (step, weight) in term.0.iter_mut().zip(row) {
            *step = (weight * GRAIN + ROUNDER).to_bits() as i16;
        }
        term
    }
}

/// Both parts go by the rows of a [`Shape`].
pub struct Network {
    /// Those that are summed.
    pub terms: Vec<Term>,
    /// Those that are multiplied with the sum.
    pub outputs: Vec<Row>,
}

impl Network {
    /// Of a table whose heads have not had their shares yet.
    pub fn new(shape: &Shape, mut table: Vec<Row>) -> Network {
        let terms = table.iter().map(Term::of).collect();
        shape.share_out(&mut table);
        Network { terms, outputs: table }
    }
}
