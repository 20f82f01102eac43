//! What the sets from Alchemy on add to the set-up.

use std::collections::BTreeSet;

use super::super::cards::CardsExt;
use super::super::cards::kinds::Type;
use super::expect::holding;
use super::scenario::{Play, dealt};
use super::set_up::{assert_refused, with};
use crate::CardSet;

fn game(assignment: &str, players: usize) -> Play {
    dealt(&with(assignment).players(players), "", 0)
}

/// The cards of the pile that has this token.
fn marked(game: &Play, token: &str) -> CardSet {
    let cards = game.view(1).cards();
    game.state.board.marked_with(cards.library.names.label(token).unwrap(), cards)
}

#[test]
fn potions_come_with_a_card_that_costs_one_and_count_towards_the_end() {
    game("kingdom=Familiar", 2).then("", "supply Potion 16; cost Potion 4");
    game("kingdom=Herbalist", 2).then("", "supply Potion 0");
    holding("2 Silver").with("Familiar").supply("Potion", 1).after("buy Potion", "empty_piles 1");
    holding("Potion").with("Familiar").after("play Potion, pass, pass", "potions 0");
}

#[test]
fn shelters_replace_the_starting_estates() {
    let owned = "owned 7 Copper, Hovel, Necropolis, Overgrown Estate";
    game("shelters=yes", 2)
        .then("", &format!("{owned}; seat 2 {owned}; points 0; supply Estate 8; supply Hovel 0"));
    game("kingdom=Rats", 2).then("", "owned 7 Copper, 3 Estate");
    holding("Baron, Overgrown Estate").after("play Baron", "discards Estate; coins 0");
}

#[test]
fn a_random_kingdom_has_shelters_as_often_as_it_has_dark_ages_whatever_its_colonies() {
    let (mut game, mut counts) = (game("sets=dark-ages,prosperity", 2), [0; 4]);
    for block in 0..1000 {
        let has_shelters = game.redeal(block).owned(1).contains("Hovel");
        counts[usize::from(has_shelters) + 2 * usize::from(game.supply("Colony") > 0)] += 1;
    }
    // The sets are of 35 and 34 piles.
    assert!((444..=570).contains(&(counts[1] + counts[3])), "{counts:?}");
    assert!(counts.iter().all(|&count| count > 150), "{counts:?}");
}

#[test]
fn a_looter_brings_a_shuffled_pile_of_ten_ruins_for_each_opponent() {
    for (players, size) in [(2, 10), (3, 20), (4, 30)] {
        game("kingdom=Marauder", players).then("", &format!("pile Ruins {size}"));
    }
    let mut game = game("kingdom=Cultist", 2);
    let top = |block| {
        let view = game.redeal(block).view(1);
        (view.in_stock() & view.cards().of(Type::Ruins)).single().unwrap()
    };
    assert_eq!(BTreeSet::from_iter((0..60).map(top)).len(), 5);
    assert!(self::game("kingdom=Rats", 2).view(1).cards().of(Type::Ruins).is_empty());
}

#[test]
fn the_piles_outside_the_supply_have_their_sizes_and_never_count_towards_the_end() {
    game("kingdom=Pillage,Hermit,Urchin,Page,Tournament", 2).then(
        "",
        "pile Spoils 15; pile Madman 10; pile Mercenary 10; pile Champion 5; pile Diadem 1; supply Spoils 0",
    );
    game("kingdom=Joust", 2).then("", "pile Renown 1");
    game("kingdom=Joust,Rats,Port,Feodum", 3)
        .then("", "pile Renown 2; supply Rats 20; supply Port 12; supply Feodum 12");
    holding("Bandit Camp")
        .supply("Spoils", 1)
        .after("play Bandit Camp", "pile Spoils 0; empty_piles 0");
}

#[test]
fn the_knights_are_ten_and_the_castles_eight_or_twelve_in_order_of_cost() {
    game("kingdom=Knights,Castles", 2).then("", "pile Knights 10; supply Humble Castle 8");
    game("kingdom=Knights,Castles", 4).then("", "pile Knights 10; supply Humble Castle 12");
    holding("Market, 3 Gold")
        .set("kingdom=Castles")
        .after("play Market, play all, buy Humble Castle", "supply Crumbling Castle 7");
}

#[test]
fn with_baker_everyone_starts_with_coffers() {
    game("kingdom=Baker", 3).then("", "coffers 1; seat 2 coffers 1; seat 3 coffers 1");
    game("black_market=Baker", 2).then("", "seat 2 coffers 1");
    game("kingdom=Butcher", 2).then("", "coffers 0");
}

#[test]
fn the_bane_is_an_eleventh_pile_of_two_or_three_coins() {
    let (mut game, mut banes) = (game("kingdom=Young Witch", 2), BTreeSet::new());
    for block in 0..40 {
        let bane = marked(game.redeal(block), "bane").single().unwrap();
        let view = game.view(1);
        assert!((2..=3).contains(&view.cost(bane)) && view.supply(bane) == 10);
        assert_eq!(game.kingdom().len(), 11);
        banes.insert(view.cards().name(bane).to_owned());
    }
    assert!(banes.len() > 5);
}

