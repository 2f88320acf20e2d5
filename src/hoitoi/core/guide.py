"""What a game lends to the search and the coach, which docs/bot-writers/bots.md explains."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.chance import seeded
from hoitoi.core.picklable import Picklable
from hoitoi.core.state import State, restored
from hoitoi.core.texts import Message

WAIT: Final = -1  # the choice not to interrupt
LONGEST_PLAYOUT: Final = 5000  # moves
RANDOM_MOVE_ONE_IN: Final = 4  # as people are less predictable than a bot


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Guide(Picklable):
    """One is made for each decision. `state` is a sample, so there is nothing in it to peek at.

    As it stands it tries every move, and lets the game's heuristic, or else chance, play on.
    """

    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        self.state = state
        self.seat = seat
        self.playouts = playouts  # the decision's budget
        self.coaching = coaching  # a person wants to see alternatives, even to an obvious move
        self.worlds_at_once = 1  # for `world_batch` and `trial_batch`
        self._view: dict[str, Any] | None = None

    def choices(self) -> list[int]:
        """What is worth trying, the most promising first. With only one, nothing is searched.

        A choice is a move, or the game's own number for a plan that starts with one.
        A seat that is not awaited also has `WAIT`.
        """
        state, seat, bot = self.state, self.seat, self._heuristic(0)
        moves = state.moves(seat)
        state.chance.shuffle(moves)  # a small budget tries only the first few
        if seat not in state.awaited():
            moves.insert(0, WAIT)
        elif bot is not None:
            first = bot.decide(state, seat)
            moves.sort(key=lambda move: move != first)
        return moves

    def move_of(self, choice: int) -> int:
        return choice

    def choice_for(self, move: int) -> int:
        """The best choice that starts with any legal move. It is asked after `choices`."""
        return move

    def head_start(self, choice: int) -> float:
        """Added once to a choice's total, in units of one playout's noise.

        It stands for what the heuristic knows: a few playouts cannot outvote it, and many do.
        """
        return 0.0

    def world(self, seed: int) -> State:
        """One way in which things may stand. A game may favour those that explain others' play."""
        if self._view is None:
            self._view = self.state.view(self.seat)
        return restored(self.state.setup, self._view, seed)

    def world_batch(self, seeds: list[int]) -> list[State]:
        return [self.world(seed) for seed in seeds]

    def trial(self, world: State, choice: int, seed: int) -> float:
        """`play_on` after the choice. Each choice gets a clone of the same world, and one seed."""
        if choice != WAIT:
            world.perform(self.seat, self.move_of(choice))
        return self.play_on(world, seed)

    def trial_batch(self, worlds: list[State], choices: list[int], seeds: list[int]) -> list[float]:
        """A `trial` of each. If they are quicker together, also raise `worlds_at_once`."""
        return [self.trial(world, choices[at], seeds[at]) for at, world in enumerate(worlds)]

    def play_on(self, world: State, seed: int) -> float:
        """Play as far as is useful, from any position, and give the seat's chance of winning."""
        bot, chance = self._heuristic(seed), seeded(seed)
        for _ in range(LONGEST_PLAYOUT):
            if world.is_over:
                return share_of_win(world, self.seat)
            seat = world.first_awaited()
            if bot is None or chance.pick(RANDOM_MOVE_ONE_IN) == 0:
                world.perform(seat, world.random_move(seat, chance))
            else:
                world.perform(seat, bot.decide(world, seat))
        return 0.0

    def reason(self, choice: int) -> Message:
        """A few words for a person on what the choice achieves: the text `why.<key>`."""
        return Message("why.playouts", {})

    def _heuristic(self, seed: int) -> Bot | None:
        bot: Bot | None = self.state.setup.heuristic(seed)
        return bot


def share_of_win(ended: State, seat: int) -> float:
    """1 for a win, alone or with a team; a tie is shared among the sides."""
    winners = ended.winners()
    return 1.0 / len({ended.team(each) for each in winners}) if seat in winners else 0.0
