//! What a seat knows of hidden cards, and what samples make of it.

use std::collections::BTreeSet;

use super::super::model::Zone;
use super::scenario::{A, B, Playing, attacking, doing, scenario};
use crate::{Game, Rng, Seat};

/// What a zone holds in the worlds that `viewer` can imagine.
fn imagined(game: &Playing, viewer: Seat, read: impl Fn(&Playing) -> String) -> BTreeSet<String> {
    let (view, rng) = (game.game.view(&game.state, viewer), &mut Rng::new(1));
    let world = |_| read(&Playing { state: game.game.sample(&view, rng), ..game.clone() });
    (0..200).map(world).collect()
}

fn only(cards: &str) -> BTreeSet<String> {
    [cards.to_owned()].into()
}

#[test]
fn the_owner_does_not_know_their_stock_but_both_remember_a_trigger() {
    let game = attacking("middle: c; left: c; stock: e; only: d, f, f", "")
        .after("attack direct with middle");
    for viewer in [A, B] {
        assert_eq!(
            imagined(&game, viewer, |world| world.stock(A)),
            ["e, d".into(), "f, d".into()].into()
        );
    }
}

#[test]
fn after_a_refresh_both_players_know_what_the_deck_holds() {
    let game = doing("draw(1)", "only: d; wr: 6 c; hand: 2 CX; stock: 2 CX", "");
    for viewer in [A, B] {
        assert_eq!(imagined(&game, viewer, |world| world.deck(A)), only("5 c"));
        assert_eq!(game.game.view(&game.state, viewer).expected_climaxes(A, Zone::Deck), 0.0);
    }
    assert!(imagined(&game, B, |world| world.hand(A)).len() > 1);
}

#[test]
fn a_card_that_was_seen_going_to_hand_is_known_until_one_leaves_unseen() {
    let steps = "send(my(waiting_room), hand)";
    let holds_d = |world: &Playing| world.hand(A).contains('d').to_string();
    assert_eq!(imagined(&doing(steps, "wr: d; hand: e", ""), B, holds_d), only("true"));
    let game =
        doing(&format!("{steps}, choose(1, my(hand)), send(chosen, stock)"), "wr: d; hand: e", "");
    assert_eq!(imagined(&game.after("choose e"), B, holds_d).len(), 2);
}

#[test]
fn only_the_player_who_looks_knows_the_top_and_both_know_the_bottom() {
    let game = doing(
        "look(top(me, deck, 1)), send(my(waiting_room), deck_bottom)",
        "only: d, e, e; wr: f",
        "",
    );
    assert_eq!(imagined(&game, A, |world| world.deck(A)), only("d, 2 e, f"));
    let decks = imagined(&game, B, |world| world.deck(A));
    assert_eq!(decks, ["d, 2 e, f", "e, d, e, f", "2 e, d, f"].map(str::to_owned).into());
}

#[test]
fn a_seat_hears_only_of_the_cards_that_it_saw() {
    let game = doing("draw(1), look(top(me, deck, 1)), send(seen, stock)", "deck: d, e", "");
    let heard = |seat| {
        let events = game.events.iter().filter_map(|event| game.game.seen_by(event, seat));
        events.flat_map(|event| game.game.narrate(&event).items).collect::<Vec<_>>()
    };
    assert_eq!(heard(A), ["X", "d", "e", "e"]);
    assert_eq!(heard(B), ["X", "a card", "a card", "a card"]);
}

#[test]
fn face_down_markers_are_chosen_blind() {
    let game =
        doing("choose_up_to(1, markers(this)), send(chosen, hand)", "under middle: d, e", "");
    assert_eq!(game.moves(), ["choose a face-down card", "pass"]);
    assert_eq!(game.after("choose a face-down card").size(A, Zone::Hand), 1);
}

#[test]
fn the_number_of_a_copy_that_comes_to_light_says_nothing_of_those_still_hidden() {
    let search = "choose(1, my(deck, named(d))), send(chosen, waiting_room)";
    for (game, words, seat, zone) in [
        (scenario().start("hand: 3 d", ""), "play d on left", A, Zone::Stage),
        (doing("discard(1)", "hand: 3 d, e", ""), "choose d", A, Zone::WaitingRoom),
        (doing(search, "deck: 3 d", ""), "choose d", A, Zone::WaitingRoom),
        (
            attacking("middle: c", "at: 1-0; middle: Big; hand: 3 Tailor")
                .after("attack frontal with middle"),
            "use Tailor",
            B,
            Zone::WaitingRoom,
        ),
    ] {
        let shown = |seed| {
            let mut game = game.clone();
            game.state.rngs = [Rng::new(seed), Rng::new(!seed)];
            game.play(words).view().known_in(seat, zone).first()
        };
        assert_eq!((0..40).map(shown).collect::<BTreeSet<_>>().len(), 3, "{words}");
    }
}
