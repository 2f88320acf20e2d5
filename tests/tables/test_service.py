"""The table service alone: no server and no other process, and on each kind of store."""

import asyncio
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import json

from hoitoi.storage.database import Database
from hoitoi.tables.api.dispatcher import Dispatcher
from hoitoi.tables.api.endpoint import Endpoints
from hoitoi.tables.coach import advice, review
from hoitoi.tables.executor import InlineExecutor
from hoitoi.tables.log.entries import Plan, Player
from hoitoi.tables.memory_store import MemoryStore
from hoitoi.tables.service import TableService
from hoitoi.tables.store import Write
from hoitoi.tables.updates.feed import Hello

SHORT_GAME = {"game": "nimmt", "options": {"rounds": 1}}


class Client:
    def __init__(self, service, player):
        self.service, self.player = service, player

    async def ask(self, method, path, body=b""):
        body = body if isinstance(body, bytes) else json.encode(body)
        answer = await Dispatcher(self.service).request(method, f"/api{path}", self.player, body)
        return answer.status, json.decode(answer.body or b"null")

    async def get(self, path):
        status, answer = await self.ask("GET", path)
        assert status == 200, answer
        return answer

    async def post(self, path, body=b""):
        status, answer = await self.ask("POST", path, body)
        assert status in (200, 204), answer
        return answer

    async def open(self, *seats):
        return (await self.post("/tables", {"seats": seats, **SHORT_GAME}))["id"]

    async def listen(self, id, **hello):
        """The feed, and a queue of what it sends."""
        feed, sent = await self.service.connect(id, self.player, Hello(**hello)), asyncio.Queue()
        feed.open(lambda: [sent.put_nowait(json.decode(json.encode(each))) for each in feed.news()])
        return feed, sent

    async def next_turn(self, sent, seq=0):
        """The first update from `seq` on in which the player is awaited, or the game is over."""
        while True:
            update = await sent.get()
            stops = update["seat"] in update["actors"] or update["status"] == "over"
            if stops and update["seq"] >= seq:
                return update

    async def move(self, update, move=None):
        body = {"turn": update["turn"], "move": move or update["legal"][0]}
        return await self.post(f"/tables/{update['id']}/moves", body)

    async def play_out(self, id):
        feed, sent = await self.listen(id)
        update = await self.next_turn(sent)
        while update["status"] != "over":
            update = await self.next_turn(sent, (await self.move(update))["seq"])
        feed.close()
        return update


def run(test, store, players):
    async def serve():
        service = TableService(store, InlineExecutor(), pace=0)
        try:
            return await asyncio.wait_for(test(*(Client(service, each) for each in players)), 120)
        finally:
            await service.close()

    return asyncio.run(serve())


ADA, MING = Player("ada", "Ada"), Player("ming", "Ming")


@pytest.fixture(params=["memory", "sqlite"])
def at_a_service(request, tmp_path, monkeypatch):
    """Runs a test that is given two players' clients."""
    monkeypatch.setattr(advice, "QUICK_BUDGETS_A_SECOND", 1)
    monkeypatch.setattr(review, "MOST_BUDGETS", review.FEWEST_BUDGETS)
    monkeypatch.setattr(review, "GRAPH_SPANS", 4)
    if request.param == "memory":
        yield lambda test: run(test, MemoryStore(), [ADA, MING])
        return
    with closing(Database(tmp_path / "hoitoi.sqlite3")) as database:
        players = [asyncio.run(database.players.add(each.name))[0] for each in (ADA, MING)]
        yield lambda test: run(test, database, players)


