"""Hints and learners at a table, and the review of a game that is over."""

from typing import Annotated

from msgspec import Meta, Struct

from hoitoi.core.errors import Refusal, quote
from hoitoi.tables.api.endpoint import Endpoints, WantedSeat
from hoitoi.tables.coach.advice import Suggestion
from hoitoi.tables.coach.review import GRAPH, Findings, Mistake, Point, steps_of
from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.play import Play
from hoitoi.tables.requests import learners
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Seat

api = Endpoints("/api/app")


class Hint(Struct):
    turn: str
    suggestions: Annotated[list[Suggestion], Meta(description="The best first.")]


class Mark(Struct):
    seat: Seat
    learner: bool


class Review(Struct):
    """The graph, and one seat's decisions, as far as they have been worked out."""

    asked: bool
    progress: Annotated[float, Meta(description="Exactly 1 once it is finished.")]
    teams: Annotated[list[int], Meta(description="Seats with the same number are one side.")]
    points: list[Point]
    mistakes: Annotated[list[Mistake], Meta(description="The costliest, from the worst.")]
    clear_mistakes: int
    judged: int
    unjudged: int


@api.get("/tables/{id}/advice")
async def advice(
    service: TableService, live: LiveTable, player: Player, seat: WantedSeat = None
) -> Hint:
    table = live.table
    asker = table.require_seat(player, seat)
    table.require_status("playing")
    if not table.allows_hints(asker):
        raise Forbidden(*reason("no_hints"))
    play = table.started()
    if not play.state.legal(asker):
        raise Conflict(*reason("not_your_turn"))
    service.work_quota.take(player.id)
    return Hint(play.turn(asker), await service.hints.for_view(play.state.view(asker), player.id))


@api.post("/tables/{id}/learner")
async def mark_learner(live: LiveTable, player: Player, data: Mark) -> None:
    await live.change(lambda table: learners.mark(table, player, data.seat, data.learner))


@api.post("/tables/{id}/review")
async def ask_for_review(
    service: TableService, live: LiveTable, player: Player, seat: int | None = None
) -> None:
    """Like a replay, it is for anyone with the link. Asking again changes nothing."""
    parts = _parts(live.table.finished(), seat)
    await service.ask_for_review(player, live.table.id, parts)


@api.get("/tables/{id}/review", cost=5)
async def review(service: TableService, live: LiveTable, seat: int | None = None) -> Review:
    play = live.table.finished()
    parts = _parts(play, seat)
    found = await service.store.reviews.find(live.table.id, parts)
    totals = {part: len(steps_of(play, part)) for part in parts}
    shares = [
        found.get(part, Findings()).progress(total) for part, total in totals.items() if total
    ]
    graph, own = found.get(GRAPH, Findings()), Findings()
    if seat is not None:
        own = found.get(seat, own)
    return Review(
        asked=len(found) == len(parts),
        progress=sum(shares) / len(shares),
        teams=[play.state.team(each) for each in range(play.state.players)],
        points=graph.points,
        mistakes=own.costliest(),
        clear_mistakes=own.clear_mistakes + len(own.suspected),
        judged=own.judged,
        unjudged=own.unjudged,
    )


def _parts(play: Play, seat: int | None) -> list[int]:
    if seat is None:
        return [GRAPH]
    if not 0 <= seat < play.state.players:
        raise Refusal(*reason("no_such_seat", value=quote(seat), last=play.state.players - 1))
    return [GRAPH, seat]
