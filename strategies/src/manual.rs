//! A game's reference tables, made from the same declarations as its error messages.

use winrate_engine::Setup;
use winrate_engine::internal::COMMON_SETTINGS;

use crate::bots::rust_bots;
use crate::playbook::Playbook;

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

fn first_comment(file: &str) -> &str {
    file.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
}

/// Each built-in bot's name, and the line that describes it.
pub(crate) fn bots<G: Playbook>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = G::STRATEGIES.iter().map(|&(name, text)| (name, first_comment(text)));
    files.chain(rust_bots::<G>().map(|bot| (bot.name, bot.about)))
}

pub(crate) fn sections<G: Playbook>() -> Vec<Section> {
    let settings = G::SETTINGS.iter().chain(COMMON_SETTINGS).map(|setting| {
        let per_seat = if setting.is_per_seat {
            format!("; also `seat.N.{}`", setting.key)
        } else {
            String::new()
        };
        (setting.key, format!("{}{per_seat}", setting.about))
    });
    let words = G::WORDS.iter().map(|word| (word.usage, word.about));
    let order: Vec<&str> = G::ORDER.iter().map(|&decision| G::DECISIONS[decision].name).collect();
    let order = (!order.is_empty()).then(|| {
        (
            "order",
            format!("which decision of a turn is tried first; by default {}", order.join(", ")),
        )
    });
    let switches = G::SWITCHES.iter().map(|&(name, about)| (name, about.to_owned()));
    let mut sections = vec![
        Section::new("Bots", bots::<G>()),
        Section::new("Settings", settings),
        Section::new(
            "Decisions",
            G::DECISIONS.iter().map(|decision| (decision.name, decision.about)),
        ),
        Section::new("Words", words.chain([("random", "a new number from 0 to 1 each time")])),
        Section::new("Options", switches.chain(order)),
    ];
    let rules = Setup::default().rules::<G>().expect("a game's default rules are valid");
    sections.extend(G::glossary(rules.settings()));
    sections.retain(|section| !section.rows.is_empty());
    sections
}
