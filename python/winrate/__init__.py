"""Tournaments of board-game bots, and fast environments for reinforcement learning.

>>> results = winrate.run("dominion", ["smithy", "big-money"], games=100_000, seed=1)
>>> state = winrate.Game("catan", players=4).start(seed=1)
>>> env = winrate.gym_env("dominion", opponents=["smithy"])
"""

import sys

from ._bots import Bot, Policy
from ._commands import analyse, cards, compare, run, sweep, train
from ._environments import aec_env, gym_env, vector_env
from ._errors import InputError, RunError, WinrateError
from ._game import Game, Outcome, State
from ._layout import Layout
from ._native import VERSION
from ._record import Recording, record
from ._results import Results

__version__ = VERSION
__all__ = [
    "Bot",
    "Game",
    "InputError",
    "Layout",
    "Outcome",
    "Policy",
    "Recording",
    "Results",
    "RunError",
    "State",
    "WinrateError",
    "aec_env",
    "analyse",
    "cards",
    "compare",
    "gym_env",
    "record",
    "run",
    "sweep",
    "train",
    "vector_env",
]

# Whoever has Gymnasium loaded finds the ids registered. Nobody else pays for its import.
if hasattr(sys.modules.get("gymnasium"), "register"):
    from . import gym  # noqa: F401
