//! One round of a search: each line breeds from its leaders, and races the children.

use winrate_engine::internal::sorting;
use winrate_engine::{Deal, InputError};

use super::arena::{Setback, Venue};
use super::genome::{Genome, Line, varied};
use super::heat::Candidate;
use super::mutate::Mutator;
use super::search::Search;
use super::tuner::{Tuner, deals};
use super::tuning::Scope;

const CANDIDATES: usize = 48;
/// A small range of parameters may not have that many.
const TRIES_PER_CANDIDATE: usize = 20;
const LEADERS: usize = 8;
/// Past these, a leader must follow a plan of its own, so that one idea does not crowd out the rest.
const LEADERS_OF_ANY_PLAN: usize = 4;
/// The sketches race twice, since at first there is no champion to rank them by.
const ROUNDS_WITH_SKETCHES: [usize; 2] = [1, 3];

impl Tuner {
    /// The leaders after one more round: the best of each line, the champion first, and then the rest.
    pub(super) fn next_leaders(
        &self,
        search: &Search,
        venue: &mut Venue<'_>,
    ) -> Result<Vec<Genome>, Setback> {
        let (round, arena) = (search.history.len(), self.training_arena(search)?);
        let mut fields = Vec::new();
        for line in Line::ALL {
            fields.push(self.candidates(search, line)?);
        }
        fields.retain(|candidates| !candidates.is_empty());
        let games = self.tuning.games_of_round(round) / fields.len() as u64;
        let mut heats = Vec::new();
        for candidates in fields {
            heats.push(arena.heat(candidates, |stage| deals(round, stage), games, venue)?);
        }
        sorting::by(&mut heats, |a, b| b.winning_rate.total_cmp(&a.winning_rate));

        let of_any_plan = if matches!(self.tuning.scope, Scope::Params | Scope::Deck) {
            LEADERS
        } else {
            LEADERS_OF_ANY_PLAN
        };
        let (mut heads, mut others) = (Vec::new(), Vec::new());
        for heat in heats {
            let mut leaders = varied(heat.ranked, of_any_plan, LEADERS).into_iter();
            heads.extend(leaders.next());
            others.extend(leaders);
        }
        Ok([heads, others].concat())
    }

    /// A line's leaders, any sketches, and children of the leaders. The better a leader, the more
    /// children it has.
    fn candidates(&self, search: &Search, line: Line) -> Result<Vec<Candidate>, InputError> {
        let round = search.history.len();
        let leaders: Vec<&Genome> = search.leaders.iter().filter(|one| one.line == line).collect();
        let candidate = |genome: Genome| {
            let entrant = self.entrant(&genome, "candidate")?;
            Ok::<_, InputError>(Candidate::new(genome, entrant, &self.blueprint.start))
        };
        let known = leaders.iter().map(|&leader| candidate(leader.clone()));
        let mut candidates = known.collect::<Result<Vec<_>, _>>()?;

        if ROUNDS_WITH_SKETCHES.contains(&round) {
            let new = search
                .plans
                .iter()
                .chain(&self.sketches)
                .filter(|one| one.line == line && !leaders.contains(one));
            let room = CANDIDATES.saturating_sub(candidates.len());
            candidates.extend(new.filter_map(|sketch| candidate(sketch.clone()).ok()).take(room));
        }

        let mut mutator = Mutator {
            blueprint: &self.blueprint,
            evolves: self.tuning.scope != Scope::Params,
            donors: &search.leaders,
            rng: Deal::new(self.tuning.experiment.seed, deals(round, 15)).shared(line as u8),
        };
        for tries in 0..CANDIDATES * TRIES_PER_CANDIDATE {
            let luck = mutator.rng.fraction();
            let place = (luck * luck * leaders.len() as f64) as usize;
            let Some(parent) = leaders.get(place).filter(|_| candidates.len() < CANDIDATES) else {
                break;
            };
            let child = match self.blueprint.collection.as_ref().zip(self.tuning.swaps.as_ref()) {
                Some((collection, swaps)) => {
                    let deck = collection.child(&parent.deck, swaps.most, tries, &mut mutator.rng);
                    let Some(deck) = deck else { continue };
                    Genome { deck, ..(*parent).clone() }
                }
                None => mutator.child(parent),
            };
            if candidates.iter().all(|known| known.genome != child) {
                // A change can break a rule, as by dividing by zero. That child is left out.
                candidates.extend(candidate(child).ok());
            }
        }
        Ok(candidates)
    }
}
