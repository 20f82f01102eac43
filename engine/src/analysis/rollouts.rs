//! The part of an analysis that is compiled for each game: one world, played out.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::core::observer::Listener;
use crate::core::outset::Known;
use crate::core::rules::RulesExt;
use crate::core::sitting::{Sitting, Stop};
use crate::extras::Extras;
use crate::runner::bout::{Bout, apply_unheard, outcome};
use crate::runner::detour::settle;
use crate::scene::Scene;
use crate::{
    Asking, Bot, BySeat, Deal, Entrant, Fault, Game, InputError, Moves, Next, Outcome, Rules, Seat,
    Seating,
};

/// The luck of the bots that answer while a plan is followed. No game numbers a source this high.
const PLAN_STREAM: u8 = u8::MAX - 2;

/// A position and the bots that play on from it, in terms that name no game.
pub trait Rollouts: Sync {
    /// Makes the bots for one thread.
    fn player(&self) -> Box<dyn Player + '_>;

    /// Whether a bot may remember a world, and so must not be shown one twice.
    fn has_program(&self) -> bool;

    /// What belongs beside the figures.
    fn notices(&self) -> &[String];
}

/// Some moves of the seat that is asked, one for each of its next choices in this turn.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub(super) moves: &'a [&'a str],
    /// Whether routine moves come before the first.
    pub(super) settles: bool,
}

/// A choice in one world.
pub struct Question {
    pub(super) seat: Seat,
    /// Sorted.
    pub(super) moves: Vec<String>,
    /// What the seat's bot would do.
    pub(super) advised: Option<String>,
}

/// Why a game was not played out.
pub enum Failure {
    Halted,
    Fatal(String),
}

/// What has come of one move in one world.
pub struct Rollout {
    pub(super) end: End,
    /// Whether its plan was followed to its end.
    pub(super) is_followed: bool,
}

pub(super) enum End {
    Over(Outcome),
    /// It was stopped at the horizon, where the seat's bot gave it this chance to win.
    Judged(f64),
}

/// Plays on one thread.
pub trait Player {
    /// The choice that follows a plan, if the plan can be followed and its turn has another.
    fn question(&mut self, deal: Deal, plan: Plan<'_>) -> Result<Option<Question>, Failure>;

    /// What the seat sees at its first choice.
    fn scene(&mut self, deal: Deal, settles: bool) -> Option<Scene>;

    /// Follows a plan for as long as it is legal, and has the bots play on: to the end, or to the
    /// seat's first choice after `horizon` turns at which its bot can tell its chance.
    fn play(
        &mut self,
        deal: Deal,
        plan: Plan<'_>,
        horizon: Option<u32>,
        halt: &AtomicBool,
    ) -> Result<Rollout, Failure>;
}

struct RolloutsOf<G: Game> {
    rules: Rules<G>,
    extras: Extras<G>,
    /// By seat.
    entrants: Vec<Entrant<G>>,
    quick: G,
    thorough: G,
    notices: Vec<String>,
}

/// The games that start as `rules` have them, with an entrant for each seat. `notices` are added to
/// the game's own.
pub fn rollouts<G: Game>(
    rules: &Rules<G>,
    extras: Extras<G>,
    entrants: Vec<Entrant<G>>,
    mut notices: Vec<String>,
) -> Result<Box<dyn Rollouts>, InputError> {
    let entries: Vec<&G::Entry> = entrants.iter().map(Entrant::entry).collect();
    let quick = rules.game(&Vec::from_iter(&entrants), Asking::RealChoices)?;
    let thorough = rules.game(&Vec::from_iter(&entrants), Asking::Everything)?;
    let mut own = quick.warnings();
    for (entrant, on_table) in entrants.iter().zip(rules.entries(&entries)) {
        let lack = rules.shortfall(entrant);
        let all = lack.into_iter().chain(G::caveats(rules.settings(), on_table));
        own.extend(all.map(|words| format!("{} {words}", entrant.name())));
    }
    for notice in own {
        notices.extend((!notices.contains(&notice)).then_some(notice));
    }
    Ok(Box::new(RolloutsOf { rules: rules.clone(), extras, entrants, quick, thorough, notices }))
}

impl<G: Game> Rollouts for RolloutsOf<G> {
    fn player(&self) -> Box<dyn Player + '_> {
        let bots = self.entrants.iter().map(Entrant::bot).collect();
        Box::new(PlayerOf {
            of: self,
            bots,
            known: self.rules.known(),
            world: None,
            parsed: Vec::new(),
        })
    }

