//! No game allocates. This has a program of its own, since it replaces the allocator.

use std::sync::atomic::AtomicBool;

use winrate_engine::Setup;
use winrate_engine::internal::Detail;
use winrate_strategies::Registry;
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Games, League, Training};

/// Lua allocates, so the one built-in card with a script gives way to one without.
fn without_lua(game: &str) -> Setup {
    match game {
        "weiss" => Setup::default().set("decks.gears={ GRS-11 = 0, EMB-11 = 4 }"),
        "dominion" | "star-realms" => Setup::default().set("sets=all"),
        _ => Setup::default(),
    }
}

/// A bot that has learnt next to nothing.
fn learned(game: &dyn AnyGame, setup: &Setup, players: usize) -> BotSpec {
    let bots = vec![BotSpec::of_defaults()];
    let mut experiment = Experiment::new(&game.facts(), players, setup.clone(), bots.clone());
    experiment.field = bots;
    let (trainer, mut league) =
        (game.trainer(&Training { experiment, games: 4 }).unwrap(), League::default());
    trainer.train(&mut league, 1, &AtomicBool::new(false), &mut |_| {}).unwrap();
    let file = trainer.files(&league).unwrap().remove(0);
    game.specs("bot.json", setup, &|_| Ok(Some(file.clone()))).unwrap().remove(0)
}

#[test]
fn more_games_of_the_built_in_bots_take_no_more_allocations() {
    for game in Games::from(Registry::built_in()).all() {
        for players in game.facts().players {
            let setup = without_lua(game.facts().name).players(players);
            let (mut bots, _) = game.default_bots(&setup).unwrap();
            bots.extend((players > 1).then(|| learned(*game, &setup, players)));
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
