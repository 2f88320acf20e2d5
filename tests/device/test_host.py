import asyncio
import json
import subprocess
import sys
import time
from functools import wraps
from pathlib import Path

from hoitoi.browser import jobs
from hoitoi.tables.coach import review
from tests.device.devices import Disk, tab_on, think_here
from tests.games.every_game import GAMES
from tests.night import recorded

ROOT = Path(__file__).parents[2]
VERSION_1 = Path(__file__).with_name("version_1.json")


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@in_a_loop
async def test_a_game_goes_on_after_each_restart_and_ends_in_the_history_unrated():
    disk = Disk()
    async with tab_on(disk) as tab:
        id = await tab.open()
        before = await tab.my_turn(id)
    while before["status"] != "over":
        async with tab_on(disk) as tab:
            assert await tab.get(f"/tables/{id}") == before
            [line] = await tab.get("/app/me/tables")
            assert (line["id"], line["chairs"]) == (id, before["chairs"])
            await tab.move(before)
            before = await tab.my_turn(id)
    async with tab_on(disk) as tab:
        [past] = await tab.get("/app/me/games")
        assert (past["id"], past["ending"], past["rated"]) == (id, "finished", False)
        assert past["won"] == (0 in before["result"]["winners"])
        assert await tab.get("/app/me/games?game=tichu") == []
        assert await tab.get(f"/app/me/games?before={past['finished_at']}") == []
        assert await tab.get("/app/me/tables") == []


@in_a_loop
async def test_resuming_reads_no_other_table_and_listing_sets_none_going():
    disk = Disk()
    async with tab_on(disk) as tab:
        id, _ = await tab.open(), await tab.open()
    disk.prefixes_read.clear()
    async with tab_on(disk) as tab:
        await tab.get(f"/tables/{id}")
        assert disk.prefixes_read == [f"plan/{id}", f"log/{id}/"]
        assert len(await tab.get("/app/me/tables")) == 2
        assert len(tab.host.service.tables) == 1


RESUME = """import asyncio, json, sys
from tests.device.devices import Disk, tab_on

async def resume(rows, id):
    async with tab_on(Disk(rows)) as tab:
        await tab.get("/app/me/tables")
        await tab.my_turn(id)

asyncio.run(resume(*json.load(sys.stdin)))
print(*{name.split(".")[2] for name in sys.modules if name.startswith("hoitoi.games.")})"""


@in_a_loop
async def test_only_the_game_in_play_is_imported():
    disk = Disk()
    async with tab_on(disk) as tab:
        id, _ = await tab.open(), await tab.open(game="court", options={})
    command, given = [sys.executable, "-c", RESUME], json.dumps([disk.rows, id])
    printed = subprocess.check_output(command, input=given, text=True, cwd=ROOT)
    assert set(printed.split()) & set(GAMES) == {"nimmt"}


@in_a_loop
async def test_a_clock_does_not_run_out_while_the_page_is_closed(monkeypatch):
    disk, now = Disk(), time.time
    async with tab_on(disk) as tab:
        await tab.my_turn(id := await tab.open(move_seconds=600))
    monkeypatch.setattr(time, "time", lambda: now() + 86_400)
    async with tab_on(disk) as tab:
        update = await tab.get(f"/tables/{id}")
        assert update["chairs"][0]["seconds_left"] > 300


@in_a_loop
async def test_on_a_full_disk_nothing_is_shown_and_play_goes_on_when_there_is_room():
    disk = Disk()
    async with tab_on(disk) as tab:
        id = await tab.open()
        disk.is_full = True  # before the bot has moved
        before = await tab.get(f"/tables/{id}")
        status, problem = await tab.move(before)
        assert (status, problem["key"]) == (503, "refuse.not_stored")
        await asyncio.sleep(0.1)
        assert await tab.get(f"/tables/{id}") == before
        assert before["actors"] == [0, 1]
        disk.is_full = False
        assert (await tab.finish(id))["result"]


@in_a_loop
async def test_a_tab_that_is_behind_overwrites_nothing():
    disk = Disk()
    async with tab_on(disk) as first, tab_on(disk) as second:
        id = await first.open()
        update = await first.my_turn(id)
        await second.get(f"/tables/{id}")
        await first.move(update)
        await first.my_turn(id)
        stored = dict(disk.rows)
        status, _ = await second.move({**update, "legal": update["legal"][1:]})
        assert (status, disk.rows) == (409, stored)


