//! Starts and resumes an assay: finds or trains each point's bot, and measures the cards on it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use winrate_engine::InputError;
use winrate_engine::internal::{AssayJob, assay, same_name};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Plan, Training};

use super::executor::{Destination, Event, Executor, Request};
use super::revision::check_revision;
use crate::run::plan::{Assay, Point, Trust, training_for, varied_cards};
use crate::run::store::{AssayCheckpoint, Folder, Measurement, Provenance, TrainCheckpoint};

/// A checkpoint holds its bots, which take some hundred kilobytes each.
const CHECKPOINT_GAP: Duration = Duration::from_secs(5);

/// An assay whose checkpoint is in its folder.
#[derive(Debug)]
pub struct StoredAssay {
    /// The folder, which stays locked until this is dropped.
    pub folder: Folder,
    /// How far it has come.
    pub checkpoint: AssayCheckpoint,
}

/// Who is to play at a point.
enum Casting {
    Ready(BotSpec, Provenance),
    Learning(Training),
}

fn casting(game: &dyn AnyGame, assay: &Assay, point: &Point) -> Result<Casting, InputError> {
    if !assay.experiment.bots.is_empty() {
        return Ok(Casting::Ready(point.experiment.bots[0].clone(), Provenance::Named));
    }
    let setup = point.setup();
    if let Some(expert) = game.expert(&setup).filter(|_| assay.training_games.is_none()) {
        return Ok(Casting::Ready(expert, Provenance::Expert));
    }
    let (seed, games) = (Some(assay.experiment.seed), assay.training_games);
    let experiment = Experiment { setup, ..point.experiment.clone() };
    training_for(game, experiment, None, games, seed).map(Casting::Learning)
}

/// The folder, inside the assay's, in which the bot of the point at this position learns.
fn school(checkpoint: &AssayCheckpoint, point: usize) -> String {
    if checkpoint.assay.axes.is_empty() { "bot".to_owned() } else { format!("bot-{}", point + 1) }
}

