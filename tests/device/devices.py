"""A device's table service on this Python, with a dictionary for its disk."""

import asyncio
import json
from contextlib import asynccontextmanager

from hoitoi.browser import jobs
from hoitoi.browser.host import Host


class Disk:
    def __init__(self, rows=()):
        self.rows = dict(rows)
        self.is_full = False
        self.prefixes_read = []

    async def read(self, prefix):
        self.prefixes_read.append(prefix)
        return json.dumps([self.rows[key] for key in sorted(self.rows) if key.startswith(prefix)])

    async def write(self, text):
        changes = json.loads(text)
        if self.is_full:
            raise OSError("QuotaExceededError")
        if changes["add"].keys() & self.rows.keys():
            return False
        rows, deleted = self.rows | changes["add"] | changes["put"], tuple(changes["delete"])
        self.rows = {key: row for key, row in rows.items() if not key.startswith(deleted)}
        return True


async def think_here(lane, job, seconds):
    await asyncio.sleep(0)
    return jobs.run(job)


class Tab:
    def __init__(self, host):
        self.host = host

    async def request(self, method, path, body=None):
        text = body if isinstance(body, str) else json.dumps(body) if body else ""
        status, _, answer = (await self.host.request("阿明", method, path, text)).partition(" ")
        return int(status), json.loads(answer or "null")

    async def get(self, path):
        status, answer = await self.request("GET", path)
        assert status == 200, answer
        return answer

    async def post(self, path, body=None):
        status, answer = await self.request("POST", path, body)
        assert status in (200, 204), answer
        return answer

    async def open(self, bot="heuristic", **table):
        asked = {"game": "nimmt", "seats": ["human", bot], "options": {"rounds": 1}, **table}
        return (await self.post("/tables", asked))["id"]

    async def until(self, path, holds):
        async with asyncio.timeout(60):
            while not holds(answer := await self.get(path)):
                await asyncio.sleep(0.01)
        return answer

    async def my_turn(self, id):
        """Once no bot is awaited, or the game is over."""
        return await self.until(f"/tables/{id}", lambda update: update["actors"] in ([0], []))

    async def move(self, update):
        move = {"turn": update["turn"], "move": update["legal"][0]}
        return await self.request("POST", f"/tables/{update['id']}/moves", move)

    async def finish(self, id):
        while (update := await self.my_turn(id))["status"] != "over":
            await self.move(update)
        return update


@asynccontextmanager
async def tab_on(disk, think=think_here, pace=0):
    host = Host(disk, think, pace)
    try:
        yield Tab(host)
    finally:
        await host.service.close()
