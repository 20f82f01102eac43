//! An assay's counts, read as answers. The terminal, the page and the tables share them.

use serde::Serialize;
use winrate_engine::internal::{
    Lead, Valuation, Worth, abridged, listed, percent, same_name, with_commas,
};

use super::notices::{of_faults, of_unacquired, sentence};
use super::numbers::{fixed, points, points_with_reach};
use super::spreadsheet::{Cell, Spreadsheet};
use crate::counts::counted;
use crate::run::plan::{Point, at_points};
use crate::run::store::{AssayCheckpoint, Measurement, Provenance};

/// A sentence names this many outliers of each kind, and counts the rest.
const MOST_NAMED: usize = 6;

/// A gift of this share of the greatest possible one says little of how strong the card is.
const SATURATED: f64 = 0.9;

#[rustfmt::skip]
const COLUMNS: [&str; 12] = [
    "card", "cost", "games", "gift", "gift_low", "gift_high", "ban", "ban_low", "ban_high",
    "fair_cost", "outlier", "acquired_in",
];

/// The headings of [`figures`].
pub const HEADINGS: [&str; 5] = ["cost", "gift", "fair cost", "ban", "acquired in"];

/// What an assay has found so far.
pub struct Appraisal<'a> {
    /// The assay.
    pub checkpoint: &'a AssayCheckpoint,
    /// For each of its points that has games.
    pub points: Vec<Appraised<'a>>,
}

/// What one point has found.
pub struct Appraised<'a> {
    /// The point.
    pub point: &'a Point,
    /// Its bot and its counts.
    pub measurement: &'a Measurement,
    /// What follows from them.
    pub valuation: Valuation<'a>,
}

/// The object of `--format json`.
#[derive(Serialize)]
pub struct Summary<'a> {
    game: &'a str,
    seed: u64,
    complete: bool,
    games: u64,
    unfinished: u64,
    forfeits: u64,
    notices: Vec<String>,
    cards: Spreadsheet,
    /// For each point: who played, and the line of gift against cost.
    lines: Spreadsheet,
    outliers: Spreadsheet,
}

