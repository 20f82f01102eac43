//! The secret links that the server answers to, and what stands behind each.

use std::sync::{Arc, Mutex, mpsc};

use tokio::sync::{oneshot, watch};

use super::frame::{Action, Refusal, Reply, Update};
use super::gate::{Allowance, Crowd, Token};

/// A viewer's action, on its way to the thread of their table or of the lobby.
pub(super) struct Errand {
    pub(super) viewer: usize,
    pub(super) action: Action,
    pub(super) answer: oneshot::Sender<Result<Reply, Refusal>>,
}

/// A kind of page.
#[derive(Clone, Copy)]
pub(super) struct Front {
    pub(super) file: &'static str,
    /// How many may be open on one link.
    most_open: usize,
}

impl Front {
    pub(super) const TABLE: Front = Front { file: "index.html", most_open: 16 };
    pub(super) const LOBBY: Front = Front { file: "lobby.html", most_open: 64 };
}

/// One viewer's way in.
pub(super) struct Link {
    pub(super) token: Token,
    pub(super) front: Front,
    pub(super) updates: watch::Receiver<Arc<Update>>,
    pub(super) allowance: Allowance,
    /// The pages that follow its updates.
    pub(super) pages: Crowd<()>,
    viewer: usize,
    errands: mpsc::Sender<Errand>,
}

impl Link {
    /// It lasts as long as `screen`.
    pub(super) fn new(
        token: Token,
        front: Front,
        screen: &watch::Sender<Arc<Update>>,
        viewer: usize,
        errands: mpsc::Sender<Errand>,
    ) -> Arc<Link> {
        let (updates, pages) = (screen.subscribe(), Crowd::new(front.most_open, front.most_open));
        Arc::new(Link {
            token,
            front,
            updates,
            allowance: Allowance::new(),
            pages,
            viewer,
            errands,
        })
    }

    /// Its path on the server.
    pub(super) fn path(&self) -> String {
        format!("/{}/", self.token.as_str())
    }

    pub(super) fn is_live(&self) -> bool {
        self.updates.has_changed().is_ok()
    }

    /// Acts as its viewer. The answer need not be waited for.
    pub(super) fn send(&self, action: Action) -> oneshot::Receiver<Result<Reply, Refusal>> {
        let (answer, answered) = oneshot::channel();
        // If the table is gone, `answer` is dropped, which the receiver hears.
        let _ = self.errands.send(Errand { viewer: self.viewer, action, answer });
        answered
    }
}

/// All links of a server.
#[derive(Clone, Default)]
pub(super) struct Links(Arc<Mutex<Vec<Arc<Link>>>>);

impl Links {
    pub(super) fn add(&self, new: &[Arc<Link>]) {
        let mut links = self.0.lock().expect("no holder panics");
        links.retain(|link| link.is_live());
        links.extend_from_slice(new);
    }

    pub(super) fn find(&self, token: &str) -> Option<Arc<Link>> {
        let links = self.0.lock().expect("no holder panics");
        links.iter().find(|link| link.token.is(token) && link.is_live()).cloned()
    }
}
