"""Games that Python steps, and recordings."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from support import GAMES, REPOSITORY, command, play_on

import winrate


def everything(state: winrate.State) -> object:
    views = [state.view(seat) for seat in range(state.game.players)]
    return state.seat, state.moves(), state.outcome, state.points, views


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_to_its_end_by_words_or_by_actions(game: str) -> None:
    rules = winrate.Game(game, settings={"max_turns": 12})
    by_words, by_actions, rng = rules.start(seed=1), rules.start(seed=1), np.random.default_rng(1)
    while by_words.outcome is None:
        moves, actions = by_words.moves(), by_actions.actions()
        assert len(moves) > 1 and set(by_actions.mask().nonzero()[0]) == set(actions)
        chosen = rng.integers(len(moves))
        by_words.apply(moves[chosen])
        by_actions.apply(np.int32(actions[chosen] or 0))
    assert everything(by_words) == everything(by_actions)
    assert by_words.seat is None and by_words.moves() == [] and not by_words.mask().any()
    assert "player_0" in str(by_words)
    with pytest.raises(winrate.InputError, match="the game is over"):
        by_words.apply("pass")


@pytest.mark.parametrize("game", GAMES)
def test_copies_and_pickles_go_on_alike_and_apart(game: str) -> None:
    state = play_on(winrate.Game(game).start(seed=1), 4)
    state = play_on(state.sample(0, seed=2), 2)
    before = everything(state)
    copies = [
        state.copy(),
        copy.copy(state),
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
    ]
    later = [everything(play_on(one, 30)) for one in copies]
    assert everything(state) == before != later[0]
    assert later == [everything(play_on(state, 30))] * 4


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_keeps_what_the_seat_knows_and_an_observation_holds_no_more(game: str) -> None:
    state = play_on(winrate.Game(game).start(seed=1), 6)
    for seat in range(state.game.players):
        worlds = [state.sample(seat, seed) for seed in range(4)]
        for world in worlds:
            assert world.view(seat) == state.view(seat)
            assert np.array_equal(world.observe(seat), state.observe(seat))
        assert len({repr(everything(play_on(world, 60))) for world in worlds}) > 1


def test_a_pickle_holds_the_rules_and_not_their_path() -> None:
    rules = Path("rules.toml")
    rules.write_text("[cards.Silver]\ncost = 0")
    game = winrate.Game("dominion", rules=rules, settings={"opening": "2/5"})
    saved = pickle.dumps(game.start(seed=1))
    rules.unlink()
    assert "buy Silver" in pickle.loads(saved).moves()


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_read_and_written(game: str) -> None:
    Path("example.toml").write_text(command(f"show {game} --position").stdout)
    state = winrate.Game(game, from_="example.toml").start(seed=1)
    Path("again.toml").write_text(state.position())
    again = winrate.Game(game, from_="again.toml").start(seed=2)
    assert (again.seat, sorted(again.moves())) == (state.seat, sorted(state.moves()))
    assert winrate.gym_env(game, from_="example.toml").reset(seed=1)[1]["seat"] == state.seat


def test_a_position_may_be_a_dictionary() -> None:
    seats = {1: {"hand": "3 Gold", "cards": "7 Copper, 3 Estate"}}
    state = winrate.Game("dominion", settings={"position": {"seat": seats}}).start(seed=1)
    column = state.game.layout.observations.index("coins")
    assert "buy Province" in state.moves() and state.observe()[column] == 9


def test_a_saved_game_is_taken_as_its_seat_knows_it() -> None:
    command("play dominion --seed 1 --save saved.json", typed="1\n" * 6)
    assert json.loads(Path("saved.json").read_text())["moves"]
    game = winrate.Game("dominion", from_="saved.json")
    one, other = game.start(seed=1), game.start(seed=2)
    assert one.turns > 1 and one.view() == other.view()
    assert winrate.analyse("dominion", from_="saved.json", review=True, games=4, seed=1).decisions


def test_bad_input_changes_nothing() -> None:
    state = winrate.Game("dominion", settings={"opening": "3/4"}).start(seed=1)
    before = everything(state)
    for move, cause in [("buy Silvre", "buy Silver"), (10**6, "no action"), (-1, "no action")]:
        with pytest.raises(winrate.InputError, match=cause):
            state.apply(move)  # type: ignore[arg-type]
    with pytest.raises(winrate.InputError, match="no seat 2"):
        state.view(2)
    with pytest.raises(winrate.InputError, match="`seed`"):
        state.sample(0, -1)
    assert everything(state) == before


def test_a_layout_follows_the_settings_and_the_deck() -> None:
    plain, fixed = (
        winrate.Game("dominion", settings=it).layout for it in [{}, {"kingdom": "first-game"}]
    )
    assert plain == winrate.Game("dominion").layout != fixed
    assert "buy Witch" in plain.actions and "buy Witch" not in fixed.actions
    ember, grove = winrate.Game("weiss", decks=["ember", "grove"]).layouts
    assert ember.digest != grove.digest


@pytest.mark.parametrize("game", GAMES)
def test_a_recording_is_what_a_state_shows(game: str) -> None:
    settings = {"max_turns": 14}
    rows = winrate.record(game, ["random"], games=3, seed=1, settings=settings, threads=1)
    state = winrate.Game(game, settings=settings).start(seed=1)
    first = np.flatnonzero(rows.games == 0)
    for row in first:
        assert rows.seats[row] == state.seat
        assert np.array_equal(rows.observations[row], state.observe())
        assert np.array_equal(rows.masks[row], state.mask())
        state.apply(rows.actions[row])
    assert state.outcome is not None and rows.layout == state.game.layout
    assert list(rows.results[first]) == [state.outcome.rewards[seat] for seat in rows.seats[first]]
    spread = winrate.record(game, ["random"], games=3, seed=1, settings=settings, threads=2)
    assert all(np.array_equal(rows[name], spread[name]) for name in rows)


def test_a_recording_rotates_the_seats_and_says_who_moved() -> None:
    rows = winrate.record("dominion", ["random", "smithy"], games=10, seed=1)
    assert rows.names == ["random", "smithy"] and set(rows.games) == set(range(10))
    assert np.array_equal(rows.seats, (rows.bots + rows.games) % 2)
    assert np.array_equal(rows.results, 2 * rows.bots - 1)
    own = winrate.record("dominion", ["random", "smithy"], games=10, seed=1, only=1)
    assert np.array_equal(own.actions, rows.actions[rows.bots == 1])
    assert rows.layout == winrate.Game("dominion").layout
    wharves = winrate.record(
        "dominion", REPOSITORY / "examples/dominion/wharves.toml", games=2, seed=1
    )
    assert wharves.layout.actions.index("buy Wharf") in wharves.actions
    with pytest.raises(winrate.InputError, match="different layouts"):
        winrate.record("weiss", ["ember", "grove"], games=1)
