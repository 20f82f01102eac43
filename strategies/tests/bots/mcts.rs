//! Tree search, in every game. docs/search.md has the longer measurements.

use crate::support::games;

use crate::support::Contest;

#[test]
fn it_plays_every_game_without_a_forfeit_and_repeats() {
    for game in games() {
        let contest = Contest::of(game.facts().name).set("max_turns=20");
        let contest = contest.bot("mcts:iterations=12,prior=0,skip_trivial=false").bot("random");
        let played = contest.play(1);
        assert_eq!(played.ended_by("forfeit").mean, 0.0, "{}", game.facts().name);
        assert_eq!(played, contest.play(1));
    }
}

#[test]
fn with_one_iteration_it_is_its_rollout_bot() {
    let against_militia = |bot| Contest::of("dominion").bot(bot).bot("militia").play(100);
    let search = against_militia("mcts:iterations=1,rollout=smithy:copies=1,name=a");
    assert_eq!(search, against_militia("smithy:copies=1,name=a"));
}

#[test]
fn it_rolls_out_with_the_best_bot_that_the_kingdom_allows() {
    let crowded = "Cellar,Moat,Vassal,Bandit,Library,Mine,Gardens,Poacher";
    for (kingdom, best) in [
        ("random", "engine"),
        (crowded, "witch"),
        ("improvements", "witch"),
        ("first-game", "smithy"),
    ] {
        let contest = Contest::of("dominion").set(&format!("kingdom={kingdom}"));
        let against_money = |bot: &str| contest.clone().bot(bot).bot("big-money").play(20);
        let search = against_money("mcts:iterations=1,name=a");
        assert_eq!(search, against_money(&format!("{best}:name=a")), "{kingdom}");
    }
}

#[test]
fn it_beats_its_rollout_bot() {
    let contest = Contest::of("dominion").set("kingdom=first-game").lists("money", "");
    let played = contest.bot("mcts:iterations=300,rollout=money.toml,name=search").play(60);
    played.win_rate("search").assert_above(0.5);
}

#[test]
fn it_beats_its_rollout_bot_in_the_other_games_too() {
    for (game, bot, games, par) in [
        ("duel", "big-money", 200, 0.5),
        ("star-realms", "buy-most-expensive", 140, 0.5),
        ("catan", "development", 160, 0.25),
        ("weiss", "buy-most-expensive", 160, 0.5),
    ] {
        let search = format!("mcts:iterations=60,rollout={bot},name=search");
        Contest::of(game)
            .bot(&search)
            .against(bot)
            .play(games)
            .win_rate("search")
            .assert_above(par);
    }
}

#[test]
fn a_strategy_file_can_leave_some_decisions_to_it() {
    let text = "game = 'dominion'\nextends = 'mcts'\n[rules]\nbuy = ['Province', 'Gold', 'Silver']";
    let against_money = |contest: Contest| contest.bot("big-money").play(10);
    let over_search =
        Contest::of("dominion").store("a.toml", text).bot("a.toml:iterations=9,name=a");
    assert_eq!(against_money(over_search), against_money(Contest::of("dominion").lists("a", "")));
}

#[test]
fn its_name_holds_its_rollout_bots_name_and_not_its_path() {
    let contest = Contest::of("dominion").store("bots/mine.toml", "game = 'dominion'");
    let played = contest.bot("mcts:rollout=bots/mine.toml,iterations=1").play(2);
    assert_eq!(played.names(), ["mcts:iterations=1,rollout=mine"]);
}

#[test]
fn a_wrong_parameter_is_refused_with_its_cause() {
    for (bot, cause) in [
        ("mcts:iterations=0", "from 1 to 10000000"),
        ("mcts:iteration=5", "did you mean `iterations`?"),
        ("mcts:exploration=-1", "from 0 to 100"),
        ("mcts:rollout=mcts:rollout=mcts", "mcts cannot play for another bot"),
        ("mcts:rollout=exec:true", "exec cannot play for another bot"),
    ] {
        let refusal = Contest::of("dominion").bot(bot).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
