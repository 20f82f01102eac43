//! What a game offers besides its rules.

use std::sync::Arc;

use winrate_engine::internal::{
    Assayable, Bench, Extras, Goals, Recruit, Specimen, bench, specimens,
};
use winrate_engine::{
    Bot, Entrant, Files, Game, InputError, Measures, Positions, Presentation, Rules, Source, Table,
    Value,
};

use super::school::School;
use crate::bots::learned::{self, Learnable};
use crate::bots::program::{self, MakeStandIn};
use crate::bots::{RustBot, idle, mcts, random, rule_bot};
use crate::experiment::GameFacts;
use crate::hints::{SearchHints, TuneHints};
use crate::language::{Coverage, Grammar, Sources, Vocabulary, goals};
use crate::manual::Section;
use crate::spec::Roster;

type Checked<T> = Result<T, InputError>;
/// Makes a Rust bot, from the parameters that it was given.
type MakeBot<G> = Box<dyn Fn(&Rules<G>, &Table) -> Checked<Entrant<G>> + Send + Sync>;
type OfFile<G, T> = fn(&<G as Game>::Settings, &Arc<Source>) -> Checked<T>;
type ReadGoals<G> = fn(&<G as Game>::Settings, &Sources, &[String]) -> Checked<Goals<G>>;
type Compile<G> = fn(
    &<G as Game>::Settings,
    &Sources,
    Option<Entrant<G>>,
    Option<&mut Vec<Arc<Coverage>>>,
) -> Checked<Entrant<G>>;

/// A game with its bots, ready for a [`Registry`](crate::Registry).
///
/// A plain [`Game`] gets every command but `tune`, `train` and `cards`, and the bots `random`, `mcts` and `exec:`.
pub struct Listing<G: Game> {
    pub(super) extras: Extras<G>,
    pub(super) grammar: Grammar,
    pub(super) language: Option<Language<G>>,
    pub(super) own_bots: Vec<(RustBot, MakeBot<G>)>,
    pub(super) search: SearchHints<G>,
    pub(super) tune: TuneHints<G>,
    pub(super) school: Option<School<G>>,
    pub(super) assaying: Option<Assaying<G>>,
    opponent: Option<&'static str>,
}