def test_a_whole_game_with_bots_an_undo_and_a_hint(at_a_service):
    async def test(ada, ming):
        id = await ada.open("human", "heuristic", "search:4")
        feed, sent = await ada.listen(id)
        first = await ada.next_turn(sent)

        hint = await ada.get(f"/app/tables/{id}/advice")
        advised = hint["suggestions"][0]["move"]
        assert advised in first["legal"]
        assert (await ada.post(f"/tables/{id}/check", {"move": advised}))["legal"]
        second = await ada.next_turn(sent, (await ada.move(first, advised))["seq"])
        assert advised not in second["legal"]

        await ada.post(f"/app/tables/{id}/ask-undo")
        again = await ada.next_turn(sent, (await ada.get(f"/tables/{id}"))["seq"])
        assert (again["legal"], again["view"]["hand"]) == (first["legal"], first["view"]["hand"])
        late = {"turn": second["turn"], "move": second["legal"][0]}
        stale = await ada.ask("POST", f"/tables/{id}/moves", late)
        assert (stale[0], stale[1]["key"]) == (409, "refuse.stale")
        assert [each["id"] for each in await ada.get("/app/me/tables")] == [id]
        assert (await ming.ask("GET", f"/tables/{id}/record"))[0] == 403

        feed.close()
        last = await ada.play_out(id)
        assert len(last["result"]["scores"]) == 3
        assert await ada.get("/app/me/tables") == await ming.get("/app/me/games") == []
        (past,) = await ada.get("/app/me/games?game=nimmt")
        assert (past["id"], past["place"], past["rated"]) == (id, last["places"][0], False)
        assert await ada.get(f"/app/me/games?before={past['finished_at']}") == []
        assert await ada.get("/app/me/games?game=tichu") == []

        moves = len(await ada.get(f"/app/tables/{id}/steps")) - 1
        end = await ming.get(f"/app/tables/{id}/positions/{moves}?seat=0&open=true")
        assert (end["view"], len(end["views"])) == (last["view"], 3)

    at_a_service(test)


def test_a_record_is_reviewed_uploaded_played_on_and_deleted(at_a_service):
    async def test(ada, ming):
        await ada.play_out(id := await ada.open("human", "random"))
        record = await ada.get(f"/tables/{id}/record")
        kept = (await ming.post("/app/records", record))["id"]
        assert [each["ending"] for each in await ming.get("/app/me/games")] == ["uploaded"]

        await ming.post(f"/app/tables/{kept}/review")
        while (graph := await ming.get(f"/app/tables/{kept}/review"))["progress"] < 1:
            await asyncio.sleep(0.02)
        assert (len(graph["points"]), graph["unjudged"]) == (5, 0)
        assert await ming.service.store.reviews.unfinished() == {}

        on = await ming.post("/tables", {"seats": ["human", "random"], "record": record, "at": 2})
        assert (on["from_record"], on["status"]) == (True, "playing")

        assert (await ada.ask("POST", f"/app/tables/{kept}/delete-upload"))[0] == 403
        assert (await ada.ask("POST", f"/app/tables/{id}/delete-upload"))[0] == 403
        await ming.post(f"/app/tables/{kept}/delete-upload")
        assert (await ming.ask("GET", f"/tables/{kept}"))[0] == 404
        assert await ming.service.store.reviews.find(kept, [review.GRAPH]) == {}

    at_a_service(test)


def test_a_friend_joins_chats_and_moves_over_a_connection(at_a_service):
    async def test(ada, ming):
        id = await ada.open("human", "human")
        assert await ming.get("/app/me/tables") == []
        update = await ming.post(f"/tables/{id}/join")
        assert [each["my_turn"] for each in await ming.get("/app/me/tables")] == [True]

        await ada.post(f"/app/tables/{id}/say", {"text": "開枱"})
        feed, sent = await ming.listen(id, room=True)
        room = await sent.get()
        assert (room["present"], room["chat"][0]["text"]) == ([1], "開枱")
        moves = []
        carrier = SimpleNamespace(has_moved=moves.append)
        assert await feed.receive(b'{"type": "ping"}', carrier) == {"type": "pong"}
        for _ in range(2):
            move = {"turn": update["turn"], "move": update["legal"][0]}
            await feed.receive(json.encode(move), carrier)
        assert (len(moves), (await ada.get(f"/tables/{id}"))["actors"]) == (1, [0])
        feed.close()
        assert (await ada.get(f"/app/tables/{id}/room"))["present"] == []

    at_a_service(test)


