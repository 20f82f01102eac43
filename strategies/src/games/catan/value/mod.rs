//! The bot `value`. It tries the plays of its turn in a made-up world that fits its view, and takes
//! the first step of the one that ends best.

mod appraisal;
mod economy;
mod look_ahead;
mod robber;
mod trade;
mod weights;

use winrate_engine::catan::{Build, Catan, Decision, Move, Settings, View};
use winrate_engine::{Asking, Bot, BotFault, Game, InputError, Rng};

use appraisal::Appraisal;
use look_ahead::LookAhead;
use robber::{before_the_roll, discard, robbery};
use trade::{answer, offer};

#[derive(Clone)]
pub(super) struct ValueBot {
    /// Rules that stop after every move, so that a look-ahead never runs on into the next turn.
    stepwise: Catan,
}

/// What a position is worth to the seat that sees it, in about the measure of points.
pub(super) fn worth(view: &View<'_>) -> f32 {
    Appraisal::of(view).with(view.hand()) / weights::POINT
}

/// The first of the highest.
fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    rated.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

impl Bot<Catan> for ValueBot {
    fn choose(&mut self, game: &Catan, view: &View<'_>, rng: &mut Rng) -> Result<Move, BotFault> {
        let look_ahead = LookAhead { game: &self.stepwise, me: view.seat() };
        let chosen = match view.decision() {
            Some(Decision::Roll) => Some(before_the_roll(view)),
            Some(Decision::Discard) => discard(view),
            Some(Decision::Robber) => robbery(view),
            Some(Decision::Answer) => Some(answer(view)),
            Some(Decision::Partner) => {
                view.accepted().iter().min_by_key(|&seat| view.points(seat)).map(Move::TradeWith)
            }
            Some(Decision::OpeningSettlement) => {
                look_ahead.placement(&game.sample(view, rng), Build::Settlement)
            }
            Some(Decision::OpeningRoad | Decision::FreeRoad) => {
                look_ahead.placement(&game.sample(view, rng), Build::Road)
            }
            _ => {
                let appraisal = &Appraisal::of(view);
                offer(view, appraisal)
                    .or_else(|| Some(look_ahead.first_move(&game.sample(view, rng), appraisal)))
            }
        };
        chosen.ok_or_else(|| BotFault::fatal("the game offers no move"))
    }
}

impl ValueBot {
    pub(super) fn new(settings: &Settings) -> Result<ValueBot, InputError> {
        Ok(ValueBot { stepwise: Catan::new(settings, &[], Asking::Everything)? })
    }
}

pub(super) const NAME: &str = "value";

pub(super) fn bot() -> crate::bots::RustBot {
    let about =
        "Looks ahead through its turn, for the position that its value function likes best.";
    crate::bots::RustBot::new(NAME, about)
}

pub(super) fn entrant(settings: &Settings) -> Result<winrate_engine::Entrant<Catan>, InputError> {
    let bot = ValueBot::new(settings)?;
    Ok(winrate_engine::Entrant::new(NAME, move || bot.clone()))
}
