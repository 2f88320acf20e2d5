"""People who go on playing whatever befalls the servers, and note all that they are told."""

import json
import random
import time
from collections import defaultdict
from http.client import HTTPConnection, HTTPException

from websockets import WebSocketException

from tests.night import fewest_seats


class CheckingClient:
    """Plays both people's seats at one table after another, with a bot in each other seat."""

    def __init__(self, nodes, game, by_websocket):
        self.nodes, self.game, self.by_websocket = nodes, game, by_websocket
        self.players = [nodes[0].player(name) for name in ("Ada", "Ming")]
        self.random = random.Random(game)
        self.acknowledged = defaultdict(list)  # (seat, move), by table
        self.told = defaultdict(list)  # the first player's events, by table
        self.moves = self.unsure_moves = 0
        self.table = None

    def step(self):
        if self.table is None:
            self._sit_down()
        update = self._ask(0, "GET", f"/tables/{self.table}?since={self.seq}")
        assert update["seq"] >= self.seq, "the table has gone back"
        self.told[self.table] += update["events"]
        self.seq = update["seq"]
        awaited = [seat for seat in update["actors"] if seat < len(self.players)]
        if update["status"] == "over":
            self.table = None
        elif awaited:
            self._move(self.random.choice(awaited))
        else:
            time.sleep(0.02)

    def _sit_down(self):
        seats = ["human", "human", *["random"] * max(1, fewest_seats(self.game) - 2)]
        self.table = self._ask(0, "POST", "/tables", {"game": self.game, "seats": seats})["id"]
        self.seq = 0
        assert self._ask(1, "POST", f"/tables/{self.table}/join")["status"] == "playing"

    def _move(self, seat):
        update = self._ask(seat, "GET", f"/tables/{self.table}")
        if not update["legal"]:
            return  # a bot has interrupted
        move = {"turn": update["turn"], "move": self.random.choice(update["legal"])}
        send = self._by_websocket if self.by_websocket else self._by_post
        answer, tries = _until_answered(lambda: send(seat, move))
        self.unsure_moves += tries > 1
        if answer["type"] == "error":
            assert answer["status"] in (409, 422), answer
        else:
            self.acknowledged[self.table].append((seat, move["move"]))
            self.moves += 1

    def _by_post(self, seat, move):
        return self._call(seat, "POST", f"/tables/{self.table}/moves", move)

    def _by_websocket(self, seat, move):
        with self.players[seat].at(self.random.choice(self.nodes)).listen(self.table) as socket:
            socket.write(**move)
            socket.write(type="ping")  # messages are answered in order
            while (answer := socket.read())["type"] == "update":
                pass
            return answer

    def _ask(self, *request):
        answer, _ = _until_answered(lambda: self._call(*request))
        assert answer["type"] == "update", answer
        return answer

    def _call(self, seat, method, path, body=None):
        connection = HTTPConnection("127.0.0.1", self.random.choice(self.nodes).port, timeout=60)
        headers = {"Authorization": f"Bearer {self.players[seat].token}"}
        try:
            connection.request(method, f"/api{path}", body and json.dumps(body), headers)
            return json.load(connection.getresponse())
        finally:
            connection.close()

    def check(self):
        """What is stored is just what was acknowledged, and holds all that was shown."""
        node = self.nodes[0]
        for id, told in self.told.items():
            log = node.sql("SELECT seq, body FROM entries WHERE table_id = :id ORDER BY 1", id=id)
            assert [seq for seq, _ in log] == list(range(1, len(log) + 1))
            entries = [json.loads(body) for _, body in log]
            moves = [(each["seat"], each["move"]) for each in entries if each["type"] == "moved"]
            assert [move for move in moves if move[0] < len(self.players)] == self.acknowledged[id]
            assert self.players[0].look(id, since=0)["events"][: len(told)] == told


def _until_answered(request, seconds=300):
    """The answer, and how many tries it took."""
    deadline, tries = time.monotonic() + seconds, 0
    while time.monotonic() < deadline:
        tries += 1
        try:
            if (answer := request()).get("status") != 503:
                return answer, tries
        except (OSError, HTTPException, WebSocketException):
            pass
        time.sleep(0.2)
    raise AssertionError("no server ever answered")
