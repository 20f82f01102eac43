//! The bot that plays by a strategy file.

use std::sync::Arc;

use winrate_engine::{Bot, BotFault, Entrant, Outcome, Rng, Seat};

use crate::playbook::Playbook;
use crate::strategy::Strategy;

/// Plays by a compiled strategy, which all its copies share.
pub struct RuleBot<G: Playbook> {
    compiled: Arc<(Strategy<G::Fact>, G::Plan)>,
}

/// A strategy that leaves some choices to the Rust bot that it extends.
struct Extension<G: Playbook> {
    rules: RuleBot<G>,
    base: Box<dyn Bot<G>>,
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
        let rules = move || RuleBot::<G> { compiled: Arc::clone(&compiled) };
        let entrant = match base {
            None => Entrant::new(name, rules),
            Some(base) => {
                Entrant::new(name, move || Extension { rules: rules(), base: base.bot() })
            }
        };
        entrant.bringing(entry)
    }

    #[inline(always)]
    fn own_move(&self, view: &G::View<'_>, rng: &mut Rng) -> Option<G::Move> {
        let (strategy, plan) = &*self.compiled;
        G::choose(strategy, plan, view, rng)
    }
}

impl<G: Playbook> Bot<G> for RuleBot<G> {
    fn choose(&mut self, _: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        self.own_move(view, rng).ok_or_else(no_move)
    }
}

#[cold]
#[inline(never)]
fn no_move() -> BotFault {
    BotFault::forfeit("its strategy has no move")
}

impl<G: Playbook> Bot<G> for Extension<G> {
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
