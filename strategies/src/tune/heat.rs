//! Ranks candidates by successive halving: all play a few deals, and the better ones play more.

use winrate_engine::Score;
use winrate_engine::internal::sorting;

use super::arena::{Arena, Made, Setback, Venue};
use super::genome::Genome;

/// The stages share a heat's games equally, and each keeps a third of the candidates.
const STAGES: u64 = 4;
const FINALISTS: usize = 3;
/// The win rate that a candidate must gain for each rule or clause that it adds or removes.
const PRICE_OF_CHANGE: f64 = 0.001;

pub(super) struct Candidate {
    pub(super) genome: Genome,
    entrant: Made,
    handicap: f64,
    /// Its score in each stage so far.
    scores: Vec<Score>,
}

impl Candidate {
    pub(super) fn new(genome: Genome, entrant: Made, start: &Genome) -> Candidate {
        let handicap = PRICE_OF_CHANGE * genome.distance(start);
        Candidate { genome, entrant, handicap, scores: Vec::new() }
    }

    fn merit(&self) -> f64 {
        self.win_rate() - self.handicap
    }

    fn win_rate(&self) -> f64 {
        let won = |score: &Score| score.win_rate().unwrap_or_default() * score.games() as f64;
        let games: u64 = self.scores.iter().map(Score::games).sum();
        self.scores.iter().map(won).sum::<f64>() / games as f64
    }
}

pub(super) struct Heat {
    /// The candidates, best first.
    pub(super) ranked: Vec<Genome>,
    /// The win rate of the first.
    pub(super) winning_rate: f64,
}

impl Arena<'_> {
    /// Ranks the candidates by about `games` games in all. Of those that play alike, only
    /// the plainest is left. The first is the champion, which no early bad luck can unseat.
    pub(super) fn heat(
        &self,
        mut running: Vec<Candidate>,
        deals: impl Fn(u64) -> u64,
        games: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Heat, Setback> {
        let (champion, mut dropped) = (running[0].genome.clone(), Vec::new());
        for stage in 0..STAGES {
            let entrants: Vec<Made> = running.iter().map(|c| c.entrant.clone()).collect();
            let games = games / STAGES / running.len() as u64;
            let scores = self.scores(&entrants, deals(stage), games, venue)?;
            running.iter_mut().zip(scores).for_each(|(candidate, new)| candidate.scores.push(new));
            sorting::by(&mut running, |a, b| b.merit().total_cmp(&a.merit()));

            let room = running.len().div_ceil(3).max(FINALISTS);
            let (mut kept, mut out) = (Vec::<Candidate>::new(), Vec::new());
            for candidate in running {
                let is_twin = kept.iter().any(|better| better.scores == candidate.scores);
                match candidate.genome == champion || kept.len() < room && !is_twin {
                    true => kept.push(candidate),
                    false => out.extend((!is_twin).then_some(candidate.genome)),
                }
            }
            running = kept;
            dropped.splice(..0, out);
        }
        let winning_rate = running[0].win_rate();
        let ranked = running.into_iter().map(|candidate| candidate.genome).chain(dropped).collect();
        Ok(Heat { ranked, winning_rate })
    }
}
