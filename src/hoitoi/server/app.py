"""Puts the routes together. `python -m hoitoi.server.app` prints the OpenAPI schema."""

import sys

from litestar import Litestar, Router
from litestar.datastructures import CacheControlHeader
from litestar.di import Provide
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.params import FromPath
from msgspec import json

from hoitoi import __version__
from hoitoi.club.service import Club
from hoitoi.server import pages
from hoitoi.server.guards.bodies import CheckedRequest
from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.identity import provide_player, provide_visitor
from hoitoi.server.guards.tunnel_gate import TunnelGate
from hoitoi.server.limits import LARGEST_MESSAGE
from hoitoi.server.network.exposure import Exposure
from hoitoi.server.players import devices, downloads, history, me, owner, recovery, session
from hoitoi.server.problems import answer_problem
from hoitoi.server.push import routes as push
from hoitoi.server.push.notifier import Notifier
from hoitoi.server.routes import club, invitations, monitoring, public, tunnel
from hoitoi.server.routes.dependencies import TheService
from hoitoi.server.routes.endpoints import route_for
from hoitoi.server.runtime.imports import as_if_missing
from hoitoi.server.workers.pool import Workers
from hoitoi.storage.database import Database
from hoitoi.tables.api.dispatcher import PRIVATE, PUBLIC
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.service import TableService

PRIVATE_TAG = "Private to the web app"
WEBSOCKET = (
    "Besides these routes there is a websocket, `/api/tables/{id}/live`. First send "
    '`{"token": "...", "since": 0}` (no token for a spectator), and then moves, as for '
    "`POST .../moves`. It sends an `Update` after each change, with the events since the last "
    "one, and a `Problem` for whatever it refuses."
)


async def provide_live(id: FromPath[str], service: TheService) -> LiveTable:
    return await service.tables.find(id)


def _provide_constant(constant: object) -> Provide:
    return Provide(lambda: constant, sync_to_thread=False)


# Litestar loads pydantic if it can. Only the library for push needs it, and only once it is used.
@as_if_missing("pydantic")
def create_app(
    database: Database | None = None,
    service: TableService | None = None,
    workers: Workers | None = None,
    exposure: Exposure | None = None,
    guard: Guard | None = None,
    notifier: Notifier | None = None,
) -> Litestar:
    """Without its services, the app can still describe itself."""
    own = (invitations, tunnel, session, me, history, downloads, devices, recovery, owner, push)
    private = [route for module in (*own, club) for route in module.ROUTES]
    return Litestar(
        [
            Router("/api", route_handlers=public.ROUTES, tags=["Public"]),
            Router("/", route_handlers=[route_for(each) for each in PUBLIC], tags=["Public"]),
            Router("/", route_handlers=[route_for(each) for each in PRIVATE], tags=[PRIVATE_TAG]),
            Router("/api/app", route_handlers=private, tags=[PRIVATE_TAG]),
            monitoring.scrape,
            pages.router,
        ],
        dependencies={
            "database": _provide_constant(database),
            "service": _provide_constant(service),
            "workers": _provide_constant(workers),
            "exposure": _provide_constant(exposure),
            "guard": _provide_constant(guard),
            "notifier": _provide_constant(notifier),
            "club": _provide_constant(database and service and Club(database.club, service)),
            "live": Provide(provide_live),
            "visitor": Provide(provide_visitor),
            "player": Provide(provide_player),
        },
        guards=[TunnelGate(database).admit, guard.admit] if database and guard else [],
        request_class=CheckedRequest,
        exception_handlers={Exception: answer_problem},
        request_max_body_size=LARGEST_MESSAGE,
        cache_control=CacheControlHeader(no_store=True),
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="hoitoi",
            version=__version__,
            description=WEBSOCKET,
            path="/api",
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
            components=Components(
                security_schemes={"token": SecurityScheme("http", scheme="bearer")}
            ),
            security=[{"token": []}],
        ),
    )


if __name__ == "__main__":
    schema = create_app().openapi_schema.to_schema()
    sys.stdout.buffer.write(json.encode(schema))
