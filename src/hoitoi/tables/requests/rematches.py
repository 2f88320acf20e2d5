"""The same table anew, with the same host."""

import math

from msgspec.structs import replace

from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.limits import HOST_AWAITED_SECONDS
from hoitoi.tables.log.entries import HUMAN, Entry, HostChanged, Plan, Player, Rematched, Seated
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import seating


def plan_after(table: Table) -> Plan:
    if table.plan.evening:
        raise Conflict(*reason("no_rematch"))
    setup = table.setup
    return replace(
        table.plan,
        setup=setup.game.set_up(setup.players, setup.preset, setup.options).describe(),
        seats=[chair.bot if chair.bot and not chair.player else HUMAN for chair in table.chairs],
        host=table.chairs.host,
        shuffle_seats=seating.draws_lots(table),
        host_starts=False,
        prelude=None,
        follows=table.id,
        invited=sorted({chair.player.id for chair in table.chairs if chair.player}),
    )


def seats_of(table: Table, player: Player) -> list[Seated]:
    return [
        Seated(seat, chair.player, chair.guest)
        for seat, chair in enumerate(table.chairs)
        if chair.player and chair.player.id == player.id
    ]


def sit_again(table: Table, player: Player, as_before: list[Seated]) -> list[Entry]:
    """With their guests, as far as there is room. Whoever comes too late can watch."""
    free = table.chairs.free()
    if table.status != "waiting" or table.chairs.held_by(player):
        return []
    if not all(each.seat in free for each in as_before):
        own_first = sorted(as_before, key=lambda each: each.guest)
        as_before = [replace(each, seat=seat) for each, seat in zip(own_first, free, strict=False)]
    return seating.sit(table, as_before) if as_before else []


def link(table: Table, old: str | None, new: str | None) -> list[Entry]:
    """Replaces the table's rematch, unless someone on another node was quicker."""
    return [Rematched(new)] if table.rematch == old else []


def may_take_over(table: Table, player: Player, present: set[str]) -> bool:
    """Someone else has opened it in the host's name, so the host may never come."""
    chairs = table.chairs
    hosted = chairs.host in present or any(chair.is_held_by(chairs.host) for chair in chairs)
    is_rematch = table.plan.follows is not None and table.status == "waiting"
    return is_rematch and not hosted and bool(chairs.held_by(player))


def take_over(table: Table, player: Player, present: set[str], now: float) -> list[Entry]:
    if not may_take_over(table, player, present):
        raise Forbidden(*reason("hosted"))
    since = max(table.opened_at, table.clocks.stops.awake_since)
    if (left := since + HOST_AWAITED_SECONDS - now) > 0:
        raise Conflict(*reason("host_awaited", seconds=math.ceil(left)))
    return [HostChanged(player.id)]
