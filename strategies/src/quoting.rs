//! Splits what people type at separators, but not inside quotes.

use std::ops::Range;

/// Where the pieces of `text` between the separators are, and the mark that was never closed, if any.
///
/// `opens` gets the piece so far and the next character. If that begins a quotation, it gives the
/// character that ends it.
pub fn split_outside_quotes(
    text: &str,
    is_separator: fn(char) -> bool,
    opens: fn(&str, char) -> Option<char>,
) -> (Vec<Range<usize>>, Option<char>) {
    let (mut pieces, mut start, mut awaited) = (Vec::new(), 0, None);
    for (at, c) in text.char_indices() {
        match awaited {
            Some(end) => awaited = (c != end).then_some(end),
            None if is_separator(c) => {
                pieces.push(std::mem::replace(&mut start, at + c.len_utf8())..at)
            }
            None => awaited = opens(&text[start..at], c),
        }
    }
    pieces.push(start..text.len());
    pieces.retain(|piece| !text[piece.clone()].trim().is_empty());
    (pieces, awaited)
}
