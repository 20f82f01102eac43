//! What can be read from a position: search criteria, continuous effects and legal moves.

mod abilities;
mod answers;
mod auras;
mod legal;
mod marks;
mod queries;

use crate::games::weiss::cards::piece::{Piece, Player};
use crate::games::weiss::compile::table::CardTable;
use crate::games::weiss::state::State;
use crate::games::weiss::state::task::{Frame, Origin, Past};
pub(crate) use abilities::Holding;
pub(crate) use legal::{MAX_USABLE, numbers};

#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) table: &'a CardTable,
    pub(crate) state: &'a State,
}

/// What the words of an ability refer to.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) master: Player,
    pub(crate) this: Piece,
    pub(crate) it: Piece,
    /// How many continuous effects are being worked out, each for the one before.
    pub(crate) depth: u8,
    /// Whether the cards are to be acted on, so that those that are gone do not count.
    pub(crate) is_acting: bool,
    pub(crate) origin: Option<&'a Origin>,
    pub(crate) frame: Option<&'a Frame>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub(crate) fn of_card(this: Piece) -> Scope<'a> {
        let master = this.owner();
        Scope { master, this, it: this, depth: 0, is_acting: false, origin: None, frame: None }
    }

    #[inline]
    pub(super) fn of_origin(origin: &'a Origin) -> Scope<'a> {
        Scope { master: origin.master, origin: Some(origin), ..Scope::of_card(origin.this) }
    }

    #[inline]
    pub(crate) fn of_frame(frame: &'a Frame) -> Scope<'a> {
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
