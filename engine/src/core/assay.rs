//! What a game offers to an assay, the experiment that measures what each card is worth. None of it
//! is on the path of an ordinary game.

use crate::{Fault, Game, InputError, Seat};

/// The name of the card that does nothing, which stands in for another in a deck.
pub const BLANK: &str = "(blank)";

/// A card that can be measured.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Specimen {
    /// The game's own number for it under these rules.
    pub id: usize,
    /// Its name, as events give it.
    pub name: String,
    /// Its price, unless that is in several currencies.
    pub cost: Option<u32>,
    /// Whether a seat can start with it.
    pub can_be_given: bool,
    /// Whether a seat can choose to pay that price.
    pub is_for_sale: bool,
    /// Whether it is in a starting deck.
    pub is_starter: bool,
}

/// One side of the experiment on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    /// The seat starts with one copy.
    Gift,
    /// The seat may never acquire it.
    Ban,
}

/// A card, by its [`id`](Specimen::id), and the seat that is given it or denied it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treatment {
    /// The card.
    pub card: usize,
    /// The seat.
    pub seat: Seat,
}

/// How the players of a game come by their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// By moves that name them. A ban then changes only the games in which the card was chosen.
    Chosen,
    /// By luck too, so that a ban must [`intercept`](Assayable::intercept) them.
    Dealt,
    /// They bring them, so that both arms are decks with [blanks](Assayable::blanked).
    Brought,
}

/// A game whose cards can be given and banned. Each [`Supply`] needs only some of the functions.
pub trait Assayable: Game {
    /// How its players come by their cards.
    const SUPPLY: Supply;

    /// Every card that can be in a game of bots which bring `entry`.
    fn specimens(settings: &Self::Settings, entry: &Self::Entry) -> Vec<Specimen>;

    /// The settings under which a seat starts with a gift, unless [`endow`](Assayable::endow) gives it.
    fn gifted(_: &Self::Settings, _gift: Treatment) -> Result<Option<Self::Settings>, InputError> {
        Ok(None)
    }

    /// Hands over a gift before the first move.
    fn endow(_: &mut Self::State, _gift: Treatment) {}

    /// The deck with a blank in the place of one copy of a card, or for a ban of all.
    fn blanked(_: &Self::Settings, entry: &Self::Entry, _card: usize, _: Arm) -> Self::Entry {
        entry.clone()
    }

    /// Tells `note` of each card that a move gets for the view's seat.
    fn acquisitions(_: &Self::View<'_>, _: Self::Move, _note: impl FnMut(usize)) {}

    /// The view's position with a card no longer on offer, for a bot to choose again in.
    fn withholding(view: &Self::View<'_>, card: usize) -> Self::State;

    /// Has `apply` make one move, and keeps a banned card from reaching its seat by it.
    fn intercept(
        state: &mut Self::State,
        _ban: Treatment,
        _: Self::Move,
        apply: impl FnOnce(&mut Self::State) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        apply(state)
    }
}
