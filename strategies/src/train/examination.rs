//! Measures what a league has found, on deals that it never saw.

use std::ops::Range;

use winrate_engine::internal::{FRESH_DEALS, Playable, Sample as Watched, Schedule, sorting};
use winrate_engine::{RunError, Score, Source};

use super::findings::{Findings, Plan};
use super::imitation::List;
use super::league::League;
use super::ranking;
use super::round::Hall;
use super::samples::{Sample, calibration, openings, samples};
use super::schedule::{Bout, Opponent};
use super::trainer::{Trainer, WATCHED};
use crate::bots::learned::mind::{Guide, Notes};
use crate::hints::Sketch;
use crate::spec::BotSpec;
use crate::tune::{Made, Maker, Setback, Venue};

/// The lengths of the lists that are tried as an imitation.
const LIST_SIZES: [usize; 8] = [8, 10, 12, 14, 16, 18, 18, 18];
/// What a longer list must add to the win rate.
const PRICE_OF_LENGTH: f64 = 0.01;
const TURNS_SHOWN: usize = 20;
/// The other plans play this many times fewer games than the leader.
const LESSER: u64 = 5;

/// Plays tournaments between files.
struct Jury<'a, 'b> {
    trainer: &'a Trainer,
    maker: &'a dyn Maker,
    venue: &'a mut Venue<'b>,
    unfinished: u64,
}

impl Jury<'_, '_> {
    fn make(&self, plan: &Plan) -> Result<Made, Setback> {
        let spec = self.maker.spec(&Source::new(&plan.file, &plan.text))?;
        Ok(self.maker.make(&BotSpec { entry: self.trainer.pedigree.entry.clone(), ..spec })?)
    }

    /// One bot against copies of another.
    fn meeting(&self, pair: [&Made; 2]) -> Result<Box<dyn Playable>, Setback> {
        let experiment = &self.trainer.training.experiment;
        let schedule = Schedule::new(experiment.players, &["#1"], &["#2"])?;
        Ok(self.maker.tournament(schedule, &pair.map(Made::clone), experiment.seed)?)
    }

    fn score(&mut self, pair: [&Made; 2], first: u64, games: u64) -> Result<Score, Setback> {
        let blocks = games.div_ceil(self.trainer.training.experiment.players as u64);
        let tally = self.venue.play(&*self.meeting(pair)?, first..first + blocks)?;
        self.unfinished += tally.unfinished() * u64::from(first >= FRESH_DEALS);
        Ok(tally.bots[0])
    }

    fn acquired(&self, pair: [&Made; 2], games: u64) -> Result<Vec<(String, Vec<f64>)>, Setback> {
        let watched =
            Watched { blocks: FRESH_DEALS..FRESH_DEALS + games.div_ceil(2), matchups: vec![0] };
        let profile = self.meeting(pair)?.profile(&watched, self.venue.stop)?;
        let bot = &profile.ok_or(Setback::Stopped)?.bots[0];
        let mut all = Vec::new();
        for (name, acquired) in &bot.acquired {
            let mut means = vec![0.0; TURNS_SHOWN + 1];
            for (&turn, &copies) in &acquired.by_turn {
                means[turn.min(TURNS_SHOWN)] += copies as f64 / bot.games as f64;
            }
            all.push((name.clone(), means));
        }
        sorting::by(&mut all, |a, b| b.1.iter().sum::<f64>().total_cmp(&a.1.iter().sum()));
        Ok(all)
    }

    /// The win rate of some lists against the field, on deals that no figure comes from.
    fn rate(&mut self, lists: &[Sketch], field: &[Made], games: u64) -> Result<f64, Setback> {
        let (made, mut rate) = (self.make(&self.trainer.imitation(lists, ""))?, 0.0);
        for rival in field {
            rate += self.score([&made, rival], 0, games)?.win_rate().unwrap_or_default();
        }
        Ok(rate / field.len() as f64)
    }

