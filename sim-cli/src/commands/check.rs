//! `winrate check`.

use std::io::Write;
use std::ops::Range;
use std::time::Instant;

use anyhow::{Result, bail};
use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::{
    Detail, GameRecord, Job, Playable, Tally, count, listed, printable,
};
use winrate_strategies::internal::{AnyGame, Experiment};

use crate::arguments::{Lineup, Pace, parse_count};
use crate::context::{Context, Interrupted};
use crate::counts::counted;
use crate::output::console::{self, STRONG};
use crate::output::coverage::print_coverage;
use crate::output::numbers::Estimate;
use crate::output::sections::print_sections;
use crate::output::sentence;
use crate::{files, shell, signals};

/// The sample is this many times smaller than a default run.
const SAMPLE_SHARE: u64 = 100;
/// A program is timed, and tried for whether it repeats, on this many deals.
const PROGRAM_DEALS: u64 = 4;

/// Try a strategy file, a deck or a program in a short sample, and say what is wrong
#[derive(Args, Debug)]
#[command(
    override_usage = format!("{} check [OPTIONS] <GAME> <BOT>...", shell::program()),
    after_help = "\
Examples:
  winrate check {game} mine.toml
  winrate check {game} exec:\"python3 bot.py\" --against {bot}
  winrate check dominion mine.toml
  winrate check dominion exec:\"python3 bot.py\"
  winrate check dominion mine.toml --against witch --players 3
  winrate check weiss deck.txt --set database=DIR
  winrate check weiss --set database=DIR"
)]
pub struct Arguments {
    #[command(flatten)]
    lineup: Lineup,
    /// The games of each match-up [default: a short sample]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    pace: Pace,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        if self.lineup.bots.is_empty() {
            let game = context.games.find(&self.lineup.game)?;
            let survey = game.describe(&self.lineup.setup.setup(game)?, &files::open)?;
            if !survey.rows.is_empty() {
                return print_sections(vec![survey], &mut console::stdout());
            }
            let example = shell::command(["check", game.facts().name, "mine.toml"]);
            let help = format!("name one, as in `{example}`");
            return Err(InputError::new("there is no bot to check").with_help(help).into());
        }
        let (game, mut experiment) = self.lineup.experiment(context)?;
        experiment.seed = self.seed;
        if experiment.field.is_empty() {
            // A varied field asks the most kinds of decision, but a slow bot has time for one.
            let is_slow = experiment.bots.iter().any(|bot| bot.is_slow());
            experiment.field = game.default_bots(&experiment.setup)?.0;
            experiment.field.truncate(if is_slow { 1 } else { usize::MAX });
        }
        let out = &mut console::stdout();
        signals::catch(context);
        let mut forfeiters = Vec::new();
        for (place, bot) in experiment.bots.iter().enumerate() {
            if place > 0 {
                writeln!(out)?;
            }
            let alone = Experiment { bots: vec![bot.clone()], ..experiment.clone() };
            if self.check(game, &alone, out, context)? > 0 {
                forfeiters.push(&bot.name);
            }
        }
        if !forfeiters.is_empty() {
            bail!("{} forfeited games", listed(forfeiters, "and"));
        }
        Ok(())
    }

    /// Tells how an experiment's one bot does, and gives the games that it forfeited.
    fn check(
        &self,
        game: &dyn AnyGame,
        alone: &Experiment,
        out: &mut dyn Write,
        context: &Context,
    ) -> Result<u64> {
        let inspection = game.inspect(&alone.setup, &alone.bots[0])?;
        if !inspection.is_empty() {
            writeln!(out, "{STRONG}{}{STRONG:#}", alone.bots[0].name)?;
            print_sections(inspection, out)?;
            writeln!(out)?;
        }
        let mut coverage = Vec::new();
        let tournament = game.tournament(alone, Some(&mut coverage), &context.stop)?;
        console::notices(
            out,
            &tournament.notices().iter().map(|it| sentence(it)).collect::<Vec<_>>(),
        )?;
        let tally =
            self.sample(&*tournament, alone.default_games(&game.facts()) / SAMPLE_SHARE, context)?;

        let (score, name) = (tally.bots[0], &alone.bots[0].name);
        let field = listed(alone.field.iter().map(|bot| &bot.name), "and");
        if let Some((rate, interval)) = score.win_rate().zip(score.interval()) {
            let (won, games) = (Estimate { rate, interval }, counted(score.games(), "game"));
            writeln!(out, "{STRONG}{name}{STRONG:#} wins {won} of {games} against {field}.")?;
        }
        for coverage in coverage {
            print_coverage(&coverage.decisions(), out)?;
        }
        if tally.unfinished() > 0 {
            let games = counted(tally.unfinished(), "game");
            writeln!(out, "\n{games} reached the limit of turns or moves.")?;
        }
        let own = || tally.matchups.iter().map(|matchup| &matchup.members[0]);
        let forfeits = own().map(|counts| counts.forfeits).sum();
        if let Some(first) = own().find_map(|counts| counts.first_forfeit.as_ref()) {
            let (games, cause) = (counted(forfeits, "game"), printable(&first.cause));
            writeln!(out, "\nIt forfeited {games}. The first time: {cause}")?;
        } else if alone.bots[0].runs_program() {
            check_program(&*tournament, out, context)?;
        }
        Ok(forfeits)
    }

    fn sample(
        &self,
        tournament: &dyn Playable,
        default_games: u64,
        context: &Context,
    ) -> Result<Tally> {
        let schedule = tournament.schedule();
        let blocks = match self.games {
            Some(games) => schedule.blocks_for(games)?,
            None => schedule.blocks_for_total(default_games),
        };
        let (threads, stop) = (self.pace.threads(), &context.stop);
        let job = Job { blocks: 0..blocks, threads, detail: Detail::Counts, stop };
        let tally = count(tournament, &job, |_| {})?;
        context.check()?;
        Ok(tally)
    }
}

/// Times a program, and plays some of its games again in a new process, to see if they repeat.
fn check_program(tournament: &dyn Playable, out: &mut dyn Write, context: &Context) -> Result<()> {
    let (first, seconds) = play_in_new_process(tournament, 0..1, 1..PROGRAM_DEALS, context)?;
    let (again, _) = play_in_new_process(tournament, 0..0, 1..PROGRAM_DEALS, context)?;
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
    context: &Context,
) -> Result<(Vec<GameRecord>, f64)> {
    let mut player = tournament.chunk_player();
    let mut play = |blocks| -> Result<Vec<GameRecord>> {
        let chunk = player.play_chunk(blocks, Detail::EveryGame, &context.stop);
        context.check()?;
        Ok(chunk?.ok_or(Interrupted)?.records)
    };
    play(before)?;
    let start = Instant::now();
    Ok((play(deals)?, start.elapsed().as_secs_f64()))
}
