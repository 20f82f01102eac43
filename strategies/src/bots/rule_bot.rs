//! The bot that plays by a strategy file.

use std::sync::Arc;

use winrate_engine::internal::EntrantExt;
use winrate_engine::{Bot, BotFault, Entrant, InputError, Outcome, Rng, Seat};

use crate::language::{Coverage, Sources, Strategy, Vocabulary};

/// Plays by a compiled strategy, which all its copies share.
struct RuleBot<G: Vocabulary> {
    strategy: Arc<Strategy<G::Fact>>,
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
    let strategy = Arc::new(Strategy::compile::<G>(settings, sources, &[], coverage)?);
    let (entry, amendment) =
        (G::entry(settings, &strategy), G::amendment(settings, &strategy, &sources.files)?);
    let rules = move || RuleBot::<G> { strategy: Arc::clone(&strategy) };
    let entrant = match base {
        None => Entrant::new("strategy", rules),
        Some(base) => {
            Entrant::new("strategy", move || Extension { rules: rules(), base: base.bot() })
        }
    };
    Ok(entrant.bringing(entry).amending(amendment))
}

impl<G: Vocabulary> Bot<G> for RuleBot<G> {
    fn choose(&mut self, _: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        G::choose(&self.strategy, view, rng).ok_or_else(no_move)
    }
}

#[cold]
#[inline(never)]
fn no_move() -> BotFault {
    BotFault::forfeit("its strategy has no move")
}

impl<G: Vocabulary> Bot<G> for Extension<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        G::choose(&self.rules.strategy, view, rng)
            .map_or_else(|| self.base.choose(game, view, rng), Ok)
    }

    fn win_chance(&mut self, game: &G, view: &G::View<'_>) -> Option<f64> {
        self.base.win_chance(game, view)
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.base.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.base.end(game, view, outcome);
    }
}
