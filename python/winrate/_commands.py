"""The commands, as functions. A keyword is an option: `log_games=True` is `--log-games`."""

from __future__ import annotations

import contextlib
import json
import pathlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._bots import Bots, Guests
from ._console import Console
from ._results import Results, Rows
from ._words import Path, Setup, words

if TYPE_CHECKING:
    from typing_extensions import Unpack


Vary = Mapping[str, Iterable[Any] | None] | str | Sequence[str]


class Options(Setup, total=False):
    """Those of every command. `games` may also be text, such as `1M`."""

    against: Bots | None
    games: int | float | str | None
    seed: int | None
    out: Path | None
    force: bool
    strict: bool
    threads: int | None
    move_time: float | str | None
    quiet: bool


class TournamentOptions(Options, total=False):
    log_games: bool
    report: bool


class RunOptions(TournamentOptions, total=False):
    goal: str | Sequence[str] | None
    shard: str | None
    plan: bool


class CompareOptions(TournamentOptions, total=False):
    margin: float | str | None
    expect: str | None
    train: bool | int | str | None


class AnalyseOptions(Options, total=False):
    margin: float | str | None
    review: bool
    seat: int | Sequence[int] | None


class CardsOptions(Options, total=False):
    vary: Vary | None
    train: int | str | None


def _call(command: str, game: str, bots: Bots, options: Mapping[str, Any]) -> Results:
    guests, console = Guests(), Console(options.get("quiet", False))
    line = words(game, bots, options, guests)
    # Python's bots take turns in any case, and on one thread they do so in a fixed order.
    if guests.handed and options.get("threads") is None:
        line.insert(0, "--threads=1")
    try:
        output = _native.call([command, "--format=json", *line], guests.handed, console)
    finally:
        console.show_progress("")
    printed, folder, columns = output
    summary = json.loads(printed or "{}")
    if command in ("run", "compare", "sweep") and folder is not None:
        tables = _tables_of_run(folder)
    elif columns:
        name = "decisions" if "decisions" in summary else "moves"
        tables = {name: [{key: row[key] for key in columns} for row in summary[name]]}
    else:
        tables = {key: value for key, value in summary.items() if _is_table(value)}
    return Results(summary, tables, folder and pathlib.Path(folder).absolute())


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _tables_of_run(folder: pathlib.Path) -> dict[str, Rows]:
    found = json.loads(_native.read_tables(folder))
    names = ["sweep", "standings", "matchups", "seats", "goals"]
    tables = {name: found[name] for name in names if found[name] is not None}
    rows = [row for table in tables.values() for row in table]
    for key in found["varied"]:
        # A sweep's values are text as it was typed. Where all are numbers, they should plot so.
        with contextlib.suppress(ValueError):
            numbers = [_number(row[key]) for row in rows]
            for row, number in zip(rows, numbers, strict=True):
                row[key] = number
    return tables


def _number(text: str) -> float:
    return int(text) if text.lstrip("-").isdecimal() else float(text)


def run(game: str, bots: Bots = (), **options: Unpack[RunOptions]) -> Results:
    """Plays a tournament: every combination of the bots that fills the table.

    The results have `standings`, `matchups` and `seats`, and with a `goal` also `goals`.
    """
    return _call("run", game, bots, options)


def compare(game: str, bots: Bots, **options: Unpack[CompareOptions]) -> Results:
    """Plays two bots until one is shown to be better, or both to be equal.

    The results have `verdict`, `better`, `score`, `ci_low` and `ci_high`, and a run's tables.
    """
    return _call("compare", game, bots, options)


def sweep(
    game: str,
    bots: Bots = (),
    *,
    vary: Vary,
    **options: Unpack[RunOptions],
) -> Results:
    """Measures win rates across a bot's parameter or a game's setting, on the same deals.

    `vary` is such as `{"smithy.copies": range(5)}`. The results have `sweep`, and a run's tables.
    """
    return _call("sweep", game, bots, {"vary": vary, **options})


def analyse(game: str, bots: Bots = (), **options: Unpack[AnalyseOptions]) -> Results:
    """Ranks the moves of the position `from_`, or reviews a saved game.

    The results have `moves` and `best`, or for a review `decisions`.
    """
    return _call("analyse", game, bots, options)


def cards(game: str, bot: Bots = (), **options: Unpack[CardsOptions]) -> Results:
    """Measures what each card is worth to a bot. The results have `cards`."""
    return _call("cards", game, bot, options)


def train(game: str, deck: Path | None = None, **options: Unpack[Options]) -> Results:
    """Learns a bot by self-play. It is `results.folder / "bot.json"`."""
    return _call("train", game, () if deck is None else deck, options)
