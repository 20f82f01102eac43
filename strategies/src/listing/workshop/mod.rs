//! Makes bots of their specs.

mod assaying;
mod learning;

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{Playable, RulesExt, Schedule, TournamentExt, playable};
use winrate_engine::{Asking, Entrant, Game, InputError, Rules, Source, Tournament};

use super::builder::Listing;
use crate::bots::program::{self, Deputy};
use crate::bots::{learned, mcts, random};
use crate::experiment::Experiment;
use crate::hints::{Collection, Ideas, SearchHints, Sketch, SwapHints};
use crate::language::{Coverage, Sources};
use crate::spec::{BotSpec, Roster};
use crate::tune::{Made, Maker, Setback, Venue};

/// A game under some rules.
pub(crate) struct Workshop<G: Game> {
    listing: Arc<Listing<G>>,
    pub(crate) roster: Roster,
    pub(super) rules: Rules<G>,
    /// The strategy file that all others extend.
    pub(super) defaults: Arc<Source>,
    /// Once it is raised, a bot whose moves take long gives up.
    pub(super) stop: Arc<AtomicBool>,
    /// What all its bots bring, in place of what their specs say.
    brought: Option<G::Entry>,
}

impl<G: Game> Workshop<G> {
    /// One with today's defaults, whose bots are never told to stop.
    pub(crate) fn new(listing: Arc<Listing<G>>, rules: Rules<G>) -> Workshop<G> {
        let (roster, defaults) = (listing.roster(), listing.facts().defaults());
        Workshop { listing, roster, rules, defaults, stop: Arc::default(), brought: None }
    }

    pub(crate) fn entrant(&self, spec: &BotSpec) -> Result<Entrant<G>, InputError> {
        self.counted_entrant(spec, None)
    }

    /// One for each of an experiment's bots.
    pub(super) fn entrants(&self, experiment: &Experiment) -> Result<Vec<Entrant<G>>, InputError> {
        experiment.bots.iter().map(|spec| self.entrant(spec)).collect()
    }

