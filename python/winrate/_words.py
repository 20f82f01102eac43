"""From Python's arguments to the words of a command line."""

from __future__ import annotations

import json
import operator
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from ._bots import Bots, Guests
from ._errors import InputError

Path = str | os.PathLike[str]


class Setup(TypedDict, total=False):
    """How a game is set up. `from_` is the command's `--from`."""

    players: int | None
    settings: Mapping[str, Any] | None
    rules: Path | Sequence[Path] | None
    from_: Path | None


def check_setup(setup: Mapping[str, object]) -> None:
    for key in sorted(setup.keys() - Setup.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {key!r}")


def whole(name: str, value: Any, least: int = 0) -> int:
    """A whole number that fits 64 bits, which may be written as 1e6."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        number = -1
    if not least <= number < 2**64:
        raise InputError(f"`{name}` is a whole number from {least} to 2**64 - 1, not {value!r}")
    return number


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def _plain(value: Any) -> Any:
    """Python's own value for one of numpy's, or for a path."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _is_many(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _toml(value: Any) -> str:
    value = _plain(value)
    if isinstance(value, Mapping):
        pairs = (f"{_toml(str(key))} = {_toml(inner)}" for key, inner in value.items())
        return "{" + ", ".join(pairs) + "}"
    if _is_many(value):
        # A set's order differs between processes, and a seed's games must not.
        items = sorted(value) if isinstance(value, set | frozenset) else value
        return "[" + ", ".join(map(_toml, items)) + "]"
    if not isinstance(value, str | int | float):
        raise InputError(f"a value is text, a number, a list or a dictionary, not {value!r}")
    return json.dumps(value, ensure_ascii=False)


def _text(value: Any) -> str:
    value = _plain(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if isinstance(value, str) else _toml(value)


def _option(name: str, value: Any, guests: Guests) -> list[str]:
    """The values that an option is given, once each."""
    if name == "settings":
        if not isinstance(value, Mapping):
            raise InputError("`settings` is a dictionary, such as {'max_turns': 200}")
        return [f"{key}={_text(inner)}" for key, inner in value.items()]
    if name == "against":
        return guests.words(value)
    if name == "vary" and isinstance(value, Mapping):
        lists = {key: ",".join(_option("", inner, guests)) for key, inner in value.items()}
        return [f"{key}={listed}" if listed else key for key, listed in lists.items()]
    value = _plain(value)
    return [] if value is None else [_text(one) for one in (value if _is_many(value) else [value])]


def words(game: str, bots: Bots, options: Mapping[str, Any], guests: Guests) -> list[str]:
    """What follows the name of a command. Python's own bots are added to `guests`."""
    positional, flags = [_text(game), *guests.words(bots)], []
    for name, value in options.items():
        flag = "--" + ("set" if name == "settings" else name.rstrip("_").replace("_", "-"))
        if _plain(value) is True:
            flags.append(flag)
        elif value is not None and _plain(value) is not False:
            flags += [f"{flag}={one}" for one in _option(name, value, guests)]
    return [*flags, "--", *positional]
