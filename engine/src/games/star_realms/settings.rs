//! The settings of Star Realms.

use std::sync::Arc;

use super::cards::{CardsExt, STARTER};
use super::position::Position;
use super::{Cards, Timing};
use crate::deckbuilding::{Holdings, Wares, read_deck};
use crate::input::names::same_name;
use crate::{CardSet, InputError, Seat, Setting, Sheet};

const MAX_AUTHORITY: i32 = 1_000_000;
const MAX_HAND: usize = 60;

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("authority", "at the start").per_seat(),
    Setting::new("deck", "the starting deck, as in `8 Scout, 2 Viper`").per_seat(),
    Setting::new("first_hand", "a number of cards; or `standard`: 3 and 5, or 3, 4, 5 and 5").per_seat(),
    Setting::new("hand_size", "cards drawn at the end of a turn").per_seat(),
    Setting::new("trade_deck", "a list, as in `6 Cutter, 4 Ram`; or `by-copies`, each card's `copies`"),
    Setting::new("piles", "beside the row, as in `10 Explorer`; a scrapped card returns to its pile"),
    Setting::new("row_size", "cards in the trade row"),
    Setting::new("cards", "`cards.NAME.KEY` changes a card; a new NAME adds one"),
    Setting::POSITION,
];

/// The checked settings of Star Realms.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) cards: Arc<Cards>,
    pub(crate) seats: Vec<SeatSettings>,
    pub(crate) wares: Wares,
    pub(crate) max_turns: u32,
    pub(crate) position: Option<Arc<Position>>,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatSettings {
    pub(crate) authority: i32,
    pub(crate) first_hand: usize,
    pub(crate) hand_size: usize,
    pub(crate) starters: Holdings,
}

impl SeatSettings {
    fn read(sheet: &Sheet, seat: Seat, cards: &Cards) -> Result<SeatSettings, InputError> {
        let hand_size = sheet.of_seat(seat, "hand_size")?.integer(1..=MAX_HAND)?;
        let handicap = match (seat.index(), sheet.players()) {
            (0, _) => 2,
            (1, 3..) => 1,
            _ => 0,
        };
        let first_hand = sheet.of_seat(seat, "first_hand")?;
        let first_hand = match first_hand.text() {
            Ok(text) if same_name(text, "standard") => hand_size.saturating_sub(handicap).max(1),
            _ => first_hand.integer(1..=MAX_HAND).map_err(|e| e.with_help("or `standard`"))?,
        };
        let deck = read_deck("deck", sheet.of_seat(seat, "deck")?, &cards.catalogue)?;
        let authority = sheet.of_seat(seat, "authority")?.integer(1..=MAX_AUTHORITY)?;
        Ok(SeatSettings { authority, first_hand, hand_size, starters: Holdings::new(&deck) })
    }
}

impl Settings {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// The number of players.
    #[inline]
    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let cards = Cards::read(sheet)?;
        let seats = Seat::all(sheet.players()).map(|seat| SeatSettings::read(sheet, seat, &cards));
        let seats: Vec<SeatSettings> = seats.collect::<Result<_, _>>()?;
        let wares =
            Wares::read(sheet, ["trade_deck", "piles"], &cards.by_copies, &cards.catalogue)?;
        if let Some(&card) = wares.deck.iter().find(|&&card| wares.piles.kinds().contains(card)) {
            let cause = format!("{} is both in a pile and in the trade deck", cards.name(card));
            return Err(sheet.get("piles")?.error(cause).with_help("set its `copies` to 0"));
        }
        // Starters of a pile's kind can pass to another player, by way of that pile.
        let in_piles = |seat: &SeatSettings| seat.starters.owned.among(wares.piles.kinds());
        let passed_on: u32 = seats.iter().map(in_piles).sum();
        for seat in &seats {
            let starters = seat.starters.owned.total() - in_piles(seat) + passed_on;
            wares.check_size(starters as usize, "`deck`, `piles` or the trade deck")?;
        }

        let (cards, max_turns) = (Arc::new(cards), sheet.max_turns());
        let settings = Settings { cards, seats, wares, max_turns, position: None };
        let position = sheet.position()?.map(|it| Position::read(&it, &settings)).transpose()?;
        Ok(Settings { position: position.map(Arc::new), ..settings })
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let cards = self.cards();
        let in_game: CardSet = self.wares.kinds() | cards.of_kind(STARTER);
        let gives_combat = |card| Timing::ALL.iter().any(|&at| cards.gist(card, at).combat > 0);
        let endless = (!in_game.iter().any(gives_combat)).then(|| {
            "no card gives combat, so every game will be unfinished; give some card `combat`".into()
        });
        endless.into_iter().chain(cards.catalogue.unused_custom_cards(in_game)).collect()
    }
}
