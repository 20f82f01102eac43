//! One deal's terrain, numbers and harbours.

pub(crate) mod geometry;
pub(crate) mod typed;

use std::fmt;

use super::Resource::{Brick, Grain, Lumber, Ore, Wool};
use super::numbered::for_each;
use super::{Corner, Corners, Edge, Hex, Hexes, Resource, Resources};
use crate::Rng;
use geometry::HEXES;

const BEGINNERS_TERRAIN: [Option<Resource>; HEXES] = {
    let [l, b, w, g, o] = [Some(Lumber), Some(Brick), Some(Wool), Some(Grain), Some(Ore)];
    [o, w, l, g, b, w, b, g, l, None, l, o, l, o, g, w, b, g, w]
};
const BEGINNERS_NUMBERS: [u8; HEXES] =
    [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11];

/// The number tokens, in the order of the letters on their backs.
const TOKENS: [u8; HEXES - 1] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
/// The hexes, anticlockwise and inwards from the top left.
const SPIRAL: [usize; HEXES] = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];

/// The harbours of the printed frame, clockwise.
const FRAME: [(Edge, Harbour); 9] = [
    (Edge::between(0, 3), Harbour::Any),
    (Edge::between(1, 5), Harbour::Of(Grain)),
    (Edge::between(10, 15), Harbour::Of(Ore)),
    (Edge::between(26, 32), Harbour::Any),
    (Edge::between(42, 46), Harbour::Of(Wool)),
    (Edge::between(49, 52), Harbour::Any),
    (Edge::between(47, 51), Harbour::Any),
    (Edge::between(33, 38), Harbour::Of(Brick)),
    (Edge::between(11, 16), Harbour::Of(Lumber)),
];

/// For each corner, its harbour's position in the frame, or one past the last.
static HARBOUR_AT: [u8; Corners::ALL.len()] = {
    let mut positions = [FRAME.len() as u8; Corners::ALL.len()];
    for_each!(position in 0, FRAME.len() => {
        let [one, other] = FRAME[position].0.ends();
        positions[one.index()] = position as u8;
        positions[other.index()] = position as u8;
    });
    positions
};

/// How a board is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Spiral,
    Random,
    Unrestricted,
    Beginner,
}

/// A better rate with the bank, for a building on either end of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Harbour {
    /// Takes 3 of any one resource.
    Any,
    /// Takes 2 of this resource.
    Of(Resource),
}

impl Harbour {
    /// A player's rates with the bank, once they have this harbour too.
    #[inline]
    pub fn improve(self, rates: Resources) -> Resources {
        rates - rates.beyond(Harbour::rates(Some(self)))
    }

    #[inline]
    fn rates(harbour: Option<Harbour>) -> Resources {
        let usual = Resources::new([4; 5]);
        match harbour {
            Some(Harbour::Of(resource)) => usual - Resources::of(resource, 2),
            Some(Harbour::Any) => Resources::new([3; 5]),
            None => usual,
        }
    }
}

/// As `3:1` or `2:1 ore`.
impl fmt::Display for Harbour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Harbour::Any => f.write_str("3:1"),
            Harbour::Of(resource) => write!(f, "2:1 {resource}"),
        }
    }
}

/// The terrain, numbers and harbours of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    terrain: [Option<Resource>; HEXES],
    /// The desert's is 0.
    numbers: [u8; HEXES],
    harbours: [Harbour; FRAME.len()],
    /// Those of each corner, which bots ask for all the time.
    pips: [Resources; Corners::ALL.len()],
    hex_pips: [Resources; HEXES],
    /// The rates of each harbour, and last those of none.
    rates: [Resources; FRAME.len() + 1],
}

impl Board {
    /// The corners that have a harbour, on any board.
    pub const HARBOUR_CORNERS: Corners = {
        let mut corners = Corners::NONE;
        for_each!(position in 0, FRAME.len() => {
            let [one, other] = FRAME[position].0.ends();
            corners = corners.with(one).with(other);
        });
        corners
    };