/// `cheap` or `dear`, of an outlier.
pub fn mispricing(worth: &Worth<'_>) -> Option<&'static str> {
    worth.is_outlier.then(|| if worth.bargain() > Some(0.0) { "cheap" } else { "dear" })
}

/// A card's figures, as people read them.
pub fn figures(worth: &Worth<'_>) -> [String; HEADINGS.len()] {
    [
        worth.card.cost.map(|cost| cost.to_string()),
        worth.gift.map(points_with_reach),
        worth.fair_cost.map(|cost| fixed(cost, 1)),
        worth.ban.map(points_with_reach),
        worth.acquired.map(|share| percent(share, 0)),
    ]
    .map(Option::unwrap_or_default)
}

fn of_lead(lead: Option<Lead>) -> [Cell; 3] {
    let parts = lead.map(|it| [it.mean, it.interval.low, it.interval.high]);
    [0, 1, 2].map(|part| Cell::rate(parts.map(|parts| parts[part])))
}

fn prices(worth: &Worth<'_>) -> String {
    let [cost, _, fair, ..] = figures(worth);
    format!("costs {cost}, worth {fair}")
}

impl<'a> Appraisal<'a> {
    /// Values the cards of every point.
    pub fn of(checkpoint: &'a AssayCheckpoint) -> Appraisal<'a> {
        let begun = checkpoint.parts().filter(|(_, it)| it.tally.deals > 0);
        let points = begun.map(|(point, measurement)| Appraised {
            point,
            measurement,
            valuation: measurement.tally.valuation(&measurement.cards),
        });
        Appraisal { checkpoint, points: points.collect() }
    }

    /// The games that were played, those that reached a limit, and those that were forfeited.
    pub fn games(&self) -> [u64; 3] {
        let tallies = self.points.iter().map(|it| &it.measurement.tally);
        tallies.fold([0; 3], |[a, b, c], it| [a + it.games, b + it.unfinished, c + it.forfeits])
    }

    /// The game, and how much of it was played.
    pub fn headline(&self) -> String {
        let experiment = &self.checkpoint.assay.experiment;
        let size = match &self.points[..] {
            [only] if self.checkpoint.assay.axes.is_empty() => format!(
                ", {} players: {}, {} each",
                experiment.players,
                counted(only.valuation.cards.len() as u64, "card"),
                counted(only.games_of_a_card(), "game"),
            ),
            _ => format!(": {}", counted(self.games()[0], "game")),
        };
        format!("{}{size}, seed {}", experiment.game, experiment.seed)
    }

    /// What a reader must know before trusting the figures.
    pub fn notices(&self) -> Vec<String> {
        let [games, unfinished, forfeits] = self.games();
        let partial =
            (!self.checkpoint.is_complete()).then(|| "These results are partial.".to_owned());
        let of_points = at_points(
            &self.checkpoint.points[..self.points.len()],
            self.points.iter().map(Appraised::notices),
        );
        partial.into_iter().chain(of_faults(games, unfinished, forfeits)).chain(of_points).collect()
    }

    /// Each card that is varied, at each point that has it.
    pub fn varied(&self) -> Vec<Vec<(&Appraised<'a>, &Worth<'a>)>> {
        let of_card = |name: &String| {
            let found = self.points.iter().filter_map(|at| {
                Some((at, at.valuation.cards.iter().find(|it| same_name(&it.card.name, name))?))
            });
            Some(Vec::from_iter(found)).filter(|found| !found.is_empty())
        };
        self.checkpoint.varied.iter().filter_map(of_card).collect()
    }

    /// For each card that is varied, where it comes nearest to its fair cost.
    pub fn verdicts(&self) -> Vec<String> {
        let verdict = |found: Vec<(&Appraised<'_>, &Worth<'_>)>| {
            let priced =
                found.into_iter().filter_map(|(at, it)| Some((at, it, it.bargain()?.abs())));
            let (at, worth, gap) = priced.min_by(|a, b| a.2.total_cmp(&b.2))?;
            let (name, label, prices) = (&worth.card.name, &at.point.label, prices(worth));
            Some(match gap <= 0.5 {
                true => format!("{name} is fair at {label} ({prices})."),
                false => format!("Of these, {name} is nearest to fair at {label} ({prices})."),
            })
        };
        self.varied().into_iter().filter_map(verdict).collect()
    }

    /// Some rows of each point, which end in its values.
    fn spreadsheet(
        &self,
        columns: &[&str],
        rows_of: &dyn Fn(&Appraised<'_>) -> Vec<Vec<Cell>>,
    ) -> Spreadsheet {
        let keys = self.checkpoint.assay.axes.iter().map(|axis| axis.key.clone());
        let rows = self.points.iter().flat_map(|at| {
            let values = at.point.values.iter().map(|value| Cell::text(value));
            rows_of(at).into_iter().map(move |row| row.into_iter().chain(values.clone()).collect())
        });
        Spreadsheet {
            columns: columns.iter().map(|&it| it.to_owned()).chain(keys).collect(),
            rows: rows.collect(),
        }
    }

    /// `cards.csv`.
    pub fn cards(&self) -> Spreadsheet {
        self.spreadsheet(&COLUMNS, &|at| at.valuation.cards.iter().map(|it| at.row(it)).collect())
    }

    /// All of it, for programs.
    pub fn summary(&self) -> Summary<'a> {
        let (experiment, [games, unfinished, forfeits]) =
            (&self.checkpoint.assay.experiment, self.games());
        let line = |at: &Appraised<'_>| {
            let (bot, trend) = (&at.measurement.bot, at.valuation.trend);
            let figures = [trend.map(|it| it.intercept), trend.map(|it| it.slope)].map(Cell::rate);
            vec![[Cell::text(&bot.name)].into_iter().chain(figures).collect()]
        };
        let outliers =
            |at: &Appraised<'_>| at.valuation.outliers().into_iter().map(|it| at.row(it)).collect();
        Summary {
            game: &experiment.game,
            seed: experiment.seed,
            complete: self.checkpoint.is_complete(),
            games,
            unfinished,
            forfeits,
            notices: self.notices(),
            cards: self.cards(),
            lines: self.spreadsheet(&["bot", "intercept", "slope"], &line),
            outliers: self.spreadsheet(&COLUMNS, &outliers),
        }
    }
}

impl Appraised<'_> {
    fn games_of_a_card(&self) -> u64 {
        self.measurement.tally.deals * self.point.experiment.players as u64
    }

    fn row(&self, worth: &Worth<'_>) -> Vec<Cell> {
        let cost = worth.card.cost.map_or(Cell::Empty, |cost| Cell::Count(cost.into()));
        let card = [Cell::text(&worth.card.name), cost, Cell::Count(self.games_of_a_card())];
        let outlier = mispricing(worth).map_or(Cell::Empty, Cell::text);
        let rest = [Cell::real(worth.fair_cost, 2), outlier, Cell::rate(worth.acquired)];
        [card, of_lead(worth.gift), of_lead(worth.ban), rest].concat()
    }

    fn notices(&self) -> Vec<String> {
        let Measurement { notices, own_cards, bot, .. } = self.measurement;
        let own = self
            .valuation
            .cards
            .iter()
            .filter(|it| own_cards.iter().any(|own| same_name(own, &it.card.name)));
        let shunned = own
            .clone()
            .filter(|it| it.card.is_for_sale && !it.card.is_starter && it.acquired == Some(0.0));
        let shunned = Vec::from_iter(shunned.map(|it| &*it.card.name));
        let priced = own.filter(|it| it.fair_cost.is_some());
        let winning = priced
            .filter(|it| it.gift.is_some_and(|it| it.mean > SATURATED * self.valuation.ceiling));
        let winning =
            Some(listed(winning.map(|it| &it.card.name), "or")).filter(|it| !it.is_empty());
        let saturated = winning.map(|names| {
            format!("A seat that is given {names} wins nearly every game, so the fair cost is rough. Go by the ban too.")
        });
        let unacquired = of_unacquired(&format!("In no game has {}", bot.name), &shunned)
            .map(|words| format!("{words}, so a ban costs it nothing."));
        let doubt = match self.valuation.trend {
            Some(trend) if trend.is_clear => None,
            Some(trend) if trend.slope > 0.0 => {
                Some("Gifts hardly rise with cost here, so fair costs mean little.")
            }
            _ => Some("Gifts do not rise with cost here, so no card has a fair cost."),
        };
        notices
            .iter()
            .map(|it| sentence(it))
            .chain(unacquired)
            .chain(saturated)
            .chain(doubt.map(str::to_owned))
            .collect()
    }

    /// Which bot played.
    pub fn played_by(&self) -> String {
        let name = &self.measurement.bot.name;
        match self.measurement.provenance {
            Provenance::Named => {
                format!("{name} played every seat, so each card is worth what it makes of it.")
            }
            Provenance::Expert => {
                format!("{name}, the built-in bot that has learnt these rules, played every seat.")
            }
            Provenance::Trained(games) => {
                format!(
                    "{name}, which has learnt these rules from {} games, played every seat.",
                    with_commas(games)
                )
            }
        }
    }

    /// What a step of cost buys.
    pub fn line(&self) -> Option<String> {
        let trend = self.valuation.trend.filter(|trend| trend.slope > 0.0)?;
        Some(format!(
            "On the line through all the cards, a gift is {} at no cost, and {} for each step of cost.",
            points(trend.intercept),
            points(trend.slope)
        ))
    }

    /// The outliers of each kind, the furthest from the line first.
    pub fn outliers(&self) -> Vec<String> {
        let all = self.valuation.outliers();
        let of_kind = |kind: &str| {
            let cards = Vec::from_iter(all.iter().filter(|it| mispricing(it) == Some(kind)));
            let named = cards.iter().map(|it| format!("{} ({})", it.card.name, prices(it)));
            (!cards.is_empty())
                .then(|| format!("Too {kind}: {}.", listed(abridged(named, MOST_NAMED), "and")))
        };
        let none = (all.is_empty() && self.line().is_some())
            .then(|| "No card is shown to be an outlier.".to_owned());
        ["cheap", "dear"].into_iter().filter_map(of_kind).chain(none).collect()
    }
}
