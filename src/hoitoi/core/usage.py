"""What the lab should count in a game. docs/bot-writers/lab.md shows how to declare it."""

from collections.abc import Iterable
from typing import ClassVar

from mypy_extensions import mypyc_attr

from hoitoi.core.events import Event
from hoitoi.core.state import State

Item = tuple[str, str]  # a group, and a name within it: ("buy", "smithy")


@mypyc_attr(allow_interpreted_subclasses=True)
class Usage:
    """Watches one game, from just after its set-up. This one counts each move's first word."""

    # Each group, whose heading is the text `usage.<group>`, and the `<label>` of its items' texts.
    groups: ClassVar[dict[str, str]] = {"move": "move"}

    def __init__(self, state: State) -> None:
        self.state = state
        self.uses: dict[Item, list[int]] = {}  # the times by each seat
        self.opener: int | None = None  # for a game in which seat 0 is not always the first

    def note(self, seat: int, group: str, name: str) -> None:
        times = self.uses.get((group, name))
        if times is None:
            times = self.uses[group, name] = [0] * self.state.players
        times[seat] += 1

    def in_play(self) -> Iterable[Item]:
        """What could be used in this game. An item that is never listed is in every game."""
        return ()

    def before_move(self, seat: int, action: int) -> None:
        if "move" in self.groups:
            self.note(seat, "move", self.state.spell(seat, action).partition(" ")[0])

    def after_move(self) -> None:
        pass

    def hears_events(self, seat: int, action: int) -> bool:
        """Those of this move, which is much quicker without."""
        return True

    def on_event(self, event: Event) -> None:
        pass

    def has_choice(self, seat: int) -> bool:
        return len(self.state.moves(seat)) > 1

    def standing(self) -> list[int]:
        """One number a seat, after each move. The highest leads."""
        return self.state.scores()

    def counts(self) -> dict[str, int]:
        """The game's own figures, at its end. Each is named by the text `usage.<key>`."""
        return {}

    def shares(self) -> dict[str, tuple[int, int]]:
        """Likewise, for figures that are a part of a whole."""
        return {}
