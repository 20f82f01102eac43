//! Sets in any mix, cards of one's own beside them, and a game of nothing else.

use super::super::cards::CardsExt;
use super::super::{Cards, StarRealms, Timing};
use super::scenario::holding;
use crate::deckbuilding::scenario::{Play, refusal};
use crate::{Asking, Game, Rules, Setup};

fn rules(settings: &[&str]) -> Rules<StarRealms> {
    settings.iter().fold(Setup::default(), |setup, it| setup.set(it)).rules().unwrap()
}

fn names(cards: &Cards) -> Vec<&str> {
    cards.catalogue.names(cards.catalogue.every().iter())
}

/// A game of so many ships of eight factions, three copies of each, and nothing printed.
pub(super) fn invented(ships: usize) -> Setup {
    let mut text =
        "sets = 'none'\nfactions = 'A, B, C, D, E, F, G, H'\ndeck = '8 Coin'\npiles = []\n\
        cards.Coin = { type = 'Ship', cost = 0, primary = 'trade 1; combat 1' }\n"
            .to_owned();
    for number in 1..=ships {
        let (faction, cost) = (char::from(b'A' + number as u8 % 8), 1 + number % 5);
        text += &format!(
            "cards.N{number} = {{ type = 'Ship', faction = '{faction}', cost = {cost}, copies = 3, "
        );
        text += &format!("primary = 'combat {cost}; scrap_own 1', ally = 'draw 1' }}\n");
    }
    Setup::default().rules_file("invented.toml", &text)
}

#[test]
fn a_game_has_only_the_cards_of_its_sets_and_of_its_lists() {
    let size = |settings: &[&str]| names(rules(settings).settings().cards()).len();
    assert_eq!([size(&[]), size(&["sets=Colony Wars"]), size(&["sets=all"])], [49, 46, 223]);
    assert_eq!(size(&["sets=core,colony-wars,frontiers"]), 137);
    let listed = rules(&["deck=8 Scout, 2 emperors dreadnaught"]);
    assert_eq!(
        (names(listed.settings().cards()).len(), listed.settings().wares.deck.len()),
        (50, 80)
    );
}

#[test]
fn the_core_set_runs_none_of_the_expansions_rules() {
    assert!(rules(&[]).settings().cards().is_plain());
    assert!(!rules(&["sets=colony-wars"]).settings().cards().is_plain());
    assert!(size_of::<super::super::State>() < 11_000, "{}", size_of::<super::super::State>());
}

#[test]
fn a_users_card_under_a_name_that_is_now_printed_stays_theirs() {
    for sets in ["sets=core", "sets=all"] {
        let own = rules(&[
            sets,
            "cards.Predator={type='Base',cost=1,defense=2,copies=4}",
            "cards.Ram.name=Falcon",
        ]);
        let (cards, deck) = (own.settings().cards(), &own.settings().wares.deck);
        let card = cards.named("Predator").unwrap();
        assert_eq!(cards.describe(card), "Base, costs 1, defense 2");
        assert_eq!(deck.iter().filter(|&&it| it == card).count(), 4);
        assert_eq!(cards.text(cards.named("Falcon").unwrap(), Timing::Primary), "combat 5");
    }
    let mut game = holding("Hero, Ram")
        .set("cards.Hero={type='Ship',cost=1,primary='draw_per_played Hero'}")
        .start();
    assert_eq!(game.play("play Hero").hand(1), "Viper, Ram");
}

#[test]
fn a_card_of_an_expansion_can_be_changed_and_there_is_a_warning_without_its_set() {
    let changed = rules(&["sets=colony-wars", "cards.Predator.cost=7"]);
    let cards = changed.settings().cards();
    assert_eq!(
        cards.describe(cards.named("Predator").unwrap()),
        "Blob Ship, costs 7: combat 4. Ally: draw 1"
    );
    assert_eq!(changed.settings().warnings(), [""; 0]);
    let warnings = rules(&["cards.Predator.cost=7"]).settings().warnings();
    assert!(warnings[0].contains("Predator (colony-wars), which this game lacks"), "{warnings:?}");
    let copy =
        Setup::default().rules_file("copy.toml", StarRealms::DEFAULT_RULES).set("sets=frontiers");
    let copy = copy.rules::<StarRealms>().unwrap();
    assert_eq!((copy.settings().wares.deck.len(), copy.settings().warnings().len()), (80, 0));
}

