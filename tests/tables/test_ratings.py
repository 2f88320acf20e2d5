from collections import defaultdict

import pytest
from openskill.models import PlackettLuce

import hoitoi
from hoitoi.tables.entries import Plan, Player, Seated
from hoitoi.tables.ratings import Skill, rate, sides_of
from hoitoi.tables.standings import finish_of, places_in
from hoitoi.tables.store import Finish, Standing
from hoitoi.tables.table import Table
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
