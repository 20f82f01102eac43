//! Everything that a run counts. Tallies hold integers and merge by addition, so results are the
//! same however the deals were split up.

use serde::{Deserialize, Serialize};

use super::score::BlockScore;
use super::{
    Contrast, GameRecord, GoalTally, MAX_GAMES, Matchup, Schedule, Score, Transcripts, WIN,
};
use crate::{BySeat, Ending, Seat};

/// Blocks fall into this many groups by their number. Leaving out each in turn gives the intervals.
pub const GROUPS: usize = 31;

/// The counts of some deals, each played in all match-ups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The deals played.
    pub blocks: u64,
    /// For each bot. Match-ups share deals, so a block here is one deal over all of them.
    pub bots: Vec<Score>,
    /// For each seat, whoever sat there, over all match-ups.
    pub seats: Vec<Score>,
    /// For each match-up.
    pub matchups: Vec<MatchupTally>,
    /// In a comparison, the first bot against the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contrast: Option<Contrast>,
    /// When the bots met the run's goals.
    #[serde(default, skip_serializing_if = "GoalTally::is_empty")]
    pub goals: GoalTally,
}

/// The counts of one match-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchupTally {
    /// For each member.
    pub members: Vec<BotTally>,
    /// The turns of all games.
    pub turns: u64,
    /// The games that each of the game's own endings ended.
    pub endings: Vec<u64>,
    /// The games that reached a limit.
    pub unfinished: u64,
    /// The number of the first of those.
    pub first_unfinished: Option<u64>,
    /// The moves of a few games, if a bot cannot be asked again.
    #[serde(default, skip_serializing_if = "Transcripts::is_empty")]
    pub transcripts: Transcripts,
}

/// The counts of one bot in one match-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotTally {
    /// Over all seats.
    pub score: Score,
    /// In each seat.
    pub seats: Vec<Score>,
    /// Its score in each group of blocks, for the intervals of ratings.
    pub groups: [u64; GROUPS],
    /// The number of the first game that it lost.
    pub first_loss: Option<u64>,
    /// The games that it forfeited.
    pub forfeits: u64,
    /// The first of those.
    pub first_forfeit: Option<Forfeit>,
}

/// A forfeited game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Forfeit {
    /// Its number in the match-up.
    pub game: u64,
    /// What the bot did.
    pub cause: String,
}

impl Tally {
    /// No games yet of `schedule`, in a game with this many `endings`.
    pub fn empty(schedule: &Schedule, endings: usize) -> Tally {
        let seats = vec![Score::default(); schedule.players()];
        let member = BotTally {
            score: Score::default(),
            seats: seats.clone(),
            groups: [0; GROUPS],
            first_loss: None,
            forfeits: 0,
            first_forfeit: None,
        };
        let matchups = schedule.matchups().iter().map(|matchup| MatchupTally {
            members: vec![member.clone(); matchup.bots().len()],
            turns: 0,
            endings: vec![0; endings],
            unfinished: 0,
            first_unfinished: None,
            transcripts: Transcripts::default(),
        });
        let bots = vec![Score::default(); schedule.names().len()];
        let contrast = schedule.is_comparison().then(Contrast::default);
        Tally {
            blocks: 0,
            bots,
            matchups: matchups.collect(),
            seats,
            contrast,
            goals: GoalTally::default(),
        }
    }

    /// Adds the counts of other deals of the same schedule.
    pub fn merge(&mut self, other: &Tally) {
        self.blocks += other.blocks;
        self.goals.merge(&other.goals);
        merge_scores(&mut self.bots, &other.bots);
        merge_scores(&mut self.seats, &other.seats);
        for (matchup, other) in self.matchups.iter_mut().zip(&other.matchups) {
            matchup.merge(other);
        }
        if let (Some(contrast), Some(other)) = (&mut self.contrast, &other.contrast) {
            contrast.merge(other);
        }
    }

    /// The games that reached a limit.
    pub fn unfinished(&self) -> u64 {
        self.matchups.iter().map(|matchup| matchup.unfinished).sum()
    }

