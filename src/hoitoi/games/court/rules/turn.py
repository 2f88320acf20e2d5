"""The course of a game of To Court the King."""

from collections.abc import Mapping
from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has
from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.games.court.rules import events, notation, refusals
from hoitoi.games.court.rules.actions import BUY, KEEP, PASS, ROLL, kind_of, named, subject_of
from hoitoi.games.court.rules.characters import (
    CHARLATAN,
    FOOL,
    KING,
    NAMES,
    QUEEN,
    UNLIMITED,
    copies_for,
)
from hoitoi.games.court.rules.dice import Dice, faces_of, pack, rank, size
from hoitoi.games.court.rules.moves import is_legal, legal_moves
from hoitoi.games.court.rules.position import BUYING, NOBODY, ROLLING, STARTING, Position
from hoitoi.games.court.rules.powers import ROLLERS, put_down
from hoitoi.games.court.rules.view import View, contest, holdings, observe, restore


@final
@mypyc_attr(serializable=True)
class CourtState(Position):
    # Rounds

    def start(self) -> None:
        self.read_options()
        self.set_stock(copies_for(self.players))
        self.owned = [0] * self.players
        self.charlatans = [0] * self.players
        self.king = NOBODY
        self.mark = (0, 0)
        self.showdown = False
        self.challengers = []
        self.round = 0
        self._begin_round(0)

    def _begin_round(self, starter: int) -> None:
        self.round += 1
        self.starter = starter
        self._begin_turn(starter)
        if self.events is not None:
            last = self.last_of_round()
            self.tell("round", events.Round(round=self.round, seat=starter, last_of_round=last))

    def _begin_turn(self, seat: int) -> None:
        self.mover = seat
        self.phase = STARTING
        self.active = 0
        self.kept = 0
        self.just_kept = 0
        self.used = 0
        self.may_roll = True

    def _end_turn(self) -> None:
        if self.mover != self.last_of_round():
            self._begin_turn((self.mover + 1) % self.players)
        elif self.king == NOBODY:
            self._begin_round(self.mover)  # who ends a round starts the next
        else:
            self._begin_showdown()

    # A turn

    def perform(self, seat: int, action: int) -> None:
        kind = kind_of(action)
        if kind == KEEP:
            self._keep(named(action))
        elif kind == ROLL:
            self._roll()
        elif kind == BUY:
            self._buy(subject_of(action))
        elif kind == PASS:
            self.tell("pass", events.BySeat(seat=seat))
            self._end_turn()
        else:
            self._use(kind, action)

    def _roll(self) -> None:
        starts_turn = self.phase == STARTING
        count = self.first_roll(self.mover) if starts_turn else size(self.active)
        self.active = pack(self.chance.roll(count))
        self.phase = ROLLING
        self.just_kept = 0
        self.may_roll = False
        if self.events is not None:
            dice = faces_of(self.active)
            self.tell("roll", events.Roll(seat=self.mover, dice=dice, starts_turn=starts_turn))

    def _use(self, character: i64, action: i64) -> None:
        old = named(action)
        rolls = has(ROLLERS, character)
        new = pack(self.chance.roll(size(old))) if rolls else put_down(action)
        self.active += new - old
        self.used |= bit(character)
        self.just_kept = 0
        if self.events is not None:
            name = NAMES[character]
            use = events.Use(seat=self.mover, character=name, old=faces_of(old), new=faces_of(new))
            self.tell("reroll" if rolls else "change" if old else "bring", use)

    def _keep(self, dice: Dice) -> None:
        self.active -= dice
        self.kept += dice
        self.just_kept += dice
        self.may_roll = self.active != 0
        if self.events is not None:
            told = events.Keep(seat=self.mover, dice=faces_of(dice), may_roll=self.may_roll)
            self.tell("keep", told)
        if not self.active:
            self._settle_result()

    def _settle_result(self) -> None:
        if self.showdown:
            self._challenge()
        elif self.affordable():
            self.phase = BUYING
        else:
            if self.events is not None:
                self.tell("nothing", events.Faces(seat=self.mover, dice=faces_of(self.kept)))
            self._end_turn()

    def _buy(self, character: i64) -> None:
        seat = self.mover
        self._take(character)
        if character == CHARLATAN:  # the Fool is turned over
            self.owned = _with(self.owned, seat, self.owned[seat] & ~bit(FOOL))
            self.charlatans = _with(self.charlatans, seat, self.charlatans[seat] + 1)
        if self.events is not None:
            name, dice = NAMES[character], faces_of(self.kept)
            told = events.Buy(seat=seat, character=name, dice=dice, holdings=holdings(self))
            self.tell("buy", told)
        if character == KING:
            self._crown(seat)
        self._end_turn()

    def _crown(self, seat: int) -> None:
        self._take(QUEEN)
        self.king, self.mark = seat, rank(self.kept)
        if self.events is not None:
            count, face = self.mark
            told = events.Crown(seat=seat, count=count, face=face, holdings=holdings(self))
            self.tell("crown", told)

    def _take(self, character: i64) -> None:
        self.owned = _with(self.owned, self.mover, self.owned[self.mover] | bit(character))
        if self.stock[character] != UNLIMITED:
            self.stock = _with(self.stock, character, self.stock[character] - 1)
            if not self.stock[character]:
                self.on_offer &= ~bit(character)

    # The showdown

    def _begin_showdown(self) -> None:
        self.showdown = True
        if self.elimination:
            self.challengers = self._rivals_from(self.king)
        else:  # one more round, in which the Queen's holder goes last
            self.starter = self.mover
            self.challengers = [*self._rivals_from(self.starter), self.king]
        self.tell("showdown", events.Showdown(seats=self.challengers))
        self._call_challenger()

    def _rivals_from(self, first: int) -> list[int]:
        seats = [(first + step) % self.players for step in range(self.players)]
        return [seat for seat in seats if seat != self.king]

    def _call_challenger(self) -> None:
        """A seat with too few dice is out without rolling. The King's holder wins on their turn."""
        while self.challengers and (seat := self.challengers[0]) != self.king:
            if self.to_succeed(seat).missing(0) <= self.most_dice(seat):
                self._begin_turn(seat)
                return
            self.challengers = self.challengers[1:]
            if self.events is not None:
                dice = self.most_dice(seat)
                self.tell("hopeless", events.Hopeless(seat=seat, dice=dice, contest=contest(self)))
        self.challengers = []
        self._begin_turn(self.king)
        self.is_over = True
        self.tell("win", events.BySeat(seat=self.king))

    def _challenge(self) -> None:
        seat = self.mover
        self.challengers = self.challengers[1:]
        if self.to_succeed(seat).missing(self.kept):
            outcome = "fail"
        else:
            outcome = "tie" if rank(self.kept) == self.mark else "beat"
            self._take_the_king(seat)
        if self.events is not None:
            count, face = rank(self.kept)
            held, left = holdings(self), contest(self)
            told = events.Challenge(seat=seat, count=count, face=face, holdings=held, contest=left)
            self.tell(outcome, told)
        self._call_challenger()

    def _take_the_king(self, seat: int) -> None:
        holder = self.king
        self.king, self.mark = seat, rank(self.kept)
        self.owned = _with(self.owned, holder, self.owned[holder] & ~bit(KING))
        self.owned = _with(self.owned, seat, self.owned[seat] | bit(KING))
        if self.elimination:  # only failing on one's own turn puts a player out
            self.challengers = [*self.challengers, holder]

    def scores(self) -> list[int]:
        return [1 if seat == self.king else 0 for seat in range(self.players)]

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover]

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self) if seat == self.mover else []

    def is_among_moves(self, seat: int, action: int) -> bool:
        return seat == self.mover and is_legal(self, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def random_move(self, seat: int, chance: Chance) -> int:
        moves = self.moves(seat)
        if self.phase == BUYING and has(self.affordable(), KING):
            moves.remove(PASS)  # seven alike come so seldom by luck that games would drag on
        return moves[chance.pick(len(moves))]

    def can_take_back(self, seat: int, action: int) -> bool:
        return action != ROLL and not has(ROLLERS, kind_of(action))

    # For people and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(words, self.active)

    def observe(self, seat: int | None) -> View:
        return observe(self)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view)

    def copy(self, chance: Chance) -> State:
        twin = CourtState(self.setup, chance)
        twin.copy_from(self)
        return twin


def _with(values: list[int], index: int, value: int) -> list[int]:
    changed = values.copy()
    changed[index] = value
    return changed
