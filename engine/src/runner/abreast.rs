//! Counts games that were played side by side, for a bot that decides in many at once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::agenda::{Agenda, Fixture};
use super::chunk::count;
use super::{Chunk, Detail, RunError};
use crate::statistics::{GameRecord, Scorer};
use crate::{BySeat, Deal, Outcome, Seat, Seating};

/// How one game went.
pub struct Finish {
    /// Who won, and why it ended.
    pub outcome: Outcome,
    /// Each seat's final score.
    pub points: BySeat<i32>,
    /// The turns of all players together.
    pub turns: u32,
    /// What the bot did, if the game was forfeited.
    pub forfeit: Option<Box<str>>,
}

/// Plays many games of a match-up at a time.
pub trait Crowd {
    /// Gives how each game went, or `None` if `halt` is raised first. Fails with the position of a game
    /// that cannot go on, and the cause.
    fn play(
        &mut self,
        matchup: usize,
        games: &[(Deal, Seating)],
        halt: &AtomicBool,
    ) -> Result<Option<Vec<Finish>>, (usize, String)>;

    /// The moves of the game at this position, among those just played.
    fn moves(&self, game: usize) -> Vec<String>;
}

/// The chunk of the deals `blocks`, as any other player of chunks would give it.
pub fn play_abreast(
    agenda: &Agenda,
    crowd: &mut dyn Crowd,
    blocks: Range<u64>,
    detail: Detail,
    halt: &AtomicBool,
) -> Result<Option<Chunk>, RunError> {
    let (schedule, players) = (&agenda.schedule, agenda.schedule.players());
    let (mut scorer, mut played) = (Scorer::new(schedule, agenda.endings.len()), BTreeMap::new());
    for (matchup, counts) in scorer.tally.matchups.iter_mut().enumerate() {
        let of_block =
            |block| (0..players).map(move |rotation| Fixture { matchup, block, rotation });
        let fixtures = Vec::from_iter(blocks.clone().flat_map(of_block));
        let (numbers, games): (Vec<u64>, Vec<_>) =
            fixtures.iter().map(|&it| agenda.deal(it)).unzip();
        let fatal = |(at, cause): (usize, _)| RunError::Fatal {
            matchup: matchup + 1,
            game: numbers[at],
            cause,
        };
        let Some(finishes) = crowd.play(matchup, &games, halt).map_err(fatal)? else {
            return Ok(None);
        };
        let entries = schedule.matchups()[matchup].entries();
        for (at, Finish { outcome, points, turns, forfeit }) in finishes.into_iter().enumerate() {
            let (game, (_, seating)) = (numbers[at], games[at]);
            let member =
                |seat: Seat| if seat.index() < players { entries[seating.entry(seat)] } else { 0 };
            let members = BySeat::from_fn(|seat| member(seat) as u8);
            let record =
                GameRecord { matchup, game, members, outcome, points, turns, forfeit, goals: None };
            if counts.transcripts.has_room_for(&record, players) {
                counts.transcripts.offer(&record, players, &crowd.moves(at));
            }
            played.insert(fixtures[at], record);
        }
    }
    count(schedule, scorer, blocks, detail, |it| Ok(played.remove(&it)))
}
