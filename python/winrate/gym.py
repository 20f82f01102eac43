"""Gymnasium's environments. Importing this registers `winrate/Dominion-v0` and the others."""

from __future__ import annotations

import dataclasses
import operator
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native
from ._bots import Bots, listed
from ._errors import InputError
from ._layout import Layout, integers
from ._learner import RENDER_MODES, Seating
from ._record import cores
from ._words import seed_or_random, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._environments import LearnerOptions

Observation = NDArray[np.float32]
Info = dict[str, Any]

IDS = {
    "dominion": "winrate/Dominion-v0",
    "duel": "winrate/Duel-v0",
    "star-realms": "winrate/StarRealms-v0",
    "catan": "winrate/Catan-v0",
    "weiss": "winrate/Weiss-v0",
}
MOST_ENVS = 1 << 20
# With fewer, handing a step to a thread costs more than the step.
GAMES_PER_THREAD = 128


def _box(layout: Layout) -> gymnasium.Space[Any]:
    return Box(layout.low, layout.high, dtype=np.float32)


def _low_bits(seed: int | None) -> int | None:
    """Gymnasium's own seeds may have 128."""
    return None if seed is None else seed % 2**64


class GymEnv(gymnasium.Env[Observation, Any], EzPickle):
    """One learner, with its opponents inside. An illegal action forfeits the game."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
    layout: Layout

    def __init__(
        self, game: str, opponents: Bots | None = None, **options: Unpack[LearnerOptions]
    ) -> None:
        opponents = None if opponents is None else listed(opponents)
        EzPickle.__init__(self, game, opponents, **options)
        self._seating = seating = Seating(game, opponents, options)
        if seating.is_self_play:
            raise InputError("gym_env needs opponents; aec_env and vector_env have self-play")
        self.layout, self.render_mode = seating.layout, seating.render_mode
        self.observation_space = _box(self.layout)
        self.action_space = Discrete(len(self.layout.actions))
        kwargs = {"game": seating.game, "opponents": opponents, **options}
        self.spec = dataclasses.replace(gymnasium.spec(IDS[seating.game]), kwargs=kwargs)
        seed = seed_or_random(None)
        self._batch = _native.Batch(seating.seated, 1, 1, seating.rotates, False, seed)
        self._mask = np.zeros(len(self.layout.actions), dtype=np.bool_)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        observations, masks, seats = self._batch.reset(_low_bits(seed))
        self._mask = masks[0]
        return observations[0], {"action_mask": self._mask.view(np.int8), "seat": int(seats[0])}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        observation, mask, seat, reward, is_over, is_cut = self._batch.step_one(
            operator.index(action)
        )
        self._mask = mask
        if is_over:
            self._seating.tell_of_forfeits(self._batch)
        info = {"action_mask": mask.view(np.int8), "seat": seat}
        return observation, reward, is_over, is_cut, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. MaskablePPO calls this."""
        return self._mask

    def render(self) -> Any:
        return self._batch.draw()[0] if self.render_mode else None

    def close(self) -> None:
        self._batch.close()


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]], EzPickle):
    """Many games, all stepped by one call. An illegal action forfeits its game."""

    layout: Layout

    def __init__(
        self,
        game: str,
        num_envs: int,
        opponents: Bots | None = None,
        *,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        **options: Unpack[LearnerOptions],
    ) -> None:
        opponents = None if opponents is None else listed(opponents)
        EzPickle.__init__(
            self,
            game,
            num_envs,
            opponents,
            threads=threads,
            autoreset_mode=autoreset_mode,
            **options,
        )
        self.num_envs = size = whole("num_envs", num_envs, least=1)
        if size > MOST_ENVS:
            raise InputError(f"`num_envs` is at most {MOST_ENVS:,}, not {size:,}")
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise InputError("`autoreset_mode` is 'SameStep' or 'NextStep'")
        self._seating = seating = Seating(game, opponents, options)
        self.layout, self.render_mode = seating.layout, seating.render_mode
        self.metadata = {**GymEnv.metadata, "autoreset_mode": mode}
        self.single_observation_space = _box(self.layout)
        self.single_action_space = Discrete(len(self.layout.actions))
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)

        if threads is None:
            threads = 1 if seating.has_functions else max(1, min(cores(), size // GAMES_PER_THREAD))
        threads, at_once = whole("threads", threads, least=1), mode is AutoresetMode.SAME_STEP
        seed = seed_or_random(None)
        self._batch = _native.Batch(seating.seated, size, threads, seating.rotates, at_once, seed)
        self._masks = np.zeros((size, len(self.layout.actions)), dtype=np.bool_)
        self._all = np.ones(size, dtype=np.bool_)
        self._all.flags.writeable = False

    def _info(self, masks: NDArray[np.bool_], seats: NDArray[np.int64]) -> Info:
        self._masks, every = masks, self._all
        mask = masks.view(np.int8)
        return {"action_mask": mask, "_action_mask": every, "seat": seats, "_seat": every}

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        if options and "reset_mask" in options:
            raise InputError("games reset by themselves, and cannot be reset one by one")
        super().reset(seed=seed)
        observations, masks, seats = self._batch.reset(_low_bits(seed))
        return observations, self._info(masks, seats)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        sight, fates, farewells = self._batch.step(integers(actions, self.num_envs, "step() got"))
        (observations, masks, seats), (rewards, by_seat, is_over, is_cut) = sight, fates
        self._seating.tell_of_forfeits(self._batch)
        info = self._info(masks, seats)
        info["rewards"], info["_rewards"] = by_seat, self._all
        if farewells:
            info["final_obs"] = final = np.empty(self.num_envs, dtype=object)
            for row, observation in farewells:
                final[row] = observation
            info["_final_obs"] = info["_final_info"] = is_over | is_cut
            info["final_info"] = {}
        return observations, rewards, is_over, is_cut, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each game."""
        return self._masks

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as the next. They follow from the seed."""
        return self._batch.random_actions()

    def render(self) -> Any:
        return tuple(self._batch.draw()) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()


for _game, _id in IDS.items():
    gymnasium.register(
        _id,
        entry_point="winrate.gym:GymEnv",
        vector_entry_point="winrate.gym:VectorEnv",
        kwargs={"game": _game},
    )
