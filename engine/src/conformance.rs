//! The tests that every game must pass. Each game calls them from its own folder.

use std::fmt::{Debug, Write};

use crate::{
    Asking, Deal, Ending, Fault, Game, Measure, Measures, Moves, Narration, Next, Outcome,
};
use crate::{Rng, Seat, Seating, Setup};

/// One game's side of the suite.
pub(crate) struct Suite<'a, G: Game> {
    /// The settings to play under, at every number of players.
    pub(crate) setup: Setup,
    /// The entries, repeated to fill the table.
    pub(crate) entries: &'a [G::Entry],
    /// The random games for each number of players and each way of asking.
    pub(crate) games: u64,
    /// Panics unless everything is conserved and every running total equals a recount.
    pub(crate) invariants: fn(&G, &G::State),
}

/// Views and samples are slow to compare, so they are checked at one position in so many.
const POSITIONS_PER_SAMPLE: usize = 12;
/// The fewest comparisons of each kind that a check of secrecy makes for each of its games.
const LEAST_PER_GAME: usize = 5;
const MAX_MOVES: usize = 1_000_000;
/// Set to N, it makes each suite go on to play N times its games, with the invariants alone.
const SOAK_VARIABLE: &str = "WINRATE_SOAK";
/// A broken count seldom mends itself, so a soak looks at one position in so many, and the last.
const POSITIONS_PER_SOAK_CHECK: usize = 64;

