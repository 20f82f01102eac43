//! A library of any size, read from the rules, and the small table of the cards in one game.

pub(crate) mod code;
pub(crate) mod cost;
pub(crate) mod definition;
pub mod effect;
pub(crate) mod gist;
mod grammar;
pub(crate) mod kinds;
pub(crate) mod library;
mod names;
mod needs;
pub(crate) mod traits;
pub(crate) mod wording;

use std::sync::Arc;

use crate::deckbuilding::{ByCard, Catalogue, MAX_CARDS, PriceList};
use crate::{Card, CardSet, InputError};
use code::{Ability, Gift, Place};
use definition::{Definition, KEYS};
use effect::{Effect, Home, Occasion, Term};
use gist::Gist;
use kinds::{Id, Kind, MAX_LIBRARY, Type};
use library::Library;
use traits::{TRAITS, Trait};

/// The cards that one game can have, each by a small number.
///
/// With the base set, and with a kingdom that is given in full, all games under one set of rules
/// share the table of their [`Settings`](super::Settings). Where a bot brings a card of an expansion,
/// or a kingdom is drawn from more cards than a table holds, only [`View::cards`](super::View::cards)
/// says which card a [`Card`] is. The basic cards have the same numbers in every table.
#[derive(Clone, Debug)]
pub struct Cards {
    pub(crate) library: Arc<Library>,
    all: CardSet,
    ids: ByCard<Id>,
    /// For each card of the library, one more than its number here, or 0.
    numbers: [u8; MAX_LIBRARY],
    sets: [CardSet; TRAITS],
    pub(crate) prices: PriceList,
    pub(crate) facts: ByCard<Facts>,
    /// What each pays as a Treasure.
    money: ByCard<u32>,
}

impl PartialEq for Cards {
    fn eq(&self, other: &Cards) -> bool {
        (self.all, &self.ids) == (other.all, &other.ids)
    }
}

impl Eq for Cards {}

/// The numbers that the turn loop reads, kept small and together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) cost: u8,
    pub(crate) points: i8,
    pub(crate) pile: u16,
    /// The first op of its play.
    pub(crate) start: Place,
    /// What it counts for in a strategy's `total_money`.
    pub(crate) total_money: u16,
    /// What it gives, if it is plain.
    pub(crate) gift: Gift,
}

impl Cards {
    /// The card with this name, in any letter case.
    ///
    /// # Errors
    /// If this table has none, with the nearest name.
    pub fn named(&self, name: &str) -> Result<Card, InputError> {
        let id = self.library.names.card(name)?;
        self.find(id).ok_or_else(|| {
            InputError::new(format!("{} is not in this game", self.library.names.of(id)))
                .with_help("list it in `kingdom`")
        })
    }

    /// The cards of a printed type, such as `Action`.
    pub fn of_type(&self, name: &str) -> CardSet {
        match self.library.names.find_kind(name) {
            Some(Kind::Type(kind)) => self.of(kind),
            _ => CardSet::NONE,
        }
    }

    /// The Actions.
    #[inline]
    pub fn actions(&self) -> CardSet {
        self.of(Type::Action)
    }

    /// The cards that are no kingdom cards, but have a pile in the supply.
    pub fn basic(&self) -> CardSet {
        self.with(Trait::Basic)
    }

    /// Every card of the table. Not all of them need be in a game.
    #[inline]
    pub fn all(&self) -> CardSet {
        self.all
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        if self.all.contains(card) {
            self.library.names.of(self.ids[card])
        } else {
            "a card of other rules"
        }
    }

