"""Seats a learner among its opponents."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Any

from . import _native
from ._bots import Bot, Bots, Guests, listed, stand_in
from ._console import Console
from ._errors import InputError
from ._game import warn_of
from ._layout import Layout
from ._words import check_setup, whole, words

RENDER_MODES = ["ansi"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InputError(f"the only render mode is 'ansi', not {mode!r}")
    return mode


def tell_of_forfeit(name: str, cause: str) -> None:
    """A lost mask would otherwise look like a learner that never learns."""
    logging.getLogger("winrate").warning(
        "%s has forfeited a game: %s. Further forfeits here are not told.", name, cause
    )


class Seating:
    """A table at which Python has one seat or, with no opponents, all."""

    def __init__(self, game: str, opponents: Bots | None, options: Mapping[str, Any]) -> None:
        setup, guests = dict(options), Guests()
        self.render_mode = checked_render_mode(setup.pop("render_mode", None))
        seat, deck = setup.pop("seat", None), setup.pop("deck", None)
        check_setup(setup)
        others = listed(_native.Stage.usual_opponent(game) if opponents is None else opponents)
        line = words(
            game, [stand_in("learner", "python:learner", deck=deck), *others], setup, guests
        )
        stage = _native.Stage(line, guests.handed, Console())
        players, names = stage.players, stage.names
        if opponents is not None and len(names) > players:
            raise InputError(f"{len(names) - 1} opponents are too many for {players} players")
        if seat is not None and whole("seat", seat) >= players:
            raise InputError(f"there is no seat {seat}: they are 0 to {players - 1}")

        entries = [
            (1 + at % (len(names) - 1), False) if others else (0, True) for at in range(players - 1)
        ]
        if seat is None and stage.is_seated:
            seat = _seat_to_move(stage)
        entries.insert(seat or 0, (0, True))
        self.seated = stage.seat(entries)
        warn_of(self.seated)
        self.game, self.rotates = stage.game, seat is None
        self.layout = Layout(self.seated.layout(seat or 0))
        self.is_self_play = not others and players > 1
        self.has_functions = any(isinstance(bot, Bot) for _, bot, _ in guests.handed)
        self._names = [names[bot] for bot, _ in entries]
        self._has_told = False

    def tell_of_forfeits(self, batch: _native.Batch) -> None:
        forfeit = None if self._has_told else batch.take_forfeit()
        if forfeit is not None:
            self._has_told = True
            tell_of_forfeit(self._names[forfeit[0]], forfeit[1])


def _seat_to_move(stage: _native.Stage) -> int:
    return stage.seat([(0, True)] * stage.players).start(0, 0).seat() or 0
