//! The weakest bot there is, and a check on every other.

use winrate_engine::{Bot, BotFault, Entrant, Game, Moves, Rng};

use super::rust_bot::RustBot;

pub const NAME: &str = "random";

pub fn bot() -> RustBot {
    RustBot::new(NAME, "Makes any legal move, each as likely as the next.")
}

pub fn entrant<G: Game>() -> Entrant<G> {
    Entrant::new(NAME, || Random)
}

struct Random;

impl<G: Game> Bot<G> for Random {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        let chosen = moves.get(rng.below(moves.len()));
        chosen.copied().ok_or_else(|| BotFault::fatal("the game offers no move"))
    }
}
