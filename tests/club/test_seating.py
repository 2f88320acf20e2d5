"""Seating is fair, whoever comes and goes."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoitoi.club.seating import Past, Shape, seat_round, table_sizes

TICHU = Shape(4, teams=[0, 1, 0, 1])
NIMMT = Shape(4, frozenset(range(2, 11)))
SHAPES = [TICHU, NIMMT, Shape(5), Shape(2, frozenset({2, 3, 4})), Shape(7, NIMMT.other_sizes)]

shapes, spares = st.sampled_from(SHAPES), st.sampled_from(["bot", "bye"])
crowds, seeds = st.integers(2, 60), st.integers(0, 2**32)
# Who is there in each round
comings_and_goings = st.lists(st.sets(st.integers(1, 30), min_size=2), min_size=1, max_size=4)
quickly = settings(max_examples=60, deadline=None)


def evening(attendance, shape, seed, **how):
    """Each round, with what went before it."""
    rounds, lots = [], Random(seed)
    for people in attendance:
        past = Past(rounds)
        rounds.append(seat_round(sorted(people), shape, past, lots, **how))
        yield past, rounds[-1]


def everyone(count, rounds):
    return [range(1, count + 1)] * rounds


def people_at(group):
    return [each for each in group.seats if each is not None]


def partners_in(round):
    return {frozenset(group.seats[seat::2]) for group in round.groups for seat in (0, 1)}


@quickly
@given(comings_and_goings, shapes, spares, st.booleans(), seeds)
def test_everyone_has_one_place_at_a_table_that_the_game_allows(there, shape, spare, keep, seed):
    rounds = evening(there, shape, seed, spare=spare, keep_partners=keep)
    for people, (_, round) in zip(there, rounds, strict=True):
        seated = [each for group in round.groups for each in people_at(group)]
        assert sorted(seated + round.byes) == sorted(people)
        assert all(people_at(group) for group in round.groups)
        sizes = {len(group.seats) for group in round.groups}
        assert sizes <= {shape.size, *shape.other_sizes}
        assert max(sizes) - min(sizes) <= 1
        assert len(round.byes) < shape.size
        assert spare == "bye" or not round.byes
        assert sum(group.seats.count(None) for group in round.groups) < shape.size


@given(crowds, shapes, spares)
def test_people_are_spread_evenly_and_bots_are_a_last_resort(count, shape, spare):
    counts, filled_to = table_sizes(count, shape, spare)
    assert max(counts) - min(counts) <= 1
    if shape.other_sizes:
        assert (sum(counts), filled_to) == (count, 0)
    if count % shape.size == 0:
        assert set(counts) == {shape.size}


@quickly
@given(st.integers(5, 23), seeds)
def test_nobody_sits_out_twice_before_everyone_has_once(count, seed):
    byes = Counter(dict.fromkeys(range(1, count + 1), 0))
    for _, round in evening(everyone(count, 7), TICHU, seed, spare="bye"):
        byes.update(round.byes)
        assert max(byes.values()) - min(byes.values()) <= 1


@quickly
@given(seeds)
def test_a_latecomer_is_not_the_one_to_sit_out(seed):
    *_, (_, round) = evening([range(1, 9), range(1, 10)], TICHU, seed, spare="bye")
    assert len(round.byes) == 1
    assert round.byes != [9]


@quickly
@given(comings_and_goings, shapes, st.booleans(), seeds)
def test_the_first_seat_goes_to_whoever_has_had_it_least(there, shape, keep, seed):
    for past, round in evening(there, shape, seed, keep_partners=keep):
        for group in round.groups:
            assert past.firsts[group.seats[0]] == min(past.firsts[p] for p in people_at(group))


@pytest.mark.parametrize("shape", [TICHU, NIMMT])
def test_at_one_table_everyone_starts_once_in_four_rounds(shape):
    firsts = [round.groups[0].seats[0] for _, round in evening(everyone(4, 4), shape, 1)]
    assert sorted(firsts) == [1, 2, 3, 4]


@quickly
@given(comings_and_goings, shapes, seeds)
def test_no_swap_of_two_people_would_lessen_the_repeats(there, shape, seed):
    *_, (past, round) = evening(there, shape, seed)

    def repeats(*tables):
        return sum(past.met[pair] ** 2 for table in tables for pair in combinations(table, 2))

    for here, other in combinations([set(people_at(group)) for group in round.groups], 2):
        for pair in map(set, product(here, other)):
            assert repeats(here ^ pair, other ^ pair) >= repeats(here, other)


@pytest.mark.parametrize(("count", "rounds"), [(16, 3), (24, 4), (32, 5), (60, 10)])
@pytest.mark.parametrize("seed", range(3))
def test_where_there_is_room_nobody_meets_twice(count, rounds, seed):
    past = Past(round for _, round in evening(everyone(count, rounds), NIMMT, seed))
    assert max(past.met.values()) == 1


@quickly
@given(st.lists(st.integers(0, 400), min_size=2, max_size=60), shapes, seeds)
def test_by_standing_nobody_sits_below_someone_with_fewer_points(scores, shape, seed):
    points = dict(enumerate(scores, 1))
    round = seat_round(list(points), shape, Past([]), Random(seed), points=points)
    tables = [[points[each] for each in people_at(group)] for group in round.groups]
    assert all(min(higher) >= max(lower) for higher, lower in combinations(tables, 2))


@quickly
@given(comings_and_goings, spares, seeds)
def test_partners_who_are_both_still_there_stay_together(there, spare, seed):
    before = set()
    rounds = evening(there, TICHU, seed, spare=spare, keep_partners=True)
    for people, (_, round) in zip(there, rounds, strict=True):
        for pair in before:
            if pair <= people:
                assert pair in partners_in(round) or pair <= set(round.byes)
        before = partners_in(round)


def test_otherwise_four_people_play_with_each_partner_in_turn():
    rounds = [round for _, round in evening(everyone(4, 3), TICHU, 1)]
    assert len(set().union(*map(partners_in, rounds))) == 6