    fn has_program(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.is_program)
    }

    fn notices(&self) -> &[String] {
        &self.notices
    }
}

struct PlayerOf<'a, G: Game> {
    of: &'a RolloutsOf<G>,
    bots: Vec<Box<dyn Bot<G>>>,
    known: Option<Known<G>>,
    /// The latest, since every move is played in it.
    world: Option<(Deal, G::State)>,
    /// The moves that some words have stood for.
    parsed: Vec<(String, G::Move)>,
}

impl<G: Game> PlayerOf<'_, G> {
    fn deal(&mut self, deal: Deal) -> G::State {
        let game = &self.of.thorough;
        self.world.take_if(|(known, _)| *known != deal);
        let (_, world) = self.world.get_or_insert_with(|| match &self.known {
            Some(known) => (deal, known.world(game, deal)),
            None => (deal, Listener(&mut drop).start(game, deal, Seating::default())),
        });
        world.clone()
    }

    fn begin(&mut self) {
        let seats = Seat::all(self.bots.len());
        seats.for_each(|seat| self.bots[seat.index()].begin(&self.of.quick, seat));
    }

    fn legal(&mut self, state: &G::State, seat: Seat, words: &str) -> Option<G::Move> {
        let (game, mut moves) = (&self.of.thorough, Moves::new());
        let view = game.view(state, seat);
        game.moves(&view, &mut moves);
        let mut known = self.parsed.iter().filter(|it| it.0 == words).map(|it| it.1);
        known.find(|it| moves.contains(it) && game.write_move(&view, *it) == words).or_else(|| {
            let found = moves.iter().copied().find(|&it| game.write_move(&view, it) == words)?;
            self.parsed.push((words.to_owned(), found));
            Some(found)
        })
    }

    /// Makes a plan's moves, and with `goes_on` plays up to its seat's next choice. Gives that seat,
    /// unless a move was not legal, or the turn or the game ended first.
    fn follow(
        &mut self,
        state: &mut G::State,
        (deal, plan): (Deal, Plan<'_>),
        goes_on: bool,
    ) -> Result<Option<Seat>, Stop> {
        let (RolloutsOf { quick, thorough: game, .. }, mut deaf) = (self.of, drop);
        let (mut listener, mut rng) = (Listener(&mut deaf), deal.shared(PLAN_STREAM));
        let (Next::Decide(own), turn) = (game.next(state), game.turns(state)) else {
            return Ok(None);
        };
        let (mut planned, mut settles) = (plan.moves.iter(), plan.settles);
        while goes_on || planned.len() > 0 {
            if std::mem::replace(&mut settles, true) {
                settle(game, state, &mut listener).map_err(Stop::of_rules)?;
            }
            let seat = match game.next(state) {
                // A set-up is no turn, and there a seat's part ends when another is asked.
                Next::Decide(seat) if game.turns(state) == turn && (seat == own || turn > 0) => {
                    seat
                }
                _ => return Ok(None),
            };
            let choice = if seat != own {
                self.bots[seat.index()].choose(quick, &quick.view(state, seat), &mut rng)
            } else if let Some(words) = planned.next() {
                let Some(chosen) = self.legal(state, seat, words) else { return Ok(None) };
                Ok(chosen)
            } else {
                break;
            };
            let made =
                choice.as_ref().map_or(Err(Fault::Illegal), |&it| listener.apply(game, state, it));
            made.map_err(|fault| Stop::after(game, state, seat, &choice, fault))?;
        }
        Ok(Some(own))
    }

    /// Plays on until the bot of the seat that was asked tells its chance, from the `last` turn on.
    fn play_to(
        &mut self,
        state: &mut G::State,
        (deal, own, last): (Deal, Seat, u32),
        halt: &AtomicBool,
    ) -> Result<Option<f64>, Stop> {
        let (game, mut rngs) = (&self.of.quick, BySeat::from_fn(|seat| deal.bot(seat)));
        for _ in 0..self.of.rules.max_moves() {
            if halt.load(Ordering::Relaxed) {
                return Err(Stop::Halted);
            }
            let Next::Decide(seat) = game.next(state) else { break };
            let choice = {
                let (bot, view) = (&mut self.bots[seat.index()], game.view(state, seat));
                if seat == own
                    && game.turns(state) >= last
                    && let Some(chance) = bot.win_chance(game, &view)
                {
                    return Ok(Some(chance));
                }
                bot.choose(game, &view, &mut rngs[seat])
            };
            let made =
                choice.as_ref().map_or(Err(Fault::Illegal), |&it| apply_unheard(game, state, it));
            made.map_err(|fault| Stop::after(game, state, seat, &choice, fault))?;
        }
        Ok(None)
    }

    /// The seat that has forfeited, if that is why a game has stopped.
    fn culprit(&self, stop: Stop) -> Result<Seat, Failure> {
        match stop {
            Stop::Forfeit(seat, _) => Ok(seat),
            Stop::Halted => Err(Failure::Halted),
            Stop::RulesFailed(cause) => Err(Failure::Fatal(cause.into())),
            Stop::BotFailed(seat, fault) => Err(Failure::Fatal(format!(
                "{} failed: {fault}",
                self.of.entrants[seat.index()].name()
            ))),
        }
    }

    fn end(&mut self, state: &G::State, forfeit: Option<Seat>) -> Outcome {
        let (game, players) = (&self.of.quick, self.bots.len());
        let outcome = outcome(game, state, players, forfeit);
        for (seat, bot) in Seat::all(players).zip(&mut self.bots) {
            bot.end(game, &game.view(state, seat), outcome);
        }
        outcome
    }
}

