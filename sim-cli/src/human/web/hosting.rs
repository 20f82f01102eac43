//! Runs a host on its thread, where a slow bot delays no request. The server's thread is handed only
//! what each viewer may see.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::watch;

use super::frame::Update;
use super::gate::Token;
use super::host::{Host, Tick};
use super::links::{Errand, Front, Link};
use super::pictures::Pictures;
use crate::context::{Context, PATIENCE};

/// A host, with what each of its viewers is being sent, and what they ask.
pub(super) struct Hosting<'a> {
    host: &'a mut dyn Host,
    screens: Vec<watch::Sender<Arc<Update>>>,
    inbox: Receiver<Errand>,
    pictures: &'a Pictures,
}

impl<'a> Hosting<'a> {
    /// Gives a link for each token: one for each viewer.
    pub(super) fn new(
        host: &'a mut dyn Host,
        tokens: Vec<Token>,
        pictures: &'a Pictures,
    ) -> (Hosting<'a>, Vec<Arc<Link>>) {
        let (errands, inbox) = mpsc::channel();
        let mut hosting = Hosting { host, screens: Vec::new(), inbox, pictures };
        let mut links = Vec::new();
        for (viewer, token) in tokens.into_iter().enumerate() {
            let screen = watch::Sender::new(hosting.update(viewer));
            links.push(Link::new(token, Front::TABLE, &screen, viewer, errands.clone()));
            hosting.screens.push(screen);
        }
        (hosting, links)
    }

    /// Serves until all have left or a signal comes, and tells the pages. Gives the host's last
    /// words, and what went wrong before them.
    pub(super) fn run(mut self, context: &Context) -> (Result<String>, Result<()>) {
        let served = self.attend(context);
        let farewell = self.host.close();
        let words = Arc::new(Update::Farewell(match (&served, &farewell) {
            (Ok(()), Ok(words)) => words.clone(),
            (Err(error), _) | (_, Err(error)) => format!("The game has stopped: {error}"),
        }));
        self.screens.iter().for_each(|screen| drop(screen.send_replace(Arc::clone(&words))));
        (farewell, served)
    }

    fn attend(&mut self, context: &Context) -> Result<()> {
        while context.check().is_ok() {
            let wait = match self.host.tick() {
                Ok(Tick::Idle(wait)) => wait.min(PATIENCE),
                Ok(Tick::Moved) => {
                    self.refresh();
                    Duration::ZERO
                }
                Ok(Tick::Deserted) => break,
                // A bot that a signal has cut short has not failed.
                Err(error) => return context.check().map_or(Ok(()), |()| Err(error)),
            };
            if let Ok(Errand { viewer, action, answer }) = self.inbox.recv_timeout(wait) {
                let reply = self.host.act(viewer, action);
                if reply.is_ok() {
                    self.refresh();
                }
                // The viewer may have hung up.
                let _ = answer.send(reply);
            }
        }
        Ok(())
    }

    /// Sends each viewer their sight, if it has changed. So a hidden move causes no message.
    fn refresh(&mut self) {
        for viewer in 0..self.screens.len() {
            let new = self.update(viewer);
            if *self.screens[viewer].borrow() != new {
                self.screens[viewer].send_replace(new);
            }
        }
    }

    fn update(&mut self, viewer: usize) -> Arc<Update> {
        let (mut frame, log) = self.host.show(viewer);
        for face in frame.scene.faces_mut() {
            face.pictures = self.pictures.of(face).into_iter().collect();
        }
        Arc::new(Update::Table(Box::new(frame), log))
    }
}
