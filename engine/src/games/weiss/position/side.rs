//! One player's cards in a position.

use crate::deckbuilding::split_count;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Slot, Zone};
use crate::games::weiss::compile::table::CardTable;
use crate::games::weiss::state::{CLOCK_PER_LEVEL, FIRST_HAND, LOSING_LEVEL};
use crate::input::names::same_name;
use crate::wording::counted;
use crate::{Description, InputError, Seat, Value};

/// The zones that are a count or a list, and their keys.
pub(super) const ZONES: [(&str, Zone); 8] = [
    ("level", Zone::Level),
    ("clock", Zone::Clock),
    ("stock", Zone::Stock),
    ("hand", Zone::Hand),
    ("climax_area", Zone::ClimaxArea),
    ("memory", Zone::Memory),
    ("waiting_room", Zone::WaitingRoom),
    ("top", Zone::Deck),
];
pub(super) const SLOTS: [&str; 5] = ["middle", "left", "right", "back_left", "back_right"];
pub(super) const POOLS: [&str; 2] = ["pool_1", "pool_2"];
/// What stands for an unknown card: of either pool, or of the rest.
pub(super) const UNKNOWN: [&str; 3] = ["?1", "?2", "?"];
pub(super) const REST: usize = 2;
pub(super) const POSTURES: [(&str, Posture); 3] =
    [("standing", Posture::Standing), ("rested", Posture::Rested), ("reversed", Posture::Reversed)];
const MOST_CARDS: usize = 64;

pub(super) fn keys() -> Vec<&'static str> {
    let others = ["turns", "deck", "draw_pile", "deck_size", "climaxes_in_deck", "is_secret"];
    ZONES.iter().map(|it| it.0).chain(SLOTS).chain(POOLS).chain(others).collect()
}

/// What lies in one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Filling {
    Card(Piece),
    /// A card of this pool, or of the [`REST`].
    Unknown(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Character {
    pub(super) card: Piece,
    pub(super) posture: Posture,
    pub(super) power: i32,
    pub(super) soul: i16,
    pub(super) is_new: bool,
    pub(super) markers: Vec<Filling>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Side {
    /// By [`ZONES`], as listed. The deck is whole.
    pub(super) zones: [Vec<Filling>; 8],
    pub(super) stage: [Option<Character>; 5],
    /// The two pools, and the rest.
    pub(super) pools: [Pieces; 3],
    /// How many of the rest's places in the deck hold a climax, if that is given.
    pub(super) climaxes_in_deck: Option<usize>,
    pub(super) is_secret: bool,
}

/// Hands out the cards of one deck.
struct Reader<'a> {
    table: &'a CardTable,
    own: Pieces,
    left: Pieces,
}

impl Reader<'_> {
    fn copies(&self, name: &str) -> Pieces {
        let is_meant = |it| {
            same_name(self.table.label(it), name)
                || same_name(&self.table.prints.card(it).code, name)
        };
        self.own.filter(is_meant)
    }

    fn card(&mut self, name: &str, at: &Value) -> Result<Piece, InputError> {
        let copies = self.copies(name);
        let Some(card) = (copies & self.left).first() else {
            let mut known = Vec::from_iter(self.own.iter().map(|it| self.table.label(it)));
            known.dedup();
            return Err(match copies.first() {
                Some(card) => at.error(format!(
                    "this deck has only {} of {}",
                    copies.len(),
                    self.table.label(card)
                )),
                None => InputError::unknown("card of this deck", name, &known).at(at.place()),
            });
        };
        self.left -= card;
        Ok(card)
    }

    /// A count of unknown cards, or a list.
    fn list(&mut self, value: &Value) -> Result<Vec<Filling>, InputError> {
        let text = value.text().unwrap_or_default();
        if text.parse::<i64>().is_ok() {
            return Ok(vec![Filling::Unknown(REST); value.integer(0..=MOST_CARDS)?]);
        }
        let mut cards = Vec::new();
        for item in if self.copies(text).is_empty() { value.list()? } else { value.items()? } {
            let text = item.text()?;
            let (count, name) =
                split_count(text).filter(|_| self.copies(text).is_empty()).unwrap_or((1, text));
            if count > MOST_CARDS - cards.len() {
                return Err(item.error("that is more cards than a deck has"));
            }
            for _ in 0..count {
                let pool = UNKNOWN.iter().position(|mark| *mark == name.trim());
                cards.push(pool.map_or_else(
                    || self.card(name, &item).map(Filling::Card),
                    |it| Ok(Filling::Unknown(it)),
                )?);
            }
        }
        Ok(cards)
    }

    fn pool(&mut self, value: &Value) -> Result<Pieces, InputError> {
        let named = |filling| match filling {
            Filling::Card(card) => Ok(card),
            Filling::Unknown(_) => Err(value.error("this list needs the cards' names")),
        };
        self.list(value)?.into_iter().map(named).collect()
    }

    /// A name, or a table with `card`.
    fn character(&mut self, value: &Value) -> Result<Option<Character>, InputError> {
        let keys = value.table().cloned().unwrap_or_default();
        keys.allow_only(
            "key of a character",
            &["card", "posture", "power", "soul", "markers", "is_new"],
        )?;
        let name = keys.get("card").unwrap_or(value);
        if name.text()?.is_empty() {
            return Ok(None);
        }
        let card = self.card(name.text()?, name)?;
        if !self.table.characters.contains(card) {
            return Err(name.error(format!("{} is no character", self.table.label(card))));
        }
        Ok(Some(Character {
            card,
            posture: keys
                .read("posture", |it| it.choice("posture", &POSTURES))?
                .unwrap_or(Posture::Standing),
            power: keys.read("power", |it| it.integer(-1_000_000..=1_000_000))?.unwrap_or(0),
            soul: keys.read("soul", |it| it.integer(-1000..=1000))?.unwrap_or(0),
            is_new: keys.read("is_new", Value::flag)?.unwrap_or(false),
            markers: keys.read("markers", |it| self.list(it))?.unwrap_or_default(),
        }))
    }
}

