"""Times one environment on one thread, and prints its version and its steps a CPU-second.

A step is one decision, with its observation, its legal actions, a random choice and the resets.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import product
from time import process_time
from typing import Any

BATCH = 256
BATCHED = ["dominion", "duel", "star-realms", "weiss"]
ROUNDS = 5
SECONDS = 0.5

# Plays for a moment, and gives the steps.
Loop = Callable[[], int]


def our_batch(game: str, opponents: list[str]) -> list[Loop]:
    """The moves of the opponents take time, and are not counted."""
    import winrate

    env = winrate.vector_env(game, BATCH, opponents, threads=1)
    env.reset(seed=1)

    def loop() -> int:
        env.step(env.random_actions())
        return BATCH

    return [loop]


def one_game(env: Any, legal: Callable[[dict[str, Any]], Any]) -> list[Loop]:
    rng, (_, info) = random.Random(1), env.reset(seed=1)

    def loop() -> int:
        nonlocal info
        for _ in range(100):
            actions = legal(info)
            _, _, is_over, is_cut, info = env.step(actions[rng.randrange(len(actions))])
            if is_over or is_cut:
                _, info = env.reset()
        return 100

    return [loop]


def our_catan() -> list[Loop]:
    """catanatron's table: two players, of whom one is random, and no offers."""
    import winrate

    env = winrate.gym_env("catan", ["random"], players=2, settings={"offers": 0})
    return one_game(env, lambda _: env.action_masks().nonzero()[0])


def catanatron_gym() -> list[Loop]:
    """Without Gymnasium's wrappers."""
    from catanatron_gym.envs import CatanatronEnv

    return one_game(CatanatronEnv(), lambda info: info["valid_actions"])


def weiss_sim() -> list[Loop]:
    """Its starter deck in each layout and at three sizes, with reused buffers and actions chosen in
    Rust. Its loop of many steps refuses seeds for random actions, so its own pilot plays that."""
    import numpy
    import weiss_sim

    deck = weiss_sim.cards.builder(initial="starter_deck_ws02_v1")
    cards, rng = deck.build(rules_profile="approx", card_pool="all"), numpy.random.default_rng(1)
    make = partial(
        weiss_sim.make_pool, "train", deck_lists=[cards, cards], deck_ids=[1, 2], num_threads=1
    )

    def step_by_step(size: int, layout: str) -> Loop:
        _, buffers = make(size, layout=layout)
        buffers.reset()

        def loop() -> int:
            out, _ = buffers.step_random_legal(rng.integers(2**63, size=size, dtype=numpy.uint64))
            if (ended := out.terminated | out.truncated).any():
                buffers.reset_done(ended)
            return size

        return loop

    def many_steps(size: int, steps: int = 64) -> Loop:
        pool, buffers = make(size, layout="i16_legal_ids", rollout_steps=steps)

        def loop() -> int:
            pool.rollout_heuristic_public_into_i16_legal_ids(steps, buffers.out)
            return size * steps

        return loop

    sizes = [32, 64, BATCH]
    layouts = ["mask", "nomask", "i16", "i16_legal_ids", "i16_legal_ids_nometa"]
    return [step_by_step(*way) for way in product(sizes, layouts)] + list(map(many_steps, sizes))


def rate(loop: Loop) -> float:
    steps, start = 0, process_time()
    while (seconds := process_time() - start) < SECONDS:
        steps += loop()
    return steps / seconds


def fastest(loops: list[Loop]) -> float:
    """The first round is a warm-up, and the second finds the best loop. Noise only adds time."""
    for loop in loops:
        rate(loop)
    best = max(loops, key=rate)
    return max(rate(best) for _ in range(ROUNDS))


SUBJECTS: dict[str, Callable[[], list[Loop]]] = {
    **{game: partial(our_batch, game, ["random"]) for game in BATCHED},
    # As in weiss-sim, where both seats' decisions are steps.
    "weiss-self-play": partial(our_batch, "weiss", []),
    "catan": our_catan,
    "catanatron-gym": catanatron_gym,
    "weiss-sim": weiss_sim,
}

if __name__ == "__main__":
    package, name = sys.argv[1:]
    print(version(package), fastest(SUBJECTS[name]()))
