"""What `search` and the coach promise in every game."""

import json
import re
from itertools import product

import pytest

from hoitoi.bots import coach
from hoitoi.bots.match import play_out
from hoitoi.bots.names import bot_for
from hoitoi.conformance._play import everything, play, positions_to_examine
from hoitoi.core.chance import seeded
from hoitoi.core.guide import WAIT
from hoitoi.core.texts import PLACEHOLDER
from tests.games.every_game import every_game
from tests.test_texts import ROOT


def decisions(game, players=None, preset=None, count=3):
    """Random play reaches positions that no bot would."""
    played = play(game.set_up(players, preset), "random", 3)
    for state, _ in positions_to_examine(played, count):
        yield from ((state, seat) for seat in range(state.players) if state.legal(seat))


def answer(state, seat, budget=6):
    bot = bot_for(state.setup.game, f"search:{budget}", 7)
    return bot.choose(state, seat) if seat in state.actors() else bot.interrupt(state, seat)


@pytest.mark.many_games
@every_game
def test_search_does_not_peek_and_is_reproducible(game):
    for players, preset in product({game.min_players, game.max_players}, game.presets):
        for state, seat in decisions(game, players, preset):
            before, move = everything(state), answer(state, seat)
            assert move in state.legal(seat) or (move is None and seat not in state.actors())
            assert answer(state.sample(seat, 1), seat) == move
            assert everything(state) == before


@pytest.mark.many_games
@every_game
def test_search_finishes_a_game_on_the_least_budget(game):
    state = game.set_up().start(seeded(1))
    play_out(state, [bot_for(game, "search:1", seat) for seat in range(state.players)], 5000)
    assert state.is_over


@pytest.mark.many_games
@every_game
def test_advice_is_legal_ranked_and_explained(game):
    for state, seat in decisions(game):
        advice = coach.advise(state, seat, seed=1, playouts=9)
        assert advice == coach.advise(state.sample(seat, 2), seat, seed=1, playouts=9)
        chances = [each.chance for each in advice]
        assert 1 <= len(advice) <= 3
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        for move, _, (key, args) in advice:
            assert move in state.legal(seat) or (move == WAIT and seat not in state.actors())
            assert {found[1] for found in PLACEHOLDER.finditer(game.texts()[key]["en"])} <= {*args}
            json.dumps(args)
        total = sum({state.team(at): p for at, p in enumerate(coach.chances(state, 1, 4))}.values())
        assert total == pytest.approx(1) or (game.id == "pandemic" and 0 <= total <= 1)


@every_game
def test_every_reason_named_in_the_source_has_a_text(game):
    paths = (ROOT / "src/hoitoi/games" / game.id).rglob("*.py")
    named = set(re.findall(r'"(why\.\w+)"', "".join(path.read_text("utf-8") for path in paths)))
    assert named <= set(game.texts())
