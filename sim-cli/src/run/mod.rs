//! A run, from its plan to its folder. This is a library: it prints nothing, tells what happens to
//! the listener that it is given, and stops on the flag of its [`Context`](crate::context::Context).

pub mod analysis;
pub mod execute;
pub mod plan;
pub mod shard;
pub mod store;
