"""Moves in words. docs/games/transamerica.md describes the notation, which is permanent."""

from hoitoi.games.transamerica.rules.board import (
    LINE_IDS,
    LINES,
    NOWHERE,
    POINT_IDS,
    line_between,
    point_named,
)
from hoitoi.games.transamerica.rules.moves import ACTIONS, START, STOP


def spell(action: int) -> str:
    if action < LINES:
        return f"build {LINE_IDS[action]}"
    if action == STOP:
        return "stop"
    return f"start {POINT_IDS[action - START]}" if action < ACTIONS else ""


def read(words: list[str]) -> int | None:
    """A line's ends may come in either order, with a hyphen or a space, and cities by name."""
    verb, rest = words[0], words[1:]
    if verb == "stop":
        return None if rest else STOP
    if verb == "start":
        point = point_named("".join(rest))
        return None if point == NOWHERE else START + point
    if verb != "build":
        return None
    parts = " ".join(rest).replace("-", " ").split()
    for cut in range(1, len(parts)):
        one, other = point_named("".join(parts[:cut])), point_named("".join(parts[cut:]))
        if one != NOWHERE and other != NOWHERE:
            line = line_between(one, other)
            return None if line == NOWHERE else line
    return None
