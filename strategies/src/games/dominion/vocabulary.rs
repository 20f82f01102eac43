//! What its strategy files can say, and the built-in ones.

use std::sync::Arc;

use winrate_engine::dominion::{Decision, Dominion, Move, Settings, View};
use winrate_engine::internal::Catalogued;
use winrate_engine::internal::dominion::{CardsExt, recommended_kingdoms};
use winrate_engine::{Card, CardSet, InputError, Rng, Source};

use super::decisions::{BUY, DECISIONS, GAIN, PLAY, PLAY_TOP, REPEAT};
use super::dominionsim;
use super::judgement::least_worth;
use super::pilot;
use super::words::{self, Fact};
use crate::language::{
    DecisionInfo, Facts, Foreknowledge, Options, Purse, Strategy, Vocabulary, Word,
};
use crate::manual::Section;

impl Vocabulary for Dominion {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const SWITCHES: &'static [(&'static str, &'static str)] =
        &[("avoid_losing_end", "`true` never takes a card that ends the game in a loss")];
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("big-money", include_str!("bots/big-money.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("scrap-starters", include_str!("bots/scrap-starters.toml")),
        ("smithy", include_str!("bots/smithy.toml")),
        ("witch", include_str!("bots/witch.toml")),
        ("militia", include_str!("bots/militia.toml")),
        ("engine", include_str!("bots/engine.toml")),
    ];
    const PASSING_WORDS: &'static [&'static str] = &[
        "turn",
        "in_hand",
        "in_play",
        "hand_size",
        "money_in_hand",
        "coins",
        "buys",
        "actions",
        "action_phase",
        "gained",
    ];

    fn value(strategy: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        words::Position::new(strategy, view, Decision::Play).value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.turns(view.seat())
    }

    fn options(settings: &Settings, _decision: usize, name: &str) -> Result<Options, InputError> {
        words::cards_named(settings, name).map(Options::from)
    }

    fn foreknowledge(settings: &Settings, decision: usize) -> Foreknowledge<'_, Fact> {
        let cards = settings.cards();
        let purse = (decision == BUY).then(|| Purse {
            fact: Fact::Coins,
            affords: Box::new(|coins| cards.costing_up_to(coins).into()),
        });
        let least = move |fact, option| match (fact, decision) {
            (Fact::CardWorth, PLAY | PLAY_TOP | REPEAT) => {
                least_worth(cards.gist(Card::at(option)))
            }
            _ => f64::NEG_INFINITY,
        };
        Foreknowledge { purse, least: Box::new(least), ..Foreknowledge::default() }
    }

    fn entry(_settings: &Settings, strategy: &Strategy<Fact>) -> CardSet {
        (strategy.named(BUY) | strategy.named(GAIN)).cards()
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }

    fn import(settings: &Settings, file: &Arc<Source>) -> Result<Option<Vec<String>>, InputError> {
        dominionsim::is_xml(file).then(|| dominionsim::import(settings.cards(), file)).transpose()
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let by_cost = (0..=64).filter_map(|cost| {
            let names = cards
                .catalogue()
                .names(cards.catalogue().all().iter().filter(|&card| cards.cost(card) == cost));
            (!names.is_empty()).then(|| (format!("${cost}"), names.join(", ")))
        });
        let kinds = [
            ("Action, Treasure, Victory, Curse, Attack, Reaction", "the printed types"),
            ("Terminal", "an Action that gives no +Action"),
        ];
        let mut sections = vec![
            Section::new("Cards", by_cost),
            Section::new("Kinds of card", kinds),
            Section::new("Kingdoms", recommended_kingdoms()),
        ];
        sections.extend(
            winrate_engine::internal::dominion::glossary()
                .map(|(title, rows)| Section::new(title, rows)),
        );
        sections
    }
}
