//! Long runs of the built-in games, with the invariants alone.

use super::Suite;
use super::random_play::{MAX_MOVES, Trial, check_outcome, random_move};
use crate::{Game, Next, Rng, Seat};

/// Set to N, it makes each suite go on to play N times its games, with the invariants alone.
const SOAK_VARIABLE: &str = "WINRATE_SOAK";
/// A broken count seldom mends itself, so a soak looks at one position in so many, and the last.
const POSITIONS_PER_SOAK_CHECK: usize = 64;
const POSITIONS_PER_SECRECY_CHECK: usize = 512;

impl<G: Game> Suite<G> {
    pub(super) fn soak(&self, game: &G, players: usize) {
        let Ok(times) = std::env::var(SOAK_VARIABLE) else { return };
        let games = self.games * times.parse::<u64>().unwrap();
        for block in self.games..self.games + games {
            let (mut rng, (deal, seating)) =
                (Rng::new(block), Trial { players, block }.deal_and_seating());
            let mut state = game.start(deal, seating, &mut ());
            let outcome = (0..MAX_MOVES).find_map(|_| {
                let seat = match game.next(&state) {
                    Next::Decide(seat) => seat,
                    Next::Over(outcome) => return Some(outcome),
                };
                let chosen = random_move(game, &state, seat, &mut rng);
                assert_eq!(game.apply(&mut state, chosen, &mut ()), Ok(()), "game {block}");
                if rng.below(POSITIONS_PER_SOAK_CHECK) == 0 {
                    (self.invariants)(game, &state);
                }
                if rng.below(POSITIONS_PER_SECRECY_CHECK) == 0 {
                    let watcher = Seat::all(players).nth(rng.below(players)).unwrap();
                    let world = game.sample(&game.view(&state, watcher), &mut rng);
                    let sight = |world| serde_json::to_string(&game.view(world, watcher)).unwrap();
                    assert_eq!(sight(&state), sight(&world), "game {block} shows a secret");
                }
                None
            });
            (self.invariants)(game, &state);
            check_outcome::<G>(
                outcome.unwrap_or_else(|| panic!("game {block} does not end")),
                players,
            );
        }
        println!("soaked {} for {games} games", G::NAME);
    }
}
