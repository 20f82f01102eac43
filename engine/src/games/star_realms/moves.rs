//! The questions that Star Realms asks, and the moves that answer them.

use super::{Cards, Destination, Side, Timing};
use crate::games::decision::decisions;
use crate::{Card, Origin, Seat};

decisions! {
    /// What a player is asked. A choice of several cards is asked one card at a time.
    pub enum Decision {
        /// What to do next in the main phase: play, use, scrap, buy, attack or end the turn.
        Main = "main",
        /// A side of an ability's `|`, or neither; or whether to do what it `may`.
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
        /// A card that must be discarded, as the turn begins or for an ability.
        Discard = "discard",
        /// A card to discard for a new one (Recycling Station) or for another reward, or none.
        Cycle = "cycle",
        /// The card that must be taken without paying (Blob Carrier).
        FreeShip = "free_ship",
        /// The opponent who must discard.
        Opponent = "opponent",
        /// A card in the hand or the discard pile that must be scrapped (Unity Station).
        MustScrapOwn = "must_scrap_own",
        /// A card in the trade row that must be scrapped (Pulverizer).
        MustScrapRow = "must_scrap_row",
        /// The card that must be fetched from the discard pile (Repair Mech).
        Recall = "recall",
        /// A base of any player to return to its owner's hand, or none (Mega Mech).
        ReturnBase = "return_base",
        /// A base of one's own to discard from play, or none (Bombardment).
        GiveUpBase = "give_up_base",
        /// The base that must be copied (Stealth Tower).
        CopyBase = "copy_base",
        /// The faction that a ship takes (Merc Cruiser).
        Faction = "faction",
        /// One of the cards just drawn, which must go back on top (Warp Jump).
        PutBack = "put_back",
        /// The one of the cards just shown that stays in the hand (Convert).
        Keep = "keep",
        /// A gambit to turn face up before the first turn, or none.
        Reveal = "reveal",
    }
}

impl Decision {
    /// Whether [`Move::Pass`] answers it.
    #[inline]
    pub fn may_pass(self) -> bool {
        use Decision::*;
        matches!(
            self,
            Or | ScrapOwn | ScrapRow | DestroyBase | Cycle | ReturnBase | GiveUpBase | Reveal
        )
    }

    /// The move that answers with `card`, where one of the [`options`](super::View::options) is a
    /// whole answer.
    #[inline]
    pub fn with(self, card: Card) -> Option<Move> {
        match self {
            Decision::MustScrap => Some(Move::ScrapOwn(card, Origin::Hand)),
            Decision::ScrapRow | Decision::MustScrapRow => Some(Move::ScrapRow(card)),
            Decision::CopyShip | Decision::CopyBase => Some(Move::Copy(card)),
            Decision::Discard | Decision::Cycle => Some(Move::Discard(card)),
            Decision::FreeShip => Some(Move::Take(card)),
            Decision::Recall => Some(Move::Recall(card)),
            Decision::GiveUpBase => Some(Move::GiveUp(card)),
            Decision::PutBack => Some(Move::PutBack(card)),
            Decision::Keep => Some(Move::Keep(card)),
            Decision::Reveal => Some(Move::Reveal(card)),
            _ => None,
        }
    }
}

/// A card in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// Uses the primary ability of a base, or of the base that it copies.
    Use(Card),
    /// Uses an ally ability that is unlocked.
    UseAlly(Piece),
    /// Scraps a card in play, for its scrap ability.
    Scrap(Piece),
    /// Buys a card for the discard pile.
    Buy(Card),
    /// Buys a card for the top of the deck.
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
    /// Copies a ship or a base.
    Copy(Card),
    /// Discards a card from the hand.
    Discard(Card),
    /// Takes a card without paying.
    Take(Card),
    /// Names the opponent who must discard.
    Target(Seat),
    /// Declines, or stops choosing.
    Pass,
    /// Uses the ally ability of a card's second faction.
    UseSecondAlly(Piece),
    /// Uses a double ally ability.
    UseDoubleAlly(Piece),
    /// Buys a card for the hand, or straight into play.
    BuyTo(Card, Destination),
    /// Takes a card without paying, to another place than the ability says.
    TakeTo(Card, Destination),
    /// Turns a gambit face up, or completes a mission.
    Reveal(Card),
    /// Fetches a card from the discard pile.
    Recall(Card),
    /// Returns a seat's base to its hand.
    Return(Seat, Card),
    /// Discards a base of one's own from play.
    GiveUp(Card),
    /// Gives a ship one of the game's factions, by its number.
    Join(u8),
    /// Puts a card that was just drawn back on top of the deck.
    PutBack(Card),
    /// Keeps a card that was just shown.
    Keep(Card),
}

