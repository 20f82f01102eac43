//! Taking cards for nothing, the places that a card may go, and heroes.

use super::scenario::with_all;
use crate::deckbuilding::scenario::seat;
use crate::{Game, Rng};

const WITH_A_HERO: &str = "Ram Pilot, Blob Wheel, Cutter, Flagship, Command Ship";

#[test]
fn a_free_card_must_be_taken_within_its_cost_and_the_row_is_refilled() {
    let position = with_all("Burrower").market(WITH_A_HERO, "20 Ram");
    let mut game = position.play("play Burrower, scrap Burrower");
    assert_eq!(
        game.moves(""),
        ["take Explorer", "take Blob Wheel", "take Cutter", "take Ram Pilot"]
    );
    assert_eq!(game.play("take Cutter").discards(1), "Cutter");
    assert!(game.row().contains("Ram,"));
}

#[test]
fn a_free_card_may_be_declined_only_where_it_says_may() {
    let mut game = with_all("Megahauler").play("play Megahauler");
    assert_eq!(game.moves(""), ["choose free_ship 1", "pass"]);
    assert_eq!(game.play("pass").decision(), "main");
    let mut game =
        with_all("Customs Frigate").play("play Customs Frigate, choose acquire Ship 4 top");
    assert_eq!(game.moves(""), ["take Explorer", "take Trade Pod", "take Cutter"]);
    assert_eq!(game.play("take Cutter").top_of_deck()[0], "Cutter");
}

#[test]
fn each_card_that_takes_one_has_its_limit_and_its_place() {
    let row = "Ram Pilot, Ram, Freighter, Junkyard, Mothership";
    for (hand, moves, dearest, place) in [
        ("Parasite", "play Parasite, choose acquire any 6 discard", "Junkyard", "discards"),
        ("Gateship", "play Gateship", "Junkyard", "top"),
        ("Moonwurm", "play Moonwurm, ally Moonwurm", "Explorer", "hand"),
        ("Leviathan", "play Leviathan, ally Leviathan", "Ram", "hand"),
        ("", "scrap Smuggling Run", "Freighter", "discards"),
    ] {
        let position = with_all(hand).bases("Blob Wheel").key("gambits", "Smuggling Run");
        let mut game = position.market(row, "20 Ram").play(moves);
        let cards = game.game.cards();
        let offered = game.view(1).all_options().iter().max_by_key(|&card| cards.cost(card));
        assert_eq!(cards.name(offered.unwrap()), dearest, "{moves}");
        assert_eq!(game.allows("take Ram Pilot"), hand != "Gateship");
        game.play(&format!("take {dearest}"));
        let top = game.top_of_deck()[0].to_owned();
        let places = [("discards", game.discards(1)), ("top", top), ("hand", game.hand(1))];
        assert!(
            places.iter().all(|(name, cards)| cards.contains(dearest) == (*name == place)),
            "{moves}"
        );
    }
}

#[test]
fn a_free_hero_goes_into_play_wherever_the_ability_sends_it() {
    let position = with_all("Moonwurm").bases("Blob Wheel").market(WITH_A_HERO, "20 Ram");
    let game = position.play("play Moonwurm, ally Moonwurm, take Ram Pilot");
    assert_eq!((game.heroes().as_str(), game.hand(1).as_str()), ("Ram Pilot", "Viper"));
}

#[test]
fn a_card_acquired_to_the_hand_can_be_played_and_everyone_knows_it() {
    let position = with_all("3 Scout").bases("Factory World");
    let mut game = position.play("use Factory World, buy Cutter to hand");
    for seed in 0..20 {
        let world = game.game.sample(&game.view(2), &mut Rng::new(seed));
        assert!(
            game.game.view(&world, seat(1)).hand().any(|it| game.game.cards().name(it) == "Cutter")
        );
    }
    assert_eq!(game.play("play Cutter").gains(), (3, 4, 4));
    assert!(game.state.ledger.shown.is_empty());
}

#[test]
fn a_right_is_kept_past_other_cards_and_lapses_with_the_turn() {
    let mut game = with_all("2 Long Hauler").play("play all, scrap Long Hauler, scrap Long Hauler");
    assert!(!game.allows("buy Cutter to"));
    game.play("buy Cutter, buy Blob Wheel to top");
    assert_eq!(
        (game.top_of_deck()[0], game.state.ledger.rights.iter().sum()),
        ("Blob Wheel", 1_u8)
    );
    assert_eq!(game.play("end turn, end turn").state.ledger.rights, [0; 16]);
}

#[test]
fn a_card_has_one_destination_and_the_other_rights_remain() {
    let position = with_all("Freighter, 2 Trade Pod").bases("Factory World, Federation Shipyard");
    let mut game = position.play("play all, use Factory World, ally Federation Shipyard");
    assert_eq!(game.moves("buy Cutter"), ["buy Cutter", "buy Cutter to top", "buy Cutter to hand"]);
    game.play("buy Cutter to top, buy Trade Pod to hand");
    assert_eq!(game.moves("buy Blob Wheel"), ["buy Blob Wheel", "buy Blob Wheel to top"]);
    assert!(!game.play("buy Blob Wheel to top").allows("buy Ram to"));
}

