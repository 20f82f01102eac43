//! The commands that messages tell people to type.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::sync::OnceLock;

static PROGRAM: OnceLock<String> = OnceLock::new();

/// From now on, commands begin with the name that this process was started by.
pub fn name_program_as_started(path: &Path) {
    if let Some(file) = path.file_name().and_then(|name| name.to_str()) {
        PROGRAM.get_or_init(|| file.strip_suffix(EXE_SUFFIX).unwrap_or(file).to_owned());
    }
}

/// The first word of every command.
pub fn program() -> &'static str {
    PROGRAM.get().map_or("winrate", String::as_str)
}

/// Fixed words, of any crate, whose commands in backquotes begin with the program.
pub fn with_program(text: &str) -> String {
    text.replace("`winrate ", &format!("`{} ", program()))
}

/// The program and these words, as a command that a shell would split into the same words.
pub fn command<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let mut command = String::new();
    push_quoted(&mut command, program());
    for word in words {
        command.push(' ');
        push_quoted(&mut command, word.as_ref());
    }
    command
}

fn push_quoted(command: &mut String, word: &str) {
    // shlex would quote `=` and `,`, which are harmless after a command's first word.
    let is_plain = word.starts_with(|c: char| c.is_ascii_alphanumeric())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "=,.-_/:".contains(c));
    match shlex::try_quote(word) {
        Ok(quoted) if !is_plain => command.push_str(&quoted),
        _ => command.push_str(word),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_a_command_back_as_its_words() {
        let words = ["run", "a:b=1,c=2", "$(x)", "it's", "=1+1", "", "a b", "`x`;y", "~", "*"];
        assert_eq!(shlex::split(&command(words)).unwrap()[1..], words);
        assert_eq!(command(&words[..3]), "winrate run a:b=1,c=2 '$(x)'");
    }
}
