//! Plays bots of any game on a fixed seed, and holds the figures against references.
//!
//! ```ignore
//! let played = Contest::of("dominion").bot("smithy").file("mine", TEXT).play(100_000);
//! played.win_rate("smithy").assert_agrees(0.7382, 2_400_000);
//! ```

#![allow(dead_code, reason = "each game's tests use a part of this")]

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{Detail, GameRecord, Playable, Schedule};
use winrate_engine::{InputError, RunError, Seat, Setup};
use winrate_strategies::Registry;
use winrate_strategies::internal::{AnyGame, Coverage, Experiment, Games, Section};

/// How far a figure may lie from its reference, in standard errors.
const TOLERANCE: f64 = 4.0;

/// A tournament that is being set up, as on the command line.
#[derive(Clone)]
pub struct Contest {
    game: &'static dyn AnyGame,
    players: usize,
    seed: u64,
    setup: Setup,
    bots: Vec<String>,
    field: Vec<String>,
    files: Vec<(String, String)>,
}

impl Contest {
    /// The game with this name, as it is printed, with no bots yet.
    pub fn of(game: &str) -> Contest {
        let game = find_game(game);
        let (players, setup) = (game.facts().default_players, Setup::default());
        Contest {
            game,
            players,
            seed: 1,
            setup,
            bots: Vec::new(),
            field: Vec::new(),
            files: Vec::new(),
        }
    }

    pub fn players(self, players: usize) -> Contest {
        Contest { players, ..self }
    }

    pub fn seed(self, seed: u64) -> Contest {
        Contest { seed, ..self }
    }

    /// Adds a `KEY=VALUE`, as `--set` does.
    pub fn set(self, assignment: &str) -> Contest {
        Contest { setup: self.setup.set(assignment), ..self }
    }

    /// Adds the text of a rules file.
    pub fn rules(self, text: &str) -> Contest {
        Contest { setup: self.setup.rules_file("rules.toml", text), ..self }
    }

    /// Enters a `BOT` argument: a built-in bot or a stored file, perhaps with parameters.
    pub fn bot(mut self, argument: &str) -> Contest {
        self.bots.push(argument.to_owned());
        self
    }

    /// Adds a bot to the field, as `--against` does.
    pub fn against(mut self, argument: &str) -> Contest {
        self.field.push(argument.to_owned());
        self
    }

    /// Stores a file for bots to name or extend, and enters none.
    pub fn store(mut self, path: &str, text: &str) -> Contest {
        self.files.push((path.to_owned(), text.to_owned()));
        self
    }

    /// Enters the strategy file `NAME.toml`, which has this text.
    pub fn file(self, name: &str, text: &str) -> Contest {
        let path = format!("{name}.toml");
        self.store(&path, text).bot(&path)
    }

    /// Enters a strategy file that has these lines under `[rules]`.
    pub fn lists(self, name: &str, lists: &str) -> Contest {
        let text = format!("game = \"{}\"\n[rules]\n{lists}", self.game.facts().name);
        self.file(name, &text)
    }

    /// Checks and compiles it. With `Some` place for them, the rules count their uses there.
    pub fn compile(
        &self,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Box<dyn Playable>, InputError> {
        self.game.tournament(&self.experiment()?, coverage, &Arc::default())
    }

    /// Reads its bots, and compiles none.
    pub fn experiment(&self) -> Result<Experiment, InputError> {
        let read = |path: &Path| {
            let file = self.files.iter().find(|(stored, _)| Path::new(stored) == path);
            Ok(file.map(|(_, text)| text.clone()))
        };
        let specs = |arguments: &[String]| {
            let each = arguments.iter().map(|bot| self.game.specs(bot, &self.setup, &read));
            each.collect::<Result<Vec<_>, _>>().map(|specs| specs.concat())
        };
        let bots = specs(&self.bots)?;
        let mut experiment =
            Experiment::new(&self.game.facts(), self.players, self.setup.clone(), bots);
        experiment.field = specs(&self.field)?;
        experiment.seed = self.seed;
        Ok(experiment)
    }

    /// The message with which it is refused before the first game.
    #[track_caller]
    pub fn refusal(&self) -> String {
        self.compile(None).err().expect("it is accepted").to_string()
    }

    /// Panics unless it is refused before the first game, with all these words.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        let message = self.refusal();
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }

