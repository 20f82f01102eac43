//! A draw as an event, whose card only the one who draws may see.

use super::{Card, Catalogue, Drawn};
use crate::{Narration, Seat};

/// What a seat saw of one step of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Shuffle,
    Card(Card),
    FaceDown,
}

impl From<Drawn> for Draw {
    #[inline]
    fn from(drawn: Drawn) -> Draw {
        match drawn {
            Drawn::Shuffle => Draw::Shuffle,
            Drawn::Card(card) => Draw::Card(card),
        }
    }
}

impl Draw {
    /// What `watcher` saw, if it was `drawer` who drew.
    pub(crate) fn seen_by(self, watcher: Seat, drawer: Seat) -> Draw {
        match self {
            Draw::Card(_) if watcher != drawer => Draw::FaceDown,
            _ => self,
        }
    }

    pub(crate) fn narrate(self, drawer: Seat, catalogue: &Catalogue) -> Narration {
        let draws = |name| Narration::of(drawer, "draw", "draws {}").with_items([name]);
        match self {
            Draw::Shuffle => Narration::of(drawer, "shuffle", "shuffles"),
            Draw::Card(card) => draws(catalogue.name(card)),
            Draw::FaceDown => draws("a card"),
        }
    }
}
