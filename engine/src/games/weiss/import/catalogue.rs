//! Every card that a deck may hold, and how a list finds them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::code::{in_english, is_code, resembles_code, spellings};
use super::decklist::{self, Listed, Standing};
use super::{database, files, pool};
use crate::games::weiss::cards::deck::{DECK_SIZE, Deck};
use crate::games::weiss::cards::{Card, Weight, has_words, letters};
use crate::input::names::{normalise, same_name};
use crate::input::{Place, Source, Table};
use crate::{InputError, Sheet};

/// The words of a heading, such as `8 climaxes` or `Level 1`.
const HEADING_WORDS: &str = "card cards character characters chara event events climax climaxes cx \
    level lv lvl total deck main";

/// The cards of the database that a run has kept, and those of the rules.
#[derive(Clone, Debug)]
pub(crate) struct Catalogue {
    /// By their normalised codes.
    cards: BTreeMap<String, Arc<Card>>,
    has_database: bool,
}

impl Catalogue {
    pub(crate) fn read(sheet: &Sheet) -> Result<Catalogue, InputError> {
        let setting = files::database_setting(sheet);
        let mut cards = BTreeMap::new();
        if let Some(setting) = setting {
            for record in database::kept(sheet.attached("database", setting)?)? {
                cards.insert(normalise(&record.code()), Arc::new(record.card()));
            }
        }
        let mut catalogue = Catalogue { cards, has_database: setting.is_some() };
        let (printed, mut own) = (catalogue.clone(), Vec::new());
        for (code, keys) in files::entries(sheet, "cards")? {
            let base = printed.by_code(code.name()).map(|card| &**card);
            let mut card = Card::read(code.name(), keys, base)?;
            if let Some((key, path)) = files::script_path(code, keys) {
                card.script = Some(Arc::clone(sheet.attached(&key, path)?));
            }
            let card = Arc::new(card);
            catalogue.cards.insert(normalise(&card.code), Arc::clone(&card));
            own.push(card);
        }
        catalogue.settle_missing(&own);
        Ok(catalogue)
    }

    /// Drops each doubt about a name or a trait that the rules have given to a card.
    fn settle_missing(&mut self, own: &[Arc<Card>]) {
        let is_supplied = |weight: &Weight| {
            let Weight::Missing(missing) = weight else { return false };
            let is_it = |name: &String| letters(name) == letters(missing);
            own.iter().any(|card| {
                card.traits.iter().any(is_it)
                    || card.both_names().any(|name| is_it(name) || has_words(name, missing))
            })
        };
        for card in self.cards.values_mut() {
            if card.doubts.iter().any(|doubt| is_supplied(&doubt.weight)) {
                Arc::make_mut(card).doubts.retain(|doubt| !is_supplied(&doubt.weight));
            }
        }
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.values().map(|card| &**card)
    }

    fn by_code(&self, code: &str) -> Option<&Arc<Card>> {
        let others = if is_code(code) { spellings(code) } else { Vec::new() };
        let mut codes = std::iter::once(code).chain(others.iter().map(String::as_str));
        codes.find_map(|code| self.cards.get(&normalise(code)))
    }

    /// The card that the rules or a list mean. A real card's name is no guide: many share one.
    fn find(&self, card: &str) -> Option<&Arc<Card>> {
        let is_named = |it: &&Arc<Card>| !is_code(&it.code) && same_name(&it.name, card);
        self.by_code(card).or_else(|| self.cards.values().find(is_named))
    }

    fn unknown(&self, card: &str, place: &Place) -> InputError {
        if !is_code(card) && resembles_code(card) {
            let help = "a code is written as in `AB/W31-E001`";
            return place.error(format!("unknown card `{card}`")).with_help(help);
        }
        if !is_code(card) {
            let codes: Vec<&str> = self.cards().map(|card| card.code.as_str()).collect();
            return InputError::unknown("card", card, &codes).at(place);
        }
        let help = match in_english(card).and_then(|code| self.by_code(&code)) {
            Some(english) => format!(
                "if that is a Japanese code, see whether {} ({}) is the same card",
                english.code, english.name
            ),
            None if self.has_database => {
                "check the code, add its set to the database, or supply the card with --rules"
                    .to_owned()
            }
            None => "real cards need the card database: add --set database=DIR".to_owned(),
        };
        place.error(format!("unknown card `{card}`")).with_help(help)
    }

