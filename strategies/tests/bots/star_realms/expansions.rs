//! Strategies in games with expansions, and with cards of one's own.

use winrate_engine::Asking::RealChoices;
use winrate_engine::star_realms::StarRealms;
use winrate_strategies::{built_in, default_bots};

use super::strategies::{check, opening};
use crate::decks::{moves_of, rules, starting};
use crate::support::Contest;

const TIDEWATER: &str = include_str!("../../../../examples/star-realms/tidewater.toml");

/// Custom cards that no deck holds. They come before the expansions' in the table.
fn padding(cards: usize) -> String {
    let each = (0..cards).map(|number| format!("Spare{number}={{type='Ship',cost=1}}"));
    format!("cards={{{}}}", Vec::from_iter(each).join(","))
}

#[test]
fn a_strategy_plays_the_same_game_when_its_cards_are_past_the_first_64() {
    for sets in [
        "core",
        "colony-wars,crisis-heroes,crisis-events",
        "crisis-bases,united-assault,promo-1,gambit",
    ] {
        let (sets, padding) = (format!("sets={sets}"), padding(50));
        let [narrow, wide] =
            [&[&*sets][..], &[&sets, &padding]].map(|it| rules::<StarRealms>(3, it));
        assert!(!narrow.settings().cards().is_wide() && wide.settings().cards().is_wide());
        for name in ["tiered", "blob", "use-everything", "scrap-starters"] {
            let bots = [&narrow, &wide].map(|rules| (rules, built_in(rules, name).unwrap()));
            for deal in 0..3 {
                let [one, other] =
                    bots.each_ref().map(|(rules, bot)| moves_of(rules, bot, RealChoices, deal));
                assert_eq!(one, other, "{name} with {sets}");
            }
        }
    }
}

#[test]
fn each_question_of_an_expansion_has_its_default_and_can_be_set() {
    let event = |name| format!("trade_deck=Cutter, {name} & row_size=1");
    for (settings, list, start, expected) in [
        ("deck=Factory World", "to_hand = []", "buy", ["buy Ram to hand", "buy Ram"]),
        (
            "deck=Unity Station, Scout, Ram",
            "must_scrap_own = ['Ram']",
            "scrap",
            ["scrap Scout from hand", "scrap Ram from hand"],
        ),
        (
            "deck=Pulverizer & trade_deck=Ram, Cutter",
            "must_scrap_row = ['Cutter']",
            "scrap",
            ["scrap Ram from row", "scrap Cutter from row"],
        ),
        (
            "deck=Mega Mech, The Hive",
            "return_base = []",
            "return",
            ["return The Hive of seat 1", ""],
        ),
        (
            "deck=Stealth Tower, The Hive, Blob Wheel",
            "copy_base = ['Blob Wheel']",
            "copy",
            ["copy The Hive", "copy Blob Wheel"],
        ),
        ("deck=Merc Cruiser, Corvette", "faction = ['Cult']", "join", ["join Empire", "join Cult"]),
        (
            &format!("deck=2 Scout, Blob Wheel & {}", event("Bombardment")),
            "give_up_base = []",
            "give",
            ["give up Blob Wheel", ""],
        ),
        (
            "deck=4 Scout & trade_deck=Trade Pod, Warp Jump & row_size=1 & first_hand=2",
            "put_back = ['Trade Pod']",
            "put",
            ["put back Scout", "put back Trade Pod"],
        ),
        (
            "deck=Cutter, Battle Bot, Scout",
            "scrap_own = []",
            "scrap",
            ["scrap Scout from hand", ""],
        ),
    ] {
        for padding in [padding(0), padding(20)] {
            let settings = Vec::from_iter(settings.split(" & ").chain([&*padding]));
            check(2, &settings, list, start, expected);
        }
    }
}

#[test]
fn the_picks_among_discarded_and_shown_cards_can_be_set() {
    let recall = [
        "deck=Ram, Cutter, Scout",
        "cards.Scout.primary=must_discard 2; recall any any top",
        "cards.Scout.cost=1",
    ];
    let lists =
        ["", "recall = ['Cutter']"].map(|list| format!("[rules]\nplay = ['Scout']\n{list}"));
    let found = lists.map(|file| starting("recall", &opening(2, &recall, &file))[0].to_owned());
    assert_eq!(found, ["recall Ram", "recall Cutter"]);
    let keep = ["deck=Ram, Cutter, Scout", "cards.Scout.primary=must_discard 2; split_three"];
    let lists = ["", "keep = ['Cutter']"].map(|list| format!("[rules]\nplay = ['Scout']\n{list}"));
    let found = lists.map(|file| starting("keep", &opening(2, &keep, &file))[0].to_owned());
    assert_eq!(found, ["keep Ram", "keep Cutter"]);
}

#[test]
fn a_gambit_is_revealed_and_scrapped_unless_a_list_says_otherwise() {
    let settings = ["gambits=1", "cards.Ambush={type='Gambit',copies=2,scrap='combat 3'}"];
    check(2, &settings, "reveal = []", "reveal", ["reveal Ambush", ""]);
    check(2, &settings, "scrap = []", "scrap", ["scrap Ambush", ""]);
}

