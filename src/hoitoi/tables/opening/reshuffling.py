"""Shuffles afresh what nobody has seen, so that a record cannot foretell a game that goes on.

No game is asked where its piles are. A chance outcome is changed, the moves after it are replayed,
and the change is kept only if every event and every seat's view come out the same. So the
result is always a true record of the same game, as each of its players knows it.
"""

from functools import cache
from random import Random

from hoitoi.core.errors import BadRecord, IllegalMove
from hoitoi.core.record import Move, Record, Step, advance_as_recorded, begin_as_recorded, replay
from hoitoi.core.state import State

LATEST_OUTCOMES = 24  # a pile that is older than these has been used up
MOST_REPLAYED_MOVES = 20_000  # after which the outcomes that are left stay as recorded
WIDEST_PICK = 64
SHORTEST_PACKET = 4  # of cards that are dealt together, and wait unseen apart from the others

Place = tuple[int, int]  # a step of the record, and one of its outcomes


def reshuffled(record: Record, random: Random) -> Record:
    trial = _Trial(record)
    for place in _latest_outcomes(trial.chance):
        if len(trial.outcome(place)) == 1:
            _pick_again(trial, place, random)
        else:
            for positions in _unseen_groups(trial, place):
                _shuffle_again(trial, place, positions, random)
    opening, *later = trial.chance
    moves = [move._replace(chance=chance) for move, chance in zip(record.moves, later, strict=True)]
    return Record(record.setup, opening, moves)


class _Trial:
    """A record whose outcomes are changed from the last to the first."""

    def __init__(self, record: Record) -> None:
        self.chance = [list(record.opening), *(list(move.chance) for move in record.moves)]
        self._record = record
        self._steps = list(replay(record))
        self._views = cache(lambda number: _views(self._steps[number].state))
        self._moves_left = MOST_REPLAYED_MOVES

    def outcome(self, place: Place) -> list[int]:
        return self.chance[place[0]][place[1]]

    def allows(self, place: Place, outcome: list[int], surely: bool = False) -> bool:
        """Whether nobody could tell it from the one that is there; a guess, unless `surely`."""
        first, index = place
        outcomes, recorded = self.chance[first], self.outcome(place)
        if outcome == recorded:
            return True
        outcomes[index] = outcome
        try:
            return self._moves_left > 0 and self._replays_alike(first, surely)
        except (BadRecord, IllegalMove):
            return False
        finally:
            outcomes[index] = recorded

    def adopt(self, place: Place, outcome: list[int]) -> bool:
        if allowed := self.allows(place, outcome, surely=True):
            self.chance[place[0]][place[1]] = outcome
        return allowed

    def _replays_alike(self, first: int, every_view: bool) -> bool:
        state = self._steps[max(0, first - 1)].state
        for number in range(first, len(self._steps)):
            self._moves_left -= 1
            state, _, _, events = self._step(number, state)
            if events != self._steps[number].events:
                return False
            if every_view and _views(state) != self._views(number):
                return False
        return _views(state) == self._views(len(self._steps) - 1)

    def _step(self, number: int, before: State) -> Step:
        if number == 0:
            return begin_as_recorded(self._record.setup, self.chance[0])
        seat, notation, _ = self._record.moves[number - 1]
        return advance_as_recorded(before, Move(seat, notation, self.chance[number]))


def _views(state: State) -> list[object]:
    return [state.view(seat) for seat in range(state.players)]


def _latest_outcomes(chance: list[list[list[int]]]) -> list[Place]:
    """The latest first."""
    places = [(step, index) for step, each in enumerate(chance) for index in range(len(each))]
    return places[: -LATEST_OUTCOMES - 1 : -1]


def _pick_again(trial: _Trial, place: Place, random: Random) -> None:
    numbers = range(max(WIDEST_PICK, trial.outcome(place)[0] + 1))
    for number in random.sample(numbers, len(numbers)):
        if trial.adopt(place, [number]):
            return


def _unseen_groups(trial: _Trial, place: Place) -> list[list[int]]:
    """Sets of positions in a shuffle, within each of which any order would do."""
    cards = trial.outcome(place)

    def can_rotate(positions: list[int]) -> bool:
        return trial.allows(place, _moved(cards, positions, positions[1:] + positions[:1]))

    groups: list[list[int]] = []
    start = 0
    while start < len(cards):
        end, stride = start + 1, 1
        while end < len(cards):  # gallop for as long as the run holds
            further = min(end + stride, len(cards))
            if can_rotate(list(range(start, further))):
                end, stride = further, stride * 2
            elif stride == 1:
                break
            else:
                stride = 1
        run, start = list(range(start, end)), end
        packets = [each for each in groups if min(len(each), len(run)) >= SHORTEST_PACKET]
        if joined := next((each for each in packets if can_rotate([each[0], run[0]])), None):
            joined += run
        elif len(run) > 1:
            groups.append(run)
    return groups


def _shuffle_again(trial: _Trial, place: Place, positions: list[int], random: Random) -> None:
    order = random.sample(positions, len(positions))
    if trial.adopt(place, _moved(trial.outcome(place), positions, order)):
        return
    # Among like cards, one that has been seen can pass for unseen. So go one swap at a time.
    for count, position in enumerate(positions, 1):
        pair = [position, random.choice(positions[:count])]
        trial.adopt(place, _moved(trial.outcome(place), pair, pair[::-1]))


def _moved(cards: list[int], to: list[int], origins: list[int]) -> list[int]:
    moved = list(cards)
    for position, origin in zip(to, origins, strict=True):
        moved[position] = cards[origin]
    return moved
