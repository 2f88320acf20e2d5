"""Moves as people type them: "play 55", "take 3". Notation counts rows from 1."""

from typing import Final, Literal

from hoitoi.core.bits import members
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.rules.cards import DECK, HIGHEST
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW, ROWS

Verb = Literal["draft", "play", "take", "place"]

VERBS: Final[dict[int, Verb]] = {PLAY: "play", DRAFT: "draft", TAKE: "take", PLACE: "place"}
PHASES: Final[dict[str, int]] = {verb: phase for phase, verb in VERBS.items()}
NOTATION: Final = {
    phase + card: f"{VERBS[phase]} {card}" for phase in (PLAY, DRAFT) for card in DECK
} | {phase + row: f"{VERBS[phase]} {row + 1}" for phase in (TAKE, PLACE) for row in range(ROWS)}


def spell(action: int) -> str:
    return NOTATION.get(action, "")


def read(words: list[str]) -> int | None:
    if len(words) != 2 or words[0] not in PHASES or not words[1].isdecimal():
        return None
    phase, number = PHASES[words[0]], int(words[1])
    if phase in (PLAY, DRAFT):
        return phase + number if 1 <= number <= HIGHEST else None
    return phase + number - 1 if 1 <= number <= ROWS else None


def meaning(position: Position, card: int) -> Message:
    """Where the card would go if no other came first."""
    rows = members(position.rows_for(card))
    are_full = all(len(position.rows[row]) == FULL_ROW for row in rows)
    key = "no_fit" if not rows else "sixth" if are_full else "fits"
    return Message(f"meaning.{key}", {"card": card, "rows": [row + 1 for row in rows]})
