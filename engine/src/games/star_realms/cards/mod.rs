//! The table of cards, compiled from a rules file.

pub(crate) mod ability;
pub(crate) mod effect;
pub(crate) mod wording;

use crate::deckbuilding::{
    ByCard, CardDefinition, Catalogue, Catalogued, MAX_OWNED, PriceList, read_deck,
};
use crate::{Card, CardSet, InputError, Seat, Sheet};
use ability::{Ability, Gist, Side, Timing, Wording};
use effect::{Effect, KEYWORDS};

pub(crate) const STARTER: &str = "Starter";
pub(crate) const FACTIONS: [&str; 4] = ["Blob", "Federation", "Cult", "Empire"];
const KINDS: [&str; 8] =
    ["Ship", "Base", "Outpost", FACTIONS[0], FACTIONS[1], FACTIONS[2], FACTIONS[3], STARTER];
const MAX_DEFENSE: u8 = 63;

const FIELDS: [(&str, &str); 9] = [
    ("name", "another name to show; strategy files may use either"),
    ("faction", "Blob, Federation, Cult, Empire, or by default none"),
    ("type", "Ship, Base or Outpost; an Outpost is a Base too"),
    ("cost", "from 0 to 63"),
    ("defense", "of a base, from 1 to 63"),
    ("copies", "in the trade deck, unless `trade_deck` lists that"),
    ("primary", "effects joined by `;`, or two such lists joined by `|` for a choice"),
    ("ally", "the same, once in a turn with another card of its faction in play"),
    ("scrap", "the same, for scrapping the card from play"),
];

/// A bit for each faction.
pub(crate) type Factions = u8;
const EVERY_FACTION: Factions = (1 << FACTIONS.len()) - 1;

/// Every card of one set of rules: the printed ones, as changed, and the custom ones.
#[derive(Debug)]
pub struct Cards {
    pub(crate) catalogue: Catalogue,
    pub(crate) prices: PriceList,
    /// The bases that each amount of combat can destroy.
    pub(crate) defenses: PriceList,
    pub(crate) facts: ByCard<Facts>,
    abilities: [ByCard<Ability>; 3],
    pub(crate) wordings: ByCard<[Wording; 3]>,
    /// The cards of each card's faction.
    fellows: ByCard<CardSet>,
    pub(crate) ships: CardSet,
    pub(crate) outposts: CardSet,
    pub(crate) with_scrap_ability: CardSet,
    pub(crate) copiers: CardSet,
    /// The ships that only gain something, and so may be played together.
    pub(crate) quiet_ships: CardSet,
    /// Those of them that have no faction.
    plain_ships: CardSet,
    /// Those of them whose ally ability, if any, does not wait.
    simple_ships: CardSet,
    /// The plain ships that have no other ability.
    pub(crate) idle_ships: CardSet,
    /// The trade deck that the cards' `copies` make.
    pub(crate) by_copies: Vec<Card>,
}

/// The numbers that the turn loop reads, kept small and together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    cost: u8,
    defense: u8,
    /// Whose ally it is.
    pub(crate) ally_of: Factions,
    /// What unlocks its ally ability; nothing if it has none.
    pub(crate) needs: Factions,
    /// The same, if that ability waits.
    pub(crate) needs_to_wait: Factions,
    pub(crate) ship_combat: u16,
}

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Ship,
    Base,
    Outpost,
}

impl Cards {
    /// The card with this name, in any letter case.
    ///
    /// # Errors
    /// If there is none, with the nearest name.
    pub fn named(&self, name: &str) -> Result<Card, InputError> {
        self.catalogue.card(name)
    }

    /// The cards of a type or a faction, such as `Outpost` or `Blob`.
    pub fn of_kind(&self, name: &str) -> CardSet {
        self.catalogue.kind(name).unwrap_or_default()
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        self.catalogue.name(card)
    }

