//! From a position to its moves, ranked.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::line::{PROBES, commonest};
use super::playing::{Break, Effort, Field, Mishaps, Track};
use super::rollouts::{Plan, Rollouts};
use crate::scene::Scene;
use crate::statistics::{FRESH_DEALS, Lead, Z};
use crate::{Asking, Deal, RunError, Score, Seat, sorting};

/// So many of the best moves get all the games that the margin takes, however clear their order.
const FINALISTS: usize = 3;
/// The others get at least this part of those.
const SHARE_OF_THE_REST: u64 = 16;
const LINE_WORLDS: u64 = FRESH_DEALS + (1 << 62);
const RIVAL_LINE_WORLDS: u64 = FRESH_DEALS + (1 << 61);

/// One move, and how it did.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove {
    /// The move.
    pub words: String,
    /// What the seat won after it.
    pub score: Score,
    /// The best move's lead over it, in the same worlds.
    pub behind: Lead,
}

/// The moves of a position, ranked.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The seat that is asked.
    pub seat: Seat,
    /// The move that won the race, and then the others by their win rates.
    pub moves: Vec<RatedMove>,
    /// The best move, or one as good, with those that best follow it in its turn, and what that
    /// line won. There is none if nothing follows.
    pub line: Option<(Vec<String>, Score)>,
    /// The games behind the moves' figures.
    pub mishaps: Mishaps,
    /// All the games that were played.
    pub games: u64,
    /// If not, it was stopped, and the figures are those of the race so far.
    pub is_complete: bool,
}

/// A choice that is the same in every world, ready to be analysed.
pub struct Analyst<'a> {
    track: Track<'a>,
    settles: bool,
    moves: Vec<String>,
    advised: Option<usize>,
}

fn unless_stopped<T>(result: Result<T, Break>) -> Result<Option<T>, RunError> {
    match result {
        Ok(done) => Ok(Some(done)),
        Err(Break::Stopped) => Ok(None),
        Err(Break::Failed(error)) => Err(error),
    }
}

