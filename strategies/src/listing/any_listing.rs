//! Makes every listing an [`AnyGame`].

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{
    Bench, Cast, GameTable, OwnCard, Playable, Rollouts, Round, SetupExt, Specimen, resumed,
    rollouts,
};
use winrate_engine::scene::Opening;
use winrate_engine::{Game, InputError, Open, Setting, Setup, Source};

use super::any_game::AnyGame;
use super::builder::Listing;
use super::workshop::Workshop;
use crate::bots::program;
use crate::experiment::{Experiment, GameFacts};
use crate::language::Coverage;
use crate::manual::Section;
use crate::spec::{BotSpec, ReadFile};
use crate::train::{Findings, League, Trainer, Training};
use crate::tune::{Setback, Tuner, Tuning, Venue};

fn workshop<G: Game>(listing: &Arc<Listing<G>>, setup: &Setup) -> Result<Workshop<G>, InputError> {
    Ok(Workshop::new(Arc::clone(listing), setup.rules()?))
}

fn workshop_of<G: Game>(
    listing: &Arc<Listing<G>>,
    experiment: &Experiment,
    stop: &Arc<AtomicBool>,
) -> Result<Workshop<G>, InputError> {
    let mut workshop = workshop(listing, &experiment.setup.clone().players(experiment.players))?;
    (workshop.defaults, workshop.stop) = (Arc::clone(&experiment.defaults), Arc::clone(stop));
    if let Some(past) = &experiment.from {
        let (then, players) = (workshop_of(listing, &past.experiment, stop)?, experiment.players);
        if past.experiment.players != players {
            return Err(InputError::new(format!("the saved game is not for {players} players")));
        }
        let (entrants, deal) =
            (then.entrants(&past.experiment)?, (past.experiment.seed, past.round));
        workshop.rules = resumed(listing.extras, &then.rules, entrants, deal, &past.moves)?;
    }
    Ok(workshop)
}

impl<G: Game> AnyGame for Arc<Listing<G>> {
    fn facts(&self) -> GameFacts {
        Listing::facts(self)
    }

    fn manual(&self, setup: &Setup) -> Result<Vec<Section>, InputError> {
        let (mut sections, rules) = (self.roster().manual(), setup.rules::<G>()?);
        if let Some(language) = &self.language {
            sections.extend((language.glossary)(rules.settings()));
        }
        sections.retain(|section| !section.rows.is_empty());
        Ok(sections)
    }

    fn specs(
        &self,
        argument: &str,
        setup: &Setup,
        read: ReadFile<'_>,
    ) -> Result<Vec<BotSpec>, InputError> {
        self.roster().find(argument, read, &|file| match &self.language {
            Some(language) => (language.import)(setup.rules::<G>()?.settings(), file),
            None => Ok(None),
        })
    }

    fn load(&self, setup: Setup, bots: &[&BotSpec], open: Open<'_>) -> Result<Setup, InputError> {
        let entries: Vec<&Arc<Source>> = bots.iter().flat_map(|bot| &bot.entry).collect();
        self.extras.load(setup, &entries, open)
    }

    fn inspect(&self, setup: &Setup, bot: &BotSpec) -> Result<Vec<Section>, InputError> {
        let (Some(file), Some(language)) = (&bot.entry, &self.language) else {
            return Ok(Vec::new());
        };
        (language.inspect)(setup.rules::<G>()?.settings(), file)
    }

    fn show_entry(&self, setup: &Setup, bot: &BotSpec) -> Result<Option<String>, InputError> {
        let Some((file, language)) = bot.entry.as_ref().zip(self.language.as_ref()) else {
            return Ok(None);
        };
        (language.show_entry)(setup.rules::<G>()?.settings(), file).map(Some)
    }

    fn usual_pool(&self, experiment: &Experiment) -> Result<Arc<Source>, InputError> {
        let workshop = workshop_of(self, experiment, &Arc::default())?;
        workshop.usual_pool(&experiment.bots[0])
    }

    fn describe(&self, setup: &Setup, open: Open<'_>) -> Result<Section, InputError> {
        Ok(Section::new(self.extras.files_title, self.extras.describe(setup, open)?))
    }

    fn default_bots(&self, setup: &Setup) -> Result<(Vec<BotSpec>, Vec<String>), InputError> {
        workshop(self, setup)?.default_bots()
    }

    fn outdated(&self, experiment: &Experiment) -> Option<String> {
        experiment.outdated(&Listing::facts(self), &self.roster())
    }

