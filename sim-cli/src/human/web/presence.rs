//! Whether a person is at the table.

use std::time::{Duration, Instant};

/// Nobody is told of a gap as short as a reload's.
const GRACE: Duration = Duration::from_secs(2);

/// What is known of the person behind a link.
#[derive(Clone, Copy, Debug)]
pub(super) struct Presence {
    pages: usize,
    /// When a page was last open, or else when the table was laid.
    since: Instant,
    has_come: bool,
    has_quit: bool,
}

impl Presence {
    pub(super) fn new() -> Presence {
        Presence { pages: 0, since: Instant::now(), has_come: false, has_quit: false }
    }

    pub(super) fn join(&mut self) {
        (self.pages, self.has_come, self.has_quit) = (self.pages + 1, true, false);
    }

    pub(super) fn leave(&mut self) {
        (self.pages, self.since) = (self.pages.saturating_sub(1), Instant::now());
    }

    pub(super) fn quit(&mut self) {
        self.has_quit = true;
    }

    pub(super) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether no page has been open for so long.
    pub(super) fn is_away_for(&self, time: Duration, now: Instant) -> bool {
        self.pages == 0 && now.saturating_duration_since(self.since) >= time
    }

    /// Why the person is not here, in words that follow their name.
    pub(super) fn absence(&self, now: Instant) -> Option<&'static str> {
        if self.has_quit {
            Some("has quit")
        } else if !self.has_come {
            Some("has not joined yet")
        } else {
            self.is_away_for(GRACE, now).then_some("has lost the connection")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_gone_once_their_last_page_has_stayed_closed() {
        let mut presence = Presence::new();
        let later = |presence: &Presence| presence.absence(presence.since + GRACE);
        assert_eq!(later(&presence), Some("has not joined yet"));
        presence.join();
        presence.join();
        presence.leave();
        assert_eq!(later(&presence), None);
        presence.leave();
        assert_eq!(presence.absence(presence.since + GRACE / 2), None);
        assert_eq!(later(&presence), Some("has lost the connection"));
        presence.quit();
        assert_eq!(later(&presence), Some("has quit"));
        presence.join();
        assert_eq!(later(&presence), None);
    }
}
