//! A game's reference tables.

/// A titled list of terms and their meanings.
#[derive(Clone, Debug)]
pub struct Section {
    /// What the terms are.
    pub title: &'static str,
    /// Each term, and its meaning.
    pub rows: Vec<(String, String)>,
}

impl Section {
    pub(crate) fn new(
        title: &'static str,
        rows: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Section {
        Section {
            title,
            rows: rows.into_iter().map(|(term, about)| (term.into(), about.into())).collect(),
        }
    }
}
