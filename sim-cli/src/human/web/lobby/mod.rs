//! The lobby: one link for all, behind which rooms are opened and their free seats taken.

mod menu;
mod room;
mod shelf;

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::sync::watch;
use winrate_engine::internal::{check_name, printable};
use winrate_engine::{InputError, Setup};
use winrate_strategies::internal::AnyGame;

use menu::Menu;
use room::Room;
use shelf::{Label, Shelf};

use super::frame::{Action, Refusal, Reply, SeatLink, Update};
use super::gate::Token;
use super::links::{Errand, Front, Link};
use super::order::Order;
use super::pictures::Pictures;
use super::server::Server;
use crate::context::{Context, PATIENCE};
use crate::human::saved::Keys;
use crate::human::saved::Saved;
use crate::human::saving::SaveFile;
use crate::human::session::Session;
use crate::output::console;

const MAX_ROOMS: usize = 12;
/// How many saved games are listed: the latest.
const MAX_LISTED: usize = 100;
/// How often the folder is looked at for saved games.
const SHELF_TIME: Duration = Duration::from_secs(2);

const FAREWELL: &str = "The lobby is closed. Every game that was begun is saved.";

pub(super) struct Lobby {
    menus: Vec<Menu>,
    /// The same, as the page is sent them.
    games: Arc<str>,
    rooms: Vec<Room>,
    shelf: Shelf,
    pace: Duration,
    pictures: Arc<Pictures>,
    context: Context,
}

impl Lobby {
    pub(super) fn new(
        games: Vec<(&'static dyn AnyGame, Setup)>,
        pace: Duration,
        pictures: Arc<Pictures>,
        context: &Context,
    ) -> Result<Lobby, InputError> {
        let menus = games.into_iter().map(|(game, setup)| Menu::new(game, setup));
        let menus: Vec<Menu> = menus.collect::<Result<_, _>>()?;
        let games = serde_json::to_string(&menus).expect("a menu is plain data").into();
        Ok(Lobby {
            menus,
            games,
            rooms: Vec::new(),
            shelf: Shelf::default(),
            pace,
            pictures,
            context: context.clone(),
        })
    }

    /// Serves until a signal comes, and gives the last words.
    pub(super) fn run(mut self, server: &Server) -> anyhow::Result<&'static str> {
        self.shelf.refresh();
        let (screen, (errands, inbox)) = (watch::Sender::new(self.update()), mpsc::channel());
        let link = Link::new(Token::new(), Front::LOBBY, &screen, 0, errands);
        server.links().add(&[Arc::clone(&link)]);
        writeln!(console::stdout(), "Lobby: {}", server.address_of(&link))?;
        server.explain("Open that link in a browser, and give it to those who may play.");

        let mut looked = Instant::now();
        while self.context.check().is_ok() {
            let errand = inbox.recv_timeout(PATIENCE).ok();
            if self.clear_closed_rooms() || looked.elapsed() >= SHELF_TIME {
                self.shelf.refresh();
                looked = Instant::now();
            }
            let done =
                errand.map(|Errand { action, answer, .. }| (answer, self.act(action, server)));
            let new = self.update();
            if *screen.borrow() != new {
                screen.send_replace(new);
            }
            if let Some((answer, seat)) = done {
                // The page may have hung up.
                let _ = answer.send(seat.map(|seat| Reply { seat, ..Reply::default() }));
            }
        }
        self.rooms.into_iter().filter_map(Room::finish).for_each(console::warn);
        screen.send_replace(Arc::new(Update::Farewell(FAREWELL.to_owned())));
        Ok(FAREWELL)
    }

    /// Gives whether there were any.
    fn clear_closed_rooms(&mut self) -> bool {
        let closed: Vec<Room> = self.rooms.extract_if(.., |room| room.has_closed()).collect();
        let has_any = !closed.is_empty();
        closed.into_iter().filter_map(Room::finish).for_each(console::warn);
        has_any
    }

    fn saved_games(&self) -> impl Iterator<Item = &Label> {
        let is_at_rest = |it: &&Label| !self.rooms.iter().any(|room| room.plays(&it.game, it.seed));
        self.shelf.labels().into_iter().filter(is_at_rest).take(MAX_LISTED)
    }

