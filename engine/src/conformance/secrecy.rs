//! The check that nothing sent to a seat gives a secret away.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Suite;
use super::random_play::{MAX_MOVES, legal_moves};
use crate::scene::{Face, Scene};
use crate::{Asking, Deal, Ending, Game, Narration, Next, Outcome, Rng, Seat, Seating};

/// Scenes are slow to make, so they are checked at one position in so many.
const POSITIONS_PER_CHECK: usize = 5;

/// The comparisons of worlds with other secrets, in which a leak would have shown.
struct Compared {
    scenes: usize,
    logs: usize,
}

impl<G: Game> Suite<G> {
    /// A seat is sent its scene, its log, and who must decide. This deals all that the seat cannot
    /// know afresh, and wants none of the three to change.
    ///
    /// # Panics
    /// At the first fault.
    pub fn check_secrecy(&self) {
        for players in G::PLAYERS {
            let game = self.game(players, Asking::Everything);
            let mut compared = Compared { scenes: 0, logs: 0 };
            (0..self.games).for_each(|block| self.watch(&game, players, block, &mut compared));
            if self.has_secrets && players > 1 {
                self.require_enough("scenes of worlds with other secrets", compared.scenes);
                self.require_enough("logs of worlds with other secrets", compared.logs);
            }
        }
    }

    fn watch(&self, game: &G, players: usize, block: u64, compared: &mut Compared) {
        let mut rng = Rng::new(block);
        let mut state = game.start(Deal::new(2, block), Seating::default(), &mut ());
        for _ in 0..MAX_MOVES {
            let deciding = match game.next(&state) {
                Next::Decide(seat) => seat,
                Next::Over(outcome) => return self.check_ending(game, &state, players, outcome),
            };
            let moves = legal_moves(game, &state, deciding);
            let chosen = moves[rng.below(moves.len())];
            if rng.below(POSITIONS_PER_CHECK) == 0 {
                if self.has_scenes {
                    check_offers(&(self.extras.scene)(game, &state, deciding), moves.len());
                }
                let watcher = Seat::all(players).nth(rng.below(players)).unwrap();
                let world = game.sample(&game.view(&state, watcher), &mut rng);
                let differ = self.check_scenes(game, [&state, &world], watcher, players);
                let are_alike = self.check_logs(game, [&state, &world], watcher, chosen);
                compared.scenes += usize::from(differ);
                compared.logs += usize::from(differ && are_alike);
            }
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
        panic!("game {block} does not end");
    }

    fn check_ending(&self, game: &G, state: &G::State, players: usize, outcome: Outcome) {
        if self.has_scenes {
            let last = |seat| (self.extras.scene)(game, state, seat);
            Seat::all(players).for_each(|seat| check_offers(&last(seat), 0));
            let is_told = last(Seat::FIRST).ending.is_some_and(|ending| ending.ends_with('.'));
            assert_eq!(is_told, matches!(outcome.ending(), Ending::ByRule(_)));
        }
    }

    /// Gives whether another seat sees a difference between the worlds.
    fn check_scenes(
        &self,
        game: &G,
        worlds: [&G::State; 2],
        watcher: Seat,
        players: usize,
    ) -> bool {
        let scenes = |seat| worlds.map(|world| (self.extras.scene)(game, world, seat));
        let [seen, seen_again] = scenes(watcher);
        if seen != seen_again {
            let [text, other_text] = [&seen, &seen_again].map(|scene| format!("{scene:#?}"));
            let difference = text.lines().zip(other_text.lines()).find(|(one, other)| one != other);
            panic!("seat {watcher} is shown what it cannot know: {difference:?}");
        }
        assert!(!self.has_scenes || seen.areas.len() == players, "a seat has no area");
        assert_eq!(game.next(worlds[0]), game.next(worlds[1]));
        let views =
            |seat| worlds.map(|world| serde_json::to_value(game.view(world, seat)).unwrap());
        match self.has_scenes {
            true => watcher.others(players).map(scenes).any(|[one, other]| one != other),
            false => watcher.others(players).map(views).any(|[one, other]| one != other),
        }
    }

    /// Where one move leaves a seat knowing the same of two worlds, it must be told the same, and
    /// where it is told the same, it must know the same if the game has secrets. Gives whether it
    /// knew the same.
    fn check_logs(&self, game: &G, worlds: [&G::State; 2], watcher: Seat, chosen: G::Move) -> bool {
        let after = worlds.map(|world| {
            let (mut world, mut events) = (world.clone(), Vec::new());
            game.apply(&mut world, chosen, &mut events).ok()?;
            let seen = events.iter().filter_map(|event| game.seen_by(event, watcher));
            let log = Narration::condense(seen.map(|event| game.narrate(&event)));
            let known = serde_json::to_value(game.view(&world, watcher)).unwrap();
            log.iter().all(|line| !self.revealing.contains(&line.kind)).then_some((known, log))
        });
        let [Some((known, log)), Some((also_known, other_log))] = after else { return false };
        if known == also_known {
            // Cards shown together may come in any order.
            let [log, other_log] = [log, other_log].map(|mut log| {
                log.iter_mut().for_each(|line| line.items.sort());
                log
            });
            assert_eq!(log, other_log, "seat {watcher} is told what it cannot know");
        } else if self.has_secrets
            && log == other_log
            && !log.iter().any(|it| self.terse.contains(&it.kind))
        {
            let [told, also_told] = [&known, &also_known].map(|it| without(it, self.untold));
            assert_eq!(told, also_told, "seat {watcher} knows what it was not told: {log:?}");
        }
        known == also_known
    }
}

/// Every move is offered, under a label of its own, and cards refer only to moves that are.
#[inline]
fn check_offers(scene: &Scene, legal: usize) {
    assert_eq!(scene.moves.len(), legal);
    assert_eq!(scene.prompt.is_empty(), legal == 0, "`{}`", scene.prompt);
    assert!(!scene.is_formality || legal == 1, "a real choice would be skipped");
    assert!(scene.active.is_some());
    let labels: BTreeSet<_> = scene.moves.iter().map(|it| (&it.menus, &it.label)).collect();
    assert_eq!(labels.len(), legal, "two moves look alike: {:?}", scene.moves);
    for Face { name, moves, .. } in scene.all_zones().flat_map(|zone| &zone.cards) {
        assert!(!name.is_empty() && moves.iter().all(|&index| index < legal), "{name}");
    }
}

/// A view's data, but for these keys at any depth.
#[inline]
fn without(data: &Value, keys: &[&str]) -> Value {
    match data {
        Value::Array(items) => items.iter().map(|item| without(item, keys)).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(key, _)| !keys.contains(&key.as_str()));
            kept.map(|(key, value)| (key, without(value, keys))).collect()
        }
        plain => plain.clone(),
    }
}
