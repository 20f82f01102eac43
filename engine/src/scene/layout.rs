//! A scene, and the zones and cards that lie in it.

use serde::Serialize;

use super::{Board, Offer, Tint};
use crate::Seat;

/// One seat's sight of a position. It is made from a view, and so holds nothing hidden.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The seat whose turn it is.
    pub active: Option<Seat>,
    /// The part of the turn, such as `Buy phase`.
    pub phase: String,
    /// What the turn has to spend or to show.
    pub counters: Vec<Counter>,
    /// The zones that belong to nobody.
    pub zones: Vec<Zone>,
    /// The board, if the game has one.
    pub board: Option<Board>,
    /// Each seat's side of the table, in turn order.
    pub areas: Vec<Area>,
    /// What this seat is asked, if anything.
    pub prompt: String,
    /// Why the rules have ended the game, in whole sentences, with any tie-break that decided it.
    #[serde(skip)]
    pub ending: Option<String>,
    /// Its legal moves. Cards and places refer to them by position.
    pub moves: Vec<Offer>,
    /// Whether the only move is asked for just to keep a secret, such as a hand without a Moat.
    #[serde(skip)]
    pub is_formality: bool,
}

impl Scene {
    /// The shared zones, then each seat's.
    pub fn all_zones(&self) -> impl Iterator<Item = &Zone> {
        self.zones.iter().chain(self.areas.iter().flat_map(|area| &area.zones))
    }

    /// Every card that is shown.
    pub fn faces_mut(&mut self) -> impl Iterator<Item = &mut Face> {
        let own = self.areas.iter_mut().flat_map(|area| &mut area.zones);
        self.zones.iter_mut().chain(own).flat_map(|zone| &mut zone.cards)
    }
}

/// One seat's side of the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// Whose it is.
    pub seat: Seat,
    /// Its score and the like.
    pub counters: Vec<Counter>,
    /// Its cards.
    pub zones: Vec<Zone>,
}

impl Area {
    /// A seat's side.
    pub fn new(seat: Seat, counters: Vec<Counter>, zones: Vec<Zone>) -> Area {
        Area { seat, counters, zones }
    }
}

/// A figure with a name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Counter {
    /// What it counts.
    pub name: String,
    /// The figure, or nothing for a title that is simply held.
    pub value: String,
    /// Its colour.
    pub tint: Tint,
}

impl Counter {
    /// A counter.
    pub fn new(name: impl Into<String>, value: impl ToString, tint: Tint) -> Counter {
        Counter { name: name.into(), value: value.to_string(), tint }
    }
}

/// A place where cards lie.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Zone {
    /// Its name.
    pub name: String,
    /// How it is drawn.
    pub look: Look,
    /// The cards that the seat may see. In a pile, the top one is first.
    pub cards: Vec<Face>,
    /// How many more lie face down.
    pub hidden: u32,
    /// Its row: of an area, counted from the middle of the table; else from the top.
    pub row: u8,
    /// Where in its row it lies.
    pub side: Side,
}

/// How a zone is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Look {
    /// Side by side, with their text.
    Cards,
    /// Side by side and small, with their text on request.
    Tiles,
    /// One stack with its count, which can be looked through.
    Pile,
    /// Fixed places, some of them [empty](Pose::Empty). An opponent's face ours.
    Slots,
}

/// A third of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the sides name themselves")]
#[non_exhaustive]
pub enum Side {
    Left,
    Middle,
    Right,
}

impl Zone {
    /// A zone in the middle of the first row.
    pub fn new(name: impl Into<String>, look: Look, cards: impl IntoIterator<Item = Face>) -> Zone {
        let cards = cards.into_iter().collect();
        Zone { name: name.into(), look, cards, hidden: 0, row: 0, side: Side::Middle }
    }

    /// A pile of which only the size is known.
    pub fn face_down(name: impl Into<String>, cards: u32) -> Zone {
        Zone::new(name, Look::Pile, []).with_hidden(cards)
    }

    /// Adds cards that lie face down.
    pub fn with_hidden(self, hidden: u32) -> Zone {
        Zone { hidden, ..self }
    }

    /// Moves it.
    pub fn at(self, row: u8, side: Side) -> Zone {
        Zone { row, side, ..self }
    }

    /// How many cards it holds.
    pub fn size(&self) -> u32 {
        let held = self.cards.iter().filter(|face| face.pose != Pose::Empty);
        self.hidden + held.map(|face| face.count.unwrap_or(1)).sum::<u32>()
    }
}

/// A card as it is seen, or a stack of equal ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Face {
    /// Its name, or that of an empty slot.
    pub name: String,
    /// Its name in the game's other language.
    pub other_name: Option<String>,
    /// Its type line.
    pub kind: String,
    /// Its colour.
    pub tint: Tint,
    /// What it costs.
    pub cost: Option<String>,
    /// Its numbers.
    pub stats: Vec<Counter>,
    /// Its effects in words, one a line.
    pub text: Vec<String>,
    /// What holds for it just now, such as an ability still unused.
    pub notes: Vec<String>,
    /// The size of its stack, if it stands for one.
    pub count: Option<u32>,
    /// The name of the slot that it lies in.
    #[serde(skip)]
    pub slot: Option<&'static str>,
    /// How it lies.
    pub pose: Pose,
    /// What the game calls a card that lies so, unless it is upright.
    pub pose_name: Option<&'static str>,
    /// Names under which the user may have its picture, besides its own.
    pub pictures: Vec<String>,
    /// The moves that are made by picking it.
    pub moves: Vec<usize>,
}

impl Face {
    /// A card with a name and nothing else.
    pub fn new(name: impl Into<String>) -> Face {
        Face { name: name.into(), ..Face::default() }
    }

    /// A slot that holds no card.
    pub fn empty(slot: impl Into<String>) -> Face {
        Face { pose: Pose::Empty, ..Face::new(slot) }
    }

    /// Makes it stand for a stack.
    pub fn times(self, count: u32) -> Face {
        Face { count: Some(count), ..self }
    }

    /// Sets the moves that are made by picking it.
    pub fn offering(self, moves: Vec<usize>) -> Face {
        Face { moves, ..self }
    }

    /// Joins equal cards into stacks, each where the first of them lay.
    pub fn stacked(faces: impl IntoIterator<Item = Face>) -> Vec<Face> {
        let mut stacks: Vec<(Face, u32)> = Vec::new();
        for face in faces {
            match stacks.iter_mut().find(|(other, _)| *other == face) {
                Some((_, count)) => *count += 1,
                None => stacks.push((face, 1)),
            }
        }
        let stack = |(face, count)| Face { count: (count > 1).then_some(count), ..face };
        stacks.into_iter().map(stack).collect()
    }
}

/// How a card lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pose {
    /// As it is read.
    #[default]
    Upright,
    /// Turned on its side.
    Sideways,
    /// Upside down.
    UpsideDown,
    /// There is no card, only a place for one.
    Empty,
}
