//! Writes a rule that ranks places as a network does, by a weighted sum of their details.

use winrate_engine::internal::sorting;

use super::samples::Sample;
use crate::bots::learned::Ranking;
use crate::bots::learned::row::exp;
use crate::bots::learned::shape::Shape;

const STEPS: usize = 300;
const MOMENTUM: f32 = 0.9;
/// The rule's largest weight.
const TOP: f32 = 10.0;

/// The details of each place on offer, and which of them the network likes best.
type Choice = (Vec<Vec<f32>>, usize);

fn choice(shape: &Shape, (topic, rows): (&str, &[usize]), sample: &Sample) -> Option<Choice> {
    let offers = sample.offers.iter().zip(&sample.details);
    let offers = offers.filter(|it| shape.topics[shape.head_at(it.0.head as usize).topic] == topic);
    let offers = Some(Vec::from_iter(offers)).filter(|offers| offers.len() > 1)?;
    let best =
        (0..offers.len()).max_by(|&a, &b| offers[a].0.logit.total_cmp(&offers[b].0.logit))?;
    let amount = |details: &[(u32, f32)], row| {
        details.iter().filter(|it| it.0 as usize == row).map(|it| it.1).sum()
    };
    let amounts = offers.iter().map(|it| rows.iter().map(|&row| amount(it.1, row)).collect());
    Some((amounts.collect(), best))
}

/// The weights under which the best places are likeliest: a logistic regression.
fn fit(choices: &[Choice], terms: usize) -> Vec<f32> {
    let (mut weights, mut steps) = (vec![0.0; terms], vec![0.0; terms]);
    for _ in 0..STEPS {
        steps.iter_mut().for_each(|step| *step *= MOMENTUM);
        for (places, best) in choices {
            let sum = |place: &[f32]| place.iter().zip(&weights).map(|(a, b)| a * b).sum::<f32>();
            let top = sum(&places[*best]);
            let odds = Vec::from_iter(places.iter().map(|place| exp(sum(place) - top)));
            let total: f32 = odds.iter().sum();
            for (at, place) in places.iter().enumerate() {
                let surprise = (f32::from(at == *best) - odds[at] / total) / choices.len() as f32;
                steps.iter_mut().zip(place).for_each(|(step, amount)| *step += surprise * amount);
            }
        }
        weights.iter_mut().zip(&steps).for_each(|(weight, step)| *weight += step);
    }
    weights
}

/// `None` if the samples show no preference.
pub(super) fn rule(shape: &Shape, ranking: &Ranking, samples: &[Sample]) -> Option<String> {
    let Ranking { list, terms } = *ranking;
    let rows = terms.iter().map(|term| shape.outputs.get(&format!("{list}, {}", term.1)).copied());
    let rows = rows.collect::<Option<Vec<_>>>()?;
    let choices = Vec::from_iter(samples.iter().filter_map(|it| choice(shape, (list, &rows), it)));
    let weights = fit(&choices, terms.len()).into_iter().zip(terms);
    let mut weights =
        Vec::from_iter(weights.map(|(weight, &(word, _, unit))| (weight * unit, word)));
    sorting::by(&mut weights, |a, b| b.0.total_cmp(&a.0));
    let scale = TOP / Some(weights.first()?.0).filter(|&top| top > 0.0)?;
    let rounded = weights.into_iter().map(|(weight, word)| ((weight * scale).round(), word));
    let terms = rounded.filter(|it| it.0 != 0.0).map(|(weight, word)| format!("{weight} * {word}"));
    Some(format!("any by {}, random", Vec::from_iter(terms).join(" + ").replace("+ -", "- ")))
}
