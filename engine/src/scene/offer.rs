//! The legal moves, as a scene offers them.

use serde::Serialize;

use crate::wording::capitalised;
use crate::{Game, Moves};

/// A legal move. One that no card or place refers to is a button.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// The words that make it.
    pub words: String,
    /// What it does, for a person.
    pub label: String,
    /// The menus that lead to it, the outermost first.
    pub menus: Vec<String>,
    /// Whether it declines, or ends a phase or the turn.
    pub is_pass: bool,
}

impl Offer {
    fn new(words: String) -> Offer {
        Offer { label: capitalised(&words), words, menus: Vec::new(), is_pass: false }
    }

    /// Gives it another label than its words.
    pub fn labelled(self, label: impl Into<String>) -> Offer {
        Offer { label: label.into(), ..self }
    }

    /// Labels it as the move that declines, or ends a phase or the turn.
    pub fn passing(self, label: impl Into<String>) -> Offer {
        Offer { is_pass: true, ..self.labelled(label) }
    }

    /// Puts it in a menu, inside any that it is in already.
    pub fn in_menu(mut self, menu: impl Into<String>) -> Offer {
        self.menus.push(menu.into());
        self
    }
}

/// A view's legal moves, while its scene is being made.
pub struct Offers<'a, 'v, G: Game> {
    game: &'a G,
    view: &'a G::View<'v>,
    moves: Moves<G::Move>,
}

impl<'a, 'v, G: Game> Offers<'a, 'v, G> {
    /// The moves of a view.
    pub fn new(game: &'a G, view: &'a G::View<'v>) -> Self {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        Offers { game, view, moves }
    }

    /// The moves themselves.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The positions of the moves that are meant, for a card or a place to refer to.
    pub fn find(&self, is_meant: impl Fn(G::Move) -> bool) -> Vec<usize> {
        (0..self.moves.len()).filter(|&index| is_meant(self.moves[index])).collect()
    }

    /// The scene's list. Each is labelled with its words, until `dress` changes that.
    pub fn dressed(&self, dress: impl Fn(G::Move, Offer) -> Offer) -> Vec<Offer> {
        let offer =
            |&legal: &G::Move| dress(legal, Offer::new(self.game.write_move(self.view, legal)));
        self.moves.iter().map(offer).collect()
    }
}
