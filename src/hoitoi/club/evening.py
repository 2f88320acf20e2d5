"""What is stored of a club night. These shapes are permanent."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from hoitoi.tables.log.entries import Player

Pairing = Literal["mix", "standing"]
Spare = Literal["bot", "bye"]
Seats = list[int | None]  # entrants' numbers; None is a bot


class RoundRules(Struct, frozen=True):
    game: str
    size: int  # of a table, as far as the numbers allow
    preset: str | None = None
    options: dict[str, Any] = {}
    duplicate: bool = False


class Entrant(Struct):
    player: Player
    present: bool = True


class Group(Struct):
    """One table of one round."""

    seats: Seats
    table: str | None = None  # its id, once the round has started
    points: list[float] = []  # for each seat, once the round has ended
    stopped: bool = False  # before its game was over


class Round(Struct):
    groups: list[Group]
    byes: list[int]
    teams: list[int] | None = None  # each seat's, if where one sits decides one's partners
    duplicate: bool = False
    deals: list[list[int]] = []  # secret, and kept here only until its tables are open
    started_at: float | None = None
    opened: bool = False
    ended: bool = False

    def group_of(self, number: int) -> Group | None:
        return next((group for group in self.groups if number in group.seats), None)


class Correction(Struct, frozen=True):
    round: int
    entrant: int
    before: float
    after: float
    why: str


class Season(Struct, frozen=True):
    id: str
    name: str


class Evening(Struct):
    id: str
    name: str
    organiser: Player
    created_at: float
    programme: list[RoundRules]
    pairing: Pairing = "mix"
    spare: Spare = "bot"
    keep_partners: bool = False
    minutes: int | None = None  # for a round
    listed: bool = False
    season: Season | None = None
    entrants: list[Entrant] = []  # in order of arrival; the first has the number 1
    rounds: list[Round] = []  # those that have started
    draft: Round | None = None  # the next round's seating
    corrections: list[Correction] = []

    @property
    def in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == len(self.programme) and self.in_play is None

    def present(self) -> list[int]:
        return [number for number, each in enumerate(self.entrants, 1) if each.present]

    def number_of(self, player: Player | None) -> int | None:
        ids = [each.player.id for each in self.entrants]
        return ids.index(player.id) + 1 if player and player.id in ids else None

    def names(self) -> dict[int, str]:
        return dict(enumerate(told_apart([each.player.name for each in self.entrants]), 1))


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that several have is followed by its place in the list: "Ada #3"."""
    shown = list(names)
    # Again, if someone has called themselves "Ada #3".
    while len(counts := Counter(name.casefold() for name in shown)) < len(shown):
        shown = [
            f"{name} #{number}" if counts[name.casefold()] > 1 else name
            for number, name in enumerate(shown, 1)
        ]
    return shown
