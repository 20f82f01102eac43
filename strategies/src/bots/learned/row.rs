//! The one vector that a network is made of. Each loop here compiles to vector instructions, and
//! fixes the order of its sums, so that every machine gets the same bits.

/// The hidden units.
pub const WIDTH: usize = 64;

pub type Row = [f32; WIDTH];

pub const ZEROS: Row = [0.0; WIDTH];

/// Adding this leaves the nearest whole number in a float's last bits. A cast is not vectorised.
pub const ROUNDER: f32 = (3 << 22) as f32;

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

/// `e` to a power, which is held within 25 of 0: smaller odds would lead to denormal numbers, which
/// are slow. It is good to five digits, and unlike `libm`'s it is inlined.
#[inline(always)]
pub fn exp(power: f32) -> f32 {
    let doublings = power.clamp(-25.0, 25.0) * std::f32::consts::LOG2_E;
    let rounded = doublings + ROUNDER;
    let rest = (doublings - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let series = [1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let of_rest = series.into_iter().fold(1.0 / 120.0, |sum, factor| sum * rest + factor);
    of_rest * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

#[test]
fn exp_is_good_to_five_digits() {
    for power in (-2500..=2500).map(|step| step as f32 / 100.0) {
        assert!((exp(power) / libm::expf(power) - 1.0).abs() < 1e-5, "{power}");
    }
}
