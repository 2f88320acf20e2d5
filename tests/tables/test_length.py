"""Tables that would grow for ever."""

import asyncio

import pytest

import hoitoi
from hoitoi._catalog import find_game
from hoitoi.core.record_json import read_record
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Conflict
from hoitoi.tables.executor import InlineExecutor
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log import length
from hoitoi.tables.log.entries import Closed, Moved, Plan, Seated
from hoitoi.tables.opening.planning import prelude_of
from hoitoi.tables.requests import chat, seating
from hoitoi.tables.updates import listing
from tests.games.every_game import legal, move
from tests.night import recorded
from tests.tables.staged_table import ADA, seated


def test_bots_alone_give_up_and_a_full_table_can_only_be_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(length, "MOST_MOVES", 5)
    monkeypatch.setattr(length, "MOST_ENTRIES", 10)
    setup = hoitoi.catalog()["nimmt"].set_up(2).describe()

    async def test():
        database = Database(tmp_path / "games.sqlite3")
        registry = Registry(database.tables, InlineExecutor(), pace=0)
        ada, _ = await database.players.add("Ada")
        bots = (await registry.open(Plan(setup, ["random"] * 2, ada.id), [])).table
        while bots.status != "over":
            await asyncio.sleep(0.02)
        assert (bots.closing, len(bots.play.record.moves)) == ("unattended", 5)
        with pytest.raises(Conflict, match="without a person"):
            bots.require_open()

        live = await registry.open(Plan(setup, ["human"] * 2, ada.id), [Seated(0, ada)])
        while live.table.seq < 10:
            await live.change(lambda table: chat.say(table, ada, "hello", False))
        with pytest.raises(Conflict, match="10 changes"):
            await live.change(lambda table: chat.say(table, ada, "hello", False))
        await live.change(lambda table: seating.close(table, ada))
        assert live.table.closing == "host"
        await registry.close()
        database.close()

    asyncio.run(asyncio.wait_for(test(), 120))


def test_only_the_moves_since_a_person_last_moved_count_against_bots(monkeypatch):
    monkeypatch.setattr(length, "MOST_MOVES", 5)
    table = seated(ADA, ADA)
    for _ in range(8):
        table.move(table.actors()[0])
    for seat in (0, 1):
        table.do(seating.stand_in, ADA, seat, set())
    for _ in range(5):
        assert length.give_up(table) == []
        table.move(table.actors()[0])
    assert length.give_up(table) == [Closed("unattended")]
    table.do(seating.come_back, ADA)
    assert length.give_up(table) == []


def test_the_moves_of_a_record_count_towards_the_longest_game(monkeypatch):
    monkeypatch.setattr(length, "LONGEST_GAME", 21)
    record, _ = read_record(recorded("nimmt", moves=20)[0], find_game)
    table = seated(ADA, ADA, prelude=prelude_of(record))
    assert length.give_up(table) == []
    table.move(table.actors()[0])
    assert length.give_up(table) == [Closed("full")]
    with pytest.raises(Conflict, match="21 moves"):
        length.require_room(table, [Moved(0, "play 1")])


def test_a_hoarded_hand_is_listed_in_part(monkeypatch):
    monkeypatch.setattr(listing, "MOST_LISTED", 1000)
    hoarding = {"mode": "basic", "phrase": "per_unit", "medley": True, "perch": "any_time"}
    state = hoitoi.new("birdsong", players=2, seed=1, **hoarding)
    while len(every := legal(state, 0)) < 1200:
        seat = state.actors()[0]
        own = legal(state, seat)
        move(state, seat, "perch" if "perch" in own and seat == 0 else min(own, key=len))
    listed, unlisted = listing.listed_moves(state, 0)
    assert (len(listed), unlisted) == (1000, len(every) - 1000)
    assert "perch" in listed
    assert set(listed) < set(every)
