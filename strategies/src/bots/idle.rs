//! An opponent for questions about one player alone.

use winrate_engine::{Bot, BotFault, Entrant, Game, Moves, Rng};

use super::rust_bot::RustBot;

const NAME: &str = "idle";

pub fn bot() -> RustBot {
    let about = "Does as little as the rules allow: an opponent for --goal.";
    RustBot { is_default: false, ..RustBot::new(NAME, about) }
}

/// One that makes the first of `passes` that is legal, or else the first legal move.
pub fn entrant<G: Game>(passes: &'static [G::Move]) -> Entrant<G> {
    Entrant::new(NAME, move || Idle::<G> { passes })
}

struct Idle<G: Game> {
    passes: &'static [G::Move],
}

impl<G: Game> Bot<G> for Idle<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, _: &mut Rng) -> Result<G::Move, BotFault> {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        let chosen = self.passes.iter().find(|pass| moves.contains(pass)).or(moves.first());
        chosen.copied().ok_or_else(|| BotFault::fatal("the game offers no move"))
    }
}
