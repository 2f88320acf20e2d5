"""What both adapters share: every move and no other, no leaks, and meanings that never change."""

import hashlib
import json
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from hoitoi._catalog import find_game
from hoitoi._extras import how_to_install
from hoitoi.adapters._encoded_game import EncodedGame
from hoitoi.core.errors import BadOptions
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from hoitoi.encoding import NONE
from hoitoi.encoding.decision import Decision, resumed
from hoitoi.games.dominion.bot.base_set import KINDS
from hoitoi.games.dominion.rules.supply import possible_cards
from tests.adapters.setups import EVERY_TABLE, EXPANSIONS, GAMES, VARIANTS, positions

ROOT = Path(__file__).parent.parent.parent
every_setup = pytest.mark.parametrize(
    ("game", "players", "preset", "options"), EVERY_TABLE + VARIANTS
)


def scheme_of(setup):
    version = 2 if setup.game.id == "dominion" and not is_base_set(setup) else 1
    return EncodedGame(setup.game.id, setup.players, setup.preset, setup.options, None, version)


def is_base_set(setup):
    return max(possible_cards(setup)) < KINDS


def after(decision, action):
    """The next decision, or else the seat and the move that it makes."""
    following = decision.copy()
    move = following.take(action)
    return following if move == NONE else (decision.seat, move)


def every_ending(decision):
    """Each move that some run of legal actions makes, once for each such run."""
    assert decision.legal()
    assert len(decision.spelled) < decision.scheme.encoding.longest_move
    for action in decision.legal():
        following = after(decision, action)
        yield from every_ending(following) if isinstance(following, Decision) else [following]


def observed(encoded, state, seat):
    return encoded.observation(Decision(encoded.scheme, state), seat)


def own_turn(encoded, state, seat, spelled=()):
    """As the seat would see the position if it were the awaited one, and had spelled so much."""
    decision = Decision(encoded.scheme, state)
    decision.seat, decision.awaited, decision.spelled = seat, seat, list(spelled)
    return encoded.observation(decision, seat).astype("<f4").tobytes()


def assert_reaches_the_legal_moves(encoded, state):
    first, *waiting = state.actors()
    expected = []
    for seat in range(state.players):
        moves = state.legal(seat)
        if seat in waiting:  # its own move keeps until its place in the queue, but a call does not
            moves = [move for move in moves if state.notation(seat, move) == "tichu"]
        expected += [(seat, move) for move in moves]
    decision = Decision(encoded.scheme, state)
    assert decision.queue()[-1] == first
    assert sorted(every_ending(decision)) == sorted(expected)


def received(encoded, state, seat):
    """All that reaches a seat before the next move: who is asked, its arrays and its actions."""
    decision = Decision(encoded.scheme, state)
    seen = [decision.queue(), encoded.observation(decision, seat).tobytes()]
    if seat in decision.queue():
        own = resumed(encoded.scheme, state, 0, seat, [])
        seen += [encoded.observation(own, seat).tobytes(), own.legal()]
    return seen


@every_setup
def test_the_actions_reach_every_legal_move_and_no_other(game, players, preset, options):
    encoded = EncodedGame(game, players, preset, options)
    moves, stride = (3000, 47) if game == "court" else (400, 7)  # chance is slow to buy powers
    for state in islice(positions(encoded.setup, players, moves), 0, None, stride):
        if not state.is_over:
            assert_reaches_the_legal_moves(encoded, state)


@every_setup
def test_a_seat_cannot_tell_a_position_from_its_samples(game, players, preset, options):
    encoded = EncodedGame(game, players, preset, options)
    for number, state in enumerate(islice(positions(encoded.setup, 1, 300), 0, None, 23)):
        seat = number % players
        assert received(encoded, state.sample(seat, number), seat) == received(encoded, state, seat)
        observation = observed(encoded, state, seat)
        assert observation.shape == (encoded.size,)
        assert np.abs(observation).max() < 10  # nothing is lost to clipping


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        *((game, None, {}) for game in GAMES if game != "court"),
        ("nimmt", 2, {"deck": "tactics", "draft": True}),
        ("pandemic", 3, {"hands": "closed"}),
    ],
)
def test_twins_look_alike_to_all_who_do_not_share_the_secret(game, players, options):
    pairs = find_game(game).twins(find_game(game).set_up(players, None, options))
    assert pairs
    for first, second, knowing in pairs:
        encoded = scheme_of(first.setup)
        for one, other in zip(replay(first), replay(second), strict=True):
            for seat in set(range(encoded.players)).difference(knowing):
                assert received(encoded, one.state, seat) == received(encoded, other.state, seat)


def test_a_seat_is_asked_whether_or_not_it_holds_a_bomb():
    game = find_game("tichu")
    encoded, offered = scheme_of(game.set_up()), []
    for record in game.twins(game.set_up())[0][:2]:
        *_, before_collecting, _ = replay(record)
        decision = Decision(encoded.scheme, before_collecting.state)
        assert decision.queue() == [3, 0, 1, 2]
        for _ in range(2):
            decision = after(decision, encoded.action_names.index("no interrupt"))
        offered.append({encoded.action_names[action] for action in decision.legal()})
    assert offered == [{"no interrupt", "tichu", "play 9g"}, {"no interrupt", "tichu"}]


