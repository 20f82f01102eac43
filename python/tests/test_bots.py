"""Functions and policies in tournaments."""

import json
import random
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from support import GAMES, REPOSITORY, command, files, last_legal, money, scattered

import winrate

View = dict[str, Any]


def test_a_function_plays_the_games_of_the_equal_strategy_file() -> None:
    Path("money.toml").write_text('game = "dominion"\nrules.buy = ["Province", "Gold", "Silver"]')
    options: Any = {
        "games": 40,
        "seed": 1,
        "log_games": True,
        "settings": {"kingdom": "first-game"},
    }
    winrate.run("dominion", [money, "smithy"], out="ours", **options)
    winrate.run("dominion", ["money.toml", "smithy"], out="theirs", **options)
    assert files("ours") == files("theirs")


def test_none_leaves_the_move_to_the_defaults() -> None:
    bot = winrate.Bot(lambda view, moves: None, name="witch", defaults="witch")
    winrate.run("dominion", [bot, "smithy"], games=20, seed=1, out="ours")
    winrate.run("dominion", ["witch", "smithy"], games=20, seed=1, out="theirs")
    assert files("ours") == files("theirs")


@pytest.mark.parametrize("game", GAMES)
def test_a_function_plays_every_game_on_the_calling_thread(game: str) -> None:
    threads = set()

    def first(view: View, moves: list[str]) -> str:
        threads.add(threading.get_ident())
        assert view["players"][view["seat"] - 1]["seat"] == view["seat"]
        return moves[0].upper()

    results = winrate.run(
        game, [first, "random"], games=2, seed=1, players=2, settings={"max_turns": 6}, threads=2
    )
    assert results.forfeits == 0 and threads == {threading.get_ident()}


def test_a_function_with_a_generator_of_its_own_repeats() -> None:
    def standings() -> object:
        rng = random.Random(1)
        bot = winrate.Bot(lambda view, moves: rng.choice(moves), name='a, "b"=c')
        return winrate.run("duel", [bot, "random"], games=60, seed=1).matchups

    assert standings() == standings()


def test_namesakes_are_told_apart() -> None:
    bots = [lambda view, moves: moves[0], lambda view, moves: moves[-1]]
    first, second = winrate.run("duel", bots, games=10, seed=1).standings
    assert first["bot"] != second["bot"] and first["wins"] != second["wins"]


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("kind", [winrate.Bot, winrate.Policy])
def test_a_bots_own_exception_comes_through(error: type[BaseException], kind: Any) -> None:
    def broken(*_: object) -> None:
        raise error

    with pytest.raises(error):
        winrate.run("duel", [kind(broken), "random"], games=10)
    with pytest.raises(error):
        winrate.record("duel", [kind(broken)], games=10)
    with pytest.raises(error):
        winrate.vector_env("duel", 8, [kind(broken)]).reset(seed=1)


def test_an_illegal_move_forfeits_and_the_game_can_be_replayed() -> None:
    def greedy(view: View, moves: list[str]) -> str | None:
        return "buy Colony" if view["seat"] == 2 else None

    results = winrate.run("dominion", [greedy, "smithy"], games=4, seed=1, out="o")
    assert results.forfeits == 2
    assert "`buy Colony` is not a legal move" in command("replay o --game 2").stdout
    resumed = command("resume o --games 8 --allow-exec")
    assert resumed.returncode == 1 and "a function in Python" in resumed.stderr


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, moves: 0, "returned 0, not the words"),
        (winrate.Policy(lambda seen, masks: masks), "returned bool of shape"),
        (winrate.Policy(lambda seen, masks: np.zeros(len(masks))), "returned float64"),
        (winrate.Policy(lambda seen, masks: [-1] * len(masks)), "there is no action -1"),
        (winrate.Policy(lambda seen, masks: masks.argmin(axis=1)), "is not legal; heed the mask"),
        (winrate.Policy(last_legal, layout="0123"), "has learnt the layout 0123"),
    ],
)
def test_a_wrong_answer_is_named(bot: Any, cause: str) -> None:
    with pytest.raises(winrate.WinrateError, match=cause):
        winrate.run("duel", [bot, "random"], games=4)


@pytest.mark.parametrize(
    ("game", "other", "players"),
    [
        ("dominion", "witch", 3),
        ("duel", "random", 2),
        ("star-realms", "random", 3),
        ("catan", "random", 4),
        ("weiss", "grove", 2),
    ],
)
def test_a_policy_plays_the_same_games_in_batches_as_one_by_one(
    game: str, other: str, players: int
) -> None:
    sizes = []

    def counted(observations: Any, masks: Any) -> Any:
        sizes.append(len(masks))
        return scattered(observations, masks)

    def play(out: str, **more: Any) -> object:
        sizes.clear()
        options: Any = {"games": 12, "seed": 1, "players": players, "settings": {"max_turns": 40}}
        winrate.run(
            game, [winrate.Policy(counted), other], log_games=True, out=out, **options, **more
        )
        matchups = json.loads(Path(out, "run.json").read_text())["tallies"][0]["matchups"]
        assert all(matchup["transcripts"] for matchup in matchups)
        return matchups, files(out)["games.csv"]

    batched = play("batched")
    assert max(sizes) > 3
    # Only the ordinary referee tests goals.
    assert play("single", goal="turn >= 2") == batched
    assert max(sizes) == 1


def test_a_policy_enters_the_other_commands() -> None:
    policy = winrate.Policy(scattered, layout=winrate.Game("duel").layout, batch=16)
    assert winrate.compare("duel", [policy, "expert"], seed=1).better == "expert"
    assert winrate.sweep(
        "duel", [policy], against="random", vary={"max_turns": [5, 9]}, games=40
    ).sweep
    assert winrate.cards("duel", policy, games=2, seed=1).cards
    assert winrate.analyse("duel", policy, games=4, seed=1).moves
    assert winrate.run("duel", [policy, "mcts:iterations=2"], games=2, report=True).forfeits == 0


def test_a_policy_is_warned_of_cards_outside_its_layout(capsys: pytest.CaptureFixture[str]) -> None:
    wharves, policy = REPOSITORY / "examples/dominion/wharves.toml", winrate.Policy(scattered)
    winrate.gym_env("dominion", [wharves])
    assert "learner can neither see nor choose" in capsys.readouterr().err
    assert any("Wharf" in it for it in winrate.run("dominion", [policy, wharves], games=2).notices)
    capsys.readouterr()
    winrate.gym_env("dominion", [wharves], settings={"sets": "all"})
    assert capsys.readouterr().err == ""


def test_a_policy_plays_the_deck_of_its_seat_in_a_position() -> None:
    Path("here.toml").write_text(command("show weiss --position").stdout)
    widths = set()

    def counted(observations: Any, masks: Any) -> Any:
        widths.add(masks.shape[1])
        return scattered(observations, masks)

    results = winrate.compare(
        "weiss", [winrate.Policy(counted), "random"], from_="here.toml", games=24, seed=1
    )
    layouts = winrate.Game("weiss", from_="here.toml").layouts
    assert layouts[0] != layouts[1] and results.forfeits == 0
    assert widths == {len(layout.actions) for layout in layouts}
    assert winrate.Game("weiss").layouts[0] == winrate.Game("weiss").layouts[1]
