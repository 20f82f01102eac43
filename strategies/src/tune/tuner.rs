//! A checked search, with the bots that it starts from.

use winrate_engine::InputError;
use winrate_engine::internal::{MAX_NAME_LENGTH, counted};

use super::arena::{Arena, Made, Maker};
use super::blueprint::Blueprint;
use super::genome::{Genome, varied};
use super::search::Search;
use super::tuning::{Scope, Tuning};
use crate::hints::Ideas;
use crate::spec::Roster;

const LEADERS_SHOWN: usize = 3;

/// The first deal of a stage of a round. Round 0 has those of the history.
pub(super) fn deals(round: usize, stage: u64) -> u64 {
    ((round as u64) << 4 | stage) << 32
}

/// One of the best strategies so far.
#[derive(Clone, Debug)]
pub struct Leader {
    /// The name that its file gives it.
    pub name: String,
    /// Its strategy file.
    pub file: String,
}

/// A checked [`Tuning`] of any game.
pub struct Tuner {
    pub(super) tuning: Tuning,
    pub(super) maker: Box<dyn Maker>,
    pub(super) blueprint: Blueprint,
    pub(super) start: Made,
    pub(super) field: Vec<Made>,
    /// From scratch: the starting bot with each of the game's sketches.
    pub(super) sketches: Vec<Genome>,
    notices: Vec<String>,
}

impl Tuner {
    /// `tuning` has passed its [`check`](Tuning::check), and its experiment has these `notices`.
    pub(crate) fn new(
        tuning: &Tuning,
        roster: &Roster,
        maker: Box<dyn Maker>,
        mut notices: Vec<String>,
    ) -> Result<Tuner, InputError> {
        let (experiment, spec) = (&tuning.experiment, &tuning.experiment.bots[0]);
        let mut field =
            experiment.specs().map(|spec| maker.make(spec)).collect::<Result<Vec<_>, _>>()?;
        let start = field.remove(0);

        let sources = roster.sources(spec, &experiment.defaults)?;
        let mut blueprint = Blueprint::new(&roster.grammar, spec, &sources, maker.ideas(&start))?;
        if let Some(swaps) = &tuning.swaps {
            let collection = maker.collection(&start, &swaps.pool)?;
            if collection.left_out > 0 {
                let cards = counted(collection.left_out as u32, "card");
                notices.push(format!(
                    "the search leaves out {cards} of {}, as not understood or in doubt",
                    swaps.pool.name()
                ));
            }
            blueprint.start.deck.clone_from(&collection.start);
            blueprint.collection = Some(collection);
        }
        if tuning.scope == Scope::Params && blueprint.bounds.values().all(|b| b.min == b.max) {
            return Err(InputError::new(format!("{} has no parameter with a range", spec.name))
                .with_help("add --evolve, or write `copies = { value = 1, min = 0, max = 4 }` under [params]"));
        }
        if !blueprint.spec.parameters.is_empty() {
            let parameters = &blueprint.spec.parameters;
            notices
                .push(format!("no file can hold `{parameters}`: give it with the tuned file too"));
        }
        let sketches =
            if tuning.scope.is_from_scratch() { maker.sketches(&start) } else { Vec::new() };
        let sketches = sketches.into_iter().map(|sketch| blueprint.start.with(sketch)).collect();
        let tuner =
            Tuner { tuning: tuning.clone(), maker, blueprint, start, field, sketches, notices };
        // The flattened file must compile as well.
        tuner.entrant(&tuner.blueprint.start, &spec.name)?;
        Ok(tuner)
    }

    /// What evolution makes new rules of.
    pub fn ideas(&self) -> &[Ideas] {
        &self.blueprint.ideas
    }

    pub(super) fn entrant(&self, genome: &Genome, name: &str) -> Result<Made, InputError> {
        self.maker.make(&self.blueprint.spec(genome, name))
    }

    pub(super) fn arena(&self, field: Vec<Made>) -> Arena<'_> {
        let (players, seed) = (self.tuning.experiment.players, self.tuning.experiment.seed);
        Arena { maker: &*self.maker, players, seed, field }
    }

    /// The field that chooses among the candidates.
    pub(super) fn training_arena(&self, search: &Search) -> Result<Arena<'_>, InputError> {
        let scope = self.tuning.scope;
        let mut field = match search.hardest.and_then(|place| self.field.get(place)) {
            Some(hardest) if scope == Scope::SelfPlay => vec![hardest.clone()],
            _ => self.field.clone(),
        };
        // Nearly anything beats the starting bot, so games against it would rank nothing.
        if scope.is_from_scratch() && search.rounds() > 0 {
            let reigning = search.heads().filter(|head| !search.champions.contains(head));
            for champion in search.champions.iter().chain(reigning) {
                field.push(self.entrant(champion, "champion")?);
            }
        }
        Ok(self.arena(field))
    }

    pub(super) fn leaders_shown(&self) -> usize {
        if self.tuning.scope.is_from_scratch() { LEADERS_SHOWN } else { 1 }
    }

    /// Whatever is known before the first game to change what its results mean.
    pub fn notices(&self) -> Vec<String> {
        self.notices.clone()
    }

    /// The champion, and from scratch the best that follow other plans.
    pub fn leaders(&self, search: &Search) -> Vec<Leader> {
        const ENDING: &str = "-tuned";
        let given = self.start.name.split(':').next().unwrap_or_default();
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

    /// The text that the leaders' files expect beside them, as [`ENTRY_FILE`](super::ENTRY_FILE).
    pub fn entry_file(&self, search: &Search) -> Option<String> {
        self.blueprint.entry_file(search.leaders.first().unwrap_or(&self.blueprint.start))
    }
}
