//! Dominion's settings.

pub(crate) mod chosen;
pub(crate) mod drawing;
pub(crate) mod kingdom;
pub(crate) mod listed;
pub(crate) mod start;

use std::sync::Arc;

use super::Cards;
use super::cards::CardsExt;
use super::cards::definition::Role;
use super::cards::effect::Label;
use super::cards::gist::Gist;
use super::cards::kinds::{Id, Kind, Type};
use super::cards::library::{BASE_SET, Library};
use crate::deckbuilding::MAX_CARDS;
use crate::input::names::same_name;
use crate::{BySeat, Card, CardSet, Description, InputError, Seat, Setting, Sheet, Value, sorting};
use chosen::Chosen;
use kingdom::Kingdom;
use listed::{RECOMMENDED, check_count, make_room_for, read_kingdom, read_sets};
use start::{OwnStart, Start};

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new(
        "kingdom",
        "`random`, a recommended kingdom, or up to ten cards with commas, and any Events and Landmarks",
    ),
    Setting::new("sets", "where random piles come from: `base`, other sets with commas, or `all`"),
    Setting::new(
        "colonies",
        "Colony and Platinum: `yes`, `no`, or `auto` for when a bot or a random kingdom brings them",
    ),
    Setting::new(
        "shelters",
        "in place of the starting Estates: `yes`, `no`, or `auto` for when a random kingdom brings them",
    ),
    Setting::new("bane", "Young Witch's extra pile: `random`, or a card, which brings her"),
    Setting::new("ferryman", "likewise for Ferryman"),
    Setting::new("obelisk", "likewise for Obelisk, which also brings that pile"),
    Setting::new("black_market", "its deck: `random`, or cards with commas, which bring it"),
    Setting::new("opening", "coins in the first two hands: `random`, `5/2`, `4/3`, `3/4` or `2/5`")
        .per_seat(),
    Setting::new("cards", "`cards.NAME.KEY` changes a card; a new NAME adds one"),
    Setting::new(
        "expansions",
        "`expansions.SET.NAME.KEY` defines a card of a set, which may be one's own",
    ),
    Setting::POSITION,
];

/// Whether a game has Colonies, or Shelters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inclusion {
    ByChance,
    Yes,
    No,
}

impl Inclusion {
    fn read(sheet: &Sheet, key: &str) -> Result<Inclusion, InputError> {
        let words = [("auto", Inclusion::ByChance), ("yes", Inclusion::Yes), ("no", Inclusion::No)];
        match sheet.get(key)?.flag() {
            Ok(is_on) => Ok(if is_on { Inclusion::Yes } else { Inclusion::No }),
            Err(_) => sheet.get(key)?.choice(&format!("value of `{key}`"), &words),
        }
    }
}

/// What one bot of a match-up asks for, beyond the cards of the usual table.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub(crate) cards: Vec<Id>,
    pub(crate) start: Option<OwnStart>,
    chosen: Vec<Chosen>,
}

/// The checked settings of Dominion.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) cards: Arc<Cards>,
    pub(crate) players: usize,
    pub(crate) max_turns: u32,
    listed: Vec<Id>,
    sets: Vec<usize>,
    colonies: Inclusion,
    pub(crate) shelters: Inclusion,
    chosen: Vec<Chosen>,
    /// The coins in each seat's first hand.
    pub(crate) openings: BySeat<Option<usize>>,
    /// By the bots' places in the match-up.
    pub(crate) wishes: Vec<Wish>,
    pub(crate) position: Option<Arc<Description>>,
    /// The cards that the position names, and that need no pile.
    placed: Vec<Id>,
}

impl Settings {
    /// The table of cards: the base set, the custom cards, and those that `kingdom` lists.
    #[inline]
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    pub(crate) fn library(&self) -> &Library {
        &self.cards.library
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let library = Library::read(sheet)?;
        let mut settings = Settings {
            listed: read_kingdom(sheet.get("kingdom")?, &library)?,
            sets: read_sets(sheet.get("sets")?, &library)?,
            colonies: Inclusion::read(sheet, "colonies")?,
            shelters: Inclusion::read(sheet, "shelters")?,
            chosen: Vec::new(),
            cards: Arc::new(Cards::empty(Arc::clone(&library))),
            players: sheet.players(),
            max_turns: sheet.max_turns(),
            openings: BySeat::default(),
            wishes: Vec::new(),
            position: sheet.position()?.map(Arc::new),
            placed: Vec::new(),
        };
        for key in chosen::FOR_TOKENS.into_iter().chain([chosen::MARKET]) {
            settings.choose(key, sheet.get(key)?)?;
        }
        if let Some(position) = &settings.position {
            settings.placed =
                make_room_for(position, &library, &mut settings.listed, &settings.chosen)?;
        }
        let is_shelter = |&id: &Id| matches!(library[id].role, Role::Shelter(_));
        let has_opening = |seat| {
            sheet
                .of_seat(seat, "opening")
                .is_ok_and(|it| !it.text().is_ok_and(|it| same_name(it, "random")))
        };
        settings.shelters = match settings.shelters {
            Inclusion::ByChance if settings.placed.iter().any(is_shelter) => Inclusion::Yes,
            Inclusion::ByChance
                if settings.position.is_some() || Seat::all(sheet.players()).any(has_opening) =>
            {
                Inclusion::No
            }
            settled => settled,
        };
        settings.cards = settings.kingdom(&[]).usual_table(&library)?;
        for seat in Seat::all(sheet.players()) {
            settings.openings[seat] = opening(sheet.of_seat(seat, "opening")?, &settings)?;
            if settings.openings[seat].is_some() && settings.position.is_some() {
                let error = sheet.of_seat(seat, "opening")?.error("a position has no opening");
                return Err(error.with_help("give the seat's `hand` and `draw_pile`"));
            }
        }
        Ok(settings)
    }

