"""Makes a table's bots move, at a pace that people can follow."""

import asyncio
import logging

from hoitoi.core.bot import clockwise_after
from hoitoi.core.errors import IllegalMove
from hoitoi.tables.errors import Conflict, Unavailable
from hoitoi.tables.live import LiveTable
from hoitoi.tables.table import Table
from hoitoi.tables.thinking import Question, first_move
from hoitoi.tables.workers import Workers

log = logging.getLogger(__name__)

# Seconds between the last event and a bot's move. It is the same however long the bot thought.
PAUSE = 0.6
RETRY_SECONDS = 2


async def take_turns(live: LiveTable, workers: Workers) -> None:
    """Returns when no bot has anything more to do."""
    table = live.table
    while table.status == "playing" and (questions := _questions(table)):
        play, seq = table.started(), table.seq
        state, turns = play.state, [play.turn(seat) for seat in range(table.setup.players)]
        answer = await _think(questions, workers)
        if answer is None:
            if table.seq == seq:
                return
            continue
        seat, move = answer
        awaited = state.actors()
        pause = PAUSE if len(awaited) == 1 else PAUSE / state.players
        await live.wait_until_shown(max(pause, state.grace()) if seat in awaited else pause)
        try:
            await live.bot_moves(seat, turns[seat], move)
        except (Conflict, IllegalMove):
            if table.seq == seq:
                raise  # not overtaken by another move, so thinking again would not help
        except Unavailable:
            await asyncio.sleep(RETRY_SECONDS)


def _questions(table: Table) -> list[Question]:
    """Each bot that may interrupt, clockwise, and then the first that is waited for."""
    state = table.started().state
    awaited = state.actors()
    others = [seat for seat in clockwise_after(awaited[0], state.players) if seat not in awaited]
    asked = [seat for seat in others if table.chairs[seat].bot and state.legal(seat)]
    asked += [seat for seat in awaited if table.chairs[seat].bot][:1]
    return [
        Question(table.chairs[seat].bot or "", state.view(seat), table.people()) for seat in asked
    ]


async def _think(questions: list[Question], workers: Workers) -> tuple[int, str] | None:
    try:
        return await workers.run(first_move, questions)
    except Exception as error:  # whatever is wrong with a bot, the people's game goes on
        log.error("A bot failed (%r), so a random move stands in.", error)
        return first_move([questions[-1]._replace(bot="random")])
