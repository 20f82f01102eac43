//! The pilots of Weiss Schwarz.

use winrate_engine::Setup;
use winrate_engine::weiss::Weiss;
use winrate_strategies::default_bots;

use crate::support::Contest;

const DECKS: [&str; 4] = ["ember", "grove", "tide", "gears"];

fn weiss() -> Contest {
    Contest::of("weiss")
}

#[test]
fn the_default_pilot_wins_at_least_95_percent_against_random_with_each_deck() {
    for deck in DECKS {
        let played = weiss().set(&format!("deck={deck}")).bot("default").bot("random").play(1000);
        played.win_rate("default").assert_above(0.95);
    }
}

#[test]
fn the_default_pilot_beats_the_simple_ones() {
    for simple in ["big-money", "buy-most-expensive"] {
        weiss().bot("default").bot(simple).play(4000).win_rate("default").assert_above(0.5);
        weiss().bot(simple).bot("random").play(1000).win_rate(simple).assert_above(0.8);
    }
}

#[test]
fn no_built_in_deck_is_hopeless_and_every_game_ends_by_the_rules() {
    let played = DECKS.into_iter().fold(weiss(), Contest::bot).play(1000);
    DECKS.into_iter().for_each(|deck| played.win_rate(deck).assert_above(0.35));
    assert_eq!(played.ended_by("forfeit").mean + played.ended_by("unfinished").mean, 0.0);
}

#[test]
fn a_deck_goes_with_its_bot_however_it_is_named() {
    // Seats go by name, so the opponent's comes after all the others.
    let against = |contest: Contest| contest.bot("grove:name=z").play(200).records;
    let named = against(weiss().bot("tide"));
    assert_eq!(against(weiss().bot("default:deck=tide")), named);
    assert_eq!(against(weiss().set("deck=tide").bot("default")), named);
    assert_eq!(against(weiss().file("mine", "game = 'weiss'\ndeck = 'tide'")), named);
    assert_ne!(against(weiss().bot("ember")), named);
}

#[test]
fn a_rule_names_a_card_by_its_name_or_code_or_a_kind_by_its_trait() {
    let mulligan = |rule: &str| {
        weiss().lists("mine", &format!("mulligan = ['{rule}']")).bot("grove").play(200).records
    };
    let by_name = mulligan("Slag Hauler");
    assert_eq!(mulligan("\"emb-03\""), by_name);
    assert_eq!(mulligan("any if is(Slag Hauler)"), by_name);
    assert_eq!(mulligan("Forge"), mulligan("Character"));
    assert_ne!(mulligan("Forge"), by_name);
    let refusal = weiss().lists("mine", "play = ['Slag Haueler']").refusal();
    assert!(refusal.contains("did you mean `Slag Hauler`?"), "{refusal}");
}

#[test]
fn a_word_that_has_a_quick_way_chooses_as_a_formula_of_it_does() {
    let games = |rule: String| {
        let lists = format!("clock = ['{rule}']\nlevel = ['{rule}']\ntarget = ['{rule}']");
        weiss().set("deck=tide").lists("mine", &lists).bot("grove").play(20).records
    };
    for word in ["level", "cost", "soul", "strength", "new_color", "keep"] {
        for sign in ["", "-"] {
            let [quick, plain] =
                ["", " / 1"].map(|more| games(format!("any by {sign}card.{word}{more}")));
            assert_eq!(quick, plain, "{sign}{word}");
        }
    }
    let [quick, plain] =
        ["", " / 1"].map(|more| games(format!("any if card.level{more} > lowest_level")));
    assert_eq!(quick, plain);
}

#[test]
fn a_pilot_with_empty_lists_still_makes_only_legal_moves() {
    let lists = "mulligan clock slot attack_type retire level interrupt resolve branch discard take summon stash \
        boost spend target arrange";
    let lists: String = lists.split(' ').map(|list| format!("{list} = []\n")).collect();
    for deck in DECKS {
        let played =
            weiss().set(&format!("deck={deck}")).lists("mine", &lists).bot("random").play(200);
        assert_eq!(played.ended_by("forfeit").mean, 0.0);
    }
}

#[test]
fn the_default_pilot_does_not_rest_its_attackers_for_a_free_ability() {
    let free = "cards.EMB-04.abilities=['act cost rest(1, my(stage)) do give(this, power(500))']";
    let played = weiss()
        .set(free)
        .set("decks.ember={ EMB-04 = 4, EMB-03 = 2 }")
        .bot("ember")
        .bot("grove")
        .play(400);
    played.win_rate("ember").assert_above(0.25);
}

#[test]
fn the_default_bots_hold_the_default_pilot_once_for_each_deck() {
    let pilots = |deck: &str| {
        let setup = Setup::default().set("decks.mine.EMB-01=4").set(&format!("deck={deck}"));
        let bots = default_bots(&setup.rules::<Weiss>().unwrap()).unwrap();
        let names = bots.iter().map(|bot| bot.name());
        names
            .filter(|name| *name == "default" || DECKS.contains(name))
            .collect::<Vec<_>>()
            .join(" ")
    };
    DECKS.into_iter().for_each(|deck| assert_eq!(pilots(deck), "ember grove tide gears"));
    assert_eq!(pilots("mine"), "default ember grove tide gears");
}

/// How often the default pilot uses the ACT ability that it is given, with a deck that has no other.
fn uses(ability: &str) -> u64 {
    let deck =
        "game = 'weiss'\ndeck = 'plain'\ndecks.plain = { Plain = 42, EMB-14 = 4, EMB-15 = 4 }";
    let card = format!(
        "[cards.Plain]\ncolor = 'red'\npower = 3000\ncopies = 50\nabilities = ['{ability}']"
    );
    let defaults: toml_edit::DocumentMut =
        crate::support::find_game("weiss").facts().default_strategy.parse().unwrap();
    let rules = format!("use = {}", defaults["rules"]["use"]);
    let contest = weiss().rules(&format!("{deck}\n{card}")).lists("mine", &rules).bot("random");
    contest.fired("use", 20).iter().sum()
}

#[test]
fn the_default_pilot_leaves_free_abilities_that_do_nothing() {
    assert!(uses("act limit 1 do draw(1)") > 0);
    assert_eq!(uses("act limit 1 do look(top(me, deck, 1))"), 0);
    assert_eq!(uses("act limit 1 do give(this, level(1))"), 0);
    assert_eq!(uses("act limit 1 do choose(1, my(climax_area)), send(chosen, hand)"), 0);
}
