//! Who meets whom.

use std::collections::BTreeSet;

use crate::InputError;
use crate::input::check_name;
use crate::input::names::normalise;
use crate::sorting;
use crate::wording::with_commas;

/// The most match-ups in one run.
pub const MAX_MATCHUPS: usize = 20_000;

/// The most games in one run, over all its match-ups. No tally can overflow below it.
pub const MAX_GAMES: u64 = 1_000_000_000_000_000;

/// The bots that fill one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup {
    bots: Vec<usize>,
    entries: Vec<usize>,
}

impl Matchup {
    fn in_order(table: &[usize]) -> Matchup {
        let mut bots = table.to_vec();
        bots.dedup();
        let entries = table.iter().map(|bot| bots.partition_point(|other| other < bot)).collect();
        Matchup { bots, entries }
    }

    fn new(table: &[usize], names: &[String]) -> Matchup {
        let Matchup { bots, mut entries } = Matchup::in_order(table);
        // By name, so that the order in which the bots were given changes no game.
        sorting::by_key(&mut entries, |&member| &names[bots[member]]);
        Matchup { bots, entries }
    }

    /// The distinct bots, as positions in the schedule's names. A **member** is a position here.
    pub fn bots(&self) -> &[usize] {
        &self.bots
    }

    /// For each entry, which member it is a copy of.
    pub fn entries(&self) -> &[usize] {
        &self.entries
    }

    /// How many seats a member takes.
    pub fn copies(&self, member: usize) -> usize {
        self.entries.iter().filter(|&&entry| entry == member).count()
    }
}

/// The bots of a run, and all its match-ups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    players: usize,
    names: Vec<String>,
    contenders: usize,
    matchups: Vec<Matchup>,
    is_comparison: bool,
    is_seated: bool,
}

impl Schedule {
    /// Without a `field`, every combination of the `contenders` that fills the table. With one,
    /// each contender takes one seat and the field fills the rest.
    pub fn new(
        players: usize,
        contenders: &[&str],
        field: &[&str],
    ) -> Result<Schedule, InputError> {
        if contenders.is_empty() {
            return Err(InputError::new("a tournament needs at least one bot"));
        }
        if players == 1 && !field.is_empty() {
            return Err(InputError::new("in solitaire there is nobody to play against")
                .with_help("give more --players, or use run with a --goal and no --against"));
        }
        let count = contenders.len() + field.len();
        let tables = if field.is_empty() {
            fillings(0, count, players)
        } else {
            let rests = fillings(contenders.len(), count, players - 1);
            (0..contenders.len())
                .flat_map(|bot| rests.iter().map(move |rest| [&[bot], &rest[..]].concat()))
                .take(MAX_MATCHUPS + 1)
                .collect()
        };
        if tables.len() > MAX_MATCHUPS {
            let help = match field {
                [] => "use --against, so that each bot meets a small field and not all the others",
                _ => "give fewer bots, or a smaller field",
            };
            let most = with_commas(MAX_MATCHUPS as u64);
            let cause =
                format!("{count} bots make more than {most} match-ups of {players} players");
            return Err(InputError::new(cause).with_help(help));
        }
        let names = distinct_names(contenders.iter().chain(field).copied())?;
        let matchups = tables.iter().map(|table| Matchup::new(table, &names)).collect();
        Ok(Schedule {
            players,
            names,
            contenders: contenders.len(),
            matchups,
            is_comparison: false,
            is_seated: false,
        })
    }

    /// Two bots, each in one seat: against the `field`, or without one against copies of the other.
    pub fn comparing(
        players: usize,
        pair: &[&str],
        field: &[&str],
    ) -> Result<Schedule, InputError> {
        if pair.len() != 2 {
            return Err(InputError::new(format!(
                "a comparison takes two bots, not {}",
                pair.len()
            )));
        }
        if players == 1 {
            return Err(InputError::new("in solitaire every bot wins, so two cannot be compared")
                .with_help("use run with a --goal, or give more --players"));
        }
        let mut schedule = Schedule::new(players, pair, field)?;
        schedule.matchups.retain(|matchup| matchup.copies(0) == 1 || matchup.copies(1) == 1);
        Ok(Schedule { is_comparison: true, ..schedule })
    }

