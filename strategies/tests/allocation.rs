//! No game allocates. This has a program of its own, since it replaces the allocator.

use std::sync::atomic::AtomicBool;

use winrate_engine::Setup;
use winrate_engine::internal::Detail;
use winrate_strategies::Registry;
use winrate_strategies::internal::{Experiment, Games};

/// Lua allocates, so the one built-in card with a script gives way to one without.
fn without_lua(game: &str) -> Setup {
    match game {
        "weiss" => Setup::default().set("decks.gears={ GRS-11 = 0, EMB-11 = 4 }"),
        _ => Setup::default(),
    }
}

#[test]
fn more_games_of_the_built_in_bots_take_no_more_allocations() {
    for game in Games::from(Registry::built_in()).all() {
        for players in game.facts().players {
            let setup = without_lua(game.facts().name).players(players);
            let (bots, _) = game.default_bots(&setup).unwrap();
            let experiment = Experiment::new(&game.facts(), players, setup, bots);
            let tournament = game.tournament(&experiment, None, &Default::default()).unwrap();
            let mut player = tournament.chunk_player();
            let mut allocations = |blocks| {
                let halt = AtomicBool::new(false);
                let play = || drop(player.play_chunk(0..blocks, Detail::Counts, &halt).unwrap());
                allocation_counter::measure(play).count_total
            };
            // A chunk allocates its tally, whether it plays or not.
            let for_the_tally = allocations(0);
            assert!(for_the_tally > 0, "allocations are not being counted");
            let blocks = 2000_u64.div_ceil(tournament.schedule().games_per_deal());
            assert_eq!(
                allocations(blocks),
                for_the_tally,
                "{}, {players} players",
                game.facts().name
            );
        }
    }
}
