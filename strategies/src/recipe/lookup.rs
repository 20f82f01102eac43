//! Finds what a `BOT` argument means, and gathers the files that it extends.

use std::path::Path;
use std::sync::Arc;

use winrate_engine::internal::{Source, Table, check_name, same_name};
use winrate_engine::{InputError, Rules, Value};

use super::Recipe;
use crate::bots::rust_bots;
use crate::playbook::{Imported, Playbook};
use crate::strategy::check_game;

/// The longest chain of files that extend each other.
const MAX_CHAIN: usize = 16;

/// Gives the text of a file, or `None` if there is no file at that path.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Option<String>, InputError>;

/// A reader for where only built-in bots are meant.
pub fn no_files(_: &Path) -> Result<Option<String>, InputError> {
    Ok(None)
}

/// The names of all of a game's built-in bots.
pub fn built_in_names<G: Playbook>() -> Vec<&'static str> {
    G::STRATEGIES
        .iter()
        .map(|&(name, _)| name)
        .chain(rust_bots::<G>().map(|bot| bot.name))
        .collect()
}

enum Found {
    File(Arc<Source>),
    BuiltInFile(Arc<Source>),
    Rust(&'static str),
}

/// A file that exists goes before a built-in bot of the same name.
fn look_up<G: Playbook>(
    name: &str,
    folder: &Path,
    read: ReadFile<'_>,
) -> Result<Option<Found>, InputError> {
    let path = folder.join(name);
    if let Some(text) = read(&path)? {
        return Ok(Some(Found::File(Source::new(path.to_string_lossy(), &text))));
    }
    let file = G::STRATEGIES.iter().find(|(known, _)| same_name(known, name));
    let file = file.map(|&(name, text)| Found::BuiltInFile(Source::new(name, text)));
    Ok(file.or_else(|| {
        rust_bots::<G>().find(|bot| same_name(bot.name, name)).map(|bot| Found::Rust(bot.name))
    }))
}

fn not_found<G: Playbook>(name: &str, folder: &Path) -> InputError {
    if !name.contains(['.', '/', '\\']) {
        return InputError::unknown("bot", name, &built_in_names::<G>());
    }
    InputError::new(format!("there is no strategy file {}", folder.join(name).display()))
        .with_help(format!("check the path; `winrate list {}` shows the built-in bots", G::NAME))
}

/// What an argument names, and the `KEY=VALUE,...` after its colon.
fn split<'a, G: Playbook>(
    argument: &'a str,
    read: ReadFile<'_>,
) -> Result<(Found, &'a str), InputError> {
    let here = Path::new("");
    // A path may hold colons of its own, so each is tried as the start of the parameters.
    let splits = argument.match_indices(':').map(|(at, _)| (&argument[..at], &argument[at + 1..]));
    for (name, parameters) in std::iter::once((argument, "")).chain(splits.take(MAX_CHAIN)) {
        if let Some(found) = look_up::<G>(name, here, read)? {
            return Ok((found, parameters.trim()));
        }
    }
    let with_parameters =
        argument.rsplit_once(':').filter(|(_, rest)| !rest.starts_with(['\\', '/']));
    Err(not_found::<G>(with_parameters.map_or(argument, |(name, _)| name), here))
}

impl Recipe {
    /// The recipes of a built-in bot or a file, perhaps with parameters. Only a file in a foreign
    /// format gives more than one.
    pub(crate) fn find<G: Playbook>(
        rules: &Rules<G>,
        argument: &str,
        read: ReadFile<'_>,
    ) -> Result<Vec<Recipe>, InputError> {
        let (found, parameters) = split::<G>(argument, read)?;
        if let Found::File(file) = &found
            && let Some(bots) = G::import(rules.settings(), file)?
        {
            let recipe = |Imported { text, warnings }| {
                let recipe = Recipe::of_file::<G>(Source::new(file.name(), &text), &no_files)?;
                Recipe { warnings, ..recipe }.given(parameters)
            };
            return bots.into_iter().map(recipe).collect();
        }
        Ok(vec![Recipe::gather::<G>(found, read)?.given(parameters)?])
    }

