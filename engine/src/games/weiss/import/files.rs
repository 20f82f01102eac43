//! The files that the settings name: the database, a deck list and scripts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::code::{in_english, is_code, spellings};
use super::database::Database;
use super::review::Review;
use super::{decklist, pool};
use crate::input::names::normalise;
use crate::input::{Attachment, Key, MAX_FILE_BYTES, Open, Opened, Source, Table};
use crate::wording::{counted, percent};
use crate::{InputError, Sheet, Value, sorting};

pub(super) fn database_setting(sheet: &Sheet) -> Option<&Value> {
    sheet.get("database").ok().filter(|value| !value.text().is_ok_and(str::is_empty))
}

/// The keys and values of a setting that is a table.
pub(super) fn entries<'a>(
    sheet: &'a Sheet,
    key: &str,
) -> Result<Vec<(&'a Key, &'a Value)>, InputError> {
    let table = sheet.get(key).ok().map(Value::table).transpose()?;
    Ok(table.into_iter().flat_map(Table::iter).collect())
}

/// The setting `deck`, if it is a path and not a name.
fn deck_path(sheet: &Sheet) -> Option<&Value> {
    sheet
        .get("deck")
        .ok()
        .filter(|value| value.text().is_ok_and(|it| it.contains(['.', '/', '\\'])))
}

/// The list that the setting `deck` stands for.
pub(crate) fn deck_list(sheet: &Sheet) -> Result<Arc<Source>, InputError> {
    match deck_path(sheet) {
        Some(path) => sheet.attached("deck", path).cloned(),
        None => sheet.get("deck")?.text().map(|name| Source::new(name, name)),
    }
}

/// The dotted key and the value of a card's `script`, if that is a path and not Lua.
pub(super) fn script_path<'a>(code: &Key, card: &'a Value) -> Option<(String, &'a Value)> {
    let script = card.table().ok()?.get("script")?;
    let text = script.text().ok()?;
    let is_path = !text.contains('\n') && text.to_lowercase().ends_with(".lua");
    is_path.then(|| (format!("cards.{}.script", code.name()), script))
}

fn read(kind: &str, setting: &Value, open: Open<'_>) -> Result<Arc<Source>, InputError> {
    let path = setting.path()?;
    let (name, limit) = (path.to_string_lossy(), MAX_FILE_BYTES / 1024);
    match open(&path).map_err(|error| error.at(setting.place()))? {
        Opened::File(text) if text.len() <= MAX_FILE_BYTES => Ok(Source::new(name, &text)),
        Opened::File(_) => {
            Err(setting.error(format!("{name} is larger than the limit of {limit} KiB")))
        }
        _ => Err(setting.error(format!("there is no {kind} {name}")).with_help("check the path")),
    }
}

/// What a run with these deck lists needs of the files that the settings name.
pub(crate) fn load(
    sheet: &Sheet,
    lists: &[&Arc<Source>],
    open: Open<'_>,
) -> Result<Vec<Attachment>, InputError> {
    let mut attachments = Vec::new();
    let mut lists: Vec<Arc<Source>> = lists.iter().copied().cloned().collect();
    if let Some(path) = deck_path(sheet) {
        let list = read("deck list", path, open)?;
        attachments.push(Attachment::new("deck", path, Arc::clone(&list))?);
        lists.push(list);
    }
    for (code, card) in entries(sheet, "cards")? {
        if let Some((key, path)) = script_path(code, card) {
            attachments.push(Attachment::new(&key, path, read("script", path, open)?)?);
        }
    }
    if let Some(setting) = database_setting(sheet) {
        let extract = Source::new("the database", &extract(sheet, &lists, setting, open)?);
        attachments.push(Attachment::new("database", setting, extract)?);
    }
    Ok(attachments)
}

/// The cards of the database that the lists and the rules may mean, as JSON.
fn extract(
    sheet: &Sheet,
    lists: &[Arc<Source>],
    setting: &Value,
    open: Open<'_>,
) -> Result<String, InputError> {
    let names = |entries: Vec<(&Key, &Value)>| -> BTreeSet<String> {
        sorting::set(entries.iter().map(|(key, _)| key.name().to_owned()))
    };
    let own = names(entries(sheet, "cards")?);
    let mut codes = own.clone();
    for (_, deck) in entries(sheet, "decks")? {
        codes.extend(names(deck.table()?.iter().collect()));
    }
    let mut starts = Vec::new();
    for (wanted, list) in lists.iter().map(pool::split) {
        starts.extend(wanted.into_iter().filter(|start| !start.is_empty()));
        codes.extend(decklist::read(&list)?.into_iter().map(|listed| listed.card));
    }
    codes.retain(|code| is_code(code));
    if codes.is_empty()
        && starts.is_empty()
        && !matches!(open(&setting.path()?), Ok(Opened::Nothing))
    {
        return Ok("[]".to_owned());
    }

    let database = Database::open(setting, open)?;
    let is_wanted = |code: &str| starts.iter().any(|start| pool::covers(start, code));
    let mut kept: BTreeMap<_, _> =
        sorting::map(database.rows.iter().filter(|(_, rows)| is_wanted(&rows[0].code())));
    for code in &codes {
        let find = |code: &String| {
            spellings(code).iter().find_map(|it| database.rows.get_key_value(&normalise(it)))
        };
        let found = find(code).or_else(|| in_english(code).as_ref().and_then(find));
        if let (None, Some(unread), false) = (found, database.unread.first(), own.contains(code)) {
            return Err(
                InputError::new(format!("the database has no card {code}")).with_help(unread)
            );
        }
        kept.extend(found);
    }
    let review = Review::of(&database);
    let records: Vec<_> = kept.into_values().map(|rows| review.record(rows)).collect();
    Ok(serde_json::to_string(&records).expect("what was read from JSON can be written as JSON"))
}

/// The faults of the database, and how many cards are understood whole in each release and in all.
pub(crate) fn describe(sheet: &Sheet, open: Open<'_>) -> Result<Vec<(String, String)>, InputError> {
    let Some(setting) = database_setting(sheet) else { return Ok(Vec::new()) };
    let database = Database::open(setting, open)?;
    let (mut releases, mut all) = (BTreeMap::<String, [usize; 2]>::new(), [0; 2]);
    let (review, mut faults) = (Review::of(&database), Vec::new());
    for card in database.rows.values().map(|rows| review.record(rows).card()) {
        let release = card.code.split('-').next().unwrap_or_default().to_owned();
        let is_whole = card.is_whole();
        faults.extend(card.doubts.iter().map(|doubt| (card.code.clone(), doubt.words.clone())));
        for [whole, cards] in [releases.entry(release).or_default(), &mut all] {
            (*whole, *cards) = (*whole + usize::from(is_whole), *cards + 1);
        }
    }
    let rows =
        releases.into_iter().chain([("all".to_owned(), all)]).map(|(release, [whole, cards])| {
            let share = percent(whole as f64 / cards as f64, 1);
            let verb = if cards == 1 { "is" } else { "are" };
            let cards = counted(cards as i64, "card");
            (release, format!("{whole} of {cards} {verb} understood whole ({share})"))
        });
    let skipped = database.unread.iter().map(|why| ("skipped".to_owned(), why.clone()));
    Ok(skipped.chain(faults).chain(rows).collect())
}
