//! Where words go when a command has been called as a function.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, io};

use anstream::adapter::strip_str;
use indicatif::{ProgressDrawTarget, TermLike};

use crate::context::Host;

const COLUMNS: u16 = 100;
const REDRAWS_A_SECOND: u8 = 5;

thread_local! {
    static HOST: RefCell<Option<Arc<dyn Host>>> = const { RefCell::new(None) };
}

/// From now on, all that this thread prints goes to `host`, if there is one.
pub fn redirect(host: Option<Arc<dyn Host>>) {
    HOST.set(host);
}

/// Who gets what this thread prints.
pub(super) fn host() -> Option<Arc<dyn Host>> {
    HOST.with_borrow(Clone::clone)
}

/// A host's standard output.
pub(super) struct Printer(pub(super) Arc<dyn Host>);

impl io::Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.print(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Where this thread's progress bars are drawn.
pub(super) fn draw_target() -> ProgressDrawTarget {
    host().map_or_else(ProgressDrawTarget::stderr, |host| {
        let line = Line { host, text: Mutex::default() };
        ProgressDrawTarget::term_like_with_hz(Box::new(line), REDRAWS_A_SECOND)
    })
}

/// A terminal of one line, since a notebook cannot move its cursor.
struct Line {
    host: Arc<dyn Host>,
    text: Mutex<String>,
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl TermLike for Line {
    fn width(&self) -> u16 {
        COLUMNS
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.text.lock().unwrap_or_else(PoisonError::into_inner).extend(strip_str(text));
        Ok(())
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.write_str(text)
    }

    fn flush(&self) -> io::Result<()> {
        let text = std::mem::take(&mut *self.text.lock().unwrap_or_else(PoisonError::into_inner));
        self.host.show_progress(text.trim());
        Ok(())
    }

    fn clear_line(&self) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_up(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_down(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_left(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_right(&self, _: usize) -> io::Result<()> {
        Ok(())
    }
}
