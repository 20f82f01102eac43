//! The bot that plays by a strategy file.

use std::any::Any;
use std::sync::Arc;

use winrate_engine::internal::{EntrantExt, Kin, Sitting, Stop};
use winrate_engine::{Bot, BotFault, BySeat, Entrant, InputError, Outcome, Rng, Seat};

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
        self.choice(view, rng).ok_or_else(no_move)
    }

    fn kin(&self) -> Option<&dyn Kin<G>> {
        Some(self)
    }
}

impl<G: Vocabulary> RuleBot<G> {
    /// One copy of the game's pilot, for all tables at which other kinds of bot sit.
    #[inline(never)]
    fn choice(&self, view: &G::View<'_>, rng: &mut Rng) -> Option<G::Move> {
        G::choose(&self.strategy, view, rng)
    }
}

impl<G: Vocabulary> Kin<G> for RuleBot<G> {
    fn play_on(
        &self,
        seated: &BySeat<&dyn Kin<G>>,
        sitting: &Sitting<'_, G>,
        state: &mut G::State,
    ) -> Option<Result<(), Stop>> {
        let mut strategies = BySeat::from_fn(|_| &*self.strategy);
        for seat in sitting.seats() {
            strategies[seat] = &(seated[seat] as &dyn Any).downcast_ref::<Self>()?.strategy;
        }
        Some(sitting.play_unheard(
            state,
            #[inline(always)]
            move |seat, view, rng| G::choose(strategies[seat], view, rng).ok_or_else(no_move),
        ))
    }
}

#[cold]
#[inline(never)]
fn no_move() -> BotFault {
    BotFault::forfeit("its strategy has no move")
}

impl<G: Vocabulary> Bot<G> for Extension<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        self.rules.choice(view, rng).map_or_else(|| self.base.choose(game, view, rng), Ok)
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
