//! The one vector that a network is made of. Each loop here compiles to vector instructions, and
//! fixes the order of its sums, so that every machine gets the same bits.

/// The hidden units.
pub const WIDTH: usize = 64;

pub type Row = [f32; WIDTH];

pub const ZEROS: Row = [0.0; WIDTH];

#[inline(always)]
pub fn add(to: &mut Row, row: &Row, times: f32) {
    for unit in 0..WIDTH {
        to[unit] += times * row[unit];
    }
}

#[inline(always)]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let [a, b, c, d] = products_by_lane(one, other);
    a + c + (b + d)
}

/// Written out, and kept apart from the sum of its lanes, or it would not be vectorised.
#[inline(never)]
fn products_by_lane(one: &Row, other: &Row) -> [f32; 4] {
    #[inline(always)]
    fn four(one: &Row, other: &Row, at: usize) -> f32 {
        one[at] * other[at]
            + one[at + 4] * other[at + 4]
            + (one[at + 8] * other[at + 8] + one[at + 12] * other[at + 12])
    }
    #[inline(always)]
    fn lane(one: &Row, other: &Row, at: usize) -> f32 {
        const { assert!(WIDTH == 64) };
        four(one, other, at)
            + four(one, other, at + 16)
            + (four(one, other, at + 32) + four(one, other, at + 48))
    }
    [lane(one, other, 0), lane(one, other, 1), lane(one, other, 2), lane(one, other, 3)]
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
