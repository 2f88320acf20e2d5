"""A host that only serves files, with the site that needs no server in one of its folders."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from hoitoi.server.pages import SITE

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
        assert (site / "service-worker.js").is_file(), "Run `make site` first."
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
