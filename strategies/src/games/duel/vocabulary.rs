//! What its strategy files can say, and the built-in ones.

use winrate_engine::duel::{Duel, Move, Settings, View};
use winrate_engine::internal::Catalogued;
use winrate_engine::internal::duel::Need;
use winrate_engine::{InputError, Rng};

use super::decisions::{DECISIONS, SCRAP};
use super::pilot;
use super::words::{self, Fact};
use crate::deckbuilding::paired_by_name;
use crate::language::{DecisionInfo, Facts, Options, Strategy, Vocabulary, Word};
use crate::manual::Section;

/// The place of this switch among the game's.
const NEEDS_SCRAP: usize = 0;

impl Vocabulary for Duel {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const SWITCHES: &'static [(&'static str, &'static str)] =
        &[("needs_scrap", "`true` asks for a warning under rules in which no card scraps")];
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("aggressive", include_str!("bots/aggressive.toml")),
        ("acquisitive", include_str!("bots/acquisitive.toml")),
        ("attack-only", include_str!("bots/attack-only.toml")),
        ("big-money", include_str!("bots/big-money.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("scrap-starters", include_str!("bots/scrap-starters.toml")),
    ];
    const PASSING_WORDS: &'static [&'static str] =
        &["turn", "in_hand", "in_play", "hand_size", "money"];

    fn value(_: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        view.value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.possessions(view.seat()).turns()
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        let catalogue = settings.cards().catalogue();
        match decision {
            SCRAP => paired_by_name(catalogue, name),
            _ => catalogue.cards(name).map(Options::from),
        }
    }

    fn entry(_: &Settings, strategy: &Strategy<Fact>) -> Need {
        if strategy.is_on(NEEDS_SCRAP) { Need::Scrapping } else { Need::Nothing }
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let described = cards.catalogue().all().iter().map(|card| {
            let (cost, attack, money) = (cards.cost(card), cards.attack(card), cards.money(card));
            (cards.name(card), format!("costs {cost}; {attack} attack, {money} money"))
        });
        let kinds = [
            ("Starter", "in a player's starting deck"),
            ("Central", "in the central deck"),
            ("Supplement", "in a pile beside the row"),
        ];
        vec![
            Section::new("Cards", described),
            Section::new("Kinds of card", kinds),
            Section::new(
                "Keys of a card",
                winrate_engine::internal::duel::card_keys().iter().copied(),
            ),
        ]
    }
}
