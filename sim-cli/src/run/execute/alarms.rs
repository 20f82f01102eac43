//! Forfeits and unfinished games, told as soon as they are seen.

use std::collections::BTreeSet;

use winrate_engine::internal::{Tally, listed};

use crate::run::plan::Point;
use crate::run::store::Folder;
use crate::shell;

/// What has been told already. Each bot's first forfeit is, and the run's first unfinished game.
#[derive(Debug, Default)]
pub(super) struct Alarms {
    has_seen_unfinished: bool,
    forfeiters: BTreeSet<usize>,
}

impl Alarms {
    /// The warnings that a chunk's counts call for.
    pub(super) fn raised_by(
        &mut self,
        tally: &Tally,
        point: &Point,
        folder: &Folder,
    ) -> Vec<String> {
        let mut alarms = Vec::new();
        for (index, counts) in tally.matchups.iter().enumerate() {
            let number = point.first_matchup + index;
            let replay = |game: u64| {
                let (path, number, game) =
                    (folder.path().to_string_lossy(), number.to_string(), game.to_string());
                shell::command(["replay", &path, "--matchup", &number, "--game", &game])
            };
            if let Some(game) = counts.first_unfinished
                && !std::mem::replace(&mut self.has_seen_unfinished, true)
            {
                alarms.push(format!(
                    "a game between {} reached the limit of turns or moves, and counts as an \
                     unfinished tie\n  see why with `{}`",
                    listed(point.bots_of(index), "and"),
                    replay(game),
                ));
            }
            for (&bot, member) in
                point.schedule.matchups()[index].bots().iter().zip(&counts.members)
            {
                if let Some(forfeit) = &member.first_forfeit
                    && self.forfeiters.insert(bot)
                {
                    alarms.push(format!(
                        "{} forfeited a game: {}\n  see it with `{}`",
                        point.schedule.names()[bot],
                        forfeit.cause,
                        replay(forfeit.game),
                    ));
                }
            }
        }
        alarms
    }
}
