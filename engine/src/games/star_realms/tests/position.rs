use super::super::{Decision, StarRealms, State};
use super::conformance::invariants;
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz};
use crate::deckbuilding::scenario::Play;
use crate::{Asking, Positions, Setup};

fn dealt(text: &str) -> Play<StarRealms> {
    Play::dealt(&Setup::default().rules_file("position.toml", text), Asking::RealChoices, 0)
}

#[test]
fn the_example_has_what_its_cards_in_play_give() {
    let game = dealt(StarRealms::EXAMPLE);
    assert_eq!(
        (game.gains(), game.turns(), game.bases(2)),
        ((5, 1, -6), 9, "Space Station".into())
    );
    invariants(&game.game, &game.state);
}

#[test]
fn a_base_that_has_been_used_waits_no_longer() {
    let base = "[position.seat.1]\nbases = 'Trading Post'\n";
    assert!(dealt(base).allows("use Trading Post"));
    assert!(!dealt(&format!("{base}used = 'Trading Post'")).allows("use"));
}

#[test]
fn an_impossible_position_is_refused_at_its_line() {
    assert_refused::<StarRealms>(&[
        ("seat.1.bases = 'Cutter'", "is no base"),
        ("seat.1.used = 'Trading Post'", "no such ability"),
        ("seat.2.authority = 0", "the game is over"),
        ("players = 3\nseat.1.authority = 0", "is out"),
        ("seat.2.discard_pile = '2 Flagship'", "2 of Flagship"),
        ("seat.1.played_and_scrapped = 'Scout'", "cannot be scrapped"),
        ("piles.Explorer = 11", "11 of Explorer"),
    ]);
}

fn written(setup: Setup, games: u64) -> Vec<String> {
    let is_plain = |state: &State| {
        state.question == Decision::Main
            && state.fleet.slots().all(|slot| slot.needs != 0)
            && state.fleet.departed.total() == 0
            && state.fleet.slots().all(|slot| slot.piece.card == slot.piece.role)
    };
    check_round_trips::<StarRealms>(
        &setup,
        (games, 20),
        &["discard_pile", "in_play"],
        invariants,
        is_plain,
    )
}

#[test]
fn a_written_position_reads_back_to_the_same_view() {
    let dear = "deck=Freighter, Central Office, Port of Call, Recycling Station, Fleet HQ, Explorer, \
        Battlecruiser, Royal Redoubt, Blob Fighter, Ram, 2 Imperial Fighter, Stealth Needle";
    written(Setup::default().set("max_turns=60"), 2);
    written(Setup::default().set(dear).set("max_turns=40"), 3);
    written(Setup::default().set(dear).set("authority=15").players(4), 3);
}

#[test]
fn fuzzed_positions_never_panic() {
    fuzz::<StarRealms>(written(Setup::default().set("max_turns=60"), 1), 100);
}
