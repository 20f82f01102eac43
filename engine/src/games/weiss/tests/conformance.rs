use std::sync::Arc;

use super::super::cards::piece::{Pieces, Player};
use super::super::cards::{Slot, Zone};
use super::super::state::Status;
use super::super::state::task::Task;
use super::super::{Deck, State, Weiss};
use crate::Setup;
use crate::conformance::Suite;

pub(crate) fn invariants(game: &Weiss, state: &State) {
    let mut everywhere = Pieces::NONE;
    for zone in Zone::ALL {
        assert!(!everywhere.meets(state.all_in(zone)), "a card of the {zone} is in two zones");
        everywhere |= state.all_in(zone);
    }
    assert_eq!(everywhere, game.table.prints.all);
    let markers = state.markers.as_flattened().iter().fold(Pieces::NONE, |all, &under| all | under);
    assert_eq!(markers, state.all_in(Zone::Markers) - state.displaced);
    assert!(((state.rested | state.reversed | state.fresh) - state.all_in(Zone::Stage)).is_empty());
    assert!(!state.rested.meets(state.reversed));
    assert_eq!(
        state.frames.iter().count(),
        state.tasks.iter().filter(|&&task| task == Task::Effect).count()
    );
    for player in Player::BOTH {
        check_player(game, state, player);
    }
    if state.status == Status::Asking && state.tasks.is_empty() {
        assert_eq!(state.all_in(Zone::Resolution), Pieces::NONE);
    }
}

fn check_player(game: &Weiss, state: &State, player: Player) {
    for zone in Zone::ALL.into_iter().filter(|zone| zone.is_ordered()) {
        let pile = state.pile(player, zone);
        assert_eq!(pile.iter().copied().collect::<Pieces>(), state.zone(player, zone));
        assert_eq!(pile.len(), state.zone(player, zone).len());
    }
    let in_slots = state.in_slots(player, Slot::ALL.into_iter().collect());
    assert_eq!(in_slots - state.displaced, state.zone(player, Zone::Stage) - state.displaced);
    for slot in Slot::ALL {
        assert!(!state.in_slot(player, slot).has_several());
        assert_eq!(state.filled(player).contains(slot), !state.in_slot(player, slot).is_empty());
        assert!(state.in_slot(player, slot).iter().all(|card| state.slot(card) == Some(slot)));
    }
    for card in (game.table.prints.all - state.all_in(Zone::Stage)).iter() {
        assert_eq!((state.extra_power[card], state.extra_soul[card]), (0, 0));
    }
    let public = Zone::ALL.into_iter().filter(|zone| zone.is_public());
    let visible = public.fold(state.zone(player, Zone::Hand), |all, zone| all | state.all_in(zone));
    assert_eq!(visible - state.face_down - state.knowledge[player].known, Pieces::NONE);
}

pub(crate) fn run_suite(setup: Setup, entries: &[Option<Arc<Deck>>], games: u64) {
    Suite::strict(setup, games).entries(entries).invariants(invariants).check_rules();
}

fn built_in(names: [&str; 2]) -> [Option<Arc<Deck>>; 2] {
    let rules = Setup::default().rules::<Weiss>().unwrap();
    names.map(|name| Some(rules.settings().deck(name).unwrap()))
}

#[test]
fn the_built_in_decks_conform() {
    run_suite(Setup::default(), &built_in(["ember", "tide"]), 8);
    run_suite(Setup::default(), &built_in(["grove", "grove"]), 4);
}

#[test]
fn face_down_markers_conform() {
    let marking = "abilities=['auto(placed(this)) do send(top(me, deck, 2), under(this))']";
    let cards = ["EMB-01", "EMB-02", "EMB-03"].into_iter();
    let setup =
        cards.fold(Setup::default(), |setup, card| setup.set(&format!("cards.{card}.{marking}")));
    run_suite(setup, &[None], 4);
}

#[test]
#[cfg(feature = "lua")]
fn the_deck_with_a_script_conforms() {
    run_suite(Setup::default(), &built_in(["gears", "tide"]), 8);
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let entries = &built_in(["ember", "tide"]);
    let transcript = Suite::<Weiss>::new().entries(entries).transcript(2, 3);
    snapbox::assert_data_eq!(transcript, snapbox::file!["golden.txt"].raw());
}
