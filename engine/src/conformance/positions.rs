//! The checks of a game's position files.

use serde_json::Value;
use winrate_fuzz::Fuzzer;

use super::random_play::{MAX_MOVES, Trial, random_move};
use crate::core::setup::SetupExt;
use crate::{Asking, Deal, Game, InputError, Next, Positions, Rng, Seat, Seating, Setup};

/// The game of a position file, with the default entry in each seat.
pub(crate) fn game_of<G: Game>(text: &str, asking: Asking) -> Result<G, InputError> {
    game_under(&Setup::default().rules_file("position.toml", text), asking)
}

pub(crate) fn game_under<G: Game>(setup: &Setup, asking: Asking) -> Result<G, InputError> {
    let (rules, entry) = (setup.rules::<G>()?, G::Entry::default());
    G::new(rules.settings(), &vec![&entry; rules.players()], asking)
}

/// The setup of a scenario test, whose position need not be one that a game could lead to. Its
/// keys are added with `set("position.KEY=VALUE")`.
pub(crate) fn sketch() -> Setup {
    Setup::default().set("position.sketch=true")
}

/// Panics unless each position is refused with these words, and its last line is pointed at.
#[track_caller]
pub(crate) fn assert_refused<G: Game>(cases: &[(&str, &str)]) {
    for (position, words) in cases {
        let text = format!("[position]\n{position}");
        let Err(error) = game_of::<G>(&text, Asking::Everything) else { panic!("{text} is taken") };
        let (error, line) = (error.to_string(), format!("position.toml:{}:", text.lines().count()));
        assert!(error.contains(words) && error.contains(&line), "{words}, at {line}\n{error}");
    }
}

/// Writes down one decision in `every` of some random games, and wants each file to give its seat
/// the same view and moves, whatever is dealt. A view's lists under the `unordered` keys may come
/// back in another order. Only a decision that `is_plain` must be written. Gives the files.
pub(crate) fn check_round_trips<G: Positions>(
    setup: &Setup,
    (games, every): (u64, usize),
    unordered: &[&str],
    invariants: fn(&G, &G::State),
    is_plain: fn(&G::State) -> bool,
) -> Vec<String> {
    let game: G = game_under(setup, Asking::Everything).unwrap();
    let players = setup.players_or(G::DEFAULT_PLAYERS);
    let sight = |game: &G, state: &G::State, seat: Seat| {
        let view = game.view(state, seat);
        let moves = super::random_play::legal_moves(game, state, seat);
        let mut moves = Vec::from_iter(moves.iter().map(|&it| game.write_move(&view, it)));
        moves.sort();
        (sorted(serde_json::to_value(view).unwrap(), unordered), moves, game.turns(state))
    };
    let mut files = Vec::new();
    for block in 0..games {
        let mut rng = Rng::new(block);
        let mut state = Trial { players, block }.start(&game, &mut Vec::new());
        while let Next::Decide(seat) = game.next(&state) {
            match (rng.below(every) == 0).then(|| game.write_position(&game.view(&state, seat))) {
                None => {}
                Some(Err(error)) => assert!(!is_plain(&state), "{error}"),
                Some(Ok(file)) => {
                    let text = setup.position_text(G::NAME, players, &file);
                    let again: G = game_of(&text, Asking::Everything).expect(&text);
                    let world = again.start(Deal::new(rng.word(), 0), Seating::default(), &mut ());
                    invariants(&again, &world);
                    assert_eq!(sight(&again, &world, seat), sight(&game, &state, seat), "\n{text}");
                    let sample = game.sample(&game.view(&state, seat), &mut rng);
                    let file = game.write_position(&game.view(&sample, seat)).unwrap();
                    let of_sample = setup.position_text(G::NAME, players, &file);
                    assert_eq!(of_sample, text, "a position gives hidden cards away");
                    files.push(text);
                }
            }
            let chosen = random_move(&game, &state, seat, &mut rng);
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
    }
    assert!(files.len() >= 3 * games as usize, "only {} were written", files.len());
    files
}

fn sorted(data: Value, keys: &[&str]) -> Value {
    match data {
        Value::Array(items) => items.into_iter().map(|item| sorted(item, keys)).collect(),
        Value::Object(fields) => {
            let field = |(key, value): (String, Value)| {
                let mut value = sorted(value, keys);
                if let (Value::Array(items), true) = (&mut value, keys.contains(&&*key)) {
                    items.sort_by_key(Value::to_string);
                }
                (key, value)
            };
            fields.into_iter().map(field).collect()
        }
        plain => plain,
    }
}

/// Damages the game's example and these `files`, and plays on from each that is still taken.
pub(crate) fn fuzz<G: Positions>(files: Vec<String>, wanted: u64) {
    // So that the keys which the example only explains get in too.
    let uncommented = G::EXAMPLE.replace("\n# ", "\n");
    let corpus = files.into_iter().chain([G::EXAMPLE.to_owned()]);
    let fuzzer = Fuzzer::new(&format!("{}-position", G::NAME), corpus).borrowing([uncommented]);
    fuzzer.run(wanted, |fuzzer| {
        let Ok(game) = game_of::<G>(&fuzzer.input(), Asking::RealChoices) else { return false };
        let mut rng = Rng::new(1);
        let mut state = game.start(Deal::new(1, 0), Seating::default(), &mut ());
        for _ in 0..MAX_MOVES.min(100) {
            let Next::Decide(seat) = game.next(&state) else { break };
            state = game.sample(&game.view(&state, seat), &mut rng);
            let chosen = random_move(&game, &state, seat, &mut rng);
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
        true
    });
}
