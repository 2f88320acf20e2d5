"""The odds, against reference figures, a search of the legal moves, and play."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import count, product

import pytest

import hoitoi
from hoitoi.core.bits import members
from hoitoi.core.chance import ScriptedChance, seeded
from hoitoi.games.court.rules.characters import COSTS, NAMES, NUMBERS
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import size
from hoitoi.games.court.rules.face_odds import FaceOdds
from hoitoi.games.court.rules.hints import Turn, _by_one_face, _ways_to_play, odds_until
from hoitoi.games.court.rules.odds import Odds
from hoitoi.games.court.rules.position import BUYING
from hoitoi.games.court.rules.powers import USABLE
from tests.games.court.positions import GAME, holding, position

POWERS = [NAMES[each] for each in members(USABLE)]
PLAIN = [
    *[("farmer", 3, 193 / 243), ("guard", 3, 269 / 1944), ("laborer", 3, 19157 / 46656)],
    *[("maid", 3, 1 / 2), ("philosopher", 3, 1 / 2), ("hunter", 4, 5459 / 69984)],
    *[("astronomer", 4, 16181 / 46656), ("merchant", 4, 0.488015), ("knight", 5, 0.049990)],
    *[("noblewoman", 5, 0.372124), ("magician", 5, 0.307689), ("pawnbroker", 5, 0.021075)],
    *[("alchemist", 6, 0.196902), ("bishop", 6, 0.384775), ("nobleman", 6, 0.163731)],
    *[("general", 6, 0.035218), ("king", 7, 0.026809)],
    pytest.param("king", 8, 0.148594, marks=pytest.mark.many_games),
    pytest.param("king", 9, 0.383880, marks=pytest.mark.many_games),
]
THREE_ALIKE_WITH = {
    **{"fool": 37 / 162, "merchant": 8617 / 34992, "nobleman": 227 / 648, "maid": 2665 / 5184},
    **{"philosopher": 181 / 486, "noblewoman": 61 / 162, "alchemist": 469 / 972},
    **{"guard": 287297 / 559872, "astronomer": 1319 / 1944, "magician": 1319 / 1944},
    "queen": 604 / 729,
}


def exact(state, name):
    unrolled = 0 if state.active else state.first_roll(0)
    may_roll = state.may_roll and not unrolled
    odds = Odds(COSTS[NUMBERS[name]])
    return odds.chance(state.kept, state.active, unrolled, state.ready(), may_roll)


def odds_after(state, spells):
    """Hints with a measure of work in place of the clock."""
    done = count()
    return odds_until(state, lambda: next(done) >= spells)["odds"]


@pytest.mark.parametrize(("name", "dice", "chance"), PLAIN)
def test_reference_figures_without_powers(name, dice, chance):
    assert Odds(COSTS[NUMBERS[name]]).chance(0, 0, dice, 0, False) == pytest.approx(
        chance, abs=6e-7
    )


@pytest.mark.parametrize(("owned", "chance"), THREE_ALIKE_WITH.items())
def test_reference_figures_with_one_power(owned, chance):
    assert exact(position(owned), "guard") == pytest.approx(chance, abs=1e-12)


@pytest.mark.many_games
def test_the_reference_figure_with_three_powers():
    figure = odds_after(position("laborer guard astronomer"), 1000)["hunter"]
    assert figure == {"chance": pytest.approx(672533 / 839808, abs=1e-12), "exact": True}


@cache
def rolls(dice):
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))


def by_legal_moves(state, name):
    """A full search that knows nothing but `legal`, `apply` and the cost, in exact fractions."""
    cost, known = COSTS[NUMBERS[name]], {}

    def value(state):
        if state.phase == BUYING:  # the Fool or the Charlatan is always on offer
            return Fraction(not cost.missing(state.kept))
        key = (state.kept, state.active, state.used, state.may_roll)
        if key not in known:
            known[key] = max(expected(state, action) for action in state.legal(0))
        return known[key]

    def expected(state, action):
        verb, *named = state.notation(0, action).split()
        dice = len(named) if verb in ("fool", "merchant") else 0
        if verb == "roll":
            dice = size(state.active) or state.first_roll(0)
        total = 0
        for faces, ways in rolls(dice).items():
            after = state.copy(ScriptedChance([list(faces)]))
            after.apply(0, action)
            total += ways * value(after)
        return total / 6**dice

    return value(state)


@pytest.mark.many_games
def test_the_legal_moves_searched_in_full_give_the_reference_figures():
    assert by_legal_moves(position(), "farmer") == Fraction(193, 243)
    assert by_legal_moves(position("astronomer"), "guard") == Fraction(1319, 1944)


@pytest.mark.many_games
@pytest.mark.parametrize("owned", ["fool", "merchant", "nobleman", "maid", "alchemist", "guard"])
def test_the_legal_moves_give_the_figures_of_other_powers_too(owned):
    assert float(by_legal_moves(position(owned), "guard")) == pytest.approx(THREE_ALIKE_WITH[owned])


def any_position(draw, active, powers):
    def dice(number):
        return "".join(draw.choices("123456", [1, 1, 1, 3, 1, 1], k=number))

    owned = " ".join(draw.sample(POWERS, powers))
    state = holding(dice(active), owned, dice(draw.randrange(5)), players=5)
    state.may_roll = state.may_roll and draw.random() < 0.5
    return state


@pytest.mark.many_games
def test_the_shortcuts_lose_nothing_in_any_position():
    draw = random.Random(1)
    for name in NAMES[2:18]:
        positions = (any_position(draw, 2, 2) for _ in range(10_000))
        small = (state for state in positions if len(state.view(0)["unbrought"]) < 2)
        state = next(state for state in small if 0 < exact(state, name) < 1)
        searched = by_legal_moves(state, name)
        assert exact(state, name) == pytest.approx(searched, abs=1e-12), state.view(0)


@pytest.mark.many_games
def test_no_bound_on_the_way_to_a_figure_is_above_it():
    draw, bounds = random.Random(2), 0
    for _ in range(40):
        state = any_position(draw, draw.randint(1, 3), draw.randint(1, 4))
        turn = Turn(state.kept, state.active, 0, state.ready(), state.may_roll)
        for name, figure in odds_after(state, 10_000).items():
            cost, truth = COSTS[NUMBERS[name]], exact(state, name)
            assert figure == {"chance": pytest.approx(truth, abs=1e-12), "exact": True}
            odds = Odds(cost)
            lower = [odds.chance(*way) for way in _ways_to_play(turn, cost.spares_spoil())]
            lower += _by_one_face(cost, turn) if isinstance(cost, Alike) else []
            assert max(lower) <= truth + 1e-12, (name, state.view(0))
            bounds += sum(0 < bound < truth for bound in lower)
    assert bounds > 200


@pytest.mark.many_games
def test_with_many_dice_and_powers_the_king_soon_has_a_useful_bound():
    owned = "farmer general guard hunter knight magician noblewoman fool"
    state = position(owned, mark={"seat": 1, "count": 6, "face": 6}, challengers=[0])
    figure = odds_after(state, 3)["king"]
    assert not figure["exact"]
    assert 0.8 < figure["chance"] < 1  # nine plain dice give 0.38


@pytest.mark.many_games
def test_hints_stop_when_their_time_is_up(monkeypatch):
    clock = count(step=0.1)
    monkeypatch.setattr("time.process_time", lambda: next(clock))
    odds = GAME.hints(position(" ".join(NAMES[1:10])), 0)["odds"]
    assert next(clock) < 1.05
    assert not odds["king"]["exact"]


def test_in_the_showdown_the_only_figure_is_the_chance_to_take_the_king():
    def odds(owned):
        mark = {"seat": 1, "count": 7, "face": 4}
        state = holding("12", owned, "444444", mark=mark, challengers=[0], used=owned.split())
        return GAME.hints(state, 0)["odds"]

    assert odds("") == {"king": {"chance": pytest.approx(1 / 36 + 10 / 36 / 6), "exact": True}}
    assert odds("queen")["king"]["chance"] == pytest.approx(1 - (5 / 6) ** 3)


@pytest.mark.many_games
def test_playing_by_the_odds_meets_the_cost_as_often_as_they_say():
    start, odds = position("farmer fool maid guard"), Odds(COSTS[NUMBERS["knight"]])
    turns, met = 1500, 0

    def chance(state, action):
        verb, *named = state.notation(0, action).split()
        after = state.copy(ScriptedChance([[1] * (len(named) or size(state.active))]))
        after.apply(0, action)
        rolled = {"fool": 1, "roll": size(after.active)}.get(verb, 0)
        active = after.active - rolled  # a 1 is the lowest digit: this picks the rolled dice up
        return odds.chance(after.kept, active, rolled, after.ready(), after.may_roll)

    for seed in range(turns):
        state = start.copy(seeded(seed))
        state.apply(0, state.parse(0, "roll"))
        while state.active:
            state.apply(0, max(state.legal(0), key=lambda action: chance(state, action)))
        met += "knight" in state.view(0)["affordable"]
    promised = exact(start, "knight")
    assert 0.2 < promised < 0.8
    assert met / turns == pytest.approx(promised, abs=0.04)  # three standard errors


@pytest.mark.many_games
def test_the_heuristic_takes_the_king_at_least_as_often_as_its_chase_promises():
    mark, owned = {"seat": 1, "count": 8, "face": 3}, "farmer general guard knight fool"
    start = position(f"{owned} merchant astronomer maid noblewoman", mark=mark, challengers=[0])
    bot, promised, taken, turns = hoitoi.bot("heuristic", seed=0), 0, 0, 2000
    for seed in range(turns):
        state = start.copy(seeded(seed))
        state.apply(0, state.parse(0, "roll"))
        by_face = [FaceOdds(face, 0, state.active, state.ready(), False) for face in range(1, 7)]
        promised += max(face_odds.chance(8 if face_odds.face > 3 else 9) for face_odds in by_face)
        while state.active:
            state.apply(0, bot.choose(state, 0))
        taken += state.view(0)["mark"]["seat"] == 0
    assert 0.3 < promised / turns < 0.9
    assert -0.03 < (taken - promised) / turns < 0.15
