//! Who meets whom, and how fast they learn, as the budget runs down.
//!
//! One network that plays itself stops at the first sound plan, since the parts of a better one are
//! each worthless alone. So several lines grow up apart. Each is banned from what the one before it
//! acquires most, and the last is paid for short games. They then meet each other, frozen copies and
//! the pool, and the one with the best worst match-up goes on as the leader.

use winrate_engine::Rng;

use super::gradient::Lesson;
use super::league::League;

/// The shares of the budget at which the lines first meet, their bans begin and cease to lift, the
/// leader is chosen, and its value becomes a chance.
pub(super) const LEAGUE: f32 = 0.2;
const LIFTING: [f32; 2] = [0.5, 0.6];
pub(super) const RACE: f32 = 0.7;
const CALIBRATION: f32 = 0.97;

const RATE: f32 = 0.003;
/// The shares of a line's games against the pool, against frozen copies, and of the rest against
/// itself.
const POOLED: f64 = 0.15;
const FROZEN: f64 = 0.2;
const MIRRORED: f64 = 0.3;
/// Of so many opponents that are drawn, the hardest is met.
const DRAWN: usize = 3;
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
    pub(super) done: f32,
    /// The lines that the league will have.
    pub(super) lines: usize,
    /// The bots of the pool.
    pub(super) rivals: usize,
}

impl Stage {
    /// How many lines there should be by now.
    pub(super) fn lines_due(self) -> usize {
        self.lines.min(1 + (self.done / LEAGUE * self.lines as f32) as usize)
    }

    /// Whether the leader's play is fixed, and its value learns from wins alone.
    pub(super) fn calibrates(self) -> bool {
        self.done >= CALIBRATION
    }

    pub(super) fn rate(self) -> f32 {
        RATE * match self.calibrates() {
            true => 2.0 * (1.0 - self.done) / (1.0 - CALIBRATION),
            false => (2.0 - 2.0 * self.done / CALIBRATION).min(1.0),
        }
    }

    pub(super) fn lesson(self) -> Lesson {
        let left = 1.0 - self.done;
        match self.calibrates() {
            true => Lesson { foresight: 1.0, policy: 0.0, entropy: 0.0, floor: 0.0 },
            false => {
                Lesson { foresight: 0.9, policy: 2.0, entropy: 0.01 * left, floor: 0.0003 * left }
            }
        }
    }

    pub(super) fn bouts(self, league: &League, rng: &mut Rng) -> Vec<Bout> {
        let all_learn = self.lines > 1 && self.done >= LEAGUE && !self.calibrates();
        (0..BOUTS << usize::from(all_learn)).map(|_| self.bout(league, rng)).collect()
    }

    fn bout(self, league: &League, rng: &mut Rng) -> Bout {
        let (lines, leader) = (league.lines.len(), league.leader());
        let lifted = LIFTING[0] + (LIFTING[1] - LIFTING[0]) * rng.fraction() as f32;
        let is_steered = leader.is_none() && self.done < lifted;
        if self.calibrates() || leader.is_none() && self.done < LEAGUE {
            let line = leader.unwrap_or(lines - 1);
            return Bout { line, opponent: Opponent::Line(line), is_steered };
        }
        let line = leader.unwrap_or_else(|| rng.below(lines));
        let (kind, is_mirror) = (rng.fraction(), lines == 1 || rng.fraction() < MIRRORED);
        let mut hardest = |first: usize, count: usize| {
            let threat = |at: &usize| league.threats[first + at][line];
            let drawn = (0..DRAWN).map(|_| rng.below(count));
            drawn.max_by(|a, b| threat(a).total_cmp(&threat(b))).unwrap_or_default()
        };
        let opponent = if kind < POOLED && self.rivals > 0 {
            Opponent::Rival(hardest(0, self.rivals))
        } else if kind < POOLED + FROZEN && !league.frozen.is_empty() {
            Opponent::Frozen(hardest(self.rivals, league.frozen.len()))
        } else if is_mirror {
            Opponent::Line(line)
        } else {
            Opponent::Line((line + 1 + rng.below(lines - 1)) % lines)
        };
        Bout { line, opponent, is_steered }
    }
}