#[test]
fn ferrymans_pile_costs_three_or_four_and_lies_outside_the_supply() {
    let mut game = game("kingdom=Ferryman", 2);
    for block in 0..40 {
        let card = marked(game.redeal(block), "ferryman").single().unwrap();
        assert!((3..=4).contains(&game.view(1).cost(card)) && game.view(1).supply(card) == 0);
        assert!(game.state.board.stock.reserve.of(card) >= 8 && game.kingdom().len() == 10);
    }
}

#[test]
fn ferrymans_pile_may_be_mixed_and_then_gives_its_top_card() {
    let game = holding("Market, 3 Gold").set("ferryman=Castles");
    game.after("play Market, play all", "pile Humble Castle 8; refuses buy Humble Castle")
        .then("buy Ferryman", "discards Ferryman, Humble Castle; pile Humble Castle 7")
        .then("buy Ferryman", "pile Humble Castle 6; tokens 1; empty_piles 0");
}

#[test]
fn a_card_goes_back_on_top_of_ferrymans_mixed_pile() {
    holding("Market, Trader, 3 Gold")
        .set("ferryman=Castles")
        .after(
            "play Market, pass, play all, buy Ferryman, pass, reveal Trader",
            "pile Humble Castle 8; discards Ferryman, Silver",
        )
        .then("pass, buy Ferryman, pass, pass", "pile Humble Castle 7; tokens 0");
}

#[test]
fn the_market_deck_may_have_single_cards_of_mixed_piles_and_a_charlatan() {
    holding("Black Market, Gold, Curse")
        .set("black_market=Sir Martin,Rocks,Charlatan")
        .after("play Black Market, play Gold, play Curse", "coins 6; supply Dame Anna 0")
        .then("buy Sir Martin", "discards Sir Martin; pile Sir Martin 0; empty_piles 0");
}

#[test]
fn obelisk_marks_one_action_pile() {
    let (mut game, mut piles) = (game("kingdom=Obelisk", 2), BTreeSet::new());
    for block in 0..40 {
        let card = marked(game.redeal(block), "obelisk").single().unwrap();
        assert!((game.view(1).in_stock() & game.view(1).cards().actions()).contains(card));
        piles.insert(card);
    }
    assert!(piles.len() > 10);
    assert_eq!(marked(&self::game("obelisk=Knights", 2), "obelisk").len(), 10);
}

#[test]
fn the_market_deck_has_cards_that_are_not_in_the_supply_and_brings_what_they_need() {
    let mut game = game("kingdom=Black Market", 2);
    for block in 0..20 {
        let board = &game.redeal(block).state.board;
        assert!(board.stock.market.len() == 15 && (board.stock.market & board.piles).is_empty());
    }
    self::game("black_market=Familiar,Cultist,Pillage", 2)
        .then("", "supply Potion 16; pile Ruins 10; pile Spoils 15; supply Familiar 0");
}

#[test]
fn a_card_that_cannot_be_chosen_is_refused_with_what_can() {
    assert_refused(with("bane=Smithy"), &["Young Witch cannot have Smithy", "$2 to $3"]);
    assert_refused(with("kingdom=Moat").set("bane=Moat"), &["in the kingdom already"]);
    assert_refused(with("ferryman=Knights"), &["Ferryman cannot have Knights", "$3 to $4"]);
    assert_refused(with("black_market=Young Witch"), &["cannot have Young Witch", "add no pile"]);
    assert_refused(with("kingdom=Knights").set("black_market=Sir Martin"), &["Knights is in the"]);
    assert_refused(with("obelisk=Gardens"), &["an Action pile"]);
    assert_refused(with("black_market=Baron,Knights"), &["Knights is a mixed pile", "such as"]);
}

#[test]
fn luck_adds_up_to_two_events_and_landmarks_beside_the_ten() {
    let (mut game, mut counts) = (game("sets=empires,base", 2), [0; 3]);
    for block in 0..400 {
        counts[game.redeal(block).state.board.stock.landscapes.len()] += 1;
        assert_eq!(game.kingdom().len(), 10);
    }
    assert!(counts[1] > 0 && counts[2] > counts[1], "{counts:?}");
    let listed = dealt(&with("kingdom=Delve,Tomb,Wall").set("sets=empires"), "", 0);
    assert_eq!((listed.state.board.stock.landscapes.len(), listed.kingdom().len()), (3, 10));
}

#[test]
fn a_landmarks_stock_goes_by_the_players() {
    game("kingdom=Arena,Defiled Shrine,Temple,Moat", 3)
        .then("", "pool Arena 18; pool Moat 2; pool Temple 0; pool Silver 0");
}
