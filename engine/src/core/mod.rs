//! What every game and every bot is made of.

pub(crate) mod assay;
pub(crate) mod bot;
pub(crate) mod bot_fault;
pub(crate) mod description;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod game;
pub(crate) mod measure;
pub(crate) mod moves;
pub(crate) mod narration;
pub(crate) mod observer;
pub(crate) mod outcome;
pub(crate) mod outset;
pub(crate) mod positions;
pub(crate) mod random;
pub(crate) mod rules;
pub(crate) mod seat;
pub(crate) mod setup;
pub(crate) mod sheet;
pub(crate) mod sitting;
