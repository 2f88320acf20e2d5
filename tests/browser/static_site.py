"""A host that only serves files, with the site that needs no server in one of its folders.

Also what a visitor does there.
"""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from hoitoi.server.pages import SITE
from tests.browser.visitor import PHONE, Visitor
from tests.night import fewest_seats

FOLDER = "/some/folder/"
UNPACED = "if (origin !== 'null') localStorage['hoitoi.device.pace'] = '0'"
STORED_ROWS = """prefix => new Promise(resolve => {
    indexedDB.open('hoitoi').onsuccess = ({target: {result: database}}) => {
        const keys = IDBKeyRange.bound(prefix, `${prefix}~`)
        database.transaction('rows').objectStore('rows').getAll(keys).onsuccess = ({target}) => {
            database.close()
            resolve(target.result.map(row => JSON.parse(row)))
        }
    }
})"""
SHORT = {
    "birdsong": {"mode": "simple"},
    "nimmt": {"rounds": 1},
    "tichu": {"target": 200},
    "transamerica": {"points": 5},
}


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(FOLDER) - 1 :] if path.startswith(FOLDER) else "/no")

    def do_GET(self):
        if self.server.host.withheld and self.server.host.withheld in self.path:
            self.send_error(503)
        else:
            super().do_GET()

    def copyfile(self, source, outputfile):
        content = source.read()
        self.server.host.sent.append((self.path.removeprefix(FOLDER), content))
        outputfile.write(content)

    def log_message(self, *_):
        pass


class StaticHost:
    def __init__(self, site: Path = SITE):
        assert (site / "index.html").is_file(), "Run `make site` first."
        self.sent = []  # paths and contents
        self.withheld = None  # a part of the paths that fail
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=site))
        self._server.host = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        self.site = self.url + FOLDER
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


def drafting(game, others, changes=None, **choices):
    """A script that fills in the game's set-up form, with the player in the first seat."""
    rules = {"preset": "house", "changes": changes or {}}
    draft = {"others": others, "rules": rules, "shuffle": False, "hints": False, "clock": None}
    kept = f"{{draft: {json.dumps(draft | choices)}, at: Date.now()}}"
    return f"localStorage['hoitoi.device.set_up.{game}'] = JSON.stringify({kept})"


def arrive(browser, origin, address, paced=False):
    phone = Visitor(browser, origin, locale="en-GB", reduced_motion="reduce", **PHONE)
    if not paced:
        phone.context.add_init_script(UNPACED)
    phone.page.goto(address)
    return phone


def go(phone, route):
    phone.page.evaluate("route => { location.hash = route }", route)


def open_table(phone, game, bot="heuristic", options=SHORT, **choices):
    go(phone, "/")
    phone.page.evaluate(
        drafting(game, [bot] * (fewest_seats(game) - 1), options.get(game), **choices)
    )
    phone.page.locator(f"a[href$='/new/{game}']").click()
    phone.button("Play with bots").click()
    phone.page.locator(".board[data-seq]").wait_for()
    return phone.page.url.rpartition("/")[2]


def stored_entries(page, table):
    return [
        each for step in page.evaluate(STORED_ROWS, f"log/{table}/") for each in step["entries"]
    ]


def own_moves(page, table):
    entries = stored_entries(page, table)
    return [each["move"] for each in entries if each["type"] == "moved" and each["seat"] == 0]
