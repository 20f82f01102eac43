//! What happens in a game, in words and in figures.

use super::cards::notation::Notation;
use super::cards::piece::Piece;
use super::cards::stage::Posture;
use super::cards::{Aspect, AttackType, Ban, Slot, Zone};
use super::compile::marks;
use super::compile::program::{AbilityId, Topic};
use super::compile::table::CardTable;
use super::state::CLOCK_PER_LEVEL;
use crate::wording::counted;
use crate::{Measure, Narration, Seat, Seats};

pub(crate) const COUNTERS: &[&str] = &[
    "attacks",
    "damage dealt",
    "cancels",
    "cards clocked",
    "climaxes played",
    "backups",
    "encores",
    "other abilities",
    "characters reversed",
    "refreshes",
];
pub(crate) const CURVES: &[&str] = &["damage taken", "hand", "stock", "characters"];

/// What an effect gave a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gift {
    topic: Topic,
    amount: i32,
}

impl Gift {
    #[inline]
    pub(crate) fn of(topic: Topic, amount: i32) -> Gift {
        Gift { topic, amount }
    }

    fn in_words(self, table: &CardTable) -> String {
        let Gift { topic, amount } = self;
        match topic {
            Topic::POWER => format!("{amount:+} power"),
            Topic::SOUL => format!("{amount:+} soul"),
            Topic::LEVEL => format!("{amount:+} level"),
            Topic::COST => format!("{amount:+} cost"),
            Topic::CHECKS => {
                format!("{amount:+} trigger check{}", if amount.abs() == 1 { "" } else { "s" })
            }
            Topic::TRAIT if marks::is_of(amount, Aspect::Trait) => "a trait".to_owned(),
            Topic::TRAIT => "one trait fewer".to_owned(),
            Topic::FACE if marks::is_of(amount, Aspect::Name) => "another name".to_owned(),
            Topic::FACE if marks::is_of(amount, Aspect::Color) => "another colour".to_owned(),
            Topic::FACE => "another trigger icon".to_owned(),
            Topic::GAINS => {
                format!("\"{}\"", table.program(amount as AbilityId).source.in_english())
            }
            Topic::GREAT_PERFORMANCE => "Great Performance".to_owned(),
            _ => match topic.ban_number() {
                Some(ban) => format!("\"cannot {}\"", Ban::WORDS[ban].about),
                None => "an exemption".to_owned(),
            },
        }
    }
}

/// Something that happened in a game of Weiss Schwarz. [`Game::narrate`](crate::Game::narrate) says
/// what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub(crate) Told);

/// The seat is that of the card's owner, or of the player who acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Told {
    /// A turn begins, with so many cards in each of the player's zones.
    Turn { seat: Seat, number: u32, level: u8, clock: u8, hand: u8, stock: u8, stage: u8 },
    /// As a turn begins, a zone holds this card, or nothing. Only a replay tells of it.
    Holds { seat: Seat, zone: Zone, card: Option<Piece>, slot: Option<Slot> },
    /// A card changed zone. It is `None` for a seat that did not see it.
    Move {
        seat: Seat,
        card: Option<Piece>,
        from: Zone,
        to: Zone,
        slot: Option<Slot>,
        seen_by: Seats,
    },
    /// A hand card was clocked.
    Clock { seat: Seat, card: Piece },
    /// A card was played from hand: to a slot, if it is a character.
    Play { seat: Seat, card: Piece, slot: Option<Slot> },
    /// A character moved to another slot.
    Shift { seat: Seat, card: Piece, slot: Slot },
    /// An ability resolves.
    Ability { seat: Seat, card: Piece },
    /// An Encore was paid for.
    Encore { seat: Seat, card: Piece },
    /// A Backup was used.
    Backup { seat: Seat, card: Piece },
    /// An attack was declared.
    Attack { seat: Seat, card: Piece, way: AttackType, facing: Option<Piece> },
    /// A trigger check revealed a card.
    Trigger { seat: Seat, card: Piece },
    /// A card was flipped for damage.
    Flip { seat: Seat, card: Piece },
    /// Damage to the seat was decided.
    Damage { seat: Seat, opponent: Seat, amount: u8, is_cancelled: bool },
    /// The seat's attacker battled.
    Battle { seat: Seat, power: i32, against: i32 },
    /// A character was reversed, or was stood or rested by an effect.
    Turned { seat: Seat, card: Piece, posture: Posture },
    /// An effect changed a character.
    Boost { seat: Seat, card: Piece, change: Gift },
    /// The seat looked at a card, which is `None` for the other.
    Look { seat: Seat, card: Option<Piece> },
    /// A card was shown to both players.
    Reveal { seat: Seat, card: Piece },
    /// An effect shuffled the deck or the stock.
    Shuffle { seat: Seat, zone: Zone },
    /// A card in memory or in the level zone was turned over.
    TurnedOver { seat: Seat, card: Piece, is_face_up: bool },
    /// The seat reached a level.
    LevelUp { seat: Seat, card: Piece, level: u8 },
    /// The waiting room became the deck.
    Refresh { seat: Seat, cards: u8, climaxes: u8 },
    /// The seat lost.
    Lose { seat: Seat, ending: &'static str },
}

