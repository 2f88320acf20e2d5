"""Checks what is asked of a new table."""

from hoitoi.bots.names import GENERAL, built_in_bot
from hoitoi.bots.search import SearchBot
from hoitoi.core.errors import BadOptions
from hoitoi.core.game import Game
from hoitoi.core.record import Record
from hoitoi.tables.bots.levels import STRONG, public_name
from hoitoi.tables.errors import reason
from hoitoi.tables.limits import LONGEST_CLOCK, MOST_PLAYOUTS, SHORTEST_CLOCK
from hoitoi.tables.log.entries import HUMAN, Moved, Prelude


def checked_seats(game: Game, seats: list[str]) -> list[str]:
    return [HUMAN if seat.strip().lower() == HUMAN else _table_bot(game, seat) for seat in seats]


def _table_bot(game: Game, name: str) -> str:
    bot = built_in_bot(game, name, 0)
    if isinstance(bot, SearchBot) and bot.playouts > MOST_PLAYOUTS:
        raise BadOptions(*reason("budget", value=bot.playouts, most=MOST_PLAYOUTS))
    if isinstance(bot, SearchBot) and bot.quick:
        return STRONG
    family, colon, argument = name.strip().partition(":")
    return family.lower() + colon + argument


def seat_named(game: Game, name: str, seat: int) -> str:
    """The bot that a table's record calls so, as in "search:quick 3"; or else `HUMAN`."""
    bots = map(public_name, [STRONG, *GENERAL, *game.bots])
    return next((bot for bot in bots if name == f"{bot} {seat}"), HUMAN)


def checked_clock(seconds: float | None) -> float | None:
    if seconds is not None and not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise BadOptions(*reason("clock", least=SHORTEST_CLOCK, most=LONGEST_CLOCK))
    return seconds


def prelude_of(record: Record) -> Prelude:
    return Prelude(record.opening, [Moved(*move) for move in record.moves])