#[test]
fn a_game_of_ones_own_has_none_of_the_printed_cards_and_may_take_their_names() {
    let setup = invented(199).set("cards.Ram={type='Ship',cost=1,copies=1}");
    let game = Play::<StarRealms>::dealt(&setup, Asking::Everything, 0);
    let cards = game.game.cards();
    assert_eq!((names(cards).len(), names(cards)[0], cards.factions().len()), (201, "Coin", 8));
    assert_eq!(cards.describe(cards.named("Ram").unwrap()), "Ship, costs 1");
    assert_eq!(cards.faction(cards.named("N199").unwrap()), Some("H"));
    assert_eq!(
        (game.view(1).market().deck_size(), game.game.warnings().len()),
        (3 * 199 + 1 - 5, 0)
    );
}

#[test]
fn a_faction_of_ones_own_works_beside_the_printed_ones() {
    let card = "cards.Skiff={type='Ship',faction='Tide',cost=1,primary='trade 1',ally='combat 3'}";
    let mut game =
        holding("2 Skiff, Ram").set("factions=Tide").set(card).play("play Skiff, play Ram");
    assert_eq!((game.combat(), game.play("play Skiff").combat()), (5, 11));
}

#[test]
fn past_256_cards_is_refused() {
    assert!(invented(255).rules::<StarRealms>().is_ok());
    let message = invented(256).rules::<StarRealms>().err().unwrap().to_string();
    assert!(
        message.contains("more than 256 cards") && message.contains("invented.toml:261"),
        "{message}"
    );
}

#[test]
fn what_the_expansions_rules_cannot_do_is_refused_by_name() {
    for (settings, cause) in [
        ("sets=frontier", "did you mean `frontiers`?"),
        ("sets=high-alert-tech", "does not have the set high-alert-tech"),
        ("sets=", "`sets` is empty"),
        ("sets=gambit", "`trade_deck` is empty"),
        ("sets=crisis-events", "only events"),
        ("sets=all & gambits=7", "to be dealt 14 gambits, and the game has 12"),
        ("deck=Ram Pilot", "has the type Hero"),
        ("trade_deck=Bold Raid", "has the type Gambit"),
        ("trade_deck=Ram, 25 Comet", "more than 24 events"),
        ("trade_deck=1025 Ram", "at most 1024"),
        ("position.row=Predator", "add `colony-wars` to `sets`"),
        ("cards.Predatr.cost=1", "did you mean `Predator`?"),
        ("cards.Ram.faction=Tide", "under `factions`"),
        ("cards.Ram.faction=Blob,Cult,Empire", "two factions at most"),
        ("factions=Ram", "is taken"),
        ("factions=Ship", "cannot be called"),
        ("factions=A,B,C,D,E", "at most 8 factions"),
        ("cards.Ram.ally={Cult='draw 1'}", "faction of this card"),
        ("cards.Ram.primary=everyone draw 1", "only an event"),
        ("cards.Ram.primary=combat cost", "only after `each`"),
        ("cards.Ram.primary=discard 1 each scrap_own 1", "cannot pick cards itself"),
        ("cards.Ram.primary=once played(Base) >= 1: draw 1", "`once` must hold"),
        ("cards.Ram.primary=if scraped >= 1: draw 1", "did you mean `scrapped`?"),
        ("cards.Ram.primary=if scrapped > 1: draw 1", "expected `>=`"),
        ("cards.Ram.primary=per scrapped: scrap_own 1", "expected only"),
        ("cards.Ram.primary=(draw 1", "expected `)`"),
        ("cards.Ram.primary=next Ship play", "only a base"),
        ("cards.Ram.primary=gain_ally Ship", "expected a faction"),
        ("cards.Ram.primary=choose_faction", "without a faction"),
        ("cards.Ram.primary=shield 1", "only a base or a gambit"),
        ("cards.Ram.primary=return_self", "only in the scrap ability"),
        ("cards.Ram.primary=copy_base", "of a base"),
        ("cards.Task={type='Mission',primary='draw 1'}", "its goal and its reward"),
        ("cards.Storm={type='Event',cost=2}", "an event has no cost"),
    ] {
        let message = refusal::<StarRealms>(&Vec::from_iter(settings.split(" & ")));
        assert!(message.contains(cause), "{settings}: {message}");
    }
}