    /// Takes the cards of a setting such as `bane`, and lists the card that they are for.
    fn choose(&mut self, key: &str, value: &Value) -> Result<(), InputError> {
        let library = Arc::clone(&self.cards.library);
        for chosen in chosen::read(key, value, &library)? {
            let head = library[chosen.card].head;
            let is_a_pile = |it: &Chosen| it.token.is_some() && it.takes_pile_of(head, &library);
            if chosen.is_extra && (self.listed.contains(&head) || self.chosen.iter().any(is_a_pile))
            {
                let cause = format!("{} is in the kingdom already", library.pile_name(head));
                return Err(value
                    .error(cause)
                    .with_help(format!("`{key}` is for cards besides the ten")));
            }
            for id in [chosen.host].into_iter().chain((!chosen.is_extra).then_some(chosen.card)) {
                let is_there = self.listed.contains(&id)
                    || self.chosen.iter().any(|it| it.takes_pile_of(id, &library));
                self.listed.extend((!is_there).then_some(id));
            }
            self.chosen.push(chosen);
            check_count(&self.listed, &library, value)?;
        }
        Ok(())
    }

    /// Those of the settings, and those that bots which name these cards have chosen besides.
    fn chosen_cards(&self, wanted: &[Id]) -> Vec<Chosen> {
        let mut all = self.chosen.clone();
        for &wished in self.wishes.iter().flat_map(|wish| &wish.chosen) {
            let has_host = wanted.contains(&wished.host) || self.listed.contains(&wished.host);
            let is_settled = all
                .iter()
                .any(|it| it.token == wished.token || self.library()[it.card].head == wished.card);
            all.extend(
                (has_host && !is_settled && !self.listed.contains(&wished.card)).then_some(wished),
            );
        }
        all
    }

    /// All the cards that the bots of a match-up name.
    pub(crate) fn wanted(&self, entries: &[&CardSet]) -> Vec<Id> {
        let usual = entries.iter().flat_map(|&&entry| (entry & self.cards.all()).iter());
        let others = self.wishes.iter().flat_map(|wish| wish.cards.iter().copied());
        usual.map(|card| self.original(card)).chain(others).collect()
    }

    /// A card of the usual table, as it is in a game where no other changes it.
    fn original(&self, card: Card) -> Id {
        self.cards.definition(card).brings[0]
    }

    /// The cards of a match-up.
    pub(crate) fn kingdom(&self, entries: &[&CardSet]) -> Kingdom {
        let starts = self.wishes.iter().flat_map(|wish| &wish.start);
        let starting = starts.flat_map(OwnStart::cards).chain(self.placed.iter().copied());
        Kingdom::new(self, &self.wanted(entries), &Vec::from_iter(starting))
    }
}

fn opening(value: &Value, settings: &Settings) -> Result<Option<usize>, InputError> {
    let splits =
        [("random", None), ("5/2", Some(5)), ("4/3", Some(4)), ("3/4", Some(3)), ("2/5", Some(2))];
    let Some(coins) = value.choice("opening", &splits)? else { return Ok(None) };
    let (cards, has_shelters) = (settings.cards(), settings.shelters == Inclusion::Yes);
    Start::new(None, has_shelters, cards)
        .opening(coins, cards)
        .map_err(|error| error.at(value.place()))?;
    Ok(Some(coins))
}

/// For the built-in bots.
pub trait SettingsExt {
    /// The piles of the usual table that are in every deal of a bot that names `wanted`.
    fn certain_piles(&self, wanted: CardSet) -> CardSet;

    /// What a name stands for: a type, a card of the library, a mixed pile, or `any`.
    fn kind(&self, name: &str) -> Result<Kind, InputError>;

    /// The card with this name, though a type has it too.
    fn find_card(&self, name: &str) -> Option<Kind>;

    /// The kind of token with this name.
    fn token(&self, name: &str) -> Result<Label, InputError>;

    /// The name of a card or a mixed pile.
    fn name_of(&self, kind: Kind) -> &str;

    /// The names of all the library's cards.
    fn card_names(&self) -> Vec<&str>;

