//! Draws the line between what a seat knows and what it does not: a view as data, and a sampled
//! world that fits it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::state::{PLAYERS, State};
use super::{Decision, View};
use crate::deckbuilding::{MarketSnapshot, PossessionsSnapshot};
use crate::{Rng, Seat};

impl View<'_> {
    pub(super) fn sample(&self, rng: &mut Rng) -> State {
        let mut world = self.state.clone();
        let played = self.played_at_once(self.opponent()).collect();
        world.player_mut(self.seat).cards.sample_as_owner(rng);
        world.player_mut(self.opponent()).cards.sample_as_opponent(&played, rng);
        world.stock.sample(rng);
        world
    }
}

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<&'static str>,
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
            cards: self.possessions(seat).snapshot(catalogue),
        });
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision().map(Decision::name),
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
