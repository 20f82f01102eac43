//! Plays one game of a tournament, and rules on what the game's own rules do not cover.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{RunError, Tournament};
use crate::core::game::still_in;
use crate::core::seat::MAX_PLAYERS;
use crate::statistics::{FRESH_DEALS, GameRecord};
use crate::{
    Bot, BotFault, BySeat, Deal, Ending, Fault, Game, Next, Observer, Outcome, Seat, Seating,
};

/// One game of a tournament, by its place in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fixture {
    pub(super) matchup: usize,
    pub(super) block: u64,
    pub(super) rotation: usize,
}

/// One thread's bots, and a state that its games reuse.
pub(super) struct Referee<'a, G: Game> {
    pub(super) tournament: &'a Tournament<G>,
    bots: Vec<Box<dyn Bot<G>>>,
    /// For each match-up, where each entry's bot is in `bots`.
    bots_of_entries: Vec<[usize; MAX_PLAYERS]>,
    pub(super) state: G::State,
}

impl<'a, G: Game> Referee<'a, G> {
    /// `make` gives a bot for an entrant, by its position.
    pub(super) fn with_bots(
        tournament: &'a Tournament<G>,
        mut make: impl FnMut(usize) -> Box<dyn Bot<G>>,
    ) -> Referee<'a, G> {
        let mut bots = Vec::new();
        let mut copies = vec![Vec::new(); tournament.entrants.len()];
        let mut bots_of_entries = Vec::new();
        for matchup in tournament.schedule.matchups() {
            let mut of_entries = [0; MAX_PLAYERS];
            for (entry, member) in matchup.entries().iter().enumerate() {
                let entrant = matchup.bots()[*member];
                let copy = matchup.entries()[..entry].iter().filter(|&m| m == member).count();
                if copy == copies[entrant].len() {
                    copies[entrant].push(bots.len());
                    bots.push(make(entrant));
                }
                of_entries[entry] = copies[entrant][copy];
            }
            bots_of_entries.push(of_entries);
        }
        let state = tournament.games[0].start(Deal::new(0, 0), Seating::default(), &mut ());
        Referee { tournament, bots, bots_of_entries, state }
    }

    /// Puts `bot` in the place of one entry of a match-up, and gives the bot that was there.
    pub(super) fn substitute(
        &mut self,
        matchup: usize,
        entry: usize,
        bot: Box<dyn Bot<G>>,
    ) -> Box<dyn Bot<G>> {
        std::mem::replace(&mut self.bots[self.bots_of_entries[matchup][entry]], bot)
    }

    /// Plays a game to its end. Gives `None` if `halt` is raised first.
    #[inline]
    pub(super) fn play(
        &mut self,
        fixture: Fixture,
        halt: &AtomicBool,
        observer: &mut impl Observer<G>,
    ) -> Result<Option<GameRecord>, RunError> {
        let Referee { tournament, bots, bots_of_entries, state } = self;
        let Fixture { matchup, block, rotation } = fixture;
        let game = &tournament.games[matchup];
        let players = tournament.schedule.players();
        let number = block % FRESH_DEALS * players as u64 + rotation as u64 + 1;
        let fatal = |cause| RunError::Fatal { matchup: matchup + 1, game: number, cause };

        let deal = Deal::new(tournament.seed, block);
        let seating = Seating::in_block(players, block, rotation);
        let entries = tournament.schedule.matchups()[matchup].entries();
        let (mut members, mut seated) = (BySeat::<u8>::default(), BySeat::<usize>::default());
        for seat in Seat::all(players) {
            members[seat] = entries[seating.entry(seat)] as u8;
            seated[seat] = bots_of_entries[matchup][seating.entry(seat)];
            bots[seated[seat]].begin(game, seat);
        }
        game.restart(state, deal, seating, observer);

        let table = Table { game, bots, seated, deal, max_moves: tournament.max_moves, halt };
        let forfeit = match table.play_on(state, observer) {
            Ok(()) => None,
            Err(Stop::Halted) => return Ok(None),
            Err(Stop::Forfeit(seat, cause)) => Some((seat, cause)),
            Err(Stop::RulesFailed(cause)) => return Err(fatal(cause.into())),
            Err(Stop::BotFailed(seat, fault)) => {
                let bots = tournament.schedule.matchups()[matchup].bots();
                let name = &tournament.schedule.names()[bots[usize::from(members[seat])]];
                return Err(fatal(format!("{name} failed: {fault}")));
            }
        };
        let outcome = match (game.next(state), &forfeit) {
            (Next::Over(outcome), _) => outcome,
            (_, None) => Outcome::new(still_in(game, state, players), Ending::Unfinished),
            (_, &Some((seat, _))) => {
                Outcome::new(still_in(game, state, players).without(seat), Ending::Forfeit(seat))
            }
        };
        let forfeit = forfeit.map(|(_, cause)| cause);

        let mut points = BySeat::default();
        for seat in Seat::all(players) {
            points[seat] = game.points(state, seat);
            bots[seated[seat]].end(game, &game.view(state, seat), outcome);
        }
        let turns = game.turns(state);
        Ok(Some(GameRecord { matchup, game: number, members, outcome, points, turns, forfeit }))
    }
}

/// The bots of one game, in their seats.
struct Table<'a, G: Game> {
    game: &'a G,
    bots: &'a mut [Box<dyn Bot<G>>],
    /// Where each seat's bot is in `bots`.
    seated: BySeat<usize>,
    deal: Deal,
    max_moves: u64,
    halt: &'a AtomicBool,
}

/// Why a game stops short.
enum Stop {
    Halted,
    Forfeit(Seat, Box<str>),
    BotFailed(Seat, BotFault),
    RulesFailed(Box<str>),
}

impl<G: Game> Table<'_, G> {
    /// Plays until the game is over or out of moves. This is the hot loop. As a function of its
    /// own, it lets the compiler see that a move changes nothing but `state`.
    #[inline(never)]
    fn play_on(self, state: &mut G::State, observer: &mut impl Observer<G>) -> Result<(), Stop> {
        let Table { game, bots, seated, deal, max_moves, halt } = self;
        let mut rngs = BySeat::from_fn(|seat| deal.bot(seat));
        for _ in 0..max_moves {
            if halt.load(Ordering::Relaxed) {
                return Err(Stop::Halted);
            }
            let Next::Decide(seat) = game.next(state) else { break };
            let bot = &mut bots[seated[seat]];
            let choice = bot.choose(game, &game.view(state, seat), &mut rngs[seat]);
            let applied = match choice {
                Ok(chosen) => game.apply(state, chosen, observer),
                Err(_) => Err(Fault::Illegal),
            };
            if let Err(fault) = applied {
                return Err(Stop::after(game, state, seat, &choice, fault));
            }
        }
        Ok(())
    }
}

impl Stop {
    /// What follows from a `choice` that could not be applied.
    #[cold]
    #[inline(never)]
    fn after<G: Game>(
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
