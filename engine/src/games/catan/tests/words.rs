//! What people type and read.

use std::collections::BTreeSet;

use super::super::*;
use super::scenario::*;
use crate::{Game, Setup};

#[test]
fn a_move_may_be_typed_with_everyday_names_and_in_any_order() {
    let game = after_roll().settlements(A, &[18]).holding(A, "4 lumber, 1 brick, 1 wool");
    let parsed = |typed| game.game.parse_move(&game.view(A), typed).unwrap().to_string();
    assert_eq!(parsed("Road 23-18"), "road 18-23");
    assert_eq!(parsed(" exchange  WOOD for wheat"), "exchange lumber for grain");
    assert_eq!(parsed("offer sheep wood for ore"), "offer lumber wool for ore");
    assert_eq!(parsed("END-TURN"), "end turn");
    for wrong in ["", "road 18-999", "road -", "settle 18", "offer ore for ore", "é-é"] {
        let refusal = game.game.parse_move(&game.view(A), wrong).unwrap_err().to_string();
        assert!(refusal.contains("is not a legal move now"), "{refusal}");
    }
}

#[test]
fn places_are_told_with_what_is_on_them() {
    let game =
        after_roll().path(A, &[6, 10, 14]).cities(A, &[10]).pass_to(B).roll(7).play("robber 6");
    let heard = game.heard_by(C);
    for line in [
        "builds a road on the east coast of lumber 9",
        "builds a road between lumber 9 and brick 10",
        "settles at lumber 9, brick 10, harbour 2:1 ore",
        "builds a city at lumber 9, brick 10, harbour 2:1 ore",
        "moves the robber to brick 10",
    ] {
        assert!(heard.iter().any(|told| told == line), "{line} is not in {heard:#?}");
    }
}

#[test]
fn no_two_places_of_the_beginners_board_are_told_alike() {
    let game = after_roll();
    let view = game.view(A);
    let corners = Corners::ALL.iter().map(|corner| view.board().describe_corner(corner));
    let edges = Edges::ALL.iter().map(|edge| view.board().describe_edge(edge));
    let places: BTreeSet<String> = corners.chain(edges).collect();
    assert_eq!(places.len(), 54 + 72);
    assert!(places.contains("the north tip of lumber 9"));
}

#[test]
fn a_bad_setting_is_refused_with_what_is_allowed() {
    let refusal =
        |setting| Setup::default().set(setting).rules::<Catan>().err().unwrap().to_string();
    assert!(refusal("board=beginners").contains("did you mean `beginner`?"));
    assert!(refusal("points=23").contains("from 3 to 22"));
    assert!(refusal("offers=-1").contains("from 0 to 100"));
    assert!(refusal("discard_limit=many").contains("from 0 to 95"));
    assert!(refusal("friendly_robber=2").contains("`true` or `false`"));
}