impl<G: Game> Player for PlayerOf<'_, G> {
    fn question(&mut self, deal: Deal, plan: Plan<'_>) -> Result<Option<Question>, Failure> {
        let (RolloutsOf { quick, thorough: game, .. }, mut state) = (self.of, self.deal(deal));
        self.begin();
        let asked = self.follow(&mut state, (deal, plan), true);
        let asked = asked.or_else(|stop| self.culprit(stop).map(|_| None))?;
        let question = asked.map(|seat| {
            let (view, mut legal) = (game.view(&state, seat), Moves::new());
            game.moves(&view, &mut legal);
            let mut moves = Vec::from_iter(legal.iter().map(|&it| game.write_move(&view, it)));
            moves.sort();
            let bot = &mut self.bots[seat.index()];
            let advised = (game.routine_move(&view))
                .or_else(|| bot.choose(quick, &quick.view(&state, seat), &mut deal.bot(seat)).ok());
            let advised =
                advised.filter(|it| legal.contains(it)).map(|it| game.write_move(&view, it));
            Question { seat, moves, advised }
        });
        self.end(&state, None);
        Ok(question)
    }

    fn scene(&mut self, deal: Deal, settles: bool) -> Option<Scene> {
        let mut state = self.deal(deal);
        self.begin();
        let seat =
            self.follow(&mut state, (deal, Plan { moves: &[], settles }), true).ok().flatten();
        self.end(&state, None);
        Some((self.of.extras.scene)(&self.of.thorough, &state, seat?))
    }

    fn play(
        &mut self,
        deal: Deal,
        plan: Plan<'_>,
        horizon: Option<u32>,
        halt: &AtomicBool,
    ) -> Result<Rollout, Failure> {
        let (RolloutsOf { quick, thorough, rules, .. }, mut state) = (self.of, self.deal(deal));
        self.begin();
        let (mut is_followed, mut chance) = (true, None);
        let (asked, turn) = (thorough.next(&state), thorough.turns(&state));
        let played = self.follow(&mut state, (deal, plan), false).and_then(|seat| {
            is_followed = seat.is_some();
            settle(thorough, &mut state, &mut Listener(&mut drop)).map_err(Stop::of_rules)?;
            if let (Some(turns), Next::Decide(own)) = (horizon, asked) {
                let limit = (deal, own, turn.saturating_add(turns));
                return self.play_to(&mut state, limit, halt).map(|told| chance = told);
            }
            let (bots, seated) = (&mut self.bots[..], BySeat::from_fn(Seat::index));
            let (players, max_moves) = (rules.players(), rules.max_moves());
            let sitting = Sitting { game: quick, players, deal, max_moves, halt };
            Bout { sitting, bots, seated }.play_on(&mut state, &mut ())
        });
        let forfeit = played.err().map(|stop| self.culprit(stop)).transpose()?;
        let outcome = self.end(&state, forfeit);
        Ok(Rollout { end: chance.map_or(End::Over(outcome), End::Judged), is_followed })
    }
}
