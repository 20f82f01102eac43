//! `winrate check`.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::HumanCount;
use winrate_engine::InputError;
use winrate_engine::internal::{Detail, Job, Playable, Tally, count, listed, percent, printable};
use winrate_strategies::internal::{AnyGame, DecisionUse, Experiment, find_game};

use super::check_program::check_program;
use super::list::print_sections;
use crate::arguments::{Lineup, Pace, parse_count};
use crate::files;
use crate::interrupt;
use crate::output::console::{self, Align, STRONG};
use crate::output::numbers::{Estimate, counted};
use crate::output::sentence;

/// The sample is this many times smaller than a default run.
const SAMPLE_SHARE: u64 = 100;

/// Try a strategy file, a deck or a program in a short sample, and say what is wrong
#[derive(Args, Debug)]
#[command(
    override_usage = "winrate check [OPTIONS] <GAME> <BOT>...",
    after_help = "\
Examples:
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
    pub fn execute(self) -> Result<()> {
        if self.lineup.bots.is_empty() {
            let game = find_game(&self.lineup.game)?;
            let survey = game.survey(&self.lineup.setup.setup(game)?, &files::open)?;
            if !survey.rows.is_empty() {
                return print_sections(vec![survey], &mut console::stdout());
            }
            let help = "name one, as in `winrate check dominion mine.toml`";
            return Err(InputError::new("there is no bot to check").with_help(help).into());
        }
        let (game, mut experiment) = self.lineup.experiment()?;
        experiment.seed = self.seed;
        if experiment.field.is_empty() {
            // A varied field asks the most kinds of decision, but a slow bot has time for one.
            let is_slow = experiment.bots.iter().any(|bot| bot.is_slow());
            experiment.field = game.default_bots(&experiment.setup)?.0;
            experiment.field.truncate(if is_slow { 1 } else { usize::MAX });
        }
        let out = &mut console::stdout();
        let mut forfeiters = Vec::new();
        for (place, bot) in experiment.bots.iter().enumerate() {
            if place > 0 {
                writeln!(out)?;
            }
            let alone = Experiment { bots: vec![bot.clone()], ..experiment.clone() };
            if self.check(game, &alone, out)? > 0 {
                forfeiters.push(&bot.name);
            }
        }
        if !forfeiters.is_empty() {
            bail!("{} forfeited games", listed(forfeiters, "and"));
        }
        Ok(())
    }

    /// Tells how an experiment's one bot does, and gives the games that it forfeited.
    fn check(&self, game: &dyn AnyGame, alone: &Experiment, out: &mut impl Write) -> Result<u64> {
        let inspection = game.inspect(&alone.setup, &alone.bots[0])?;
        if !inspection.is_empty() {
            writeln!(out, "{STRONG}{}{STRONG:#}", alone.bots[0].name)?;
            print_sections(inspection, out)?;
            writeln!(out)?;
        }
        let mut coverage = Vec::new();
        let tournament = game.tournament(alone, Some(&mut coverage))?;
        console::notices(
            out,
            &tournament.notices().iter().map(|it| sentence(it)).collect::<Vec<_>>(),
        )?;
        let tally = self.sample(&*tournament, alone.default_games(game) / SAMPLE_SHARE)?;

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
            check_program(&*tournament, out)?;
        }
        Ok(forfeits)
    }

    fn sample(&self, tournament: &dyn Playable, default_games: u64) -> Result<Tally> {
        let schedule = tournament.schedule();
        let blocks = match self.games {
            Some(games) => schedule.blocks_for(games)?,
            None => schedule.blocks_for_total(default_games),
        };
        let (threads, stop) = (self.pace.threads(), interrupt::flag());
        let job = Job { blocks: 0..blocks, threads, detail: Detail::Counts, stop };
        let tally = count(tournament, &job, |_| {})?;
        interrupt::check()?;
        Ok(tally)
    }
}

/// How often each of the strategy's own rules fired, and which never did.
fn print_coverage(decisions: &[DecisionUse], out: &mut impl Write) -> Result<()> {
    let mut idle = Vec::new();
    for decision in decisions.iter().filter(|decision| !decision.rules.is_empty()) {
        let followers = decisions.iter().filter(|other| other.follows == Some(decision.name));
        let users: Vec<_> =
            [decision].into_iter().chain(followers.filter(|d| d.asked > 0)).collect();
        let asked: u64 = users.iter().map(|user| user.asked).sum();
        let names = listed(users.iter().map(|user| user.name), "and");
        writeln!(out, "\n{STRONG}{names}{STRONG:#}, asked {}", counted(asked, "time"))?;

        let row = |count: u64, words: &str| match count {
            0 => vec!["never".to_owned(), String::new(), words.to_owned()],
            _ => {
                let share = percent(count as f64 / asked as f64, 1);
                vec![HumanCount(count).to_string(), share, words.to_owned()]
            }
        };
        let unanswered: u64 = users.iter().map(|user| user.unanswered).sum();
        let fired: u64 = decision.rules.iter().map(|rule| rule.fired).sum();
        let others = [
            (asked.saturating_sub(fired + unanswered), "(an inherited rule)"),
            (unanswered, "(no rule applied)"),
        ];
        let others = others.into_iter().filter(|&(count, _)| count > 0);
        let own = decision.rules.iter().map(|rule| (rule.fired, &*rule.text));
        let rows = own.chain(others).map(|(count, words)| row(count, words));
        console::table(out, &[("", Align::Right), ("", Align::Right), ("", Align::Left)], rows)?;
        idle.extend(decision.rules.iter().filter(|rule| rule.fired == 0));
    }
    if !idle.is_empty() {
        writeln!(out, "\n{} never fired:", counted(idle.len() as u64, "rule"))?;
        let rows = idle.iter().map(|rule| vec![rule.line.clone(), rule.text.clone()]);
        console::table(out, &[("", Align::Left); 2], rows)?;
    }
    Ok(())
}
