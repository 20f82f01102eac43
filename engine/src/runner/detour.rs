//! Games that go on from a saved one, or that are watched for goals. Both need the steps that a
//! tournament skips, and a plain run pays nothing for them.

use std::sync::Arc;

use super::bout::{Bout, Hearing};
use crate::core::observer::Listener;
use crate::core::outset::Known;
use crate::core::sitting::Stop;
use crate::statistics::GoalTurns;
use crate::{BySeat, Fault, Game, Next, Seat, Seating};

/// When a seat's goals are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// It must decide.
    Decision,
    /// Its turn has just ended, or the game has.
    TurnEnd,
}

/// Tests the goals of one seat. Gives the seat's own turn, and a bit for each goal that holds.
pub type Judge<G> = Box<dyn FnMut(&G, &<G as Game>::State, Seat, Occasion) -> (u32, u8)>;

/// Makes the judges of a run's goals.
pub type Goals<G> = Arc<dyn Fn() -> Judge<G> + Send + Sync>;

/// What one thread needs for such games.
pub(super) struct Detour<'a, G: Game> {
    /// The rules of each match-up, with every step asked.
    thorough: &'a [G],
    known: Option<Known<G>>,
    judges: Option<BySeat<Judge<G>>>,
    met: BySeat<GoalTurns>,
}

impl<'a, G: Game> Detour<'a, G> {
    pub(super) fn new(
        thorough: &'a [G],
        known: Option<Known<G>>,
        goals: Option<&Goals<G>>,
    ) -> Self {
        let judges = goals.map(|judge| BySeat::from_fn(|_| judge()));
        Detour { thorough, known, judges, met: BySeat::default() }
    }

    /// What the seats met in the last game.
    pub(super) fn goals_met(&self) -> Option<Box<BySeat<GoalTurns>>> {
        self.judges.is_some().then(|| Box::new(self.met))
    }

    /// Deals a game of a match-up, and plays it.
    #[cold]
    #[inline(never)]
    pub(super) fn play(
        &mut self,
        matchup: usize,
        bout: Bout<'_, G>,
        state: &mut G::State,
        seating: Seating,
        listener: Option<Listener<'_, G>>,
    ) -> Result<(), Stop> {
        let (game, is_heard, mut deaf) = (&self.thorough[matchup], listener.is_some(), drop);
        let mut listener = Listener(listener.map_or(&mut deaf, |listener| listener.0));
        *state = match &self.known {
            Some(known) => known.world(game, bout.sitting.deal),
            None => listener.start(game, bout.sitting.deal, seating),
        };
        let Some(judges) = &mut self.judges else {
            settle(game, state, &mut listener).map_err(Stop::of_rules)?;
            return if is_heard {
                bout.play_on(state, &mut listener)
            } else {
                bout.play_on(state, &mut ())
            };
        };
        self.met = BySeat::default();
        let (met, ended) = (&mut self.met, BySeat::default());
        let mut watch = Watch { game, listener, judges, met, on_turn: None, ended };
        watch.go_on(state).map_err(Stop::of_rules)?;
        bout.play_on(state, &mut watch)
    }
}

/// Makes the moves that a tournament would make without asking, in a game that asks everything.
pub(crate) fn settle<G: Game>(
    game: &G,
    state: &mut G::State,
    listener: &mut Listener<'_, G>,
) -> Result<(), Fault> {
    while let Next::Decide(seat) = game.next(state) {
        let Some(routine) = game.routine_move(&game.view(state, seat)) else { break };
        listener.apply(game, state, routine)?;
    }
    Ok(())
}

/// Tests the goals at every step of one game.
struct Watch<'a, G: Game> {
    game: &'a G,
    listener: Listener<'a, G>,
    judges: &'a mut BySeat<Judge<G>>,
    met: &'a mut BySeat<GoalTurns>,
    /// The turn in progress, and the seat that was first to decide in it.
    on_turn: Option<(u32, Seat)>,
    /// The last own turn that each seat has ended. What it meets after that counts for its next.
    ended: BySeat<Option<u32>>,
}

impl<G: Game> Watch<'_, G> {
    fn test(&mut self, state: &G::State, seat: Seat, occasion: Occasion) {
        let (turn, holding) = self.judges[seat](self.game, state, seat, occasion);
        let is_late = self.ended[seat] == Some(turn);
        if occasion == Occasion::TurnEnd {
            self.ended[seat] = Some(turn);
        }
        let turn = turn + u32::from(is_late);
        for (goal, met) in self.met[seat].iter_mut().enumerate() {
            *met = met.or((holding >> goal & 1 == 1).then_some(turn));
        }
    }

    /// Plays on to the next real choice.
    fn go_on(&mut self, state: &mut G::State) -> Result<(), Fault> {
        loop {
            let (next, turns) = (self.game.next(state), self.game.turns(state));
            let has_ended =
                |(turn, _): &mut (u32, Seat)| *turn != turns || matches!(next, Next::Over(_));
            if let Some((_, seat)) = self.on_turn.take_if(has_ended) {
                self.test(state, seat, Occasion::TurnEnd);
            }
            let Next::Decide(seat) = next else { return Ok(()) };
            self.on_turn.get_or_insert((turns, seat));
            self.test(state, seat, Occasion::Decision);
            let Some(routine) = self.game.routine_move(&self.game.view(state, seat)) else {
                return Ok(());
            };
            self.listener.apply(self.game, state, routine)?;
        }
    }
}

impl<G: Game> Hearing<G> for Watch<'_, G> {
    fn apply(&mut self, _: &G, state: &mut G::State, chosen: G::Move) -> Result<(), Fault> {
        self.listener.apply(self.game, state, chosen)?;
        self.go_on(state)
    }
}
