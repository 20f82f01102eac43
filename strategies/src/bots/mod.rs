//! The bots that can play any game.

pub mod idle;
pub mod learned;
pub mod mcts;
pub mod program;
pub mod random;
pub mod rule_bot;
mod rust_bot;

pub use rust_bot::RustBot;
