"""Requests about seats. Each returns the entries that it would add."""

from hoitoi.core.chance import SystemChance
from hoitoi.core.errors import Refusal, quote
from hoitoi.core.record import begin
from hoitoi.tables.bots.levels import default_bot
from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.log.entries import (
    BotSeated,
    Closed,
    Entry,
    Player,
    Returned,
    Seated,
    Started,
    StoodIn,
    Swapped,
    Vacated,
)
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests.moving import undo_without

# Before the game


def sit(table: Table, seated: list[Seated]) -> list[Entry]:
    """Seat them, and start the game if that fills the table."""
    table.require_status("waiting")
    free = table.chairs.free()
    for each in seated:
        require_not_barred(table, each.player)
        if checked_seat(table, each.seat) not in free:
            raise Conflict(*reason("seat_taken", seat=quote(each.seat)))
    starts = len(seated) == len(free) and not waits_for_host(table)
    return [*seated, _start(table, len(seated))] if starts else [*seated]


def join(table: Table, player: Player, wanted: int | None) -> list[Entry]:
    """Joining twice changes nothing, unless it names a further seat."""
    held = table.chairs.held_by(player)
    if wanted in held or (wanted is None and held):
        return []
    first_free = _first_free(table)
    return sit(table, [Seated(first_free if wanted is None else wanted, player)])


def add_guest(table: Table, player: Player, name: str, wanted: int | None) -> list[Entry]:
    table.require_seat(player, None)
    seat = _first_free(table) if wanted is None else wanted
    return sit(table, [Seated(seat, Player(player.id, name), guest=True)])


def swap(table: Table, player: Player, seat: int, other: int) -> list[Entry]:
    table.require_host(player)
    table.require_status("waiting")
    return [Swapped(checked_seat(table, seat), checked_seat(table, other))]


def draws_lots(table: Table) -> bool:
    return table.plan.shuffle_seats and table.plan.prelude is None and not table.chairs.arranged


def waits_for_host(table: Table) -> bool:
    return table.plan.host_starts or table.chairs.arranged


def start_with_bots(table: Table, player: Player) -> list[Entry]:
    table.require_host(player)
    if table.status != "waiting":
        return []
    bot = default_bot(table.setup.game)
    return [*(BotSeated(seat, bot) for seat in table.chairs.free()), _start(table)]


def _start(table: Table, newcomers: int = 0) -> Started:
    chance, order = SystemChance(), list(range(table.setup.players))
    if table.plan.prelude is not None:
        return Started(order, table.plan.prelude.chance)
    if draws_lots(table):
        chance.shuffle(order)
    setup = table.setup_for(len(table.chairs.people()) + newcomers)
    return Started(order, begin(setup, table.next_deal() or chance).chance)


def _first_free(table: Table) -> int:
    if not table.chairs.free():
        raise Conflict(*reason("full"))
    return table.chairs.free()[0]


# So that nobody stalls it


def remove(table: Table, player: Player, seat: int, for_good: bool = False) -> list[Entry]:
    """The host removes anyone; in play, always for good. Before it, people can also get up."""
    table.require_status("waiting", "playing")
    chair = table.chairs[checked_seat(table, seat)]
    leaving = table.play is None and chair.is_held_by(player.id)
    if not leaving:
        table.require_host(player)
    if table.play is None:
        return [Vacated(seat, removed=for_good and not leaving)]
    if chair.player is None:
        return []
    return [BotSeated(seat, default_bot(table.setup.game)), *undo_without(table, [seat])]


def unseat(table: Table, player: Player) -> list[Entry]:
    """For someone who has been removed from the server."""
    seats = table.chairs.held_by(player)
    if table.status == "over" or not seats:
        return []
    if table.play is None:
        return [Vacated(seat, removed=True) for seat in seats]
    bot = default_bot(table.setup.game)
    return [*(BotSeated(seat, bot) for seat in seats), *undo_without(table, seats)]


def may_stand_in(table: Table, player: Player, seat: int, present: set[str]) -> bool:
    """For oneself; for someone absent, the host may, or anyone if no host or clock will."""
    sitter = table.chairs[seat].player
    if table.status != "playing" or sitter is None or table.chairs[seat].bot:
        return False
    if sitter.id == player.id or sitter.id in present:
        return sitter.id == player.id
    unattended = table.chairs.host not in present and table.plan.move_seconds is None
    return player.id == table.chairs.host or (unattended and bool(table.chairs.held_by(player)))


def stand_in(table: Table, player: Player, seat: int, present: set[str]) -> list[Entry]:
    if not may_stand_in(table, player, checked_seat(table, seat), present):
        raise Forbidden(*reason("no_stand_in"))
    return [StoodIn(seat, default_bot(table.setup.game), "away"), *undo_without(table, [seat])]


def time_out(table: Table, now: float) -> list[Entry]:
    late = [seat for seat, deadline in table.running_clocks().items() if deadline <= now]
    bot = default_bot(table.setup.game)
    return [*(StoodIn(seat, bot, "time") for seat in late), *undo_without(table, late)]


def come_back(table: Table, player: Player) -> list[Entry]:
    table.require_seat(player, None)
    table.require_status("playing")
    return [Returned(seat) for seat in table.chairs.held_by(player) if table.chairs[seat].bot]


def close(table: Table, player: Player) -> list[Entry]:
    table.require_host(player)
    return [] if table.status == "over" else [Closed()]


def require_not_barred(table: Table, player: Player) -> None:
    if player.id in table.chairs.barred:
        raise Forbidden(*reason("removed"))


def checked_seat(table: Table, seat: int) -> int:
    if not 0 <= seat < table.setup.players:
        raise Refusal(*reason("no_such_seat", value=quote(seat), last=table.setup.players - 1))
    return seat
