//! The questions of the game, the moves that answer them, and their words.

use std::fmt;

use super::{Bundle, Corner, Edge, Hex, Offer, Resource};
use crate::Seat;
use crate::games::decision::decisions;

decisions! {
    /// What a player is being asked.
    pub enum Decision {
        /// Where to put a free settlement, in the set-up.
        OpeningSettlement = "opening_settlement",
        /// Where to put that settlement's road.
        OpeningRoad = "opening_road",
        /// Whether to roll, or first to play a development card.
        Roll = "roll",
        /// What to build, trade or play after the roll, or whether to end the turn.
        Act = "act",
        /// Which card to discard next, after a 7.
        Discard = "discard",
        /// Where to move the robber, and whom to rob.
        Robber = "robber",
        /// Where to put a road of Road Building.
        FreeRoad = "free_road",
        /// Whether to accept an offer.
        Answer = "answer",
        /// With which of those who accepted to trade.
        Partner = "partner",
    }
}

/// One answer to one [`Decision`]. It prints as its words, such as `road 18-23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
// As one aligned word a move is listed and returned in one instruction.
#[repr(align(4))]
pub enum Move {
    /// Rolls the dice.
    Roll,
    /// Ends the turn.
    EndTurn,
    /// Builds a road, or places a free one.
    Road(Edge),
    /// Builds a settlement, or places a free one.
    Settle(Corner),
    /// Makes a settlement a city.
    City(Corner),
    /// Buys a development card.
    BuyDevelopment,
    /// Plays a Knight.
    Knight,
    /// Plays Road Building.
    RoadBuilding,
    /// Plays Year of Plenty for these cards.
    YearOfPlenty(Bundle),
    /// Plays Monopoly on this resource.
    Monopoly(Resource),
    /// Gives the bank the first resource, at the player's best rate, for one of the second.
    Exchange(Resource, Resource),
    /// Puts a trade to the other players.
    Offer(Offer),
    /// Accepts an offer.
    Accept,
    /// Declines an offer.
    Decline,
    /// Trades with one of those who accepted.
    TradeWith(Seat),
    /// Discards one card.
    Discard(Resource),
    /// Moves the robber, and robs a seat if there is one to rob.
    Robber(Hex, Option<Seat>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Roll => write!(f, "roll"),
            Move::EndTurn => write!(f, "end turn"),
            Move::Road(edge) => write!(f, "road {edge}"),
            Move::Settle(corner) => write!(f, "settle {corner}"),
            Move::City(corner) => write!(f, "city {corner}"),
            Move::BuyDevelopment => write!(f, "buy development card"),
            Move::Knight => write!(f, "play Knight"),
            Move::RoadBuilding => write!(f, "play Road Building"),
            Move::YearOfPlenty(cards) => write!(f, "play Year of Plenty {cards}"),
            Move::Monopoly(resource) => write!(f, "play Monopoly {resource}"),
            Move::Exchange(give, take) => write!(f, "exchange {give} for {take}"),
            Move::Offer(offer) => write!(f, "offer {offer}"),
            Move::Accept => write!(f, "accept"),
            Move::Decline => write!(f, "decline"),
            Move::TradeWith(seat) => write!(f, "trade with seat {seat}"),
            Move::Discard(resource) => write!(f, "discard {resource}"),
            Move::Robber(hex, None) => write!(f, "robber {hex}"),
            Move::Robber(hex, Some(victim)) => write!(f, "robber {hex} rob seat {victim}"),
        }
    }
}

/// Typed words as a move would print them: resources by their printed names, and two resources or
/// the two ends of an edge in order.
pub(crate) fn respell(typed: &str) -> String {
    let mut words: Vec<String> = typed.split_whitespace().map(respell_word).collect();
    for second in 1..words.len() {
        let pair = Resource::named(&words[second - 1]).zip(Resource::named(&words[second]));
        if pair.is_some_and(|(first, second)| first > second) {
            words.swap(second - 1, second);
        }
    }
    words.join(" ")
}

fn respell_word(word: &str) -> String {
    let ends = || {
        let (one, other) = word.split_once('-')?;
        let (one, other): (u8, u8) = (one.parse().ok()?, other.parse().ok()?);
        Some(format!("{}-{}", one.min(other), one.max(other)))
    };
    let resource = Resource::named(word).map(|resource| resource.name().to_owned());
    resource.or_else(ends).unwrap_or_else(|| word.to_owned())
}
