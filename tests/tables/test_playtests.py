"""The workshop's endpoints."""

import asyncio
import statistics
import subprocess
import sys
from operator import setitem

import pytest
from msgspec import json

import hoitoi
from hoitoi.lab.batches import Workers, total_of
from hoitoi.lab.compare import Comparison
from hoitoi.lab.job import Job
from hoitoi.lab.simulate import win_counts
from hoitoi.lab.verdicts import judge
from hoitoi.tables import playtests
from hoitoi.tables.executor import InlineExecutor
from hoitoi.tables.log.entries import Player
from hoitoi.tables.memory_store import MemoryStore
from hoitoi.tables.service import TableService
from tests.tables.test_service import Client

PATH = "/app/games/birdsong"
HOUSE = {"players": 4, "preset": "house", "options": {}}
SINGLE = {**HOUSE, "options": {"phrase": "single"}}
TEST = {"baseline": HOUSE, "variant": SINGLE, "games": 40, "seed": 7, "length": "count.turns"}


def with_client(use, executor=None):
    async def run():
        service = TableService(MemoryStore(), executor or InlineExecutor())
        try:
            return await use(Client(service, Player("ada", "Ada")))
        finally:
            await service.close()

    return asyncio.run(run())


async def to_the_end(client, test):
    answers = [await client.post(f"{PATH}/playtest", test)]
    while answers[-1]["games"] < test["games"]:
        answers.append(await client.post(f"{PATH}/playtest", {**test, "sums": answers[-1]["sums"]}))
    return answers


def job(rules, bots=("heuristic",) * 4):
    setup = hoitoi.catalog()["birdsong"].set_up(4, "house", rules["options"])
    return Job(setup, list(bots), TEST["games"], TEST["seed"])


def test_in_pieces_it_finds_what_compare_and_simulate_do(monkeypatch):
    monkeypatch.setattr(playtests, "PIECE_SECONDS", -1)
    answers = with_client(lambda client: to_the_end(client, TEST))
    assert [each["games"] for each in answers] == list(range(1, 41))
    assert [bool(each["figures"]) for each in answers] == [False] * 29 + [True] * 11
    figures = answers[-1]["figures"]
    (compared,) = judge(total_of(Comparison(job(HOUSE), [job(SINGLE)]), Workers()), 0.05)
    for one in compared:
        figure = figures[one.measure.id]
        assert figure["baseline"]["value"] == one.baseline
        assert figure["variant"]["value"] == one.variant
        assert tuple(figure["change"].values()) == one.change
    assert figures["count.turns"]["differs"]
    wins = win_counts(job(SINGLE, ["heuristic", *["random"] * 3]))[0]
    assert figures["skill"]["variant"]["value"] == wins / 40
    choice, moves, choices = (
        figures[id]["variant"]["value"] for id in ("choice", "moves", "choices")
    )
    assert choices == pytest.approx(choice * moves / 4)
    played, possible = (
        figures[f"used.{group}.sparrows"]["variant"]["value"] for group in ("set", "set_open")
    )
    assert 0 < played <= possible < 1
    assert played <= figures["use.set.sparrows"]["variant"]["value"]


def test_the_same_rules_differ_in_nothing():
    *_, last = with_client(lambda client: to_the_end(client, {**TEST, "variant": HOUSE}))
    assert {(each["change"]["value"], each["differs"]) for each in last["figures"].values()} == {
        (0, False)
    }


def test_the_typical_game_is_of_the_median_length_and_can_be_replayed():
    async def use(client):
        played = (await to_the_end(client, {**TEST, "games": 9}))[-1]["variant"]
        wanted = {"rules": SINGLE, "seed": TEST["seed"], "number": played["typical"]}
        id = (await client.post(f"{PATH}/playtest-game", wanted))["id"]
        return (
            played,
            await client.get(f"/tables/{id}"),
            await client.get(f"/app/tables/{id}/steps"),
        )

    played, table, steps = with_client(use)
    lengths = [int(length) for length, games in played["lengths"].items() for _ in range(games)]
    turns = {"sing", "chant", "perch", "flower", "wind", "moon", "set"}
    events = [event["id"] for step in steps for event in step["events"]]
    assert sum(id in turns for id in events) == statistics.median(lengths)
    assert (table["status"], table["options"]["phrase"]) == ("over", "single")


def spoilt(change):
    async def use(client):
        sums = json.decode((await to_the_end(client, TEST))[-1]["sums"])
        change(sums)
        return await client.ask(
            "POST", f"{PATH}/playtest", {**TEST, "sums": json.encode(sums).decode()}
        )

    return with_client(use)[0]


def test_sums_that_no_games_gave_are_refused():
    assert spoilt(lambda sums: None) == 200
    assert spoilt(lambda sums: sums.pop()) == 400
    assert spoilt(lambda sums: setitem(sums[1][0][1][0], 2, 0)) == 400
    assert spoilt(lambda sums: setitem(sums[1][0][1][0], 3, -(10**9))) == 400
    assert spoilt(lambda sums: sums[2][0].update(examples={})) == 400


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"games": 20_001}, 400),
        ({"variant": {**HOUSE, "players": 3}}, 400),
        ({"variant": {**HOUSE, "options": {"mode": "grand"}}}, 422),
    ],
)
def test_a_bad_playtest_is_refused(change, status):
    assert with_client(lambda it: it.ask("POST", f"{PATH}/playtest", TEST | change))[0] == status


def test_pieces_go_in_the_background_and_a_player_has_three_at_once():
    lanes = []

    class Noting(InlineExecutor):
        async def run(self, work, argument, **how):
            lanes.append(how["background"])
            return await super().run(work, argument)

    async def use(client):
        asked = [client.ask("POST", f"{PATH}/playtest", {**TEST, "games": 1}) for _ in range(4)]
        return [status for status, _ in await asyncio.gather(*asked)]

    assert with_client(use, Noting()) == [200, 200, 200, 429]
    assert lanes == [True] * 3


def test_a_preview_is_a_spectators_view_or_a_refusal():
    def preview(**options):
        return with_client(
            lambda it: it.ask("POST", f"{PATH}/preview", HOUSE | {"options": options})
        )

    view = preview(mode="basic")[1]["view"]
    assert (view["hand"], view["season"], len(view["sets"])) == (None, None, 4)
    assert preview(mode="basic", spring_snow="own_turn")[0] == 422


def test_it_needs_no_extra():
    script = "import sys, hoitoi.tables.playtests; print({'numpy', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
