from collections import defaultdict
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

import hoitoi
from hoitoi.storage.ratings import Skill, rate, sides_of
from hoitoi.tables.log.entries import Plan, Player, Seated
from hoitoi.tables.log.standings import finish_of, places_in
from hoitoi.tables.log.table import Table
from hoitoi.tables.store import Finish, Standing
from tests.games.every_game import every_game


def rated(*seats, won=True):
    """Each seat is who sat there, their team and their place. All start as newcomers."""
    standings = [
        Standing(seat, who, who, team, place, won and place == 1)
        for seat, (who, team, place) in enumerate(seats)
    ]
    sides = sides_of(Finish("game", "rules", "finished", True, standings))
    return rate(sides, defaultdict(Skill))


def test_partners_are_rated_as_openskill_rates_a_team():
    after = rated(("a", 0, 3), ("b", 1, 1), ("c", 0, 3), ("d", 1, 1))
    model = PlackettLuce()
    winners, losers = model.rate([[model.rating(), model.rating()] for _ in range(2)])
    assert after["b"] == after["d"] == pytest.approx((winners[0].mu, winners[0].sigma))
    assert after["a"] == after["c"] == pytest.approx((losers[0].mu, losers[0].sigma))


def test_places_order_the_ratings_and_a_tie_is_level():
    after = rated(("a", 0, 4), ("b", 1, 1), ("c", 2, 2), ("d", 3, 2))
    assert after["b"].mu > after["c"].mu == after["d"].mu > after["a"].mu
    assert after["b"].shown() > Skill().shown() == 1000


def test_joint_winners_are_above_those_whom_they_beat():
    after = rated(("a", 0, 1), ("b", 1, 1), ("c", 2, 3), ("d", 3, 4))
    untied = rated(("a", 0, 1), ("b", 1, 2), ("c", 2, 3), ("d", 3, 4))
    assert after["a"].mu == pytest.approx((untied["a"].mu + untied["b"].mu) / 2)
    assert [after[who].shown() for who in "abcd"] == [1100, 1100, 1017, 868]
    assert [untied[who].shown() for who in "cd"] == [1017, 868]


SKILLS = st.builds(Skill, st.floats(0, 50), st.floats(1, Skill().sigma))


@st.composite
def games(draw):
    """Sides, and everyone's skill. Teams are drawn from three kinds, so that many are equals."""
    size = draw(st.integers(1, 3))
    kinds = draw(st.lists(st.lists(SKILLS, min_size=size, max_size=size), min_size=1, max_size=3))
    count = draw(st.integers(2, 10 // size))
    scores = draw(st.lists(st.integers(0, count), min_size=count, max_size=count))
    sides, before = [], {}
    for side, score in enumerate(scores):
        team = {f"{side}.{at}": skill for at, skill in enumerate(draw(st.sampled_from(kinds)))}
        sides.append((1 + sum(other > score for other in scores), [*team]))
        before |= team
    return sides, before


@given(games())
def test_among_equals_a_better_place_never_gains_less_and_a_tie_is_level(game):
    sides, before = game
    after = rate(sides, before)
    for (place, team), (other_place, other) in permutations(sides, 2):
        if [before[who] for who in team] == [before[who] for who in other]:
            for one, two in zip(team, other, strict=True):
                if place < other_place:
                    assert after[one].mu > after[two].mu
                    assert after[one].shown() >= after[two].shown()
                elif place == other_place:
                    assert after[one] == after[two]


@given(games(), st.randoms())
def test_the_order_of_seats_does_not_matter(game, random):
    sides, before = game
    assert rate(random.sample(sides, len(sides)), before) == rate(sides, before)


@pytest.mark.parametrize("seats", range(2, 11))
def test_newcomers_who_all_tie_are_thought_no_better_or_worse(seats):
    after = rated(*((str(seat), seat, 1) for seat in range(seats)))
    assert [each.mu for each in after.values()] == pytest.approx([Skill().mu] * seats)


def test_a_team_that_plays_against_the_game_rises_and_falls_together():
    team = [("a", 0, 1), ("b", 0, 1)]
    won, lost = rated(*team), rated(*team, won=False)
    assert won["a"].mu == won["b"].mu > Skill().mu > lost["a"].mu == lost["b"].mu


@every_game
def test_at_the_end_of_any_game_the_winners_rise_and_a_loser_falls(game):
    state = hoitoi.new(game.id, seed=1)
    table = Table("id", Plan({}, ["human"] * state.players, host="0"), state.setup)
    for seat in range(state.players):
        table.append(Seated(seat, Player(str(seat), "Ada")), at=0)
    state.playout(1)
    finish = finish_of(table, state)
    after = rate(sides_of(finish), defaultdict(Skill))
    gains = [after[str(seat)].mu - Skill().mu for seat in range(state.players)]
    winners = state.result().winners
    assert finish.rated
    assert all(gains[seat] > 0 for seat in winners)
    assert min(gains) < 0


def test_the_losing_partners_are_second():
    state = hoitoi.new("tichu", seed=1)
    state.playout(1)
    assert sorted(places_in(state)) == [1, 1, 2, 2]
