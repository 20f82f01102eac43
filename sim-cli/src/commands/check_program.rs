//! What `winrate check` asks of a program, beyond legal answers in good time.

use std::io::Write;
use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use winrate_engine::internal::{Detail, GameRecord, Playable};

use crate::interrupt::{self, Interrupted};
use crate::output::console;

const DEALS: u64 = 4;

/// Times a program, and plays some of its games again in a new process, to see if they repeat.
pub(super) fn check_program(tournament: &dyn Playable, out: &mut impl Write) -> Result<()> {
    let (first, seconds) = play_in_new_process(tournament, 0..1, 1..DEALS)?;
    let (again, _) = play_in_new_process(tournament, 0..0, 1..DEALS)?;
    let time = 1000.0 * seconds / first.len() as f64;
    writeln!(out, "\nIt follows the protocol, and takes about {time:.1} ms a game.")?;
    if first == again {
        writeln!(out, "A new process plays the same games from the same seeds.")?;
    } else {
        console::warn(
            "a new process plays other games from the same seeds, so its results will not repeat\n  \
             take all luck from each decision's `seed`, and keep nothing from one game to the next",
        );
    }
    Ok(())
}

/// The games of the `deals`, played after those of `before`, and the seconds that they took.
fn play_in_new_process(
    tournament: &dyn Playable,
    before: Range<u64>,
    deals: Range<u64>,
) -> Result<(Vec<GameRecord>, f64)> {
    let mut player = tournament.chunk_player();
    let mut play = |blocks| -> Result<Vec<GameRecord>> {
        let chunk = player.play_chunk(blocks, Detail::EveryGame, interrupt::flag());
        interrupt::check()?;
        Ok(chunk?.ok_or(Interrupted)?.records)
    };
    play(before)?;
    let start = Instant::now();
    Ok((play(deals)?, start.elapsed().as_secs_f64()))
}
