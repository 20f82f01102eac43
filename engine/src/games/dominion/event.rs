//! What happens in a game of Dominion, and how to say it.

use super::{Cards, Destination};
use crate::deckbuilding::Visibility;
use crate::wording::counted;
use crate::{Card, CardSet, Measure, Narration, Seat};

const PROVINCES: &str = "Provinces gained";
const CURSES: &str = "Curses gained";
const ACTIONS: &str = "Actions played";
const TRASHED: &str = "cards trashed";
const SHUFFLES: &str = "shuffles";
pub(crate) const COUNTERS: &[&str] = &[PROVINCES, CURSES, ACTIONS, TRASHED, SHUFFLES];

const POINTS: &str = "points";
const COINS: &str = "coins to spend";
const DECK_SIZE: &str = "deck size";
pub(crate) const CURVES: &[&str] = &[POINTS, COINS, DECK_SIZE];

/// Something that happened. [`Game::narrate`](crate::Game::narrate) puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub(crate) Happening);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Kingdom(CardSet),
    TurnBegan {
        seat: Seat,
        turn: u32,
    },
    BuyingBegan {
        seat: Seat,
        coins: u32,
        buys: u32,
    },
    TurnEnded {
        seat: Seat,
        points: i32,
        deck_size: u32,
    },
    Shuffled(Seat),
    DiscardedDeck(Seat),
    /// The card is `None` once the event has been cut down for a seat that did not see it.
    Card {
        seat: Seat,
        deed: Deed,
        card: Option<Card>,
    },
}

/// What a player can do with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Draw,
    Play,
    PlayAgain,
    Buy,
    Gain(Destination),
    Trash,
    Discard(Visibility),
    Topdeck(Visibility),
    Show(Visibility),
    Block,
    SetAside,
    TakeInHand,
}

impl Deed {
    fn is_private(self) -> bool {
        use Visibility::Private;
        matches!(
            self,
            Deed::Draw | Deed::Discard(Private) | Deed::Topdeck(Private) | Deed::Show(Private)
        )
    }

    fn kind_and_words(self) -> (&'static str, &'static str) {
        match self {
            Deed::Draw => ("draw", "draws {}"),
            Deed::Play => ("play", "plays {}"),
            Deed::PlayAgain => ("play", "plays {} again"),
            Deed::Buy => ("buy", "buys {}"),
            Deed::Gain(Destination::Discards) => ("gain", "gains {}"),
            Deed::Gain(Destination::Hand) => ("gain", "gains {} to hand"),
            Deed::Gain(Destination::Deck) => ("gain", "gains {} onto the deck"),
            Deed::Trash => ("trash", "trashes {}"),
            Deed::Discard(_) => ("discard", "discards {}"),
            Deed::Topdeck(_) => ("topdeck", "puts {} on the deck"),
            Deed::Show(Visibility::Public) => ("reveal", "reveals {}"),
            Deed::Show(Visibility::Private) => ("look", "looks at {}"),
            Deed::Block => ("block", "blocks with {}"),
            Deed::SetAside => ("set_aside", "sets {} aside"),
            Deed::TakeInHand => ("take", "takes {} in hand"),
        }
    }
}

impl Event {
    pub(crate) fn seen_by(self, watcher: Seat) -> Event {
        match self.0 {
            Happening::Card { seat, deed, .. } if seat != watcher && deed.is_private() => {
                Event(Happening::Card { seat, deed, card: None })
            }
            _ => self,
        }
    }

    pub(crate) fn measure(self, cards: &Cards, record: &mut dyn FnMut(Measure<'_>)) {
        match self.0 {
            Happening::TurnBegan { seat, .. } => record(Measure::Turn(seat)),
            Happening::BuyingBegan { seat, coins, .. } => {
                record(Measure::Curve(seat, COINS, coins.into()))
            }
            Happening::TurnEnded { seat, points, deck_size } => {
                record(Measure::Curve(seat, POINTS, points.into()));
                record(Measure::Curve(seat, DECK_SIZE, deck_size.into()));
            }
            Happening::Shuffled(seat) => record(Measure::Count(seat, SHUFFLES, 1)),
            Happening::Card { seat, deed, card: Some(card) } => {
                let counter = match deed {
                    Deed::Buy | Deed::Gain(_) if cards.game_enders.contains(card) => {
                        Some(PROVINCES)
                    }
                    Deed::Buy | Deed::Gain(_) if cards.of_type("Curse").contains(card) => {
                        Some(CURSES)
                    }
                    Deed::Play | Deed::PlayAgain if cards.actions.contains(card) => Some(ACTIONS),
                    Deed::Trash => Some(TRASHED),
                    _ => None,
                };
                counter.into_iter().for_each(|counter| record(Measure::Count(seat, counter, 1)));
                match deed {
                    Deed::Buy => record(Measure::Bought(seat, cards.name(card))),
                    Deed::Gain(_) => record(Measure::Gained(seat, cards.name(card))),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    pub(crate) fn narrate(self, cards: &Cards) -> Narration {
        match self.0 {
            Happening::Kingdom(kingdom) => Narration::of_table("kingdom", "The kingdom is {}")
                .with_items(cards.catalogue.names(kingdom.iter())),
            Happening::TurnBegan { seat, turn } => {
                Narration::of(seat, "turn", format!("begins turn {turn}"))
            }
            Happening::BuyingBegan { seat, coins, buys } => {
                Narration::of(seat, "coins", format!("has ${coins} and {}", counted(buys, "Buy")))
            }
            Happening::TurnEnded { seat, points, deck_size } => Narration::of(
                seat,
                "clean_up",
                format!("cleans up, with {points} VP in {}", counted(deck_size, "card")),
            ),
            Happening::Shuffled(seat) => Narration::of(seat, "shuffle", "shuffles"),
            Happening::DiscardedDeck(seat) => {
                Narration::of(seat, "discard_deck", "discards the whole deck")
            }
            Happening::Card { seat, deed, card } => {
                let (kind, words) = deed.kind_and_words();
                Narration::of(seat, kind, words)
                    .with_items([card.map_or("a card", |c| cards.name(c))])
            }
        }
    }
}
