"""A table is what its plan and log add up to.

A request is answered with the entries that it would add, and changes nothing. Only `append` does,
once they are stored, so a table in memory is always the one that a restart would find.
"""

from typing import NamedTuple

from hoitoi.core.chance import SystemChance
from hoitoi.core.errors import quote
from hoitoi.core.game import Setup
from hoitoi.core.record import advance, begin
from hoitoi.core.state import words_of
from hoitoi.tables.entries import (
    HUMAN,
    BotSeated,
    Entry,
    Moved,
    Plan,
    Player,
    Rematched,
    Seated,
    Started,
    Status,
    Undone,
)
from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.play import Play


class Chair(NamedTuple):
    player: Player | None = None
    bot: str | None = None


EMPTY = Chair()


class Table:
    def __init__(self, id: str, plan: Plan, setup: Setup) -> None:
        self.id = id
        self.plan = plan
        self.setup = setup
        self.seq = 0
        self.chairs = [EMPTY if seat == HUMAN else Chair(bot=seat) for seat in plan.seats]
        self.play: Play | None = None
        self.rematch: str | None = None

    def append(self, entry: Entry) -> None:
        seq = self.seq + 1
        match entry:
            case Seated(seat, player):
                self.chairs[seat] = Chair(player=player)
            case BotSeated(seat, bot):
                self.chairs[seat] = Chair(bot=bot)
            case Started(order, chance):
                self.play = Play(self.setup, chance, seq)
                self.chairs = [self.chairs[seat] for seat in order]
            case Moved():
                self.started().move(entry, seq)
            case Undone(seat):
                self.started().undo(seat, seq)
            case Rematched(table):
                self.rematch = table
        self.seq = seq

    # Questions

    @property
    def status(self) -> Status:
        if self.play is None:
            return "waiting"
        return "over" if self.play.state.is_over else "playing"

    def started(self) -> Play:
        if self.play is None:
            raise Conflict(*reason("not_started"))
        return self.play

    def free_seats(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair == EMPTY]

    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.player]

    def seats_of(self, player: Player | None) -> list[int]:
        return [
            seat
            for seat, chair in enumerate(self.chairs)
            if player and chair.player and chair.player.id == player.id
        ]

    def seat_for(self, player: Player | None, wanted: int | None = None) -> int | None:
        """The seat from which the player acts: the one wanted, else one that is waited for."""
        held = self.seats_of(player)
        if wanted is not None:
            if wanted not in held:
                raise Forbidden(*reason("not_your_seat", seat=quote(wanted)))
            return wanted
        awaited = self.play.state.actors() if self.play else []
        return min(held, key=lambda seat: seat not in awaited, default=None)

    def require_seat(self, player: Player, wanted: int | None, turn: str = "") -> int:
        """As `seat_for`, but a `turn` token also tells which seat is meant."""
        named = [seat for seat in self.seats_of(player) if turn.startswith(f"{seat}.")]
        seat = named[0] if named and wanted is None else self.seat_for(player, wanted)
        if seat is None:
            raise Forbidden(*reason("no_seat"))
        return seat

    def allows_hints(self, seat: int) -> bool:
        if self.play is None or self.setup.game.hints is None:
            return False
        if self.plan.hints is not None:
            return self.plan.hints
        team, own = self.play.state.team, self.seats_of(self.chairs[seat].player)
        return all(other in own or team(other) == team(seat) for other in self.people())

    # Requests

    def sit(self, player: Player, seats: list[int]) -> list[Entry]:
        """Seat the player, and start the game if that fills the table."""
        for seat in seats:
            if seat not in self.free_seats():
                raise Conflict(*reason("seat_taken", seat=quote(seat)))
        seated: list[Entry] = [Seated(seat, player) for seat in seats]
        return [*seated, self._start()] if len(seats) == len(self.free_seats()) else seated

    def join(self, player: Player, wanted: int | None) -> list[Entry]:
        """Joining twice changes nothing, unless it names a further seat."""
        held = self.seats_of(player)
        if wanted in held or (wanted is None and held):
            return []
        if not self.free_seats():
            raise Conflict(*reason("full"))
        return self.sit(player, [self.free_seats()[0] if wanted is None else wanted])

    def start_with_bots(self, player: Player, bot: str) -> list[Entry]:
        if player.id != self.plan.host:
            raise Forbidden(*reason("not_host"))
        if self.play is not None:
            return []
        return [*(BotSeated(seat, bot) for seat in self.free_seats()), self._start()]

    def move(self, seat: int, turn: str, text: str) -> tuple[list[Entry], Status]:
        """The entry, or none for a move that was accepted before; and the status after it."""
        play, words = self.started(), " ".join(words_of(text))
        if turn.startswith(f"{seat}.") and play.has_accepted(turn, words):
            return [], self.status
        self._require_current(seat, turn)
        step = advance(play.state, seat, text, SystemChance())
        moved = Moved(seat, step.notation, step.chance, None if words == step.notation else words)
        return [moved], "over" if step.state.is_over else "playing"

    def undo(self, seat: int, turn: str) -> list[Entry]:
        self._require_current(seat, turn)
        if not self.started().can_undo(seat):
            raise Conflict(*reason("cannot_undo"))
        return [Undone(seat)]

    def _require_current(self, seat: int, turn: str) -> None:
        if self.status == "over":
            raise Conflict(*reason("over"))
        if turn != self.started().turn(seat):
            raise Conflict(*reason("stale"))

    def _start(self) -> Started:
        chance, order = SystemChance(), list(range(self.setup.players))
        if self.plan.shuffle_seats:
            chance.shuffle(order)
        return Started(order, begin(self.setup, chance).chance)
