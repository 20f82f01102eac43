//! What an assay counts, and the worth of each card that follows.
//!
//! Equal bots share exactly one win among the seats of a deal. So a block, which treats each seat in
//! turn, is paired with that one win, and no untreated game need be played to compare it with.

use serde::{Deserialize, Serialize};

use super::score::BlockScore;
use super::{Interval, Lead, Score};
use crate::core::assay::{Arm, Specimen};
use crate::{Seat, Seats, sorting};

/// An outlier lies this many typical distances from the line.
const OUTLYING: f64 = 2.0;
/// The median distance of normal errors, in standard deviations.
const MEDIAN_DISTANCE: f64 = 0.67449;

/// The counts of an assay.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardTally {
    /// The deals, each of which is one block of every card.
    pub deals: u64,
    /// The games that were played for them.
    pub games: u64,
    /// Those that reached a limit.
    pub unfinished: u64,
    /// Those that a bot forfeited.
    pub forfeits: u64,
    /// The untreated seats that were watched.
    pub(crate) watched: u64,
    /// Whether a gift is measured by taking the card away.
    takes_gifts_away: bool,
    pub(crate) cards: Vec<CardCounts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardCounts {
    /// How the treated seats did.
    gift: Score,
    ban: Score,
    /// The watched seats that chose it.
    pub(crate) acquired: u64,
}

/// What one card is worth.
#[derive(Clone, Copy, Debug)]
pub struct Worth<'a> {
    /// The card.
    pub card: &'a Specimen,
    /// The win rate gained by a seat that starts with it.
    pub gift: Option<Lead>,
    /// The win rate lost by a seat that may never acquire it.
    pub ban: Option<Lead>,
    /// The share of ordinary games in which a seat chooses it, where cards are chosen.
    pub acquired: Option<f64>,
    /// The cost at which the line has its gift.
    pub fair_cost: Option<f64>,
    /// Whether it is for sale, and lies far from the line beyond doubt.
    pub is_outlier: bool,
}

/// The least-squares line of gift against cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// The gift at no cost.
    pub intercept: f64,
    /// What each step of cost adds.
    pub slope: f64,
    /// Whether that is more than twice its standard error, by the cards' scatter.
    pub is_clear: bool,
}

/// What all the cards are worth.
#[derive(Clone, Debug)]
pub struct Valuation<'a> {
    /// The largest gift first.
    pub cards: Vec<Worth<'a>>,
    /// `None` unless the cards have several costs.
    pub trend: Option<Trend>,
    /// The gift of a card that wins every game.
    pub ceiling: f64,
}

/// The standard errors at which so many intervals all hold together, 95% of the time.
fn z_for(cards: usize) -> f64 {
    let (risk, mut low, mut high) = (0.05 / cards.max(1) as f64, 0.0, 10.0);
    for _ in 0..50 {
        let z = f64::midpoint(low, high);
        *if libm::erfc(z / std::f64::consts::SQRT_2) > risk { &mut low } else { &mut high } = z;
    }
    high
}

/// The games of each of so many cards that give every gift to within a point. They allow for a
/// little more than the variance of a fair coin.
pub fn games_for_a_point(cards: usize) -> u64 {
    (0.255 * libm::pow(z_for(cards) / 0.01, 2.0) / 1000.0).ceil() as u64 * 1000
}

/// One win in a block.
fn par(score: Score) -> Option<f64> {
    Some(score.moments()?.blocks / score.games() as f64)
}

/// How far the treated seats' win rate lies above par, or below it for a `loss`.
fn lead(score: Score, is_loss: bool, z: f64) -> Option<Lead> {
    let (par, moments) = (par(score)?, score.moments()?);
    let Interval { low, high } = moments.interval_at(z);
    let [mean, low, high] = match is_loss {
        true => [moments.mean, high, low].map(|rate| par - rate),
        false => [moments.mean, low, high].map(|rate| rate - par),
    };
    Some(Lead { mean, interval: Interval { low, high } })
}

impl CardTally {
    /// No games of so many cards.
    pub(crate) fn empty(cards: usize, takes_gifts_away: bool) -> CardTally {
        let cards = vec![CardCounts::default(); cards];
        CardTally { takes_gifts_away, cards, ..CardTally::default() }
    }

    /// Counts one block of an arm of the card at this place: who won as each seat was treated.
    pub(crate) fn add_block(&mut self, place: usize, arm: Arm, winners: &[Seats]) {
        let (counts, mut block) = (&mut self.cards[place], BlockScore::default());
        Seat::all(winners.len())
            .for_each(|seat| block += BlockScore::of(seat, winners[seat.index()]));
        if arm == Arm::Gift { &mut counts.gift } else { &mut counts.ban }.add_block(block);
    }