def test_saved_rules_are_their_players_own(at_a_service):
    async def test(ada, ming):
        for name in "bab":
            rules = {**SHORT_GAME, "name": name, "preset": "house", "players": 4}
            await ada.post("/app/me/rules", rules)
        await ming.post("/app/me/forget-rules", {"game": "nimmt", "name": "a"})
        assert [each["name"] for each in await ada.get("/app/me/rules")] == ["a", "b"]
        assert await ming.get("/app/me/rules") == []
        await ada.post("/app/me/forget-rules", {"game": "nimmt", "name": "a"})
        assert [each["name"] for each in await ada.get("/app/me/rules")] == ["b"]

    at_a_service(test)


def test_a_memory_store_comes_back_from_its_writes_and_its_bots_go_on_unasked(monkeypatch):
    before, journal = MemoryStore(), []
    add = before.tables.add

    async def keep(plan, write):
        journal.append(json.encode([plan, write]))
        await add(plan, write)

    monkeypatch.setattr(before.tables, "add", keep)
    id = run(lambda ada: ada.open("random", "random"), before, [ADA])

    async def test(ada):
        await ada.service.store.tables.add(*json.decode(journal[0], type=tuple[Plan, Write]))
        while not (past := await ada.get("/app/me/games")):
            await asyncio.sleep(0.05)
        assert (past[0]["id"], past[0]["ending"]) == (id, "finished")

    run(test, MemoryStore(), [ADA])


def test_a_host_adds_endpoints_of_its_own():
    own = Endpoints("/api")

    @own.get("/greetings/{word}")
    async def greet(player: Player, word: str, times: int) -> list[str]:
        return [f"{word} {player.name}"] * times

    async def test(ada):
        ask = Dispatcher(ada.service, own).request
        answer = await ask("GET", "/api/greetings/%E5%96%82?times=2", ADA)
        assert json.decode(answer.body) == ["喂 Ada"] * 2
        assert (await ask("GET", "/api/greetings/hi", ADA)).status == 400

    run(test, MemoryStore(), [ADA])


IMPORTS = """
import asyncio, sys
import msgspec, mypy_extensions  # which is only the engines' annotations
before = set(sys.modules)
from hoitoi.tables.api.dispatcher import Dispatcher
from hoitoi.tables.executor import InlineExecutor
from hoitoi.tables.log.entries import Player
from hoitoi.tables.memory_store import MemoryStore
from hoitoi.tables.service import TableService

def loaded():
    names = [name.split(".") for name in set(sys.modules) - before if "__mypyc" not in name]
    libraries = {name[0] for name in names if not name[0].startswith("_")} - sys.stdlib_module_names
    games = {name[2] for name in names if name[:2] == ["hoitoi", "games"] and name[2:]}
    print(*sorted(libraries), *sorted(games))

async def main():
    service = TableService(MemoryStore(), InlineExecutor())
    loaded()
    body = b'{"game": "nimmt", "seats": ["human", "heuristic"]}'
    answer = await Dispatcher(service).request("POST", "/api/tables", Player("a", "Ada"), body)
    assert answer.status == 200
    loaded()
    await service.close()

asyncio.run(main())
"""


def test_it_imports_no_library_but_msgspec_and_only_the_game_in_play():
    printed = subprocess.check_output([sys.executable, "-c", IMPORTS], text=True)
    assert printed.splitlines() == ["hoitoi", "hoitoi nimmt"]


def test_the_architecture_page_names_files_that_are_there():
    root = Path(__file__).parents[2]
    page = (root / "docs/contributors/architecture.md").read_text("utf-8")
    named = re.findall(r"`(\w+/[\w/]+\.(?:py|tsx?))`", page)
    assert len(named) > 20
    folders = (root, root / "src/hoitoi")
    assert [name for name in named if not any((each / name).exists() for each in folders)] == []
