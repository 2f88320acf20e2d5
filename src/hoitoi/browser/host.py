"""What the tables' worker calls: requests, and following a table."""

from collections.abc import Awaitable, Callable

from msgspec import json

from hoitoi.browser import endpoints
from hoitoi.browser.executor import DeviceExecutor, Think
from hoitoi.browser.rows import Disk
from hoitoi.browser.store import DeviceStore
from hoitoi.tables.api.dispatcher import Dispatcher
from hoitoi.tables.api.problems import problem_for
from hoitoi.tables.log.entries import Player
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Problem
from hoitoi.tables.updates.feed import Hello

PLAYER = "device"  # the id of the one player, which is stored; others at the table are guests


class Host:
    def __init__(self, disk: Disk, think: Think, pace: float = 1.0) -> None:
        self.service = TableService(DeviceStore(disk), DeviceExecutor(think), pace)
        self._dispatcher = Dispatcher(self.service, endpoints.api)

    async def request(self, name: str, method: str, path: str, body: str = "") -> str:
        """The status, a space and the answer. `name` is the player's."""
        status, answer, _ = await self._dispatcher.request(
            method, f"/api{path}", Player(PLAYER, name), body.encode()
        )
        return f"{status} {answer.decode()}"

    async def follow(
        self,
        name: str,
        id: str,
        hello: str,
        send: Callable[[str], object],
        receive: Callable[[], Awaitable[str]],
    ) -> None:
        """As the server's websocket does, until the page sends an empty message."""

        def tell(*messages: object) -> None:
            for message in messages:
                send(json.encode(message).decode())

        try:
            asked = json.decode(hello, type=Hello)
            feed = await self.service.connect(id, Player(PLAYER, name), asked)
        except Exception as error:
            return tell(problem_for(error))
        try:
            feed.open(lambda: tell(*feed.news()))
            while message := await receive():
                await feed.receive(message.encode(), self)
        finally:
            feed.close()

    def has_moved(self, seconds: float) -> None:
        pass

    def problem_for(self, error: Exception) -> Problem:
        return problem_for(error)
