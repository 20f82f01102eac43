//! Asks what is best in a position, or was at each decision of a game.

use std::sync::Arc;

use anyhow::Result;
use winrate_engine::internal::{
    Analysis, Analyst, DEFAULT_MARGIN, Effort, GameTable, Round, SetupExt,
};
use winrate_engine::scene::Scene;
use winrate_engine::{Asking, InputError, Next, Seat, Setup};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Past};

use crate::context::Context;

/// The most games of one move, unless the user says: with fast bots, and with slow ones.
const GAMES_PER_MOVE: [u64; 2] = [1_000_000, 100];
/// A race to the default margin may take this many times the games of a default run.
const RUNS_PER_RACE: f64 = 3.0;

/// What the seat that must decide at a table of this experiment knows, as a position file.
pub fn position_text(experiment: &Experiment, table: &GameTable) -> Result<String, InputError> {
    Ok(experiment.setup.position_text(
        &experiment.game,
        experiment.players,
        &table.write_position()?,
    ))
}

/// The rules of a game in progress, with nothing left to choose or to draw of what it is played with.
fn as_dealt(game: &dyn AnyGame, past: &Past, context: &Context) -> Option<Setup> {
    let table = game.table(&past.experiment, past.round, &context.stop).ok()?;
    Some(Setup::default().rules_file("the deal", &position_text(&past.experiment, &table).ok()?))
}

/// A search cannot bring its rollout bot's cards into a game in progress. So one that names none
/// gets the bot that suits what has been dealt.
pub fn suit_searches(game: &dyn AnyGame, experiment: &mut Experiment, context: &Context) {
    let Experiment { bots, field, from: Some(past), .. } = experiment else { return };
    for search in bots.iter_mut().chain(field).filter(|bot| bot.needs_rollout_bot()) {
        let best = as_dealt(game, past, context).and_then(|setup| game.best_bot(&setup).ok());
        search.inner = best.map(Box::new);
    }
}

/// The bot that plays on unless the user names one. For a game in progress it is one that suits
/// what has been dealt.
pub fn rollout_bot(
    game: &dyn AnyGame,
    setup: &Setup,
    past: Option<&Past>,
    context: &Context,
) -> Result<BotSpec, InputError> {
    let dealt = past.and_then(|past| as_dealt(game, past, context));
    match dealt.and_then(|setup| game.rollout_bot(&setup).ok()) {
        Some(bot) => Ok(bot),
        // The setup does not say which decks were brought, and an expert knows only its own.
        None if past.is_some() && game.facts().entry_key.is_some() => game.best_bot(setup),
        None => game.rollout_bot(setup),
    }
}

/// The margin for going through many decisions in some seconds.
pub fn quick_margin(game: &dyn AnyGame) -> f64 {
    if game.facts().default_games >= 1_000_000 { 0.02 } else { 0.05 }
}

/// A position, the bots that play on from it, and how hard to try.
pub struct Inquiry<'a> {
    game: &'static dyn AnyGame,
    /// It has a bot for each seat.
    pub experiment: Experiment,
    /// How hard.
    pub effort: Effort,
    context: &'a Context,
}

/// What an inquiry has found.
pub struct Answer {
    /// The moves.
    pub analysis: Analysis,
    /// What was known before the first game to change what the figures mean.
    pub notices: Vec<String>,
    /// What the seat sees.
    pub scene: Option<Scene>,
    /// Whether some of that was dealt by the seed, and not given.
    pub is_dealt: bool,
}

/// A choice that was made in a game.
#[derive(Clone, Debug)]
pub struct Decision {
    /// The moves before it.
    pub before: usize,
    /// The turns of all players together.
    pub turn: u32,
    /// Who made it.
    pub seat: Seat,
    /// The move.
    pub played: String,
}

