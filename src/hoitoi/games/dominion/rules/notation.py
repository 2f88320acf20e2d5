"""Moves in words: `play smithy`, `buy gold`, `end`."""

from typing import Final

from hoitoi.games.dominion.rules import actions
from hoitoi.games.dominion.rules.cards import NUMBERS

VERBS: Final = {
    actions.PLAY: "play",
    actions.BUY: "buy",
    actions.GAIN: "gain",
    actions.DISCARD: "discard",
    actions.TRASH: "trash",
    actions.TOPDECK: "topdeck",
    actions.SHOW: "show",
    actions.SET_ASIDE: "aside",
    actions.PASS: "pass",
    actions.NAME: "name",
    actions.RESOLVE: "resolve",
}
_TEXTS: Final = {
    **{
        verb + card: f"{word} {name}"
        for verb, word in VERBS.items()
        for name, card in NUMBERS.items()
    },
    actions.PLAY_TREASURES: "play treasures",
    actions.END: "end",
    actions.DONE: "done",
    actions.KEEP: "keep",
    actions.ASIDE: "aside",
    actions.SHOW_HAND: "show hand",
    actions.DISCARD_DECK: "discard deck",
    **{actions.CHOOSE + place: f"choose {word}" for place, word in enumerate(actions.WORDS)},
    **{actions.DEPTH + depth: f"depth {depth}" for depth in range(actions.DEEPEST)},
}
_ACTIONS: Final = {text.replace("_", " "): action for action, text in _TEXTS.items()}


def spell(action: int) -> str:
    return _TEXTS.get(action, "")


def read(words: list[str]) -> int | None:
    """A name of two words may be typed with a space, a hyphen or an underscore."""
    return _ACTIONS.get(" ".join(words).replace("_", " ").replace("-", " "))
