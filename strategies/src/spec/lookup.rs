//! Finds what a `BOT` argument means, and gathers the files that it extends.

use std::path::Path;
use std::sync::Arc;

use winrate_engine::internal::{check_name, same_name};
use winrate_engine::{InputError, Source, Table, Value};

use super::bot_spec::BotSpec;
use super::entry::{self, ReadFile};
use super::given::{self, without};
use super::roster::Roster;
use crate::bots::learned::{self, BotFile, Habits};
use crate::bots::program::{self, Program};
use crate::bots::{RustBot, mcts};

/// The longest chain of files that extend each other.
const MAX_CHAIN: usize = 16;

/// Gives the equal strategy file for each bot of a file in a foreign format, or `None` for any other.
type Import<'a> = &'a dyn Fn(&Arc<Source>) -> Result<Option<Vec<String>>, InputError>;

/// A reader for where only built-in bots are meant.
fn no_files(_: &Path) -> Result<Option<String>, InputError> {
    Ok(None)
}

enum Found<'a> {
    File(Arc<Source>),
    BuiltInFile(Arc<Source>),
    Entry(Arc<Source>),
    Learned(Arc<Source>),
    Rust(&'a RustBot),
}

impl Roster {
    /// The specs of a built-in bot or a file, perhaps with parameters. Only a file in a foreign
    /// format gives more than one.
    pub fn find(
        &self,
        argument: &str,
        read: ReadFile<'_>,
        import: Import<'_>,
    ) -> Result<Vec<BotSpec>, InputError> {
        let (found, parameters) = self.split(argument, read)?;
        if let Found::File(file) = &found
            && let Some(bots) = import(file)?
        {
            let spec =
                |text: String| self.give(self.of_text(file.name(), &text)?, parameters, read);
            return bots.into_iter().map(spec).collect();
        }
        Ok(vec![self.give(self.follow(found, read)?, parameters, read)?])
    }

    /// The spec of a built-in bot, perhaps with parameters.
    pub fn built_in(&self, argument: &str) -> Result<BotSpec, InputError> {
        let (found, parameters) = self.split(argument, &no_files)?;
        self.give(self.follow(found, &no_files)?, parameters, &no_files)
    }

    /// The spec of a file that extends no other.
    pub fn of_text(&self, name: &str, text: &str) -> Result<BotSpec, InputError> {
        self.follow(self.classify(Source::new(name, text)), &no_files)
    }

