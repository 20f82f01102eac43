use super::super::state::PLAYERS;
use super::super::{Duel, State};
use crate::conformance::Suite;
use crate::deckbuilding::CardCounts;
use crate::{Seat, Setup};

pub fn invariants(game: &Duel, state: &State) {
    let wares = &game.settings.wares;
    let mut dealt: CardCounts = wares.deck.iter().copied().chain(wares.piles.iter()).collect();
    let mut found: CardCounts = state.stock.cards().chain(state.scrapped.iter()).collect();
    for seat in Seat::all(PLAYERS) {
        let cards = &state.player(seat).cards;
        cards.check_totals(state.in_play.iter().copied().filter(|_| seat == state.turn.seat));
        cards.owned.iter().for_each(|card| found.add(card));
        game.of_seat(seat).starters.owned.iter().for_each(|card| dealt.add(card));
    }
    assert_eq!(found, dealt);
    let for_sale = state.stock.in_public().for_sale();
    assert_eq!(state.affordable, game.prices.up_to(state.turn.money) & for_sale);
}

fn suite(setup: Setup, games: u64) -> Suite<Duel> {
    Suite::strict(setup, games).invariants(invariants)
}

#[test]
fn the_standard_rules_conform() {
    suite(Setup::default(), 30).check_rules();
}

#[test]
fn the_other_readings_conform() {
    let readings =
        ["spend_last_coin=false", "cleanup=deck", "ends_when=deck-empty", "finish_round=true"];
    suite(readings.into_iter().fold(Setup::default(), Setup::set), 8).check_rules();
}

#[test]
fn scrapping_and_unequal_seats_conform() {
    let settings = [
        "cards.Monk={cost=1,money=1,scrap=2,copies=12}",
        "seat.1.deck=2 Serf, Monk",
        "seat.2.hand_size=7",
        "shuffle_starters=true",
        "supplements=3 Levy, 2 Archer",
        "row_size=16",
        "max_turns=80",
    ];
    suite(settings.into_iter().fold(Setup::default(), Setup::set), 20).check_rules();
}

#[test]
#[should_panic(expected = "were compared")]
fn games_too_short_to_show_a_leak_fail_the_suite() {
    suite(Setup::default().set("max_turns=1").set("hand_size=1"), 4).check_rules();
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let transcript = suite(Setup::default(), 0).transcript(2, 3);
    snapbox::assert_data_eq!(transcript, snapbox::file!["golden.txt"].raw());
}
