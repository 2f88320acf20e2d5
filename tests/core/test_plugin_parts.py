"""The parts that a plug-in may put together by hand."""

import pickle

from hoitoi.core.chance import seeded
from hoitoi.plugin import Bot, Game, Guide, State


class Pick(State):
    """Seat 0 picks one of some numbers, and wins with the last."""

    def __init__(self, setup, chance, numbers):
        super().__init__(setup, chance)
        self.numbers = numbers

    def start(self):
        self.picked = None

    def awaited(self):
        return [0]

    def moves(self, seat):
        return list(range(self.numbers)) if seat == 0 else []

    def perform(self, seat, action):
        self.picked, self.is_over = action, True

    def observe(self, seat):
        return {"picked": self.picked}

    def restore(self, view, seat):
        self.picked = view["picked"]

    def scores(self):
        won = self.picked == self.numbers - 1
        return [int(won), int(not won)]


class Last(Bot):
    def decide(self, state, seat):
        return state.moves(seat)[-1]


def pick_of_fifty(setup, chance):
    return Pick(setup, chance, 50)


def started():
    game = Game("pick", pick_of_fifty, min_players=2, max_players=2, bots={"heuristic": Last})
    return game.set_up().start(seeded(0))


def test_a_state_may_come_from_a_function():
    state = started()
    world = Guide(state, 0, 10, False).world(1)
    for twin in (state.clone(), state.sample(0, 1), world, pickle.loads(pickle.dumps(state))):
        assert twin.legal(0) == list(range(50))


def test_a_guide_made_by_hand_uses_the_games_heuristic():
    state = started()
    guide = Guide(state, 0, 10, False)
    assert guide.choices()[0] == 49
    wins = sum(guide.play_on(state.clone(), seed) for seed in range(100))
    assert wins > 50  # chance alone would win two