    /// With `Some` place for it, a strategy counts its rules' uses there.
    pub(super) fn counted_entrant(
        &self,
        spec: &BotSpec,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Entrant<G>, InputError> {
        let (sources, settings) =
            (self.roster.sources(spec, &self.defaults)?, self.rules.settings());
        let base = sources.rust_bot.map(|name| self.rust_bot(name, spec, &sources)).transpose()?;
        let entrant = match (base, &self.listing.language) {
            (Some(entrant), _) if spec.files.is_empty() => {
                sources.parameters.allow_only("parameter", &sources.other_parameters)?;
                entrant
            }
            (base, Some(language)) => (language.compile)(settings, &sources, base, coverage)?,
            // Without strategy files, the defaults are the game's first bot.
            (_, None) => self.entrant(&self.roster.built_in(self.listing.opponent())?)?,
        };
        let entrant = entrant.named(&spec.name);
        if let Some(entry) = &self.brought {
            return Ok(entrant.bringing(entry.clone()));
        }
        Ok(match spec.entry.as_ref().zip(self.listing.language.as_ref()) {
            Some((file, language)) => entrant.bringing((language.read_entry)(settings, file)?),
            None => entrant,
        })
    }

    /// The Rust bot that `spec` is or extends.
    fn rust_bot(
        &self,
        name: &str,
        spec: &BotSpec,
        sources: &Sources,
    ) -> Result<Entrant<G>, InputError> {
        let (rules, given, stop) = (&self.rules, &sources.parameters, Arc::clone(&self.stop));
        if let Some(command) = &spec.program {
            let inner = spec.leaned_on().unwrap_or_default();
            let sources = Arc::new(self.roster.sources(&inner, &self.defaults)?);
            let lists = self.listing.language.as_ref().map(|it| (it.stand_in, sources));
            let deputy = Deputy { whole: self.entrant(&inner)?, lists };
            return program::entrant(command, rules, &self.roster.grammar, deputy, stop);
        }
        match self.listing.own_bots.iter().find(|(bot, _)| bot.name == name) {
            Some((_, make)) => make(rules, given),
            None if name == learned::NAME => Ok(self.learned(spec)?.0),
            None if name == mcts::NAME => mcts::entrant(
                self.search_hints(spec),
                rules.players(),
                given,
                self.rollout(spec)?,
                stop,
            ),
            None if name == random::NAME => Ok(random::entrant()),
            None => Err(program::no_command()),
        }
    }

    fn search_hints(&self, search: &BotSpec) -> SearchHints<G> {
        let is_learned = search.inner.as_ref().is_some_and(|inner| inner.learned.is_some());
        let course = self.listing.school.as_ref().filter(|_| is_learned).map(|it| it.course);
        course.map_or(self.listing.search, |course| SearchHints {
            horizon: Some(course.horizon),
            trusts_rollout: true,
            ..self.listing.search
        })
    }

    fn rollout(&self, search: &BotSpec) -> Result<Entrant<G>, InputError> {
        let today = Workshop::new(Arc::clone(&self.listing), self.rules.clone());
        match &search.leaned_on() {
            Some(given) => self.entrant(given),
            // A file brings its own cards, and not those of the rollout bot.
            None if !search.files.is_empty() => today.entrant(&today.best_anywhere()?),
            None => today.entrant(&today.best()?),
        }
    }

    /// The game's strongest built-in strategy file that the rules give all that it wants, and have
    /// room for.
    pub(crate) fn best(&self) -> Result<BotSpec, InputError> {
        let choosy = self.listing.search.best_bots.split_last().map_or(&[][..], |it| it.1);
        for name in choosy {
            let spec = self.roster.built_in(name)?;
            if self.fits(&self.entrant(&spec)?) {
                return Ok(spec);
            }
        }
        self.best_anywhere()
    }

    /// The strongest that can do without what it wants, or else the game's defaults.
    fn best_anywhere(&self) -> Result<BotSpec, InputError> {
        let last = self.listing.search.best_bots.last();
        last.map_or_else(|| Ok(BotSpec::of_defaults()), |name| self.roster.built_in(name))
    }

    /// Whether a bot gets all that it brings, and gives the game no cause for a warning.
    fn fits(&self, entrant: &Entrant<G>) -> bool {
        let (settings, players) = (self.rules.settings(), self.rules.players());
        let warnings = |entry| {
            let game = G::new(settings, &vec![entry; players], Asking::RealChoices);
            game.map_or(usize::MAX, |game| game.warnings().len())
        };
        self.rules.shortfall(entrant).is_none()
            && warnings(entrant.entry()) <= warnings(&G::Entry::default())
    }

    /// The bots of a run that names none, and a note for each that the rules leave out.
    pub(crate) fn default_bots(&self) -> Result<(Vec<BotSpec>, Vec<String>), InputError> {
        let (settings, mut specs, mut notes) = (self.rules.settings(), Vec::new(), Vec::new());
        for name in self.roster.fast_bots() {
            if let Some(twin) =
                self.listing.language.as_ref().and_then(|it| (it.twin)(settings, name))
            {
                notes.push(format!("{name} is left out: it is the same bot as {twin}"));
                continue;
            }
            let spec = self.roster.built_in(name)?;
            match self.rules.shortfall(&self.entrant(&spec)?) {
                Some(lack) => notes.push(format!("{name} is left out: it {lack}")),
                None => specs.push(spec),
            }
        }
        Ok((specs, notes))
    }

    /// The tournament of a `schedule` that was made for these entrants.
    pub(super) fn playable(
        &self,
        schedule: Schedule,
        entrants: Vec<Entrant<G>>,
        seed: u64,
        notices: Vec<String>,
        goals: &[String],
    ) -> Result<Box<dyn Playable>, InputError> {
        let mut tournament = Tournament::of_schedule(&self.rules, schedule, entrants)?;
        if !goals.is_empty() {
            let language = self.listing.language.as_ref().ok_or_else(|| {
                InputError::new(format!("{} has no words in which to state a goal", G::NAME))
            })?;
            let defaults = self.roster.sources(&BotSpec::of_defaults(), &self.defaults)?;
            tournament =
                tournament.watching((language.goals)(self.rules.settings(), &defaults, goals)?)?;
        }
        Ok(playable(tournament.seed(seed).noting(notices), self.listing.extras))
    }
}

fn entrant_of<G: Game>(made: &Made) -> &Entrant<G> {
    made.entrant.downcast_ref().expect("a maker is given only what it has made")
}

impl<G: Game> Workshop<G> {
    fn swap_hints(&self) -> Result<&SwapHints<G>, InputError> {
        self.listing.tune.swaps.as_ref().ok_or_else(|| {
            InputError::new(format!("a bot of {} brings no deck to swap cards in", G::NAME))
                .with_help("leave out --swaps")
        })
    }

    pub(super) fn usual_pool(&self, spec: &BotSpec) -> Result<Arc<Source>, InputError> {
        Ok((self.swap_hints()?.usual_pool)(self.rules.settings(), self.entrant(spec)?.entry()))
    }
}

impl<G: Game> Maker for Workshop<G> {
    fn collection(&self, bot: &Made, pool: &Arc<Source>) -> Result<Collection, InputError> {
        (self.swap_hints()?.collection)(self.rules.settings(), entrant_of::<G>(bot).entry(), pool)
    }

    fn make(&self, spec: &BotSpec) -> Result<Made, InputError> {
        Ok(Made { name: spec.name.clone(), entrant: Rc::new(self.entrant(spec)?) })
    }

    fn spec(&self, file: &Source) -> Result<BotSpec, InputError> {
        self.roster.of_text(file.name(), file.text())
    }

    fn tournament(
        &self,
        schedule: Schedule,
        entrants: &[Made],
        seed: u64,
    ) -> Result<Box<dyn Playable>, InputError> {
        self.playable(
            schedule,
            entrants.iter().map(entrant_of).cloned().collect(),
            seed,
            Vec::new(),
            &[],
        )
    }

    fn ideas(&self, bot: &Made) -> Vec<Ideas> {
        (self.listing.tune.ideas)(self.rules.settings(), entrant_of::<G>(bot).entry())
    }

    fn plans(
        &self,
        experiment: &Experiment,
        games: u64,
        venue: &Venue<'_>,
    ) -> Result<Vec<Vec<Sketch>>, Setback> {
        self.learnt_plans(experiment, games, venue)
    }

    fn sketches(&self, bot: &Made) -> Vec<Sketch> {
        (self.listing.tune.sketches)(self.rules.settings(), entrant_of::<G>(bot).entry())
    }
}
