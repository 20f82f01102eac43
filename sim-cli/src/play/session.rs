//! What people can do at a table, whichever front end they use.

use std::path::Path;
use std::time::Instant;

use log::{debug, info};
use serde::Serialize;
use winrate_engine::internal::play::{AnyTable, Scene, TableError};
use winrate_engine::internal::{check_name, same_name};
use winrate_engine::{InputError, Next, Seat};

use super::saving::Saved;
use super::{Names, Party, SaveFile};
use crate::options::{SetupOptions, Trust};

const PLAYERS: &str = "players";

/// A setting that the first person may pick before anyone has moved.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenChoice {
    /// Its key.
    pub key: &'static str,
    /// What it is now.
    pub value: String,
    /// What it may be.
    pub values: Vec<String>,
}

/// A party and its game in progress.
pub struct Session {
    party: Party,
    table: Box<dyn AnyTable>,
    choices: Vec<OpenChoice>,
    /// How many moves came before each that a person chose.
    decisions: Vec<usize>,
    file: SaveFile,
}

impl Session {
    /// Deals a new game. What `options` leave open can still be chosen at the table.
    pub fn begin(
        mut party: Party,
        options: &SetupOptions,
        file: SaveFile,
    ) -> anyhow::Result<Session> {
        let game = party.game()?;
        let sizes = game.facts().players.filter(|&size| party.people.iter().all(|&own| own < size));
        let sizes = OpenChoice {
            key: PLAYERS,
            value: party.experiment.players.to_string(),
            values: sizes.map(|size| size.to_string()).collect(),
        };
        let settings = game.opening().choices.into_iter().filter(|it| !options.may_set(it.key));
        let settings = settings.map(|choice| OpenChoice {
            key: choice.key,
            value: choice.values[0].to_owned(),
            values: choice.values.into_iter().map(str::to_owned).collect(),
        });
        let choices =
            [sizes].into_iter().chain(settings).filter(|it| it.values.len() > 1).collect();
        let table = party.table()?;
        // Such a name stays with its player, who may sit elsewhere in the next game.
        for seat in Seat::all(party.experiment.players) {
            if let Some(name) = table.seat_name(seat) {
                party.experiment.bots[table.player(seat)].name = name.to_owned();
            }
        }
        let mut session = Session { party, table, choices, decisions: Vec::new(), file };
        session.skip_formalities()?;
        Ok(session)
    }

    /// Goes on with a saved game.
    pub fn load(path: &Path, trust: Trust, mut file: SaveFile) -> anyhow::Result<Session> {
        let saved = Saved::read(path)?;
        trust.check(&saved.party.experiment)?;
        file.note_loaded(path, saved.clone());
        let (table, party) = (saved.party.table()?, saved.party);
        let mut session =
            Session { party, table, choices: Vec::new(), decisions: Vec::new(), file };
        for (index, words) in saved.moves.iter().enumerate() {
            if session.asked().is_some() && session.formality().is_none() {
                session.decisions.push(index);
            }
            session.table.play(words).map_err(|_| {
                let (number, name) = (index + 1, path.display());
                InputError::new(format!(
                    "move {number} of {name}, `{words}`, does not fit its game"
                ))
            })?;
        }
        session.skip_formalities()?;
        Ok(session)
    }

    /// Who plays what.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The game in progress.
    pub fn table(&self) -> &dyn AnyTable {
        &*self.table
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
        self.skip_formalities()
    }

    /// Makes a move for the person who is asked.
    pub fn play(&mut self, words: &str) -> Result<(), TableError> {
        let before = self.table.moves().len();
        self.table.play(words)?;
        info!("move {} is made by seat {}", before + 1, self.table.moves()[before].0);
        self.decisions.push(before);
        self.skip_formalities()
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

    /// What a bot would do in the place of the person who is asked.
    pub fn hint(&mut self) -> Result<String, InputError> {
        self.table.hint().map_err(InputError::new)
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
        Ok(())
    }

    /// Changes a player's name.
    pub fn rename(&mut self, player: usize, name: &str) -> Result<(), InputError> {
        check_name(name)?;
        self.party.experiment.bots[player].name = name.trim().to_owned();
        Ok(())
    }

    /// What a player may still choose.
    pub fn choices(&self, player: usize) -> &[OpenChoice] {
        let is_open = player == self.party.people[0] && self.decisions.is_empty();
        if is_open { &self.choices } else { &[] }
    }

    /// Makes one of those choices, and deals again.
    pub fn choose(&mut self, player: usize, key: &str, value: &str) -> Result<(), TableError> {
        let choices = self.choices(player);
        if choices.is_empty() {
            return Err(InputError::new("there is no setting to choose now")
                .with_help("the first person named chooses, before anyone has moved")
                .into());
        }
        let keys: Vec<&str> = choices.iter().map(|choice| choice.key).collect();
        let index = keys.iter().position(|known| same_name(known, key));
        let index = index.ok_or_else(|| InputError::unknown("setting", key, &keys))?;
        let OpenChoice { key, values, .. } = &choices[index];
        let known = values.iter().find(|known| same_name(known, value));
        let value = known.ok_or_else(|| InputError::unknown("value", value, values))?.clone();

        let mut party = self.party.clone();
        match value.parse() {
            Ok(players) if *key == PLAYERS => party = party.seating(players)?,
            _ => party.experiment.setup = party.experiment.setup.set(&format!("{key}={value}")),
        }
        self.deal(party)?;
        self.choices[index].value = value;
        Ok(())
    }

    /// Deals the next game to the same players.
    pub fn play_again(&mut self) -> Result<(), TableError> {
        self.deal(Party { round: self.table.next_round(), ..self.party.clone() })
    }

    fn deal(&mut self, party: Party) -> Result<(), TableError> {
        (self.table, self.party) = (party.table()?, party);
        info!("a new game is dealt to {} players", self.party.experiment.players);
        self.decisions.clear();
        self.skip_formalities()
    }

    fn saved(&self) -> Saved {
        let moves = self.table.moves().iter().map(|(_, words)| words.clone());
        Saved::new(self.party.clone(), moves.collect())
    }

    /// Saves, and gives the command that goes on from here, with these `flags`.
    pub fn save(&mut self, named: Option<&Path>, flags: &[String]) -> Result<String, InputError> {
        self.file.write(self.saved(), named, flags)
    }

    /// Saves an unfinished game unless it is saved already, and gives the last words.
    pub fn leave(&mut self, flags: &[String]) -> Result<String, InputError> {
        match self.table.next() {
            Next::Over(_) => Ok("Thanks for playing.".to_owned()),
            Next::Decide(_) => self.file.keep(self.saved(), flags),
        }
    }
}
