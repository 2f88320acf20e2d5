import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import hoitoi
from hoitoi import conformance
from tests.games.every_game import every_game, every_table


@every_table
def test_the_five_laws(game, players, preset):
    conformance.check(game, players, preset, seed=players, positions=5)


def values_of(option):
    match option:
        case {"kind": "flag"}:
            return st.booleans()
        case {"kind": "choice", "values": values}:
            return st.sampled_from(values)
        case {"kind": "number", "least": least, "most": most, "default": default}:
            return st.integers(least, min(most, default or least + 2))  # larger only means longer
        case {"kind": "text", "default": default}:
            return st.just(default)  # its game draws its own
        case {"kind": "selection", "items": items, "most": most, "values": values}:
            lists = st.lists(st.sampled_from(items), max_size=most, unique=True)
            return lists | st.sampled_from(values) if values else lists


@pytest.mark.many_games
@every_game
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 999))
def test_the_five_laws_under_any_options(game, data, seed):
    players = data.draw(st.integers(game.min_players, game.max_players))
    choices = {name: values_of(option.describe()) for name, option in game.options.items()}
    options = data.draw(st.fixed_dictionaries({}, optional=choices))
    try:
        game.set_up(players, None, options)
    except hoitoi.BadOptions:
        assume(False)
    conformance.check(game, players, None, options, seed=seed, positions=2)
