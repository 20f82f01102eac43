//! The command, end to end, on the real binary.

mod analyse;
mod bad_input;
#[cfg(unix)]
mod cards;
mod cluster;
mod compare;
#[cfg(unix)]
mod crashes;
mod docs;
mod exact;
mod folders;
mod fuzz;
mod goals;
mod library;
mod lobby;
mod logs;
mod notices;
mod play;
mod positions;
#[cfg(unix)]
mod programs;
mod real_cards;
mod reference;
mod released;
mod replay;
mod report;
mod run;
mod saved_games;
mod shards;
mod support;
mod sweep;
mod train;
mod tune;
mod web;
