//! The words of Dominion's rules, each held against what it should come to.

use crate::support::Contest;

const OTHER_ACTIONS: &str =
    "kingdom=Vassal,Market,Militia,Moneylender,Poacher,Festival,Merchant,Gardens,Workshop,Witch";

/// Panics unless `truth` holds whenever a bot that buys anything is asked `decision`.
#[track_caller]
fn assert_always(decision: &str, truth: &str) {
    let rules = format!("['pass if not ({truth})', 'any by card.cost, random']");
    let buy = if decision == "buy" { "" } else { "buy = ['any by card.cost, random']" };
    let contest = Contest::of("dominion").lists("mine", &format!("{decision} = {rules}\n{buy}"));
    let fired = contest.set(OTHER_ACTIONS).bot("buy-most-expensive").fired(decision, 40);
    assert!(fired[0] == 0 && fired[1] > 0, "{truth}: {fired:?}");
}

#[test]
fn the_words_of_a_first_turn() {
    for truth in [
        "coins == 4 and buys == 1 and actions == 1 and turn == 1 and players == 3",
        "in_play(Copper) == 4 and in_hand(Copper) == 0 and in_hand(Victory) == 1 and hand_size == 1",
        "draw_pile == 5 and discard_pile == 0 and shuffles == 0 and deck_size == 10",
        "points == 3 and lead == 0 and opponent_owned(Estate) == 6 and next_deck_size == 10",
        "supply(Province) == 12 and supply(Victory) == 36 and supply(Witch) == 0",
        "empty_piles == 0 and smallest_pile == 10 and gains_to_end == 12",
        "not action_phase and not must_choose and not gained and not resolving(any)",
    ] {
        let contest =
            Contest::of("dominion").players(3).set("kingdom=first-game").set("opening=4/3");
        let contest =
            contest.lists("mine", &format!("buy = ['pass if {truth}']")).set("max_turns=1");
        assert_eq!(contest.bot("big-money").bot("smithy").fired("buy", 3), [1], "{truth}");
    }
}

#[test]
fn the_totals_equal_their_parts() {
    for truth in [
        "deck_size == hand_size + draw_pile + discard_pile + in_play(any)",
        "deck_size == owned(Action) + owned(Treasure) + owned(Victory) + owned(Curse)",
        "money_in_deck == owned(Copper) + 2 * owned(Silver) + 3 * owned(Gold)",
        "total_money == money_in_deck + owned(Market) + owned(Moneylender) + owned(Poacher) \
         + 2 * (owned(Festival) + owned(Militia) + owned(Vassal))",
        "owned(Terminal) == owned(Vassal) + owned(Militia) + owned(Moneylender) + owned(Workshop) + owned(Witch)",
        "next_deck_size == opponent_owned(any)",
        "smallest_pile > 0 and gains_to_end <= supply(Province)",
        "opponent_owned(Gardens) or points - lead == opponent_owned(Estate) \
         + 3 * opponent_owned(Duchy) + 6 * opponent_owned(Province) - opponent_owned(Curse)",
        "gained + buys == 1 + in_play(Market) + in_play(Festival) + in_play(Workshop)",
    ] {
        assert_always("buy", truth);
    }
}

#[test]
fn the_words_of_the_action_phase() {
    assert_always("play", "action_phase and actions > 0 and in_play(Treasure) == 0");
    assert_always(
        "play",
        "money_in_hand == in_hand(Copper) + 2 * in_hand(Silver) + 3 * in_hand(Gold) \
         and money_this_turn == coins + money_in_hand",
    );
}

#[test]
fn the_words_of_an_option() {
    for (decision, truth) in [
        (
            "buy",
            "Market if card.cost == 5 and card.cards * card.actions * card.buys * card.coins == 1",
        ),
        ("buy", "Gardens if card.points == 1 and deck_size < 20 and not card.from_hand"),
        (
            "buy",
            "Silver if card.owned == owned(Silver) and card.supply == supply(Silver) and card.owned",
        ),
        (
            "gain",
            "any if must_choose and action_phase and resolving(Workshop) and not card.from_hand",
        ),
        (
            "discard",
            "Copper if card.in_hand == in_hand(Copper) and card.from_hand and resolving(Militia)",
        ),
        (
            "discard",
            "any if resolving(Militia) and coins == 0 and actions == 1 and in_play(any) == 0",
        ),
    ] {
        let buy = if decision == "buy" { "" } else { "buy = ['Workshop if turn < 3', '...']" };
        let contest = Contest::of("dominion")
            .lists("mine", &format!("{decision} = ['{truth}', '...']\n{buy}"));
        assert!(contest.bot("militia").fired(decision, 20)[0] > 0, "{truth}");
    }
}

#[test]
fn a_rule_by_cost_follows_changed_and_custom_cards() {
    let palace =
        "cards.Palace = { cost = 5, types = ['Victory'], points = 50 }\ncards.Duchy.cost = 9";
    let contest = Contest::of("dominion")
        .rules(palace)
        .lists("mine", "buy = ['Victory by card.cost if card.cost == 5', '...']");
    contest.bot("big-money").play(100).points("mine").assert_above(100.0);
}

#[test]
fn a_list_that_is_cut_short_buys_what_the_whole_one_does() {
    let comparisons =
        ["< 2", "<= 1.5", "== 1", "== 0.5", "> 0.5", ">= 2", "< 0", "> -1", "< 1000000"];
    for comparison in comparisons {
        let play = |counted: &str| {
            let buy =
                format!("buy = ['Province', 'Smithy if {counted} {comparison}', 'Gold', 'Silver']");
            Contest::of("dominion").lists("mine", &buy).bot("big-money").play(40)
        };
        assert_eq!(play("owned(Smithy)"), play("owned(Smithy) + 0"), "{comparison}");
    }
}
