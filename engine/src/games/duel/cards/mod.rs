//! The table of cards, compiled from a rules file.

use crate::deckbuilding::{ByCard, Catalogue, Catalogued, MAX_OWNED};
use crate::{Card, CardSet, InputError, Sheet};

pub(crate) const STARTER: &str = "Starter";
pub(crate) const CENTRAL: &str = "Central";
pub(crate) const SUPPLEMENT: &str = "Supplement";
/// Leaves room in a price list for the coin that a buy may have to leave.
const MAX_COST: u16 = 60;
const MAX_AMOUNT: u16 = 1000;

const FIELDS: [(&str, &str); 6] = [
    ("name", "another name to show; strategy files may use either"),
    ("cost", "from 0 to 60"),
    ("attack", "from 0 to 1000"),
    ("money", "from 0 to 1000"),
    ("scrap", "when it is played, you may scrap this many cards from your hand or discard pile"),
    ("copies", "in the central deck, unless `central_deck` lists that"),
];

/// Every card of one set of rules: the standard ones, as changed, and the custom ones.
#[derive(Debug)]
pub struct Cards {
    pub(crate) catalogue: Catalogue,
    facts: ByCard<Facts>,
    pub(crate) yields: ByCard<Yield>,
    pub(crate) scrappers: CardSet,
    /// The central deck that the cards' `copies` make.
    pub(crate) by_copies: Vec<Card>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Facts {
    cost: u16,
    scrap: u16,
}

/// Money and attack in the halves of one word, so that one sum adds both.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Yield(u64);

impl Yield {
    #[inline(always)]
    pub(crate) fn new(money: u32, attack: u32) -> Yield {
        Yield(u64::from(money) | u64::from(attack) << 32)
    }

    #[inline(always)]
    pub(crate) fn plus(self, other: Yield) -> Yield {
        Yield(self.0 + other.0)
    }

    #[inline(always)]
    pub(crate) fn money(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(crate) fn attack(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

impl Cards {
    /// The card with this name, in any letter case.
    ///
    /// # Errors
    /// If there is none, with the nearest name.
    pub fn named(&self, name: &str) -> Result<Card, InputError> {
        self.catalogue.card(name)
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        self.catalogue.name(card)
    }

    /// What it costs.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.facts[card].cost.into()
    }

    /// The attack that it gives.
    #[inline]
    pub fn attack(&self, card: Card) -> u32 {
        self.yields[card].attack()
    }

    /// The money that it gives.
    #[inline]
    pub fn money(&self, card: Card) -> u32 {
        self.yields[card].money()
    }

    /// How many cards it lets its player scrap.
    #[inline]
    pub fn scrap(&self, card: Card) -> u32 {
        self.facts[card].scrap.into()
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Cards, InputError> {
        let kinds = [STARTER, CENTRAL, SUPPLEMENT];
        let (mut catalogue, definitions) = Catalogue::read(sheet, &FIELDS.map(|f| f.0), &kinds)?;
        let (mut facts, mut by_copies) = (ByCard::<Facts>::default(), Vec::new());
        let mut yields = ByCard::default();
        for definition in &definitions {
            let number = |key, most: u16| {
                let given = definition.fields.read(key, |value| value.integer(0..=most));
                given.map(Option::unwrap_or_default)
            };
            let cost = definition.require("cost", &catalogue)?;
            let cost = cost.integer(0..=MAX_COST)?;
            let (attack, money) = (number("attack", MAX_AMOUNT)?, number("money", MAX_AMOUNT)?);
            yields[definition.card] = Yield::new(money.into(), attack.into());
            facts[definition.card] = Facts { cost, scrap: number("scrap", MAX_OWNED as u16)? };
            let copies = number("copies", MAX_OWNED as u16)?;
            by_copies.extend(std::iter::repeat_n(definition.card, copies.into()));
            definition.fields.read("name", |name| catalogue.rename(definition.card, name))?;
        }
        Ok(Cards {
            scrappers: catalogue.all().iter().filter(|&card| facts[card].scrap > 0).collect(),
            catalogue,
            facts,
            yields,
            by_copies,
        })
    }
}

/// The keys of a card, each with its meaning.
pub fn card_keys() -> &'static [(&'static str, &'static str)] {
    &FIELDS
}

impl Catalogued for Cards {
    #[inline]
    fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }
}
