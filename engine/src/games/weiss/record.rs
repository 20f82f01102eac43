//! Moves in words, and a view as programs get it.

use serde::{Serialize, Serializer};

use super::decision::{Decision, Move, Spot};
use super::model::{Label, Slot, Zone};
use super::piece::{Piece, Pieces};
use super::program::detail;
use super::stage::Posture;
use super::{Sight, table};
use crate::Seat;

impl Sight<'_> {
    /// The card's label, with its zone where the options lie in several.
    fn spot_in_words(&self, spot: Spot, options: Pieces) -> String {
        match spot {
            Spot::Own(slot) => slot.name().to_owned(),
            Spot::Opposing(slot) => format!("opposing {}", slot.name()),
            Spot::FaceDown => "a face-down card".to_owned(),
            Spot::Card(card, zone) => {
                let whose = if card.owner() == self.me { "" } else { "opposing " };
                match (options - self.state.all_in(zone)).is_empty() {
                    true => format!("{whose}{}", self.name_of(card)),
                    false => format!("{whose}{} in the {}", self.name_of(card), zone.name()),
                }
            }
        }
    }

    /// An illegal move can name a piece that the match-up lacks.
    fn name_of(&self, card: Piece) -> &str {
        Some(self.label(card)).filter(|label| !label.is_empty()).unwrap_or("no card")
    }

    /// Words for a waiting ability, but for its number among those with the same words.
    fn resolution_in_words(&self, answer: Move) -> Option<String> {
        let (card, ability) = self.holder(answer)?;
        let labels = self.game.table.program(ability?).labels;
        let which = match ability {
            Some(table::RULES_ENCORE) => "the standard encore of ",
            Some(table::SHOT) => "the shot of ",
            _ if labels & detail::label(Label::Encore) != 0 => "the encore of ",
            _ => "",
        };
        Some(format!("resolve {which}{}", self.label(card)))
    }

    pub(super) fn write_move(&self, chosen: Move) -> String {
        let numbered = |words: String, earlier: usize| match earlier {
            0 => words,
            _ => format!("{words} #{}", earlier + 1),
        };
        let options = self.question().map_or(Pieces::NONE, |question| question.cards);
        match chosen {
            Move::Pass => "pass".to_owned(),
            Move::Mulligan(card) => format!("mulligan {}", self.name_of(card)),
            Move::Clock(card) => format!("clock {}", self.name_of(card)),
            Move::Place(card, slot) => format!("play {} on {}", self.name_of(card), slot.name()),
            Move::Play(card) => format!("play {}", self.name_of(card)),
            Move::Swap(a, b) => format!("swap {} and {}", a.name(), b.name()),
            Move::Use(spot, earlier) => {
                let elsewhere = !self.state.all_in(Zone::Hand);
                let options = elsewhere.when(!matches!(spot, Spot::Card(_, Zone::Hand)));
                numbered(format!("use {}", self.spot_in_words(spot, options)), earlier.into())
            }
            Move::Attack(slot, way) => format!("attack {way} with {}", slot.name()),
            Move::Retire(slot) => format!("retire {}", slot.name()),
            Move::Discard(card) => format!("discard {}", self.name_of(card)),
            Move::LevelUp(card) => format!("level {}", self.name_of(card)),
            Move::LevelUpFirst => "level up first".to_owned(),
            Move::RefreshFirst => "refresh first".to_owned(),
            Move::Resolve(number) => {
                let words = self.resolution_in_words(chosen);
                let alike =
                    |&earlier: &u8| self.resolution_in_words(Move::Resolve(earlier)) == words;
                let earlier = (0..number).filter(alike).count();
                numbered(words.unwrap_or("resolve".to_owned()), earlier)
            }
            Move::Accept => "accept".to_owned(),
            Move::Branch(number) => format!("option {}", u32::from(number) + 1),
            Move::Choose(spot) => format!("choose {}", self.spot_in_words(spot, options)),
            Move::Slot(slot) => format!("to {}", slot.name()),
        }
    }

    fn card_record(&self, piece: Piece) -> CardRecord<'_> {
        let card = self.card(piece);
        CardRecord {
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

    fn player_record(&self, seat: Seat) -> PlayerRecord<'_> {
        let zone = |zone| self.names(self.cards(seat, zone));
        let character = |slot: Slot| {
            let card = self.character(seat, slot)?;
            let (posture, markers) = (self.posture(card), self.names(self.markers(seat, slot)));
            Some(CharacterRecord {
                slot: slot.name(),
                card: self.card_record(card),
                posture,
                markers,
            })
        };
        PlayerRecord {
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

#[derive(Serialize)]
struct Record<'a> {
    seat: Seat,
    decision: Option<Decision>,
    resolving: Option<&'a str>,
    waiting: Vec<Option<&'a str>>,
    turns: u32,
    active_seat: Seat,
    phase: String,
    attack: Option<AttackRecord>,
    hand: Vec<CardRecord<'a>>,
    players: Vec<PlayerRecord<'a>>,
}

#[derive(Serialize)]
struct AttackRecord {
    r#type: String,
    attacker: Option<&'static str>,
    defender: Option<&'static str>,
}

#[derive(Serialize)]
struct CardRecord<'a> {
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
struct CharacterRecord<'a> {
    slot: &'static str,
    #[serde(flatten)]
    card: CardRecord<'a>,
    posture: Option<Posture>,
    markers: Vec<Option<&'a str>>,
}

/// Each zone lists its cards from the bottom, with a null for one that the seat does not know.
#[derive(Serialize)]
struct PlayerRecord<'a> {
    seat: Seat,
    deck_name: &'a str,
    stage: Vec<CharacterRecord<'a>>,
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

impl Serialize for Sight<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let slot = |card: Option<Piece>| card.and_then(|card| self.slot(card)).map(Slot::name);
        let attack = self.attack().map(|way| AttackRecord {
            r#type: way.to_string(),
            attacker: slot(self.attacker()),
            defender: slot(self.defender()),
        });
        let record = Record {
            seat: self.seat(),
            decision: self.decision(),
            resolving: self.resolving().map(|card| self.label(card)),
            waiting: self.names(self.waiting().map(Some)),
            turns: self.turns(),
            active_seat: self.active_seat(),
            phase: self.phase().to_string(),
            attack,
            hand: self.hand().iter().map(|card| self.card_record(card)).collect(),
            players: Seat::all(2).map(|seat| self.player_record(seat)).collect(),
        };
        record.serialize(serializer)
    }
}
