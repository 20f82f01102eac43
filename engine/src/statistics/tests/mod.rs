//! Worked examples, and simulations of a toy game whose odds are known.

mod examples;
mod simulations;
mod toy;
