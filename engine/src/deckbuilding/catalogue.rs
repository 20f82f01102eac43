//! The part of a table of cards that every deck-builder has: names, kinds and prices.

use std::collections::BTreeMap;
use std::ops::Range;

use super::library::{APOSTROPHES, without_apostrophes};
use super::{Card, CardSet, MAX_CARDS, WideSet};
use crate::input::names::{listed, nearest, same_name};
use crate::input::{Key, Table, check_name};
use crate::{InputError, Sheet, Value};

/// Words that a move, or a rule of a strategy file, could not tell from a card's name.
const RESERVED: [&str; 6] = ["any", "all", "pass", "by", "if", "..."];

/// One `[cards.NAME]` table of a rules file.
#[derive(Clone, Copy, Debug)]
pub struct CardDefinition<'a> {
    /// The card.
    pub card: Card,
    /// Its name as written.
    pub key: &'a Key,
    /// Its keys, the user's laid over the printed ones.
    pub fields: &'a Table,
    /// Whether the user added it.
    pub is_custom: bool,
}

impl<'a> CardDefinition<'a> {
    /// A key that every card has. Its absence most likely means a misspelled card.
    pub fn require(&self, key: &str, catalogue: &Catalogue) -> Result<&'a Value, InputError> {
        let earlier = &catalogue.names[..self.card.index()];
        self.fields.get(key).ok_or_else(|| lacking(self.key, key, earlier))
    }
}

/// The error for a `card` without a `key` that every card has, given the `known` cards.
pub(crate) fn lacking<S: AsRef<str>>(card: &Key, key: &str, known: &[S]) -> InputError {
    let help = match nearest(card.name(), known) {
        Some(index) => {
            format!("did you mean `{}`? A new card needs `{key}`", known[index].as_ref())
        }
        None => format!("a new card needs `{key}`; `winrate show GAME` has examples"),
    };
    card.place().error(format!("unknown card `{}`", card.name())).with_help(help)
}

/// The error for the first `card` that a game with so many `printed` ones has no room for.
pub(crate) fn no_room(card: &Key, printed: usize) -> InputError {
    let help = format!("there is room for {} custom cards", MAX_CARDS - printed);
    card.place().error(format!("more than {MAX_CARDS} cards")).with_help(help)
}

/// The names of a game's cards, and of its kinds of card.
#[derive(Clone, Debug)]
pub struct Catalogue {
    names: Vec<String>,
    custom: Range<usize>,
    /// The names under which renamed cards were defined. They still work.
    former_names: Vec<(String, Card)>,
    kinds: Vec<(&'static str, WideSet)>,
    /// Cards and kinds that these rules leave out, each with the set that would bring it.
    absent: Vec<(String, String)>,
}

/// What a name stands for in a [`Catalogue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// Every card.
    Any,
    /// A kind, by its number.
    Kind(u8),
    /// One card.
    Card(Card),
    /// Something that these rules leave out.
    Absent,
}

/// A deck-building game's table of cards.
pub trait Catalogued {
    /// The names, kinds and costs of its cards.
    fn catalogue(&self) -> &Catalogue;
}

impl Catalogue {
    /// Reads the `cards` of a sheet, printed ones first. A card may have only the keys `fields`.
    /// The `kinds` start empty.
    pub fn read<'a>(
        sheet: &'a Sheet,
        fields: &[&str],
        kinds: &[&'static str],
    ) -> Result<(Catalogue, Vec<CardDefinition<'a>>), InputError> {
        let printed = sheet.defaults().read("cards", Value::table)?.map_or(0, |t| t.iter().len());
        let mut definitions = Vec::new();
        for (index, (key, value)) in sheet.get("cards")?.table()?.iter().enumerate() {
            if index == MAX_CARDS {
                return Err(no_room(key, printed));
            }
            let is_custom = index >= printed;
            if is_custom {
                check_card_name(key.name(), kinds).map_err(|error| error.at(key.place()))?;
            }
            let table = value.table()?;
            table.allow_only("key of a card", fields)?;
            definitions.push(CardDefinition {
                card: Card::at(index),
                key,
                fields: table,
                is_custom,
            });
        }
        let names = definitions.iter().map(|card| card.key.name().to_owned()).collect();
        Ok((Catalogue::new(names, printed..definitions.len(), kinds, Vec::new()), definitions))
    }

