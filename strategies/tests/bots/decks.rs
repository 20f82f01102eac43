//! Watches a strategy of a deck-builder play, for the tests of the duel and Star Realms.

use winrate_engine::{Asking, Deal, Entrant, Game, Next, Rng, Rules, Seat, Seating, Setup};

pub fn rules<G: Game>(players: usize, settings: &[&str]) -> Rules<G> {
    let setup = settings.iter().fold(Setup::default(), |setup, setting| setup.set(setting));
    setup.players(players).rules().unwrap()
}

/// The moves of seat 1 in a game in which every seat has this entrant.
pub fn moves_of<G: Game>(
    rules: &Rules<G>,
    entrant: &Entrant<G>,
    asking: Asking,
    block: u64,
) -> Vec<String> {
    let game = G::new(rules.settings(), &vec![entrant.entry(); rules.players()], asking).unwrap();
    let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
    let (mut bot, mut rng, mut moves) = (entrant.bot(), Rng::new(block), Vec::new());
    while let Next::Decide(seat) = game.next(&state) {
        let view = game.view(&state, seat);
        let chosen = bot.choose(&game, &view, &mut rng).unwrap();
        moves.extend((seat == Seat::FIRST).then(|| game.write_move(&view, chosen)));
        game.apply(&mut state, chosen, &mut ()).unwrap();
    }
    moves
}

/// Those of the moves that start with these words.
pub fn starting<'a>(start: &str, moves: &'a [String]) -> Vec<&'a str> {
    moves.iter().map(String::as_str).filter(|words| words.starts_with(start)).collect()
}
