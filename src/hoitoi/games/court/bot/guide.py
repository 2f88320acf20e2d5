"""The search plays out the turn and rates the purchase; in the showdown it plays to the end."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import has, members
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.guide import Guide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.court.bot.aims import LIKE_DICE, SHAPES
from hoitoi.games.court.bot.policy import (
    UNDECIDED,
    can_succeed,
    end_turn_with,
    face_promise,
    on_failing,
    play_into_reach,
    play_showdown,
    play_to_buy,
    play_to_challenge,
    promise_of,
)
from hoitoi.games.court.bot.purchases import NOTHING, Purchases
from hoitoi.games.court.bot.quick_turn import QuickTurn, turn_at
from hoitoi.games.court.bot.reasons import reason_to_buy, reason_to_play
from hoitoi.games.court.bot.solver import LONGEST_REACH, Solver
from hoitoi.games.court.bot.tactics import ideas, next_move
from hoitoi.games.court.bot.value import chance_of
from hoitoi.games.court.bot.weights import load_weights
from hoitoi.games.court.rules.actions import (
    BUY,
    KEEP,
    PASS,
    ROLL,
    buying,
    kind_of,
    named,
    naming,
    subject_of,
)
from hoitoi.games.court.rules.dice import Dice
from hoitoi.games.court.rules.position import BUYING, ROLLING, STARTING, Position
from hoitoi.games.court.rules.powers import BRINGERS, ROLLERS, list_uses

# A choice is a move, and above it the aim that holds until the next roll.
AIM_AT: Final = 50
NO_AIM: Final = 0  # whatever then looks best
ROLL_ON: Final = 31  # the move is a keep, and a roll follows at once

MOST_AIMS: Final = 5
MOST_FACES: Final = 3  # in the showdown
MOST_CHOICES: Final = 24
FEW_KEEPS: Final = 12  # so few are all tried
TRUST: Final = 2.0  # the head start of a rule of thumb
FEWEST_SAMPLED: Final = 20
MOST_SAMPLED: Final = 200  # turns, to find the aim of a person's move, or the words for a choice


@mypyc_attr(serializable=True)
class CourtGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.purchases: Purchases | None = None  # these two are for before the showdown
        self.solver: Solver | None = None
        if not state.showdown:
            self.purchases = Purchases(state, load_weights())
            reach = LONGEST_REACH - (0 if playouts >= 1000 else 1 if playouts >= 100 else 2)
            self.solver = Solver(self.purchases, reach)
        self.aims: list[int] = []
        self.favourites: list[int] = []

    def choices(self) -> list[int]:
        position = self.position
        if position.phase == STARTING:
            return [ROLL]
        if position.phase == BUYING:
            return self._purchases()
        turn = self._turn()
        if self.solver is not None and self.solver.reaches(turn):
            by_worth = dict(reversed(self.solver.rated(turn)))  # one move for each worth
            moves = [by_worth[worth] for worth in sorted(by_worth, reverse=True)]
            return moves[: MOST_AIMS if self.coaching else 1]
        if position.showdown and not can_succeed(turn, position.to_succeed(self.seat)):
            return [naming(KEEP, position.active)]
        self.aims = self._aims(turn)
        found = self.favourites = [_choice(turn, next_move(turn, aim), aim) for aim in self.aims]
        first = self.move_of(found[0])
        agreed = self.move_of(found[1]) == first
        if agreed and has(BRINGERS, kind_of(first)) and not self.coaching:
            return found[:1]  # the die is wanted either way
        found = [*found, ROLL] if position.may_roll else found.copy()
        for aim in self.aims[:3]:
            found += [_choice(turn, move, aim) for move in ideas(turn, aim)]
        keeps = list_uses(KEEP, position.active, position.kept)
        if len(keeps) <= FEW_KEEPS:
            found += [_choice(turn, keep, ROLL_ON) for keep in keeps]
        found = list(dict.fromkeys(found))[:MOST_CHOICES]
        return found if any(self.move_of(choice) != first for choice in found) else found[:1]

    def _purchases(self) -> list[int]:
        purchases, kept = self.purchases, self.position.kept
        assert purchases is not None
        rated = [
            (-purchases.of_buying(each, kept), each) for each in members(self.position.affordable())
        ]
        moves = [int(buying(character)) for _, character in sorted(rated)]
        return [*moves, PASS] if self.coaching else moves[:1]

    def _aims(self, turn: QuickTurn) -> list[int]:
        """The most promising first."""
        purchases, faces = self.purchases, [LIKE_DICE + face for face in range(6, 0, -1)]
        if purchases is None:
            mark = self.position.to_succeed(self.seat)
            rated = [(-face_promise(turn, aim - LIKE_DICE, mark), -aim) for aim in faces]
            return [-aim for _, aim in sorted(rated)[:MOST_FACES]]
        floor, shapes = on_failing(turn, purchases), members(purchases.for_sale & SHAPES)
        rated = [(-promise_of(turn, aim, purchases, floor), -aim) for aim in faces]
        rated = sorted(rated)[:MOST_FACES]
        for shape in shapes:
            if (promise := promise_of(turn, shape, purchases, floor)) > floor:
                rated.append((-promise, -shape))
        return [-aim for _, aim in sorted(rated)[:MOST_AIMS]]

    def move_of(self, choice: int) -> int:
        return choice & ((1 << AIM_AT) - 1)

    def choice_for(self, move: int) -> int:
        if not self.aims:
            return move
        turn = self._turn()
        aims = [NO_AIM, *self.aims, *([ROLL_ON] if kind_of(move) == KEEP else [])]
        best, most = move, -1.0
        for choice in dict.fromkeys([_choice(turn, move, aim) for aim in aims]):
            total = 0.0
            for seed in range(min(self.playouts, MOST_SAMPLED)):
                total += self.trial(self.world(seed), choice, seed)
            if total > most:
                best, most = choice, total
        return best

    def head_start(self, choice: int) -> float:
        return TRUST if self.favourites and choice == self.favourites[0] else 0.0

    def world(self, seed: int) -> State:
        return self.position.clone()  # nothing is hidden, and the dice follow from a trial's seed

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        solver, move = self.solver, self.move_of(choice)
        if world.phase == BUYING and solver is not None:
            bought = subject_of(move) if kind_of(move) == BUY else NOTHING
            return solver.purchases.of_buying(bought, world.kept)
        if world.phase == ROLLING and solver is not None and solver.reaches(self._turn()):
            return solver.worth_after(self._turn(), move)
        chance = seeded(seed)
        turn = self._turn_after(choice, chance)
        if solver is not None:
            play_into_reach(turn, _aim_of(choice), solver, chance)
            return solver.worth(turn)
        mark = world.to_succeed(self.seat)
        end_turn_with(world, play_to_challenge(turn, _aim_of(choice), mark, chance))
        return play_showdown(world, self.seat, seeded(seed + 1))  # the others' luck is shared

    def _turn_after(self, choice: int, chance: Chance) -> QuickTurn:
        turn = turn_at(self.position, chance)
        if self.position.phase == ROLLING:
            turn.make(self.move_of(choice), chance)
        if choice >> AIM_AT == ROLL_ON:
            turn.make(ROLL, chance)
        return turn

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        chance = seeded(seed)
        if world.showdown:
            return play_showdown(world, self.seat, chance)
        purchases = self.purchases
        if purchases is None or not _is_same_turn(world, self.position):
            purchases = Purchases(world, load_weights())
        result = play_to_buy(turn_at(world, chance), UNDECIDED, purchases, chance)
        bought = purchases.best(result)
        world.kept = result
        world.perform(world.mover, PASS if bought == NOTHING else buying(bought))
        return chance_of(world, self.seat, load_weights())

    def reason(self, choice: int) -> Message:
        position, move = self.position, self.move_of(choice)
        if position.phase == BUYING:
            return reason_to_buy(position, move)
        turns = max(FEWEST_SAMPLED, min(self.playouts, MOST_SAMPLED))
        results = [self._result(choice, seeded(seed)) for seed in range(turns)]
        return reason_to_play(position, self.purchases, results)

    def _result(self, choice: int, chance: Chance) -> Dice:
        """The dice with which the turn may end."""
        turn, aim, solver = self._turn_after(choice, chance), _aim_of(choice), self.solver
        if solver is None:
            return play_to_challenge(turn, aim, self.position.to_succeed(self.seat), chance)
        play_into_reach(turn, aim, solver, chance)
        while turn.active:
            turn.make(solver.rated(turn)[0][1], chance)
        return turn.kept

    def _turn(self) -> QuickTurn:
        return turn_at(self.position, self.position.chance)


def _choice(turn: QuickTurn, move: i64, aim: i64) -> int:
    """Where the aim cannot matter it is left out, so that one plan is one choice."""
    kind = kind_of(move)
    ends = kind == KEEP and named(move) == turn.active
    return move if ends or kind == ROLL or has(ROLLERS, kind) else move | aim << AIM_AT


def _aim_of(choice: i64) -> i64:
    aim = choice >> AIM_AT
    return UNDECIDED if aim in (NO_AIM, ROLL_ON) else aim


def _is_same_turn(one: Position, other: Position) -> bool:
    return (one.round, one.mover) == (other.round, other.mover) and one.owned == other.owned
