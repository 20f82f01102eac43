//! Dominion's settings.

use std::sync::Arc;

use super::Cards;
use super::cards::kingdom::{KINGDOM_SIZE, RECOMMENDED, read_listed};
use super::position::Position;
use super::state::{HAND_SIZE, MAX_CARDS_IN_GAME};
use crate::{BySeat, Card, CardSet, InputError, Seat, Setting, Sheet, Value};

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("kingdom", "`random`, a recommended kingdom, or up to ten cards with commas"),
    Setting::new("opening", "coins in the first two hands: `random`, `5/2`, `4/3`, `3/4` or `2/5`")
        .per_seat(),
    Setting::new("cards", "`cards.NAME.KEY` changes a card; a new NAME adds one"),
    Setting::POSITION,
];

/// The checked settings of Dominion.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) cards: Arc<Cards>,
    pub(crate) players: usize,
    pub(crate) max_turns: u32,
    pub(crate) listed: CardSet,
    pub(crate) first_hands: BySeat<Option<[Card; HAND_SIZE]>>,
    pub(crate) position: Option<Arc<Position>>,
}

impl Settings {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let cards = Cards::read(sheet)?;
        let mut listed = read_listed(sheet.get("kingdom")?, &cards)?;
        let position = sheet.position()?.map(|it| Position::read(&it, &cards, &mut listed));
        let position = position.transpose()?.map(Arc::new);
        let mut first_hands = BySeat::default();
        for seat in Seat::all(sheet.players()) {
            first_hands[seat] = first_hand(sheet.of_seat(seat, "opening")?, &cards)?;
            if first_hands[seat].is_some() && position.is_some() {
                let error = sheet.of_seat(seat, "opening")?.error("a position has no opening");
                return Err(error.with_help("give the seat's `hand` and `draw_pile`"));
            }
        }
        let (players, max_turns) = (sheet.players(), sheet.max_turns());
        Ok(Settings { cards: Arc::new(cards), players, max_turns, listed, first_hands, position })
    }

    /// The kingdom cards that are in every deal of a match-up whose bots name `wanted`.
    pub(crate) fn fixed_kingdom(&self, wanted: CardSet) -> CardSet {
        if self.listed.len() == KINGDOM_SIZE {
            return self.listed;
        }
        ((self.listed | self.cards.custom | wanted) & self.cards.catalogue.all()) - self.cards.basic
    }

    /// Refuses a supply so large that one deck could not hold it.
    pub(crate) fn check_size(&self, fixed: CardSet, missing: usize) -> Result<(), InputError> {
        let pile = |card| usize::from(self.cards.facts[card].pile);
        let present = fixed | self.cards.basic;
        let mut others: Vec<usize> =
            (self.cards.catalogue.all() - present).iter().map(pile).collect();
        others.sort_unstable();
        let most =
            present.iter().map(pile).chain(others.into_iter().rev().take(missing)).sum::<usize>()
                + self.players * self.cards.starting_deck.len();
        if most > MAX_CARDS_IN_GAME {
            let cause =
                format!("a game could have {most} cards, past the limit of {MAX_CARDS_IN_GAME}");
            return Err(InputError::new(cause).with_help("make some `pile` or `start` smaller"));
        }
        Ok(())
    }
}

fn first_hand(value: &Value, cards: &Cards) -> Result<Option<[Card; HAND_SIZE]>, InputError> {
    let splits =
        [("random", None), ("5/2", Some(5)), ("4/3", Some(4)), ("3/4", Some(3)), ("2/5", Some(2))];
    let Some(coins) = value.choice("opening", &splits)? else { return Ok(None) };
    let paying =
        |money| cards.starting_deck.iter().copied().filter(move |&c| cards.money(c) == money);
    let is_usual = |money, copies| {
        paying(money).count() == copies && paying(money).collect::<CardSet>().len() == 1
    };
    if cards.starting_deck.len() != 10 || !is_usual(1, 7) || !is_usual(0, 3) {
        return Err(value
            .error("a forced opening needs a starting deck of 7 cards that pay 1, and 3 that pay nothing")
            .with_help("use `random`, or leave the starting deck as it is"));
    }
    let mut hand = paying(1).take(coins).chain(paying(0));
    Ok(Some(std::array::from_fn(|_| hand.next().expect("a hand of 2 coins has 3 other cards"))))
}

/// For the built-in bots.
pub trait SettingsExt {
    /// The piles that are in every deal of a bot that names `wanted`.
    fn certain_piles(&self, wanted: CardSet) -> CardSet;
}

impl SettingsExt for Settings {
    fn certain_piles(&self, wanted: CardSet) -> CardSet {
        self.fixed_kingdom(wanted) | self.cards.basic
    }
}

/// The recommended kingdoms, each with its cards.
pub fn recommended_kingdoms() -> Vec<(&'static str, &'static str)> {
    RECOMMENDED.to_vec()
}
