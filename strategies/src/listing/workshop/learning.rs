//! Makes learned bots, and the trainers that teach them.

use winrate_engine::{Entrant, Game, InputError};

use super::Workshop;
use crate::bots::learned::{self, Pedigree};
use crate::bots::random;
use crate::experiment::Experiment;
use crate::hints::Sketch;
use crate::listing::school::{Graduate, School};
use crate::spec::BotSpec;
use crate::train::{League, MAX_TRAINING_GAMES, Trainer, Training};
use crate::tune::{Setback, Venue};

type Checked<T> = Result<T, InputError>;

impl<G: Game> Workshop<G> {
    /// The school, the habits of a learner who brings what `spec` does, and the pedigree of its file.
    fn enrol(
        &self,
        spec: &BotSpec,
        habits: BotSpec,
    ) -> Checked<(&School<G>, Entrant<G>, Pedigree)> {
        let school =
            self.listing.school.as_ref().ok_or_else(|| self.roster.unknown(learned::NAME))?;
        let (name, entry) = (spec.name.clone(), spec.entry.clone());
        let habits = self.entrant(&BotSpec { name, entry: entry.clone(), ..habits })?;
        let (game, players) = (G::NAME.to_owned(), self.rules.players());
        let pedigree =
            Pedigree { game, players, layout: school.layout, command: String::new(), entry };
        Ok((school, habits, pedigree))
    }

    /// The learned bot that `spec` is or extends.
    pub(crate) fn learned(&self, spec: &BotSpec) -> Checked<Graduate<G>> {
        let file = spec.learned.as_ref().ok_or_else(|| self.roster.unknown(learned::NAME))?;
        let (school, habits, wanted) = self.enrol(spec, spec.leaned_on().unwrap_or_default())?;
        (school.graduate)(&self.rules, file, &wanted, habits)
    }

    /// The game's `expert`, if it knows all the cards that it would have in any seat.
    pub(crate) fn expert(&self) -> Option<BotSpec> {
        let (school, spec) =
            (self.listing.school.as_ref()?, self.roster.built_in(learned::EXPERT).ok()?);
        let (bot, doubts) = self.learned(&spec).ok()?;
        (doubts.is_empty() && (school.is_at_home)(&self.rules, &bot).ok()?).then_some(spec)
    }

    /// Why the learned bots of an experiment may play worse than they did.
    pub(crate) fn doubts(&self, experiment: &Experiment) -> Checked<Vec<String>> {
        let mut doubts = Vec::new();
        for spec in experiment.specs() {
            for bot in [spec].into_iter().chain(&spec.leaned_on()).filter(|it| it.learned.is_some())
            {
                doubts.extend(self.learned(bot)?.1);
            }
        }
        Ok(doubts)
    }

    /// The default field of a learner or a search: the fast bots but `random`, which teaches nothing.
    pub(crate) fn sparring_partners(&self) -> Checked<Vec<BotSpec>> {
        let mut bots = self.default_bots()?.0;
        bots.retain(|bot| bot.rust_bot.as_deref() != Some(random::NAME));
        Ok(bots)
    }

    /// Trains for at most `games` under the rules of a search, and imitates each line.
    pub(super) fn learnt_plans(
        &self,
        search: &Experiment,
        games: u64,
        venue: &Venue<'_>,
    ) -> Result<Vec<Vec<Sketch>>, Setback> {
        let course = self.listing.school.as_ref().map(|school| school.course);
        let Some(course) = course.filter(|_| search.players > 1) else {
            return Ok(Vec::new());
        };
        let experiment = Experiment { field: self.sparring_partners()?, ..search.clone() };
        let trainer =
            self.trainer(&Training { experiment, games: games.clamp(1, course.games) })?;
        // A list that names cards which are drawn at random would bring them into every game.
        if trainer.gym.shape().draws_cards {
            return Ok(Vec::new());
        }
        let mut league = League::default();
        trainer.train(&mut league, venue.threads, venue.stop, &mut |_| {})?;
        Ok(trainer.sketches(&league, venue.threads)?)
    }

    pub(crate) fn trainer(&self, training: &Training) -> Checked<Trainer> {
        let habits = self.roster.habits()?;
        let Experiment { bots, field, .. } = &training.experiment;
        let ([learner], [_, ..]) = (&bots[..], &field[..]) else {
            return Err(InputError::new("train takes at most one deck, and a field")
                .with_help("give its opponents with --against"));
        };
        if self.rules.players() < 2 {
            let cause = "train learns to beat others, and solitaire has none";
            return Err(InputError::new(cause).with_help("give --players 2 or more"));
        }
        if let Some(slow) = field.iter().find(|bot| bot.is_slow()) {
            return Err(InputError::new(format!("{} is too slow to train against", slow.name))
                .with_help("give strategy files, learned bots or fast built-in ones"));
        }
        if !(1..=MAX_TRAINING_GAMES).contains(&training.games) {
            return Err(
                InputError::new("a training has at most 1e12 games").with_help("ask for fewer")
            );
        }
        let (school, habits, pedigree) = self.enrol(learner, habits)?;
        let mut rivals = field.iter().map(|bot| self.entrant(bot)).collect::<Checked<Vec<_>>>()?;
        // A leader is weak against plans that its league has dropped, so the rough ones stay around.
        for Sketch { decision, rules, .. } in
            (self.listing.tune.sketches)(self.rules.settings(), habits.entry())
        {
            let rules = toml_edit::Array::from_iter(rules);
            let text = format!("game = '{}'\n[rules]\n{decision} = {rules}", G::NAME);
            rivals
                .extend(self.roster.of_text("sketch.toml", &text).and_then(|it| self.entrant(&it)));
        }
        let (count, gym) = (rivals.len(), (school.gym)(&self.rules, habits, rivals)?);
        Ok(Trainer {
            training: training.clone(),
            course: school.course,
            pedigree,
            gym,
            rivals: count,
        })
    }
}
