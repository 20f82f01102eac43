//! Mends the characters of scraped text.

/// `text` with full-width forms, curly quotes, dashes and odd brackets as their plain kin, and
/// without control characters.
pub(super) fn plain_characters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(c) - 0xfee0)),
            '①'..='⑨' => plain += &format!("({})", u32::from(c) - u32::from('①') + 1),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '‐'..='―' | '−' => plain.push('-'),
            '≪' | '〈' => plain.push('《'),
            '≫' | '〉' => plain.push('》'),
            '。' => plain.push('.'),
            _ if c.is_whitespace() => plain.push(' '),
            _ if c.is_control() => {}
            _ => plain.push(c),
        }
    }
    plain.replace("<<", "《").replace(">>", "》")
}

/// Some sets have a hyphen for every zero: `+15-- power`, `level - or lower`, `-th Generation`.
pub(super) fn with_zeros(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find('-') {
        mended += &rest[..at];
        let after = rest[at..].trim_start_matches('-');
        let hyphens = rest.len() - at - after.len();
        let last_word = mended.trim_end().rsplit(' ').next().unwrap_or_default().to_lowercase();
        let ends_number = mended.trim_end_matches(':').ends_with(|c: char| c.is_ascii_digit())
            || ["level", "cost"].contains(&last_word.as_str()) && mended.ends_with(' ');
        let is_zero = ends_number && !after.starts_with(char::is_alphanumeric)
            || after.starts_with("th ") && !mended.ends_with(char::is_alphanumeric);
        mended += &if is_zero { "0" } else { "-" }.repeat(hyphens);
        rest = after;
    }
    mended + rest
}

/// A name or a trait without the Japanese that follows it in brackets, as in `Name(名前)`.
pub(super) fn without_japanese(name: &str) -> &str {
    match name.trim_end().strip_suffix(')').and_then(|name| name.rsplit_once('(')) {
        Some((english, gloss)) if !english.is_empty() && gloss.contains(is_japanese) => english,
        _ => name,
    }
    .trim()
}

/// What scraping has left in many texts, and what stood there.
const DEBRIS: [(&str, &str); 3] =
    [("' />", ""), ("?this?card?attacks", " this card attacks"), ("deck66??", "deck.")];

/// `text` without debris, and without the proofreaders' notes in Japanese that end some.
pub(super) fn without_debris(text: &str) -> String {
    let text = DEBRIS.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let text = text.trim_end();
    let note = text.rfind(['(', '{']).filter(|&at| {
        text.ends_with([')', '}'])
            && text[at..].contains(is_japanese)
            && (at == 0 || text[..at].trim_end().ends_with('.'))
    });
    text[..note.unwrap_or(text.len())].to_owned()
}

fn is_japanese(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}')
}
