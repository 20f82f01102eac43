//! The check of a game's rules.

use std::fmt::Write;

use super::Suite;
use super::random_play::{MAX_MOVES, Trial, check_outcome, legal_moves, random_move};
use crate::extras::Extras;
use crate::{Asking, Deal, Fault, Game, Measure, Moves, Narration, Next, Rng, Seat, Seating};

/// Views and samples are slow to compare, so they are checked at one position in so many.
const POSITIONS_PER_SAMPLE: usize = 12;
/// A game without secrets may be too short for that, so its first few are all checked.
const EARLY_POSITIONS: usize = 4;
/// How far two states that have no `==` are played on, to find a difference in their luck.
const MOVES_COMPARED: usize = 12;

impl<G: Game> Suite<G> {
    /// Checks that each listed move applies and survives print and parse, that any other is refused
    /// and changes nothing, that games end, that a seed repeats under both ways of [`Asking`], and
    /// that a sample keeps its seat's view and depends on nothing hidden.
    ///
    /// # Panics
    /// At the first fault.
    pub fn check_rules(&self) {
        for players in G::PLAYERS {
            let quick = self.game(players, Asking::RealChoices);
            let thorough = self.game(players, Asking::Everything);
            let mut reused = quick.start(Deal::new(0, 0), Seating::default(), &mut ());
            let mut seen = Seen { moves: Vec::new(), samples: 0, with_other_secrets: 0 };
            let mut transcripts = Vec::new();
            for block in 0..self.games {
                let trial = Trial { players, block };
                self.check_random_game(&quick, trial, &mut seen);
                self.check_random_game(&thorough, trial, &mut seen);
                let events = same_choices_give_the_same_game(&quick, &thorough, trial, &mut reused);
                self.check_events(&quick, players, &events);
                let is_new = !transcripts.contains(&events);
                assert!(is_new || !self.has_secrets, "two deals gave the same game");
                transcripts.extend(is_new.then_some(events));
            }
            assert!(self.games < 2 || transcripts.len() > 1, "all deals gave the same game");
            self.require_enough("samples", seen.samples);
            if self.has_secrets && players > 1 {
                self.require_enough("samples with other secrets", seen.with_other_secrets);
            }
            #[cfg(test)]
            self.soak(&quick, players);
        }
    }

