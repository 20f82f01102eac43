//! What happens in a game of Star Realms, and how to say it.

use super::cards::Factions;
use super::cards::ability::Gain;
use super::{Cards, Destination, Piece, Timing};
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
    Buy(Card, Destination),
    Take(Card, Destination),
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
    Lose(u32),
    Block(u32),
    /// One of the table's rights.
    Right(u8),
    GainAlly(Factions),
    Join(Card, u8),
    Recall(Card, Destination),
    Return(Seat, Card),
    GiveUp(Card),
    ComeBack(Card),
    /// An event is turned up.
    Happen(Card),
    /// A player takes their part in an earlier event.
    Face(Card),
    Show(Card),
    Keep(Card),
    PutBack {
        card: Option<Card>,
        is_open: bool,
    },
    Dealt(Option<Card>),
    Reveal(Card),
    Complete(Card),
}

impl Event {
    pub(crate) fn seen_by(self, watcher: Seat) -> Event {
        let deed = match self.deed {
            Deed::Draw(draw) => Deed::Draw(draw.seen_by(watcher, self.seat)),
            deed if watcher == self.seat => deed,
            Deed::PutBack { is_open: false, .. } => Deed::PutBack { card: None, is_open: false },
            Deed::Dealt(_) => Deed::Dealt(None),
            deed => deed,
        };
        Event { deed, ..self }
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
            Deed::Buy(card, _) => {
                record(Measure::Count(seat, BOUGHT, 1));
                record(Measure::Bought(seat, cards.name(card)));
            }
            Deed::Take(card, _) => record(Measure::Gained(seat, cards.name(card))),
            Deed::Attack { damage, .. } => record(Measure::Count(seat, DAMAGE, damage as i32)),
            Deed::Gain(gain) => record(Measure::Count(seat, HEALED, gain.authority as i32)),
            Deed::ScrapOwn(..) | Deed::Use(_, Timing::Scrap) => {
                record(Measure::Count(seat, SCRAPPED, 1));
            }
            Deed::Use(_, Timing::Primary) => {}
            Deed::Use(..) => record(Measure::Count(seat, ALLIES, 1)),
            Deed::Destroy(..) => record(Measure::Count(seat, DESTROYED, 1)),
            Deed::Draw(Draw::Shuffle) => record(Measure::Count(seat, SHUFFLES, 1)),
            _ => {}
        }
    }

    pub(crate) fn narrate(self, cards: &Cards) -> Narration {
        let says = |kind, words: &str| Narration::of(self.seat, kind, words);
        let about = |card, kind, words: &str| says(kind, words).with_items([cards.name(card)]);
        let sent = |card, kind, verb: &str, to| match to {
            Destination::Discards => about(card, kind, &format!("{verb} {{}}")),
            _ => about(card, kind, &format!("{verb} {{}} {}", to.in_words())),
        };
        let hidden = |card: Option<Card>| [card.map_or("a card", |card| cards.name(card))];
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
            Deed::Use(piece, Timing::Scrap) => about(piece.card, "scrap", "scraps {} from play"),
            Deed::Use(piece, timing) => {
                let label = cards.label_in_a_sentence(piece.role, timing);
                about(piece.card, "ally", &format!("uses the {label} ability of {{}}"))
            }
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
            Deed::Buy(card, to) => sent(card, "buy", "buys", to),
            Deed::Take(card, to) => sent(card, "take", "takes", to),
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
            Deed::Lose(authority) => says("lose", &format!("loses {authority} authority")),
            Deed::Block(damage) => says("block", &format!("blocks {damage} damage")),
            Deed::Right(right) => {
                says("right", "may {}").with_items([cards.rights[usize::from(right)].in_words()])
            }
            Deed::GainAlly(faction) => {
                says("gain_ally", "gains an ally of {}").with_items(cards.faction_names(faction))
            }
            Deed::Join(card, faction) => {
                let faction = cards.factions[usize::from(faction)];
                about(card, "join", &format!("has {{}} join {faction}"))
            }
            Deed::Recall(card, to) => sent(card, "recall", "moves the discarded", to),
            Deed::Return(owner, card) => {
                about(card, "return", &format!("returns {{}} to the hand of seat {owner}"))
            }
            Deed::GiveUp(card) => about(card, "give_up", "discards {} from play"),
            Deed::ComeBack(card) => about(card, "come_back", "gets {} back"),
            Deed::Happen(card) => Narration::of_table("event", "The trade deck turns up {}")
                .with_items([cards.name(card)]),
            Deed::Face(card) => about(card, "event", "takes part in {}"),
            Deed::Show(card) => about(card, "show", "shows {}"),
            Deed::Keep(card) => about(card, "keep", "keeps {}"),
            Deed::PutBack { card, .. } => {
                says("put_back", "puts {} back on top").with_items(hidden(card))
            }
            Deed::Dealt(card) => says("dealt", "is dealt {} face down").with_items(hidden(card)),
            Deed::Reveal(card) => about(card, "reveal", "reveals {}"),
            Deed::Complete(card) => about(card, "mission", "completes the mission {}"),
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
