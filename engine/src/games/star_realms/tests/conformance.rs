use super::super::cards::{Type, glossary};
use super::super::{StarRealms, State};
use super::own_game::invented;
use crate::conformance::Suite;
use crate::deckbuilding::{Census, WideCounts};
use crate::{Game, Rng, Seat, Setup};

pub(super) fn invariants(game: &StarRealms, state: &State) {
    let (cards, wares) = (game.cards(), &game.settings.wares);
    let mut dealt: Census = wares.deck.iter().copied().chain(wares.piles.iter()).collect();
    let is_secret = |&card: &_| cards.is_a(card, Type::Gambit) || cards.is_a(card, Type::Mission);
    let (mut secrets, scrapped): (Vec<_>, Vec<_>) = state.scrapped.iter().partition(is_secret);
    let mut found: Census = state.stock.cards().chain(scrapped).collect();
    for (seat, start) in Seat::all(game.settings.players()).zip(&game.settings.seats) {
        let player = &state.players[seat];
        let returning = state.ledger.returning.iter().filter(|_| seat == state.turn.seat);
        player
            .cards
            .check_totals(player.fixtures.iter().filter(|it| !is_secret(it)).chain(returning));
        player.cards.owned.iter().for_each(|card| found.add(card));
        start.starters.owned.iter().for_each(|card| dealt.add(card));
        let held = player.secrets.iter().chain(&player.missions_done).copied();
        secrets.extend(held.chain(player.fixtures.iter().filter(is_secret)));
        assert_eq!(player.outposts, player.fixtures.among(cards.outposts));
        assert_eq!(game.view(state, seat).authority(seat) > 0, state.still_in.contains(seat));
    }
    assert_eq!(found, dealt);
    let (all, secrets) =
        ([&cards.gambits[..], &cards.missions].concat(), Census::from_iter(secrets));
    assert!(
        secrets
            .iter()
            .all(|card| secrets.of(card) as usize <= all.iter().filter(|&&it| it == card).count())
    );
    assert_eq!(state.fleet.summary, state.fleet.recount(cards));

    let (ships, own) = (Vec::from_iter(state.fleet.ships(cards)), &state.active().cards);
    let drawn: WideCounts = state.hand.iter().chain(ships.iter().copied()).collect();
    assert_eq!((drawn, ships.len() as u32), (own.deck.hand().collect(), own.played));
    let known = Census::from_iter(state.ledger.shown.iter().chain(&state.ledger.look).copied());
    assert!(known.iter().all(|card| known.of(card) <= state.hand.of(card)));
    if state.outcome.is_none() && !state.turn.is_opening {
        let in_play = state.fleet.slots().map(|slot| slot.piece.card);
        let fixtures: WideCounts = in_play.filter(|&card| !cards.ships.contains(card)).collect();
        assert_eq!(fixtures, state.active().fixtures);
        assert!(state.active().due.is_empty());
    }
    if state.frames.is_empty() {
        let market = state.stock.in_public();
        assert!(
            state.turn.gaps == 0
                && (market.row().len() == wares.row_size || market.deck_size() == 0)
        );
        assert!(market.row().all(|card| !cards.events.contains(card)));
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

const SETS: [&str; 13] = [
    "core",
    "colony-wars",
    "frontiers",
    "crisis-bases",
    "crisis-fleets",
    "crisis-heroes",
    "crisis-events",
    "united-assault",
    "united-command",
    "united-heroes",
    "united-missions",
    "gambit",
    "promo-1",
];

/// With `WINRATE_SOAK=N`, this plays 120 N games.
#[test]
fn random_mixes_of_sets_conform() {
    let mixes = if std::env::var("WINRATE_SOAK").is_ok() { 40 } else { 4 };
    for seed in 0..mixes {
        let mut rng = Rng::new(seed);
        let (first, odds) = (SETS[rng.below(3)], 2 + rng.below(3));
        let sets = SETS.into_iter().filter(|&set| set == first || rng.below(odds) == 0);
        let setup = Setup::default().set(&format!("sets={}", Vec::from_iter(sets).join(",")));
        // Random play wastes most of its trade, so a richer deck reaches the dear cards.
        let setup =
            setup.set("cards.Scout.primary=trade 3").set("authority=25").set("max_turns=48");
        suite(setup, 1).check_rules();
    }
}

/// Every kind of question comes up in these.
pub(super) fn intricate() -> [Setup; 2] {
    let decks = [
        "deck=Stealth Tower, Mobile Market, Mega Mech, Merc Cruiser, Stealth Needle, Factory World, \
         Construction Hauler, Parasite, Supply Depot, Blob Bot, Hive Queen, Starmarket, Repair Mech",
        "deck=Unity Station, Pulverizer, Ravager, Frontier Hawk, The Incinerator, Death World, Moonwurm, \
         Command Center, Reclamation Station, Megahauler, Coalition Freighter, Trade Bot, 2 Freighter",
    ];
    let row = "trade_deck=9 Cutter, 6 Warning Beacon, 3 Hive Lord, 3 CEO Shaner, 3 Commander Klik, 3 Warp Jump, \
        2 Comet, 2 Black Hole, 2 Bombardment, 2 Quasar, Supernova, Trade Mission, 6 Space Station";
    let settings =
        ["sets=gambit,united-missions", row, "hand_size=7", "authority=40", "max_turns=30"];
    decks.map(|deck| settings.into_iter().chain([deck]).fold(Setup::default(), Setup::set))
}

#[test]
fn the_intricate_cards_conform_and_keep_their_secrets() {
    for setup in intricate() {
        let suite = suite(setup, 3).terse(&["end_turn"]);
        suite.check_rules();
        suite.check_secrecy();
    }
}

#[test]
fn a_game_of_two_hundred_cards_conforms() {
    suite(invented(200).set("max_turns=40"), 1).check_rules();
}

/// Three effects of any keyword that may stand anywhere, with a `|` between two of them or none.
fn random_ability(rng: &mut Rng, may_choose: bool) -> String {
    let elsewhere = ["copy_", "choose_faction", "may", "once", "everyone", "others"];
    let usages = glossary()[1..4]
        .iter()
        .flat_map(|(_, rows)| rows.clone())
        .map(|row| row.0)
        .collect::<Vec<_>>();
    let usages = Vec::from_iter(
        usages.into_iter().filter(|it| !elsewhere.iter().any(|no| it.starts_with(no))),
    );
    let [first, second, third] = ["1", "2", "3"].map(|amount| {
        let words = [
            (" [of KIND]", ""),
            (" [together]", " together"),
            ("[each E]", "each combat cost"),
            ("KIND", "Ship"),
            ("COUNT", "scrapped"),
            ("FACTION", "Blob"),
            ("MAX", "4"),
            ("TO", "hand"),
            (" E", " draw 1"),
            ("M", "1"),
            ("N", amount),
        ];
        let usage = usages[rng.below(usages.len())].to_owned();
        words.into_iter().fold(usage, |text, (word, value)| text.replace(word, value))
    });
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
