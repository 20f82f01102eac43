"""PettingZoo's environment. Importing this registers `winrate/dominion-v0` and the others."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pettingzoo
from gymnasium.spaces import Box, Dict, Discrete, Space
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from ._bots import Deck
from ._errors import InputError
from ._game import Game, State
from ._layout import Layout
from ._learner import RENDER_MODES, checked_render_mode, tell_of_forfeit
from ._words import Setup, seed_or_random
from .gym import IDS

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = dict[str, NDArray[Any]]


def _space(layout: Layout) -> Space[Any]:
    mask = Box(0, 1, shape=(len(layout.actions),), dtype=np.int8)
    return Dict(observation=Box(layout.low, layout.high, dtype=np.float32), action_mask=mask)


class AecEnv(pettingzoo.AECEnv[str, Observation, Any], EzPickle):
    """Every seat, played from Python. An illegal action forfeits the game."""

    metadata = {"name": "winrate", "render_modes": RENDER_MODES, "is_parallelizable": False}
    game: Game
    layout: Layout
    """That of the first seat. `game.layouts` has each seat's."""

    def __init__(
        self,
        game: str,
        *,
        decks: Sequence[Deck] = (),
        render_mode: str | None = None,
        **setup: Unpack[Setup],
    ) -> None:
        EzPickle.__init__(self, game, decks=decks, render_mode=render_mode, **setup)
        self.game = Game(game, decks=decks, **setup)
        self.layout, self.render_mode = self.game.layout, checked_render_mode(render_mode)
        self.metadata = {**AecEnv.metadata, "name": f"winrate_{self.game.name}_v0"}
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        layouts = dict(zip(self.possible_agents, self.game.layouts, strict=True))
        self.observation_spaces = {agent: _space(it) for agent, it in layouts.items()}
        self.action_spaces = {agent: Discrete(len(it.actions)) for agent, it in layouts.items()}
        self._seed, self._dealt = seed_or_random(None), 0
        self._state: State | None = None
        self._has_told = False

    @property
    def game_state(self) -> State:
        """The game in progress. Search on a copy or a sample of it."""
        if self._state is None:
            raise InputError("no game is in progress; call reset() first")
        return self._state

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[Any, Any] | None = None) -> None:
        if seed is not None:
            self._seed, self._dealt = seed_or_random(seed), 0
        self._state = State(self.game, self._seed, self._dealt)
        self._dealt += 1
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        vars(self).pop("_skip_agent_selection", None)
        self._take_stock()

    def observe(self, agent: str) -> Observation:
        state, seat = self.game_state, self._seats[agent]
        return {"observation": state.observe(seat), "action_mask": state.mask(seat).view(np.int8)}

    def step(self, action: Any) -> None:
        state, agent = self.game_state, self.agent_selection
        if not self.agents:
            raise InputError("the game is over; call reset() first")
        if self.terminations[agent] or self.truncations[agent]:
            return self._was_dead_step(action)
        action = operator.index(action)
        try:
            state.apply(action)
        except InputError as illegal:
            if not 0 <= action < len(self.game.layouts[self._seats[agent]].actions):
                raise
            if not self._has_told:
                tell_of_forfeit(agent, str(illegal))
            self._has_told = True
            state._step(None)
        self._take_stock()

    def _take_stock(self) -> None:
        """Rewards come only as a seat leaves the game, so none is ever due to one that moves."""
        state = self.game_state
        seat, still_in = state.seat, state._position.still_in()
        if seat is not None:
            self.agent_selection = self.possible_agents[seat]
            if len(still_in) == len(self.agents):
                return
        outcome = state.outcome
        for agent in self.agents:
            own = self._seats[agent]
            if outcome is not None or own not in still_in:
                self.rewards[agent] = -1.0 if outcome is None else float(outcome.rewards[own])
                is_cut = outcome is not None and outcome.ending == "unfinished" and own in still_in
                self.terminations[agent], self.truncations[agent] = not is_cut, is_cut
        self._accumulate_rewards()
        self._deads_step_first()

    def render(self) -> str | None:
        return self.game_state.render() if self.render_mode else None

    def close(self) -> None:
        self._state = None


# Older releases have no registry.
for _game in IDS if hasattr(pettingzoo, "register") else ():
    pettingzoo.register("aec", f"winrate/{_game}-v0", AecEnv, kwargs={"game": _game})
