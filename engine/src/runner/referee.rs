//! Plays one game of a tournament. This is where code that knows no game reaches code that is
//! compiled for one.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::agenda::{Agenda, Fixture, Lineup};
use super::bout::{Bout, Hearing, outcome};
use super::chunk::count;
use super::detour::Detour;
use super::recital::{MoveLog, Reciter};
use super::{Chunk, Detail, RunError};
use crate::core::observer::Listener;
use crate::core::sitting::{Sitting, Stop};
use crate::extras::{Extras, Recorder};
use crate::scene::Scene;
use crate::statistics::{GameRecord, Scorer};
use crate::{Bot, BySeat, Deal, Entrant, Game, Narration, Seat, Seating};

/// Who makes the moves of an entry.
pub enum Player {
    /// A bot of the entrant at this position.
    Bot(usize),
    /// The same, with whatever is slow about its first game done at once.
    WarmBot(usize),
    /// Moves that were written down, if any.
    Reciter(Reciter),
}

/// Who hears a game, and in what form.
pub enum Audience<'a> {
    /// Only the result is wanted.
    Nobody,
    /// A replay.
    Words(&'a mut dyn FnMut(Narration)),
    /// A report.
    Measures(Recorder<'a>),
}

/// Plays games on one thread, with bots that go by number.
pub trait Referee {
    /// Makes the bot with this number: the next unused one, or one whose bot is to go. With a
    /// `log`, it writes its moves there.
    fn engage(&mut self, number: usize, player: Player, log: Option<&MoveLog>);

    /// Plays one game. Gives `None` if `halt` is raised first.
    fn play(
        &mut self,
        fixture: Fixture,
        lineup: &Lineup,
        halt: &AtomicBool,
        audience: Audience<'_>,
    ) -> Result<Option<GameRecord>, RunError>;

    /// Plays the deals `blocks` in all match-ups, at full speed.
    fn play_chunk(
        &mut self,
        lineups: &[Lineup],
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError>;

    /// What the first seat sees at the end of the last game, which was of this match-up.
    fn last_scene(&self, matchup: usize) -> Scene;
}

/// One thread's bots, and a state that its games reuse.
pub(super) struct RefereeOf<'a, G: Game> {
    agenda: &'a Agenda,
    entrants: &'a [Entrant<G>],
    /// The rules of each match-up.
    games: &'a [G],
    extras: &'a Extras<G>,
    bots: Vec<Box<dyn Bot<G>>>,
    state: G::State,
    detour: Option<Detour<'a, G>>,
}

impl<G: Game> Referee for RefereeOf<'_, G> {
    fn engage(&mut self, number: usize, player: Player, log: Option<&MoveLog>) {
        let mut bot = match player {
            Player::Bot(entrant) | Player::WarmBot(entrant) => self.entrants[entrant].bot(),
            Player::Reciter(ref reciter) => Box::new(reciter.clone()),
        };
        if let Player::WarmBot(_) = player {
            bot.warm_up();
        }
        if let Some(log) = log {
            bot = log.recording(bot);
        }
        match self.bots.get_mut(number) {
            Some(former) => *former = bot,
            None => self.bots.push(bot),
        }
    }

    fn play(
        &mut self,
        fixture: Fixture,
        lineup: &Lineup,
        halt: &AtomicBool,
        mut audience: Audience<'_>,
    ) -> Result<Option<GameRecord>, RunError> {
        let (game, measure) = (&self.games[fixture.matchup], self.extras.measure);
        let hear = &mut |event| match &mut audience {
            Audience::Nobody => {}
            Audience::Words(tell) => tell(game.narrate(&event)),
            Audience::Measures(record) => measure(game, &event, record),
        };
        self.play_out(fixture, lineup, halt, &mut Listener(hear))
    }

    fn play_chunk(
        &mut self,
        lineups: &[Lineup],
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        let schedule = &self.agenda.schedule;
        count(schedule, Scorer::new(schedule, G::ENDINGS.len()), blocks, detail, |fixture| {
            self.play_out(fixture, &lineups[fixture.matchup], halt, &mut ())
        })
    }

    fn last_scene(&self, matchup: usize) -> Scene {
        (self.extras.scene)(&self.games[matchup], &self.state, Seat::FIRST)
    }
}

