"""One position of a game: the methods that players call, above the hooks that a game fills in."""

from __future__ import annotations

import copy
import operator
import unicodedata
from collections.abc import Mapping
from typing import Any, Final, NamedTuple, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.errors import IllegalMove, quote
from hoitoi.core.events import Event
from hoitoi.core.names import with_ids
from hoitoi.core.picklable import Picklable
from hoitoi.core.printing import lines_of, own_part
from hoitoi.core.settings import Settings
from hoitoi.core.texts import Message

LONGEST_NOTATION: Final = 500


class Result(NamedTuple):
    scores: list[int]  # one a seat; higher is better
    winners: list[int]  # empty when a co-operative game is lost


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class State(Picklable):
    def __init__(self, setup: Settings, chance: Chance) -> None:
        self.setup = setup
        self.players = setup.players
        self.chance = chance
        self.is_over = False
        self.events: list[Event] | None = None  # None while nobody listens

    # What players call

    def actors(self) -> list[int]:
        """The seats that the game is waiting for; never empty before the end."""
        return [] if self.is_over else self.awaited()

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The seat's actions. A seat that is not awaited may have some too: its interrupts."""
        checked = _checked_seat(self, seat)
        return [] if self.is_over else self.moves(checked)

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        mover, move = _checked_seat(self, seat), _checked_action(self, action)
        if self.is_over:
            raise self.illegal("over")
        self.validate(mover, move)
        self.perform(mover, move)

    def notation(self, seat: SupportsIndex, action: SupportsIndex) -> str:
        """A legal action as a person would type it: "play 55"."""
        text = self.spell(self.seat_number(seat), _checked_action(self, action))
        if not text:
            raise self.illegal("not_legal")
        return text

    def parse(self, seat: SupportsIndex, text: str) -> int:
        """The legal action that `text` names, in any letter case and spacing, or `IllegalMove`."""
        mover = self.seat_number(seat)
        if self.is_over:
            raise self.illegal("over")
        words = words_of(text) if len(text) <= LONGEST_NOTATION else []
        try:
            action = self.read(mover, words) if words else None
        except IllegalMove:  # it comes again below, unless a card's shown name was the cause
            action = None
        if action is None and words:
            action = self.read(mover, with_ids(words, self.setup.game.texts_package))
        if action is None:
            raise self.illegal("unreadable", text=quote(text))
        self.validate(mover, action)
        return action

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """All that the seat knows and no more, ready for JSON. None is a spectator."""
        viewer = None if seat is None else self.seat_number(seat)
        view = self.setup.describe()
        view["seat"] = viewer
        view["is_over"] = self.is_over
        view.update(self.observe(viewer))
        return view

    def clone(self) -> State:
        """An independent state with the same future chance."""
        twin = self.copy(self.chance.copy())
        twin.is_over = self.is_over
        return twin

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex | None) -> State:
        """A full state that agrees with what the seat has seen, the rest drawn afresh."""
        # Going through the view leaves no way for a secret to reach the sample.
        return restored(self.setup, self.view(seat), seed)

    def playout(self, seed: SupportsIndex | None) -> int:
        """Play on at random to the end, with all chance from `seed`. Returns the moves made."""
        chance = self.chance = seeded(seed)
        count = 0
        while not self.is_over:
            seat = self.first_awaited()
            self.perform(seat, self.random_move(seat, chance))
            count += 1
        return count

    def result(self) -> Result:
        if not self.is_over:
            raise ValueError("The game is not over, so it has no result yet.")
        return Result(self.scores(), self.winners())

    def __repr__(self) -> str:
        return f"<{self.setup.game.id} for {self.players}, {self._standing()}>"

    def __str__(self) -> str:
        """What everyone sees, and then each seat's secrets."""
        public, setup = self.observe(None), self.setup
        lines = [f"{setup.game.title()}, {setup.preset} rules, {self._standing()}"]
        lines += lines_of(public, "  ")
        for seat in range(self.players):
            if secrets := lines_of(own_part(self.observe(seat), public), "  "):
                lines += [f"Seat {seat} also knows", *secrets]
        return "\n".join(lines)

    def _standing(self) -> str:
        if self.is_over:
            return f"over with scores {self.scores()} and winners {self.winners()}"
        return f"waiting for seat {', '.join([str(seat) for seat in self.awaited()])}"

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    # What every game fills in. Lists and dicts that these return belong to the caller.

    def start(self) -> None:
        """Set up a new game."""
        raise NotImplementedError

    def awaited(self) -> list[int]:
        """The seats waited for, in rising order. It follows from public facts alone."""
        raise NotImplementedError

    def moves(self, seat: int) -> list[int]:
        """The seat's legal actions, each below 2**62, in an order that follows from its view."""
        raise NotImplementedError

    def perform(self, seat: int, action: int) -> None:
        """Carry out a legal action, and set `is_over` if that ends the game."""
        raise NotImplementedError

    def spell(self, seat: int, action: int) -> str:
        """An action's notation: lower-case ASCII words, one space apart. It is permanent.

        It is empty for an int that is never a move.
        """
        raise NotImplementedError

    def observe(self, seat: int | None) -> Mapping[str, Any]:
        """The game's part of a view, built up from what the seat may know."""
        raise NotImplementedError

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        """In place of `start`: take all that the view shows, and draw the rest from `chance`."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        raise NotImplementedError

    def pieces(self) -> list[int]:
        """Every card, cube or die, found where it lies. Play never changes the collection."""
        raise NotImplementedError

    # What a game may replace: for its rules, for better reasons, or for speed

    def validate(self, seat: int, action: int) -> None:
        """Raise `self.illegal(...)` unless `action`, which may be any int, is among `moves`."""
        if not self.is_among_moves(seat, action):
            raise self.why_refused(seat, action)

    def is_among_moves(self, seat: int, action: int) -> bool:
        """Where listing the moves is too dear, replace this with the test that `moves` uses."""
        return is_listed(action, self.moves(seat))

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        """Explains an action, maybe any int, that is known not to be legal. It decides nothing."""
        return self.illegal("not_legal" if self.moves(seat) else "not_your_turn")

    def read(self, seat: int, words: list[str]) -> int | None:
        """The action that the words name, legal or not; None if they name none."""
        text = " ".join(words)
        moves = self.moves(seat)
        if not moves:
            raise self.illegal("not_your_turn")
        for action in moves:
            if self.spell(seat, action) == text:
                return action
        return None

    def meaning(self, seat: int, action: int) -> Message | None:
        """What a legal action would be ("full house, nines"), from what the seat knows now."""
        return None

    def winners(self) -> list[int]:
        scores = self.scores()
        best = max(scores)
        return [seat for seat in range(self.players) if scores[seat] == best]

    def team(self, seat: int) -> int:
        """Seats with the same number win together."""
        return seat

    def moment(self) -> str:
        """Names the public phase, window or top play. A move chosen in another moment is stale."""
        awaited = self.awaited()
        return str(awaited[0]) if len(awaited) == 1 else ""

    def grace(self) -> float:
        """Seconds for which a live table holds the awaited seat back, so others can interrupt."""
        return 0.0

    def can_take_back(self, seat: int, action: int) -> bool:
        """Whether a table may undo this legal move until the next, as it shows nothing new."""
        return False

    def asking_first(self, seat: int, action: int, people: list[int]) -> int:
        """A bot's legal move; as a legal request, if it would use the pieces of one of `people`."""
        return action

    def first_awaited(self) -> int:
        return self.awaited()[0]

    def random_move(self, seat: int, chance: Chance) -> int:
        """An even choice among the seat's moves, bar any that would keep the game from ending."""
        moves = self.moves(seat)
        return moves[chance.pick(len(moves))]

    def copy(self, chance: Chance) -> State:
        """An independent state that uses `chance`. This default is slow."""
        twin: State = self.setup.blank(chance)
        fields = self.__getstate__()
        for shared in ("setup", "chance", "events"):
            del fields[shared]
        twin.__setstate__(copy.deepcopy(fields))
        return twin

    # What a game calls

    def tell(self, id: str, args: Mapping[str, Any], audience: list[int] | None = None) -> None:
        """Report an event. On a hot path, test `self.events is not None` before making `args`."""
        if self.events is not None:
            self.events.append(Event(id, dict(args), audience))

    def illegal(self, key: str, /, **args: Any) -> IllegalMove:
        """The error to raise, with the text `refuse.<key>`."""
        reason = Message(f"refuse.{key}", args)
        return IllegalMove(self.setup.game.english(reason), reason)

    def seat_number(self, seat: object) -> int:
        return _checked_seat(self, seat)


