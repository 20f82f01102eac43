use super::super::cards::Zone;
use super::super::cards::piece::Pieces;
use super::super::{Decision, State, Weiss};
use super::conformance::invariants;
use super::scenario::{A, B};
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz, game_of};
use crate::{Asking, Deal, Game, Positions, Seating, Setup};

#[test]
fn counts_are_filled_with_other_cards_in_each_game() {
    let game: Weiss = game_of(Weiss::EXAMPLE, Asking::RealChoices).unwrap();
    let deal = |block| game.start(Deal::new(1, block), Seating::default(), &mut ());
    for state in (0..20).map(deal) {
        invariants(&game, &state);
        let (view, deck) = (game.view(&state, A), state.zone(state.player(B), Zone::Deck));
        assert_eq!((view.decision(), view.turns()), (Some(Decision::Attack), 11));
        let sizes =
            [Zone::Level, Zone::Clock, Zone::Deck, Zone::WaitingRoom].map(|it| view.size(B, it));
        assert_eq!((sizes, (deck & Pieces::CLIMAXES).len()), ([3, 2, 20, 20], 4));
        assert_eq!(view.expected_climaxes(B, Zone::Deck), 4.0);
    }
    assert_ne!(deal(0).all_in(Zone::Deck), deal(1).all_in(Zone::Deck));
}

#[test]
fn a_position_in_mid_game_is_not_taken_for_the_first_turn() {
    let turns = |text| {
        let game: Weiss = game_of(text, Asking::Everything).unwrap();
        game.turns(&game.start(Deal::new(1, 0), Seating::default(), &mut ()))
    };
    assert_eq!(["[position]", "position.seat.2.level = 1"].map(turns), [1, 3]);
}

#[test]
fn an_impossible_position_is_refused_at_its_line() {
    assert_refused::<Weiss>(&[
        ("seat.1.hand = '4 Spark Runner'\nseat.1.middle = 'EMB-01'", "only 4 of Spark Runner"),
        ("seat.1.hand = '5\u{a0}Spark Runner'", "only 4 of Spark Runner"),
        ("seat.1.hand = 'Spark Runer'", "did you mean `Spark Runner`?"),
        ("seat.1.left = 'Open the Furnace'", "is no character"),
        ("seat.1.climax_area = 'Spark Runner'", "one climax"),
        ("seat.2.level = 4", "the game is over"),
        ("seat.2.clock = 7", "at most 6"),
        ("seat.2.stock = 10\nseat.2.deck_size = 40", "5 cards more"),
        ("seat.2.climaxes_in_deck = 9", "from 3 to 8"),
        ("seat.2.deck = 'groove'", "did you mean `grove`?"),
        ("seat.1.stock = '2 ?1'\nseat.1.pool_1 = 'EMB-01'", "for 2 of `?1`"),
        ("seat.1.level = 1\nphase = 'mulligan'", "in the mulligan"),
    ]);
}

fn written(deck: &str, games: u64) -> Vec<String> {
    let is_plain = |state: &State| {
        let lasts =
            !state.boosts.is_empty() || !state.delayed.is_empty() || !state.activations.is_empty();
        matches!(state.question.decision, Decision::Clock | Decision::Main | Decision::Attack)
            && !lasts
    };
    let setup = Setup::default().set(&format!("deck={deck}"));
    check_round_trips::<Weiss>(&setup, (games, 12), &["hand", "waiting_room"], invariants, is_plain)
}

#[test]
fn a_written_position_reads_back_to_the_same_view() {
    for deck in ["ember", "grove", "tide", "gears"] {
        written(deck, 2);
    }
}

#[test]
fn fuzzed_positions_never_panic() {
    fuzz::<Weiss>(written("tide", 1), 60);
}
