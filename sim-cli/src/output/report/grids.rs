//! The report's shaded tables.

use std::collections::BTreeMap;

use winrate_engine::internal::{Acquired, BotProfile, Mean, Profile, ResultsExt, percent};

use crate::output::findings::Finding;
use crate::output::numbers::fixed;

/// The best this many bots get a row.
const MOST_BOTS: usize = 24;
const LONGEST_HEADING: usize = 18;
const TURN_COLUMNS: usize = 15;
/// The strongest shade, in percent. Text stays legible on it in both themes.
const FULL_SHADE: f64 = 55.0;

/// A table whose cells have a shade.
pub(super) struct Grid {
    pub(super) caption: String,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<(String, Vec<Shaded>)>,
}

#[derive(Clone, Default)]
pub(super) struct Shaded {
    pub(super) text: String,
    pub(super) tip: String,
    /// From -1 through 0, which is no shade, to 1.
    pub(super) strength: f64,
}

impl Shaded {
    /// A win rate, shaded by how far it lies from par.
    pub(super) fn of_rate(rate: f64, tip: String, par: f64) -> Shaded {
        let strength = (rate - par) / if rate > par { 1.0 - par } else { par };
        Shaded { text: percent(rate, 1), tip, strength }
    }

    pub(super) fn class(&self) -> &'static str {
        if self.strength < 0.0 { "low" } else { "high" }
    }

    pub(super) fn shade(&self) -> f64 {
        (FULL_SHADE * self.strength.abs().min(1.0)).round()
    }
}

/// The positions of the best bots, the best first.
pub(super) fn leaders(finding: &Finding<'_>, most: usize) -> Vec<usize> {
    finding.results.standings().iter().map(|row| row.entrant).take(most).collect()
}

/// Says so if `shown` bots are not all.
pub(super) fn of_how_many(finding: &Finding<'_>, shown: usize) -> String {
    let all = finding.point.schedule.names().len();
    if shown < all { format!(" (the best {shown} of {all} bots)") } else { String::new() }
}

/// Each bot's win rate at the tables where each other bot sat.
pub(super) fn head_to_head(finding: &Finding<'_>) -> Option<Grid> {
    let (schedule, par) = (&finding.point.schedule, finding.par());
    let bots = Some(leaders(finding, MOST_BOTS)).filter(|bots| bots.len() > 1)?;
    let mut met: BTreeMap<(usize, usize), Vec<_>> = BTreeMap::new();
    for (matchup, counts) in schedule.matchups().iter().zip(&finding.results.tally().matchups) {
        for (&bot, own) in matchup.bots().iter().zip(&counts.members) {
            for &other in matchup.bots().iter().filter(|&&other| other != bot) {
                met.entry((bot, other)).or_default().push(own.score);
            }
        }
    }
    let cell = |bot: usize, other: usize| {
        let scores = met.get(&(bot, other))?;
        let wins = scores.iter().map(|score| Some(score.win_rate()? * score.games() as f64));
        let games: u64 = scores.iter().map(|score| score.games()).sum();
        let rate = wins.sum::<Option<f64>>()? / games as f64;
        // Match-ups share deals, so only a single one has an interval here.
        let estimate = finding.estimate(scores[0]).filter(|_| scores.len() == 1);
        Some(Shaded::of_rate(rate, estimate.map(|it| it.to_string()).unwrap_or_default(), par))
    };
    // Long names would push the figures out of sight, so a column then has its row's number.
    let is_numbered =
        bots.iter().any(|&bot| schedule.names()[bot].chars().count() > LONGEST_HEADING);
    let headings = bots.iter().zip(1..).map(|(&bot, number): (_, u32)| {
        let name = schedule.names()[bot].clone();
        if is_numbered {
            (format!("{number}. {name}"), number.to_string())
        } else {
            (name.clone(), name)
        }
    });
    let (names, columns): (Vec<String>, _) = headings.unzip();
    let row = |bot| bots.iter().map(|&other| cell(bot, other).unwrap_or_default()).collect();
    let place = if schedule.players() == 2 { "against" } else { "at the tables with" };
    let some = of_how_many(finding, bots.len());
    Some(Grid {
        caption: format!("The win rate of each row's bot {place} each column's{some}."),
        columns,
        rows: names.into_iter().zip(&bots).map(|(name, &bot)| (name, row(bot))).collect(),
    })
}

