import random

import pytest

from hoitoi.core.bits import members
from hoitoi.games.court.rules.characters import COSTS, NAMES, NUMBERS
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import rank
from hoitoi.games.court.rules.hints import odds_until
from hoitoi.games.court.rules.odds import Odds
from hoitoi.games.court.rules.powers import BRINGERS, USABLE
from tests.games.court.positions import holding, play

SHOWDOWN = {"mark": {"seat": 1, "count": 7, "face": 4}, "challengers": [0]}


def forgone(state):
    found = state.view(0)["forgone"]
    return found and (found["kind"], found["character"], " ".join(found["powers"]))


@pytest.mark.parametrize(
    ("active", "owned", "kept", "expected"),
    [
        ("2", "magician fool", "555555", ("challenge", "king", "magician")),
        ("21", "magician maid", "55555", ("challenge", "king", "maid magician")),
        ("5555552", "astronomer", "", ("challenge", "king", "astronomer")),
        ("5", "hunter maid", "55555", ("challenge", "king", "maid hunter")),
        ("2", "", "555555", ("chance", "king", "")),
        ("52", "magician", "555555", ("mark", "king", "magician")),
        ("5", "fool", "555555", None),
        ("2", "magician", "555551", None),
    ],
)
def test_in_the_showdown_it_names_what_could_still_be_won(active, owned, kept, expected):
    assert forgone(holding(active, owned, kept, **SHOWDOWN)) == expected


def test_the_last_challenger_of_all_has_no_use_for_a_higher_mark():
    assert forgone(holding("52", "magician", "555555", preset="published", **SHOWDOWN)) is None


def test_a_purchase_is_forgone_only_for_a_character_of_a_higher_row():
    assert forgone(holding("3", "maid", "555")) == ("purchase", "hunter", "maid")
    assert forgone(holding("3", "maid", "55")) is None  # a Guard is no grander than a Farmer
    assert forgone(holding("3", "fool", "555")) is None
    assert forgone(play(holding("3", "maid", "555"), "maid 3 to 5")) is None
    assert forgone(holding("2", "knight", "5555555")) == ("mark", "king", "knight")


def positions(count, **more):
    noise = random.Random(3)
    for _ in range(count):
        owned = noise.sample([NAMES[each] for each in members(USABLE)], noise.randint(0, 3))
        face = noise.choice("123456")
        kept = face * noise.randint(4, 6) if more else noise.choice([face * 3, "234", "2266"])
        active = "".join(noise.choices("123456" + face, k=noise.randint(1, 2)))
        state = holding(active, " ".join(owned), kept, **more)
        state.may_roll = noise.random() < 0.5
        yield state


def chance(state, cost, powers):
    return Odds(cost).chance(state.kept, state.active, 0, powers, state.may_roll)


@pytest.mark.parametrize("more", [{}, SHOWDOWN])
def test_the_powers_that_it_names_are_sure_to_do_it(more):
    claims = 0
    for state in positions(300, **more):
        if (found := state.view(0)["forgone"]) and found["powers"]:
            count, face = rank(state.kept + state.active)
            costs = {"purchase": COSTS[NUMBERS[found["character"]]], "mark": Alike(count, face + 1)}
            cost = costs.get(found["kind"]) or state.to_succeed(0)
            powers = sum(1 << NUMBERS[name] for name in found["powers"])
            assert cost.missing(state.kept + state.active)
            assert chance(state, cost, powers) == 1
            claims += 1
    assert claims > 30


def test_no_chance_in_the_showdown_is_given_up_unasked_and_a_certainty_is_true():
    certain = 0
    for state in positions(300, **SHOWDOWN):
        mark = state.to_succeed(0)
        exact = chance(state, mark, state.ready())
        if exact and mark.missing(state.kept + state.active):
            assert forgone(state)[0] in ("challenge", "chance")
        if odds_until(state, lambda: False)["odds"]["king"]["chance"] == 1:
            assert exact == 1
            certain += bool(state.ready() & ~BRINGERS)
    assert certain > 20


def test_the_view_knows_which_dice_were_kept_since_the_last_roll_or_power():
    state = holding("12556", "guard")
    for move, just_kept in [
        ("keep 5", [5]),
        ("keep 1", [1, 5]),
        ("guard", []),
        ("keep 2", [2]),
        ("roll: 334", []),
    ]:
        assert play(state, move).view(0)["just_kept"] == just_kept
