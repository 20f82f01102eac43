//! Lines of standard input, read so that a signal can cut the wait short.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::context::{Context, PATIENCE};
use crate::files;

/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;

/// The lines, trimmed. They end with the input, or on a signal.
pub(super) struct Lines {
    receiver: Receiver<String>,
    context: Context,
}

impl Lines {
    pub(super) fn of_stdin(context: &Context) -> Lines {
        let (sender, receiver) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Ok(Some(line)) = read_line(&mut input)
                && sender.send(line).is_ok()
            {}
        });
        Lines { receiver, context: context.clone() }
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.context.check().is_ok() {
            match self.receiver.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
        None
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| files::decode(&bytes).trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_trimmed_and_bounded_and_decoded() {
        let bytes = [b"\xef\xbb\xbf 1 \r\n".as_slice(), &[b'x'; 9000], b"\ncaf\xe9\nlast"].concat();
        let mut input = bytes.as_slice();
        let lines: Vec<String> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["1", &"x".repeat(4096), "café", "last"]);
    }
}
