//! The decisions of a game, costliest mistake first.

use std::io::{self, Write};

use serde_json::{Value, json};
use winrate_engine::internal::{Mishaps, RatedMove, percent};

use super::analysis::{gap, gap_range, heading, lead_cells, notices_of};
use super::console::{self, Align, STRONG};
use super::notices::sentence;
use super::numbers::Estimate;
use super::spreadsheet::{Cell, Spreadsheet};
use crate::counts::counted;
use crate::run::analysis::{Answer, Decision, Inquiry};

/// The table for people has this many decisions.
const MOST_SHOWN: usize = 15;

/// One decision, judged.
pub struct Judged {
    /// What was chosen.
    pub decision: Decision,
    /// How that did.
    pub played: RatedMove,
    /// How the best move did, which may be the same.
    pub best: RatedMove,
}

impl Judged {
    /// From what was found about the decision.
    pub fn new(decision: Decision, answer: &Answer) -> Judged {
        let moves = &answer.analysis.moves;
        let played = moves.iter().find(|it| it.words == decision.played).unwrap_or(&moves[0]);
        Judged { played: played.clone(), best: moves[0].clone(), decision }
    }

    /// Whether the best move is shown to be better.
    pub fn is_mistake(&self) -> bool {
        self.played.behind.interval.low > 0.0
    }

    /// Its row in a table for people, under [`Review::COLUMNS`].
    pub fn cells(&self) -> Vec<String> {
        let rate =
            |rated: &RatedMove| rated.score.win_rate().map(|it| percent(it, 1)).unwrap_or_default();
        let Decision { turn, seat, played, .. } = &self.decision;
        let (loss, best) = (self.played.behind, &self.best);
        let own = [turn.to_string(), seat.to_string(), played.clone(), rate(&self.played)];
        own.into_iter()
            .chain([best.words.clone(), rate(best), gap(loss.mean), gap_range(loss)])
            .collect()
    }
}

/// The decisions that have been judged so far.
pub struct Review<'a> {
    inquiry: &'a Inquiry<'a>,
    planned: usize,
    /// The costliest first.
    judged: Vec<Judged>,
    games: u64,
    /// The games behind the figures.
    pub mishaps: Mishaps,
    known: Vec<String>,
}

impl<'a> Review<'a> {
    /// The headings of a table for people.
    pub const COLUMNS: [&'static str; 8] =
        ["turn", "seat", "played", "win rate", "best", "win rate", "loss", "95% interval"];

    /// One that is to have so many decisions.
    pub fn new(inquiry: &'a Inquiry<'a>, planned: usize) -> Review<'a> {
        Review {
            inquiry,
            planned,
            judged: Vec::new(),
            games: 0,
            mishaps: Mishaps::default(),
            known: Vec::new(),
        }
    }

    /// Adds a decision.
    pub fn add(&mut self, decision: Decision, answer: Answer) {
        let judged = Judged::new(decision, &answer);
        let loss = judged.played.behind.mean;
        self.judged.insert(self.judged.partition_point(|it| it.played.behind.mean >= loss), judged);
        self.games += answer.analysis.games;
        self.mishaps.merge(answer.analysis.mishaps);
        self.known = answer.notices;
    }

    /// Whether it has all its decisions.
    pub fn is_complete(&self) -> bool {
        self.judged.len() == self.planned
    }

    /// What a reader must know before trusting the figures.
    pub fn notices(&self) -> Vec<String> {
        let partial = (!self.is_complete()).then(|| {
            let planned = counted(self.planned as u64, "decision");
            format!("These results are partial: {} of {planned} were reviewed.", self.judged.len())
        });
        let known = self.known.iter().map(|notice| sentence(notice));
        partial.into_iter().chain(notices_of(self.mishaps)).chain(known).collect()
    }

    /// `review.csv`.
    pub fn spreadsheet(&self) -> Spreadsheet {
        let columns = "move_number,turn,seat,played,best,loss,loss_low,loss_high,games,win_rate,ci_low,ci_high,best_win_rate";
        let rows = self.judged.iter().map(|Judged { decision, played, best }| {
            let when = [decision.before + 1, decision.turn as usize, decision.seat.index() + 1];
            (when.map(|it| Cell::Count(it as u64)).into_iter())
                .chain([Cell::text(&decision.played), Cell::text(&best.words)])
                .chain(lead_cells(played.behind))
                .chain([Cell::Count(played.score.games())])
                .chain(Cell::of_estimate(Estimate::of(played.score)))
                .chain([Cell::rate(best.score.win_rate())])
                .collect()
        });
        Spreadsheet {
            columns: columns.split(',').map(str::to_owned).collect(),
            rows: rows.collect(),
        }
    }

    /// All of it, for scripts.
    pub fn data(&self) -> Value {
        let experiment = &self.inquiry.experiment;
        json!({
            "game": experiment.game,
            "seed": experiment.seed,
            "complete": self.is_complete(),
            "games": self.games,
            "unfinished": self.mishaps.unfinished,
            "forfeits": self.mishaps.forfeits,
            "notices": self.notices(),
            "bots": Vec::from_iter(experiment.bots.iter().map(|bot| &bot.name)),
            "margin": self.inquiry.effort.margin,
            "horizon": self.inquiry.effort.horizon,
            "decisions": self.spreadsheet(),
        })
    }

    /// Prints it for people.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(out, self.inquiry, self.games)?;
        let costly = Vec::from_iter(self.judged.iter().filter(|it| it.played.behind.mean > 0.0));
        if !costly.is_empty() {
            let mut columns = Review::COLUMNS.map(|heading| (heading, Align::Right));
            (columns[2].1, columns[4].1) = (Align::Left, Align::Left);
            writeln!(out)?;
            console::table(out, &columns, costly.iter().take(MOST_SHOWN).map(|it| it.cells()))?;
        }
        let notices = self.notices();
        if !notices.is_empty() {
            writeln!(out)?;
            console::notices(out, &notices)?;
        }
        let mistakes = self.judged.iter().filter(|it| it.is_mistake()).count();
        let decisions = counted(self.judged.len() as u64, "decision");
        writeln!(out, "\n{STRONG}Of {decisions}, {mistakes} clearly cost something.{STRONG:#}")?;
        writeln!(
            out,
            "Each is judged by what its seat knew then. Turns count those of all players."
        )
    }
}
