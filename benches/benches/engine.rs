//! One turn and one game of each match beside the floor's, and a whole tournament.

#![allow(missing_docs, reason = "criterion's macros write none")]

use std::hint::black_box;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use winrate_benches::{FLOOR_MATCH, MATCHES, Match, floor, repository};
use winrate_engine::Setup;
use winrate_engine::internal::{Detail, Job, Playable, all_cores, count};
use winrate_strategies::Registry;
use winrate_strategies::internal::{Experiment, Games};

/// About the turns of one block, so that a sample plays as many turns as criterion asks for.
const TURNS_PER_BLOCK: u64 = 100;
const TOURNAMENT_BLOCKS: u64 = 100_000;

static NEVER: AtomicBool = AtomicBool::new(false);

fn tournament(table: &Match) -> Box<dyn Playable> {
    let game = Games::from(Registry::built_in()).find(table.game).unwrap();
    let setup = table.settings.iter().fold(Setup::default(), |setup, setting| setup.set(setting));
    let read = |path: &Path| Ok(std::fs::read_to_string(repository().join(path)).ok());
    let bots = table.bots.iter().flat_map(|bot| game.specs(bot, &setup, &read).unwrap());
    let experiment =
        Experiment::new(&game.facts(), game.facts().default_players, setup.clone(), bots.collect());
    game.tournament(&experiment, None, &Default::default()).unwrap()
}

/// The time, the games and the turns of some blocks.
type Played = (Duration, u64, u64);

fn play_floor(blocks: u64) -> Played {
    let start = Instant::now();
    let totals = black_box(floor::play_games(black_box(2 * blocks)));
    (start.elapsed(), 2 * blocks, totals.turns)
}

fn play(tournament: &dyn Playable, blocks: u64) -> Played {
    let mut player = tournament.chunk_player();
    let start = Instant::now();
    let tally = player.play_chunk(0..blocks, Detail::Counts, &NEVER).unwrap().unwrap().tally;
    (start.elapsed(), blocks * tournament.schedule().games_per_deal(), tally.matchups[0].turns)
}

/// A turn is timed as the mean of those of whole games, since no single one is typical.
fn turn_and_game(criterion: &mut Criterion, name: &str, play: &dyn Fn(u64) -> Played) {
    criterion.bench_function(&format!("turn/{name}"), |bencher| {
        bencher.iter_custom(|wanted| {
            let (time, _, turns) = play(wanted.div_ceil(TURNS_PER_BLOCK));
            time.mul_f64(wanted as f64 / turns as f64)
        });
    });
    criterion.bench_function(&format!("game/{name}"), |bencher| {
        bencher.iter_custom(|wanted| {
            let (time, games, _) = play(wanted.div_ceil(2));
            time.mul_f64(wanted as f64 / games as f64)
        });
    });
}

fn turns_and_games(criterion: &mut Criterion) {
    turn_and_game(criterion, "floor", &play_floor);
    for table in MATCHES {
        let tournament = tournament(table);
        turn_and_game(criterion, table.name, &|blocks| play(&*tournament, blocks));
    }
}

fn tournaments(criterion: &mut Criterion) {
    let tournament = tournament(&FLOOR_MATCH);
    let mut group = criterion.benchmark_group("tournament");
    group.sample_size(10).throughput(Throughput::Elements(2 * TOURNAMENT_BLOCKS));
    for (name, threads) in [("one-thread", 1), ("all-threads", all_cores())] {
        let job =
            Job { blocks: 0..TOURNAMENT_BLOCKS, threads, detail: Detail::Counts, stop: &NEVER };
        group.bench_function(name, |bencher| {
            bencher.iter(|| count(&*tournament, &job, |_| {}).unwrap());
        });
    }
    group.finish();
}

criterion_group!(benches, turns_and_games, tournaments);
criterion_main!(benches);
