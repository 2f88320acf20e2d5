"""What is unfinished, as plain data. It is all public, and only a `Gain` changes once made."""

from typing import Final, Literal

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.rules.actions import NO_VERB
from hoitoi.games.dominion.rules.card import NO_CARD
from hoitoi.games.dominion.rules.events import Zone

NO_SPOT: Final = -1
EVERY_KIND: Final[i64] = -1


@mypyc_attr(serializable=True)
class Run(Picklable):
    """One carrying-out of a card. A trigger has one too, with no spot."""

    def __init__(
        self,
        card: int,
        seat: int,
        spot: int = NO_SPOT,
        repeater: int = NO_SPOT,
        is_repeat: bool = False,
        victims: int = 0,
    ) -> None:
        self.card = card
        self.seat = seat
        self.spot = spot  # where the card was put, in that seat's `in_play`
        self.repeater = repeater  # where the card lies that played it for several runs
        self.is_repeat = is_repeat
        self.victims = victims  # a set of seats

    def against(self, victims: int) -> "Run":
        return Run(self.card, self.seat, self.spot, self.repeater, self.is_repeat, victims)


@mypyc_attr(serializable=True)
class Effect(Picklable):
    """What a run has left, for this turn or until the next. It may be about a card."""

    def __init__(self, run: Run, subject: int) -> None:
        self.run = run
        self.subject = subject


NO_EFFECTS: Final[list[Effect]] = []

Step = Literal[
    "run",  # a played card is carried out
    "again",  # and once more
    "defend",  # a seat meets an Attack
    "attack",  # the Attack goes ahead, now that its victims are known
    "hit",
    "offer",
    "finish",
    "gain",
    "triggers",  # of the latest gain
    "start",  # what is left of a turn's start
    "end",  # a card acts as the buy phase ends
    "clean_up",
]


@mypyc_attr(serializable=True)
class Task(Picklable):
    def __init__(
        self, step: Step, run: Run, seat: int, subject: int = NO_CARD, to: Zone = "discard"
    ) -> None:
        self.step = step
        self.run = run
        self.seat = seat
        self.subject = subject  # a gain's card, and where it goes
        self.to = to


@mypyc_attr(serializable=True)
class Gain(Picklable):
    """A gain whose triggers are not finished."""

    def __init__(
        self,
        card: int,
        seat: int,
        zone: Zone,
        is_bought: bool,
        asker: Run | None,
        covered: int,
        discard_size: int,
    ) -> None:
        self.card = card
        self.seat = seat
        self.zone = zone
        self.is_bought = is_bought
        self.asker = asker  # the run that asked for it, and goes on afterwards
        # The discard pile beforehand, for when the card leaves it again.
        self.covered = covered
        self.discard_size = discard_size
        self.is_lost = False  # it has been moved or shuffled since
        self.stage = 0  # how many triggers have been asked, over all seats

    def copy(self) -> "Gain":
        twin = Gain(
            self.card,
            self.seat,
            self.zone,
            self.is_bought,
            self.asker,
            self.covered,
            self.discard_size,
        )
        twin.is_lost = self.is_lost
        twin.stage = self.stage
        return twin


Kind = Literal[
    "pick",  # some cards of a zone, for a verb
    "react",  # whether to use a Reaction, which the seat may not hold
    "branch",  # an either/or
    "sort",  # where each of the cards goes that the seat is looking at
    "fate",  # what becomes of one card, or of the deck
    "gained",  # whether to move a card just gained
    "depth",  # how deep in the deck a card goes
    "order",  # which next-turn effect comes next
]
Stop = Literal["never", "at_first", "any_time"]  # when `done` may be said, though a card fits


@mypyc_attr(serializable=True)
class Question(Picklable):
    def __init__(self, kind: Kind, run: Run, seat: int, zone: Zone | None) -> None:
        self.kind = kind
        self.run = run
        self.seat = seat  # who is asked
        self.target = seat  # whose cards it is about
        self.zone = zone
        self.verb = NO_VERB
        self.number = 1  # of cards or branches to pick
        self.fits: i64 = EVERY_KIND
        self.stop: Stop = "never"
        self.subject = NO_CARD  # the one card that it is about, if everyone knows it
        self.to: Zone | None = None  # where a card goes that is gained or set aside
        self.cost = 0  # the most that a gain may cost
        self.is_exact = False  # and the least
        self.runs = 1  # of a card that is played
        self.is_shown = False  # the card is shown, or else the hand
