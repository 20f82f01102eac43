use super::super::cards::HandValue;
use super::super::state::Totals;
use super::super::{Dominion, State};
use crate::conformance::Suite;
use crate::deckbuilding::CardCounts;
use crate::{Rng, Seat, Setup};

pub fn invariants(game: &Dominion, state: &State) {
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
        assert_eq!(HandValue::of(deck.hand(), cards), state.players[seat].hand_value);
        assert_eq!(recount, state.players[seat].totals);
    }
    for card in cards.catalogue.all().iter() {
        let pile = if state.piles.contains(card) { cards.facts[card].pile } else { 0 };
        let dealt = game.starting_totals.owned.of(card) * players as u32;
        assert_eq!(everywhere.of(card), u32::from(pile) + dealt, "{}", cards.name(card));
    }
    assert_eq!(state.empty_piles as usize, (state.piles - state.supply.kinds()).len());
}

fn suite(setup: Setup, games: u64) -> Suite<Dominion> {
    Suite::strict(setup, games).invariants(invariants)
}

#[test]
fn random_kingdoms_conform() {
    suite(Setup::default(), 25).check_rules();
}

#[test]
fn cheap_cards_and_a_forced_opening_conform() {
    // Random play seldom affords the dear cards, and then seldom plays them.
    let dear =
        ["Artisan", "Adventurer", "Sentry", "Library", "Bandit", "Mine", "Throne Room", "Thief"];
    let setup = Setup::default().set(&format!("kingdom={},Moat,Village", dear.join(",")));
    let setup = dear.iter().fold(setup, |setup, card| setup.set(&format!("cards.{card}.cost=1")));
    suite(setup.set("opening=5/2"), 10).check_rules();
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let transcript = suite(Setup::default(), 0).transcript(2, 3);
    snapbox::assert_data_eq!(transcript, snapbox::file!["golden.txt"].raw());
}

/// Cards of random effects, at random costs, which reach what no printed card does.
fn random_rules(rng: &mut Rng) -> String {
    #[rustfmt::skip]
    const EFFECTS: [&str; 30] = [
        "cards 2", "actions 2", "buys 1", "coins 2", "bonus_on_first 2 Copper", "gain Copper to hand",
        "gain Estate to deck", "gain_up_to 3 Action to deck", "upgrade 1 to hand", "may_upgrade 2 Victory",
        "gain_trashed", "trash_up_to 1", "trash_for_coins 2", "trash_revealed 3", "raid 1 Action",
        "trash_self", "return_self", "discard 2", "discard_to 1", "discard_per_empty_pile",
        "discard_then_draw", "may_discard_deck", "topdeck Treasure", "topdeck_from_discard", "draw_to 6",
        "dig 1 Action", "sift 3", "spy", "play_from_hand 3", "play_from_top",
    ];
    let mut rules = String::new();
    for number in 0..8 {
        let types =
            ["'Action'", "'Action', 'Attack'", "'Action', 'Reaction', 'Victory'"][rng.below(3)];
        let (cost, start) = (rng.below(4), rng.below(2));
        let effects: Vec<String> = (0..=rng.below(4))
            .map(|_| {
                format!(
                    "{}{}",
                    ["", "", "others "][rng.below(3)],
                    EFFECTS[rng.below(EFFECTS.len())]
                )
            })
            .collect();
        let card = format!(
            "cards.C{number} = {{ cost = {cost}, start = {start}, types = [{types}], effects = {effects:?} }}\n"
        );
        if Setup::default().rules_file("card", &card).rules::<Dominion>().is_ok() {
            rules += &card;
        }
    }
    rules
}

#[test]
fn random_custom_cards_conform() {
    for seed in 0..12 {
        let rules = random_rules(&mut Rng::new(seed));
        suite(Setup::default().rules_file("random", &rules).set("max_turns=60"), 2).check_rules();
    }
}
