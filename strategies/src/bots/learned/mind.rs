//! One seat's use of a network. Few inputs change from one decision to the next, so the hidden layer
//! is kept up to date by swapping their rows.

use std::sync::Arc;

use winrate_engine::Rng;

use super::network::{GRAIN, Network, Term};
use super::row::{Row, WIDTH, ZEROS, dot, exp, sigmoid};
use super::shape::{BIAS, Shape, VALUE};

/// The most moves of one decision.
const MOST_OFFERS: usize = 512;
/// So many inputs are compared at once.
const BLOCK: usize = 64;

/// How a mind plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// It makes the likeliest move.
    Earnest,
    /// So too, and it takes notes.
    Watched,
    /// It draws a move by the odds, and takes notes.
    Curious,
}

/// One move of a decision.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub head: u32,
    /// Where its details start in the notes.
    pub details: u32,
    /// Once a curious mind has picked, the logarithm of `odds`.
    pub logit: f32,
    pub odds: f32,
}

/// One decision, with the ends of its part of the notes.
#[derive(Clone, Debug)]
pub struct Step {
    pub units: Row,
    pub value: f32,
    pub chosen: usize,
    pub swaps: usize,
    pub offers: usize,
    pub details: usize,
}

/// What a mind has seen and done in one game.
#[derive(Debug, Default)]
pub struct Notes {
    pub steps: Vec<Step>,
    /// Each row that left the sum, with the one that took its place.
    pub swaps: Vec<(u32, u32)>,
    pub offers: Vec<Offer>,
    /// Each detail's row and amount.
    pub details: Vec<(u32, f32)>,
}

/// Picks a move in a mind's place, from its inputs and offers, or leaves that to it.
pub type Guide = Arc<dyn Fn(&[i16], &[Offer]) -> Option<usize> + Send + Sync>;

pub struct Mind {
    manner: Manner,
    /// The heads that it must do without.
    pub bans: Vec<u32>,
    pub guide: Option<Guide>,
    pub notes: Notes,
    /// The inputs at the start, those that `sum` is of, and those of the position now.
    usual: Vec<i16>,
    seen: Vec<i16>,
    now: Vec<i16>,
    sum: Term,
    units: Row,
    /// Where this decision's offers start.
    first_offer: usize,
    /// The output of each row that has been asked for, with the number of the look that it is of.
    outputs: Vec<(u64, f32)>,
    looks: u64,
}

impl Mind {
    pub fn new(shape: &Shape) -> Mind {
        let mut usual: Vec<i16> = shape.inputs.iter().map(|input| input.usual).collect();
        usual.resize(usual.len().next_multiple_of(BLOCK), 0);
        Mind {
            manner: Manner::Earnest,
            bans: Vec::new(),
            guide: None,
            notes: Notes { offers: Vec::with_capacity(MOST_OFFERS), ..Notes::default() },
            seen: usual.clone(),
            now: usual.clone(),
            usual,
            sum: Term::of(&ZEROS),
            units: ZEROS,
            first_offer: 0,
            outputs: vec![(0, 0.0); shape.rows],
            looks: 0,
        }
    }

    /// Forgets the last game.
    pub fn begin(&mut self, network: &Network, manner: Manner) {
        self.seen.copy_from_slice(&self.usual);
        (self.manner, self.sum) = (manner, network.terms[BIAS]);
        self.notes.steps.clear();
        self.notes.swaps.clear();
        self.notes.offers.clear();
        self.notes.details.clear();
    }

    /// Zeros, for an encoder to write over.
    #[inline]
    pub fn blank_inputs(&mut self) -> &mut [i16] {
        self.now.fill(0);
        &mut self.now
    }

