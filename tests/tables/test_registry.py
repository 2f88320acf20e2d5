"""Tables coming into memory and leaving it, and writes whose answer is lost."""

import asyncio
from contextlib import closing

import pytest

from hoitoi._catalog import find_game
from hoitoi.core.record_json import read_record
from hoitoi.storage.database import Database
from hoitoi.tables.errors import NotFound
from hoitoi.tables.executor import InlineExecutor
from hoitoi.tables.live import recent, registry
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log import loading
from hoitoi.tables.log.entries import HUMAN, Plan, Seated
from hoitoi.tables.opening.planning import prelude_of
from hoitoi.tables.requests import chat, seating
from hoitoi.tables.store import AlreadyWritten
from tests.night import recorded


@pytest.fixture
def in_a_registry(tmp_path, monkeypatch):
    """Runs a test with a registry, its database and a player."""
    monkeypatch.setattr(registry, "SWEEP_SECONDS", 0.001)

    async def run(test, database):
        ada, _ = await database.players.add("Ada")
        try:
            await asyncio.wait_for(
                test(tables := Registry(database.tables, InlineExecutor()), database, ada), 120
            )
        finally:
            await tables.close()

    with closing(Database(tmp_path / "hoitoi.sqlite3")) as database:
        yield lambda test: asyncio.run(run(test, database))


async def open_table(tables, ada, prelude=None):
    setup = find_game("nimmt").set_up(2, None, {}).describe()
    plan = Plan(setup, [HUMAN] * 2, ada.id, prelude=prelude)
    return await tables.open(plan, [Seated(0, ada), Seated(1, ada)])


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


def test_an_idle_table_leaves_memory_and_one_in_use_stays(in_a_registry, monkeypatch):
    async def test(tables, _, ada):
        idle, in_use = (await open_table(tables, ada)).table, await open_table(tables, ada)
        await asyncio.sleep(0.02)
        assert len(tables) == 2
        monkeypatch.setattr(recent, "IDLE_SECONDS", 0)
        await until(lambda: len(tables) == 1)
        assert await tables.find(in_use.table.id) is in_use
        again = (await tables.find(idle.id)).table
        assert again is not idle
        assert again.play.state.view(0) == idle.play.state.view(0)

    in_a_registry(test)


def test_the_least_recent_tables_make_room(in_a_registry, monkeypatch):
    async def test(tables, _, ada):
        for _ in range(10):
            await open_table(tables, ada)
        assert len(tables) == 3

    monkeypatch.setattr(recent, "MOVES_KEPT", 4 * recent.MOVES_FOR_A_TABLE)
    in_a_registry(test)


def test_a_long_table_is_loaded_once_and_lets_others_run_meanwhile(in_a_registry, monkeypatch):
    async def test(tables, _, ada):
        record, _ = read_record(recorded("nimmt", moves=40)[0], find_game)
        live = await open_table(tables, ada, prelude_of(record))
        for _ in range(10):
            seat, play = live.table.actors()[0], live.table.play
            move = play.state.notation(seat, play.state.legal(seat)[0])
            await live.person_moves(ada, seat, play.turn(seat), move)
        id, view = live.table.id, play.state.view(0)
        del live
        await until(lambda: len(tables) == 0)

        async def pause(seconds):
            pauses.append(seconds)

        pauses = []
        monkeypatch.setattr(loading, "SLICE_SECONDS", -1)
        monkeypatch.setattr(loading, "sleep", pause)
        first, second = await asyncio.gather(tables.find(id), tables.find(id))
        assert first is second
        assert first.table.play.state.view(0) == view
        assert len(pauses) == 40 + first.table.seq

    monkeypatch.setattr(recent, "IDLE_SECONDS", 0)
    in_a_registry(test)


def test_a_write_whose_answer_is_lost_is_not_made_again(in_a_registry, monkeypatch):
    async def test(tables, database, ada):
        async def commit_and_try_again(write):
            await append(write)
            raise AlreadyWritten

        live, append = await open_table(tables, ada), database.tables.append
        monkeypatch.setattr(database.tables, "append", commit_and_try_again)
        await live.change(lambda table: chat.say(table, ada, "once", False))
        assert [said.text for _, said in live.table.chat] == ["once"]

    in_a_registry(test)


def test_a_write_whose_caller_goes_away_is_still_shown(in_a_registry):
    async def test(tables, _, ada):
        live = await open_table(tables, ada)
        saying = asyncio.create_task(live.change(lambda table: chat.say(table, ada, "bye", False)))
        await asyncio.sleep(0)
        saying.cancel()
        await until(lambda: live.table.chat)

    in_a_registry(test)


class Page:
    def __init__(self, live, player):
        self.player, self.rechecks = player, 0
        live.arrive(self)

    def wake(self):
        pass

    def recheck_token(self):
        self.rechecks += 1


def test_a_registry_is_played_while_someone_with_a_seat_is_at_a_game_in_progress(in_a_registry):
    async def test(tables, database, ada):
        live, (wei, _) = await open_table(tables, ada), await database.players.add("Wei")
        Page(live, None), Page(live, wei)
        assert not tables.is_played()
        Page(live, ada)
        assert tables.is_played()
        await live.change(lambda table: seating.close(table, ada))
        assert not tables.is_played()

    in_a_registry(test)


def test_only_that_players_connections_check_their_tokens_again(in_a_registry):
    async def test(tables, database, ada):
        one, other = await open_table(tables, ada), await open_table(tables, ada)
        wei, _ = await database.players.add("Wei")
        pages = [Page(one, ada), Page(other, ada), Page(one, wei), Page(one, None)]
        tables.disconnect(ada.id)
        assert [page.rechecks for page in pages] == [1, 1, 0, 0]

    in_a_registry(test)


def test_a_recovery_is_stored_at_tables_out_of_memory_and_skips_missing_ones(in_a_registry):
    async def test(tables, _, ada):
        id = (await open_table(tables, ada)).table.id
        tables.forget(id)
        assert len(tables) == 0
        await tables.announce_recovery(["x" * 16, id], ada.id, reversed=False)
        tables.forget(id)
        assert list((await tables.find(id)).table.recoveries) == [ada.id]

    in_a_registry(test)


def test_a_forgotten_table_is_not_found_though_a_page_still_has_it(in_a_registry, monkeypatch):
    async def test(tables, database, ada):
        async def deleted(id):
            return None

        live = await open_table(tables, ada)
        monkeypatch.setattr(database.tables, "load", deleted)
        tables.forget(live.table.id)
        with pytest.raises(NotFound):
            await tables.find(live.table.id)

    in_a_registry(test)
