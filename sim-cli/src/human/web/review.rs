//! A stored game, with one link and every card face up.

use std::time::Duration;

use anyhow::Result;

use super::frame::{Action, Frame, Line, Position, Refusal, Reply};
use super::host::{Host, Tick};
use crate::human::stored::StoredGame;

const FAREWELL: &str = "The replay is closed.";

pub(super) struct Review {
    game: StoredGame,
    has_quit: bool,
}

impl Review {
    pub(super) fn new(game: StoredGame) -> Review {
        Review { game, has_quit: false }
    }
}

impl Host for Review {
    fn viewers(&self) -> Vec<String> {
        vec!["Replay".to_owned()]
    }

    fn show(&mut self, _viewer: usize) -> (Frame, Vec<Line>) {
        let game = &self.game;
        let (scene, (at, last)) = (game.open_scene(), game.position());
        let coming = scene.moves.iter().position(|offer| Some(&*offer.words) == game.coming());
        let (caption, turns) = (game.caption.clone(), game.turns().to_vec());
        let frame = Frame {
            step: at as u64,
            result: game.conclusion().cloned(),
            replay: Some(Position { caption, at, last, turns, coming }),
            ..Frame::new(&game.game, game.table(), &game.names, scene)
        };
        (frame, Line::all(game.table(), None, &game.names))
    }

    fn act(&mut self, _viewer: usize, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Seek { to } => self.game.seek(to)?,
            Action::Join | Action::Leave => {}
            Action::Quit => {
                self.has_quit = true;
                return Ok(Reply::saying(FAREWELL));
            }
            _ => return Err(Refusal::untimely("A replay can only be watched.")),
        }
        Ok(Reply::default())
    }

    fn tick(&mut self) -> Result<Tick> {
        Ok(if self.has_quit { Tick::Deserted } else { Tick::Idle(Duration::MAX) })
    }

    fn close(&mut self) -> Result<String> {
        Ok(FAREWELL.to_owned())
    }
}
