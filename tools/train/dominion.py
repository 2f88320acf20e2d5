"""Trains the network with which `search` plays Dominion, by self-play from nothing.

    python tools/train/dominion.py [--seed S] [--out FILE] [--revise FILE]

The method is proximal policy optimisation. The network's moves are drawn by its own odds, and
those after which its estimate of winning rose become likelier. Compile the package first.
"""

import argparse
import os
import random
import time
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads

import numpy as np
from numpy.typing import NDArray

import hoitoi
from hoitoi.core.bot import Bot
from hoitoi.core.chance import seeded
from hoitoi.core.guide import share_of_win
from hoitoi.games.dominion import GAME
from hoitoi.games.dominion.bot import base_set as cards
from hoitoi.games.dominion.bot import features as layout
from hoitoi.games.dominion.bot.card_values import usual_worth
from hoitoi.games.dominion.bot.features import INPUTS, VALUE, features, output_for
from hoitoi.games.dominion.bot.heuristic import Heuristic
from hoitoi.games.dominion.bot.network import FIRST_WIDTH, UNIT
from hoitoi.games.dominion.bot.shortlist import shortlist
from hoitoi.games.dominion.bot.traits import is_terminal
from hoitoi.games.dominion.rules.actions import BUY
from hoitoi.games.dominion.rules.card import CARDS, DUCHY, ESTATE, GOLD, NO_CARD, SILVER
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.position import Position

Array = NDArray[Any]

RESULT = Path(__file__).parents[2] / "src/hoitoi/games/dominion/bot/weights.csv"
SECOND_WIDTH = 64
OUTPUTS = VALUE + 1
GAMES_A_ROUND = 300
BATCH = 768
TRACE = 0.8  # how much of the next decision's surprise is also put down to this one
CLIP = 0.25
# Money is easy to learn, and a network that has learnt it never tries an engine. So for this much
# of the training, a falling share of seats may own only so many Silvers and Golds.
RATIONED_UNTIL = 0.4
RATIONS = {SILVER: 2, GOLD: 1}
# Some cards are given up before the network knows how to use them. In revision, half of the seats
# must buy one of these early, drawn by these weights.
NEGLECTED = {
    cards.CHAPEL: 12,
    cards.MONEYLENDER: 2,
    cards.REMODEL: 2,
    NUMBERS["smithy"]: 1,
    cards.WORKSHOP: 1,
}
EARLY = 4  # turns
FLOOR = 0.03  # a buy that was forced is not made less likely than this

SEATS = {2: 90, 3: 5, 4: 4, 6: 1}
EDITIONS = {"second": 82, "both": 9, "first": 9}
RIVALS = {"itself": 72, "heuristic": 25, "buys:province/gold/silver": 3}

WIDEST = 24  # of shortlists
NO_MOVE = bytes([VALUE])


class Stage(NamedTuple):
    rounds: int
    rates: tuple[float, float]  # at its start and its end
    curiosities: tuple[float, float]  # the reward for keeping the odds even


LEARNING = Stage(1500, (1.5e-3, 5e-5), (0.008, 0.002))
REVISION = Stage(300, (6e-4, 5.625e-5), (0.002, 0.0010625))


class Decisions(NamedTuple):
    inputs: Array
    outputs: Array  # those of the shortlist, filled up with VALUE
    made: Array  # a place on the shortlist
    odds: Array  # of that move, when it was made
    value: Array
    forced: Array


class Match:
    def __init__(self, number: int, draw: random.Random, rationing: float, forcing: bool) -> None:
        def drawn(shares: dict[Any, int]) -> Any:
            return draw.choices(list(shares), list(shares.values()))[0]

        players, self.rival = drawn(SEATS), drawn(RIVALS)
        setup = GAME.set_up(players, None, {"edition": drawn(EDITIONS)})
        position = setup.start(seeded(draw.getrandbits(60)))
        assert isinstance(position, Position)
        self.position, self.number, self.heuristic = position, number, Heuristic(0)
        self.bots: list[Bot | None] = [None] * players
        if self.rival != "itself":
            self.bots[draw.randrange(players)] = hoitoi.bot(self.rival, 0)
        self.rationed = [draw.random() < rationing for _ in range(players)]
        self.moves: list[int] = []
        self.must_buy = [NO_CARD] * players
        neglected = {
            card: weight for card, weight in NEGLECTED.items() if card in position.kingdom.piles
        }
        for seat in range(players):
            if forcing and neglected and draw.random() < 0.5:
                self.must_buy[seat] = drawn(neglected)

    def forced_place(self) -> int:
        """On the shortlist, or -1. A better hand is not wasted on the card."""
        position = self.position
        card = self.must_buy[position.first_awaited()]
        if card == NO_CARD or position.turn() > EARLY or BUY + card not in self.moves:
            return -1
        if position.seats[position.first_awaited()].owned[card] or position.coins > max(
            3, CARDS[card].cost
        ):
            return -1
        return self.moves.index(BUY + card)

    def advance(self) -> bool:
        """To the network's next decision, if there is one."""
        position, bots, heuristic = self.position, self.bots, self.heuristic
        while not position.is_over:
            seat = position.first_awaited()
            if (bot := bots[seat]) is not None:
                position.perform(seat, bot.decide(position, seat))
                continue
            moves = shortlist(position, heuristic)
            if len(moves) > 1:
                if self.rationed[seat]:
                    for card, most in RATIONS.items():
                        if BUY + card in moves and position.seats[seat].owned[card] >= most:
                            moves.remove(BUY + card)
                self.moves = moves
                return True
            position.perform(seat, moves[0])
        return False


