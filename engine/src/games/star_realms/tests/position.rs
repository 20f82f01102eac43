use super::super::{Decision, StarRealms, State};
use super::conformance::{intricate, invariants};
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz};
use crate::deckbuilding::scenario::{Play, refusal, seat};
use crate::{Asking, Positions, Seat, Setup};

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
fn a_written_position_of_the_expansions_reads_back_to_the_same_view() {
    let starts_a_turn = |state: &State| {
        let is_fresh = state.fleet.slots().count() == 0 && state.turn.pool == Default::default();
        let is_calm = Seat::all(4).all(|seat| state.players[seat].due.is_empty());
        let is_idle = state.fleet.played().count() == 0
            && state.turn.trade_spent + state.turn.combat_spent == 0;
        state.question == Decision::Main
            && is_fresh
            && is_calm
            && is_idle
            && state.ledger == Default::default()
            && state.fleet.granted == [0; 8]
    };
    let all = Setup::default().set("sets=all").set("missions=0").set("max_turns=30");
    for setup in intricate().into_iter().chain([all.players(3)]) {
        check_round_trips::<StarRealms>(
            &setup,
            (2, 3),
            &["discard_pile", "in_play"],
            invariants,
            starts_a_turn,
        );
    }
}

#[test]
fn a_position_deals_the_gambits_and_missions_that_it_does_not_list() {
    let text = "sets = 'all'\n[position.seat.1]\nface_down = 'Armada'\nmissions_done = 'Rule, Unite'\n\
        gambits = 'Bold Raid'\nevents_due = 'Comet'\n[position]\nscrapped = 'Comet'";
    let game = dealt(text);
    assert_eq!([1, 2].map(|number| game.view(1).face_down(seat(number))), [[1, 1], [2, 3]]);
    assert_eq!(game.decision(), "scrap_own");
    invariants(&game.game, &game.state);
}

#[test]
fn an_impossible_position_of_the_expansions_is_refused() {
    for (position, cause) in [
        ("seat.1.hand=Ram Pilot", "never in a deck"),
        ("seat.1.heroes=Ram", "is no hero"),
        ("seat.1.face_down=2 Bold Raid", "2 of Bold Raid"),
        ("seat.1.gambits_face_down=3", "was dealt 2 gambits"),
        ("seat.1.missions_done=Rule, Unite, Ally", "the game is over"),
        ("seat.2.events_due=Quasar", "no event that waits"),
        ("row=Comet", "never stays in the row"),
    ] {
        let message = refusal::<StarRealms>(&["sets=all", &format!("position.{position}")]);
        assert!(message.contains(cause), "{position}: {message}");
    }
}

#[test]
fn fuzzed_positions_never_panic() {
    let [expansions, _] = intricate();
    let more = check_round_trips::<StarRealms>(
        &expansions,
        (1, 3),
        &["discard_pile", "in_play"],
        invariants,
        |_| false,
    );
    let core = written(Setup::default().set("max_turns=60"), 1);
    fuzz::<StarRealms>([&core[..], &more[..3]].concat(), 100);
}