fn of_move(from: Zone, to: Zone, slot: Option<Slot>) -> (&'static str, String) {
    match (from, to, slot) {
        (Zone::Deck, Zone::Hand, _) => ("draw", "draws {}".to_owned()),
        (Zone::Hand, Zone::WaitingRoom, _) => ("discard", "discards {}".to_owned()),
        (Zone::Stock, Zone::WaitingRoom, _) => ("pay", "pays {}".to_owned()),
        (_, _, Some(slot)) => {
            ("place", format!("puts {{}} from the {} on {}", from.name(), slot.name()))
        }
        _ => ("move", format!("has {{}} go from the {} to the {}", from.name(), to.name())),
    }
}

impl Told {
    pub(crate) fn seen_by(mut self, viewer: Seat) -> Option<Told> {
        match &mut self {
            Told::Holds { .. } => return None,
            Told::Move { card, seen_by, .. } if !seen_by.contains(viewer) => *card = None,
            Told::Look { seat, card } if *seat != viewer => *card = None,
            _ => {}
        }
        Some(self)
    }

    pub(crate) fn narrate(&self, table: &CardTable) -> Narration {
        let name = |card: Option<Piece>| card.map_or("a card", |card| table.label(card));
        let of_card = |seat, kind, words: &str, card| {
            Narration::of(seat, kind, words).with_items([name(card)])
        };
        match *self {
            Told::Turn { seat, number, level, clock, .. } => {
                Narration::of(seat, "turn", format!("begins turn {number}, at {level}-{clock}"))
            }
            Told::Holds { seat, zone, card, slot } => {
                let item = match (card, slot) {
                    (None, _) => "nothing".to_owned(),
                    (Some(_), None) => name(card).to_owned(),
                    (Some(_), Some(slot)) => format!("{} ({})", name(card), slot.name()),
                };
                let words = format!(
                    "has {} {}: {{}}",
                    if zone == Zone::Stage { "on" } else { "in" },
                    zone.name()
                );
                Narration::of(seat, "zone", words).with_items([item])
            }
            Told::Move { seat, card, from, to, slot, .. } => {
                let (kind, words) = of_move(from, to, slot);
                of_card(seat, kind, &words, card)
            }
            Told::Clock { seat, card } => of_card(seat, "clock", "clocks {}", Some(card)),
            Told::Play { seat, card, slot } => {
                let place = slot.map(|slot| format!(" on {}", slot.name())).unwrap_or_default();
                of_card(seat, "play", &format!("plays {{}}{place}"), Some(card))
            }
            Told::Shift { seat, card, slot } => {
                of_card(seat, "shift", &format!("moves {{}} to {}", slot.name()), Some(card))
            }
            Told::Ability { seat, card } => {
                of_card(seat, "ability", "resolves the ability of {}", Some(card))
            }
            Told::Encore { seat, card } => of_card(seat, "encore", "encores {}", Some(card)),
            Told::Backup { seat, card } => of_card(seat, "backup", "backs up with {}", Some(card)),
            Told::Attack { seat, card, way, facing } => {
                let target =
                    facing.map(|facing| format!(" on {}", table.label(facing))).unwrap_or_default();
                of_card(
                    seat,
                    "attack",
                    &format!("sends {{}} into a {way} attack{target}"),
                    Some(card),
                )
            }
            Told::Trigger { seat, card } => {
                let icons = table.prints.card(card).triggers.iter().map(ToString::to_string);
                let icons =
                    icons.reduce(|a, b| format!("{a}, {b}")).unwrap_or("no icon".to_owned());
                of_card(seat, "trigger", &format!("triggers {{}} ({icons})"), Some(card))
            }
            Told::Flip { seat, card } => of_card(seat, "flip", "flips {}", Some(card)),
            Told::Damage { seat, amount, is_cancelled: true, .. } => {
                Narration::of(seat, "cancel", format!("cancels {amount} damage"))
            }
            Told::Damage { seat, amount, .. } => {
                Narration::of(seat, "damage", format!("takes {amount} damage"))
            }
            Told::Battle { seat, power, against } => Narration::of(
                seat,
                "battle",
                format!("battles with {power} power against {against}"),
            ),
            Told::Turned { seat, card, posture } => {
                let (kind, words) = match posture {
                    Posture::Standing => ("stand", "has {} stand"),
                    Posture::Rested => ("rest", "has {} rested"),
                    Posture::Reversed => ("reverse", "has {} reversed"),
                };
                of_card(seat, kind, words, Some(card))
            }
            Told::Boost { seat, card, change } => of_card(
                seat,
                "boost",
                &format!("has {{}} get {}", change.in_words(table)),
                Some(card),
            ),
            Told::Look { seat, card } => of_card(seat, "look", "looks at {}", card),
            Told::Reveal { seat, card } => of_card(seat, "reveal", "reveals {}", Some(card)),
            Told::Shuffle { seat, zone } => {
                Narration::of(seat, "shuffle", format!("shuffles the {}", zone.name()))
            }
            Told::TurnedOver { seat, card, is_face_up } => {
                let words =
                    if is_face_up { "has {} turned face up" } else { "has {} turned face down" };
                of_card(seat, "turn over", words, Some(card))
            }
            Told::LevelUp { seat, card, level } => {
                of_card(seat, "level", &format!("reaches level {level} with {{}}"), Some(card))
            }
            Told::Refresh { seat, cards, climaxes } => {
                let climaxes =
                    format!("{climaxes} climax{}", if climaxes == 1 { "" } else { "es" });
                let words = format!("refreshes: {}, with {climaxes}", counted(cards, "card"));
                Narration::of(seat, "refresh", words)
            }
            Told::Lose { seat, ending } => Narration::of(seat, "lose", format!("loses ({ending})")),
        }
    }

