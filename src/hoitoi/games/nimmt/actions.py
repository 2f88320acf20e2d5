"""The four kinds of move, as action ints and as notation. Notation counts rows from 1."""

from typing import Final

from hoitoi.games.nimmt.cards import HIGHEST, ROWS

# An action is its kind plus a card or a row. Each kind also names the phase that asks for it.
PLAY: Final = 0
DRAFT: Final = 128
TAKE: Final = 256
PLACE: Final = 384
SUBJECT: Final = 127
TAKES: Final = [TAKE + row for row in range(ROWS)]

VERBS: Final = {PLAY: "play", DRAFT: "draft", TAKE: "take", PLACE: "place"}
KINDS: Final = {verb: kind for kind, verb in VERBS.items()}
NOTATION: Final = {
    kind + card: f"{VERBS[kind]} {card}" for kind in (PLAY, DRAFT) for card in range(1, HIGHEST + 1)
} | {kind + row: f"{VERBS[kind]} {row + 1}" for kind in (TAKE, PLACE) for row in range(ROWS)}


def spell(action: int) -> str | None:
    return NOTATION.get(action)


def read(words: list[str]) -> int | None:
    if len(words) != 2 or words[0] not in KINDS or not words[1].isdecimal():
        return None
    kind, number = KINDS[words[0]], int(words[1])
    if kind in (PLAY, DRAFT):
        return kind + number if 1 <= number <= HIGHEST else None
    return kind + number - 1 if 1 <= number <= ROWS else None
