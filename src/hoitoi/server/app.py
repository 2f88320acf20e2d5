"""Puts the routes together. `python -m hoitoi.server.app` prints the OpenAPI schema."""

import sys

from litestar import Litestar, Router
from litestar.datastructures import CacheControlHeader
from litestar.di import NamedDependency, Provide
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.params import FromPath
from msgspec import json

from hoitoi import __version__
from hoitoi.server import pages
from hoitoi.server.guards.bodies import CheckedRequest
from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.identity import provide_player, provide_visitor
from hoitoi.server.network.exposure import Exposure
from hoitoi.server.players import devices, downloads, history, me, owner, recovery, session
from hoitoi.server.problems import answer_problem
from hoitoi.server.routes import at_table, coaching, lobby, monitoring, public, replays, set_up
from hoitoi.server.routes.live_socket import live_socket
from hoitoi.storage.database import Database
from hoitoi.tables.coach.advice import Hints
from hoitoi.tables.coach.reviewer import Reviewer
from hoitoi.tables.limits import LARGEST_MESSAGE
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.registry import Registry

WEBSOCKET = (
    "Besides these routes there is a websocket, `/api/tables/{id}/live`. First send "
    '`{"token": "...", "since": 0}` (no token for a spectator), and then moves, as for '
    "`POST .../moves`. It sends an `Update` after each change, with the events since the last "
    "one, and a `Problem` for whatever it refuses."
)


async def provide_live(id: FromPath[str], registry: NamedDependency[Registry]) -> LiveTable:
    return await registry.find(id)


def _provide_constant(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)


def create_app(
    database: Database | None = None,
    registry: Registry | None = None,
    exposure: Exposure | None = None,
    guard: Guard | None = None,
    reviewer: Reviewer | None = None,
) -> Litestar:
    """Without its services, the app can still describe itself."""
    of_tables = (lobby, set_up, at_table, replays, coaching)
    of_players = (session, me, history, downloads, devices, recovery, owner)
    private = [route for module in (*of_tables, *of_players) for route in module.ROUTES]
    app_router = Router("/api/app", route_handlers=private, tags=["Private to the web app"])
    return Litestar(
        [public.router, app_router, live_socket, monitoring.scrape, pages.router],
        dependencies={
            "database": _provide_constant(database),
            "registry": _provide_constant(registry),
            "exposure": _provide_constant(exposure),
            "guard": _provide_constant(guard),
            "hints": _provide_constant(None if registry is None else Hints(registry.executor)),
            "reviewer": _provide_constant(reviewer),
            "workers": _provide_constant(None if registry is None else registry.executor),
            "live": Provide(provide_live),
            "visitor": Provide(provide_visitor),
            "player": Provide(provide_player),
        },
        guards=[guard.admit] if guard else [],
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
