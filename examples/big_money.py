"""Dominion's built-in `big-money`, as a program. It buys, and leaves all else to the defaults.

winrate run dominion exec:"python3 examples/big_money.py" smithy
"""

import json
import sys
from typing import TypedDict

PROTOCOL = 1
TREASURES = {"Copper": 1, "Silver": 2, "Gold": 3}
POINTS = {"Estate": 1, "Duchy": 3, "Province": 6}


class Player(TypedDict):
    """The part of a player's public cards that this bot reads."""

    seat: int
    turns: int
    points: int
    owned: dict[str, int]


class View(TypedDict):
    """The part of Dominion's view that this bot reads."""

    seat: int
    supply: dict[str, int]
    players: list[Player]


def ends_in_loss(view: View, card: str) -> bool:
    """Whether buying `card` would end the game, with an opponent the winner."""
    empty_piles = sum(left == 0 for left in view["supply"].values())
    if view["supply"][card] != 1 or (card != "Province" and empty_piles < 2):
        return False
    me = view["players"][view["seat"] - 1]
    # Fewer turns break a tie.
    mine = (me["points"] + POINTS.get(card, 0), -me["turns"])
    others = (player for player in view["players"] if player["seat"] != view["seat"])
    return any((other["points"], -other["turns"]) > mine for other in others)


def buy(view: View, moves: list[str]) -> str | None:
    """The first wanted card that can be bought, or None to buy nothing."""
    owned = view["players"][view["seat"] - 1]["owned"]
    money = sum(coins * owned.get(card, 0) for card, coins in TREASURES.items())
    provinces = view["supply"]["Province"]
    rules = [
        ("Province", money > 18),
        ("Duchy", provinces <= 4),
        ("Estate", provinces <= 2),
        ("Gold", True),
        ("Duchy", provinces <= 6),
        ("Silver", True),
    ]
    cards = (card for card, is_wanted in rules if is_wanted and f"buy {card}" in moves)
    return next((f"buy {card}" for card in cards if not ends_in_loss(view, card)), None)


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
