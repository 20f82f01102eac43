//! The command line of a program.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;

use super::guest::Guest;
use crate::quoting::split_outside_quotes;

const QUOTES: [char; 2] = ['"', '\''];
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(10);

/// How a program is run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    /// The command, as typed.
    pub command: String,
    /// How long it may take over one answer.
    pub move_time: Duration,
    /// What plays for it, if that is no process.
    #[serde(skip)]
    pub guest: Option<Arc<dyn Guest>>,
}

impl PartialEq for Program {
    fn eq(&self, other: &Program) -> bool {
        (&self.command, self.move_time) == (&other.command, other.move_time)
    }
}

impl Program {
    pub(crate) fn new(command: &str) -> Program {
        Program { command: command.to_owned(), move_time: DEFAULT_MOVE_TIME, guest: None }
    }

    /// The program and its arguments. Quotes group words, and nothing else is special.
    pub fn words(&self) -> Result<Vec<String>, InputError> {
        let quote = |_: &str, c| QUOTES.contains(&c).then_some(c);
        let (pieces, unclosed) = split_outside_quotes(&self.command, char::is_whitespace, quote);
        let words: Vec<String> = pieces.into_iter().map(|it| unquoted(&self.command[it])).collect();
        if let Some(open) = unclosed {
            let cause = format!("the command `{}` never closes its {open}", self.command);
            return Err(InputError::new(cause));
        }
        if words.first().is_none_or(String::is_empty) { Err(no_command()) } else { Ok(words) }
    }

    /// The stem of its script, or else of the program: `bot` for `python3 -u bots/bot.py`.
    pub(crate) fn name(&self) -> Result<String, InputError> {
        let words = self.words()?;
        let is_script = |word: &&String| {
            let extension = Path::new(word).extension().and_then(|extension| extension.to_str());
            !word.starts_with('-')
                && !word.contains(['(', ';', '\n'])
                && extension.is_some_and(|end| end.chars().all(|c| c.is_ascii_alphabetic()))
        };
        let is_itself_a_script = is_script(&&words[0]) && !words[0].ends_with(".exe");
        let script = words[1..].iter().find(is_script).filter(|_| !is_itself_a_script);
        let stem = Path::new(script.unwrap_or(&words[0])).file_stem();
        Ok(stem.map_or("exec".into(), |stem| stem.to_string_lossy().into_owned()))
    }
}

fn unquoted(word: &str) -> String {
    let Some(at) = word.find(QUOTES) else { return word.to_owned() };
    let (inside, rest) = word[at + 1..].split_once(&word[at..=at]).unwrap_or_default();
    format!("{}{inside}{}", &word[..at], unquoted(rest))
}

pub fn no_command() -> InputError {
    InputError::new("`exec` needs a command").with_help("write exec:\"python3 bot.py\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_nothing_else_is_special() {
        let words = Program::new(r#" C:\bots\a.exe  "two words" it"'"s '' $HOME;*"#).words();
        assert_eq!(words.unwrap(), [r"C:\bots\a.exe", "two words", "it's", "", "$HOME;*"]);
    }

    #[test]
    fn an_open_quote_and_an_empty_command_are_refused() {
        let refusal = |command| Program::new(command).words().unwrap_err().to_string();
        assert!(refusal("python3 'bot.py").contains("never closes its '"));
        assert!(refusal(" '' ").contains("needs a command"));
    }

    #[test]
    fn a_program_is_named_after_its_script() {
        for (command, name) in [
            ("python3.11 -u bots/greedy.py --rate 0.5", "greedy"),
            ("./greedy.py weights.json", "greedy"),
            ("java -jar target/greedy.jar", "greedy"),
            ("target/release/greedy 0.5", "greedy"),
            ("python3 -c 'import sys; sys.exit'", "python3"),
        ] {
            assert_eq!(Program::new(command).name().unwrap(), name);
        }
    }
}
