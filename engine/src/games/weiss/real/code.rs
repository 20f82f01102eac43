//! Card codes, such as `AB/W31-E001`, and the other ways in which lists write them.

/// Whether a word has the shape of a code: a title, a slash, a release, a hyphen and a number.
pub(super) fn is_code(word: &str) -> bool {
    let is_plain = |part: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let has_digit = |part: &str| part.contains(|c: char| c.is_ascii_digit());
    let Some((title, rest)) = word.split_once('/') else { return false };
    let Some((release, number)) = rest.rsplit_once('-') else { return false };
    !title.is_empty()
        && is_plain(title)
        && is_plain(rest)
        && release.starts_with(|c: char| c.is_ascii_alphabetic())
        && has_digit(release)
        && has_digit(number)
}

/// The codes that `code` may stand for, in capitals and the likeliest first: itself, then without
/// a foil suffix, with another picture, and without the `EN-` of an English-only edition.
pub(super) fn spellings(code: &str) -> Vec<String> {
    let code = code.to_ascii_uppercase();
    let mut spellings = Vec::new();
    for edition in [code.clone(), code.replacen("/EN-", "/", 1)] {
        let bare = edition.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        // A foil of a second picture has both suffixes: `E104bSP`.
        let with_picture =
            edition.get(..=bare.len()).filter(|it| it.ends_with(['A', 'B', 'C', 'D']));
        spellings.push(edition.clone());
        spellings.extend(with_picture.map(str::to_owned));
        spellings.extend([bare.to_owned(), format!("{bare}A")]);
    }
    spellings
}

/// The English code that is often, but not always, the same card as this Japanese one.
pub(super) fn in_english(code: &str) -> Option<String> {
    let at = code.rfind('-')? + 1;
    let at = at + code[at..].find(|c: char| c.is_ascii_digit())?;
    let (start, number) = code.split_at(at);
    (!start.ends_with(['E', 'e'])).then(|| format!("{start}E{number}"))
}
