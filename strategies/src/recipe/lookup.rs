//! Finds what a `BOT` argument means, and gathers the files that it extends.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use winrate_engine::internal::{Source, Table, check_name, same_name};
use winrate_engine::{InputError, Setup, Value};

use super::Recipe;
use super::deck::{self, DECK};
use crate::bots::{exec, rust_bots};
use crate::playbook::Playbook;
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

/// Today's revision of the Rust bot with this name.
pub(super) fn revision_of<G: Playbook>(name: &str) -> u32 {
    rust_bots::<G>().find(|bot| bot.name == name).map_or(0, |bot| bot.revision)
}

enum Found {
    File(Arc<Source>),
    BuiltInFile(Arc<Source>),
    Deck(Arc<Source>),
    Rust(&'static str),
}

impl Found {
    fn of_file<G: Playbook>(file: Arc<Source>) -> Found {
        if deck::is_deck_list::<G>(&file) { Found::Deck(file) } else { Found::File(file) }
    }
}

/// A file that exists goes before a built-in bot of the same name.
fn look_up<G: Playbook>(
    name: &str,
    folder: &Path,
    read: ReadFile<'_>,
) -> Result<Option<Found>, InputError> {
    let path = folder.join(name);
    if let Some(text) = read(&path)? {
        return Ok(Some(Found::of_file::<G>(Source::new(path.to_string_lossy(), &text))));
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
    let kind = if G::TAKES_DECKS { "deck list or strategy file" } else { "strategy file" };
    InputError::new(format!("there is no {kind} {}", folder.join(name).display()))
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
        setup: &Setup,
        argument: &str,
        read: ReadFile<'_>,
    ) -> Result<Vec<Recipe>, InputError> {
        let (found, parameters) = split::<G>(argument, read)?;
        if let Found::File(file) = &found
            && let Some(bots) = G::import(setup.rules::<G>()?.settings(), file)?
        {
            let recipe = |text: String| {
                let recipe = Recipe::of_file::<G>(Source::new(file.name(), &text), &no_files)?;
                recipe.given::<G>(parameters, read)
            };
            return bots.into_iter().map(recipe).collect();
        }
        Ok(vec![Recipe::gather::<G>(found, read)?.given::<G>(parameters, read)?])
    }

    /// The recipe of a built-in bot, perhaps with parameters.
    pub(crate) fn built_in<G: Playbook>(argument: &str) -> Result<Recipe, InputError> {
        Recipe::find_unless::<G>(argument, &no_files, |_| None)
    }

    /// The recipe of a built-in bot or a strategy file, unless there is an `objection` to it before
    /// its parameters are read.
    pub(super) fn find_unless<G: Playbook>(
        argument: &str,
        read: ReadFile<'_>,
        objection: impl FnOnce(&Recipe) -> Option<InputError>,
    ) -> Result<Recipe, InputError> {
        let (found, parameters) = split::<G>(argument, read)?;
        let recipe = Recipe::gather::<G>(found, read)?;
        objection(&recipe).map_or_else(|| recipe.given::<G>(parameters, read), Err)
    }

    /// The recipe of a strategy file that has been read already.
    pub(crate) fn of_file<G: Playbook>(
        file: Arc<Source>,
        read: ReadFile<'_>,
    ) -> Result<Recipe, InputError> {
        Recipe::gather::<G>(Found::of_file::<G>(file), read)
    }

    fn gather<G: Playbook>(mut found: Found, read: ReadFile<'_>) -> Result<Recipe, InputError> {
        let (mut name, mut rust_bot, mut deck, mut files) = (None, None, None, Vec::new());
        let (mut revision, mut notices) = (0, Vec::new());
        loop {
            let (source, read): (_, ReadFile<'_>) = match found {
                Found::File(source) => (source, read),
                Found::BuiltInFile(source) => (source, &no_files),
                Found::Deck(list) => {
                    name.get_or_insert_with(|| stem(list.name()));
                    deck.get_or_insert(list);
                    break;
                }
                Found::Rust(bot) => {
                    (rust_bot, revision) = (Some(bot.to_owned()), revision_of::<G>(bot));
                    break;
                }
            };
            let file = Table::parse(&source)?;
            check_game::<G>(&file, source.name())?;
            let path = Path::new(source.name());
            if name.is_none() {
                name =
                    Some(file.read("name", checked_name)?.unwrap_or_else(|| stem(source.name())));
            }
            if deck.is_none() {
                deck = file.read(DECK, |value| deck::find(value, read))?;
            }
            for notice in file.read("notices", Value::items)?.unwrap_or_default() {
                notices.push(notice.text()?.to_owned());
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
            if let Found::Rust(exec::NAME) = found {
                return Err(extends
                    .error("a strategy file cannot run a program")
                    .with_help("give this file to the program: exec:defaults=FILE,command=..."));
            }
        }
        let name = name.or_else(|| rust_bot.clone()).unwrap_or_default();
        Ok(Recipe { name, rust_bot, revision, files, deck, notices, ..Recipe::default() })
    }

    /// Adds parameters. Unless they give a name, they become part of it.
    fn given<G: Playbook>(mut self, typed: &str, read: ReadFile<'_>) -> Result<Recipe, InputError> {
        self.parameters = self.take_command(typed)?;
        let parameters = parse_parameters(&self.parameters)?;
        // The results hold no paths, and an experiment counts a file by what it holds.
        let mut by_name = Vec::new();
        if let Some((key, value)) = self.helper_key().and_then(|k| Some((k, parameters.get(k)?))) {
            let mut helper = Recipe::find_helper::<G>(value, read)?;
            by_name.push(format!("{key}={}", helper.name));
            self.parameters = without(key, &self.parameters);
            self.deck = self.deck.or(helper.deck.take());
            self.helper = Some(Box::new(helper));
        }
        if let Some(value) = parameters.get(DECK).filter(|_| G::TAKES_DECKS) {
            by_name.push(format!("{DECK}={}", stem(value.text()?)));
            self.parameters = without(DECK, &self.parameters);
            self.deck = Some(deck::find(value, read)?);
        }
        let as_typed = Some(self.parameters.clone()).filter(|typed| !typed.is_empty());
        let shown = as_typed.into_iter().chain(by_name).collect::<Vec<_>>().join(",");
        match parameters.get("name") {
            Some(name) => self.name = checked_name(name)?,
            None if shown.is_empty() => {}
            None => self.name = format!("{}:{shown}", self.name),
        }
        Ok(self)
    }
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn checked_name(value: &Value) -> Result<String, InputError> {
    check_name(value.text()?).map_err(|error| error.at(value.place()))?;
    value.text().map(str::to_owned)
}

/// Reads `KEY=VALUE,...`. A value in quotes may hold commas.
pub(super) fn parse_parameters(typed: &str) -> Result<Table, InputError> {
    let source = Source::new("the bot's parameters", typed);
    let mut parameters = Table::default();
    for span in assignments(source.text()) {
        parameters.overlay(Table::parse_assignment(&source, span)?);
    }
    Ok(parameters)
}

/// A list of `KEY=VALUE` without those of one key.
pub fn without(key: &str, typed: &str) -> String {
    let is_other = |one: &&str| !same_name(one.split('=').next().unwrap_or(one), key);
    assignments(typed).map(|span| &typed[span]).filter(is_other).collect::<Vec<_>>().join(",")
}

/// Where each `KEY=VALUE` of a list is.
fn assignments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let starting = |start: usize| Some(start..start + first_assignment(text.get(start..)?).len());
    std::iter::successors(starting(0), move |span| starting(span.end + 1))
        .filter(|span| !text[span.clone()].trim().is_empty())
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
