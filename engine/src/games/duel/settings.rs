//! The duel's settings.

use std::sync::Arc;

use super::Cards;
use super::cards::{CENTRAL, STARTER, SUPPLEMENT};
use super::position::Position;
use super::state::{MAX_HAND, PLAYERS};
use crate::deckbuilding::{Holdings, MAX_OWNED, Wares, read_deck};
use crate::input::check_name;
use crate::{CardSet, InputError, Seat, Setting, Sheet};

pub(super) const MAX_HEALTH: i32 = 1_000_000;

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("name", "what replays and play call the player, in place of the bot's name").per_seat(),
    Setting::new("health", "at the start").per_seat(),
    Setting::new("hand_size", "cards drawn for each turn").per_seat(),
    Setting::new("deck", "the starters, as in `8 Serf, 2 Squire`; unshuffled, the last is drawn first").per_seat(),
    Setting::new("central_deck", "a list, as in `4 Archer, 2 Knight`; or `by-copies`, each card's `copies`"),
    Setting::new("supplements", "the piles beside the row, as in `10 Levy`; may be empty"),
    Setting::new("row_size", "central cards that lie face up"),
    Setting::new("spend_last_coin", "`false` makes a buy leave at least 1 money"),
    Setting::new("cleanup", "where a turn's cards go: `discard`, or back into the `deck`"),
    Setting::new("ends_when", "the cards run out at `row-empty`, or already at `deck-empty`"),
    Setting::new("shuffle_starters", "`true` shuffles the starters before the first hand"),
    Setting::new("finish_round", "`true` ends a game only after seat 2's turn"),
    Setting::new("cards", "`cards.NAME.KEY` changes a card; a new NAME adds one"),
    Setting::POSITION,
];

/// The checked settings of the duel.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) cards: Arc<Cards>,
    pub(crate) seats: [SeatSettings; PLAYERS],
    pub(crate) wares: Wares,
    pub(crate) max_turns: u32,
    /// The money that a buy must leave.
    pub(crate) reserve: u32,
    pub(crate) cleans_up_to_deck: bool,
    pub(crate) ends_with_deck: bool,
    pub(crate) finishes_round: bool,
    pub(crate) position: Option<Arc<Position>>,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatSettings {
    pub(crate) name: Option<String>,
    pub(crate) health: i32,
    pub(crate) hand_size: usize,
    pub(crate) starters: Holdings,
}

/// What a bot needs of the rules, if it is to play as it was meant to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// It plays under any.
    #[default]
    Nothing,
    /// A card that scraps.
    Scrapping,
}

impl SeatSettings {
    fn read(sheet: &Sheet, seat: Seat, cards: &Cards) -> Result<SeatSettings, InputError> {
        let value = sheet.of_seat(seat, "name")?;
        let name = Some(value.text()?).filter(|name| !name.is_empty());
        name.map(check_name).transpose().map_err(|error| error.at(value.place()))?;

        let mut deck = read_deck("deck", sheet.of_seat(seat, "deck")?, &cards.catalogue)?;
        deck.reverse();
        let mut starters = Holdings::new(&deck);
        if !sheet.get("shuffle_starters")?.flag()? {
            starters.deck.stack_pile();
        }
        Ok(SeatSettings {
            name: name.map(str::to_owned),
            health: sheet.of_seat(seat, "health")?.integer(1..=MAX_HEALTH)?,
            hand_size: sheet.of_seat(seat, "hand_size")?.integer(1..=MAX_HAND)?,
            starters,
        })
    }
}

impl Settings {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let mut cards = Cards::read(sheet)?;
        let seat = |seat| SeatSettings::read(sheet, seat, &cards);
        let seats = [seat(Seat::FIRST)?, seat(Seat::FIRST.next(PLAYERS))?];
        let wares = Wares::read(
            sheet,
            ["central_deck", "supplements"],
            MAX_OWNED,
            &cards.by_copies,
            &cards.catalogue,
        )?;
        for seat in &seats {
            let settings = "`deck`, `supplements` or the central deck";
            wares.check_size(seat.starters.owned.total() as usize, settings)?;
        }

        let starters = seats.iter().flat_map(|seat| seat.starters.owned.kinds().iter());
        cards.catalogue.set_kind(STARTER, starters.collect());
        cards.catalogue.set_kind(CENTRAL, wares.deck.iter().copied().collect());
        cards.catalogue.set_kind(SUPPLEMENT, *wares.piles.kinds());

        let cleanups = [("discard", false), ("deck", true)];
        let ends = [("row-empty", false), ("deck-empty", true)];
        let settings = Settings {
            cards: Arc::new(cards),
            seats,
            wares,
            max_turns: sheet.max_turns(),
            reserve: u32::from(!sheet.get("spend_last_coin")?.flag()?),
            cleans_up_to_deck: sheet.get("cleanup")?.choice("cleanup", &cleanups)?,
            ends_with_deck: sheet.get("ends_when")?.choice("ending", &ends)?,
            finishes_round: sheet.get("finish_round")?.flag()?,
            position: None,
        };
        let position = sheet.position()?.map(|it| Position::read(&it, &settings)).transpose()?;
        Ok(Settings { position: position.map(Arc::new), ..settings })
    }

    /// The cards that are in some deck or pile.
    pub(crate) fn cards_in_game(&self) -> CardSet {
        self.wares.kinds().narrow() | self.cards.catalogue.kind(STARTER).unwrap_or_default()
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let (cards, in_game) = (self.cards(), self.cards_in_game());
        let mut warnings = Vec::new();
        if in_game.iter().all(|card| cards.attack(card) == 0) {
            warnings.push(
                "no card has attack, so a game is unfinished unless the central cards are all \
                 bought; give some card an `attack`"
                    .to_owned(),
            );
        }
        warnings.extend(cards.catalogue.unused_custom_cards(in_game.into()));
        warnings
    }
}
