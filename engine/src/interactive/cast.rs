//! One match-up, for a binding that steps its games itself.

use crate::core::game::still_in;
use crate::core::observer::Listener;
use crate::core::rules::RulesExt;
use crate::core::sitting::Stop;
use crate::extras::Extras;
use crate::runner::bout::{apply_unheard, outcome};
use crate::runner::detour::settle;
use crate::scene::Scene;
use crate::{
    Asking, BotFault, Deal, Entrant, Fault, Game, InputError, Outcome, Rng, Rules, Seat, Seating,
    Seats,
};

type Start<G> = fn(&Cast<G>, Deal, Seating) -> Result<<G as Game>::State, Fault>;
type Apply<G> = fn(&G, &mut <G as Game>::State, <G as Game>::Move) -> Result<(), Fault>;

/// The rules of a match-up, with an entrant for each seat. Its pointers lead to the rules as the
/// crate that made it has compiled them, so no other compiles them again.
pub struct Cast<G: Game> {
    /// Asks what a tournament does.
    pub game: G,
    /// What that was made from.
    pub rules: Rules<G>,
    /// In the order of their entries.
    pub entrants: Vec<Entrant<G>>,
    /// What the game has opted into.
    pub extras: Extras<G>,
    /// Deals a game, and plays it up to the first choice.
    pub start: Start<G>,
    /// Makes a move.
    pub apply: Apply<G>,
    /// Asks everything, if the games go on from a saved one.
    thorough: Option<G>,
}

impl<G: Game> Cast<G> {
    /// Checks that the entrants can meet.
    pub fn new(
        rules: Rules<G>,
        extras: Extras<G>,
        entrants: Vec<Entrant<G>>,
    ) -> Result<Cast<G>, InputError> {
        let game = |asking| rules.game(&Vec::from_iter(&entrants), asking);
        let thorough = rules.known().map(|_| game(Asking::Everything)).transpose()?;
        let game = game(Asking::RealChoices)?;
        Ok(Cast {
            game,
            rules,
            entrants,
            extras,
            start: Cast::start,
            apply: apply_unheard,
            thorough,
        })
    }

    fn start(&self, deal: Deal, seating: Seating) -> Result<G::State, Fault> {
        let listener = &mut Listener(&mut drop);
        let Some((known, game)) = self.rules.known().zip(self.thorough.as_ref()) else {
            return Ok(listener.start(&self.game, deal, seating));
        };
        let mut state = known.world(game, deal);
        settle(game, &mut state, listener).map(|()| state)
    }

    /// The rules, with all that its entrants need of the settings.
    pub fn amended(&self) -> Rules<G> {
        self.rules.amended_by(&Vec::from_iter(&self.entrants))
    }

    /// What each entrant plays with: what it brings, or what its seat has in a saved game.
    pub fn entries(&self) -> Vec<&G::Entry> {
        self.rules.entries(&Vec::from_iter(self.entrants.iter().map(Entrant::entry)))
    }

    /// The moves after which a game is unfinished.
    pub fn max_moves(&self) -> u64 {
        self.rules.max_moves()
    }

    /// The seats that have not been knocked out.
    pub fn still_in(&self, state: &G::State) -> Seats {
        still_in(&self.game, state, self.entrants.len())
    }

    /// How a game ended that has been played as far as it goes, perhaps to a seat's `forfeit`.
    pub fn outcome(&self, state: &G::State, forfeit: Option<Seat>) -> Outcome {
        outcome(&self.game, state, self.entrants.len(), forfeit)
    }

    /// Why a seat forfeits whose entrant's `choice` could not be applied. Fails if the fault is fatal.
    pub fn cause_of_forfeit(
        &self,
        state: &G::State,
        (seat, entrant): (Seat, usize),
        choice: &Result<G::Move, BotFault>,
        fault: Fault,
    ) -> Result<String, String> {
        match Stop::after(&self.game, state, seat, choice, fault) {
            Stop::Forfeit(_, cause) => Ok(cause.into()),
            Stop::BotFailed(_, fault) => {
                Err(format!("{} failed: {fault}", self.entrants[entrant].name()))
            }
            Stop::RulesFailed(cause) => Err(cause.into()),
            Stop::Halted => unreachable!("no fault halts a game"),
        }
    }

    /// What a seat sees.
    pub fn scene(&self, state: &G::State, seat: Seat) -> Scene {
        (self.extras.scene)(&self.game, state, seat)
    }
}

/// The luck that a tournament gives the bot in a seat.
#[inline]
pub fn luck_of_bot(deal: Deal, seat: Seat) -> Rng {
    deal.bot(seat)
}

/// Who sits where in a tournament's game, counted from 0.
#[inline]
pub fn seating_of(players: usize, game: u64) -> Seating {
    Seating::in_block(players, game / players as u64, (game % players as u64) as usize)
}
