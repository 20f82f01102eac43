mod abilities;
mod attacks;
mod clauses;
pub(crate) mod conformance;
mod damage;
mod figures;
mod fuzz;
mod keywords;
mod knowledge;
mod measures;
mod notation;
mod playing;
mod position;
pub(crate) mod scenario;
#[cfg(feature = "lua")]
mod scripts;
mod stage;
mod whole_games;
mod worked;
