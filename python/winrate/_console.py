"""What the command says on standard error, said through `sys.stderr` for a notebook to show."""

import sys
from time import monotonic

# A call that is over by then shows no progress.
QUIET_SECONDS = 0.5


class Console:
    """One call's messages and its line of progress. If `quiet`, it has only warnings."""

    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet
        self._shows_from = monotonic() + QUIET_SECONDS
        self._width = 0

    def say(self, line: str) -> None:
        if sys.stderr is not None and (line.startswith("warning:") or not self._quiet):
            self.show_progress("")
            print(line, file=sys.stderr, flush=True)

    def show_progress(self, line: str) -> None:
        if self._width or (line and self._shows_progress()):
            end = "" if line else "\r"
            print("\r" + line.ljust(self._width), end=end, file=sys.stderr, flush=True)
            self._width = len(line)

    def _shows_progress(self) -> bool:
        if self._quiet or sys.stderr is None or monotonic() < self._shows_from:
            return False
        return sys.stderr.isatty() or "ipykernel" in sys.modules