impl Side {
    pub(super) fn read(
        described: &Description,
        seat: Seat,
        table: &CardTable,
    ) -> Result<Side, InputError> {
        let (keys, own) =
            (described.seat(seat), table.prints.all & Player::BOTH[seat.index()].pieces());
        let (mut reader, mut side) = (Reader { table, own, left: own }, Side::default());
        let mut draw_pile = Pieces::NONE;
        // In the order written, so that an error points at the first copy too many.
        for (key, value) in keys.iter() {
            let place = |names: &[&str]| names.iter().position(|it| same_name(it, key.name()));
            if let Some(zone) = place(&ZONES.map(|it| it.0)) {
                side.zones[zone] = reader.list(value)?;
            } else if let Some(slot) = place(&SLOTS) {
                side.stage[slot] = reader.character(value)?;
            } else if let Some(pool) = place(&POOLS) {
                side.pools[pool] = reader.pool(value)?;
            } else if place(&["draw_pile"]).is_some() {
                draw_pile = reader.pool(value)?;
            }
        }
        side.pools[REST] = reader.left;
        side.is_secret = keys.read("is_secret", Value::flag)?.unwrap_or(false);
        if keys.get("hand").is_none() && !described.is_sketch() {
            *side.zone(Zone::Hand) = vec![Filling::Unknown(REST); FIRST_HAND];
        }
        side.fill_up(described, seat, draw_pile)?;
        side.read_climaxes(described, seat)?;
        side.check(described, seat)?;
        Ok(side)
    }

    fn zone(&mut self, zone: Zone) -> &mut Vec<Filling> {
        &mut self.zones[Side::place(zone)]
    }

    fn place(zone: Zone) -> usize {
        ZONES.iter().position(|it| it.1 == zone).expect("a side has this zone")
    }

    pub(super) fn of(&self, zone: Zone) -> &[Filling] {
        &self.zones[Side::place(zone)]
    }

    fn places_of(&self, pool: usize) -> usize {
        let markers = self.stage.iter().flatten().flat_map(|it| &it.markers);
        self.zones
            .iter()
            .flatten()
            .chain(markers)
            .filter(|&&it| it == Filling::Unknown(pool))
            .count()
    }

