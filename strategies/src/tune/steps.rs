//! The steps of a search: its start, its rounds and its confirmation.

use winrate_engine::Score;
use winrate_engine::internal::{FRESH_DEALS, Schedule, next_look};

use super::arena::{Arena, Setback, Venue, names};
use super::genome::{Genome, Line, varied};
use super::search::{Confirmation, Search};
use super::tuner::{Tuner, deals};

/// Each measurement of one strategy takes this many times fewer games than a round.
const MEASUREMENTS_PER_ROUND: u64 = 10;
/// From scratch, a network first learns from the games of this many rounds.
const ROUNDS_OF_TRAINING: u64 = 2;
/// The win rate that leaving out a rule or a clause may cost.
const PRICE_OF_TIDINESS: f64 = 0.0005;

impl Tuner {
    /// The search one step on: its start, a round, or the confirmation that ends it.
    pub fn step(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Search, Setback> {
        if search.leaders.is_empty() {
            let start = Search { plans: self.plans(venue)?, ..Search::default() };
            self.crown(&start, vec![self.blueprint.start.clone()], venue)
        } else if search.rounds() < self.tuning.rounds as usize {
            self.crown(search, self.next_leaders(search, venue)?, venue)
        } else {
            self.conclude(search, venue)
        }
    }

    fn plans(&self, venue: &Venue<'_>) -> Result<Vec<Genome>, Setback> {
        if !self.tuning.scope.is_from_scratch() {
            return Ok(Vec::new());
        }
        let games = self.tuning.games.saturating_mul(ROUNDS_OF_TRAINING);
        let plans = self.maker.plans(&self.tuning.experiment, games, venue)?.into_iter();
        let start = &self.blueprint.start;
        let plans =
            plans.map(|lists| lists.into_iter().fold(start.clone(), |it, list| it.with(list)));
        // Even an imitation that is only money would crowd out an engine that is not yet tuned.
        Ok(plans.map(|plan| Genome { line: Line::Plain, ..plan }).collect())
    }

    fn measure(
        &self,
        arena: &Arena<'_>,
        genome: &Genome,
        first_deal: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Score, Setback> {
        let games = self.tuning.games / MEASUREMENTS_PER_ROUND;
        Ok(arena.scores(&[self.entrant(genome, "candidate")?], first_deal, games, venue)?[0])
    }

    /// Records a round that these leaders came out of.
    fn crown(
        &self,
        search: &Search,
        leaders: Vec<Genome>,
        venue: &mut Venue<'_>,
    ) -> Result<Search, Setback> {
        let mut next = Search { leaders, ..search.clone() };
        let (champion, round) = (&next.leaders[0], search.history.len());
        let score = match search.history.last().filter(|_| search.leaders.first() == Some(champion))
        {
            Some(&unchanged) => unchanged,
            None => self.measure(&self.arena(self.field.clone()), champion, deals(0, 0), venue)?,
        };
        // Against recent champions alone, a search drifts to what beats itself and nothing else.
        if round.is_power_of_two() {
            let heads: Vec<Genome> = next.heads().cloned().collect();
            next.champions.drain(..next.champions.len().saturating_sub(heads.len()));
            next.champions.extend(heads);
        }
        next.history.push(score);
        Ok(next)
    }

    /// Leaves out each rule and clause that evolution has added to no purpose.
    fn tidy(
        &self,
        arena: &Arena<'_>,
        mut genome: Genome,
        first_deal: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Genome, Setback> {
        let mut rate = |genome: &Genome| -> Result<f64, Setback> {
            Ok(self.measure(arena, genome, first_deal, venue)?.win_rate().unwrap_or_default())
        };
        let (mut to_match, mut missed) = (rate(&genome)?, Vec::new());
        while let Some((cut, simpler)) = (genome.simplifications(&self.blueprint.start).into_iter())
            .find(|(cut, _)| !missed.contains(cut))
        {
            match rate(&simpler)? {
                found if found >= to_match - PRICE_OF_TIDINESS => {
                    (genome, to_match) = (simpler, found)
                }
                _ => missed.push(cut),
            }
        }
        Ok(genome)
    }

    /// Tidies the winners, and only then plays the best and the starting bot on fresh deals.
    fn conclude(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Search, Setback> {
        let (arena, first_deal) = (self.training_arena(search)?, deals(search.history.len(), 0));
        let mut tidied = Vec::new();
        for leader in varied(search.leaders.clone(), 1, self.leaders_shown()) {
            tidied.push(self.tidy(&arena, leader, first_deal, venue)?);
        }
        let winners = varied(tidied, 1, self.leaders_shown());

        let pair = [self.entrant(&winners[0], "tuned")?, self.start.clone()];
        let (field, experiment) = (names(&self.field), &self.tuning.experiment);
        // The seating goes by name, and must be the same for both.
        let schedule = Schedule::comparing(experiment.players, &["#1", "#2"], &field)?;
        let blocks = next_look(self.tuning.games / schedule.games_per_deal());
        let entrants = [&pair[..], &self.field].concat();
        let tournament = self.maker.tournament(schedule.clone(), &entrants, experiment.seed)?;
        let tally = venue.play(&*tournament, FRESH_DEALS..FRESH_DEALS + blocks)?;

        let (of_winner, of_start) = tally.matchups.split_at(tally.matchups.len() / 2);
        let tables = schedule.matchups().iter().zip(of_winner.iter().zip(of_start));
        let tables = tables.map(|(matchup, (winner, start))| {
            let others = matchup.entries().iter().filter(|&&member| member > 0);
            let names = others.map(|&member| schedule.names()[matchup.bots()[member]].clone());
            (names.collect(), [winner.members[0].score, start.members[0].score])
        });
        let confirmation = Confirmation {
            winners,
            scores: [tally.bots[0], tally.bots[1]],
            tables: tables.collect(),
            contrast: tally.contrast.unwrap_or_default(),
            forfeits: tally.forfeits(),
            unfinished: tally.unfinished(),
        };
        Ok(Search { confirmation: Some(confirmation), ..search.clone() })
    }
}