impl<G: Measures> Suite<'_, G>
where
    G::State: Debug + PartialEq,
{
    /// Runs the whole suite.
    pub(crate) fn run(&self) {
        for players in G::PLAYERS {
            let quick = self.game(players, Asking::RealChoices);
            let thorough = self.game(players, Asking::Everything);
            let mut reused = quick.start(Deal::new(0, 0), Seating::default(), &mut ());
            let mut seen = Seen { moves: Vec::new(), samples: 0, with_other_secrets: 0 };
            let mut transcripts = Vec::new();
            for block in 0..self.games {
                let table = Table { players, block };
                self.check_random_game(&quick, table, &mut seen);
                self.check_random_game(&thorough, table, &mut seen);
                let events = same_choices_give_the_same_game(&quick, &thorough, table, &mut reused);
                check_events(&quick, players, &events);
                assert!(!transcripts.contains(&events), "two deals gave the same game");
                transcripts.push(events);
            }
            enough("samples", seen.samples, self.games);
            enough("samples with other secrets", seen.with_other_secrets, self.games);
            if let Ok(times) = std::env::var(SOAK_VARIABLE) {
                self.soak(&quick, players, self.games * times.parse::<u64>().unwrap());
            }
        }
    }

    fn soak(&self, game: &G, players: usize, games: u64) {
        for block in self.games..self.games + games {
            let (mut rng, (deal, seating)) =
                (Rng::new(block), Table { players, block }.deal_and_seating());
            let mut state = game.start(deal, seating, &mut ());
            let outcome = (0..MAX_MOVES).find_map(|_| {
                let seat = match game.next(&state) {
                    Next::Decide(seat) => seat,
                    Next::Over(outcome) => return Some(outcome),
                };
                let chosen = random_move(game, &state, seat, &mut rng);
                assert_eq!(game.apply(&mut state, chosen, &mut ()), Ok(()), "game {block}");
                if rng.below(POSITIONS_PER_SOAK_CHECK) == 0 {
                    (self.invariants)(game, &state);
                }
                None
            });
            (self.invariants)(game, &state);
            check_outcome::<G>(
                outcome.unwrap_or_else(|| panic!("game {block} does not end")),
                players,
            );
        }
        println!("soaked {} for {games} games", G::NAME);
    }

    /// A game of random moves in words, for a golden test that shows which move has changed.
    pub(crate) fn transcript(&self, players: usize, block: u64) -> String {
        let game = self.game(players, Asking::RealChoices);
        let (mut events, mut rng) = (Vec::new(), Rng::new(block));
        let mut state = Table { players, block }.start(&game, &mut events);
        let outcome = loop {
            match game.next(&state) {
                Next::Over(outcome) => break outcome,
                Next::Decide(seat) => {
                    let chosen = random_move(&game, &state, seat, &mut rng);
                    game.apply(&mut state, chosen, &mut events).unwrap();
                }
            }
        };
        let mut text = format!("{}, revision {}\n", G::NAME, G::REVISION);
        for line in Narration::condense(events.iter().map(|event| game.narrate(event))) {
            let who = line.seat.map(|seat| format!("{seat} ")).unwrap_or_default();
            writeln!(text, "{who}{line}").unwrap();
        }
        let points: Vec<i32> = Seat::all(players).map(|seat| game.points(&state, seat)).collect();
        let winners: Vec<String> = outcome.winners().iter().map(|seat| seat.to_string()).collect();
        let ending = outcome.ending().word(G::ENDINGS);
        text + &format!("{ending}: won by {} with points {points:?}\n", winners.join(", "))
    }

    fn game(&self, players: usize, asking: Asking) -> G {
        let rules = self.setup.clone().players(players).rules::<G>().unwrap();
        let entries: Vec<&G::Entry> = self.entries.iter().cycle().take(players).collect();
        G::new(rules.settings(), &entries, asking).unwrap()
    }

    fn check_random_game(&self, game: &G, table: Table, seen: &mut Seen<G>) {
        let mut rng = Rng::new(table.block);
        let mut state = table.start(game, &mut Vec::new());
        for _ in 0..MAX_MOVES {
            (self.invariants)(game, &state);
            if rng.below(POSITIONS_PER_SAMPLE) == 0 {
                check_moves(game, &state, table.players, &mut seen.moves);
                seen.samples += table.players;
                seen.with_other_secrets +=
                    self.check_samples(game, &state, table.players, &mut rng);
            }
            match game.next(&state) {
                Next::Decide(seat) => {
                    let chosen = random_move(game, &state, seat, &mut rng);
                    game.apply(&mut state, chosen, &mut ()).unwrap();
                }
                Next::Over(outcome) => {
                    check_moves(game, &state, table.players, &mut seen.moves);
                    return check_outcome::<G>(outcome, table.players);
                }
            }
        }
        panic!("game {} does not end", table.block);
    }

    /// Gives for how many seats the sample changed what another seat sees.
    fn check_samples(&self, game: &G, state: &G::State, players: usize, rng: &mut Rng) -> usize {
        let mut with_other_secrets = 0;
        for seat in Seat::all(players) {
            let view = game.view(state, seat);
            let world = game.sample(&view, rng);
            (self.invariants)(game, &world);
            let other_view = game.view(&world, seat);
            let [known, sampled] = [&view, &other_view].map(|v| serde_json::to_value(v).unwrap());
            assert_eq!(known, sampled, "a sample changes what seat {seat} sees");
            assert_eq!(*legal_moves(game, state, seat), *legal_moves(game, &world, seat));

            // `world` differs from `state` only in what the seat cannot know.
            let [first, second] = [&view, &other_view].map(|v| game.sample(v, &mut rng.clone()));
            assert!(first == second, "a sample for seat {seat} depends on what it cannot know");
            assert!(first != world, "a sample does not depend on its generator");
            let sight = |world, other| serde_json::to_value(game.view(world, other)).unwrap();
            let sees_change = |other| sight(state, other) != sight(&world, other);
            with_other_secrets += usize::from(seat.others(players).any(sees_change));

            let mut onward = world.clone();
            if let Next::Decide(deciding) = game.next(&onward) {
                let chosen = random_move(game, &onward, deciding, rng);
                game.apply(&mut onward, chosen, &mut ()).unwrap();
                (self.invariants)(game, &onward);
            }
        }
        with_other_secrets
    }
}

/// What the games so far have shown.
struct Seen<G: Game> {
    /// Moves that were legal somewhere, to try where they are not.
    moves: Vec<G::Move>,
    samples: usize,
    /// Those whose hidden cards were not the true ones, so that a leak would have shown.
    with_other_secrets: usize,
}

/// Fails a check that has compared too little to show anything.
#[track_caller]
pub(crate) fn enough(what: &str, compared: usize, games: u64) {
    let least = LEAST_PER_GAME * (games as usize).max(1);
    println!("compared {compared} {what} in {games} games");
    assert!(compared >= least, "only {compared} {what} were compared, of at least {least}");
}

#[derive(Clone, Copy)]
struct Table {
    players: usize,
    block: u64,
}

impl Table {
    fn deal_and_seating(self) -> (Deal, Seating) {
        let rotation = self.block as usize % self.players;
        (Deal::new(1, self.block), Seating::in_block(self.players, self.block, rotation))
    }

    fn start<G: Game>(self, game: &G, events: &mut Vec<G::Event>) -> G::State {
        let (deal, seating) = self.deal_and_seating();
        game.start(deal, seating, events)
    }
}

fn legal_moves<G: Game>(game: &G, state: &G::State, seat: Seat) -> Moves<G::Move> {
    let mut moves = Moves::new();
    game.moves(&game.view(state, seat), &mut moves);
    moves
}