impl Move {
    /// The move that takes up one of a card's abilities.
    #[inline]
    pub fn using(piece: Piece, timing: Timing) -> Move {
        match timing {
            Timing::Primary => Move::Use(piece.card),
            Timing::Ally => Move::UseAlly(piece),
            Timing::SecondAlly => Move::UseSecondAlly(piece),
            Timing::DoubleAlly => Move::UseDoubleAlly(piece),
            Timing::Scrap => Move::Scrap(piece),
        }
    }

    /// The move that buys a card for this place.
    #[inline]
    pub fn buying(card: Card, to: Destination) -> Move {
        match to {
            Destination::Discards => Move::Buy(card),
            Destination::Top => Move::BuyToTop(card),
            _ => Move::BuyTo(card, to),
        }
    }

    /// The card that it buys or takes.
    #[inline]
    pub fn acquired(self) -> Option<Card> {
        use Move::*;
        match self {
            Buy(card) | BuyToTop(card) | BuyTo(card, _) | Take(card) | TakeTo(card, _) => {
                Some(card)
            }
            _ => None,
        }
    }

    /// The card that it names, in answer to an ability.
    #[inline]
    pub(crate) fn card(self) -> Option<Card> {
        use Move::*;
        match self {
            ScrapOwn(card, _) | ScrapRow(card) | Copy(card) | Discard(card) | Take(card) => {
                Some(card)
            }
            TakeTo(card, _) | Destroy(_, card) | Return(_, card) | Recall(card) => Some(card),
            GiveUp(card) | PutBack(card) | Keep(card) | Reveal(card) => Some(card),
            _ => None,
        }
    }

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
                format!("choose {}", written.map_or("a side", |side| &side.text))
            }
            Move::ScrapOwn(card, origin) => format!("scrap {} from {}", name(card), origin.name()),
            Move::ScrapRow(card) => format!("scrap {} from row", name(card)),
            Move::Destroy(seat, base) => format!("destroy {} of seat {seat}", name(base)),
            Move::Copy(card) => format!("copy {}", name(card)),
            Move::Discard(card) => format!("discard {}", name(card)),
            Move::Take(card) => format!("take {}", name(card)),
            Move::Target(seat) => format!("target seat {seat}"),
            Move::Pass => "pass".to_owned(),
            Move::UseSecondAlly(piece) => format!("second ally {}", piece.name(cards)),
            Move::UseDoubleAlly(piece) => format!("double ally {}", piece.name(cards)),
            Move::BuyTo(card, to) => format!("buy {} to {}", name(card), to.name()),
            Move::TakeTo(card, to) => format!("take {} to {}", name(card), to.name()),
            Move::Reveal(card) => format!("reveal {}", name(card)),
            Move::Recall(card) => format!("recall {}", name(card)),
            Move::Return(seat, base) => format!("return {} of seat {seat}", name(base)),
            Move::GiveUp(base) => format!("give up {}", name(base)),
            Move::Join(faction) => {
                format!("join {}", cards.factions.get(usize::from(faction)).unwrap_or(&"a faction"))
            }
            Move::PutBack(card) => format!("put back {}", name(card)),
            Move::Keep(card) => format!("keep {}", name(card)),
        }
    }
}
