//! Deck lists, in the formats that deck builders export and that people type.

use std::sync::Arc;

use serde_json::Value as Json;

use super::code::{is_code, resembles_code};
use super::spelling::plain_characters;
use crate::InputError;
use crate::games::weiss::cards::deck::DECK_SIZE;
use crate::input::{MAX_FILE_BYTES, Place, Source};

/// Some copies of one card, as a list asks for them.
#[derive(Clone, Debug)]
pub(super) struct Listed {
    /// The code. On a line that has a count and no code, the rest of the line.
    pub(super) card: String,
    pub(super) copies: usize,
    pub(super) place: Place,
    pub(super) standing: Standing,
}

/// What its list says of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Card,
    /// A card, whose exporter writes the Japanese code for the English one.
    Translated,
    /// A number and words: a card by its name, or else a title or a heading.
    Unsure,
    /// A card beside the deck.
    Sideboard,
}

/// The releases that Blake Thoennes's simulator has only under their Japanese codes.
const JAPANESE_FOR_BLAKE: [&str; 3] = ["/W95-", "/W104-", "/WE36-"];

/// Reads a list in any format.
pub(super) fn read(list: &Arc<Source>) -> Result<Vec<Listed>, InputError> {
    if list.text().len() > MAX_FILE_BYTES {
        let (name, limit) = (list.name(), MAX_FILE_BYTES / 1024);
        return Err(InputError::new(format!("{name} is larger than the limit of {limit} KiB")));
    }
    let text = list.text().trim_start();
    let mut listed = if let Some(json) = json_in(text) {
        from_json(list, json)?
    } else if text.starts_with("<?xml") || text.starts_with("<cockatrice") {
        from_cockatrice(list)?
    } else {
        from_lines(list)?
    };
    listed.retain(|listed| listed.copies > 0);
    Ok(listed)
}

/// The JSON in a text, without a title or a code fence around it.
fn json_in(text: &str) -> Option<&str> {
    let opens = |json: &&str| {
        let next = json.strip_prefix(['{', '[']).map(str::trim_start);
        next.is_some_and(|next| next.starts_with(['"', '{', '}']))
    };
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let json = starts.map(|start| &text[start..]).find(opens)?;
    Some(json.trim_end().trim_end_matches('`'))
}

/// Some copies of a card in a file whose parser gives no positions.
fn found_in(list: &Arc<Source>, code: &str, copies: usize) -> Listed {
    let number = code.rsplit('-').next().unwrap_or(code);
    let span = |part: &str| list.text().find(part).map(|at| at..at + part.len());
    let place = Place::new(list, span(code).or_else(|| span(number)).unwrap_or(0..0));
    Listed { card: code.trim().to_owned(), copies, place, standing: Standing::Card }
}

fn copies_of(list: &Arc<Source>, code: &str, count: &str) -> Result<Listed, InputError> {
    let listed = found_in(list, code, 0);
    match whole_number(count.trim()) {
        Some(copies) => Ok(Listed { copies, ..listed }),
        None => Err(listed.place.error(format!("`{count}` is no number of copies of {code}"))),
    }
}

fn whole_number(text: &str) -> Option<usize> {
    // A spreadsheet may have formatted the column with decimals.
    let (digits, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let is_whole = !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
    digits.parse::<u16>().ok().filter(|_| is_whole).map(usize::from)
}

fn from_json(list: &Arc<Source>, text: &str) -> Result<Vec<Listed>, InputError> {
    let name = list.name();
    let json: Json = serde_json::from_str(text).map_err(|error| {
        InputError::new(format!("{name} is not valid JSON")).with_help(error.to_string())
    })?;
    let cards = field(&json, &["cards", "list", "ratios"]).unwrap_or(&json);
    let unknown_layout = || {
        InputError::new(format!("{name} is not a deck list in a known JSON layout"))
            .with_help("use the export of EncoreDecks, Deck Log or wstools, or lines of `4 CODE`")
    };
    let entry = |card: &Json| {
        let part = |key| field(card, &[key]).map(text_of);
        let in_parts = || {
            let [set, side, release, sid] = ["set", "side", "release", "sid"].map(part);
            Some(match sid? {
                // A promotion's number holds its release.
                sid if sid.contains('-') => format!("{}/{sid}", set?),
                sid => format!("{}/{}{}-{sid}", set?, side?, release?),
            })
        };
        let whole = field(card, &["card_number", "cardcode", "code"]).and_then(Json::as_str);
        let code = card.as_str().or(whole).map(str::to_owned).or_else(in_parts);
        let count = field(card, &["num", "count", "quantity"]).map_or("1".to_owned(), text_of);
        copies_of(list, &code.ok_or_else(unknown_layout)?, &count)
    };
    match cards {
        Json::Array(cards) => cards.iter().map(entry).collect(),
        Json::Object(counts) if counts.keys().any(|key| is_code(key.trim())) => {
            counts.iter().map(|(code, count)| copies_of(list, code, &text_of(count))).collect()
        }
        _ => Err(unknown_layout()),
    }
}

/// The first of these fields that an object has, in any letter case.
fn field<'a>(object: &'a Json, names: &[&str]) -> Option<&'a Json> {
    let fields = object.as_object()?;
    let named = |name| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    names.iter().copied().find_map(named).map(|(_, value)| value)
}

