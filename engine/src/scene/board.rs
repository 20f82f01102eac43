//! A board of hexagons, with pieces on their corners and edges.

use serde::Serialize;

use super::Tint;
use crate::Seat;

/// A point of the lattice, `[x, y]`, with y growing downwards. A tile's corners lie at `[0, ±2]`
/// and `[±1, ±1]` from its centre.
pub type Point = [i8; 2];

/// All that lies on a board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// The hexagons.
    pub tiles: Vec<Tile>,
    /// Their corners.
    pub sites: Vec<Site>,
    /// Their edges.
    pub paths: Vec<Path>,
    /// What stands around them.
    pub signs: Vec<Sign>,
    /// How to read the pieces where they are letters, as in a terminal.
    pub legend: String,
}

/// A hexagon.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tile {
    /// Its centre.
    pub at: Point,
    /// What moves call it.
    pub id: String,
    /// What it is.
    pub name: String,
    /// Its colour.
    pub tint: Tint,
    /// The number that lies on it.
    pub token: Option<Token>,
    /// The name of a piece that stands on it and is nobody's.
    pub pawn: Option<String>,
    /// The moves that are made by picking it.
    pub moves: Vec<usize>,
}

impl Tile {
    /// A bare hexagon.
    pub fn new(at: Point, id: impl Into<String>, name: impl Into<String>, tint: Tint) -> Tile {
        Tile {
            at,
            id: id.into(),
            name: name.into(),
            tint,
            token: None,
            pawn: None,
            moves: Vec::new(),
        }
    }
}

/// A number on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Token {
    /// The number.
    pub number: u8,
    /// The dots under it.
    pub pips: u8,
    /// Whether it is printed in red.
    pub is_red: bool,
    /// Whether it is the one just rolled.
    pub is_lit: bool,
}

impl Token {
    /// A number in black, which has not just been rolled.
    pub fn new(number: u8, pips: u8) -> Token {
        Token { number, pips, is_red: false, is_lit: false }
    }
}

/// A corner.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Site {
    /// Where it is.
    pub at: Point,
    /// What moves call it.
    pub id: String,
    /// What stands on it.
    pub piece: Option<Piece>,
    /// Whether the seat whose turn it is has room to build here.
    pub is_vacant: bool,
    /// The moves that are made by picking it.
    pub moves: Vec<usize>,
}

impl Site {
    /// A bare corner.
    pub fn new(at: Point, id: impl Into<String>) -> Site {
        Site { at, id: id.into(), piece: None, is_vacant: false, moves: Vec::new() }
    }
}

/// What stands on a corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub owner: Seat,
    /// What the game calls it.
    pub name: &'static str,
    /// How it is drawn.
    pub building: Building,
}

impl Piece {
    /// A piece.
    pub fn new(owner: Seat, name: &'static str, building: Building) -> Piece {
        Piece { owner, name, building }
    }
}

/// The shape of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Building {
    /// A house.
    Small,
    /// A house with a tower.
    Large,
}

/// An edge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Path {
    /// The corners that it joins.
    pub ends: [Point; 2],
    /// Whose piece lies on it.
    pub owner: Option<Seat>,
    /// Whether the seat whose turn it is has room to build here.
    pub is_vacant: bool,
    /// The moves that are made by picking it.
    pub moves: Vec<usize>,
}

impl Path {
    /// A bare edge.
    pub fn new(ends: [Point; 2]) -> Path {
        Path { ends, owner: None, is_vacant: false, moves: Vec::new() }
    }
}

/// A label off an outer edge, which serves both of its corners.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sign {
    /// The corners.
    pub ends: [Point; 2],
    /// The centre of the tile that would lie beyond the edge.
    pub at: Point,
    /// Its lines: two at most, and short.
    pub lines: Vec<String>,
    /// Its colour.
    pub tint: Tint,
}

impl Sign {
    /// A label.
    pub fn new(ends: [Point; 2], at: Point, lines: Vec<String>, tint: Tint) -> Sign {
        Sign { ends, at, lines, tint }
    }
}
