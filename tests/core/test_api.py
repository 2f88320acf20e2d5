import copy
import pickle
import warnings
from importlib.metadata import EntryPoint

import numpy
import pytest

import hoitoi
from hoitoi import _catalog
from tests.games.every_game import every_game


def test_the_public_names():
    errors = ["BadOptions", "BadRecord", "IllegalMove"]
    assert hoitoi.__all__ == [*errors, "bot", "catalog", "new", "read_record", "record"]
    assert issubclass(hoitoi.IllegalMove, ValueError)
    assert issubclass(hoitoi.BadOptions, ValueError)


@every_game
def test_numpy_integers_serve_wherever_ints_do(game):
    whole = numpy.int64
    state = hoitoi.new(game.id, players=whole(game.min_players), seed=whole(1))
    plain = hoitoi.new(game.id, players=game.min_players, seed=1)
    seat = whole(state.actors()[0])
    action = whole(hoitoi.bot("random", seed=whole(1)).choose(state, seat))
    assert state.parse(seat, state.notation(seat, action)) == action
    state.apply(seat, action)
    plain.apply(int(seat), int(action))
    assert state.sample(seat, whole(2)).view(seat) == plain.view(int(seat))
    assert state.playout(whole(3)) == plain.playout(3)


@every_game
def test_a_bot_pickles_and_goes_on_as_before(game):
    state, bot = hoitoi.new(game.id, seed=1), hoitoi.bot("heuristic", seed=1)
    for _ in range(5):
        seat, thawed = state.actors()[0], pickle.loads(pickle.dumps(bot))
        action = bot.choose(state, seat)
        assert thawed.choose(state, seat) == action
        state.apply(seat, action)


def test_copying_a_state_clones_it():
    state = hoitoi.new("nimmt", seed=1)
    before = state.view(0)
    for twin in (copy.copy(state), copy.deepcopy(state)):
        twin.playout(1)
    assert state.view(0) == before


def test_any_integer_is_a_seed_and_none_is_a_fresh_one():
    seeds = [0, 1, -1, 2**62, 2**200, None, None]
    hands = {tuple(hoitoi.new("nimmt", seed=seed).view(0)["hand"]) for seed in seeds}
    assert len(hands) == len(seeds)


@pytest.mark.parametrize(
    ("request_", "sentence"),
    [
        ({"game": "chess"}, 'There is no game "chess": choose from '),
        ({"players": 11}, "nimmt is for 2 to 10 players, not 11."),
        ({"players": True}, "nimmt is for 2 to 10 players, not True."),
        ({"preset": "club"}, 'There is no preset "club": choose from house, published.'),
        ({"limt": 5}, 'nimmt has no option "limt": it has limit, '),
        ({"limit": 0}, 'limit must be a whole number from 1 to 1000, not "0".'),
        ({"limit": 6.5}, "limit must be a whole number"),
        ({"both_ends": "no"}, 'both_ends must be true or false, not "no".'),
        ({"deck": "half"}, 'deck cannot be "half": choose from full, tactics.'),
        ({"draft": True}, "draft=true needs deck=tactics."),
    ],
)
def test_bad_options_are_refused_with_the_reason(request_, sentence):
    with pytest.raises(hoitoi.BadOptions) as refused:
        hoitoi.new(**{"game": "nimmt", **request_})
    assert str(refused.value).startswith(sentence)
    assert refused.value.reason.key in hoitoi.catalog()["nimmt"].texts()
    assert pickle.loads(pickle.dumps(refused.value)).reason == refused.value.reason


@pytest.mark.parametrize("name", ["clever", "search:", "search:0", "search:many", "random:3"])
def test_a_bad_bot_name_is_refused(name):
    with pytest.raises(hoitoi.BadOptions):
        hoitoi.bot(name)


@pytest.mark.parametrize(("seat", "action"), [(-1, 1), (4, 1), ("0", 1), (0, "play 1"), (0, None)])
def test_what_is_no_seat_or_action_is_an_illegal_move(seat, action):
    with pytest.raises(hoitoi.IllegalMove):
        hoitoi.new("nimmt", seed=1).apply(seat, action)


def test_notation_is_read_from_a_chinese_keyboard():
    state = hoitoi.new("nimmt", seed=1)
    action = state.legal(0)[0]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in state.notation(0, action)[5:])
    assert state.parse(0, f"ＰＬＡＹ\u3000{full_width}") == action


def test_there_is_no_result_before_the_end_and_no_move_after_it():
    state = hoitoi.new("nimmt", seed=1)
    with pytest.raises(ValueError, match="not over"):
        state.result()
    state.playout(1)
    assert (state.actors(), state.legal(0)) == ([], [])
    with pytest.raises(hoitoi.IllegalMove, match="The game is over"):
        state.apply(0, 1)


def test_a_broken_plug_in_is_left_out_with_a_warning(monkeypatch):
    points = _catalog._entry_points()
    broken = {"broken": EntryPoint("broken", "no_such_module:GAME", "hoitoi.games")}
    monkeypatch.setattr(_catalog, "_entry_points", lambda: {**points, **broken})
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert list(hoitoi.catalog()) == list(points)
    assert 'The game "broken"' in str(caught[0].message)


def test_a_part_of_a_view_is_refused():
    view = hoitoi.new("nimmt", seed=1).view(0)
    del view["rows"]
    with pytest.raises(hoitoi.BadOptions, match="not a view of nimmt"):
        hoitoi.catalog()["nimmt"].from_view(view, 1)
