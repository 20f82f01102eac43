//! The steps of a search: its start, its rounds and its confirmation.

use winrate_engine::Score;
use winrate_engine::internal::{FRESH_DEALS, Schedule, next_look, sorting};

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

    /// Sorts the `finalists` by their worst match-ups, with the field and with each other. Gives the
    /// place of the first one's worst in the field.
    fn rank(
        &self,
        finalists: &mut [Genome],
        first_deal: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Option<usize>, Setback> {
        let made = finalists.iter().map(|genome| self.entrant(genome, "candidate"));
        let made = made.collect::<Result<Vec<_>, _>>()?;
        let games = self.tuning.games / MEASUREMENTS_PER_ROUND / self.field.len() as u64;
        let mut rated = Vec::new();
        for (place, genome) in finalists.iter().enumerate() {
            let mut rates = Vec::new();
            for opponent in self.field.iter().chain(&made[..place]).chain(&made[place + 1..]) {
                let arena = self.arena(vec![opponent.clone()]);
                let score = arena.scores(&made[place..=place], first_deal, games, venue)?[0];
                rates.push(score.win_rate().unwrap_or_default());
            }
            let hardest = (0..self.field.len()).min_by(|&a, &b| rates[a].total_cmp(&rates[b]));
            rated.push((rates.into_iter().fold(1.0, f64::min), hardest, genome.clone()));
        }
        sorting::by(&mut rated, |a, b| b.0.total_cmp(&a.0));
        let hardest = rated[0].1;
        finalists.iter_mut().zip(rated).for_each(|(place, (.., genome))| *place = genome);
        Ok(hardest)
    }

    /// Records a round that these leaders came out of.
    fn crown(
        &self,
        search: &Search,
        leaders: Vec<Genome>,
        venue: &mut Venue<'_>,
    ) -> Result<Search, Setback> {
        let mut next = Search { leaders, ..search.clone() };
        let (round, lines) = (search.history.len(), next.heads().count());
        if self.tuning.scope.is_from_scratch() {
            next.hardest = self.rank(&mut next.leaders[..lines], deals(round, 14), venue)?;
        }
        let champion = &next.leaders[0];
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
        let start = &self.blueprint.start;
        let own = Some(start).filter(|_| !self.tuning.scope.is_from_scratch());
        while let Some((cut, simpler)) =
            genome.simplifications(start, own).into_iter().find(|(cut, _)| !missed.contains(cut))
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

    /// The best that follow different plans. Two may turn out to be one once they are tidied, and
    /// then the next gets the place.
    fn winners(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Vec<Genome>, Setback> {
        let (arena, round) = (self.training_arena(search)?, search.history.len());
        let reserves = search.plans.iter().chain(&self.sketches);
        let reserves = reserves.filter(|it| self.entrant(it, "candidate").is_ok());
        let all = Vec::from_iter(search.leaders.iter().chain(reserves).cloned());
        let (mut winners, most) = (Vec::new(), self.leaders_shown());
        for leader in varied(all, 1, usize::MAX) {
            if winners.len() < most {
                winners.push(self.tidy(&arena, leader, deals(round, 0), venue)?);
                winners = varied(winners, 1, most);
            }
        }
        if winners.len() > 1 {
            self.rank(&mut winners, deals(round, 1), venue)?;
        }
        Ok(winners)
    }

    /// Picks the winners, and only then plays the best and the starting bot on fresh deals.
    fn conclude(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Search, Setback> {
        let winners = self.winners(search, venue)?;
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