    /// The recipe of a built-in bot, perhaps with parameters.
    pub(crate) fn built_in<G: Playbook>(argument: &str) -> Result<Recipe, InputError> {
        let (found, parameters) = split::<G>(argument, &no_files)?;
        Recipe::gather::<G>(found, &no_files)?.given(parameters)
    }

    /// The recipe of a strategy file that has been read already.
    pub(crate) fn of_file<G: Playbook>(
        file: Arc<Source>,
        read: ReadFile<'_>,
    ) -> Result<Recipe, InputError> {
        Recipe::gather::<G>(Found::File(file), read)
    }

    fn gather<G: Playbook>(mut found: Found, read: ReadFile<'_>) -> Result<Recipe, InputError> {
        let (mut name, mut rust_bot, mut files) = (None, None, Vec::new());
        loop {
            let (source, read): (_, ReadFile<'_>) = match found {
                Found::File(source) => (source, read),
                Found::BuiltInFile(source) => (source, &no_files),
                Found::Rust(bot) => {
                    rust_bot = Some(bot.to_owned());
                    break;
                }
            };
            let file = Table::parse(&source)?;
            check_game::<G>(&file, source.name())?;
            let path = Path::new(source.name());
            if name.is_none() {
                name = Some(own_name(&file, path)?);
            }
            files.insert(0, Arc::clone(&source));

            let Some(extends) = file.get("extends") else { break };
            if files.len() == MAX_CHAIN {
                return Err(extends
                    .error(format!(
                        "these files extend each other in a circle, or more than {MAX_CHAIN} deep"
                    ))
                    .with_help(
                        "the last file of the chain must extend a built-in bot, or nothing",
                    ));
            }
            let (parent, folder) = (extends.text()?, path.parent().unwrap_or(Path::new("")));
            let parent =
                look_up::<G>(parent, folder, read)?.ok_or_else(|| not_found::<G>(parent, folder));
            found = parent.map_err(|error| error.at(extends.place()))?;
        }
        let name = name.or_else(|| rust_bot.clone()).unwrap_or_default();
        Ok(Recipe { name, rust_bot, files, parameters: String::new(), warnings: Vec::new() })
    }

    /// Adds parameters. Unless they give a name, they become part of it.
    fn given(mut self, parameters: &str) -> Result<Recipe, InputError> {
        match parse_parameters(parameters)?.get("name") {
            Some(name) => self.name = checked_name(name)?,
            None if parameters.is_empty() => {}
            None => self.name = format!("{}:{parameters}", self.name),
        }
        self.parameters = parameters.to_owned();
        Ok(self)
    }
}

fn own_name(file: &Table, path: &Path) -> Result<String, InputError> {
    let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(file.read("name", checked_name)?.unwrap_or_else(stem))
}

fn checked_name(value: &Value) -> Result<String, InputError> {
    check_name(value.text()?).map_err(|error| error.at(value.place()))?;
    value.text().map(str::to_owned)
}

/// Reads `KEY=VALUE,...`. A value in quotes may hold commas.
pub(super) fn parse_parameters(typed: &str) -> Result<Table, InputError> {
    let source = Source::new("the bot's parameters", typed);
    let text = source.text();
    let mut parameters = Table::default();
    let mut start = 0;
    while start < text.len() {
        let end = start + first_assignment(&text[start..]).len();
        if !text[start..end].trim().is_empty() {
            parameters.overlay(Table::parse_assignment(&source, start..end)?);
        }
        start = end + 1;
    }
    Ok(parameters)
}

fn first_assignment(text: &str) -> &str {
    let quoted_end = || {
        let (_, value) = text.split_once('=').filter(|(key, _)| !key.contains(','))?;
        let value = value.trim_start();
        let quote = value.chars().next().filter(|&c| c == '"' || c == '\'')?;
        Some(text.len() - value.len() + 1 + value[1..].find(quote)?)
    };
    let from = quoted_end().unwrap_or(0);
    text[from..].find(',').map_or(text, |comma| &text[..from + comma])
}
