"""What a command has found."""

from __future__ import annotations

from pathlib import Path
from typing import Any

Rows = list[dict[str, Any]]

MOST_ROWS_SHOWN = 20
MOST_COLUMNS_SHOWN = 10


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}" if abs(value) <= 1 else f"{value:.1f}"
    return "" if value is None else str(value)


def _drawn(rows: Rows) -> list[str]:
    columns = list(rows[0])[:MOST_COLUMNS_SHOWN] if rows else []
    cells = [columns] + [[_cell(row[key]) for key in columns] for row in rows[:MOST_ROWS_SHOWN]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.rjust, line, widths)) for line in cells]
    return lines + [f"and {len(rows) - MOST_ROWS_SHOWN} more"] * (len(rows) > MOST_ROWS_SHOWN)


class Results:
    """The command's tables, and every key of its `--format json`, as attributes.

    A table is a list of rows with the columns of its CSV file, ready for `pandas.DataFrame`.
    """

    folder: Path | None
    """The result folder, if there is one."""
    summary: dict[str, Any]
    """The object that `--format json` prints."""
    tables: dict[str, Rows]
    """All the tables by name, the main one first."""
    notices: list[str]
    """Whatever changes the meaning of the tables."""
    standings: Rows
    matchups: Rows
    seats: Rows

    def __init__(
        self, summary: dict[str, Any], tables: dict[str, Rows], folder: Path | None
    ) -> None:
        self.notices = []
        vars(self).update(summary, **tables)
        self.summary, self.tables, self.folder = summary, tables, folder

    def __getattr__(self, name: str) -> Any:
        known = ", ".join(sorted(vars(self)))
        raise AttributeError(f"these results have no `{name}`; they have {known}")

    def __repr__(self) -> str:
        keys = ["game", "games", "seed", "verdict", "better", "best"]
        facts = [f"{key} {self.summary[key]}" for key in keys if self.summary.get(key) is not None]
        lines = [", ".join(facts), *_drawn(next(iter(self.tables.values()), []))]
        return "\n".join(lines + [f"Notice: {notice}" for notice in self.notices]).strip("\n")
