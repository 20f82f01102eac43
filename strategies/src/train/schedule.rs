//! Who meets whom, and how fast they learn, as the budget runs down.
//!
//! One network that plays itself stops at the first sound plan, since the parts of a better one are
//! each worthless alone. So several lines grow up apart. Each is banned from what the one before it
//! acquires most, and the last is paid for short games. They then meet each other, frozen copies and
//! the pool, and the one with the best worst match-up goes on as the leader.

use winrate_engine::Rng;

use super::gradient::Lesson;
use super::league::League;
use crate::bots::learned::{Course, Temper};

/// The leader is chosen after so many games, but within these shares of the budget. Plans take no
/// longer to find when there is more time, and what is left goes to the best of them.
const YOUTH: f32 = 450_000.0;
const RACE: [f32; 2] = [0.4, 0.7];
/// The shares of that youth at which the lines first meet, and their bans begin and cease to lift.
const LEAGUE: f32 = 2.0 / 7.0;
const LIFTING: [f32; 2] = [5.0 / 7.0, 6.0 / 7.0];
/// The share of the budget from which the leader's value becomes a chance.
const CALIBRATION: f32 = 0.97;

/// The share of a line's games against lines that are mirrors.
const MIRRORED: f64 = 0.3;
/// A young line learns little from an opponent who wins more often than this.
const TOO_HARD: f32 = 0.6;
/// The bouts of a round for each line or two that learn in it. No more threads than bouts can work.
const BOUTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Opponent {
    Line(usize),
    /// A bot of the pool.
    Rival(usize),
    Frozen(usize),
}

/// Some games of one line against one opponent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bout {
    pub(super) line: usize,
    pub(super) opponent: Opponent,
    /// Whether the lines keep to their bans, and are paid for haste.
    pub(super) is_steered: bool,
}

/// A point of the budget.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    done: f32,
    /// The share of the budget at which the leader is chosen.
    race: f32,
    /// The lines that the league will have.
    lines: usize,
    temper: Temper,
    /// The bots of the pool.
    pub(super) rivals: usize,
}

impl Stage {
    pub(super) fn new(course: &Course, rivals: usize, played: u64, budget: u64) -> Stage {
        let Course { lines, temper, .. } = *course;
        let race = if lines > 1 { YOUTH / budget as f32 } else { 1.0 }.clamp(RACE[0], RACE[1]);
        Stage { done: (played as f64 / budget as f64) as f32, race, lines, temper, rivals }
    }

    /// Whether this share of the time before the race has passed.
    fn is_past(self, share: f32) -> bool {
        self.done >= share * self.race
    }

    pub(super) fn is_race_due(self) -> bool {
        self.is_past(1.0)
    }

    /// How many lines there should be by now.
    pub(super) fn lines_due(self) -> usize {
        self.lines.min(1 + (self.done / (LEAGUE * self.race) * self.lines as f32) as usize)
    }

    /// Whether the leader's play is fixed, and its value learns from wins alone.
    pub(super) fn calibrates(self) -> bool {
        self.done >= CALIBRATION
    }

    pub(super) fn rate(self) -> f32 {
        self.temper.rate
            * match self.calibrates() {
                true => 2.0 * (1.0 - self.done) / (1.0 - CALIBRATION),
                false => (2.0 - 2.0 * self.done / CALIBRATION).min(1.0),
            }
    }

    pub(super) fn lesson(self) -> Lesson {
        let (left, Temper { policy, entropy, floor, .. }) = (1.0 - self.done, self.temper);
        match self.calibrates() {
            true => Lesson { foresight: 1.0, policy: 0.0, entropy: 0.0, floor: 0.0 },
            false => {
                Lesson { foresight: 0.9, policy, entropy: entropy * left, floor: floor * left }
            }
        }
    }

    pub(super) fn bouts(self, league: &League, rng: &mut Rng) -> Vec<Bout> {
        let all_learn = self.lines > 1 && self.is_past(LEAGUE) && !self.calibrates();
        (0..BOUTS << usize::from(all_learn)).map(|_| self.bout(league, rng)).collect()
    }

    fn bout(self, league: &League, rng: &mut Rng) -> Bout {
        let (lines, leader) = (league.lines.len(), league.leader());
        let lifted = LIFTING[0] + (LIFTING[1] - LIFTING[0]) * rng.fraction() as f32;
        let is_steered = leader.is_none() && !self.is_past(lifted);
        if self.calibrates() || leader.is_none() && !self.is_past(LEAGUE) {
            let line = leader.unwrap_or(lines - 1);
            return Bout { line, opponent: Opponent::Line(line), is_steered };
        }
        let line = leader.unwrap_or_else(|| rng.below(lines));
        let (kind, is_mirror) = (rng.fraction(), lines == 1 || rng.fraction() < MIRRORED);
        let mut hardest = |first: usize, count: usize| {
            let threat = |at: &usize| match league.threats[first + at][line] {
                threat if lines > 1 && leader.is_none() => threat.min(2.0 * TOO_HARD - threat),
                threat => threat,
            };
            let drawn = (0..self.temper.drawn).map(|_| rng.below(count));
            drawn.max_by(|a, b| threat(a).total_cmp(&threat(b))).unwrap_or_default()
        };
        let Temper { pooled, frozen, .. } = self.temper;
        let opponent = if kind < pooled.into() && self.rivals > 0 {
            Opponent::Rival(hardest(0, self.rivals))
        } else if kind < (pooled + frozen).into() && !league.frozen.is_empty() {
            Opponent::Frozen(hardest(self.rivals, league.frozen.len()))
        } else if is_mirror {
            Opponent::Line(line)
        } else {
            Opponent::Line((line + 1 + rng.below(lines - 1)) % lines)
        };
        Bout { line, opponent, is_steered }
    }
}
