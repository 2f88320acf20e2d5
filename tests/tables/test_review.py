import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec import json
from msgspec.structs import replace

import hoitoi
from hoitoi.storage.database import Database
from hoitoi.tables.coach import review
from hoitoi.tables.coach.review import GRAPH, Findings, begun, next_piece, steps_of, work_on
from hoitoi.tables.coach.reviewer import Reviewer
from hoitoi.tables.log.entries import Moved, Plan
from hoitoi.tables.log.play import Play
from hoitoi.tables.store import Change, Write
from tests.staged import costly_take, nimmt_deck

MINE = [6, 20, 25, 42, 47, 53, 75, 80, 97, 101]


@pytest.fixture(autouse=True)
def fixed_effort(monkeypatch):
    monkeypatch.setattr(review, "FEWEST_BUDGETS", 0.25)
    monkeypatch.setattr(review, "MOST_BUDGETS", 0.25)
    for limit in ("STEP_SECONDS", "SEAT_SECONDS", "GRAPH_SECONDS"):
        monkeypatch.setattr(review, limit, 600)


def played(record):
    play = Play(record.setup, record.opening)
    for move in record.moves:
        play.recall(Moved(*move))
    return play


def reviewed(play, part, findings=None, until=lambda _: False):
    steps = len(steps_of(play, part))
    findings = begun(findings or Findings(), steps)
    while findings.left(steps) and not until(findings):
        findings = work_on(next_piece(play, part, findings))
    return findings


def first_turn(picks):
    """I play the 97, onto a row that holds only the 90, and then the others make these picks."""
    setup = hoitoi.catalog()["nimmt"].set_up(5, None, {"rounds": 1})
    play = Play(setup, [nimmt_deck([MINE, *([pick] for pick in picks)], [1, 30, 60, 90])])
    for seat, card in enumerate([97, *picks]):
        play.recall(Moved(seat, f"play {card}"))
    return play


def test_bad_luck_is_not_called_a_mistake():
    lucky, unlucky = first_turn([31, 32, 61, 62]), first_turn([91, 92, 93, 94])
    assert [play.state.view(0)["pile_heads"][0] for play in (lucky, unlucky)] == [0, 7]
    for play in (lucky, unlucky):
        findings = reviewed(play, 0)
        assert (findings.judged, findings.mistakes) == (1, [])
    assert (
        reviewed(unlucky, GRAPH).points[-1].chances[0]
        < reviewed(lucky, GRAPH).points[-1].chances[0]
    )


def test_a_costly_move_is_found_with_a_better_one_whatever_the_others_held():
    found = [reviewed(played(costly_take(pick)), 0).mistakes for pick in (84, 104)]
    firsts = [[each for each in mistakes if each.at == 0] for mistakes in found]
    assert firsts[0] == firsts[1]
    worst = found[0][0]
    assert (worst.at, worst.played.move) == (2, "take 1")
    assert worst.better.move in ("take 2", "take 3", "take 4")
    assert worst.better.chance - worst.played.chance > 3 * worst.error > 0


def test_a_rough_pass_has_the_whole_graph_and_the_blunder_and_each_is_then_replaced():
    play = played(costly_take())
    graph, own = [reviewed(play, part, until=lambda so: not so.is_rough()) for part in (GRAPH, 0)]
    assert [point.at for point in graph.points] == [0, 1, 2, 3]
    assert (own.costliest()[0].at, own.judged, own.progress(2)) == (2, 0, pytest.approx(0.1))
    graph, own = reviewed(play, GRAPH, graph), reviewed(play, 0, own)
    assert [point.at for point in graph.points] == [0, 1, 2, 3]
    assert (own.costliest()[0].at, own.suspected, own.progress(2)) == (2, [], 1)


def test_a_review_that_a_release_stored_stays_finished_or_goes_on_where_it_was():
    assert json.decode('{"done": 2, "judged": 2}', type=Findings).progress(2) == 1
    half = json.decode('{"done": 1, "judged": 1}', type=Findings)
    findings = reviewed(played(costly_take()), 0, half)
    assert (findings.done, findings.judged, findings.mistakes[0].at) == (2, 2, 2)


def test_a_decision_that_runs_out_of_time_is_not_passed_as_sound(monkeypatch):
    monkeypatch.setattr(review, "STEP_SECONDS", -1)
    findings = reviewed(played(costly_take()), 0)
    assert (findings.judged, findings.unjudged) == (0, 2)


def test_two_servers_work_once_and_pass_over_a_step_that_fails(new_database):
    play, taken = played(costly_take()), []

    async def run(work, piece, **_):
        if 1 in piece.steps:
            raise ZeroDivisionError
        findings = work(piece._replace(findings=replace(piece.findings, points=[])))
        taken.extend(point.at for point in findings.points)
        return findings

    async def find(_):
        return SimpleNamespace(table=SimpleNamespace(finished=lambda: play))

    async def both_are_asked(database):
        host, _ = await database.players.add("Ada")
        await database.tables.add(Plan({}, [], host.id), Write("t", 0, Change([], "over"), 0, None))
        registry = SimpleNamespace(find=find, executor=SimpleNamespace(run=run))
        servers = [Reviewer(database.reviews, registry) for _ in range(2)]
        await asyncio.gather(*(each.ask("t", [GRAPH], host.id) for each in servers))
        async with asyncio.timeout(120):
            while (found := (await database.reviews.find("t", [GRAPH]))[GRAPH]).done < 8:
                await asyncio.sleep(0.02)
        await asyncio.gather(*(each.close() for each in servers))
        return found, await database.reviews.take_due([], 1e12, 1e12, 9)

    with closing(Database(new_database())) as database:
        found, still_due = asyncio.run(both_are_asked(database))
    assert (taken, found.unjudged, still_due) == ([0, 2, 3] * 2, 1, [])
