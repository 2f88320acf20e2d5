"""What a route can ask to be given."""

from typing import Annotated, Any

from litestar import Request
from litestar.di import NamedDependency
from litestar.params import QueryParameter

from hoitoi.server.guards.guard import Guard
from hoitoi.server.network.exposure import Exposure
from hoitoi.storage.database import Database
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.entries import Player

AnyRequest = Request[Any, Any, Any]
Caller = NamedDependency[Player]
Visitor = NamedDependency[Player | None]
Live = NamedDependency[LiveTable]
TheDatabase = NamedDependency[Database]
TheGuard = NamedDependency[Guard]
TheRegistry = NamedDependency[Registry]
TheExposure = NamedDependency[Exposure]
WantedSeat = Annotated[int | None, QueryParameter(description="Picks one of the caller's seats.")]
Since = Annotated[int | None, QueryParameter(description="Adds the events after this `seq`.")]
