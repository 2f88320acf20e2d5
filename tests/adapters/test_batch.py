import copy
import pickle

import numpy as np
import pytest

import hoitoi
from hoitoi.adapters.batch import Batch
from hoitoi.adapters.pettingzoo import env
from hoitoi.core.chance import derive_seed
from tests.adapters.setups import GAMES


def any_actions(games, rng):
    return (rng.random(games.masks.shape) * games.masks).argmax(axis=1)


def arrays(games):
    return [each.tolist() for each in (games.observations, games.masks, games.seats)]


@pytest.mark.parametrize("skip_forced", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_row_is_the_game_that_pettingzoo_plays(game, skip_forced):
    settings = {"max_moves": 150, "skip_forced": skip_forced}
    games, table, rng = (
        Batch(game, 3, seed=7, **settings),
        env(game, **settings),
        np.random.default_rng(1),
    )
    table.reset(seed=derive_seed(7, "row", 2))
    ended = [False] * 3
    while not ended[2]:
        seen = table.last()[0]
        assert table.agent_selection == f"player_{games.seats[2]}"
        assert np.array_equal(games.observations[2], seen["observation"])
        assert np.array_equal(games.masks[2], seen["action_mask"])
        assert games.masks.sum(axis=1).min() >= 1 + skip_forced
        actions = any_actions(games, rng)
        rewards, ended = games.step(actions)
        table.step(actions[2])
    assert rewards[2].tolist() == pytest.approx(list(table.rewards.values()))
    assert any(table.last()[2:4])


def test_the_arrays_have_the_documented_types_and_an_ended_game_is_dealt_afresh():
    games, rng = Batch("nimmt", size=8, seed=1, players=3, rounds=1), np.random.default_rng(1)
    assert (games.observations.dtype, games.observations.shape) == (np.float32, (8, 1591))
    assert (games.masks.dtype, games.masks.shape, games.seats.shape) == (bool, (8, 216), (8,))
    first = games.observations
    rewards, ended = games.step(any_actions(games, rng))
    while not ended.any():
        assert not rewards.any()
        rewards, ended = games.step(any_actions(games, rng))
    assert (rewards.shape, ended.dtype) == ((8, 3), bool)
    assert rewards[ended].max(axis=1).min() > 0
    assert (games.fields(games.observations)["hand"][ended].sum(axis=1) == 10).all()
    assert not np.array_equal(games.observations[ended], first[ended])


def test_arrays_that_were_given_out_never_change_and_are_the_callers_to_change():
    games, rng = Batch("nimmt", 4, seed=1), np.random.default_rng(1)
    kept, before = (games.observations, games.masks, games.seats), arrays(games)
    games.step(any_actions(games, rng))
    assert [each.tolist() for each in kept] == before
    games.masks[:] = True
    with pytest.raises(hoitoi.IllegalMove):
        games.step([215] * 4)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda actions: [*actions[:2], 208, actions[3]], r'Row 2: Action 208 \("take 1"\)'),
        (lambda actions: [*actions[:3], -1], "Row 3: An action is a whole number from 0 to 215"),
        (lambda actions: [*actions[:3], 2**63 - 1], "Row 3: An action is a whole number"),
        (lambda actions: actions[:3], r"4 whole numbers, not int64 \(3,\)"),
        (lambda actions: actions.astype(float), "4 whole numbers, not float64"),
        (lambda actions: None, "4 whole numbers"),
    ],
)
def test_a_bad_action_names_its_row_and_changes_no_game(change, problem):
    games, untouched = Batch("nimmt", 4, seed=1), Batch("nimmt", 4, seed=1)
    actions = any_actions(games, np.random.default_rng(1))
    with pytest.raises(hoitoi.IllegalMove, match=problem):
        games.step(change(actions))
    games.step(actions)
    untouched.step(actions)
    assert arrays(games) == arrays(untouched)


def test_rows_and_seeds_deal_differently():
    rows = [row.tobytes() for seed in (1, 2, None) for row in Batch("nimmt", 8, seed).observations]
    assert len(set(rows)) == 24


def test_a_batch_can_be_copied_and_pickled_in_the_middle_of_a_move():
    games, rng = Batch("tichu", 4, seed=1), np.random.default_rng(1)
    while not games.fields(games.observations)["spelled"].any():
        games.step(any_actions(games, rng))
    copies = [copy.deepcopy(games), pickle.loads(pickle.dumps(games))]
    for _ in range(50):
        actions = any_actions(games, rng)
        for each in (games, *copies):
            each.step(actions)
    assert [arrays(each) for each in copies] == [arrays(games)] * 2


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("nimmt", {"size": 0}, "size"),
        ("nimmt", {"size": 10**9}, "size"),
        ("nimmt", {"skip_forced": "perhaps"}, "skip_forced"),
        ("court", {"max_moves": 1, "skip_forced": True}, "max_moves"),
    ],
)
def test_a_bad_request_names_its_cause(game, arguments, cause):
    with pytest.raises(hoitoi.BadOptions, match=cause):
        Batch(game, **arguments)
