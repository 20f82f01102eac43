//! The colours of a scene.

use serde::Serialize;

/// A colour, whose shade is the front end's to pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the colours name themselves")]
#[non_exhaustive]
pub enum Tint {
    #[default]
    Plain,
    Gold,
    Orange,
    Red,
    Purple,
    Blue,
    Green,
    Lime,
    Grey,
}
