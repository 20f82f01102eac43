//! The bot that plays by a strategy file.

use std::sync::Arc;

use winrate_engine::{Bot, BotFault, Entrant, InputError, Outcome, Rng, Seat};

use crate::language::{Coverage, Sources, Strategy, Vocabulary};

/// Plays by a compiled strategy, which all its copies share.
struct RuleBot<G: Vocabulary> {
    compiled: Arc<(Strategy<G::Fact>, G::Plan)>,
}

/// A strategy that leaves some choices to the Rust bot that it extends.
struct Extension<G: Vocabulary> {
    rules: RuleBot<G>,
    base: Box<dyn Bot<G>>,
}

/// An entrant whose bots play by the strategy of `sources`, and leave the rest to `base`. With
/// `Some` place for it, the rules count their uses there.
pub fn entrant<G: Vocabulary>(
    settings: &G::Settings,
    sources: &Sources,
    base: Option<Entrant<G>>,
    coverage: Option<&mut Vec<Arc<Coverage>>>,
) -> Result<Entrant<G>, InputError> {
    let strategy = Strategy::compile::<G>(settings, sources, &[], coverage)?;
    let (entry, plan) = (G::entry(settings, &strategy), G::plan(settings, &strategy));
    let compiled = Arc::new((strategy, plan));
    let rules = move || RuleBot::<G> { compiled: Arc::clone(&compiled) };
    let entrant = match base {
        None => Entrant::new("strategy", rules),
        Some(base) => {
            Entrant::new("strategy", move || Extension { rules: rules(), base: base.bot() })
        }
    };
    Ok(entrant.bringing(entry))
}

impl<G: Vocabulary> RuleBot<G> {
    #[inline(always)]
    fn own_move(&self, view: &G::View<'_>, rng: &mut Rng) -> Option<G::Move> {
        let (strategy, plan) = &*self.compiled;
        G::choose(strategy, plan, view, rng)
    }
}

impl<G: Vocabulary> Bot<G> for RuleBot<G> {
    fn choose(&mut self, _: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        self.own_move(view, rng).ok_or_else(no_move)
    }
}

#[cold]
#[inline(never)]
fn no_move() -> BotFault {
    BotFault::forfeit("its strategy has no move")
}

impl<G: Vocabulary> Bot<G> for Extension<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        self.rules.own_move(view, rng).map_or_else(|| self.base.choose(game, view, rng), Ok)
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.base.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.base.end(game, view, outcome);
    }
}
