"""What the numbers of an observation and the actions mean."""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING, Any

from ._errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Described = tuple[int, list[tuple[str, int, int, int, float]], list[str]]


class Layout:
    """The columns of an observation and the actions, for one player under one set of rules."""

    version: int
    """Rises whenever a name comes to mean something else."""
    digest: str
    """Changes with the version, and with any name, place or range. Store it with a network."""
    observations: tuple[str, ...]
    """The name of each column, such as `own Smithy`."""
    actions: tuple[str, ...]
    """The name of each action, such as `buy Smithy`."""
    low: NDArray[np.float32]
    """Each column's least value. Lower ones are given as this."""
    high: NDArray[np.float32]
    """Each column's greatest value. Higher ones are given as this."""
    usual: NDArray[np.float32]
    """A common value of each column."""
    scale: NDArray[np.float32]
    """How much a step of 1 matters in each column. It is 0 where the values have no order."""

    def __init__(self, described: Described) -> None:
        # Imported late, so that the command starts without it.
        import numpy as np

        self.version, inputs, actions = described
        self.observations, *columns = zip(*inputs, strict=True)
        self.actions = tuple(actions)
        self.low, self.high, self.usual, self.scale = np.array(columns, dtype=np.float32)
        meaning = json.dumps([self.version, [column[:3] for column in inputs], actions])
        self.digest = hashlib.sha256(meaning.encode()).hexdigest()[:16]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        sizes = f"{len(self.observations)} columns, {len(self.actions)} actions"
        return f"<Layout {self.digest}: version {self.version}, {sizes}>"


def integers(actions: Any, count: int, who: str) -> NDArray[np.int64]:
    """`count` actions as Rust takes them. `who` begins the message if they are anything else."""
    import numpy as np

    array = np.asarray(actions)
    if array.shape != (count,) or array.dtype.kind not in "iu":
        found = f"{array.dtype} of shape {array.shape}"
        raise InputError(f"{who} {found}, not a whole number for each of {count} games")
    return array.astype(np.int64, copy=False)
