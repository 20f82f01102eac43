use super::super::cards::effect::KEYWORDS;
use super::super::{StarRealms, State};
use crate::conformance::Suite;
use crate::deckbuilding::CardCounts;
use crate::{Rng, Seat, Setup};

pub(super) fn invariants(game: &StarRealms, state: &State) {
    let (cards, wares) = (game.cards(), &game.settings.wares);
    let in_play = || state.fleet.slots().map(|slot| slot.piece.card);
    let mut dealt: CardCounts = wares.deck.iter().copied().chain(wares.piles.iter()).collect();
    let mut found: CardCounts = state.stock.cards().chain(state.scrapped.iter()).collect();
    for (seat, start) in Seat::all(game.settings.players()).zip(&game.settings.seats) {
        let player = &state.players[seat];

        player.cards.check_totals(player.bases.iter());
        player.cards.owned.iter().for_each(|card| found.add(card));
        start.starters.owned.iter().for_each(|card| dealt.add(card));
        assert_eq!(player.authority > 0, state.still_in.contains(seat));
    }
    assert_eq!(found, dealt);
    assert_eq!(state.fleet.summary, state.fleet.recount(cards));
    let (ships, own) = (state.fleet.ships(cards), &state.active().cards);
    let drawn: CardCounts = state.hand.iter().chain(ships.iter()).collect();
    assert_eq!((drawn, ships.total()), (own.deck.hand().collect(), own.played));
    if state.outcome.is_none() {
        let bases: CardCounts = in_play().filter(|&card| !cards.ships.contains(card)).collect();
        assert_eq!(bases, state.active().bases);
    }
}

fn suite(setup: Setup, games: u64) -> Suite<StarRealms> {
    Suite::strict(setup, games).invariants(invariants)
}

#[test]
fn the_core_set_conforms() {
    suite(Setup::default().set("max_turns=250"), 4).check_rules();
}

#[test]
fn decks_of_dear_cards_conform() {
    // Random play seldom affords these, and then seldom plays two together.
    let settings = [
        "seat.1.deck=2 Stealth Needle, Brain World, Machine Base, Mech World, Blob Carrier, \
         Blob Destroyer, Blob World, Explorer, Ram, Patrol Mech",
        "deck=Freighter, Central Office, Port of Call, Recycling Station, Fleet HQ, Battlecruiser, \
         Royal Redoubt, Embassy Yacht, 2 Imperial Fighter, Stealth Needle",
        "hand_size=8",
        "authority=30",
        "max_turns=60",
    ];
    suite(settings.into_iter().fold(Setup::default(), Setup::set), 10).check_rules();
}

/// Three effects of any keyword that may stand anywhere, with a `|` between two of them or none.
fn random_ability(rng: &mut Rng, may_choose: bool) -> String {
    let anywhere = |usage: &&str| !["copy_ship", "ally_all", "ship_combat N"].contains(usage);
    let usages: Vec<&str> = KEYWORDS.iter().map(|keyword| keyword.usage).filter(anywhere).collect();
    let [first, second, third] = ["1", "2", "3"]
        .map(|amount| usages[rng.below(usages.len())].replace("KIND", "Ship").replace('N', amount));
    format!("{first}; {second} {} {third}", if may_choose { '|' } else { ';' })
}

#[test]
fn random_custom_cards_conform() {
    for seed in 0..6 {
        let mut rng = Rng::new(seed);
        let deck =
            "deck=Ram, Cutter, Space Station, Blob Wheel, Stealth Needle, Explorer, Fleet HQ";
        let mut setup = Setup::default().set(deck).set("max_turns=24").set("authority=25");
        setup = setup.set(&format!("row_size={}", 1 + rng.below(16)));
        for card in ["Ram", "Cutter", "Space Station", "Blob Wheel"] {
            let with_choice = rng.below(4);
            for (place, key) in ["primary", "ally", "scrap"].into_iter().enumerate() {
                let ability = random_ability(&mut rng, place == with_choice);
                setup = setup.set(&format!("cards.{card}.{key}={ability}"));
            }
        }
        suite(setup, 1).check_rules();
    }
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let setup = Setup::default().set("authority=12");
    snapbox::assert_data_eq!(suite(setup, 0).transcript(2, 3), snapbox::file!["golden.txt"].raw());
}
