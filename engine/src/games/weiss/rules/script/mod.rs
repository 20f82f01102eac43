//! Lua scripts, for the abilities that data cannot express.
//!
//! A script is stateless functions that read the game and return steps, a number or a truth. It is
//! run afresh for each call, so all that a game depends on stays in the [`State`](crate::games::weiss::State).

#[cfg(feature = "lua")]
mod duel;
#[cfg(feature = "lua")]
mod limits;
#[cfg(feature = "lua")]
mod sandbox;
#[cfg(feature = "lua")]
mod terms;

use std::cell::Cell;

use super::position::{Position, Scope};
use crate::games::weiss::cards::Ability;
use crate::games::weiss::cards::piece::Piece;
#[cfg(feature = "lua")]
pub(crate) use duel::steps;
#[cfg(all(test, feature = "lua"))]
pub(crate) use sandbox::has_started;

/// A card's script, checked and compiled.
#[derive(Debug)]
#[cfg_attr(not(feature = "lua"), expect(dead_code))]
pub(crate) struct Script {
    name: String,
    bytecode: Vec<u8>,
    /// The abilities that it adds to its card.
    pub(crate) abilities: Vec<Ability>,
    /// Those that its functions may give.
    pub(crate) grants: Vec<Ability>,
    pub(crate) functions: Vec<String>,
}

thread_local! {
    /// Why a script failed while a position was only being read. The dealer looks after each move.
    static FAULT: Cell<Option<Box<str>>> = const { Cell::new(None) };
}

/// Forgets a fault that a bot's question met, which has no bearing on the game.
pub(super) fn begin_move() {
    FAULT.take();
    #[cfg(feature = "lua")]
    limits::begin_move();
}

/// Gives why a script failed during the move, if one did.
pub(super) fn end_move() -> Option<Box<str>> {
    #[cfg(feature = "lua")]
    limits::end_move();
    FAULT.take()
}

/// What a function gives, or the default once any has failed.
fn noting_fault<T: Default>(call: impl FnOnce() -> Result<T, String>) -> T {
    let result = FAULT.take().map_or_else(|| call().map_err(Box::from), Err);
    result.unwrap_or_else(|cause| {
        FAULT.set(Some(cause));
        T::default()
    })
}

#[cold]
pub(crate) fn test(position: Position<'_>, scope: &Scope<'_>, home: Piece, function: &str) -> bool {
    noting_fault(|| duel::truth(position, scope, home, function))
}

#[cold]
pub(crate) fn number(
    position: Position<'_>,
    scope: &Scope<'_>,
    home: Piece,
    function: &str,
) -> i32 {
    noting_fault(|| duel::number(position, scope, home, function))
}

#[cfg(not(feature = "lua"))]
pub(crate) use duel::absent as steps;

/// Without Lua no script loads, so none is ever called.
#[cfg(not(feature = "lua"))]
mod duel {
    use std::sync::Arc;

    use super::{Piece, Position, Scope, Script};
    use crate::InputError;
    use crate::games::weiss::compile::program::Op;
    use crate::input::Source;

    const NO_LUA: &str = "this build of winrate has no Lua";

    impl Script {
        pub fn load(source: &Arc<Source>) -> Result<Script, InputError> {
            Err(InputError::new(format!("{} cannot run: {NO_LUA}", source.name()))
                .with_help("build winrate-engine with its feature `lua`"))
        }
    }

    macro_rules! absent {
        ($($name:ident -> $result:ty),*) => {$(
            pub fn $name(_: Position<'_>, _: &Scope<'_>, _: Piece, _: &str) -> Result<$result, String> {
                Err(NO_LUA.to_owned())
            }
        )*};
    }

    absent!(absent -> Box<[Op]>, truth -> bool, number -> i32);
}
