use super::super::*;
use super::scenario::*;

#[test]
fn a_harbour_of_one_resource_helps_only_with_that_resource() {
    let game = after_roll().settlements(A, &[10]).holding(A, "2 ore, 3 wool, 3 grain");
    let for_ore = ["lumber", "brick", "wool", "grain"].map(|take| format!("ore for {take}"));
    assert_eq!(game.options("exchange"), for_ore);
    let game = game.holding(A, "1 wool").play("exchange wool for brick, exchange ore for brick");
    assert_eq!(game.hand(A), cards("2 brick, 3 grain"));
}

#[test]
fn the_best_rate_applies() {
    let game = after_roll().settlements(A, &[10, 0]).holding(A, "4 ore, 4 wool");
    let game = game.play("exchange ore for brick, exchange wool for brick");
    assert_eq!(game.hand(A), cards("2 ore, 1 wool, 2 brick"));
}

#[test]
fn a_harbour_works_at_once_and_under_a_city_but_not_for_a_road() {
    let game =
        after_roll().path(A, &[10, 15]).holding(A, "1 lumber, 1 brick, 1 wool, 3 grain, 3 ore");
    assert!(!game.can("exchange"));
    let game = game.play("settle 10");
    assert!(game.can("exchange ore"));
    assert!(game.play("city 10").holding(A, "2 ore").can("exchange ore"));
}

#[test]
fn the_bank_cannot_be_asked_for_what_it_has_run_out_of() {
    let game = after_roll().holding(A, "4 ore").holding(B, "19 wool");
    assert_eq!(game.options("exchange ore for"), ["lumber", "brick", "grain"]);
}

#[test]
fn an_offer_is_one_for_one_two_for_one_or_one_for_two_with_no_resource_on_both_sides() {
    let sizes = |offer: Offer| (offer.gives().total(), offer.wants().total());
    let count = |size| Offers::ALL.iter().filter(|&offer| sizes(offer) == size).count();
    assert_eq!([(1, 1), (2, 1), (1, 2)].map(count), [20, 50, 50]);
    assert!(Offers::ALL.iter().all(|offer| offer.gives().beyond(offer.wants()) == offer.gives()));
}

#[test]
fn a_player_offers_only_what_they_hold() {
    for hand in ["", "1 ore", "2 ore", "1 wool, 3 ore", "2 lumber, 2 brick, 2 wool, 2 grain, 2 ore"]
    {
        let payable = Offers::ALL.iter().filter(|offer| cards(hand).covers(offer.gives()));
        assert_eq!(after_roll().holding(A, hand).view(A).offer_options(), payable.collect());
    }
}

#[test]
fn there_is_no_trade_before_the_roll_or_off_turn() {
    let game = before_roll().holding(A, "4 ore").holding(B, "4 wool");
    assert_eq!(game.options(""), ["roll"]);
    let game = game.roll(2);
    assert!(
        game.view(B).offer_options().is_empty() && game.view(B).exchange_options().count() == 0
    );
    assert_eq!(game.play("offer ore for wool").options(""), ["decline", "accept"]);
}

#[test]
fn a_declined_offer_changes_no_hand_and_still_counts() {
    let mut game = after_roll().holding(A, "1 ore").holding(B, "1 wool");
    for _ in 0..3 {
        game = game.play("offer ore for wool, decline, decline, decline");
    }
    assert_eq!((game.hand(A), game.hand(B)), (cards("1 ore"), cards("1 wool")));
    assert!(!game.can("offer"));
    assert!(game.pass_to(A).roll(2).can("offer"));
    assert!(!before_roll_with(&["offers=0"]).roll(2).holding(A, "1 ore").can("offer"));
}

#[test]
fn a_single_acceptance_swaps_the_cards() {
    let game = after_roll().holding(A, "2 ore").holding(C, "1 wool");
    let game = game.play("offer ore ore for wool, decline, accept, decline");
    assert_eq!((game.hand(A), game.hand(C)), (cards("1 wool"), cards("2 ore")));
    assert_eq!(game.question(), (A, Decision::Act));
}

#[test]
fn of_several_who_accept_the_offerer_must_pick_one() {
    let game = after_roll().holding(A, "1 ore").holding(B, "1 wool").holding(D, "1 wool");
    let game = game.play("offer ore for wool, accept, decline, accept");
    assert_eq!(game.options(""), ["trade with seat 2", "trade with seat 4"]);
    let game = game.play("trade with seat 4");
    assert_eq!([A, B, D].map(|seat| game.hand(seat)), ["1 wool", "1 wool", "1 ore"].map(cards));
}
