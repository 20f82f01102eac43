//! The browser. The table stays on this thread, where a slow bot delays no request; the server's
//! thread is handed only what each viewer may see.

mod frame;
mod gate;
mod live;
mod page;
mod pictures;
mod review;
mod server;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tokio::sync::watch;
use winrate_engine::internal::printable;

use frame::{Action, Frame, Line, Refusal, Reply, Update};
use gate::Address;
use live::Live;
use pictures::Pictures;
use review::Review;
use server::{Errand, Server};

use super::{Session, StoredGame};
use crate::{interrupt, terminal};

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
        self.serve(&mut Live::new(session, pace, self.flags()))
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

    fn serve(&self, host: &mut dyn Host) -> Result<()> {
        interrupt::flag();
        let pictures = self.pictures.as_deref().map(Pictures::in_folder).transpose()?;
        let pictures = Arc::new(pictures.unwrap_or_default());
        let viewers = host.viewers();
        let first = |viewer| watch::Sender::new(update(host, viewer, &pictures));
        let screens = Screens((0..viewers.len()).map(first).collect(), Arc::clone(&pictures));
        let (errands, inbox) = mpsc::channel();
        let address = Address::bind(self.listen.as_deref())?;
        let is_everywhere = address.is_everywhere();
        let feeds = screens.0.iter().map(watch::Sender::subscribe).collect();
        let server = Server::start(address, feeds, errands, pictures)?;

        for (name, link) in viewers.iter().zip(server.links()) {
            writeln!(terminal::stdout(), "{}: {link}", printable(name))?;
        }
        terminal::say(match viewers.len() {
            1 => "Open that link in a browser. Ctrl-C stops the server.",
            _ => "Give each player their own link, and nobody else. Ctrl-C stops the server.",
        });
        if is_everywhere {
            terminal::note("on another machine, put this one's IP address in the link");
        }

        let served = attend(host, &inbox, &screens);
        let farewell = host.close();
        screens.say_farewell(match (&served, &farewell) {
            (Ok(()), Ok(words)) => words.clone(),
            (Err(error), _) | (_, Err(error)) => format!("The server has stopped: {error}"),
        });
        drop(inbox);
        server.stop();
        writeln!(terminal::stdout(), "{}", printable(&farewell?))?;
        interrupt::check()?;
        served
    }
}

/// What each viewer is being sent.
struct Screens(Vec<watch::Sender<Arc<Update>>>, Arc<Pictures>);

impl Screens {
    /// Sends each viewer their sight, if it has changed. So a hidden move causes no message.
    fn refresh(&self, host: &mut dyn Host) {
        for (viewer, screen) in self.0.iter().enumerate() {
            let new = update(host, viewer, &self.1);
            if *screen.borrow() != new {
                screen.send_replace(new);
            }
        }
    }

    fn say_farewell(&self, words: String) {
        let farewell = Arc::new(Update::Farewell(words));
        self.0.iter().for_each(|screen| drop(screen.send_replace(Arc::clone(&farewell))));
    }
}

fn update(host: &mut dyn Host, viewer: usize, pictures: &Pictures) -> Arc<Update> {
    let (mut frame, log) = host.show(viewer);
    frame
        .scene
        .faces_mut()
        .for_each(|face| face.pictures = pictures.of(face).into_iter().collect());
    Arc::new(Update::Table(Box::new(frame), log))
}

fn attend(host: &mut dyn Host, inbox: &Receiver<Errand>, screens: &Screens) -> Result<()> {
    while interrupt::check().is_ok() {
        let wait = match host.tick() {
            Ok(Tick::Idle(wait)) => wait.min(interrupt::PATIENCE),
            Ok(Tick::Moved) => {
                screens.refresh(host);
                Duration::ZERO
            }
            Ok(Tick::Deserted) => break,
            // A bot that a signal has cut short has not failed.
            Err(error) => return interrupt::check().map_or(Ok(()), |()| Err(error)),
        };
        if let Ok(Errand { viewer, action, answer }) = inbox.recv_timeout(wait) {
            let reply = host.act(viewer, action);
            if reply.is_ok() {
                screens.refresh(host);
            }
            // The viewer may have hung up.
            let _ = answer.send(reply);
        }
    }
    Ok(())
}
