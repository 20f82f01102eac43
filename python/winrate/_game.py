"""Games that Python steps move by move."""

from __future__ import annotations

import functools
import json
import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._bots import Deck, Guests, stand_in
from ._console import Console
from ._errors import InputError
from ._layout import Layout
from ._words import Setup, check_setup, seed_or_random, words

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

MOST_PLAYERS = 4

# The position of a move among the legal ones, a sample's seat and seed, or None for a forfeit.
Step = int | tuple[int, int] | None
# The steps, latest first. Copies share theirs.
Past = tuple[Step, "Past"] | None


def warn_of(seated: _native.Seated) -> None:
    for warning in dict.fromkeys(seated.warnings()):
        Console().say(f"warning: {warning}")


class Outcome(NamedTuple):
    """How a game has ended."""

    winners: tuple[int, ...]
    """The seats that share the win."""
    ending: str
    """The game's own word for it, or `forfeit`, or `unfinished` at a limit of turns or moves."""
    rewards: tuple[int, ...]
    """For each seat, 1 for a win, 0 for a share of one and -1 for a loss."""


class Game:
    """One game under one set of rules. `decks` are those of Weiss Schwarz's two seats."""

    name: str
    players: int
    layouts: tuple[Layout, ...]
    """For each seat. They differ only if the decks do."""

    def __init__(self, game: str, *, decks: Sequence[Deck] = (), **setup: Unpack[Setup]) -> None:
        check_setup(setup)
        decks = [decks] if isinstance(decks, str) else list(decks) or [None]
        seats = [
            stand_in(f"player_{seat}", "python:player", deck=decks[seat % len(decks)])
            for seat in range(MOST_PLAYERS)
        ]
        self._take(_native.Stage(words(game, seats, setup, Guests()), [], Console()))
        if len(decks) > self.players:
            raise InputError(f"{len(decks)} decks are too many for {self.players} players")
        warn_of(self._seated)

    def _take(self, stage: _native.Stage) -> None:
        self._stage, self.name, self.players = stage, stage.game, stage.players
        self._seated = stage.seat([(seat, True) for seat in range(self.players)])
        self.layouts = tuple(Layout(self._seated.layout(seat)) for seat in range(self.players))

    @property
    def layout(self) -> Layout:
        """That of the first seat."""
        return self.layouts[0]

    def start(self, seed: int | None = None) -> State:
        """Deals a game, and plays it up to the first choice."""
        return State(self, seed_or_random(seed), 0)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (self._stage.save(),)

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players>"


@functools.lru_cache(maxsize=8)
def _load_game(saved: str) -> Game:
    game = Game.__new__(Game)
    game._take(_native.Stage.load(saved, Console()))
    return game


class State:
    """One game in progress, from `Game.start`. Seats count from 0, and forced moves are skipped.

    A copy knows the hidden cards and the luck to come. A search that must not takes a `sample`.
    """

    __slots__ = ("_deal", "_past", "_position", "game")

    def __init__(self, game: Game, seed: int, number: int) -> None:
        self.game, self._deal = game, (seed, number)
        self._position = game._seated.start(seed, number)
        self._past: Past = None

    @property
    def seat(self) -> int | None:
        """The seat that must decide, until the game is over."""
        return self._position.seat()

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, once it has."""
        ended = self._position.outcome()
        return ended and Outcome(tuple(ended[0]), ended[1], tuple(ended[2]))

    @property
    def points(self) -> list[int]:
        """Each seat's score in the game's own measure, hidden parts included."""
        return self._position.points()

    @property
    def turns(self) -> int:
        """The turns of all players together, the one in progress included."""
        return self._position.turns()

    def moves(self) -> list[str]:
        """The legal moves, in words."""
        return self._position.moves()

    def actions(self) -> list[int | None]:
        """The action of each of `moves()`. One with a card outside the layout has none."""
        return self._position.actions()

    def apply(self, move: str | int | np.integer[Any]) -> None:
        """Makes a move, given by its words or its action. An illegal one changes nothing."""
        if isinstance(move, str):
            self._step(self._position.find_words(move))
        else:
            self._step(self._position.find_action(operator.index(move)))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may know, as a program is told it. By default, the seat that must decide."""
        view: dict[str, Any] = json.loads(self._position.view(self._or_own(seat)))
        return view

    def observe(self, seat: int | None = None) -> NDArray[np.float32]:
        """The same as an observation."""
        return self._position.observe(self._or_own(seat))

    def mask(self, seat: int | None = None) -> NDArray[np.bool_]:
        """Which actions are legal. For a seat that is not to decide, none."""
        return self._position.mask(self._or_own(seat))

    def render(self, seat: int | None = None) -> str:
        """The same as a view, for people."""
        return self._position.draw(self._or_own(seat))

    def position(self) -> str:
        """What the seat that must decide knows, as the text of a position file."""
        return self._position.write()

    def copy(self) -> State:
        """The same game, hidden parts included, to go on by itself."""
        copy = State.__new__(State)
        copy.game, copy._deal, copy._past = self.game, self._deal, self._past
        copy._position = self._position.copy()
        return copy

    def sample(self, seat: int, seed: int | None = None) -> State:
        """A game that looks the same to `seat`, with all that it cannot know dealt afresh."""
        world = self.copy()
        world._step((seat, seed_or_random(seed)))
        return world

    def _or_own(self, seat: int | None) -> int:
        return (self.seat or 0) if seat is None else seat

    def _step(self, step: Step) -> None:
        if step is None:
            self._position.forfeit()
        elif isinstance(step, tuple):
            self._position.sample(*step)
        else:
            self._position.make(step)
        self._past = step, self._past

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        steps, past = [], self._past
        while past is not None:
            step, past = past
            steps.append(step)
        return _replay, (self.game, self._deal, steps[::-1])

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        now = self.outcome or f"seat {self.seat} to decide"
        return f"<State of {self.game.name}, turn {self.turns}: {now}>"


def _replay(game: Game, deal: tuple[int, int], steps: list[Step]) -> State:
    state = State(game, *deal)
    for step in steps:
        state._step(step)
    return state