#[test]
fn of_two_rights_to_one_place_the_narrower_is_spent() {
    for (rights, first, second) in [
        ("next Ship or Base top; next_ship_top 1", "Cutter", "Blob Wheel"),
        ("next Ship or Base top; next Base top", "Blob Wheel", "Cutter"),
        ("next_ship_top 1; next Cutter top", "Cutter", "Trade Pod"),
    ] {
        let position = with_all("Scout").set(&format!("cards.Scout.primary=trade 9; {rights}"));
        let mut game = position.play(&format!("play Scout, buy {first} to top"));
        game.play(&format!("buy {second} to top"));
        assert_eq!(game.top_of_deck()[..2], [second, first], "{rights}");
        assert!(!game.allows("buy Explorer to"));
    }
}

#[test]
fn rights_of_which_neither_holds_the_other_get_a_notice_and_no_printed_ones_do() {
    assert_eq!(with_all("Scout").start().game.cards().rival_rights(), None);
    let game = with_all("Scout").set("cards.Scout.primary=next Blob top").start();
    let named = "a card that fits both `next Ship top` and `next Blob top` spends";
    assert!(game.game.warnings().iter().any(|it| it.starts_with(named)));
}

#[test]
fn only_a_free_card_for_the_discard_pile_may_use_a_right() {
    let position = with_all("Gateship, Burrower").bases("Factory World");
    let mut game = position.play("use Factory World, play Gateship");
    assert_eq!(game.moves("take Cutter"), ["take Cutter"]);
    game.play("take Flagship, play Burrower, scrap Burrower");
    assert_eq!(game.moves("take Cutter"), ["take Cutter", "take Cutter to hand"]);
    assert_eq!(game.play("take Cutter to hand").hand(1), "Cutter");
    assert!(!game.allows("buy Explorer to"));
}

#[test]
fn a_card_may_go_to_the_hand_once_one_of_its_faction_has_been_played() {
    for (card, ally) in [
        ("Plasma Vent", "Ram"),
        ("Colony Seed Ship", "Trading Post"),
        ("Warning Beacon", "Battle Station"),
        ("Emperor's Dreadnaught", "Space Station"),
    ] {
        let position = with_all(ally).market(card, "").set("position.trade=9");
        let position = position.bases("Mech World, The Hive, Barter World, War World");
        let mut game = position.key("heroes", "Ram Pilot").play("scrap Ram Pilot");
        assert_eq!(game.moves(&format!("buy {card}")).len(), 1, "{card}");
        game.play(&format!("play {ally}, scrap {ally}, buy {card} to hand"));
        assert_eq!(game.hand(1), card);
    }
}

#[test]
fn going_to_the_hand_by_itself_uses_no_right() {
    let position =
        with_all("Battle Station").bases("Factory World").market("Warning Beacon", "Trade Bot");
    let game = position.play("use Factory World, play Battle Station, buy Warning Beacon to hand");
    assert!(game.allows("buy Trade Bot to hand"));
}

#[test]
fn a_base_put_straight_into_play_works_and_protects_but_was_not_played() {
    let position = with_all("Construction Hauler").bases("Starmarket").set("position.trade=9");
    let mut game = position.play("play Construction Hauler, ally Construction Hauler");
    assert!(!game.allows("buy Cutter to"));
    assert_eq!(game.play("buy Junkyard to play").moves("use"), ["use Junkyard"]);
    assert!(game.view(2).is_shielded(seat(1)));
}

#[test]
fn a_hero_goes_straight_into_play_and_stays_until_it_is_scrapped() {
    let position = with_all("Scout").market(WITH_A_HERO, "20 Ram").seat(2).hand("Ram");
    let mut game = position.play("play Scout, buy Ram Pilot");
    assert_eq!((game.heroes().as_str(), game.view(1).played().count()), ("Ram Pilot", 1));
    assert_eq!(game.play("end turn, play Ram").moves("attack"), ["attack seat 1"]);
    assert_eq!(game.play("end turn, scrap Ram Pilot").combat(), 2);
    assert_eq!((game.heroes().as_str(), game.scrapped().as_str()), ("", "Ram Pilot"));
}

#[test]
fn a_heros_primary_happens_once_after_the_row_is_refilled() {
    let position = with_all("").market("Screecher", "Flagship").set("position.trade=3");
    let mut game = position.play("buy Screecher");
    assert_eq!((game.combat(), game.moves("scrap")), (2, vec!["scrap Flagship from row".into()]));
    assert!(game.play("pass").allows("scrap Screecher"));
    assert_eq!((game.play("end turn, end turn").combat(), game.allows("use")), (0, false));
}

#[test]
fn nobody_owns_more_than_256_cards() {
    let position = with_all("").deck("").discards("255 Scout").set("position.piles.Explorer=0");
    let mut game = position.set("position.trade=9").play("buy Cutter");
    assert!(!game.allows("buy"));
    assert_eq!(game.play("end turn").view(1).possessions(seat(1)).deck_size(), 256);
}
