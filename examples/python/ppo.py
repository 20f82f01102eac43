"""MaskablePPO learns the duel until it beats `big-money`, and is then entered in `compare`.

It needs `pip install sb3-contrib`, which brings torch.
"""

from typing import Any

import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import winrate

RIVAL = "big-money"
layout = winrate.Game("duel").layout


def scaled(observations: Any) -> Any:
    """Counts such as health, as numbers near 0."""
    return (observations - layout.usual) * layout.scale.clip(min=0.1)


def make_env() -> Any:
    space = Box(scaled(layout.low), scaled(layout.high))
    return TransformObservation(winrate.gym_env("duel", opponents=[RIVAL]), scaled, space)


torch.set_num_threads(1)
model = MaskablePPO(
    "MlpPolicy",
    make_vec_env(make_env, n_envs=32, seed=1),
    n_steps=128,
    batch_size=512,
    n_epochs=4,
    learning_rate=1e-3,
    gamma=1.0,
    seed=1,
    device="cpu",
)


def ppo(observations: Any, masks: Any) -> Any:
    # Without `action_masks` it would make illegal moves, and forfeit.
    return model.predict(scaled(observations), action_masks=masks, deterministic=True)[0]


bot = winrate.Policy(ppo, layout=layout)
for stage in range(50):
    # The learner's deals are those of the seeds 1 to 32.
    trial = winrate.run(
        "duel",
        [bot, RIVAL],
        games=2000,
        seed=100 + stage,
        out="results/ppo",
        force=True,
        quiet=True,
    )
    own = next(row for row in trial.standings if row["bot"] == "ppo")
    print(f"after {model.num_timesteps:,} steps it wins {own['win_rate']:.1%}")
    # Even random moves beat this rival more often than not, so half would show nothing.
    if own["ci_low"] > 0.95:
        break
    model.learn(8192, reset_num_timesteps=False)

print(winrate.compare("duel", [bot, RIVAL], seed=1000, expect="better"))
