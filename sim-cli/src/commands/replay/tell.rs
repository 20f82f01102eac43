//! A replayed game, in words or as JSON.

use std::io::{self, Write};

use serde_json::json;
use winrate_engine::internal::play::Board;
use winrate_engine::internal::{Replay, listed, printable};
use winrate_engine::{Ending, Narration, Seat};

use crate::play::Names;
use crate::play::text::draw_board;
use crate::study::Point;
use crate::terminal::{self, Align, STRONG};

/// A game, and what it takes to name its players.
pub(super) struct Telling<'a> {
    pub(super) point: &'a Point,
    pub(super) replay: &'a Replay,
    pub(super) caption: &'a str,
    pub(super) names: &'a Names,
    /// The board at the start and at the end, if the game has one.
    pub(super) boards: Option<[Board; 2]>,
    pub(super) endings: &'a [&'static str],
}

impl Telling<'_> {
    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.point.schedule.players())
    }

    fn bot(&self, seat: Seat) -> &str {
        let (schedule, record) = (&self.point.schedule, &self.replay.record);
        &schedule.names()[schedule.matchups()[record.matchup].bots()[record.member(seat)]]
    }

    fn matchup(&self) -> usize {
        self.point.first_matchup + self.replay.record.matchup
    }

    pub(super) fn print_text(&self, out: &mut impl Write) -> io::Result<()> {
        let (record, experiment) = (&self.replay.record, &self.point.experiment);
        let title = printable(&format!("{}: {}", experiment.game, self.caption));
        let order = listed(self.seats().map(|seat| self.names.of(seat)), "and");
        writeln!(out, "{STRONG}{title}{STRONG:#}\nIn the order of their seats: {order}\n")?;
        if let Some([first, _]) = &self.boards {
            draw_board(out, first, self.names, None)?;
            writeln!(out)?;
        }
        for narration in Narration::condense(self.replay.narrations.iter().cloned()) {
            let sentence = printable(&self.names.sentence(&narration));
            match narration.kind {
                "turn" => writeln!(out, "\n{STRONG}{sentence}{STRONG:#}")?,
                _ => writeln!(out, "  {sentence}")?,
            }
        }
        if let Some([_, last]) = &self.boards {
            writeln!(out)?;
            draw_board(out, last, self.names, None)?;
        }
        let ending = match record.outcome.ending() {
            Ending::Forfeit(seat) => {
                let cause = printable(record.forfeit.as_deref().unwrap_or_default());
                format!("{} forfeits: {cause}", self.names.of(seat))
            }
            ending => ending.word(self.endings).to_owned(),
        };
        writeln!(out, "\n{STRONG}The game ends in turn {}: {ending}{STRONG:#}", record.turns)?;
        let rows = self.seats().map(|seat| {
            let (result, points) = (record.result(seat), record.points[seat].to_string());
            [&seat.to_string(), self.bot(seat), result, &points].map(str::to_owned).to_vec()
        });
        let (left, right) = (Align::Left, Align::Right);
        let columns = [("seat", right), ("bot", left), ("result", left), ("points", right)];
        terminal::table(out, &columns, rows)
    }

    pub(super) fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let (record, experiment) = (&self.replay.record, &self.point.experiment);
        let bots: Vec<&str> = self.seats().map(|seat| self.bot(seat)).collect();
        let start = json!({
            "kind": "start", "name": experiment.game, "seed": experiment.seed,
            "matchup": self.matchup(), "game": record.game, "bots": bots,
        });
        writeln!(out, "{start}")?;
        let mut turn = 0;
        for narration in &self.replay.narrations {
            turn += u32::from(narration.kind == "turn");
            let event = json!({
                "kind": narration.kind, "turn": turn, "seat": narration.seat,
                "bot": narration.seat.map(|seat| self.bot(seat)),
                "items": narration.items, "text": self.names.sentence(narration),
            });
            writeln!(out, "{event}")?;
        }
        let end = json!({
            "kind": "end", "turns": record.turns, "moves": self.replay.moves.len(),
            "forfeit": record.forfeit,
            "ending": record.outcome.ending().word(self.endings),
            "results": self.seats().map(|seat| record.result(seat)).collect::<Vec<_>>(),
            "points": self.seats().map(|seat| record.points[seat]).collect::<Vec<_>>(),
        });
        writeln!(out, "{end}")
    }
}
