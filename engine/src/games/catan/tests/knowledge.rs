//! What a seat knows, and the worlds that it can imagine.

use super::super::Development::{Knight, Monopoly, VictoryPoint};
use super::super::*;
use super::scenario::*;
use crate::{Game, Rng, Seat};

fn seen(game: &Scenario, seat: Seat) -> serde_json::Value {
    serde_json::to_value(game.view(seat)).unwrap()
}

fn worlds(game: &Scenario, seat: Seat) -> impl Iterator<Item = State> {
    let mut rng = Rng::new(1);
    (0..2000).map(move |_| game.game.sample(&game.view(seat), &mut rng))
}

fn after_a_theft() -> Scenario {
    let game = before_roll().settlements(B, &[0]).holding(B, "3 ore, 1 wool");
    game.roll(7).play("robber 0 rob seat 2")
}

#[test]
fn known_cards_follow_open_gains_and_payments() {
    let game = before_roll().cities(A, &[26]).holding(A, "1 wool, 1 grain").roll(8);
    assert_eq!(game.play("buy development card").view(C).known_cards(A), cards("1 ore"));
}

#[test]
fn a_theft_lowers_all_that_is_known_of_the_victim_and_shows_nothing_of_the_thief() {
    let game = after_a_theft();
    assert_eq!([A, B].map(|seat| game.view(C).known_cards(seat)), ["", "2 ore"].map(cards));
    let stolen = game.hand(A).iter().next().unwrap();
    let heard = [A, B, C].map(|seat| game.heard_by(seat).pop().unwrap());
    let told = format!("steals {stolen} from seat 2");
    assert_eq!(heard, [told.as_str(), &told, "steals a card from seat 2"]);
    assert_share(
        worlds(&game, C).filter(|w| w.players[A].hand == cards("1 ore")).count(),
        2000,
        0.5,
    );
}

#[test]
fn a_monopoly_leaves_its_victims_none_that_is_known() {
    let game = after_a_theft().with_cards(A, &[Monopoly]).play("play Monopoly ore");
    assert_eq!(game.view(C).known_cards(B), cards(""));
}

#[test]
fn a_view_does_not_show_which_development_cards_others_hold() {
    let holding = |card| after_roll().with_cards(A, &[card]).play("end turn");
    let (knight, point) = (holding(Knight), holding(VictoryPoint));
    assert_eq!((seen(&knight, B), knight.heard_by(B)), (seen(&point, B), point.heard_by(B)));
    assert_ne!(seen(&knight, A), seen(&point, A));

    let game = after_roll().deck_of(Knight, 1).holding(A, "1 wool, 1 grain, 1 ore");
    let game = game.play("buy development card");
    let heard = [A, B].map(|seat| game.heard_by(seat).pop().unwrap());
    assert_eq!(heard, ["buys Knight", "buys a development card"]);
}

#[test]
fn answers_are_secret_until_the_last() {
    let answered = |answer| {
        let game = after_roll().holding(A, "1 ore").holding(B, "1 wool");
        game.play("offer ore for wool").play(answer)
    };
    let (yes, no) = (answered("accept"), answered("decline"));
    for seat in [A, C] {
        assert_eq!((seen(&yes, seat), yes.heard_by(seat)), (seen(&no, seat), no.heard_by(seat)));
        assert!(
            worlds(&yes, seat).zip(worlds(&no, seat)).take(20).all(|(one, other)| one == other)
        );
    }
}

#[test]
fn hidden_victory_points_are_as_likely_as_the_deck_makes_them() {
    let game = after_roll().with_cards(B, &[Knight]).with_cards(C, &[Knight, Knight]);
    let has_point = |seat| worlds(&game, A).filter(|w| w.players[seat].points() > 0).count();
    assert_share(has_point(B), 2000, 0.2);
    assert_share(has_point(C), 2000, 1.0 - 20.0 / 25.0 * 19.0 / 24.0);
}

#[test]
fn nobody_is_imagined_with_the_points_that_would_have_won_their_turn() {
    let game = after_roll().cities(A, &[47, 48, 49, 50]).with_cards(A, &[Knight; 6]);
    let most = |game: &Scenario| worlds(game, B).map(|world| world.players[A].points()).max();
    assert_eq!(most(&game), Some(9));
    assert_eq!(most(&game.play("end turn")), Some(9));
}