    pub(crate) fn merge(&mut self, other: &CardTally) {
        self.deals += other.deals;
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.forfeits += other.forfeits;
        self.watched += other.watched;
        for (own, other) in self.cards.iter_mut().zip(&other.cards) {
            own.gift.merge(&other.gift);
            own.ban.merge(&other.ban);
            own.acquired += other.acquired;
        }
    }

    /// Whether at most `deals` deals of these cards could have given it. One read from a file may
    /// be damaged.
    pub fn fits(&self, cards: &[Specimen], players: usize, deals: u64) -> bool {
        let fits = |(counts, card): (&CardCounts, &Specimen)| {
            counts.gift.fits(if card.can_be_given { self.deals } else { 0 }, players as u64)
                && counts.ban.fits(self.deals, players as u64)
                && counts.acquired <= self.watched
        };
        self.deals <= deals
            && self.cards.len() == cards.len()
            && self.cards.iter().zip(cards).all(fits)
            && self.watched <= self.deals * players as u64
            && self.games <= self.deals * (1 + 2 * players * cards.len()) as u64
            && self.unfinished.max(self.forfeits) <= self.games
    }

    /// What the cards that it has counted are worth. All the intervals of an arm hold together.
    pub fn valuation<'a>(&self, cards: &'a [Specimen]) -> Valuation<'a> {
        let z = z_for(cards.len());
        let worth = |(counts, card): (&CardCounts, &'a Specimen)| Worth {
            card,
            gift: lead(counts.gift, self.takes_gifts_away, z),
            ban: lead(counts.ban, true, z),
            acquired: (self.watched > 0).then(|| counts.acquired as f64 / self.watched as f64),
            fair_cost: None,
            is_outlier: false,
        };
        let par = self.cards.iter().find_map(|it| par(it.gift)).unwrap_or(0.5);
        let ceiling = if self.takes_gifts_away { par } else { 1.0 - par };
        Valuation::of(self.cards.iter().zip(cards).map(worth).collect(), ceiling)
    }
}

impl Worth<'_> {
    /// Its cost and its gift.
    pub fn place(&self) -> Option<(f64, Lead)> {
        Some((self.card.cost?.into(), self.gift?))
    }

    /// By how much it is too cheap; below 0, too dear.
    pub fn bargain(&self) -> Option<f64> {
        Some(self.fair_cost? - f64::from(self.card.cost?))
    }
}

impl Trend {
    fn through(dots: &[(f64, f64)]) -> Option<Trend> {
        let count = dots.len() as f64;
        let sum =
            |term: &dyn Fn(f64, f64) -> f64| dots.iter().map(|&(x, y)| term(x, y)).sum::<f64>();
        let (cost, gift) = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
        let spread = Some(sum(&|x, _| (x - cost) * (x - cost))).filter(|&it| it > 1e-9)?;
        let slope = sum(&|x, y| (x - cost) * (y - gift)) / spread;
        let intercept = gift - slope * cost;
        let scatter = sum(&|x, y| libm::pow(y - intercept - slope * x, 2.0)) / (count - 2.0);
        Some(Trend { intercept, slope, is_clear: slope > 2.0 * (scatter / spread).sqrt() })
    }

    /// The gift that goes with a cost.
    pub fn at(self, cost: f64) -> f64 {
        self.intercept + self.slope * cost
    }
}

