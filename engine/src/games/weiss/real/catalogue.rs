//! Every card that a deck may hold, and how a list finds them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::code::{in_english, is_code, spellings};
use super::decklist::{self, Listed};
use super::{database, files};
use crate::games::weiss::deck::{DECK_SIZE, Deck};
use crate::games::weiss::model::Card;
use crate::input::names::{normalise, same_name};
use crate::input::{Place, Source, Table};
use crate::{InputError, Sheet};

/// The cards of the database that a run has kept, and those of the rules.
#[derive(Clone, Debug)]
pub(in crate::games::weiss) struct Catalogue {
    /// By their normalised codes.
    cards: BTreeMap<String, Arc<Card>>,
    has_database: bool,
}

impl Catalogue {
    pub(in crate::games::weiss) fn read(sheet: &Sheet) -> Result<Catalogue, InputError> {
        let setting = files::database_setting(sheet);
        let mut cards = BTreeMap::new();
        if let Some(setting) = setting {
            for record in database::kept(sheet.attached("database", setting)?)? {
                cards.insert(normalise(&record.code()), Arc::new(record.card()));
            }
        }
        let mut catalogue = Catalogue { cards, has_database: setting.is_some() };
        let printed = catalogue.clone();
        for (code, keys) in files::entries(sheet, "cards")? {
            let base = printed.by_code(code.name()).map(|card| &**card);
            let mut card = Card::read(code.name(), keys, base)?;
            if let Some((key, path)) = files::script_path(code, keys) {
                card.script = Some(Arc::clone(sheet.attached(&key, path)?));
            }
            catalogue.cards.insert(normalise(&card.code), Arc::new(card));
        }
        Ok(catalogue)
    }

    pub(in crate::games::weiss) fn cards(&self) -> impl Iterator<Item = &Card> {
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
        for Listed { card: wanted, copies, place } in list {
            let card = self.find(&wanted).ok_or_else(|| self.unknown(&wanted, &place))?;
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
    pub(in crate::games::weiss) fn deck_of_table(
        &self,
        name: &str,
        table: &Table,
    ) -> Result<Deck, InputError> {
        let list = table.iter().map(|(code, copies)| {
            let (card, place) = (code.name().to_owned(), code.place().clone());
            Ok(Listed { card, copies: copies.integer(0..=50)?, place })
        });
        self.deck(name, list.collect::<Result<_, InputError>>()?)
    }

    /// The deck of a list in any format, named after its file.
    pub(in crate::games::weiss) fn deck_of_list(
        &self,
        file: &Arc<Source>,
    ) -> Result<Deck, InputError> {
        let total = |list: &[Listed]| list.iter().map(|listed| listed.copies).sum::<usize>();
        // A line with a number and no card is a title or a heading, such as `8 climaxes`.
        let (known, others): (Vec<_>, Vec<_>) = decklist::read(file)?
            .into_iter()
            .partition(|it| is_code(&it.card) || self.find(&it.card).is_some());
        let is_by_name = known.iter().any(|listed| !is_code(&listed.card));
        let lacking = DECK_SIZE.saturating_sub(total(&known));
        if let Some(slip) = others.iter().find(|it| is_by_name && it.copies <= lacking) {
            return Err(self.unknown(&slip.card, &slip.place));
        }
        if known.is_empty() {
            return Err(InputError::new(format!("{} lists no card by its code", file.name()))
                .with_help("a deck list has lines such as `4 AB/W31-E001`"));
        }
        let name = Path::new(file.name()).file_stem().unwrap_or_default().to_string_lossy();
        self.deck(&name, known)
    }
}