    fn tournament(
        &self,
        experiment: &Experiment,
        mut coverage: Option<&mut Vec<Arc<Coverage>>>,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Playable>, InputError> {
        let workshop = workshop_of(self, experiment, stop)?;
        // Too many match-ups are refused before thousands of bots are compiled.
        let schedule = experiment.schedule()?;
        let mut entrants = Vec::new();
        for (place, spec) in experiment.specs().enumerate() {
            let coverage = coverage.as_deref_mut().filter(|_| place < experiment.bots.len());
            entrants.push(workshop.counted_entrant(spec, coverage)?);
        }
        let notices = [experiment.notices(&schedule), workshop.doubts(experiment)?].concat();
        workshop.playable(schedule, entrants, experiment.seed, notices, &experiment.goals)
    }

    fn table(
        &self,
        experiment: &Experiment,
        round: Round,
        stop: &Arc<AtomicBool>,
    ) -> Result<GameTable, InputError> {
        let workshop = workshop_of(self, experiment, stop)?;
        GameTable::new(
            self.extras,
            &workshop.rules,
            workshop.entrants(experiment)?,
            experiment.seed,
            round,
        )
    }

    fn cast(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Any>, InputError> {
        let workshop = workshop_of(self, experiment, stop)?;
        let entrants = workshop.entrants(experiment)?;
        Ok(Box::new(Cast::new(workshop.rules, self.extras, entrants)?))
    }

    fn rollouts(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Rollouts>, InputError> {
        let workshop = workshop_of(self, experiment, stop)?;
        let mut notices = experiment.notices_of_bots(experiment.bots.iter().map(|bot| &bot.name));
        notices.extend(workshop.doubts(experiment)?);
        notices.dedup();
        rollouts(&workshop.rules, self.extras, workshop.entrants(experiment)?, notices)
    }

    fn bench(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Bench>, InputError> {
        workshop_of(self, experiment, stop)?.bench(experiment)
    }

    fn own_cards(&self, setup: &Setup) -> Result<Vec<OwnCard>, InputError> {
        setup.own_cards::<G>()
    }

    fn specimens(
        &self,
        experiment: &Experiment,
        named: &[String],
    ) -> Result<Vec<Specimen>, InputError> {
        workshop_of(self, experiment, &Arc::default())?.specimens(experiment, named)
    }

    fn opening(&self, setup: &Setup) -> Result<Opening, InputError> {
        Ok(self.extras.opening(setup.rules::<G>()?.settings()))
    }

    fn settings(&self, setup: &Setup) -> Result<Vec<(Setting, String)>, InputError> {
        setup.values::<G>()
    }

    fn bots(&self) -> Vec<(&'static str, &'static str)> {
        self.roster().bots().into_iter().filter(|&(name, _)| name != program::NAME).collect()
    }

    fn pin(&self, experiment: &Experiment) -> Result<Experiment, InputError> {
        let mut pinned =
            Experiment { setup: experiment.setup.clone().pinned::<G>(), ..experiment.clone() };
        let workshop = workshop(self, &pinned.setup.clone().players(pinned.players))?;
        // A search that names no rollout bot brings the cards of today's best.
        for bot in pinned.bots.iter_mut().filter(|it| it.needs_rollout_bot()) {
            bot.inner = Some(Box::new(workshop.best()?));
        }
        Ok(pinned)
    }

    fn opponent(&self) -> &'static str {
        Listing::opponent(self)
    }

    fn best_bot(&self, setup: &Setup) -> Result<BotSpec, InputError> {
        workshop(self, setup)?.best()
    }

    fn tuner(&self, tuning: &Tuning, stop: &Arc<AtomicBool>) -> Result<Tuner, InputError> {
        tuning.check()?;
        let notices = self.tournament(&tuning.experiment, None, stop)?.notices();
        let maker = Box::new(workshop_of(self, &tuning.experiment, stop)?);
        Tuner::new(tuning, &self.roster(), maker, notices)
    }

    fn sparring_partners(&self, setup: &Setup) -> Result<Vec<BotSpec>, InputError> {
        workshop(self, setup)?.sparring_partners()
    }

    fn training_games(&self) -> Option<u64> {
        self.school.as_ref().map(|school| school.course.games)
    }

    fn trainer(&self, training: &Training) -> Result<Trainer, InputError> {
        workshop_of(self, &training.experiment, &Arc::default())?.trainer(training)
    }

    fn findings(
        &self,
        trainer: &Trainer,
        league: &League,
        venue: &mut Venue<'_>,
    ) -> Result<Findings, Setback> {
        let workshop = workshop_of(self, &trainer.training.experiment, &Arc::default())?;
        trainer.findings(league, &workshop, venue)
    }

    fn expert(&self, setup: &Setup) -> Option<BotSpec> {
        let dealt = self.school.as_ref()?.course.dealt;
        let values = |setup: &Setup| {
            let values = setup.values::<G>().ok()?.into_iter();
            Some(Vec::from_iter(values.filter(|it| !dealt.contains(&it.0.key)).map(|it| it.1)))
        };
        // An expert notices only some of what can change in a card.
        let has_usual_cards = setup.own_cards::<G>().ok()?.is_empty();
        (has_usual_cards && values(setup) == values(&Setup::default()))
            .then(|| workshop(self, setup).ok()?.expert())?
    }

    fn outlook(&self) -> Option<u32> {
        Some(self.school.as_ref()?.course.outlook).filter(|&turns| turns > 0)
    }
}
