//! The settings of Star Realms.

use std::sync::Arc;

use super::cards::library::MAX_TRADE_DECK;
use super::cards::{CardsExt, STARTER, Type};
use super::position::Position;
use super::rules::secrets::SECRET_TYPES;
use super::state::{MAX_DEALT, MAX_DUE};
use super::{Cards, Timing};
use crate::deckbuilding::{Holdings, MAX_OWNED, Wares, read_deck};
use crate::input::names::same_name;
use crate::{Card, InputError, Seat, Setting, Sheet, Value, WideSet};

const MAX_AUTHORITY: i32 = 1_000_000;
const MAX_HAND: usize = 60;
/// How many of each of the [`SECRET_TYPES`] a seat is dealt.
pub(crate) const SECRET_KEYS: [&str; 2] = ["gambits", "missions"];

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("sets", "whose cards are in the game: `core`, other sets with commas, `all`, or `none` for only your own"),
    Setting::new("authority", "at the start").per_seat(),
    Setting::new("deck", "the starting deck, as in `8 Scout, 2 Viper`").per_seat(),
    Setting::new("first_hand", "a number of cards; or `standard`: 3 and 5, or 3, 4, 5 and 5").per_seat(),
    Setting::new("hand_size", "cards drawn at the end of a turn").per_seat(),
    Setting::new("gambits", "dealt to each player, in a game that has them").per_seat(),
    Setting::new("missions", "the same; completing them all wins").per_seat(),
    Setting::new("trade_deck", "a list, as in `6 Cutter, 4 Ram`; or `by-copies`, each card's `copies`"),
    Setting::new("piles", "beside the row, as in `10 Explorer`; a scrapped card returns to its pile"),
    Setting::new("row_size", "cards in the trade row"),
    Setting::new("factions", "the names of your own, with commas"),
    Setting::new("cards", "`cards.NAME.KEY` changes a card; a new NAME adds one"),
    Setting::new("expansions", "`expansions.SET.NAME.KEY` defines a card of a set, which may be one's own"),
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
    /// By [`SECRET_KEYS`].
    pub(crate) secrets: [usize; 2],
    /// A hero or a gambit that starts in play, for an assay.
    pub(crate) gift: Option<Card>,
}

/// Refuses the first of the cards that a setting `lists` whose type does not fit there.
fn allow_only(
    (value, lists): (&Value, impl IntoIterator<Item = Card>),
    fits: fn(Type) -> bool,
    cards: &Cards,
) -> Result<(), InputError> {
    let Some(card) = lists.into_iter().find(|&card| !fits(cards.facts[card].kind)) else {
        return Ok(());
    };
    let kind = cards.facts[card].kind.name();
    Err(value.error(format!("{} has the type {kind}, and cannot be here", cards.name(card))))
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
        allow_only((sheet.of_seat(seat, "deck")?, deck.iter().copied()), Type::is_shuffled, cards)?;
        let dealt = |pile: usize, all: &[Card]| {
            let wanted = sheet.of_seat(seat, SECRET_KEYS[pile])?.integer(0..=MAX_DEALT)?;
            Ok(if all.is_empty() { 0 } else { wanted })
        };
        let secrets = [dealt(0, &cards.gambits)?, dealt(1, &cards.missions)?];
        let starters = Holdings::new(&deck);
        Ok(SeatSettings { authority, first_hand, hand_size, starters, secrets, gift: None })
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
        let mut cards = Cards::read(sheet)?;
        let seats = Seat::all(sheet.players()).map(|seat| SeatSettings::read(sheet, seat, &cards));
        let seats: Vec<SeatSettings> = seats.collect::<Result<_, _>>()?;
        check_secrets(sheet, &seats, &cards)?;
        let mut wares = read_wares(sheet, &cards)?;
        // Starters of a pile's kind can pass to another player, by way of that pile.
        let in_piles = |seat: &SeatSettings| seat.starters.owned.among(*wares.piles.kinds());
        let passed_on: u32 = seats.iter().map(in_piles).sum();
        let starters = seats.iter().map(|it| it.starters.owned.total() - in_piles(it) + passed_on);
        let most = starters.max().unwrap_or(0) as usize;
        wares.is_rationed = wares.check_size(most, "").is_err();
        wares.check_size(most, "`deck` or `piles`")?;
        cards.is_plain &= !wares.is_rationed;

        let (cards, max_turns) = (Arc::new(cards), sheet.max_turns());
        let settings = Settings { cards, seats, wares, max_turns, position: None };
        let position = sheet.position()?.map(|it| Position::read(&it, &settings)).transpose()?;
        Ok(Settings { position: position.map(Arc::new), ..settings })
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let cards = self.cards();
        let dealt = WideSet::from_iter(cards.gambits.iter().chain(&cards.missions).copied());
        let in_game = self.wares.kinds() | cards.all_of_kind(STARTER) | dealt;
        let gives_combat = |card| Timing::ALL.iter().any(|&at| cards.gist(card, at).combat > 0);
        let has_missions = self.seats.iter().any(|seat| seat.secrets[1] > 0);
        let endless = (!has_missions && !in_game.iter().any(gives_combat)).then(|| {
            "no card gives combat, so every game will be unfinished; give some card `combat`".into()
        });
        let unused = cards.catalogue.unused_custom_cards(in_game);
        let rivals = cards.rival_rights().map(|[one, other]| {
            format!(
                "a card that fits both `{one}` and `{other}` spends the right that fits fewer \
                 cards, though its player might rather keep that one"
            )
        });
        let all = endless.into_iter().chain(unused).chain(rivals);
        all.chain(cards.warnings.iter().cloned()).collect()
    }

    /// The parts of the trade deck's events that may come to wait for one player.
    pub(crate) fn most_due(&self) -> usize {
        most_due(&self.wares, self.cards())
    }
}

