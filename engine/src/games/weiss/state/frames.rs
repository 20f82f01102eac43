//! The effects that are being resolved, each inside the one before.

use arrayvec::ArrayVec;

use super::task::Frame;

/// The innermost has a place of its own, since each instruction looks it up several times.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frames {
    outer: ArrayVec<Frame, 7>,
    innermost: Option<Frame>,
}

impl Frames {
    #[inline]
    pub(crate) fn last(&self) -> Option<&Frame> {
        self.innermost.as_ref()
    }

    #[inline]
    pub(crate) fn last_mut(&mut self) -> Option<&mut Frame> {
        self.innermost.as_mut()
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.outer.is_full()
    }

    /// Adds a frame that is made in its place. There must be room.
    #[inline(always)]
    pub(crate) fn push(&mut self, frame: impl FnOnce() -> Frame) {
        if self.innermost.is_some() {
            self.set_aside();
        }
        self.innermost.get_or_insert_with(frame);
    }

    #[cold]
    fn set_aside(&mut self) {
        self.outer.extend(self.innermost.take());
    }

    #[inline]
    pub(crate) fn drop_last(&mut self) {
        self.innermost = None;
        if !self.outer.is_empty() {
            self.innermost = self.outer.pop();
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Frame> {
        self.outer.iter().chain(&self.innermost)
    }

    #[inline]
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Frame> {
        self.outer.iter_mut().chain(&mut self.innermost)
    }
}