    /// The strongest of some ever longer imitations, without the lists that do it harm.
    fn strongest(
        &mut self,
        imitations: &[Vec<Sketch>],
        field: &[Made],
        games: u64,
    ) -> Result<Vec<Sketch>, Setback> {
        let mut best = (f64::MIN, Vec::new());
        let mut try_out = |best: &mut (f64, Vec<Sketch>), lists: Vec<Sketch>| {
            let rate = self.rate(&lists, field, games)?;
            if rate > best.0 + PRICE_OF_LENGTH {
                *best = (rate, lists);
            }
            Ok::<_, Setback>(())
        };
        for lists in imitations {
            try_out(&mut best, lists.clone())?;
        }
        for place in (0..best.1.len()).rev() {
            // The default list may know what to do where these rules have run out.
            let mut backed = best.1.clone();
            backed[place].rules.push("...".to_owned());
            try_out(&mut best, backed)?;
            let mut fewer = best.1.clone();
            fewer.remove(place);
            if !fewer.is_empty() {
                try_out(&mut best, fewer)?;
            }
        }
        Ok(best.1)
    }
}

impl Trainer {
    fn watched_games(&self, one_in: u64, most: u64) -> Range<u64> {
        let games = self.some_games(one_in, most);
        games.start + WATCHED..games.end + WATCHED
    }

