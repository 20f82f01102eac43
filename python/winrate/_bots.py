"""Python's functions as bots."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ._errors import InputError
from ._layout import Layout, integers

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._layout import Described

Choose = Callable[[dict[str, Any], list[str]], str | None]
Deck = str | os.PathLike[str] | None
MOST_GAMES_AT_ONCE = 65_536


def _name_of(function: object) -> str:
    if not callable(function):
        raise InputError(f"a bot is text, a path or a function, not {function!r}")
    function = getattr(function, "func", function)
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


class Bot:
    """A function `(view, moves) -> move` as a bot. A bare function is one with no options.

    It returns the words of a move, or `None` to have the bot `defaults` make it. `deck` is what it
    brings to Weiss Schwarz.
    """

    def __init__(
        self,
        function: Choose,
        *,
        name: str | None = None,
        defaults: str | os.PathLike[str] | None = None,
        deck: Deck = None,
    ) -> None:
        own_name = _name_of(function)
        self.function, self.name = function, name or own_name
        self.defaults, self.deck = defaults, deck

    def __call__(self, view: dict[str, Any], moves: list[str]) -> str | None:
        return self.function(view, moves)

    def _choose(self, view: str, moves: list[str]) -> str | None:
        move: object = self.function(json.loads(view), moves)
        if move is None or isinstance(move, str):
            return move
        raise InputError(f"{self.name} returned {move!r}, not the words of a move or None")


class Policy:
    """A function `(observations, masks) -> actions` as a bot, with a row for each waiting game.

    A tournament plays `batch` games at a time for it. Given the `layout` that it has learnt, or
    that layout's digest, it refuses rules under which the numbers would mean something else.
    """

    def __init__(
        self,
        function: Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike],
        *,
        name: str | None = None,
        deck: Deck = None,
        batch: int = 1024,
        layout: Layout | str | None = None,
    ) -> None:
        if not isinstance(batch, int) or not 1 <= batch <= MOST_GAMES_AT_ONCE:
            raise InputError(f"`batch` is from 1 to {MOST_GAMES_AT_ONCE:,}, not {batch!r}")
        own_name = _name_of(function)
        self.function, self.name = function, name or own_name
        self.deck, self.batch = deck, batch
        self._digest = layout.digest if isinstance(layout, Layout) else layout

    def __call__(self, observations: NDArray[np.float32], masks: NDArray[np.bool_]) -> ArrayLike:
        return self.function(observations, masks)

    def _meet(self, described: Described) -> None:
        digest = self._digest and Layout(described).digest
        if digest != self._digest:
            raise InputError(
                f"{self.name} has learnt the layout {self._digest}, and these rules have {digest}\n"
                "help: give the players, settings and deck that it was trained with"
            )

    def _act(
        self, observations: NDArray[np.float32], masks: NDArray[np.bool_]
    ) -> NDArray[np.int64]:
        return integers(self.function(observations, masks), len(masks), f"{self.name} returned")


AnyBot = str | os.PathLike[str] | Bot | Policy | Choose
Bots = AnyBot | Iterable[AnyBot]


def listed(bots: Bots) -> list[AnyBot]:
    """One bot or many, as a list."""
    if isinstance(bots, Iterable) and not isinstance(bots, str) and not callable(bots):
        return list(bots)
    return [bots]


def stand_in(name: str, command: str, **parameters: Deck) -> str:
    """The `BOT` text of a bot that Python plays. To the command it is a program."""
    given = []
    for key, value in {"name": name, **parameters}.items():
        if value is not None:
            text = os.fspath(value)
            quote = "'" if '"' in text else '"'
            if quote in text:
                raise InputError(f"a bot's {key} cannot hold both kinds of quote: {text}")
            given.append(f"{key}={quote}{text}{quote}")
    return f"exec:{','.join(given)},command={command}"


class Guests:
    """The Python bots of one call, each under the command that stands for it."""

    def __init__(self) -> None:
        self.handed: list[tuple[str, Bot | Policy, int | None]] = []
        # Holding a bot keeps its id from going to another.
        self._known: dict[int, tuple[AnyBot, str]] = {}

    def words(self, bots: Bots) -> list[str]:
        return [self._word(bot) for bot in listed(bots)]

    def _word(self, given: AnyBot) -> str:
        if isinstance(given, str | os.PathLike):
            return os.fspath(given)
        if id(given) not in self._known:
            bot = given if isinstance(given, Bot | Policy) else Bot(given)
            command = "python:" + re.sub(r"\W", "_", bot.name)
            if any(command == taken for taken, _, _ in self.handed):
                command += f"-{len(self.handed) + 1}"
            batch, defaults = (bot.batch, None) if isinstance(bot, Policy) else (None, bot.defaults)
            self.handed.append((command, bot, batch))
            word = stand_in(bot.name, command, defaults=defaults, deck=bot.deck)
            self._known[id(given)] = given, word
        return self._known[id(given)][1]