    /// The `kinds` start empty.
    pub(crate) fn new(
        names: Vec<String>,
        custom: Range<usize>,
        kinds: &[&'static str],
        absent: Vec<(String, String)>,
    ) -> Catalogue {
        let kinds = kinds.iter().map(|&kind| (kind, WideSet::NONE)).collect();
        Catalogue { names, custom, former_names: Vec::new(), kinds, absent }
    }

    /// One that has only names.
    pub(crate) fn of_names(names: Vec<String>) -> Catalogue {
        Catalogue::new(names, 0..0, &[], Vec::new())
    }

    /// Sets the cards of a kind that follows from the rules, and is not printed.
    pub fn set_kind(&mut self, kind: &str, cards: WideSet) {
        self.kinds.iter_mut().filter(|known| known.0 == kind).for_each(|known| known.1 = cards);
    }

    /// Gives `card` the name that `value` holds. Strategy files may go on using the old one.
    pub fn rename(&mut self, card: Card, value: &Value) -> Result<(), InputError> {
        self.rename_avoiding(card, value, &Vec::from_iter(self.kind_names()))
    }

    /// The same, where a card may have the name of any kind but these.
    pub(crate) fn rename_avoiding(
        &mut self,
        card: Card,
        value: &Value,
        kinds: &[&str],
    ) -> Result<(), InputError> {
        let name = value.text()?;
        check_card_name(name, kinds).map_err(|error| error.at(value.place()))?;
        if self.find(name).is_some_and(|other| other != card) {
            let error = value.error(format!("another card is called `{name}`"));
            return Err(error.with_help("choose another name"));
        }
        let former = std::mem::replace(&mut self.names[card.index()], name.to_owned());
        self.former_names.push((former, card));
        Ok(())
    }

    /// A warning about the custom cards that are not `in_game`, if there are any.
    pub fn unused_custom_cards(&self, in_game: WideSet) -> Option<String> {
        let unused =
            self.names(self.custom.clone().map(Card::at).filter(|&c| !in_game.contains(c)));
        (!unused.is_empty()).then(|| {
            let names = listed(unused, "and");
            format!("no deck or pile holds the custom {names}; give it `copies`, or list it in one")
        })
    }

    /// Every card, of a table that has 64 at most.
    pub fn all(&self) -> CardSet {
        self.every().narrow()
    }

    /// Every card.
    pub fn every(&self) -> WideSet {
        (0..self.names.len()).map(Card::at).collect()
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        self.names.get(card.index()).map_or("a card of other rules", String::as_str)
    }

    /// The names of some cards.
    pub fn names(&self, cards: impl IntoIterator<Item = Card>) -> Vec<&str> {
        cards.into_iter().map(|card| self.name(card)).collect()
    }

    /// A heap of cards as a view shows it: the copies of each, by name.
    pub fn counted(&self, cards: impl IntoIterator<Item = Card>) -> BTreeMap<&str, u32> {
        let mut counts = BTreeMap::new();
        cards.into_iter().for_each(|card| *counts.entry(self.name(card)).or_default() += 1);
        counts
    }

    /// The names of the kinds.
    pub fn kind_names(&self) -> impl Iterator<Item = &'static str> {
        self.kinds.iter().map(|&(name, _)| name)
    }

    /// The card with this name.
    pub fn find(&self, name: &str) -> Option<Card> {
        let former = || self.former_names.iter().find(|(known, _)| same_name(known, name));
        let present = self.names.iter().position(|known| same_name(known, name));
        let loosely = || {
            let is_it = |known: &String| {
                known.contains(APOSTROPHES)
                    && without_apostrophes(known) == without_apostrophes(name)
            };
            self.names.iter().position(is_it).map(Card::at)
        };
        present.map(Card::at).or_else(|| former().map(|&(_, card)| card)).or_else(loosely)
    }

