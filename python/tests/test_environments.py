"""The three kinds of environment, by their libraries' own checks and by ours."""

import os
import pickle
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test.api_test import api_test
from pettingzoo.test.seed_test import seed_test
from support import GAMES, last_legal, money, scattered

import winrate
from winrate.gym import IDS, VectorEnv

TABLES: list[tuple[str, Any]] = [(game, {}) for game in GAMES] + [
    ("dominion", {"players": 4, "settings": {"sets": "all", "max_turns": 30}}),
    ("dominion", {"players": 1, "settings": {"max_turns": 10}}),
    ("star-realms", {"players": 3, "settings": {"authority": 5}}),
    ("star-realms", {"settings": {"sets": "all", "max_turns": 30}}),
    ("catan", {"players": 2, "settings": {"max_turns": 8}}),
]


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(("game", "setup"), [*TABLES, ("weiss", {"decks": ["ember", "tide"]})])
def test_pettingzoo_accepts_it(game: str, setup: Any) -> None:
    env = winrate.aec_env(game, **setup)
    env.reset(seed=1)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env, num_cycles=300)
    seed_test(lambda: winrate.aec_env(game, **setup), num_cycles=100)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "setup"), TABLES)
def test_gymnasium_accepts_it(game: str, setup: Any) -> None:
    check_env(winrate.gym_env(game, render_mode="ansi", **setup))


@pytest.mark.parametrize("game", GAMES)
def test_the_ids_are_registered(game: str) -> None:
    check_env(gymnasium.make(f"winrate.gym:{IDS[game]}", opponents=["random"]).unwrapped)
    assert isinstance(gymnasium.make_vec(IDS[game], num_envs=2), VectorEnv)
    import winrate.aec

    assert isinstance(pettingzoo.make("aec", f"winrate/{game}-v0"), winrate.aec.AecEnv)


def test_a_seat_that_is_knocked_out_leaves_at_once_with_its_loss() -> None:
    env, rng = (
        winrate.aec_env("star-realms", players=3, settings={"authority": 5}),
        np.random.default_rng(1),
    )
    env.reset(seed=1)
    leavers = []
    for _ in env.agent_iter():
        observation, reward, is_over, is_cut, _ = env.last()
        assert observation is not None and not is_cut and (is_over or reward == 0)
        if is_over:
            leavers.append((reward, env.game_state.outcome is None))
        env.step(None if is_over else rng.choice(observation["action_mask"].nonzero()[0]))
    assert leavers[0] == (-1, True) and sorted(leavers[1:]) == [(-1, False), (1, False)]


def test_an_illegal_action_forfeits_and_is_told_once(caplog: pytest.LogCaptureFixture) -> None:
    env = winrate.gym_env("dominion")
    for seed in range(2):
        env.reset(seed=seed)
        assert env.step(env.layout.actions.index("buy Province"))[1:4] == (-1, True, False)
    assert ["`buy Province`, is not legal" in line for line in caplog.messages] == [True]
    with pytest.raises(winrate.InputError, match="call reset"):
        env.step(0)
    table = winrate.aec_env("dominion")
    table.reset(seed=1)
    table.step(env.layout.actions.index("buy Province"))
    assert table.rewards == {"player_0": -1, "player_1": 1}


def episodes(env: Any, seed: int, count: int) -> list[tuple[int, float, bool, bytes]]:
    ends = []
    for episode in range(count):
        (observation, info), is_over, is_cut = (
            env.reset(seed=None if episode else seed),
            False,
            False,
        )
        while not (is_over or is_cut):
            assert np.array_equal(env.action_masks(), info["action_mask"])
            action = scattered(observation[None], env.action_masks()[None])[0]
            observation, reward, is_over, is_cut, info = env.step(action)
            assert observation in env.observation_space
        ends.append((info["seat"], reward, is_cut, observation.tobytes()))
    return ends


def test_a_seed_fixes_the_later_games_too_and_the_seats_vary() -> None:
    env = winrate.gym_env("duel", ["random"])
    games = episodes(env, 1, 20)
    assert games == episodes(pickle.loads(pickle.dumps(env)), 1, 20) != episodes(env, 2, 20)
    assert len(set(games)) == 20
    assert {game[:3] for game in games} >= {
        (seat, won, False) for seat in (0, 1) for won in (1, -1)
    }
    assert {game[0] for game in episodes(winrate.gym_env("duel", seat=1), 1, 6)} == {1}