def is_listed(action: int, moves: list[int]) -> bool:
    for move in moves:  # noqa: SIM110 (compiled, this is several times quicker than `in`)
        if move == action:
            return True
    return False


def restored(setup: Settings, view: Mapping[str, Any], seed: SupportsIndex | None) -> State:
    state: State = setup.blank(seeded(seed))
    state.is_over = view["is_over"]
    state.restore(view, view["seat"])
    return state


# Functions, not methods, so that the compiler can put them inside `legal` and `apply`.
def _checked_seat(state: State, seat: object) -> int:
    number = seat if isinstance(seat, int) else _plain_int(seat)
    if not 0 <= number < state.players:
        raise _no_such_seat(state, seat)
    return number


def _no_such_seat(state: State, seat: object) -> IllegalMove:
    return state.illegal("no_such_seat", value=quote(seat), last=state.players - 1)


def _checked_action(state: State, action: object) -> int:
    number = action if isinstance(action, int) else _plain_int(action)
    if number < 0:
        raise state.illegal("unreadable", text=quote(action))
    return number


def _plain_int(value: Any) -> int:
    """A NumPy integer as an int, which compiled code insists on; -1 for anything else."""
    try:
        return operator.index(value)
    except TypeError:
        return -1


def words_of(text: str) -> list[str]:
    # NFKC turns the full-width letters and digits of a Chinese keyboard into ASCII.
    return unicodedata.normalize("NFKC", text).lower().split()
