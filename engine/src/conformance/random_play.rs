//! Games of random moves.

use crate::{Deal, Ending, Game, Moves, Outcome, Rng, Seat, Seating};

/// A game that takes more does not end.
pub(super) const MAX_MOVES: usize = 1_000_000;

/// One game of a suite.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) players: usize,
    pub(super) block: u64,
}

impl Trial {
    #[inline]
    pub(super) fn deal_and_seating(self) -> (Deal, Seating) {
        let rotation = self.block as usize % self.players;
        (Deal::new(1, self.block), Seating::in_block(self.players, self.block, rotation))
    }

    pub(super) fn start<G: Game>(self, game: &G, events: &mut Vec<G::Event>) -> G::State {
        let (deal, seating) = self.deal_and_seating();
        game.start(deal, seating, events)
    }
}

pub(super) fn legal_moves<G: Game>(game: &G, state: &G::State, seat: Seat) -> Moves<G::Move> {
    let mut moves = Moves::new();
    game.moves(&game.view(state, seat), &mut moves);
    moves
}

pub(super) fn random_move<G: Game>(
    game: &G,
    state: &G::State,
    seat: Seat,
    rng: &mut Rng,
) -> G::Move {
    let moves = legal_moves(game, state, seat);
    assert!(!moves.is_empty(), "seat {seat} must decide, but has no move");
    moves[rng.below(moves.len())]
}

pub(super) fn check_outcome<G: Game>(outcome: Outcome, players: usize) {
    assert!(outcome.winners().count() > 0, "nobody won");
    assert!(outcome.winners().iter().all(|seat| seat.index() < players));
    assert!(!matches!(outcome.ending(), Ending::Forfeit(_)), "only the runner rules a forfeit");
    assert!(!outcome.ending().word(G::ENDINGS).is_empty());
}

/// The scenes of the seats that decide in some games, and each game's last.
#[cfg(test)]
pub(crate) fn random_scenes<G: crate::Presentation>(
    game: &G,
    games: u64,
) -> Vec<crate::scene::Scene> {
    let mut scenes = Vec::new();
    for block in 0..games {
        let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
        let mut rng = Rng::new(block);
        while let crate::Next::Decide(seat) = game.next(&state) {
            scenes.push(game.scene(&game.view(&state, seat)));
            let chosen = random_move(game, &state, seat, &mut rng);
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
        scenes.push(game.scene(&game.view(&state, Seat::FIRST)));
    }
    scenes
}