    /// How often each rule that the first strategy gives for `decision` fires in so many games.
    #[track_caller]
    pub fn fired(&self, decision: &str, games: u64) -> Vec<u64> {
        let mut coverage = Vec::new();
        Played::new(&*self.compile(Some(&mut coverage)).unwrap(), games).unwrap();
        let used = coverage[0].decisions().into_iter().find(|used| used.name == decision);
        used.expect("no such decision").rules.iter().map(|rule| rule.fired).collect()
    }

    /// What the user is told before the first game.
    #[track_caller]
    pub fn warnings(&self) -> Vec<String> {
        self.compile(None).unwrap().warnings().to_vec()
    }

    /// Plays `games` games of each match-up.
    #[track_caller]
    pub fn play(&self, games: u64) -> Played {
        Played::new(&*self.compile(None).unwrap(), games).unwrap()
    }
}

/// Every game of a tournament.
#[derive(Debug, PartialEq)]
pub struct Played {
    schedule: Schedule,
    endings: &'static [&'static str],
    pub records: Vec<GameRecord>,
}

impl Played {
    pub fn new(tournament: &dyn Playable, games: u64) -> Result<Played, RunError> {
        let schedule = tournament.schedule().clone();
        let (blocks, halt) = (0..schedule.blocks_for(games)?, AtomicBool::new(false));
        let chunk = tournament.chunk_player().play_chunk(blocks, Detail::EveryGame, &halt)?;
        let records = chunk.expect("nothing halts it").records;
        Ok(Played { schedule, endings: tournament.endings(), records })
    }

    /// The bots' names in the results.
    pub fn names(&self) -> &[String] {
        self.schedule.names()
    }

    /// A win counts 1, and a win shared by k counts 1/k.
    pub fn win_rate(&self, bot: &str) -> Figure {
        self.of_bot(bot, share)
    }

    /// The fraction of its games that a bot won outright.
    pub fn wins(&self, bot: &str) -> Figure {
        self.of_bot(bot, |game, seat| (share(game, seat) == 1.0).into())
    }

    /// The fraction of its games in which it shared the win.
    pub fn ties(&self, bot: &str) -> Figure {
        self.of_bot(bot, |game, seat| (share(game, seat).fract() > 0.0).into())
    }

    pub fn losses(&self, bot: &str) -> Figure {
        self.of_bot(bot, |game, seat| (share(game, seat) == 0.0).into())
    }

    pub fn points(&self, bot: &str) -> Figure {
        self.of_bot(bot, |game, seat| game.points[seat].into())
    }

    /// The win rate of a seat, counted from 1, whoever sat there.
    pub fn seat_win_rate(&self, number: usize) -> Figure {
        let seat = Seat::all(self.schedule.players()).nth(number - 1).expect("no such seat");
        self.of_games(|game| share(game, seat))
    }

    /// The turns of all players together.
    pub fn turns(&self) -> Figure {
        self.of_games(|game| game.turns.into())
    }

    /// Holds the turns against a mean, and a deviation that was rounded to two decimals.
    #[track_caller]
    pub fn assert_turns(&self, mean: f64, deviation: f64, games: u64) {
        let turns = self.turns();
        turns.assert_agrees(mean, games);
        let squares = self.of_games(|game| libm::pow(f64::from(game.turns) - turns.mean, 2.0));
        let unrounded = turns.deviation.clamp(deviation - 0.005, deviation + 0.005);
        squares.assert_agrees(unrounded * unrounded, games);
    }

    /// The fraction of games with an ending: `forfeit`, `unfinished`, or a word of the game's.
    pub fn ended_by(&self, word: &str) -> Figure {
        assert!(self.endings.contains(&word) || ["forfeit", "unfinished"].contains(&word));
        self.of_games(|game| (game.outcome.ending().word(self.endings) == word).into())
    }

    /// The mean of anything that each game has.
    pub fn of_games(&self, value: impl Fn(&GameRecord) -> f64) -> Figure {
        self.figure(|game| [value(game)])
    }

    /// The mean of anything that a bot has in each of its seats.
    pub fn of_bot(&self, bot: &str, value: impl Fn(&GameRecord, Seat) -> f64) -> Figure {
        let (schedule, value) = (&self.schedule, &value);
        let entrant = self.names().iter().position(|name| name == bot);
        let entrant = entrant.unwrap_or_else(|| panic!("no {bot} among {:?}", self.names()));
        self.figure(|game| {
            let bots = schedule.matchups()[game.matchup].bots();
            let seats = Seat::all(schedule.players());
            seats.filter(move |&s| bots[game.member(s)] == entrant).map(move |s| value(game, s))
        })
    }

