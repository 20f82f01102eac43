//! Figures from an independent simulator, 400,000 games of each table, which catanatron confirms
//! once its departures from the rules are corrected. Its bots are `builder`, and one that picks
//! uniformly from the same list of moves as `random`. Trade between players is off.

use winrate_engine::catan::{Catan, Event};
use winrate_engine::{
    Asking, Deal, Ending, Game, Measure, Measures, Next, Observer, Rng, Seat, Seating, Setup,
};

use crate::support::Figure;

const GAMES: u64 = 10_000;
const REFERENCE_GAMES: u64 = 400_000;

const COUNTED: [&str; 5] =
    ["roads", "cities", "development cards", "bank trades", "cards discarded"];

/// What one game came to, over all its players.
#[derive(Default)]
struct Played {
    turns: u32,
    points: i32,
    winner: Option<Seat>,
    first_bot_won: bool,
    /// Whether the winner had Longest Road, and Largest Army.
    awards: [bool; 2],
    counts: [i32; COUNTED.len()],
}

struct Counter<'a>(&'a Catan, [i32; COUNTED.len()]);

impl Observer<Catan> for Counter<'_> {
    fn hear(&mut self, event: Event) {
        self.0.measure(&event, &mut |measure| {
            if let Measure::Count(_, name, amount) = measure
                && let Some(index) = COUNTED.iter().position(|&counted| counted == name)
            {
                self.1[index] += amount;
            }
        });
    }
}

struct Table(Vec<Played>);

impl Table {
    /// Plays each deal once, so that the games are independent, and rotates the seats.
    fn of(names: &[&str]) -> Table {
        let players = names.len();
        let rules = Setup::default().players(players).set("offers=0").rules::<Catan>().unwrap();
        let game = Catan::new(rules.settings(), &[], Asking::RealChoices).unwrap();
        let bot = |name: &&str| winrate_strategies::built_in(&rules, name).unwrap().bot();
        let mut bots: Vec<_> = names.iter().map(bot).collect();
        let mut rng = Rng::new(1);
        let play = |block| {
            let bot_in = |seat: Seat| (seat.index() + block as usize) % players;
            let mut counter = Counter(&game, Default::default());
            let mut state = game.start(Deal::new(1, block), Seating::default(), &mut counter);
            let outcome = loop {
                let seat = match game.next(&state) {
                    Next::Decide(seat) => seat,
                    Next::Over(outcome) => break outcome,
                };
                let chosen = bots[bot_in(seat)].choose(&game, &game.view(&state, seat), &mut rng);
                game.apply(&mut state, chosen.unwrap(), &mut counter).unwrap();
            };
            let winner = outcome.winners().iter().find(|_| outcome.ending() != Ending::Unfinished);
            let view = game.view(&state, Seat::FIRST);
            Played {
                turns: game.turns(&state),
                points: Seat::all(players).map(|seat| game.points(&state, seat)).sum(),
                winner,
                first_bot_won: winner.map(bot_in) == Some(0),
                awards: [view.longest_road(), view.largest_army()]
                    .map(|h| h.is_some() && h == winner),
                counts: counter.1,
            }
        };
        Table((0..GAMES).map(play).collect())
    }

    fn figure<T: Into<f64>>(&self, value: impl Fn(&Played) -> T) -> Figure {
        Figure::of(&self.0.iter().map(|game| value(game).into()).collect::<Vec<_>>())
    }

    #[track_caller]
    fn assert_agrees(&self, reference: Reference<'_>) {
        let agrees = |name: &str, figure: Figure, expected| {
            println!("{name}: {:.4} ± {:.4} against {expected}", figure.mean, figure.error);
            figure.assert_agrees(expected, REFERENCE_GAMES);
        };
        agrees("turns", self.figure(|game| game.turns), reference.turns);
        agrees("points", self.figure(|game| game.points), reference.points);
        for (seat, &wins) in Seat::all(4).zip(reference.seats) {
            agrees("a seat's wins", self.figure(|game| game.winner == Some(seat)), wins);
        }
        for (award, share) in reference.awards.into_iter().enumerate() {
            agrees("winners with an award", self.figure(|game| game.awards[award]), share);
        }
        for (index, &mean) in reference.counts.iter().enumerate() {
            agrees(COUNTED[index], self.figure(|game| game.counts[index]), mean);
        }
        assert!(self.figure(|game| game.winner.is_none()).mean < 0.003);
    }
}

struct Reference<'a> {
    turns: f64,
    points: f64,
    seats: &'a [f64],
    awards: [f64; 2],
    /// A few stuck games make the builders' discards too uneven to compare.
    counts: &'a [f64],
}

#[test]
fn four_builders() {
    Table::of(&["builder"; 4]).assert_agrees(Reference {
        turns: 122.576,
        points: 26.806,
        seats: &[0.2438, 0.2264, 0.2551, 0.2735],
        awards: [0.4348, 0.5450],
        counts: &[38.015, 3.458, 21.822, 51.228],
    });
}

#[test]
fn three_builders() {
    Table::of(&["builder"; 3]).assert_agrees(Reference {
        turns: 106.979,
        points: 21.704,
        seats: &[0.3237, 0.3268, 0.3492],
        awards: [0.5257, 0.6082],
        counts: &[26.194, 2.324, 18.583, 36.691],
    });
}

#[test]
fn two_builders() {
    Table::of(&["builder"; 2]).assert_agrees(Reference {
        turns: 99.449,
        points: 16.153,
        seats: &[0.5153, 0.4846],
        awards: [0.5985, 0.7020],
        counts: &[16.935, 1.455, 14.177, 24.736],
    });
}

#[test]
fn four_random_players() {
    Table::of(&["random"; 4]).assert_agrees(Reference {
        turns: 331.286,
        points: 23.898,
        seats: &[0.2498, 0.2494, 0.2487, 0.2513],
        awards: [0.6047, 0.5192],
        counts: &[45.121, 3.160, 20.248, 138.542, 102.494],
    });
}

#[test]
fn a_builder_among_three_random_players() {
    let table = Table::of(&["builder", "random", "random", "random"]);
    table.figure(|game| game.first_bot_won).assert_agrees(0.9556, REFERENCE_GAMES);
    table.assert_agrees(Reference {
        turns: 132.285,
        points: 19.487,
        seats: &[0.2499, 0.2497, 0.2501, 0.2501],
        awards: [0.5437, 0.8022],
        counts: &[29.695, 1.838, 14.515, 46.058],
    });
}