    /// The bots sit in the order given, and the last fills the seats that are left. With a `field`,
    /// or in solitaire, each of the `contenders` has a table of its own, and its first seat.
    pub fn seated(
        players: usize,
        contenders: &[&str],
        field: &[&str],
    ) -> Result<Schedule, InputError> {
        let (first, count) = (contenders.len(), contenders.len() + field.len());
        let is_one_table = field.is_empty() && players > 1;
        let at_table = if is_one_table { first } else { 1 + field.len() };
        if at_table > players {
            let cause = format!("{at_table} bots do not fit the {players} seats of this position");
            let help = "name one for each seat, or give the other seats' bots after --against";
            return Err(InputError::new(cause).with_help(help));
        }
        if !(1..=MAX_MATCHUPS).contains(&first) {
            let most = with_commas(MAX_MATCHUPS as u64);
            return Err(InputError::new(format!("a tournament takes from 1 to {most} bots")));
        }
        let table = |bot: usize| {
            let second = if is_one_table { 1 } else { first };
            let others = (second..).map(|other| other.min(count - 1));
            Matchup::in_order(&Vec::from_iter([bot].into_iter().chain(others).take(players)))
        };
        Ok(Schedule {
            players,
            names: distinct_names(contenders.iter().chain(field).copied())?,
            contenders: first,
            matchups: (0..if is_one_table { 1 } else { first }).map(table).collect(),
            is_comparison: false,
            is_seated: true,
        })
    }

    /// Whether the seats do not rotate. Each game of a block then has a deal of its own.
    pub fn is_seated(&self) -> bool {
        self.is_seated
    }

    /// Whether its win rates tell how strong the bots are, and not just where they sat.
    pub fn is_contest(&self) -> bool {
        !self.is_seated && self.players > 1
    }

    /// Whether it compares its first two bots.
    pub fn is_comparison(&self) -> bool {
        self.is_comparison
    }

    /// The seats at each table, which is also the games in a block.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The bots' names, all different: the contenders, then the field.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether a bot is one of the field.
    pub fn is_in_field(&self, bot: usize) -> bool {
        bot >= self.contenders
    }

    /// The match-ups.
    pub fn matchups(&self) -> &[Matchup] {
        &self.matchups
    }

    /// The games that one deal makes, over all match-ups.
    pub fn games_per_deal(&self) -> u64 {
        (self.players * self.matchups.len()) as u64
    }

    /// The blocks that give each match-up at least `games` games.
    pub fn blocks_for(&self, games: u64) -> Result<u64, InputError> {
        let blocks = games.div_ceil(self.players as u64);
        if blocks == 0 {
            return Err(InputError::new("a tournament needs at least one game"));
        }
        if blocks > MAX_GAMES / self.games_per_deal() {
            return Err(InputError::new("that is more than the limit of 1e15 games in all")
                .with_help("ask for fewer games"));
        }
        Ok(blocks)
    }

    /// The blocks that give about `games` games in all, and go through the circular orders evenly.
    pub fn blocks_for_total(&self, games: u64) -> u64 {
        let orders = (1..self.players as u64).product::<u64>();
        games.div_ceil(self.games_per_deal() * orders).max(1) * orders
    }
}

