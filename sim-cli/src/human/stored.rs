//! A game of a tournament, laid out on a table to be looked at.

use winrate_engine::internal::{GameRecord, GameTable, Round, TableError};
use winrate_engine::scene::Scene;
use winrate_engine::{InputError, Next, Seat};
use winrate_strategies::internal::Experiment;

use super::names::{Conclusion, Names};
use crate::context::Context;
use crate::run::analysis::position_text;
use crate::run::plan::Point;

/// A game of a tournament, as it is dealt.
pub struct Dealt {
    /// The game's name.
    pub game: String,
    /// Which game of its tournament it is: `game 6 of match-up 1, seed 5`.
    pub caption: String,
    /// Who plays, as people read it.
    pub names: Names,
    /// By seat, as the tables have them.
    pub bots: Vec<String>,
    /// The table before the first move.
    pub table: GameTable,
}

impl Dealt {
    /// Deals the game with this number, of the point's match-up at this position.
    pub fn new(
        point: &Point,
        matchup: usize,
        number: u64,
        context: &Context,
    ) -> Result<Dealt, InputError> {
        let Point { experiment, schedule, label, first_matchup, .. } = point;
        let experiment = experiment.of_matchup(schedule, matchup);
        let round =
            if schedule.is_seated() { Round::Seated(number) } else { Round::Tournament(number) };
        let table =
            context.games.find(&experiment.game)?.table(&experiment, round, &context.stop)?;
        let bot = |seat| &*experiment.bots[table.player(seat)].name;
        let names =
            Names::new(experiment.players, |seat| table.seat_name(seat).unwrap_or(bot(seat)));
        let bots = names.seats().map(|seat| bot(seat).to_owned()).collect();
        let (matchup, seed) = (first_matchup + matchup, experiment.seed);
        let caption = format!("game {number} of match-up {matchup}, seed {seed}  {label}");
        Ok(Dealt {
            game: experiment.game,
            caption: caption.trim_end().to_owned(),
            names,
            bots,
            table,
        })
    }

    /// The start of a turn as a position file, in the game in which the bots `chose` so.
    pub fn position_at(
        mut self,
        turn: u32,
        chose: &[String],
        rules: &Experiment,
    ) -> Result<String, InputError> {
        let (table, mut chosen) = (&mut self.table, chose.iter());
        let (first, mut refusal) = (table.turns(), None);
        while let Next::Decide(_) = table.next()
            && table.turns() <= turn
        {
            // A turn may open with a card's question, which no file can hold.
            match (table.turns() == turn).then(|| position_text(rules, table)) {
                Some(Ok(text)) => {
                    return Ok(format!(
                        "# Turn {turn} of {}\n{text}",
                        self.caption.replace('\n', " ")
                    ));
                }
                Some(Err(error)) => refusal = Some(error),
                None => {}
            }
            let words = table.routine_move().or_else(|| chosen.next().cloned());
            if words.is_none_or(|words| table.play(&words).is_err()) {
                break;
            }
        }
        Err(refusal.unwrap_or_else(|| {
            let help = match turn < first {
                true => format!("its first is turn {first}"),
                false => format!("its last is turn {}", table.turns()),
            };
            InputError::new(format!("this game has no turn {turn}")).with_help(help)
        }))
    }
}

/// A finished game that can be stepped through.
pub struct StoredGame {
    /// The game's name.
    pub game: String,
    /// Which game of its tournament it is.
    pub caption: String,
    /// Who played.
    pub names: Names,
    table: GameTable,
    moves: Vec<String>,
    /// How many moves have been made at each step. A move that shows nothing makes no step.
    steps: Vec<usize>,
    /// The steps at which a turn begins.
    turns: Vec<usize>,
    at: usize,
    conclusion: Conclusion,
}

impl StoredGame {
    /// Lays out what the bots `chose` in a game. It is at its start.
    pub fn new(
        dealt: Dealt,
        chose: &[String],
        record: &GameRecord,
    ) -> Result<StoredGame, TableError> {
        let Dealt { game, caption, names, mut table, .. } = dealt;
        let (mut chosen, mut steps, mut turns) = (chose.iter(), Vec::new(), Vec::new());
        // A forfeited game's last move may be the illegal one.
        let is_forfeited = record.forfeit.is_some();
        let mut is_new_turn = true;
        while let Next::Decide(_) = table.next()
            && let Some(words) = table.routine_move().or_else(|| chosen.next().cloned())
        {
            let (made, events) = (table.moves().len(), table.events());
            match table.play(&words) {
                Err(TableError::Refused(_)) if is_forfeited => break,
                played => played?,
            }
            if table.events() > events || steps.is_empty() {
                turns.extend(is_new_turn.then_some(steps.len()));
                steps.push(made);
                is_new_turn = table.log(None, events).iter().any(|line| line.kind == "turn");
            }
        }
        steps.push(table.moves().len());
        if chosen.next().is_some() {
            return Err(InputError::new("the stored moves do not fit the game").into());
        }

        let conclusion = names.conclusion_of(&table, record.outcome, record.forfeit.as_deref());
        let moves = table.moves().iter().map(|(_, words)| words.clone()).collect();
        table.rewind(0);
        Ok(StoredGame { game, caption, names, table, moves, steps, turns, at: 0, conclusion })
    }

    /// The step that it is at, and the last one.
    pub fn position(&self) -> (usize, usize) {
        (self.at, self.steps.len() - 1)
    }

    /// The steps at which a turn begins.
    pub fn turns(&self) -> &[usize] {
        &self.turns
    }

    /// Goes to a step.
    pub fn seek(&mut self, step: usize) -> Result<(), TableError> {
        let wanted = *self.steps.get(step).ok_or(InputError::new("the game has no such step"))?;
        if wanted < self.table.moves().len() {
            self.table.rewind(wanted);
        }
        self.at = step;
        self.moves[self.table.moves().len()..wanted].iter().try_for_each(|it| self.table.play(it))
    }

    /// The table at this step.
    pub fn table(&self) -> &GameTable {
        &self.table
    }

    /// The words of the move that comes next.
    pub fn coming(&self) -> Option<&str> {
        self.moves.get(self.steps[self.at]).map(String::as_str)
    }

    /// How it ended, once it is at its end.
    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.coming().is_none().then_some(&self.conclusion)
    }

    /// The scene of the seat that decides, with every other seat's side as that seat sees it.
    pub fn open_scene(&self) -> Scene {
        let deciding = if let Next::Decide(seat) = self.table.next() { seat } else { Seat::FIRST };
        let mut scene = self.table.scene(deciding);
        for area in scene.areas.iter_mut().filter(|area| area.seat != deciding) {
            *area = self.table.scene(area.seat).areas.swap_remove(area.seat.index());
        }
        scene
    }
}
