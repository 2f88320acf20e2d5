"""The bots of the first release, as opponents. They run in its own environment, and see views.

`make bench-bots` installs it in build/released. There this file is run to answer questions.
"""

import json
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

import hoitoi
from hoitoi.plugin import Bot, State

PYTHON = Path(__file__).parents[1] / "build/released/.venv/bin/python"


@cache
def _process() -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen([PYTHON, "-I", __file__], stdin=pipe, stdout=pipe, text=True)


class Released(Bot):
    """Its `search:quick`. `hoitoi simulate` can seat it as `bench.released:Released`."""

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self.searches, self.seconds = 0, 0.0

    def decide(self, state: State, seat: int) -> int:
        moves = state.legal(seat)
        return moves[0] if len(moves) == 1 else state.parse(seat, self._ask(state, seat))

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        text = state.legal(seat) and self._ask(state, seat)
        return state.parse(seat, text) if text else None

    def _ask(self, state: State, seat: int) -> Any:
        process = _process()
        assert process.stdin
        assert process.stdout
        print(
            json.dumps([state.view(seat), self.chance.pick(1 << 30)]),
            file=process.stdin,
            flush=True,
        )
        text, searches, seconds = json.loads(process.stdout.readline())
        self.searches, self.seconds = self.searches + searches, self.seconds + seconds
        return text


def _answer(view: dict[str, Any], seed: int) -> tuple[str | None, int, float]:
    game, seat = hoitoi.catalog()[view["game"]], view["seat"]
    view["options"] = {name: view["options"][name] for name in game.options}
    state = game.from_view(view, seed)
    bot: Any = hoitoi.bot("search:quick", seed)
    began = time.process_time()
    action = bot.choose(state, seat) if seat in state.actors() else bot.interrupt(state, seat)
    seconds = time.process_time() - began
    return None if action is None else state.notation(seat, action), bot.searches, seconds


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(_answer(*json.loads(line))), flush=True)
