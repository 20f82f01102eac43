"""What several files of tests use."""

import random
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import winrate

GAMES = ["dominion", "duel", "star-realms", "catan", "weiss"]
REPOSITORY = Path(__file__).parents[2]


def command(line: str, typed: str = "") -> subprocess.CompletedProcess[str]:
    """Runs the command that the package has installed."""
    program = Path(sys.executable).with_name("winrate")
    return subprocess.run(
        [program, *shlex.split(line)], capture_output=True, text=True, input=typed
    )


def files(folder: str) -> dict[str, bytes]:
    """A result folder's tables."""
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.csv")}


def last_legal(_: NDArray[np.float32], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    chosen: NDArray[np.intp] = masks.shape[1] - 1 - np.argmax(masks[:, ::-1], axis=1)
    return chosen


def scattered(observations: NDArray[np.float32], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    """As good as random, and a function of each row alone."""
    counts = masks.sum(axis=1)
    mixed = observations.astype(np.int64) @ (np.arange(observations.shape[1]) ** 2 + 1)
    chosen: NDArray[np.intp] = np.argmax(masks.cumsum(axis=1) > (mixed % counts)[:, None], axis=1)
    return chosen


def money(_: dict[str, Any], moves: list[str]) -> str | None:
    wanted = ["buy Province", "buy Gold", "buy Silver"]
    return next(
        (move for move in wanted if move in moves), "end turn" if "end turn" in moves else None
    )


def play_on(state: winrate.State, moves: int, seed: int = 0) -> winrate.State:
    """Makes so many random moves, or fewer if the game ends."""
    rng = random.Random(seed)
    for _ in range(moves):
        if state.outcome is None:
            state.apply(rng.choice(state.moves()))
    return state
