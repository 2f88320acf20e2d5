"""Moves, as action ints and as notation. Several cards are chosen one move at a time."""

from typing import Final

from hoitoi.games.dominion.rules.cards import NAMES

# A verb plus a card. All stay below 256, which Python need not allocate.
VERB: Final = 40
PLAY: Final = 0
BUY: Final = 40
GAIN: Final = 80
DISCARD: Final = 120
TRASH: Final = 160
TOPDECK: Final = 200

PLAY_TREASURES: Final = 240
END: Final = 241
DONE: Final = 242
KEEP: Final = 243
ASIDE: Final = 244
SHOW_HAND: Final = 245
DISCARD_DECK: Final = 246

_VERBS: Final = {
    PLAY: "play",
    BUY: "buy",
    GAIN: "gain",
    DISCARD: "discard",
    TRASH: "trash",
    TOPDECK: "topdeck",
}
NOTATION: Final = {
    **{
        verb + card: f"{word} {name}"
        for verb, word in _VERBS.items()
        for card, name in enumerate(NAMES)
    },
    PLAY_TREASURES: "play treasures",
    END: "end",
    DONE: "done",
    KEEP: "keep",
    ASIDE: "aside",
    SHOW_HAND: "show hand",
    DISCARD_DECK: "discard deck",
}
_ACTIONS: Final = {text.replace("_", " "): action for action, text in NOTATION.items()}


def read(words: list[str]) -> int | None:
    """A name of two words may be typed with a space, a hyphen or an underscore."""
    return _ACTIONS.get(" ".join(words).replace("_", " ").replace("-", " "))


def for_each(verb: int, cards: list[int]) -> list[int]:
    """The verb with each different card, in rising order."""
    moves: list[int] = []
    for card in sorted(cards):
        if not moves or moves[-1] != verb + card:
            moves.append(verb + card)
    return moves