fn most_due(wares: &Wares, cards: &Cards) -> usize {
    let events = wares.deck.iter().filter(|&&card| cards.events.contains(card));
    events.map(|&event| cards.parts_that_wait(event).count()).sum()
}

fn read_wares(sheet: &Sheet, cards: &Cards) -> Result<Wares, InputError> {
    let keys = ["trade_deck", "piles"];
    let mut wares = Wares::read(sheet, keys, MAX_TRADE_DECK, &cards.by_copies, &cards.catalogue)?;
    let (deck, piles) = (sheet.get(keys[0])?, sheet.get(keys[1])?);
    if wares.deck.len() > MAX_TRADE_DECK {
        let cause = format!(
            "the trade deck has {} cards, past the limit of {MAX_TRADE_DECK}",
            wares.deck.len()
        );
        return Err(InputError::new(cause).with_help("give the cards fewer `copies`"));
    }
    allow_only((deck, wares.deck.iter().copied()), |it| !SECRET_TYPES.contains(&it), cards)?;
    allow_only((piles, wares.piles.kinds().iter()), Type::is_shuffled, cards)?;
    if let Some(&card) = wares.deck.iter().find(|&&card| wares.piles.kinds().contains(card)) {
        let cause = format!("{} is both in a pile and in the trade deck", cards.name(card));
        return Err(piles.error(cause).with_help("set its `copies` to 0"));
    }
    wares.hold_back(cards.events);
    if wares.held_back.1 == wares.deck.len() {
        return Err(InputError::new("the trade deck has only events")
            .with_help("add a set with ships to `sets`"));
    }
    if most_due(&wares, cards) > MAX_DUE {
        let cause = format!(
            "the trade deck has more than {MAX_DUE} events that wait for the others' turns"
        );
        return Err(InputError::new(cause).with_help("give them fewer `copies`"));
    }
    Ok(wares)
}

/// Refuses to deal more gambits or missions than there are.
fn check_secrets(sheet: &Sheet, seats: &[SeatSettings], cards: &Cards) -> Result<(), InputError> {
    for (pile, all) in [&cards.gambits, &cards.missions].into_iter().enumerate() {
        let (key, there) = (SECRET_KEYS[pile], all.len());
        let wanted: usize = seats.iter().map(|seat| seat.secrets[pile]).sum();
        if there > MAX_OWNED {
            return Err(InputError::new(format!("the game has more than {MAX_OWNED} {key}")));
        }
        if wanted > there {
            let cause =
                format!("the players are to be dealt {wanted} {key}, and the game has {there}");
            return Err(InputError::new(cause)
                .at(sheet.get(key)?.place())
                .with_help(format!("lower `{key}`")));
        }
    }
    Ok(())
}
