"""Features for a game that gives none: its view and its notation, hashed into fixed rows."""

import zlib
from typing import Any, Final

from hoitoi.core.bot import Bot
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State

POSITION_SIZE: Final = 1024
MOVE_SIZE: Final = 192
MOST_CHOICES: Final = 64


class ViewFeatures(Features):
    def __init__(self, setup: Settings) -> None:
        super().__init__(setup)
        self.heuristic: Bot | None = setup.heuristic(0)

    def choices(self, state: State, seat: int) -> list[int]:
        """The heuristic's move is first. Of very many others, an even spread is kept."""
        moves = state.moves(seat)
        if len(moves) == 1:
            return moves
        spread = moves[:: 1 + (len(moves) - 1) // MOST_CHOICES]
        if self.heuristic is None:
            return spread
        usual = self.heuristic.decide(state, seat)
        return [usual] + [move for move in spread if move != usual]

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        position.field(POSITION_SIZE)
        for key, part in state.observe(seat).items():
            self._write_part(position, _hashed(0, key), part, seat)
        for place, move in enumerate(choices):
            moves.flag(place == 0 and self.heuristic is not None)
            moves.field(MOVE_SIZE)
            _write_notation(moves, state.spell(seat, move))

    def _write_part(self, out: Inputs, path: int, part: Any, seat: int) -> None:
        if isinstance(part, dict):
            for key, inner in part.items():
                self._write_part(out, _hashed(path, str(key)), inner, seat)
        elif isinstance(part, (list, tuple)):
            players = self.setup.players
            for place, inner in enumerate(part):
                self._write_part(out, path, inner, seat)  # as a set of things, such as a hand
                if len(part) == players:  # and perhaps one for each seat
                    self._write_part(out, _hashed(path, str((place - seat) % players)), inner, seat)
        elif part is not None:
            out.add(_hashed(path, str(part)) % POSITION_SIZE, 1)
            if isinstance(part, int):
                out.add(_hashed(path, "-" if part < 0 else "+") % POSITION_SIZE, abs(part) % 256)


def _write_notation(out: Inputs, notation: str) -> None:
    words = notation.split()
    verb = _hashed(0, words[0])
    out.add(verb % MOVE_SIZE, 1)
    for word in words[1:]:
        out.add(_hashed(verb, word) % MOVE_SIZE, 1)
        if word.isdecimal():
            out.add(_hashed(verb, "+") % MOVE_SIZE, int(word) % 256)


def _hashed(path: int, word: str) -> int:
    """Unlike `hash`, it is the same in every process."""
    return zlib.crc32(word.encode() + b"/", path)
