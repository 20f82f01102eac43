//! All that the runner knows of a tournament without knowing its game.

use crate::core::seat::MAX_PLAYERS;
use crate::statistics::{FRESH_DEALS, Schedule};
use crate::{Deal, Seating};

/// A tournament, but for its rules and its bots.
#[derive(Clone, Debug)]
pub struct Agenda {
    pub(super) schedule: Schedule,
    pub(super) seed: u64,
    pub(super) max_moves: u64,
    /// For each entrant.
    pub(super) is_program: Vec<bool>,
    pub(super) endings: &'static [&'static str],
    pub(super) counters: &'static [&'static str],
    pub(super) curves: &'static [&'static str],
    pub(super) warnings: Vec<String>,
    pub(super) caveats: Vec<String>,
}

impl Agenda {
    pub(super) fn new(
        schedule: Schedule,
        max_moves: u64,
        endings: &'static [&'static str],
        is_program: Vec<bool>,
    ) -> Agenda {
        Agenda {
            schedule,
            seed: 0,
            max_moves,
            is_program,
            endings,
            counters: &[],
            curves: &[],
            warnings: Vec::new(),
            caveats: Vec::new(),
        }
    }

    /// A game's number in its match-up, its deal, and who sits where.
    #[inline(always)]
    pub(super) fn deal(&self, Fixture { block, rotation, .. }: Fixture) -> (u64, (Deal, Seating)) {
        let players = self.schedule.players();
        let number = block % FRESH_DEALS * players as u64 + rotation as u64 + 1;
        let dealt = match self.schedule.is_seated() {
            true => (Deal::new(self.seed, number - 1), Seating::default()),
            false => (Deal::new(self.seed, block), Seating::in_block(players, block, rotation)),
        };
        (number, dealt)
    }

    /// Keeps each of the match-ups' `warnings` once, and then each entrant's shortfall and caveats
    /// under its name.
    pub(super) fn note(
        &mut self,
        mut warnings: Vec<String>,
        of_entrants: Vec<(Option<String>, Vec<String>)>,
    ) {
        warnings.sort();
        warnings.dedup();
        self.warnings = warnings;
        for ((shortfall, caveats), name) in of_entrants.into_iter().zip(self.schedule.names()) {
            self.warnings.extend(shortfall.map(|lack| format!("{name} {lack}")));
            self.caveats.extend(caveats.iter().map(|caveat| format!("{name} {caveat}")));
        }
    }
}

/// One game of a tournament, by its place in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixture {
    pub(super) matchup: usize,
    pub(super) block: u64,
    pub(super) rotation: usize,
}

/// For each entry of a match-up, the number of the referee's bot that plays it.
pub type Lineup = [usize; MAX_PLAYERS];
