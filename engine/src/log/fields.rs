//! Words in a CSV file, which a spreadsheet may open.

use std::borrow::Cow;

/// Puts an apostrophe before what a spreadsheet would take for a formula. A number is none.
pub fn defused(words: &str) -> Cow<'_, str> {
    let is_formula = words.trim_start().starts_with(['=', '+', '-', '@'])
        && !words.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula { format!("'{words}").into() } else { words.into() }
}

/// Words as they stand in a CSV row.
pub(super) fn csv_field(words: &str) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([&*defused(words)]).expect("a vector takes any write");
    let row = writer.into_inner().expect("a vector takes any write");
    String::from_utf8_lossy(&row).trim_end_matches('\n').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_stays_text_and_a_number_stays_a_number() {
        let fields = ["=1+1", "@x", "-2+3", "+a", "-2", "a,b", "a\"b", "a-b"].map(csv_field);
        assert_eq!(fields, ["'=1+1", "'@x", "'-2+3", "'+a", "-2", "\"a,b\"", "\"a\"\"b\"", "a-b"]);
    }
}
