//! The command's errors, as exceptions.

use std::fmt::Display;

use pyo3::PyErr;

pyo3::import_exception!(winrate._errors, InputError);
pyo3::import_exception!(winrate._errors, RunError);

/// A mistake in what was asked for.
pub fn refusal(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

/// A card, a bot or the system has failed.
pub fn failure(cause: impl Display) -> PyErr {
    RunError::new_err(cause.to_string())
}

/// The one for a command's exit status of 2, or the other.
pub fn exception(error: anyhow::Error) -> PyErr {
    let text = format!("{error:#}");
    // What clap adds is about a shell.
    let text = text.split("\n\nUsage:").next().unwrap_or_default();
    let text = text.split("\n\nFor more information").next().unwrap_or_default();
    let text = text.trim_start_matches("error: ");
    if winrate::internal::is_users(&error) { refusal(text) } else { failure(text) }
}