/// A string without its quotes, or any other value as JSON writes it.
pub(super) fn text_of(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

fn from_cockatrice(list: &Arc<Source>) -> Result<Vec<Listed>, InputError> {
    let document = roxmltree::Document::parse(list.text().trim_start()).map_err(|error| {
        InputError::new(format!("{} is not valid XML", list.name())).with_help(error.to_string())
    })?;
    let cards = document.descendants().filter(|node| node.has_tag_name("card"));
    cards
        .map(|card| {
            let name = card.attribute("name").unwrap_or_default();
            let code = name.split_whitespace().find(|word| is_code(word)).unwrap_or(name);
            let zone = card.parent().and_then(|zone| zone.attribute("name")).unwrap_or_default();
            // Cockatrice's card pool is Japanese, so wsmtools drops the `E` of each code for it.
            let is_main = zone.trim().eq_ignore_ascii_case("main");
            let standing = if is_main { Standing::Translated } else { Standing::Sideboard };
            let listed = copies_of(list, code, card.attribute("number").unwrap_or("1"))?;
            Ok(Listed { standing, ..listed })
        })
        .collect()
}

/// The words of a line, or of a part of it, that names one card by its code.
struct Row {
    words: Vec<String>,
    code: usize,
    place: Place,
}

/// Where a row may have its count.
#[derive(Clone, Copy)]
enum Column {
    AfterCode,
    BeforeCode,
    First,
    Last,
}

impl Row {
    fn word(&self, column: Column) -> Option<&str> {
        let word = match column {
            Column::AfterCode => self.words.get(self.code + 1),
            Column::BeforeCode => self.words[..self.code].last(),
            Column::First => self.words.first(),
            Column::Last => self.words.last(),
        };
        word.map(String::as_str)
    }

    fn count(&self, column: Column) -> Option<usize> {
        count(self.word(column)?)
    }

    /// Its count in a list whose rows differ in layout.
    fn own_count(&self) -> usize {
        let marked = [Column::BeforeCode, Column::AfterCode, Column::First, Column::Last]
            .into_iter()
            .filter(|&column| self.word(column).is_some_and(|word| word.contains(['x', 'X'])));
        let mut columns = marked.chain([Column::BeforeCode, Column::AfterCode]);
        columns.find_map(|column| self.count(column)).unwrap_or(1)
    }
}

/// Reads `4`, `4x` or `x4`.
fn count(word: &str) -> Option<usize> {
    whole_number(word.strip_prefix(['x', 'X']).or(word.strip_suffix(['x', 'X'])).unwrap_or(word))
}

fn words(line: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || ",;:|=\"'()[]*".contains(c);
    let is_filler = |word: &&str| matches!(*word, "" | "x" | "X" | "-" | "•");
    let plain = plain_characters(line).replace('×', " x");
    let words = plain.split(is_separator).filter(|word| !is_filler(word));
    words
        .flat_map(|word| match word.split_once(['x', 'X']) {
            // `4xCODE`
            Some((copies, code)) if count(copies).is_some() && is_code(code) => vec![copies, code],
            _ => vec![word],
        })
        .map(str::to_owned)
        .collect()
}

fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('#') || line.trim_start().starts_with("//") {
        return "";
    }
    // A name may hold a `#`, as in `No. #3`, but has no space after it.
    let starts = [" # ", "\t# ", " //", "\t//"].into_iter().filter_map(|mark| line.find(mark));
    &line[..starts.min().unwrap_or(line.len())]
}