    /// The coins in its printed cost. [`View::cost`](super::View::cost) gives today's.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.facts[card].cost.into()
    }

    /// What it pays as a Treasure, or usually does.
    #[inline]
    pub fn money(&self, card: Card) -> u32 {
        self.money[card]
    }

    /// What it scores for a player who owns `deck_size` cards, apart from points that depend on
    /// which those are. [`View::points_of`](super::View::points_of) has those too.
    #[inline]
    pub fn points(&self, card: Card, deck_size: u32) -> i32 {
        let by_size = || deck_size.checked_div(self.definition(card).cards_per_point.into());
        let by_size = self.with(Trait::Scored).contains(card).then(by_size).flatten();
        i32::from(self.facts[card].points) + by_size.unwrap_or(0) as i32
    }

    /// The cards whose printed cost is `coins` or less, with no Potion or Debt.
    #[inline]
    pub fn costing_up_to(&self, coins: u32) -> CardSet {
        self.prices.up_to(coins)
    }

    pub(crate) fn empty(library: Arc<Library>) -> Cards {
        Cards {
            library,
            all: CardSet::NONE,
            ids: ByCard::default(),
            numbers: [0; MAX_LIBRARY],
            sets: [CardSet::NONE; TRAITS],
            prices: PriceList::new(CardSet::NONE, |_| 0),
            facts: ByCard::default(),
            money: ByCard::default(),
        }
    }

    /// Gives a card the next number, unless it has one. There must be room.
    pub(crate) fn add(&mut self, id: Id) {
        if self.find(id).is_none() {
            assert!(self.all.len() < MAX_CARDS, "a match-up is checked for room");
            self.put(Card::at(self.all.len()), id);
        }
    }

    /// Makes the changes that a card in the game makes to others.
    pub(crate) fn change_for(&mut self, id: Id) {
        if !self.library[id].traits.has(Trait::Lends) {
            self.switch_changes(id, true);
        }
    }

    /// Makes a card's changes to others, or undoes them.
    pub(crate) fn switch_changes(&mut self, id: Id, is_on: bool) {
        for index in 0..self.library[id].changes.len() {
            let (original, stand_in) = self.library[id].changes[index];
            let wanted = if is_on { stand_in } else { original };
            self.find(original).into_iter().for_each(|card| self.put(card, wanted));
        }
    }

    fn put(&mut self, card: Card, id: Id) {
        let it = &self.library[id];
        if self.all.contains(card) {
            self.sets.iter_mut().for_each(|set| *set = *set - CardSet::of(card));
        }
        self.all |= CardSet::of(card);
        (self.ids[card], self.numbers[id.index()]) = (id, card.index() as u8 + 1);
        it.traits.indices().for_each(|index| self.sets[index] |= CardSet::of(card));
        self.prices.set(card, it.cost.is_in_coins().then_some(it.cost.coins as u32));
        let narrow = |number: u32| number.min(u16::MAX.into()) as u16;
        let money = if it.types.has(Type::Treasure) { narrow(it.gist.coins) } else { 0 };
        let is_played = it.types.has(Type::Action) || it.types.has(Type::Treasure);
        let has_own_rate = is_played && !it.traits.has(Trait::Cash);
        self.facts[card] = Facts {
            cost: it.cost.coins as u8,
            points: it.points,
            pile: it.pile,
            start: self.library.code.ability(it.play).start,
            total_money: if has_own_rate { narrow(it.money) } else { money },
            gift: Gift {
                cards: narrow(it.gist.cards),
                actions: narrow(it.gist.actions),
                buys: narrow(it.gist.buys),
                coins: narrow(it.gist.coins),
            },
        };
        self.money[card] = money.into();
    }

    #[inline(always)]
    pub(crate) fn with(&self, one: Trait) -> CardSet {
        self.sets[one.index()]
    }

    #[inline(always)]
    pub(crate) fn hearing(&self, home: Home, occasion: Occasion) -> CardSet {
        self.with(Trait::Hears(home, occasion))
    }

    #[inline]
    pub(crate) fn definition(&self, card: Card) -> &Definition {
        &self.library[self.ids[card]]
    }

    #[inline]
    pub(crate) fn ability(&self, number: Place) -> &Ability {
        self.library.code.ability(number)
    }

    /// The Events and the Landmarks.
    #[inline]
    pub(crate) fn landscapes(&self) -> CardSet {
        self.of(Type::Event) | self.of(Type::Landmark)
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        Catalogue::of_names(self.all.iter().map(|card| self.name(card).to_owned()).collect())
    }
}

