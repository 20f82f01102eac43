//! Sets a bot up to have the cards measured on it.

use winrate_engine::internal::{Bench, Specimen, same_name};
use winrate_engine::{Game, InputError};

use super::Workshop;
use crate::experiment::Experiment;

impl<G: Game> Workshop<G> {
    /// The games of an experiment's one bot against itself.
    pub(crate) fn bench(&self, experiment: &Experiment) -> Result<Box<dyn Bench>, InputError> {
        let refusal = |cause: &str, help: &str| Err(InputError::new(cause).with_help(help));
        let Some(assaying) = &self.listing.assaying else {
            let cause = format!("{} has no cards to give or to ban", G::NAME);
            return refusal(&cause, "`winrate sweep` varies its settings");
        };
        let ([spec], []) = (&experiment.bots[..], &experiment.field[..]) else {
            return refusal(
                "one bot takes every seat while cards are measured",
                "name one, or none",
            );
        };
        if experiment.players < 2 {
            return refusal("in solitaire every game is a win", "give --players 2 or more");
        }
        if experiment.has_outset() {
            return refusal("cards are measured in whole games", "leave out the `[position]`");
        }
        let recruit = |entry: &G::Entry| {
            let (listing, rules) = (self.listing.clone(), self.rules.clone());
            let (defaults, stop) = (self.defaults.clone(), self.stop.clone());
            let brought = Some(entry.clone());
            Workshop { defaults, stop, brought, ..Workshop::new(listing, rules) }.entrant(spec)
        };
        let notices = [spec.notices_as(&spec.name), self.doubts(experiment)?].concat();
        (assaying.bench)(&self.rules, self.entrant(spec)?, &recruit, notices)
    }

    /// Those of the `named` cards that some bot of an experiment could acquire.
    pub(crate) fn specimens(
        &self,
        experiment: &Experiment,
        named: &[String],
    ) -> Result<Vec<Specimen>, InputError> {
        let mut found: Vec<Specimen> = Vec::new();
        let Some(assaying) = self.listing.assaying.as_ref().filter(|_| !named.is_empty()) else {
            return Ok(found);
        };
        for spec in experiment.specs() {
            for card in (assaying.specimens)(&self.rules, &self.entrant(spec)?) {
                let is_new = found.iter().all(|known| known.name != card.name);
                if is_new && card.is_for_sale && named.iter().any(|it| same_name(it, &card.name)) {
                    found.push(card);
                }
            }
        }
        Ok(found)
    }
}
