"""python -m bench.server [PART ...] [--database URL]"""

import argparse
import asyncio
import gc
import sys
import tempfile
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path

import hoitoi
from hoitoi._build import GUARD
from hoitoi.server.runtime.resources import allow_many_files, new_event_loop

from . import history, processes
from .crowd import Cost, Crowd, seated
from .pages import PagesTable
from .processes import Server
from .tables import BoardgameIoTable, HoitoiTable

FLAT_OUT_TABLES = 50
GAME_MOVES = 220  # about as many as a game of 6 nimmt! has between random players
ROUND_MOVES = 46
PEER_GAMES = 2  # at each table
PACE = 2.0  # seconds between a table's moves


class Bench:
    def __init__(self, folder: Path, database: str | None) -> None:
        self._folder = folder
        self._database = database

    def hoitoi(self, name: str) -> AbstractContextManager[Server]:
        return processes.hoitoi(self._database or self._folder / f"{name}.sqlite3")

    async def peer(self) -> None:
        """Against boardgame.io: 50 tables flat out"""
        names = ("the web app", "programs", "boardgame.io")
        moves, rest, loading = [Cost() for _ in names], [Cost() for _ in names], Cost()
        with (
            self.hoitoi("pages") as first,
            self.hoitoi("programs") as second,
            processes.boardgame_io() as other,
        ):
            async with (
                seated(first, FLAT_OUT_TABLES, PagesTable) as pages,
                seated(second, FLAT_OUT_TABLES, HoitoiTable) as programs,
                seated(other, FLAT_OUT_TABLES, BoardgameIoTable) as theirs,
            ):
                crowds = (pages, programs, theirs)
                await pages.load_pages(Cost())
                for crowd in crowds:
                    await crowd.flat_out(GAME_MOVES // 2)  # for Node's compiler to warm up
                # In turns, so that whatever else the machine does falls on all.
                for _ in range(PEER_GAMES):
                    await pages.load_pages(loading)
                    for crowd, busy, around in zip(crowds, moves, rest, strict=True):
                        await crowd.open_new_tables(around)
                        await crowd.flat_out(3 * ROUND_MOVES, busy)  # few games end so soon
                        await crowd.play_out(around)
        whole = [
            (busy.cpu_seconds + around.cpu_seconds) / (busy.moves + around.moves) * 1e6
            for busy, around in zip(moves, rest, strict=True)
        ]
        for name, busy, each in zip(names, moves, whole, strict=True):
            in_play = f"ratio {moves[-1].microseconds / busy.microseconds:.2f}"
            in_all = f"over whole games {each:,.0f} µs, ratio {whole[-1] / each:.2f}"
            report(name, busy, f"{in_play}; {in_all}; {sizes(busy)}")
        extra = loading.cpu_seconds / (moves[0].moves + rest[0].moves) * 1e6
        print(f"  loading three guests' pages for each game adds {extra:,.0f} µs a move")

    async def tables(self) -> None:
        """Four-seat tables that each move every two seconds, at every stage of a game"""
        for count, moves in [(100, 6), (1000, 15)]:
            with self.hoitoi(f"tables-{count}") as server:
                async with seated(server, count, PagesTable) as crowd:
                    await crowd.spread_over(GAME_MOVES)
                    await paced(f"{count:,} tables", crowd, moves)

    async def stored(self) -> None:
        """Finished games in an SQLite database: 50 tables flat out"""
        small, large = self._folder / "small.sqlite3", self._folder / "large.sqlite3"
        with processes.hoitoi(small) as server:
            async with seated(server, FLAT_OUT_TABLES, partial(PagesTable, rounds=1)) as crowd:
                await crowd.flat_out(2 * ROUND_MOVES)
        large.write_bytes(small.read_bytes())
        history.fill(small, 1000)
        history.fill(large, 100_000)
        few, many = Cost(), Cost()
        with processes.hoitoi(small) as first, processes.hoitoi(large) as second:
            async with (
                seated(first, FLAT_OUT_TABLES, PagesTable) as one,
                seated(second, FLAT_OUT_TABLES, PagesTable) as other,
            ):
                for _ in range(4):
                    await one.flat_out(GAME_MOVES // 4, few)
                    await other.flat_out(GAME_MOVES // 4, many)
        report("1,000 stored", few, f"{small.stat().st_size / 1e6:,.0f} MB on disk")
        report("100,000 stored", many, f"{large.stat().st_size / 1e6:,.0f} MB on disk")

    async def long(self) -> None:
        """A game of eight times the usual length: 10 tables flat out"""
        make, early, late = partial(PagesTable, rounds=60), Cost(), Cost()
        with self.hoitoi("long") as server:
            async with seated(server, 10, make) as old, seated(server, 10, make) as young:
                await old.flat_out(1500)
                for _ in range(6):
                    await young.flat_out(50, early)
                    await old.flat_out(50, late)
        report("moves 1 to 300", early, sizes(early))
        report("moves 1,501 to 1,800", late, sizes(late))

    async def games(self) -> None:
        """Each game with four seats and random moves: 50 tables flat out"""
        with self.hoitoi("games") as server:
            for game in hoitoi.catalog().values():
                if game.min_players <= 4 <= game.max_players:
                    make = partial(PagesTable, game=game.id)
                    async with seated(server, FLAT_OUT_TABLES, make) as crowd:
                        cost = await crowd.flat_out(40)
                    report(game.id, cost, sizes(cost))


async def paced(name: str, crowd: Crowd, moves: int) -> None:
    gc.collect()
    gc.disable()  # the players' own pauses are not the server's
    cost = await crowd.paced(moves, PACE)
    gc.enable()
    waits = f"median {cost.wait_ms(50):.1f} ms, 99th percentile {cost.wait_ms(99):.1f} ms"
    rate = f"{cost.moves / cost.seconds:,.0f} moves a second"
    report(name, cost, f"{rate}; {crowd.server.megabytes():,.0f} MB; to every screen: {waits}")
    pause = crowd.server.longest_garbage_seconds() * 1000
    print(f"  {'':22}the longest pause for garbage, from the start: {pause:.0f} ms")


def sizes(cost: Cost) -> str:
    return "a view is {:,.0f} bytes, in an update of {:,.0f}".format(*cost.sizes)


def report(name: str, cost: Cost, more: str) -> None:
    print(f"  {name:22}{cost.microseconds:7,.0f} µs of CPU a move; {more}", flush=True)


PARTS = [Bench.peer, Bench.tables, Bench.stored, Bench.long, Bench.games]


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--database", metavar="URL", help="a scratch one, in place of SQLite files")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    allow_many_files()
    gc.freeze()
    gc.set_threshold(20_000)  # so that the players keep up
    print(f"hoitoi {hoitoi.__version__} ({GUARD.summary}), Python {sys.version.split()[0]}")
    with ExitStack() as stack:
        # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
        Path("build").mkdir(exist_ok=True)
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir="build"))
        runner = stack.enter_context(asyncio.Runner(loop_factory=new_event_loop))
        for name in asked.parts or parts:
            print(parts[name].__doc__, flush=True)
            runner.run(parts[name](Bench(Path(folder).resolve(), asked.database)))


if __name__ == "__main__":
    main()
