//! The room that text takes in a chart. SVG breaks no line by itself.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
use winrate_engine::internal::printable;

/// A generous width for a letter.
pub(super) const LETTER: f64 = 7.2;

pub(super) fn breadth(text: &str) -> f64 {
    LETTER * text.width() as f64
}

/// All of `text`, in lines of at most `room` pixels.
pub(super) fn wrapped(text: &str, room: f64) -> Vec<String> {
    let (text, mut lines) = (printable(text), vec![String::new()]);
    let mut put = |piece: &str, needed: f64| match lines.last_mut() {
        Some(line) if line.is_empty() || breadth(line) + needed <= room => *line += piece,
        _ => lines.push(piece.to_owned()),
    };
    for word in text.split_inclusive([' ', ',']) {
        match breadth(word.trim_end()) {
            needed if needed <= room => put(word, needed),
            _ => word.chars().for_each(|letter| {
                put(&letter.to_string(), LETTER * letter.width().unwrap_or_default() as f64);
            }),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_broken_and_never_cut() {
        assert_eq!(
            wrapped("ab cd,ef ghijklmnop", 6.1 * LETTER),
            ["ab cd,", "ef ghi", "jklmno", "p"]
        );
        assert_eq!(wrapped("火花火花", 5.0 * LETTER), ["火花", "火花"]);
    }
}
