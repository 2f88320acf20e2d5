"""What a route can ask to be given."""

from typing import Annotated, Any

from litestar import Request
from litestar.di import NamedDependency
from litestar.params import QueryParameter

from hoitoi.server.door import Door
from hoitoi.server.reach import Reach
from hoitoi.storage.database import Database
from hoitoi.tables.entries import Player
from hoitoi.tables.hall import Hall
from hoitoi.tables.live import LiveTable

AnyRequest = Request[Any, Any, Any]
Caller = NamedDependency[Player]
Visitor = NamedDependency[Player | None]
Live = NamedDependency[LiveTable]
TheDatabase = NamedDependency[Database]
TheDoor = NamedDependency[Door]
TheHall = NamedDependency[Hall]
TheReach = NamedDependency[Reach]
WantedSeat = Annotated[int | None, QueryParameter(description="Picks one of the caller's seats.")]
Since = Annotated[int | None, QueryParameter(description="Adds the events after this `seq`.")]
