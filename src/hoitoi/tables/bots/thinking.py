"""A bot's job for the executor. It is handed views alone, so it has nothing to peek at."""

import time
from typing import Any, NamedTuple

from hoitoi._catalog import find_game
from hoitoi.bots.names import built_in_bot
from hoitoi.bots.search import SearchBot
from hoitoi.core.bot import Bot
from hoitoi.core.game import Game
from hoitoi.tables.bots.levels import default_bot

Answer = tuple[int, str]  # a seat, and its move in notation
LEAST_SEARCH = 0.02  # seconds; a search that is cut shorter is worse than none


class Question(NamedTuple):
    bot: str
    view: dict[str, Any]
    people: list[int]
    deadline: float  # for a search, on the monotonic clock, which all processes share


def first_move(questions: list[Question]) -> Answer | None:
    """That of the first bot that moves. One that is not awaited may decline."""
    for name, view, people, deadline in questions:
        game, seat = find_game(view["game"]), view["seat"]
        sample, bot = game.from_view(view, None), _bot_until(game, name, deadline)
        bot.people = people
        action = (
            bot.choose(sample, seat) if seat in sample.actors() else bot.interrupt(sample, seat)
        )
        if action is not None:
            sample.validate(seat, action)
            return seat, sample.notation(seat, action)
    return None


def _bot_until(game: Game, name: str, deadline: float) -> Bot:
    bot = built_in_bot(game, name, None)
    if isinstance(bot, SearchBot):
        if deadline - time.monotonic() < LEAST_SEARCH:  # its time has gone by in the queue
            return built_in_bot(game, default_bot(game), None)
        bot.deadline = deadline
    return bot


def hints(view: dict[str, Any]) -> dict[str, Any]:
    game = find_game(view["game"])
    return game.hints(game.from_view(view, None), view["seat"]) if game.hints else {}
