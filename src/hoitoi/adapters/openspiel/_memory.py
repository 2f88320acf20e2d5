"""Perfect recall: for each seat, a digest of every view that it had and move that it made."""

from __future__ import annotations

import hashlib
from typing import Any, NamedTuple

import msgspec

from hoitoi.core.state import State


class Move(NamedTuple):
    seat: int
    number: int  # the engine's
    actions: list[int]


def as_json(value: object) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


class Memory:
    """A chain of positions. Digests are made only when asked for, which a rollout never does."""

    def __init__(
        self,
        state: State,
        before: Memory | None = None,
        move: Move | None = None,
        digests: dict[int, str] | None = None,
    ) -> None:
        self.state = state
        self.before = before
        self.move = move  # which led here
        self.digests = digests or {}

    def digest(self, seat: int) -> str:
        undigested = []
        memory: Memory | None = self
        while memory is not None and seat not in memory.digests:
            undigested.append(memory)
            memory = memory.before
        digest = "" if memory is None else memory.digests[seat]
        for each in reversed(undigested):
            own = each.move.actions if each.move and each.move.seat == seat else None
            seen = as_json([digest, own, each.state.view(seat)]).encode()
            digest = each.digests[seat] = hashlib.blake2b(seen, digest_size=16).hexdigest()
        return digest

    def __reduce__(self) -> tuple[Any, ...]:
        # The chain of a long game is too deep to pickle, and the digests are all that it is for.
        digests = {seat: self.digest(seat) for seat in range(self.state.players)}
        return Memory, (self.state, None, None, digests)
