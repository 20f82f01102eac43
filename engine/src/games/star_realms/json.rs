//! A view as data, for a bot in another language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Decision, Timing, View};
use crate::Seat;
use crate::deckbuilding::{MarketSnapshot, PossessionsSnapshot};
use crate::sorting;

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
    #[serde(flatten)]
    turn: Option<TurnSnapshot<'a>>,
}

/// Like the other optional parts, only in a game that is not plain.
#[derive(Serialize)]
struct TurnSnapshot<'a> {
    face_down: Counts<'a>,
    rights: BTreeMap<String, u8>,
    allies_gained: BTreeMap<&'a str, u8>,
    scrapped_own: u16,
    scrapped_from_play: u16,
    shown_in_hand: Counts<'a>,
    just_drawn: Counts<'a>,
    returning: Counts<'a>,
    has_completed_a_mission: bool,
}

#[derive(Serialize)]
struct SlotSnapshot<'a> {
    card: &'a str,
    copies: Option<&'a str>,
    primary_waits: bool,
    ally_waits: bool,
    ally_is_locked: bool,
    #[serde(flatten)]
    more: Option<MoreOfASlot<'a>>,
}

#[derive(Serialize)]
struct MoreOfASlot<'a> {
    joined: Option<&'a str>,
    waiting: Vec<&'static str>,
    locked: Vec<&'static str>,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    authority: i32,
    discards_due: u32,
    bases: Counts<'a>,
    #[serde(flatten)]
    cards: PossessionsSnapshot<'a>,
    #[serde(flatten)]
    more: Option<MoreOfAPlayer<'a>>,
}

#[derive(Serialize)]
struct MoreOfAPlayer<'a> {
    heroes: Counts<'a>,
    gambits: Counts<'a>,
    gambits_face_down: usize,
    missions_face_down: usize,
    missions_done: Counts<'a>,
    events_due: Vec<&'a str>,
    shield: u32,
}

fn names_of(is_meant: impl Fn(Timing) -> bool) -> Vec<&'static str> {
    let names = ["primary", "ally", "second_ally", "double_ally", "scrap"];
    Timing::ALL.into_iter().zip(names).filter(|it| is_meant(it.0)).map(|it| it.1).collect()
}

impl<'a> View<'a> {
    fn turn_snapshot(&self) -> TurnSnapshot<'a> {
        let (cards, ledger) = (self.cards(), &self.state.ledger);
        let (catalogue, sees_look) =
            (&cards.catalogue, ledger.is_look_open || self.seat == self.active_seat());
        let rights = cards.rights.iter().map(|it| format!("{} {}", it.kind.name, it.to.name()));
        let allies = cards.factions.iter().copied().zip(self.state.fleet.granted);
        TurnSnapshot {
            face_down: catalogue.counted(self.secrets()),
            rights: sorting::map(rights.zip(ledger.rights).filter(|it| it.1 > 0)),
            allies_gained: sorting::map(allies.filter(|it| it.1 > 0)),
            scrapped_own: ledger.scrapped_own,
            scrapped_from_play: ledger.scrapped_from_play,
            shown_in_hand: catalogue.counted(ledger.shown.iter().copied()),
            just_drawn: catalogue.counted(ledger.look.iter().copied().filter(|_| sees_look)),
            returning: catalogue.counted(ledger.returning.iter()),
            has_completed_a_mission: ledger.has_completed_a_mission,
        }
    }

    fn more_of(&self, seat: Seat) -> MoreOfAPlayer<'a> {
        let (catalogue, [gambits_face_down, missions_face_down]) =
            (&self.cards().catalogue, self.face_down(seat));
        MoreOfAPlayer {
            heroes: catalogue.counted(self.heroes(seat)),
            gambits: catalogue.counted(self.gambits(seat)),
            gambits_face_down,
            missions_face_down,
            missions_done: catalogue.counted(self.missions_done(seat)),
            events_due: catalogue.names(self.events_due(seat)),
            shield: self.shield(seat),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (catalogue, has_more) = (&self.cards().catalogue, !self.cards().is_plain);
        let in_play = self.state.fleet.slots().map(|slot| SlotSnapshot {
            card: catalogue.name(slot.piece.card),
            copies: (slot.piece.role != slot.piece.card).then(|| catalogue.name(slot.piece.role)),
            primary_waits: slot.offers(Timing::Primary),
            ally_waits: slot.offers(Timing::Ally),
            ally_is_locked: slot.is_locked(Timing::Ally),
            more: has_more.then(|| MoreOfASlot {
                joined: self.cards().faction_names(slot.joined).next(),
                waiting: names_of(|timing| slot.offers(timing)),
                locked: names_of(|timing| slot.is_locked(timing)),
            }),
        });
        let players = Seat::all(self.game.settings.players()).map(|seat| PlayerSnapshot {
            seat,
            authority: self.authority(seat),
            discards_due: self.discards_due(seat),
            bases: catalogue.counted(self.bases(seat)),
            cards: self.possessions(seat).snapshot(catalogue, seat == self.seat),
            more: has_more.then(|| self.more_of(seat)),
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
            turn: has_more.then(|| self.turn_snapshot()),
        };
        snapshot.serialize(serializer)
    }
}
