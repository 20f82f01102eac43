//! Plays the bouts of a round on all threads, and learns from them in a fixed order.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use winrate_engine::{Deal, InputError, RunError};

use super::gradient::{Changes, Gradient};
use super::gym::{Fixture, Gym, Standing};
use super::league::League;
use super::schedule::{Bout, Opponent, Stage};
use super::weights::share_units;
use crate::bots::learned::Course;
use crate::bots::learned::mind::{Guide, Manner, Mind, Notes};
use crate::bots::learned::network::Network;
use crate::bots::learned::row::{Row, ZEROS, add, sigmoid};
use crate::bots::learned::shape::{Shape, VALUE};

/// What a line that hurries is paid for a game of no length at all.
const HASTE: f32 = 2.0;
/// How far one game moves an opponent's recent score.
const RECENCY: f32 = 0.02;
/// A game this many times as long as usual is a tie.
const PATIENCE: f32 = 3.0;
/// The turns of a game, until it is known what is usual.
const MOST_TURNS: u32 = 1000;

/// What one thread plays with.
struct Desk {
    minds: Vec<Mind>,
    /// For the line of a bout, and for the one that it meets.
    gradients: [Gradient; 2],
}

/// Where a league plays, with the networks that it plays by.
pub(super) struct Hall<'a> {
    gym: &'a dyn Gym,
    course: &'a Course,
    pub(super) shape: &'a Shape,
    pub(super) seed: u64,
    players: usize,
    units: Vec<(usize, f32)>,
    pub(super) lines: Vec<Network>,
    pub(super) frozen: Vec<Network>,
    /// The gradient of each line.
    sums: Vec<Vec<Row>>,
    desks: Vec<Mutex<Desk>>,
    /// What each bout of a round has taught its line, and the one that it met. Asking the system for
    /// this room in every round took a tenth of the time.
    changes: Vec<[Changes; 2]>,
}

/// A line's share of the wins, and the turns, summed over the games of a bout.
struct Record {
    won: f32,
    turns: f32,
}

