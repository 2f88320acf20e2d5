"""The search and the coach, on bets whose true worth is known."""

import math
import time

import pytest

from hoitoi.bots import coach
from hoitoi.bots.names import bot_for
from hoitoi.core.chance import seeded
from hoitoi.core.guide import Guide
from hoitoi.core.logistic import exp
from hoitoi.plugin import Game, State

pytestmark = pytest.mark.many_games

ODDS = [50, 50, 30, 60, 45, 10, 50, 40]  # each bet's chance in a hundred


class Bet(State):
    def start(self):
        self.won = False

    def awaited(self):
        return [0]

    def moves(self, seat):
        return list(range(len(self.setup.game.reference["odds"]))) if seat == 0 else []

    def perform(self, seat, action):
        rolls = self.chance.roll(len(self.moves(0)), 100)  # a roll a bet, so no luck is shared
        self.won, self.is_over = rolls[action] <= self.setup.game.reference["odds"][action], True

    def observe(self, seat):
        return {}

    def restore(self, view, seat):
        self.start()

    def copy(self, chance):
        return Bet(self.setup, chance)

    def scores(self):
        return [int(self.won), int(not self.won)]


def betting(odds=ODDS, guide=None):
    game = Game("bet", Bet, min_players=2, max_players=2, reference={"odds": odds}, guide=guide)
    return game.set_up().start(seeded(0))


def picks(state, budget, seeds=20):
    game = state.setup.game
    return [bot_for(game, f"search:{budget}", seed).choose(state, 0) for seed in range(seeds)]


class Counting(Guide):
    trials = 0

    def trial(self, world, choice, seed):
        Counting.trials += 1
        return super().trial(world, choice, seed)


class Trusting(Guide):
    def choices(self):
        return [0, 1]

    def head_start(self, choice):
        return 12.0 if choice == 0 else 0.0


def test_more_playouts_find_the_best_bet_more_often():
    assert picks(betting(), 30).count(3) < 12 < 17 < picks(betting(), 2000).count(3)


@pytest.mark.parametrize("budget", [1, 2, 3, 7, 16, 100, 999])
def test_the_budget_is_never_overrun(budget):
    Counting.trials = 0
    picks(betting(guide=Counting), budget, seeds=1)
    assert Counting.trials <= budget
    assert Counting.trials >= budget // 2 or budget < 4


def test_a_clear_winner_ends_the_search_early():
    Counting.trials = 0
    assert picks(betting([5, 95, 5], Counting), 100_000, seeds=1) == [1]
    assert Counting.trials < 200


def test_a_head_start_outvotes_few_playouts_but_not_many():
    state = betting([45, 60], Trusting)
    assert picks(state, 4) == picks(state, 8) == [0] * 20
    assert picks(state, 1000) == [1] * 20


def test_a_deadline_that_has_passed_still_gives_a_move():
    state, Counting.trials = betting(guide=Counting), 0
    bot = bot_for(state.setup.game, "search:9999999", 1)
    bot.deadline = time.monotonic() - 1
    assert bot.choose(state, 0) in state.legal(0)
    assert Counting.trials == 0


def test_advice_is_the_best_few_with_their_chances():
    advice = coach.advise(betting([20, 80, 5, 50, 10]), 0, seed=1, playouts=3000)
    assert [each.move for each in advice] == [1, 3, 0]
    assert [each.chance for each in advice] == pytest.approx([0.8, 0.5, 0.2], abs=0.06)


def test_a_mistake_is_reported_at_its_true_cost():
    mistake = coach.judge(betting(), 0, played=2, seed=1, playouts=1000)
    assert ODDS[mistake.better.move] >= 50
    true_cost = (ODDS[mistake.better.move] - ODDS[2]) / 100
    assert abs(mistake.cost - true_cost) < 3 * mistake.error < 0.06


def test_noise_among_equal_moves_is_not_called_a_mistake():
    state = betting([50] * 8)
    assert not any(coach.judge(state, 0, 0, seed, playouts=40) for seed in range(150))


def test_each_side_has_its_chance():
    assert coach.chances(betting([70]), seed=1, playouts=2000) == pytest.approx(
        [0.7, 0.3], abs=0.04
    )


@pytest.mark.parametrize("power", [-30, -2.5, 0, 0.01, 1, 12])
def test_exp(power):
    assert exp(power) == pytest.approx(math.exp(power), rel=0.005)
