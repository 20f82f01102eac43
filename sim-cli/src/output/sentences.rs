//! What the figures say, in sentences. The terminal and the report share them.

use winrate_engine::Seat;
use winrate_engine::internal::{ResultsExt, cycles};

use super::findings::{Finding, Findings};
use super::numbers::fixed;
use crate::counts::counted;
use crate::run::plan::Typed;
use crate::shell;

impl Findings<'_> {
    /// The game, and how much of it was played.
    pub fn headline(&self) -> String {
        let (checkpoint, run) = (self.checkpoint, &self.checkpoint.run);
        let mut players: Vec<usize> =
            checkpoint.points.iter().map(|p| p.schedule.players()).collect();
        players.dedup();
        let players = match players[..] {
            [players] => format!(", {}", counted(players as u64, "player")),
            _ => String::new(),
        };
        let shard = run.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
        let (games, seed) = (counted(checkpoint.games_played(), "game"), run.experiment.seed);
        format!("{}{players}: {games}, seed {seed}{shard}", run.experiment.game)
    }

    /// What a sweep's figures can tell, and what they cannot.
    pub fn sweep_notes(&self) -> Vec<String> {
        let (run, mut notes) = (&self.checkpoint.run, Vec::new());
        if !self.varied_cards().is_empty() {
            notes.push("Copies acquired are for one player in one game, from a sample.".to_owned());
        }
        if self.has_equal_bots() {
            notes.push("The bots are equal, so each wins its share at every value.".to_owned());
            if run.question.axes().iter().any(|axis| axis.card().is_some()) {
                let measure = shell::command(["cards", &run.experiment.game]);
                notes.push(format!(
                    "`{measure}` with the same --vary tells at which a card is fair."
                ));
            }
        }
        notes
    }

    /// Where a sweep of one bot's parameters peaked, and the command that tests that on new deals.
    pub fn peak(&self) -> Option<[String; 2]> {
        let (run, typed) = (&self.checkpoint.run, &self.checkpoint.typed);
        let experiment = &run.experiment;
        let varied = run.question.axes().iter().map(|axis| axis.parameter(experiment));
        let varied: Vec<(usize, &str)> = varied.collect::<Option<_>>()?;
        let &(bot, _) = varied.first()?;
        let is_own_argument = typed.bots.len() == experiment.bots.len() && bot < typed.bots.len();
        if !is_own_argument
            || varied.iter().any(|&(other, _)| other != bot)
            || !self.checkpoint.complete
            || experiment.players == 1
        {
            return None;
        }
        let rates = self.points.iter().filter_map(|finding| {
            finding.results.tally().bots[bot].win_rate().map(|rate| (finding.point, rate))
        });
        let (best, _) = rates.min_by(|a, b| b.1.total_cmp(&a.1))?;
        let values = varied.iter().zip(&best.values).map(|((_, key), v)| format!("{key}={v}"));
        let values = values.collect::<Vec<_>>().join(",");

        let mut others = typed.bots.clone();
        let given = others.remove(bot);
        // A deck is given as a parameter, but is not kept as one.
        let has_deck = given.to_lowercase().contains(":deck=");
        let joint = if experiment.bots[bot].parameters.is_empty() && !has_deck { ':' } else { ',' };
        let confirmation = Typed {
            bots: vec![format!("{given}{joint}{values}"), given],
            against: if typed.against.is_empty() { others } else { typed.against.clone() },
            options: typed.options.clone(),
        };
        let words = ["compare".to_owned(), experiment.game.clone()];
        let claim = format!(
            "{} did best at {values}. The best of several is often lucky, so confirm it on new deals:",
            best.schedule.names()[bot]
        );
        Some([claim, shell::command(words.into_iter().chain(confirmation.words()))])
    }
}

impl Finding<'_> {
    /// What moving first is worth; or from a position, what each seat is.
    pub fn first_seat(&self) -> Option<String> {
        if self.point.schedule.players() == 1 {
            return None;
        } else if self.point.experiment.has_outset() {
            let wins = |(seat, score)| Some(format!("Seat {seat} wins {}.", self.estimate(score)?));
            return Some(self.seats().map(wins).collect::<Option<Vec<_>>>()?.join("\n"));
        }
        let estimate = self.estimate(self.results.of_seat(Seat::FIRST))?;
        let par = fixed(100.0 * self.par(), 1);
        Some(format!("The first seat wins {estimate}; par is {}%.", par.trim_end_matches(".0")))
    }

    /// Where A beats B beats C beats A beyond doubt.
    pub fn cycles(&self) -> Vec<String> {
        let schedule = &self.point.schedule;
        let sentence = |cycle: Vec<usize>| {
            let names = cycle.iter().chain(cycle.first()).map(|&bot| &*schedule.names()[bot]);
            let chain = names.collect::<Vec<_>>().join(" beats ");
            format!("No ranking fits these bots: {chain}.")
        };
        cycles(schedule, self.results.tally()).into_iter().map(sentence).collect()
    }
}
