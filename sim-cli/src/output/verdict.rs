//! What a comparison has shown, in sentences.

use winrate_engine::internal::{Verdict, listed, next_look, rests_on_forfeits};

use super::findings::Findings;
use super::numbers::{Estimate, fixed};
use crate::counts::counted;
use crate::run::plan::Question;
use crate::shell;

impl Findings<'_> {
    /// The first bot's score in a comparison, which is one half between equals.
    pub(super) fn contrast(&self) -> Option<Estimate> {
        let contrast = self.checkpoint.tallies[0].contrast?;
        Some(Estimate { rate: contrast.score()?, interval: contrast.interval()? })
    }

    /// A comparison's answer, and the figures behind it.
    pub fn verdict(&self) -> Option<[String; 2]> {
        let Question::Compare { margin } = self.checkpoint.run.question else { return None };
        let (schedule, verdict) = (&self.checkpoint.points[0].schedule, self.checkpoint.verdict());
        let [first, second, field @ ..] = schedule.names() else { return None };
        let place = if field.is_empty() { "" } else { " against this field" };
        let margin = fixed(100.0 * margin, 4);
        let margin = margin.trim_end_matches('0').trim_end_matches('.');
        let undecided = format!("Undecided between {first} and {second}{place}");
        let answer = match verdict {
            Some(Verdict::First) => format!("{first} is better than {second}{place}"),
            Some(Verdict::Second) => format!("{second} is better than {first}{place}"),
            Some(Verdict::Equal) => {
                format!("{first} and {second} are equal{place}, within the margin of {margin}%")
            }
            Some(Verdict::Open) => {
                let replay = shell::command(["replay", "DIR", "--unfinished"]);
                let remedy = format!(
                    "More games will not help. Raise max_turns, or mend the bot that stalls: \
                     `{replay}` shows a game."
                );
                return Some([format!("{undecided}: {}.", self.overturning()), remedy]);
            }
            None if self.is_withheld() => format!("{undecided}: {}", self.overturning()),
            None => {
                let look = next_look(self.checkpoint.tallies[0].blocks) * schedule.players() as u64;
                format!("{undecided}: the next chance of a verdict comes at --games {look}")
            }
        };
        let answer = match self.deciding_forfeits() {
            Some(forfeits) => format!("{answer}, but this verdict rests on forfeits: {forfeits}."),
            None => format!("{answer}."),
        };
        let (name, score) = match verdict {
            Some(Verdict::Second) => (second, self.contrast()?.of_opponent()),
            _ => (first, self.contrast()?),
        };
        let games = counted(self.checkpoint.games_played(), "game");
        let figures = match (schedule.players(), field) {
            (2, []) => format!("{name} wins {score}, over {games}."),
            _ => format!(
                "{name} scores {score}, over {games}: 50%, plus half of its lead in win rate."
            ),
        };
        Some([answer, figures])
    }

    /// The notice that games which were not played out decide a comparison, or keep it open.
    pub(super) fn doubt_of_verdict(&self) -> Option<String> {
        if self.is_withheld() {
            return Some(format!("There is no verdict: {}.", self.overturning()));
        }
        Some(format!("The verdict rests on forfeits: {}.", self.deciding_forfeits()?))
    }

    /// Whether it is the unfinished games that stand in the way of a verdict.
    fn is_withheld(&self) -> bool {
        let Question::Compare { margin } = self.checkpoint.run.question else { return false };
        let as_ties = self.contrast().is_some_and(|Estimate { interval, .. }| {
            let is_equal = interval.low > 0.5 - margin && interval.high < 0.5 + margin;
            is_equal || interval.low > 0.5 || interval.high < 0.5
        });
        match self.checkpoint.verdict() {
            None => as_ties && self.unfinished() > 0,
            verdict => verdict == Some(Verdict::Open),
        }
    }

    fn overturning(&self) -> String {
        format!("{} could overturn any verdict", counted(self.unfinished(), "unfinished game"))
    }

    /// Who forfeited how often, if the verdict would not stand without that.
    fn deciding_forfeits(&self) -> Option<String> {
        let Question::Compare { margin } = self.checkpoint.run.question else { return None };
        let (schedule, tally) = (&self.checkpoint.points[0].schedule, &self.checkpoint.tallies[0]);
        let mut forfeits = vec![0; schedule.names().len()];
        for (matchup, counts) in schedule.matchups().iter().zip(&tally.matchups) {
            let members = matchup.bots().iter().zip(&counts.members);
            members.for_each(|(&bot, own)| forfeits[bot] += own.forfeits);
        }
        let culprits = schedule.names().iter().zip(forfeits).filter(|&(_, games)| games > 0);
        let each =
            culprits.map(|(name, games)| format!("{name} forfeited {}", counted(games, "game")));
        rests_on_forfeits(schedule, tally, margin).then(|| listed(each, "and"))
    }
}