    /// Gives each card that has no place yet one in the deck or the waiting room.
    fn fill_up(
        &mut self,
        described: &Description,
        seat: Seat,
        draw_pile: Pieces,
    ) -> Result<(), InputError> {
        let keys = described.seat(seat);
        if !draw_pile.is_empty() {
            let Some(pool) =
                (0..REST).find(|&it| self.pools[it].is_empty() && self.places_of(it) == 0)
            else {
                return Err(described.error_of(
                    seat,
                    &["draw_pile"],
                    "a side has at most two of `draw_pile` and the pools",
                ));
            };
            self.pools[pool] = draw_pile;
            self.zone(Zone::Deck).extend(vec![Filling::Unknown(pool); draw_pile.len()]);
        }
        for (pool, key) in POOLS.into_iter().enumerate() {
            let (cards, places) = (self.pools[pool].len(), self.places_of(pool));
            if cards != places {
                let cause = format!(
                    "`{key}` has {}, for {places} of `{}`",
                    counted(cards as i64, "card"),
                    UNKNOWN[pool]
                );
                return Err(described.error_of(seat, &[key], cause));
            }
        }
        let too_many = |keys: &[&str], lacking: usize| {
            let cause = format!(
                "the zones of seat {seat} hold {} more than its deck has",
                counted(lacking as i64, "card")
            );
            described.error_of(seat, keys, cause)
        };
        let (rest, placed, listed) =
            (self.pools[REST].len(), self.places_of(REST), self.of(Zone::Deck).len());
        let loose = rest
            .checked_sub(placed)
            .ok_or_else(|| too_many(&["waiting_room", "stock", "hand"], placed - rest))?;
        let size = keys.read("deck_size", |it| it.integer(listed..=MOST_CARDS))?;
        let in_deck = size
            .map_or(if keys.get("draw_pile").is_some() { 0 } else { loose }, |size| size - listed);
        let used =
            loose.checked_sub(in_deck).ok_or_else(|| too_many(&["deck_size"], in_deck - loose))?;
        if used > 0 && keys.get("waiting_room").is_some_and(|it| it.integer(0..=MOST_CARDS).is_ok())
        {
            let cause = format!(
                "the zones of seat {seat} have no room for {}",
                counted(used as i64, "card")
            );
            return Err(described
                .error_of(seat, &["waiting_room"], cause)
                .with_help("leave it out, and it holds the rest"));
        }
        self.zone(Zone::Deck).extend(vec![Filling::Unknown(REST); in_deck]);
        self.zone(Zone::WaitingRoom).extend(vec![Filling::Unknown(REST); used]);
        Ok(())
    }

    fn read_climaxes(&mut self, described: &Description, seat: Seat) -> Result<(), InputError> {
        let Some(value) = described.seat(seat).get("climaxes_in_deck") else { return Ok(()) };
        let (deck, climaxes) =
            (self.of(Zone::Deck), |cards: Pieces| (cards & Pieces::CLIMAXES).len());
        let in_deck = |pool| deck.iter().filter(|&&it| it == Filling::Unknown(pool)).count();
        let mut certain =
            deck.iter().filter(|it| matches!(it, Filling::Card(card) if card.is_climax())).count();
        for pool in (0..REST).filter(|&pool| in_deck(pool) > 0) {
            if in_deck(pool) < self.pools[pool].len() {
                return Err(
                    value.error("a pool that is only partly in the deck leaves its climaxes open")
                );
            }
            certain += climaxes(self.pools[pool]);
        }
        let (places, left) = (in_deck(REST), climaxes(self.pools[REST]));
        let least = places.saturating_sub(self.pools[REST].len() - left);
        self.climaxes_in_deck =
            Some(value.integer(certain + least..=certain + places.min(left))? - certain);
        Ok(())
    }

    fn check(&self, described: &Description, seat: Seat) -> Result<(), InputError> {
        let refuse = |key, cause: &str| described.error_of(seat, &[key], cause);
        if !matches!(self.of(Zone::ClimaxArea), [] | [Filling::Card(_)])
            || matches!(self.of(Zone::ClimaxArea), [Filling::Card(card)] if !card.is_climax())
        {
            return Err(refuse("climax_area", "the climax area holds one climax, by its name"));
        }
        described.require(self.of(Zone::Level).len() < LOSING_LEVEL, || {
            refuse("level", "at level 4 the game is over")
        })?;
        described.require(self.of(Zone::Clock).len() < CLOCK_PER_LEVEL, || {
            refuse("clock", "a clock holds at most 6 cards")
        })?;
        described.require(!self.of(Zone::Deck).is_empty(), || {
            refuse("deck_size", "an empty deck is refreshed at once")
        })
    }

    /// Whether any card has left the deck but for the hand and the waiting room.
    pub(super) fn is_under_way(&self) -> bool {
        let has_cards = |zone| !self.of(zone).is_empty();
        self.stage.iter().any(Option::is_some)
            || [Zone::Level, Zone::Clock, Zone::Stock, Zone::Memory, Zone::ClimaxArea]
                .into_iter()
                .any(has_cards)
    }

    pub(super) fn check_unbegun(
        &self,
        described: &Description,
        seat: Seat,
    ) -> Result<(), InputError> {
        if self.is_under_way()
            || self.of(Zone::Hand).len() > FIRST_HAND
            || self.of(Zone::Deck).len() <= FIRST_HAND
        {
            let cause = format!(
                "in the mulligan, seat {seat} has just its deck, a first hand and what it has put back"
            );
            return Err(described.error("phase", cause));
        }
        Ok(())
    }
}

impl Slot {
    pub(super) fn key(self) -> &'static str {
        SLOTS[self as usize]
    }
}