impl<'a> Analyst<'a> {
    /// Finds what is asked in a position. Gives `None` if the moves differ from world to world, or
    /// `stop` is raised. `watch` hears how many games have been played.
    pub fn new(
        rollouts: &'a dyn Rollouts,
        asking: Asking,
        effort: Effort,
        stop: &'a AtomicBool,
        watch: &'a (dyn Fn(u64) + Sync),
    ) -> Result<Option<Analyst<'a>>, RunError> {
        let played = AtomicU64::new(0);
        let track = Track { rollouts, seat: Seat::FIRST, effort, stop, played, watch };
        // Routine moves may turn up cards, and then the first of them is all that can be asked about.
        for settles in [true, false].into_iter().skip((asking == Asking::Everything).into()) {
            let questions = unless_stopped(track.questions(Plan { moves: &[], settles }))?;
            let questions = questions.unwrap_or_default();
            if let Some(((seat, moves), PROBES)) =
                commonest(questions.iter().map(|it| (it.seat, &it.moves)))
            {
                let advised = commonest(questions.iter().filter_map(|it| it.advised.as_ref()));
                let advised =
                    advised.and_then(|(words, _)| moves.iter().position(|it| it == words));
                let (track, moves) = (Track { seat, ..track }, moves.clone());
                return Ok(Some(Analyst { track, settles, moves, advised }));
            }
        }
        Ok(None)
    }

    /// The legal moves.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// What the seat sees, in one of the worlds.
    pub fn scene(&self) -> Option<Scene> {
        self.track.rollouts.player().scene(Deal::new(self.track.effort.seed, 0), self.settles)
    }

    fn field(&self, first_world: u64) -> Field<'_> {
        Field::new(Plan { moves: &[], settles: self.settles }, &self.moves, first_world)
    }

    /// Rates every move.
    pub fn rank(&self) -> Result<Analysis, RunError> {
        self.rate(&|place, _, full| if place < FINALISTS { full } else { full / SHARE_OF_THE_REST })
    }

    /// Rates just the best move and the one that was `played`.
    pub fn judge(&self, played: &str) -> Result<Analysis, RunError> {
        self.rate(&|place, words, full| if place == 0 || words == played { full } else { 0 })
    }

    /// `least` gives the fewest worlds of a move, from its place in the race, its words, and the
    /// worlds that the margin takes. A move with none is left out.
    fn rate(&self, least: &dyn Fn(usize, &str, u64) -> u64) -> Result<Analysis, RunError> {
        let (track, effort) = (&self.track, self.track.effort);
        let (mut race, mut fresh) = (self.field(0), self.field(FRESH_DEALS));
        let raced = unless_stopped(track.race(&mut race, self.advised, effort))?;
        let ranking = race.ranking(self.advised);
        let full =
            (race.tally.worlds_for(ranking[0], effort.margin).ceil() as u64).max(SHARE_OF_THE_REST);
        let mut wanted = vec![0; self.moves.len()];
        for (place, &own) in ranking.iter().enumerate() {
            // As many as it took to drop a move are likely to show again that it trails.
            let (least, raced) =
                (least(place, &self.moves[own], full), race.tally.score(own).games());
            wanted[own] = if least == 0 { 0 } else { least.max(raced).min(effort.games_per_move) };
        }
        let mut confirm = || {
            let mut worlds = 0;
            while let Some(more) = wanted.iter().copied().filter(|&it| it > worlds).min() {
                let running = Vec::from_iter((0..wanted.len()).filter(|&own| wanted[own] >= more));
                track.play(&mut fresh, &running, worlds..more)?;
                worlds = more;
            }
            Ok(())
        };
        let is_complete = raced.is_some() && unless_stopped(confirm())?.is_some();

        let Field { tally, mishaps, .. } = if is_complete { fresh } else { race };
        let rated = ranking.iter().filter(|&&own| wanted[own] > 0).map(|&own| RatedMove {
            words: self.moves[own].clone(),
            score: tally.score(own),
            behind: tally.lead(ranking[0], own, Z),
        });
        let mut moves: Vec<RatedMove> = rated.collect();
        let rate = |it: &RatedMove| it.score.win_rate().unwrap_or(0.0);
        sorting::by(&mut moves[1..], |a, b| rate(b).total_cmp(&rate(a)));
        let games = track.played.load(Ordering::Relaxed);
        Ok(Analysis { seat: track.seat, moves, line: None, mishaps, games, is_complete })
    }

    /// Adds to its `analysis` the best way through the turn. A finalist that is as good as the best
    /// move may have the better line, if its bot does not find what follows.
    pub fn go_on(&self, mut analysis: Analysis) -> Result<Analysis, RunError> {
        let (track, moves) = (&self.track, &analysis.moves);
        let worlds = track.effort.games_per_move.min(moves[0].score.games());
        let score = |line: &[String], first_world| {
            let (so_far, last) = line.split_at(line.len() - 1);
            let so_far = Vec::from_iter(so_far.iter().map(String::as_str));
            let plan = Plan { moves: &so_far, settles: self.settles };
            let mut field = Field::new(plan, last, first_world);
            track.play(&mut field, &[0], 0..worlds)?;
            Ok(field.tally.score(0))
        };
        let find = || {
            let open = moves.iter().take(FINALISTS).filter(|it| it.behind.interval.low <= 0.0);
            let lines = open.map(|rated| track.line(&rated.words, self.settles));
            let mut lines: Vec<Vec<String>> = lines.collect::<Result<_, _>>()?;
            let (mut best, mut to_beat) = (lines.remove(0), None);
            for line in lines.into_iter().filter(|line| line.len() > 1) {
                let held = to_beat.map_or_else(|| score(&best, RIVAL_LINE_WORLDS), Ok)?;
                let rival = score(&line, RIVAL_LINE_WORLDS)?;
                let is_better = rival.interval().map(|it| it.low) > held.win_rate();
                (best, to_beat) = if is_better { (line, Some(rival)) } else { (best, Some(held)) };
            }
            let figure = (best.len() > 1).then(|| score(&best, LINE_WORLDS)).transpose()?;
            Ok(figure.map(|figure| (best, figure)))
        };
        if analysis.is_complete {
            analysis.line = unless_stopped(find())?.flatten();
        }
        Ok(Analysis { games: track.played.load(Ordering::Relaxed), ..analysis })
    }
}
