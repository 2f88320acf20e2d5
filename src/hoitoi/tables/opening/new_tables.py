"""Turns a request for a table into its plan."""

from functools import partial
from typing import Any

from msgspec import json

from hoitoi._catalog import find_game
from hoitoi.core.errors import BadOptions
from hoitoi.core.game import Game, Setup
from hoitoi.core.record_json import read_setup
from hoitoi.tables.errors import reason
from hoitoi.tables.executor import Executor
from hoitoi.tables.limits import LONGEST_BOT_NAME
from hoitoi.tables.log.entries import Plan, Player, Prelude
from hoitoi.tables.opening.planning import checked_clock, checked_seats
from hoitoi.tables.opening.uploads import read_position
from hoitoi.tables.shapes import NewTable

QUICK_TO_READ = 500  # characters of a bot's name; a longer strategy is left to a worker


async def plan_for(asked: NewTable, host: Player, executor: Executor) -> Plan:
    prelude = None
    if any(len(seat) > LONGEST_BOT_NAME for seat in asked.seats):
        raise BadOptions(*reason("bot_name", most=LONGEST_BOT_NAME))
    if asked.record is not None:
        setup, prelude = await _position(asked, host, executor)
    elif asked.at is not None:
        raise BadOptions(*reason("at_needs_record"))
    elif asked.game is None:
        raise BadOptions(*reason("game_needed"))
    else:
        setup = find_game(asked.game).set_up(len(asked.seats), asked.preset, asked.options)
    return Plan(
        setup=setup.describe(),
        seats=await _seats(setup.game, asked.seats, host, executor),
        host=host.id,
        shuffle_seats=asked.shuffle_seats,
        hints=asked.hints,
        move_seconds=checked_clock(asked.move_seconds),
        host_starts=asked.host_starts,
        prelude=prelude,
        with_bots=_with_bots(asked, setup),
    )


async def _seats(game: Game, seats: list[str], host: Player, executor: Executor) -> list[str]:
    if all(len(seat) <= QUICK_TO_READ for seat in seats):
        return checked_seats(game, seats)
    return await executor.run(partial(checked_seats, game), seats, owner=host.id)


def _with_bots(asked: NewTable, setup: Setup) -> dict[str, Any] | None:
    """Checked now, so that the start cannot fail."""
    if not asked.options_with_bots:
        return None
    if asked.record is not None:
        raise BadOptions(*reason("record_differs"))
    options = {**setup.options, **asked.options_with_bots}
    checked = setup.game.set_up(setup.players, setup.preset, options)
    return {name: checked.options[name] for name in asked.options_with_bots}


async def _position(asked: NewTable, host: Player, executor: Executor) -> tuple[Setup, Prelude]:
    sent = asked.record.encode() if isinstance(asked.record, str) else json.encode(asked.record)
    upload = await executor.run(read_position, (sent, asked.at), owner=host.id)
    setup = read_setup(upload.setup, find_game)
    if len(asked.seats) != setup.players:
        raise BadOptions(*reason("record_seats", players=setup.players, value=len(asked.seats)))
    if not _agrees(asked, setup):
        raise BadOptions(*reason("record_differs"))
    if upload.is_over:
        raise BadOptions(*reason("record_over", moves=len(upload.prelude.moves)))
    return setup, upload.prelude


def _agrees(asked: NewTable, recorded: Setup) -> bool:
    """Whether all that is asked for beside a record is what the record says."""
    if find_game(asked.game or recorded.game.id) is not recorded.game:
        return False
    preset = recorded.preset if asked.preset is None else asked.preset
    options = {**recorded.options, **(asked.options or {})}
    setup = recorded.game.set_up(recorded.players, preset, options, recorded.revision)
    return setup.describe() == recorded.describe()
