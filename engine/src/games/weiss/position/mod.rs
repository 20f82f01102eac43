//! What can be read from a position: search criteria, continuous effects and legal moves.

mod abilities;
mod answers;
mod legal;
mod queries;

use super::piece::{Piece, Player};
use super::state::State;
use super::table::Table;
use super::task::{Frame, Origin, Past};
pub(super) use abilities::Holding;
pub(super) use legal::{MAX_USABLE, numbers};

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) table: &'a Table,
    pub(super) state: &'a State,
}

/// What the words of an ability refer to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) master: Player,
    pub(super) this: Piece,
    pub(super) it: Piece,
    /// How many continuous effects are being worked out, each for the one before.
    pub(super) depth: u8,
    /// Whether the cards are to be acted on, so that those that are gone do not count.
    pub(super) is_acting: bool,
    pub(super) origin: Option<&'a Origin>,
    pub(super) frame: Option<&'a Frame>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub(super) fn of_card(this: Piece) -> Scope<'a> {
        let master = this.owner();
        Scope { master, this, it: this, depth: 0, is_acting: false, origin: None, frame: None }
    }

    #[inline]
    pub(super) fn of_origin(origin: &'a Origin) -> Scope<'a> {
        Scope { master: origin.master, origin: Some(origin), ..Scope::of_card(origin.this) }
    }

    #[inline]
    pub(super) fn of_frame(frame: &'a Frame) -> Scope<'a> {
        Scope { frame: Some(frame), ..Scope::of_origin(&frame.origin) }
    }

    /// The character whose leaving triggered the ability, as it last was on the stage.
    #[inline]
    fn leaver(&self) -> Option<(Piece, Past)> {
        self.origin.and_then(|origin| origin.that.piece.zip(origin.past))
    }

    #[inline]
    pub(super) fn acting(self) -> Scope<'a> {
        Scope { is_acting: true, ..self }
    }
}