impl<'a> Valuation<'a> {
    fn of(mut cards: Vec<Worth<'a>>, ceiling: f64) -> Valuation<'a> {
        let dots = Vec::from_iter(cards.iter().filter_map(Worth::place).map(|(x, y)| (x, y.mean)));
        let trend = Trend::through(&dots);
        if let Some(trend) = trend.filter(|trend| trend.slope > 0.0) {
            let mut distances = Vec::from_iter(dots.iter().map(|&(x, y)| (y - trend.at(x)).abs()));
            sorting::by(&mut distances, f64::total_cmp);
            // By the median, so that one broken card does not hide the next.
            let far = OUTLYING * distances[distances.len() / 2] / MEDIAN_DISTANCE;
            for worth in &mut cards {
                worth.fair_cost = worth.gift.map(|it| (it.mean - trend.intercept) / trend.slope);
                let Some((cost, Lead { mean, interval })) = worth.place() else { continue };
                // No card can follow the line past the ceiling.
                let due = |cost: f64| trend.at(cost).min(ceiling);
                // Costs are whole, so within half a step of the line no other cost is fairer.
                let is_sure = interval.low > due(cost + 0.5) || interval.high < due(cost - 0.5);
                worth.is_outlier =
                    worth.card.is_for_sale && is_sure && (mean - due(cost)).abs() > far;
            }
        }
        let gift = |worth: &Worth<'_>| worth.gift.map_or(f64::MIN, |it| it.mean);
        sorting::by(&mut cards, |a, b| gift(b).total_cmp(&gift(a)));
        Valuation { cards, trend, ceiling }
    }

    /// The outliers, the furthest from the line first.
    pub fn outliers(&self) -> Vec<&Worth<'a>> {
        let mut outliers = Vec::from_iter(self.cards.iter().filter(|it| it.is_outlier));
        let distance = |worth: &Worth<'_>| worth.bargain().map_or(0.0, f64::abs);
        sorting::by(&mut outliers, |a, b| distance(b).total_cmp(&distance(a)));
        outliers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn specimens(costs: impl IntoIterator<Item = u32>) -> Vec<Specimen> {
        let card = |(id, cost)| Specimen {
            id,
            name: format!("card {id}"),
            cost: Some(cost),
            can_be_given: true,
            is_for_sale: true,
            is_starter: false,
        };
        costs.into_iter().enumerate().map(card).collect()
    }

    /// Deals for two, in which a treated seat wins by each card's gift more than half the time.
    fn tally(gifts: &[f64], deals: u64, rng: &mut Rng) -> CardTally {
        let mut tally = CardTally::empty(gifts.len(), false);
        for (place, gift) in gifts.iter().enumerate() {
            for _ in 0..deals {
                let winner =
                    |seat: Seat| if rng.fraction() < 0.5 + gift { seat } else { seat.next(2) };
                let winners = Seat::all(2).map(winner).map(|seat| Seats::default().with(seat));
                tally.add_block(place, Arm::Gift, &Vec::from_iter(winners));
            }
        }
        tally
    }

    #[test]
    fn more_cards_take_more_standard_errors() {
        assert_eq!(
            [1, 10, 50].map(|cards| format!("{:.4}", z_for(cards))),
            ["1.9600", "2.8070", "3.2905"]
        );
    }

    #[test]
    fn all_the_intervals_hold_together_in_nineteen_assays_of_twenty() {
        let (cards, rng) = (specimens([1; 40]), &mut Rng::new(1));
        let holds = |it: &Worth<'_>| {
            it.gift.is_some_and(|it| it.interval.low < 0.1 && 0.1 < it.interval.high)
        };
        let held = (0..300)
            .filter(|_| tally(&[0.1; 40], 200, rng).valuation(&cards).cards.iter().all(holds));
        let held = held.count();
        assert!((278..300).contains(&held), "{held}");
    }

    #[test]
    fn a_card_far_from_the_line_is_an_outlier_until_it_has_its_fair_cost() {
        let mut costs = Vec::from_iter((0..24).map(|card| 1 + card % 8));
        let mut gifts = Vec::from_iter(costs.iter().map(|&cost| 0.04 * f64::from(cost) - 0.05));
        gifts[1] = 0.23;
        let tally = tally(&gifts, 10_000, &mut Rng::new(1));
        let cards = specimens(costs.clone());
        let valuation = tally.valuation(&cards);
        let [outlier] = valuation.outliers()[..] else { panic!("{valuation:?}") };
        assert_eq!((outlier.card.id, outlier.fair_cost.unwrap().round()), (1, 7.0));
        costs[1] = 7;
        assert!(tally.valuation(&specimens(costs)).outliers().is_empty());
    }

    #[test]
    fn a_card_that_wins_nearly_every_game_is_never_too_dear() {
        let costs = Vec::from_iter((0..40).map(|card| if card == 0 { 12 } else { 1 + card % 8 }));
        let gift =
            |(card, &cost): (usize, &u32)| 0.055 * f64::from(cost) + 0.01 * (card % 3) as f64;
        let gifts = Vec::from_iter(costs.iter().enumerate().map(gift).map(|gift| gift.min(0.49)));
        let (tally, cards) = (tally(&gifts, 5000, &mut Rng::new(1)), specimens(costs));
        let valuation = tally.valuation(&cards);
        assert!(valuation.cards[0].bargain() < Some(-2.0) && valuation.outliers().is_empty());
    }

    #[test]
    fn no_cost_is_fair_unless_dearer_cards_are_worth_more() {
        let tally = tally(&[0.3, 0.2, 0.1], 1000, &mut Rng::new(1));
        for costs in [[1, 2, 3], [2, 2, 2]] {
            assert!(
                tally.valuation(&specimens(costs)).cards.iter().all(|it| it.fair_cost.is_none())
            );
        }
    }
}
