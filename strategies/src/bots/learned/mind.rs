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

/// A move whose details are being told.
pub struct Draft<'a> {
    mind: &'a mut Mind,
    network: &'a Network,
    logit: f32,
}

impl Draft<'_> {
    #[inline(always)]
    pub fn detail(&mut self, row: usize, amount: f32) {
        let (look, output) = self.mind.outputs[row];
        // Whether an amount is 0 is hard to predict, so that is asked only where it saves work.
        if look == self.mind.looks && self.mind.manner == Manner::Earnest {
            self.logit += amount * output;
        } else if amount != 0.0 {
            self.logit += amount * self.mind.note_detail(self.network, row, amount);
        }
    }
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
        let mut swaps = [(0, 0); BLOCK];
        for ((seen, now), spans) in blocks.zip(shape.spans.chunks(BLOCK)) {
            let (mut changed, mut count) = (differences(seen, now), 0);
            // A call in this loop would push the sum out of the registers.
            while changed != 0 {
                let at = transposed(changed.trailing_zeros() as usize % BLOCK);
                changed &= changed - 1;
                let (old, new) = (spans[at].row(seen[at]), spans[at].row(now[at]));
                let (leaving, coming) = (&network.terms[old].0, &network.terms[new].0);
                for unit in 0..WIDTH {
                    sum[unit] = sum[unit].wrapping_add(coming[unit]).wrapping_sub(leaving[unit]);
                }
                swaps[count % BLOCK] = (old as u32, new as u32);
                count += usize::from(old != new);
            }
            if takes_notes {
                self.notes.swaps.extend_from_slice(&swaps[..count]);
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

    /// Adds a move to the decision, with the details that `describe` tells.
    #[inline(always)]
    pub fn offer(&mut self, network: &Network, head: u32, describe: impl FnOnce(&mut Draft<'_>)) {
        let (logit, details) =
            (dot(&self.units, &network.outputs[head as usize]), self.notes.details.len() as u32);
        let mut draft = Draft { mind: self, network, logit };
        describe(&mut draft);
        let logit = draft.logit;
        self.notes.offers.push(Offer { head, details, logit, odds: 0.0 });
    }

    /// The output of a detail's row, which is worked out once in a decision.
    #[inline(never)]
    fn note_detail(&mut self, network: &Network, row: usize, amount: f32) -> f32 {
        if self.outputs[row].0 != self.looks {
            self.outputs[row] = (self.looks, dot(&self.units, &network.outputs[row]));
        }
        if self.manner != Manner::Earnest {
            self.notes.details.push((row as u32, amount));
        }
        self.outputs[row].1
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

/// A bit for each place at which two blocks differ, in [`transposed`] order, which takes no shuffling.
#[inline(always)]
fn differences(one: &[i16; BLOCK], other: &[i16; BLOCK]) -> u64 {
    let mut differs = [0; BLOCK];
    for at in 0..BLOCK {
        differs[at] = if one[at] != other[at] { 1 << (at / 8) } else { 0 };
    }
    differs.as_chunks().0.iter().fold(0, |all, &eight| all | u64::from_le_bytes(eight))
}

/// A place in a block of eight by eight, with its row and column swapped.
#[inline(always)]
fn transposed(place: usize) -> usize {
    place % 8 * 8 + place / 8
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
