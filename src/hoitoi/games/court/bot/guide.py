"""The search plays out the turn and rates the purchase; in the showdown it plays to the end."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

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
from hoitoi.games.court.bot.purchases import NOTHING, Prizes
from hoitoi.games.court.bot.quick_turn import Turn, turn_at
from hoitoi.games.court.bot.reasons import reason_to_buy, reason_to_play
from hoitoi.games.court.bot.solver import LONGEST_REACH, Endings
from hoitoi.games.court.bot.tactics import ideas, next_move
from hoitoi.games.court.bot.value import chance_of, fitted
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
from hoitoi.games.court.rules.characters import has, members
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
        self.table = state
        self.prizes: Prizes | None = None  # these two are for before the showdown
        self.endings: Endings | None = None
        if not state.showdown:
            self.prizes = Prizes(state, fitted())
            reach = LONGEST_REACH - (0 if playouts >= 1000 else 1 if playouts >= 100 else 2)
            self.endings = Endings(self.prizes, reach)
        self.aims: list[int] = []
        self.favourites: list[int] = []

    def choices(self) -> list[int]:
        table = self.table
        if table.phase == STARTING:
            return [ROLL]
        if table.phase == BUYING:
            return self._purchases()
        turn = self._turn()
        if self.endings is not None and self.endings.reaches(turn):
            by_worth = dict(reversed(self.endings.rated(turn)))  # one move for each worth
            moves = [by_worth[worth] for worth in sorted(by_worth, reverse=True)]
            return moves[: MOST_AIMS if self.coaching else 1]
        if table.showdown and not can_succeed(turn, table.to_succeed(self.seat)):
            return [naming(KEEP, table.active)]
        self.aims = self._aims(turn)
        found = self.favourites = [_choice(turn, next_move(turn, aim), aim) for aim in self.aims]
        first = self.move_of(found[0])
        agreed = self.move_of(found[1]) == first
        if agreed and has(BRINGERS, kind_of(first)) and not self.coaching:
            return found[:1]  # the die is wanted either way
        found = [*found, ROLL] if table.may_roll else found.copy()
        for aim in self.aims[:3]:
            found += [_choice(turn, move, aim) for move in ideas(turn, aim)]
        keeps = list_uses(KEEP, table.active, table.kept)
        if len(keeps) <= FEW_KEEPS:
            found += [_choice(turn, keep, ROLL_ON) for keep in keeps]
        found = list(dict.fromkeys(found))[:MOST_CHOICES]
        return found if any(self.move_of(choice) != first for choice in found) else found[:1]

    def _purchases(self) -> list[int]:
        prizes, kept = self.prizes, self.table.kept
        assert prizes is not None
        rated = [(-prizes.of_buying(each, kept), each) for each in members(self.table.affordable())]
        moves = [int(buying(character)) for _, character in sorted(rated)]
        return [*moves, PASS] if self.coaching else moves[:1]

    def _aims(self, turn: Turn) -> list[int]:
        """The most promising first."""
        prizes, faces = self.prizes, [LIKE_DICE + face for face in range(6, 0, -1)]
        if prizes is None:
            mark = self.table.to_succeed(self.seat)
            rated = [(-face_promise(turn, aim - LIKE_DICE, mark), -aim) for aim in faces]
            return [-aim for _, aim in sorted(rated)[:MOST_FACES]]
        floor, shapes = on_failing(turn, prizes), members(prizes.for_sale & SHAPES)
        rated = [(-promise_of(turn, aim, prizes, floor), -aim) for aim in faces]
        rated = sorted(rated)[:MOST_FACES]
        for shape in shapes:
            if (promise := promise_of(turn, shape, prizes, floor)) > floor:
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
        return self.table.clone()  # nothing is hidden, and the dice follow from a trial's seed

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        endings, move = self.endings, self.move_of(choice)
        if world.phase == BUYING and endings is not None:
            bought = subject_of(move) if kind_of(move) == BUY else NOTHING
            return endings.prizes.of_buying(bought, world.kept)
        if world.phase == ROLLING and endings is not None and endings.reaches(self._turn()):
            return endings.worth_after(self._turn(), move)
        chance = seeded(seed)
        turn = self._turn_after(choice, chance)
        if endings is not None:
            play_into_reach(turn, _aim_of(choice), endings, chance)
            return endings.worth(turn)
        mark = world.to_succeed(self.seat)
        end_turn_with(world, play_to_challenge(turn, _aim_of(choice), mark, chance))
        return play_showdown(world, self.seat, seeded(seed + 1))  # the others' luck is shared

    def _turn_after(self, choice: int, chance: Chance) -> Turn:
        turn = turn_at(self.table, chance)
        if self.table.phase == ROLLING:
            turn.make(self.move_of(choice), chance)
        if choice >> AIM_AT == ROLL_ON:
            turn.make(ROLL, chance)
        return turn

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        chance = seeded(seed)
        if world.showdown:
            return play_showdown(world, self.seat, chance)
        prizes = self.prizes
        if prizes is None or not _is_same_turn(world, self.table):
            prizes = Prizes(world, fitted())
        result = play_to_buy(turn_at(world, chance), UNDECIDED, prizes, chance)
        bought = prizes.best(result)
        world.kept = result
        world.perform(world.mover, PASS if bought == NOTHING else buying(bought))
        return chance_of(world, self.seat, fitted())

    def reason(self, choice: int) -> Message:
        table, move = self.table, self.move_of(choice)
        if table.phase == BUYING:
            return reason_to_buy(table, move)
        turns = max(FEWEST_SAMPLED, min(self.playouts, MOST_SAMPLED))
        results = [self._result(choice, seeded(seed)) for seed in range(turns)]
        return reason_to_play(table, self.prizes, results)

    def _result(self, choice: int, chance: Chance) -> Dice:
        """The dice with which the turn may end."""
        turn, aim, endings = self._turn_after(choice, chance), _aim_of(choice), self.endings
        if endings is None:
            return play_to_challenge(turn, aim, self.table.to_succeed(self.seat), chance)
        play_into_reach(turn, aim, endings, chance)
        while turn.active:
            turn.make(endings.rated(turn)[0][1], chance)
        return turn.kept

    def _turn(self) -> Turn:
        return turn_at(self.table, self.table.chance)


def _choice(turn: Turn, move: i64, aim: i64) -> int:
    """Where the aim cannot matter it is left out, so that one plan is one choice."""
    kind = kind_of(move)
    ends = kind == KEEP and named(move) == turn.active
    return move if ends or kind == ROLL or has(ROLLERS, kind) else move | aim << AIM_AT


def _aim_of(choice: i64) -> i64:
    aim = choice >> AIM_AT
    return UNDECIDED if aim in (NO_AIM, ROLL_ON) else aim


def _is_same_turn(one: Position, other: Position) -> bool:
    return (one.round, one.mover) == (other.round, other.mover) and one.owned == other.owned
