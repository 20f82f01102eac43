//! One environment of a batch: a table, and its games one after another.

use std::sync::Arc;

use winrate_engine::internal::seating_of;
use winrate_engine::{Deal, Ending, Next, Outcome, Rng, Seat, Seating};

use crate::senses::{NO_ACTION, mark};
use crate::table::{Matchup, Player, Table};

/// A row's games are numbered from its position times 2 to this power.
const ROW_SHIFT: u32 = 40;
/// No game numbers a source of luck this high.
const SEATING_STREAM: u8 = 240;
const CHOOSING_STREAM: u8 = 241;
/// Every order of four players, and so a whole number of times those of two or three.
const SEATINGS: usize = 24;
/// After so many games in a row that ask the learner nothing, no more are dealt.
const MOST_IDLE_GAMES: u32 = 1000;

/// What all the rows of a batch play by.
pub struct Terms {
    pub matchup: Arc<dyn Matchup>,
    /// Whether each game draws its seats.
    pub rotates: bool,
    /// Whether a step that ends a game also deals the next. If not, the step after it does.
    pub deals_at_once: bool,
    pub seed: u64,
}

/// How a game has ended in this step.
pub struct End {
    pub outcome: Outcome,
    /// The learner's seat that moved last.
    pub seat: Seat,
    /// What that saw last, if the next game has been dealt.
    pub observation: Vec<f32>,
}

pub struct Row {
    pub table: Box<dyn Table>,
    /// The number of its game, among those of the seed.
    number: u64,
    /// The learner's seat whose observation was given last. In a new game there is none yet.
    pub seat: Option<Seat>,
    /// Whether its part of this step has still to be written.
    pub is_busy: bool,
    pub end: Option<End>,
    /// The entry that has last forfeited, and why.
    pub forfeit: Option<(usize, String)>,
    idle_games: u32,
    /// For random actions.
    luck: Rng,
}

impl Terms {
    fn deal(&self, number: u64) -> (Deal, Seating) {
        let deal = Deal::new(self.seed, number);
        let order = if self.rotates { deal.shared(SEATING_STREAM).below(SEATINGS) } else { 0 };
        (deal, seating_of(self.matchup.players().len(), order as u64))
    }
}

impl Row {
    /// The row at this position, with the first game of the seed. It keeps the bots of a `former`.
    pub fn new(terms: &Terms, position: usize, former: Option<Row>) -> Result<Row, String> {
        let number = (position as u64) << ROW_SHIFT;
        let (deal, seating) = terms.deal(number);
        let table = match former {
            Some(Row { mut table, .. }) => table.deal(deal, seating).map(|()| table)?,
            None => Arc::clone(&terms.matchup).table(deal, seating, false)?,
        };
        let luck = deal.shared(CHOOSING_STREAM);
        Ok(Row {
            table,
            number,
            seat: None,
            is_busy: true,
            end: None,
            forfeit: None,
            idle_games: 0,
            luck,
        })
    }

    pub fn deal_next(&mut self, terms: &Terms) -> Result<(), String> {
        (self.number, self.seat, self.is_busy) = (self.number + 1, None, true);
        let (deal, seating) = terms.deal(self.number);
        self.table.deal(deal, seating)
    }

    /// Begins a step. If the last one has ended the game, the action counts for nothing.
    pub fn act(&mut self, terms: &Terms, action: i64) -> Result<(), String> {
        (self.end, self.is_busy) = (None, true);
        match self.table.seat() {
            Some(seat) => self.table.act(seat, action),
            None => self.deal_next(terms),
        }
    }

    /// Plays on, and writes what the learner then sees over zeros. It stays busy if it comes to
    /// wait for a policy first.
    pub fn go_on(
        &mut self,
        terms: &Terms,
        room: &mut Vec<i16>,
        (observation, mask): (&mut [f32], &mut [bool]),
    ) -> Result<(), String> {
        let seat = loop {
            self.table.advance(None)?;
            if let Next::Over(outcome) = self.table.next()
                && let Ending::Forfeit(culprit) = outcome.ending()
            {
                let cause = self.table.finish(outcome).forfeit.unwrap_or_default();
                self.forfeit = Some((self.table.entry(culprit), cause.into()));
            }
            match (self.table.next(), self.seat) {
                (Next::Decide(seat), _) => match terms.matchup.players()[self.table.entry(seat)] {
                    Player::Policy(_) => return Ok(()),
                    _ => break seat,
                },
                (Next::Over(_), None) if self.idle_games == MOST_IDLE_GAMES => {
                    return Err(format!(
                        "{MOST_IDLE_GAMES} games ended before the learner had a choice"
                    ));
                }
                (Next::Over(_), None) => self.idle_games += 1,
                (Next::Over(outcome), Some(seat)) => {
                    let end = self.end.insert(End { outcome, seat, observation: Vec::new() });
                    if !terms.deals_at_once {
                        break seat;
                    }
                    end.observation.resize(observation.len(), 0.0);
                    self.table.observe(seat, room, &mut end.observation);
                }
            }
            self.deal_next(terms)?;
        };
        (self.seat, self.is_busy, self.idle_games) = (Some(seat), false, 0);
        self.table.observe(seat, room, observation);
        mark(self.table.actions(), mask);
        Ok(())
    }

    /// Any legal action, each as likely as the next. In a game that is over, 0.
    pub fn random_action(&mut self) -> i64 {
        let legal = self.table.actions();
        loop {
            match legal.get(self.luck.below(legal.len())) {
                Some(&NO_ACTION) => {}
                action => return action.map_or(0, |&action| action.into()),
            }
        }
    }
}
