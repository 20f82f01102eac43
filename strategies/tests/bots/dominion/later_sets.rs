//! The default rules on the cards from Alchemy to Empires, with the words that go with those.

use winrate_engine::Setup;

use crate::support::{Contest, find_game};

const GREENING: &str = "'Duchy if supply(Province) <= 4', 'Estate if supply(Province) <= 2'";

fn buying(rules: &str, lists: &str) -> Contest {
    let rules = rules.replace("GREENING", GREENING);
    let lists = format!("buy = [{rules}]\n{lists}\n[options]\navoid_losing_end = true");
    Contest::of("dominion").lists("mine", &lists).bot("big-money")
}

/// Each takes one thing that the defaults must know: what to name, pay, call, keep or exchange.
#[test]
fn decks_that_hang_on_how_a_card_is_played_beat_money() {
    #[rustfmt::skip]
    let decks = [
        ("'Province', GREENING, 'Duchy if action_phase', 'Rebuild if owned(Rebuild) < 3', 'Duchy', 'Silver'", 0.8),
        ("'Feodum if owned(Silver) > 20', 'Province if owned(Feodum) > 0', 'Masterpiece if coins > 4', 'Silver'", 0.9),
        ("'Province', GREENING, 'Gold', 'Gear if owned(Gear) < 3', 'Silver'", 0.8),
        ("'Province', GREENING, 'Counterfeit if owned(Counterfeit) < 2', 'Capital', 'Silver'", 0.7),
        ("'Province', GREENING, 'Gold', 'Hero', 'Warrior', 'Treasure Hunter', 'Page if owned(Traveller) < 2', 'Silver'", 0.5),
        ("'Followers', 'Trusty Steed', 'Bag of Gold', 'Province', GREENING, 'Gold', 'Tournament', 'Silver'", 0.6),
        ("'Province', GREENING, 'Lost Arts if tokens(plus_action) == 0', 'Gold if owned(Gold) < 2', 'Smithy', 'Silver'", 0.7),
        ("'Province', GREENING, 'Gold', 'Butcher if owned(Butcher) < 2', 'Silver'", 0.7),
        ("'Province', GREENING, 'Gold', 'Envoy if owned(Envoy) < 1', 'Silver'", 0.65),
    ];
    for (rules, least) in decks {
        let rate = buying(rules, "").play(1000).win_rate("mine").mean;
        assert!(rate > least, "{rate}: {rules}");
    }
}

/// Whether a condition ever holds at a Buy, for a bot with these rules.
fn comes_true(condition: &str, rules: &str) -> bool {
    buying(&format!("'pass if {condition}', {rules}, '...'"), "").fired("buy", 20)[0] > 0
}

#[test]
fn travellers_go_as_far_as_the_buy_list_names_them() {
    let page = "'Page if owned(Traveller) == 0 and turn < 3'";
    assert!(comes_true("owned(Champion) > 0", page));
    let stopping = format!("'Warrior', 'Treasure Hunter', {page}");
    assert!(comes_true("owned(Warrior) > 0", &stopping));
    assert!(!comes_true("owned(Hero) > 0", &stopping));
}

#[test]
fn the_words_for_tokens_mats_and_events() {
    #[rustfmt::skip]
    let cases = [
        ("coins == in_play(Copper) + 1 and tokens(coffers) == 1 and turn == 1", "'Baker'"),
        ("potions == 1 and in_play(Potion) == 1", "'Potion if owned(Potion) == 0', 'Golem'"),
        ("debt > 0 and tokens(debt) == debt or owned(Engineer) > 0", "'Engineer if turn == 1'"),
        ("on_tavern(Distant Lands) == 1", "'Distant Lands if card.owned == 0'"),
        ("tokens(minus_cost) and placed(Market) and not placed(Village)", "'Ferry if turn < 3', 'Market', 'Village if 0'"),
        ("pile_points(Baths) == 12", "'Baths'"),
        ("returned(Hermit) == 1 and owned(Madman) == 1", "'Hermit if turn == 1', 'pass'"),
        ("events_bought(Delve) == 2", "'Delve'"),
    ];
    for (condition, rules) in cases {
        assert!(comes_true(condition, rules), "{condition}");
        assert!(
            !comes_true(&format!("turn == 1 and not gained and ({condition})"), "'Gold'"),
            "{condition}"
        );
    }
    buying("'Gold if tokens(cofers) > 0'", "").assert_refused(&["unknown token", "coffers"]);
}

#[test]
fn a_list_of_its_own_places_a_token() {
    let rules = "'pass if placed(Village)', 'Ferry if turn < 3', 'Market', 'Village if 0', '...'";
    assert_eq!(buying(rules, "").fired("buy", 20)[0], 0);
    assert!(buying(rules, "place = ['Village if placing(minus_cost)']").fired("buy", 20)[0] > 0);
}

