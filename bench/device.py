"""The site that needs no server: the size of a first visit, and the time to resume a game.

python -m bench.device [ROUNDS]     (default 5)

Each start is timed on the wall clock, from the navigation in a new tab of Chromium, offline.
Pyodide's own is that of a worker that only loads it, from the same kept files. A long game has
resumed when its board is drawn. The two take turns, so that a busy machine slows both.
"""

import asyncio
import gzip
import re
import sys
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.static_site import StaticHost, arrive
from tests.device.devices import Disk, tab_on
from tests.games.every_game import GAMES
from tests.night import fewest_seats
from tests.running_server import eventually

MOST_MOVES = 150  # of the player's own
STORE = """rows => new Promise(stored => {
    indexedDB.open('hoitoi').onsuccess = ({target: {result: database}}) => {
        const writing = database.transaction('rows', 'readwrite')
        for (const [key, row] of Object.entries(rows)) writing.objectStore('rows').put(row, key)
        writing.oncomplete = () => stored()
    }
})"""
START_PYODIDE = """if (location.search === '?pyodide') {
    const indexURL = new URL('python/', location).href
    const script = `import {loadPyodide} from '${indexURL}pyodide.mjs'
        await loadPyodide({indexURL: '${indexURL}'}); postMessage('started')`
    const url = URL.createObjectURL(new Blob([script], {type: 'text/javascript'}))
    new Worker(url, {type: 'module'}).onmessage = () => { window.startedAt = performance.now() }
}"""
NOTE_THE_BOARD = """new MutationObserver(() => {
    if (document.querySelector('.board[data-seq]')) window.startedAt ??= performance.now()
}).observe(document, {subtree: true, childList: true})"""


async def late_in(game: str) -> tuple[str, dict[str, str]]:
    """A table, and what a device has stored at its player's last turn."""
    disk, bots = Disk(), ["heuristic"] * (fewest_seats(game) - 1)
    async with tab_on(disk) as tab:
        table = await tab.open(game=game, seats=["human", *bots], options={})
        for _ in range(MOST_MOVES):
            if (update := await tab.my_turn(table))["status"] == "over":
                break
            rows = dict(disk.rows)
            await tab.move(update)
    return table, rows


def seconds_to_start(context: Any, address: str) -> float:
    with context.new_page() as page:
        page.goto(address)
        return float(page.wait_for_function("window.startedAt", polling=200).json_value()) / 1000


def report_size(host: Any) -> None:
    sent = dict(host.sent)
    later = sum(len(sent.pop(path)) for path in list(sent) if re.search("numpy|networks", path))
    contents = sent.values()
    plain = sum(map(len, contents))
    packed = sum(min(len(each), len(gzip.compress(each))) for each in contents)
    print(f"A first visit: {plain / 1e6:.2f} MB, or {packed / 1e6:.2f} MB from a host that gzips")
    print(f"Then, in the background: {later / 1e6:.2f} MB")


def report_starts(phone: Any, site: str, tables: dict[str, Any], rounds: int) -> None:
    eventually(lambda: phone.page.evaluate("indexedDB.databases()"))
    for _, rows in tables.values():
        phone.page.evaluate(STORE, rows)
    phone.page.close()
    context, bare = phone.context, f"{site}icon.png?pyodide"
    context.set_offline(True)
    context.add_init_script(START_PYODIDE)
    context.add_init_script(NOTE_THE_BOARD)
    print("| game | rows | Pyodide starts in | it resumes in | ratio |\n|---|---|---|---|---|")
    for game, (table, rows) in tables.items():
        pairs = [
            (seconds_to_start(context, bare), seconds_to_start(context, f"{site}#/t/{table}"))
            for _ in range(rounds)
        ]
        own, resumed = map(median, zip(*pairs, strict=True))
        print(f"| {game} | {len(rows)} | {own:.2f} s | {resumed:.2f} s | {resumed / own:.2f} |")


def main(rounds: int) -> None:
    tables = {game: asyncio.run(late_in(game)) for game in GAMES}
    with sync_playwright() as playwright, StaticHost() as host:
        phone = arrive(chromium.launch(playwright), host.url, host.site, paced=True)
        phone.page.wait_for_function("localStorage['hoitoi.device.has_networks']")
        report_size(host)
        report_starts(phone, host.site, tables, rounds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
