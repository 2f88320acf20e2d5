"""Points, standings and their spreadsheet."""

import csv
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoitoi.club import points, standings
from hoitoi.club.evening import Entrant, Evening, Group, Round, told_apart
from hoitoi.club.rounds import points_at
from hoitoi.club.spreadsheet import as_csv
from hoitoi.core.chance import seeded
from hoitoi.core.record import begin
from hoitoi.tables.log.entries import HUMAN, Closed, Plan, Player, Started
from hoitoi.tables.log.table import Table
from tests.games.every_game import every_game

scores = st.integers(-5, 5)


def evening_of(names, *rounds):
    entrants = [Entrant(Player(f"id of {name}", name)) for name in names]
    return Evening("id", "Friday", Player("o", "O"), 0, [], entrants=entrants, rounds=list(rounds))


def round_of(*tables, byes=()):
    groups = [Group(list(each), points=list(each.values())) for each in tables]
    return Round(groups, list(byes), ended=True)


@given(st.lists(scores, min_size=2, max_size=10))
def test_a_table_of_any_size_averages_50_and_a_better_score_earns_more(merits):
    earned = points.by_place(merits, range(len(merits)))
    assert fmean(earned) == pytest.approx(50)
    assert all(0 <= each <= 100 for each in earned)
    seats = list(zip(merits, earned, strict=True))
    assert all((a > b) == (its > other) for a, its in seats for b, other in seats)


@pytest.mark.parametrize(
    ("merits", "teams", "earned"),
    [
        ([9, 7, 5], [0, 1, 2], [100, 50, 0]),
        ([9, 7, 7, 5, 1], [0, 1, 2, 3, 4], [100, 62.5, 62.5, 25, 0]),
        ([400, 1000, 400, 1000], [0, 1, 0, 1], [0, 100, 0, 100]),
        ([500] * 4, [0, 1, 0, 1], [50] * 4),
    ],
)
def test_points_by_place(merits, teams, earned):
    assert points.by_place(merits, teams) == earned


def test_a_co_operative_table_wins_or_loses_together():
    assert [points.together(won, 2) for won in (True, False, None)] == [
        [100] * 2,
        [0] * 2,
        [50] * 2,
    ]


@every_game
def test_any_game_can_be_stopped_and_scored_as_it_stands(game):
    setup, chance = game.set_up(), seeded(1)
    table = Table("id", Plan(setup.describe(), [HUMAN] * setup.players, "host"), setup)
    table.append(Started(list(range(setup.players)), begin(setup, chance).chance), 0)
    for _ in range(12):
        state = table.play.state
        seat = state.actors()[0]
        entry, after = table.play.try_move(seat, state.notation(seat, state.legal(seat)[0]), chance)
        if not after.is_over:
            table.append(entry, 0)
    table.append(Closed(), 0)
    assert fmean(points_at(table)) == pytest.approx(50)


deals = st.lists(st.lists(scores, min_size=3, max_size=3), min_size=2, max_size=2)


@given(st.lists(deals, min_size=2, max_size=8), scores)
def test_with_duplicate_deals_no_seat_gains_from_its_cards(tables, luck):
    earned = points.by_duplicate(tables, 3)
    for seat in range(3):
        assert fmean(table[seat] for table in earned) == pytest.approx(50)
    lucky = [[[first + luck, *rest] for first, *rest in table] for table in tables]
    assert points.by_duplicate(lucky, 3) == earned


def test_only_deals_that_two_tables_have_finished_count():
    teams = [0, 1, 0, 1]
    long = points.margins([[70, 30] * 2, [70, 230] * 2, [470, 230] * 2], teams)
    short = points.margins([[60, 40] * 2, [60, 240] * 2], teams)
    assert points.by_duplicate([long, short, []], 4) == [[75, 25] * 2, [25, 75] * 2, [50] * 4]


def test_ties_go_to_wins_then_to_opponents_and_are_otherwise_shared():
    evening = evening_of(
        "ABCDEFG",
        round_of({1: 100.0, 2: 0.0}, {3: 50.0, 4: 50.0}, {5: 50.0, 6: 50.0}),
        round_of({1: 0.0, 2: 100.0}, {3: 50.0, 7: 50.0}, byes=[4, 5, 6]),
    )
    evening.rounds.append(Round([Group([1, 7])], []))  # in play
    evening.rounds[1].groups[1].points = [50.0, 20.0]
    assert [(line.rank, line.name, line.points) for line in standings.of_evening(evening)] == [
        *[(1, name, 100) for name in "AB"],
        *[(3, name, 100) for name in "DEF"],
        (6, "C", 100),
        (7, "G", 20),
    ]


def test_a_season_adds_up_players_and_not_names():
    first = evening_of(["Ada", "Ben"], round_of({1: 100.0, 2: 0.0}))
    second = evening_of(["Ben", "Ada", "Idle"], round_of({1: 100.0, 2: 0.0}), round_of(byes=[1]))
    second.entrants[1] = Entrant(Player("another", "Ada"))
    assert [(line.name, line.parts) for line in standings.of_season([first, second])] == [
        ("Ben", [0, 150]),
        ("Ada #1", [100, None]),
        ("Ada #3", [None, 0]),
    ]


@given(st.lists(st.sampled_from(["Ada", "ada", "Ada #1", "Ada #2", "Ada #1 #1", "陳"])))
def test_no_two_people_are_shown_under_one_name(names):
    assert len({name.casefold() for name in told_apart(names)}) == len(names)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("陳大文", "陳大文"),
        ('Ada, "the Count"', 'Ada, "the Count"'),
        ("Anne-Marie", "Anne-Marie"),
        *[(f"{sign}SUM(1)", f"'{sign}SUM(1)") for sign in "=+-@\uff1d"],
        ("Ada;=1+1", "Ada;'=1+1"),
    ],
)
def test_a_spreadsheet_keeps_names_and_runs_none(name, cell):
    evening = evening_of([name, "Ben"], round_of({1: 200 / 3}), round_of({2: 0.0}))
    text = as_csv(standings.of_evening(evening), ["=1", "2"], "zh-Hant")
    assert text.encode().startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(text[1:].split("\r\n")[:2])) == [
        ["名次", "名字", "積分", "勝場", "對手分", "'=1", "2"],
        ["1", cell, "66.67", "0", "0", "66.67", ""],
    ]
