use super::super::Development::{Knight, Monopoly, RoadBuilding, YearOfPlenty};
use super::super::cards::components::FULL_DECK;
use super::super::*;
use super::scenario::*;
use crate::Rng;

const A_CARDS_COST: &str = "1 wool, 1 grain, 1 ore";

#[test]
fn the_first_card_is_drawn_by_the_decks_make_up() {
    let mut rng = Rng::new(1);
    let drawn: Vec<Development> = (0..20_000).map(|_| { FULL_DECK }.draw(&mut rng)).collect();
    for (kind, share) in Development::ALL.into_iter().zip([0.56, 0.08, 0.08, 0.08, 0.2]) {
        assert_share(drawn.iter().filter(|&&card| card == kind).count(), drawn.len(), share);
    }
}

#[test]
fn a_card_waits_for_its_buyers_next_turn_and_may_then_go_before_the_roll() {
    let game =
        after_roll().deck_of(Knight, 1).holding(A, A_CARDS_COST).play("buy development card");
    assert!(!game.can("play"));
    assert_eq!(game.pass_to(A).options(""), ["roll", "play Knight"]);
}

#[test]
fn an_older_knight_may_be_played_after_buying_another() {
    let game = after_roll().with_cards(A, &[Knight]).deck_of(Knight, 1).holding(A, A_CARDS_COST);
    assert!(game.play("buy development card").can("play Knight"));
}

#[test]
fn one_card_a_turn_counting_one_before_the_roll_and_none_off_turn() {
    let game = before_roll().with_cards(A, &[Monopoly, Knight]).with_cards(B, &[Knight]);
    let game = game.holding(A, "1 ore").play("play Monopoly wool");
    assert_eq!(game.options(""), ["roll"]);
    let game = game.roll(2);
    assert!(!game.can("play"));
    assert_eq!(game.play("offer ore for wool").options(""), ["decline"]);
}

#[test]
fn a_knight_before_the_roll_takes_no_discards_but_its_card_counts_on_a_seven() {
    let game = before_roll().with_cards(A, &[Knight]).holding(A, "7 wool").settlements(B, &[0]);
    let game = game.holding(B, "1 ore").play("play Knight, robber 0 rob seat 2");
    assert_eq!(game.question(), (A, Decision::Roll));
    let game = game.roll(7).play("discard wool, discard wool, discard wool, discard ore, robber 9");
    assert_eq!(game.question(), (A, Decision::Act));

    let rich = before_roll().with_cards(A, &[Knight]).holding(B, "9 ore").play("play Knight");
    assert_eq!(rich.question(), (A, Decision::Robber));
}

#[test]
fn any_card_may_go_before_the_roll_but_its_gains_wait() {
    let game = before_roll().with_cards(A, &Development::ALL).settlements(A, &[18]);
    assert_eq!(game.options("play").len(), 1 + 1 + 15 + 5);
    let game = game.play("play Year of Plenty lumber brick");
    assert!(!game.can("road"));
    assert!(game.roll(2).can("road"));
}

#[test]
fn no_card_comes_between_a_seven_and_its_robbery() {
    let game = before_roll().with_cards(A, &[Knight]).holding(A, "8 ore").roll(7);
    assert!(!game.can("play"));
    let game = game.play("discard ore, discard ore, discard ore, discard ore");
    assert!(!game.can("play"));
    assert!(game.play("robber 0").can("play Knight"));
}

#[test]
fn road_building_places_two_free_roads_and_nothing_comes_between() {
    let game = after_roll().with_cards(A, &[RoadBuilding]).settlements(A, &[0]).holding(A, "4 ore");
    let game = game.play("play Road Building, road 0-4");
    assert_eq!(game.options(""), ["road 0-3", "road 1-4", "road 4-8"]);
    let game = game.play("road 4-8");
    assert_eq!((game.decision, game.hand(A)), (Decision::Act, cards("4 ore")));
}

#[test]
fn road_building_places_one_road_if_only_one_is_left_or_fits() {
    let holder = || after_roll().with_cards(A, &[RoadBuilding]);
    let last_road =
        holder().path(A, &MIDDLE).path(A, &TOP[..6]).play("play Road Building, road 2-6");
    assert_eq!(last_road.decision, Decision::Act);

    let boxed_in = holder().settlements(A, &[0]).path(B, &[0, 4]).path(B, &[3, 7]);
    let boxed_in = boxed_in.play("play Road Building, road 0-3");
    assert_eq!((boxed_in.decision, boxed_in.turn.free_roads), (Decision::Act, 0));
}

#[test]
fn road_building_cannot_be_played_without_a_road_or_an_edge() {
    let holder = || after_roll().with_cards(A, &[RoadBuilding]);
    assert!(!holder().path(A, &MIDDLE).path(A, &TOP).can("play"));
    assert!(!holder().settlements(A, &[0]).path(B, &[3, 0]).path(C, &[0, 4]).can("play"));
}

#[test]
fn year_of_plenty_takes_only_what_the_bank_has() {
    let options = |held| {
        let game =
            after_roll().with_cards(A, &[YearOfPlenty]).holding(D, "19 lumber, 19 brick, 19 wool");
        game.holding(D, held).options("play Year of Plenty")
    };
    assert_eq!(options("18 ore"), ["grain grain", "grain ore"]);
    assert_eq!(options("19 grain, 18 ore"), ["ore"]);
    assert!(options("19 grain, 19 ore").is_empty());
}

#[test]
fn monopoly_takes_all_of_a_resource_from_opponents_and_none_from_the_bank() {
    let game =
        || after_roll().with_cards(A, &[Monopoly]).holding(B, "2 ore, 1 wool").holding(D, "3 ore");
    let taken = game().play("play Monopoly ore");
    assert_eq!([A, B, D].map(|seat| taken.hand(seat)), ["5 ore", "1 wool", ""].map(cards));
    let wasted = game().play("play Monopoly brick");
    assert!(wasted.hand(A).is_empty() && wasted.view(A).developments().is_empty());
}

#[test]
fn a_played_card_never_returns_and_an_unplayed_knight_is_no_army() {
    let game = after_roll().with_cards(A, &[Knight; 4]).play("play Knight, robber 0");
    assert_eq!((game.deck.total(), game.largest_army), (21, None));
}
