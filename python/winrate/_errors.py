"""The exceptions, whose messages are the command's."""


class WinrateError(Exception):
    """Whatever winrate itself raises."""


class InputError(WinrateError, ValueError):
    """A mistake in what was asked for, for which the command exits with 2."""


class RunError(WinrateError, RuntimeError):
    """A card, a bot or the system has failed, for which the command exits with 1."""