    fn update(&self) -> Arc<Update> {
        let rooms: Vec<_> = self.rooms.iter().filter_map(Room::sign).collect();
        let saved: Vec<_> = self.saved_games().collect();
        let news = json!({ "rooms": rooms, "most_rooms": MAX_ROOMS, "saved": saved });
        Arc::new(Update::Lobby { games: Arc::clone(&self.games), news })
    }

    /// Gives the seat that the page has gained.
    fn act(&mut self, action: Action, server: &Server) -> Result<Option<SeatLink>, Refusal> {
        match action {
            Action::Open { name, order } => self.open(checked(name)?, &order, server).map(Some),
            Action::Reopen { file } => self.reopen(&file, server),
            Action::Take { name, room, person } => {
                let room = self.rooms.iter_mut().find(|open| open.id() == room);
                let room = room.ok_or(Refusal::untimely("That room has closed."))?;
                room.take(person, checked(name)?).map(Some)
            }
            Action::Join | Action::Leave => Ok(None),
            _ => Err(Refusal::untimely("That is done at a table, not in the lobby.")),
        }
    }

    fn check_space(&self) -> Result<(), Refusal> {
        let why = format!("All {MAX_ROOMS} rooms are in use. One closes when its players quit.");
        (self.rooms.len() < MAX_ROOMS).then_some(()).ok_or(Refusal::untimely(&why))
    }

    fn furnishings(&self) -> (Duration, Arc<Pictures>, Context) {
        (self.pace, Arc::clone(&self.pictures), self.context.clone())
    }

    fn add(&mut self, room: Room, server: &Server) -> &mut Room {
        server.links().add(&room.links);
        self.rooms.push(room);
        self.rooms.last_mut().expect("one has just been added")
    }

    fn open(
        &mut self,
        name: Option<String>,
        order: &Order,
        server: &Server,
    ) -> Result<SeatLink, Refusal> {
        self.check_space()?;
        let menu = self.menus.iter().find(|menu| menu.name == order.game);
        let party = menu.ok_or(InputError::new("there is no such game"))?.party(order)?;
        let settings =
            order.settings.iter().map(|(key, value)| format!("{key}: {value}")).collect();
        let (keys, dealt) = (new_keys(vec![None; party.people.len()]), party.clone());
        let room = Room::open(&party, keys, settings, self.furnishings(), move |context| {
            let file = SaveFile::dated(&dealt);
            Session::begin(dealt, file, context)
        })?;
        self.add(room, server).take(0, name)
    }

    /// Opens a room for a saved game. Among several people, a seat that somebody has had stays
    /// theirs, since its hand is no secret from whoever sits down.
    fn reopen(&mut self, file: &str, server: &Server) -> Result<Option<SeatLink>, Refusal> {
        self.check_space()?;
        self.shelf.refresh();
        if !self.saved_games().any(|label| label.file == file) {
            return Err(Refusal::untimely("There is no such saved game, or it is open already."));
        }
        let path = PathBuf::from(file);
        let saved = Saved::read(&path)?;
        let party = saved.party.clone();
        if party.experiment.runs_program() {
            return Err(
                InputError::new("a program sits at that game, and the lobby runs none").into()
            );
        }
        let people = party.people.len();
        let keys = match saved.keys.clone().filter(|keys| keys.tokens.len() == people) {
            _ if people == 1 => new_keys(vec![None]),
            Some(keys) => keys,
            None => new_keys((0..people).map(|_| Some(Token::new().as_str().to_owned())).collect()),
        };
        let file = SaveFile::named(&path, Some(&party))?;
        let load = move |context: &Context| Session::load(saved, &path, file, context);
        let room = Room::open(&party, keys, Vec::new(), self.furnishings(), load)?;
        let room = self.add(room, server);
        if people == 1 {
            return room.take(0, None).map(Some);
        }
        // For those who have lost their link. The owner can read the whole file anyway.
        for (link, &person) in room.links.iter().zip(&party.people) {
            let name = printable(&party.experiment.bots[person].name);
            let _ = writeln!(console::stdout(), "{name}: {}", server.address_of(link));
        }
        Ok(None)
    }
}

fn new_keys(tokens: Vec<Option<String>>) -> Keys {
    Keys { room: Token::new().as_str().to_owned(), tokens }
}

/// A name that is left empty is none.
fn checked(name: String) -> Result<Option<String>, InputError> {
    (!name.trim().is_empty()).then(|| check_name(&name).map(|()| name)).transpose()
}
