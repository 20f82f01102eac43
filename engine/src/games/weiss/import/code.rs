//! Card codes, such as `AB/W31-E001`, and the other ways in which lists write them.

/// Whether a word has the shape of a code: a title, a slash, a release, a hyphen and a number. A
/// rarity may follow, such as `SEC+`.
pub(super) fn is_code(word: &str) -> bool {
    let is_plain = |part: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let has_digit = |part: &str| part.contains(|c: char| c.is_ascii_digit());
    let Some((title, rest)) = word.trim_end_matches(is_rarity).split_once('/') else {
        return false;
    };
    let Some((release, number)) = rest.rsplit_once('-') else { return false };
    !title.is_empty()
        && is_plain(title)
        && is_plain(rest)
        && release.starts_with(|c: char| c.is_ascii_alphabetic())
        && has_digit(release)
        && has_digit(number)
}

fn is_rarity(c: char) -> bool {
    !c.is_ascii_digit() && !c.is_whitespace()
}

/// Whether a word holds a release and a number, as a mistyped code does: `AB_W31_E001`, `W31E001`.
pub(super) fn resembles_code(word: &str) -> bool {
    /// What follows the two or more digits that `text` starts with.
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (text.len() - rest.len() >= 2).then_some(rest)
    }
    let word = word.to_ascii_uppercase();
    let is_address = word.starts_with("//") || word.starts_with("WWW.");
    !is_address
        && word.match_indices(['W', 'S']).any(|(at, _)| {
            let release = after_number(word[at + 1..].trim_start_matches(['E', 'X']));
            let number = release.map(|rest| rest.trim_start_matches(|c| "-_/TPE".contains(c)));
            number.and_then(after_number).is_some()
        })
}

/// The codes that `code` may stand for, in capitals and the likeliest first: itself, then without
/// a foil suffix, with another picture, and without the `EN-` or `EN` of an English-only edition.
pub(super) fn spellings(code: &str) -> Vec<String> {
    let code = code.to_ascii_uppercase();
    let mut spellings = Vec::new();
    for edition in [code.clone(), code.replacen("/EN-", "/", 1).replacen("/EN", "/", 1)] {
        let bare = edition.trim_end_matches(is_rarity);
        // A foil of a second picture has both suffixes: `E104bSP`.
        let with_picture =
            edition.get(..=bare.len()).filter(|it| it.ends_with(|c| ('A'..='I').contains(&c)));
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
