//! A tournament, checked and ready to play.

use std::sync::atomic::AtomicBool;

use super::{Detail, Job, MAX_THREADS, Playable, RunError, all_cores, count};
use crate::extras::Extras;
use crate::statistics::{Results, Schedule};
use crate::{Asking, Entrant, Game, InputError, Rules};

/// Plays every match-up of some entrants on the same deals, with the seats rotated.
pub struct Tournament<G: Game> {
    pub(super) schedule: Schedule,
    pub(super) entrants: Vec<Entrant<G>>,
    /// The rules of each match-up.
    pub(super) games: Vec<G>,
    pub(super) extras: Extras<G>,
    pub(super) max_moves: u64,
    pub(super) seed: u64,
    warnings: Vec<String>,
    caveats: Vec<String>,
    games_per_matchup: Option<u64>,
    threads: Option<usize>,
}

impl<G: Game> Tournament<G> {
    /// Every combination of the entrants that fills the table. With fewer entrants than seats,
    /// every mix that holds them all.
    ///
    /// # Errors
    /// If there is no entrant, a name cannot be used, there are more than 10,000 match-ups, or the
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

    /// The tournament of a `schedule` that was made for these entrants.
    #[doc(hidden)]
    pub fn of_schedule(
        rules: &Rules<G>,
        schedule: Schedule,
        entrants: Vec<Entrant<G>>,
    ) -> Result<Tournament<G>, InputError> {
        let games = schedule.matchups().iter().map(|matchup| {
            let entry = |&member: &usize| entrants[matchup.bots()[member]].entry();
            let entries: Vec<&G::Entry> = matchup.entries().iter().map(entry).collect();
            G::new(rules.settings(), &entries, Asking::RealChoices)
        });
        let games = games.collect::<Result<Vec<G>, InputError>>()?;

        let shortfalls = entrants.iter().zip(schedule.names()).filter_map(|(entrant, name)| {
            G::shortfall(rules.settings(), entrant.entry()).map(|lack| format!("{name} {lack}"))
        });
        let mut warnings: Vec<String> = games.iter().flat_map(G::warnings).collect();
        warnings.sort();
        warnings.dedup();
        warnings.extend(shortfalls);
        let caveats = entrants.iter().zip(schedule.names()).flat_map(|(entrant, name)| {
            let own = G::caveats(rules.settings(), entrant.entry());
            own.into_iter().map(move |caveat| format!("{name} {caveat}"))
        });
        let caveats = caveats.collect();

        Ok(Tournament {
            schedule,
            entrants,
            games,
            extras: Extras::new(),
            max_moves: rules.max_moves(),
            seed: 0,
            warnings,
            caveats,
            games_per_matchup: None,
            threads: None,
        })
    }

    /// Sets the games of each match-up, which are rounded up to whole blocks. By default a run
    /// plays the game's [`DEFAULT_GAMES`](Game::DEFAULT_GAMES) in all.
    pub fn games(self, games: u64) -> Tournament<G> {
        Tournament { games_per_matchup: Some(games), ..self }
    }

    /// Sets the seed of the deals. It is 0 by default.
    pub fn seed(self, seed: u64) -> Tournament<G> {
        Tournament { seed, ..self }
    }

    /// Adds to its [`caveats`](Tournament::caveats).
    #[doc(hidden)]
    pub fn noting(mut self, caveats: Vec<String>) -> Tournament<G> {
        self.caveats.extend(caveats);
        self
    }

    /// Sets the number of threads, which changes no result. By default all cores play.
    pub fn threads(self, threads: usize) -> Tournament<G> {
        Tournament { threads: Some(threads.clamp(1, MAX_THREADS)), ..self }
    }

    /// What may not be as the user expects, such as a bot that wants a card that is not in play.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What belongs beside its results, such as an ability that a deck plays without.
    pub fn caveats(&self) -> &[String] {
        &self.caveats
    }

    /// Plays it.
    ///
    /// # Errors
    /// If the number of games is 0 or past the limit, or a card or a bot fails fatally.
    ///
    /// # Panics
    /// If a bot does.
    pub fn run(&self) -> Result<Results, RunError> {
        let blocks = match self.games_per_matchup {
            Some(games) => self.schedule.blocks_for(games)?,
            None => self.schedule.blocks_for_total(G::DEFAULT_GAMES),
        };
        let threads = self.threads.unwrap_or_else(all_cores);
        let stop = &AtomicBool::new(false);
        let job = Job { blocks: 0..blocks, threads, detail: Detail::Counts, stop };
        Ok(Results::new(self.schedule.clone(), count(self, &job, |_| {})?))
    }
}

/// A tournament for code that knows no game. Its replays and reports draw on `extras`.
pub fn playable<G: Game>(tournament: Tournament<G>, extras: Extras<G>) -> Box<dyn Playable> {
    Box::new(Tournament { extras, ..tournament })
}
