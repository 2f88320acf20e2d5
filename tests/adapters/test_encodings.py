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
from hoitoi.adapters._encoding.decisions import Decision, Move
from hoitoi.adapters._encoding.encoded_game import EncodedGame
from hoitoi.core.errors import BadOptions
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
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


def every_ending(decision):
    """Each move that some run of legal actions makes, once for each such run."""
    assert decision.choices
    assert len(decision.spelled) < decision.encoded.encoding.longest_move
    for action in decision.choices:
        following = decision.after(action)
        if isinstance(following, Move):
            yield following.seat, following.number
        else:
            yield from every_ending(following)


def assert_reaches_the_legal_moves(encoded, state):
    first, *waiting = state.actors()
    expected = []
    for seat in range(state.players):
        moves = state.legal(seat)
        if seat in waiting:  # its own move keeps until its place in the queue, but a call does not
            moves = [move for move in moves if state.notation(seat, move) == "tichu"]
        expected += [(seat, move) for move in moves]
    decision = Decision.first(encoded, state, 0)
    assert decision.queue[-1] == first
    assert sorted(every_ending(decision)) == sorted(expected)


def received(encoded, state, seat):
    """All that reaches a seat before the next move: who is asked, its arrays and its actions."""
    decision = Decision.first(encoded, state, 0)
    seen = [decision.queue, decision.observation(seat).tobytes()]
    if seat in decision.queue:
        own = Decision(encoded, state, 0, decision.queue[decision.queue.index(seat) :])
        seen += [own.observation(seat).tobytes(), sorted(own.choices)]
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
        observation = Decision.first(encoded, state, 0).observation(seat)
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
        decision = Decision.first(encoded, before_collecting.state, 0)
        assert decision.queue == (3, 0, 1, 2)
        for _ in range(2):
            decision = decision.after(encoded.action_names.index("no interrupt"))
        offered.append({encoded.action_names[action] for action in decision.choices})
    assert offered == [{"no interrupt", "tichu", "play 9g"}, {"no interrupt", "tichu"}]


def test_an_observation_shows_the_order_of_what_has_been_spelled():
    encoded = EncodedGame("tichu", 4, None, {})
    state = next(s for s in positions(encoded.setup, 1, 9) if s.view(0)["phase"] == "exchange")
    decision = Decision(encoded, state, 0, (0,))
    one, other = list(decision.choices)[:2]
    orders = [decision.after(one).after(other), decision.after(other).after(one)]
    assert not np.array_equal(orders[0].observation(0), orders[1].observation(0))
    assert np.array_equal(orders[0].observation(1), decision.observation(1))


def version_1(game):
    """The actions, the layouts, and every array and spelling of the game's permanent record."""
    record, _ = read_record(
        (ROOT / f"tests/games/{game}/record.json").read_text("utf-8"), find_game
    )
    encoded, steps = scheme_of(record.setup), list(replay(record))
    arrays, spellings = hashlib.sha256(), hashlib.sha256()
    for step, move in zip(steps[:-1], record.moves, strict=True):
        spelled = encoded.spell(step.state, move.seat, step.state.parse(move.seat, move.notation))
        view, queue = step.state.view(move.seat), Decision.first(encoded, step.state, 0).queue
        arrays.update(encoded.observation(view, spelled[:-1], False).astype("<f4").tobytes())
        spellings.update(repr((queue, spelled)).encode())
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
            assert np.abs(Decision.first(encoded, state, 0).observation(seat)).max() < 10


def test_dominions_version_2_never_changes():
    """As version 1. A later card gets a version 3."""
    players, options = EXPANSIONS[2]
    encoded = EncodedGame("dominion", players, None, options, None, 2)
    digest = hashlib.sha256(repr((encoded.action_names, encoded.shapes)).encode())
    for state in islice(positions(encoded.setup, 1, 900), 0, None, 5):
        digest.update(encoded.observation(state.view(0), (), False).astype("<f4").tobytes())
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
sys.modules.update(pettingzoo=None, pyspiel=None, numpy=None)
for extra in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"hoitoi.adapters.{extra}")
    except ImportError as error:
        print(error)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert how_to_install("pettingzoo") in said
    assert how_to_install("openspiel") in said
