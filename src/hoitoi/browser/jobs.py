"""What a thinking worker runs. It is a Python of its own, and is sent pickles as text."""

import pickle
import time
from base64 import b64decode, b64encode
from typing import Any

from hoitoi._catalog import find_game
from hoitoi.bots.decisions import network_of
from hoitoi.tables.bots.thinking import Answer, Question, first_move


def to_text(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def from_text(text: str) -> Any:
    return pickle.loads(b64decode(text))


def run(job: str) -> str | None:
    """The answer, and what was raised instead. None asks the worker to load the networks first."""
    work, argument = from_text(job)
    try:
        return to_text((work(argument), None))
    except Exception as error:
        needs_numpy = isinstance(error, ModuleNotFoundError) and error.name == "numpy"
        return None if needs_numpy else to_text((None, error))


def import_game(id: str) -> None:
    if (game := find_game(id)).network is not None:
        network_of(game)


def search(questions: list[Question]) -> Answer | None:
    """Their deadlines are by the wall clock, since each worker has a monotonic clock of its own."""
    lag = time.time() - time.monotonic()
    return first_move([each._replace(deadline=each.deadline - lag) for each in questions])
