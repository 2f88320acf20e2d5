"""SIGKILL at random moments under play. `make faults` sets HOITOI_KILLS to 100."""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

import pytest

import hoitoi
from hoitoi.tables.log.changes import LEASE_SECONDS
from tests.night import room, seat_people
from tests.running_server import eventually
from tests.server.faults.checking_client import CheckingClient
from tests.server.faults.forking import quick_servers

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("HOITOI_KILLS", "3"))
FLAGS = ("--pace", "0", "--limit-scale", "100")


@contextmanager
def under_play(clients):
    """Gives an event that holds them back while it is clear, and a wait for all to move again."""
    going, done = Event(), Event()

    def play(client):
        while going.wait() and not done.is_set():
            client.step()

    def has_moved(before):
        for failed in (each for each in playing if each.done()):
            failed.result()
        return all(each.moves > moves for each, moves in zip(clients, before, strict=True))

    def all_move():
        before = [each.moves for each in clients]
        going.set()
        eventually(lambda: has_moved(before))

    with ThreadPoolExecutor(len(clients)) as pool:
        playing = [pool.submit(play, client) for client in clients]
        try:
            yield going, all_move
        finally:
            done.set()
            going.set()
    for each in playing:
        each.result()


def test_no_acknowledged_move_is_lost_or_doubled_and_every_table_goes_on(tmp_path, new_database):
    address, chance = new_database(), random.Random(1)
    with quick_servers() as node, ExitStack() as stack:
        nodes = [
            stack.enter_context(node(tmp_path / name, *FLAGS, database=address))
            for name in (["alone"] if isinstance(address, Path) else ["one", "other"])
        ]
        games = enumerate(hoitoi.catalog())
        clients = [CheckingClient(nodes, game, by_websocket=number % 2) for number, game in games]
        host, unwatched = nodes[0].player(), []
        with under_play(clients) as (going, all_move):
            for _ in range(KILLS):
                all_move()
                victim = chance.choice(nodes)
                unwatched.append(host.at(victim).open(["random"] * 2, options={"rounds": 1}))
                time.sleep(chance.uniform(0, 0.2))
                victim.kill()
                going.clear()
                victim.start()
            all_move()

        for client in clients:
            client.check()
        sql = nodes[0].sql
        finished = "SELECT table_id FROM finishes WHERE ending = 'finished'"
        eventually(lambda: {id for (id,) in sql(finished)} >= set(unwatched), pause=0.3)
        miscounted = """
            SELECT who FROM ratings WHERE who NOT LIKE 'rules:%' AND games != (
                SELECT count(DISTINCT table_id) FROM finishes JOIN standings USING (table_id)
                WHERE rated AND game = ratings.game AND who = ratings.who)"""
        assert sql(miscounted) == []
    moves, unsure = (
        sum(getattr(each, name) for each in clients) for name in ("moves", "unsure_moves")
    )
    tables = sum(len(each.told) for each in clients)
    print(f"\n{KILLS} kills: {moves} moves acknowledged at {tables} tables, {unsure} sent again.")


def test_when_a_node_dies_another_takes_over_its_bots_and_clocks(tmp_path, postgresql):
    address = postgresql.new_database()
    with (
        quick_servers() as node,
        node(tmp_path / "victim", database=address) as victim,
        node(tmp_path / "heir", database=address) as heir,
    ):
        quiet, ada, _ = seat_people(victim)
        with ada.listen(quiet):
            eventually(lambda: room(ada.at(heir), quiet)["present"] == [0])
            bots = ada.open(["random"] * 4)
            eventually(lambda: ada.look(bots)["seq"] > 1)
            clocks, *_ = seat_people(victim, move_seconds=1)
            victim.kill()
            died_at = time.time()
        for (due_at,) in heir.sql("SELECT due_at FROM open_tables WHERE due_at IS NOT NULL"):
            assert due_at <= time.time() + LEASE_SECONDS

        def next_entry(id):
            query = "SELECT min(created_at) FROM entries WHERE table_id = :id AND created_at > :at"
            return eventually(lambda: heir.sql(query, id=id, at=died_at)[0][0], pause=0.3) - died_at

        seconds = [next_entry(id) for id in (bots, clocks)]
        eventually(lambda: room(ada.at(heir), quiet)["present"] == [], pause=0.2)
    print("\nAfter a node died, a bot moved in {:.1f} s and a clock in {:.1f} s.".format(*seconds))
    if "HOITOI_KILLS" in os.environ:  # a busy test run can be any amount slower
        assert max(seconds) < 5
