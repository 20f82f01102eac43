//! The duel in numbers.

use super::settings::Need;
use super::state::PLAYERS;
use super::{Cards, Decision, Duel, Move, Settings, View};
use crate::core::encoding::{Declared, Encode, Encoder, Layout, add_copies, sides, small, write};
use crate::deckbuilding::ByCard;
use crate::{Card, InputError, Origin};

const FEATURES: [&str; 4] = ["attack", "money", "cost", "scrap"];

/// What a card does.
fn features(cards: &Cards, card: Card) -> [i16; FEATURES.len()] {
    [cards.attack(card), cards.money(card), cards.cost(card), cards.scrap(card)].map(small)
}

const OF_THE_TURN: [Declared; 5] = [
    ("scrapping", 0..=1, 0, 1.0),
    ("seat", 0..=1, 0, 0.0),
    ("turn", 1..=20, 4, 0.3),
    ("money", 0..=15, 3, 0.3),
    ("central deck", 0..=40, 25, 0.05),
];

const OF_A_PLAYER: [Declared; 6] = [
    ("health", 0..=60, 20, 0.15),
    ("deck size", 5..=30, 12, 0.2),
    ("draw pile", 0..=20, 5, 0.2),
    ("attack in deck", 0..=50, 10, 0.15),
    ("money in deck", 0..=30, 8, 0.15),
    ("attack discarded", 0..=40, 3, 0.15),
];

const WITH_A_CARD: [&str; 4] = ["buy", "play", "scrap from discards", "scrap from hand"];

/// The duel's encoder.
pub struct DuelEncoder {
    layout: Layout,
    features: ByCard<[i16; FEATURES.len()]>,
}

impl Encode for Duel {
    type Encoder = DuelEncoder;
}

impl Encoder<Duel> for DuelEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, _: &Need) -> Result<Self, InputError> {
        let (cards, mut layout, mut all) = (settings.cards(), Layout::default(), ByCard::default());
        layout.inputs("", &OF_THE_TURN);
        sides(PLAYERS).iter().for_each(|side| layout.inputs(side, &OF_A_PLAYER));
        for card in cards.catalogue.all().iter() {
            let name = cards.name(card);
            layout.input(&format!("in row {name}"), 0..=3, 0, 0.3);
            for side in sides(PLAYERS) {
                layout.input(&format!("{side} {name}"), 0..=8, 0, 0.1);
            }
            all[card] = features(cards, card);
            layout.card(name, &FEATURES, &all[card]);
        }
        layout.end_glance();

        let names = cards.catalogue.names(cards.catalogue.all().iter());
        layout.input("attack", 0..=60, 0, 0.2);
        for name in &names {
            for zone in ["in hand", "in pile", "own discarded", "opponent 1 discarded"] {
                layout.input(&format!("{zone} {name}"), 0..=12, 0, 0.3);
            }
        }
        layout.actions("pass", &["buy", "scrap"], "");
        layout.actions("play all", &[""], "");
        layout.actions("attack", &[""], "");
        WITH_A_CARD.into_iter().for_each(|kind| layout.actions(kind, &names, ""));
        Ok(DuelEncoder { layout, features: all })
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn glance(&self, view: &View<'_>, inputs: &mut [i16]) {
        let (mut general, by_card) =
            inputs.split_at_mut(OF_THE_TURN.len() + PLAYERS * OF_A_PLAYER.len());
        let of_the_turn: [_; OF_THE_TURN.len()] = [
            (view.decision() == Some(Decision::Scrap)).into(),
            view.seat().index() as u32,
            view.possessions(view.seat()).turns(),
            view.money(),
            view.market().deck_size(),
        ];
        write(&mut general, of_the_turn.map(small));
        for (side, seat) in [view.seat(), view.opponent()].into_iter().enumerate() {
            let (cards, mut sums) = (view.possessions(seat), [0; 2]);
            for card in cards.owned_kinds().iter() {
                by_card[3 * card.index() + 1 + side] = cards.owned(card) as i16;
                add_copies(&mut sums, &self.features[card], cards.owned(card) as i16);
            }
            let discarded: u32 = cards.discard_pile().map(|card| view.cards().attack(card)).sum();
            let of_a_player: [_; OF_A_PLAYER.len()] = [
                small(view.health(seat)),
                small(cards.deck_size()),
                small(cards.draw_pile_size()),
                sums[0],
                sums[1],
                small(discarded),
            ];
            write(&mut general, of_a_player);
        }
        view.market().row().for_each(|card| by_card[3 * card.index()] += 1);
    }

    fn look_closer(&self, view: &View<'_>, mut inputs: &mut [i16]) {
        write(&mut inputs, [small(view.attack())]);
        view.hand().for_each(|card| inputs[4 * card.index()] += 1);
        for card in view.market().piles().iter() {
            inputs[4 * card.index() + 1] = small(view.market().pile_size(card));
        }
        for (zone, seat) in [(2, view.seat()), (3, view.opponent())] {
            let discards = view.possessions(seat).discard_pile();
            discards.for_each(|card| inputs[4 * card.index() + zone] += 1);
        }
    }

    #[inline]
    fn action(&self, _: &View<'_>, legal: Move) -> Option<usize> {
        let with = |kind: usize, card: Card| 4 + kind * self.layout.cards.len() + card.index();
        Some(match legal {
            Move::EndTurn => 0,
            Move::Pass => 1,
            Move::PlayAll => 2,
            Move::Attack => 3,
            Move::Buy(card) => with(0, card),
            Move::Play(card) => with(1, card),
            Move::Scrap(card, Origin::Discards) => with(2, card),
            Move::Scrap(card, Origin::Hand) => with(3, card),
        })
    }
}
