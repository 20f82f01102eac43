//! Finds the game that the user means.

use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::{Tally, same_name, with_commas};

use super::count::parse_count;
use crate::run::plan::Point;
use crate::run::store::Checkpoint;

/// Which game to show.
#[derive(Args, Debug)]
#[group(required = true, multiple = false)]
pub struct WhichGame {
    /// The game's number in its match-up, from 1
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    game: Option<u64>,
    /// The first game that this bot lost
    #[arg(long, value_name = "BOT")]
    lost: Option<String>,
    /// The first game that was forfeited
    #[arg(long)]
    forfeit: bool,
    /// The first game that reached the limit of turns or moves
    #[arg(long)]
    unfinished: bool,
}

/// A game that was played.
pub struct Found<'a> {
    pub point: &'a Point,
    pub tally: &'a Tally,
    /// The match-up's position in its point.
    pub matchup: usize,
    pub game: u64,
}

impl WhichGame {
    /// Looks in the match-up with this `number`, or else in all.
    pub fn find<'a>(
        &self,
        checkpoint: &'a Checkpoint,
        number: Option<usize>,
    ) -> Result<Found<'a>, InputError> {
        let all = checkpoint.parts().flat_map(|(point, tally)| {
            (0..tally.matchups.len()).map(move |matchup| (point, tally, matchup))
        });
        let count = all.clone().count();
        if let Some(number) = number.filter(|number| !(1..=count).contains(number)) {
            return Err(InputError::new(format!("there is no match-up {number}"))
                .with_help(format!("matchups.csv numbers them from 1 to {count}")));
        }
        let names = checkpoint.points[0].schedule.names();
        let loser = self.lost.as_deref().map(|name| {
            let bot = names.iter().position(|known| same_name(known, name));
            bot.ok_or_else(|| InputError::unknown("bot", name, names))
        });
        let loser = loser.transpose()?;

        let candidates = all.filter(|(point, _, matchup)| {
            number.is_none_or(|number| number == point.first_matchup + matchup)
        });
        let mut found = candidates.filter_map(|(point, tally, matchup)| {
            let counts = &tally.matchups[matchup];
            let game = if let Some(loser) = loser {
                let bots = point.schedule.matchups()[matchup].bots();
                counts.members[bots.iter().position(|&bot| bot == loser)?].first_loss
            } else if self.forfeit {
                counts.members.iter().filter_map(|own| Some(own.first_forfeit.as_ref()?.game)).min()
            } else {
                self.game.or(counts.first_unfinished)
            };
            game.map(|game| Found { point, tally, matchup, game })
        });
        let played = found.clone().find(|found| found.check_played().is_ok());
        let found = played.or_else(|| found.next()).ok_or_else(|| {
            let place = number.map_or("this run".to_owned(), |number| format!("match-up {number}"));
            InputError::new(match loser {
                Some(loser) => format!("{} lost no game in {place}", names[loser]),
                None if self.forfeit => format!("no game of {place} was forfeited"),
                None => format!("no game of {place} was unfinished"),
            })
        })?;
        found.check_played().map(|()| found)
    }
}

impl Found<'_> {
    fn check_played(&self) -> Result<(), InputError> {
        let (players, start) = (self.point.schedule.players() as u64, self.point.blocks.start);
        let (first, last) = (start * players + 1, (start + self.tally.blocks) * players);
        if (first..=last).contains(&self.game) {
            return Ok(());
        }
        let help = match self.tally.blocks {
            0 => "this match-up has no games yet".to_owned(),
            _ => format!("this match-up has games {} to {}", with_commas(first), with_commas(last)),
        };
        Err(InputError::new(format!("game {} was not played", with_commas(self.game)))
            .with_help(help))
    }
}
