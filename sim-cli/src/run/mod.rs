//! A run, from its plan to its folder.

pub mod execute;
pub mod plan;
pub mod shard;
pub mod store;
