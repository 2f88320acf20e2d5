"""A record as an ordinary download, which is all that a chat app's browser can save.

A plain link cannot send the token, and must not hold it. So on a closed server it carries a seal,
which opens that one record for a day.
"""

import time

from litestar import Response, get
from litestar.params import FromPath, FromQuery

from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.password import same_secret
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import Live, TheGuard, TheService
from hoitoi.server.routes.endpoints import as_download
from hoitoi.tables.api.public import record
from hoitoi.tables.errors import Unidentified, reason

SEAL_SECONDS = 24 * 3600


@get("/tables/{id:str}/download")
async def download_link(live: Live, guard: TheGuard) -> shapes.Download:
    live.table.finished()
    id, until = live.table.id, int(time.time()) + SEAL_SECONDS
    if not guard.password.is_set:
        return shapes.Download(f"/api/tables/{id}/record")
    return shapes.Download(f"/api/app/downloads/{id}?until={until}&seal={_seal(id, until, guard)}")


@get("/downloads/{id:str}", cost=10)
async def download(
    id: FromPath[str],
    service: TheService,
    guard: TheGuard,
    until: FromQuery[int] = 0,
    seal: FromQuery[str] = "",
) -> Response[bytes]:
    if until < time.time() or not same_secret(seal, _seal(id, until, guard)):
        raise Unidentified(*reason("password_needed"))
    return as_download(await record(await service.tables.find(id)))


def _seal(id: str, until: int, guard: Guard) -> str:
    return guard.password.seal(f"record.{id}.{until}")  # no token's secret holds a dot


ROUTES = [download_link, download]
