"""Makes a table's bots move, at a pace that people can follow."""

import logging

from hoitoi.core.bot import clockwise_after
from hoitoi.core.errors import IllegalMove
from hoitoi.tables import moving
from hoitoi.tables.errors import Busy, Conflict
from hoitoi.tables.live import LiveTable
from hoitoi.tables.table import Table
from hoitoi.tables.thinking import Question, first_move
from hoitoi.tables.workers import Workers

log = logging.getLogger(__name__)

# Seconds between the last event and a bot's move. It is the same however long the bot thought.
PAUSE = 0.6


async def take_turn(live: LiveTable, workers: Workers) -> bool:
    """Let one bot move. False if none has anything to do."""
    table = live.table
    if not (questions := _questions(table)):
        return False
    play, seq = table.started(), table.seq
    state, turns = play.state, [play.turn(seat) for seat in range(table.setup.players)]
    if (answer := await _think(questions, workers, table.plan.host)) is None:
        return table.seq != seq
    seat, move = answer
    awaited = state.actors()
    pause = PAUSE if len(awaited) == 1 else PAUSE / state.players
    await live.wait_until_shown(max(pause, state.grace()) if seat in awaited else pause)
    try:
        await live.change(lambda table: moving.bot_moves(table, seat, turns[seat], move))
    except (Conflict, IllegalMove):
        if table.seq == seq:
            raise  # not overtaken by another move, so thinking again would not help
    return True


def _questions(table: Table) -> list[Question]:
    """Each bot that may interrupt, clockwise, and then the first that is waited for."""
    state, chairs = table.started().state, table.chairs
    awaited = state.actors()
    others = [seat for seat in clockwise_after(awaited[0], state.players) if seat not in awaited]
    asked = [seat for seat in others if chairs[seat].bot and state.legal(seat)]
    asked += [seat for seat in awaited if chairs[seat].bot][:1]
    return [Question(chairs[seat].bot or "", state.view(seat), chairs.people()) for seat in asked]


async def _think(questions: list[Question], workers: Workers, host: str) -> tuple[int, str] | None:
    quick = not any(question.bot.startswith("search") for question in questions)
    try:
        return await workers.run(first_move, questions, quick=quick, owner=host)
    except Busy:
        raise  # the table is taken up again when its lease runs out
    except Exception as error:  # whatever is wrong with a bot, the people's game goes on
        log.error("A bot failed (%r), so a random move stands in.", error.__cause__ or error)
        return first_move([questions[-1]._replace(bot="random")])
