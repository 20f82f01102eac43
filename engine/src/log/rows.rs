//! A row for each seat of each game.

use super::fields::csv_field;
use crate::Seat;
use crate::statistics::{GameRecord, Schedule};

/// The first line of a log.
pub const LOG_HEADER: &[u8] = b"matchup,game,seat,bot,result,points,turns,ending\n";

/// The rows of one tournament. The log of a sweep has several.
#[derive(Clone, Copy, Debug)]
pub struct LogPart<'a> {
    /// Who meets whom.
    pub schedule: &'a Schedule,
    /// The number of its first match-up.
    pub first_matchup: usize,
    /// The first deal that it has.
    pub first_block: u64,
}

impl LogPart<'_> {
    /// Adds the rows of these games.
    pub fn write(&self, rows: &mut Vec<u8>, endings: &[&'static str], games: &[GameRecord]) {
        let schedule = self.schedule;
        let names: Vec<String> = schedule.names().iter().map(|name| csv_field(name)).collect();
        let [mut matchup, mut game, mut turns, mut number] = [itoa::Buffer::new(); 4];
        for played in games {
            let matchup = matchup.format(self.first_matchup + played.matchup);
            let (game, turns) = (game.format(played.game), turns.format(played.turns));
            let ending = played.outcome.ending().word(endings);
            for seat in Seat::all(schedule.players()) {
                let bot = &names[schedule.matchups()[played.matchup].bots()[played.member(seat)]];
                let (result, points) = (played.result(seat), number.format(played.points[seat]));
                let seat = ["1", "2", "3", "4"][seat.index()];
                for cell in [matchup, game, seat, bot, result, points, turns].as_slice() {
                    push(rows, cell.as_bytes(), b',');
                }
                push(rows, ending.as_bytes(), b'\n');
            }
        }
    }

    /// The match-up, game and seat of a row, which is counted from 0.
    pub(super) fn address(&self, row: u64) -> [u64; 3] {
        let (players, per_deal) = (self.schedule.players() as u64, self.schedule.games_per_deal());
        let (game, seat) = (row / players, row % players);
        let (block, in_deal) = (self.first_block + game / per_deal, game % per_deal);
        [
            self.first_matchup as u64 + in_deal / players,
            block * players + in_deal % players + 1,
            seat + 1,
        ]
    }
}

#[inline]
pub(super) fn push(rows: &mut Vec<u8>, cell: &[u8], end: u8) {
    rows.extend_from_slice(cell);
    rows.push(end);
}
