"""One game of self-play. It is here, not with the trainer, so that it is compiled."""

from typing import Final, final

from hoitoi.bots.decisions import Decisions, features_for
from hoitoi.core.bot import Bot
from hoitoi.core.state import State

MOST_MOVES: Final = 5000  # then nobody wins

# Who holds a seat
LEARNER: Final = 0
PAST_VERSION: Final = 1
HEURISTIC: Final = 2


@final
class Practice:
    """It lasts until the game or its round ends. Nobody interrupts."""

    def __init__(self, number: int, state: State) -> None:
        self.number = number
        self.state = state
        self.features = features_for(state)
        self.heuristic: Bot | None = state.setup.heuristic(0)
        self.holders = [LEARNER] * state.players
        self.moves_made = 0
        self.seat = 0  # that waits for a network
        self.choices: list[int] = []

    def has_ended(self) -> bool:
        return self.state.is_over or self.features.rounds_played(self.state) > 0

    def outcome(self, seat: int) -> float:
        return self.features.outcome(self.state, seat) if self.has_ended() else 0.0

    def play_to_a_choice(self) -> bool:
        """Or else to its end."""
        state = self.state
        while not self.has_ended() and self.moves_made < MOST_MOVES:
            self.moves_made += 1
            self.seat = state.first_awaited()
            if self.holders[self.seat] == HEURISTIC:
                state.perform(self.seat, self.heuristics_move())
                continue
            self.choices = self.features.choices(state, self.seat)
            if len(self.choices) > 1:
                return True
            self.features.make(state, self.seat, self.choices[0])
        return False

    def heuristics_move(self) -> int:
        assert self.heuristic is not None
        return self.heuristic.decide(self.state, self.seat)

    def heuristics_place(self) -> int:
        """Among the choices, or -1."""
        move, moves = self.heuristics_move(), [self.features.move_of(each) for each in self.choices]
        return moves.index(move) if move in moves else -1


def held_by(games: list[Practice], holder: int) -> list[Practice]:
    return [game for game in games if game.holders[game.seat] == holder]


def decisions_in(games: list[Practice]) -> Decisions:
    decisions = Decisions()
    for game in games:
        decisions.add(game.features, game.state, game.seat, game.choices)
    return decisions


def deciders_in(games: list[Practice], most_players: int) -> list[int]:
    """A number for each game's waiting seat, which no other seat of any game has."""
    return [game.number * most_players + game.seat for game in games]


def play_on(games: list[Practice], places: list[int]) -> list[Practice]:
    """Makes a choice in each. Returns those that then come to another."""
    waiting: list[Practice] = []
    for at, game in enumerate(games):
        game.features.make(game.state, game.seat, game.choices[places[at]])
        if game.play_to_a_choice():
            waiting.append(game)
    return waiting