    /// The games that were forfeited.
    pub fn forfeits(&self) -> u64 {
        self.matchups.iter().flat_map(|matchup| &matchup.members).map(|bot| bot.forfeits).sum()
    }

    /// Whether playing `schedule` could have given this tally. One read from a file may be damaged.
    pub fn fits(&self, schedule: &Schedule, endings: usize) -> bool {
        let (blocks, players) = (self.blocks, schedule.players() as u64);
        let mut games_of_bots = vec![0; schedule.names().len()];
        for matchup in schedule.matchups() {
            matchup.entries().iter().for_each(|&e| games_of_bots[matchup.bots()[e]] += players);
        }
        blocks <= MAX_GAMES / schedule.games_per_deal()
            && scores_fit(&self.bots, blocks, &games_of_bots)
            && scores_fit(&self.seats, blocks, &vec![schedule.games_per_deal(); players as usize])
            && self.contrast.is_some() == schedule.is_comparison()
            && self
                .contrast
                .is_none_or(|contrast| contrast.fits(blocks, full_contrast(schedule).into()))
            && self.goals.fits(&self.bots)
            && self.matchups.len() == schedule.matchups().len()
            && (self.matchups.iter().zip(schedule.matchups()))
                .all(|(tally, matchup)| tally.fits(matchup, schedule.is_seated(), blocks, endings))
    }
}

/// The most that a compared bot can score in one deal, at the tables where it takes one seat.
fn full_contrast(schedule: &Schedule) -> u32 {
    let is_alone = |matchup: &&Matchup| matchup.bots()[0] == 0 && matchup.copies(0) == 1;
    (schedule.matchups().iter().filter(is_alone).count() * schedule.players()) as u32 * WIN
}

fn merge_scores(scores: &mut [Score], others: &[Score]) {
    scores.iter_mut().zip(others).for_each(|(score, other)| score.merge(other));
}

fn scores_fit(scores: &[Score], blocks: u64, games_per_block: &[u64]) -> bool {
    scores.len() == games_per_block.len()
        && scores.iter().zip(games_per_block).all(|(score, &games)| score.fits(blocks, games))
}

fn keep_first<T: Ord>(first: &mut Option<T>, other: Option<T>) {
    *first = first.take().into_iter().chain(other).min();
}

impl MatchupTally {
    fn merge(&mut self, other: &MatchupTally) {
        self.turns += other.turns;
        self.endings.iter_mut().zip(&other.endings).for_each(|(count, other)| *count += other);
        self.unfinished += other.unfinished;
        keep_first(&mut self.first_unfinished, other.first_unfinished);
        self.transcripts.merge(&other.transcripts);
        for (member, other) in self.members.iter_mut().zip(&other.members) {
            member.score.merge(&other.score);
            merge_scores(&mut member.seats, &other.seats);
            member.groups.iter_mut().zip(other.groups).for_each(|(sum, other)| *sum += other);
            keep_first(&mut member.first_loss, other.first_loss);
            member.forfeits += other.forfeits;
            keep_first(&mut member.first_forfeit, other.first_forfeit.clone());
        }
    }

    fn fits(&self, matchup: &Matchup, is_seated: bool, blocks: u64, endings: usize) -> bool {
        let players = matchup.entries().len();
        let forfeits = self.members.iter().map(|member| &member.forfeits);
        let ended = self.endings.iter().chain([&self.unfinished]).chain(forfeits);
        let games = u128::from(blocks) * players as u128;
        ended.map(|&games| u128::from(games)).sum::<u128>() == games
            && u128::from(self.turns) <= games * u128::from(u32::MAX)
            && self.endings.len() == endings
            && self.members.len() == matchup.bots().len()
            && self.members.iter().enumerate().all(|(member, tally)| {
                let copies = matchup.copies(member) as u64;
                let in_seat = |&entry: &usize| match is_seated {
                    true => u64::from(entry == member) * players as u64,
                    false => copies,
                };
                tally.score.fits(blocks, copies * players as u64)
                    && tally.groups.map(u128::from).iter().sum::<u128>() == tally.score.sum().into()
                    && scores_fit(
                        &tally.seats,
                        blocks,
                        &Vec::from_iter(matchup.entries().iter().map(in_seat)),
                    )
            })
    }
}

