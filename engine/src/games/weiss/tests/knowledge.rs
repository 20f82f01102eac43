//! What a seat knows of hidden cards, and what samples make of it.

use std::collections::BTreeSet;

use super::super::cards::{Slot, Zone};
use super::super::state::numbering::Numbering;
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

/// A has refreshed with these cards in the waiting room, and has drawn one, which is `drawn`. B has
/// not seen the hand.
fn after_a_refresh(hand: &str, wr: &str, drawn: &str) -> impl Iterator<Item = Playing> {
    let sides = format!("middle: X; only: f; hand: {hand}; wr: {wr}; stock: e, d");
    let before = scenario().x(["act do send(top(me, deck, 1), memory), draw(1)"]).start(&sides, "");
    let drawn = drawn.to_owned();
    (0..).filter_map(move |seed| {
        let mut game = before.clone();
        game.state.rngs = [Rng::new(seed), Rng::new(!seed)];
        game.state.numbering = Numbering::new(&game.state.rngs[0]);
        let held = game.view().hand();
        game.play("use middle");
        let new = (game.view().hand() - held).first()?;
        (game.game.card(new).code == drawn && game.clock(A) == "c").then_some(game)
    })
}

#[test]
fn a_played_card_does_not_tell_whether_it_was_held_or_newly_drawn() {
    let decks = |hand, drawn| {
        let game = after_a_refresh(hand, "3 c, d, CX", drawn).next().unwrap();
        let game = game.after("play d on left");
        let expected = game.game.view(&game.state, B).expected_climaxes(A, Zone::Deck);
        (imagined(&game, B, |world| world.deck(A).contains('d').to_string()), expected)
    };
    let (if_held, if_drawn) = (decks("d, e", "c"), decks("d, e", "d"));
    assert_eq!(if_held.0.len(), 2, "the other copy may be in the deck, or not");
    assert_eq!(if_held, if_drawn);
    // Here the card that is played can only be the new one.
    let game = after_a_refresh("d, e", "4 c, CX", "c").next().unwrap().after("play c on left");
    assert_eq!(imagined(&game, B, |world| world.deck(A).contains('d').to_string()), only("false"));
}

#[test]
fn the_number_of_a_copy_does_not_follow_it_through_a_shuffle() {
    // B saw one copy in the waiting room. Whichever of the three is played, any number comes up.
    for (hand, drawn) in [("d, e", "c"), ("e, d", "d")] {
        let played = after_a_refresh(hand, "3 c, d, CX", drawn).take(40).map(|mut game| {
            game.play("play d on left");
            game.game.view(&game.state, B).character(A, Slot::Left)
        });
        assert_eq!(played.collect::<BTreeSet<_>>().len(), 3, "{drawn}");
    }
}

#[test]
fn a_card_keeps_its_number_while_the_seat_can_follow_it() {
    for game in after_a_refresh("d, e", "3 c, d, CX", "c").take(20) {
        let view = game.view();
        let held = view.hand().iter().find(|&card| view.card(card).code == "d").unwrap();
        assert!(view.options().contains(held) && view.pick(held).is_some());
        let game = game.after("play d on left");
        assert_eq!(game.view().character(A, Slot::Left), Some(held));
        assert_eq!(game.view().slot(held), Some(Slot::Left));
    }
}
