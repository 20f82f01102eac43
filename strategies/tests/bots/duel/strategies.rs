//! The duel's bots, decisions and words.

use crate::support::find_game;
use winrate_engine::Asking::{Everything, RealChoices};
use winrate_engine::duel::Duel;
use winrate_engine::{Rules, Setup};
use winrate_strategies::{built_in, default_bots, from_text};

use crate::decks::{moves_of, rules, starting};
use crate::support::{Contest, Played};

const SCRAP_RULES: &str = include_str!("../../../../examples/duel/scrap.toml");

fn scrap_rules() -> Rules<Duel> {
    Setup::default().rules_file("scrap.toml", SCRAP_RULES).rules().unwrap()
}

/// What a bot buys when every card is for sale once, and it can pay for them all.
fn buy_order(bot: &str) -> String {
    let central = "central_deck=Archer, Baker, Swordsman, Knight, Tailor, Crossbowman, Merchant, \
                   Thug, Thief, Catapult, Caravan, Assassin";
    let settings =
        [central, "row_size=12", "supplements=Levy", "cards.Serf.money=99", "max_turns=1"];
    let rules = rules::<Duel>(2, &settings);
    let moves = moves_of(&rules, &built_in(&rules, bot).unwrap(), RealChoices, 0);
    starting("buy", &moves).join(" ").replace("buy ", "")
}

#[test]
fn each_bot_buys_in_its_order() {
    let aggressive = "Catapult Knight Caravan Assassin Merchant Swordsman Crossbowman Tailor Archer \
                      Levy Baker Thug Thief";
    let acquisitive = "Catapult Caravan Knight Merchant Assassin Tailor Swordsman Crossbowman Baker \
                       Levy Archer Thief Thug";
    for (bot, order) in [
        ("aggressive", aggressive),
        ("buy-most-expensive", aggressive),
        ("acquisitive", acquisitive),
        ("attack-only", "Catapult Knight Assassin Swordsman Crossbowman Archer Thug"),
        ("big-money", "Catapult Knight Merchant Tailor Baker Levy"),
    ] {
        assert_eq!(buy_order(bot), order, "{bot}");
    }
}

#[test]
fn the_original_takes_an_archer_then_the_levies_and_only_then_a_baker() {
    let order = buy_order("acquisitive-original");
    assert!(order.starts_with("Catapult") && order.contains("Archer Levy Baker"), "{order}");
}

#[test]
fn the_bots_that_go_by_cost_buy_a_custom_card() {
    let rules = rules::<Duel>(2, &["cards.Dragon={cost=3,attack=9}", "central_deck=9 Dragon"]);
    for bot in ["aggressive", "acquisitive", "acquisitive-original", "attack-only"] {
        assert_eq!(
            moves_of(&rules, &built_in(&rules, bot).unwrap(), RealChoices, 0)[0],
            "buy Dragon"
        );
    }
}

#[test]
fn a_bot_that_names_a_card_follows_it_to_a_new_name() {
    let rules = rules::<Duel>(2, &["cards.Baker.name=Miller", "central_deck=9 Miller"]);
    assert_eq!(
        moves_of(&rules, &built_in(&rules, "big-money").unwrap(), RealChoices, 0)[0],
        "buy Miller"
    );
}

#[test]
fn scrap_starters_plays_only_where_a_card_scraps() {
    let (_, notes) = find_game("duel").default_bots(&Setup::default()).unwrap();
    assert!(notes.len() == 1 && notes[0].starts_with("scrap-starters is left out"));
    assert!(
        Contest::of("duel").bot("scrap-starters").warnings()[0]
            .contains("needs a card with `scrap`")
    );
    assert!(default_bots(&scrap_rules()).unwrap().iter().any(|bot| bot.name() == "scrap-starters"));
}

#[test]
fn scrap_starters_scraps_starters_and_gains_by_it() {
    let rules = scrap_rules();
    let bot = built_in(&rules, "scrap-starters").unwrap();
    let moves: Vec<String> =
        (0..20).flat_map(|block| moves_of(&rules, &bot, RealChoices, block)).collect();
    let scraps = starting("scrap", &moves);
    assert!(scraps.len() > 20 && scraps.iter().all(|s| s.contains("Serf") || s.contains("Squire")));
    let hoarder = "game = 'duel'\nextends = 'scrap-starters'\nrules.scrap = []";
    let contest =
        Contest::of("duel").rules(SCRAP_RULES).bot("scrap-starters").file("hoarder", hoarder);
    contest.play(10_000).win_rate("scrap-starters").assert_above(0.5);
}

#[test]
fn the_bots_buy_the_same_when_they_are_asked_about_every_step() {
    for rules in [rules::<Duel>(2, &[]), scrap_rules()] {
        for bot in default_bots(&rules).unwrap().iter().filter(|bot| bot.name() != "random") {
            let [quick, slow] =
                [RealChoices, Everything].map(|asking| moves_of(&rules, bot, asking, 1));
            assert_eq!(starting("buy", &quick), starting("buy", &slow), "{}", bot.name());
        }
    }
}

#[test]
fn the_tables_of_preferences_choose_as_the_rules_do() {
    let contest = Contest::of("duel").bot("aggressive").bot("big-money").bot("attack-only");
    let contest =
        contest.lists("mixed", r#"buy = ["Knight", "pass if turn > 5", "any by card.money"]"#);
    let by_rules = contest.compile(Some(&mut Vec::new())).unwrap();
    assert_eq!(Played::new(&*by_rules, 200).unwrap(), contest.play(200));
}

#[test]
fn each_word_has_its_value() {
    let settings =
        ["central_deck=9 Thug", "seat.2.health=40", "seat.2.deck=3 Knight", "max_turns=1"];
    let rules = rules::<Duel>(2, &settings);
    for condition in [
        "owned(Serf) == 8 and owned(Starter) == 10 and opponent_owned(Knight) == 3",
        "in_hand(any) == 0 and in_play(Squire) == 2 and in_discard_pile(any) == 0",
        "supply(Thug) == 5 and supply(Supplement) == 10 and central_deck == 4",
        "money == 3 and health == 30 and opponent_health == 38 and lead == -8",
        "turn == 1 and shuffles == 0 and money_in_deck == 8 and attack_in_deck == 2",
        "deck_size == 10 and hand_size == 0 and draw_pile == 5 and discard_pile == 0",
        "is(Central) and card.cost == 1 and card.attack == 2 and card.money + card.scrap == 0",
        "card.owned == 0 and card.in_hand == 0 and card.supply == 5 and not card.from_hand",
    ] {
        let text = format!("game = 'duel'\nrules.buy = ['Thug if {condition}']");
        let bot = from_text(&rules, "words", &text).unwrap();
        assert_eq!(moves_of(&rules, &bot, RealChoices, 0)[0], "buy Thug", "{condition}");
    }
}

#[test]
fn without_attack_or_buys_every_game_is_unfinished_and_there_is_a_warning() {
    let contest =
        Contest::of("duel").set("deck=9 Serf").set("central_deck=9 Tailor").set("supplements=");
    let contest = contest.bot("attack-only");
    assert!(contest.warnings()[0].starts_with("no card has attack"));
    assert_eq!(contest.play(4).ended_by("unfinished").mean, 1.0);
}
