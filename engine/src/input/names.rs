//! Names match without regard to case, spaces, hyphens or underscores.

/// The most characters in the name of a bot or a card.
pub const MAX_NAME_LENGTH: usize = 100;

pub(super) fn significant(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(is_significant).flat_map(char::to_lowercase)
}

fn is_significant(&c: &char) -> bool {
    !c.is_whitespace() && c != '-' && c != '_'
}

/// The form that all spellings of a name share.
pub fn normalise(name: &str) -> String {
    significant(name).collect()
}

/// Whether two spellings are of one name.
pub fn same_name(a: &str, b: &str) -> bool {
    // Most names in a search differ at once, or after a start that is the same but for its case.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric();
    let mut shared = 0;
    for (x, y) in a.bytes().zip(b.bytes()) {
        if x.is_ascii() && x.eq_ignore_ascii_case(&y) {
            shared += 1;
        } else if is_plain(x) && is_plain(y) {
            return false;
        } else {
            break;
        }
    }
    significant(&a[shared..]).eq(significant(&b[shared..]))
}

/// The known name that `wrong` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(wrong: &str, known: &[S]) -> Option<usize> {
    nearest_of(wrong, &known.iter().map(S::as_ref).collect::<Vec<&str>>())
}

fn nearest_of(wrong: &str, known: &[&str]) -> Option<usize> {
    let wrong: String = significant(wrong).take(MAX_NAME_LENGTH).collect();
    let likeness = |name: &&str| {
        let name = normalise(name);
        let by_edits = strsim::normalized_damerau_levenshtein(&wrong, &name);
        // The last letter may differ, as in `copy` for `copies`.
        let shared = wrong.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
        let is_cut_short = shared >= 3 && shared + 1 >= wrong.len();
        if is_cut_short { by_edits.max(0.6) } else { by_edits }
    };
    let close = known.iter().map(likeness).enumerate().filter(|&(_, like)| like >= 0.55);
    close.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(index, _)| index)
}

/// Whether a terminal would obey the character instead of showing it.
pub(super) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with whatever a terminal would obey or XML would refuse spelled out, line breaks aside.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let is_unfit = is_command(c) && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
        if is_unfit { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// `a`, `a and b`, `a, b and c`, with `last` in the place of "and".
pub fn listed<S: AsRef<str>>(items: impl IntoIterator<Item = S>, last: &str) -> String {
    joined(items.into_iter().map(|item| item.as_ref().to_owned()).collect(), last)
}

/// The first `most` of `items`, and then how many more there are, for [`listed`].
pub fn abridged<S: AsRef<str>>(items: impl IntoIterator<Item = S>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut named = Vec::from_iter(items.by_ref().take(most).map(|it| it.as_ref().to_owned()));
    let more = items.count();
    named.extend((more > 0).then(|| format!("{more} more")));
    named
}

fn joined(mut items: Vec<String>, last: &str) -> String {
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        end => end.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_hyphens_and_underscores_do_not_count() {
        assert!(same_name("Council Room", " council_room"));
        assert!(same_name("star-realms", "StarRealms"));
        assert!(!same_name("Mine", "Mind"));
    }

    #[test]
    fn a_slip_has_a_nearest_name_and_nonsense_has_none() {
        let known = ["Smithy", "Silver", "Laboratory"];
        assert_eq!(nearest("smihty", &known), Some(0));
        assert_eq!(nearest("lab", &known), Some(2));
        assert_eq!(nearest("xyzzy", &known), None);
    }

    #[test]
    fn a_long_list_counts_what_it_does_not_name() {
        let lists = [2, 3].map(|most| listed(abridged(["a", "b", "c"], most), "or"));
        assert_eq!(lists, ["a, b or 1 more", "a, b or c"]);
    }

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(printable("a\x1b[2Jb"), "a\\u{1b}[2Jb");
    }
}