/// For the built-in bots.
pub trait CardsExt {
    /// What the card gives, roughly.
    fn gist(&self, card: Card) -> &Gist;
    /// What playing it does.
    fn effect(&self, card: Card) -> &Effect;
    /// What it does when it is set off by an occasion of this kind, at home there.
    fn ability_of(&self, card: Card, home: Home, occasion: Occasion) -> Option<&Effect>;
    /// The Potions and the Debt in its cost.
    fn other_costs(&self, card: Card) -> [u32; 2];
    /// What it counts for in `total_money`.
    fn total_money(&self, card: Card) -> u32;
    /// What the default rules take it to be worth, in coins.
    fn value(&self, card: Card) -> u32;
    /// Whether it is a card that is never for sale.
    fn is_outside(&self, card: Card) -> bool;
    /// How many types it has.
    fn type_count(&self, card: Card) -> u32;
    /// The cards of a type.
    fn of(&self, kind: Type) -> CardSet;
    /// The cards that a name stands for.
    fn of_kind(&self, kind: Kind) -> CardSet;
    /// Whether a card can be affordable for less than its printed coins.
    fn has_discounts(&self) -> bool;
    /// The Actions after which no other is played.
    fn terminals(&self) -> CardSet;
    /// The Treasures that only pay.
    fn cash(&self) -> CardSet;
    /// The cards that cannot be bought while `card` is in play.
    fn barred_by(&self, card: Card) -> CardSet;
    /// The cards whose empty pile ends the game.
    fn game_enders(&self) -> CardSet;
    /// A card's place in the library.
    fn id(&self, card: Card) -> Id;
    /// A card of the library, if this table has it.
    fn find(&self, id: Id) -> Option<Card>;
    /// The names of some cards.
    fn names(&self, cards: impl IntoIterator<Item = Card>) -> Vec<&str>;
}

impl CardsExt for Cards {
    #[inline]
    fn gist(&self, card: Card) -> &Gist {
        &self.definition(card).gist
    }

    #[inline]
    fn effect(&self, card: Card) -> &Effect {
        &self.ability(self.definition(card).play).effect
    }

    fn ability_of(&self, card: Card, home: Home, occasion: Occasion) -> Option<&Effect> {
        self.definition(card)
            .ability(&self.library.code, home, occasion)
            .map(|it| &self.ability(it).effect)
    }

    #[inline]
    fn other_costs(&self, card: Card) -> [u32; 2] {
        let cost = self.definition(card).cost;
        [cost.potions.into(), cost.debt.into()]
    }

    #[inline]
    fn total_money(&self, card: Card) -> u32 {
        self.facts[card].total_money.into()
    }

    #[inline]
    fn value(&self, card: Card) -> u32 {
        self.definition(card).value.into()
    }

    #[inline]
    fn is_outside(&self, card: Card) -> bool {
        self.definition(card).role.is_outside()
    }

    fn type_count(&self, card: Card) -> u32 {
        self.definition(card).types.iter().count() as u32
    }

    #[inline(always)]
    fn of(&self, kind: Type) -> CardSet {
        self.with(Trait::Is(kind))
    }

    #[inline]
    fn of_kind(&self, kind: Kind) -> CardSet {
        match kind {
            Kind::Any => self.all,
            Kind::Type(kind) => self.of(kind),
            Kind::Card(id) => self.find(id).into_iter().collect(),
            Kind::Pile(head) => self
                .with(Trait::Mixed)
                .iter()
                .filter(|&it| self.definition(it).head == head)
                .collect(),
        }
    }

    #[inline]
    fn terminals(&self) -> CardSet {
        self.with(Trait::Terminal)
    }

    #[inline]
    fn cash(&self) -> CardSet {
        self.with(Trait::Cash)
    }

    #[inline]
    fn barred_by(&self, card: Card) -> CardSet {
        let names =
            |term: &Term| matches!(*term, Term::Kind(kind) if self.of_kind(kind).contains(card));
        let is_barred = |&it: &Card| {
            self.definition(it).barred_by.as_ref().is_some_and(|by| by.among.iter().any(names))
        };
        self.with(Trait::Irregular).iter().filter(is_barred).collect()
    }

    fn has_discounts(&self) -> bool {
        !(self.with(Trait::Discounts) | self.with(Trait::Irregular)).is_empty()
    }

    #[inline]
    fn game_enders(&self) -> CardSet {
        self.with(Trait::EndsGame)
    }

    #[inline]
    fn id(&self, card: Card) -> Id {
        self.ids[card]
    }

    #[inline(always)]
    fn find(&self, id: Id) -> Option<Card> {
        self.numbers[id.index()].checked_sub(1).map(|number| Card::at(number.into()))
    }

    fn names(&self, cards: impl IntoIterator<Item = Card>) -> Vec<&str> {
        cards.into_iter().map(|card| self.name(card)).collect()
    }
}

/// The keys of a card, and then the tables of its language, each with its title.
pub fn glossary() -> Vec<(&'static str, Vec<(&'static str, &'static str)>)> {
    [vec![("Keys of a card", KEYS.to_vec())], grammar::glossary()].concat()
}
