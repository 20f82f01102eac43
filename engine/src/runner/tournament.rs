//! A tournament, checked and ready to play.

use std::sync::atomic::AtomicBool;

use super::agenda::Agenda;
use super::detour::{Detour, Goals};
use super::referee::{Referee, RefereeOf};
use super::{Detail, Job, MAX_THREADS, Playable, RunError, all_cores, count};
use crate::core::rules::RulesExt;
use crate::extras::Extras;
use crate::statistics::{Matchup, Results, ResultsExt, Schedule};
use crate::{Asking, Entrant, Game, InputError, Rules};

/// Plays every match-up of some entrants on the same deals, with the seats rotated.
pub struct Tournament<G: Game> {
    agenda: Agenda,
    entrants: Vec<Entrant<G>>,
    /// The rules of each match-up.
    games: Vec<G>,
    /// The same with every step asked, if its games take a [`Detour`].
    thorough: Vec<G>,
    rules: Rules<G>,
    goals: Option<Goals<G>>,
    extras: Extras<G>,
    games_per_matchup: Option<u64>,
    threads: Option<usize>,
}

impl<G: Game> Tournament<G> {
    /// Every combination of the entrants that fills the table. With fewer entrants than seats,
    /// every mix that holds them all.
    ///
    /// # Errors
    /// If there is no entrant, a name cannot be used, there are more than 20,000 match-ups, or the
    /// game refuses one.
    pub fn new(rules: &Rules<G>, entrants: Vec<Entrant<G>>) -> Result<Tournament<G>, InputError> {
        Tournament::against(rules, entrants, Vec::new())
    }

    /// Each of the `contenders` takes one seat, and the `field` fills the rest.
    ///
    /// # Errors
    /// As for [`Tournament::new`].
    pub fn against(
        rules: &Rules<G>,
        contenders: Vec<Entrant<G>>,
        field: Vec<Entrant<G>>,
    ) -> Result<Tournament<G>, InputError> {
        let names: Vec<&str> = contenders.iter().chain(&field).map(Entrant::name).collect();
        let (contending, in_field) = names.split_at(contenders.len());
        let schedule = Schedule::new(rules.players(), contending, in_field)?;
        Tournament::of_schedule(rules, schedule, [contenders, field].concat())
    }

    /// Sets the games of each match-up, which are rounded up to whole blocks. By default a run
    /// plays the game's [`DEFAULT_GAMES`](Game::DEFAULT_GAMES) in all.
    pub fn games(self, games: u64) -> Tournament<G> {
        Tournament { games_per_matchup: Some(games), ..self }
    }

    /// Sets the seed of the deals. It is 0 by default.
    pub fn seed(mut self, seed: u64) -> Tournament<G> {
        self.agenda.seed = seed;
        self
    }

    /// Sets the number of threads, which changes no result. By default all cores play.
    pub fn threads(self, threads: usize) -> Tournament<G> {
        Tournament { threads: Some(threads.clamp(1, MAX_THREADS)), ..self }
    }

    /// What may not be as the user expects, such as a bot that wants a card that is not in play.
    pub fn warnings(&self) -> &[String] {
        &self.agenda.warnings
    }

    /// What belongs beside its results, such as an ability that a deck plays without.
    pub fn caveats(&self) -> &[String] {
        &self.agenda.caveats
    }

    /// Plays it.
    ///
    /// # Errors
    /// If the number of games is 0 or past the limit, or a card or a bot fails fatally.
    ///
    /// # Panics
    /// If a bot does.
    pub fn run(&self) -> Result<Results, RunError> {
        results(self, self.games_per_matchup, G::DEFAULT_GAMES, self.threads)
    }
}

fn results(
    tournament: &dyn Playable,
    games_per_matchup: Option<u64>,
    default_games: u64,
    threads: Option<usize>,
) -> Result<Results, RunError> {
    let schedule = tournament.schedule();
    let blocks = match games_per_matchup {
        Some(games) => schedule.blocks_for(games)?,
        None => schedule.blocks_for_total(default_games),
    };
    let (threads, stop) = (threads.unwrap_or_else(all_cores), &AtomicBool::new(false));
    let job = Job { blocks: 0..blocks, threads, detail: Detail::Counts, stop };
    Ok(Results::new(schedule.clone(), count(tournament, &job, |_| {})?))
}

