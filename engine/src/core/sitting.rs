//! The hot loop: one game, move by move, with whoever chooses them.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{BotFault, BySeat, Deal, Fault, Game, Next, Rng, Seat};

/// One game that is to be played.
pub struct Sitting<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) players: usize,
    pub(crate) deal: Deal,
    pub(crate) max_moves: u64,
    pub(crate) halt: &'a AtomicBool,
}

/// Why a game stops short.
#[allow(missing_docs)]
pub enum Stop {
    Halted,
    Forfeit(Seat, Box<str>),
    BotFailed(Seat, BotFault),
    RulesFailed(Box<str>),
}

/// A kind of bot that keeps nothing. A table of just that kind gets a loop of its own, with the bot
/// and the rules compiled together.
pub trait Kin<G: Game>: Any {
    /// Calls [`Sitting::play_unheard`], unless one of the `seated` is of another kind.
    fn play_on(
        &self,
        seated: &BySeat<&dyn Kin<G>>,
        sitting: &Sitting<'_, G>,
        state: &mut G::State,
    ) -> Option<Result<(), Stop>>;
}

impl<G: Game> Sitting<'_, G> {
    /// Those that are taken.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.players)
    }

    /// Plays on with the rules inlined, so each caller costs a copy of them.
    #[inline(always)]
    pub fn play_unheard(
        &self,
        state: &mut G::State,
        choose: impl FnMut(Seat, &G::View<'_>, &mut Rng) -> Result<G::Move, BotFault>,
    ) -> Result<(), Stop> {
        let game = self.game;
        self.play_on(
            state,
            choose,
            #[inline(always)]
            move |state, chosen| game.apply(state, chosen, &mut ()),
        )
    }

    /// Plays until the game is over or out of moves. As a function of its own, it lets the
    /// compiler see that a move changes nothing but `state`.
    #[inline(never)]
    pub(crate) fn play_on(
        &self,
        state: &mut G::State,
        mut choose: impl FnMut(Seat, &G::View<'_>, &mut Rng) -> Result<G::Move, BotFault>,
        mut apply: impl FnMut(&mut G::State, G::Move) -> Result<(), Fault>,
    ) -> Result<(), Stop> {
        let Sitting { game, deal, max_moves, halt, .. } = *self;
        let mut rngs = BySeat::from_fn(|_| Rng::new(0));
        self.seats().for_each(|seat| rngs[seat] = deal.bot(seat));
        for _ in 0..max_moves {
            if halt.load(Ordering::Relaxed) {
                return Err(Stop::Halted);
            }
            let Next::Decide(seat) = game.next(state) else { break };
            let chosen = match choose(seat, &game.view(state, seat), &mut rngs[seat]) {
                Ok(chosen) => chosen,
                Err(fault) => {
                    return Err(Stop::after(game, state, seat, &Err(fault), Fault::Illegal));
                }
            };
            if let Err(fault) = apply(state, chosen) {
                return Err(Stop::after(game, state, seat, &Ok(chosen), fault));
            }
        }
        Ok(())
    }
}

impl Stop {
    /// What follows from a fault in a move that the game itself called routine.
    pub(crate) fn of_rules(fault: Fault) -> Stop {
        Stop::RulesFailed(fault.to_string().into())
    }

    /// What follows from a `choice` that could not be applied.
    #[cold]
    #[inline(never)]
    pub(crate) fn after<G: Game>(
        game: &G,
        state: &G::State,
        seat: Seat,
        choice: &Result<G::Move, BotFault>,
        fault: Fault,
    ) -> Stop {
        match (choice, fault) {
            (_, Fault::Fatal(cause)) => Stop::RulesFailed(cause),
            (Err(fault), _) if fault.is_fatal => Stop::BotFailed(seat, fault.clone()),
            (Err(fault), _) => Stop::Forfeit(seat, fault.to_string().into()),
            (&Ok(chosen), Fault::Illegal) => {
                let words = game.write_move(&game.view(state, seat), chosen);
                Stop::Forfeit(seat, format!("`{words}` is not a legal move").into())
            }
        }
    }
}