    /// A game of random moves in words, for a golden test that shows which move has changed.
    ///
    /// # Panics
    /// If the game refuses the setup, or one of its own moves.
    pub fn transcript(&self, players: usize, block: u64) -> String {
        let game = self.game(players, Asking::RealChoices);
        let (mut events, mut rng) = (Vec::new(), Rng::new(block));
        let mut state = Trial { players, block }.start(&game, &mut events);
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

    fn check_random_game(&self, game: &G, trial: Trial, seen: &mut Seen<G>) {
        let mut rng = Rng::new(trial.block);
        let mut state = trial.start(game, &mut Vec::new());
        for position in 0..MAX_MOVES {
            (self.invariants)(game, &state);
            let is_early = !self.has_secrets && position < EARLY_POSITIONS;
            if rng.below(POSITIONS_PER_SAMPLE) == 0 || is_early {
                self.check_moves(game, &state, trial.players, &mut seen.moves);
                seen.samples += trial.players;
                seen.with_other_secrets +=
                    self.check_samples(game, &state, trial.players, &mut rng);
            }
            match game.next(&state) {
                Next::Decide(seat) => {
                    let chosen = random_move(game, &state, seat, &mut rng);
                    game.apply(&mut state, chosen, &mut ()).unwrap();
                }
                Next::Over(outcome) => {
                    self.check_moves(game, &state, trial.players, &mut seen.moves);
                    return check_outcome::<G>(outcome, trial.players);
                }
            }
        }
        panic!("game {} does not end", trial.block);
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
            let is_same = self.are_equal(game, [&first, &second], players);
            assert!(is_same, "a sample for seat {seat} depends on what it cannot know");
            if self.has_secrets
                && let Some(are_equal) = self.equality
            {
                assert!(!are_equal(&first, &world), "a sample does not depend on its generator");
            }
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

    /// Each listed move applies and survives print and parse. Any other is refused without trace.
    fn check_moves(&self, game: &G, state: &G::State, players: usize, known: &mut Vec<G::Move>) {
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
        let is_unchanged = self.are_equal(game, [&tried, state], players);
        assert!(is_unchanged && events.is_empty(), "a refused move has changed something");
        for &legal in listed.iter() {
            if !known.contains(&legal) {
                known.push(legal);
            }
        }
    }

    /// Every event can be put in words for every seat, and measures only what the game declares.
    fn check_events(&self, game: &G, players: usize, events: &[G::Event]) {
        let Extras { counters, curves, measure, .. } = self.extras;
        for event in events {
            let seen = Seat::all(players).filter_map(|seat| game.seen_by(event, seat));
            for narration in seen.chain([event.clone()]).map(|event| game.narrate(&event)) {
                assert!(!narration.to_string().is_empty() && !narration.kind.is_empty());
            }
            measure(game, event, &mut |measure| match measure {
                Measure::Count(_, counter, _) => assert!(counters.contains(&counter), "{counter}"),
                Measure::Curve(_, curve, _) => assert!(curves.contains(&curve), "{curve}"),
                Measure::Turn(_) | Measure::Bought(..) | Measure::Gained(..) => {}
            });
        }
    }

    fn are_equal(&self, game: &G, states: [&G::State; 2], players: usize) -> bool {
        if let Some(are_equal) = self.equality {
            return are_equal(states[0], states[1]);
        }
        let [one, other] = states.map(|state| {
            let sight = |seat| serde_json::to_value(game.view(state, seat)).unwrap();
            let sights: Vec<_> = Seat::all(players).map(sight).collect();
            let (mut onward, mut events, mut rng) = (state.clone(), Vec::new(), Rng::new(0));
            for _ in 0..MOVES_COMPARED {
                let Next::Decide(seat) = game.next(&onward) else { break };
                let chosen = random_move(game, &onward, seat, &mut rng);
                game.apply(&mut onward, chosen, &mut events).unwrap();
            }
            (sights, game.next(state), events)
        });
        one == other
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

/// Plays a deal with everything asked, and then the same choices as a tournament would, in a state
/// left over from another game. This also shows that a seed repeats. Gives the events.
fn same_choices_give_the_same_game<G: Game>(
    quick: &G,
    thorough: &G,
    trial: Trial,
    reused: &mut G::State,
) -> Vec<G::Event> {
    let (mut rng, mut events, mut choices) = (Rng::new(!trial.block), Vec::new(), Vec::new());
    let mut state = trial.start(thorough, &mut events);
    while let Next::Decide(seat) = thorough.next(&state) {
        let chosen = thorough.routine_move(&thorough.view(&state, seat)).unwrap_or_else(|| {
            choices.push((seat, random_move(thorough, &state, seat, &mut rng)));
            choices[choices.len() - 1].1
        });
        thorough.apply(&mut state, chosen, &mut events).unwrap();
    }

    let (mut repeated, (deal, seating)) = (Vec::new(), trial.deal_and_seating());
    quick.restart(reused, deal, seating, &mut repeated);
    for (seat, chosen) in choices {
        assert_eq!(quick.next(reused), Next::Decide(seat));
        quick.apply(reused, chosen, &mut repeated).unwrap();
    }
    assert_eq!(events, repeated);
    assert_eq!(thorough.next(&state), quick.next(reused));
    assert_eq!(thorough.turns(&state), quick.turns(reused));
    assert!(
        Seat::all(trial.players).all(|s| thorough.points(&state, s) == quick.points(reused, s))
    );
    events
}
