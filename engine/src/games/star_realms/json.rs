//! A view as data, for a bot in another language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Decision, View};
use crate::Seat;
use crate::deckbuilding::{MarketSnapshot, PossessionsSnapshot};

type Counts<'a> = BTreeMap<&'a str, u32>;

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<Decision>,
    resolving: Option<&'a str>,
    active_seat: Seat,
    trade: u32,
    combat: u32,
    ships_to_top: u32,
    hand: Counts<'a>,
    in_play: Vec<SlotSnapshot<'a>>,
    played: Counts<'a>,
    market: MarketSnapshot<'a>,
    scrapped: Counts<'a>,
    players: Vec<PlayerSnapshot<'a>>,
}

#[derive(Serialize)]
struct SlotSnapshot<'a> {
    card: &'a str,
    copies: Option<&'a str>,
    primary_waits: bool,
    ally_waits: bool,
    ally_is_locked: bool,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    authority: i32,
    discards_due: u32,
    bases: Counts<'a>,
    #[serde(flatten)]
    cards: PossessionsSnapshot<'a>,
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let catalogue = &self.cards().catalogue;
        let in_play = self.state.fleet.slots().map(|slot| SlotSnapshot {
            card: catalogue.name(slot.piece.card),
            copies: (slot.piece.role != slot.piece.card).then(|| catalogue.name(slot.piece.role)),
            primary_waits: slot.primary_waits,
            ally_waits: slot.ally_waits,
            ally_is_locked: slot.needs != 0,
        });
        let players = Seat::all(self.game.settings.players()).map(|seat| PlayerSnapshot {
            seat,
            authority: self.authority(seat),
            discards_due: self.discards_due(seat),
            bases: catalogue.counted(self.bases(seat)),
            cards: self.possessions(seat).snapshot(catalogue),
        });
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision(),
            resolving: self.resolving().map(|card| catalogue.name(card)),
            active_seat: self.active_seat(),
            trade: self.trade(),
            combat: self.combat(),
            ships_to_top: self.ships_to_top(),
            hand: catalogue.counted(self.hand()),
            in_play: in_play.collect(),
            played: catalogue.counted(self.played()),
            market: self.market().snapshot(catalogue),
            scrapped: catalogue.counted(self.scrapped()),
            players: players.collect(),
        };
        snapshot.serialize(serializer)
    }
}