    /// The name of its faction, if it has one.
    pub fn faction(&self, card: Card) -> Option<&'static str> {
        FACTIONS.into_iter().find(|faction| self.of_kind(faction).contains(card))
    }

    /// What it costs.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.facts[card].cost.into()
    }

    /// The combat that destroys it; 0 for a ship.
    #[inline]
    pub fn defense(&self, card: Card) -> u32 {
        self.facts[card].defense.into()
    }

    /// One of its abilities as a rules file has it, or nothing if it has none.
    pub fn text(&self, card: Card, timing: Timing) -> String {
        let branches = &self.wordings[card][timing as usize].0;
        Vec::from_iter(branches.iter().map(|(text, _)| text.as_str())).join(" | ")
    }

    pub(crate) fn side(&self, card: Card, side: Side) -> Option<&(String, Vec<Effect>)> {
        self.wordings[card].iter().find(|wording| wording.is_choice()).map(|w| &w.0[side as usize])
    }

    #[inline]
    pub(crate) fn ability(&self, card: Card, timing: Timing) -> &Ability {
        &self.abilities[timing as usize][card]
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Cards, InputError> {
        let (catalogue, definitions) = Catalogue::read(sheet, &FIELDS.map(|f| f.0), &KINDS)?;
        let mut cards = Cards {
            catalogue,
            prices: PriceList::new(CardSet::NONE, |_| 0),
            defenses: PriceList::new(CardSet::NONE, |_| 0),
            facts: ByCard::default(),
            abilities: Default::default(),
            wordings: ByCard::default(),
            fellows: ByCard::default(),
            ships: CardSet::NONE,
            outposts: CardSet::NONE,
            with_scrap_ability: CardSet::NONE,
            copiers: CardSet::NONE,
            quiet_ships: CardSet::NONE,
            plain_ships: CardSet::NONE,
            simple_ships: CardSet::NONE,
            idle_ships: CardSet::NONE,
            by_copies: Vec::new(),
        };
        definitions.iter().try_for_each(|definition| cards.read_numbers(definition))?;
        let all = cards.catalogue.all();
        cards.catalogue.set_kind("Ship", cards.ships);
        cards.catalogue.set_kind("Base", all - cards.ships);
        cards.catalogue.set_kind("Outpost", cards.outposts);
        for (bit, faction) in FACTIONS.into_iter().enumerate() {
            let members = all.iter().filter(|&card| cards.facts[card].ally_of == 1 << bit);
            let members: CardSet = members.collect();
            members.iter().for_each(|card| cards.fellows[card] = members);
            cards.catalogue.set_kind(faction, members);
        }
        // An ability may name any kind, so all must be known first.
        let mut starters = CardSet::NONE;
        for seat in Seat::all(sheet.players()) {
            starters |= read_deck("deck", sheet.of_seat(seat, "deck")?, &cards.catalogue)?
                .into_iter()
                .collect();
        }
        cards.catalogue.set_kind(STARTER, starters);
        for definition in &definitions {
            cards.read_abilities(definition, sheet.players())?;
        }
        let quiet = cards.quiet_ships.iter();
        cards.plain_ships = quiet.clone().filter(|&card| cards.facts[card].ally_of == 0).collect();
        cards.simple_ships = quiet.filter(|&card| cards.facts[card].needs_to_wait == 0).collect();
        cards.idle_ships = cards.plain_ships - cards.with_scrap_ability;
        cards.prices = PriceList::new(all, |card| cards.cost(card));
        cards.defenses = PriceList::new(all - cards.ships, |card| cards.defense(card));
        Ok(cards)
    }

    fn read_numbers(&mut self, definition: &CardDefinition<'_>) -> Result<(), InputError> {
        let CardDefinition { card, fields, .. } = *definition;
        let types = [("Ship", Type::Ship), ("Base", Type::Base), ("Outpost", Type::Outpost)];
        let written_type = definition.require("type", &self.catalogue)?;
        let kind = written_type.choice("type", &types)?;
        let cost = definition.require("cost", &self.catalogue)?;
        let defense = match (kind, fields.get("defense")) {
            (Type::Ship, None) => 0,
            (Type::Ship, Some(defense)) => defense.integer(0..=0).map_err(|_| {
                defense.error("a ship has no defense").with_help("make it 0, or the card a Base")
            })?,
            (_, Some(defense)) => defense.integer(1..=MAX_DEFENSE)?,
            (_, None) => return Err(written_type.error("a base needs `defense`")),
        };
        let named = FACTIONS.into_iter().zip([1, 2, 4, 8]).chain([("none", 0)]);
        let factions: Vec<(&str, Factions)> = named.collect();
        self.facts[card] = Facts {
            cost: cost.integer(0..=PriceList::MAX_COST as u8)?,
            defense,
            ally_of: fields.read("faction", |name| name.choice("faction", &factions))?.unwrap_or(0),
            ..Facts::default()
        };
        self.ships.add_if(card, kind == Type::Ship);
        self.outposts.add_if(card, kind == Type::Outpost);
        let copies = fields.read("copies", |value| value.integer(0..=MAX_OWNED))?.unwrap_or(0);
        self.by_copies.extend(std::iter::repeat_n(card, copies));
        fields.read("name", |name| self.catalogue.rename(card, name)).map(drop)
    }

    fn read_abilities(
        &mut self,
        definition: &CardDefinition<'_>,
        players: usize,
    ) -> Result<(), InputError> {
        let card = definition.card;
        for timing in Timing::ALL {
            let Some(value) = definition.fields.get(timing.key()) else { continue };
            let wording = Wording::read(value, &self.catalogue)?;
            self.check(card, timing, &wording).map_err(|error| error.at(value.place()))?;
            self.abilities[timing as usize][card] = wording.compile(players);
            self.copiers.add_if(card, wording.effects().any(|effect| effect == Effect::CopyShip));
            self.wordings[card][timing as usize] = wording;
        }

        let ([primary, ally, scrap], facts) = (&self.wordings[card], &mut self.facts[card]);
        facts.needs = if ally.0.is_empty() { 0 } else { facts.ally_of };
        facts.needs_to_wait =
            if self.abilities[Timing::Ally as usize][card].waits { facts.needs } else { 0 };
        for effect in primary.effects() {
            match effect {
                Effect::AllyAll => facts.ally_of = EVERY_FACTION,
                Effect::ShipCombat(combat) => facts.ship_combat += u16::from(combat),
                _ => {}
            }
        }
        self.with_scrap_ability.add_if(card, !scrap.0.is_empty());
        let is_quiet = facts.ship_combat == 0 && !self.ability(card, Timing::Primary).waits;
        self.quiet_ships.add_if(card, is_quiet && self.ships.contains(card));
        Ok(())
    }

    /// Refuses an ability that the rules could not carry out as it reads.
    fn check(&self, card: Card, timing: Timing, wording: &Wording) -> Result<(), InputError> {
        let has = |is_meant: fn(Effect) -> bool| wording.effects().any(is_meant);
        let is_plain_primary = timing == Timing::Primary && !wording.is_choice();
        let may_copy =
            is_plain_primary && self.ships.contains(card) && wording.effects().count() == 1;
        let cause = if wording.0.is_empty() {
            return Ok(());
        } else if timing == Timing::Ally && self.facts[card].ally_of == 0 {
            "a card without a `faction` has no allies"
        } else if wording.is_choice() && self.side(card, Side::First).is_some() {
            "only one ability of a card can have a `|`"
        } else if self.copiers.contains(card) || has(|e| e == Effect::CopyShip) && !may_copy {
            "`copy_ship` must be the primary ability of a ship that does nothing else"
        } else if has(|e| matches!(e, Effect::AllyAll | Effect::ShipCombat(_))) && !is_plain_primary
        {
            "`ally_all` and `ship_combat` work only in a primary ability without a `|`"
        } else {
            return Ok(());
        };
        Err(InputError::new(cause))
    }
}

