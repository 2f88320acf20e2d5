"""What a game's workshop asks: whether rules can be played, and how bots fare under them."""

from typing import Any

from msgspec import Struct

from hoitoi.tables import playtests
from hoitoi.tables.api.endpoint import Endpoints, Meter
from hoitoi.tables.api.replays import Shelved, shelve
from hoitoi.tables.log.entries import Player
from hoitoi.tables.playtests import Playtest, PlaytestGame, Progress, TriedRules
from hoitoi.tables.service import TableService

api = Endpoints("/api/app/games/{game}")


class Preview(Struct):
    view: dict[str, Any]


@api.post("/preview", cost=20)
async def preview(
    service: TableService, visitor: Player | None, game: str, data: TriedRules
) -> Preview:
    """A spectator's view of a game that has just begun under these rules, or why none can."""
    owner = visitor.id if visitor else ""
    return Preview(await service.executor.run(playtests.first_view, (game, data), owner=owner))


@api.post("/playtest", cost=20)
async def playtest(service: TableService, player: Player, game: str, data: Playtest) -> Progress:
    """Plays the next few games, and judges all so far."""
    with service.room_for_a_playtest(player):
        return await service.executor.run(
            playtests.play_piece, (game, data), background=True, owner=player.id
        )


@api.post("/playtest-game", cost=20)
async def playtest_game(
    service: TableService, player: Player, meter: Meter, game: str, data: PlaytestGame
) -> Shelved:
    """Plays one game of a playtest again, and keeps it like an upload, for the replay."""
    meter.opens_a_table()
    with service.room_for_a_playtest(player):
        played = await service.executor.run(
            playtests.play_one_game, (game, data), background=True, owner=player.id
        )
    return await shelve(service, player, played)
