use std::collections::BTreeSet;

use super::super::board::Layout;
use super::super::*;
use super::scenario::*;
use crate::Rng;

fn numbers(board: &Board) -> Vec<u8> {
    Hexes::ALL.iter().map(|hex| board.number(hex).unwrap_or(0)).collect()
}

fn deals(layout: Layout, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(1);
    (0..count).map(move |_| Board::deal(layout, &mut rng))
}

fn pips_of_corners(board: &Board) -> Vec<u32> {
    Corners::ALL.iter().map(|corner| board.corner_pips(corner).total()).collect()
}

#[test]
fn hexes_and_corners_are_numbered_in_reading_order() {
    let hex = |index| (Hex::at(index).axial(), Hex::at(index).outline().map(Corner::index));
    assert_eq!(hex(0), ((0, -2), [0, 4, 8, 12, 7, 3]));
    assert_eq!(hex(6), ((2, -1), [10, 15, 20, 25, 19, 14]));
    assert_eq!(hex(7), ((-2, 0), [16, 22, 28, 33, 27, 21]));
    assert_eq!(hex(9), ((0, 0), [18, 24, 30, 35, 29, 23]));
    assert_eq!(hex(18), ((0, 2), [41, 46, 50, 53, 49, 45]));
    assert_eq!((Hex::at(0).position(), Corner::at(0).position()), ((-2, -6), (-2, -8)));
}

#[test]
fn the_island_has_its_known_shape() {
    let corners = |is: &dyn Fn(Corner) -> bool| Corners::ALL.iter().filter(|&c| is(c)).count();
    assert_eq!([3, 2, 1].map(|hexes| corners(&|c| c.hexes().len() == hexes)), [24, 12, 18]);
    assert_eq!([3, 2].map(|edges| corners(&|c| c.edges().len() == edges)), [36, 18]);
    let edges = |hexes| Edges::ALL.iter().filter(|edge| edge.hexes().len() == hexes).count();
    assert_eq!([1, 2].map(edges), [30, 42]);
    let board = new_game(&[]).board;
    assert_eq!(corners(&|corner| board.harbour(corner).is_some()), 18);
    assert!(board.harbours().all(|(edge, _)| edge.hexes().len() == 1));
}

#[test]
fn the_first_placements_have_their_known_numbers_of_ways() {
    let firsts = new_game(&[]).options("settle");
    let (mut with_roads, mut with_second) = (0, 0);
    for corner in &firsts {
        let game = new_game(&[]).play(&format!("settle {corner}"));
        with_roads += game.options("road").len();
        let road = format!("road {}", game.options("road")[0]);
        with_second += game.play(&road).options("settle").len();
    }
    assert_eq!((firsts.len(), with_roads, with_second), (54, 144, 2718));
}

#[test]
fn the_beginners_board_is_the_printed_one() {
    let board = new_game(&[]).board;
    let pips: Resources = Hexes::ALL.iter().map(|hex| board.hex_pips(hex)).sum();
    assert_eq!(pips, cards("13 lumber, 12 brick, 10 wool, 13 grain, 10 ore"));
    let corners = [
        3, 1, 4, 3, 4, 5, 4, 4, 9, 8, 7, 1, 9, 9, 10, 3, 5, 8, 8, 8, 8, 4, 7, 7, 5, 10, 5, 4, 11,
        4, 5, 11, 5, 9, 9, 5, 9, 9, 5, 11, 10, 9, 4, 9, 11, 10, 6, 4, 9, 7, 2, 4, 5, 2,
    ];
    assert_eq!(pips_of_corners(&board), corners);
    let harbours: Vec<_> = board.harbours().map(|(edge, kind)| format!("{edge} {kind}")).collect();
    assert_eq!(
        harbours.join(", "),
        "0-3 3:1, 1-5 2:1 grain, 10-15 2:1 ore, 26-32 3:1, 42-46 2:1 wool, 49-52 3:1, 47-51 3:1, \
         33-38 2:1 brick, 11-16 2:1 lumber"
    );
}

#[test]
fn the_spiral_steps_over_the_desert() {
    let spiral = |desert| numbers(&Board::spiral_with_desert_on(Hex::at(desert)));
    assert_eq!(spiral(9), [5, 10, 8, 2, 9, 11, 4, 6, 4, 0, 3, 11, 3, 5, 6, 12, 8, 10, 9]);
    assert_eq!(spiral(0), [0, 8, 4, 5, 10, 3, 11, 2, 9, 11, 6, 12, 6, 4, 5, 9, 3, 8, 10]);
    for board in Hexes::ALL.iter().map(Board::spiral_with_desert_on) {
        assert!(!board.has_red_neighbours());
        assert!((11..=13).contains(pips_of_corners(&board).iter().max().unwrap()));
    }
}

#[test]
fn the_spiral_starts_at_any_of_six_hexes_wherever_the_desert_is() {
    let layouts: BTreeSet<_> = deals(Layout::Spiral, 2000).map(|board| numbers(&board)).collect();
    assert_eq!(layouts.len(), 6 * 19);
}

#[test]
fn every_deal_uses_the_same_hexes_tokens_and_harbours() {
    let contents = |board: Board| {
        let terrain = Hexes::ALL.iter().filter_map(|hex| board.resource(hex));
        let mut harbours: Vec<_> = board.harbours().map(|(_, kind)| kind.to_string()).collect();
        let mut numbers = numbers(&board);
        harbours.sort();
        numbers.sort();
        assert_eq!(pips_of_corners(&board).iter().sum::<u32>(), 348);
        (terrain.map(|resource| Resources::of(resource, 1)).sum::<Resources>(), numbers, harbours)
    };
    let printed = contents(new_game(&[]).board);
    assert_eq!(printed.0, cards("4 lumber, 3 brick, 4 wool, 4 grain, 3 ore"));
    for layout in [Layout::Spiral, Layout::Random, Layout::Unrestricted] {
        deals(layout, 50).for_each(|board| assert_eq!(contents(board), printed));
    }
}

#[test]
fn only_an_unrestricted_deal_has_red_numbers_side_by_side() {
    assert!(!deals(Layout::Random, 300).any(|board| board.has_red_neighbours()));
    let (count, exact) = (20_000, 532.0 / 3876.0);
    let apart = deals(Layout::Unrestricted, count).filter(|board| !board.has_red_neighbours());
    assert_share(apart.count(), count, exact);
}
