//! How bots play, from watching a sample of their games. A plain run pays nothing for it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::RunError;
use super::agenda::{Agenda, Fixture};
use super::programs::Passes;
use super::referee::{Audience, Referee};
use super::roster::Roster;
use crate::statistics::GameRecord;
use crate::{BySeat, Measure, Seat};

/// Curves and acquisitions are followed for this many turns of each player's own.
const TURNS_FOLLOWED: usize = 200;

/// A running mean.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    sum: f64,
    /// How many values it is of.
    pub count: u64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    /// The mean, unless it is of nothing.
    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

/// One of a game's counters, for one bot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counted {
    /// Over all its games.
    pub all: Mean,
    /// Over those that it won outright.
    pub won: Mean,
    /// Over those that it lost.
    pub lost: Mean,
}

/// How one bot played.
#[derive(Clone, Debug, Default)]
pub struct BotProfile {
    /// The games watched. Each copy of it at a table counts its own.
    pub games: u64,
    /// For each of the game's counters.
    pub counters: Vec<Counted>,
    /// For each of the game's curves, its value in each of the bot's own turns.
    pub curves: Vec<Vec<Mean>>,
    /// For each card or piece that it came by.
    pub acquired: BTreeMap<String, Acquired>,
}

/// How one bot came by one card or piece, over all its games.
#[derive(Clone, Debug, Default)]
pub struct Acquired {
    /// The copies that it paid for.
    pub bought: u64,
    /// The copies that it got in any other way.
    pub gained: u64,
    /// Both together, in each of its own turns. Turn 0 is the set-up.
    pub by_turn: BTreeMap<usize, u64>,
    /// The turn of the first copy, over the games in which it got one.
    pub first_turn: Mean,
}

/// What a sample of games showed.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The names of the game's counters.
    pub counters: &'static [&'static str],
    /// The names of its curves.
    pub curves: &'static [&'static str],
    /// For each bot.
    pub bots: Vec<BotProfile>,
    /// How many games took each number of turns.
    pub lengths: BTreeMap<u32, u64>,
}

/// The games to watch.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The deals.
    pub blocks: Range<u64>,
    /// The positions of the match-ups. No other's bots are made.
    pub matchups: Vec<usize>,
}

pub(super) fn profile<'a>(
    agenda: &'a Agenda,
    referee: Box<dyn Referee + 'a>,
    sample: &Sample,
    halt: &AtomicBool,
) -> Result<Option<Profile>, RunError> {
    let Agenda { schedule, counters, curves, .. } = agenda;
    let mut is_watched = vec![false; schedule.names().len()];
    for &bot in sample.matchups.iter().flat_map(|&matchup| schedule.matchups()[matchup].bots()) {
        is_watched[bot] = true;
    }
    let mut passes = Passes::new(agenda, referee, None, &|bot| is_watched[bot]);
    let unwatched = BotProfile {
        counters: vec![Counted::default(); counters.len()],
        curves: vec![Vec::new(); curves.len()],
        ..BotProfile::default()
    };
    let bots = vec![unwatched; schedule.names().len()];
    let mut profile = Profile { counters, curves, bots, lengths: BTreeMap::new() };
    let watch = &mut |roster: &mut Roster<'_>, fixture: Fixture| {
        let mut seats = BySeat::from_fn(|_| SeatNotes::default());
        let audience = Audience::Measures(&mut |measure| note(&mut seats, measure));
        let Some(record) = roster.play(fixture, halt, audience)? else { return Ok(None) };
        *profile.lengths.entry(record.turns).or_default() += 1;
        for seat in Seat::all(schedule.players()) {
            let bot = schedule.matchups()[fixture.matchup].bots()[record.member(seat)];
            profile.bots[bot].add(agenda, std::mem::take(&mut seats[seat]), &record, seat);
        }
        Ok(Some(()))
    };
    for &matchup in &sample.matchups {
        if passes.play(matchup, sample.blocks.clone(), watch)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Some(profile))
}

/// What one seat did in one game.
#[derive(Default)]
struct SeatNotes {
    turn: usize,
    counts: BTreeMap<&'static str, i64>,
    curves: BTreeMap<(&'static str, usize), f64>,
    acquired: BTreeMap<String, Vec<Acquisition>>,
}

/// One copy of a card or piece.
struct Acquisition {
    turn: usize,
    is_bought: bool,
}

fn note(seats: &mut BySeat<SeatNotes>, measure: Measure<'_>) {
    match measure {
        Measure::Turn(seat) => seats[seat].turn += 1,
        Measure::Count(seat, counter, amount) => {
            *seats[seat].counts.entry(counter).or_default() += i64::from(amount);
        }
        Measure::Curve(seat, curve, value) => {
            let notes = &mut seats[seat];
            if (1..=TURNS_FOLLOWED).contains(&notes.turn) {
                notes.curves.insert((curve, notes.turn), value);
            }
        }
        Measure::Bought(seat, name) | Measure::Gained(seat, name) => {
            let notes = &mut seats[seat];
            let is_bought = matches!(measure, Measure::Bought(..));
            let copies = notes.acquired.entry(name.to_owned()).or_default();
            copies.push(Acquisition { turn: notes.turn, is_bought });
        }
    }
}

impl BotProfile {
    fn add(&mut self, agenda: &Agenda, notes: SeatNotes, record: &GameRecord, seat: Seat) {
        self.games += 1;
        let winners = record.outcome.winners();
        for (name, counted) in agenda.counters.iter().zip(&mut self.counters) {
            let count = notes.counts.get(name).map_or(0.0, |&count| count as f64);
            counted.all.add(count);
            match (winners.contains(seat), winners.count()) {
                (true, 1) => counted.won.add(count),
                (true, _) => {}
                (false, _) => counted.lost.add(count),
            }
        }
        for (&name, means) in agenda.curves.iter().zip(&mut self.curves) {
            for (&(_, turn), &value) in notes.curves.range((name, 0)..=(name, TURNS_FOLLOWED)) {
                means.resize(means.len().max(turn), Mean::default());
                means[turn - 1].add(value);
            }
        }
        for (name, copies) in notes.acquired {
            let acquired = self.acquired.entry(name).or_default();
            acquired.first_turn.add(copies[0].turn as f64);
            for Acquisition { turn, is_bought } in copies {
                *if is_bought { &mut acquired.bought } else { &mut acquired.gained } += 1;
                *acquired.by_turn.entry(turn.min(TURNS_FOLLOWED)).or_default() += 1;
            }
        }
    }
}
