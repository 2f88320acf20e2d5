"""A round at its tables: opens them, stops them, and scores them. Each step can be repeated."""

from hoitoi._catalog import find_game
from hoitoi.club import games, points
from hoitoi.club.evening import Evening, Group, Round
from hoitoi.tables.bots.levels import default_bot
from hoitoi.tables.errors import NotFound
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.entries import HUMAN, Closed, Entry, Plan, Player, Seated, Unsealed
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import seating


async def tables_of(registry: Registry, round: Round) -> list[LiveTable]:
    return [await registry.find(group.table or "") for group in round.groups]


async def advance(registry: Registry, evening: Evening) -> None:
    """Does whatever the round in play is due, and notes it in `evening`."""
    if (round := evening.in_play) is None:
        return
    if not round.opened:
        for group in round.groups:
            try:
                await registry.find(group.table or "")
            except NotFound:
                await _open(registry, evening, round, group)
        round.opened, round.deals = True, []
    tables = await tables_of(registry, round)
    if all(live.table.status == "over" for live in tables):
        for live in tables:
            await live.change(lambda table: [Unsealed()] if table.sealed else [])
        _score(round, [live.table for live in tables])


async def stop(registry: Registry, round: Round) -> None:
    for live in await tables_of(registry, round):
        await live.change(lambda table: [] if table.status == "over" else [Closed()])


async def stand_in(registry: Registry, group: Group, player: Player) -> None:
    def request(table: Table) -> list[Entry]:
        for seat in table.chairs.held_by(player):
            if seating.may_stand_in(table, player, seat, set()):
                return seating.stand_in(table, player, seat, set())
        return []

    await (await registry.find(group.table or "")).change(request)


def points_at(table: Table) -> list[float]:
    """A game that was stopped is scored as it stands."""
    state = table.started().state
    teams = [state.team(seat) for seat in range(state.players)]
    winners = state.winners() if state.is_over else []
    if len(set(teams)) == 1:
        return points.together(bool(winners) if state.is_over else None, state.players)
    # Winners lead even where a tie-break made them so, and are level with one another.
    merits = [(1, 0) if seat in winners else (0, each) for seat, each in enumerate(state.scores())]
    return points.by_place(merits, teams)


async def _open(registry: Registry, evening: Evening, round: Round, group: Group) -> None:
    rules, names = evening.programme[len(evening.rounds) - 1], evening.names()
    bot = default_bot(find_game(rules.game))
    plan = Plan(
        setup=games.setup_of(rules, len(group.seats)).describe(),
        seats=[bot if number is None else HUMAN for number in group.seats],
        host=evening.organiser.id,
        hints=False,
        evening=evening.id,
        deals=round.deals,
    )
    seated = [
        Seated(seat, Player(evening.entrants[number - 1].player.id, names[number]))
        for seat, number in enumerate(group.seats)
        if number is not None
    ]
    await registry.open(plan, seated, group.table)


def _score(round: Round, tables: list[Table]) -> None:
    if round.duplicate:
        scored = points.by_duplicate(list(map(_margins, tables)), tables[0].setup.players)
    else:
        scored = list(map(points_at, tables))
    for group, table, each in zip(round.groups, tables, scored, strict=True):
        group.points, group.stopped = each, table.closed
    round.ended = True


def _margins(table: Table) -> list[list[int]]:
    """The move that ends a deal also shuffles for the next, unless it ends the game."""
    play = table.started()
    ends = [count for count, move in enumerate(play.record.moves, 1) if move.chance]
    totals = [play.state_after(count).scores() for count in ends]
    if play.state.is_over:
        totals.append(play.state.scores())
    teams = [play.state.team(seat) for seat in range(play.state.players)]
    return points.margins(totals[: len(table.plan.deals)], teams)
