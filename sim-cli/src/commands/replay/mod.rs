//! `winrate replay`.

mod find;
mod tell;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use winrate_engine::internal::GameAddress;

use crate::folder::{RECORD, Record, damaged};
use crate::interrupt::{self, Interrupted};
use crate::options::Trust;
use crate::play::StoredGame;
use crate::play::web::WebOptions;
use crate::terminal;
use find::{Choice, Found};
use tell::Telling;

/// Print one game of a run, move by move
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate replay results/dominion --game 7 --matchup 2
  winrate replay results/dominion --game 7 --web
  winrate replay results/dominion --lost big-money --format json")]
pub struct Replay {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// The match-up, as numbered in matchups.csv [default: the first that has such a game]
    #[arg(long, value_name = "M")]
    matchup: Option<usize>,
    /// The form of the game on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "web")]
    format: Format,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    web: WebOptions,
}

#[derive(ValueEnum, Clone, Copy, Debug, Default)]
enum Format {
    /// Turn by turn, in words
    #[default]
    #[value(alias = "table")]
    Text,
    /// One event a line
    Json,
}

impl Replay {
    pub fn execute(self) -> Result<()> {
        let record = Record::read(&self.folder)?;
        let Found { point, tally, matchup, game } = self.choice.find(&record, self.matchup)?;
        let tournament = point.tournament()?;
        let transcript = tally.matchups[matchup].transcripts.of_game(game);
        if transcript.is_none() && point.runs_program_in(matchup) {
            record.check_trust(self.trust)?;
        }
        let address = GameAddress { matchup, game, transcript };
        // Stored moves have been played to the end once, so only damage can make them fail.
        let blame = |error: anyhow::Error| match transcript {
            Some(_) => damaged(&self.folder.join(RECORD), &error).into(),
            None => error,
        };
        let replay = tournament.replay(address, interrupt::flag());
        let replay = replay.map_err(|error| blame(error.into()))?.ok_or(Interrupted)?;
        let stored = StoredGame::new(point, &replay);
        let mut stored = stored.map_err(|error| blame(error.into()))?;
        if self.web.web {
            return self.web.review(stored);
        }
        let boards = stored.first_and_last_board()?;
        let (caption, names, endings) = (&stored.caption, &stored.names, tournament.endings());
        let telling =
            Telling { point, replay: &replay, caption, names, boards, endings };
        let out = &mut std::io::BufWriter::new(terminal::stdout());
        match self.format {
            Format::Text => telling.print_text(out)?,
            Format::Json => telling.print_json(out)?,
        }
        Ok(std::io::Write::flush(out)?)
    }
}
