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
from hoitoi.server import monitoring, pages, routes
from hoitoi.server.bodies import CheckedRequest
from hoitoi.server.door import Door
from hoitoi.server.identity import provide_player, provide_visitor
from hoitoi.server.live_socket import live_socket
from hoitoi.server.players import devices, downloads, history, me, owner, recovery, session
from hoitoi.server.private import at_table, coaching, lobby, replays, set_up
from hoitoi.server.problems import answer_problem
from hoitoi.server.reach import Reach
from hoitoi.storage.database import Database
from hoitoi.tables.advice import Hints
from hoitoi.tables.hall import Hall
from hoitoi.tables.limits import LARGEST_MESSAGE
from hoitoi.tables.live import LiveTable
from hoitoi.tables.reviewer import Reviewer

WEBSOCKET = (
    "Besides these routes there is a websocket, `/api/tables/{id}/live`. First send "
    '`{"token": "...", "since": 0}` (no token for a spectator), and then moves, as for '
    "`POST .../moves`. It sends an `Update` after each change, with the events since the last "
    "one, and a `Problem` for whatever it refuses."
)


async def provide_live(id: FromPath[str], hall: NamedDependency[Hall]) -> LiveTable:
    return await hall.find(id)


def _provide_constant(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)


def create_app(
    database: Database | None = None,
    hall: Hall | None = None,
    reach: Reach | None = None,
    door: Door | None = None,
    reviewer: Reviewer | None = None,
) -> Litestar:
    """Without its services, the app can still describe itself."""
    of_tables = (lobby, set_up, at_table, replays, coaching)
    of_players = (session, me, history, downloads, devices, recovery, owner)
    private = [route for module in (*of_tables, *of_players) for route in module.ROUTES]
    app_router = Router("/api/app", route_handlers=private, tags=["Private to the web app"])
    return Litestar(
        [routes.router, app_router, live_socket, monitoring.scrape, pages.router],
        dependencies={
            "database": _provide_constant(database),
            "hall": _provide_constant(hall),
            "reach": _provide_constant(reach),
            "door": _provide_constant(door),
            "hints": _provide_constant(None if hall is None else Hints(hall.workers)),
            "reviewer": _provide_constant(reviewer),
            "live": Provide(provide_live),
            "visitor": Provide(provide_visitor),
            "player": Provide(provide_player),
        },
        guards=[door.admit] if door else [],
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