impl Executor<'_> {
    /// Checks all that can be wrong with an assay, and only then plays its games.
    pub fn assay(mut self, new: Request<Assay>, destination: &Destination) -> Result<StoredAssay> {
        let (Request { asked: assay, typed, has_chosen_seed, inputs }, context) =
            (new, self.context);
        let (game, points) = (context.games.find(&assay.experiment.game)?, assay.points()?);
        let mut trainings = Vec::new();
        for (at, point) in points.iter().enumerate() {
            point.locate(game.bench(&point.experiment, &context.stop))?;
            if let Casting::Learning(training) = point.locate(casting(game, &assay, point))? {
                point.locate(game.trainer(&training))?;
                trainings.push((at, training));
            }
            context.check()?;
        }
        let varied = varied_cards(game, &assay.axes, &points);
        let mut checkpoint = AssayCheckpoint::new(assay, typed, varied, points);

        let folder = self.open_at(destination, game.facts().name)?;
        if destination.replaces {
            // The same training would only leave the same bot again.
            for (point, training) in trainings {
                let path = folder.path().join(school(&checkpoint, point));
                let is_same =
                    TrainCheckpoint::read(&path).is_ok_and(|it| it.0.training == training);
                if TrainCheckpoint::is_in(&path) && !is_same {
                    self.open(&path)?.clear_for_training(&inputs)?;
                }
            }
            folder.clear_for_assay(&inputs)?;
        } else if let Some(stored) =
            same_assay_in(&folder, game, &checkpoint.assay, has_chosen_seed)?
        {
            checkpoint = stored;
        }
        self.finish_assay(StoredAssay { folder, checkpoint })
    }

    /// Goes on with the assay that a folder holds, to more `games` for each card if they are given.
    pub fn resume_assay(
        mut self,
        path: &Path,
        games: Option<u64>,
        trust: Trust,
    ) -> Result<StoredAssay> {
        let (folder, mut checkpoint) = (self.open(path)?, AssayCheckpoint::read(path)?);
        checkpoint.resize(games.or(checkpoint.assay.games))?;
        if !checkpoint.is_complete() {
            checkpoint.check_trust(trust)?;
        }
        self.finish_assay(StoredAssay { folder, checkpoint })
    }

    fn finish_assay(mut self, mut stored: StoredAssay) -> Result<StoredAssay> {
        let StoredAssay { folder, checkpoint } = &mut stored;
        if checkpoint.is_complete() {
            let seed = checkpoint.assay.experiment.seed;
            self.tell(Event::AlreadyComplete { folder: folder.path(), seed });
        } else {
            checkpoint.write(folder)?;
        }
        for at in 0..checkpoint.points.len() {
            if checkpoint.has_finished(at) {
                continue;
            } else if self.context.check().is_err() {
                break;
            }
            let measured = self.measure(folder, checkpoint, at);
            checkpoint.write(folder)?;
            checkpoint.points[at].locate(measured)?;
        }
        Ok(stored)
    }

    /// Plays until the point at this position has all its games, or the work is stopped.
    fn measure(
        &mut self,
        folder: &Folder,
        checkpoint: &mut AssayCheckpoint,
        at: usize,
    ) -> Result<()> {
        let (context, point) = (self.context, checkpoint.points[at].clone());
        let game = context.games.find(&point.experiment.game)?;
        let (bot, provenance) = match checkpoint.measurements.get(at) {
            Some(begun) => (begun.bot.clone(), begun.provenance),
            None => match casting(game, &checkpoint.assay, &point)? {
                Casting::Ready(bot, provenance) => (bot, provenance),
                Casting::Learning(training) => {
                    let provenance = Provenance::Trained(training.games);
                    let Some(bot) = self.learn(folder, checkpoint, at, training)? else {
                        return Ok(());
                    };
                    (bot, provenance)
                }
            },
        };
        let experiment = Experiment { bots: vec![bot.clone()], ..point.experiment.clone() };
        check_revision(game, &experiment, &checkpoint.command())?;
        let bench = game.bench(&experiment, &context.stop)?;
        let (cards, notices) = (bench.specimens().to_vec(), bench.notices().to_vec());
        self.tell_notices(&notices);
        if checkpoint.measurements.len() == at {
            let own_cards = game.own_cards(&point.setup())?.into_iter().map(|it| it.name).collect();
            let tally = bench.empty_tally();
            checkpoint.measurements.push(Measurement {
                provenance,
                notices,
                cards,
                own_cards,
                tally,
                bot,
            });
        } else if checkpoint.measurements[at].cards != cards {
            return Err(AssayCheckpoint::misfit(folder.path()).into());
        }

        self.tell(Event::AssayBegins(checkpoint, at));
        let (seed, deals, threads) = (experiment.seed, checkpoint.deals_of(at), self.threads);
        let (gap, mut saved) = (self.checkpoint_interval.unwrap_or(CHECKPOINT_GAP), Instant::now());
        let mut tally = checkpoint.measurements[at].tally.clone();
        let job = AssayJob { seed, deals, threads, stop: &context.stop };
        let played = assay(&*bench, job, &mut tally, &mut |tally| {
            self.tell(Event::AssayAdvanced(tally.deals * experiment.players as u64));
            if saved.elapsed() >= gap {
                checkpoint.measurements[at].tally.clone_from(tally);
                // The games so far are still in memory, and the next checkpoint may succeed.
                if let Err(error) = checkpoint.write(folder) {
                    self.tell(Event::Alarm(&format!("{error:#}")));
                }
                saved = Instant::now();
            }
        });
        checkpoint.measurements[at].tally = tally;
        Ok(played?)
    }

    /// Trains the bot of the point at this position, unless the work is stopped first.
    fn learn(
        &mut self,
        folder: &Folder,
        checkpoint: &AssayCheckpoint,
        at: usize,
        training: Training,
    ) -> Result<Option<BotSpec>> {
        let (point, mut typed) = (&checkpoint.points[at], checkpoint.typed.clone());
        for (axis, value) in checkpoint.assay.axes.iter().zip(&point.values) {
            typed.options.extend(match same_name(&axis.key, "players") {
                true => ["--players".to_owned(), value.clone()],
                false => ["--set".to_owned(), format!("{}={value}", axis.key)],
            });
        }
        let (name, game) =
            (school(checkpoint, at), self.context.games.find(&point.experiment.game)?);
        let new = Request { asked: training, typed, has_chosen_seed: true, inputs: Vec::new() };
        let destination = Destination { folder: Some(folder.path().join(&name)), replaces: false };
        let Executor { context, threads, checkpoint_interval, write_tables, .. } = *self;
        // The training's notices are of its sparring partners.
        let listener = Box::new(|event: Event<'_>| {
            if !matches!(event, Event::Notice(_)) {
                self.tell(event);
            }
        });
        let teacher = Executor { context, threads, checkpoint_interval, write_tables, listener };
        let trained = teacher.train(new, &destination)?;
        let Some(leader) = trained.league.findings.iter().flat_map(|it| &it.plans).next() else {
            return Ok(None);
        };
        trained.folder.write(Plan::FILES[0], |file| Ok(file.write_all(leader.text.as_bytes())?))?;
        let path = format!("{name}/{}", Plan::FILES[0]);
        let spec = game.specs(&path, &point.setup(), &|_| Ok(Some(leader.text.clone())))?.pop();
        Ok(spec.map(|spec| BotSpec { name: path, ..spec }))
    }
}

/// The assay that `folder` holds, with the games of the one that is `wanted`, if they differ in
/// nothing else. Anything else is refused.
fn same_assay_in(
    folder: &Folder,
    game: &dyn AnyGame,
    wanted: &Assay,
    has_chosen_seed: bool,
) -> Result<Option<AssayCheckpoint>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let (path, refusal) = (folder.path().display(), |cause| Err(Folder::refusal(cause, "").into()));
    if !AssayCheckpoint::is_in(folder.path()) {
        return Err(folder.refusal_for_file(file).into());
    }
    let mut stored = AssayCheckpoint::read(folder.path())?;
    let mut assay = Assay { games: stored.assay.games, ..wanted.clone() };
    if !has_chosen_seed {
        assay.experiment.seed = stored.assay.experiment.seed;
    }
    if assay != stored.assay {
        return refusal(format!("{path} holds other results, of `{}`", stored.command()));
    } else if assay.experiment.runs_program() {
        return Err(folder.refusal_for_program(&assay.experiment).into());
    }
    for (point, Measurement { provenance, bot, .. }) in stored.parts() {
        if *provenance == Provenance::Expert && game.expert(&point.setup()).as_ref() != Some(bot) {
            return refusal(format!("{path} holds results of an earlier `expert`"));
        }
    }
    // The bots that are stored are not those that have just been typed.
    stored.check_trust(Trust { allow_exec: false })?;
    stored.resize(wanted.games)?;
    Ok(Some(stored))
}
