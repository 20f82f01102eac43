//! `winrate compare`.

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::DEFAULT_MARGIN;

use super::launch::{Launch, Spread};
use crate::study::Question;

/// Play two bots until one is shown to be better, or both to be equal
#[derive(Args, Debug)]
#[command(
    override_usage = "winrate compare [OPTIONS] <GAME> <BOT> <BOT>",
    after_help = "\
Examples:
  winrate compare dominion smithy big-money
  winrate compare dominion smithy:copies=1 smithy --against witch militia --margin 0.5%"
)]
pub struct Compare {
    #[command(flatten)]
    launch: Launch,
    /// How near to 50% the score must be shown to be for "equal", such as 0.01 or 1%
    #[arg(long, default_value_t = DEFAULT_MARGIN, value_parser = parse_margin)]
    margin: f64,
    #[arg(long, hide = true)]
    shard: Option<String>,
}

fn parse_margin(typed: &str) -> Result<f64, &'static str> {
    let typed = typed.trim();
    let fraction = typed.strip_suffix('%').map(|percent| format!("{}e-2", percent.trim()));
    let margin = fraction.as_deref().unwrap_or(typed).parse().ok();
    let margin = margin.filter(|margin| (0.0..0.5).contains(margin));
    margin.ok_or("expected a fraction below 0.5, such as 0.01, or a percentage, such as 1%")
}

impl Compare {
    pub fn execute(self) -> Result<()> {
        if self.shard.is_some() {
            let cause = "compare decides as it goes, and so cannot be played in shards";
            return Err(InputError::new(cause).with_help("use `winrate run` with --shard").into());
        }
        if self.launch.lineup.bots.is_empty() {
            let help = "name them, as in `winrate compare dominion smithy big-money`";
            return Err(InputError::new("a comparison takes two bots").with_help(help).into());
        }
        self.launch.execute(Question::Compare { margin: self.margin }, &Spread::default())
    }
}