fn from_lines(list: &Arc<Source>) -> Result<Vec<Listed>, InputError> {
    let (mut rows, mut uncoded) = (Vec::new(), Vec::new());
    let mut start = 0;
    for whole in list.text().split('\n') {
        let line = without_comment(whole);
        let place = Place::new(list, start..start + line.trim_end().len());
        start += whole.len() + 1;
        let all = words(line);
        let mistyped = all.iter().filter(|word| word.contains('/') && is_mistyped(word));
        if all.iter().any(|word| is_code(word)) {
            uncoded.extend(mistyped.filter_map(|word| without_code(word, &place)));
        }
        match all.iter().filter(|word| is_code(word)).count() {
            0 => uncoded.extend(without_code(line, &place)),
            1 => rows.extend(row(all, &place)?),
            codes if codes == all.len() => {
                for code in all {
                    rows.extend(row(vec![code], &place)?);
                }
            }
            _ => {
                for part in line.split([',', ';', '|']) {
                    match row(words(part), &place)? {
                        Some(row) => rows.push(row),
                        None => uncoded.extend(without_code(part, &place)),
                    }
                }
            }
        }
    }
    let copies = counts(&rows)?;
    let is_for_blake = rows.iter().all(|row| row.words.len() == 1);
    let by_code = rows.into_iter().zip(copies).map(|(mut row, copies)| {
        let card = row.words.swap_remove(row.code);
        let is_translated =
            is_for_blake && JAPANESE_FOR_BLAKE.iter().any(|it| card.to_uppercase().contains(it));
        let standing = if is_translated { Standing::Translated } else { Standing::Card };
        Listed { card, copies, place: row.place, standing }
    });
    Ok(by_code.chain(uncoded).collect())
}

fn row(words: Vec<String>, line: &Place) -> Result<Option<Row>, InputError> {
    let Some(code) = words.iter().position(|word| is_code(word)) else { return Ok(None) };
    if words[code + 1..].iter().any(|word| is_code(word)) {
        return Err(line.error("this line has several cards").with_help("give each card a line"));
    }
    let place = line.within(&words[code], 0..words[code].len());
    Ok(Some(Row { words, code, place }))
}

fn is_mistyped(word: &str) -> bool {
    !is_code(word) && resembles_code(word)
}

/// Reads a mistyped code, which no card will have, or else `4 NAME` or `NAME x4`.
fn without_code(line: &str, place: &Place) -> Option<Listed> {
    if let Some(card) = words(line).into_iter().find(|word| is_mistyped(word)) {
        let place = place.within(&card, 0..card.len());
        return Some(Listed { card, copies: 1, place, standing: Standing::Card });
    }
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let line = line.trim_matches(is_separator);
    let count_first = line.split_once(is_separator);
    let count_last = line.rsplit_once(is_separator).map(|(name, copies)| (copies, name));
    count_first.into_iter().chain(count_last).find_map(|(copies, name)| {
        let card = name.trim_matches(is_separator).to_owned();
        let (copies, place) = (count(copies)?, place.clone());
        Some(Listed { card, copies, place, standing: Standing::Unsure })
    })
}

/// The copies of each row. Names hold numbers and rows may be numbered, so a column is trusted
/// only if every row has a count there, and of several the one that makes a whole deck.
fn counts(rows: &[Row]) -> Result<Vec<usize>, InputError> {
    let columns = [Column::AfterCode, Column::BeforeCode, Column::First, Column::Last];
    let mut readings: Vec<Vec<usize>> = columns
        .into_iter()
        .filter_map(|column| rows.iter().map(|row| row.count(column)).collect())
        .collect();
    readings.push(rows.iter().map(Row::own_count).collect());
    let is_whole = |copies: &Vec<usize>| copies.iter().sum::<usize>() == DECK_SIZE;
    if let Some(whole) = readings.iter().position(is_whole) {
        return Ok(readings.swap_remove(whole));
    }
    if is_row_per_copy(rows) {
        return Ok(vec![1; rows.len()]);
    }
    let is_uncounted = |row: &&Row| columns.iter().all(|&column| row.count(column).is_none());
    // So many rows are one for each copy.
    let has_counts = rows.len() < DECK_SIZE * 2 / 3;
    match rows.iter().find(|row| has_counts && is_uncounted(row) && row.words.len() > 1) {
        Some(row) => Err(row
            .place
            .error(format!(
                "this row has no number of copies, and the deck is not of {DECK_SIZE} cards"
            ))
            .with_help("write the number next to the code")),
        None => Ok(readings.swap_remove(0)),
    }
}

/// Whether there is a row for each card of a deck, and any number in them starts a name.
fn is_row_per_copy(rows: &[Row]) -> bool {
    let has_name = |row: &Row| row.code == 0 && row.words.len() > 2;
    rows.len() == DECK_SIZE && rows.iter().all(|row| row.own_count() == 1 || has_name(row))
}
