//! `winrate analyse`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde_json::Value;
use winrate_engine::internal::{DEFAULT_MARGIN, Mishaps};
use winrate_engine::{InputError, Seat};

use crate::arguments::{Defaults, Lineup, Pace, Start, parse_count, parse_margin};
use crate::context::Context;
use crate::human::{Saved, terminal};
use crate::output::analysis::Ranking;
use crate::output::review::Review;
use crate::output::{Format, Progress, Spreadsheet, check_strictly, console};
use crate::run::analysis::{Decision, Inquiry, quick_margin};
use crate::run::plan::random_seed;
use crate::run::store::{ANALYSIS_FILES, Folder};
use crate::signals;

/// Rank the moves of a position, or review a saved game
#[derive(Args, Debug)]
#[command(
    visible_alias = "analyze",
    mut_arg("against", |argument| argument.hide(true)),
    after_help = "\
The bots play on from each move, in the order of the seats. By default the game's strongest fast
one takes all.

Examples:
  winrate analyse {game}
  winrate analyse {game} --from saved.json --review
  winrate analyse catan --set board=beginner
  winrate show dominion --position > position.toml
  winrate analyse dominion --from position.toml
  winrate analyse dominion --from saved.json --review"
)]
pub struct Arguments {
    #[command(flatten)]
    lineup: Lineup,
    #[command(flatten)]
    start: Start,
    /// Go through the people's decisions in a saved game, costliest mistake first
    #[arg(long, requires = "from")]
    review: bool,
    /// Review this seat instead, whoever sat there. Repeatable
    #[arg(long, value_name = "N", requires = "review")]
    seat: Vec<usize>,
    /// Stop when no move can be better than the best by this much, such as 0.01 or 1%
    /// [default: 1%, and for a review 2% or 5%]
    #[arg(long, value_parser = parse_margin)]
    margin: Option<f64>,
    /// The most games for one move, in the race and again in its figures [default: what the margin takes]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// With a learned bot: stop each game after so many turns of all players, and count the bot's
    /// chance to win there. 0 plays to the end [default: by the game]
    #[arg(long, value_name = "TURNS", allow_negative_numbers = true)]
    horizon: Option<u32>,
    /// The seed of the worlds [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Also write analysis.json, and moves.csv or review.csv, to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace other results in that folder. Files that winrate did not write stay
    #[arg(long, requires = "out")]
    force: bool,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Exit with 1 if any game was forfeited or unfinished
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    pace: Pace,
}

