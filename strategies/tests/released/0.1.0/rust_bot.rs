//! A Dominion bot written in Rust, in a tournament against the built-in ones.

use winrate_engine::dominion::{Decision, Dominion, Move, View};
use winrate_engine::{Bot, BotFault, Entrant, Rng, RunError, Setup, Tournament};

/// Buys the best Treasure that it can, and points once its deck holds $16.
struct Saver;

impl Bot<Dominion> for Saver {
    fn choose(&mut self, game: &Dominion, view: &View<'_>, _: &mut Rng) -> Result<Move, BotFault> {
        let (cards, options) = (game.cards(), view.options());
        let is_rich = view.money_in_deck(view.seat()) >= 16;
        let worth = |&card: &_| match cards.points(card, 0) {
            points if is_rich && points >= 6 => 10,
            _ => cards.money(card),
        };
        let card = match view.decision() {
            Some(Decision::Buy) => options.iter().filter(|card| worth(card) > 1).max_by_key(worth),
            // It owns no Action, so any other question comes from an attack.
            _ => options.iter().min_by_key(|&card| cards.money(card)),
        };
        Ok(view.decision().zip(card).map_or(Move::Pass, |(decision, card)| decision.with(card)))
    }
}

fn main() -> Result<(), RunError> {
    let rules = Setup::default().rules::<Dominion>()?;
    let mut entrants = winrate_strategies::default_bots(&rules)?;
    entrants.push(Entrant::new("saver", || Saver));
    let results = Tournament::new(&rules, entrants)?.games(10_000).seed(1).run()?;
    for row in results.standings() {
        let rate = row.score.win_rate().unwrap_or_default();
        println!("{}. {:<20} {:5.1}%", row.rank, row.name, 100.0 * rate);
    }
    assert_eq!(results.forfeits(), 0);
    Ok(())
}
