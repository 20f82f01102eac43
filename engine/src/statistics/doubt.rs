//! Games that were not played out, and what they leave of a verdict.

use super::{MatchupTally, Schedule, Tally, Verdict};

/// The wins that `unfinished` games of one bot leave open: each gave it a share of a tie, and could
/// have given it all or nothing.
pub fn open_wins(unfinished: u64, players: usize) -> f64 {
    unfinished as f64 * (1.0 - 1.0 / players as f64)
}

/// A comparison's verdict, if it has one that its unfinished games could not overturn.
pub fn judge(schedule: &Schedule, tally: &Tally, margin: f64) -> Option<Verdict> {
    tally.contrast?.verdict(margin, left_open(schedule, tally))
}

/// Whether the verdict would fall, had the forfeited games been played out and gone against it.
pub fn rests_on_forfeits(schedule: &Schedule, tally: &Tally, margin: f64) -> bool {
    let verdict = judge(schedule, tally, margin);
    let in_favour_of = |winner: usize| -> u64 {
        let all =
            |counts: &MatchupTally| counts.members.iter().map(|one| one.forfeits).sum::<u64>();
        let own = |(member, counts): (usize, &MatchupTally)| counts.members[member].forfeits;
        let given = alone(schedule, tally, winner).map(|table| all(table.1) - own(table));
        given.chain(alone(schedule, tally, 1 - winner).map(own)).sum()
    };
    let forfeited = match verdict {
        Some(Verdict::First) => in_favour_of(0),
        Some(Verdict::Second) => in_favour_of(1),
        Some(Verdict::Equal) => in_favour_of(0).max(in_favour_of(1)),
        Some(Verdict::Open) | None => return false,
    };
    let open = left_open(schedule, tally) + forfeited as f64;
    tally.contrast.and_then(|contrast| contrast.verdict(margin, open)) != verdict
}

fn left_open(schedule: &Schedule, tally: &Tally) -> f64 {
    let tables = alone(schedule, tally, 0).chain(alone(schedule, tally, 1));
    open_wins(tables.map(|(_, counts)| counts.unfinished).sum(), schedule.players())
}

/// The match-ups that count for a compared bot, in which it takes one seat: as which member, and
/// their counts.
fn alone<'a>(
    schedule: &'a Schedule,
    tally: &'a Tally,
    bot: usize,
) -> impl Iterator<Item = (usize, &'a MatchupTally)> {
    schedule.matchups().iter().zip(&tally.matchups).filter_map(move |(matchup, counts)| {
        let member = matchup.bots().iter().position(|&seated| seated == bot)?;
        (matchup.copies(member) == 1).then_some((member, counts))
    })
}