    /// The card with this name, or an error with the nearest.
    pub fn card(&self, name: &str) -> Result<Card, InputError> {
        self.find(name).ok_or_else(|| match self.find_absent(name) {
            Some((card, set)) => InputError::new(format!("{card} is not in this game"))
                .with_help(format!("add `{set}` to `sets`")),
            None => self.unknown(name, &[]),
        })
    }

    fn find_absent(&self, name: &str) -> Option<&(String, String)> {
        self.absent.iter().find(|(known, _)| same_name(known, name))
    }

    fn unknown(&self, name: &str, kinds: &[&str]) -> InputError {
        let cards = self.names_and_absent(self.every().iter());
        InputError::unknown("card", name, &[&cards, kinds].concat())
    }

    /// The names of some cards, and of all that these rules leave out.
    pub(crate) fn names_and_absent(&self, cards: impl Iterator<Item = Card>) -> Vec<&str> {
        let absent = self.absent.iter().map(|it| it.0.as_str());
        cards.map(|card| self.name(card)).chain(absent).collect()
    }

    /// The cards of the kind with this name, in a table that has 64 at most.
    pub fn kind(&self, name: &str) -> Option<CardSet> {
        self.wide_kind(name).map(|cards| cards.narrow())
    }

    /// The cards of the kind with this name.
    pub fn wide_kind(&self, name: &str) -> Option<WideSet> {
        self.kinds.iter().find(|(known, _)| same_name(known, name)).map(|&(_, cards)| cards)
    }

    /// What a name stands for, if anything: one card, a kind, or `any`.
    pub(crate) fn find_named(&self, name: &str) -> Option<Named> {
        let kind = || self.kind_names().position(|known| same_name(known, name));
        (same_name(name, "any").then_some(Named::Any))
            .or_else(|| self.find(name).map(Named::Card))
            .or_else(|| kind().map(|number| Named::Kind(number as u8)))
            .or_else(|| self.find_absent(name).map(|_| Named::Absent))
    }

    /// What a name stands for, or an error with the nearest.
    pub fn named(&self, name: &str) -> Result<Named, InputError> {
        self.find_named(name).ok_or_else(|| self.unknown(name, &Vec::from_iter(self.kind_names())))
    }

    /// The cards that are meant. For `any` it holds more than the table has.
    #[inline]
    pub fn members(&self, named: Named) -> WideSet {
        match named {
            Named::Any => WideSet::ALL,
            Named::Kind(number) => self.kinds[usize::from(number)].1,
            Named::Card(card) => WideSet::of(card),
            Named::Absent => WideSet::NONE,
        }
    }

    /// The cards that a name stands for, in a table that has 64 at most.
    pub fn cards(&self, name: &str) -> Result<CardSet, InputError> {
        Ok(self.members(self.named(name)?).narrow() & self.all())
    }
}

pub(crate) fn check_card_name(name: &str, kinds: &[&str]) -> Result<(), InputError> {
    check_name(name)?;
    if RESERVED.iter().chain(kinds).any(|word| same_name(word, name)) || name.contains(',') {
        return Err(InputError::new(format!("a card cannot be called `{name}`"))
            .with_help("rules and lists would misread that name; choose another"));
    }
    Ok(())
}

/// The cards that each amount of money can buy.
#[derive(Clone, Debug)]
pub struct PriceList([CardSet; PriceList::MAX_COST as usize + 1]);

impl PriceList {
    /// The most that a card may cost.
    pub const MAX_COST: u32 = 63;

    /// The list for `cards`, which have these costs.
    pub fn new(cards: CardSet, cost: impl Fn(Card) -> u32) -> PriceList {
        PriceList(std::array::from_fn(|money| {
            cards.iter().filter(|&card| cost(card) as usize <= money).collect()
        }))
    }

    /// Gives a card another cost, or with `None` takes it off the list.
    pub(crate) fn set(&mut self, card: Card, cost: Option<u32>) {
        for (money, cards) in (0..).zip(&mut self.0) {
            *cards = *cards - CardSet::of(card);
            cards.add_if(card, cost.is_some_and(|cost| cost <= money));
        }
    }

    /// The cards that cost `money` or less.
    #[inline]
    pub fn up_to(&self, money: u32) -> CardSet {
        self.0[money.min(PriceList::MAX_COST) as usize]
    }
}