/// What was found, in each form.
struct Found<'a> {
    file: &'static str,
    table: Spreadsheet,
    data: Value,
    notices: Vec<String>,
    mishaps: Mishaps,
    print: &'a dyn Fn(&mut dyn Write) -> std::io::Result<()>,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let (game, mut experiment) =
            self.lineup.starting(&self.start, Defaults::Strongest, context)?;
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        let margin =
            self.margin.unwrap_or(if self.review { quick_margin(game) } else { DEFAULT_MARGIN });
        if self.games == Some(0) || margin == 0.0 && self.games.is_none() {
            let help = "give at least one, with --games";
            return Err(InputError::new("an analysis needs a number of games that it can play")
                .with_help(help)
                .into());
        }
        let mut inquiry =
            Inquiry::new(&experiment, (margin, self.games, self.pace.threads()), context)?;
        self.horizon.map_or(Ok(()), |turns| inquiry.stop_after(turns))?;
        let decisions = self.review.then(|| self.decisions(&inquiry)).transpose()?;
        signals::catch(context);
        let folder =
            self.out.as_ref().map(|path| self.pace.executor(context).open(path)).transpose()?;
        if let Some(folder) = folder.as_ref().filter(|_| !self.force)
            && let Some(file) = folder.first_result_file()
        {
            return Err(folder.refusal_for_file(file).into());
        }
        let deliver = &|found: Found<'_>| self.deliver(&found, folder.as_ref(), &inquiry, context);
        match decisions {
            Some(decisions) => self.review(&inquiry, decisions, context, deliver),
            None => self.rank(&inquiry, deliver),
        }
    }

    fn decisions(&self, inquiry: &Inquiry<'_>) -> Result<Vec<Decision>> {
        let players = inquiry.experiment.players;
        if let Some(seat) = self.seat.iter().find(|seat| !(1..=players).contains(seat)) {
            let help = format!("the seats are 1 to {players}");
            return Err(InputError::new(format!("there is no seat {seat}")).with_help(help).into());
        }
        let path = self.start.from.as_ref().filter(|_| inquiry.experiment.from.is_some());
        let people =
            path.map(|path| Saved::read(path)).transpose()?.map(|it| it.party().people.clone());
        let is_wanted = |player, seat: Seat| match &self.seat[..] {
            [] => people.as_ref().is_some_and(|people| people.contains(&player)),
            seats => seats.contains(&(seat.index() + 1)),
        };
        inquiry.decisions(&is_wanted)
    }

    fn rank(&self, inquiry: &Inquiry<'_>, deliver: &dyn Fn(Found<'_>) -> Result<()>) -> Result<()> {
        let progress = (!self.pace.quiet).then(Progress::of_games);
        let answer =
            inquiry.analyse(&|games| progress.iter().for_each(|bar| bar.show_count(games)))?;
        drop(progress);
        let ranking = Ranking { inquiry, answer: &answer };
        deliver(Found {
            file: ANALYSIS_FILES[0],
            table: ranking.spreadsheet(),
            data: ranking.data(),
            notices: ranking.notices(),
            mishaps: answer.analysis.mishaps,
            print: &|out| {
                if let Some(scene) =
                    answer.scene.as_ref().filter(|it| answer.is_dealt || it.board.is_some())
                {
                    terminal::draw_table(
                        out,
                        scene,
                        &inquiry.experiment,
                        answer.analysis.seat,
                        answer.is_dealt,
                    )?;
                }
                ranking.print(out)
            },
        })
    }

    fn review(
        &self,
        inquiry: &Inquiry<'_>,
        decisions: Vec<Decision>,
        context: &Context,
        deliver: &dyn Fn(Found<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut review = Review::new(inquiry, decisions.len());
        let progress = (!self.pace.quiet).then(|| Progress::of_decisions(decisions.len()));
        for (done, decision) in (1..).zip(decisions) {
            match inquiry.judge(&decision) {
                Err(_) if context.check().is_err() => break,
                answer => review.add(decision, answer?),
            }
            progress.iter().for_each(|bar| bar.show_count(done));
        }
        drop(progress);
        deliver(Found {
            file: ANALYSIS_FILES[1],
            table: review.spreadsheet(),
            data: review.data(),
            notices: review.notices(),
            mishaps: review.mishaps,
            print: &|out| review.print(out),
        })
    }

    /// Prints what was found, and stores it unless it is partial.
    fn deliver(
        &self,
        found: &Found<'_>,
        folder: Option<&Folder>,
        inquiry: &Inquiry<'_>,
        context: &Context,
    ) -> Result<()> {
        let json = |out: &mut dyn Write| console::json(out, &found.data);
        context.host.iter().for_each(|host| host.ordered(&found.table.columns));
        let out = &mut console::stdout();
        let printed = console::unless_unread(match self.format {
            Format::Table => (found.print)(out).map_err(Into::into),
            Format::Csv => found.table.write_csv(out),
            Format::Json => json(out),
        });
        if self.format != Format::Table {
            found.notices.iter().for_each(console::warn);
        }
        context.check()?;
        if let Some(folder) = folder {
            let mut inputs = self.lineup.inputs(&inquiry.experiment);
            inputs.extend(self.start.from.clone());
            folder.clear_for_analysis(&inputs)?;
            folder.write(ANALYSIS_FILES[2], json)?;
            folder.write(found.file, |file| found.table.write_csv(file))?;
            console::say(format!("The results are in {}", folder.path().display()));
        }
        if self.strict {
            check_strictly(found.mishaps.forfeits, found.mishaps.unfinished)?;
        }
        printed
    }
}
