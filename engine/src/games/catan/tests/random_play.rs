//! What many random games show.

use proptest::prelude::*;

use super::super::event::Happening;
use super::super::*;
use super::recount::invariants;
use crate::{Asking, BySeat, Deal, Game, Moves, Next, Observer, Rng, Seat, Seating, Setup};

/// Plays a game, and shows `watch` the position after every move.
fn play(
    game: &Catan,
    seed: u64,
    observer: &mut impl Observer<Catan>,
    mut watch: impl FnMut(&State),
) {
    let mut state = game.start(Deal::new(seed, 0), Seating::default(), observer);
    let mut rng = Rng::new(seed);
    while let Next::Decide(seat) = game.next(&state) {
        let mut moves = Moves::new();
        game.moves(&game.view(&state, seat), &mut moves);
        game.apply(&mut state, moves[rng.below(moves.len())], observer).unwrap();
        watch(&state);
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let board = prop::sample::select(&["spiral", "random", "unrestricted", "beginner"]);
    let settings = (board, 3..=22, prop_oneof![0..=12, Just(95)], 0..=2, any::<bool>());
    (2..=4_usize, settings).prop_map(|(players, (board, points, limit, offers, is_friendly))| {
        let rules = format!(
            "board = '{board}'\npoints = {points}\ndiscard_limit = {limit}\noffers = {offers}\n\
             friendly_robber = {is_friendly}\nmax_turns = 400"
        );
        Setup::default().players(players).rules_file("rules.toml", &rules)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn sites_payouts_and_road_lengths_equal_a_recount_after_every_move(
        setup in any_setup(),
        seed: u64,
    ) {
        let rules = setup.rules::<Catan>().unwrap();
        let game = Catan::new(rules.settings(), &[], Asking::Everything).unwrap();
        play(&game, seed, &mut (), |state| invariants(&game, state));
    }
}

/// How often a short bank paid one claimant, and how often nobody.
#[derive(Default)]
struct Shortages([f64; 2]);

impl Observer<Catan> for Shortages {
    fn hear(&mut self, event: Event) {
        if let Happening::Shortage { claimants, .. } = event.0 {
            self.0[usize::from(claimants > 1)] += 1.0;
        }
    }
}

/// The figures are from 400,000 games of an independent simulator.
#[test]
fn shortages_and_cuts_are_as_rare_as_they_should_be() {
    const GAMES: u64 = 10_000;
    let rules = Setup::default().set("offers=0").rules::<Catan>().unwrap();
    let game = Catan::new(rules.settings(), &[], Asking::RealChoices).unwrap();
    let counts = (0..GAMES).map(|seed| {
        let (mut shortages, mut cuts, mut lengths) = (Shortages::default(), 0.0, BySeat::default());
        play(&game, seed, &mut shortages, |state| {
            let before: BySeat<u8> = lengths;
            lengths = BySeat::from_fn(|seat| state.players[seat].road_length);
            cuts += f64::from(Seat::all(4).any(|seat| lengths[seat] < before[seat]));
        });
        [shortages.0[0], shortages.0[1], cuts]
    });
    let counts: Vec<[f64; 3]> = counts.collect();
    for (event, expected) in [0.058, 0.138, 0.168].into_iter().enumerate() {
        let mean = counts.iter().map(|game| game[event]).sum::<f64>() / GAMES as f64;
        let variance = counts.iter().map(|game| libm::pow(game[event] - mean, 2.0)).sum::<f64>()
            / GAMES as f64;
        let error = (variance / GAMES as f64 + variance / 400_000.0).sqrt();
        assert!((mean - expected).abs() <= 4.0 * error, "{mean} ± {error} is not {expected}");
    }
}
