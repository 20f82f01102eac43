//! A view as data, for a bot in another language.

use serde::{Serialize, Serializer};

use super::Sight;
use super::cards::piece::Piece;
use super::cards::stage::Posture;
use super::cards::{Slot, Zone};
use super::moves::Decision;
use crate::Seat;

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<Decision>,
    resolving: Option<&'a str>,
    waiting: Vec<Option<&'a str>>,
    turns: u32,
    active_seat: Seat,
    phase: String,
    attack: Option<AttackSnapshot>,
    hand: Vec<CardSnapshot<'a>>,
    players: Vec<PlayerSnapshot<'a>>,
}

#[derive(Serialize)]
struct AttackSnapshot {
    r#type: String,
    attacker: Option<&'static str>,
    defender: Option<&'static str>,
}

#[derive(Serialize)]
struct CardSnapshot<'a> {
    name: &'a str,
    code: &'a str,
    r#type: String,
    color: String,
    level: i32,
    cost: i32,
    power: i32,
    soul: i32,
}

#[derive(Serialize)]
struct CharacterSnapshot<'a> {
    slot: &'static str,
    #[serde(flatten)]
    card: CardSnapshot<'a>,
    posture: Option<Posture>,
    markers: Vec<Option<&'a str>>,
}

/// Each zone lists its cards from the bottom, with a null for one that the seat does not know.
#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    deck_name: &'a str,
    stage: Vec<CharacterSnapshot<'a>>,
    level: Vec<Option<&'a str>>,
    clock: Vec<Option<&'a str>>,
    hand: Vec<Option<&'a str>>,
    stock: Vec<Option<&'a str>>,
    deck: Vec<Option<&'a str>>,
    expected_climaxes: f64,
    waiting_room: Vec<Option<&'a str>>,
    climax_area: Vec<Option<&'a str>>,
    memory: Vec<Option<&'a str>>,
    resolution: Vec<Option<&'a str>>,
}

impl Sight<'_> {
    fn card_snapshot(&self, piece: Piece) -> CardSnapshot<'_> {
        let card = self.card(piece);
        CardSnapshot {
            name: self.label(piece),
            code: &card.code,
            r#type: card.card_type.to_string(),
            color: card.color.to_string(),
            level: self.level(piece),
            cost: self.cost(piece),
            power: self.power(piece),
            soul: self.soul(piece),
        }
    }

    fn names(&self, cards: impl Iterator<Item = Option<Piece>>) -> Vec<Option<&str>> {
        cards.map(|card| card.map(|card| self.label(card))).collect()
    }

    fn player_snapshot(&self, seat: Seat) -> PlayerSnapshot<'_> {
        let zone = |zone| self.names(self.cards(seat, zone));
        let character = |slot: Slot| {
            let card = self.character(seat, slot)?;
            let (posture, markers) = (self.posture(card), self.names(self.markers(seat, slot)));
            Some(CharacterSnapshot {
                slot: slot.name(),
                card: self.card_snapshot(card),
                posture,
                markers,
            })
        };
        PlayerSnapshot {
            seat,
            deck_name: self.deck_name(seat),
            stage: Slot::ALL.into_iter().filter_map(character).collect(),
            level: zone(Zone::Level),
            clock: zone(Zone::Clock),
            hand: zone(Zone::Hand),
            stock: zone(Zone::Stock),
            deck: zone(Zone::Deck),
            expected_climaxes: self.expected_climaxes(seat, Zone::Deck),
            waiting_room: zone(Zone::WaitingRoom),
            climax_area: zone(Zone::ClimaxArea),
            memory: zone(Zone::Memory),
            resolution: zone(Zone::Resolution),
        }
    }
}

impl Serialize for Sight<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let slot = |card: Option<Piece>| card.and_then(|card| self.slot(card)).map(Slot::name);
        let attack = self.attack().map(|way| AttackSnapshot {
            r#type: way.to_string(),
            attacker: slot(self.attacker()),
            defender: slot(self.defender()),
        });
        let record = Snapshot {
            seat: self.seat(),
            decision: self.decision(),
            resolving: self.resolving().map(|card| self.label(card)),
            waiting: self.names(self.waiting().map(Some)),
            turns: self.turns(),
            active_seat: self.active_seat(),
            phase: self.phase().to_string(),
            attack,
            hand: self.hand().iter().map(|card| self.card_snapshot(card)).collect(),
            players: Seat::all(2).map(|seat| self.player_snapshot(seat)).collect(),
        };
        record.serialize(serializer)
    }
}
