//! Reads the files that users write, however their editor saved them.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub use winrate_engine::internal::decode;
use winrate_engine::{InputError, Opened};

/// No input is larger. Each kind of file has a tighter limit of its own.
const MAX_BYTES: u64 = 64 << 20;

/// The text of a file, or `None` if there is no file at that path.
pub fn read(path: &Path) -> Result<Option<String>, InputError> {
    use ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
    if path.is_dir() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    let name = path.display();
    match read {
        Ok(length) if length as u64 > MAX_BYTES => {
            Err(InputError::new(format!("{name} is larger than the limit of 64 MiB"))
                .with_help("check that this is the file you meant"))
        }
        Ok(_) => text(&bytes).map(Some).ok_or_else(|| {
            InputError::new(format!("{name} is not a text file"))
                .with_help("save it as plain text, in UTF-8")
        }),
        Err(error) => match error.kind() {
            NotFound | NotADirectory | InvalidFilename | InvalidInput => Ok(None),
            _ => Err(unreadable(path, &error)),
        },
    }
}

/// What is at a path that a setting names.
pub fn open(path: &Path) -> Result<Opened, InputError> {
    if !path.is_dir() {
        return Ok(read(path)?.map_or(Opened::Nothing, Opened::File));
    }
    let entries =
        path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = entries.map_err(|error| unreadable(path, &error))?;
    paths.sort();
    Ok(Opened::Folder(paths))
}

/// That the system would not let `path` be read.
pub fn unreadable(path: &Path, error: &io::Error) -> InputError {
    InputError::new(format!("cannot read {}: {error}", path.display()))
}

/// The text of a file that must exist. Errors call it a `kind`.
pub fn read_existing(kind: &str, path: &Path) -> Result<String, InputError> {
    read(path)?.ok_or_else(|| {
        InputError::new(format!("there is no {kind} {}", path.display()))
            .with_help("check the path")
    })
}

/// `None` for a binary file.
fn text(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    (!text.contains('\0')).then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_file_is_no_text() {
        assert_eq!(text(b"PK\x03\x04\0\0"), None);
    }
}
