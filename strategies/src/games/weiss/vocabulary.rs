//! What its strategy files can say, and the built-in ones.

use std::sync::Arc;

use winrate_engine::internal::weiss;
use winrate_engine::internal::weiss::{DeckExt, SettingsExt, ViewExt};
use winrate_engine::weiss::{Move, Settings, View, Weiss};
use winrate_engine::{InputError, Rng, Source};

use super::decisions::{self, MOVE, PLAY, USE};
use super::pilot::Pilot;
use super::position::{Position, Subjects};
use super::words::{self, Fact};
use crate::language::{DecisionInfo, EntryFile, Facts, Options, Strategy, Vocabulary, Word};
use crate::manual::Section;

impl Vocabulary for Weiss {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = decisions::DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const ORDER: &'static [usize] = &[PLAY, USE, MOVE];
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("default", include_str!("bots/default.toml")),
        ("ember", include_str!("bots/ember.toml")),
        ("grove", include_str!("bots/grove.toml")),
        ("tide", include_str!("bots/tide.toml")),
        ("gears", include_str!("bots/gears.toml")),
        ("big-money", include_str!("bots/big-money.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
    ];
    const ENTRY_FILE: Option<EntryFile> = Some(EntryFile { key: "deck", noun: "deck list" });
    const PASSING_WORDS: &'static [&'static str] = &["turn", "my_turn"];

    fn value(_: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        Position::new(view.sight(), Subjects::None).value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.turns().saturating_sub(view.seat().index() as u32).div_ceil(2)
    }

    fn options(_: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        decisions::options(decision, name)
    }

    fn read_entry(settings: &Settings, list: &Arc<Source>) -> Result<Self::Entry, InputError> {
        settings.listed_deck(list).map(Some)
    }

    fn twin(settings: &Settings, bot: &str) -> Option<&'static str> {
        let mut decks = ["ember", "grove", "tide", "gears"].into_iter();
        decks.find(|deck| bot == "default" && settings.is_default_deck(deck))
    }

    fn inspect(settings: &Settings, list: &Arc<Source>) -> Result<Vec<Section>, InputError> {
        let findings = settings.listed_deck(list)?.findings();
        Ok(findings.into_iter().map(|(title, rows)| Section::new(title, rows)).collect())
    }

    fn show_entry(settings: &Settings, list: &Arc<Source>) -> Result<String, InputError> {
        Ok(settings.listed_deck(list)?.as_read())
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        Pilot { strategy, view: view.sight(), rng }.choose()
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let decks = settings.decks().iter().map(|deck| {
            let cards = deck.cards().map(|(card, copies)| format!("{copies} {}", card.name));
            (deck.name().to_owned(), cards.collect::<Vec<_>>().join(", "))
        });
        let words = weiss::glossary().into_iter().map(|(title, rows)| Section::new(title, rows));
        std::iter::once(Section::new("Decks", decks)).chain(words).collect()
    }
}