    /// A line's decisions in games against itself, and as many against the field. Each `round` has
    /// deals of its own.
    fn decisions(
        &self,
        (league, hall): (&League, &Hall<'_>),
        line: usize,
        guide: Option<&Guide>,
        round: u64,
    ) -> Result<Vec<Vec<Sample>>, RunError> {
        let (games, field) = (
            self.watched_games(2000, if round == 0 { 200 } else { 60 }),
            self.training.experiment.field.len(),
        );
        let (count, mut all) = (games.end - games.start, Vec::new());
        let rivals = (0..field).map(|at| (Opponent::Rival(at), count.div_ceil(field as u64)));
        for (opponent, count) in rivals.chain([(Opponent::Line(line), count)]) {
            let first = games.start + (round << 32) + all.len() as u64;
            let bout = (Bout { line, opponent, is_steered: false }, guide);
            all.extend(hall.watch(league, bout, first..first + count, |notes, _| {
                samples(hall.shape, notes)
            })?);
        }
        Ok(all)
    }

    /// Ever longer lists that imitate a line. A list gets into positions that the network avoids, and
    /// is lost there. So each one plays, and the next learns what the network would have done.
    fn imitations(
        &self,
        place: (&League, &Hall<'_>),
        line: usize,
    ) -> Result<Vec<Vec<Sketch>>, RunError> {
        let (shape, phrasebook) = (self.gym.shape(), &self.course.phrasebook);
        let (mut samples, mut rankings, mut all) = (Vec::new(), Vec::new(), Vec::new());
        let lists = phrasebook.lists.iter().map(|phrase| List::new(shape, phrasebook, phrase));
        let mut lists = Vec::from_iter(lists);
        let sketch = |decision, rules| Sketch { decision, rules, is_plain: false };
        for (size, round) in LIST_SIZES.into_iter().zip(0..) {
            let guide = (round > 0).then(|| lists[0].guide());
            samples
                .extend(self.decisions(place, line, guide.as_ref(), round)?.into_iter().flatten());
            for ranking in phrasebook.rankings.iter().filter(|_| round == 0) {
                let rule = ranking::rule(shape, ranking, &samples);
                rankings.extend(rule.map(|rule| sketch(ranking.list, vec![rule])));
            }
            let mut sketches = Vec::new();
            for (place, list) in lists.iter_mut().enumerate() {
                list.fit(&samples, if place == 0 { size } else { size / 3 });
                sketches.extend(
                    Some(sketch(list.name, list.texts()))
                        .filter(|it| place == 0 || !it.rules.is_empty()),
                );
            }
            all.push([sketches, rankings.clone()].concat());
        }
        Ok(all)
    }

    /// `entry` is the line that says what it brings to the table.
    fn imitation(&self, lists: &[Sketch], entry: &str) -> Plan {
        let (game, preface) = (&self.pedigree.game, self.course.phrasebook.preface);
        let mut text = format!(
            "# Imitates bot.json, as well as a few rules can.\ngame = \"{game}\"\n{entry}{preface}\n[rules]\n"
        );
        for Sketch { decision, rules, .. } in lists {
            let line = |rule: &String| format!("  {},\n", toml_edit::Value::from(rule));
            text += &format!("{decision} = [\n{}]\n", rules.iter().map(line).collect::<String>());
        }
        Plan::new(Plan::FILES[4], text)
    }

    /// Lists of several lengths that imitate each line of a league that has spent its budget.
    pub(crate) fn sketches(
        &self,
        league: &League,
        threads: usize,
    ) -> Result<Vec<Vec<Sketch>>, RunError> {
        let ((pool, hall), mut all) = (self.in_hall(league, threads)?, Vec::new());
        for line in league.ranked() {
            all.extend(
                pool.install(|| self.imitations((league, &hall), line))?
                    .into_iter()
                    .rev()
                    .step_by(2)
                    .take(3),
            );
        }
        Ok(all)
    }

    /// The text of the `bot.json` of each line, from the best down.
    pub fn files(&self, league: &League) -> Result<Vec<String>, RunError> {
        let (_, hall) = self.in_hall(league, 1)?;
        let text = |line| {
            let mut file = self.file(league, &hall, line);
            file.pedigree.command.clone_from(&self.pedigree.command);
            file.text()
        };
        Ok(league.ranked().into_iter().map(text).collect())
    }

    /// Measures a league that has spent its budget.
    pub(crate) fn findings(
        &self,
        league: &League,
        maker: &dyn Maker,
        venue: &mut Venue<'_>,
    ) -> Result<Findings, Setback> {
        let ((pool, hall), line) =
            (self.in_hall(league, venue.threads)?, league.leader().unwrap_or(0));
        let decisions = pool.install(|| self.decisions((league, &hall), line, None, 0))?;
        let values =
            |notes: &Notes, share| (notes.steps.iter().map(|it| it.value).collect(), share);
        let bout = Bout { line, opponent: Opponent::Line(line), is_steered: false };
        let valued = pool.install(|| {
            hall.watch(league, (bout, None), self.watched_games(100, 10_000), values)
        })?;

        let mut jury = Jury { trainer: self, maker, venue, unfinished: 0 };
        let field = self.training.experiment.field.iter().map(|spec| maker.make(spec));
        let field = field.collect::<Result<Vec<Made>, _>>()?;
        let files = Plan::FILES.into_iter().zip(self.files(league)?);
        let mut plans = Vec::from_iter(files.map(|(file, text)| Plan::new(file, text)));
        let lines = plans.iter().map(|plan| jury.make(plan)).collect::<Result<Vec<_>, _>>()?;
        let games = self.some_games(200, 10_000).end - WATCHED;
        let mut imitations = pool.install(|| self.imitations((league, &hall), line))?.split_off(2);
        imitations.dedup();
        let lists = jury.strongest(&imitations, &field, games.div_ceil(LESSER))?;
        plans.push(self.imitation(&lists, ""));

        for (place, plan) in plans.iter_mut().enumerate() {
            let (own, is_lesser) = (jury.make(plan)?, (1..lines.len()).contains(&place));
            for (at, other) in field.iter().chain(&lines).enumerate() {
                let games = match at.checked_sub(field.len()) {
                    Some(line) if line == place => 0,
                    None if !is_lesser => games,
                    _ => games.div_ceil(LESSER),
                };
                plan.scores
                    .push((other.name.clone(), jury.score([&own, other], FRESH_DEALS, games)?));
            }
            plan.acquired = jury.acquired([&own, &lines[0]], games.div_ceil(LESSER))?;
        }
        // The jury has no folder to find a deck list in, so the file names it only now.
        let learner = &self.training.experiment.bots[0];
        if let Some(entry) = &learner.entry {
            let name = learner.entry_text().map_or(entry.name(), |_| Plan::ENTRY_FILE);
            let line = format!("deck = {}\n", toml_edit::Value::from(name));
            plans[lines.len()].text = self.imitation(&lists, &line).text;
        }
        Ok(Findings {
            plans,
            openings: openings(hall.shape, self.course.phrasebook.purse, &decisions),
            calibration: calibration(&valued),
            unfinished: jury.unfinished,
        })
    }
}
