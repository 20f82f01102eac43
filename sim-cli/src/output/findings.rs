//! A run's counts, read as answers.

use winrate_engine::internal::{Rating, ResultsExt, ratings};
use winrate_engine::{Results, Score, Seat};
use winrate_strategies::internal::BotSpec;

use super::numbers::{Estimate, fixed};
use crate::run::plan::Point;
use crate::run::store::{Checkpoint, Uptake};

/// What a run has found so far.
#[derive(Debug)]
pub struct Findings<'a> {
    /// The run.
    pub checkpoint: &'a Checkpoint,
    /// For each of its points.
    pub points: Vec<Finding<'a>>,
}

/// What one point has found.
#[derive(Debug)]
pub struct Finding<'a> {
    /// The point.
    pub point: &'a Point,
    /// Its counts.
    pub results: Results,
    /// How its bots took to the cards of the user's, if that was watched.
    pub uptake: Option<&'a Uptake>,
    ratings: Option<Vec<Rating>>,
}

impl<'a> Findings<'a> {
    /// Rates the bots of every point.
    pub fn of(checkpoint: &'a Checkpoint) -> Findings<'a> {
        let points = checkpoint.parts().enumerate().map(|(at, (point, tally))| Finding {
            point,
            uptake: checkpoint.uptake.get(at),
            results: Results::new(point.schedule.clone(), tally.clone()),
            ratings: ratings(&point.schedule, tally),
        });
        Findings { checkpoint, points: points.collect() }
    }

    /// The cards that a sweep varies, where it was seen how often they are acquired.
    pub fn varied_cards(&self) -> Vec<&'a str> {
        let mut cards = Vec::new();
        for (name, _) in self.checkpoint.uptake.iter().flat_map(|it| &it.varied) {
            cards.extend((!cards.contains(&&**name)).then_some(&**name));
        }
        cards
    }

    /// Whether every seat has the same bot, so that no bot's win rate can tell anything.
    pub fn has_equal_bots(&self) -> bool {
        self.points.iter().all(|finding| {
            let experiment = &finding.point.experiment;
            let mut specs = experiment.specs().map(BotSpec::nameless);
            let first = specs.next();
            specs.all(|spec| Some(spec) == first) && !experiment.is_seated
        })
    }

    /// The games that were forfeited.
    pub fn forfeits(&self) -> u64 {
        self.points.iter().map(|finding| finding.results.forfeits()).sum()
    }

    /// The games that reached a limit.
    pub fn unfinished(&self) -> u64 {
        self.points.iter().map(|finding| finding.results.unfinished()).sum()
    }
}

impl Finding<'_> {
    /// A comparison stops when its figures look clear, which an ordinary interval does not survive.
    fn stops_itself(&self) -> bool {
        self.point.schedule.is_comparison()
    }

    /// One of its scores, with an interval that holds for the way in which the run stopped.
    pub fn estimate(&self, score: Score) -> Option<Estimate> {
        let interval =
            if self.stops_itself() { score.interval_at_any_stop() } else { score.interval() };
        Some(Estimate { rate: score.win_rate()?, interval: interval? })
    }

    /// The turns of all players together in its average game.
    pub fn mean_turns(&self) -> Option<f64> {
        let tally = self.results.tally();
        let games = tally.blocks * self.point.schedule.games_per_deal();
        (games > 0)
            .then(|| tally.matchups.iter().map(|it| it.turns as f64).sum::<f64>() / games as f64)
    }

    /// The copies of a varied card that a bot, or else the average one, acquires in a game.
    pub fn acquired(&self, card: &str, bot: Option<usize>) -> Option<f64> {
        self.uptake?.mean(card, bot)
    }

    /// The rating of the bot at this position.
    pub fn rating(&self, bot: usize) -> Option<Rating> {
        Some(self.ratings.as_ref()?[bot])
    }

    /// Each seat, and how it did whoever sat there.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, Score)> {
        Seat::all(self.point.schedule.players()).map(|seat| (seat, self.results.of_seat(seat)))
    }

    /// The win rate of a bot or a seat that is neither better nor worse than the others.
    pub fn par(&self) -> f64 {
        1.0 / self.point.schedule.players() as f64
    }

    /// A bot's name, marked if it is one of the field.
    pub fn marked_name(&self, bot: usize) -> String {
        let schedule = &self.point.schedule;
        format!(
            "{}{}",
            schedule.names()[bot],
            if schedule.is_in_field(bot) { " (field)" } else { "" }
        )
    }

    /// Where a bot sits if the seats do not rotate, as in `2, 3`.
    pub fn seats_in_words(&self, bot: usize) -> String {
        let mut tables = self.point.schedule.matchups().iter();
        let Some(table) = tables.find(|it| it.bots().contains(&bot)) else { return String::new() };
        let own = (1..).zip(table.entries()).filter(|&(_, &member)| table.bots()[member] == bot);
        Vec::from_iter(own.map(|(seat, _): (usize, _)| seat.to_string())).join(", ")
    }

    /// A bot's rating, as in `86 ±3`.
    pub fn rating_in_words(&self, bot: usize) -> String {
        let Some(Rating { elo, interval }) = self.rating(bot) else { return String::new() };
        let elo_in_words = fixed(elo, 0);
        match interval {
            Some(interval) => {
                format!("{elo_in_words} ±{}", (interval.high - elo).max(elo - interval.low).ceil())
            }
            None => elo_in_words,
        }
    }
}
