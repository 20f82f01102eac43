//! The browser: one table, a replay, or a lobby of rooms, each behind secret links.

mod feed;
mod frame;
mod gate;
mod hosting;
mod links;
mod live;
mod lobby;
mod page;
mod pictures;
mod presence;
mod review;
mod server;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use winrate_engine::internal::printable;

use frame::{Action, Frame, Line, Refusal, Reply};
use gate::{Address, Token};
use hosting::Hosting;
use live::{Home, Live};
use lobby::Lobby;
use pictures::Pictures;
use review::Review;
use server::Server;

use super::{Session, StoredGame};
use crate::arguments::SetupOptions;
use crate::interrupt;
use crate::output::console;

/// Whether and how a page is served.
#[derive(Args, Debug)]
pub struct WebOptions {
    /// Show it in a browser, from a server in this program
    #[arg(long)]
    pub web: bool,
    /// Where the server listens: an address, a port, or both, such as 192.168.1.5:8080
    /// [default: 127.0.0.1, on a free port]
    #[arg(long, value_name = "ADDRESS", requires = "web")]
    listen: Option<String>,
    /// A folder of your own pictures of cards, named by the cards' names or codes
    #[arg(long, value_name = "DIR", requires = "web")]
    pictures: Option<PathBuf>,
}

/// What stands behind a page: a game in progress, or a stored one. Viewers are counted from 0.
trait Host {
    /// A name for each link.
    fn viewers(&self) -> Vec<String>;

    /// What a viewer sees, and their log.
    fn show(&mut self, viewer: usize) -> (Frame, Vec<Line>);

    /// Does what a viewer asks.
    fn act(&mut self, viewer: usize, action: Action) -> Result<Reply, Refusal>;

    /// Does what is due without being asked.
    fn tick(&mut self) -> Result<Tick>;

    /// The last words.
    fn close(&mut self) -> Result<String>;
}

/// What a host has done by itself.
enum Tick {
    /// Something that viewers should see.
    Moved,
    /// Nothing to be seen, and there is nothing to do for this long.
    Idle(Duration),
    /// Everyone has left.
    Deserted,
}

impl WebOptions {
    /// Serves a game until all have quit. A bot waits `pace` after each move that shows.
    pub fn play(&self, session: Session, pace: Duration) -> Result<()> {
        self.serve(&mut Live::new(session, pace, Home::Own(self.flags())))
    }

    /// Serves a lobby until a signal comes.
    pub fn lobby(&self, options: &SetupOptions, pace: Duration) -> Result<()> {
        let pictures = self.pictures()?;
        let lobby = Lobby::new(options, pace, Arc::clone(&pictures))?;
        let server = self.start(pictures)?;
        let farewell = lobby.run(&server);
        server.stop();
        writeln!(console::stdout(), "{}", farewell?)?;
        Ok(interrupt::check()?)
    }

    /// Serves a stored game until its viewer quits.
    pub fn review(&self, mut game: StoredGame) -> Result<()> {
        game.seek(0)?;
        self.serve(&mut Review::new(game))
    }

    /// These options, as typed.
    fn flags(&self) -> Vec<String> {
        let listen = self.listen.clone().map(|address| ["--listen".to_owned(), address]);
        let pictures =
            self.pictures.as_ref().map(|it| ["--pictures".to_owned(), it.display().to_string()]);
        ["--web".to_owned()]
            .into_iter()
            .chain(listen.into_iter().chain(pictures).flatten())
            .collect()
    }

    fn pictures(&self) -> Result<Arc<Pictures>> {
        let pictures = self.pictures.as_deref().map(Pictures::in_folder).transpose()?;
        Ok(Arc::new(pictures.unwrap_or_default()))
    }

    fn start(&self, pictures: Arc<Pictures>) -> Result<Server> {
        interrupt::flag();
        Ok(Server::start(Address::bind(self.listen.as_deref())?, pictures)?)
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

        let (farewell, served) = hosting.run();
        server.stop();
        writeln!(console::stdout(), "{}", printable(&farewell?))?;
        interrupt::check()?;
        served
    }
}
