import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.bots.search import guide_for
from hoitoi.core.chance import seeded
from hoitoi.games.transamerica.bot.beliefs import retrace
from hoitoi.games.transamerica.rules.board import COSTS, cost_of, point_named
from tests.games.every_game import tally
from tests.games.transamerica.positions import TRUNK, position_with

ALONG_THE_TRUNK = "Los Angeles, Chicago, Oklahoma City, El Paso"


def guide(state):
    return guide_for(state, 0, seeded(1), 100, True)


def reason(state, text):
    coaching = guide(state)
    coaching.choices()
    return state.setup.game.english(coaching.reason(coaching.choice_for(state.parse(0, text))))


def test_it_reads_cities_from_a_marker_and_a_spur():
    state = position_with(
        "i11 m19", "m19-l18-k17", [f"{ALONG_THE_TRUNK}, Boston"], small_table=False
    )
    state.railway.builders = [1, 1]
    believer = guide(state)
    hands = [believer.world(seed).hands[1] for seed in range(20)]
    for city in ("Jacksonville", "Atlanta"):
        assert sum(point_named(city) in hand for hand in hands) >= 16


def test_a_sketch_counts_nearly_as_the_rules_do():
    state, bot, errors = hoitoi.new("transamerica", 4, 1), hoitoi.bot("nearest"), []
    while not state.sheet:
        if len(state.railway.tracks) > 30:
            sketch = retrace(state)[0].dealt(state.hands)
            seat = state.mover
            errors.append(sketch.missing_cost(seat) - cost_of(state.missing(state.hands[seat])))
        state.apply(state.mover, bot.choose(state, state.mover))
    assert errors
    assert min(errors) >= 0
    assert sum(errors) / len(errors) < 1


@pytest.mark.many_games
def test_the_coach_finishes_and_does_not_mind_the_order():
    state = position_with(
        "i11 g13 a0", f"{TRUNK} e13-e14-e15-e16", [f"{ALONG_THE_TRUNK}, New York"]
    )
    finish = state.parse(0, "build e16-e17")
    assert coach.advise(state, 0, 1, 200)[0].move == finish
    assert coach.judge(state, 0, finish, 1, 100) is None
    idle = state.parse(0, "build i11-h11")
    assert coach.judge(state, 0, idle, 1, 100) is None, "the second track can still finish"


def test_it_spends_the_last_piece_of_track_on_a_double_line():
    """The heuristic goes on with the nearest city, and loses a point more."""
    hand = "Los Angeles, Chicago, Salt Lake City, New Orleans, New York"
    laid = TRUNK.removesuffix("-d13") + " e13-e14-e15-e16"
    state = position_with("i11 g13", laid, [hand], totals=[24, 28], tracks=19)
    usual = hoitoi.bot("heuristic").choose(state, 0)
    assert COSTS[usual] == 1
    assert COSTS[hoitoi.bot("search:200", 1).choose(state, 0)] == 2
    assert COSTS[coach.judge(state, 0, usual, 1, 200).better.move] == 2


def test_the_reasons_say_what_a_track_does():
    state = position_with("i11 a1", f"{TRUNK} e13-e14-e15-e16", [f"{ALONG_THE_TRUNK}, New York"])
    assert reason(state, "build e16-e17") == "It joins all five of your cities."
    state = position_with("e16 a1", "", [f"{ALONG_THE_TRUNK}, New York"])
    assert reason(state, "build e16-e17").startswith("It reaches New York")
    state = position_with("i11 i12", "i12-i13-h13-g13", [f"{ALONG_THE_TRUNK}, New York"])
    assert reason(state, "build i11-i12").startswith("It joins the network of Seat 1")


@pytest.mark.many_games
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"full_pass": True, "winner": "survivors"}),
        (3, {"tracks": 5, "marker_counts": True}),
        (6, {"finish_turn": True}),
    ],
)
def test_it_finishes_games_under_the_options(seats, options):
    names = ["search:1", *["search:12"] * (seats - 1)]
    assert tally("transamerica", names, 1, points=4, **options).unfinished == 0
