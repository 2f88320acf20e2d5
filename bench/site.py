"""The site that needs no server: the size of a first visit, and the time to resume.

python -m bench.site [ROUNDS]     (default 5)

A start is timed on the wall clock, from the navigation in a new tab. Pyodide's own is that of the
npm package as it comes, cached, in a worker. A game has resumed when its board is drawn, with the
network off. The two take turns, so that a busy machine slows both, and the medians are printed.
"""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.static_site import STORED_ROWS, StaticHost, arrive, open_table
from tests.games.every_game import GAMES
from tests.running_server import eventually

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"
BARE = {
    "index.html": """<script>new Worker('bare.js', {type: 'module'}).onmessage =
        () => { window.startedAt = performance.now() }</script>""",
    "bare.js": "import {loadPyodide} from './pyodide.mjs'; await loadPyodide(); postMessage(0)",
}
NOTE_THE_BOARD = """new MutationObserver(() => {
    if (document.querySelector('.board[data-seq]')) window.startedAt ??= performance.now()
}).observe(document, {subtree: true, childList: true})"""


def seconds_to_start(context: Any, address: str) -> float:
    with context.new_page() as page:
        page.goto(address)
        return float(page.wait_for_function("window.startedAt", polling=200).json_value()) / 1000


def report_size(host: Any) -> None:
    contents = dict(host.sent).values()
    plain = sum(map(len, contents))
    packed = sum(min(len(each), len(gzip.compress(each))) for each in contents)
    print(f"A first visit: {plain / 1e6:.2f} MB, or {packed / 1e6:.2f} MB from a host that gzips")


def report_starts(phone: Any, bare_context: Any, bare: str, rounds: int) -> None:
    addresses = {}
    for game in GAMES:
        table = open_table(phone, game)
        eventually(lambda: phone.page.evaluate(STORED_ROWS, f"log/{table}/"))  # noqa: B023
        addresses[game] = phone.page.url
    phone.page.close()
    phone.context.set_offline(True)
    phone.context.add_init_script(NOTE_THE_BOARD)
    seconds_to_start(bare_context, bare)
    print("| game | Pyodide starts in | it resumes in | ratio |\n|---|---|---|---|")
    for game, address in addresses.items():
        pairs = [
            (seconds_to_start(bare_context, bare), seconds_to_start(phone.context, address))
            for _ in range(rounds)
        ]
        own, resumed = map(median, zip(*pairs, strict=True))
        print(f"| {game} | {own:.2f} s | {resumed:.2f} s | {resumed / own:.2f} |", flush=True)


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        for name, text in BARE.items():
            Path(folder, name).write_text(text, "utf-8")
        browser = chromium.launch(playwright)
        with StaticHost() as host, StaticHost(Path(folder)) as bare:
            phone = arrive(browser, host.url, host.site, paced=True)
            phone.page.locator(".game-box").first.wait_for()
            report_size(host)
            report_starts(phone, browser.new_context(), bare.site, rounds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