def test_an_observation_shows_the_order_of_what_has_been_spelled():
    encoded = EncodedGame("tichu", 4, None, {})
    state = next(s for s in positions(encoded.setup, 1, 9) if s.view(0)["phase"] == "exchange")
    decision = resumed(encoded.scheme, state, 0, 0, [])
    one, other = decision.legal()[-2:]
    orders = [after(after(decision, one), other), after(after(decision, other), one)]
    assert not np.array_equal(*(encoded.observation(each, 0) for each in orders))
    assert np.array_equal(encoded.observation(orders[0], 1), encoded.observation(decision, 1))


def version_1(game):
    """The actions, the layouts, and every array and spelling of the game's permanent record."""
    record, _ = read_record(
        (ROOT / f"tests/games/{game}/record.json").read_text("utf-8"), find_game
    )
    encoded, steps = scheme_of(record.setup), list(replay(record))
    arrays, spellings = hashlib.sha256(), hashlib.sha256()
    for step, move in zip(steps[:-1], record.moves, strict=True):
        number = step.state.parse(move.seat, move.notation)
        spelled = encoded.scheme.spell(step.state, move.seat, number)
        queue = Decision(encoded.scheme, step.state).queue()
        arrays.update(own_turn(encoded, step.state, move.seat, spelled[:-1]))
        spellings.update(repr((tuple(queue), tuple(spelled))).encode())
    return {
        "actions": hashlib.sha256("\n".join(encoded.action_names).encode()).hexdigest()[:16],
        "layout": " ".join(f"{k}:{'x'.join(map(str, v))}" for k, v in encoded.shapes.items()),
        "observations": arrays.hexdigest()[:16],
        "spellings": spellings.hexdigest()[:16],
    }


@pytest.mark.parametrize("game", GAMES)
def test_version_1_never_changes(game):
    """Trained agents depend on it. Add a version, and never rewrite version_1.json."""
    pinned = json.loads((Path(__file__).parent / "version_1.json").read_text("utf-8"))
    assert version_1(game) == pinned[game]


@pytest.mark.parametrize(
    "options",
    [{"sets": "seaside"}, {"kingdom": "wharf"}, {"kingdom": "beginners"}, {"colonies": "always"}],
)
def test_dominions_version_1_refuses_what_it_cannot_encode(options):
    with pytest.raises(BadOptions, match="Ask for version 2"):
        EncodedGame("dominion", 2, None, options)
    assert EncodedGame("dominion", 2, None, options, None, 2).name == "hoitoi_dominion_v2"


@pytest.mark.parametrize(("players", "options"), EXPANSIONS)
def test_dominions_version_2_has_every_move_and_no_secret(players, options):
    encoded = EncodedGame("dominion", players, None, options, None, 2)
    for number, state in enumerate(positions(encoded.setup, players, 1500)):
        if not state.is_over and (number % 50 == 0 or (state.question and number % 3 == 0)):
            assert_reaches_the_legal_moves(encoded, state)
            seat = number % players
            sample = state.sample(seat, number)
            assert received(encoded, sample, seat) == received(encoded, state, seat)
            assert np.abs(observed(encoded, state, seat)).max() < 10


def test_dominions_version_2_never_changes():
    """As version 1. A later card gets a version 3."""
    players, options = EXPANSIONS[2]
    encoded = EncodedGame("dominion", players, None, options, None, 2)
    digest = hashlib.sha256(repr((encoded.action_names, encoded.shapes)).encode())
    for state in islice(positions(encoded.setup, 1, 900), 0, None, 5):
        digest.update(own_turn(encoded, state, 0))
    assert digest.hexdigest()[:16] == "740fa02918e5aed6"


def test_the_manual_gives_dominions_version_2():
    page = (ROOT / "docs/bot-writers/encodings.md").read_text("utf-8")
    section = page.split("## Dominion, version 2\n")[1].split("\n## ")[0]
    first, second = (EncodedGame("dominion", 2, None, {}, None, version) for version in (1, 2))
    added = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", section, re.M)))
    assert [*first.shapes, *added] == list(second.shapes)
    assert f"{len(second.action_names):,} actions" in section
    assert f"{second.size:,} numbers" in section


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_gives_the_fields_in_order_and_the_sizes(game):
    page = (ROOT / "docs/bot-writers/encodings.md").read_text("utf-8")
    section = page.split(f"(`{game}`)\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", section, re.M)
    encoded = EncodedGame(game, None, None, {})
    common = ("interrupting", "spelled")
    assert re.findall(r"`(\w+)`", " ".join(rows)) == [n for n in encoded.shapes if n not in common]
    assert f"{len(encoded.action_names)} actions" in section
    assert f"{encoded.size:,} numbers" in section
    assert len(set(encoded.action_names)) == len(encoded.action_names)


def test_without_an_extra_the_import_says_which_to_install():
    script = """
import importlib, sys
sys.modules.update(pettingzoo=None, pyspiel=None)
for extra in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"hoitoi.adapters.{extra}")
    except ImportError as error:
        print(error)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert how_to_install("pettingzoo") in said
    assert how_to_install("openspiel") in said