class Learner:
    def __init__(self, chance: np.random.Generator) -> None:
        def weights(inputs: int, units: int, gain: float) -> Array:
            return np.array(chance.standard_normal((inputs, units)) * gain / inputs**0.5, "f4")

        self.parts = [
            *(weights(INPUTS, FIRST_WIDTH, 1.0), np.zeros(FIRST_WIDTH, "f4")),
            *(weights(FIRST_WIDTH, SECOND_WIDTH, 1.4), np.zeros(SECOND_WIDTH, "f4")),
            *(weights(SECOND_WIDTH, OUTPUTS, 0.05), first_leanings()),
        ]
        self.means = [np.zeros_like(part) for part in self.parts]
        self.squares = [np.zeros_like(part) for part in self.parts]
        self.steps = 0
        self.centre, self.scale = np.zeros(INPUTS, "f4"), np.zeros(INPUTS, "f4")

    def standardise(self, inputs: Array) -> None:
        self.centre = inputs.mean(0).astype("f4")
        self.scale = (1 / np.maximum(inputs.std(0), 0.6)).astype("f4")

    def load(self, text: str) -> None:
        """The reverse of `as_text`."""
        rows = [np.array(line.split(","), "f4") / UNIT for line in text.splitlines()]
        last = INPUTS + FIRST_WIDTH + 2
        first, second = np.array(rows[: INPUTS + 1]), np.array(rows[INPUTS + 1 : last])
        third = np.array(rows[last:]).T.copy()
        w1, b1 = first[:-1] / self.scale[:, None], first[-1] + self.centre @ first[:-1]
        self.parts = [w1, b1, second[:-1], second[-1], third[:-1], third[-1]]

    def forward(self, inputs: Array, outputs: Array) -> tuple[list[Array], Array, Array]:
        """Each layer's inputs, the odds of each move, and the chance of winning."""
        w1, b1, w2, b2, w3, b3 = self.parts
        scaled = inputs.astype("f4")
        scaled -= self.centre
        scaled *= self.scale
        first = np.maximum(scaled @ w1 + b1, 0)
        second = np.maximum(first @ w2 + b2, 0)
        ratings = second @ w3 + b3
        value = 1 / (1 + np.exp(-ratings[:, VALUE].clip(-20, 20)))
        ratings[:, VALUE] = -1e4
        listed = np.take_along_axis(ratings, outputs, 1)
        odds = np.exp((listed - listed.max(1, keepdims=True)).clip(-30, 0))
        return [scaled, first, second], odds / odds.sum(1, keepdims=True), value

    def learn(self, batch: Decisions, surprise: Array, rate: float, curiosity: float) -> None:
        layers, odds, value = self.forward(batch.inputs, batch.outputs)
        rows = np.arange(len(value))
        ratio = odds[rows, batch.made] / batch.odds
        pull = np.where((ratio - 1) * np.sign(surprise) > CLIP, 0, surprise * ratio.clip(0, 3))
        pull[batch.forced & (batch.odds < FLOOR) & (surprise < 0)] = 0
        logs = np.log(odds)
        entropy = -(odds * logs).sum(1, keepdims=True)
        listed = odds * (pull[:, None] + curiosity * (logs + entropy))
        listed[rows, batch.made] -= pull
        error = np.zeros((len(value), OUTPUTS), "f4")
        np.put_along_axis(error, batch.outputs, listed, 1)
        error[:, VALUE] = value - (batch.value + surprise)

        slopes: list[Array] = []
        for depth in (2, 1, 0):
            slopes = [layers[depth].T @ error, error.sum(0), *slopes]
            if depth:
                error = (error @ self.parts[2 * depth].T) * (layers[depth] > 0)
        self._adam(slopes, rate)

    def _adam(self, slopes: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.998**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, mean, square in zip(
            self.parts, slopes, self.means, self.squares, strict=True
        ):
            slope += 1e-9  # keeps an idle weight's averages clear of slow subnormal numbers
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 0.01)

    def as_text(self) -> str:
        w1, b1, w2, b2, w3, b3 = self.parts
        w1 = np.rint(w1 * self.scale[:, None] * UNIT) / UNIT
        rows = [*w1, b1 - self.centre @ w1, *w2, b2, *np.vstack([w3, b3]).T]
        return "".join(",".join(str(round(each * UNIT)) for each in row) + "\n" for row in rows)


