"""The search on a game's network: it proposes, plays every seat on, and rates where that leads."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.bots.decisions import Decisions, features_for, network_of, ratings_of
from hoitoi.bots.halving import NO_DEADLINE, Halving
from hoitoi.core.chance import seeded
from hoitoi.core.features import Features
from hoitoi.core.game import game_of
from hoitoi.core.guide import LONGEST_PLAYOUT, WAIT, Guide
from hoitoi.core.logistic import logistic
from hoitoi.core.state import State

MOST_CHOICES: Final = 5
WORLDS_AT_ONCE: Final = 24
# A move's doubt is how far the network rates it below its favourite, in log odds.
MOST_DOUBT: Final = 7.0
UNLISTED: Final = 4.0  # the doubt about a move that the network was not asked about
TRUST: Final = 2.0  # the head start for each unit of doubt
LARGE_BUDGET: Final = 1000


class Playout:
    def __init__(self, world: State, seed: int, horizon: int) -> None:
        self.world = world
        self.seed = seed
        self.horizon = horizon  # the turn from which the seat's next decision is rated
        self.turn = -1
        self.moves_made = 0
        self.seat = 0  # that waits for the network
        self.choices: list[int] = []
        self.result = 0.0


@mypyc_attr(allow_interpreted_subclasses=True)
class NetworkGuide(Guide):
    """As it stands, a playout lasts until the game or its round ends."""

    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        self.worlds_at_once = WORLDS_AT_ONCE
        self.most_choices = MOST_CHOICES
        self.features: Features = features_for(state)
        self.network = network_of(game_of(state))
        self.rounds_played = self.features.rounds_played(state)
        self.doubts: dict[int, float] = {}

    # What a game may replace

    def turn_of(self, world: State) -> int:
        return 0

    def turns_ahead(self) -> int:
        """A longer playout is noisier, but leans less on the network's estimate."""
        return 1

    def can_rate(self, seat: int) -> bool:
        """Whether the network's estimate at that seat's decision may end a playout."""
        return seat == self.seat

    def has_ended(self, world: State) -> bool:
        """Whether a playout stops here, with the features' outcome."""
        return world.is_over or self.features.rounds_played(world) > self.rounds_played

    def alternatives(self, listed: list[int]) -> list[int]:
        """What a person might well do, though the bot would not. A hint weighs these too."""
        return []

    # The search

    def choices(self) -> list[int]:
        if self.seat not in self.state.awaited():
            return super().choices()[: self.most_choices]
        moves = self.ranked(self.features.choices(self.state, self.seat))
        if self.coaching:
            moves += [move for move in self.alternatives(moves) if move not in moves]
        else:
            moves = [move for move in moves if self.doubts[move] <= MOST_DOUBT]
        return moves[: self.most_choices]

    def ranked(self, moves: list[int]) -> list[int]:
        """From the network's favourite."""
        ratings = ratings_of(self.network, self.features, self.state, self.seat, moves)
        for move, rating in zip(moves, ratings, strict=True):
            self.doubts.setdefault(move, max(ratings) - rating)
        return sorted(moves, key=lambda move: -ratings[moves.index(move)])

    def best_of(self, plans: list[int], worlds: int) -> int:
        """After about that many worlds for each."""
        halving = Halving(self, plans, seeded(0), NO_DEADLINE)
        halving.narrow(worlds * len(plans), 1)
        return halving.candidates[0].choice

    def move_of(self, choice: int) -> int:
        return self.features.move_of(choice)

    def head_start(self, choice: int) -> float:
        # A hint's chances include it, and over a few playouts it would swamp them.
        trust = TRUST * (min(1.0, self.playouts / LARGE_BUDGET) if self.coaching else 1.0)
        return -trust * self.doubts.get(choice, 0.0 if choice == WAIT else UNLISTED)

    def trial(self, world: State, choice: int, seed: int) -> float:
        return self.trial_batch([world], [choice], [seed])[0]

    def trial_batch(self, worlds: list[State], choices: list[int], seeds: list[int]) -> list[float]:
        playouts: list[Playout] = []
        for world, choice, seed in zip(worlds, choices, seeds, strict=True):
            playouts.append(Playout(world, seed, self.turn_of(world) + self.turns_ahead()))
            if choice != WAIT:
                self.features.make(world, self.seat, choice)
        return self._play_together(playouts)

    def play_on(self, world: State, seed: int) -> float:
        return self._play_together([Playout(world, seed, self.turn_of(world) + 1)])[0]

    def _play_together(self, playouts: list[Playout]) -> list[float]:
        waiting = [each for each in playouts if self._play_to_a_choice(each)]
        while waiting:
            decisions = Decisions()
            for each in waiting:
                decisions.add(self.features, each.world, each.seat, each.choices)
            ratings, values = decisions.rated_by(self.network)
            places, rated, waiting = decisions.best_places(ratings), waiting, []
            for at, each in enumerate(rated):
                if each.turn >= each.horizon and self.can_rate(each.seat):
                    each.result = logistic(values[at])
                else:
                    self.features.make(each.world, each.seat, each.choices[places[at]])
                    if self._play_to_a_choice(each):
                        waiting.append(each)
        return [each.result for each in playouts]

    def _play_to_a_choice(self, playout: Playout) -> bool:
        """Or else to its end, which leaves its result."""
        world, features = playout.world, self.features
        while playout.moves_made < LONGEST_PLAYOUT:
            if self.has_ended(world):
                playout.result = features.outcome(world, self.seat)
                return False
            if playout.turn != self.turn_of(world):
                # One seat's extra shuffle must not change the luck of all later turns.
                playout.turn = self.turn_of(world)
                world.chance = seeded(playout.seed + (playout.turn << 32))
            playout.moves_made += 1
            playout.seat = world.first_awaited()
            playout.choices = features.choices(world, playout.seat)
            if len(playout.choices) > 1:
                return True
            features.make(world, playout.seat, playout.choices[0])
        playout.result = 1.0 / world.players
        return False