    /// Takes in the inputs, and begins a decision.
    pub fn look(&mut self, shape: &Shape, network: &Network) {
        let (mut sum, takes_notes) = (self.sum.0, self.manner != Manner::Earnest);
        let blocks = self.seen.as_chunks::<BLOCK>().0.iter().zip(self.now.as_chunks::<BLOCK>().0);
        for ((seen, now), spans) in blocks.zip(shape.spans.chunks(BLOCK)) {
            let mut changed = differences(seen, now);
            while changed != 0 {
                let at = changed.trailing_zeros() as usize % BLOCK;
                changed &= changed - 1;
                let (old, new) = (spans[at].row(seen[at]), spans[at].row(now[at]));
                let (leaving, coming) = (&network.terms[old].0, &network.terms[new].0);
                for unit in 0..WIDTH {
                    sum[unit] = sum[unit].wrapping_add(coming[unit]).wrapping_sub(leaving[unit]);
                }
                if takes_notes && old != new {
                    self.notes.swaps.push((old as u32, new as u32));
                }
            }
        }
        std::mem::swap(&mut self.seen, &mut self.now);
        self.sum = Term(sum);
        for (unit, sum) in self.units.iter_mut().zip(&self.sum.0) {
            *unit = f32::from(*sum.max(&0)) * GRAIN.recip();
        }
        // A unit that is always 1 gives each output a bias.
        self.units[0] = 1.0;
        if !takes_notes {
            self.notes.offers.clear();
        }
        (self.first_offer, self.looks) = (self.notes.offers.len(), self.looks + 1);
    }

    pub fn value(&self, network: &Network) -> f32 {
        sigmoid(dot(&self.units, &network.outputs[VALUE]))
    }

    /// Adds a move to the decision.
    pub fn offer(&mut self, network: &Network, head: u32) {
        let (logit, details) =
            (dot(&self.units, &network.outputs[head as usize]), self.notes.details.len());
        self.notes.offers.push(Offer { head, details: details as u32, logit, odds: 0.0 });
    }

    /// Adds a detail to the last move.
    #[inline(never)]
    pub fn detail(&mut self, network: &Network, row: usize, amount: f32) {
        let Some(offer) = self.notes.offers.last_mut().filter(|_| amount != 0.0) else { return };
        if self.outputs[row].0 != self.looks {
            self.outputs[row] = (self.looks, dot(&self.units, &network.outputs[row]));
        }
        offer.logit += amount * self.outputs[row].1;
        if self.manner != Manner::Earnest {
            self.notes.details.push((row as u32, amount));
        }
    }

    /// The place of the move to make among those of the decision.
    pub fn pick(&mut self, network: &Network, rng: &mut Rng) -> usize {
        let offers = &mut self.notes.offers[self.first_offer..];
        let (mut chosen, mut top) = (0, f32::MIN);
        for (at, offer) in offers.iter().enumerate() {
            (chosen, top) = if offer.logit > top { (at, offer.logit) } else { (chosen, top) };
        }
        if self.manner == Manner::Curious {
            chosen = draw(offers, top, rng).unwrap_or(chosen);
        } else if let Some(guide) = &self.guide {
            chosen = guide(&self.seen, offers).unwrap_or(chosen);
        }
        if self.manner != Manner::Earnest {
            let (value, Notes { steps, swaps, offers, details }) =
                (self.value(network), &mut self.notes);
            let (swaps, offers, details) = (swaps.len(), offers.len(), details.len());
            steps.push(Step { units: self.units, value, chosen, swaps, offers, details });
        }
        chosen
    }
}

/// A bit for each place at which two blocks differ, found without a branch.
#[inline(always)]
fn differences(one: &[i16; BLOCK], other: &[i16; BLOCK]) -> u64 {
    /// Multiplying by this gathers the last bits of eight bytes in the highest.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut differs = [0; BLOCK];
    (0..BLOCK).for_each(|at| differs[at] = u8::from(one[at] != other[at]));
    let eights = differs.as_chunks().0.iter().rev();
    eights.fold(0, |all, &eight| all << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}

/// Works out the odds, and draws by them. Rounding may leave nothing drawn.
fn draw(offers: &mut [Offer], top: f32, rng: &mut Rng) -> Option<usize> {
    let mut total = 0.0;
    for offer in offers.iter_mut() {
        offer.odds = exp(offer.logit - top);
        total += offer.odds;
    }
    let (mut dice, log_total) = (rng.fraction() as f32, top + libm::logf(total));
    for offer in offers.iter_mut() {
        (offer.odds, offer.logit) = (offer.odds / total, offer.logit - log_total);
    }
    offers.iter().position(|offer| {
        dice -= offer.odds;
        dice < 0.0
    })
}
