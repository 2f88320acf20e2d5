"""Hints and learners at a table, and the review of a game that is over."""

from typing import Annotated

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody
from msgspec import Meta, Struct

from hoitoi.core.errors import Refusal, quote
from hoitoi.server.routes.dependencies import Caller, Live, TheDatabase, TheGuard, WantedSeat
from hoitoi.tables.coach.advice import Hints, Suggestion
from hoitoi.tables.coach.review import GRAPH, Findings, Mistake, Point, steps_of
from hoitoi.tables.coach.reviewer import Reviewer
from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.log.play import Play
from hoitoi.tables.requests import learners
from hoitoi.tables.shapes import Seat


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


@get("/tables/{id:str}/advice")
async def advice(
    live: Live,
    player: Caller,
    hints: NamedDependency[Hints],
    guard: TheGuard,
    seat: WantedSeat = None,
) -> Hint:
    table = live.table
    asker = table.require_seat(player, seat)
    table.require_status("playing")
    if not table.allows_hints(asker):
        raise Forbidden(*reason("no_hints"))
    play = table.started()
    if not play.state.legal(asker):
        raise Conflict(*reason("not_your_turn"))
    guard.quotas.work.take(player.id)
    return Hint(play.turn(asker), await hints.for_view(play.state.view(asker), player.id))


@post("/tables/{id:str}/learner", status_code=204)
async def mark_learner(live: Live, player: Caller, data: JSONBody[Mark]) -> None:
    await live.change(lambda table: learners.mark(table, player, data.seat, data.learner))


@post("/tables/{id:str}/review", status_code=204)
async def ask_for_review(
    live: Live,
    player: Caller,
    reviewer: NamedDependency[Reviewer],
    guard: TheGuard,
    seat: FromQuery[int | None] = None,
) -> None:
    """Like a replay, it is for anyone with the link. Asking again changes nothing."""
    parts = _parts(live.table.finished(), seat)
    async with guard.room_for_a_review(player, live.table.id, parts):
        await reviewer.ask(live.table.id, parts, player.id)


@get("/tables/{id:str}/review", cost=5)
async def review(live: Live, database: TheDatabase, seat: FromQuery[int | None] = None) -> Review:
    play = live.table.finished()
    parts = _parts(play, seat)
    found = await database.reviews.find(live.table.id, parts)
    done = {part: findings.done for part, findings in found.items()}
    totals = {part: len(steps_of(play, part)) for part in parts}
    shares = [done.get(part, 0) / total for part, total in totals.items() if total]
    graph, own = found.get(GRAPH, Findings()), Findings()
    if seat is not None:
        own = found.get(seat, own)
    return Review(
        asked=len(found) == len(parts),
        progress=sum(shares) / len(shares),
        teams=[play.state.team(each) for each in range(play.state.players)],
        points=graph.points,
        mistakes=own.mistakes,
        clear_mistakes=own.clear_mistakes,
        judged=own.judged,
        unjudged=own.unjudged,
    )


def _parts(play: Play, seat: int | None) -> list[int]:
    if seat is None:
        return [GRAPH]
    if not 0 <= seat < play.state.players:
        raise Refusal(*reason("no_such_seat", value=quote(seat), last=play.state.players - 1))
    return [GRAPH, seat]


ROUTES = [advice, mark_learner, ask_for_review, review]