#[test]
fn a_possessor_buys_for_its_own_deck() {
    let start = "[start]\nhand = 'Possession, Moat'\ndraw_pile = '20 Estate'";
    let lists =
        format!("buy = ['Silver if owned(Moat) == 1 and deck_size == 22 and coins >= 3']\n{start}");
    let contest = Contest::of("dominion").lists("mine", &lists).bot("big-money");
    assert!(contest.set("max_turns=3").fired("buy", 20)[0] > 0);
}

#[test]
fn shelters_and_ruins_are_trashed_as_junk() {
    let rules = "'pass if owned(Hovel) + owned(Overgrown Estate) == 0', 'Chapel if owned(Chapel) == 0', '...'";
    assert!(buying(rules, "").set("shelters=yes").fired("buy", 20)[0] > 0);
    let ruined = "'pass if turn > 3 and owned(Ruins) == 0', 'Chapel if turn == 1', 'Ruins if turn == 2', '...'";
    assert!(buying(ruined, "").fired("buy", 20)[0] > 0);
}

#[test]
fn a_strategy_picks_the_bane() {
    let file = "game = 'dominion'\nbane = 'Cellar'\n[rules]\nbuy = ['pass if supply(Cellar) == 10', 'Young Witch']";
    let contest = Contest::of("dominion").file("mine", file).bot("big-money").set("max_turns=2");
    assert_eq!(contest.fired("buy", 20)[0], 20);
}

/// So many kinds of card that the base set's have no numbers in the settings' table.
const CROWDED: &str =
    "kingdom=Knights,Black Market,Young Witch,Castles,Cultist,Page,Baker,Peasant,Stash,Tournament";

#[test]
fn the_strongest_bot_of_a_crowded_kingdom_can_do_without_its_cards() {
    let setup = Setup::default().set(CROWDED);
    assert_eq!(find_game("dominion").best_bot(&setup).unwrap().name, "smithy");
}

#[test]
fn engine_ends_its_games_without_its_cards() {
    let contest = Contest::of("dominion").set(CROWDED).bot("engine").bot("engine");
    contest.play(20).ended_by("unfinished").assert_near(0.0);
}

#[test]
fn a_gold_that_would_stop_a_scrying_pool_is_discarded() {
    let start =
        "[start]\nhand = 'Scrying Pool'\ntop = 'Gold, Village, Estate'\ndraw_pile = '20 Estate'";
    let lists = format!("buy = ['pass if turn == 1 and in_play(Village) == 1']\n{start}");
    let contest = Contest::of("dominion").lists("mine", &lists).bot("big-money");
    assert_eq!(contest.set("max_turns=2").fired("buy", 20)[0], 20);
}

/// Whether a condition holds at the first Buy of a bot with this start and these rules.
fn holds_after(condition: &str, start: &str, rules: &str) -> bool {
    let lists = format!("buy = ['pass if turn == 1 and {condition}', {rules}]\n[start]\n{start}");
    let contest = Contest::of("dominion").lists("mine", &lists).bot("big-money");
    contest.set("max_turns=2").fired("buy", 20)[0] == 20
}

#[test]
fn the_defaults_weigh_what_a_trashing_would_find() {
    #[rustfmt::skip]
    let cases = [
        ("in_play(Chapel) == 1", "hand = 'Bishop, Chapel, 2 Estate, Gold'\ndraw_pile = '9 Silver'"),
        ("in_play(Bishop) == 1", "hand = 'Bishop, Chapel, Estate, 2 Gold'\ndraw_pile = '9 Silver'"),
        ("in_play(Lookout) == 0", "hand = 'Lookout, Estate'\ndraw_pile = '9 Silver'"),
        ("in_play(Lookout) == 1", "hand = 'Lookout, Estate'\ndraw_pile = '5 Silver, 4 Estate'"),
        // The Copper that Loan finds is not one of those that this turn's Gold needs.
        ("owned(Copper) == 8", "hand = 'Loan, Gold, Silver'\ndraw_pile = '9 Copper'"),
        ("owned(Transmute) == 1", "hand = 'Transmute, Copper'\ndraw_pile = '9 Copper'"),
    ];
    for (condition, start) in cases {
        assert!(
            holds_after(condition, start, "'Transmute if not coins', 'Gold', 'Silver'"),
            "{start}"
        );
    }
}

#[test]
fn a_deck_of_minions_takes_a_new_hand_unless_the_coins_buy_its_best_card() {
    let has_drawn = |hand: &str, deck: &str| {
        let start = format!("hand = 'Minion, {hand}'\ndraw_pile = '{deck}'");
        holds_after("draw_pile < 16", &start, "'Province', 'Duchy', 'Silver'")
    };
    assert!(has_drawn("2 Silver, 2 Estate", "6 Minion, 7 Copper, 3 Silver"));
    assert!(!has_drawn("3 Silver, Estate", "6 Minion, 7 Copper, 3 Silver"));
    assert!(!has_drawn("2 Silver, 2 Estate", "6 Estate, 7 Copper, 3 Silver"));
}
