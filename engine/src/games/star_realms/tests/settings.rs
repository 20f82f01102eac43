//! What users can set, and what is refused.

use super::super::StarRealms;
use super::super::cards::ability::CEILING;
use super::scenario::holding;
use crate::deckbuilding::scenario::{Play, refusal};
use crate::{Asking, Game, Setup};

fn dealt(settings: &[&str], asking: Asking) -> Play<StarRealms> {
    Play::dealt(&settings.iter().fold(Setup::default(), |setup, s| setup.set(s)), asking, 0)
}

#[test]
fn each_seat_has_its_authority_its_deck_and_its_hands() {
    let settings =
        ["seat.2.authority=55", "seat.1.deck=9 Ram", "seat.1.first_hand=2", "seat.1.hand_size=6"];
    let mut game = dealt(&settings, Asking::Everything);
    assert_eq!((game.points(1), game.points(2), game.view(2).hand().count()), (50, 55, 5));
    assert_eq!(game.hand(1), "2 Ram");
    assert_eq!(game.play("end turn").hand(1), "6 Ram");
}

#[test]
fn a_custom_card_plays_like_a_printed_one() {
    let card =
        "cards.Ark={type='Ship',faction='blob',cost=3,primary='draw 2 ;Trade  1; | authority 300'}";
    assert!(refusal::<StarRealms>(&[card]).contains("from 1 to 100"));
    let mut game = holding("Ark, Ram").set(&card.replace("300", "9")).play("play Ram, play Ark");
    assert_eq!(game.moves("choose"), ["choose draw 2; Trade 1", "choose authority 9"]);
    game.play("choose draw 2; trade 1");
    assert_eq!((game.gains(), game.hand(1).as_str()), ((1, 7, 0), "2 Viper"));
}

#[test]
fn a_printed_ability_can_be_taken_away() {
    assert!(!holding("Ram").set("cards.Ram.scrap=").play("play Ram").allows("scrap"));
}

#[test]
fn settings_that_cannot_make_a_game_are_refused_by_name() {
    for (setting, cause) in [
        ("deck=", "`deck` is empty"),
        ("trade_deck=", "`trade_deck` is empty"),
        ("authority=0", "authority=0"),
        ("hand_size=0", "hand_size=0"),
        ("seat.1.first_hand=0", "first_hand=0"),
        ("piles=247 Explorer", "could own 257 cards"),
        ("deck=130 Explorer", "could own 270 cards"),
        ("piles=3 Ram", "Ram is both in a pile and in the trade deck"),
        ("cards.Rm.cost=1", "did you mean `Ram`?"),
        ("cards.Ram.type=Base", "a base needs `defense`"),
        ("cards.Ram.defense=2", "a ship has no defense"),
        ("cards.Ram.faction=Blub", "did you mean `Blob`?"),
        ("cards.Ram.primary=trade 1; combt 2", "did you mean `combat`?"),
        ("cards.Ram.primary=trade 1 |", "1 to 8 effects"),
        ("cards.Ram.primary=trade 1 | combat 1 | draw 1 | draw 2", "two different things"),
        ("cards.Ram.primary=trade 1 | trade 1", "two different things"),
        ("cards.Patrol Mech.ally=trade 1 | combat 1", "only one ability"),
        ("cards.Scout.ally=draw 1", "has no allies"),
        ("cards.Ram.primary=copy_ship", "does nothing else"),
        ("cards.Junkyard.primary=copy_ship", "of a ship"),
        ("cards.Ram.ally=ally_all", "only in a primary ability"),
    ] {
        let message = refusal::<StarRealms>(&[setting]);
        assert!(message.contains(cause), "{setting}: {message}");
    }
}

#[test]
fn without_combat_there_is_a_warning_and_the_game_is_unfinished() {
    assert_eq!(dealt(&[], Asking::RealChoices).game.warnings(), [""; 0]);
    let settings = ["deck=Scout", "trade_deck=9 Freighter", "piles="];
    let game = dealt(&settings, Asking::Everything);
    assert!(game.game.warnings()[0].starts_with("no card gives combat"));
    let mut game = dealt(&settings, Asking::RealChoices);
    while game.outcome().is_none() {
        game.play("play Scout");
    }
    assert_eq!((game.outcome(), game.turns()), (Some(("unfinished", vec![1, 2])), 1000));
}

#[test]
fn an_ability_can_count_any_kind_of_card() {
    let position = holding("3 Scout, Ram").set("cards.Ram.primary=draw_per_played Starter");
    assert_eq!(position.play("play Scout, play Scout, play Ram").hand(1), "Scout, 2 Viper");
}

#[test]
fn a_loop_of_custom_cards_overflows_nothing() {
    let gains = "authority 100; authority 100; combat 100; combat 100; opponent_discard 100";
    let primary = format!("cards.Explorer.primary={gains}; trade 100; next_ship_top 1");
    let mut game = holding("Explorer").set(&primary).set("cards.Explorer.scrap=draw 1").start();
    let pool = &mut game.state.turn.pool;
    (pool.authority, pool.combat, pool.discards) = (CEILING - 1, CEILING - 1, CEILING - 1);
    for _ in 0..3 {
        game.play("play Explorer, buy Explorer to top, scrap Explorer");
        assert_eq!(game.combat(), CEILING);
    }
    assert_eq!(game.play("end turn").points(1), CEILING as i32);
}
