//! How a game shows itself to people.

use super::{Offers, Opening, Scene};
use crate::{Game, Seat};

/// A game that people can look at. Without it they see its log and its moves.
pub trait Presentation: Game {
    /// One line that says what the game is.
    const ABOUT: &'static str = "";

    /// The name that the rules give to whoever sits in `seat`, to show in place of the bot's.
    fn seat_name(&self, _seat: Seat) -> Option<&str> {
        None
    }

    /// What a person in the view's seat is shown. By default, only the moves.
    fn scene(&self, view: &Self::View<'_>) -> Scene {
        scene_of_moves(self, view)
    }

    /// How people begin a game.
    fn opening(_settings: &Self::Settings) -> Opening {
        Opening::default()
    }
}

pub(crate) fn scene_of_moves<G: Game>(game: &G, view: &G::View<'_>) -> Scene {
    Scene { moves: Offers::new(game, view).dressed(|_, offer| offer), ..Scene::default() }
}
