"""Dominion's built-in `big-money`, as a program. It buys, and leaves all else to the defaults.

winrate run dominion exec:"python3 examples/big_money.py" smithy
"""

import json
import sys
from typing import TypedDict

PROTOCOL = 1
TREASURES = {"Copper": 1, "Silver": 2, "Gold": 3}


class Player(TypedDict):
    """The part of a player's public cards that this bot reads."""

    owned: dict[str, int]


class View(TypedDict):
    """The part of Dominion's view that this bot reads."""

    seat: int
    supply: dict[str, int]
    players: list[Player]


def buy(view: View, moves: list[str]) -> str | None:
    """The first wanted card that can be bought, or None to buy nothing."""
    owned = view["players"][view["seat"] - 1]["owned"]
    money = sum(coins * owned.get(card, 0) for card, coins in TREASURES.items())
    provinces = view["supply"]["Province"]
    rules = [
        ("buy Province", money > 18),
        ("buy Duchy", provinces <= 4),
        ("buy Estate", provinces <= 2),
        ("buy Gold", True),
        ("buy Duchy", provinces <= 6),
        ("buy Silver", True),
    ]
    return next((move for move, wanted in rules if wanted and move in moves), None)


def answer(**fields: object) -> None:
    """Sends one line. Without the flush it would stay in Python's buffer."""
    print(json.dumps(fields), flush=True)


def main() -> None:
    """Answers until winrate closes the input. `begin` and `end` take no answer."""
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "hello":
            answer(protocol=PROTOCOL, decisions=["buy"])
        elif message["type"] == "decide":
            answer(move=buy(message["view"], message["moves"]))


if __name__ == "__main__":
    main()
