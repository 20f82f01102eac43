//! The duel's decisions and built-in bots.

mod advice;
mod original;
mod words;

use winrate_engine::duel::{Cards, Decision, Duel, Move, Settings, View};
use winrate_engine::internal::Extras;
use winrate_engine::internal::duel::Need;
use winrate_engine::{InputError, Rng};

use crate::advice::Advice;
use crate::bots::RustBot;
use crate::deckbuilding::{Preference, card_of, origin_of, paired_by_name, scrap_options};
use crate::language::{Options, Pick, Word};
use crate::manual::Section;
use crate::playbook::{DecisionInfo, Playbook};
use crate::strategy::{Choice, Strategy};
use words::Fact;

const BUY: usize = 0;
const SCRAP: usize = 1;
const NEEDS_SCRAP: usize = 0;

impl Playbook for Duel {
    type Fact = Fact;
    type Plan = Preference;

    const DECISIONS: &'static [DecisionInfo] = &[
        DecisionInfo::of_cards(Decision::Buy.name(), "a card to buy, asked until no rule applies"),
        DecisionInfo::of_cards(
            Decision::Scrap.name(),
            "a card to scrap from the discard pile or the hand, for a custom card with `scrap`",
        ),
    ];
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const SWITCHES: &'static [(&'static str, &'static str)] =
        &[("needs_scrap", "`true` asks for a warning under rules in which no card scraps")];
    const ADVICE: Advice<Duel> = advice::ADVICE;
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("aggressive", include_str!("bots/aggressive.toml")),
        ("acquisitive", include_str!("bots/acquisitive.toml")),
        ("attack-only", include_str!("bots/attack-only.toml")),
        ("big-money", include_str!("bots/big-money.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("scrap-starters", include_str!("bots/scrap-starters.toml")),
    ];
    const RUST_BOTS: &'static [RustBot<Duel>] = &[original::BOT];

    fn extras() -> Extras<Self> {
        Extras::new().presented().measured()
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        let catalogue = &settings.cards().catalogue;
        match decision {
            SCRAP => paired_by_name(catalogue, name),
            _ => catalogue.cards(name).map(Options::from),
        }
    }

    fn plan(_: &Settings, strategy: &Strategy<Fact>) -> Preference {
        Preference::new(strategy, BUY)
    }

    fn entry(_: &Settings, strategy: &Strategy<Fact>) -> Need {
        if strategy.is_on(NEEDS_SCRAP) { Need::Scrapping } else { Need::Nothing }
    }

    #[inline(always)]
    fn choose(
        strategy: &Strategy<Fact>,
        buys: &Preference,
        view: &View<'_>,
        rng: &mut Rng,
    ) -> Option<Move> {
        match buys.takes(view.affordable()) {
            Some(card) if view.asks_only_for_buys() => Some(Move::Buy(card)),
            _ => choose_by_rules(strategy, view, rng),
        }
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let described = cards.catalogue.all().iter().map(|card| {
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
            Section::new("Keys of a card", Cards::keys().iter().copied()),
        ]
    }
}

#[inline(never)]
fn choose_by_rules(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    if let Some(routine) = view.routine_move() {
        return Some(routine);
    }
    let is_scrap = view.decision()? == Decision::Scrap;
    let choice = match is_scrap {
        true => Choice::may(SCRAP, scrap_options(|origin| view.kinds_in(origin))),
        false => Choice::may(BUY, view.affordable().into()),
    };
    match strategy.decide(choice, &|fact, option| words::value(view, fact, option), rng) {
        Pick::Take(option) if is_scrap => Some(Move::Scrap(card_of(option), origin_of(option))),
        Pick::Take(option) => Some(Move::Buy(card_of(option))),
        Pick::Pass => Some(if is_scrap { Move::Pass } else { Move::EndTurn }),
        Pick::Defer => None,
    }
}
