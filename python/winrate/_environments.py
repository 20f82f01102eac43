"""Makes environments. Their libraries are optional, and are imported only then."""

from __future__ import annotations

import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._bots import Bots, Deck
from ._words import Setup

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode
    from typing_extensions import Unpack

    from .aec import AecEnv
    from .gym import GymEnv, VectorEnv


class LearnerOptions(Setup, total=False):
    """The learner's `seat`, which by default each game draws, and its `deck` in Weiss Schwarz."""

    seat: int | None
    deck: Deck
    render_mode: str | None


def _need(library: str) -> None:
    if importlib.util.find_spec(library) is None:
        raise ModuleNotFoundError(f"this needs {library}: pip install {library}", name=library)


def aec_env(
    game: str, *, decks: Sequence[Deck] = (), render_mode: str | None = None, **setup: Unpack[Setup]
) -> AecEnv:
    """PettingZoo's environment, in which Python plays every seat."""
    _need("pettingzoo")
    from .aec import AecEnv

    return AecEnv(game, decks=decks, render_mode=render_mode, **setup)


def gym_env(game: str, opponents: Bots | None = None, **options: Unpack[LearnerOptions]) -> GymEnv:
    """Gymnasium's environment, with `opponents` in the other seats."""
    _need("gymnasium")
    from .gym import GymEnv

    return GymEnv(game, opponents, **options)


def vector_env(
    game: str,
    num_envs: int,
    opponents: Bots | None = None,
    *,
    threads: int | None = None,
    autoreset_mode: AutoresetMode | str = "SameStep",
    **options: Unpack[LearnerOptions],
) -> VectorEnv:
    """Gymnasium's vector environment, stepped in Rust. With `opponents=[]` it is self-play."""
    _need("gymnasium")
    from .gym import VectorEnv

    return VectorEnv(
        game, num_envs, opponents, threads=threads, autoreset_mode=autoreset_mode, **options
    )
