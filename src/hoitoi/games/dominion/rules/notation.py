"""Moves in words: `play smithy`, `buy gold`, `end`."""

from typing import Final

from hoitoi.games.dominion.rules import moves
from hoitoi.games.dominion.rules.cards import NAMES

VERBS: Final = {
    moves.PLAY: "play",
    moves.BUY: "buy",
    moves.GAIN: "gain",
    moves.DISCARD: "discard",
    moves.TRASH: "trash",
    moves.TOPDECK: "topdeck",
}
_TEXTS: Final = {
    **{
        verb + card: f"{word} {name}"
        for verb, word in VERBS.items()
        for card, name in enumerate(NAMES)
    },
    moves.PLAY_TREASURES: "play treasures",
    moves.END: "end",
    moves.DONE: "done",
    moves.KEEP: "keep",
    moves.ASIDE: "aside",
    moves.SHOW_HAND: "show hand",
    moves.DISCARD_DECK: "discard deck",
}
_ACTIONS: Final = {text.replace("_", " "): action for action, text in _TEXTS.items()}


def spell(action: int) -> str:
    return _TEXTS.get(action, "")


def read(words: list[str]) -> int | None:
    """A name of two words may be typed with a space, a hyphen or an underscore."""
    return _ACTIONS.get(" ".join(words).replace("_", " ").replace("-", " "))
