//! What happens in a game of Dominion, and how to say it.

use super::cards::code::{Op, Place};
use super::cards::cost::Cost;
use super::cards::effect::{Destination, Label};
use super::cards::kinds::{Id, Type};
use super::cards::library::Library;
use super::cards::traits::Trait;
use super::cards::wording::Wording;
use crate::deckbuilding::Visibility;
use crate::wording::counted;
use crate::{Measure, Narration, Seat};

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
pub struct Event {
    pub(crate) happening: Happening,
    /// The seat whose turn is steered, and the one that steers it and so sees all that it does.
    pub(crate) steered: Option<[Seat; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    /// One that is not in every game, by its first card.
    Pile(Id),
    /// The new top card of a shuffled pile.
    TurnedUp(Id),
    /// An extra turn has no number.
    TurnBegan {
        seat: Seat,
        turn: Option<u32>,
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
    ShuffledDrawPile(Seat),
    DiscardedDeck(Seat),
    /// Below 0 they are given up.
    Tokens {
        seat: Seat,
        label: Label,
        count: i32,
    },
    Flipped {
        seat: Seat,
        label: Label,
        is_up: bool,
    },
    Bid {
        seat: Seat,
        bid: u16,
    },
    Overpaid {
        seat: Seat,
        cost: Cost,
    },
    Chose {
        seat: Seat,
        fork: Place,
        branch: u8,
    },
    Passed {
        from: Seat,
        to: Seat,
        card: Option<Id>,
    },
    /// The card is `None` once the event has been cut down for a seat that did not see it.
    Card {
        seat: Seat,
        deed: Deed,
        card: Option<Id>,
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
    SetAside(Visibility),
    TakeInHand(Visibility),
    Stow(Label, Visibility),
    Bottom(Visibility),
    /// Under so many cards of the deck.
    Insert(u16, Visibility),
    Return,
    TakeInExchange,
    Name,
    Mark(Label, u8),
    Place(Label),
    Call,
    ShuffleIn(Visibility),
    Leave(Visibility),
}

impl Deed {
    fn is_private(self) -> bool {
        use Deed::*;
        match self {
            Discard(it)
            | Topdeck(it)
            | Show(it)
            | SetAside(it)
            | TakeInHand(it)
            | Bottom(it)
            | ShuffleIn(it)
            | Leave(it)
            | Stow(_, it)
            | Insert(_, it) => it == Visibility::Private,
            deed => deed == Draw,
        }
    }

    fn kind_and_words(self, library: &Library) -> (&'static str, String) {
        let name = |label| Wording::new(library).label(label);
        let (kind, words) = match self {
            Deed::Draw => ("draw", "draws {}"),
            Deed::Play => ("play", "plays {}"),
            Deed::PlayAgain => ("play", "plays {} again"),
            Deed::Buy => ("buy", "buys {}"),
            Deed::Gain(Destination::Discards) => ("gain", "gains {}"),
            Deed::Gain(Destination::Hand) => ("gain", "gains {} to hand"),
            Deed::Gain(Destination::Deck) => ("gain", "gains {} onto the deck"),
            Deed::Gain(Destination::Aside) => ("gain", "gains {} and sets it aside"),
            Deed::Trash => ("trash", "trashes {}"),
            Deed::Discard(_) => ("discard", "discards {}"),
            Deed::Topdeck(_) => ("topdeck", "puts {} on the deck"),
            Deed::Bottom(_) => ("bury", "puts {} under the deck"),
            Deed::Show(Visibility::Public) => ("reveal", "reveals {}"),
            Deed::Show(Visibility::Private) => ("look", "looks at {}"),
            Deed::Block => ("block", "blocks with {}"),
            Deed::SetAside(_) => ("set_aside", "sets {} aside"),
            Deed::TakeInHand(_) => ("take", "takes {} in hand"),
            Deed::Return => ("return", "returns {} to its pile"),
            Deed::TakeInExchange => ("exchange", "takes {} in exchange"),
            Deed::Name => ("name", "names {}"),
            Deed::Stow(mat, _) => return ("stow", format!("puts {{}} on the {} mat", name(mat))),
            Deed::Call => ("call", "calls {}"),
            Deed::ShuffleIn(_) => ("bury", "puts {} in the draw pile"),
            Deed::Leave(_) => ("leave", "puts {} in the discard pile"),
            Deed::Mark(token, count) => {
                return (
                    "mark",
                    format!("puts {} on {{}}", Wording::new(library).tokens(count, token)),
                );
            }
            Deed::Place(token) => {
                return ("mark", format!("moves the {} token to {{}}", name(token)));
            }
            Deed::Insert(depth, _) => {
                return (
                    "bury",
                    format!("puts {{}} in the deck, under {}", counted(depth, "card")),
                );
            }
        };
        (kind, words.to_owned())
    }
}

impl Event {
    pub(crate) fn seen_by(self, watcher: Seat) -> Event {
        let sees = |seat| seat == watcher || self.steered == Some([seat, watcher]);
        let happening = match self.happening {
            Happening::Card { seat, deed, .. } if !sees(seat) && deed.is_private() => {
                Happening::Card { seat, deed, card: None }
            }
            Happening::Passed { from, to, .. } if !sees(from) && !sees(to) => {
                Happening::Passed { from, to, card: None }
            }
            seen => seen,
        };
        Event { happening, ..self }
    }

    pub(crate) fn measure(self, library: &Library, record: &mut dyn FnMut(Measure<'_>)) {
        match self.happening {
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
                let (name, is) = (library.names.of(card), |one| library[card].traits.has(one));
                // What is bought in a steered turn is another's gain.
                let is_steered = self.steered.is_some_and(|it| it[0] == seat);
                let counter = match deed {
                    Deed::Buy if is_steered => return,
                    Deed::Buy | Deed::Gain(_)
                        if is(Trait::EndsGame) && !library[card].is_colonial =>
                    {
                        Some(PROVINCES)
                    }
                    Deed::Buy | Deed::Gain(_) if is(Trait::Is(Type::Curse)) => Some(CURSES),
                    Deed::Play | Deed::PlayAgain if is(Trait::Is(Type::Action)) => Some(ACTIONS),
                    Deed::Trash => Some(TRASHED),
                    _ => None,
                };
                counter.into_iter().for_each(|counter| record(Measure::Count(seat, counter, 1)));
                match deed {
                    Deed::Buy => record(Measure::Bought(seat, name)),
                    Deed::Gain(_) => record(Measure::Gained(seat, name)),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    pub(crate) fn narrate(self, library: &Library) -> Narration {
        let name = |card: Option<Id>| [card.map_or("a card", |card| library.names.of(card))];
        match self.happening {
            Happening::Pile(head) => Narration::of_table("kingdom", "The kingdom is {}")
                .with_items([library.pile_name(head)]),
            Happening::TurnedUp(top) => {
                let pile = library.pile_name(library[top].head);
                Narration::of_table("turn_up", format!("The {pile} pile now shows {{}}"))
                    .with_items(name(Some(top)))
            }
            Happening::TurnBegan { seat, turn: Some(turn) } => {
                Narration::of(seat, "turn", format!("begins turn {turn}"))
            }
            Happening::TurnBegan { seat, turn: None } => {
                let steered = self.steered.map(|[_, by]| format!(", steered by seat {by}"));
                Narration::of(
                    seat,
                    "turn",
                    format!("begins an extra turn{}", steered.unwrap_or_default()),
                )
            }
            Happening::ShuffledDrawPile(seat) => {
                Narration::of(seat, "shuffle", "shuffles the draw pile")
            }
            Happening::Tokens { seat, label, count } => {
                let tokens = Wording::new(library).tokens(count.abs(), label);
                let verb = match label {
                    _ if count > 0 => "takes",
                    Label::DEBT => "repays",
                    Label::COFFERS => "spends",
                    _ => "gives up",
                };
                Narration::of(seat, "tokens", format!("{verb} {tokens}"))
            }
            Happening::Flipped { seat, label, is_up } => {
                let (name, side) =
                    (Wording::new(library).label(label), if is_up { "up" } else { "down" });
                Narration::of(seat, "tokens", format!("turns the {name} token face {side}"))
            }
            Happening::Bid { seat, bid } => Narration::of(seat, "bid", format!("bids {bid}")),
            Happening::Overpaid { seat, cost } => {
                let sign = if cost.coins > 0 { "$" } else { "" };
                Narration::of(seat, "overpay", format!("overpays {sign}{cost}"))
            }
            Happening::Chose { seat, fork, branch } => {
                let Op::Choose(fork) = &library.code.ops[usize::from(fork)] else {
                    unreachable!("a choice was made")
                };
                let words = Wording::new(library).effect(&fork.menu.branches[usize::from(branch)]);
                Narration::of(seat, "choose", "chooses: {}").with_items([words])
            }
            Happening::Passed { from, to, card } => {
                Narration::of(from, "pass_card", format!("passes {{}} to seat {to}"))
                    .with_items(name(card))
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
                let (kind, words) = deed.kind_and_words(library);
                Narration::of(seat, kind, words).with_items(name(card))
            }
        }
    }
}
