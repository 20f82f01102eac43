//! A rule as text, in the parts that evolution changes. The compiler judges what comes of it.

use std::fmt;
use std::ops::Range;

use winrate_engine::internal::same_name;

use crate::language::is_word_character;

/// `WHAT [by VALUE, ...]`, and the conditions that `and` joins after its `if`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RuleText {
    pub(super) head: String,
    pub(super) clauses: Vec<String>,
}

/// The words of a text that are not in quotes, each with how deep in parentheses it is.
fn words(text: &str) -> Vec<(Range<usize>, usize)> {
    let (mut words, mut depth, mut quote) = (Vec::<(Range<usize>, usize)>::new(), 0_usize, None);
    let mut before = ' ';
    for (at, c) in text.char_indices() {
        match (c, words.last_mut()) {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            // Inside a name, an apostrophe is only an apostrophe.
            ('\'' | '"', _) if !is_word_character(before) => quote = Some(c),
            ('(', _) => depth += 1,
            (')', _) => depth = depth.saturating_sub(1),
            _ if !is_word_character(c) => {}
            (_, Some((word, _))) if word.end == at => word.end += c.len_utf8(),
            _ => words.push((at..at + c.len_utf8(), depth)),
        }
        before = c;
    }
    words
}

/// The parts of `text` between each `keyword` that is outside parentheses.
fn split<'a>(text: &'a str, keyword: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (word, depth) in words(text) {
        if depth == 0 && text[word.clone()].eq_ignore_ascii_case(keyword) {
            parts.push(text[start..word.start].trim());
            start = word.end;
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// Where the numbers of a text are, each with its sign.
pub(super) fn numbers(text: &str) -> Vec<Range<usize>> {
    let is_number = |word: &Range<usize>| {
        text[word.clone()].chars().all(|c| c.is_ascii_digit() || c == '.')
            && text[word.clone()].parse::<f64>().is_ok()
    };
    let with_sign = |word: Range<usize>| match text[..word.start].strip_suffix('-') {
        Some(before) if before.trim_end().ends_with(['<', '>', '=', '(', ',', '*', '/']) => {
            before.len()..word.end
        }
        _ => word,
    };
    words(text).into_iter().map(|(word, _)| word).filter(is_number).map(with_sign).collect()
}

/// The `WHAT` of `WHAT [by VALUE, ...]`.
pub(super) fn what_of(head: &str) -> &str {
    split(head, "by")[0]
}

/// Whether a text uses a word.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    words(text).into_iter().any(|(word, _)| same_name(&text[word], name))
}

impl RuleText {
    /// `None` for the `...` that stands for the inherited list.
    pub(super) fn parse(text: &str) -> Option<RuleText> {
        let (head, clauses) = match split(text, "if")[..] {
            ["..." | "…"] => return None,
            [head, condition] if split(condition, "or").len() > 1 => (head, vec![condition]),
            [head, condition] => (head, split(condition, "and")),
            _ => (text, Vec::new()),
        };
        let clauses = clauses.into_iter().map(str::to_owned).collect();
        Some(RuleText { head: head.to_owned(), clauses })
    }

    /// What it takes.
    pub(super) fn what(&self) -> &str {
        what_of(&self.head)
    }
}

impl fmt::Display for RuleText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        for (place, clause) in self.clauses.iter().enumerate() {
            let joint = if place == 0 { "if" } else { "and" };
            match self.clauses.len() > 1 && split(clause, "or").len() > 1 {
                true => write!(f, " {joint} ({clause})")?,
                false => write!(f, " {joint} {clause}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_splits_at_its_own_keywords_only() {
        let text = "'Now and If' by a, 2 * b if owned('x if y') < 2 and (c and d or e)";
        let rule = RuleText::parse(text).unwrap();
        assert_eq!(rule.what(), "'Now and If'");
        assert_eq!(rule.clauses, ["owned('x if y') < 2", "(c and d or e)"]);
        assert_eq!(rule.to_string(), text);
        assert_eq!(RuleText::parse("King's Court if a").unwrap().clauses, ["a"]);
        assert_eq!(RuleText::parse("..."), None);
    }

    #[test]
    fn a_clause_added_to_an_or_binds_all_of_it() {
        let mut rule = RuleText::parse("Gold if a and b or c").unwrap();
        rule.clauses.push("d".to_owned());
        assert_eq!(rule.to_string(), "Gold if (a and b or c) and d");
    }

    #[test]
    fn numbers_keep_their_sign_and_are_not_found_in_names() {
        let text = "lead > -3 and x2 -1 < .5 * owned('7 é') + inf";
        let found: Vec<&str> = numbers(text).into_iter().map(|span| &text[span]).collect();
        assert_eq!(found, ["-3", "1", ".5"]);
    }
}
