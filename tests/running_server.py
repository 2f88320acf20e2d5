"""A real `hoitoi serve` on loopback, and players who call it."""

import json
import os
import re
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import ClientConnection, connect

from tests.databases import PASSWORD, sql, url_of

NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # spares each client from loading certificates


class Server:
    def __init__(
        self, folder, *arguments, database=None, command=(sys.executable, "-m", "hoitoi"), env=None
    ):
        """`database` is an address; by default it is the SQLite file in `self.data`."""
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.output = folder / "server.log"
        self.command = [*command, "serve", "--data", str(self.data), *arguments]
        self.command += ["--database", url_of(database)] if database else []
        self.database = database or self.data / "hoitoi.sqlite3"
        self.command += ["--allow-host", "table.test"]  # a phone's name for it in browser tests
        # No test asks the desktop to stay awake.
        self.env = {**(env or os.environ), "WAKEPY_FAKE_SUCCESS": "1"}
        self.port = 0
        self.start()

    def start(self):
        """On the same port as before, if it has run before."""
        self.output.touch()
        start = self.output.stat().st_size
        self.process = self.launch([*self.command, "--port", str(self.port)])

        def address():
            assert self.process.poll() is None, self.printed()
            return re.search(rb"http://\S+:(\d+)\s", self.output.read_bytes()[start:])

        self.port = int(eventually(address)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=NO_TLS)
        assert self.http.get("/api/health").status_code == 200

    def launch(self, arguments):
        with self.output.open("ab") as output:
            folder = self.output.parent
            return subprocess.Popen(
                arguments, stdout=output, stderr=output, env=self.env, cwd=folder
            )

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()

    def printed(self):
        return self.output.read_text("utf-8", errors="replace")

    def sql(self, statement, **values):
        return sql(self.database, statement, **values)

    def player(self, name="Ada"):
        return Player(self, self.http.post("/api/players", json={"name": name}).json()["token"])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        assert "Traceback" not in self.printed(), self.printed()
        assert PASSWORD not in self.printed()


class Player:
    def __init__(self, server, token):
        self.server = server
        self.token = token

    def at(self, node):
        """The same player, calling another node."""
        return Player(node, self.token)

    def request(self, method, path, headers=None, **more):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        return self.server.http.request(method, f"/api{path}", headers=headers, **more)

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, json=body or None)

    def open(self, seats, game="nimmt", **more):
        """The id of a new table."""
        answer = self.post("/tables", game=game, seats=seats, **more)
        assert answer.status_code == 200, answer.text
        return answer.json()["id"]

    def look(self, table, **params):
        return self.get(f"/tables/{table}", **params).json()

    def move(self, table, update, move=None):
        return self.post(
            f"/tables/{table}/moves", turn=update["turn"], move=move or update["legal"][0]
        )

    @contextmanager
    def listen(self, table, **hello):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/live"
        with connect(url, create_connection=Socket, proxy=None) as socket:
            socket.write(**{"token": self.token, **hello})
            yield socket


class Socket(ClientConnection):
    def write(self, **message):
        self.send(json.dumps(message))

    def read(self):
        return json.loads(self.recv(timeout=60))

    def read_until(self, **wanted):
        while True:
            message = self.read()
            if all(message.get(key) == value for key, value in wanted.items()):
                return message


def play_to_the_end(table, *players):
    def step():
        for player in players:
            update = player.look(table)
            if update["seat"] in update["actors"]:
                assert player.move(table, update).status_code in (200, 409)
        return update["status"] == "over"

    eventually(step, pause=0)


def eventually(condition, pause=0.03, seconds=120):
    """The first true value of `condition()`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return value
