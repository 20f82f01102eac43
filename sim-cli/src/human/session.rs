//! What people can do at a table, whichever front end they use.

use std::path::{Path, PathBuf};
use std::time::Instant;

use log::{debug, info};
use winrate_engine::internal::{GameTable, TableError, check_name};
use winrate_engine::scene::Scene;
use winrate_engine::{InputError, Next, Seat};

use super::advice::{self, Hint};
use super::choices::{Choices, OpenChoice};
use super::names::Names;
use super::party::Party;
use super::saved::{Keys, Saved};
use super::saving::SaveFile;
use crate::context::Context;
use crate::output::console;
use crate::run::analysis::{Decision, Inquiry, position_text};
use crate::shell;

/// A party and its game in progress, which is saved after every move.
pub struct Session {
    party: Party,
    table: GameTable,
    choices: Option<Choices>,
    /// How many moves came before each that a person chose.
    decisions: Vec<usize>,
    file: SaveFile,
    keys: Option<Keys>,
    /// The file that the game came from, and what it was then.
    loaded: Option<(PathBuf, Saved)>,
    /// Why the last move could not be saved.
    unsaved: Option<String>,
    /// About the most games that a hint plays, if not the usual number.
    pub hint_games: Option<u64>,
    context: Context,
}

impl Session {
    fn new(party: Party, file: SaveFile, context: &Context) -> Result<Session, InputError> {
        let party = party.pinned(context)?;
        let (table, decisions) = (party.table(context)?, Vec::new());
        Ok(Session {
            party,
            table,
            choices: None,
            decisions,
            file,
            keys: None,
            loaded: None,
            unsaved: None,
            hint_games: None,
            context: context.clone(),
        })
    }

    /// Deals a new game.
    pub fn begin(party: Party, file: SaveFile, context: &Context) -> Result<Session, TableError> {
        let mut session = Session::new(party, file, context)?;
        let Session { party, table, .. } = &mut session;
        // Such a name stays with its player, who may sit elsewhere in the next game.
        for seat in Seat::all(party.experiment.players) {
            if let Some(name) = table.seat_name(seat) {
                party.experiment.bots[table.player(seat)].name = name.to_owned();
            }
        }
        session.skip_formalities()?;
        Ok(session)
    }

    /// Deals a new game, in which what the settings leave open can still be chosen.
    pub fn begin_with_choices(
        party: Party,
        file: SaveFile,
        context: &Context,
    ) -> Result<Session, TableError> {
        let session = Session::begin(party.clone(), file, context)?;
        Ok(Session { choices: Some(Choices::of(party, context)?), ..session })
    }

    /// Goes on with the game that was read from `path`. Its moves are made again as they stand:
    /// no bot is asked.
    pub fn load(
        saved: Saved,
        path: &Path,
        file: SaveFile,
        context: &Context,
    ) -> Result<Session, TableError> {
        let Saved { mut party, moves, .. } = saved;
        let today = party.game(context)?.facts().revision;
        let is_revised = std::mem::replace(&mut party.experiment.revision, today) != today;
        let mut session = Session::new(party, file, context)?;
        for (index, words) in moves.iter().enumerate() {
            let is_decision = session.asked().is_some() && session.formality().is_none();
            if session.table.play(words).is_ok() {
                session.decisions.extend(is_decision.then_some(index));
                continue;
            }
            let misfit = format!("move {} of {}, `{words}`,", index + 1, path.display());
            if !is_revised {
                return Err(InputError::new(format!("{misfit} does not fit its game")).into());
            }
            console::warn(format!(
                "{misfit} was made under rules that have been revised since, and is not legal \
                 now. The game goes on from just before it, and that file stays as it is"
            ));
            session.file = session.file.next(&session.party);
            session.skip_formalities()?;
            return Ok(session);
        }
        session.skip_formalities()?;
        session.loaded = Some((path.to_owned(), session.saved()));
        Ok(session)
    }

    /// Who plays what.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The game in progress.
    pub fn table(&self) -> &GameTable {
        &self.table
    }

    /// The names, by seat.
    pub fn names(&self) -> Names {
        let experiment = &self.party.experiment;
        Names::new(experiment.players, |seat| &experiment.bots[self.table.player(seat)].name)
    }

    /// Where a player sits in this game.
    pub fn seat_of(&self, player: usize) -> Seat {
        let mut seats = Seat::all(self.party.experiment.players);
        seats.find(|&seat| self.table.player(seat) == player).expect("every player has a seat")
    }

