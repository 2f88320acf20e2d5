"""Bots play a game to its end. It is here, not in the lab, so that it is compiled."""

from hoitoi.core.bot import Bot
from hoitoi.core.state import State


class Match:
    """One bot a seat. It keeps the moves and who was asked, so that a failure can be traced."""

    def __init__(self, state: State, bots: list[Bot]) -> None:
        self.state = state
        self.bots = bots
        self.interrupts = any(_may_interrupt(bot) for bot in bots)
        self.seat = 0  # that of the bot which was asked last
        self.thinking = False  # whether it has yet to answer
        self.action = 0  # its answer
        self.movers: list[int] = []
        self.actions: list[int] = []

    def play(self, most_moves: int) -> int:
        """Play to the end, or to the cap. Returns the number of moves."""
        while not self.state.is_over and len(self.actions) < most_moves:
            self.ask()
            self.make()
        return len(self.actions)

    def ask(self) -> None:
        """Find the next move, and leave it in `seat` and `action`."""
        awaited = self.state.first_awaited()
        self.thinking = True
        if not (self.interrupts and self._interrupted(awaited)):
            self.seat = awaited
            self.action = self.bots[awaited].decide(self.state, awaited)
        self.thinking = False

    def make(self) -> None:
        self.state.apply(self.seat, self.action)
        self._note()

    def make_checked(self) -> None:
        """For a move that is known to be legal."""
        self.state.perform(self.seat, self.action)
        self._note()

    def _note(self) -> None:
        self.movers.append(self.seat)
        self.actions.append(self.action)

    def _interrupted(self, awaited: int) -> bool:
        for step in range(1, self.state.players):
            self.seat = (awaited + step) % self.state.players
            action = self.bots[self.seat].interrupt(self.state, self.seat)
            if action is not None:
                self.action = action
                return True
        return False


def play_out(state: State, bots: list[Bot], most_moves: int) -> int:
    """Let one bot a seat play to the end, or to the cap. Returns the number of moves."""
    return Match(state, bots).play(most_moves)


def _may_interrupt(bot: Bot) -> bool:
    """Asking a bot that never does would cost as much as a fast engine's move."""
    hooks = ("interrupt", "decide_interrupt")
    return any(getattr(type(bot), hook) is not getattr(Bot, hook) for hook in hooks)