/// Counts games into a tally, a deal at a time.
pub(crate) struct Scorer {
    pub(crate) tally: Tally,
    players: usize,
    /// The block in progress: for each member, its score in each seat.
    block: [BySeat<BlockScore>; crate::core::seat::MAX_PLAYERS],
    /// The deal in progress, over all match-ups.
    deal_by_bot: Vec<BlockScore>,
    deal_by_seat: BySeat<BlockScore>,
    /// In a comparison, what each of the two has scored in it where it took one seat, and the most that it can.
    deal_alone: [u32; 2],
    full_contrast: u32,
}

impl Scorer {
    pub(crate) fn new(schedule: &Schedule, endings: usize) -> Scorer {
        Scorer {
            tally: Tally::empty(schedule, endings),
            players: schedule.players(),
            block: Default::default(),
            deal_by_bot: vec![BlockScore::default(); schedule.names().len()],
            deal_by_seat: BySeat::default(),
            deal_alone: [0; 2],
            full_contrast: if schedule.is_comparison() { full_contrast(schedule) } else { 0 },
        }
    }

    #[inline]
    pub(crate) fn count_game(&mut self, record: &GameRecord) {
        let (tally, winners) = (&mut self.tally.matchups[record.matchup], record.outcome.winners());
        for seat in Seat::all(self.players) {
            self.block[record.member(seat)][seat] += BlockScore::of(seat, winners);
            let first_loss = &mut tally.members[record.member(seat)].first_loss;
            if first_loss.is_none() && !winners.contains(seat) {
                *first_loss = Some(record.game);
            }
        }
        tally.turns += u64::from(record.turns);
        match record.outcome.ending() {
            Ending::ByRule(rule) => tally.endings[usize::from(rule)] += 1,
            Ending::Unfinished => {
                tally.unfinished += 1;
                tally.first_unfinished.get_or_insert(record.game);
            }
            Ending::Forfeit(seat) => {
                let member = &mut tally.members[record.member(seat)];
                member.forfeits += 1;
                member.first_forfeit.get_or_insert_with(|| Forfeit {
                    game: record.game,
                    cause: record.forfeit.as_deref().unwrap_or_default().to_owned(),
                });
            }
        }
    }

    #[inline]
    pub(crate) fn close_block(&mut self, block: u64, index: usize, matchup: &Matchup) {
        let members = self.tally.matchups[index].members.iter_mut();
        for (place, ((member, by_seat), &bot)) in
            members.zip(&mut self.block).zip(matchup.bots()).enumerate()
        {
            let mut total = BlockScore::default();
            for (seat, score) in Seat::all(self.players).zip(&mut member.seats) {
                let in_seat = std::mem::take(&mut by_seat[seat]);
                score.add_block(in_seat);
                self.deal_by_seat[seat] += in_seat;
                total += in_seat;
            }
            member.score.add_block(total);
            member.groups[(block % GROUPS as u64) as usize] += u64::from(total.sum);
            self.deal_by_bot[bot] += total;
            if self.tally.contrast.is_some() && bot < 2 && matchup.copies(place) == 1 {
                self.deal_alone[bot] += total.sum;
            }
        }
    }

    #[inline]
    pub(crate) fn close_deal(&mut self) {
        self.tally.blocks += 1;
        if let Some(contrast) = &mut self.tally.contrast {
            let [first, second] = std::mem::take(&mut self.deal_alone);
            contrast.add_deal(first, second, self.full_contrast);
        }
        for (score, deal) in self.tally.bots.iter_mut().zip(&mut self.deal_by_bot) {
            score.add_block(std::mem::take(deal));
        }
        for (seat, score) in Seat::all(self.players).zip(&mut self.tally.seats) {
            score.add_block(std::mem::take(&mut self.deal_by_seat[seat]));
        }
    }
}
