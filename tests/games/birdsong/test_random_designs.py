"""What holds under any design."""

import pytest

import hoitoi
from hoitoi import conformance
from hoitoi.core.chance import seeded
from hoitoi.games.birdsong.designs.reading import resolved
from hoitoi.games.birdsong.rules.bounds import most_moves
from tests.games.birdsong.positions import GAME
from tests.games.birdsong.random_designs import as_toml, random_table
from tests.games.birdsong.test_properties import positions

pytestmark = pytest.mark.many_games


@pytest.mark.parametrize("seed", range(20))
def test_the_five_laws(seed):
    setup = random_table(seed)
    conformance.check(GAME, setup.players, options=setup.options, seed=seed, positions=1)


@pytest.mark.parametrize("seed", range(1000, 1050))
def test_every_deal_ends_within_its_bounds(seed):
    setup = random_table(seed)
    state = setup.start(seeded(seed))
    ending, (most, _) = state.variant.design["ending"], most_moves(state.variant, setup.players)
    state.events = []
    for seat in positions(state):
        view = state.view(seat)
        assert 0 < len(state.legal(seat)) <= most
        assert view["turns"] <= ending["most_turns"]
        assert state.sample(seat, seed).view(seat) == view
    assert len(state.view(None)["results"]) == setup.options["deals"]
    mover = None
    for id, args, _ in state.events:
        mover = args["seat"] if "verb" in args else mover
        if id == "out" and ending["last_card"] == "played":
            assert args["seats"] == [mover]


@pytest.mark.parametrize("seed", range(2000, 2010))
def test_the_bots_play_and_the_coach_gives_its_reasons(seed):
    setup = random_table(seed)
    state = setup.start(seeded(seed))
    bots = [hoitoi.bot("search:4", seed), *[hoitoi.bot("heuristic")] * (setup.players - 1)]
    while not state.is_over:
        (seat,) = state.actors()
        guide = GAME.guide(state.sample(seat, seed), seat, 1, True)
        assert all(guide.reason(move).key in GAME.texts() for move in guide.choices())
        state.apply(seat, bots[seat].choose(state, seat))


@pytest.mark.parametrize("seed", range(10))
def test_a_resolved_design_written_out_is_the_same_design(seed):
    design = resolved(random_table(seed).options["design"])
    assert resolved(as_toml({key: each for key, each in design.items() if key != "name"})) == design