/// The game's counters, in each bot's wins and in its losses.
pub(super) fn counters(finding: &Finding<'_>, profile: &Profile) -> Option<Grid> {
    let bots = leaders(finding, MOST_BOTS);
    let in_words = |mean: Mean| mean.value().map_or("–".to_owned(), |value| fixed(value, 1));
    let rows = bots.iter().map(|&bot| {
        let cells = profile.bots[bot].counters.iter().map(|counted| {
            let gap = counted.won.value().zip(counted.lost.value());
            let gap = gap.map(|(won, lost)| (won - lost) / won.abs().max(lost.abs()).max(1.0));
            Shaded {
                text: format!("{} / {}", in_words(counted.won), in_words(counted.lost)),
                tip: format!("won {}, lost {}", counted.won.count, counted.lost.count),
                strength: gap.unwrap_or_default(),
            }
        });
        (finding.point.schedule.names()[bot].clone(), cells.collect())
    });
    let some = of_how_many(finding, bots.len());
    (!profile.counters.is_empty()).then(|| Grid {
        caption: format!(
            "The mean in each bot's wins / in its losses{some}. Blue is more in wins, orange less."
        ),
        columns: profile.counters.iter().map(|name| name.replace('_', " ")).collect(),
        rows: rows.collect(),
    })
}

/// For each bot, what it bought or gained in which of its turns.
pub(super) fn acquisitions(finding: &Finding<'_>, profile: &Profile) -> Vec<Grid> {
    let names = finding.point.schedule.names();
    let bots = leaders(finding, MOST_BOTS).into_iter();
    bots.filter_map(|bot| acquisitions_of(&names[bot], &profile.bots[bot])).collect()
}

fn acquisitions_of(name: &str, bot: &BotProfile) -> Option<Grid> {
    let mut turns: BTreeMap<usize, u64> = BTreeMap::new();
    for (&turn, count) in bot.acquired.values().flat_map(|acquired| &acquired.by_turn) {
        *turns.entry(turn).or_default() += count;
    }
    let first = *turns.keys().next()?;
    let last = bulk_end(&turns)?;
    let width = (last + 1 - first).div_ceil(TURN_COLUMNS);
    let spans = (last - first) / width + 1;
    let heading = |span: usize| match first + span * width {
        start if span + 1 == spans => format!("{start}+"),
        start if width == 1 => start.to_string(),
        start => format!("{start}–{}", start + width - 1),
    };

    let mut things: Vec<(&String, &Acquired)> = bot.acquired.iter().collect();
    things.sort_by_key(|(_, acquired)| std::cmp::Reverse(acquired.bought + acquired.gained));
    let per_game = |count: u64| count as f64 / bot.games as f64;
    let rows = things.into_iter().map(|(thing, acquired)| {
        let mut counts = vec![0; spans];
        for (turn, count) in &acquired.by_turn {
            counts[((turn - first) / width).min(spans - 1)] += count;
        }
        let cells = counts.into_iter().map(per_game).map(|mean| Shaded {
            text: if mean < 0.05 { String::new() } else { fixed(mean, 1) },
            tip: fixed(mean, 3),
            strength: mean / width as f64,
        });
        let totals = [acquired.bought, acquired.gained].map(per_game).map(|mean| Shaded {
            text: match mean {
                0.0 => String::new(),
                ..0.05 => "<0.1".to_owned(),
                _ => fixed(mean, 1),
            },
            tip: fixed(mean, 3),
            strength: 0.0,
        });
        (thing.clone(), totals.into_iter().chain(cells).collect())
    });
    let totals = ["bought", "gained"].map(str::to_owned);
    Some(Grid {
        caption: name.to_owned(),
        columns: totals.into_iter().chain((0..spans).map(heading)).collect(),
        rows: rows.collect(),
    })
}

/// The key up to which 99% of the counts lie.
pub(super) fn bulk_end<K: Copy>(counts: &BTreeMap<K, u64>) -> Option<K> {
    let (all, mut so_far) = (counts.values().sum::<u64>(), 0);
    let mut ends = counts.iter().filter(|&(_, count)| {
        so_far += count;
        so_far * 100 >= all * 99
    });
    ends.next().map(|(&key, _)| key)
}