def first_leanings() -> Array:
    """To start with it likes dear cards, playing its best Action, and trashing its worst card."""
    biases = np.zeros(OUTPUTS, "f4")
    for card in range(cards.KINDS):
        biases[layout.PLAYING + card] = 2 + usual_worth(card) / 15
        biases[layout.GETTING + card] = CARDS[card].cost - is_terminal(card) - 1
        biases[layout.TRASHING + card] = 3 - usual_worth(card) / 8 - max(0, CARDS[card].points - 1)
    biases[layout.PLAYING + cards.THRONE_ROOM] = 5
    biases[layout.GETTING + cards.CHAPEL] = 1.5
    for card in (ESTATE, DUCHY, cards.GARDENS):
        biases[layout.GETTING + card] -= 3
    return biases


def play_round(
    learner: Learner, matches: list[Match], chance: np.random.Generator
) -> tuple[Decisions, Array]:
    """Plays them side by side. Gives the decisions, and how much better than expected each went."""
    steps: list[Decisions] = []
    deciders: list[Array] = []
    most, playing = max(SEATS), matches
    while playing := [match for match in playing if match.advance()]:
        seen = b"".join([features(match.position) for match in playing])
        listed = b"".join(
            [bytes(map(output_for, match.moves)).ljust(WIDEST, NO_MOVE) for match in playing]
        )
        inputs = np.frombuffer(seen, "u1").reshape(-1, INPUTS)
        outputs = np.frombuffer(listed, "u1").astype(int).reshape(-1, WIDEST)
        _, odds, value = learner.forward(inputs, outputs)
        made = (odds.cumsum(1) < chance.uniform(0, 0.9999, (len(playing), 1))).sum(1)
        forced = np.array([match.forced_place() for match in playing])
        made = np.where(forced < 0, made, forced)
        odds = odds[np.arange(len(made)), made]
        steps.append(Decisions(inputs, outputs, made, odds, value, forced >= 0))
        deciders.append(
            np.array([match.number * most + match.position.first_awaited() for match in playing])
        )
        for match, place in zip(playing, made.tolist(), strict=True):
            match.position.perform(match.position.first_awaited(), match.moves[place])

    outcome = np.zeros(len(matches) * most, "f4")
    for match in matches:
        for seat in match.position.winners():
            outcome[match.number * most + seat] = share_of_win(match.position, seat)
    surprises: list[Array] = []
    for step, who in zip(reversed(steps), reversed(deciders), strict=True):
        surprises.append(outcome[who] - step.value)
        outcome[who] = step.value + TRACE * surprises[-1]
    decisions = Decisions(*(np.concatenate(column) for column in zip(*steps, strict=True)))
    return decisions, np.concatenate(surprises[::-1])


def train(stage: Stage, seed: int, start: Path | None, out: Path) -> None:
    rounds = stage.rounds
    draw, chance = random.Random(seed), np.random.default_rng(seed)
    learner = Learner(chance)
    won: list[bool] = []
    for done in range(rounds):
        progress = done / rounds
        rationing = 1 - progress / RATIONED_UNTIL if stage is LEARNING else 0
        forcing = stage is REVISION
        matches = [Match(number, draw, rationing, forcing) for number in range(GAMES_A_ROUND)]
        decisions, surprise = play_round(learner, matches, chance)
        if not done:
            learner.standardise(decisions.inputs)
            if start is not None:
                learner.load(start.read_text("utf-8"))
            continue
        rate, curiosity = (a + progress * (b - a) for a, b in (stage.rates, stage.curiosities))
        for rows in np.array_split(chance.permutation(len(surprise)), len(surprise) // BATCH):
            batch = Decisions(*(column[rows] for column in decisions))
            learner.learn(batch, surprise[rows], rate, curiosity)

        for match in matches:
            if match.rival == "heuristic" and match.position.players == 2:
                won.append(match.position.winners() == [match.bots.index(None)])
        if (done + 1) % 25 == 0 or done + 1 == rounds:
            out.write_text(learner.as_text(), "utf-8", newline="\n")
            print(
                f"round {done + 1}: wins {np.mean(won):.1%} against the heuristic, "
                f"{len(surprise) / GAMES_A_ROUND:.0f} decisions a game, "
                f"{time.process_time():.0f} CPU-seconds",
                flush=True,
            )
            won.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=RESULT)
    parser.add_argument("--revise", type=Path, help="skip to the revision of this network")
    asked = parser.parse_args()
    if asked.revise is None:
        train(LEARNING, asked.seed, None, asked.out)
    train(REVISION, asked.seed + 1, asked.revise or asked.out, asked.out)
