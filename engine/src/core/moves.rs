//! The legal moves of one question.

use std::ops::Deref;

use arrayvec::ArrayVec;

pub(crate) const MAX_MOVES: usize = 512;

/// A list of up to 512 moves, on the stack.
#[derive(Clone, Debug)]
pub struct Moves<M>(ArrayVec<M, MAX_MOVES>);

impl<M> Moves<M> {
    /// An empty list.
    #[inline]
    pub fn new() -> Moves<M> {
        Moves(ArrayVec::new())
    }

    /// Adds a move.
    ///
    /// # Panics
    /// If the list is full.
    #[inline]
    pub fn push(&mut self, legal: M) {
        self.0.push(legal);
    }
}

impl<M> Default for Moves<M> {
    fn default() -> Moves<M> {
        Moves::new()
    }
}

impl<M> Extend<M> for Moves<M> {
    #[inline]
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl<M> Deref for Moves<M> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        &self.0
    }
}