def test_a_limit_truncates() -> None:
    env = winrate.gym_env("duel", settings={"max_turns": 3})
    assert {game[1:3] for game in episodes(env, 1, 4)} == {(0, True)}


def steps(env: VectorEnv, count: int) -> Iterator[list[bytes]]:
    for _ in range(count):
        *arrays, info = env.step(env.random_actions())
        assert env.action_masks().any(axis=1).all()
        yield [array.tobytes() for array in (*arrays, info["action_mask"], info["rewards"])]


def trace(env: VectorEnv, count: int = 60) -> list[list[bytes]]:
    env.reset(seed=1)
    return list(steps(env, count))


@pytest.mark.parametrize("game", GAMES)
def test_threads_change_nothing(game: str) -> None:
    settings = {"max_turns": 6}
    envs = [winrate.vector_env(game, 7, ["random"], threads=n, settings=settings) for n in (1, 3)]
    assert trace(envs[0]) == trace(envs[1])


def test_an_environment_goes_on_in_another_thread_and_after_a_fork() -> None:
    expected = trace(winrate.vector_env("duel", 4, threads=1), 20)
    alone, crewed = (winrate.vector_env("duel", 4, threads=n) for n in (1, 2))
    assert trace(alone, 10) == trace(crewed, 10)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(list, steps(alone, 10)).result() == expected[10:]
    if (child := os.fork()) == 0:
        os._exit(list(steps(crewed, 10)) != expected[10:])
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
def test_the_first_row_plays_the_games_of_a_single_environment(mode: str) -> None:
    env = winrate.vector_env("duel", 5, ["random"], autoreset_mode=mode)
    counted = RecordEpisodeStatistics(env)
    observations, info = counted.reset(seed=1)
    ends: list[object] = []
    while len(ends) < 6:
        seat, masks = (
            info["seat"][0],
            env.action_masks() | ~env.action_masks().any(axis=1, keepdims=True),
        )
        observations, rewards, is_over, is_cut, info = counted.step(scattered(observations, masks))
        assert observations in env.observation_space
        if is_over[0] or is_cut[0]:
            last = info["final_obs"][0] if mode == "SameStep" else observations[0]
            assert info["episode"]["r"][0] == rewards[0] == info["rewards"][0, seat]
            ends.append((seat, rewards[0], is_cut[0], last.tobytes()))
    assert ends == episodes(winrate.gym_env("duel", ["random"]), 1, 6)


def test_self_play_gives_every_seat_its_reward() -> None:
    env = winrate.vector_env("duel", 8, opponents=[])
    _, info = env.reset(seed=1)
    movers: set[int] = set()
    ended = 0
    for _ in range(80):
        seats = info["seat"]
        _, rewards, is_over, _, info = env.step(env.random_actions())
        assert np.array_equal(rewards, info["rewards"][np.arange(8), seats])
        assert np.array_equal(np.sort(info["rewards"]), is_over[:, None] * [-1, 1])
        movers, ended = movers | set(seats), ended + is_over.sum()
    assert movers == {0, 1} and ended > 8


def test_python_bots_are_opponents_and_a_policy_gets_batches() -> None:
    sizes = []

    def counted(observations: Any, masks: Any) -> Any:
        sizes.append(len(masks))
        return last_legal(observations, masks)

    one, two = (
        winrate.vector_env("catan", 12, [winrate.Policy(counted)], threads=n) for n in (1, 2)
    )
    assert trace(one, 10) == trace(two, 10) and max(sizes) > 6
    assert {game[1] for game in episodes(winrate.gym_env("dominion", [money]), 1, 3)} == {-1}


def test_a_bad_batch_makes_no_move() -> None:
    env = winrate.vector_env("duel", 3)
    with pytest.raises(winrate.InputError, match="call reset"):
        env.step([0, 0, 0])
    expected = trace(env, 5)
    env.reset(seed=1)
    for actions in ([0, 0], [0, 0, 10**6], [0.0, 0.0, 0.0], [[0], [0], [0]]):
        with pytest.raises(winrate.InputError):
            env.step(actions)
    assert list(steps(env, 5)) == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": ["random", "random"]}, "too many"),
        ({"opponents": ["randon"]}, "did you mean `random`"),
        ({"opponents": []}, "needs opponents"),
        ({"seat": 2}, "no seat 2"),
        ({"players": 3}, "for 2 players"),
        ({"render_mode": "human"}, "render mode"),
        ({"deck": "ember"}, "deck"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(options: Any, cause: str) -> None:
    with pytest.raises(winrate.InputError, match=cause):
        winrate.gym_env("duel", **options)
