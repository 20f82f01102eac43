//! `winrate._native`: the half of the Python package that is Rust. `_native.pyi` describes it.

mod batch;
mod commands;
mod crew;
mod errors;
mod games;
mod guest;
mod host;
mod record;
mod senses;
mod stage;
mod table;
mod tournament;
mod visit;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::commands::{call, main, read_tables};
    #[pymodule_export]
    use crate::record::record;
    #[pymodule_export]
    use crate::stage::{Position, Seated, Stage};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
