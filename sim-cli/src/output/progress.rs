//! The progress bar, which appears only on a terminal.

use std::fmt::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use winrate_engine::internal::{percent, printable, with_commas};
use winrate_strategies::internal::League;

use super::hosted;
use super::numbers::Estimate;
use crate::run::plan::Question;
use crate::run::store::{Checkpoint, TuneCheckpoint};

const REDRAW: Duration = Duration::from_millis(100);
const OF_FIXED_LENGTH: &str =
    "{bar:20.cyan/dim} {human_pos}/{human_len} games, {rate}/s, {eta} left  {wide_msg}";
const OF_UNKNOWN_LENGTH: &str = "{spinner:.cyan} {human_pos} games, {rate}/s  {wide_msg}";

/// Shows games, rate, time left and the leader so far, until it is dropped.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    next_redraw: Instant,
}

impl Progress {
    /// A bar that starts at what a run has played.
    pub fn of_run(checkpoint: &Checkpoint) -> Progress {
        let template = match checkpoint.run.question {
            Question::Compare { .. } => OF_UNKNOWN_LENGTH,
            _ => OF_FIXED_LENGTH,
        };
        Progress::new(template, checkpoint.games_played(), checkpoint.games_planned())
    }

    /// A bar that starts at what a search has played.
    pub fn of_tuning(checkpoint: &TuneCheckpoint) -> Progress {
        let (done, rounds) = (checkpoint.search.rounds(), checkpoint.tuning.rounds as usize);
        Progress::new(OF_FIXED_LENGTH, checkpoint.games_in(done), checkpoint.games_in(rounds + 1))
    }

    /// A count of games, of which nobody knows how many there will be.
    pub fn of_games() -> Progress {
        Progress::new(OF_UNKNOWN_LENGTH, 0, 0)
    }

    /// A bar for going through so many decisions.
    pub fn of_decisions(count: usize) -> Progress {
        Progress::new("{bar:20.cyan/dim} {pos}/{len} decisions, {eta} left", 0, count as u64)
    }

    /// A bar that starts at the games that each card has had.
    pub fn of_cards(played: u64, planned: u64) -> Progress {
        let template = "{bar:20.cyan/dim} {human_pos}/{human_len} games of each card, {eta} left";
        Progress::new(template, played, planned)
    }

    /// Shows how many are done.
    pub fn show_count(&self, done: u64) {
        self.bar.set_position(done);
    }

    /// A bar that starts at what a league has played of its budget.
    pub fn of_training(league: &League, games: u64) -> Progress {
        Progress::new(OF_FIXED_LENGTH, league.played, games)
    }

    fn new(template: &str, played: u64, planned: u64) -> Progress {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(Some(planned), hosted::draw_target())
            .with_style(style.with_key("rate", write_rate).progress_chars("━╸─"))
            .with_position(played);
        bar.reset_eta();
        if !bar.is_hidden() {
            bar.enable_steady_tick(REDRAW);
        }
        Progress { bar, next_redraw: Instant::now() }
    }

    /// Brings the bar up to date with the point that is being played.
    pub fn show_run(&mut self, checkpoint: &Checkpoint, point: usize) {
        if self.bar.is_hidden() || Instant::now() < self.next_redraw {
            return;
        }
        self.next_redraw = Instant::now() + REDRAW;
        let (point, tally) = (&checkpoint.points[point], &checkpoint.tallies[point]);
        let rates = tally.bots.iter().map(|score| score.win_rate().unwrap_or_default());
        let leader = point.schedule.names().iter().zip(rates).max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((name, rate)) = leader {
            let message = format!("{name} leads with {}  {}", percent(rate, 1), point.label);
            self.bar.set_message(printable(&message));
        }
        self.bar.set_position(checkpoint.games_played());
    }

    /// Brings the bar up to date with the round that is being played.
    pub fn show_tuning(&self, checkpoint: &TuneCheckpoint, games: u64) {
        if !self.bar.is_hidden() {
            self.bar.set_message(round_in_words(checkpoint));
            self.bar.set_position(games);
        }
    }

    /// Brings the bar up to date with a league.
    pub fn show_training(&self, league: &League) {
        let rates = league.curve.last().into_iter().flat_map(|(_, rates)| rates);
        self.bar.set_message(match rates.copied().reduce(f32::max) {
            _ if self.bar.length() == Some(league.played) => "measuring on fresh deals".to_owned(),
            Some(best) => format!("the best wins {} against the field", percent(best.into(), 0)),
            None => String::new(),
        });
        self.bar.set_position(league.played);
    }

    /// Takes the bar away while `tell` prints.
    pub fn aside(&self, tell: impl FnOnce()) {
        self.bar.suspend(tell);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn round_in_words(checkpoint: &TuneCheckpoint) -> String {
    let (done, rounds) = (checkpoint.search.rounds(), checkpoint.tuning.rounds as usize);
    let champion = checkpoint.search.history.last().and_then(|&score| Estimate::of(score));
    let champion = champion.map(|found| format!(", the champion wins {}", found.percent(1)));
    match done < rounds {
        true => format!(
            "round {} of {}{}",
            done + 1,
            with_commas(rounds as u64),
            champion.unwrap_or_default()
        ),
        false => "measuring on fresh deals".to_owned(),
    }
}

fn write_rate(state: &ProgressState, out: &mut dyn Write) {
    // The bar's own buffer cannot fail.
    let _ = match state.per_sec() {
        rate if rate < 10.0 => write!(out, "{rate:.1}"),
        rate => write!(out, "{}", with_commas(rate as u64)),
    };
}
