//! What happens in a duel, and how to say it.

use super::Cards;
use super::state::PLAYERS;
use crate::deckbuilding::Draw;
use crate::{Card, Measure, Narration, Origin, Seat};

const DAMAGE: &str = "damage dealt";
const BOUGHT: &str = "cards bought";
const UNSPENT: &str = "money left unspent";
const SCRAPPED: &str = "cards scrapped";
const SHUFFLES: &str = "shuffles";
pub(crate) const COUNTERS: &[&str] = &[DAMAGE, BOUGHT, UNSPENT, SCRAPPED, SHUFFLES];

const HEALTH: &str = "health";
const MONEY: &str = "money to spend";
const ATTACK: &str = "attack";
pub(crate) const CURVES: &[&str] = &[HEALTH, MONEY, ATTACK];

/// Something that happened. [`Game::narrate`](crate::Game::narrate) puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub(crate) seat: Seat,
    pub(crate) deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    TurnUp(Card),
    BeginTurn {
        turn: u32,
        health: i32,
    },
    Draw(Draw),
    Play(Card),
    /// The totals, after a play.
    Gather {
        money: u32,
        attack: u32,
    },
    Attack {
        damage: u32,
        health_left: i32,
    },
    Buy(Card),
    Scrap(Card, Origin),
    EndTurn {
        unspent: u32,
    },
}

impl Event {
    pub(crate) fn seen_by(self, watcher: Seat) -> Event {
        match self.deed {
            Deed::Draw(draw) => {
                Event { deed: Deed::Draw(draw.seen_by(watcher, self.seat)), ..self }
            }
            _ => self,
        }
    }

    pub(crate) fn measure(self, cards: &Cards, record: &mut dyn FnMut(Measure<'_>)) {
        let Event { seat, deed } = self;
        match deed {
            Deed::BeginTurn { health, .. } => {
                record(Measure::Turn(seat));
                record(Measure::Curve(seat, HEALTH, health.into()));
            }
            Deed::Gather { money, attack } => {
                record(Measure::Curve(seat, MONEY, money.into()));
                record(Measure::Curve(seat, ATTACK, attack.into()));
            }
            Deed::Attack { damage, .. } => record(Measure::Count(seat, DAMAGE, damage as i32)),
            Deed::Buy(card) => {
                record(Measure::Count(seat, BOUGHT, 1));
                record(Measure::Bought(seat, cards.name(card)));
            }
            Deed::EndTurn { unspent } => record(Measure::Count(seat, UNSPENT, unspent as i32)),
            Deed::Scrap(..) => record(Measure::Count(seat, SCRAPPED, 1)),
            Deed::Draw(Draw::Shuffle) => record(Measure::Count(seat, SHUFFLES, 1)),
            Deed::TurnUp(_) | Deed::Draw(_) | Deed::Play(_) => {}
        }
    }

    pub(crate) fn narrate(self, cards: &Cards) -> Narration {
        let Event { seat, deed } = self;
        let says = |kind, words: &str| Narration::of(seat, kind, words);
        match deed {
            Deed::TurnUp(card) => {
                Narration::of_table("row", "The row gains {}").with_items([cards.name(card)])
            }
            Deed::BeginTurn { turn, health } => {
                says("turn", &format!("begins turn {turn}, with {health} health"))
            }
            Deed::Draw(draw) => draw.narrate(seat, &cards.catalogue),
            Deed::Play(card) => says("play", "plays {}").with_items([cards.name(card)]),
            Deed::Gather { money, attack } => {
                says("totals", &format!("has {money} money and {attack} attack"))
            }
            Deed::Attack { damage, health_left } => {
                let target = seat.next(PLAYERS);
                says(
                    "attack",
                    &format!("attacks seat {target} for {damage}, to {health_left} health"),
                )
            }
            Deed::Buy(card) => says("buy", "buys {}").with_items([cards.name(card)]),
            Deed::Scrap(card, origin) => {
                says("scrap", &format!("scraps {{}} from the {}", origin.name()))
                    .with_items([cards.name(card)])
            }
            Deed::EndTurn { .. } => says("end_turn", "ends the turn"),
        }
    }
}
