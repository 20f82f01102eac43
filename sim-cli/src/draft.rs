//! Files that appear whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// How the name of a shared draft begins, by which one that a killed process left is known.
pub const SHARED_PREFIX: &str = ".winrate-tmp-";

/// A file that is being written, and vanishes unless it is given a name in its folder.
#[derive(Debug)]
pub struct Draft(BufWriter<NamedTempFile>);

impl Draft {
    /// One that may be read by whoever may read any new file.
    pub fn shared(folder: &Path) -> io::Result<Draft> {
        let file =
            Builder::new().prefix(SHARED_PREFIX).make_in(folder, |path| File::create_new(path))?;
        Ok(Draft(BufWriter::new(file)))
    }

    /// One that only its owner may read.
    pub fn private(folder: &Path) -> io::Result<Draft> {
        Ok(Draft(BufWriter::new(NamedTempFile::new_in(folder)?)))
    }

    /// Takes the place of whatever is at `path`, in one step.
    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.synced()?.persist(path).map(drop).map_err(|failure| failure.error)
    }

    /// Takes the name `path`, and fails if that is not free.
    pub fn create(self, path: &Path) -> io::Result<()> {
        self.synced()?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
    }

    fn synced(self) -> io::Result<NamedTempFile> {
        let file = self.0.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.as_file().sync_all()?;
        Ok(file)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