impl<'a> Inquiry<'a> {
    /// The bots of `experiment` sit in the order given. `games` is the most for one move.
    pub fn new(
        experiment: &Experiment,
        (margin, games, threads): (f64, Option<u64>, usize),
        context: &'a Context,
    ) -> Result<Inquiry<'a>, InputError> {
        let game = context.games.find(&experiment.game)?;
        if experiment.players == 1 {
            return Err(InputError::new("in solitaire every move wins")
                .with_help("give more --players, or use run with a --goal"));
        }
        let seated = Experiment { is_seated: true, ..experiment.clone() };
        let schedule = seated.schedule()?;
        if schedule.matchups().len() > 1 {
            return Err(InputError::new("an analysis has one bot for each seat")
                .with_help("name them in the order of the seats, without --against"));
        }
        let is_slow = experiment.specs().any(BotSpec::is_slow);
        // A network's value is its chance against itself.
        let first = experiment.bots.first().and_then(|bot| bot.learned.as_ref());
        let is_one_network = experiment
            .bots
            .iter()
            .all(|bot| bot.learned.is_some() && bot.learned.as_ref() == first);
        let finer = DEFAULT_MARGIN / margin;
        let runs = RUNS_PER_RACE * finer * finer;
        let effort = Effort {
            seed: experiment.seed,
            margin,
            games_per_move: games.unwrap_or(GAMES_PER_MOVE[usize::from(is_slow)]).max(1),
            games_in_race: (runs * game.facts().default_games as f64) as u64,
            horizon: game.outlook().filter(|_| is_one_network),
            threads,
        };
        Ok(Inquiry { game, experiment: seated.of_matchup(&schedule, 0), effort, context })
    }

    /// Has its games stop after so many turns, or with 0 go on to the end.
    pub fn stop_after(&mut self, turns: u32) -> Result<(), InputError> {
        let unable = self.experiment.bots.iter().find(|bot| bot.learned.is_none());
        if let Some(bot) = unable.filter(|_| turns > 0) {
            return Err(InputError::new(format!(
                "{} cannot tell its chance at a horizon",
                bot.name
            ))
            .with_help("name a bot that `winrate train` has made, or leave --horizon out"));
        }
        self.effort.horizon = Some(turns).filter(|&turns| turns > 0);
        Ok(())
    }

    /// One about a game in progress, with the rollout bot in every seat.
    pub fn about(
        past: Past,
        effort: (f64, Option<u64>, usize),
        context: &'a Context,
    ) -> Result<Inquiry<'a>, InputError> {
        let (game, then) = (context.games.find(&past.experiment.game)?, past.experiment.clone());
        let bots = vec![rollout_bot(game, &then.setup, Some(&past), context)?];
        // Not the game's own seed, whose deal the worlds would then take after.
        let seed = past.moves.len() as u64;
        let experiment = Experiment { bots, seed, from: Some(Arc::new(past)), ..then };
        Inquiry::new(&experiment, effort, context)
    }

    /// Gives `None` if the moves differ from world to world.
    fn ask(
        &self,
        (experiment, asking): (&Experiment, Asking),
        watch: &(dyn Fn(u64) + Sync),
        answer: &dyn Fn(&Analyst<'_>) -> Result<Analysis>,
    ) -> Result<Option<Answer>> {
        let rollouts = self.game.rollouts(experiment, &self.context.stop)?;
        let analyst = Analyst::new(&*rollouts, asking, self.effort, &self.context.stop, watch)?;
        self.context.check()?;
        let Some(analyst) = analyst else { return Ok(None) };
        let (scene, notices) = (analyst.scene(), rollouts.notices().to_vec());
        Ok(Some(Answer { analysis: answer(&analyst)?, notices, scene, is_dealt: false }))
    }

    /// Ranks the moves of the first real choice, and finds how the best goes on.
    pub fn analyse(&self, watch: &(dyn Fn(u64) + Sync)) -> Result<Answer> {
        let answer = &|analyst: &Analyst<'_>| Ok(analyst.go_on(analyst.rank()?)?);
        let ask = |experiment| self.ask((experiment, Asking::RealChoices), watch, answer);
        if self.experiment.has_outset()
            && let Some(answer) = ask(&self.experiment)?
        {
            return Ok(answer);
        }
        let (experiment, round) = (self.experiment.clone(), Round::Seated(1));
        let mut table = self.game.table(&experiment, round, &self.context.stop)?;
        while let Some(routine) = table.routine_move() {
            table.play(&routine)?;
        }
        if let Next::Over(_) = table.next() {
            return Err(InputError::new("the game ends before anyone has a choice").into());
        }
        let moves = table.moves().iter().map(|(_, words)| words.clone()).collect();
        let from = Some(Arc::new(Past { experiment, round, moves }));
        let dealt = ask(&Experiment { from, ..self.experiment.clone() })?;
        Ok(Answer { is_dealt: true, ..dealt.ok_or_else(unfit_samples)? })
    }

    /// Ranks the moves that are legal just now.
    pub fn rank(&self) -> Result<Analysis> {
        let answer =
            self.ask((&self.experiment, Asking::Everything), &drop, &|it| Ok(it.rank()?))?;
        Ok(answer.ok_or_else(unfit_samples)?.analysis)
    }

    fn past(&self) -> Result<&Past, InputError> {
        self.experiment.from.as_deref().ok_or_else(|| {
            InputError::new("a review is of a saved game").with_help("give one with --from")
        })
    }

    /// The real choices of its saved game, made by the players that are `wanted`: each is given by
    /// its number from 0, and its seat.
    pub fn decisions(&self, wanted: &dyn Fn(usize, Seat) -> bool) -> Result<Vec<Decision>> {
        let Past { experiment, round, moves } = self.past()?;
        let mut table = self.game.table(experiment, *round, &self.context.stop)?;
        let mut decisions = Vec::new();
        for (before, played) in moves.iter().enumerate() {
            let (next, turn, routine) = (table.next(), table.turns(), table.routine_move());
            let has_choice =
                |seat| wanted(table.player(seat), seat) && table.scene(seat).moves.len() > 1;
            let is_choice = matches!(next, Next::Decide(seat) if has_choice(seat));
            table.play(played).map_err(|_| {
                InputError::new(format!(
                    "move {} of the saved game, `{played}`, does not fit it",
                    before + 1
                ))
            })?;
            let (seat, played) = table.moves()[before].clone();
            if is_choice && routine.as_ref() != Some(&played) {
                decisions.push(Decision { before, turn, seat, played });
            }
        }
        Ok(decisions)
    }

    /// Rates the move that was played and the best one, by what its seat knew then.
    pub fn judge(&self, decision: &Decision) -> Result<Answer> {
        let mut past = self.past()?.clone();
        past.moves.truncate(decision.before);
        let then = Experiment { from: Some(Arc::new(past)), ..self.experiment.clone() };
        let answer =
            self.ask((&then, Asking::Everything), &drop, &|it| Ok(it.judge(&decision.played)?))?;
        self.context.check()?;
        Ok(answer.ok_or_else(unfit_samples)?)
    }
}

fn unfit_samples() -> InputError {
    InputError::new("this game's sampled worlds do not keep the moves of the seat that must decide")
}