    /// Whether one person plays, with no secret to keep from anyone.
    pub fn is_solo(&self) -> bool {
        self.party.people.len() == 1
    }

    /// The seat that must decide, if a person sits there.
    pub fn asked(&self) -> Option<Seat> {
        let Next::Decide(seat) = self.table.next() else { return None };
        self.party.people.contains(&self.table.player(seat)).then_some(seat)
    }

    /// Whether a bot must decide.
    pub fn awaits_bot(&self) -> bool {
        matches!(self.table.next(), Next::Decide(_)) && self.asked().is_none()
    }

    /// Has the bot that must decide make one move.
    pub fn move_bot(&mut self) -> Result<(), TableError> {
        let (started, before) = (Instant::now(), self.table.moves().len());
        self.table.ask_bot()?;
        if let Some((seat, words)) = self.table.moves().get(before) {
            debug!("seat {seat}, a bot, took {:.1?} to choose `{words}`", started.elapsed());
        }
        self.move_on()
    }

    /// Makes a move for the person who is asked.
    pub fn play(&mut self, words: &str) -> Result<(), TableError> {
        let before = self.table.moves().len();
        self.table.play(words)?;
        info!("move {} is made by seat {}", before + 1, self.table.moves()[before].0);
        self.decisions.push(before);
        self.move_on()
    }

    fn move_on(&mut self) -> Result<(), TableError> {
        let skipped = self.skip_formalities();
        self.keep();
        skipped
    }

    /// The only move of a question that keeps a secret from no person.
    fn formality(&self) -> Option<String> {
        let Scene { is_formality, mut moves, .. } = self.table.scene(self.asked()?);
        moves.pop().filter(|_| is_formality && self.is_solo()).map(|offer| offer.words)
    }

    fn skip_formalities(&mut self) -> Result<(), TableError> {
        while let Some(words) = self.formality() {
            self.table.play(&words)?;
        }
        Ok(())
    }

    /// What the person who is asked could do, by what they know.
    pub fn hint(&mut self) -> Result<Hint, InputError> {
        let of_bot = self.table.hint().map_err(InputError::new)?;
        let has_choice = self.asked().is_some_and(|seat| self.table.scene(seat).moves.len() > 1);
        let is_contest = self.party.experiment.players > 1;
        if !has_choice
            || !is_contest
            || self.table.routine_move().is_some()
            || self.hint_games == Some(0)
        {
            return Ok(Hint::plain(of_bot));
        }
        let hint = Hint::with_odds(of_bot, self.saved().past(), self.hint_games, &self.context);
        hint.map_err(|error| InputError::new(format!("there is no hint: {error}")))
    }

    /// The choices of a seat in a game that is over, and the inquiry that judges them.
    pub fn review(&self, seat: Seat) -> anyhow::Result<(Inquiry<'_>, Vec<Decision>)> {
        if !self.is_over() {
            return Err(InputError::new("a game is reviewed once it is over").into());
        }
        let inquiry = advice::review(self.saved().past(), &self.context)?;
        let decisions = inquiry.decisions(&|_, own| own == seat)?;
        Ok((inquiry, decisions))
    }

    /// What the person who is asked knows, as a position file.
    pub fn position(&self) -> Result<String, InputError> {
        position_text(&self.party.experiment, &self.table)
    }

    /// Whether there is a move that may be taken back.
    pub fn can_undo(&self) -> bool {
        self.is_solo() && !self.decisions.is_empty()
    }

    /// Takes back the person's last move, and all that followed it.
    pub fn undo(&mut self) -> Result<(), InputError> {
        if !self.is_solo() {
            return Err(InputError::new("moves can be taken back only when one person plays"));
        }
        let kept = self.decisions.pop().ok_or(InputError::new("there is no move to take back"))?;
        info!("back to move {kept}");
        self.table.rewind(kept);
        self.keep();
        Ok(())
    }

    /// Changes a player's name.
    pub fn rename(&mut self, player: usize, name: &str) -> Result<(), InputError> {
        check_name(name)?;
        self.party.experiment.bots[player].name = name.trim().to_owned();
        self.keep();
        Ok(())
    }

    /// What a player may still choose.
    pub fn choices(&self, player: usize) -> &[OpenChoice] {
        let is_open = player == self.party.people[0] && self.decisions.is_empty();
        self.choices.as_ref().filter(|_| is_open).map_or(&[], |choices| &choices.open)
    }

