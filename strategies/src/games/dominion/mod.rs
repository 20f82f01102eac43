//! Dominion's decisions and built-in bots.

mod advice;
mod dominionsim;
mod judgement;
mod quick_buy;
mod sketches;
mod words;

use std::sync::Arc;

use winrate_engine::dominion::{Cards, Decision, Dominion, Move, Settings, View};
use winrate_engine::internal::Extras;
use winrate_engine::internal::{PriceList, Source};
use winrate_engine::{Card, CardSet, InputError, Rng};

use crate::advice::Advice;
use crate::language::{Options, Pick, RuleList, Word};
use crate::manual::Section;
use crate::playbook::{DecisionInfo, Playbook};
use crate::strategy::{Choice, Strategy};
use quick_buy::QuickBuy;
use words::{Fact, Position};

const BUY: usize = Decision::Buy as usize;
const PLAY: usize = Decision::Play as usize;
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

/// The amounts of coins that a plan tells apart. More buys what the highest does.
const PURSES: usize = PriceList::MAX_COST as usize + 1;

pub struct Plan {
    /// The buy list for each number of coins.
    buy_lists: Box<[RuleList<Fact>; PURSES]>,
    /// What that list comes to, where its start is simple.
    quick_buys: [Option<QuickBuy>; PURSES],
    /// Where the play list starts with a card and no condition, the card.
    sure_play: Option<Card>,
    avoids_losing_end: bool,
}

impl Playbook for Dominion {
    type Fact = Fact;
    type Plan = Plan;

    const DECISIONS: &'static [DecisionInfo] = DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const SWITCHES: &'static [(&'static str, &'static str)] =
        &[("avoid_losing_end", "`true` never takes a card that ends the game in a loss")];
    // Each stronger bot would bring its own cards into every kingdom.
    const OPPONENT: &'static str = "big-money";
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

    fn extras() -> Extras<Self> {
        Extras::new().presented().measured()
    }

    fn options(settings: &Settings, _decision: usize, name: &str) -> Result<Options, InputError> {
        words::cards_named(settings, name).map(Options::from)
    }

    fn plan(settings: &Settings, strategy: &Strategy<Fact>) -> Plan {
        let cards = settings.cards();
        let buy_lists: Box<[_; PURSES]> = Box::new(std::array::from_fn(|coins| {
            strategy.list(BUY).shortlist(cards.costing_up_to(coins as u32).into())
        }));
        let may_cut_short = !strategy.is_counted();
        Plan {
            quick_buys: std::array::from_fn(|coins| {
                QuickBuy::of(&buy_lists[coins], cards.costing_up_to(coins as u32))
                    .filter(|_| may_cut_short)
            }),
            sure_play: strategy.list(PLAY).first_choice().filter(|_| may_cut_short).map(Card::at),
            buy_lists,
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
        // Where a list leaves no doubt, a move takes 30 instructions instead of 140.
        match view.decision()? {
            Decision::Buy => match plan.quick_buys[purse(view)].map(|quick| quick.card(view)) {
                // The last card of a pile may end the game.
                Some(card) if view.supply(card) > 1 => Some(Move::Buy(card)),
                _ => choose_a_buy(strategy, plan, view, rng),
            },
            decision => match plan.sure_play {
                Some(card) if decision == Decision::Play && view.options().contains(card) => {
                    Some(Move::Play(card))
                }
                _ => choose_for_a_card(strategy, plan, view, decision, rng),
            },
        }
    }

    fn import(settings: &Settings, file: &Arc<Source>) -> Result<Option<Vec<String>>, InputError> {
        dominionsim::is_xml(file).then(|| dominionsim::import(settings.cards(), file)).transpose()
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let by_cost = (0..=64).filter_map(|cost| {
            let names = cards
                .catalogue
                .names(cards.catalogue.all().iter().filter(|&card| cards.cost(card) == cost));
            (!names.is_empty()).then(|| (format!("${cost}"), names.join(", ")))
        });
        let kinds = [
            ("Action, Treasure, Victory, Curse, Attack, Reaction", "the printed types"),
            ("Terminal", "an Action that gives no +Action"),
        ];
        let mut sections = vec![
            Section::new("Cards", by_cost),
            Section::new("Kinds of card", kinds),
            Section::new("Kingdoms", Settings::recommended_kingdoms()),
        ];
        sections.extend(Cards::glossary().map(|(title, rows)| Section::new(title, rows)));
        sections
    }
}

impl Plan {
    /// The piles on offer that the strategy is willing to take from.
    #[inline(always)]
    fn acceptable(&self, view: &View<'_>) -> CardSet {
        if self.avoids_losing_end { view.options() - view.losing_ends() } else { view.options() }
    }
}

#[inline]
fn purse(view: &View<'_>) -> usize {
    (view.coins() as usize).min(PURSES - 1)
}

#[inline(never)]
fn choose_a_buy(
    strategy: &Strategy<Fact>,
    plan: &Plan,
    view: &View<'_>,
    rng: &mut Rng,
) -> Option<Move> {
    let (list, position) = (&plan.buy_lists[purse(view)], Position::new(strategy, view));
    let choice = Choice::may(BUY, plan.acceptable(view).into());
    let pick = strategy.decide_by(list, choice, &|fact, option| position.value(fact, option), rng);
    as_move(pick, Decision::Buy)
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
