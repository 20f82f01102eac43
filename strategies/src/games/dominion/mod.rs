//! Dominion's decisions and built-in bots.

mod advice;
mod judgement;
mod words;

use winrate_engine::dominion::{Cards, Decision, Dominion, Move, Settings, View};
use winrate_engine::{Card, CardSet, InputError, Rng};

use crate::advice::Advice;
use crate::language::{Options, Pick, RuleList, Word};
use crate::manual::Section;
use crate::playbook::{DecisionInfo, Playbook};
use crate::strategy::{Choice, Strategy};
use words::{Fact, Position};

const BUY: usize = Decision::Buy as usize;
const GAIN: usize = Decision::Gain as usize;
const AVOID_LOSING_END: usize = 0;

const fn info(decision: Decision, about: &'static str) -> DecisionInfo {
    DecisionInfo::of_cards(decision.name(), about)
}

/// In the order of [`Decision`], whose values are positions here.
#[rustfmt::skip]
const DECISIONS: &[DecisionInfo] = &[
    info(Decision::Buy, "a card to buy, asked afresh for each Buy"),
    info(Decision::Play, "an Action to play from hand"),
    info(Decision::Gain, "a card that must be gained (Workshop, Remodel); by default the buy list").following(BUY),
    info(Decision::Discard, "a card that must be discarded (Militia, Poacher)"),
    info(Decision::Trash, "a card to trash (Chapel, Sentry)"),
    info(Decision::Cycle, "a card to discard for a new one (Cellar)"),
    info(Decision::Repeat, "an Action to play twice (Throne Room)"),
    info(Decision::PlayTop, "whether to play the Action just discarded from the deck (Vassal)"),
    info(Decision::Upgrade, "a card to trash for a better one (Remodel, Mine)"),
    info(Decision::CashIn, "a card to trash for coins (Moneylender)"),
    info(Decision::Topdeck, "a card that must go from hand onto the deck (Artisan, Bureaucrat)"),
    info(Decision::Recover, "a discarded card to put on the deck (Harbinger)"),
    info(Decision::React, "a card to reveal against an Attack (Moat)"),
    info(Decision::SetAside, "whether to skip the Action just drawn (Library)"),
    info(Decision::Sift, "a card from the top of your own deck to discard (Sentry, Spy)"),
    info(Decision::PutBack, "the next card to return to the deck; the last ends on top (Sentry)"),
    info(Decision::Spy, "whether an opponent discards their top card (Spy)"),
    info(Decision::Surrender, "your revealed Treasure that must be trashed (Bandit)"),
    info(Decision::Raid, "an opponent's revealed Treasure that must be trashed (Thief)"),
    info(Decision::Loot, "a trashed Treasure to gain (Thief)"),
    info(Decision::DiscardDeck, "whether to discard your whole deck; `any` says yes (Chancellor)"),
];

pub struct Plan {
    /// The buy list for each number of coins, up to the dearest card's cost.
    buy_lists: Box<[RuleList<Fact>]>,
    avoids_losing_end: bool,
}

impl Playbook for Dominion {
    type Fact = Fact;
    type Plan = Plan;

    const DECISIONS: &'static [DecisionInfo] = DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const SWITCHES: &'static [(&'static str, &'static str)] =
        &[("avoid_losing_end", "`true` never takes a card that ends the game in a loss")];
    const ADVICE: Advice<Dominion> = advice::ADVICE;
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

    fn options(settings: &Settings, _decision: usize, name: &str) -> Result<Options, InputError> {
        words::cards_named(settings, name).map(Options::from)
    }

    fn plan(settings: &Settings, strategy: &Strategy<Fact>) -> Plan {
        let cards = settings.cards();
        let dearest = cards.catalogue.all().iter().map(|card| cards.cost(card)).max().unwrap_or(0);
        let shortlist = |coins| strategy.list(BUY).shortlist(cards.costing_up_to(coins).into());
        Plan {
            buy_lists: (0..=dearest).map(shortlist).collect(),
            avoids_losing_end: strategy.is_on(AVOID_LOSING_END),
        }
    }

    fn entry(_settings: &Settings, strategy: &Strategy<Fact>) -> CardSet {
        (strategy.list(BUY).named() | strategy.list(GAIN).named()).cards()
    }

    #[inline]
    fn choose(
        strategy: &Strategy<Fact>,
        plan: &Plan,
        view: &View<'_>,
        rng: &mut Rng,
    ) -> Option<Move> {
        let decision = view.decision()?;
        if decision != Decision::Buy {
            return choose_for_a_card(strategy, plan, view, decision, rng);
        }
        let list = &plan.buy_lists[(view.coins() as usize).min(plan.buy_lists.len() - 1)];
        let choice = Choice::may(BUY, plan.acceptable(view).into());
        let position = Position::new(strategy, view);
        as_move(
            strategy.decide_by(list, choice, &|fact, option| position.value(fact, option), rng),
            Decision::Buy,
        )
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let by_cost = (0..=64).filter_map(|cost| {
            let names = cards
                .catalogue
                .names(cards.catalogue.all().iter().filter(|&card| cards.cost(card) == cost));
            (!names.is_empty()).then(|| (format!("${cost}"), names.join(", ")))
        });
        let mut sections = vec![
            Section::new("Cards", by_cost),
            Section::new("Kingdoms", Settings::recommended_kingdoms()),
        ];
        sections.extend(Cards::glossary().map(|(title, rows)| Section::new(title, rows)));
        sections
    }
}

impl Plan {
    /// The piles on offer that the strategy is willing to take from.
    #[inline]
    fn acceptable(&self, view: &View<'_>) -> CardSet {
        if !self.avoids_losing_end {
            return view.options();
        }
        view.options().iter().filter(|&card| !view.would_end_in_loss(card)).collect()
    }
}

#[inline(never)]
fn choose_for_a_card(
    strategy: &Strategy<Fact>,
    plan: &Plan,
    view: &View<'_>,
    decision: Decision,
    rng: &mut Rng,
) -> Option<Move> {
    let options = if decision == Decision::Gain { plan.acceptable(view) } else { view.options() };
    let forced_among = (!view.may_pass()).then(|| view.options().into());
    let choice = Choice { decision: decision as usize, options: options.into(), forced_among };
    let position = Position::new(strategy, view);
    as_move(strategy.decide(choice, &|fact, option| position.value(fact, option), rng), decision)
}

#[inline]
fn as_move(pick: Pick, decision: Decision) -> Option<Move> {
    match pick {
        Pick::Take(option) => Some(decision.with(Card::at(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}