    /// Whether a card of the library is of the base set.
    fn is_of_base_set(&self, id: Id) -> bool;

    /// What a card of the library gives, roughly.
    fn gist_of(&self, id: Id) -> &Gist;

    /// A table of as many of these cards as fit, less those that another card can change.
    fn table_of_steady(&self, ids: &[Id]) -> Cards;

    /// Refuses, all at once, those of these names that are cards of sets which are not built in.
    fn refuse_missing(&self, names: &[&str]) -> Result<(), InputError>;

    /// What a bot asks for that names these cards, and has this start and this Bane of its own.
    fn wish(
        &self,
        cards: Vec<Id>,
        start: Option<&Value>,
        bane: Option<&Value>,
    ) -> Result<Wish, InputError>;

    /// Themselves, with the wish of the bot at this place in a match-up.
    fn granting(&self, place: usize, wish: &Wish) -> Settings;

    /// The printed cards, with a row for each set and cost.
    fn by_set_and_cost(&self) -> Vec<(String, String)>;
}

impl SettingsExt for Settings {
    fn certain_piles(&self, wanted: CardSet) -> CardSet {
        let certain = self.kingdom(&[&wanted]).certain.into_iter();
        let for_sale = certain.filter(|&id| !self.library()[id].role.is_outside());
        for_sale.filter_map(|id| self.cards.find(id)).collect()
    }

    fn kind(&self, name: &str) -> Result<Kind, InputError> {
        self.library().names.kind(name)
    }

    fn find_card(&self, name: &str) -> Option<Kind> {
        self.library().names.find(name)
    }

    fn token(&self, name: &str) -> Result<Label, InputError> {
        let labels = self.library().names.labels();
        let known = labels.iter().find(|it| same_name(&it.0, name)).map(|it| it.1);
        let names = Vec::from_iter(labels.iter().map(|it| it.0.replace(' ', "_")));
        known.ok_or_else(|| InputError::unknown("token", name, &names))
    }

    fn name_of(&self, kind: Kind) -> &str {
        self.library().kind_name(kind)
    }

    fn card_names(&self) -> Vec<&str> {
        self.library().ids().map(|id| self.library().names.of(id)).collect()
    }

    fn is_of_base_set(&self, id: Id) -> bool {
        self.library()[id].set == Some(BASE_SET)
    }

    fn gist_of(&self, id: Id) -> &Gist {
        &self.library()[id].gist
    }

    fn table_of_steady(&self, ids: &[Id]) -> Cards {
        let (library, mut cards) = (self.library(), Cards::empty(Arc::clone(&self.cards.library)));
        let changes = Vec::from_iter(library.ids().flat_map(|id| &library[id].changes));
        let steady = ids.iter().filter(|&&id| changes.iter().all(|change| change.0 != id));
        steady.take(MAX_CARDS).for_each(|&id| cards.add(id));
        cards
    }

    fn refuse_missing(&self, names: &[&str]) -> Result<(), InputError> {
        self.library().names.refuse_missing(names.iter().copied())
    }

    fn wish(
        &self,
        cards: Vec<Id>,
        start: Option<&Value>,
        bane: Option<&Value>,
    ) -> Result<Wish, InputError> {
        let start = start.map(|it| OwnStart::read(it, self.library())).transpose()?;
        let chosen = bane.map(|it| chosen::read(chosen::FOR_TOKENS[0], it, self.library()));
        Ok(Wish { cards, start, chosen: chosen.transpose()?.unwrap_or_default() })
    }

    fn granting(&self, place: usize, wish: &Wish) -> Settings {
        let mut settings = self.clone();
        settings.wishes.resize(settings.wishes.len().max(place + 1), Wish::default());
        settings.wishes[place] = wish.clone();
        settings
    }

    fn by_set_and_cost(&self) -> Vec<(String, String)> {
        let library = self.library();
        let of_set = |(set, name): (usize, &String)| {
            let mut cards: Vec<Id> =
                library.ids().filter(|&id| library[id].set == Some(set)).collect();
            let cost = |id: Id| library[id].cost;
            let price = |id: Id| Some(cost(id)).filter(|_| !library[id].types.has(Type::Landmark));
            sorting::by_key(&mut cards, |&id| {
                (price(id).is_none(), cost(id).debt, cost(id).potions, cost(id).coins)
            });
            let row = |alike: &[Id]| {
                let names = Vec::from_iter(alike.iter().map(|&id| library.names.of(id)));
                let price =
                    price(alike[0]).map_or("Landmarks".to_owned(), |cost| format!("${cost}"));
                (format!("{name} {price}"), names.join(", "))
            };
            Vec::from_iter(cards.chunk_by(|&a, &b| price(a) == price(b)).map(row))
        };
        library.sets.iter().enumerate().flat_map(of_set).collect()
    }
}

/// The recommended kingdoms, each with its cards.
pub fn recommended_kingdoms() -> Vec<(&'static str, &'static str)> {
    RECOMMENDED.to_vec()
}