type MakeBench<G> =
    fn(&Rules<G>, Entrant<G>, Recruit<'_, G>, Vec<String>) -> Checked<Box<dyn Bench>>;

/// The functions of an [`Assayable`] game.
pub(super) struct Assaying<G: Game> {
    pub(super) bench: MakeBench<G>,
    pub(super) specimens: fn(&Rules<G>, &Entrant<G>) -> Vec<Specimen>,
}

/// The functions of a [`Vocabulary`].
pub(super) struct Language<G: Game> {
    pub(super) compile: Compile<G>,
    pub(super) goals: ReadGoals<G>,
    pub(super) stand_in: MakeStandIn<G>,
    pub(super) read_entry: OfFile<G, G::Entry>,
    pub(super) inspect: OfFile<G, Vec<Section>>,
    pub(super) show_entry: OfFile<G, String>,
    pub(super) import: OfFile<G, Option<Vec<String>>>,
    pub(super) twin: fn(&G::Settings, &str) -> Option<&'static str>,
    pub(super) glossary: fn(&G::Settings) -> Vec<Section>,
}

impl<G: Game> Default for Listing<G> {
    fn default() -> Listing<G> {
        Listing::new()
    }
}

impl<G: Game> Listing<G> {
    /// The game with nothing but its rules.
    pub fn new() -> Listing<G> {
        Listing {
            extras: Extras::new(),
            grammar: Grammar { game: G::NAME, settings: G::SETTINGS, ..Grammar::default() },
            language: None,
            own_bots: Vec::new(),
            search: SearchHints::NONE,
            tune: TuneHints::NONE,
            school: None,
            assaying: None,
            opponent: None,
        }
    }

    /// Adds a bot, with one line that describes it. The first one gives a person their hints and
    /// their opponents, plays the games of `mcts` out, and moves where a program declines to.
    pub fn bot<B: Bot<G> + 'static>(
        self,
        name: &'static str,
        about: &'static str,
        factory: impl Fn() -> B + Send + Sync + 'static,
    ) -> Listing<G> {
        self.bot_with(name, about, [], move |[]| factory())
    }

    /// Adds a [`bot`](Listing::bot) with numbers that the command line can set and `sweep` can vary,
    /// as in `hold:at=25`. Each is given with its default.
    pub fn bot_with<B: Bot<G> + 'static, const N: usize>(
        self,
        name: &'static str,
        about: &'static str,
        parameters: [(&'static str, f64); N],
        factory: impl Fn([f64; N]) -> B + Send + Sync + 'static,
    ) -> Listing<G> {
        let bot = RustBot {
            parameters: parameters.map(|(key, _)| key).into(),
            ..RustBot::new(name, about)
        };
        let factory = Arc::new(factory);
        self.rust_bot(bot, move |_, given| {
            let mut numbers = [0.0; N];
            for (number, (key, default)) in numbers.iter_mut().zip(parameters) {
                *number = given.read(key, Value::number)?.unwrap_or(default);
            }
            let factory = Arc::clone(&factory);
            Ok(Entrant::new(name, move || factory(numbers)))
        })
    }

    /// Shows people the game's own scenes, and not just its moves.
    pub fn presented(self) -> Listing<G>
    where
        G: Presentation,
    {
        Listing { extras: self.extras.presented(), ..self }
    }

    /// Puts the game's counters and curves into reports.
    pub fn measured(self) -> Listing<G>
    where
        G: Measures,
    {
        Listing { extras: self.extras.measured(), ..self }
    }

    /// Lets the game's settings name files.
    pub fn with_files(self) -> Listing<G>
    where
        G: Files,
    {
        Listing { extras: self.extras.with_files(), ..self }
    }

    /// Lets its positions be written to files, and shows its example of one.
    pub fn with_positions(self) -> Listing<G>
    where
        G: Positions,
    {
        Listing { extras: self.extras.with_positions(), ..self }
    }

    pub(crate) fn rust_bot(
        mut self,
        bot: RustBot,
        make: impl Fn(&Rules<G>, &Table) -> Checked<Entrant<G>> + Send + Sync + 'static,
    ) -> Listing<G> {
        self.own_bots.push((bot, Box::new(make)));
        self
    }

    /// Adds the bot `idle`, which makes the first of these moves that is legal.
    pub(crate) fn idling(self, passes: &'static [G::Move]) -> Listing<G> {
        self.rust_bot(idle::bot(), move |_, _| Ok(idle::entrant(passes)))
    }

    /// Lets strategy files play it.
    pub(crate) fn with_strategies(self, search: SearchHints<G>, tune: TuneHints<G>) -> Listing<G>
    where
        G: Vocabulary,
    {
        let language = Language {
            compile: rule_bot::entrant,
            goals: goals::<G>,
            stand_in: program::stand_in,
            read_entry: G::read_entry,
            inspect: G::inspect,
            show_entry: G::show_entry,
            import: G::import,
            twin: G::twin,
            glossary: G::glossary,
        };
        Listing { grammar: Grammar::of::<G>(), language: Some(language), search, tune, ..self }
    }

    /// Lets a network learn it.
    pub(crate) fn learning(self) -> Listing<G>
    where
        G: Learnable,
    {
        Listing { school: Some(School::new()), ..self }
    }

    /// Lets its cards be measured.
    pub(crate) fn assayed(self) -> Listing<G>
    where
        G: Assayable,
    {
        Listing { assaying: Some(Assaying { bench, specimens }), ..self }
    }

    /// Has people meet this bot, and not the best strategy file that plays under any rules.
    pub(crate) fn opposed_by(self, bot: &'static str) -> Listing<G> {
        Listing { opponent: Some(bot), ..self }
    }

    pub(super) fn opponent(&self) -> &'static str {
        let first = self.own_bots.first().map_or(random::NAME, |(bot, _)| bot.name);
        self.opponent.or(self.search.best_bots.last().copied()).unwrap_or(first)
    }

    pub(crate) fn roster(&self) -> Roster {
        let own = self.own_bots.iter().map(|(bot, _)| bot.clone());
        let of_every_game = [random::bot(), mcts::bot(self.search.revision), program::bot()];
        Roster {
            grammar: self.grammar.clone(),
            rust_bots: own.chain(of_every_game).collect(),
            learned: self.school.as_ref().map(|it| (it.course, learned::bot(it.course))),
        }
    }

    pub(super) fn facts(&self) -> GameFacts {
        GameFacts {
            name: G::NAME,
            about: self.extras.about,
            revision: G::REVISION,
            players: G::PLAYERS,
            default_players: G::DEFAULT_PLAYERS,
            default_games: G::DEFAULT_GAMES,
            endings: G::ENDINGS,
            default_rules: G::DEFAULT_RULES,
            example_position: self.extras.example_position,
            default_strategy: self.grammar.defaults,
            entry_key: self.grammar.entry_key(),
        }
    }
}
