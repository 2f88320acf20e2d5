"""A record as an ordinary download, which is all that a chat app's browser can save.

A plain link cannot send the token, and must not hold it. So on a closed server it carries a seal,
which opens that one record for a day.
"""

import time

from litestar import Response, get
from litestar.params import FromPath, FromQuery

from hoitoi.server.door import Door
from hoitoi.server.given import Live, TheDoor, TheHall
from hoitoi.server.password import same_secret
from hoitoi.server.players import shapes
from hoitoi.server.routes import record_file
from hoitoi.tables.errors import Unidentified, reason

SEAL_SECONDS = 24 * 3600


@get("/tables/{id:str}/download")
async def download_link(live: Live, door: TheDoor) -> shapes.Download:
    live.table.finished()
    id, until = live.table.id, int(time.time()) + SEAL_SECONDS
    if not door.password.is_set:
        return shapes.Download(f"/api/tables/{id}/record")
    return shapes.Download(f"/api/app/downloads/{id}?until={until}&seal={_seal(id, until, door)}")


@get("/downloads/{id:str}", cost=10)
async def download(
    id: FromPath[str],
    hall: TheHall,
    door: TheDoor,
    until: FromQuery[int] = 0,
    seal: FromQuery[str] = "",
) -> Response[bytes]:
    if until < time.time() or not same_secret(seal, _seal(id, until, door)):
        raise Unidentified(*reason("password_needed"))
    return record_file((await hall.find(id)).table)


def _seal(id: str, until: int, door: Door) -> str:
    return door.password.seal(f"record.{id}.{until}")  # no token's secret holds a dot


ROUTES = [download_link, download]
