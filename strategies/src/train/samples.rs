//! The decisions that a line has been seen to make, and what they show.

use std::collections::BTreeMap;

use winrate_engine::internal::sorting;

use super::findings::{Calibration, Opening};
use crate::bots::learned::mind::{Notes, Offer};
use crate::bots::learned::shape::Shape;

const MOST_SPLITS: usize = 6;
const TENTHS: usize = 10;

/// One decision.
pub(super) struct Sample {
    pub(super) inputs: Vec<i16>,
    pub(super) offers: Vec<Offer>,
    /// The rows and amounts of the details of each.
    pub(super) details: Vec<Vec<(u32, f32)>>,
    /// The head of the move that was made.
    pub(super) chosen: u32,
}

/// The decisions of one game.
pub(super) fn samples(shape: &Shape, notes: &Notes) -> Vec<Sample> {
    let mut inputs = Vec::from_iter(shape.inputs.iter().map(|input| input.usual));
    let (mut swaps, mut offers) = (0, 0);
    let samples = notes.steps.iter().map(|step| {
        for &(_, row) in &notes.swaps[swaps..step.swaps] {
            let (input, value) = shape.meaning(row as usize);
            inputs[input] = value;
        }
        let offered = notes.offers[offers..step.offers].to_vec();
        (swaps, offers) = (step.swaps, step.offers);
        let starts = offered.iter().map(|offer| offer.details as usize);
        let spans = starts.clone().zip(starts.skip(1).chain([step.details]));
        let details = spans.map(|(start, end)| notes.details[start..end].to_vec()).collect();
        Sample {
            inputs: inputs.clone(),
            chosen: offered[step.chosen].head,
            offers: offered,
            details,
        }
    });
    samples.collect()
}

/// For the commonest amounts to spend in the first two turns, what is acquired most often.
pub(super) fn openings(shape: &Shape, purse: &str, games: &[Vec<Sample>]) -> Vec<Opening> {
    let Some((turn, purse)) = shape.input("turn").zip(shape.input(purse)) else {
        return Vec::new();
    };
    let acquires = |head: &u32| shape.head_at(*head as usize).topic == 0;
    let mut seen: BTreeMap<String, BTreeMap<String, u32>> = BTreeMap::new();
    for game in games {
        let [first, second] = [1, 2].map(|number| {
            let buys = game.iter().filter(|it| {
                it.inputs[turn] == number && it.offers.iter().any(|it| acquires(&it.head))
            });
            let amount =
                buys.clone().next().map_or("–".to_owned(), |it| it.inputs[purse].to_string());
            let bought = buys.map(|it| it.chosen).filter(acquires);
            let names = Vec::from_iter(bought.map(|head| &*shape.head_at(head as usize).subject));
            (amount, if names.is_empty() { "nothing".to_owned() } else { names.join(" + ") })
        });
        let of_split = seen.entry(format!("{}/{}", first.0, second.0)).or_default();
        *of_split.entry(format!("{} / {}", first.1, second.1)).or_default() += 1;
    }
    let opening = |(split, buys): (String, BTreeMap<String, u32>)| {
        let all = f64::from(buys.values().sum::<u32>());
        let (buys, count) = buys.into_iter().max_by_key(|&(_, count)| count)?;
        Some(Opening {
            split,
            share: all / games.len() as f64,
            buys,
            how_often: f64::from(count) / all,
        })
    };
    let mut openings = Vec::from_iter(seen.into_iter().filter_map(opening));
    sorting::by(&mut openings, |a, b| b.share.total_cmp(&a.share));
    openings.truncate(MOST_SPLITS);
    openings
}

/// For each tenth of the value's range, how the games went in which it was given.
pub(super) fn calibration(games: &[(Vec<f32>, f32)]) -> Vec<Calibration> {
    let mut tenths = [Calibration::default(); TENTHS];
    for (values, share) in games {
        for &value in values {
            let tenth = &mut tenths[((value * TENTHS as f32) as usize).min(TENTHS - 1)];
            tenth.decisions += 1;
            tenth.said += (f64::from(value) - tenth.said) / tenth.decisions as f64;
            tenth.won += (f64::from(*share) - tenth.won) / tenth.decisions as f64;
        }
    }
    tenths.into_iter().filter(|tenth| tenth.decisions > 0).collect()
}
