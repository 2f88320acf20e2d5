"""A table is what its plan and log add up to.

A request (in requests/) is answered with the entries that it would add, and changes nothing. Only
`append` does, once they are stored, so a table in memory is always the one that a restart finds.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hoitoi.core.chance import Chance, ScriptedChance
from hoitoi.core.errors import quote
from hoitoi.core.game import Setup
from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.log.chairs import Chairs
from hoitoi.tables.log.clocks import Clocks
from hoitoi.tables.log.entries import (
    BotSeated,
    ClaimAnswered,
    Closed,
    Closing,
    Entry,
    Marked,
    Moved,
    Muted,
    Plan,
    Player,
    Recovered,
    Rematched,
    Returned,
    Said,
    Started,
    Status,
    StoodIn,
    TakenBack,
    UndoAnswered,
    UndoAsked,
    Undone,
    Unsealed,
)
from hoitoi.tables.log.play import Play
from hoitoi.tables.log.stops import Stops
from hoitoi.tables.log.turns import Turns

REFUSALS = {"host": "closed", "unattended": "closed_unattended", "full": "closed_full"}


@dataclass
class UndoRequest:
    seat: int
    keep: int
    agreed: set[int] = field(default_factory=set)  # seats


class Table:
    def __init__(
        self, id: str, plan: Plan, setup: Setup, pace: float = 1.0, stops: Stops | None = None
    ) -> None:
        self.id = id
        self.plan = plan
        self.setup = setup
        self.pace = pace
        self.seq = 0
        self.opened_at = 0.0  # the time of the first entry
        self.arranged_at = 0  # the `seq` of the last entry that is no move
        self.chairs = Chairs(plan)
        self.play: Play | None = None
        self.clocks = Clocks(plan.move_seconds or 0, stops or Stops())
        self.turns = Turns()
        self.moves_by_bots = 0  # since a person last moved
        self.undo_request: UndoRequest | None = None
        self.undone_to = -1  # how many moves were left by the last undo that was not free
        self.untouched = plan.prelude is None  # played from the deal, with nothing taken back
        self.chat: list[tuple[int, Said]] = []
        self.spectators_muted = False
        self.recoveries: dict[str, int] = {}  # the `seq` of each that stands, by the player's id
        self.closing: Closing | None = None
        self.rematch: str | None = None
        self.sealed = bool(plan.deals)  # other tables may still be playing its cards
        self._rehearsed: Play | None = None

    def rehearse(self) -> Iterator[None]:
        """Plays through the prelude a move at a time, so that starting takes no time."""
        if self.plan.prelude and not self._rehearsed:
            play = Play(self.setup, self.plan.prelude.chance)
            for move in self.plan.prelude.moves:
                play.recall(move)
                yield
            self._rehearsed = play

    def append(self, entry: Entry, at: float) -> None:
        seq = self.seq + 1
        if seq == 1:
            self.opened_at = at
        match entry:
            case Moved(seat):
                self._move(entry, seq, at)
                if self.undo_request and self.undo_request.seat == seat:
                    self.undo_request = None
            case Started():
                self._start(entry, seq)
                self._wind_clocks(seq, at)
            case UndoAsked(seat, keep):
                self.undo_request = UndoRequest(seat, keep)
            case UndoAnswered():
                self._hear_answer(entry, seq)
            case Undone():
                self.started().undo(entry, seq)
                self.undo_request = None
                self.untouched &= entry.free
                if entry.free:
                    self.clocks.go_back(entry.keep)
                else:
                    self.undone_to = entry.keep
                    self._wind_clocks(seq, at)
            case Recovered():
                self._note_recovery(entry, seq)
            case Said():
                self.chat.append((seq, entry))
            case Muted(spectators):
                self.spectators_muted = spectators
            case Closed(why):
                self.closing = why
            case Rematched(table):
                self.rematch = table
            case Unsealed():
                self.sealed = False
            case _:
                self._note_seat_change(entry, seq, at)
                self.chairs.follow(entry)
        if isinstance(entry, (Moved, Started, Undone)):
            mover = entry.seat if isinstance(entry, Moved) else None
            self.turns.follow(self.actors(), mover, seq, at)
        self.seq = seq
        if not isinstance(entry, Moved):
            self.arranged_at = seq

    def setup_for(self, people: int) -> Setup:
        """The rules of a game that starts with so many seats taken by people."""
        setup = self.setup
        if not self.plan.with_bots or people == setup.players:
            return setup
        options = {**setup.options, **self.plan.with_bots}
        return setup.game.set_up(setup.players, setup.preset, options, setup.revision)

    def _start(self, entry: Started, seq: int) -> None:
        self.setup = self.setup_for(len(self.chairs.people()))
        for _ in self.rehearse():
            pass
        self.play = self._rehearsed or Play(self.setup, entry.chance)
        self.play.begin(seq)
        self.chairs.reorder(entry.order)

    def _move(self, entry: Moved, seq: int, at: float) -> None:
        play = self.started()
        if self.plan.move_seconds is not None:
            self.clocks.remember(len(play.record.moves))
        play.move(entry, seq)
        self.moves_by_bots = self.moves_by_bots + 1 if self.chairs[entry.seat].bot else 0
        self._wind_clocks(seq, at)

    def _hear_answer(self, entry: UndoAnswered, seq: int) -> None:
        if self.undo_request and entry.agreed:
            self.undo_request.agreed.update(entry.seats or self._seats_of(entry.player))
        elif self.undo_request:
            self.started().note("table.undo_refused", self.undo_request.seat, seq)
            self.undo_request = None

    def _note_recovery(self, entry: Recovered, seq: int) -> None:
        self.untouched = False  # the new device may be an opponent's
        if entry.reversed:
            self.recoveries.pop(entry.player, None)
        else:
            self.recoveries[entry.player] = seq
        if self.play:
            event = "table.recovery_reversed" if entry.reversed else "table.recovered"
            self.play.note(event, self._seats_of(entry.player)[0], seq)

    def _seats_of(self, player_id: str) -> list[int]:
        return self.chairs.held_by(Player(player_id, ""))

    def _note_seat_change(self, entry: Entry, seq: int, at: float) -> None:
        if self.play is None:
            return
        match entry:
            case StoodIn(seat, _, why):
                self.play.note(f"table.stood_in_{why}", seat, seq)
            case Returned(seat):
                self.play.note("table.returned", seat, seq)
                self.clocks.extend(seat, at)
            case ClaimAnswered(claimant, approved=True):
                self.play.note("table.handed_over", self.chairs.claims[claimant].seat, seq)
                self.untouched = False  # the heir may be an opponent under another name
            case TakenBack(player_id):
                for seat in self.chairs.lost_by(Player(player_id, "")):
                    self.play.note("table.taken_back", seat, seq)
                    self.clocks.extend(seat, at)
                self.untouched = False  # another device has seen the hand
            case Marked(seat, learner):
                self.play.note("table.learner" if learner else "table.no_learner", seat, seq)
                self.untouched = False
            case BotSeated(seat):
                self.play.note("table.removed", seat, seq)
                self.untouched = False

    def _wind_clocks(self, seq: int, at: float) -> None:
        """For a decision that this entry brings, time starts once a move would be taken."""
        if self.plan.move_seconds is None:
            return
        play = self.started()
        awaited = play.state.actors()
        pause = play.seconds_to_show(seq - 1) + (play.state.grace() if awaited else 0)
        undisturbed = [seat for seat in awaited if play.deciding_since[seat] < seq]
        self.clocks.wind(awaited, undisturbed, at, pause * self.pace)

    @property
    def closed(self) -> bool:
        return self.closing is not None

    @property
    def status(self) -> Status:
        if self.closed or (self.play and self.play.state.is_over):
            return "over"
        return "waiting" if self.play is None else "playing"

    def started(self) -> Play:
        if self.play is None:
            self.require_open()
            raise Conflict(*reason("not_started"))
        return self.play

    def finished(self) -> Play:
        """For whatever shows every card."""
        if self.status != "over":
            raise Forbidden(*reason("not_over"))
        self.require_unsealed()
        return self.started()

    def require_unsealed(self, unless_for: Player | None = None) -> None:
        if self.is_sealed_from(unless_for):
            raise Forbidden(*reason("sealed"))

    def is_sealed_from(self, player: Player | None) -> bool:
        return self.sealed and not (player and player.id in self.chairs.have_sat)

    def next_deal(self) -> Chance | None:
        """The chance for the start or for one move, if it was drawn beforehand."""
        if deals := self.plan.deals:
            dealt = self.play.deals_so_far() if self.play else 0
            if dealt < len(deals):
                return ScriptedChance([deals[dealt]])
        return None

    def actors(self) -> list[int]:
        return self.play.state.actors() if self.play and not self.closed else []

    def running_clocks(self) -> dict[int, float]:
        if self.closed:
            return {}
        deadlines = self.clocks.deadlines()
        return {seat: due for seat, due in deadlines.items() if not self.chairs[seat].bot}

    def free_undo(self, seat: int, now: float) -> int | None:
        """How many moves would be left if the seat took its own back now, without asking."""
        play = self.started()
        if not (count := play.freely_undone(seat)):
            return None
        keep = len(play.record.moves) - count
        return keep if self.clocks.could_go_back(keep, now) else None

    def seat_for(self, player: Player | None, wanted: int | None = None) -> int | None:
        """The seat from which the player acts: the one wanted, else one that is waited for."""
        held = self.chairs.held_by(player)
        if wanted is not None:
            if wanted not in held:
                raise Forbidden(*reason("not_your_seat", seat=quote(wanted)))
            return wanted
        awaited = self.actors() if len(held) > 1 else []
        return min(held, key=lambda seat: seat not in awaited, default=None)

    def require_seat(self, player: Player, wanted: int | None, turn: str = "") -> int:
        """As `seat_for`, but a `turn` token also tells which seat is meant."""
        if wanted is None:
            for held in self.chairs.held_by(player):
                if turn.startswith(f"{held}."):
                    return held
        seat = self.seat_for(player, wanted)
        if seat is None:
            raise Forbidden(*reason("no_seat"))
        return seat

    def require_host(self, player: Player) -> None:
        if player.id != self.chairs.host:
            raise Forbidden(*reason("not_host"))

    def invites(self, player: Player) -> bool:
        """To a rematch, at which they have yet to sit down."""
        awaited = player.id in self.plan.invited and player.id not in self.chairs.have_sat
        return awaited and self.status == "waiting" and bool(self.chairs.free())

    def require_open(self) -> None:
        if self.closing:
            raise Conflict(*reason(REFUSALS[self.closing]))

    def require_status(self, *allowed: Status) -> None:
        if self.status not in allowed:
            self.require_open()
            keys = {"waiting": "not_started", "playing": "started", "over": "over"}
            raise Conflict(*reason(keys[self.status]))

    def allows_hints(self, seat: int) -> bool:
        if self.play is None:
            return False
        if self.plan.hints is not None:
            return self.plan.hints
        team, mine = self.play.state.team, self.chairs[seat]
        return mine.learner or all(
            not chair.player or team(other) == team(seat) or chair.player == mine.player
            for other, chair in enumerate(self.chairs)
        )
