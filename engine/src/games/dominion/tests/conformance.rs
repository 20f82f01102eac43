use super::super::state::Totals;
use super::super::{Dominion, State};
use crate::conformance::Suite;
use crate::deckbuilding::CardCounts;
use crate::{CardSet, Seat, Setup};

fn invariants(game: &Dominion, state: &State) {
    let (cards, players) = (game.cards(), game.settings.players);
    let mut everywhere: CardCounts = state.supply.iter().chain(state.trash.iter()).collect();
    for seat in Seat::all(players) {
        let deck = &state.players[seat].deck;
        let in_play = state.in_play.iter().filter(|_| seat == state.turn.seat);
        let aside = state.aside.iter().filter(|_| Some(seat) == state.aside_owner());
        let mut recount = Totals::default();
        for card in
            deck.hand().chain(deck.pile()).chain(deck.discards()).chain(in_play).chain(aside)
        {
            recount.add(card, cards);
            everywhere.add(card);
        }
        assert_eq!(recount, state.players[seat].totals);
    }
    for card in cards.catalogue.all().iter() {
        let pile = if state.piles.contains(card) { cards.facts[card].pile } else { 0 };
        let dealt = game.starting_totals.owned.of(card) * players as u32;
        assert_eq!(everywhere.of(card), u32::from(pile) + dealt, "{}", cards.name(card));
    }
    assert_eq!(state.empty_piles as usize, (state.piles - state.supply.kinds()).len());
}

fn suite(setup: Setup, games: u64) -> Suite<'static, Dominion> {
    Suite { setup, entries: &[CardSet::EMPTY], games, invariants }
}

#[test]
fn random_kingdoms_conform() {
    suite(Setup::default(), 25).run();
}

#[test]
fn cheap_cards_and_a_forced_opening_conform() {
    // Random play seldom affords the dear cards, and then seldom plays them.
    let dear =
        ["Artisan", "Adventurer", "Sentry", "Library", "Bandit", "Mine", "Throne Room", "Thief"];
    let setup = Setup::default().set(&format!("kingdom={},Moat,Village", dear.join(",")));
    let setup = dear.iter().fold(setup, |setup, card| setup.set(&format!("cards.{card}.cost=1")));
    suite(setup.set("opening=5/2"), 10).run();
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let transcript = suite(Setup::default(), 0).transcript(2, 3);
    snapbox::assert_data_eq!(transcript, snapbox::file!["golden.txt"].raw());
}
