//! Plays one game on to its end, and rules on what the game's own rules do not cover.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::core::game::still_in;
use crate::core::observer::Listener;
use crate::{Bot, BotFault, BySeat, Deal, Ending, Fault, Game, Next, Outcome, Seat};

/// How the rules are called: inlined where nobody listens, and through one copy where anybody does.
pub(crate) trait Hearing<G: Game> {
    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault>;
}

impl<G: Game> Hearing<G> for () {
    #[inline(always)]
    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault> {
        game.apply(state, chosen, self)
    }
}

impl<G: Game> Hearing<G> for Listener<'_, G> {
    fn apply(&mut self, game: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault> {
        Listener::apply(self, game, state, chosen)
    }
}

/// The bots of one game, in their seats.
pub(crate) struct Bout<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) bots: &'a mut [Box<dyn Bot<G>>],
    /// Where each seat's bot is in `bots`.
    pub(crate) seated: BySeat<usize>,
    pub(crate) deal: Deal,
    pub(crate) max_moves: u64,
    pub(crate) halt: &'a AtomicBool,
}

/// Why a game stops short.
pub(crate) enum Stop {
    Halted,
    Forfeit(Seat, Box<str>),
    BotFailed(Seat, BotFault),
    RulesFailed(Box<str>),
}

impl<G: Game> Bout<'_, G> {
    /// Plays until the game is over or out of moves. This is the hot loop. As a function of its
    /// own, it lets the compiler see that a move changes nothing but `state`.
    #[inline(never)]
    pub(crate) fn play_on(
        self,
        state: &mut G::State,
        hearing: &mut impl Hearing<G>,
    ) -> Result<(), Stop> {
        let Bout { game, bots, seated, deal, max_moves, halt } = self;
        let mut rngs = BySeat::from_fn(|seat| deal.bot(seat));
        for _ in 0..max_moves {
            if halt.load(Ordering::Relaxed) {
                return Err(Stop::Halted);
            }
            let Next::Decide(seat) = game.next(state) else { break };
            let bot = &mut bots[seated[seat]];
            let choice = bot.choose(game, &game.view(state, seat), &mut rngs[seat]);
            let applied = match choice {
                Ok(chosen) => hearing.apply(game, state, chosen),
                Err(_) => Err(Fault::Illegal),
            };
            if let Err(fault) = applied {
                return Err(Stop::after(game, state, seat, &choice, fault));
            }
        }
        Ok(())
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
