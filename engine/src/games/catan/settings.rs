//! Catan's settings.

use super::board::Layout;
use crate::{InputError, Setting, Sheet};

/// Set-up gives 2 points. Every piece, award and Victory Point card together give 22.
const POINTS: std::ops::RangeInclusive<u32> = 3..=22;
const CARDS_IN_GAME: u32 = 95;
const MOST_OFFERS: u8 = 100;

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new(
        "board",
        "`spiral`, `random` (no 6 or 8 side by side), `unrestricted`, or the fixed `beginner`",
    ),
    Setting::new("points", "the points that win, from 3 to 22"),
    Setting::new("discard_limit", "the most cards that a hand may hold on a 7 without losing half"),
    Setting::new("offers", "trade offers to other players in a turn; 0 turns that trade off"),
    Setting::new("friendly_robber", "`true` spares players who show fewer than 3 points"),
];

const LAYOUTS: [(&str, Layout); 4] = [
    ("spiral", Layout::Spiral),
    ("random", Layout::Random),
    ("unrestricted", Layout::Unrestricted),
    ("beginner", Layout::Beginner),
];

/// The checked settings of Catan.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) players: usize,
    pub(crate) max_turns: u32,
    pub(crate) layout: Layout,
    pub(crate) points: u32,
    pub(crate) discard_limit: u32,
    pub(crate) offers: u8,
    pub(crate) has_friendly_robber: bool,
}

impl Settings {
    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        Ok(Settings {
            players: sheet.players(),
            max_turns: sheet.max_turns(),
            layout: sheet.get("board")?.choice("board", &LAYOUTS)?,
            points: sheet.get("points")?.integer(POINTS)?,
            discard_limit: sheet.get("discard_limit")?.integer(0..=CARDS_IN_GAME)?,
            offers: sheet.get("offers")?.integer(0..=MOST_OFFERS)?,
            has_friendly_robber: sheet.get("friendly_robber")?.flag()?,
        })
    }

    /// The number of players.
    #[inline]
    pub fn players(&self) -> usize {
        self.players
    }

    /// The points that win.
    #[inline]
    pub fn points_to_win(&self) -> u32 {
        self.points
    }

    /// The most cards that a hand may hold on a 7 without losing half.
    #[inline]
    pub fn discard_limit(&self) -> u32 {
        self.discard_limit
    }
}
