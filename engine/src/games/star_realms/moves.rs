//! The questions that Star Realms asks, and the moves that answer them.

use super::{Cards, Side};
use crate::games::decision::decisions;
use crate::{Card, Origin, Seat};

decisions! {
    /// What a player is asked. A choice of several cards is asked one card at a time.
    pub enum Decision {
        /// What to do next in the main phase: play, use, scrap, buy, attack or end the turn.
        Main = "main",
        /// A side of an ability's `|`, or neither.
        Or = "or",
        /// A card in the hand or the discard pile to scrap, or none.
        ScrapOwn = "scrap_own",
        /// A card in the hand that must be scrapped (Machine Base).
        MustScrap = "must_scrap",
        /// A card in the trade row to scrap, or none.
        ScrapRow = "scrap_row",
        /// A base to destroy, or none.
        DestroyBase = "destroy_base",
        /// The ship that must be copied (Stealth Needle).
        CopyShip = "copy_ship",
        /// A card that must be discarded as the turn begins.
        Discard = "discard",
        /// A card to discard for a new one, or none (Recycling Station).
        Cycle = "cycle",
        /// The ship that must be taken without paying (Blob Carrier).
        FreeShip = "free_ship",
        /// The opponent who must discard.
        Opponent = "opponent",
    }
}

impl Decision {
    /// Whether [`Move::Pass`] answers it.
    #[inline]
    pub fn may_pass(self) -> bool {
        use Decision::*;
        matches!(self, Or | ScrapOwn | ScrapRow | DestroyBase | Cycle)
    }

    /// The move that answers with `card`, where one of the [`options`](super::View::options) is a
    /// whole answer.
    #[inline]
    pub fn with(self, card: Card) -> Option<Move> {
        match self {
            Decision::MustScrap => Some(Move::ScrapOwn(card, Origin::Hand)),
            Decision::ScrapRow => Some(Move::ScrapRow(card)),
            Decision::CopyShip => Some(Move::Copy(card)),
            Decision::Discard | Decision::Cycle => Some(Move::Discard(card)),
            Decision::FreeShip => Some(Move::Take(card)),
            _ => None,
        }
    }
}

/// A card in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(crate) card: Card,
    pub(crate) role: Card,
}

impl Piece {
    /// A card that copies no other.
    #[inline]
    pub fn of(card: Card) -> Piece {
        Piece { card, role: card }
    }

    /// The card itself.
    #[inline]
    pub fn card(self) -> Card {
        self.card
    }

    /// The card whose abilities it has: the one that it copies, or else itself.
    #[inline]
    pub fn role(self) -> Card {
        self.role
    }

    pub(crate) fn name(self, cards: &Cards) -> String {
        let [card, role] = [self.card, self.role].map(|card| cards.name(card));
        if self.card == self.role { card.to_owned() } else { format!("{card} as {role}") }
    }
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Plays a card from the hand.
    Play(Card),
    /// Plays a whole hand of two ships or more, if none of them draws or asks anything.
    PlayAll,
    /// Uses a base's primary ability.
    Use(Card),
    /// Uses an ally ability that is unlocked.
    UseAlly(Piece),
    /// Scraps a card in play, for its scrap ability.
    Scrap(Piece),
    /// Buys a card for the discard pile.
    Buy(Card),
    /// Buys a ship for the top of the deck.
    BuyToTop(Card),
    /// Spends combat equal to the defense of a seat's base.
    AttackBase(Seat, Card),
    /// Spends all the combat on a player, or as much as knocks them out.
    Attack(Seat),
    /// Spends 1 combat on a player, so that several opponents can share the rest.
    AttackForOne(Seat),
    /// Ends the turn.
    EndTurn,
    /// Takes a side of an ability's `|`.
    Choose(Side),
    /// Scraps a card that is not in play.
    ScrapOwn(Card, Origin),
    /// Scraps a card in the trade row.
    ScrapRow(Card),
    /// Destroys a seat's base by an ability.
    Destroy(Seat, Card),
    /// Copies a ship.
    Copy(Card),
    /// Discards a card from the hand.
    Discard(Card),
    /// Takes a ship without paying.
    Take(Card),
    /// Names the opponent who must discard.
    Target(Seat),
    /// Declines, or stops choosing.
    Pass,
}

impl Move {
    /// `asker` is the card whose ability is being resolved.
    pub(crate) fn words(self, cards: &Cards, asker: Option<Card>) -> String {
        let name = |card| cards.name(card);
        match self {
            Move::Play(card) => format!("play {}", name(card)),
            Move::PlayAll => "play all".to_owned(),
            Move::Use(card) => format!("use {}", name(card)),
            Move::UseAlly(piece) => format!("ally {}", piece.name(cards)),
            Move::Scrap(piece) => format!("scrap {}", piece.name(cards)),
            Move::Buy(card) => format!("buy {}", name(card)),
            Move::BuyToTop(card) => format!("buy {} to top", name(card)),
            Move::AttackBase(seat, base) => format!("attack {} of seat {seat}", name(base)),
            Move::Attack(seat) => format!("attack seat {seat}"),
            Move::AttackForOne(seat) => format!("attack seat {seat} for 1"),
            Move::EndTurn => "end turn".to_owned(),
            Move::Choose(side) => {
                let written = asker.and_then(|card| cards.side(card, side));
                format!("choose {}", written.map_or("a side", |(text, _)| text))
            }
            Move::ScrapOwn(card, origin) => format!("scrap {} from {}", name(card), origin.name()),
            Move::ScrapRow(card) => format!("scrap {} from row", name(card)),
            Move::Destroy(seat, base) => format!("destroy {} of seat {seat}", name(base)),
            Move::Copy(card) => format!("copy {}", name(card)),
            Move::Discard(card) => format!("discard {}", name(card)),
            Move::Take(card) => format!("take {}", name(card)),
            Move::Target(seat) => format!("target seat {seat}"),
            Move::Pass => "pass".to_owned(),
        }
    }
}
