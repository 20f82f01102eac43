//! Plays the deals of an assay on all threads, and counts them in their order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;

use super::bench::{Bench, Design, Player, Trial};
use crate::core::assay::{Arm, Supply, Treatment};
use crate::core::seat::MAX_PLAYERS;
use crate::statistics::{CardTally, FRESH_DEALS};
use crate::{Deal, Ending, Outcome, RunError, Seat, Seats};

/// How far an assay is to go. Only `threads` changes no result.
#[derive(Clone, Copy, Debug)]
pub struct AssayJob<'a> {
    /// The seed of the deals.
    pub seed: u64,
    /// The deals in all.
    pub deals: u64,
    /// The threads to play on.
    pub threads: usize,
    /// When raised, it ends early, even from inside a slow game.
    pub stop: &'a AtomicBool,
}

/// Why a deal was not played out.
enum Break {
    Stopped,
    Failed(RunError),
}

/// Adds the job's next deals to `tally`, until it has them all or is stopped. `watch` sees it after
/// each, on the calling thread.
pub fn assay(
    bench: &dyn Bench,
    job: AssayJob<'_>,
    tally: &mut CardTally,
    watch: &mut dyn FnMut(&CardTally),
) -> Result<(), RunError> {
    let Range { start, end } = tally.deals..job.deals;
    let (next, (sender, played)) = (&AtomicU64::new(start), mpsc::channel());
    std::thread::scope(|scope| {
        for _ in 0..end.saturating_sub(start).min(job.threads as u64) {
            let sender = sender.clone();
            let work = move || {
                let _end_the_others = EndOnDrop(next, end);
                let mut dealer = Dealer { bench, player: bench.player(), job };
                while let Some(number) = Some(next.fetch_add(1, Relaxed)).filter(|&it| it < end) {
                    let counted = dealer.play(number);
                    if counted.is_err() | sender.send((number, counted)).is_err() {
                        break;
                    }
                }
            };
            if let Err(error) = std::thread::Builder::new().spawn_scoped(scope, work) {
                next.store(end, Relaxed);
                return Err(RunError::Threads(error.to_string()));
            }
        }
        drop(sender);
        let mut early = BTreeMap::new();
        for (number, counted) in played {
            early.insert(number, counted);
            while let Some(counted) = early.remove(&tally.deals) {
                match counted {
                    Ok(counted) => tally.merge(&counted),
                    // A slow bot that was interrupted has failed, which is no fault of its own.
                    Err(Break::Failed(error)) if !job.stop.load(Relaxed) => return Err(error),
                    Err(_) => return Ok(()),
                }
                watch(tally);
            }
        }
        Ok(())
    })
}

/// Leaves no deal to take once a thread has ended, be it by a fault or by a bot's panic.
struct EndOnDrop<'a>(&'a AtomicU64, u64);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.fetch_max(self.1, Relaxed);
    }
}

struct Dealer<'a> {
    bench: &'a dyn Bench,
    player: Box<dyn Player + 'a>,
    job: AssayJob<'a>,
}

impl Dealer<'_> {
    /// One block of every arm of every card.
    fn play(&mut self, number: u64) -> Result<CardTally, Break> {
        let (Design { players, supply, is_program }, cards) =
            (self.bench.design(), self.bench.specimens());
        let mut tally = self.bench.empty_tally();
        tally.deals = 1;
        let mut ordinary = None;
        if supply == Supply::Chosen {
            ordinary = Some((self.game(number, None, &mut tally)?, self.player.taken()));
            tally.watched = players as u64;
        }
        for (place, card) in cards.iter().enumerate() {
            let [mut gifted, mut banned] = [[Seats::default(); MAX_PLAYERS]; 2];
            for seat in Seat::all(players) {
                if card.can_be_given {
                    let trial = Trial { place, arm: Arm::Gift, seat };
                    gifted[seat.index()] = self.game(number, Some(trial), &mut tally)?.winners();
                }
                let choice = Treatment { card: card.id, seat };
                let is_taken = ordinary.as_ref().is_some_and(|(_, taken)| taken.contains(&choice));
                tally.cards[place].acquired += u64::from(is_taken);
                let outcome = match ordinary {
                    // The game with the ban would be the very same.
                    Some((outcome, _)) if !is_taken && !is_program => outcome,
                    _ => {
                        self.game(number, Some(Trial { place, arm: Arm::Ban, seat }), &mut tally)?
                    }
                };
                banned[seat.index()] = outcome.winners();
            }
            tally.add_block(place, Arm::Ban, &banned[..players]);
            if card.can_be_given {
                tally.add_block(place, Arm::Gift, &gifted[..players]);
            }
        }
        Ok(tally)
    }

    fn game(
        &mut self,
        number: u64,
        trial: Option<Trial>,
        tally: &mut CardTally,
    ) -> Result<Outcome, Break> {
        let (design, cards) = (self.bench.design(), self.bench.specimens());
        let most = (1 + 2 * design.players * cards.len()) as u64;
        let block = if design.is_program { number * most + tally.games } else { number };
        // No training has seen these deals, though it had the same seed.
        let deal = Deal::new(self.job.seed, FRESH_DEALS + block);
        let played = self.player.play(deal, trial, self.job.stop).map_err(|cause| {
            let treatment =
                trial.map_or("no gift or ban".to_owned(), |Trial { place, arm, .. }| {
                    format!(
                        "a {} of {}",
                        if arm == Arm::Gift { "gift" } else { "ban" },
                        cards[place].name
                    )
                });
            Break::Failed(RunError::Assay { treatment, cause })
        });
        let outcome = played?.ok_or(Break::Stopped)?;
        tally.games += 1;
        tally.unfinished += u64::from(outcome.ending() == Ending::Unfinished);
        tally.forfeits += u64::from(matches!(outcome.ending(), Ending::Forfeit(_)));
        Ok(outcome)
    }
}
