//! The one error for all that a user can get wrong.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Place;
use super::names::{MAX_NAME_LENGTH, is_command, listed, nearest, printable, significant};

/// A mistake in a file, a setting or an argument. It prints as its cause, its place and a likely
/// fix, over several lines.
#[derive(Clone)]
pub struct InputError(Box<Details>);

#[derive(Clone)]
struct Details {
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

impl InputError {
    /// An error that names its cause.
    pub fn new(message: impl Into<String>) -> InputError {
        InputError(Box::new(Details { message: message.into(), place: None, help: None }))
    }

    /// Adds the likely fix.
    pub fn with_help(mut self, help: impl Into<String>) -> InputError {
        self.0.help = Some(help.into());
        self
    }

    /// Points at `place`, unless the error has a place already.
    pub fn at(mut self, place: &Place) -> InputError {
        self.0.place.get_or_insert_with(|| place.clone());
        self
    }

    /// The same, but it quotes no source.
    pub fn unplaced(mut self) -> InputError {
        self.0.place = None;
        self
    }

    /// That `name` is no known `kind` of thing, with the nearest that is.
    pub fn unknown<S: AsRef<str>>(kind: &str, name: &str, known: &[S]) -> InputError {
        InputError::new(format!("unknown {kind} `{}`", name.trim()))
            .with_help(did_you_mean(name, known))
    }
}

impl Place {
    /// An error that points here.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self)
    }
}

/// Refuses a name that could not stand in a table, or in a list joined by `;`.
pub fn check_name(name: &str) -> Result<(), InputError> {
    let fault = if significant(name).next().is_none() {
        "is empty".to_owned()
    } else if name.chars().count() > MAX_NAME_LENGTH {
        format!("is longer than {MAX_NAME_LENGTH} characters")
    } else if name.contains(';') {
        "holds a `;`, which separates names in the results".to_owned()
    } else if name.contains(is_command) {
        "holds a control character".to_owned()
    } else {
        return Ok(());
    };
    let start: String = name.chars().take(MAX_NAME_LENGTH).collect();
    Err(InputError::new(format!("the name `{start}` {fault}")).with_help("choose another name"))
}

/// The nearest of the `known` names, or else the choice among them.
pub fn did_you_mean<S: AsRef<str>>(wrong: &str, known: &[S]) -> String {
    suggestion(wrong, &known.iter().map(S::as_ref).collect::<Vec<&str>>())
}

fn suggestion(wrong: &str, known: &[&str]) -> String {
    const MOST_LISTED: usize = 24;
    let quoted = |name: &&str| format!("`{name}`");
    match nearest(wrong, known) {
        Some(index) => format!("did you mean {}?", quoted(&known[index])),
        None if known.is_empty() => "there is none to choose from".to_owned(),
        None if known.len() > MOST_LISTED => "`winrate list GAME` shows what there is".to_owned(),
        None => format!("expected {}", listed(known.iter().map(quoted), "or")),
    }
}

/// Keeps a message that quotes the user short, on one line and harmless to a terminal.
fn tamed(text: &str) -> String {
    const MOST_SHOWN: usize = 600;
    let shown = printable(text).replace('\n', "\\n");
    match shown.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}...", &shown[..end]),
        None => shown,
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = tamed(&self.0.message);
        let help = self.0.help.as_deref().map(tamed);
        let Some(Place { source, span }) = &self.0.place else {
            f.write_str(&message)?;
            return help.map_or(Ok(()), |help| write!(f, "\nhelp: {help}"));
        };
        let mark = AnnotationKind::Primary.span(span.clone()).label(help);
        let snippet = Snippet::source(source.text()).path(tamed(source.name())).annotation(mark);
        let report = [Level::ERROR.no_name().primary_title(message).element(snippet)];
        f.write_str(&printable(&Renderer::plain().render(&report)))
    }
}

/// As `Display`, so that `main` and `unwrap` show the message as it is meant to be read.
impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for InputError {}
