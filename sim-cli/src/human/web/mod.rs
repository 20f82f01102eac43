//! The browser: one table, a replay, or a lobby of rooms, each behind secret links.

mod feed;
mod frame;
mod gate;
mod handshake;
mod host;
mod hosting;
mod links;
mod live;
mod lobby;
mod order;
mod page;
mod pictures;
mod presence;
mod review;
mod server;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use winrate_engine::Setup;
use winrate_engine::internal::printable;
use winrate_strategies::internal::AnyGame;

use gate::{Address, Token};
use host::Host;
use hosting::Hosting;
use live::{Home, Live};
use lobby::Lobby;
use pictures::Pictures;
use review::Review;
use server::Server;

use crate::context::Context;
use crate::human::session::Session;
use crate::human::stored::StoredGame;
use crate::output::console;

/// How pages are served.
#[derive(Clone, Copy)]
pub struct Service<'a> {
    /// Where the server listens, as it was typed.
    pub listen: Option<&'a str>,
    /// The folder of the user's own pictures.
    pub pictures: Option<&'a Path>,
    /// Its flag stops the server.
    pub context: &'a Context,
}

impl Service<'_> {
    /// Serves a game until all have quit. A bot waits `pace` after each move that shows.
    pub fn play(&self, session: Session, pace: Duration) -> Result<()> {
        self.serve(&mut Live::new(session, pace, Home::Own(self.flags())))
    }

    /// Serves a lobby of these games, each with its owner's settings, until it is stopped.
    pub fn lobby(&self, games: Vec<(&'static dyn AnyGame, Setup)>, pace: Duration) -> Result<()> {
        let pictures = self.pictures()?;
        let lobby = Lobby::new(games, pace, Arc::clone(&pictures), self.context)?;
        let server = self.start(pictures)?;
        let farewell = lobby.run(&server);
        server.stop();
        writeln!(console::stdout(), "{}", farewell?)?;
        Ok(self.context.check()?)
    }

    /// Serves a stored game until its viewer quits.
    pub fn review(&self, mut game: StoredGame) -> Result<()> {
        game.seek(0)?;
        self.serve(&mut Review::new(game))
    }

    /// These options, as typed.
    fn flags(&self) -> Vec<String> {
        let listen = self.listen.map(|address| ["--listen", address].map(str::to_owned));
        let pictures = self.pictures.map(|it| ["--pictures".to_owned(), it.display().to_string()]);
        ["--web".to_owned()]
            .into_iter()
            .chain(listen.into_iter().chain(pictures).flatten())
            .collect()
    }

    fn pictures(&self) -> Result<Arc<Pictures>> {
        let pictures = self.pictures.map(Pictures::in_folder).transpose()?;
        Ok(Arc::new(pictures.unwrap_or_default()))
    }

    fn start(&self, pictures: Arc<Pictures>) -> Result<Server> {
        Ok(Server::start(Address::bind(self.listen)?, pictures)?)
    }

    fn serve(&self, host: &mut dyn Host) -> Result<()> {
        let (pictures, viewers) = (self.pictures()?, host.viewers());
        let server = self.start(Arc::clone(&pictures))?;
        let tokens = viewers.iter().map(|_| Token::new()).collect();
        let (hosting, links) = Hosting::new(host, tokens, &pictures);
        server.links().add(&links);
        for (name, link) in viewers.iter().zip(&links) {
            writeln!(console::stdout(), "{}: {}", printable(name), server.address_of(link))?;
        }
        server.explain(match viewers.len() {
            1 => "Open that link in a browser.",
            _ => "Give each player their own link, and nobody else.",
        });

        let (farewell, served) = hosting.run(self.context);
        server.stop();
        writeln!(console::stdout(), "{}", printable(&farewell?))?;
        self.context.check()?;
        served
    }
}
