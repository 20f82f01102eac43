use super::super::*;
use super::recount::invariants;
use super::scenario::{A, B, C, assert_share, cards, new_game};
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz, game_of};
use crate::{Asking, Deal, Game, Positions, Seating, Setup};

const BEGINNERS: &str = "ore 10, wool 2, lumber 9, grain 12, brick 6, wool 4, brick 10, grain 9, \
    lumber 11, desert, lumber 3, ore 8, lumber 8, ore 3, grain 4, wool 5, brick 5, grain 6, wool 11";
/// Two players, with the set-up done.
const SETTLED: &str = "players = 2\nseat.1.settlements = '18, 41'\nseat.1.roads = '18-23, 36-41'\n\
    seat.2.settlements = '8, 39'\nseat.2.roads = '8-13, 34-39'\n";

fn dealt(text: &str, block: u64) -> (Catan, State) {
    let game: Catan = game_of(text, Asking::Everything).unwrap();
    let state = game.start(Deal::new(1, block), Seating::default(), &mut ());
    invariants(&game, &state);
    (game, state)
}

#[test]
fn a_typed_board_is_the_same_however_it_is_spelled() {
    let everyday =
        BEGINNERS.replace("lumber", "Wood").replace("wool", "sheep").replace("grain", "fields");
    let in_rows =
        everyday.replace("ore 10", "10 ore").replace("9, ", "9\n").replace("desert", "Desert 7");
    let marked = BEGINNERS.replace("ore 10", "ore (10)").replace("wool 2", "wool: 2");
    for board in [BEGINNERS, &everyday, &in_rows, &marked] {
        assert_eq!(new_game(&[&format!("board={board}")]).board, new_game(&[]).board);
    }
    let harbours =
        new_game(&["harbours=wood, 3:1, 3:1, any, 2:1 ore, 3:1, brick, wheat, sheep"]).board;
    assert_eq!(harbours.harbour(Corner::at(0)), Some(Harbour::Of(Resource::Lumber)));
    assert_eq!(harbours.harbour(Corner::at(1)), Some(Harbour::Any));
    let rates = [0, 1, 20].map(|corner| harbours.corner_rates(Corner::at(corner)));
    assert_eq!(rates, [[2, 4, 4, 4, 4], [3; 5], [4; 5]].map(Resources::new));
}

#[test]
fn a_mistyped_board_is_refused_with_what_it_lacks() {
    for (right, wrong, words) in [
        ("wool 2", "wool 3", "short of the number 2"),
        ("wool 2", "ore 2", "short of wool"),
        ("wool 2", "wol 2", "did you mean `wool`?"),
        ("wool 2", "wool 7", "not 7"),
        ("wool 2,", "", "this lists 18"),
        ("desert", "desert 300", "the desert has no number"),
    ] {
        let setup = Setup::default().set(&format!("board={}", BEGINNERS.replace(right, wrong)));
        let error = setup.rules::<Catan>().err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn in_the_set_up_the_pieces_tell_who_is_to_place_what() {
    let (_, third) = dealt(Catan::EXAMPLE, 0);
    assert_eq!((third.asked, third.decision, third.turns), (C, Decision::OpeningSettlement, 0));
    let (_, road) =
        dealt(&format!("board = 'beginner'\n[position]\n{}", SETTLED.replace(", 36-41", "")), 0);
    assert_eq!((road.asked, road.decision), (A, Decision::OpeningRoad));
    assert_eq!(road.players[A].hand, cards("1 wool, 1 grain, 1 wool"));
}

#[test]
fn hidden_cards_are_dealt_from_what_is_left_and_give_nobody_the_game() {
    let text = format!(
        "points = 4\n[position]\n{SETTLED}seat.2.development_count = 2\nseat.2.hand = 'ore'\nseat.2.hand_size = 2"
    );
    let game: Catan = game_of(&text, Asking::Everything).unwrap();
    let deals = (0..3000)
        .map(|block| game.start(Deal::new(1, block), Seating::default(), &mut ()).players[B]);
    let deals = Vec::from_iter(deals.map(|it| (it.points(), it.hand.get(Resource::Ore))));
    assert!(deals.iter().all(|&(points, ore)| points < 4 && ore > 0));
    // Of the pairs that are not two of the five Victory Point cards, 100 of 290 have one.
    assert_share(deals.iter().filter(|it| it.0 == 3).count(), 3000, 100.0 / 290.0);
    assert_share(deals.iter().filter(|it| it.1 == 2).count(), 3000, 18.0 / 94.0);
}

#[test]
fn an_impossible_position_is_refused_at_its_line() {
    let settled = [
        ("seat.2.cities = '13'", "too near"),
        ("seat.1.hand = '20 ore'", "only 19 ore"),
        ("seat.1.hand = '10 ore'\nseat.2.hand = '10 ore'", "1 ore more"),
        ("seat.1.played = 'Victory Point'", "never played"),
        ("longest_road = 1", "not who holds"),
        ("bank = '19 ore'", "the bank leaves"),
        ("phase = 'discard'", "no seat has cards"),
        ("phase = 'answer'\noffer = 'ore for wool'", "not known to hold 1 ore"),
        ("robber = 19", "from 0 to 18"),
    ];
    for (more, words) in settled {
        assert_refused::<Catan>(&[(&format!("{SETTLED}{more}"), words)]);
    }
    assert_refused::<Catan>(&[
        (
            &format!(
                "{}seat.2.cities = '0'\nseat.2.roads = '8-13, 34-39'",
                SETTLED.rsplit_once("seat.2.roads").unwrap().0
            ),
            "no road of seat 2",
        ),
        ("seat.1.settlements = '54'", "no corner `54`"),
        ("seat.1.settlements = '18'\nseat.1.roads = '18-19'", "no edge `18-19`"),
        ("seat.1.settlements = '18'\nseat.1.roads = '0-3'", "leads to no building"),
        ("seat.1.settlements = '18'\nto_move = 2", "seat 1 is to place a road"),
        ("seat.1.settlements = '18, 41'", "has 1 settlement"),
    ]);
}

fn written(setup: Setup, games: (u64, usize)) -> Vec<String> {
    check_round_trips::<Catan>(&setup, games, &[], invariants, |_| true)
}

#[test]
fn a_written_position_reads_back_to_the_same_view() {
    written(Setup::default().set("max_turns=2"), (2, 2));
    written(Setup::default().set("offers=1").set("points=6").players(3), (2, 15));
    written(Setup::default().set("offers=0").set("discard_limit=4"), (2, 10));
}

#[test]
fn fuzzed_positions_never_panic() {
    fuzz::<Catan>(written(Setup::default().set("max_turns=90").players(3), (1, 40)), 100);
}
