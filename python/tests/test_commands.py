"""The commands as functions give what the command gives."""

import _thread
import csv
import json
import runpy
import signal
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from support import REPOSITORY, command, files

import winrate


def test_a_run_writes_the_commands_folder_and_gives_its_rows() -> None:
    results = winrate.run(
        "dominion",
        ["smithy:copies=1", "big-money"],
        against="witch",
        games=60,
        seed=1,
        settings={"max_turns": np.int64(200), "cards": {"Smithy": {"cost": 5}}},
        goal=["owned(Gold) >= 1"],
        log_games=True,
        out=Path("ours"),
    )
    line = "run dominion smithy:copies=1 big-money --against witch --games 60 --seed 1 --log-games"
    more = "--set max_turns=200 --set cards.smithy.cost=5 --out theirs --format json"
    ran = command(f"{line} {more} --goal 'owned(Gold) >= 1'")
    assert results.summary == json.loads(ran.stdout)
    assert files("ours") == files("theirs") and len(files("ours")) == 5
    assert results.folder == Path("ours").absolute()
    for name in ["standings", "matchups", "seats", "goals"]:
        written = list(csv.DictReader(Path(f"ours/{name}.csv").read_text("utf-8-sig").splitlines()))
        rows = getattr(results, name)
        assert [list(row) for row in rows] == [list(row) for row in written]
        assert [row["games"] for row in rows] == [int(row["games"]) for row in written]
    assert "big-money" in repr(results)


def test_a_run_without_a_folder_gets_the_usual_one_and_speaks_through_python(
    capfd: pytest.CaptureFixture[str],
) -> None:
    results = winrate.run("duel", games=10, seed=1, settings={"max_turns": 2})
    assert results.folder is not None and results.folder.parent.name == "results"
    assert results.unfinished == results.games and results.notices
    printed = capfd.readouterr()
    assert printed.out == "" and "The results are in" in printed.err
    winrate.run("duel", games=10, seed=1, quiet=True)
    assert capfd.readouterr().err == ""


def test_a_comparison_gives_its_verdict() -> None:
    results = winrate.compare("dominion", ["random", "smithy"], seed=1)
    assert (results.verdict, results.better) == ("second", "smithy")
    with pytest.raises(winrate.RunError, match="--expect is not met"):
        winrate.compare("dominion", ["random", "smithy"], seed=1, expect="better")


def test_a_sweep_takes_ranges_and_gives_numbers() -> None:
    bots = ["smithy", "big-money"]
    results = winrate.sweep(
        "dominion", bots, vary={"smithy.copies": range(3)}, games=20, seed=1, out="a"
    )
    command("sweep dominion smithy big-money --vary smithy.copies=0..2 --games 20 --seed 1 --out b")
    assert files("a") == files("b")
    assert {row["smithy.copies"] for row in results.sweep} == {0, 1, 2}


@pytest.mark.parametrize(("name", "table"), [("analyse", "moves"), ("cards", "cards")])
def test_a_question_has_the_commands_answer(name: str, table: str) -> None:
    results = getattr(winrate, name)("duel", "aggressive", games=24, seed=1)
    ran = command(f"{name} duel aggressive --games 24 --seed 1 --format json")
    assert results.summary == json.loads(ran.stdout)
    assert len(getattr(results, table)) > 1 and next(iter(results.tables)) == table
    as_csv = command(f"{name} duel aggressive --games 24 --seed 1 --format csv").stdout
    assert list(getattr(results, table)[0]) == as_csv.splitlines()[0].split(",")


def test_a_training_leaves_a_bot() -> None:
    results = winrate.train("duel", games=200, seed=1, settings={"max_turns": 12})
    assert results.folder is not None and results.matchups
    assert winrate.run("duel", [results.folder / "bot.json", "random"], games=4).games == 4


def test_a_mistake_raises_the_commands_message() -> None:
    with pytest.raises(winrate.InputError) as raised:
        winrate.run("catan", settings={"pionts": 8})
    assert f"error: {raised.value}\n" == command("run catan --set pionts=8").stderr
    assert isinstance(raised.value, ValueError)


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        ([], {"gmes": 10}, "--games"),
        ([], {"games": -1}, "--games"),
        ([], {"threads": 0}, "--threads"),
        ([], {"settings": "max_turns=3"}, "is a dictionary"),
        ([], {"settings": {"max_turns": None}}, "not None"),
        ([3], {}, "a bot is text"),
        (["--help"], {}, "--help"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(bots: Any, options: Any, cause: str) -> None:
    with pytest.raises(winrate.InputError, match=cause):
        winrate.run("duel", bots, **options)
    assert not Path("results").exists()


class Terminal:
    """Presses Ctrl-C from another thread, once it has been shown some progress."""

    def __init__(self) -> None:
        self.has_progress = threading.Event()
        self.presser = threading.Thread(target=self.press, daemon=True)
        self.presser.start()

    def press(self) -> None:
        self.has_progress.wait()
        _thread.interrupt_main()

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> None:
        if text.startswith("\r") and " games" in text:
            self.has_progress.set()

    def flush(self) -> None:
        pass


def test_a_long_call_shows_progress_and_stops_on_ctrl_c(monkeypatch: pytest.MonkeyPatch) -> None:
    # A job that a shell starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(sys, "stderr", Terminal())
    with pytest.raises(KeyboardInterrupt):
        winrate.run("duel", ["random"], games=1e11, threads=1, out="o")
    assert not json.loads(Path("o/run.json").read_text())["complete"]
    assert winrate.run("duel", ["random"], games=2).complete


def test_the_installed_command_has_the_commands_exit_statuses() -> None:
    assert command("--version").stdout == f"winrate {winrate.__version__}\n"
    assert command("run duel --games").returncode == 2
    assert command("run chess").returncode == 2
    unfinished = "run duel --games 2 --strict --set max_turns=1"
    assert command(unfinished).returncode == 1


def test_the_notebook_runs(capsys: pytest.CaptureFixture[str]) -> None:
    runpy.run_path(str(REPOSITORY / "examples/python/notebook.py"))
    printed = capsys.readouterr().out
    assert "early_duchies" in printed and "buy Province" in printed


def test_the_manuals_code_runs() -> None:
    page = (REPOSITORY / "docs/python.md").read_text("utf-8")
    blocks = [rest.split("```")[0] for rest in page.split("```python\n")[1:]]
    names: dict[str, Any] = {}
    exec("".join(blocks), names)
    assert len(blocks) == 5 and len(names["won"])