/// The ways to fill `seats` from the bots `first..end`: each combination, or with fewer bots than
/// seats each mix that holds them all. It stops just past the limit of match-ups.
fn fillings(first: usize, end: usize, seats: usize) -> Vec<Vec<usize>> {
    let has_enough = end - first >= seats;
    let mut found = Vec::new();
    let mut open = vec![Vec::new()];
    while let Some(table) = open.pop().filter(|_| found.len() <= MAX_MATCHUPS) {
        let last = table.last().copied();
        if table.len() == seats {
            found.extend((has_enough || last == Some(end - 1)).then_some(table));
            continue;
        }
        let next = match (last, has_enough) {
            (None, true) => first..end,
            (None, false) => first..first + 1,
            (Some(last), true) => last + 1..end,
            (Some(last), false) => last..end.min(last + 2),
        };
        open.extend(next.rev().map(|bot| [&table[..], &[bot]].concat()));
    }
    found
}

/// A name given twice is two bots: `random` and `random#2`.
fn distinct_names<'a>(given: impl Iterator<Item = &'a str>) -> Result<Vec<String>, InputError> {
    let mut taken = BTreeSet::new();
    given
        .map(|name| {
            check_name(name)?;
            let (mut distinct, mut copy) = (name.to_owned(), 1);
            while !taken.insert(normalise(&distinct)) {
                copy += 1;
                distinct = format!("{name}#{copy}");
            }
            Ok(distinct)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables(players: usize, contenders: &[&str], field: &[&str]) -> Vec<String> {
        let schedule = Schedule::new(players, contenders, field).unwrap();
        let names = |m: &Matchup| m.entries.iter().map(|&e| &*schedule.names[m.bots[e]]).collect();
        schedule.matchups.iter().map(names).collect()
    }

    #[test]
    fn enough_bots_play_every_combination() {
        assert_eq!(tables(2, &["A", "B", "C"], &[]), ["AB", "AC", "BC"]);
        assert_eq!(tables(3, &["A", "B", "C", "D"], &[]), ["ABC", "ABD", "ACD", "BCD"]);
    }

    #[test]
    fn too_few_bots_play_every_mix_that_holds_them_all() {
        assert_eq!(tables(4, &["A", "B"], &[]), ["AAAB", "AABB", "ABBB"]);
        assert_eq!(tables(4, &["A", "B", "C"], &[]), ["AABC", "ABBC", "ABCC"]);
        assert_eq!(tables(2, &["A"], &[]), ["AA"]);
    }

    #[test]
    fn against_a_field_each_contender_takes_one_seat() {
        assert_eq!(tables(2, &["A", "B"], &["X", "Y"]), ["AX", "AY", "BX", "BY"]);
        assert_eq!(tables(4, &["A"], &["X", "Y"]), ["AXXY", "AXYY"]);
    }

    #[test]
    fn seated_bots_keep_their_order_and_the_last_fills_the_table() {
        let tables = |players, contenders: &[&str], field: &[&str]| -> Vec<String> {
            let Schedule { names, matchups, .. } =
                Schedule::seated(players, contenders, field).unwrap();
            matchups
                .iter()
                .map(|m| m.entries.iter().map(|&e| &*names[m.bots[e]]).collect())
                .collect()
        };
        assert_eq!(tables(4, &["B", "A"], &[]), ["BAAA"]);
        assert_eq!(tables(2, &["A"], &[]), ["AA"]);
        assert_eq!(tables(3, &["Z", "Y"], &["A"]), ["ZAA", "YAA"]);
        assert_eq!(tables(1, &["B", "A"], &[]), ["B", "A"]);
        assert!(Schedule::seated(2, &["A", "B", "C"], &[]).is_err());
    }

    #[test]
    fn a_name_given_twice_is_two_bots() {
        let schedule = Schedule::new(2, &["random", "random", "random#2"], &[]).unwrap();
        assert_eq!(schedule.names(), ["random", "random#2", "random#2#2"]);
    }

    #[test]
    fn too_many_matchups_are_refused_with_a_pointer_to_against() {
        assert_eq!(Schedule::new(2, &["A"; 200], &[]).unwrap().matchups().len(), 19_900);
        for (players, bots) in [(2, 201), (4, 3000)] {
            let error = Schedule::new(players, &vec!["A"; bots], &[]).unwrap_err();
            assert!(error.to_string().contains("--against"), "{error}");
        }
    }
}
