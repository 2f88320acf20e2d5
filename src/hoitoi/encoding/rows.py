"""Many games stepped at once, each a row of the same arrays."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove, bad_options
from hoitoi.core.game import Setup
from hoitoi.core.picklable import Picklable
from hoitoi.core.state import State
from hoitoi.encoding.decision import Decision, Scheme
from hoitoi.encoding.observation import NONE, WIDTH, Observation

MOST_DEALS: Final = 100  # in a row that end before anyone has a choice


@final
@mypyc_attr(serializable=True)
class Rows(Picklable):
    def __init__(self, setup: Setup, scheme: Scheme, size: int, chances: list[Chance]) -> None:
        self.setup = setup
        self.scheme = scheme
        self.size = size  # of an observation
        self.decisions = [self._deal(chance) for chance in chances]
        self.masks = bytearray()

    def _deal(self, chance: Chance) -> Decision:
        for _ in range(MOST_DEALS):
            decision = Decision(self.scheme, self.setup.start(chance))
            decision.start()
            if decision.seat != NONE:
                return decision
        raise bad_options("no_choice")

    def step(self, actions: list[int]) -> dict[int, State]:
        """Returns the games that ended, by row. Their rows are dealt afresh."""
        self._check(actions)
        ended: dict[int, State] = {}
        for row, decision in enumerate(self.decisions):
            decision.step(actions[row])
            if decision.seat == NONE:
                ended[row] = decision.state
                self.decisions[row] = self._deal(decision.state.chance)
        return ended

    def _check(self, actions: list[int]) -> None:
        count = self.scheme.actions
        for row, action in enumerate(actions):
            if not (0 <= action < count and self.masks[row * count + action]):
                refusal = self.decisions[row].refusal(action)
                raise IllegalMove(f"Row {row}: {refusal}", refusal.reason)

    def observe(self) -> tuple[bytearray, bytearray, bytearray]:
        """Observations, masks and seats. They are the caller's, so none is ever written again."""
        rows, actions = len(self.decisions), self.scheme.actions
        numbers, seats = bytearray(rows * self.size * WIDTH), bytearray(rows)
        self.masks = bytearray(rows * actions)
        out = Observation(numbers, self.setup.players, 0)
        for row, decision in enumerate(self.decisions):
            out.turn_to(decision.seat)
            decision.observe(out)
            decision.write_mask(self.masks, row * actions)
            seats[row] = decision.seat
        return numbers, self.masks.copy(), seats
