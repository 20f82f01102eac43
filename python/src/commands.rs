//! The commands: as functions, and as the script that the package installs.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use winrate::{Registry, internal};

use crate::errors::exception;
use crate::host::{Caller, Handed, Output};
use crate::visit::Visit;

/// Does what the words after `winrate` ask. Gives its output.
#[pyfunction]
pub fn call(
    py: Python<'_>,
    words: Vec<OsString>,
    bots: Vec<Handed>,
    console: Py<PyAny>,
) -> PyResult<(String, Option<PathBuf>, Vec<String>)> {
    Visit::patiently(py, |visit| {
        let caller = Caller::new(visit, console, bots);
        internal::call(words, &caller.context()).map_err(exception)?;
        let Output { printed, folder, columns } = std::mem::take(&mut *caller.output());
        Ok((String::from_utf8_lossy(&printed).into_owned(), folder, columns))
    })
}

/// The tables of the run in a folder, as JSON.
#[pyfunction]
pub fn read_tables(py: Python<'_>, folder: PathBuf) -> PyResult<String> {
    py.detach(|| internal::read_tables(&folder)).map_err(exception)
}

/// Takes the process over as the command, and gives its exit status.
#[pyfunction]
pub fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| internal::run_command(Registry::built_in(), words))
}