    fn deck(&self, name: &str, list: Vec<Listed>) -> Result<Deck, InputError> {
        let (mut cards, mut substitutes) = (Vec::new(), Vec::new());
        for Listed { card: wanted, copies, place, standing } in list {
            let english = in_english(&wanted).filter(|_| standing == Standing::Translated);
            let card = self.find(&wanted).or_else(|| self.by_code(&english?));
            let card = card.ok_or_else(|| self.unknown(&wanted, &place))?;
            if is_code(&wanted) && !same_name(&card.code, &wanted) {
                substitutes.push(format!("{} for {}", card.code, wanted.to_uppercase()));
            }
            cards.push((Arc::clone(card), copies));
        }
        substitutes.sort();
        substitutes.dedup();
        let mut deck = Deck::new(name, cards);
        deck.substitutes = substitutes;
        Ok(deck)
    }

    /// The deck of a rules file's `[decks.NAME]`.
    pub(crate) fn deck_of_table(&self, name: &str, table: &Table) -> Result<Deck, InputError> {
        let list = table.iter().map(|(code, copies)| {
            let (card, place) = (code.name().to_owned(), code.place().clone());
            Ok(Listed { card, copies: copies.integer(0..=50)?, place, standing: Standing::Card })
        });
        self.deck(name, list.collect::<Result<_, InputError>>()?)
    }

    /// The cards of a pool, each with the copies that there are of it.
    pub(crate) fn pool(&self, file: &Arc<Source>) -> Result<Deck, InputError> {
        let (starts, list) = pool::split(file);
        let mut cards = Vec::new();
        for start in &starts {
            let covered = self.cards.values().filter(|card| pool::covers(start, &card.code));
            let before = cards.len();
            cards.extend(covered.map(|card| (Arc::clone(card), DECK_SIZE)));
            if cards.len() == before {
                return Err(InputError::new(format!(
                    "{} has `{start}*`, and no card's code starts so",
                    file.name()
                ))
                .with_help(
                    "write a title as `AB/*`, and give the database with --set database=DIR",
                ));
            }
        }
        if starts.is_empty() || !decklist::read(&list)?.is_empty() {
            cards.extend(self.deck_of_list(&list)?.shared_cards().iter().cloned());
        }
        Ok(Deck::new(file.name(), cards))
    }

    /// The deck of a list in any format, named after its file.
    pub(crate) fn deck_of_list(&self, file: &Arc<Source>) -> Result<Deck, InputError> {
        let total = |list: &[Listed]| list.iter().map(|listed| listed.copies).sum::<usize>();
        let (known, mut others): (Vec<_>, Vec<_>) =
            decklist::read(file)?.into_iter().partition(|it| match it.standing {
                Standing::Card | Standing::Translated => true,
                Standing::Unsure => self.find(&it.card).is_some(),
                Standing::Sideboard => false,
            });
        others.retain(|it| !is_heading(it));
        let is_by_name = known.iter().any(|listed| listed.standing == Standing::Unsure);
        let lacking = DECK_SIZE.saturating_sub(total(&known));
        let is_slip = |it: &&Listed| it.standing == Standing::Unsure && it.copies <= lacking;
        if let Some(slip) = others.iter().find(is_slip).filter(|_| is_by_name) {
            return Err(self.unknown(&slip.card, &slip.place));
        }
        if known.is_empty() {
            return Err(InputError::new(format!("{} lists no card by its code", file.name()))
                .with_help("a deck list has lines such as `4 AB/W31-E001`"));
        }
        let name = Path::new(file.name()).file_stem().unwrap_or_default().to_string_lossy();
        let is_whole = total(&known) == DECK_SIZE;
        let mut deck = self.deck(&name, known)?;
        others.retain(|it| !(is_whole && is_title(it, file)));
        deck.left_out = others.iter().map(left_out).collect();
        Ok(deck)
    }
}

fn is_heading(line: &Listed) -> bool {
    let mut words = line.card.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    line.standing == Standing::Unsure
        && words.all(|word| HEADING_WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

/// Whether it is the first line, and does not start with its number: `Bakery 2`.
fn is_title(line: &Listed, file: &Source) -> bool {
    file.text().trim_start().starts_with(&line.card)
}

fn left_out(line: &Listed) -> String {
    let Listed { card, copies, .. } = line;
    match line.standing {
        Standing::Sideboard => format!("`{copies} {card}` of its sideboard"),
        _ => format!("`{copies} {card}`, which has no card's code"),
    }
}
