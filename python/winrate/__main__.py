"""The `winrate` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command catches Ctrl-C where it can stop cleanly, and elsewhere dies of it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["winrate", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
