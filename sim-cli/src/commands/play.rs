//! `winrate play`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgAction, Args};
use winrate_engine::InputError;
use winrate_engine::internal::{SetupExt, TableError};

use crate::arguments::{SetupOptions, Start, WebOptions, parse_count};
use crate::context::Context;
use crate::human::{Party, SaveFile, Saved, Session, terminal};
use crate::output::console;
use crate::run::plan::{Trust, random_seed};
use crate::signals;

/// Take a seat yourself, in the terminal or in a browser
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate play {game}
  winrate play {game} human:name=Ann human:name=Bo --web --listen 0.0.0.0:8080
  winrate play duel
  winrate play --web
  winrate play dominion smithy witch --set kingdom=first-game --web
  winrate play catan human:name=Ann human:name=Bo --web --listen 0.0.0.0:8080
  winrate play --load saved.json")]
pub struct Arguments {
    /// {games}. With --web and no game, a lobby opens
    #[arg(required_unless_present_any = ["load", "web"])]
    game: Option<String>,
    /// The players, in order. `human` or `human:name=Ann` is a person; with none, you come first.
    /// Bots fill the seats that are left
    #[arg(value_name = "BOT")]
    bots: Vec<String>,
    #[command(flatten)]
    setup: SetupOptions,
    #[command(flatten)]
    start: Start,
    /// The seed of the deal [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "seed", "from", "SetupOptions"])]
    load: Option<PathBuf>,
    /// Where the game is saved, after every move [default: GAME-DATE-TIME.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Run the programs (`exec:`) whose commands are stored in the saved game
    #[arg(long)]
    allow_exec: bool,
    #[command(flatten)]
    web: WebOptions,
    /// In a browser, the milliseconds that a bot waits between its moves
    #[arg(long, value_name = "MS", default_value_t = 450, requires = "web")]
    pace: u16,
    /// About the most games that a hint plays out. With 0 it just asks a bot [default: a moment's worth]
    #[arg(long, value_name = "N", value_parser = parse_hint_games)]
    hint_games: Option<u64>,
    /// Log moves and connections to standard error; with -vv, requests and the bots' hidden choices
    #[arg(short, long, action = ArgAction::Count)]
    verbose: u8,
}

fn parse_hint_games(typed: &str) -> Result<u64, String> {
    if typed.trim() == "0" { Ok(0) } else { parse_count(typed).map_err(|error| error.to_string()) }
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        console::start_logging(self.verbose);
        let pace = Duration::from_millis(self.pace.into());
        if self.game.is_none() && self.load.is_none() {
            self.check_for_lobby()?;
            let mut games = Vec::new();
            for &game in context.games.all() {
                games.push((game, self.setup.only_for(game, context)?.setup(game)?));
            }
            signals::catch(context);
            return self.web.service(context).lobby(games, pace);
        }
        let file = |party: &Party, under_way| match &self.save {
            Some(path) => SaveFile::named(path, under_way),
            None => Ok(SaveFile::dated(party)),
        };
        let session = match (&self.load, &self.game) {
            (Some(path), _) => {
                let saved = Saved::read(path)?;
                Trust { allow_exec: self.allow_exec }.check(&saved.party().experiment)?;
                let file = file(saved.party(), Some(saved.party()))?;
                Session::load(saved, path, file, context)
            }
            (None, game) => {
                let game = context.games.find(game.as_deref().unwrap_or_default())?;
                let seed = self.seed.unwrap_or_else(random_seed);
                let (setup, from) = self.start.read(game, &self.setup)?;
                if self.start.from.is_some() || setup.has_position() {
                    let party = Party::gather_at(game, &self.bots, (setup, from), seed, context)?;
                    let file = file(&party, None)?;
                    Session::begin(party, file, context)
                } else {
                    let party = Party::gather(game, &self.bots, setup, self.setup.players, seed)?;
                    let file = file(&party, None)?;
                    Session::begin_with_choices(party, file, context)
                }
            }
        };
        let mut session = session.map_err(|error| match error {
            TableError::Refused(refused) => anyhow::Error::from(refused),
            fatal => fatal.into(),
        })?;
        session.hint_games = self.hint_games;
        let experiment = &session.party().experiment;
        log::info!("{} is dealt to {} players", experiment.game, experiment.players);
        let of_bots = experiment.bots.iter().flat_map(|bot| bot.notices_as(&bot.name));
        of_bots.chain(session.table().warnings()).for_each(console::warn);
        signals::catch(context);
        match self.web.web {
            true => self.web.service(context).play(session, pace),
            false => terminal::play(session, context),
        }
    }

    /// Refuses what only one game can take.
    fn check_for_lobby(&self) -> Result<(), InputError> {
        let given = [
            ("--seed", self.seed.is_some()),
            ("--from", self.start.from.is_some()),
            ("--hint-games", self.hint_games.is_some()),
            ("--save", self.save.is_some()),
            ("--allow-exec", self.allow_exec),
            ("--players", self.setup.players.is_some()),
            ("--set", self.setup.has_assignments()),
        ];
        let Some((option, _)) = given.iter().find(|(_, is_given)| *is_given) else { return Ok(()) };
        Err(InputError::new(format!("a lobby does not take {option}"))
            .with_help("name a game, or leave that out; --rules FILE sets a game up for all rooms"))
    }
}
