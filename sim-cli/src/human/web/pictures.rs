//! The user's own pictures of cards. A page names one by its number, never by a path.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use winrate_engine::InputError;
use winrate_engine::scene::Face;

const MEDIA_TYPES: [(&str, &str); 6] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("avif", "image/avif"),
];
const MAX_ENTRIES: usize = 500_000;
const MAX_BYTES: u64 = 20 << 20;

#[derive(Debug, Default)]
pub(super) struct Pictures {
    files: Vec<(PathBuf, &'static str)>,
    by_name: HashMap<String, usize>,
}

/// What `BM/S15-E001` shares with `bm_s15_e001`.
fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Pictures {
    /// Finds those in a folder and the folders below it.
    pub(super) fn in_folder(root: &Path) -> Result<Pictures, InputError> {
        let mut pictures = Pictures::default();
        // With a slash at its end, a file is refused as no folder.
        for (met, entry) in WalkDir::new(root.join("")).into_iter().enumerate() {
            let entry = entry.map_err(|error| {
                let folder = error.path().unwrap_or(root).components().as_path().display();
                let cause: &dyn Display = error.io_error().map_or(&error, |cause| cause);
                InputError::new(format!("cannot read the folder {folder}: {cause}"))
            })?;
            if met > MAX_ENTRIES {
                let cause = format!("{} holds more than {MAX_ENTRIES} files", root.display());
                return Err(InputError::new(cause).with_help("give the folder of the pictures"));
            }
            if !entry.file_type().is_dir() {
                pictures.add(entry.into_path());
            }
        }
        if pictures.files.is_empty() {
            return Err(InputError::new(format!("{} holds no picture", root.display()))
                .with_help("pictures are PNG, JPEG, GIF, WebP or AVIF files"));
        }
        Ok(pictures)
    }

    fn add(&mut self, path: PathBuf) {
        let has_extension =
            |known| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
        if let Some(&(_, media_type)) = MEDIA_TYPES.iter().find(|(known, _)| has_extension(known)) {
            let name = key(&path.file_stem().unwrap_or_default().to_string_lossy());
            self.by_name.insert(name, self.files.len());
            self.files.push((path, media_type));
        }
    }

    /// The number of a card's picture, if the user has it.
    pub(super) fn of(&self, face: &Face) -> Option<String> {
        let mut names = face.pictures.iter().chain([&face.name]);
        names.find_map(|name| self.by_name.get(&key(name))).map(usize::to_string)
    }

    /// The media type and the bytes of the picture with this number.
    pub(super) fn read(&self, number: &str) -> Option<(&'static str, Vec<u8>)> {
        let (path, media_type) = self.files.get(number.parse::<usize>().ok()?)?;
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
        Some((media_type, fs::read(path).ok()?))
    }
}
