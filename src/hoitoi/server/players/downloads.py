"""A record as an ordinary download, which is all that a chat app's browser can save.

A plain link cannot send the token, and must not hold it. So on a closed server, and through
the tunnel, it carries a seal, which opens that one record for a day.
"""

import time

from litestar import Response, get
from litestar.params import FromPath, FromQuery

from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.password import same_secret
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import AnyRequest, Live, TheDatabase, TheGuard, TheService
from hoitoi.server.routes.endpoints import as_download
from hoitoi.storage.database import Database
from hoitoi.tables.api.public import record
from hoitoi.tables.errors import Unidentified, reason

SEAL_SECONDS = 24 * 3600


@get("/tables/{id:str}/download")
async def download_link(
    live: Live, request: AnyRequest, guard: TheGuard, database: TheDatabase
) -> shapes.Download:
    live.table.finished()
    id, until = live.table.id, int(time.time()) + SEAL_SECONDS
    if not (guard.password.is_set or is_through_tunnel(request.scope)):
        return shapes.Download(f"/api/tables/{id}/record")
    seal = await _seal(id, until, request, guard, database)
    return shapes.Download(f"/api/app/downloads/{id}?until={until}&seal={seal}")


@get("/downloads/{id:str}", cost=10)
async def download(
    id: FromPath[str],
    service: TheService,
    request: AnyRequest,
    guard: TheGuard,
    database: TheDatabase,
    until: FromQuery[int] = 0,
    seal: FromQuery[str] = "",
) -> Response[bytes]:
    true = await _seal(id, until, request, guard, database)
    if until < time.time() or not same_secret(seal, true):
        raise Unidentified(*reason("password_needed"))
    return await as_download(request, await record(await service.tables.find(id)))


async def _seal(id: str, until: int, request: AnyRequest, guard: Guard, database: Database) -> str:
    """Without a password, the invitation's key is what keeps a stranger from working it out."""
    key = await database.invitations.key() if is_through_tunnel(request.scope) else ""
    return guard.password.seal(f"record.{id}.{until}.{key}")  # no token's secret holds a dot


ROUTES = [download_link, download]
