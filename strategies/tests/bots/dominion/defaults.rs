//! A file with only a `buy` list plays every card competently.

use crate::support::Contest;

const GAMES: u64 = 3000;

/// Money, points and one copy of each of `cards`, and further `lists`.
fn money_with(cards: &str, lists: &str) -> String {
    let wanted: String =
        cards.split(", ").map(|card| format!("'{card} if card.owned == 0',")).collect();
    format!(
        "game = 'dominion'\n[rules]\n{lists}\nbuy = ['Province if owned(Gold) > 0', \
         'Duchy if supply(Province) <= 4', 'Gold if owned(Gold) == 0', {wanted} 'Gold', 'Silver']"
    )
}

#[track_caller]
fn assert_beats(cards: &str, other_lists: &str, games: u64) {
    let contest = Contest::of("dominion").file("default", &money_with(cards, ""));
    let played = contest.file("other", &money_with(cards, other_lists)).play(games);
    let rate = played.win_rate("default");
    assert!(rate.mean - 4.0 * rate.error > 0.5, "{cards} against {other_lists}: {rate:?}");
}

#[test]
fn playing_each_action_beats_leaving_it_in_hand() {
    let actions = "Cellar, Chapel, Moat, Harbinger, Merchant, Vassal, Village, Workshop, Bureaucrat, \
        Militia, Moneylender, Poacher, Remodel, Smithy, Bandit, Council Room, Festival, Laboratory, \
        Library, Market, Mine, Sentry, Witch, Artisan, Chancellor, Woodcutter, Feast, Spy, Adventurer";
    for action in actions.split(", ") {
        assert_beats(action, "play = []", GAMES);
    }
    let company = "Laboratory, Market, Militia, Throne Room";
    assert_beats(company, "play = ['any by card.actions if not is(Throne Room)']", GAMES);
}

#[test]
fn each_default_choice_beats_choosing_at_random() {
    let engine = "Witch, Laboratory, Throne Room, Militia, Village, Smithy";
    for (decision, cards) in [
        ("play", engine),
        ("repeat", engine),
        ("gain", "Workshop"),
        ("discard", "Militia"),
        ("trash", "Chapel"),
        ("trash", "Sentry"),
        ("cycle", "Cellar"),
        ("play_top", "Witch, Laboratory, Market, Poacher, Vassal, Merchant"),
        ("upgrade", "Remodel"),
        ("upgrade", "Mine"),
        ("cash_in", "Moneylender"),
        ("recover", "Harbinger"),
        ("react", "Witch, Militia, Moat"),
        ("set_aside", "Library, Witch, Militia, Bandit, Smithy, Moat"),
        ("sift", "Spy"),
        ("spy", "Spy"),
        ("raid", "Thief"),
        ("loot", "Thief"),
        ("discard_deck", "Chancellor"),
    ] {
        assert_beats(
            cards,
            &format!("{decision} = ['pass if random < 0.5', 'any by random']"),
            3 * GAMES,
        );
    }
}

#[test]
fn the_defaults_make_the_most_of_an_engine_that_is_only_a_buy_list() {
    let buy = "buy = [
        'Province if total_money > 9', 'Duchy if supply(Province) <= 3', 'Estate if supply(Province) <= 1',
        'Sentry if owned(Sentry) < 3', 'Gold if total_money < 12', 'Laboratory',
        'Militia if owned(Militia) == 0', 'Poacher', 'Silver if owned(Silver) < 2', 'Merchant',
    ]";
    let contest = Contest::of("dominion").lists("mine", buy).bot("big-money");
    contest.play(GAMES).win_rate("mine").assert_above(0.75);
}

#[test]
fn workshop_is_played_for_a_copper_only_if_the_strategy_asks_for_one() {
    let times_unplayed = |list: &str| {
        let lists =
            format!("buy = ['Workshop', 'Silver']\ngain = [{list}]\nplay = ['...', 'pass']");
        let contest =
            Contest::of("dominion").set("cards.Workshop.effects=gain_up_to 0").set("max_turns=20");
        contest.lists("mine", &lists).bot("big-money").fired("play", 20)[0]
    };
    assert_eq!(times_unplayed("'Copper'"), 0);
    assert!(times_unplayed("") > 20);
}

#[test]
fn a_custom_card_is_played_by_what_it_does() {
    let rules = "cards.Forge = { cost = 4, types = ['Action'], effects = ['cards 2', 'actions 1', 'trash_up_to 1'] }";
    let contest = Contest::of("dominion").rules(rules).file("mine", &money_with("Forge", ""));
    let contest = contest.file("keeper", &money_with("Forge", "trash = []"));
    contest.play(GAMES).win_rate("mine").assert_above(0.5);
}

#[test]
fn no_default_makes_an_illegal_move_with_any_card_at_any_table() {
    for players in 2..=4 {
        let contest =
            Contest::of("dominion").players(players).bot("buy-most-expensive").bot("random");
        let played = contest.play(600);
        played.ended_by("forfeit").assert_near(0.0);
        played.ended_by("unfinished").assert_near(0.0);
    }
}
