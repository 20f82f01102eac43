//! Has the bots at a table play one game, and rules on what the game's own rules do not cover.

use crate::core::game::still_in;
use crate::core::observer::Listener;
use crate::core::sitting::{Sitting, Stop};
use crate::{Bot, BySeat, Ending, Fault, Game, Next, Outcome, Seat};

/// How the rules are called.
pub(crate) trait Hearing<G: Game> {
    const IS_DEAF: bool = false;

    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault>;
}

impl<G: Game> Hearing<G> for () {
    const IS_DEAF: bool = true;

    #[inline(always)]
    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault> {
        apply_unheard(game, state, chosen)
    }
}

impl<G: Game> Hearing<G> for Listener<'_, G> {
    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault> {
        Listener::apply(self, game, state, chosen)
    }
}

/// Makes a move that nobody hears. Games inline that into their callers, and most can share one copy.
#[inline(never)]
pub fn apply_unheard<G: Game>(
    game: &G,
    state: &mut G::State,
    chosen: G::Move,
) -> Result<(), Fault> {
    game.apply(state, chosen, &mut ())
}

/// The bots of one game, in their seats.
pub(crate) struct Bout<'a, G: Game> {
    pub(crate) sitting: Sitting<'a, G>,
    pub(crate) bots: &'a mut [Box<dyn Bot<G>>],
    /// Where each seat's bot is in `bots`.
    pub(crate) seated: BySeat<usize>,
}

impl<G: Game> Bout<'_, G> {
    /// Plays until the game is over or out of moves.
    #[inline]
    pub(crate) fn play_on<H: Hearing<G>>(
        self,
        state: &mut G::State,
        hearing: &mut H,
    ) -> Result<(), Stop> {
        if H::IS_DEAF
            && let Some(played) = self.play_as_kin(state)
        {
            return played;
        }
        let Bout { sitting, bots, seated } = self;
        let game = sitting.game;
        sitting.play_on(
            state,
            move |seat, view, rng| bots[seated[seat]].choose(game, view, rng),
            move |state, chosen| hearing.apply(game, state, chosen),
        )
    }

    #[inline]
    fn play_as_kin(&self, state: &mut G::State) -> Option<Result<(), Stop>> {
        let first = self.bots[self.seated[Seat::FIRST]].kin()?;
        let mut all = BySeat::from_fn(|_| first);
        for seat in self.sitting.seats().skip(1) {
            all[seat] = self.bots[self.seated[seat]].kin()?;
        }
        first.play_on(&all, &self.sitting, state)
    }
}

/// How a game ended that has been played as far as it goes, perhaps to a seat's `forfeit`.
#[inline]
pub(crate) fn outcome<G: Game>(
    game: &G,
    state: &G::State,
    players: usize,
    forfeit: Option<Seat>,
) -> Outcome {
    match (game.next(state), forfeit) {
        (Next::Over(outcome), _) => outcome,
        (_, None) => Outcome::new(still_in(game, state, players), Ending::Unfinished),
        (_, Some(seat)) => {
            Outcome::new(still_in(game, state, players).without(seat), Ending::Forfeit(seat))
        }
    }
}