    /// Makes one of those choices, and deals again.
    pub fn choose(&mut self, player: usize, key: &str, value: &str) -> Result<(), TableError> {
        let Some(choices) = self.choices.as_ref().filter(|_| !self.choices(player).is_empty())
        else {
            return Err(InputError::new("there is no setting to choose now")
                .with_help("the first person named chooses, before anyone has moved")
                .into());
        };
        let choices = choices.with(key, value)?;
        let mut party = Party { round: self.party.round, ..choices.party(&self.context)? };
        for &person in &self.party.people {
            let name = &self.party.experiment.bots[person].name;
            party.experiment.bots[person].name.clone_from(name);
        }
        self.deal(party.pinned(&self.context).map_err(InputError::unplaced)?)?;
        self.choices = Some(choices);
        self.move_on()
    }

    /// Deals the next game to the same players. It is saved in a file of its own.
    pub fn play_again(&mut self) -> Result<(), TableError> {
        self.deal(Party { round: self.table.next_round(), ..self.party.clone() })?;
        self.file = self.file.next(&self.party);
        self.move_on()
    }

    fn deal(&mut self, party: Party) -> Result<(), InputError> {
        (self.table, self.party) = (party.table(&self.context)?, party);
        info!("a new game is dealt to {} players", self.party.experiment.players);
        self.decisions.clear();
        Ok(())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.table.next(), Next::Over(_))
    }

    fn saved(&self) -> Saved {
        let moves = self.table.moves().iter().map(|(_, words)| words.clone());
        let mut saved = Saved::new(self.party.clone(), moves.collect(), self.is_over());
        saved.keys.clone_from(&self.keys);
        saved
    }

    /// Who holds its seats, if it is played in a lobby's room.
    pub fn keys(&self) -> Option<&Keys> {
        self.keys.as_ref()
    }

    /// Saves with the game who holds its seats.
    pub fn set_keys(&mut self, keys: Keys) {
        self.keys = Some(keys);
        self.keep();
    }

    /// Saves, once a person has moved. A full disk does not end the game: each move tries again.
    fn keep(&mut self) {
        if self.decisions.is_empty() && !self.file.is_begun() {
            return;
        }
        let fault = self.file.write(&self.saved()).err();
        let fault = fault.map(|cause| format!("the game is not being saved: {cause}"));
        if let (Some(fault), None) = (&fault, &self.unsaved) {
            console::warn(fault);
        }
        self.unsaved = fault;
    }

    /// Where the game is saved.
    pub fn file(&self) -> &SaveFile {
        &self.file
    }

    /// What the players should know: of the set-up until someone has moved, and of a failed save.
    pub fn warnings(&self) -> Vec<String> {
        let of_table = self.decisions.is_empty().then(|| self.table.warnings());
        of_table.into_iter().flatten().chain(self.unsaved.clone()).collect()
    }

    /// Saves, to `named` from now on if that is given. Gives the command that goes on from here,
    /// with these `flags`.
    pub fn save(&mut self, named: Option<&Path>, flags: &[String]) -> Result<String, InputError> {
        if let Some(path) = named {
            self.file = SaveFile::named(path, Some(&self.party))?;
        }
        self.file.write(&self.saved())?;
        self.unsaved = None;
        Ok(self.directions(&self.file.path(), flags))
    }

    /// Makes sure that some file holds an unfinished game, and gives the last words.
    pub fn leave(&mut self, flags: &[String]) -> Result<String, InputError> {
        let is_as_loaded = |(path, then): &&(PathBuf, Saved)| {
            !self.file.is_named() && !self.file.is_begun() && path.exists() && *then == self.saved()
        };
        match self.loaded.as_ref().filter(is_as_loaded) {
            _ if self.is_over() => Ok("Thanks for playing.".to_owned()),
            Some((path, _)) => Ok(self.directions(path, flags)),
            None => self.save(None, flags),
        }
    }

    fn directions(&self, path: &Path, flags: &[String]) -> String {
        let (file, flags) = (path.to_string_lossy(), flags.iter().map(String::as_str));
        let trust = self.party.experiment.runs_program().then_some("--allow-exec");
        let words = ["play", "--load", &file].into_iter().chain(flags).chain(trust);
        format!("The game is saved. To go on with it: {}", shell::command(words))
    }
}