/// For the built-in bots.
pub trait CardsExt {
    /// What an ability gives, both sides of a choice together.
    fn gist(&self, card: Card, timing: Timing) -> Gist;

    /// What one side of the card's choice gives.
    fn gist_of_side(&self, card: Card, side: Side) -> Gist;

    /// The ships that only gain something, and are nobody's ally.
    fn plain_ships(&self) -> CardSet;

    /// The ships that only gain something, with an ally or without.
    fn simple_ships(&self) -> CardSet;

    /// All the ships.
    fn ships(&self) -> CardSet;

    /// The cards of a card's faction.
    fn fellows(&self, card: Card) -> CardSet;
}

impl CardsExt for Cards {
    fn gist(&self, card: Card, timing: Timing) -> Gist {
        Gist::of(self.wordings[card][timing as usize].effects())
    }

    fn gist_of_side(&self, card: Card, side: Side) -> Gist {
        Gist::of(self.side(card, side).into_iter().flat_map(|(_, effects)| effects.clone()))
    }

    #[inline]
    fn plain_ships(&self) -> CardSet {
        self.plain_ships
    }

    #[inline]
    fn simple_ships(&self) -> CardSet {
        self.simple_ships
    }

    #[inline]
    fn ships(&self) -> CardSet {
        self.ships
    }

    #[inline]
    fn fellows(&self, card: Card) -> CardSet {
        self.fellows[card]
    }
}

/// The keys of a card, and then the effects, each with its meaning.
pub fn glossary() -> [(&'static str, Vec<(&'static str, &'static str)>); 2] {
    let effects = KEYWORDS.iter().map(|keyword| (keyword.usage, keyword.about));
    [("Keys of a card", FIELDS.to_vec()), ("Effects", effects.collect())]
}

impl Catalogued for Cards {
    #[inline]
    fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }
}
