//! The test that every game's scenes must pass. Each game calls it from its `scene.rs`.

use std::collections::BTreeSet;

use crate::conformance::enough;
use crate::scene::{Face, Scene};
use crate::{
    Asking, Deal, Ending, Game, Moves, Narration, Next, Presentation, Rng, Seat, Seating, Setup,
};

/// Scenes are slow to make, so they are checked at one position in so many.
const POSITIONS_PER_CHECK: usize = 5;

/// The kinds of narration after which a discard pile shows cards that the log does not name.
const DISCARDING_A_HAND: [&str; 2] = ["clean_up", "end_turn"];

/// One game's side of the test.
pub(crate) struct Secrecy<'a, G: Game> {
    /// The settings to play under, at every number of players.
    pub(crate) setup: Setup,
    /// The entries, repeated to fill the table.
    pub(crate) entries: &'a [G::Entry],
    /// The random games for each number of players.
    pub(crate) games: u64,
    /// The kinds of narration that show hidden cards to all, as the rules demand.
    pub(crate) revealing: &'a [&'a str],
}

impl<G: Presentation> Secrecy<'_, G> {
    /// A seat is sent its scene, its log, and who must decide. This deals all that the seat cannot
    /// know afresh, and wants none of the three to change.
    pub(crate) fn run(&self) {
        for players in G::PLAYERS {
            let (mut scenes, mut logs) = (0, 0);
            let rules = self.setup.clone().players(players).rules::<G>().unwrap();
            let entries: Vec<&G::Entry> = self.entries.iter().cycle().take(players).collect();
            let game = G::new(rules.settings(), &entries, Asking::Everything).unwrap();
            for block in 0..self.games {
                let mut rng = Rng::new(block);
                let mut state = game.start(Deal::new(2, block), Seating::default(), &mut ());
                while let Next::Decide(deciding) = game.next(&state) {
                    let moves = legal_moves(&game, &state, deciding);
                    let chosen = moves[rng.below(moves.len())];
                    if rng.below(POSITIONS_PER_CHECK) == 0 {
                        check_offers(&scene_of(&game, &state, deciding), moves.len());
                        let watcher = Seat::all(players).nth(rng.below(players)).unwrap();
                        let world = game.sample(&game.view(&state, watcher), &mut rng);
                        let differ = check_scenes(&game, [&state, &world], watcher, players);
                        let compared = self.check_logs(&game, [&state, &world], watcher, chosen);
                        scenes += usize::from(differ);
                        logs += usize::from(differ && compared);
                    }
                    game.apply(&mut state, chosen, &mut ()).unwrap();
                }
                let last = |seat| scene_of(&game, &state, seat);
                Seat::all(players).for_each(|seat| check_offers(&last(seat), 0));
                let Next::Over(outcome) = game.next(&state) else { unreachable!() };
                let is_told = last(Seat::FIRST).ending.is_some_and(|ending| ending.ends_with('.'));
                assert_eq!(is_told, matches!(outcome.ending(), Ending::ByRule(_)));
            }
            enough("scenes of worlds with other secrets", scenes, self.games);
            enough("logs of worlds with other secrets", logs, self.games);
        }
    }

    /// Where one move leaves a seat knowing the same of two worlds, it must be told the same, and
    /// where it is told the same, it must know the same. Gives whether either was the case.
    fn check_logs(&self, game: &G, worlds: [&G::State; 2], watcher: Seat, chosen: G::Move) -> bool {
        let after = worlds.map(|world| {
            let (mut world, mut events) = (world.clone(), Vec::new());
            game.apply(&mut world, chosen, &mut events).ok()?;
            let seen = events.iter().filter_map(|event| game.seen_by(event, watcher));
            let mut log = Narration::condense(seen.map(|event| game.narrate(&event)));
            // Cards shown together may come in any order.
            log.iter_mut().for_each(|line| line.items.sort());
            let known = serde_json::to_value(game.view(&world, watcher)).unwrap();
            log.iter().all(|line| !self.revealing.contains(&line.kind)).then_some((known, log))
        });
        let [Some((known, log)), Some((also_known, other_log))] = after else { return false };
        if known == also_known {
            assert_eq!(log, other_log, "seat {watcher} is told what it cannot know");
        } else if log == other_log && !log.iter().any(|it| DISCARDING_A_HAND.contains(&it.kind)) {
            assert_eq!(known, also_known, "seat {watcher} knows what it was not told: {log:?}");
        }
        known == also_known
    }
}

fn scene_of<G: Presentation>(game: &G, state: &G::State, seat: Seat) -> Scene {
    game.scene(&game.view(state, seat))
}

/// The scenes of the seats that decide in some games of random moves, and each game's last.
pub(crate) fn random_scenes<G: Presentation>(game: &G, games: u64) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for block in 0..games {
        let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
        let mut rng = Rng::new(block);
        while let Next::Decide(seat) = game.next(&state) {
            scenes.push(scene_of(game, &state, seat));
            let moves = legal_moves(game, &state, seat);
            game.apply(&mut state, moves[rng.below(moves.len())], &mut ()).unwrap();
        }
        scenes.push(scene_of(game, &state, Seat::FIRST));
    }
    scenes
}

fn legal_moves<G: Game>(game: &G, state: &G::State, seat: Seat) -> Moves<G::Move> {
    let mut moves = Moves::new();
    game.moves(&game.view(state, seat), &mut moves);
    moves
}

/// Gives whether another seat sees a difference between the worlds.
fn check_scenes<G: Presentation>(
    game: &G,
    worlds: [&G::State; 2],
    watcher: Seat,
    players: usize,
) -> bool {
    let scenes = |seat| worlds.map(|world| scene_of(game, world, seat));
    let [seen, seen_again] = scenes(watcher);
    if seen != seen_again {
        let [text, other_text] = [&seen, &seen_again].map(|scene| format!("{scene:#?}"));
        let difference = text.lines().zip(other_text.lines()).find(|(one, other)| one != other);
        panic!("seat {watcher} is shown what it cannot know: {difference:?}");
    }
    assert_eq!(seen.areas.len(), players);
    assert_eq!(game.next(worlds[0]), game.next(worlds[1]));
    watcher.others(players).map(scenes).any(|[one, other]| one != other)
}

/// Every move is offered, under a label of its own, and cards refer only to moves that are.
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
