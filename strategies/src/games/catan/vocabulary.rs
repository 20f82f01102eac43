//! What its strategy files can say, and the built-in ones.

use winrate_engine::catan::{Build, Catan, Move, Settings, View};
use winrate_engine::{InputError, Rng};

use super::decisions::{self, BANK, BUILD, OFFER, PLAY};
use super::pilot;
use super::position::Position;
use super::words::{self, Fact, OfBuild};
use crate::language::{DecisionInfo, Foreknowledge, Lists, Options, Strategy, Vocabulary, Word};

impl Vocabulary for Catan {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = decisions::DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const ORDER: &'static [usize] = &[PLAY, BUILD, OFFER, BANK];
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("builder", include_str!("bots/builder.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("big-money", include_str!("bots/big-money.toml")),
        ("cities", include_str!("bots/cities.toml")),
        ("roads", include_str!("bots/roads.toml")),
        ("development", include_str!("bots/development.toml")),
    ];
    const PASSING_WORDS: &'static [&'static str] = &["turn", "rolled", "offers_left"];

    fn value(strategy: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        Position::new(strategy, view).value(fact, BUILD, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.turns()
            .saturating_sub(view.seat().index() as u32)
            .div_ceil(view.settings().players() as u32)
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        decisions::options(decision, name, settings.players())
    }

    fn foreknowledge<'a>(
        _: &'a Settings,
        _: &Lists<'_, Fact>,
        decision: usize,
    ) -> Foreknowledge<'a, Fact> {
        let fixed = move |fact, option| match fact {
            Fact::Is(thing) => decisions::is(thing, decision, option).map(f64::from),
            Fact::Build(OfBuild::Pips) => {
                matches!(Build::ALL[option], Build::Road | Build::Development).then_some(0.0)
            }
            _ => None,
        };
        Foreknowledge { fixed: Box::new(fixed), ..Foreknowledge::default() }
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }
}
