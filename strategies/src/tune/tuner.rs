//! The steps of a search: its start, its rounds and its confirmation.

use winrate_engine::internal::{
    FRESH_DEALS, MAX_NAME_LENGTH, Playable, Schedule, counted, next_look,
};
use winrate_engine::{Entrant, InputError, Rules, Score, Tournament};

use super::arena::{Arena, Setback, Venue};
use super::blueprint::Blueprint;
use super::genome::Genome;
use super::round::varied;
use super::{Confirmation, Leader, MAX_ROUND_GAMES, MAX_ROUNDS, Scope, Search, Tuner, Tuning};

use crate::playbook::Playbook;

const LEADERS_SHOWN: usize = 3;
/// Each measurement of one strategy takes this many times fewer games than a round.
const MEASUREMENTS_PER_ROUND: u64 = 10;
/// The win rate that leaving out a rule or a clause may cost.
const PRICE_OF_TIDINESS: f64 = 0.0005;

/// The first deal of a stage of a round. Round 0 has those of the history.
pub(super) fn deals(round: usize, stage: u64) -> u64 {
    ((round as u64) << 4 | stage) << 32
}

pub(crate) struct TunerOf<G: Playbook> {
    pub(super) tuning: Tuning,
    rules: Rules<G>,
    pub(super) blueprint: Blueprint,
    start: Entrant<G>,
    field: Vec<Entrant<G>>,
    /// From scratch: the starting bot with each of the game's sketches.
    pub(super) sketches: Vec<Genome>,
    notices: Vec<String>,
}

impl<G: Playbook> TunerOf<G> {
    pub(crate) fn new(tuning: &Tuning) -> Result<TunerOf<G>, InputError> {
        let experiment = &tuning.experiment;
        let ([recipe], [_, ..]) = (&experiment.bots[..], &experiment.field[..]) else {
            let count = counted(experiment.bots.len() as u32, "bot");
            return Err(InputError::new(format!("tune takes one bot and a field, not {count}"))
                .with_help("give its opponents with --against"));
        };
        if recipe.runs_program() || recipe.files.is_empty() && recipe.is_slow() {
            return Err(InputError::new(format!("{} is no strategy file", recipe.name))
                .with_help("tune changes strategy files; `winrate sweep` varies any parameter"));
        }
        if tuning.rounds > MAX_ROUNDS || tuning.games > MAX_ROUND_GAMES {
            let cause = format!("a search has at most {MAX_ROUNDS} rounds of 1e9 games");
            return Err(InputError::new(cause).with_help("ask for fewer"));
        }
        let mut notices = experiment.tournament::<G>(None)?.notices();
        let rules = experiment.setup.clone().players(experiment.players).rules::<G>()?;
        let entrants =
            experiment.recipes().map(|r| r.entrant_over(&experiment.defaults, &rules, None));
        let mut field = entrants.collect::<Result<Vec<_>, _>>()?;
        let start = field.remove(0);

        let ideas = (G::ADVICE.ideas)(rules.settings(), start.entry());
        let blueprint =
            Blueprint::new(recipe, &recipe.ingredients::<G>(&experiment.defaults)?, ideas)?;
        if tuning.scope == Scope::Params && blueprint.bounds.values().all(|b| b.min == b.max) {
            return Err(InputError::new(format!("{} has no parameter with a range", recipe.name))
                .with_help("add --evolve, or write `copies = { value = 1, min = 0, max = 4 }` under [params]"));
        }
        if !blueprint.recipe.parameters.is_empty() {
            let parameters = &blueprint.recipe.parameters;
            notices
                .push(format!("no file can hold `{parameters}`: give it with the tuned file too"));
        }
        let sketches = match tuning.scope.is_from_scratch() {
            true => (G::ADVICE.sketches)(rules.settings(), start.entry()),
            false => Vec::new(),
        };
        let sketches = sketches.into_iter().map(|sketch| blueprint.start.with(sketch)).collect();
        let tuning = tuning.clone();
        let tuner = TunerOf { tuning, rules, blueprint, start, field, sketches, notices };
        // The flattened file must compile as well.
        tuner.entrant(&tuner.blueprint.start, &recipe.name)?;
        Ok(tuner)
    }

    pub(super) fn entrant(&self, genome: &Genome, name: &str) -> Result<Entrant<G>, InputError> {
        let defaults = &self.tuning.experiment.defaults;
        self.blueprint.recipe(genome, name).entrant_over(defaults, &self.rules, None)
    }

    fn arena(&self, field: Vec<Entrant<G>>) -> Arena<'_, G> {
        Arena { rules: &self.rules, seed: self.tuning.experiment.seed, field }
    }

    /// The field that chooses among the candidates.
    pub(super) fn training_arena(&self, search: &Search) -> Result<Arena<'_, G>, InputError> {
        let scope = self.tuning.scope;
        let mut field = if scope == Scope::SelfPlay { Vec::new() } else { self.field.clone() };
        if scope.is_from_scratch() {
            let reigning = search.heads().filter(|head| !search.champions.contains(head));
            for champion in search.champions.iter().chain(reigning) {
                field.push(self.entrant(champion, "champion")?);
            }
        }
        Ok(self.arena(field))
    }

    fn measure(
        &self,
        arena: &Arena<'_, G>,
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
        arena: &Arena<'_, G>,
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
        let field: Vec<&str> = self.field.iter().map(Entrant::name).collect();
        // The seating goes by name, and must be the same for both.
        let schedule = Schedule::comparing(self.rules.players(), &["#1", "#2"], &field)?;
        let blocks = next_look(self.tuning.games / schedule.games_per_deal());
        let entrants = [&pair[..], &self.field].concat();
        let tournament = Tournament::of_schedule(&self.rules, schedule.clone(), entrants)?;
        let tournament = tournament.seed(self.tuning.experiment.seed);
        let tally = venue.play(&tournament, FRESH_DEALS..FRESH_DEALS + blocks)?;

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

    fn leaders_shown(&self) -> usize {
        if self.tuning.scope.is_from_scratch() { LEADERS_SHOWN } else { 1 }
    }
}

impl<G: Playbook> Tuner for TunerOf<G> {
    fn notices(&self) -> Vec<String> {
        self.notices.clone()
    }

    fn step(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Search, Setback> {
        if search.leaders.is_empty() {
            self.crown(&Search::default(), vec![self.blueprint.start.clone()], venue)
        } else if search.rounds() < self.tuning.rounds as usize {
            self.crown(search, self.next_leaders(search, venue)?, venue)
        } else {
            self.conclude(search, venue)
        }
    }

    fn leaders(&self, search: &Search) -> Vec<Leader> {
        const ENDING: &str = "-tuned";
        let given = self.start.name().split(':').next().unwrap_or_default();
        let stem = given.trim_end_matches(ENDING).chars().take(MAX_NAME_LENGTH - ENDING.len());
        let tuned = stem.chain(ENDING.chars()).collect::<String>();
        let leaders = match &search.confirmation {
            Some(confirmation) => confirmation.winners.clone(),
            None => varied(search.leaders.clone(), 1, self.leaders_shown()),
        };
        let leader = |(genome, place): (&Genome, usize)| {
            let is_from_scratch = self.tuning.scope.is_from_scratch();
            let name = if is_from_scratch { format!("leader-{place}") } else { tuned.clone() };
            Leader { file: self.blueprint.file(genome, &name), name }
        };
        leaders.iter().zip(1..).map(leader).collect()
    }

    fn deck_list(&self) -> Option<&str> {
        self.blueprint.deck_list()
    }
}
