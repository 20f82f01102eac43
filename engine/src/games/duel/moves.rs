//! The questions that the duel asks, and the moves that answer them.

use super::Cards;
use crate::games::decision::decisions;
use crate::{Card, Origin};

decisions! {
    /// What a player is asked.
    pub enum Decision {
        /// What to do next in the turn. In a tournament the hand has been played and the attack
        /// made, so that only buying is left.
        Buy = "buy",
        /// A card to scrap, or none, for the custom card just played.
        Scrap = "scrap",
    }
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Plays the whole hand, if no card in it scraps.
    PlayAll,
    /// Plays one card.
    Play(Card),
    /// Takes all the attack gathered from the opponent's health.
    Attack,
    /// Buys the leftmost copy in the row, or else a supplement.
    Buy(Card),
    /// Ends the turn.
    EndTurn,
    /// Scraps a card.
    Scrap(Card, Origin),
    /// Scraps no more.
    Pass,
}

impl Move {
    pub(crate) fn words(self, cards: &Cards) -> String {
        match self {
            Move::PlayAll => "play all".to_owned(),
            Move::Play(card) => format!("play {}", cards.name(card)),
            Move::Attack => "attack".to_owned(),
            Move::Buy(card) => format!("buy {}", cards.name(card)),
            Move::EndTurn => "end turn".to_owned(),
            Move::Scrap(card, origin) => {
                format!("scrap {} from {}", cards.name(card), origin.name())
            }
            Move::Pass => "pass".to_owned(),
        }
    }
}
