//! The terminal: a table in lines of text, and commands that are typed or piped in.

mod board;
mod dialogue;
mod input;
mod menu;
mod picking;
mod screen;
mod style;

use std::io::{self, Write};

use winrate_engine::Seat;
use winrate_engine::scene::Scene;
use winrate_strategies::internal::Experiment;

pub use board::draw_board;
pub use dialogue::play;
use screen::Screen;

use crate::human::names::Names;

/// Writes what a seat sees at a table of an experiment's bots: `all` of it, or just the board.
pub fn draw_table(
    out: &mut dyn Write,
    scene: &Scene,
    of: &Experiment,
    seat: Seat,
    all: bool,
) -> io::Result<()> {
    let names = Names::new(of.players, |seat| &of.bots[seat.index()].name);
    match &scene.board {
        Some(board) if !all => draw_board(out, board, &names, scene.active)?,
        _ => Screen::new(scene, &names).draw(out, seat)?,
    }
    writeln!(out)
}