fn random_move<G: Game>(game: &G, state: &G::State, seat: Seat, rng: &mut Rng) -> G::Move {
    let moves = legal_moves(game, state, seat);
    assert!(!moves.is_empty(), "seat {seat} must decide, but has no move");
    moves[rng.below(moves.len())]
}

/// Each listed move applies and survives print and parse. Any other is refused and changes nothing.
fn check_moves<G: Game>(game: &G, state: &G::State, players: usize, known: &mut Vec<G::Move>)
where
    G::State: PartialEq,
{
    let mut listed = Moves::new();
    for seat in Seat::all(players) {
        let moves = legal_moves(game, state, seat);
        if game.next(state) != Next::Decide(seat) {
            assert!(moves.is_empty(), "seat {seat} has moves, but is not asked");
            continue;
        }
        let view = game.view(state, seat);
        for (index, &legal) in moves.iter().enumerate() {
            let words = game.write_move(&view, legal);
            assert!(!moves[..index].contains(&legal), "`{words}` is listed twice");
            assert_eq!(game.parse_move(&view, &words).unwrap(), legal);
            assert_eq!(game.apply(&mut state.clone(), legal, &mut ()), Ok(()), "{words}");
        }
        assert!(game.routine_move(&view).is_none_or(|routine| moves.contains(&routine)));
        listed = moves;
    }

    let (mut tried, mut events) = (state.clone(), Vec::new());
    for &unlisted in known.iter().filter(|&other| !listed.contains(other)) {
        assert_eq!(
            game.apply(&mut tried, unlisted, &mut events),
            Err(Fault::Illegal),
            "{unlisted:?}"
        );
    }
    assert!(tried == *state && events.is_empty(), "a refused move has changed something");
    for &legal in listed.iter() {
        if !known.contains(&legal) {
            known.push(legal);
        }
    }
}

fn check_outcome<G: Game>(outcome: Outcome, players: usize) {
    assert!(outcome.winners().count() > 0, "nobody won");
    assert!(outcome.winners().iter().all(|seat| seat.index() < players));
    assert!(!matches!(outcome.ending(), Ending::Forfeit(_)), "only the runner rules a forfeit");
    assert!(!outcome.ending().word(G::ENDINGS).is_empty());
}

/// Plays a deal with everything asked, and then the same choices as a tournament would, in a state
/// left over from another game. This also shows that a seed repeats. Gives the events.
fn same_choices_give_the_same_game<G: Game>(
    quick: &G,
    thorough: &G,
    table: Table,
    reused: &mut G::State,
) -> Vec<G::Event> {
    let (mut rng, mut events, mut choices) = (Rng::new(!table.block), Vec::new(), Vec::new());
    let mut state = table.start(thorough, &mut events);
    while let Next::Decide(seat) = thorough.next(&state) {
        let chosen = thorough.routine_move(&thorough.view(&state, seat)).unwrap_or_else(|| {
            choices.push((seat, random_move(thorough, &state, seat, &mut rng)));
            choices[choices.len() - 1].1
        });
        thorough.apply(&mut state, chosen, &mut events).unwrap();
    }

    let (mut repeated, (deal, seating)) = (Vec::new(), table.deal_and_seating());
    quick.restart(reused, deal, seating, &mut repeated);
    for (seat, chosen) in choices {
        assert_eq!(quick.next(reused), Next::Decide(seat));
        quick.apply(reused, chosen, &mut repeated).unwrap();
    }
    assert_eq!(events, repeated);
    assert_eq!(thorough.next(&state), quick.next(reused));
    assert_eq!(thorough.turns(&state), quick.turns(reused));
    assert!(
        Seat::all(table.players).all(|s| thorough.points(&state, s) == quick.points(reused, s))
    );
    events
}

/// Every event can be put in words for every seat, and measures only what the game declares.
fn check_events<G: Measures>(game: &G, players: usize, events: &[G::Event]) {
    for event in events {
        let seen = Seat::all(players).filter_map(|seat| game.seen_by(event, seat));
        for narration in seen.chain([event.clone()]).map(|event| game.narrate(&event)) {
            assert!(!narration.to_string().is_empty() && !narration.kind.is_empty());
        }
        game.measure(event, &mut |measure| match measure {
            Measure::Count(_, counter, _) => assert!(G::COUNTERS.contains(&counter), "{counter}"),
            Measure::Curve(_, curve, _) => assert!(G::CURVES.contains(&curve), "{curve}"),
            Measure::Turn(_) | Measure::Bought(..) | Measure::Gained(..) => {}
        });
    }
}
