//! Games whose settings name files.

use std::sync::Arc;

use crate::input::{Attachment, Open, Source};
use crate::{Game, InputError, Sheet};

/// A game whose settings name files, such as a card database. What it needs of them is stored with
/// the settings, so that a run can be repeated once they are gone.
pub trait Files: Game {
    /// The heading of what [`describe`](Files::describe) gives.
    const TITLE: &'static str = "Files";

    /// Reads the files that the settings name, and keeps what the settings and these deck lists
    /// need of them. [`Game::settings`] finds it through [`Sheet::attached`].
    ///
    /// # Errors
    /// If a file is missing or cannot be used.
    fn load(
        sheet: &Sheet,
        decks: &[&Arc<Source>],
        open: Open<'_>,
    ) -> Result<Vec<Attachment>, InputError>;

    /// What `winrate check` says of those files when it is given no bot, as labels and values.
    ///
    /// # Errors
    /// As for [`load`](Files::load).
    fn describe(_sheet: &Sheet, _open: Open<'_>) -> Result<Vec<(String, String)>, InputError> {
        Ok(Vec::new())
    }
}