    pub(crate) fn measure(&self, table: &CardTable, record: &mut dyn FnMut(Measure<'_>)) {
        let (seat, counter, amount) = match *self {
            Told::Turn { seat, level, clock, hand, stock, stage, .. } => {
                record(Measure::Turn(seat));
                let values = [level * CLOCK_PER_LEVEL as u8 + clock, hand, stock, stage];
                let curves = CURVES.iter().zip(values);
                return curves
                    .for_each(|(curve, value)| record(Measure::Curve(seat, curve, value.into())));
            }
            Told::Play { seat, card, .. } => {
                record(Measure::Bought(seat, table.label(card)));
                (seat, "climaxes played", card.is_climax().into())
            }
            Told::Move { seat, card: Some(card), from, to: Zone::Stage, .. }
                if from != Zone::Stage =>
            {
                return record(Measure::Gained(seat, table.label(card)));
            }
            Told::Attack { seat, .. } => (seat, "attacks", 1),
            Told::Damage { seat, is_cancelled: true, .. } => (seat, "cancels", 1),
            Told::Damage { opponent, amount, .. } => (opponent, "damage dealt", amount.into()),
            Told::Clock { seat, .. } => (seat, "cards clocked", 1),
            Told::Backup { seat, .. } => (seat, "backups", 1),
            Told::Encore { seat, .. } => (seat, "encores", 1),
            Told::Ability { seat, .. } => (seat, "other abilities", 1),
            Told::Turned { seat, posture: Posture::Reversed, .. } => {
                (seat, "characters reversed", 1)
            }
            Told::Refresh { seat, .. } => (seat, "refreshes", 1),
            _ => return,
        };
        record(Measure::Count(seat, counter, amount));
    }
}
