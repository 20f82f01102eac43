//! Writes down what a seat knows.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::MULLIGAN;
use super::side::{POOLS, POSTURES, REST, UNKNOWN, ZONES};
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Slot, Zone};
use crate::games::weiss::view::sight::Sight;
use crate::games::weiss::{Decision, View, Weiss};
use crate::{InputError, PositionFile, Positions, Seat, sorting};

/// `["2 Spark Runner", "?"]`; or a count, where no card is known.
fn listed(names: Vec<&str>) -> Value {
    if names.iter().all(|&name| name == UNKNOWN[REST]) {
        return names.len().into();
    }
    let run = |run: &[&str]| {
        if run.len() == 1 { run[0].to_owned() } else { format!("{} {}", run.len(), run[0]) }
    };
    names.chunk_by(|a, b| a == b).map(run).collect()
}

impl Positions for Weiss {
    const EXAMPLE: &'static str = include_str!("example.toml");

    fn write_position(&self, View(view): &View<'_>) -> Result<PositionFile, InputError> {
        let (state, turn) = (view.state, view.state.turn);
        if !view.is_at_rest() {
            let cause = "a position file cannot hold an attack or an ability that is under way, or an effect that lasts";
            return Err(InputError::new(cause));
        }
        let mut file = PositionFile::new(view.seat());
        file.set(
            "phase",
            if turn.number == 0 { MULLIGAN.to_owned() } else { turn.phase.to_string() },
        );
        file.add("under_way", turn.number > 0);
        file.add("attacks", turn.attacks);
        file.add("swaps", turn.swaps);
        file.add_of(view.seat(), "turns", turn.number.div_ceil(2));
        file.leave_out("deck");
        let mut decks = BTreeMap::new();
        for seat in Seat::all(2) {
            let deck = &self.decks[state.player(seat)];
            let name = if self.has_decks_of_the_rules {
                deck.name().to_owned()
            } else {
                format!("{} {seat}", deck.name())
            };
            file.set_of(seat, "deck", &name);
            decks.insert(
                name,
                sorting::map(deck.cards().map(|(card, copies)| (&card.code, copies))),
            );
            view.write_side(&mut file, seat);
        }
        if !self.has_decks_of_the_rules {
            file.setting("decks", decks);
        }
        Ok(file)
    }
}

impl Sight<'_> {
    /// Whether the seat is asked in its own turn, and the table tells all that is going on.
    pub(crate) fn is_at_rest(&self) -> bool {
        use Decision::*;
        let state = self.state;
        matches!(
            self.decision(),
            Some(Mulligan | Clock | Main | Climax | Attack | Retire | HandLimit)
        ) && state.turn.player == self.me
            && state.tasks.is_empty()
            && state.waiting.is_empty()
            && state.boosts.is_empty()
            && state.delayed.is_empty()
            && state.activations.is_empty()
            && !state.face_down.meets(state.all_in(Zone::Memory))
    }

    fn write_side(&self, file: &mut PositionFile, seat: Seat) {
        let (state, owner) = (self.state, self.state.player(seat));
        let pools = state.knowledge[self.me].groups(self.game.table.prints.all & owner.pieces());
        let name = |card: Piece| {
            pools.iter().position(|it| it.contains(card)).map_or(self.label(card), |it| UNKNOWN[it])
        };
        let in_any_order = |cards: Pieces| {
            let mut names = Vec::from_iter(cards.iter().map(name));
            sorting::by_key(&mut names, |name| (UNKNOWN.contains(name), *name));
            listed(names)
        };
        let contents = |cards: Pieces| listed(cards.iter().map(|card| self.label(card)).collect());
        let deck = state.pile(owner, Zone::Deck);
        let is_below = |pool: &Pieces| {
            !pool.is_empty() && deck.iter().take(pool.len()).copied().collect::<Pieces>() == *pool
        };
        let draw_pile = pools[..REST].iter().copied().find(is_below).unwrap_or_default();

        for (key, zone) in ZONES {
            let cards = match zone {
                Zone::Deck => {
                    listed(deck[draw_pile.len()..].iter().rev().copied().map(name).collect())
                }
                _ if zone.is_ordered() => {
                    listed(state.pile(owner, zone).iter().copied().map(name).collect())
                }
                _ => in_any_order(state.zone(owner, zone)),
            };
            match zone {
                Zone::Hand => file.set_of(seat, key, cards),
                Zone::Deck if cards.is_number() && draw_pile.is_empty() => {}
                _ => file.add_of(seat, key, cards),
            }
        }
        file.add_of(seat, "draw_pile", contents(draw_pile));
        for (key, pool) in POOLS.into_iter().zip(pools).filter(|it| it.1 != draw_pile) {
            file.add_of(seat, key, contents(pool));
        }
        for slot in Slot::ALL {
            let Some(card) = self.character(seat, slot) else { continue };
            let posture =
                POSTURES.iter().find(|it| it.1 == state.posture(card) && it.1 != Posture::Standing);
            let keys = [
                ("posture", json!(posture.map(|it| it.0))),
                ("power", state.extra_power[card].into()),
                ("soul", state.extra_soul[card].into()),
                ("markers", in_any_order(state.markers[owner][slot as usize])),
                ("is_new", state.fresh.contains(card).into()),
            ];
            let keys = keys
                .into_iter()
                .filter(|(_, it)| ![json!(null), json!(0), json!(false)].contains(it));
            let mut keys = Map::from_iter(keys.map(|(key, value)| (key.to_owned(), value)));
            if keys.is_empty() {
                file.set_of(seat, slot.key(), self.label(card));
            } else {
                keys.insert("card".to_owned(), self.label(card).into());
                file.set_of(seat, slot.key(), keys);
            }
        }
    }
}
