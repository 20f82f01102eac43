//! An analysis of one position: its table, its sentences and its data.

use std::io::{self, Write};

use serde_json::{Value, json};
use winrate_engine::internal::{
    Lead, Mishaps, RatedMove, abridged, listed, percent, printable, same_name, with_commas,
};
use winrate_strategies::internal::Experiment;

use super::console::{self, Align, STRONG};
use super::notices::{of_faults, sentence};
use super::numbers::{Estimate, fixed};
use super::spreadsheet::{Cell, Spreadsheet};
use crate::counts::counted;
use crate::run::analysis::{Answer, Inquiry};

/// The table for people has this many moves.
const MOST_SHOWN: usize = 15;
/// A sentence names this many moves, and counts the rest.
const MOST_NAMED: usize = 3;

/// A difference of win rates, as in `2.4%`.
pub(super) fn gap(share: f64) -> String {
    format!("{}%", fixed(100.0 * share, 1))
}

/// `1.5% to 3.3%`.
pub(super) fn gap_range(lead: Lead) -> String {
    format!("{} to {}", gap(lead.interval.low), gap(lead.interval.high))
}

/// The cells of a difference and its interval.
pub(super) fn lead_cells(Lead { mean, interval }: Lead) -> [Cell; 3] {
    [mean, interval.low, interval.high].map(|it| Cell::rate(Some(it)))
}

/// The first lines of an analysis or a review.
pub(super) fn heading(out: &mut dyn Write, inquiry: &Inquiry<'_>, games: u64) -> io::Result<()> {
    let Experiment { game, players, seed, .. } = &inquiry.experiment;
    let games = counted(games, "game");
    writeln!(out, "{STRONG}{game}, {players} players: {games}, seed {seed}{STRONG:#}")?;
    writeln!(out, "{}", printable(&how_played(inquiry)))
}

/// Who plays on from each move, and how far.
pub fn how_played(inquiry: &Inquiry<'_>) -> String {
    let bots = &inquiry.experiment.bots;
    let by_seat = (1..).zip(bots).map(|(seat, bot)| format!("{} in seat {seat}", bot.name));
    let who = match bots.iter().all(|bot| bot.name == bots[0].name) {
        true => format!("{} in every seat", bots[0].name),
        false => listed(by_seat, "and"),
    };
    match inquiry.effort.horizon.map(|turns| counted(turns.into(), "turn")) {
        Some(turns) => {
            format!("Each move is played on by {who} for {turns}, and then judged by its network.")
        }
        None => format!("Each move is played out by {who}."),
    }
}

/// What went amiss in the games behind some figures.
pub(super) fn notices_of(Mishaps { games, unfinished, forfeits, strays }: Mishaps) -> Vec<String> {
    let strays = (strays > 0).then(|| {
        format!("In {} the move was not legal, and the bot chose another.", counted(strays, "game"))
    });
    of_faults(games, unfinished, forfeits).into_iter().chain(strays).collect()
}

/// An answer, ready to be shown.
pub struct Ranking<'a> {
    /// What was asked.
    pub inquiry: &'a Inquiry<'a>,
    /// What was found.
    pub answer: &'a Answer,
}