    pub(crate) fn deal(layout: Layout, rng: &mut Rng) -> Board {
        Board::laid_out(layout, rng).completed()
    }

    /// Works out what follows from the terrain, the numbers and the harbours.
    fn completed(mut self) -> Board {
        self.rates = std::array::from_fn(|at| Harbour::rates(self.harbours.get(at).copied()));
        self.pips.fill(Resources::NONE);
        for hex in Hexes::ALL.iter() {
            let ways = || 6 - u32::from(self.numbers[hex.index()].abs_diff(7));
            let pips = self.resource(hex).map_or(Resources::NONE, |it| Resources::of(it, ways()));
            self.hex_pips[hex.index()] = pips;
            hex.outline().into_iter().for_each(|corner| self.pips[corner.index()] += pips);
        }
        self
    }

    fn laid_out(layout: Layout, rng: &mut Rng) -> Board {
        let mut board = Board {
            terrain: BEGINNERS_TERRAIN,
            numbers: BEGINNERS_NUMBERS,
            harbours: FRAME.map(|(_, harbour)| harbour),
            pips: [Resources::NONE; Corners::ALL.len()],
            hex_pips: Default::default(),
            rates: Default::default(),
        };
        if layout == Layout::Beginner {
            return board;
        }
        shuffle(&mut board.terrain, rng);
        shuffle(&mut board.harbours, rng);
        if layout == Layout::Spiral {
            board.lay(TOKENS, rng.below(6));
            return board;
        }
        let mut tokens = TOKENS;
        loop {
            shuffle(&mut tokens, rng);
            board.lay(tokens, 0);
            if layout == Layout::Unrestricted || !board.has_red_neighbours() {
                return board;
            }
        }
    }

    /// Lays the tokens along the spiral, turned by so many sixths.
    fn lay(&mut self, tokens: [u8; HEXES - 1], turns: usize) {
        let mut tokens = tokens.into_iter();
        for hex in SPIRAL {
            let hex = (0..turns).fold(Hex::at(hex), |hex, _| hex.turned()).index();
            self.numbers[hex] = self.terrain[hex].and_then(|_| tokens.next()).unwrap_or(0);
        }
    }

    pub(crate) fn has_red_neighbours(&self) -> bool {
        let is_red = |&hex: &Hex| matches!(self.number(hex), Some(6 | 8));
        let red: Hexes = Hexes::ALL.iter().filter(is_red).collect();
        red.iter().any(|hex| !(hex.neighbours() & red).is_empty())
    }

    pub(crate) fn desert(&self) -> Hex {
        Hex::at(self.terrain.iter().position(Option::is_none).expect("a board has a desert"))
    }

    /// What a hex produces: nothing, if it is the desert.
    #[inline]
    pub fn resource(&self, hex: Hex) -> Option<Resource> {
        self.terrain[hex.index()]
    }

    /// The roll on which a hex produces.
    #[inline]
    pub fn number(&self, hex: Hex) -> Option<u8> {
        Some(self.numbers[hex.index()]).filter(|&number| number > 0)
    }

    /// The roll on which a hex produces, and what it then pays a settlement.
    #[inline]
    pub(crate) fn payout(&self, hex: Hex) -> Option<(usize, Resources)> {
        Some((self.numbers[hex.index()].into(), Resources::of(self.resource(hex)?, 1)))
    }

    /// The cards that a hex pays a settlement in 36 rolls, on average.
    #[inline]
    pub fn hex_pips(&self, hex: Hex) -> Resources {
        self.hex_pips[hex.index()]
    }

    /// The cards that a settlement on a corner gets in 36 rolls, on average.
    #[inline]
    pub fn corner_pips(&self, corner: Corner) -> Resources {
        self.pips[corner.index()]
    }

