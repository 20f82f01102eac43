//! The searcher's own decisions, in an arena that every search reuses.

use std::ops::Range;

use super::race::{Race, Runner};

/// Past this, a tree grows no more, and its rollouts start earlier.
const MAX_RUNNERS: usize = 1 << 18;

/// An information set: the same moves have led to it, and the same are on offer.
#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Its part of the tree's moves, runners and children.
    pub(super) span: Range<usize>,
    pub(super) race: Race,
    pub(super) visits: u32,
    /// Another information set that the same move can lead to.
    sibling: Option<usize>,
}

/// A move of a node, by its place in the tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge(pub(super) usize);

pub(super) struct Tree<M> {
    pub(super) nodes: Vec<Node>,
    /// Each node's runners, which its race keeps sorted.
    pub(super) runners: Vec<Runner<M>>,
    /// Each node's moves as they were offered, and the first node that each has led to.
    moves: Vec<M>,
    children: Vec<Option<usize>>,
}

impl<M: Copy + PartialEq> Tree<M> {
    pub(super) const ROOT: usize = 0;

    pub(super) fn new() -> Tree<M> {
        Tree { nodes: Vec::new(), runners: Vec::new(), moves: Vec::new(), children: Vec::new() }
    }

    /// Starts again from a root with these moves, the advised one first.
    pub(super) fn replant(&mut self, moves: &[M]) {
        self.nodes.clear();
        self.runners.clear();
        self.moves.clear();
        self.children.clear();
        self.add(moves, None);
    }

    /// The node with these moves under `edge`. It is added if it is new and there is room.
    pub(super) fn child(&mut self, edge: Edge, moves: &[M]) -> Option<usize> {
        let first = self.children[edge.0];
        let known = std::iter::successors(first, |&node| self.nodes[node].sibling)
            .find(|&node| self.moves[self.nodes[node].span.clone()] == *moves);
        if known.is_some() || self.runners.len() >= MAX_RUNNERS {
            return known;
        }
        self.children[edge.0] = Some(self.nodes.len());
        self.add(moves, first);
        self.children[edge.0]
    }

    /// The move at a position in a node's race.
    pub(super) fn runner(&self, node: usize, position: usize) -> (M, Edge) {
        let start = self.nodes[node].span.start;
        let runner = &self.runners[start + position];
        (runner.chosen, Edge(start + runner.number))
    }

    fn add(&mut self, moves: &[M], sibling: Option<usize>) {
        let span = self.moves.len()..self.moves.len() + moves.len();
        self.children.resize(span.end, None);
        self.moves.extend_from_slice(moves);
        self.runners.extend(moves.iter().enumerate().map(|(at, &one)| Runner::new(one, at)));
        self.nodes.push(Node { span, race: Race::new(moves.len()), visits: 0, sibling });
    }
}
