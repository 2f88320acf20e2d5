"""What runs in a worker process. It is handed views alone, so it has nothing to peek at."""

import multiprocessing
import os
import signal
import threading
from typing import Any, NamedTuple

from hoitoi._catalog import catalog, find_game
from hoitoi.bots.names import built_in_bot


class Question(NamedTuple):
    bot: str
    view: dict[str, Any]
    people: list[int]


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    catalog()


def _end_with_the_server() -> None:
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)


def first_move(questions: list[Question]) -> tuple[int, str] | None:
    """The seat and notation of the first bot that moves. One that is not awaited may decline."""
    for name, view, people in questions:
        game, seat = find_game(view["game"]), view["seat"]
        sample, bot = game.from_view(view, None), built_in_bot(game, name, None)
        bot.people = people
        action = (
            bot.choose(sample, seat) if seat in sample.actors() else bot.interrupt(sample, seat)
        )
        if action is not None:
            sample.validate(seat, action)
            return seat, sample.notation(seat, action)
    return None


def hints(view: dict[str, Any]) -> dict[str, Any]:
    game = find_game(view["game"])
    return game.hints(game.from_view(view, None), view["seat"]) if game.hints else {}
