"""Makes a table's bots move, at a pace that people can follow and that tells them nothing.

How long a bot thinks depends on its cards: a forced move takes no time, and a bomb takes some.
So a search is given a time that follows from public facts, and the table waits exactly that long.
"""

import asyncio
import logging
import time

from hoitoi.core.bot import clockwise_after
from hoitoi.core.errors import IllegalMove
from hoitoi.tables.bots.levels import QUICK_SECONDS, default_bot, seconds_to_search
from hoitoi.tables.bots.thinking import Answer, Question, first_move
from hoitoi.tables.errors import Busy, Conflict
from hoitoi.tables.executor import Executor
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import moving

log = logging.getLogger(__name__)

# Seconds between the last event and a bot's move. It is the same however long the bot thought.
PAUSE = 0.6
SECONDS_TO_ANSWER = 0.15  # after a search's deadline
SECONDS_TO_RUN_AWAY = 5  # after which a search that ignores its deadline loses its process
SEARCHES_AT_ONCE = 2  # seats that are awaited together share the time of so many
SHARE_FOR_INTERRUPTS = 0.4  # of the time, if the awaited bot searches too


async def take_turn(live: LiveTable, executor: Executor) -> bool:
    """Let one bot move. False if none has anything to do."""
    table = live.table
    play, seq = table.started(), table.seq
    state, turns = play.state, [play.turn(seat) for seat in range(table.setup.players)]
    seconds = _seconds_to_think(table)
    cutoff = time.monotonic() + seconds + SECONDS_TO_ANSWER
    answer = await _think(_questions(table, seconds), table, executor, cutoff)
    if seconds and table.pace:
        await asyncio.sleep(cutoff - time.monotonic())
    if answer is None:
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


def _seconds_to_think(table: Table) -> float:
    """It counts any search that could have an interrupt, whether or not it has one."""
    awaited, chairs = table.actors(), table.chairs
    movers = [chairs[seat].bot for seat in awaited if chairs[seat].bot]
    seconds = seconds_to_search(movers[0]) if movers else 0.0
    if not seconds and any(seconds_to_search(chair.bot) for chair in chairs):
        seconds = QUICK_SECONDS
    return seconds * min(1, SEARCHES_AT_ONCE / len(awaited))


def _questions(table: Table, seconds: float) -> list[Question]:
    """Each bot that may interrupt, clockwise, and then the first that is waited for."""
    state, chairs, now = table.started().state, table.chairs, time.monotonic()
    awaited = state.actors()
    others = [seat for seat in clockwise_after(awaited[0], state.players) if seat not in awaited]
    eager = [seat for seat in others if chairs[seat].bot and state.legal(seat)]
    mover = [seat for seat in awaited if chairs[seat].bot][:1]
    share = SHARE_FOR_INTERRUPTS if mover and seconds_to_search(chairs[mover[0]].bot) else 1
    deadlines = {seat: share * place / len(eager) for place, seat in enumerate(eager, 1)}
    return [
        Question(chairs[seat].bot or "", state.view(seat), chairs.people(), now + part * seconds)
        for seat, part in {**deadlines, **dict.fromkeys(mover, 1.0)}.items()
    ]


async def _think(
    questions: list[Question], table: Table, executor: Executor, cutoff: float
) -> Answer | None:
    """The heuristic thinks alongside any search, so that there is an answer on time."""
    plain = default_bot(table.setup.game)
    simpler = [
        each._replace(bot=plain) if seconds_to_search(each.bot) else each for each in questions
    ]
    if simpler == questions:
        return await _think_quickly(questions, table, executor)
    search = asyncio.create_task(_search(questions, table, executor))
    try:
        reserve = await _think_quickly(simpler, table, executor)
        await asyncio.wait([search], timeout=max(0, cutoff - time.monotonic()))
        found = search.result() if search.done() else []
        return found[0] if found else reserve
    finally:
        search.cancel()


async def _search(
    questions: list[Question], table: Table, executor: Executor
) -> list[Answer | None]:
    """Empty if it fails."""
    owner = table.plan.host
    try:
        return [await executor.run(first_move, questions, seconds=SECONDS_TO_RUN_AWAY, owner=owner)]
    except Busy:
        return []
    except Exception as error:
        log.error("A search failed (%r), so a simpler bot moves.", error.__cause__ or error)
        return []


async def _think_quickly(
    questions: list[Question], table: Table, executor: Executor
) -> Answer | None:
    if not questions:
        return None
    try:
        return await executor.run(first_move, questions, quick=True, owner=table.plan.host)
    except Busy:
        raise  # the table is taken up again when its lease runs out
    except Exception as error:  # whatever is wrong with a bot, the people's game goes on
        log.error("A bot failed (%r), so a simpler one moves.", error.__cause__ or error)
    plain = default_bot(table.setup.game)
    if any(each.bot != plain for each in questions):
        simpler = [each._replace(bot=plain) for each in questions]
        return await _think_quickly(simpler, table, executor)
    return first_move([questions[-1]._replace(bot="random")])
