//! A game in words or as JSON, written while it is replayed.

use std::io::{self, Write};

use serde_json::json;
use winrate_engine::internal::{Replay, Told, listed, printable};
use winrate_engine::{Narration, Seat};

use super::stored::Dealt;
use super::terminal::draw_board;
use crate::output::console::{self, Align, STRONG};

pub trait Teller {
    fn tell(&mut self, told: Told) -> io::Result<()>;

    fn end(&mut self, replay: &Replay) -> io::Result<()>;
}

/// Turn by turn, for people.
pub struct Prose<'a, W> {
    out: W,
    dealt: &'a Dealt,
    /// The latest event, which the next may join.
    unwritten: Option<Narration>,
}

impl<'a, W: Write> Prose<'a, W> {
    pub fn begin(mut out: W, dealt: &'a Dealt, notices: &[String]) -> io::Result<Self> {
        let (title, names) =
            (printable(&format!("{}: {}", dealt.game, dealt.caption)), &dealt.names);
        let order = listed(names.seats().map(|seat| names.of(seat)), "and");
        writeln!(out, "{STRONG}{title}{STRONG:#}\nIn the order of their seats: {order}")?;
        console::notices(&mut out, notices)?;
        writeln!(out)?;
        if let Some(board) = dealt.table.scene(Seat::FIRST).board {
            draw_board(&mut out, &board, names, None)?;
            writeln!(out)?;
        }
        Ok(Prose { out, dealt, unwritten: None })
    }

    fn move_on(&mut self, next: Option<Narration>) -> io::Result<()> {
        let Some(narration) = std::mem::replace(&mut self.unwritten, next) else { return Ok(()) };
        let sentence = printable(&self.dealt.names.sentence(&narration));
        match narration.kind {
            "turn" => writeln!(self.out, "\n{STRONG}{sentence}{STRONG:#}"),
            _ => writeln!(self.out, "  {sentence}"),
        }
    }
}

impl<W: Write> Teller for Prose<'_, W> {
    fn tell(&mut self, told: Told) -> io::Result<()> {
        let Told::Event(mut next) = told else { return Ok(()) };
        let has_joined = self.unwritten.as_mut().is_some_and(|latest| latest.absorb(&mut next));
        if has_joined { Ok(()) } else { self.move_on(Some(next)) }
    }

    fn end(&mut self, Replay { record, last }: &Replay) -> io::Result<()> {
        self.move_on(None)?;
        let (out, Dealt { names, bots, .. }) = (&mut self.out, self.dealt);
        if let Some(board) = &last.board {
            writeln!(out)?;
            draw_board(out, board, names, None)?;
        }
        let ending =
            printable(&names.ending(record.outcome.ending(), last, record.forfeit.as_deref()));
        writeln!(out, "\n{STRONG}The game ends in turn {}. {ending}{STRONG:#}", record.turns)?;
        let rows = names.seats().zip(bots).map(|(seat, bot)| {
            let (result, points) = (record.result(seat), record.points[seat].to_string());
            [&seat.to_string(), bot, result, &points].map(str::to_owned).to_vec()
        });
        let (left, right) = (Align::Left, Align::Right);
        let columns = [("seat", right), ("bot", left), ("result", left), ("points", right)];
        console::table(out, &columns, rows)?;
        out.flush()
    }
}

/// Which game it is.
pub struct Heading {
    pub seed: u64,
    pub matchup: usize,
    pub game: u64,
}

/// One event a line, for programs.
pub struct JsonLines<'a, W> {
    out: W,
    dealt: &'a Dealt,
    endings: &'a [&'static str],
    turns: u32,
    moves: u64,
}

impl<'a, W: Write> JsonLines<'a, W> {
    pub fn begin(
        mut out: W,
        dealt: &'a Dealt,
        Heading { seed, matchup, game }: Heading,
        notices: &[String],
        endings: &'a [&'static str],
    ) -> io::Result<Self> {
        let start = json!({
            "kind": "start", "name": dealt.game, "seed": seed, "matchup": matchup, "game": game,
            "bots": dealt.bots, "notices": notices,
        });
        writeln!(out, "{start}")?;
        Ok(JsonLines { out, dealt, endings, turns: 0, moves: 0 })
    }
}

impl<W: Write> Teller for JsonLines<'_, W> {
    fn tell(&mut self, told: Told) -> io::Result<()> {
        let Told::Event(narration) = told else {
            self.moves += 1;
            return Ok(());
        };
        self.turns += u32::from(narration.kind == "turn");
        let event = json!({
            "kind": narration.kind, "turn": self.turns, "seat": narration.seat,
            "bot": narration.seat.map(|seat| &self.dealt.bots[seat.index()]),
            "items": narration.items, "text": self.dealt.names.sentence(&narration),
        });
        writeln!(self.out, "{event}")
    }

    fn end(&mut self, Replay { record, .. }: &Replay) -> io::Result<()> {
        let seats = self.dealt.names.seats();
        let end = json!({
            "kind": "end", "turns": record.turns, "moves": self.moves, "forfeit": record.forfeit,
            "ending": record.outcome.ending().word(self.endings),
            "results": seats.clone().map(|seat| record.result(seat)).collect::<Vec<_>>(),
            "points": seats.map(|seat| record.points[seat]).collect::<Vec<_>>(),
        });
        writeln!(self.out, "{end}")?;
        self.out.flush()
    }
}