impl<'a> Hall<'a> {
    /// For a league that fits the gym's shape.
    pub(super) fn new(
        gym: &'a dyn Gym,
        course: &'a Course,
        league: &League,
        (players, seed): (usize, u64),
        threads: usize,
    ) -> Result<Hall<'a>, InputError> {
        let shape = &**gym.shape();
        let desk = |_| {
            let minds = (0..players).map(|_| Mind::new(shape)).collect();
            Mutex::new(Desk { minds, gradients: [0, 1].map(|_| Gradient::new(shape.rows)) })
        };
        let frozen = league.frozen.iter().map(|file| file.network("a frozen copy", shape));
        let mut hall = Hall {
            gym,
            course,
            shape,
            seed,
            players,
            units: share_units(shape, course.temper.sharing),
            lines: Vec::new(),
            frozen: frozen.collect::<Result<_, _>>()?,
            sums: Vec::new(),
            changes: Vec::new(),
            desks: (0..threads).map(desk).collect(),
        };
        hall.admit(league);
        Ok(hall)
    }

    /// Makes the networks of the lines that have none yet.
    pub(super) fn admit(&mut self, league: &League) {
        for line in self.lines.len()..league.lines.len() {
            self.lines.push(Network::new(self.shape, self.unshared(league, line)));
            self.sums.push(vec![ZEROS; self.shape.rows]);
        }
    }

    /// A line's table as a file holds it.
    pub(super) fn unshared(&self, league: &League, line: usize) -> Vec<Row> {
        league.lines[line].weights.table(self.shape, &self.units)
    }

    fn at_a_desk<T>(&self, work: impl FnOnce(&mut Desk) -> T) -> T {
        let desk = &self.desks[rayon::current_thread_index().unwrap_or(0) % self.desks.len()];
        work(&mut desk.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Plays the game with this number. Gives the line's seat too.
    fn play(
        &self,
        league: &League,
        (bout, manner, guide): (Bout, Manner, Option<&Guide>),
        game: u64,
        minds: &mut [Mind],
    ) -> Result<(usize, Standing), RunError> {
        let (own, seat) = (&self.lines[bout.line], (game % self.players as u64) as usize);
        let (other, line, rival) = match bout.opponent {
            Opponent::Line(line) => (&self.lines[line], Some(line), None),
            Opponent::Frozen(copy) => (&self.frozen[copy], None, None),
            Opponent::Rival(rival) => (own, None, Some(rival)),
        };
        for (at, mind) in minds.iter_mut().enumerate() {
            let (network, line) = if at == seat { (own, Some(bout.line)) } else { (other, line) };
            mind.begin(network, if line.is_some() { manner } else { Manner::Earnest });
            mind.guide = guide.filter(|_| at == seat).cloned();
            mind.bans.clear();
            mind.bans.extend(
                line.iter().filter(|_| bout.is_steered).flat_map(|&it| &league.lines[it].bans),
            );
        }
        let usual = Some(league.usual_turns).filter(|&turns| turns > 0.0);
        let max_turns = usual.map_or(MOST_TURNS, |turns| (PATIENCE * turns) as u32);
        // Not the deals of a run with the same seed, on which the bot may be measured.
        let deal = Deal::new(!self.seed, game);
        let standing =
            self.gym.play(&Fixture { deal, seat, networks: [own, other], rival, max_turns }, minds);
        let failed =
            |cause| InputError::new(format!("a game of the training cannot go on: {cause}"));
        Ok((seat, standing.map_err(failed)?))
    }

    /// What `read` makes of each of some games, in which the line does its best and learns nothing.
    pub(super) fn watch<T: Send>(
        &self,
        league: &League,
        (bout, guide): (Bout, Option<&Guide>),
        games: Range<u64>,
        read: impl Fn(&Notes, f32) -> T + Sync,
    ) -> Result<Vec<T>, RunError> {
        let play = |game| {
            self.at_a_desk(|Desk { minds, .. }| {
                let (seat, standing) =
                    self.play(league, (bout, Manner::Watched, guide), game, minds)?;
                Ok(read(&minds[seat].notes, standing.shares[seat]))
            })
        };
        games.into_par_iter().map(play).collect::<Vec<_>>().into_iter().collect()
    }

    pub(super) fn win_rate(
        &self,
        league: &League,
        bout: Bout,
        games: Range<u64>,
    ) -> Result<f32, RunError> {
        let shares = self.watch(league, (bout, None), games, |_, share| share)?;
        Ok(shares.iter().sum::<f32>() / shares.len() as f32)
    }

    fn reward(
        &self,
        league: &League,
        bout: Bout,
        line: usize,
        (seat, standing): (usize, &Standing),
    ) -> f32 {
        let by_lead = sigmoid(standing.leads[seat] / self.course.clear_lead);
        let reward = standing.shares[seat] + self.course.margin * (by_lead - standing.shares[seat]);
        let hurries = bout.is_steered && league.lines[line].hurries && league.usual_turns > 0.0;
        let bonus =
            if hurries { HASTE * (1.0 - standing.turns as f32 / league.usual_turns) } else { 0.0 };
        (reward + bonus).clamp(0.0, 1.0)
    }

    fn teach(
        &self,
        league: &League,
        stage: Stage,
        bout: Bout,
        games: Range<u64>,
        changes: &mut [Changes; 2],
    ) -> Result<Record, RunError> {
        let (lesson, calibrates) = (stage.lesson(), stage.calibrates());
        let manner = if calibrates { Manner::Watched } else { Manner::Curious };
        self.at_a_desk(|Desk { minds, gradients }| {
            let (mut won, mut turns) = (0.0, 0.0);
            for game in games {
                let (own, standing) = self.play(league, (bout, manner, None), game, minds)?;
                (won, turns) = (won + standing.shares[own], turns + standing.turns as f32);
                for (seat, mind) in minds.iter().enumerate() {
                    let line = match bout.opponent {
                        _ if seat == own => bout.line,
                        Opponent::Line(line) => line,
                        _ => continue,
                    };
                    let reward = match calibrates {
                        true => standing.shares[seat],
                        false => self.reward(league, bout, line, (seat, &standing)),
                    };
                    let gradient = &mut gradients[usize::from(line != bout.line)];
                    gradient.learn(&self.lines[line].outputs, &mind.notes, reward, &lesson);
                }
            }
            gradients.iter_mut().zip(changes).for_each(|(sum, changes)| sum.take(changes));
            Ok(Record { won, turns })
        })
    }

    /// Plays one round, but no game past the `budget`. If that fails, the league is as it was.
    pub(super) fn round(
        &mut self,
        league: &mut League,
        stage: Stage,
        budget: u64,
    ) -> Result<(), RunError> {
        let mut rng = Deal::new(!self.seed, league.played).shared(u8::MAX);
        let size = self.course.bout;
        let firsts = (league.played..budget).step_by(size as usize);
        let games = firsts.map(|first| first..budget.min(first + size));
        let bouts = Vec::from_iter(stage.bouts(league, &mut rng).into_iter().zip(games));
        let mut changes = std::mem::take(&mut self.changes);
        changes.resize_with(bouts.len(), Default::default);
        let teach = |((bout, games), changes): (&(Bout, Range<u64>), _)| {
            self.teach(league, stage, *bout, games.clone(), changes)
        };
        let records: Vec<_> =
            bouts.par_iter().zip(&mut changes).with_max_len(1).map(teach).collect();
        let records = records.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.changes = changes;

        let mut lessons: Vec<Vec<&Changes>> = vec![Vec::new(); league.lines.len()];
        for (((bout, games), Record { won, turns }), changes) in
            bouts.iter().zip(&records).zip(&self.changes)
        {
            let count = (games.end - games.start) as f32;
            let follow = |mean: &mut f32, sum: f32| {
                *mean += (RECENCY * count).min(1.0) * (sum / count - *mean)
            };
            lessons[bout.line].push(&changes[0]);
            match bout.opponent {
                Opponent::Line(line) => lessons[line].push(&changes[1]),
                Opponent::Rival(at) => follow(&mut league.threats[at][bout.line], count - won),
                Opponent::Frozen(at) => {
                    follow(&mut league.threats[stage.rivals + at][bout.line], count - won)
                }
            }
            if league.usual_turns == 0.0 {
                league.usual_turns = turns / count;
            } else if league.lines.len() == 1 {
                follow(&mut league.usual_turns, *turns);
            }
            league.played = games.end;
        }

        let (shape, units) = (self.shape, &self.units);
        let rows = if stage.calibrates() { VALUE..VALUE + 1 } else { 0..shape.rows };
        let networks =
            league.lines.iter_mut().zip(&mut self.lines).zip(&mut self.sums).zip(lessons);
        let learning = Vec::from_iter(networks.filter(|(_, lessons)| !lessons.is_empty()));
        learning.into_par_iter().for_each(|(((line, network), sum), lessons)| {
            lessons
                .into_iter()
                .flatten()
                .for_each(|(row, change)| add(&mut sum[*row], change, 1.0));
            line.weights.step(shape, sum, rows.clone(), stage.rate());
            line.weights.write(shape, units, network);
        });
        Ok(())
    }
}
