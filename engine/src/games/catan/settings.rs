//! Catan's settings.

use std::sync::Arc;

use super::Board;
use super::board::Layout;
use super::board::typed::{self, Harbours};
use super::position::Position;
use crate::{InputError, Rng, Setting, Sheet};

/// Set-up gives 2 points. Every piece, award and Victory Point card together give 22.
const POINTS: std::ops::RangeInclusive<u32> = 3..=22;
const CARDS_IN_GAME: u32 = 95;
const MOST_OFFERS: u8 = 100;

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new(
        "board",
        "`spiral`, `random` (no 6 or 8 side by side), `unrestricted`, the fixed `beginner`, or 19 hexes such as `ore 10`",
    ),
    Setting::new("harbours", "nine kinds, `3:1` or a resource, clockwise from the top left"),
    Setting::new("points", "the points that win, from 3 to 22"),
    Setting::new("discard_limit", "the most cards that a hand may hold on a 7 without losing half"),
    Setting::new("offers", "trade offers to other players in a turn; 0 turns that trade off"),
    Setting::new("friendly_robber", "`true` spares players who show fewer than 3 points"),
    Setting::POSITION,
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
    layout: Layout,
    /// A real board, in the place of the layout.
    typed: Option<Arc<Board>>,
    harbours: Option<Harbours>,
    pub(crate) position: Option<Arc<Position>>,
    pub(crate) points: u32,
    pub(crate) discard_limit: u32,
    pub(crate) offers: u8,
    pub(crate) has_friendly_robber: bool,
}

impl Settings {
    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let board = sheet.get("board")?;
        let is_typed = typed::items(board)?.len() > 1;
        let settings = Settings {
            players: sheet.players(),
            max_turns: sheet.max_turns(),
            layout: if is_typed { Layout::Beginner } else { board.choice("board", &LAYOUTS)? },
            typed: is_typed.then(|| Board::typed(board)).transpose()?.map(Arc::new),
            harbours: sheet.get("harbours").ok().map(typed::harbours).transpose()?,
            position: None,
            points: sheet.get("points")?.integer(POINTS)?,
            discard_limit: sheet.get("discard_limit")?.integer(0..=CARDS_IN_GAME)?,
            offers: sheet.get("offers")?.integer(0..=MOST_OFFERS)?,
            has_friendly_robber: sheet.get("friendly_robber")?.flag()?,
        };
        let position = sheet.position()?.map(|it| Position::read(&it, &settings)).transpose()?;
        Ok(Settings { position: position.map(Arc::new), ..settings })
    }

    /// The board of a game.
    #[inline]
    pub(crate) fn board(&self, rng: &mut Rng) -> Board {
        let board = self.typed.as_deref().copied().unwrap_or_else(|| Board::deal(self.layout, rng));
        board.with_harbours(self.harbours)
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let is_adrift = self.position.is_some() && self.layout != Layout::Beginner;
        let warning = "the position has no `board`, so each game puts its pieces on another";
        Vec::from_iter(is_adrift.then(|| warning.to_owned()))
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
