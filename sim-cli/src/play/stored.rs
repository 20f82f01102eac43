//! A game of a tournament, laid out on a table to be looked at.

use winrate_engine::internal::play::{AnyTable, Board, Round, Scene, TableError};
use winrate_engine::internal::Replay;
use winrate_engine::{InputError, Next, Seat};
use winrate_strategies::internal::{Experiment, Recipe, find_game};

use super::Names;
use super::names::Verdict;
use crate::study::Point;

/// A finished game that can be stepped through.
pub struct StoredGame {
    /// The game's name.
    pub game: String,
    /// Which game of its tournament it is: `game 6 of match-up 1, seed 5`.
    pub caption: String,
    /// Who played.
    pub names: Names,
    table: Box<dyn AnyTable>,
    moves: Vec<String>,
    /// How many moves have been made at each step. A move that shows nothing makes no step.
    steps: Vec<usize>,
    /// The steps at which a turn begins.
    turns: Vec<usize>,
    at: usize,
    verdict: Verdict,
}

impl StoredGame {
    /// Lays out a game of a point. It is at its end.
    pub fn new(point: &Point, replay: &Replay) -> Result<StoredGame, TableError> {
        let Point { experiment, schedule, label, .. } = point;
        let (recipes, matchup) =
            (experiment.recipes().collect::<Vec<_>>(), &schedule.matchups()[replay.record.matchup]);
        let seated = matchup.entries().iter().map(|&member| matchup.bots()[member]);
        let bots = seated
            .map(|bot| Recipe { name: schedule.names()[bot].clone(), ..recipes[bot].clone() });
        let experiment =
            &Experiment { bots: bots.collect(), field: Vec::new(), ..experiment.clone() };
        let mut table = find_game(&experiment.game)?
            .table(experiment, Round::Tournament(replay.record.game))?;
        let (mut chosen, mut steps, mut turns) = (replay.moves.iter(), Vec::new(), Vec::new());
        // A forfeited game's last move may be the illegal one.
        let is_forfeited = replay.record.forfeit.is_some();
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

        let names = Names::new(experiment.players, |seat| {
            table.seat_name(seat).unwrap_or(&experiment.bots[table.player(seat)].name)
        });
        let record = &replay.record;
        let ending = match &record.forfeit {
            Some(cause) => format!("forfeit: {cause}"),
            None => table.ending(record.outcome.ending()),
        };
        let verdict = names.verdict_of(&*table, record.outcome, &ending);
        let moves = table.moves().iter().map(|(_, words)| words.clone()).collect();
        let (game, at) = (experiment.game.clone(), steps.len() - 1);
        let (matchup, seed) = (point.first_matchup + record.matchup, experiment.seed);
        let caption = format!("game {} of match-up {matchup}, seed {seed}  {label}", record.game);
        let caption = caption.trim_end().to_owned();
        Ok(StoredGame { game, caption, names, table, moves, steps, turns, at, verdict })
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

    /// The board at the start and at the end, if the game has one.
    pub fn first_and_last_board(&mut self) -> Result<Option<[Board; 2]>, TableError> {
        let (mut boards, (_, last)) = (Vec::new(), self.position());
        for step in [0, last] {
            self.seek(step)?;
            boards.extend(self.table.scene(Seat::FIRST).board);
        }
        Ok(boards.try_into().ok())
    }

    /// The table at this step.
    pub fn table(&self) -> &dyn AnyTable {
        &*self.table
    }

    /// The words of the move that comes next.
    pub fn coming(&self) -> Option<&str> {
        self.moves.get(self.steps[self.at]).map(String::as_str)
    }

    /// How it ended, once it is at its end.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.coming().is_none().then_some(&self.verdict)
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