    fn classify(&self, file: Arc<Source>) -> Found<'_> {
        if learned::is_learned(&file) {
            return Found::Learned(file);
        }
        let is_entry = self.grammar.entry_file.is_some() && !entry::is_strategy(&file);
        if is_entry { Found::Entry(file) } else { Found::File(file) }
    }

    /// A file that exists goes before a built-in bot of the same name.
    fn look_up(
        &self,
        name: &str,
        folder: &Path,
        read: ReadFile<'_>,
    ) -> Result<Option<Found<'_>>, InputError> {
        let path = folder.join(name);
        if let Some(text) = read(&path)? {
            return Ok(Some(self.classify(Source::new(path.to_string_lossy(), &text))));
        }
        let file = self.grammar.strategies.iter().find(|(known, _)| same_name(known, name));
        let file = file.map(|&(name, text)| Found::BuiltInFile(Source::new(name, text)));
        let expert = self.learned.as_ref().and_then(|(course, _)| course.expert);
        let expert = expert.filter(|_| same_name(learned::EXPERT, name));
        Ok(file
            .or(expert.map(|text| Found::Learned(Source::new(learned::EXPERT, text))))
            .or_else(|| self.rust_bots.iter().find(|it| same_name(it.name, name)).map(Found::Rust)))
    }

    fn not_found(&self, name: &str, folder: &Path) -> InputError {
        if !name.contains(['.', '/', '\\']) {
            return self.unknown(name);
        }
        let other = self.grammar.entry_file.map(|file| format!("{} or ", file.noun));
        let (other, path) = (other.unwrap_or_default(), folder.join(name));
        InputError::new(format!("there is no {other}strategy file {}", path.display())).with_help(
            format!("check the path; `winrate list {}` shows the built-in bots", self.grammar.game),
        )
    }

    /// What an argument names, and the `KEY=VALUE,...` after its colon.
    fn split<'a>(
        &self,
        argument: &'a str,
        read: ReadFile<'_>,
    ) -> Result<(Found<'_>, &'a str), InputError> {
        let here = Path::new("");
        // A path may hold colons of its own, so each is tried as the start of the parameters.
        let splits =
            argument.match_indices(':').map(|(at, _)| (&argument[..at], &argument[at + 1..]));
        for (name, parameters) in std::iter::once((argument, "")).chain(splits.take(MAX_CHAIN)) {
            if let Some(found) = self.look_up(name, here, read)? {
                return Ok((found, parameters.trim()));
            }
        }
        let with_parameters =
            argument.rsplit_once(':').filter(|(_, rest)| !rest.starts_with(['\\', '/']));
        Err(self.not_found(with_parameters.map_or(argument, |(name, _)| name), here))
    }

    /// Follows a chain of `extends` to its end.
    fn follow<'a>(
        &'a self,
        mut found: Found<'a>,
        read: ReadFile<'_>,
    ) -> Result<BotSpec, InputError> {
        let (mut spec, mut name) = (BotSpec::default(), None);
        loop {
            let (source, read): (_, ReadFile<'_>) = match found {
                Found::File(source) => (source, read),
                Found::BuiltInFile(source) => (source, &no_files),
                Found::Entry(file) => {
                    name.get_or_insert_with(|| stem(file.name()));
                    spec.entry.get_or_insert(file);
                    break;
                }
                Found::Learned(file) => {
                    name.get_or_insert_with(|| stem(file.name()));
                    self.take_learned(&mut spec, file)?;
                    break;
                }
                Found::Rust(bot) => {
                    name.get_or_insert_with(|| bot.name.to_owned());
                    (spec.rust_bot, spec.revision) = (Some(bot.name.to_owned()), bot.revision);
                    break;
                }
            };
            let file = Table::parse(&source)?;
            self.grammar.check(&file, source.name())?;
            if name.is_none() {
                name =
                    Some(file.read("name", checked_name)?.unwrap_or_else(|| stem(source.name())));
            }
            if let (None, Some(kind)) = (&spec.entry, self.grammar.entry_file) {
                spec.entry = file.read(kind.key, |value| entry::find(kind, value, read))?;
            }
            for notice in file.read("notices", Value::items)?.unwrap_or_default() {
                spec.notices.push(notice.text()?.to_owned());
            }
            spec.files.insert(0, Arc::clone(&source));

            let Some(extends) = file.get("extends") else { break };
            if spec.files.len() == MAX_CHAIN {
                let cause = format!(
                    "these files extend each other in a circle, or more than {MAX_CHAIN} deep"
                );
                let help = "the last file of the chain must extend a built-in bot, or nothing";
                return Err(extends.error(cause).with_help(help));
            }
            found = self.parent(extends, Path::new(source.name()), read)?;
        }
        Ok(BotSpec { name: name.unwrap_or_default(), ..spec })
    }

    fn take_learned(&self, spec: &mut BotSpec, file: Arc<Source>) -> Result<(), InputError> {
        let (pedigree, game) = (BotFile::read(&file)?.pedigree, self.grammar.game);
        let Some((_, bot)) = self.learned.as_ref().filter(|_| pedigree.game == game) else {
            let cause = format!("{} has learnt {}, not {game}", file.name(), pedigree.game);
            return Err(InputError::new(cause).with_help("`winrate train` makes a bot for a game"));
        };
        (spec.rust_bot, spec.revision) = (Some(bot.name.to_owned()), bot.revision);
        spec.entry =
            spec.entry.take().or(pedigree.entry.filter(|_| self.grammar.entry_file.is_some()));
        (spec.inner, spec.learned) = (Some(Box::new(self.habits()?)), Some(file));
        Ok(())
    }

    /// The bot that makes the decisions which a network does not learn.
    pub fn habits(&self) -> Result<BotSpec, InputError> {
        let game = self.grammar.game;
        match self.learned.as_ref().map(|(course, _)| &course.habits) {
            Some(Habits::Bot(name)) => self.built_in(name),
            Some(Habits::File(rest)) => {
                self.of_text("habits.toml", &format!("game = '{game}'\n{rest}"))
            }
            None => Err(InputError::new(format!("{game} has no encoder, and cannot be learnt"))
                .with_help("`mcts` plays any game")),
        }
    }

    /// What the file at `path` extends.
    fn parent(
        &self,
        extends: &Value,
        path: &Path,
        read: ReadFile<'_>,
    ) -> Result<Found<'_>, InputError> {
        let (name, folder) = (extends.text()?, path.parent().unwrap_or(Path::new("")));
        match self.look_up(name, folder, read)? {
            Some(Found::Rust(bot)) if bot.name == program::NAME => Err(extends
                .error("a strategy file cannot run a program")
                .with_help("give this file to the program: exec:defaults=FILE,command=...")),
            Some(parent) => Ok(parent),
            None => Err(self.not_found(name, folder).at(extends.place())),
        }
    }

    /// Adds parameters. Unless they give a name, they become part of it.
    fn give(
        &self,
        mut spec: BotSpec,
        typed: &str,
        read: ReadFile<'_>,
    ) -> Result<BotSpec, InputError> {
        spec.parameters = if spec.runs_program() {
            self.take_command(&mut spec, typed)?
        } else {
            typed.to_owned()
        };
        let parameters = given::parse(&spec.parameters)?;
        // The results hold no paths, and an experiment counts a file by what it holds.
        let mut by_name = Vec::new();
        let inner_key = if spec.searches() { mcts::ROLLOUT } else { program::DEFAULTS };
        if let Some(value) = parameters.get(inner_key).filter(|_| spec.is_slow()) {
            let inner = value.text().and_then(|argument| self.find_inner(argument, read));
            let mut inner = inner.map_err(|error| error.at(value.place()))?;
            by_name.push(format!("{inner_key}={}", inner.name));
            spec.parameters = without(inner_key, &spec.parameters);
            spec.entry = spec.entry.or(inner.entry.take());
            spec.inner = Some(Box::new(inner));
        }
        if let Some(kind) = self.grammar.entry_file
            && let Some(value) = parameters.get(kind.key)
        {
            by_name.push(format!("{}={}", kind.key, stem(value.text()?)));
            spec.parameters = without(kind.key, &spec.parameters);
            spec.entry = Some(entry::find(kind, value, read)?);
        }
        let as_typed = Some(spec.parameters.clone()).filter(|typed| !typed.is_empty());
        let shown = as_typed.into_iter().chain(by_name).collect::<Vec<_>>().join(",");
        match parameters.get("name") {
            Some(name) => spec.name = checked_name(name)?,
            None if shown.is_empty() => {}
            None => spec.name = format!("{}:{shown}", spec.name),
        }
        Ok(spec)
    }

    /// Takes a program's command out of what was `typed`, and gives the parameters that are left.
    fn take_command(&self, spec: &mut BotSpec, typed: &str) -> Result<String, InputError> {
        let (program, rest) = if given::has_keys(typed) {
            let parameters = given::parse(typed)?;
            let keys =
                program::PARAMETERS.iter().copied().chain(["name"]).chain(self.grammar.entry_key());
            parameters.allow_only("parameter", &keys.collect::<Vec<_>>())?;
            let command = parameters.read(program::COMMAND, Value::text)?.unwrap_or_default();
            (Program::new(command), without(program::COMMAND, typed))
        } else {
            (Program::new(typed), String::new())
        };
        let name = program.name()?;
        if check_name(&name).is_ok() {
            spec.name = name;
        }
        spec.program = Some(program);
        Ok(rest)
    }

    fn find_inner(&self, argument: &str, read: ReadFile<'_>) -> Result<BotSpec, InputError> {
        let (found, parameters) = self.split(argument, read)?;
        let spec = self.follow(found, read)?;
        if spec.is_slow() {
            return Err(InputError::new(format!("{} cannot play for another bot", spec.name))
                .with_help("give a strategy file, or a fast built-in bot"));
        }
        self.give(spec, parameters, read)
    }
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn checked_name(value: &Value) -> Result<String, InputError> {
    check_name(value.text()?).map_err(|error| error.at(value.place()))?;
    value.text().map(str::to_owned)
}
