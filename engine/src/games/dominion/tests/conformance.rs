use super::super::cards::definition::Role;
use super::super::cards::kinds::{Id, Type};
use super::super::cards::traits::Trait;
use super::super::state::{Board, HandValue, Spot, Totals};
use super::super::{Dominion, State};
use crate::conformance::Suite;
use crate::deckbuilding::CardCounts;
use crate::{Game, Rng, Seat, Setup};

pub fn invariants(game: &Dominion, state: &State) {
    let (cards, state, players) =
        (game.view(state, Seat::FIRST).cards(), &state.board, game.settings.players);
    let (stock, mixed) = (&state.stock, cards.with(Trait::Mixed));
    let plain = state.supply.iter().filter(|&card| !mixed.contains(card));
    let stocked = stock
        .reserve
        .iter()
        .chain(stock.covered.iter().copied())
        .chain(stock.in_market().iter())
        .chain((state.supply.kinds() & mixed).iter());
    let mut everywhere: CardCounts = plain.chain(stocked).chain(state.trash.iter()).collect();
    for seat in Seat::all(players) {
        let (player, deck) = (&state.players[seat], &state.players[seat].deck);
        let in_play = state.in_play.iter().filter(|_| seat == state.turn.seat);
        let loose =
            state.loose.all().iter().filter(|it| it.owner == seat).flat_map(|it| it.cards());
        let mut recount = Totals::default();
        recount.add_tokens(player.totals.tokens);
        for card in
            deck.hand().chain(deck.pile()).chain(deck.discards()).chain(in_play).chain(loose)
        {
            recount.add(card, cards);
            everywhere.add(card);
        }
        assert_eq!(HandValue::of(deck.hand(), cards), player.hand_value);
        assert_eq!(recount, player.totals);
    }
    for card in cards.all().iter() {
        let is_of_market =
            state.in_game.contains(card) && cards.definition(card).role == Role::Kingdom;
        let pile =
            if state.has_pile(card, cards) { cards.facts[card].pile } else { is_of_market.into() };
        let dealt = game.start_of(0, state.has_shelters).totals.owned.of(card) * players as u32;
        assert_eq!(everywhere.of(card), u32::from(pile) + dealt, "{}", cards.name(card));
    }
    for top in (state.supply.kinds() & mixed).iter() {
        let members = state.pile_of(top, cards);
        let covered = stock.covered.iter().filter(|&&card| members.contains(card)).count() as u32;
        let in_all = 1 + covered + stock.reserve.among(members);
        assert_eq!(state.supply.of(top) + Board::left_out(members, cards), in_all);
    }
    let mut afresh = state.clone();
    afresh.size_up_piles(cards);
    assert_eq!((state.empty_piles, state.nearness), (afresh.empty_piles, afresh.nearness));
    let is_passing = |spot| matches!(spot, Spot::Revealed(_) | Spot::Discarding);
    let is_tidy =
        state.raised.is_empty() && !state.loose.all().iter().any(|it| is_passing(it.spot));
    assert!(is_tidy || !state.stack.is_empty(), "an effect has left something behind");
    assert!(!state.has_overflowed && (everywhere.kinds() - state.in_game).is_empty());
}

pub fn suite(setup: Setup, games: u64) -> Suite<Dominion> {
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

/// Random play seldom affords a card, and then seldom plays it. So here each player starts with
/// one of each card of a kingdom from all the sets.
pub fn crowded(seed: u64) -> Setup {
    let rules = Setup::default().rules::<Dominion>().unwrap();
    let (library, mut rng) = (rules.settings().library(), Rng::new(seed));
    let is_listable = |id: &_| {
        library[*id].head == *id && matches!(library[*id].role, Role::Kingdom | Role::Landscape)
    };
    let mut pool: Vec<_> = library.ids().filter(is_listable).collect();
    let piles: Vec<_> = (0..10).map(|_| pool.swap_remove(rng.below(pool.len()))).collect();
    let names = Vec::from_iter(piles.iter().map(|&id| library.pile_name(id)));
    let free =
        |setup: Setup, &id: &Id| setup.set(&format!("cards.{}.cost=2", library.names.of(id)));
    let setup = piles
        .iter()
        .filter(|&&id| library[id].types.has(Type::Event) && library[id].cost.coins > 3)
        .fold(Setup::default(), free)
        .set(&format!("kingdom={}", names.join(",")))
        .set("max_turns=50")
        .set("cards.Copper.start=3");
    let cards = piles
        .iter()
        .flat_map(|&id| library[id].brings.iter().rev().take(2).chain([&library[id].head]));
    let cards = cards.filter(|&&id| matches!(library[id].role, Role::Kingdom | Role::Apart));
    cards.fold(setup, |setup, &id| setup.set(&format!("cards.{}.start=1", library.names.of(id))))
}

pub fn keeps_secrets(suite: Suite<Dominion>) {
    suite
        .revealing(&["reveal"])
        .terse(&["clean_up"])
        .untold(&["top_of_discard_pile", "known_discards"])
        .check_secrecy();
}

#[test]
fn random_kingdoms_of_all_sets_conform_and_keep_their_secrets() {
    suite(Setup::default().set("sets=all"), 6).check_rules();
    keeps_secrets(suite(Setup::default().set("sets=all"), 2));
}

#[test]
fn crowded_decks_conform_and_keep_their_secrets() {
    for seed in 0..30 {
        suite(crowded(seed), 1).check_rules();
        keeps_secrets(suite(crowded(seed), 1));
    }
}

#[test]
fn stashes_and_mixed_piles_outside_the_supply_conform_and_keep_their_secrets() {
    let dealt =
        ["Stash", "Library", "Envoy", "Swindler", "Pearl Diver", "Inn", "Trader", "Black Market"];
    let setup = Setup::default()
        .set(&format!("kingdom={},Donate", dealt.join(",")))
        .set("ferryman=Catapult")
        .set("black_market=Sir Martin,Small Castle,Charlatan,Pillage")
        .set("cards.Ferryman.cost=0")
        .set("max_turns=40");
    let setup = dealt.iter().fold(setup, |setup, it| setup.set(&format!("cards.{it}.start=2")));
    suite(setup.clone(), 2).check_rules();
    keeps_secrets(suite(setup, 2));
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