impl<G: Game> Playable for Tournament<G> {
    fn agenda(&self) -> &Agenda {
        &self.agenda
    }

    fn referee(&self) -> Box<dyn Referee + '_> {
        let detour = (!self.thorough.is_empty())
            .then(|| Detour::new(&self.thorough, self.rules.known(), self.goals.as_ref()));
        Box::new(RefereeOf::new(&self.agenda, &self.entrants, &self.games, &self.extras, detour))
    }
}

/// A tournament for code that knows no game. Its replays and reports draw on `extras`.
pub fn playable<G: Game>(mut tournament: Tournament<G>, extras: Extras<G>) -> Box<dyn Playable> {
    (tournament.agenda.counters, tournament.agenda.curves) = (extras.counters, extras.curves);
    Box::new(Tournament { extras, ..tournament })
}

/// For runs that are planned elsewhere.
pub trait TournamentExt<G: Game> {
    /// The tournament of a `schedule` that was made for these entrants.
    fn of_schedule(
        rules: &Rules<G>,
        schedule: Schedule,
        entrants: Vec<Entrant<G>>,
    ) -> Result<Tournament<G>, InputError>;

    /// Adds to its [`caveats`](Tournament::caveats).
    fn noting(self, caveats: Vec<String>) -> Tournament<G>;

    /// Has it count how soon each bot meets these goals.
    fn watching(self, goals: Goals<G>) -> Result<Tournament<G>, InputError>;
}

impl<G: Game> TournamentExt<G> for Tournament<G> {
    fn of_schedule(
        rules: &Rules<G>,
        schedule: Schedule,
        entrants: Vec<Entrant<G>>,
    ) -> Result<Tournament<G>, InputError> {
        let games = games_of(rules, &schedule, &entrants, Asking::RealChoices)?;
        let thorough = match rules.known() {
            Some(_) => games_of(rules, &schedule, &entrants, Asking::Everything)?,
            None => Vec::new(),
        };
        let (settings, warnings) = (rules.settings(), games.iter().flat_map(G::warnings).collect());
        let (mut is_program, mut of_entrants) = (Vec::new(), Vec::new());
        for entrant in &entrants {
            is_program.push(entrant.is_program);
            let entry = entrant.entry();
            of_entrants.push((rules.shortfall(entrant), G::caveats(settings, entry)));
        }
        let mut agenda = Agenda::new(schedule, rules.max_moves(), G::ENDINGS, is_program);
        agenda.note(warnings, of_entrants);
        let extras = Extras::new();
        let (rules, goals, games_per_matchup, threads) = (rules.clone(), None, None, None);
        Ok(Tournament {
            agenda,
            entrants,
            games,
            thorough,
            rules,
            goals,
            extras,
            games_per_matchup,
            threads,
        })
    }

    fn noting(mut self, caveats: Vec<String>) -> Tournament<G> {
        self.agenda.caveats.extend(caveats);
        self
    }

    fn watching(self, goals: Goals<G>) -> Result<Tournament<G>, InputError> {
        let Tournament { rules, agenda, entrants, .. } = &self;
        let thorough = games_of(rules, &agenda.schedule, entrants, Asking::Everything)?;
        Ok(Tournament { thorough, goals: Some(goals), ..self })
    }
}

/// The rules of each match-up.
fn games_of<G: Game>(
    rules: &Rules<G>,
    schedule: &Schedule,
    entrants: &[Entrant<G>],
    asking: Asking,
) -> Result<Vec<G>, InputError> {
    let game = |matchup: &Matchup| {
        let entry = |&member: &usize| &entrants[matchup.bots()[member]];
        rules.game(&Vec::from_iter(matchup.entries().iter().map(entry)), asking)
    };
    schedule.matchups().iter().map(game).collect()
}
