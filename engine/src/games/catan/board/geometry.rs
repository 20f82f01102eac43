//! The island's hexes, corners and edges, and which touch which. The compiler works the tables out
//! from the hexes' axial coordinates.

use std::fmt;

use crate::games::catan::numbered::{for_each, numbered};

pub(crate) const HEXES: usize = 19;
const CORNERS: usize = 54;
const EDGES: usize = 72;

/// How many hexes lie between the centre and the sea.
const RADIUS: i8 = 2;
/// From a hex's centre to its corners, clockwise from the top.
const CORNER_OFFSETS: [(i8, i8); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

numbered! {
    /// One of the 19 hexes of land, numbered from 0 in reading order.
    Hex,
    /// A set of hexes.
    Hexes, u32, HEXES
}

numbered! {
    /// One of the 54 places for a settlement, numbered from 0 in reading order.
    Corner,
    /// A set of corners.
    Corners, u64, CORNERS
}

numbered! {
    /// One of the 72 places for a road. It prints as its two corners, such as `18-23`.
    Edge,
    /// A set of edges.
    Edges, u128, EDGES
}

impl Hex {
    /// Its axial coordinates `(q, r)`: `q` grows to the east, and `r` to the south-east.
    pub(crate) fn axial(self) -> (i8, i8) {
        ISLAND.axial[self.index()]
    }

    /// Its centre `(x, y)`, with `y` growing downwards and the island's centre at `(0, 0)`. For
    /// regular hexes with sides of 1, multiply `x` by √3/2 and `y` by 1/2.
    pub(crate) fn position(self) -> (i8, i8) {
        centre(self.axial())
    }

    /// Its six corners, clockwise from the top.
    pub(crate) fn outline(self) -> [Corner; 6] {
        ISLAND.outlines[self.index()]
    }

    /// Its six corners.
    #[inline]
    pub fn corners(self) -> Corners {
        ISLAND.corners_of_hexes[self.index()]
    }

    /// The hexes that share an edge with it.
    pub fn neighbours(self) -> Hexes {
        self.corners().hexes() - Hexes::of(self)
    }

    /// Where it goes when the island is turned by 60°.
    #[inline]
    pub(super) fn turned(self) -> Hex {
        ISLAND.turned[self.index()]
    }
}

impl Corner {
    /// Its place `(x, y)`, in the units of [`Hex::position`].
    pub(crate) fn position(self) -> (i8, i8) {
        ISLAND.points[self.index()]
    }

    /// The one to three hexes that it touches.
    #[inline]
    pub fn hexes(self) -> Hexes {
        ISLAND.hexes_of_corners[self.index()]
    }

    /// The two or three edges that meet at it.
    #[inline]
    pub fn edges(self) -> Edges {
        ISLAND.edges_of_corners[self.index()]
    }

    /// The corners that are one edge away.
    #[inline]
    pub fn neighbours(self) -> Corners {
        ISLAND.neighbours[self.index()]
    }
}

impl Corners {
    /// The hexes that any of them touches.
    #[inline]
    pub fn hexes(self) -> Hexes {
        self.iter().fold(Hexes::NONE, |hexes, corner| hexes | corner.hexes())
    }
}

impl Edge {
    /// Its two corners, the lower number first.
    #[inline]
    pub const fn ends(self) -> [Corner; 2] {
        ISLAND.ends[self.index()]
    }

    /// The hexes on its two sides: one, on the coast.
    pub fn hexes(self) -> Hexes {
        let [low, high] = self.ends();
        low.hexes() & high.hexes()
    }

    /// The end that is not `end`.
    #[inline]
    pub(crate) fn beyond(self, end: Corner) -> Corner {
        let [low, high] = self.ends();
        Corner(low.0 ^ high.0 ^ end.0)
    }

    /// The edge that joins two neighbouring corners, by their numbers.
    pub(crate) const fn between(one: usize, other: usize) -> Edge {
        let shared = ISLAND.edges_of_corners[one].0 & ISLAND.edges_of_corners[other].0;
        Edge::at(shared.trailing_zeros() as usize)
    }
}

/// The differences between the numbers of an edge's two ends.
const STRIDES: [usize; 4] = [3, 4, 5, 6];

/// A set of edges in the form for walking along all of them at once: for each stride, their low ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paths([u64; STRIDES.len()]);

impl Paths {
    pub(crate) const ALL: Paths = {
        let mut paths = Paths([0; STRIDES.len()]);
        for_each!(edge in 0, EDGES => {
            paths.toggle(Edge::at(edge));
        });
        paths
    };

    #[inline]
    pub(crate) const fn toggle(&mut self, edge: Edge) {
        let [low, high] = edge.ends();
        self.0[high.index() - low.index() - STRIDES[0]] ^= 1 << low.0;
    }

    /// The corners that one of them joins to one of these.
    #[inline]
    pub(crate) fn leading_from(&self, Corners(from): Corners) -> Corners {
        let ends = self
            .0
            .iter()
            .zip(STRIDES)
            .map(|(lows, stride)| (from & lows) << stride | from >> stride & lows);
        Corners(ends.fold(0, |all, ends| all | ends))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.ends();
        write!(f, "{low}-{high}")
    }
}

struct Island {
    axial: [(i8, i8); HEXES],
    turned: [Hex; HEXES],
    outlines: [[Corner; 6]; HEXES],
    corners_of_hexes: [Corners; HEXES],
    points: [(i8, i8); CORNERS],
    hexes_of_corners: [Hexes; CORNERS],
    neighbours: [Corners; CORNERS],
    edges_of_corners: [Edges; CORNERS],
    ends: [[Corner; 2]; EDGES],
}

static ISLAND: Island = {
    let mut island = Island {
        axial: [(0, 0); HEXES],
        turned: [Hex(0); HEXES],
        outlines: [[Corner(0); 6]; HEXES],
        corners_of_hexes: [Corners::NONE; HEXES],
        points: [(0, 0); CORNERS],
        hexes_of_corners: [Hexes::NONE; CORNERS],
        neighbours: [Corners::NONE; CORNERS],
        edges_of_corners: [Edges::NONE; CORNERS],
        ends: [[Corner(0); 2]; EDGES],
    };
    island.number_hexes();
    island.number_corners();
    island.outline_hexes();
    island.number_edges();
    island
};

const fn centre((q, r): (i8, i8)) -> (i8, i8) {
    (2 * q + r, 3 * r)
}

const fn corner_point(axial: (i8, i8), side: usize) -> (i8, i8) {
    let ((x, y), (right, down)) = (centre(axial), CORNER_OFFSETS[side]);
    (x + right, y + down)
}

const fn find(wanted: (i8, i8), among: &[(i8, i8)]) -> Option<usize> {
    let mut index = 0;
    while index < among.len() {
        if among[index].0 == wanted.0 && among[index].1 == wanted.1 {
            return Some(index);
        }
        index += 1;
    }
    None
}

impl Island {
    const fn number_hexes(&mut self) {
        let mut count = 0;
        for_each!(r in -RADIUS, RADIUS + 1 => {
            for_each!(q in -RADIUS, RADIUS + 1 => {
                if (q + r).abs() <= RADIUS {
                    self.axial[count] = (q, r);
                    count += 1;
                }
            });
        });
        for_each!(hex in 0, HEXES => {
            let (q, r) = self.axial[hex];
            self.turned[hex] = Hex::at(find((q + r, -q), &self.axial).expect("land stays land"));
        });
    }

    const fn number_corners(&mut self) {
        let mut with_repeats = [(0, 0); 6 * HEXES];
        for_each!(each in 0, 6 * HEXES => {
            with_repeats[each] = corner_point(self.axial[each / 6], each % 6);
        });
        let (right, bottom) = (2 * RADIUS + 1, 3 * RADIUS + 2);
        let mut count = 0;
        for_each!(y in -bottom, bottom + 1 => {
            for_each!(x in -right, right + 1 => {
                if find((x, y), &with_repeats).is_some() {
                    self.points[count] = (x, y);
                    count += 1;
                }
            });
        });
    }

    const fn outline_hexes(&mut self) {
        for_each!(hex in 0, HEXES => {
            for_each!(side in 0, 6 => {
                let point = corner_point(self.axial[hex], side);
                let corner = find(point, &self.points).expect("every corner has a number");
                self.outlines[hex][side] = Corner::at(corner);
                self.corners_of_hexes[hex].0 |= 1 << corner;
                self.hexes_of_corners[corner].0 |= 1 << hex;
            });
            for_each!(side in 0, 6 => {
                let (one, next) = (self.outlines[hex][side], self.outlines[hex][(side + 1) % 6]);
                self.neighbours[one.index()].0 |= 1 << next.0;
                self.neighbours[next.index()].0 |= 1 << one.0;
            });
        });
    }

    const fn number_edges(&mut self) {
        let mut count = 0;
        for_each!(low in 0, CORNERS => {
            for_each!(high in low, CORNERS => {
                if self.neighbours[low].contains(Corner::at(high)) {
                    self.ends[count] = [Corner::at(low), Corner::at(high)];
                    self.edges_of_corners[low].0 |= 1 << count;
                    self.edges_of_corners[high].0 |= 1 << count;
                    count += 1;
                }
            });
        });
    }
}
