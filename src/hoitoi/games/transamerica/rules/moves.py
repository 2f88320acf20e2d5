"""The three kinds of move, as action ints and as notation."""

from typing import Final

from hoitoi.games.transamerica.rules.board import (
    LINE_IDS,
    LINES,
    NOWHERE,
    POINT_IDS,
    POINTS,
    line_between,
    point_named,
)

# A line's own number builds it.
STOP: Final = LINES
START: Final = STOP + 1  # plus a point
ACTIONS: Final = START + POINTS


def spell(action: int) -> str | None:
    if action < LINES:
        return f"build {LINE_IDS[action]}"
    if action == STOP:
        return "stop"
    return f"start {POINT_IDS[action - START]}" if action < ACTIONS else None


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