    fn figure<'a, I: IntoIterator<Item = f64>>(
        &'a self,
        values: impl Fn(&'a GameRecord) -> I,
    ) -> Figure {
        let all: Vec<f64> = self.records.iter().flat_map(values).collect();
        let deals = self.records.len() / self.schedule.games_per_deal() as usize;
        let of_deals: Vec<f64> = all.chunks(all.len() / deals).map(mean).collect();
        // The games of a deal are not independent, so the larger of the two errors counts.
        let error = |values: &[f64]| deviation(values) / (values.len() as f64).sqrt();
        Figure {
            mean: mean(&all),
            deviation: deviation(&all),
            error: error(&all).max(error(&of_deals)),
            deals,
        }
    }
}

fn share(game: &GameRecord, seat: Seat) -> f64 {
    let winners = game.outcome.winners();
    if winners.contains(seat) { 1.0 / winners.count() as f64 } else { 0.0 }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn deviation(values: &[f64]) -> f64 {
    let middle = mean(values);
    (values.iter().map(|value| (value - middle) * (value - middle)).sum::<f64>()
        / values.len() as f64)
        .sqrt()
}

/// A measured mean.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub mean: f64,
    /// The standard deviation of one game.
    pub deviation: f64,
    /// The standard error of the mean.
    pub error: f64,
    deals: usize,
}

impl Figure {
    /// The mean of one value from each of some independent games.
    pub fn of(values: &[f64]) -> Figure {
        let (deviation, deals) = (deviation(values), values.len());
        Figure { mean: mean(values), deviation, error: deviation / (deals as f64).sqrt(), deals }
    }

    /// Panics unless it is within four standard errors of a figure measured over `games` games.
    #[track_caller]
    pub fn assert_agrees(self, reference: f64, games: u64) {
        let error = self.error.hypot(self.deviation / (games as f64).sqrt());
        Figure { error, ..self }.assert_near(reference);
    }

    /// As [`assert_agrees`](Figure::assert_agrees), for a rate that was rounded to so many
    /// `decimals`, and may be too rare for this run to show its deviation.
    #[track_caller]
    pub fn assert_rate_agrees(self, reference: f64, decimals: i32, games: u64) {
        let rounding = 0.5 / libm::exp10(decimals.into());
        let rate = self.mean.clamp(reference - rounding, reference + rounding);
        let deviation = (rate * (1.0 - rate)).sqrt();
        let error = self.error.max(deviation / (self.deals as f64).sqrt());
        Figure { deviation, error, ..self }.assert_agrees(rate, games);
    }

    /// Panics unless it is within four standard errors of an exact value.
    #[track_caller]
    pub fn assert_near(self, exact: f64) {
        let Figure { mean, error, .. } = self;
        let is_near = (mean - exact).abs() <= TOLERANCE * error;
        assert!(is_near, "{mean:.5} is {:.1} errors from {exact}", (mean - exact) / error);
    }

    /// Panics unless it is more than four standard errors above `bound`.
    #[track_caller]
    pub fn assert_above(self, bound: f64) {
        let Figure { mean, error, .. } = self;
        assert!(mean - TOLERANCE * error > bound, "{mean:.4} ± {error:.4} is not above {bound}");
    }
}

#[test]
#[should_panic(expected = "4.1 errors from 0.5")]
fn a_figure_just_past_four_standard_errors_is_a_miss() {
    let figure = |mean| Figure { mean, deviation: 0.4, error: 0.003, deals: 1 };
    figure(0.5195).assert_agrees(0.5, 10_000);
    figure(0.5205).assert_agrees(0.5, 10_000);
}

/// The five games.
pub fn games() -> Vec<&'static dyn AnyGame> {
    Games::from(Registry::built_in()).all().to_vec()
}

/// A game's manual under its default rules.
pub fn manual(game: &dyn AnyGame) -> Vec<Section> {
    game.manual(&Setup::default()).unwrap()
}

/// The game with this name.
pub fn find_game(name: &str) -> &'static dyn AnyGame {
    Games::from(Registry::built_in()).find(name).unwrap()
}