    /// The nine harbours, each with its edge, clockwise from the top left.
    pub fn harbours(&self) -> impl Iterator<Item = (Edge, Harbour)> + use<> {
        FRAME.map(|(edge, _)| edge).into_iter().zip(self.harbours)
    }

    /// The harbour that a building on a corner uses.
    #[inline]
    pub fn harbour(&self, corner: Corner) -> Option<Harbour> {
        self.harbours.get(usize::from(HARBOUR_AT[corner.index()])).copied()
    }

    /// The rates with the bank that a building on a corner gives by itself: 4 without a harbour.
    #[inline]
    pub fn corner_rates(&self, corner: Corner) -> Resources {
        self.rates[usize::from(HARBOUR_AT[corner.index()])]
    }

    /// What is on a hex, such as `ore 10` or `desert`, or `upper ore 10` if another has the same.
    pub(crate) fn describe_hex(&self, hex: Hex) -> String {
        let face = |hex: Hex| (self.resource(hex), self.numbers[hex.index()]);
        let (Some(resource), number) = face(hex) else { return "desert".to_owned() };
        let twin = (0..self.terrain.len())
            .map(Hex::at)
            .find(|&other| other != hex && face(other) == face(hex));
        let side = twin.map_or("", |twin| match (hex.position(), twin.position()) {
            ((_, y), (_, other)) if y < other => "upper ",
            ((_, y), (_, other)) if y > other => "lower ",
            ((x, _), (other, _)) if x < other => "left ",
            _ => "right ",
        });
        format!("{side}{resource} {number}")
    }

    /// Where a corner is, such as `ore 10, wool 2` or `the north tip of wool 2, harbour 2:1 grain`.
    pub(crate) fn describe_corner(&self, corner: Corner) -> String {
        let hexes = corner.hexes().iter().map(|hex| match corner.hexes().len() {
            1 => format!("the {} tip of {}", bearing(hex, &[corner]), self.describe_hex(hex)),
            _ => self.describe_hex(hex),
        });
        let harbour = self.harbour(corner).map(|harbour| format!("harbour {harbour}"));
        hexes.chain(harbour).collect::<Vec<_>>().join(", ")
    }

    /// Where an edge is, such as `between ore 10 and wool 2` or `on the west coast of ore 10`.
    pub(crate) fn describe_edge(&self, edge: Edge) -> String {
        let mut sides = edge.hexes().iter();
        let hex = sides.next().expect("an edge belongs to a hex");
        let land = self.describe_hex(hex);
        match sides.next() {
            Some(other) => format!("between {land} and {}", self.describe_hex(other)),
            None => format!("on the {} coast of {land}", bearing(hex, &edge.ends())),
        }
    }
}

/// The point of the compass at which the middle of some corners lies from a hex's centre.
fn bearing(hex: Hex, corners: &[Corner]) -> String {
    let (x, y) = hex.position();
    let east: i8 = corners.iter().map(|corner| corner.position().0 - x).sum();
    let south: i8 = corners.iter().map(|corner| corner.position().1 - y).sum();
    let ways = [(south < 0, "north"), (south > 0, "south"), (east < 0, "west"), (east > 0, "east")];
    let ways = ways.into_iter().filter_map(|(is_so, way)| is_so.then_some(way));
    ways.collect::<Vec<_>>().join("-")
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last + 1));
    }
}

#[cfg(test)]
impl Board {
    /// The beginners' board, with the desert moved and the printed spiral from hex 0.
    pub(crate) fn spiral_with_desert_on(desert: Hex) -> Board {
        let mut board = Board::deal(Layout::Beginner, &mut Rng::new(0));
        let centre = board.desert().index();
        board.terrain.swap(centre, desert.index());
        board.lay(TOKENS, 0);
        board.completed()
    }

    pub(crate) fn set_number(&mut self, hex: Hex, number: u8) {
        self.numbers[hex.index()] = number;
        *self = self.completed();
    }
}
