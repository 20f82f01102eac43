//! Dots that no line joins, and room for the names of some.

use winrate_engine::internal::printable;

use super::lettering::breadth;

/// The height of a name, and its distance from its dot.
const NAME_HEIGHT: f64 = 13.0;
const GAP: f64 = 7.0;
/// How many lines above or below its dot a name may go.
const FURTHEST: i32 = 4;
const LONGEST_NAME: usize = 22;

/// A name beside a dot, in pixels.
#[derive(Clone, Debug)]
pub(super) struct Caption {
    pub(super) text: String,
    pub(super) left: f64,
    pub(super) middle: f64,
    /// Where its dot is.
    pub(super) dot: (f64, f64),
    /// Its end that is nearer to the dot, and whether that is its right one.
    pub(super) near: f64,
    pub(super) is_before: bool,
}

impl Caption {
    fn covers(&self, left: f64, right: f64, middle: f64, height: f64) -> bool {
        left < self.left + breadth(&self.text) + 2.0
            && self.left - 2.0 < right
            && (middle - self.middle).abs() < height
    }
}

/// Places each name, the first ones first, where it hides no other name and as few `dots` as it
/// can. One that finds no room within the `frame` (left, top, right, bottom) is left out.
pub(super) fn captions(
    named: &[(&str, f64, f64)],
    dots: &[(f64, f64)],
    frame: [f64; 4],
) -> Vec<Caption> {
    let mut placed: Vec<Caption> = Vec::new();
    for &(name, x, y) in named {
        let mut text = printable(name);
        if let Some((end, _)) = text.char_indices().nth(LONGEST_NAME) {
            text.replace_range(end.., "…");
        }
        let width = breadth(&text);
        let lines = (0..=FURTHEST).flat_map(|lines| [-lines, lines]);
        let places =
            lines.flat_map(|lines| [1.0, -1.0].map(|side| (lines, side))).map(|(lines, side)| {
                let near = x + side * GAP * if lines == 0 { 1.0 } else { 2.0 };
                let (left, middle) =
                    (near.min(near + side * width), y + f64::from(lines) * NAME_HEIGHT);
                (
                    lines.unsigned_abs() as usize,
                    Caption {
                        text: text.clone(),
                        left,
                        middle,
                        dot: (x, y),
                        near,
                        is_before: side < 0.0,
                    },
                )
            });
        let has_room = |(_, it): &(usize, Caption)| {
            let is_inside = it.left >= frame[0]
                && it.left + width <= frame[2]
                && (frame[1]..=frame[3]).contains(&it.middle);
            is_inside
                && !placed
                    .iter()
                    .any(|other| other.covers(it.left, it.left + width, it.middle, NAME_HEIGHT))
        };
        let harm = |(lines, it): &(usize, Caption)| {
            lines + 4 * dots.iter().filter(|&&(x, y)| it.covers(x - 2.0, x + 2.0, y, 8.0)).count()
        };
        let best = places.filter(has_room).min_by_key(harm);
        placed.extend(best.map(|(_, caption)| caption));
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_one_spot_stay_apart_and_inside_the_frame() {
        let placed = captions(&[("Battlecruiser", 290.0, 20.0); 30], &[], [0.0, 0.0, 300.0, 100.0]);
        assert!((5..30).contains(&placed.len()));
        for (at, it) in placed.iter().enumerate() {
            assert!(it.left + breadth(&it.text) <= 300.0 && it.middle >= 0.0);
            assert!(
                placed[..at].iter().all(|other| (other.middle - it.middle).abs() >= NAME_HEIGHT)
            );
        }
    }
}
