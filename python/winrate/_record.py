"""The decisions of bots, as training data."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from . import _native
from ._bots import Bots, Guests
from ._console import Console
from ._layout import Layout
from ._words import Setup, check_setup, seed_or_random, whole, words

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Recording(dict[str, Any]):
    """Arrays with a row for each decision, as items and as attributes."""

    observations: NDArray[np.int16]
    """The numbers that an environment gives as `float32`."""
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    seats: NDArray[np.int64]
    games: NDArray[np.int64]
    """The game's number, from 0."""
    bots: NDArray[np.int64]
    """The position of the deciding bot among `names`."""
    results: NDArray[np.float32]
    """The reward that the deciding seat got in the end."""
    layout: Layout
    names: list[str]
    seed: int

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"a recording has no `{name}`; it has {', '.join(self)}")
        return self[name]


def record(
    game: str,
    bots: Bots = (),
    *,
    games: int = 1000,
    seed: int | None = None,
    only: int | None = None,
    threads: int | None = None,
    quiet: bool = False,
    **setup: Unpack[Setup],
) -> Recording:
    """Plays games at one table, and gives every real choice of the bots, or `only` of that one.

    The bots fill the seats in turn and rotate through them. Each game is a new deal.
    """
    check_setup(setup)
    guests, console, seed = Guests(), Console(quiet), seed_or_random(seed)
    line = words(game, bots, setup, guests)
    if threads is None:
        threads = 1 if guests.handed else cores()
    only = None if only is None else whole("only", only)
    plan = whole("games", games, least=1), seed, only, whole("threads", threads, least=1)
    try:
        arrays, described, names = _native.record(line, guests.handed, console, plan)
    finally:
        console.show_progress("")
    recording = Recording(arrays)
    recording.layout, recording.names, recording.seed = Layout(described), names, seed
    return recording
