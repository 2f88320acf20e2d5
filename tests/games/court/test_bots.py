import pytest

import hoitoi
from tests.games.court.positions import holding, play
from tests.games.every_game import tally


def finish(state):
    """The heuristic's moves from here, in a turn that needs no more luck."""
    bot, made = hoitoi.bot("heuristic", seed=0), []
    while state.actors() == [0] and state.view(0)["phase"] != "roll":
        made.append(state.notation(0, bot.choose(state, 0)))
        play(state, made[-1])
    return made


@pytest.mark.parametrize(
    ("owned", "active", "kept"),
    [
        ("noblewoman", "44", "55555"),
        ("nobleman knight", "3", "55555"),
        ("maid astronomer", "26", "55555"),
        ("laborer magician", "5", "55555"),
        ("philosopher", "46", "55555"),
        ("alchemist", "366", "5555"),
    ],
)
def test_the_heuristic_finds_the_king_with_its_powers(owned, active, kept):
    assert finish(holding(active, owned, kept))[-1] == "buy king"


def test_in_the_showdown_it_sets_the_highest_mark_that_it_can():
    mark = {"seat": 1, "count": 7, "face": 1}
    state = holding("12", "magician astronomer knight", "5555555", mark=mark, challengers=[0])
    finish(state)
    assert state.view(0)["mark"] == {"seat": 0, "count": 10, "face": 5}


@pytest.mark.slow
@pytest.mark.many_games
@pytest.mark.parametrize("preset", ["house", "published"])
def test_the_heuristic_beats_three_random_players(preset):
    total = tally("court", ["heuristic", "random", "random", "random"], 200, preset=preset)
    assert total.bots[0].wins / total.games >= 0.95


@pytest.mark.slow
@pytest.mark.many_games
def test_search_beats_three_random_players():
    total = tally("court", ["search:30", "random", "random", "random"], 10)
    assert total.bots[0].wins / total.games >= 0.9
