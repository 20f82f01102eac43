//! XML elements and attributes that an error can point at. Their names match in any letter case.

use std::ops::Range;
use std::sync::Arc;

use roxmltree::{Document, Node};
use winrate_engine::dominion::Settings;
use winrate_engine::internal::dominion::{Kind, SettingsExt};
use winrate_engine::internal::{nearest, same_name};
use winrate_engine::{InputError, Place, Source};

/// XML allows nothing before its declaration, but a pasted file may start with blank lines.
fn start(file: &Source) -> usize {
    file.text().len() - file.text().trim_start().len()
}

fn place(file: &Arc<Source>, span: Range<usize>) -> Place {
    Place::new(file, start(file) + span.start..start(file) + span.end)
}

pub(super) fn parse(file: &Arc<Source>) -> Result<Document<'_>, InputError> {
    let text = file.text().trim_start();
    Document::parse(text).map_err(|error| {
        let (row, column) = (error.pos().row as usize - 1, error.pos().col as usize - 1);
        let line: usize = text.split_inclusive('\n').take(row).map(str::len).sum();
        let at = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                text.trim_end().len()
            }
            _ => text[line..].char_indices().nth(column).map_or(line, |(at, _)| line + at),
        };
        // The message ends with the position, which the error shows anyway.
        let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
        place(file, at..at).error(format!("{} is not valid XML", file.name())).with_help(cause)
    })
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    file: &'a Arc<Source>,
}

impl<'a> Element<'a> {
    pub(super) fn root(document: &'a Document<'a>, file: &'a Arc<Source>) -> Element<'a> {
        Element { node: document.root_element(), file }
    }

    fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(super) fn is(self, name: &str) -> bool {
        same_name(self.name(), name)
    }

    pub(super) fn error(self, message: impl Into<String>) -> InputError {
        let start = self.node.range().start + 1;
        place(self.file, start..start + self.name().len()).error(message)
    }

    pub(super) fn children(self, name: &'static str) -> impl Iterator<Item = Element<'a>> {
        let elements = self.node.children().filter(Node::is_element);
        elements.map(move |node| Element { node, ..self }).filter(move |child| child.is(name))
    }

    /// Itself, and all that is in it.
    pub(super) fn descendants(self) -> impl Iterator<Item = Element<'a>> {
        self.node.descendants().filter(Node::is_element).map(move |node| Element { node, ..self })
    }

    /// The child of which there may be one.
    pub(super) fn child(self, name: &'static str) -> Result<Option<Element<'a>>, InputError> {
        let mut children = self.children(name);
        match (children.next(), children.next()) {
            (_, Some(second)) => {
                Err(second.error(format!("a second `<{name}>`")).with_help("keep one"))
            }
            (first, None) => Ok(first),
        }
    }

    pub(super) fn required_child(self, name: &'static str) -> Result<Element<'a>, InputError> {
        self.child(name)?.ok_or_else(|| self.error(format!("this has no `<{name}>`")))
    }

    /// An attribute, unless it is absent or blank.
    pub(super) fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        let found = self.node.attributes().find(|known| same_name(known.name(), name))?;
        let (text, span) = (found.value().trim(), found.range_value());
        (!text.is_empty()).then_some(Attribute { text, span, file: self.file })
    }

    pub(super) fn required(self, name: &str) -> Result<Attribute<'a>, InputError> {
        self.attribute(name).ok_or_else(|| {
            self.error(format!("this has no `{name}`")).with_help(format!("add {name}=\"...\""))
        })
    }
}

/// The value of an attribute.
#[derive(Clone)]
pub(super) struct Attribute<'a> {
    pub(super) text: &'a str,
    span: Range<usize>,
    file: &'a Arc<Source>,
}

impl Attribute<'_> {
    pub(super) fn place(&self) -> Place {
        place(self.file, self.span.clone())
    }

    pub(super) fn is(&self, name: &str) -> bool {
        same_name(self.text, name)
    }

    pub(super) fn number(&self) -> Result<f64, InputError> {
        let number = self.text.parse().ok().filter(|number: &f64| number.is_finite());
        number
            .ok_or_else(|| self.place().error(format!("expected a number, found `{}`", self.text)))
    }

    /// What it names among `choices`, each a `kind` of thing.
    pub(super) fn choice<T: Copy>(
        &self,
        kind: &str,
        choices: &[(&str, T)],
    ) -> Result<T, InputError> {
        let chosen = choices.iter().find(|(name, _)| self.is(name));
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        chosen.map(|&(_, chosen)| chosen).ok_or_else(|| self.lacking(kind, self.text, &names))
    }

    /// The name that it gives. DominionSim writes `$` for an apostrophe.
    pub(super) fn name(&self) -> String {
        self.text.replace('$', "'").replace('_', " ")
    }

    /// The card or the mixed pile that it names.
    pub(super) fn card(&self, settings: &Settings) -> Result<Kind, InputError> {
        self.card_named(&self.name(), settings)
    }

    /// Each name of a list such as `7 Copper, Moat and Throne Room`, with its copies.
    pub(super) fn names(&self) -> impl Iterator<Item = (usize, &str)> {
        let items = self.text.split(',').flat_map(|item| item.split(" and ")).map(str::trim);
        items.filter(|item| !item.is_empty()).map(|item| {
            let (copies, name) =
                item.split_at(item.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
            (if copies.is_empty() { 1 } else { copies.parse().unwrap_or(usize::MAX) }, name.trim())
        })
    }

    pub(super) fn card_named(&self, name: &str, settings: &Settings) -> Result<Kind, InputError> {
        settings.find_card(name).ok_or_else(|| self.lacking("card", name, &settings.card_names()))
    }

    /// In a file from DominionSim, an unknown name is more likely a later set's than a slip.
    fn lacking(&self, kind: &str, name: &str, known: &[&str]) -> InputError {
        let slip = nearest(name, known).map(|at| format!(", or did you mean `{}`?", known[at]));
        let help = format!("it may be of a set that is not built in{}", slip.unwrap_or_default());
        self.place().error(format!("winrate has no {kind} `{name}`")).with_help(help)
    }
}
