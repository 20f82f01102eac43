//! A view as data, for a bot in another language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::state::PLAYERS;
use super::{Decision, View};
use crate::Seat;
use crate::deckbuilding::{MarketSnapshot, PossessionsSnapshot};

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<Decision>,
    active_seat: Seat,
    money: u32,
    attack: u32,
    scraps_left: u32,
    hand: BTreeMap<&'a str, u32>,
    in_play: BTreeMap<&'a str, u32>,
    market: MarketSnapshot<'a>,
    scrapped: BTreeMap<&'a str, u32>,
    players: Vec<PlayerSnapshot<'a>>,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    name: Option<&'a str>,
    health: i32,
    #[serde(flatten)]
    cards: PossessionsSnapshot<'a>,
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let catalogue = &self.cards().catalogue;
        let players = Seat::all(PLAYERS).map(|seat| PlayerSnapshot {
            seat,
            name: self.game.of_seat(seat).name.as_deref(),
            health: self.health(seat),
            cards: self.possessions(seat).snapshot(catalogue, seat == self.seat),
        });
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision(),
            active_seat: self.active_seat(),
            money: self.money(),
            attack: self.attack(),
            scraps_left: self.state.turn.scraps,
            hand: catalogue.counted(self.hand()),
            in_play: catalogue.counted(self.in_play()),
            market: self.market().snapshot(catalogue),
            scrapped: catalogue.counted(self.scrapped()),
            players: players.collect(),
        };
        snapshot.serialize(serializer)
    }
}