impl<'a, G: Game> RefereeOf<'a, G> {
    pub(super) fn new(
        agenda: &'a Agenda,
        entrants: &'a [Entrant<G>],
        games: &'a [G],
        extras: &'a Extras<G>,
        detour: Option<Detour<'a, G>>,
    ) -> RefereeOf<'a, G> {
        let state = Listener(&mut drop).start(&games[0], Deal::new(0, 0), Seating::default());
        RefereeOf { agenda, entrants, games, extras, bots: Vec::new(), state, detour }
    }

    /// Plays a game to its end. Gives `None` if `halt` is raised first.
    #[inline]
    fn play_out(
        &mut self,
        fixture: Fixture,
        lineup: &Lineup,
        halt: &AtomicBool,
        hearing: &mut impl Dealing<G>,
    ) -> Result<Option<GameRecord>, RunError> {
        let RefereeOf { agenda, games, bots, state, detour, .. } = self;
        let matchup = fixture.matchup;
        let game = &games[matchup];
        let players = agenda.schedule.players();
        let (number, (deal, seating)) = agenda.deal(fixture);
        let fatal = |cause| RunError::Fatal { matchup: matchup + 1, game: number, cause };

        let entries = agenda.schedule.matchups()[matchup].entries();
        let (mut members, mut seated) = (BySeat::<u8>::default(), BySeat::<usize>::default());
        for seat in Seat::all(players) {
            members[seat] = entries[seating.entry(seat)] as u8;
            seated[seat] = lineup[seating.entry(seat)];
            bots[seated[seat]].begin(game, seat);
        }

        let sitting = Sitting { game, players, deal, max_moves: agenda.max_moves, halt };
        let bout = Bout { sitting, bots, seated };
        let played = match detour {
            None => {
                hearing.restart(game, state, deal, seating);
                bout.play_on(state, hearing)
            }
            Some(detour) => detour.play(matchup, bout, state, seating, hearing.listener()),
        };
        let forfeit = match played {
            Ok(()) => None,
            Err(Stop::Halted) => return Ok(None),
            Err(Stop::Forfeit(seat, cause)) => Some((seat, cause)),
            Err(Stop::RulesFailed(cause)) => return Err(fatal(cause.into())),
            Err(Stop::BotFailed(seat, fault)) => {
                let bots = agenda.schedule.matchups()[matchup].bots();
                let name = &agenda.schedule.names()[bots[usize::from(members[seat])]];
                return Err(fatal(format!("{name} failed: {fault}")));
            }
        };
        let outcome = outcome(game, state, players, forfeit.as_ref().map(|(seat, _)| *seat));
        let forfeit = forfeit.map(|(_, cause)| cause);

        let mut points = BySeat::default();
        for seat in Seat::all(players) {
            points[seat] = game.points(state, seat);
            bots[seated[seat]].end(game, &game.view(state, seat), outcome);
        }
        let turns = game.turns(state);
        let goals = detour.as_ref().and_then(Detour::goals_met);
        Ok(Some(GameRecord {
            matchup,
            game: number,
            members,
            outcome,
            points,
            turns,
            forfeit,
            goals,
        }))
    }
}

/// A [`Hearing`] that also deals.
trait Dealing<G: Game>: Hearing<G> {
    fn restart(&mut self, game: &G, state: &mut G::State, deal: Deal, seating: Seating);

    fn listener(&mut self) -> Option<Listener<'_, G>>;
}

impl<G: Game> Dealing<G> for () {
    #[inline(always)]
    fn restart(&mut self, game: &G, state: &mut G::State, deal: Deal, seating: Seating) {
        game.restart(state, deal, seating, self);
    }

    fn listener(&mut self) -> Option<Listener<'_, G>> {
        None
    }
}

impl<G: Game> Dealing<G> for Listener<'_, G> {
    fn restart(&mut self, game: &G, state: &mut G::State, deal: Deal, seating: Seating) {
        *state = self.start(game, deal, seating);
    }

    fn listener(&mut self) -> Option<Listener<'_, G>> {
        Some(Listener(self.0))
    }
}
