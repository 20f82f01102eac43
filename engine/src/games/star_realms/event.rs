//! What happens in a game of Star Realms, and how to say it.

use super::cards::ability::Gain;
use super::{Cards, Piece, Timing};
use crate::deckbuilding::Draw;
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Card, Measure, Narration, Origin, Seat};

const DAMAGE: &str = "damage dealt";
const HEALED: &str = "authority gained";
const BOUGHT: &str = "cards bought";
const SCRAPPED: &str = "cards scrapped";
const ALLIES: &str = "ally abilities";
const DESTROYED: &str = "bases destroyed";
const SHUFFLES: &str = "shuffles";
pub(crate) const COUNTERS: &[&str] =
    &[DAMAGE, HEALED, BOUGHT, SCRAPPED, ALLIES, DESTROYED, SHUFFLES];

const AUTHORITY: &str = "authority";
const TRADE: &str = "trade";
const COMBAT: &str = "combat";
pub(crate) const CURVES: &[&str] = &[AUTHORITY, TRADE, COMBAT];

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
        authority: i32,
    },
    Draw(Draw),
    Play(Card),
    Use(Piece, Timing),
    Gain(Gain),
    Copy(Card),
    Target(Seat, u8),
    Discard(Card),
    ScrapOwn(Card, Origin),
    ScrapRow(Card),
    Buy(Card),
    BuyToTop(Card),
    Take(Card),
    Destroy(Seat, Card),
    Attack {
        target: Seat,
        damage: u32,
        authority_left: i32,
    },
    DropOut,
    /// With all that the turn has gained, spent or not.
    EndTurn {
        trade: u32,
        combat: u32,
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
            Deed::BeginTurn { authority, .. } => {
                record(Measure::Turn(seat));
                record(Measure::Curve(seat, AUTHORITY, authority.into()));
            }
            Deed::EndTurn { trade, combat } => {
                record(Measure::Curve(seat, TRADE, trade.into()));
                record(Measure::Curve(seat, COMBAT, combat.into()));
            }
            Deed::Buy(card) | Deed::BuyToTop(card) => {
                record(Measure::Count(seat, BOUGHT, 1));
                record(Measure::Bought(seat, cards.name(card)));
            }
            Deed::Take(card) => record(Measure::Gained(seat, cards.name(card))),
            Deed::Attack { damage, .. } => record(Measure::Count(seat, DAMAGE, damage as i32)),
            Deed::Gain(gain) => record(Measure::Count(seat, HEALED, gain.authority as i32)),
            Deed::ScrapOwn(..) | Deed::Use(_, Timing::Scrap) => {
                record(Measure::Count(seat, SCRAPPED, 1));
            }
            Deed::Use(_, Timing::Ally) => record(Measure::Count(seat, ALLIES, 1)),
            Deed::Destroy(..) => record(Measure::Count(seat, DESTROYED, 1)),
            Deed::Draw(Draw::Shuffle) => record(Measure::Count(seat, SHUFFLES, 1)),
            _ => {}
        }
    }

    pub(crate) fn narrate(self, cards: &Cards) -> Narration {
        let says = |kind, words: &str| Narration::of(self.seat, kind, words);
        let about = |card, kind, words: &str| says(kind, words).with_items([cards.name(card)]);
        match self.deed {
            Deed::TurnUp(card) => {
                Narration::of_table("row", "The trade row gains {}").with_items([cards.name(card)])
            }
            Deed::BeginTurn { turn, authority } => {
                says("turn", &format!("begins turn {turn}, with {authority} authority"))
            }
            Deed::Draw(draw) => draw.narrate(self.seat, &cards.catalogue),
            Deed::Play(card) => about(card, "play", "plays {}"),
            Deed::Use(piece, Timing::Primary) => about(piece.card, "use", "uses {}"),
            Deed::Use(piece, Timing::Ally) => {
                about(piece.card, "ally", "uses the ally ability of {}")
            }
            Deed::Use(piece, Timing::Scrap) => about(piece.card, "scrap", "scraps {} from play"),
            Deed::Gain(gain) => says("gain", &describe(gain)),
            Deed::Copy(card) => about(card, "copy", "copies {}"),
            Deed::Target(seat, count) => {
                says("target", &format!("makes seat {seat} discard {count}"))
            }
            Deed::Discard(card) => about(card, "discard", "discards {}"),
            Deed::ScrapOwn(card, origin) => {
                about(card, "scrap", &format!("scraps {{}} from the {}", origin.name()))
            }
            Deed::ScrapRow(card) => about(card, "scrap_row", "scraps {} from the trade row"),
            Deed::Buy(card) => about(card, "buy", "buys {}"),
            Deed::BuyToTop(card) => about(card, "buy", "buys {} onto the deck"),
            Deed::Take(card) => about(card, "take", "takes {} onto the deck"),
            Deed::Destroy(owner, card) => {
                about(card, "destroy", &format!("destroys {{}} of seat {owner}"))
            }
            Deed::Attack { target, damage, authority_left } => says(
                "attack",
                &format!("attacks seat {target} for {damage}, to {authority_left} authority"),
            ),
            Deed::DropOut => says("out", "is out"),
            Deed::EndTurn { trade, combat } => {
                says("end_turn", &format!("ends a turn of {trade} trade and {combat} combat"))
            }
        }
    }
}

fn describe(gain: Gain) -> String {
    let amounts = [(gain.trade, "trade"), (gain.combat, "combat"), (gain.authority, "authority")];
    let amounts = amounts.iter().filter(|&&(n, _)| n > 0).map(|(n, what)| format!("{n} {what}"));
    let amounts = listed(amounts, "and");
    let Gain { ships_to_top, discards, .. } = gain;
    let parts = [
        (!amounts.is_empty()).then(|| format!("gains {amounts}")),
        (ships_to_top > 0)
            .then(|| format!("may buy {} onto the deck", counted(ships_to_top, "ship"))),
        (discards > 0).then(|| format!("makes the opponent discard {discards}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", and ")
}