impl Ranking<'_> {
    fn moves(&self) -> &[RatedMove] {
        &self.answer.analysis.moves
    }

    /// What a reader must know before trusting the figures.
    pub fn notices(&self) -> Vec<String> {
        let Answer { analysis, notices, is_dealt, .. } = self.answer;
        let partial = (!analysis.is_complete).then(|| {
            "These results are partial: they are those of the race, which flatter its leader."
                .to_owned()
        });
        let dealt = is_dealt.then(|| match self.inquiry.experiment.has_outset() {
            true => format!(
                "The position leaves open what seat {} may do, so what it sees was dealt once, by the seed.",
                analysis.seat
            ),
            false => "This is the first choice of a new game, which was dealt by the seed.".to_owned(),
        });
        let stored = notices.iter().map(|notice| sentence(notice));
        partial.into_iter().chain(dealt).chain(notices_of(analysis.mishaps)).chain(stored).collect()
    }

    /// `moves.csv`.
    pub fn spreadsheet(&self) -> Spreadsheet {
        let columns = "rank,move,games,win_rate,ci_low,ci_high,behind,behind_low,behind_high";
        let rows = (1..).zip(self.moves()).map(|(rank, rated)| {
            let who =
                [Cell::Count(rank), Cell::text(&rated.words), Cell::Count(rated.score.games())];
            let rate = Cell::of_estimate(Estimate::of(rated.score));
            who.into_iter().chain(rate).chain(lead_cells(rated.behind)).collect()
        });
        Spreadsheet {
            columns: columns.split(',').map(str::to_owned).collect(),
            rows: rows.collect(),
        }
    }

    /// Whether no move may be better than the first by the margin.
    fn is_settled(&self) -> bool {
        let is_behind = |rated: &RatedMove| rated.behind.interval.low > -self.inquiry.effort.margin;
        self.answer.analysis.is_complete && self.moves()[1..].iter().all(is_behind)
    }

    /// All of it, for scripts.
    pub fn data(&self) -> Value {
        let (experiment, analysis) = (&self.inquiry.experiment, &self.answer.analysis);
        let line = analysis.line.as_ref().map(|(moves, score)| {
            let [rate, low, high] = Cell::of_estimate(Estimate::of(*score));
            json!({ "moves": moves, "games": score.games(), "win_rate": rate, "ci_low": low, "ci_high": high })
        });
        json!({
            "game": experiment.game,
            "seed": experiment.seed,
            "complete": analysis.is_complete,
            "games": analysis.games,
            "unfinished": analysis.mishaps.unfinished,
            "forfeits": analysis.mishaps.forfeits,
            "notices": self.notices(),
            "seat": analysis.seat,
            "bots": Vec::from_iter(experiment.bots.iter().map(|bot| &bot.name)),
            "margin": self.inquiry.effort.margin,
            "horizon": self.inquiry.effort.horizon,
            "settled": self.is_settled(),
            "best": self.moves()[0].words,
            "moves": self.spreadsheet(),
            "line": line,
        })
    }

    /// The answer in a sentence, and then what qualifies it.
    pub fn verdict(&self) -> Vec<String> {
        let (analysis, margin) = (&self.answer.analysis, gap(self.inquiry.effort.margin));
        let (best, others) = (&self.moves()[0].words, &self.moves()[1..]);
        let open = Vec::from_iter(others.iter().filter(|it| it.behind.interval.low <= 0.0));
        let named = open.iter().map(|it| format!("`{}`", it.words));
        let named = listed(abridged(named, MOST_NAMED), "and");
        let nearest = others.iter().min_by(|a, b| a.behind.mean.total_cmp(&b.behind.mean));
        let mut sentences = match nearest {
            _ if !analysis.is_complete => vec![format!("`{best}` leads so far.")],
            None => vec![format!("`{best}` is the only move.")],
            Some(next) if open.is_empty() => vec![
                format!("`{best}` is best."),
                format!(
                    "The nearest, `{}`, is {} behind ({}).",
                    next.words,
                    gap(next.behind.mean),
                    gap_range(next.behind)
                ),
            ],
            Some(_) if self.is_settled() => vec![
                format!("`{best}` is best, or within {margin} of it."),
                format!("{named} may be as good. The best was picked on other games than these."),
            ],
            Some(_) => {
                let doubt = open.iter().map(|it| -it.behind.interval.low).fold(0.0, f64::max);
                vec![
                    format!("`{best}` did best in the race, but that is not settled."),
                    format!(
                        "{named} may be up to {} better. More --games or a smaller --margin would tell.",
                        gap(doubt)
                    ),
                ]
            }
        };
        sentences.extend(analysis.line.as_ref().and_then(|(moves, score)| {
            let (lead_in, moves) = match &moves[..] {
                [first, rest @ ..] if first == best => ("It goes on with", rest),
                all => ("The best way through the turn is", all),
            };
            let moves =
                Vec::from_iter(moves.iter().map(|words| format!("`{words}`"))).join(", then ");
            Some(format!("{lead_in} {moves}. That line wins {}.", Estimate::of(*score)?))
        }));
        sentences
    }

    /// What the game calls a move, where that says more than its words.
    fn label(&self, words: &str) -> String {
        let offer = self.answer.scene.iter().flat_map(|it| &it.moves).find(|it| it.words == words);
        let label = offer.map(|offer| offer.label.clone());
        label.filter(|label| !same_name(label, words)).unwrap_or_default()
    }

    /// Prints it for people.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let analysis = &self.answer.analysis;
        heading(out, self.inquiry, analysis.games)?;
        let prompt = self.answer.scene.as_ref().map_or("", |scene| &scene.prompt);
        writeln!(
            out,
            "{}\n",
            printable(format!("Seat {} is to move. {prompt}", analysis.seat).trim_end())
        )?;
        let rows = (1..).zip(self.moves()).take(MOST_SHOWN).map(|(rank, rated): (usize, _)| {
            let estimate = Estimate::of(rated.score);
            let of_rival = |text: String| if rank > 1 { text } else { String::new() };
            vec![
                rank.to_string(),
                rated.words.clone(),
                estimate.map(|it| percent(it.rate, 1)).unwrap_or_default(),
                estimate.map(|it| it.range(1)).unwrap_or_default(),
                of_rival(gap(rated.behind.mean)),
                of_rival(gap_range(rated.behind)),
                with_commas(rated.score.games()),
                self.label(&rated.words),
            ]
        });
        let headings =
            ["rank", "move", "win rate", "95% interval", "behind", "95% interval", "games", ""];
        let mut columns = headings.map(|heading| (heading, Align::Right));
        (columns[1].1, columns[7].1) = (Align::Left, Align::Left);
        console::table(out, &columns, rows)?;
        if let Some(hidden @ 1..) = self.moves().len().checked_sub(MOST_SHOWN) {
            writeln!(out, "\n--format csv has {hidden} more.")?;
        }
        let notices = self.notices();
        if !notices.is_empty() {
            writeln!(out)?;
            console::notices(out, &notices)?;
        }
        let verdict = self.verdict();
        writeln!(out, "\n{STRONG}{}{STRONG:#}", printable(&verdict[0]))?;
        verdict[1..].iter().try_for_each(|sentence| writeln!(out, "{}", printable(sentence)))
    }
}
