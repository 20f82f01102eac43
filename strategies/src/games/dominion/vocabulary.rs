//! What its strategy files can say, and the built-in ones.

use std::rc::Rc;
use std::sync::Arc;

use winrate_engine::dominion::{Decision, Dominion, Move, Settings, View};
use winrate_engine::internal::Amendment;
use winrate_engine::internal::dominion::{
    CardsExt, Id, Kind, SettingsExt, ViewExt, recommended_kingdoms,
};
use winrate_engine::{Card, CardSet, InputError, Rng, Source, Table, Value};

use super::decisions::{BUY, CHOOSE, DECISIONS, GAIN, TRASH};
use super::dominionsim;
use super::judgement::{Risks, least_worth};
use super::known_options::KnownOptions;
use super::pilot;
use super::position::Position;
use super::words::{self, Fact, Kept, Named};
use crate::language::{
    DecisionInfo, FIRST_KEYED, Facts, Foreknowledge, Late, Lists, Options, Purse, Strategy,
    Vocabulary, Word, parse_rule,
};
use crate::manual::Section;

/// The key of a strategy file under which a bot brings its own starting cards.
const START: &str = "start";
/// The one under which it picks the pile that Young Witch adds.
const BANE: &str = "bane";

impl Vocabulary for Dominion {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const LATE_WORDS: &'static [Word<Settings, Fact>] = words::LATE_WORDS;
    const KEYS: &'static [&'static str] = &[START, BANE];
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
        "money_this_turn",
        "coins",
        "buys",
        "actions",
        "action_phase",
        "gained",
    ];

    fn value(strategy: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        let strategy = if view.has_usual_cards() { strategy } else { strategy.late() };
        Position::new(strategy, view, Decision::Play).value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.turns(view.seat())
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        match (decision, Named::find(settings, name)) {
            (CHOOSE, Ok(Named::Kind(Kind::Any))) => Ok(Options::from_bits(u64::MAX)),
            (CHOOSE, _) => Err(InputError::new("the options of `choose` are no cards").with_help(
                "write `any`, with words such as `resolving(Steward)` and `choice.cards`",
            )),
            (_, named) => Ok(named?.cards(settings.cards()).into()),
        }
    }

    fn late_options(settings: &Settings, _decision: usize, name: &str) -> Late {
        let Ok(named) = Named::find(settings, name) else { return Late::Live };
        match (named.fixed(), named) {
            (Some(card), _) => Late::Known(CardSet::of(card).into()),
            (_, Named::Kind(Kind::Any)) => Late::Known(Options::ALL),
            (_, Named::Kind(Kind::Card(id))) => Late::Keyed(id.index()),
            _ => Late::Live,
        }
    }

    fn refuse_missing(settings: &Settings, names: &[&str]) -> Result<(), InputError> {
        settings.refuse_missing(names)
    }

    fn foreknowledge<'a>(
        settings: &'a Settings,
        lists: &Lists<'_, Fact>,
        decision: usize,
    ) -> Foreknowledge<'a, Fact> {
        let cards = settings.cards();
        let junk = lists.takeable_without(TRASH, Fact::MustChoose).cards() & cards.all();
        let risks = Risks { has_discounts: cards.has_discounts(), junk: Some(junk) };
        let affords = Box::new(|coins| cards.costing_up_to(coins).into());
        let purse = Some(Purse { fact: Fact::Kept(Kept::Coins), affords })
            .filter(|_| decision == BUY && !cards.has_discounts());
        let least = move |fact, option| match fact {
            Fact::CardWorth if option < FIRST_KEYED && cards.all().contains(Card::at(option)) => {
                least_worth(Decision::ALL[decision], Card::at(option), cards, risks)
            }
            _ => f64::NEG_INFINITY,
        };
        Foreknowledge { purse, least: Box::new(least), ..Foreknowledge::default() }
    }

    fn late_foreknowledge(
        settings: &Settings,
        keys: &[usize],
    ) -> impl Fn(usize) -> Foreknowledge<'static, Fact> {
        let known = Rc::new(KnownOptions::new(settings, keys));
        move |decision| match decision {
            CHOOSE => Foreknowledge::default(),
            _ => Rc::clone(&known).foreknowledge(Decision::ALL[decision]),
        }
    }

    fn entry(_settings: &Settings, strategy: &Strategy<Fact>) -> CardSet {
        (strategy.named(BUY) | strategy.named(GAIN)).cards()
    }

    fn amendment(
        settings: &Settings,
        strategy: &Strategy<Fact>,
        files: &[Table],
    ) -> Result<Option<Amendment<Dominion>>, InputError> {
        let late = strategy.late();
        let named = (late.named(BUY) | late.named(GAIN))
            .iter()
            .filter_map(|it| it.checked_sub(FIRST_KEYED));
        let cards =
            named.map(|number| Id::at(late.keys()[number])).chain(piles_named(settings, files));
        let cards: Vec<Id> = cards.filter(|&id| settings.cards().find(id).is_none()).collect();
        let [start, bane] = [START, BANE].map(|key| files.iter().rev().find_map(|it| it.get(key)));
        if cards.is_empty() && start.or(bane).is_none() {
            return Ok(None);
        }
        let wish = settings.wish(cards, start, bane)?;
        Ok(Some(Arc::new(move |settings, place| settings.granting(place, &wish))))
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }

    fn import(settings: &Settings, file: &Arc<Source>) -> Result<Option<Vec<String>>, InputError> {
        dominionsim::is_xml(file).then(|| dominionsim::import(settings, file)).transpose()
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let kinds = [
            (
                "Action, Treasure, Victory, Curse, Attack, Reaction, Duration, Knight, Event",
                "the printed types",
            ),
            ("Terminal", "an Action that gives no +Action"),
        ];
        let language = winrate_engine::internal::dominion::glossary().into_iter();
        [
            Section::new("Cards", settings.by_set_and_cost()),
            Section::new("Kinds of card", kinds),
            Section::new("Kingdoms", recommended_kingdoms()),
        ]
        .into_iter()
        .chain(language.map(|(title, rows)| Section::new(title, rows)))
        .collect()
    }
}

/// The mixed piles that the files' rules for buying and gaining start with.
fn piles_named(settings: &Settings, files: &[Table]) -> Vec<Id> {
    let lists = files.iter().filter_map(|file| file.get("rules")?.table().ok());
    let lists = lists
        .flat_map(|rules| [BUY, GAIN].map(|decision| rules.get(DECISIONS[decision].name)))
        .flatten();
    let rules = lists.flat_map(|list| list.items().unwrap_or_default());
    let pile =
        |rule: Value| match settings.find_card(parse_rule(rule.text().ok()?).ok()?.what.text()) {
            Some(Kind::Pile(head)) => Some(head),
            _ => None,
        };
    rules.filter_map(pile).collect()
}
