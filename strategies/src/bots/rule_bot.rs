//! The bot that plays by a strategy file.

use std::sync::Arc;

use winrate_engine::{Bot, BotFault, Entrant, Outcome, Rng, Seat};

use crate::playbook::Playbook;
use crate::strategy::Strategy;

/// Plays by a compiled strategy, which all its copies share.
pub struct RuleBot<G: Playbook> {
    compiled: Arc<(Strategy<G::Fact>, G::Plan)>,
    /// The Rust bot that the strategy extends, if it does.
    base: Option<Box<dyn Bot<G>>>,
}

impl<G: Playbook> RuleBot<G> {
    /// An entrant whose bots play by `strategy`.
    pub fn entrant(
        name: &str,
        settings: &G::Settings,
        strategy: Strategy<G::Fact>,
        base: Option<Entrant<G>>,
    ) -> Entrant<G> {
        let (entry, plan) = (G::entry(settings, &strategy), G::plan(settings, &strategy));
        let compiled = Arc::new((strategy, plan));
        let bot = move || RuleBot {
            compiled: Arc::clone(&compiled),
            base: base.as_ref().map(Entrant::bot),
        };
        Entrant::new(name, bot).bringing(entry)
    }
}

impl<G: Playbook> Bot<G> for RuleBot<G> {
    #[inline]
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let (strategy, plan) = &*self.compiled;
        match (G::choose(strategy, plan, view, rng), &mut self.base) {
            (Some(chosen), _) => Ok(chosen),
            (None, Some(base)) => base.choose(game, view, rng),
            (None, None) => Err(BotFault::forfeit("its strategy has no move")),
        }
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        if let Some(base) = &mut self.base {
            base.begin(game, seat);
        }
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        if let Some(base) = &mut self.base {
            base.end(game, view, outcome);
        }
    }
}
