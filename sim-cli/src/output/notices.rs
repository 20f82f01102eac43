//! Whatever changes the meaning of a result. It goes wherever the result does.

use winrate_engine::internal::{
    ResultsExt, abridged, listed, percent, why_no_intervals, with_commas,
};

use super::findings::{Finding, Findings};
use crate::counts::counted;
use crate::run::plan::at_points;
use crate::shell;

/// A notice names this many cards, and counts the rest.
const MOST_NAMED: usize = 8;

/// A stored notice, with its full stop.
pub fn sentence(notice: &str) -> String {
    format!("{}.", notice.trim_end_matches('.'))
}

/// That some of the `games` were not played out.
pub fn of_faults(games: u64, unfinished: u64, forfeits: u64) -> Vec<String> {
    let of_all = |count: u64, what: &str| {
        let share = percent(count as f64 / games as f64, 2);
        (count > 0).then(|| format!("{} ({share}) {what}.", counted(count, "game")))
    };
    let unfinished = of_all(unfinished, "reached a limit and counted as a tie");
    unfinished.into_iter().chain(of_all(forfeits, "ended in a forfeit")).collect()
}

/// That `nobody` acquired these custom or changed cards, if there are any.
pub fn of_unacquired(nobody: &str, cards: &[&str]) -> Option<String> {
    let names = listed(abridged(cards, MOST_NAMED), "or");
    (!cards.is_empty()).then(|| format!("{nobody} acquired the custom or changed {names}"))
}

impl Findings<'_> {
    /// What a reader must know before trusting the figures.
    pub fn notices(&self) -> Vec<String> {
        let stored = self.checkpoint.notices.iter().map(|notice| sentence(notice));
        self.notices_of_play().into_iter().chain(stored).collect()
    }

    /// Those that only the games could show.
    pub(super) fn notices_of_play(&self) -> Vec<String> {
        let (checkpoint, played) = (self.checkpoint, self.checkpoint.games_played());
        let partial = (!checkpoint.complete).then(|| {
            let planned = counted(checkpoint.games_planned(), "game");
            format!("These results are partial: {} of {planned} were played.", with_commas(played))
        });
        let faults = of_faults(played, self.unfinished(), self.forfeits());
        let shunned = at_points(&checkpoint.points, self.points.iter().map(Finding::shunned));
        partial.into_iter().chain(faults).chain(self.doubt_of_verdict()).chain(shunned).collect()
    }

    /// Why ratings have no intervals, where they have none.
    pub(super) fn elo_notes(&self) -> Vec<String> {
        let notes = self.points.iter().map(|finding| Vec::from_iter(finding.elo_note()));
        at_points(&self.checkpoint.points, notes)
    }
}

impl Finding<'_> {
    /// That the results say nothing of some cards of the user's.
    fn shunned(&self) -> Vec<String> {
        let cards =
            Vec::from_iter(self.uptake.iter().flat_map(|it| &it.shunned).map(String::as_str));
        let notice = of_unacquired("In a sample of the games, no bot", &cards).map(|words| {
            let measure = shell::command(["cards", &self.point.experiment.game]);
            format!("{words}. `{measure}` measures cards on a bot that has learnt them.")
        });
        Vec::from_iter(notice)
    }

    /// Why its ratings have no intervals, if they have none.
    pub fn elo_note(&self) -> Option<String> {
        let why = why_no_intervals(&self.point.schedule, self.results.tally())?;
        Some(format!("Elo has no interval, since {why}."))
    }
}
