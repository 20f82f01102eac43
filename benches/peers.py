"""Times one other simulator on one thread, and prints its version and its games a second."""

import logging
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from time import perf_counter
from typing import Any

SECONDS = 4.0

# Plays for a moment, and gives the games that ended and the seconds that count.
Batch = Callable[[], tuple[int, float]]


def one_game_of(play: Callable[[], object]) -> Batch:
    def batch() -> tuple[int, float]:
        start = perf_counter()
        play()
        return 1, perf_counter() - start

    return batch


def pyminion() -> Batch:
    """The floor's match."""
    from pyminion.bots.bot import Bot, BotDecider
    from pyminion.bots.examples import BigMoney
    from pyminion.expansions.base import base_set, gold, province, silver, smithy
    from pyminion.game import Game

    def buy_priority(player: Any, game: Any) -> Iterator[Any]:
        money = player.state.money
        wants_smithy = 4 <= money < 6 and player.get_card_count(smithy) == 0
        wishes = [(money >= 8, province), (money >= 6, gold), (wants_smithy, smithy)]
        yield from (card for is_wanted, card in [*wishes, (money >= 3, silver)] if is_wanted)

    decider = BotDecider()
    decider.action_priority = lambda player, game: iter([smithy])
    decider.buy_priority = buy_priority
    logging.disable()
    players = [Bot(decider=decider), BigMoney()]
    return one_game_of(lambda: Game(players, [base_set], [smithy], log_stdout=False).play())


def catanatron() -> Batch:
    """Four random players, who make no offers."""
    from catanatron import Color, Game, RandomPlayer

    return one_game_of(lambda: Game([RandomPlayer(colour) for colour in Color]).play())


def fastcatan() -> Batch:
    """Four random players, who make no offers. Choosing their moves in Python is not timed."""
    import fastcatan
    import numpy

    tables, rng = 256, numpy.random.default_rng(1)
    games = fastcatan.BatchedEnv(tables, seed=1)
    games.reset()
    masks = numpy.zeros((tables, fastcatan.MASK_WORDS), dtype=numpy.uint64)
    ended = numpy.zeros(tables, dtype=numpy.uint8)

    def batch() -> tuple[int, float]:
        start = perf_counter()
        games.write_masks(masks)
        listing = perf_counter() - start
        legal = numpy.unpackbits(masks.view(numpy.uint8), axis=1, bitorder="little")
        rows, moves = legal[:, : fastcatan.action.TRADE_ADD_GIVE_BASE].nonzero()
        counts = numpy.bincount(rows, minlength=tables)
        chosen = moves[counts.cumsum() - counts + rng.integers(counts)].astype(numpy.uint32)
        start = perf_counter()
        games.step_autoreset(chosen, ended)
        return int(ended.sum()), listing + perf_counter() - start

    return batch


def weiss_sim() -> Batch:
    """Its own heuristic pilot in a mirror of its starter deck, in its native loop."""
    import weiss_sim

    steps, deck = 256, weiss_sim.cards.builder(initial="starter_deck_ws02_v1")
    cards = deck.build(rules_profile="approx", card_pool="all")
    pool, buffers = weiss_sim.make_pool(
        "train",
        8,
        deck_lists=[cards, cards],
        deck_ids=[1, 2],
        num_threads=1,
        rollout_steps=steps,
        layout="i16_legal_ids",
    )

    def batch() -> tuple[int, float]:
        start = perf_counter()
        pool.rollout_heuristic_public_into_i16_legal_ids(steps, buffers.out)
        seconds = perf_counter() - start
        return int(buffers.terminated.sum()), seconds

    return batch


def games_a_second(batch: Batch) -> float:
    """The first half of the time is a warm-up, in which batched games fall out of step."""
    for _half in range(2):
        games, seconds, end = 0, 0.0, perf_counter() + SECONDS
        while perf_counter() < end:
            ended, taken = batch()
            games, seconds = games + ended, seconds + taken
    return games / seconds


PEERS: dict[str, Callable[[], Batch]] = {
    "pyminion": pyminion,
    "catanatron": catanatron,
    "fastcatan": fastcatan,
    "weiss-sim": weiss_sim,
}

if __name__ == "__main__":
    name = sys.argv[1]
    print(version(name), games_a_second(PEERS[name]()))
