//! Measures what a league has found, on deals that it never saw.

use std::ops::Range;

use winrate_engine::internal::{FRESH_DEALS, Playable, Sample as Watched, Schedule};
use winrate_engine::{RunError, Score, Source};

use super::findings::{Findings, Plan};
use super::imitation::List;
use super::league::League;
use super::round::Hall;
use super::samples::{Sample, calibration, openings, samples};
use super::schedule::{Bout, Opponent};
use super::trainer::{Trainer, WATCHED};
use crate::bots::learned::mind::{Guide, Notes};
use crate::hints::Sketch;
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
        Ok(self.maker.make(&self.maker.spec(&Source::new(&plan.file, &plan.text))?)?)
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
        all.sort_by(|a, b| b.1.iter().sum::<f64>().total_cmp(&a.1.iter().sum()));
        Ok(all)
    }

    /// The strongest of some files against the field, on deals that no figure comes from.
    fn strongest(
        &mut self,
        files: Vec<String>,
        field: &[Made],
        games: u64,
    ) -> Result<Option<Plan>, Setback> {
        let mut best: Option<(f64, Plan)> = None;
        for text in files {
            let plan = Plan::new(Plan::FILES[4], text);
            let (made, mut rate) = (self.make(&plan)?, 0.0);
            for rival in field {
                rate += self.score([&made, rival], 0, games)?.win_rate().unwrap_or_default();
            }
            let rate = rate / field.len() as f64;
            if best.as_ref().is_none_or(|best| rate > best.0 + PRICE_OF_LENGTH) {
                best = Some((rate, plan));
            }
        }
        Ok(best.map(|(_, plan)| plan))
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
        let Some(phrasebook) = &self.course.phrasebook else { return Ok(Vec::new()) };
        let (shape, mut samples, mut all) = (self.gym.shape(), Vec::new(), Vec::new());
        let mut lists = Vec::from_iter(phrasebook.lists.iter().map(|topic| List::new(topic)));
        for (size, round) in LIST_SIZES.into_iter().zip(0..) {
            let guide = (round > 0).then(|| lists[0].guide(shape));
            samples
                .extend(self.decisions(place, line, guide.as_ref(), round)?.into_iter().flatten());
            let mut sketches = Vec::new();
            for (list, size) in
                lists.iter_mut().zip([size].into_iter().chain(std::iter::repeat(size / 3)))
            {
                list.fit(shape, phrasebook, &samples, size);
                sketches.push(Sketch {
                    decision: list.topic,
                    rules: list.texts(shape),
                    is_plain: false,
                });
            }
            sketches.retain(|it| it.decision == lists[0].topic || !it.rules.is_empty());
            all.push(sketches);
        }
        Ok(all)
    }

    fn imitation_file(&self, lists: &[Sketch]) -> String {
        let mut text = format!(
            "# Imitates bot.json, as well as a few rules can.\ngame = \"{}\"\n\n[rules]\n",
            self.pedigree.game
        );
        for Sketch { decision, rules, .. } in lists {
            let line = |rule: &String| format!("  {},\n", toml_edit::Value::from(rule));
            text += &format!("{decision} = [\n{}]\n", rules.iter().map(line).collect::<String>());
        }
        text + self.course.phrasebook.as_ref().map_or("", |phrasebook| phrasebook.options)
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
        let purse = self.course.phrasebook.as_ref().map_or("", |phrasebook| phrasebook.purse);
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
        let mut imitations = Vec::new();
        for lists in pool.install(|| self.imitations((league, &hall), line))?.iter().skip(2) {
            imitations.extend([&lists[..1], lists].map(|lists| self.imitation_file(lists)));
        }
        imitations.dedup();
        plans.extend(jury.strongest(imitations, &field, games.div_ceil(LESSER))?);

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
        Ok(Findings {
            plans,
            openings: openings(hall.shape, purse, &decisions),
            calibration: calibration(&valued),
            unfinished: jury.unfinished,
        })
    }
}
