//! Rough buy lists for a search from scratch to start from. Small changes do not lead from money to
//! an engine, whose parts are each worthless alone. Cards get their places by what they do, so
//! custom ones do too.

use winrate_engine::dominion::{Cards, Settings};
use winrate_engine::internal::dominion::{CardsExt, Gist, SettingsExt};
use winrate_engine::{Card, CardSet};

use crate::hints::Sketch;
use crate::language::as_written;

/// Money with each Action, an engine for each card that draws, and a rush for each card that
/// scores by the size of the deck.
pub(super) fn sketches(settings: &Settings, wanted: &CardSet) -> Vec<Sketch> {
    let cards = settings.cards();
    let kingdom = Kingdom { cards, piles: settings.certain_piles(*wanted) - cards.basic() };
    let engines = kingdom.actions(|card| card.cards > 1 || card.draws_to > 0);
    let engines = engines.flat_map(|draw| kingdom.engines(draw));
    let grows = |&card: &Card| cards.points(card, 100) > cards.points(card, 0);
    let rushes = kingdom.piles.iter().filter(grows).map(|card| kingdom.rush(card));
    let money = kingdom.actions(|_| true).map(|card| kingdom.money_with(card));
    let sketch = |is_plain| move |rules| Sketch { decision: "buy", rules, is_plain };
    money.map(sketch(true)).chain(engines.chain(rushes).map(sketch(false))).collect()
}

struct Kingdom<'a> {
    cards: &'a Cards,
    piles: CardSet,
}

impl Kingdom<'_> {
    fn actions(&self, fits: fn(&Gist) -> bool) -> impl Iterator<Item = Card> {
        let actions = (self.piles & self.cards.actions()).iter();
        actions.filter(move |&card| fits(self.cards.gist(card)))
    }

    fn cheapest(&self, fits: fn(&Gist) -> bool) -> Option<Card> {
        self.actions(fits).min_by_key(|&card| self.cards.value(card))
    }

    /// Writes out rules, in which `@` stands for their card. One that has no card is left out.
    fn list(&self, rules: &[(Option<Card>, &str)]) -> Vec<String> {
        let written = rules.iter().filter_map(|&(card, rule)| match rule.contains('@') {
            true => Some(rule.replace('@', &as_written(self.cards.name(card?)))),
            false => Some(rule.to_owned()),
        });
        written.collect()
    }

    fn money_with(&self, action: Card) -> Vec<String> {
        let is_terminal = self.cards.gist(action).actions == 0;
        self.list(&[
            (None, "Province if owned(Gold) > 0"),
            (None, "Duchy if supply(Province) <= 4"),
            (None, "Estate if supply(Province) <= 2"),
            (None, "Gold"),
            (Some(action), if is_terminal { "@ if owned(@) < 2" } else { "@" }),
            (None, "Silver"),
        ])
    }

    fn rush(&self, victory: Card) -> Vec<String> {
        let gainer = self.cheapest(|card| card.gain.is_some() || card.gains.is_some());
        self.list(&[
            (gainer, "@ if owned(@) < 3"),
            (Some(victory), "@"),
            (None, "Estate if gains_to_end <= 8"),
            (gainer, "@"),
            (None, "Silver"),
            (None, "Estate"),
            (None, "Copper"),
        ])
    }

    /// Decks that `draw` themselves: one that trashes its starting cards, and one that gains its
    /// parts, where the kingdom allows.
    fn engines(&self, draw: Card) -> Vec<Vec<String>> {
        let village = self.cheapest(|card| card.actions > 1);
        if village.is_none() && self.cards.gist(draw).actions == 0 {
            return Vec::new();
        }
        let thinner = self.cheapest(|card| card.thins);
        let upgrader = self.cheapest(|card| card.upgrade.is_some());
        let gainer = self.cheapest(|card| card.gain.is_some());
        let curser = self.cheapest(|card| card.inflicts.is_some());
        let attack = self.cheapest(|card| card.attacks && card.coins > 0);
        let extra_buy = self.cheapest(|card| card.buys > 0 && card.actions > 0);
        let extra_buy = extra_buy.or_else(|| self.cheapest(|card| card.buys > 0));
        let payload = extra_buy.filter(|&card| self.cards.gist(card).actions > 0);
        let sifter = self.cheapest(|card| card.actions > 0 && card.cards + card.coins == 0);
        let engine = |trasher: Option<Card>, gainer: Option<Card>| {
            self.list(&[
                (None, "Province if coins >= 13"),
                (None, "Province if owned(Province) > 0"),
                (None, "Province if gains_to_end <= 4"),
                (None, "Province if turn > 14"),
                (None, "Duchy if gains_to_end <= 4"),
                (None, "Estate if gains_to_end <= 2"),
                (curser, "@ if owned(@) < 1"),
                (trasher, "@ if owned(@) < 1 and turn <= 4"),
                (village, "@ if owned(@) < owned(Terminal) - 1"),
                (gainer, "@ if owned(@) < 1 and turn <= 4"),
                (extra_buy, "@ if owned(@) < 1"),
                (None, "Gold if owned(Gold) < 2"),
                (attack, "@ if owned(@) < 1 and turn > 5"),
                (payload, "@ if owned(@) < 5 and turn > 7"),
                (trasher.filter(|_| trasher == thinner), "Silver if owned(Silver) < owned(@)"),
                (village, "@ if owned(@) < owned(Terminal)"),
                (Some(draw), "@ if owned(@) < 6"),
                (payload, "@"),
                (village, "@"),
                (sifter, "@ if owned(@) < 2"),
                (None, "Silver if owned(Silver) < 2"),
            ])
        };
        let mut engines = vec![engine(thinner, None), engine(upgrader, gainer)];
        engines.dedup();
        engines
    }
}

#[test]
fn every_sketch_of_a_recommended_kingdom_compiles_and_keeps_to_it() {
    use winrate_engine::{Game, Setup, dominion::Dominion};
    for (kingdom, _) in winrate_engine::internal::dominion::recommended_kingdoms() {
        let rules = Setup::default().set(&format!("kingdom={kingdom}")).rules::<Dominion>();
        let rules = rules.unwrap();
        let all = sketches(rules.settings(), &CardSet::NONE);
        assert!(all.len() >= 10, "{kingdom}");
        for sketch in all {
            let text = format!("game = 'dominion'\n[rules]\nbuy = {:?}", sketch.rules);
            let workshop = crate::games::built_in::workshop(&rules);
            let bot = workshop.entrant(&workshop.roster.of_text("sketch", &text).unwrap()).unwrap();
            assert_eq!(Dominion::shortfall(rules.settings(), bot.entry()), None);
        }
    }
}
