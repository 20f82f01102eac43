//! `winrate replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use winrate_engine::InputError;
use winrate_engine::internal::{GameAddress, Told, printable};

use crate::arguments::{Found, TrustOption, WebOptions, WhichGame};
use crate::context::{Context, Interrupted};
use crate::human::retelling::{Heading, JsonLines, Prose, Teller};
use crate::human::{Dealt, StoredGame};
use crate::output::{console, sentence};
use crate::run::store::{CHECKPOINT, Checkpoint, damaged};
use crate::signals;

/// A page holds the whole log.
const MOST_MOVES_ON_A_PAGE: usize = 20_000;

/// Print one game of a run, move by move
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate replay results/first --game 7 --matchup 2
  winrate replay results/first --game 7 --web
  winrate replay results/first --game 7 --position 12 > position.toml
  winrate replay results/first --lost mine --format json")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    choice: WhichGame,
    /// The match-up, as numbered in matchups.csv [default: the first that has such a game]
    #[arg(long, value_name = "M")]
    matchup: Option<usize>,
    /// The form of the game on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "web")]
    format: Format,
    /// Print the start of this turn as a position file, as its player knows it. The turns of all
    /// players count, and 0 is the set-up
    #[arg(long, value_name = "TURN", conflicts_with_all = ["web", "format"])]
    position: Option<u32>,
    #[command(flatten)]
    trust: TrustOption,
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

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let checkpoint = Checkpoint::read(&self.folder)?;
        let Found { point, tally, matchup, game } = self.choice.find(&checkpoint, self.matchup)?;
        let tournament = point.tournament(context)?;
        let transcript = tally.matchups[matchup].transcripts.of_game(game);
        if transcript.is_none() && point.runs_program_in(matchup) {
            checkpoint.check_trust(self.trust.trust())?;
        }
        let address = GameAddress { matchup, game, transcript };
        // Stored moves have been played to the end once, so only damage can make them fail.
        let blame = |error: anyhow::Error| match transcript {
            Some(_) => damaged(&self.folder.join(CHECKPOINT), &error).into(),
            None => error,
        };
        let replay = |listener: &mut dyn FnMut(Told)| {
            let replay = tournament.replay(address, &context.stop, listener);
            anyhow::Ok(replay.map_err(|error| blame(error.into()))?.ok_or(Interrupted)?)
        };
        let dealt = Dealt::new(point, matchup, game, context)?;
        signals::catch(context);
        if let Some(turn) = self.position {
            let mut moves = Vec::new();
            replay(&mut |told| {
                if let Told::Move(words) = told {
                    moves.push(words);
                }
            })?;
            let text = dealt.position_at(turn, &moves, &point.experiment)?;
            return Ok(write!(console::stdout(), "{}", printable(&text))?);
        }
        if self.web.web {
            let mut moves = Vec::new();
            let ended = replay(&mut |told| match told {
                Told::Move(words) if moves.len() <= MOST_MOVES_ON_A_PAGE => moves.push(words),
                _ => {}
            })?;
            if moves.len() > MOST_MOVES_ON_A_PAGE {
                let cause = format!("a page shows games of up to {MOST_MOVES_ON_A_PAGE} moves");
                return Err(InputError::new(cause).with_help("leave out --web").into());
            }
            let stored = StoredGame::new(dealt, &moves, &ended.record);
            return self.web.service(context).review(stored.map_err(|error| blame(error.into()))?);
        }
        let out = std::io::BufWriter::new(console::stdout());
        let notices: Vec<String> =
            checkpoint.notices.iter().map(|notice| sentence(notice)).collect();
        let mut teller: Box<dyn Teller> = match self.format {
            Format::Text => Box::new(Prose::begin(out, &dealt, &notices)?),
            Format::Json => {
                let heading = Heading {
                    seed: point.experiment.seed,
                    matchup: point.first_matchup + matchup,
                    game,
                };
                Box::new(JsonLines::begin(out, &dealt, heading, &notices, tournament.endings())?)
            }
        };
        let mut written = Ok(());
        let ended = replay(&mut |told| {
            if written.is_ok() {
                written = teller.tell(told);
            }
        });
        written?;
        Ok(teller.end(&ended?)?)
    }
}
