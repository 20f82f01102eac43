//! A view as data, for a bot in another language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Decision, View};
use crate::Seat;
use crate::deckbuilding::CardCounts;

type Counts<'a> = BTreeMap<&'a str, u32>;

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<Decision>,
    options: Vec<&'a str>,
    resolving: Option<&'a str>,
    active_seat: Seat,
    phase: &'static str,
    actions: u32,
    buys: u32,
    coins: u32,
    hand: Vec<&'a str>,
    discard_pile: Vec<&'a str>,
    in_play: Counts<'a>,
    aside: Counts<'a>,
    supply: Counts<'a>,
    trash: Counts<'a>,
    players: Vec<PlayerSnapshot<'a>>,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    turns: u32,
    points: i32,
    shuffles: u32,
    owned: Counts<'a>,
    hand_size: u32,
    draw_pile_size: u32,
    discard_pile_size: u32,
    top_of_draw_pile: Vec<Option<&'a str>>,
    top_of_discard_pile: Option<&'a str>,
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, catalogue) = (self.state, &self.cards().catalogue);
        let name = |card| catalogue.name(card);
        let counts =
            |heap: &CardCounts| heap.kinds().iter().map(|c| (name(c), heap.of(c))).collect();
        let players = Seat::all(self.game.settings.players).map(|seat| PlayerSnapshot {
            seat,
            turns: self.turns(seat),
            points: self.points(seat),
            shuffles: self.shuffles(seat),
            owned: counts(&state.players[seat].totals.owned),
            hand_size: self.hand_size(seat),
            draw_pile_size: self.draw_pile_size(seat),
            discard_pile_size: self.discard_pile_size(seat),
            top_of_draw_pile: self.placed(seat).map(|(card, _)| card.map(name)).collect(),
            top_of_discard_pile: self.top_of_discard_pile(seat).map(name),
        });
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision(),
            options: catalogue.names(self.options().iter()),
            resolving: self.resolving().map(name),
            active_seat: self.active_seat(),
            phase: if state.turn.is_buying { "buy" } else { "action" },
            actions: self.actions(),
            buys: self.buys(),
            coins: self.coins(),
            hand: catalogue.names(self.hand()),
            discard_pile: catalogue.names(state.players[self.seat].deck.discards()),
            in_play: counts(&self.in_play().collect()),
            aside: if self.sees_aside() { counts(&state.aside) } else { Counts::new() },
            supply: state.piles.iter().map(|card| (name(card), self.supply(card))).collect(),
            trash: counts(&state.trash),
            players: players.collect(),
        };
        snapshot.serialize(serializer)
    }
}
