//! The weakest bot there is, and a check on every other.

use winrate_engine::{Bot, BotFault, Entrant, Game, Moves, Rng};

use super::RustBot;

pub(super) fn bot<G: Game>() -> RustBot<G> {
    RustBot {
        name: "random",
        about: "Makes any legal move, each as likely as the next.",
        parameters: &[],
        revision: 0,
        is_default: true,
        make: |_, _| Ok(Entrant::new("random", || Random)),
    }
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