@in_a_loop
async def test_a_thinking_bot_holds_up_no_move_undo_or_hint():
    searching = asyncio.Event()

    async def think(lane, job, seconds):
        if jobs.from_text(job)[0] is jobs.search:
            assert lane == "bots"
            searching.set()
            await asyncio.Future()
        return await think_here(lane, job, seconds)

    async with tab_on(Disk(), think) as tab:
        id = await tab.open("search")
        await searching.wait()
        _, moved = await tab.move(await tab.get(f"/tables/{id}"))
        assert moved["actors"] == [1]
        await tab.post(f"/app/tables/{id}/ask-undo")
        assert (await tab.get(f"/app/tables/{id}/advice"))["suggestions"]


@in_a_loop
async def test_a_search_gets_its_time_only_once_its_worker_has_started():
    left = asyncio.Queue()

    async def think(lane, job, seconds):
        work, argument = jobs.from_text(job)
        if work is jobs.search:
            left.put_nowait(argument[0].deadline - time.time())
        else:
            await asyncio.sleep(0.2)
            left.put_nowait("started")
        return await think_here(lane, job, seconds)

    async with tab_on(Disk(), think) as tab:
        await tab.open("search")
        assert await left.get() == "started"
        assert 0 < await left.get() <= 0.7


@in_a_loop
async def test_a_worker_that_fails_leaves_the_move_to_the_heuristic():
    async def fail(*_):
        raise RuntimeError

    async with tab_on(Disk(), fail) as tab:
        id = await tab.open("search")
        await tab.my_turn(id)
        status, problem = await tab.request("GET", f"/app/tables/{id}/advice")
        assert (status, problem["key"]) == (503, "refuse.not_worked_out")
        await tab.finish(id)
        assert (await tab.get(f"/tables/{id}/record"))["names"] == ["阿明", "thoughtful 1"]


@in_a_loop
async def test_the_quick_search_is_not_offered():
    async with tab_on(Disk()) as tab:
        games = await tab.get("/app/games")
        assert not any("search:quick" in game["bots"] for game in games)
        assert {(*game["levels"],) for game in games} == {
            ("heuristic", "policy"),
            ("gentle", "heuristic", "policy"),
        }


@in_a_loop
async def test_an_upload_and_its_review_are_kept_until_it_is_deleted(monkeypatch):
    monkeypatch.setattr(review, "GRAPH_SECONDS", 0)
    disk = Disk()
    async with tab_on(disk) as tab:
        assert (await tab.request("POST", "/app/records", "no game"))[0] == 422
        id = (await tab.post("/app/records", recorded("nimmt", rounds=1)[0]))["id"]
        await tab.post(f"/app/tables/{id}/review")
        made = await tab.until(f"/app/tables/{id}/review", lambda found: found["progress"] == 1)
    async with tab_on(disk) as tab:
        assert await tab.get(f"/app/tables/{id}/review") == made
        await tab.post(f"/app/tables/{id}/delete-upload")
        assert disk.rows == {}
        await tab.finish(played := await tab.open())
        assert (await tab.request("POST", f"/app/tables/{played}/delete-upload"))[0] == 403


@in_a_loop
async def test_forgetting_rules_leaves_those_whose_names_start_alike():
    async with tab_on(Disk()) as tab:
        for name in ("短", "短/些", "短些"):
            rules = {"game": "nimmt", "name": name, "preset": "house", "options": {}, "players": 4}
            await tab.post("/app/me/rules", rules)
        await tab.post("/app/me/forget-rules", {"game": "nimmt", "name": "短"})
        assert [rules["name"] for rules in await tab.get("/app/me/rules")] == ["短/些", "短些"]


@in_a_loop
async def test_a_damaged_table_is_left_as_it_is_and_spoils_no_other():
    disk = Disk()
    async with tab_on(disk) as tab:
        damaged, whole = await tab.open(), await tab.open()
    damage = {f"log/{damaged}/00000000": "{", "past/other": "{"}
    disk.rows |= damage
    async with tab_on(disk) as tab:
        assert [line["id"] for line in await tab.get("/app/me/tables")] == [whole]
        assert await tab.get("/app/me/games") == []
        _, problem = await tab.request("GET", f"/tables/{damaged}")
        assert problem["key"] == "refuse.unreadable_table"
    assert damage.items() <= disk.rows.items()


@in_a_loop
async def test_what_version_1_stored_opens_whole():
    """The file is never rewritten."""
    stored = json.loads(VERSION_1.read_text("utf-8"))
    kinds = {key.partition("/")[0] for key in stored["rows"]}
    assert kinds == {"plan", "log", "open", "past", "review", "rules"}
    async with tab_on(Disk(stored["rows"])) as tab:
        for path, expected in stored["answers"].items():
            answer = await tab.get(path)
            pairs = zip(
                *(it if type(it) is list else [it] for it in (answer, expected)), strict=True
            )
            for found, wanted in pairs:
                assert {key: found[key] for key in wanted} == wanted, path
        for line in await tab.get("/app/me/tables"):
            assert (await tab.finish(line["id"]))["result"]