#[test]
fn a_choice_can_have_a_third_side() {
    let settings = ["deck=Ram", "cards.Ram.primary=trade 1 | combat 2 | authority 3"];
    for list in ["or = ['third']", "or = ['authority']"] {
        check(2, &settings, list, "choose", ["choose trade 1", "choose authority 3"]);
    }
}

#[test]
fn a_decision_may_have_more_options_than_one_list_holds() {
    let each = (0..150)
        .map(|number| format!("N{number}={{type='Ship',cost={}}}", u8::from(number == 140)));
    let cards = format!("cards={{{}}}", Vec::from_iter(each).join(","));
    let piles =
        format!("piles={}", Vec::from_iter((0..150).map(|number| format!("N{number}"))).join(","));
    let settings = [&*cards, &piles, "deck=Scout"];
    check(
        2,
        &settings,
        "buy = ['N30 if turn == 1 and owned(any) == 1']",
        "buy",
        ["buy N140", "buy N30"],
    );
}

#[test]
fn each_word_has_its_value_for_a_card_past_the_first_64() {
    let settings = [
        "sets=all",
        "gambits=0",
        "missions=0",
        "deck=3 Scout, Stinger, The Oracle",
        "seat.2.deck=2 Lancer",
    ];
    let settings = [&settings[..], &["trade_deck=20 Crusher"]].concat();
    for condition in [
        "owned(Stinger) == 1 and owned(Ship) == 4 and opponent_owned(Empire) == 2",
        "in_hand(any) + hand_size == 0 and in_play(Cult) == 1 and played(Stinger) == 1",
        "supply(Crusher) == 5 and card.supply == 5 and card.owned + card.in_hand == 0",
        "card.cost == 3 and card.combat == 6 and card.allies == 1 and is(Blob) and not is(Base)",
        "card.is_new and not card.is_one_off and not card.counts and card.worth > 4 * starter_worth",
    ] {
        let file =
            format!("rules.scrap_own = []\nrules.buy = ['Crusher if turn == 1 and {condition}']");
        assert_eq!(starting("buy", &opening(2, &settings, &file)), ["buy Crusher"], "{condition}");
    }
}

#[test]
fn tiered_ranks_a_card_that_it_does_not_know_by_what_it_does() {
    let first_buy = |card: &str| {
        let card = format!("cards.Novel={{type='Ship',{card}}}");
        let settings = ["deck=6 Scout", "trade_deck=Novel, Flagship", "piles=", &card];
        starting("buy", &opening(2, &settings, "extends = 'tiered'")).join(", ")
    };
    assert!(first_buy("cost=2,primary='trade 3; draw 3; authority 10'").starts_with("buy Novel"));
    assert!(first_buy("cost=6,primary='combat 2'").starts_with("buy Flagship"));
    assert_eq!(first_buy("cost=6"), "buy Flagship");
}

#[test]
fn scrap_starters_scraps_whatever_the_starting_cards_are() {
    let settings = ["deck=Trade Bot, 3 Cutter", "trade_deck=Missile Bot, Flagship"];
    let moves = opening(2, &settings, "extends = 'scrap-starters'");
    assert_eq!(starting("scrap", &moves)[0], "scrap Cutter from hand");
    let settings = ["deck=3 Cutter", "trade_deck=Missile Bot, Flagship"];
    assert_eq!(
        starting("buy", &opening(2, &settings, "extends = 'scrap-starters'"))[0],
        "buy Missile Bot"
    );
}

#[test]
fn tiered_beats_the_defaults_with_every_set_and_in_a_game_of_ones_own() {
    let all = Contest::of("star-realms").set("sets=all");
    for (contest, least) in [(all, 0.6), (Contest::of("star-realms").rules(TIDEWATER), 0.5)] {
        let played = contest.bot("tiered").bot("buy-most-expensive").play(1000);
        played.win_rate("tiered").assert_above(least);
    }
}

#[test]
fn every_bot_finishes_its_games_with_every_set() {
    for players in [2, 4] {
        let rules = rules::<StarRealms>(players, &["sets=all"]);
        for bot in default_bots(&rules).unwrap() {
            assert!(!moves_of(&rules, &bot, RealChoices, 1).is_empty(), "{}", bot.name());
        }
    }
    let search = Contest::of("star-realms").set("sets=all").bot("mcts:iterations=8").bot("tiered");
    assert!(
        search
            .play(2)
            .records
            .iter()
            .all(|game| matches!(game.outcome.ending(), winrate_engine::Ending::ByRule(_)))
    );
}

#[test]
fn the_factions_bots_are_left_out_of_a_game_without_those_factions() {
    let setup = winrate_engine::Setup::default().rules_file("tidewater.toml", TIDEWATER);
    let bots = default_bots(&setup.rules::<StarRealms>().unwrap()).unwrap();
    let has = |name| bots.iter().any(|bot| bot.name() == name);
    assert!(has("tiered") && !has("blob"));
}
