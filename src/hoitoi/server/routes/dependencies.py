"""What a route can ask to be given."""

from typing import Any

from litestar import Request
from litestar.di import NamedDependency

from hoitoi.server.guards.guard import Guard
from hoitoi.server.network.exposure import Exposure
from hoitoi.storage.database import Database
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.service import TableService

AnyRequest = Request[Any, Any, Any]
Caller = NamedDependency[Player]
Visitor = NamedDependency[Player | None]
Live = NamedDependency[LiveTable]
TheDatabase = NamedDependency[Database]
TheGuard = NamedDependency[Guard]
TheService = NamedDependency[TableService]
TheExposure = NamedDependency[Exposure]
